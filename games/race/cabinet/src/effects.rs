//! Smoke, dust, sparks, wreckage and the marks that tyres leave.

use std::collections::VecDeque;

use glam::{Vec2, Vec3, vec3};
use norimono_race::circuit::Surface;
use norimono_race::{Car, Condition, Event, MAX_CARS, Race};
use norimono_render::{Color, Layer, Particle, Particles, Shape, View};
use norimono_sim::math::ramp;
use norimono_sim::{DT, Rng};

use super::cars::{Garage, Livery};
use super::scenery::{Look, SOOT};
use norimono_cabinet::{Frame, horizontal};

/// The most lengths of skid mark that are kept, and how long and wide each is, in metres.
const MOST_MARKS: usize = 900;
const MARK_LENGTH: f32 = 1.3;
const MARK_WIDTH: f32 = 0.27;
/// Marks are drawn, and cars throw things up, within these metres of a camera or a viewed car.
const MARK_SIGHT: f32 = 90.0;
const NOTICED: f32 = 140.0;
/// The slip from which a tyre marks the road, and from which it smokes.
const MARKING: f32 = 0.36;
const SMOKING: f32 = 0.5;
const GRAVITY: Vec3 = vec3(0.0, -14.0, 0.0);
const SPARK: [Color; 2] = [Color::hex(0xfff2b0), Color::hex(0xff6a1e)];

/// One end of a length of skid mark.
#[derive(Clone, Copy)]
struct MarkEnd {
    at: Vec3,
    color: Color,
}

pub struct Effects {
    look: Look,
    rng: Rng,
    particles: Particles,
    marks: VecDeque<[MarkEnd; 2]>,
    /// Where each tyre's mark has got to, while it is making one.
    trails: [[Option<MarkEnd>; 4]; MAX_CARS as usize],
}

impl Effects {
    pub fn new(look: &Look) -> Self {
        let (particles, marks) = (Particles::default(), VecDeque::with_capacity(MOST_MARKS));
        Self { look: *look, rng: Rng::new(0, 0), particles, marks, trails: Default::default() }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.marks.clear();
        self.trails = Default::default();
    }

    /// Moves on by a tick.
    pub fn advance(&mut self, frame: &Frame<Race>, garage: &Garage) {
        self.particles.advance(DT);
        let race = frame.game;
        let viewed = || race.cars().iter().filter(|car| frame.viewer_of(car.seat.into()).is_some());
        viewed().for_each(|car| self.tow(car));
        for car in race.cars() {
            let is_near = |viewed: &Car| viewed.body.position.distance(car.body.position) < NOTICED;
            let beat = race.tick() as usize + usize::from(car.seat);
            match car.condition {
                Condition::Driving if viewed().any(is_near) => self.roll(car, garage, beat),
                Condition::Thrown { .. } | Condition::Spinning { .. } if beat.is_multiple_of(3) => {
                    let tone =
                        if matches!(car.condition, Condition::Thrown { .. }) { 0.35 } else { 0.95 };
                    self.cloud(
                        car.pose().position + Vec3::Y * 0.4,
                        Vec3::ZERO,
                        1.5,
                        Color::WHITE.scaled(tone).alpha(0.55),
                    );
                }
                _ => self.trails[usize::from(car.seat)] = [None; 4],
            }
        }
    }

    pub fn answer(&mut self, event: &Event, frame: &Frame<Race>) {
        let race = frame.game;
        let car = |seat: u8| &race.cars()[usize::from(seat)];
        let velocity = |seat: u8| horizontal(car(seat).body.velocity);
        match *event {
            Event::Bump { seats, at, speed } => {
                self.sparks(at, velocity(seats[0]), 2 + speed as usize)
            }
            Event::Scrape { seat, at, speed, .. } if car(seat).speed() > 3.0 => {
                self.sparks(at, velocity(seat), 2 + speed as usize)
            }
            Event::Crash { seat, at, .. } => self.wreckage(at, Livery::of_seat(frame, seat.into())),
            Event::Spin { at, .. } => self.sparks(at, Vec3::ZERO, 16),
            Event::Landed { at, .. } => {
                self.sparks(at, Vec3::ZERO, 20);
                for _ in 0..10 {
                    let outward = self.scatter(9.0).with_y(0.5);
                    self.cloud(at + Vec3::Y * 0.3, outward, 1.3, self.look.gravel.alpha(0.5));
                }
            }
            Event::Shifted { seat, up: false } => {
                let exhaust = car(seat).pose().position - horizontal(car(seat).forward) * 2.4
                    + Vec3::Y * 0.45;
                let flame =
                    Particle::new(Shape::Glow, exhaust, 0.09).moving(velocity(seat) * 0.97, 0.0);
                self.particles.emit(flame.sized(0.16, 0.28).colored(SPARK[0], SPARK[1]));
            }
            Event::PutBack { seat, .. } | Event::Joined { seat } => {
                self.trails[usize::from(seat)] = [None; 4]
            }
            _ => {}
        }
    }

    pub fn draw(&self, view: &mut View, ahead: f32) {
        let eye = view.camera().eye;
        for [from, to] in &self.marks {
            if from.at.distance_squared(eye) < MARK_SIGHT * MARK_SIGHT && view.sees(from.at, 3.0) {
                let across =
                    (to.at - from.at).cross(Vec3::Y).normalize_or_zero() * MARK_WIDTH / 2.0;
                let corners = [(from, -across), (from, across), (to, across), (to, -across)];
                view.sketch(Layer::Decal)
                    .fan(corners.map(|(end, side)| (end.at + side, end.color)));
            }
        }
        self.particles.draw(view, ahead);
    }

    /// What each tyre of a car leaves behind and throws up.
    fn roll(&mut self, car: &Car, garage: &Garage, beat: usize) {
        let (velocity, pace) = (horizontal(car.body.velocity), ramp(1.0, 14.0, car.speed()));
        for (wheel, at) in garage.contact_patches(&car.pose()).into_iter().enumerate() {
            let (slip, surface) = (car.slip[wheel / 2], car.surfaces[wheel]);
            let soil = match surface {
                Surface::Grass => Some(self.look.grass[2].mix(Color::hex(0x7a5a38), 0.5)),
                Surface::Gravel => Some(self.look.gravel),
                _ => None,
            };
            let mark = match soil {
                Some(soil) => Some(soil.scaled(0.7).alpha(0.5)),
                None => (slip > MARKING)
                    .then(|| SOOT.scaled(0.6).alpha(0.15 + 0.5 * ramp(MARKING, 0.9, slip))),
            };
            self.mark(usize::from(car.seat), wheel, mark.map(|color| MarkEnd { at, color }));
            if !(beat + wheel).is_multiple_of(4) {
                continue;
            }
            if let Some(soil) = soil.filter(|_| self.rng.chance(pace)) {
                self.cloud(
                    at + Vec3::Y * 0.2,
                    velocity * 0.8,
                    0.95,
                    soil.mix(self.look.gravel, 0.6).alpha(0.4),
                );
                let clod = Particle::new(Shape::Shard, at, 0.6)
                    .moving(velocity * 0.6 + self.scatter(4.0), 0.5);
                self.particles.emit(clod.pulled(GRAVITY).sized(0.1, 0.06).colored(soil, soil));
            } else if soil.is_none() && slip > SMOKING {
                let smoke = Color::WHITE.mix(self.look.atmosphere.haze, 0.3);
                self.cloud(
                    at + Vec3::Y * 0.2,
                    velocity * 0.9,
                    1.0,
                    smoke.alpha(0.15 + 0.3 * ramp(SMOKING, 1.0, slip)),
                );
            }
        }
    }

    /// Streaks of air show a car that it is in another's slipstream.
    fn tow(&mut self, car: &Car) {
        if car.is_driving()
            && self.rng.chance(0.7 * ramp(0.2, 0.8, car.slipstream) * ramp(30.0, 45.0, car.speed()))
        {
            let (ahead, right) = (horizontal(car.forward), horizontal(car.forward.perp()));
            let aside = self.rng.range(-1.2, 1.2);
            let round = Vec2::new(aside + 1.2_f32.copysign(aside), self.rng.range(0.2, 1.2));
            let at = car.pose().position + ahead * 4.0 + right * round.x + Vec3::Y * round.y;
            let streak = Particle::new(Shape::Spark, at, 0.3)
                .moving(horizontal(car.body.velocity) * 0.5, 0.0);
            self.particles.emit(streak.sized(0.02, 0.02).fading(Color::WHITE.alpha(0.5)));
        }
    }

    fn mark(&mut self, seat: usize, wheel: usize, end: Option<MarkEnd>) {
        let trail = &mut self.trails[seat][wheel];
        match (*trail, end) {
            (Some(last), Some(end)) if last.at.distance(end.at) >= MARK_LENGTH => {
                if self.marks.len() == MOST_MARKS {
                    self.marks.pop_front();
                }
                self.marks.push_back([last, end]);
                *trail = Some(end);
            }
            (Some(_), Some(_)) => {}
            // A mark fades in from nothing.
            (_, end) => *trail = end.map(|end| MarkEnd { color: end.color.alpha(0.0), ..end }),
        }
    }

    /// A random velocity of up to `speed`, upward rather than down.
    fn scatter(&mut self, speed: f32) -> Vec3 {
        vec3(self.rng.range(-1.0, 1.0), self.rng.range(0.1, 1.0), self.rng.range(-1.0, 1.0)) * speed
    }

    fn cloud(&mut self, at: Vec3, velocity: Vec3, radius: f32, color: Color) {
        let puff = Particle::new(Shape::Puff, at, self.rng.range(0.55, 0.95));
        let puff = puff.moving(velocity + self.scatter(1.3), 2.2).pulled(Vec3::Y * 1.6);
        self.particles.emit(puff.sized(radius * 0.2, radius).fading(color));
    }

    fn sparks(&mut self, at: Vec3, velocity: Vec3, count: usize) {
        for _ in 0..count.min(24) {
            let spark = Particle::new(Shape::Spark, at + Vec3::Y * 0.35, self.rng.range(0.2, 0.55));
            let spark =
                spark.moving(velocity * 0.7 + self.scatter(7.0), 1.0).pulled(GRAVITY).above(at.y);
            self.particles.emit(spark.sized(0.06, 0.02).colored(SPARK[0], SPARK[1]));
        }
    }

    fn wreckage(&mut self, at: Vec3, livery: Livery) {
        self.sparks(at, Vec3::ZERO, 24);
        let flash = Particle::new(Shape::Glow, at + Vec3::Y * 0.8, 0.22);
        self.particles.emit(flash.sized(1.0, 2.6).colored(SPARK[0], SPARK[1].alpha(0.0)));
        for color in [livery.body, livery.trim, SOOT, livery.body].into_iter().cycle().take(28) {
            let shard = Particle::new(Shape::Shard, at + Vec3::Y * 0.6, self.rng.range(1.2, 2.0));
            let shard = shard.moving(self.scatter(9.0), 0.6).pulled(GRAVITY).above(at.y + 0.05);
            self.particles.emit(shard.sized(self.rng.range(0.12, 0.32), 0.1).colored(color, color));
        }
    }
}
