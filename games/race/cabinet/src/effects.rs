//! Smoke, dust, spray, sparks and wreckage.

use glam::{Vec2, Vec3, vec3};
use norimono_race::circuit::{Paving, Surface, Theme};
use norimono_race::{Car, Cause, Condition, Event, Race};
use norimono_render::{Color, Particle, Particles, Shape, View};
use norimono_sim::math::ramp;
use norimono_sim::{DT, Rng};

use super::cars::{Garage, Livery};
use super::marks::Marks;
use super::scenery::{CHALK, Look, SOOT};
use norimono_cabinet::{Frame, horizontal};

/// Cars throw things up within these metres of a viewed car.
const NOTICED: f32 = 140.0;
/// The slip from which a tyre marks the road, and from which it smokes.
const MARKING: f32 = 0.36;
const SMOKING: f32 = 0.5;
const GRAVITY: Vec3 = vec3(0.0, -14.0, 0.0);
const SPARK: [Color; 2] = [Color::hex(0xfff2b0), Color::hex(0xff6a1e)];

pub struct Effects {
    look: Look,
    rng: Rng,
    particles: Particles,
    marks: Marks,
}

impl Effects {
    pub fn new(look: &Look) -> Self {
        Self {
            look: *look,
            rng: Rng::new(0, 0),
            particles: Particles::default(),
            marks: Marks::default(),
        }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.marks.clear();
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
                Condition::Driving | Condition::Tangled { .. }
                    if !car.is_airborne() && viewed().any(is_near) =>
                {
                    self.roll(car, race.circuit().is_wet(car.location.station), garage, beat)
                }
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
                _ => self.marks.lift(car.seat),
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
            Event::Crash { cause: Cause::Gap, .. } => {}
            Event::Crash { seat, at, .. } => self.wreckage(at, Livery::of_seat(frame, seat.into())),
            Event::Spin { at, .. } => self.sparks(at, Vec3::ZERO, 16),
            Event::Landed { at, .. } => {
                self.sparks(at, Vec3::ZERO, 20);
                for _ in 0..10 {
                    let outward = self.scatter(9.0).with_y(0.5);
                    self.cloud(at + Vec3::Y * 0.3, outward, 1.3, self.look.gravel.alpha(0.5));
                }
            }
            Event::Touchdown { seat, at, speed, cost, .. } if speed > 2.0 => {
                self.touchdown(car(seat), at, speed, cost)
            }
            Event::Shifted { seat, up: false } => {
                let exhaust = car(seat).pose().position - horizontal(car(seat).forward) * 2.4
                    + Vec3::Y * 0.45;
                let flame =
                    Particle::new(Shape::Glow, exhaust, 0.09).moving(velocity(seat) * 0.97, 0.0);
                self.particles.emit(flame.sized(0.16, 0.28).colored(SPARK[0], SPARK[1]));
            }
            Event::PutBack { seat, .. } | Event::Joined { seat } => self.marks.lift(seat),
            _ => {}
        }
    }

    pub fn draw(&self, view: &mut View, ahead: f32) {
        self.marks.draw(view);
        self.particles.draw(view, ahead);
    }

    /// What each tyre of a car leaves behind and throws up.
    fn roll(&mut self, car: &Car, is_wet: bool, garage: &Garage, beat: usize) {
        let (velocity, pace) = (horizontal(car.body.velocity), ramp(1.0, 14.0, car.speed()));
        for (wheel, at) in garage.contact_patches(&car.pose()).into_iter().enumerate() {
            let (slip, surface) = (car.slip[wheel / 2], car.surfaces[wheel]);
            let is_rear = wheel >= 2;
            let loose = self.loose_ground(car, surface);
            let mark = match loose {
                Some(loose) if surface != Surface::Road => Some(loose.scaled(0.7).alpha(0.5)),
                Some(_) if car.paving() == Paving::Ice => {
                    (slip > MARKING).then(|| self.look.paint(CHALK).alpha(0.6))
                }
                Some(_) => is_rear
                    .then(|| self.look.road(car.paving()).scaled(0.66).alpha(0.2 + 0.4 * slip)),
                None if is_wet => is_rear.then(|| self.look.atmosphere.haze.alpha(0.16)),
                None => (slip > MARKING)
                    .then(|| SOOT.scaled(0.6).alpha(0.15 + 0.5 * ramp(MARKING, 0.9, slip))),
            };
            self.marks.extend(car.seat, wheel, at, mark);

            if !(beat + wheel).is_multiple_of(4) {
                continue;
            }
            let (puff, trailing) = (at + Vec3::Y * 0.2, velocity * 0.8);
            // On a loose road it is the driven wheels that dig, and most when they slide.
            let digging = if surface == Surface::Road {
                f32::from(is_rear) * (0.3 + 0.7 * slip)
            } else {
                1.0
            };
            if is_wet && is_rear && self.rng.chance(ramp(8.0, 35.0, car.speed())) {
                self.cloud(
                    puff,
                    trailing,
                    1.15,
                    self.look.atmosphere.haze.mix(CHALK, 0.4).alpha(0.24),
                );
            }
            match loose {
                Some(loose) if self.rng.chance(pace * digging) => {
                    if !is_wet && car.paving() != Paving::Ice {
                        self.cloud(
                            puff,
                            trailing,
                            1.0 + 0.3 * slip,
                            loose.mix(self.look.gravel, 0.6).alpha(0.4),
                        );
                    }
                    let clod = Particle::new(Shape::Shard, at, 0.6)
                        .moving(velocity * 0.6 + self.scatter(4.0), 0.5);
                    self.particles
                        .emit(clod.pulled(GRAVITY).sized(0.1, 0.06).colored(loose, loose));
                }
                None if slip > SMOKING && !is_wet => {
                    let smoke = Color::WHITE.mix(self.look.atmosphere.haze, 0.3);
                    let size = if car.swing.is_some() { 1.35 } else { 1.0 };
                    self.cloud(
                        puff,
                        velocity * 0.9,
                        size,
                        smoke.alpha(0.15 + 0.3 * ramp(SMOKING, 1.0, slip)),
                    );
                }
                _ => {}
            }
        }
    }

    /// The colour of what a wheel can dig up, unless it is on something hard.
    fn loose_ground(&self, car: &Car, surface: Surface) -> Option<Color> {
        match (surface, car.paving()) {
            (Surface::Grass, _) if self.look.theme == Theme::Snow => Some(self.look.grass[0]),
            (Surface::Grass, _) => Some(self.look.grass[2].mix(Color::hex(0x7a5a38), 0.5)),
            (Surface::Gravel, _) => Some(self.look.gravel),
            (Surface::Road, Paving::Gravel) => Some(self.look.dirt),
            (Surface::Road, Paving::Snow | Paving::Ice) => Some(self.look.paint(CHALK)),
            _ => None,
        }
    }

    /// A ring of dust where a car has come down, and sparks if it bottomed out.
    fn touchdown(&mut self, car: &Car, at: Vec3, speed: f32, cost: f32) {
        let velocity = horizontal(car.body.velocity);
        let dust = self
            .loose_ground(car, car.location.surface)
            .map_or(CHALK, |loose| loose.mix(self.look.gravel, 0.6));
        for _ in 0..(speed as usize).min(10) {
            let outward = self.scatter(7.0).with_y(0.4);
            self.cloud(at + Vec3::Y * 0.2, velocity * 0.85 + outward, 1.1, dust.alpha(0.4));
        }
        if car.paving() == Paving::Asphalt || cost > 0.0 {
            self.sparks(at, velocity, speed as usize);
        }
    }

    /// Streaks of air show a car that it is boosted, or in another's slipstream.
    fn tow(&mut self, car: &Car) {
        if car.is_driving()
            && self.rng.chance(if car.boost.is_over() {
                0.7 * ramp(0.2, 0.8, car.slipstream) * ramp(30.0, 45.0, car.speed())
            } else {
                1.0
            })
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
