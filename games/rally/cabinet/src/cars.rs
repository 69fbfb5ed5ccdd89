//! The toy cars. Each faces -z. A red car's role shows in its outline, not just its paint.

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_cabinet::livery::{Canvas, Owner, Paint, Vehicle};
use norimono_cabinet::{Frame, Phrase, colors};
use norimono_rally::{MAX_PLAYERS, MAX_SEATS, Rally, RedCar, Role};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};
use norimono_sim::{Game, Look};

use super::town::{blob, dot, patch};

/// Each seat's paint: blue, turquoise, lime and violet. None is near red or a flag's gold.
pub(super) const PAINTS: [Color; MAX_PLAYERS] =
    [Color::hex(0x1e6fff), Color::hex(0x00c2d8), Color::hex(0x6fdc14), Color::hex(0xd23cf5)];
/// Each seat's colour in a match, among those that people choose from. None is blue or red.
const MATCH_COLORS: [u8; MAX_SEATS] = [1, 2, 3, 4, 7, 6, 5, 10];
/// Each seat's stripe.
const TRIMS: [Color; MAX_PLAYERS] = [Color::WHITE, Color::hex(0x14356e), TYRE, Color::WHITE];
pub(super) const RED: Color = Color::hex(0xf0222e);
const TYRE: Color = Color::hex(0x23222e);
const GLASS: Color = Color::hex(0x1d2b4a);
const CHROME: Color = Color::hex(0xe9edf5);
const YELLOW: Color = Color::hex(0xffd23f);
const FLOOR: f32 = 0.07;
/// From the middle of a car to an axle, and to the outside of a wheel.
pub(super) const AXLE: f32 = 0.27;
pub(super) const TRACK: f32 = 0.33;

/// The player's car, for the garage.
pub const VEHICLES: &[Vehicle] = &[Vehicle {
    game: Rally::NAME,
    name: "racer",
    title: Phrase::new("Rally car", "ラリーカー"),
    build: |owner| {
        let paint = match owner {
            Owner::Player(seat, look) => usual(seat % MAX_PLAYERS).with(look),
            Owner::Rival(_) => Paint::plain(RED, TYRE),
        };
        (racer(paint), paint)
    },
}];

fn usual(seat: usize) -> Paint {
    Paint::plain(PAINTS[seat], TRIMS[seat])
}

/// A seat's colour: what its entrant has chosen, or else the seat's own.
pub(super) fn paint(frame: &Frame<Rally>, seat: usize) -> Color {
    let own = || {
        if frame.game.versus().is_some() { colors::color(MATCH_COLORS[seat]) } else { PAINTS[seat] }
    };
    frame.look_among_reds(seat).color.map_or_else(own, colors::color)
}

/// The paint of the blue car that a seat drives. In a match it is blue whoever that is.
pub(super) fn blue_paint(frame: &Frame<Rally>, seat: usize) -> Color {
    if frame.game.versus().is_some() { PAINTS[0] } else { paint(frame, seat) }
}

pub(super) struct Cars {
    pub players: [Mesh; MAX_PLAYERS],
    paints: [Paint; MAX_PLAYERS],
    /// In a match, each seat's red car, which has its pattern in its own colour.
    pilots: Vec<(Paint, Mesh)>,
    follower: Mesh,
    pub tail: Mesh,
    cutter: Mesh,
    guard: Mesh,
    roamer: Mesh,
    /// A plain shape for the shadow of any of them.
    pub stand_in: Mesh,
}

impl Cars {
    pub fn new() -> Self {
        Self {
            players: std::array::from_fn(|seat| racer(usual(seat))),
            paints: std::array::from_fn(usual),
            pilots: Vec::new(),
            follower: bubble(),
            tail: racer(Paint::plain(RED, TYRE)),
            cutter: wedge(),
            guard: van(),
            roamer: bug(),
            stand_in: Mesh::new(|mesh| {
                mesh.block(Vec3::ZERO, vec2(0.6, 0.86), vec2(0.4, 0.62), 0.24, TYRE)
            }),
        }
    }

    /// Paints the players' cars for those who are in them.
    pub fn repaint(&mut self, frame: &Frame<Rally>) {
        if frame.game.versus().is_some() {
            let pilot = |seat| Paint {
                trim: paint(frame, seat),
                ..Paint::plain(RED, RED).with(Look { color: None, ..frame.look(seat) })
            };
            let paints = (0..frame.game.seats()).map(pilot);
            if !paints.clone().eq(self.pilots.iter().map(|&(paint, _)| paint)) {
                self.pilots = paints.map(|paint| (paint, racer(paint))).collect();
            }
            return;
        }
        for (seat, (mesh, old)) in self.players.iter_mut().zip(&mut self.paints).enumerate() {
            let new = usual(seat).with(frame.look_among_reds(seat));
            if std::mem::replace(old, new) != new {
                *mesh = racer(new);
            }
        }
    }

    pub fn red(&self, red: &RedCar) -> &Mesh {
        if let Some(pilot) = red.pilot {
            return &self.pilots[usize::from(pilot.seat)].1;
        }
        match red.role {
            Some(Role::Follower) => &self.follower,
            Some(Role::Cutter) => &self.cutter,
            Some(Role::Guard) => &self.guard,
            Some(Role::Roamer) => &self.roamer,
            _ => &self.tail,
        }
    }
}

/// A body through ribs from nose to tail, each its z, half width and height, with a stripe on top.
fn body(mesh: &mut MeshBuilder, ribs: &[(f32, f32, f32)], paint: Color, stripe: Color) {
    const RIB: [(f32, f32); 8] = [
        (-1.0, 0.0),
        (-1.0, 0.6),
        (-0.7, 0.95),
        (-0.26, 1.0),
        (0.26, 1.0),
        (0.7, 0.95),
        (1.0, 0.6),
        (1.0, 0.0),
    ];
    let rib = |&(z, half, top): &(f32, f32, f32)| {
        RIB.map(|(x, y)| vec3(x * half, FLOOR + y * (top - FLOOR), z))
    };
    mesh.loft(&Vec::from_iter(ribs.iter().map(rib)), |_, side| match side {
        3 => stripe,
        7 => TYRE,
        _ => paint,
    });
}

fn wheels(mesh: &mut MeshBuilder, front: f32, rear: f32) {
    const WIDTH: f32 = 0.135;
    mesh.mirrored(|side| {
        for (z, radius) in [(-AXLE, front), (AXLE, rear)] {
            let outer = vec3(TRACK, radius, z);
            side.cylinder(outer - Vec3::X * WIDTH, outer, radius, 8, TYRE);
            side.disc(outer + Vec3::X * 0.004, Vec3::X, radius * 0.5, 5, [CHROME; 2]);
        }
    });
}

fn headlamps(mesh: &mut MeshBuilder, at: Vec3) {
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.mirrored(|side| dot(side, at, 0.05, 6, Color::hex(0xfff6c8)))
    });
}

/// Windows all round under a roof.
fn cabin(mesh: &mut MeshBuilder, base: Vec3, size: Vec2, roof: Color) {
    const HEIGHT: f32 = 0.12;
    let top = size - vec2(0.08, 0.2);
    mesh.block(base, size, top, HEIGHT, GLASS);
    mesh.block(base + Vec3::Y * HEIGHT, top + 0.01, top - 0.04, 0.025, roof);
}

/// An open-wheeled single-seater: the players' car, and the tail's.
fn racer(livery: Paint) -> Mesh {
    const CANVAS: Canvas =
        Canvas { centre: vec3(0.0, 0.16, 0.0), half: [0.27, 0.47], thickness: 0.0008 };
    const HELMET: Vec3 = vec3(0.0, 0.33, 0.06);
    let trim = livery.trim;
    livery.model(CANVAS, &|mesh, paint| {
        body(
            mesh,
            &[
                (-0.47, 0.09, 0.14),
                (-0.25, 0.17, 0.23),
                (-0.05, 0.25, 0.28),
                (0.16, 0.25, 0.28),
                (0.41, 0.16, 0.24),
            ],
            paint,
            if livery.is_patterned() { paint } else { trim },
        );
        wheels(mesh, 0.11, 0.135);
        mesh.cuboid(vec3(0.0, 0.11, -0.43), vec3(0.52, 0.03, 0.1), paint);
        mesh.cuboid(vec3(0.0, 0.35, 0.4), vec3(0.56, 0.035, 0.15), paint);
        mesh.mirrored(|side| side.cuboid(vec3(0.28, 0.34, 0.4), vec3(0.05, 0.09, 0.18), trim));
        dot(mesh, HELMET.with_y(0.285) - Vec3::Z * 0.02, 0.15, 8, GLASS);
        blob(mesh, HELMET, Vec3::splat(0.105), if livery.body == RED { CHROME } else { YELLOW });
    })
}

/// An arrowhead with chevrons: the cutter.
fn wedge() -> Mesh {
    const RIBS: [(f32, f32, f32); 3] = [(-0.5, 0.05, 0.14), (0.0, 0.27, 0.25), (0.42, 0.33, 0.27)];
    Mesh::new(|mesh| {
        body(mesh, &RIBS, RED, RED);
        wheels(mesh, 0.09, 0.115);
        cabin(mesh, vec3(0.0, 0.24, 0.15), vec2(0.34, 0.42), YELLOW);
        let bonnet = |x: f32, z: f32| vec3(x, 0.258 + z * 0.22, z);
        mesh.mirrored(|side| {
            side.face(
                &[bonnet(0.0, -0.36), bonnet(0.0, -0.23), bonnet(0.17, -0.04), bonnet(0.14, -0.17)],
                YELLOW,
            );
            side.block(vec3(0.27, 0.22, 0.34), vec2(0.07, 0.26), vec2(0.03, 0.12), 0.17, YELLOW);
        });
    })
}

/// A box with a white roof and a bull bar: the guard.
fn van() -> Mesh {
    const ROOF: Vec3 = vec3(0.0, 0.452, 0.1);
    Mesh::new(|mesh| {
        body(mesh, &[(-0.42, 0.27, 0.26), (-0.3, 0.3, 0.3), (0.44, 0.3, 0.3)], RED, RED);
        wheels(mesh, 0.12, 0.12);
        cabin(mesh, vec3(0.0, 0.3, 0.1), vec2(0.52, 0.66), RED);
        patch(mesh, ROOF, vec2(0.4, 0.15), Color::WHITE);
        mesh.cuboid(vec3(0.0, 0.16, -0.45), vec3(0.6, 0.1, 0.07), CHROME);
        headlamps(mesh, vec3(0.17, 0.295, -0.35));
    })
}

/// A round car with a ladybird's spots: the roamer.
fn bug() -> Mesh {
    const SHELL: Vec3 = vec3(0.31, 0.27, 0.45);
    const CENTRE: Vec3 = vec3(0.0, 0.14, 0.0);
    Mesh::new(|mesh| {
        let paint = |facet: Vec3| match facet {
            _ if facet.y < 0.05 => TYRE,
            _ if facet.y > 0.26 && (-0.3..-0.1).contains(&facet.z) => GLASS,
            _ => RED,
        };
        mesh.ball(true, |way| CENTRE + way * SHELL, paint);
        wheels(mesh, 0.1, 0.1);
        headlamps(mesh, vec3(0.13, 0.27, -0.36));
        mesh.mirrored(|side| {
            for way in [vec3(0.42, 0.9, 0.08), vec3(0.35, 0.75, 0.56)].map(Vec3::normalize) {
                side.disc(CENTRE + way * SHELL, way / SHELL, 0.065, 6, [TYRE; 2]);
            }
        });
    })
}

/// A stubby saloon with a cream roof: the follower, of which a train is made.
fn bubble() -> Mesh {
    Mesh::new(|mesh| {
        body(
            mesh,
            &[(-0.4, 0.2, 0.2), (-0.28, 0.27, 0.27), (0.28, 0.27, 0.27), (0.39, 0.21, 0.22)],
            RED,
            RED,
        );
        wheels(mesh, 0.1, 0.1);
        cabin(mesh, vec3(0.0, 0.26, 0.07), vec2(0.42, 0.5), Color::hex(0xffe9d0));
        headlamps(mesh, vec3(0.14, 0.27, -0.3));
    })
}
