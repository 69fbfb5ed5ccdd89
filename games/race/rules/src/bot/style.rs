//! How skill, talent and temperament shape a driver.

use norimono_sim::math::{lerp, max};
use norimono_sim::{Skill, Ticks, seconds};

use crate::circuit::Circuit;
use crate::line::{Lanes, Sliding};
use crate::{Goal, Race, Temperament};

/// A driver's habits.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether it keeps to a lane and ignores the players.
    pub is_traffic: bool,
    /// Whether it brakes for other cars. Thick traffic that didn't would do little but spin.
    pub is_watchful: bool,
    /// The share of the car's grip that it uses.
    pub daring: f32,
    /// How far it presses the throttle, from 0 to 1.
    pub throttle: f32,
    /// In m/s.
    pub top_speed: f32,
    /// Mistakes in a minute.
    pub lapse_rate: f32,
    /// Lunges in a second in which there is a chance of one.
    pub lunge_rate: f32,
    /// The room that it leaves beside another car, in metres.
    pub side_room: f32,
    /// The time that it leaves to the car in front, in seconds.
    pub headway: f32,
    /// How much it wants the inside when it is followed, from 0 to 1.
    pub defence: f32,
    pub sliding: Sliding,
    /// The share of the grip that a corner must take for it to start a drift.
    pub sliding_load: f32,
    /// How long after the start it races at its hardest, and the share of the grip that it uses then.
    pub getaway: Ticks,
    pub getaway_daring: f32,
}

impl Style {
    pub fn new(race: &Race, seat: usize, skill: Skill) -> Self {
        let (persona, tuning) = (race.cars[seat].persona, &race.tuning);
        let is_player = seat < race.players();
        let by_talent = |range: [f32; 2]| lerp(range[0], range[1], persona.talent);
        let (lapses, lunges, side_room, headway, defence) = match persona.temperament {
            Temperament::Steady => (0.6, 0.2, 0.7, 0.08, 0.3),
            Temperament::Fiery => (1.6, 1.0, 0.5, 0.04, 0.6),
            Temperament::Stubborn => (1.0, 0.4, 0.6, 0.08, 1.0),
            Temperament::Careful => (0.8, 0.0, 0.9, 0.14, 0.0),
        };
        let daring = by_talent(skill.pick([[0.4, 0.5], [0.58, 0.7], [0.76, 0.87], [0.89, 0.98]]));
        let has_rivals = tuning.cars > 1 && !tuning.has_traffic() && tuning.session.is_none();
        let racer = Self {
            is_traffic: false,
            is_watchful: true,
            daring,
            throttle: by_talent(skill.pick([[0.5, 0.62], [0.68, 0.82], [0.84, 0.96], [0.92, 1.0]])),
            top_speed: tuning.handling.top_speed(),
            // Mistakes come of pressure, so a driver who is alone sets a time on every lap.
            lapse_rate: lapses * skill.pick([1.0, 0.4, 0.06, 0.0]) * f32::from(tuning.cars > 1),
            lunge_rate: lunges
                * skill.pick([0.06, 0.2, 0.03, 0.02])
                * f32::from(has_rivals && !is_player),
            side_room,
            headway,
            defence: defence * skill.pick([0.0, 0.8, 1.0, 1.0]),
            sliding: match (tuning.goal, persona.temperament) {
                (Goal::Drift { .. }, _) | (_, Temperament::Fiery) => Sliding::Everywhere,
                _ => Sliding::WhereQuicker,
            },
            sliding_load: daring * if tuning.goal.is_drift() { 0.25 } else { 0.6 },
            getaway: match race.circuit.stage() {
                _ if is_player || !has_rivals => 0,
                Some(_) => seconds(6.0),
                None => seconds(12.0),
            },
            getaway_daring: max(daring, skill.pick([0.72, 0.95, 0.95, 0.0])),
        };
        if !tuning.has_traffic() {
            racer
        } else if is_player {
            // Traffic gives way to no one, and a touch may be a crash.
            Self { side_room: 1.1, headway: 0.25, defence: 0.0, ..racer }
        } else {
            let cruise = skill.pick([0.26, 0.3, 0.34, 0.38]) * by_talent([0.8, 1.1]);
            Self {
                is_traffic: true,
                is_watchful: tuning.thickening.is_some(),
                daring: by_talent([0.36, 0.46]),
                top_speed: cruise * racer.top_speed,
                lapse_rate: 0.0,
                sliding: Sliding::Never,
                ..racer
            }
        }
    }

    #[inline]
    pub fn lanes<'a>(&self, circuit: &'a Circuit) -> &'a Lanes {
        if self.is_traffic { Lanes::traffic(circuit) } else { Lanes::racing(circuit) }
    }
}
