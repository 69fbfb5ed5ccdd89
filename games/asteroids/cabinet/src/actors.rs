//! Drawing all that moves: rocks, ships, saucers, shots and pick-ups.

use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};
use norimono_asteroids::{
    Asteroids, Condition, PickUp, Rock, RockKind, Saucer, Ship, Shot, Stuff, Upgrade,
};
use norimono_cabinet::Frame;
use norimono_render::{Color, Finish, Layer, View};
use norimono_sim::{Body, DT, Lifetime, Rng, math};

use super::boss_models::BossModels;
use super::minerals::Minerals;
use super::models::{Models, NOZZLE, TAIL, any_way};
use super::stage::{Stage, layered};
use super::{icons, palette};

/// Haloes lie behind the things that shed them; ships and shots fly in front of any rock.
pub(super) const HALO_DEPTH: f32 = -120.0;
pub(super) const FRONT: f32 = 130.0;
/// The radius, in px, that the ship's model is made for.
const SHIP_RADIUS: f32 = 13.0;
/// The seconds of flight that a bolt's tail shows.
const BOLT_EXPOSURE: f32 = 0.075;

/// Every model of what moves.
pub(super) struct Cast {
    pub models: Models,
    pub minerals: Minerals,
    pub bosses: BossModels,
}

pub(super) struct Painter<'a> {
    /// Moves a place on the field to a depth.
    pub layer: &'a dyn Fn(Vec3, f32) -> Vec3,
    pub view: &'a mut View,
    pub stage: &'a Stage,
    pub cast: &'a Cast,
    pub frame: &'a Frame<'a, Asteroids>,
}

pub(super) fn draw(view: &mut View, stage: &Stage, cast: &Cast, frame: &Frame<Asteroids>) {
    let layered = layered(view.camera());
    let layer = &|place: Vec3, depth| layered(place.with_z(depth));
    let (game, mut painter) = (frame.game, Painter { layer, view, stage, cast, frame });
    painter.weather();
    game.lane().into_iter().for_each(|lane| painter.lane(lane));
    game.rocks().iter().for_each(|rock| painter.rock(rock));
    game.boss().into_iter().for_each(|boss| painter.boss(boss));
    game.pick_ups().iter().for_each(|pick_up| painter.pick_up(pick_up));
    game.saucer().into_iter().for_each(|saucer| painter.saucer(saucer));
    game.ships().iter().for_each(|ship| painter.ship(ship));
    game.shots().iter().for_each(|shot| painter.shot(shot));
    game.blasts().iter().for_each(|blast| painter.blast(blast));
}

pub(super) fn pose(place: Vec3, turn: Quat, size: f32) -> Mat4 {
    Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, place)
}

impl Painter<'_> {
    /// Where a body shows at this moment. Going back along its velocity, rather than toward its
    /// last state, needs no care at the edges or for what has just appeared.
    pub fn places(&self, body: &Body<Vec2>, radius: f32) -> impl Iterator<Item = Vec3> + use<> {
        self.stage.copies(body.position + body.velocity * self.frame.ahead(), radius)
    }

    /// A line of light `width` px wide round a place, which fades outward.
    pub fn circle(&mut self, place: Vec3, radius: f32, width: f32, color: Color) {
        let edges = [(radius, color), (radius + width, color.alpha(0.0))];
        self.view.sketch(Layer::Add).ring((self.layer)(place, FRONT), Vec3::Z, edges, 36);
    }

    /// A band of light between two places, with its width and colour at each.
    pub fn beam(&mut self, ends: [Vec3; 2], widths: [f32; 2], colors: [Color; 2]) {
        self.view.streak(Layer::Add, ends.map(|end| (self.layer)(end, HALO_DEPTH)), widths, colors);
    }

    pub fn halo(&mut self, place: Vec3, radius: f32, color: Color) {
        self.view.glow((self.layer)(place, HALO_DEPTH), radius, color);
    }

    fn seconds_into(&self, lifetime: Lifetime) -> f32 {
        lifetime.age() as f32 * DT + self.frame.ahead()
    }

    fn rock(&mut self, rock: &Rock) {
        let mut own = Rng::new(rock.id.into(), 0);
        let rate = own.range(0.6, 1.3) * (30.0 / rock.radius).min(3.0);
        let turn = match rock.stuff {
            Stuff::Magnet | Stuff::Comet => Quat::from_rotation_z(rock.body.velocity.to_angle()),
            Stuff::Ice if rock.is_shard() => Quat::from_rotation_z(rock.body.velocity.to_angle()),
            Stuff::Mine | Stuff::Nest => Quat::from_rotation_z(self.frame.time() * 0.8),
            Stuff::Gold => {
                Quat::from_rotation_x(0.35) * Quat::from_rotation_y(self.frame.time() * 2.5)
            }
            _ => Quat::from_axis_angle(any_way(&mut own), own.angle() + self.frame.time() * rate),
        };
        let age = (self.frame.game.tick() - rock.born) as f32 * DT + self.frame.ahead();
        // A wave's rocks swell out of nothing, and halves glow from the blast that made them.
        let is_half = matches!(rock.kind, RockKind::Medium | RockKind::Small)
            && rock.grace == Lifetime::default();
        let (size, glow) = match (is_half, rock.born) {
            _ if rock.is_shard() => (math::ramp(-8.0, 12.0, rock.fuse.left() as f32), Color::CLEAR),
            (true, _) => (1.0, palette::FLAME.alpha(0.75 * math::ramp(0.3, 0.0, age))),
            (false, 0) => (1.0, Color::CLEAR),
            (false, _) => {
                let size = 1.0 - math::ramp(0.35, -0.03, age).powi(3);
                (size, palette::stuff(rock.stuff).alpha(math::ramp(0.6, 0.0, age)))
            }
        };
        let model = self.cast.minerals.of(rock).unwrap_or(self.cast.models.rock(rock));
        let owner = rock.pusher().or(rock.swing.map(|swing| swing.seat));
        let glow = owner.map_or(self.shade(rock).unwrap_or(glow), |seat| {
            palette::player(self.frame, seat).alpha(0.55)
        });
        for place in self.places(&rock.body, rock.radius * 1.7) {
            self.view.draw(model, pose(place, turn, rock.radius * size)).flash(glow);
            if rock.is_steel() && rock.stuff != Stuff::Boulder {
                self.halo(place, rock.radius * 1.7, palette::DANGER.alpha(0.45));
            }
        }
        self.aura(rock, owner);
    }

    fn ship(&mut self, ship: &Ship) {
        let livery = palette::player(self.frame, ship.seat);
        let size = self.frame.game.rules().ship.radius / SHIP_RADIUS;
        if let Condition::Jumping { until } = ship.condition {
            return self.beacon(ship, (until - self.frame.game.tick()) as f32 * DT);
        }
        if !ship.is_flying() {
            return;
        }
        let heading = ship.heading + ship.spin * self.frame.ahead() - std::f32::consts::FRAC_PI_2;
        let flat = Quat::from_rotation_z(heading);
        let banked = flat * Quat::from_rotation_y((ship.spin * -0.1).clamp(-0.5, 0.5));
        let is_protected = !ship.protection.is_over();
        let shimmer =
            livery.alpha(if is_protected { 0.75 * self.frame.flicker(16.0) } else { 0.0 });
        for place in self.places(&ship.body, 80.0 * size) {
            let model = &self.cast.models.ships[usize::from(ship.seat)];
            self.view.draw(model, pose((self.layer)(place, FRONT), banked, size)).flash(shimmer);
            self.halo(place, 46.0 * size, livery.alpha(0.3));
            self.gear(ship, place);
            self.exhaust(ship, pose((self.layer)(place, FRONT - 10.0), flat, size));
            if let Some(shield) = self.frame.game.rules().shield.filter(|_| ship.shielded) {
                self.bubble(
                    place,
                    shield.radius + 3.0,
                    palette::SHIELD.alpha(0.8 + 0.2 * self.frame.flicker(40.0)),
                );
            } else if is_protected {
                let fading = (ship.protection.left() as f32 * DT).min(0.6);
                self.bubble(place, 34.0 * size, livery.alpha(fading));
            }
        }
    }

    /// A ring that closes on where a ship will leave hyperspace, so that its player finds it.
    fn beacon(&mut self, ship: &Ship, seconds_left: f32) {
        let radius = 20.0 + 220.0 * (seconds_left - self.frame.ahead()).min(1.0);
        let color = palette::player(self.frame, ship.seat);
        for place in self.places(&ship.body, radius) {
            self.circle(place, radius, 12.0, color);
        }
    }

    pub fn bubble(&mut self, place: Vec3, radius: f32, color: Color) {
        let (rim, clear) = (color.mix(Color::WHITE.alpha(0.6), 0.25), color.alpha(0.0));
        let rings = [(0.5, clear), (0.9, color.alpha(0.4)), (0.97, rim), (1.1, clear)];
        for edges in rings.map(|(share, color)| (share * radius, color)).array_windows() {
            self.view.sketch(Layer::Add).ring(
                (self.layer)(place, FRONT + 20.0),
                Vec3::Z,
                *edges,
                28,
            );
        }
    }

    /// Flames from both engines, or forward from the wings in reverse. Idling engines only glow.
    fn exhaust(&mut self, ship: &Ship, pose: Mat4) {
        for (side, rate) in [(1.0, 53.0), (-1.0, 67.0)] {
            let flicker = 0.75 + 0.5 * self.frame.flicker(rate);
            let ahead = (vec2(side * NOZZLE, TAIL + 1.0), 8.0 + 38.0 * ship.throttle.max(0.0), 4.2);
            let astern = (vec2(side * 11.0, 0.0), 24.0 * ship.throttle.min(0.0), 2.8);
            for (nozzle, length, width) in [ahead, astern] {
                let at = |x: f32, share: f32| {
                    pose.transform_point3((nozzle + vec2(x, -length * flicker * share)).extend(0.0))
                };
                for (scale, color) in [(1.0, palette::FLAME), (0.6, palette::WHITE_HOT)] {
                    let [left, right] =
                        [-width, width].map(|x| (at(x * scale, 0.18), color.alpha(0.7)));
                    let tip = (at(0.0, scale), color.alpha(0.25));
                    self.view.sketch(Layer::Add).fan([(at(0.0, -0.1), color), left, tip, right]);
                }
                self.view.glow(at(0.0, 0.25), length.abs() * 0.6, palette::FLAME.alpha(0.4));
            }
        }
    }

    fn saucer(&mut self, saucer: &Saucer) {
        const WARP: f32 = 0.25;
        let nearer_end = self.seconds_into(saucer.visit).min(saucer.visit.left() as f32 * DT);
        let size = saucer.radius * math::smooth_ramp(-0.05, WARP, nearer_end);
        let time = self.frame.time();
        let lean = Quat::from_rotation_z(
            0.1 * (time * 3.0).sin() - 0.15 * saucer.body.velocity.x.signum(),
        );
        let turn = lean * Quat::from_rotation_x(0.45) * Quat::from_rotation_y(time * 3.5);
        let halo = palette::saucer(saucer.kind).alpha(0.35 + 0.15 * self.frame.flicker(9.0));
        for place in self.places(&saucer.body, size * 2.4) {
            self.view.draw(
                self.cast.models.saucer(saucer.kind),
                pose((self.layer)(place, FRONT), turn, size * 1.25),
            );
            self.halo(place, size * 2.4, halo);
        }
    }

    /// A player's shot is a long bolt and a saucer's a throbbing ball, so shape tells them apart.
    fn shot(&mut self, shot: &Shot) {
        let radius =
            self.frame.game.rules().gun.radius * if shot.volley.is_some() { 1.5 } else { 1.0 };
        let strength = (shot.life.left() as f32 / 5.0).min(1.0);
        let color = shot
            .seat
            .map_or(palette::DANGER, |seat| palette::player(self.frame, seat))
            .alpha(strength);
        let core = Color::WHITE.alpha(strength);
        let is_lance = shot.seat.is_some_and(|seat| {
            self.frame.game.ships()[usize::from(seat)].upgrades.contains(Upgrade::Lance)
        });
        let exposure = BOLT_EXPOSURE * if is_lance { 2.2 } else { 1.0 };
        let tail = shot.body.velocity.extend(0.0) * -self.seconds_into(shot.life).min(exposure);
        for place in self.places(&shot.body, tail.length() + radius * 4.0) {
            let head = (self.layer)(place, FRONT + 20.0);
            if shot.seat.is_some() {
                self.bolt(head, tail, 6.0 + radius * 0.8, color);
                self.bolt(head, tail * 0.7, 2.6 + radius * 0.2, core);
                self.view.glow(head, 12.0 + radius, color.alpha(0.45));
            } else {
                self.bolt(head, tail * 1.3, radius * 1.4, color);
                self.view.glow(head, radius * (4.0 + 2.0 * self.frame.flicker(30.0)), color);
                self.view.sketch(Layer::Add).disc(
                    head,
                    Vec3::Z,
                    radius * 1.2,
                    8,
                    [core, core.alpha(0.5)],
                );
            }
        }
    }

    /// A teardrop of light, brightest at its head.
    pub fn bolt(&mut self, head: Vec3, tail: Vec3, half_width: f32, color: Color) {
        let back = tail.normalize_or(Vec3::X) * half_width;
        let side = Vec3::Z.cross(back);
        let rim = [
            -back * 1.4,
            side,
            tail * 0.5 + side * 0.7,
            tail + back,
            tail * 0.5 - side * 0.7,
            -side,
        ];
        let rim = rim.into_iter().cycle().take(7).map(|offset| (head + offset, color.alpha(0.0)));
        self.view.sketch(Layer::Add).fan([(head, color)].into_iter().chain(rim));
        self.view.streak(
            Layer::Add,
            [head, head + tail],
            [half_width * 0.6, 0.0],
            [color, color.alpha(0.3)],
        );
    }

    /// A six-sided badge with its power's sign, which throbs as its time runs out.
    fn pick_up(&mut self, pick_up: &PickUp) {
        let Some(tuning) = self.frame.game.rules().pick_ups else { return };
        let left = pick_up.life.left() as f32 * DT;
        let throb = if left < 3.0 { 0.8 + 0.25 * self.frame.flicker(14.0) } else { 1.0 };
        let nearer_end = self.seconds_into(pick_up.life).min(left);
        let size = tuning.radius * throb * math::smooth_ramp(-0.05, 0.25, nearer_end);
        let color = palette::power(pick_up.power);
        let rocking = Quat::from_rotation_y(0.5 * (self.frame.time() * 2.6).sin());
        for place in self.places(&pick_up.body, size * 2.4) {
            self.halo(place, size * 2.4, color.alpha(0.55));
            self.view.sketch(Layer::Solid).with(
                pose((self.layer)(place, FRONT - 40.0), rocking, size),
                |badge| {
                    badge.finished(Finish::Unlit, |badge| {
                        badge.disc(
                            Vec3::ZERO,
                            Vec3::Z,
                            0.9,
                            6,
                            [color.scaled(0.35), color.scaled(0.15)],
                        );
                        badge.ring(Vec3::ZERO, Vec3::Z, [(0.9, color), (1.08, color)], 6);
                        for line in icons::strokes(pick_up.power) {
                            let line = line.map(|point| (point * 0.55).extend(0.1));
                            for (from, to) in line.clone().zip(line.skip(1)) {
                                let side =
                                    vec3(from.y - to.y, to.x - from.x, 0.0).normalize() * 0.08;
                                badge.face(
                                    &[from - side, to - side, to + side, from + side],
                                    Color::WHITE,
                                );
                            }
                        }
                    });
                },
            );
        }
    }
}
