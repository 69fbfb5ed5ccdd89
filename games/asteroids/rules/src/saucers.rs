//! Flying saucers: when they come, how they fly and where they shoot.

use glam::Vec2;
use norimono_sim::{Body, Lifetime, Ticks, math, seconds};

use crate::motion::intercept;
use crate::tuning::{SaucerModel, Saucers};
use crate::{Asteroids, Event, Phase, Saucer, SaucerKind, Shot};

/// A saucer's mass, in tonnes.
const MASS: f32 = 2.0;
/// Its speed up or down, as a share of its speed across.
const CLIMB: f32 = 0.7;
/// It steers round a rock that is within this many px of touching it.
const WARINESS: f32 = 60.0;

impl Saucers {
    fn model(&self, kind: SaucerKind) -> SaucerModel {
        match kind {
            SaucerKind::Large => self.large,
            SaucerKind::Small => self.small,
        }
    }
}

impl Asteroids {
    pub(crate) fn fly_saucer(&mut self, events: &mut Vec<Event>) {
        let Some(saucers) = self.tuning.saucers else { return };
        let Some(mut saucer) = self.saucer.take() else {
            return self.await_saucer(&saucers, events);
        };
        if saucer.visit.tick() {
            return;
        }
        self.steer_saucer(&mut saucer, &saucers);
        if saucer.visit.age().is_multiple_of(saucers.model(saucer.kind).reload) {
            self.fire_saucer(&saucer, &saucers, events);
        }
        self.saucer = Some(saucer);
    }

    fn await_saucer(&mut self, saucers: &Saucers, events: &mut Vec<Event>) {
        let veteran = math::ramp(0.0, saucers.veteran_score as f32, self.tally.points as f32);
        let (interval, small_chance) = match self.wave.phase {
            Phase::Overdue => (saucers.overdue_interval, 1.0),
            Phase::Playing if self.stream().is_none_or(|stream| stream.saucers) => {
                let ([slow, quick], [rare, common]) = (saucers.interval, saucers.small_chance);
                let interval = math::lerp(slow as f32, quick as f32, veteran) as Ticks;
                (interval, math::lerp(rare, common, veteran))
            }
            _ => return,
        };
        self.saucer_wait += 1;
        if self.saucer_wait >= interval && self.is_on() {
            let small = self.rng.chance(small_chance);
            self.send_saucer(if small { SaucerKind::Small } else { SaucerKind::Large }, events);
        }
    }

    pub(crate) fn send_saucer(&mut self, kind: SaucerKind, events: &mut Vec<Event>) {
        let Some(model) = self.tuning.saucers.map(|saucers| saucers.model(kind)) else { return };
        // The left and right edges are one line, so either way it starts from there.
        let position = self.find_room(model.radius + WARINESS, Vec2::Y);
        let way = if self.rng.chance(0.5) { Vec2::X } else { Vec2::NEG_X };
        let body = Body::new(position, way * model.speed, MASS);
        let visit = Lifetime::new(seconds(self.field.size().x / model.speed));
        let saucer = Saucer { kind, body, radius: model.radius, visit };
        (self.saucer, self.saucer_wait) = (Some(saucer), 0);
        events.push(Event::SaucerCame(saucer));
    }

    fn steer_saucer(&mut self, saucer: &mut Saucer, saucers: &Saucers) {
        let Body { position, velocity, .. } = &mut saucer.body;
        let climb = velocity.x.abs() * CLIMB;
        let in_the_way = self.rocks.iter().find_map(|rock| {
            let offset = self.field.between(*position, rock.body.position);
            let reach = saucer.radius + rock.radius + WARINESS;
            let near = offset.length_squared() < reach * reach;
            (near && offset.x * velocity.x > 0.0).then_some(offset)
        });
        if let Some(offset) = in_the_way {
            velocity.y = climb.copysign(-offset.y);
        } else if saucer.visit.age().is_multiple_of(saucers.veer) {
            velocity.y = climb * (self.rng.below(3) as f32 - 1.0);
        }
    }

    fn fire_saucer(&mut self, saucer: &Saucer, saucers: &Saucers, events: &mut Vec<Event>) {
        let aim = self.saucer_aim(saucer, saucers.shot_speed);
        let angle = match aim.filter(|_| saucer.kind == SaucerKind::Small) {
            Some(aim) => aim.to_angle() + self.rng.range(-saucers.aim_error, saucers.aim_error),
            None => self.rng.angle(),
        };
        let direction = Vec2::from_angle(angle);
        let position = saucer.body.position;
        let body = Body::new(position, direction * saucers.shot_speed, self.tuning.gun.mass);
        self.shots.push(Shot::new(body, None, saucers.shot_life));
        events.push(Event::Fired { seat: None, position });
    }

    /// The way to the nearest ship, across an edge if that is shorter, allowing for its motion.
    fn saucer_aim(&self, saucer: &Saucer, shot_speed: f32) -> Option<Vec2> {
        let (offset, velocity) = self.nearest_ship(saucer.body.position)?;
        Some(intercept(offset, velocity, shot_speed).map_or(offset, |(direction, _)| direction))
    }

    pub(crate) fn crash_saucer(&mut self, events: &mut Vec<Event>) {
        let Some(saucer) = self.saucer else { return };
        let Some(index) = self.rock_touching(&saucer.body, saucer.radius, |_| true) else { return };
        self.destroy_saucer(self.rocks[index].pushed_by, events);
        self.strike_rock(index, saucer.body.momentum(), None, events);
    }

    /// `by` is the player to pay, unless the wave is overdue: lurking earns nothing.
    pub(crate) fn destroy_saucer(&mut self, by: Option<u8>, events: &mut Vec<Event>) {
        let Some(saucer) = self.saucer.take() else { return };
        events.push(Event::SaucerDestroyed(saucer));
        let Some(seat) = by.filter(|_| self.is_on()) else { return };
        self.tally.saucers_destroyed += 1;
        if self.wave.phase != Phase::Overdue {
            let points = self.tuning.scoring.map_or(0, |pay| pay.saucers[saucer.kind as usize]);
            self.pay_for_hit(seat, points, saucer.body.position, events);
            self.drop_pick_up(saucer.body.position);
        }
    }
}
