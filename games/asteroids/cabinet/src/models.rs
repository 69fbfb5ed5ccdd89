//! The models: rocks, ships and saucers. Each faces the camera along +z.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Vec3, vec3};
use norimono_asteroids::{Asteroids, MAX_SHIPS, Rock, RockKind, SaucerKind};
use norimono_cabinet::Phrase;
use norimono_cabinet::livery::{Canvas, Owner, Paint, Vehicle};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};
use norimono_sim::{Game, Rng};

use super::palette;

/// How many differently shaped rocks there are of each size.
const ROCK_SHAPES: usize = 6;
/// From a ship's centre to its nose and to its nozzles, and from its spine to each nozzle, in px.
pub(super) const NOSE: f32 = 25.0;
pub(super) const TAIL: f32 = -16.0;
pub(super) const NOZZLE: f32 = 5.5;

pub(super) const HULL: Color = Color::hex(0xffffff);
const SHADE: Color = Color::hex(0x2a3f96);
pub(super) const MACHINERY: Color = Color::hex(0x58607e);

/// The players' ship, for the garage, where it hovers with its nose down to show its back.
pub const VEHICLES: &[Vehicle] = &[Vehicle {
    game: Asteroids::NAME,
    name: "ship",
    title: Phrase::new("Ship", "宇宙船"),
    build: |owner| {
        let paint = match owner {
            Owner::Player(seat, look) => palette::usual_paint((seat % MAX_SHIPS) as u8).with(look),
            Owner::Rival(_) => palette::usual_paint(1),
        };
        let pose = Mat4::from_translation(Vec3::Y * 11.0) * Mat4::from_rotation_x(-0.3);
        (Mesh::new(|mesh| mesh.with(pose, |mesh| mesh.append(&level_ship(paint)))), paint)
    },
}];

pub(super) struct Models {
    /// Large, medium and small, each of radius 1.
    rocks: [[Mesh; ROCK_SHAPES]; 3],
    steel: Mesh,
    pub chunk: Mesh,
    pub ships: [Mesh; MAX_SHIPS],
    liveries: [Paint; MAX_SHIPS],
    /// Large and small, each of radius 1.
    saucers: [Mesh; 2],
}

impl Models {
    pub fn new() -> Self {
        let mut rng = Rng::new(7, 0);
        let liveries = std::array::from_fn(|seat| palette::usual_paint(seat as u8));
        Self {
            rocks: [3, 2, 0].map(|craters| std::array::from_fn(|_| rock(craters, &mut rng))),
            steel: Mesh::new(steel),
            chunk: rock(0, &mut rng),
            ships: liveries.map(painted_ship),
            liveries,
            saucers: [SaucerKind::Large, SaucerKind::Small]
                .map(|kind| Mesh::new(|mesh| saucer(mesh, palette::saucer(kind)))),
        }
    }

    /// Paints a seat's ship, unless it has that paint.
    pub fn repaint(&mut self, seat: usize, livery: Paint) {
        if std::mem::replace(&mut self.liveries[seat], livery) != livery {
            self.ships[seat] = painted_ship(livery);
        }
    }

    pub fn rock(&self, rock: &Rock) -> &Mesh {
        match rock.kind {
            RockKind::Steel => &self.steel,
            size => &self.rocks[size as usize][rock.id as usize % ROCK_SHAPES],
        }
    }

    pub fn saucer(&self, kind: SaucerKind) -> &Mesh {
        &self.saucers[kind as usize]
    }
}

fn painted_ship(paint: Paint) -> Mesh {
    Mesh::new(|mesh| {
        mesh.with(Mat4::from_rotation_x(FRAC_PI_2), |mesh| mesh.append(&level_ship(paint)))
    })
}

/// A ship lying as a car does, which is how a pattern goes on.
fn level_ship(paint: Paint) -> Mesh {
    const CANVAS: Canvas =
        Canvas { centre: vec3(0.0, 0.0, -3.0), half: [11.0, 19.0], thickness: 0.12 };
    // Black would leave holes in its outline against space.
    let is_black = paint.trim == norimono_cabinet::colors::contrast(Color::WHITE);
    let paint = Paint { trim: if is_black { SHADE } else { paint.trim }, ..paint };
    paint.model(CANVAS, &|mesh, body| {
        let hull = if paint.is_patterned() {
            body
        } else if is_black {
            HULL
        } else {
            paint.trim
        };
        mesh.with(Mat4::from_rotation_x(-FRAC_PI_2), |mesh| {
            mesh.finished(Finish::Unlit, |mesh| ship(mesh, body, hull));
        });
    })
}

/// A unit vector, any way in space.
pub(super) fn any_way(rng: &mut Rng) -> Vec3 {
    let (z, (sin, cos)) = (rng.range(-1.0, 1.0), rng.angle().sin_cos());
    (vec3(cos, sin, 0.0) * (1.0 - z * z).sqrt()).with_z(z)
}

/// A ball chiselled by random planes and dented by craters. It stays close to the circle that
/// collides, so that what looks like a miss is one.
fn rock(craters: usize, rng: &mut Rng) -> Mesh {
    const UNCUT: f32 = 1.2;
    let cuts = [(); 13].map(|()| (any_way(rng), rng.range(0.78, 1.0)));
    let craters = Vec::from_iter((0..craters).map(|_| any_way(rng)));
    let (grain, strata) = (any_way(rng) * 40.0, any_way(rng) * 3.0);
    let depth = |way: Vec3| {
        craters.iter().map(|crater| (way.dot(*crater) - 0.88) / 0.12).fold(0.0, f32::max)
    };
    let reach = |way: Vec3| {
        let to_cut = cuts.iter().map(|(normal, distance)| distance / way.dot(*normal).max(0.01));
        way * (to_cut.fold(UNCUT, f32::min) + 0.06 * way.dot(grain).sin() - 0.24 * depth(way))
    };
    let vein = Color::hex([0xb87a62, 0x96808c, 0xc8925a][rng.below(3) as usize]);
    let color = |middle: Vec3| {
        let stone = palette::STONE.mix(vein, 0.55 + 0.45 * middle.dot(strata).sin());
        stone.scaled(1.0 + 0.08 * middle.dot(grain).cos() - 0.55 * depth(middle.normalize()))
    };
    Mesh::new(|mesh| mesh.ball(!craters.is_empty(), reach, color))
}

/// An armoured ball with a glowing belt and studs: plainly made, where the rocks are broken.
fn steel(mesh: &mut MeshBuilder) {
    const SIDES: usize = 8;
    let dome = [(0.12, 1.0), (0.5, 0.88), (0.84, 0.5), (0.9, 0.25)];
    let plates = |span: usize, side: usize| {
        palette::STEEL.scaled(if (span + side).is_multiple_of(2) { 1.15 } else { 0.85 })
    };
    for pole in [Vec3::Y, Vec3::NEG_Y] {
        mesh.lathe(Vec3::ZERO, pole, &dome, SIDES, plates);
        mesh.cone(pole * 0.85, pole * 1.22, 0.2, 4, MACHINERY);
        for stud in 0..4 {
            let way = Mat4::from_rotation_y(stud as f32 * TAU / 4.0).transform_vector3(Vec3::X);
            let way = (way + pole * 0.65).normalize();
            mesh.cone(way * 0.85, way * 1.22, 0.17, 4, HULL);
        }
    }
    mesh.finished(Finish::Lamp, |belt| {
        belt.cylinder(Vec3::Y * -0.13, Vec3::Y * 0.13, 0.93, SIDES, palette::DANGER);
    });
}

/// A dart with swept wings and two engines, in px, with its nose along +y. Its shading is
/// painted on, so that it is the brightest thing in sight whichever way it points.
fn ship(mesh: &mut MeshBuilder, livery: Color, hull: Color) {
    let rib = |y: f32, half_width: f32, top: f32| {
        [vec3(0.0, y, top), vec3(half_width, y, 0.0), vec3(0.0, y, -top), vec3(-half_width, y, 0.0)]
    };
    let fuselage =
        [rib(NOSE, 0.0, 0.0), rib(15.0, 3.4, 2.4), rib(-3.0, 6.6, 4.4), rib(-13.0, 4.0, 3.0)];
    let shaded = |color: Color, is_shaded| if is_shaded { color.mix(SHADE, 0.3) } else { color };
    mesh.loft(&fuselage, |span, side| shaded(if span == 0 { livery } else { hull }, side < 2));
    let canopy = [rib(12.0, 0.0, 0.0), rib(3.0, 3.0, 2.6), rib(-4.0, 0.0, 0.0)];
    mesh.at(Vec3::Z * 3.8, |glass| glass.loft(&canopy, |_, _| SHADE));
    mesh.mirrored(|side| {
        let chord = |x: f32, leading: f32, trailing: f32, thickness: f32| {
            let spar = leading.midpoint(trailing);
            [(leading, 0.0), (spar, thickness), (trailing, 0.0), (spar, -thickness)]
                .map(|(y, z)| vec3(x, y, z))
        };
        let wing = [
            chord(4.0, 9.0, -11.0, 2.4),
            chord(12.0, -2.0, -12.5, 1.5),
            chord(18.0, -9.0, -16.0, 0.6),
        ];
        side.loft(&wing, |span, side| shaded(if span == 0 { livery } else { hull }, side == 1));
        let (intake, nozzle) = (vec3(NOZZLE, -4.0, 2.0), vec3(NOZZLE, TAIL, 2.0));
        side.lathe(intake, nozzle, &[(0.0, 1.2), (0.3, 2.9), (1.0, 2.6)], 6, |span, _| {
            shaded(HULL, span == 0).mix(SHADE, 0.45 * span as f32)
        });
        side.finished(Finish::Lamp, |cannon| {
            cannon.cone(vec3(17.5, -14.0, 0.5), vec3(17.5, 1.0, 0.5), 1.5, 4, livery);
        });
    });
}

/// A disc with a glowing dome and a ring of lamps, standing on the y axis.
fn saucer(mesh: &mut MeshBuilder, lamp: Color) {
    const SIDES: usize = 12;
    let hull = [(-0.42, 0.35), (-0.12, 1.1), (0.04, 1.15), (0.3, 0.55)];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &hull, SIDES, |span, side| match span {
        2 => HULL.mix(lamp, if side.is_multiple_of(2) { 0.0 } else { 0.35 }),
        _ => lamp.mix(MACHINERY, 0.5),
    });
    mesh.finished(Finish::Lamp, |lamps| {
        let dome = [(0.28, 0.52), (0.55, 0.45), (0.74, 0.25), (0.8, 0.0)];
        lamps.lathe(Vec3::ZERO, Vec3::Y, &dome, 8, |span, side| {
            lamp.scaled(0.7 + 0.1 * (side % 2) as f32).mix(Color::WHITE, 0.28 * span as f32)
        });
        for port in 0..SIDES / 2 {
            lamps.with(Mat4::from_rotation_y(port as f32 * 2.0 * TAU / SIDES as f32), |port| {
                port.cuboid(
                    vec3(1.1, -0.04, 0.0),
                    vec3(0.12, 0.17, 0.3),
                    lamp.mix(Color::WHITE, 0.4),
                );
            });
        }
    });
}
