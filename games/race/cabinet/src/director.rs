//! Cuts between cameras as television does: to whichever suits what the car is about to do.

use norimono_race::circuit::Feature;
use norimono_race::{Car, Race};
use norimono_sim::{Ticks, seconds};

/// A shot lasts at least and at most this long, but for a jump, which can't wait.
const SHOT: [Ticks; 2] = [seconds(2.5), seconds(6.0)];
/// A jump is set up this many seconds before the car reaches it.
const NOTICE: f32 = 0.9;
/// Another car is being fought with within these metres along the road.
const BATTLE: f32 = 12.0;

/// Where a camera is, and how it follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Angle {
    Chase,
    Bonnet,
    Trackside,
    High,
    /// From low down and ahead, looking back at the car.
    Portrait,
    /// From the roadside at this distance from the line, where a jump comes down.
    Landing(f32),
}

/// The angles that take turns when nothing special is going on.
const ROTA: [Angle; 6] =
    [Angle::Trackside, Angle::Chase, Angle::Portrait, Angle::Trackside, Angle::High, Angle::Bonnet];

#[derive(Clone, Copy)]
pub struct Director {
    pub angle: Angle,
    /// How long this shot has run, and how many have gone before it.
    age: Ticks,
    cuts: usize,
}

impl Director {
    pub fn new(race: &Race, car: &Car) -> Self {
        let mut director = Self { angle: Angle::Chase, age: SHOT[1], cuts: 0 };
        director.watch(race, car);
        director
    }

    /// Moves on by a tick, and perhaps cuts.
    pub fn watch(&mut self, race: &Race, car: &Car) {
        self.age += 1;
        let circuit = race.circuit();
        let is_over = match self.angle {
            // Once the car is well past, there is nothing left to see.
            Angle::Landing(post) => {
                let is_past = circuit.gap(post, car.location.distance) > 18.0;
                (is_past && !car.is_airborne()) || self.age > SHOT[1]
            }
            _ if self.age < SHOT[0] / 3 => false,
            _ => {
                self.age > SHOT[1]
                    || wanted(race, car).is_some_and(|angle| {
                        angle != self.angle
                            && (self.age > SHOT[0] || matches!(angle, Angle::Landing(_)))
                    })
            }
        };
        if is_over {
            self.cuts += 1;
            let fresh = wanted(race, car).filter(|&angle| angle != self.angle);
            let next =
                (self.cuts..).map(|cut| ROTA[cut % ROTA.len()]).find(|&angle| angle != self.angle);
            (self.angle, self.age) = (fresh.or(next).unwrap_or(Angle::Chase), 0);
        }
    }
}

/// The angle that the moment calls for, if any does.
fn wanted(race: &Race, car: &Car) -> Option<Angle> {
    let (circuit, speed) = (race.circuit(), car.speed());
    let jump = [Feature::Ramp, Feature::Crest]
        .into_iter()
        .find_map(|feature| circuit.next_feature(car.location.station, feature, speed * NOTICE));
    let is_near = |other: &Car| {
        other.seat != car.seat
            && other.is_solid()
            && circuit.gap(car.location.distance, other.location.distance).abs() < BATTLE
    };
    match jump {
        _ if race.lights().is_some() || car.timing.finish_ms.is_some() => Some(Angle::Portrait),
        Some(metres) if metres > 0.0 && speed > 20.0 => {
            Some(Angle::Landing(car.location.distance + metres + 12.0 + 1.4 * speed))
        }
        _ if circuit.roadway(car.location.station).tunnel => Some(Angle::Bonnet),
        _ if race.cars().iter().filter(|other| is_near(other)).count() > 1 => Some(Angle::High),
        _ if car.swing.is_some_and(|swing| swing.abs() > 0.8) => Some(Angle::Trackside),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use norimono_race::Event;
    use norimono_sim::{Options, Run, Setup, Skill};

    use super::*;

    #[test]
    fn no_shot_drags_or_flickers_and_a_leap_is_seen_from_where_it_lands() {
        let setup = Setup::new(Options::mode("time-trial").with_level("drawbridge")).unwrap();
        let mut run = Run::<Race>::with_bots(setup, Skill::Expert);
        let mut director = Director::new(run.game(), &run.game().cars()[0]);
        let (mut shots, mut leaps) = (Vec::new(), 0);
        for _ in 0..seconds(90.0) {
            let is_leap = |event: &Event| matches!(event, Event::Touchdown { air_ticks: 60.., .. });
            if run.step(&[]).iter().any(is_leap) {
                assert!(matches!(director.angle, Angle::Landing(_)), "at tick {}", run.tick());
                leaps += 1;
            }
            director.watch(run.game(), &run.game().cars()[0]);
            shots.push(director.cuts);
        }
        let lengths = Vec::from_iter(shots.chunk_by(usize::eq).map(|shot| shot.len() as Ticks));
        let is_watchable = |length| (SHOT[0] / 3..=SHOT[1] + 1).contains(length);
        assert!(leaps >= 4 && lengths[..lengths.len() - 1].iter().all(is_watchable), "{lengths:?}");
    }
}
