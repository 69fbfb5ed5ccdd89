//! The tuning of the modes whose rocks arrive over time. Each starts from the arcade's.

use norimono_sim::{Skill, seconds};

use super::{
    Blitz, Duel, Flight, Gun, Hazards, Lives, PickUps, Rocks, Saucers, Schedule, Scoring, Shield,
    Stream, Tuning, Waves, Wells, route,
};
use crate::Stuff::{Gold, Ice, Magma, Magnet, Mine, Stone};

/// More than any game scores, so that points earn no ships.
const NEVER: u32 = 10_000_000;

fn hazards(difficulty: Skill) -> Hazards {
    let pace = difficulty.pick([0.75, 1.0, 1.2, 1.4]);
    Hazards {
        grace: seconds(0.8),
        load_per_player: 0.3,
        shards: 7,
        shard_radius: 11.0,
        shard_speed: 150.0 * pace,
        shard_life: seconds(1.5),
        blast_radius: 105.0,
        blast_time: seconds(0.3),
        string: 3,
        string_gap: 100.0,
        magnet_reach: 320.0,
        magnet_pull: 70.0 * pace,
        magnet_speed: 95.0 * pace,
        mine_reach: 130.0,
        mine_fuse: seconds(1.3),
        brood: 3,
        gold_life: seconds(7.0),
        gold_points: 1000,
        comet_warning: seconds(1.7),
        comet_speed: 480.0 * pace,
        comet_points: 500,
        ring_radius: 215.0,
        wind_period: seconds(12.0),
    }
}

impl Tuning {
    /// Five sectors and their bosses, with few ships.
    pub(crate) fn voyage(difficulty: Skill) -> Self {
        let arcade = Self::arcade(difficulty);
        Self {
            lives: Lives {
                ships: Some(difficulty.pick([6, 4, 4, 3])),
                protection: seconds(3.0),
                ..arcade.lives
            },
            saucers: arcade.saucers.map(|saucers| Saucers {
                veteran_score: 400_000,
                lurk_time: seconds(25.0),
                overdue_per_rock: seconds(45.0),
                overdue_interval: seconds(6.0),
                ..saucers
            }),
            pick_ups: arcade.pick_ups.map(|pick_ups| PickUps { chance: 0.025, ..pick_ups }),
            scoring: arcade.scoring.map(|scoring| Scoring { extra_life: NEVER, ..scoring }),
            hazards: Some(hazards(difficulty)),
            voyage: Some(route::voyage(difficulty)),
            ..arcade
        }
    }

    /// Three crowded minutes, for points.
    pub(crate) fn blitz(difficulty: Skill) -> Self {
        let arcade = Self::arcade(difficulty);
        let wave = |load, mix| Stream {
            duration: seconds(30.0),
            gap: seconds(0.25),
            ..Stream::of([load; 2], mix, 0.85)
        };
        let comets = Some(seconds(4.0));
        Self {
            lives: Lives { ships: None, absence: seconds(1.2), patience: 0, ..arcade.lives },
            waves: Waves { clearance: 220.0, ..arcade.waves },
            scoring: arcade.scoring.map(|scoring| Scoring { extra_life: NEVER, ..scoring }),
            hazards: Some(Hazards { load_per_player: 0.1, ..hazards(difficulty) }),
            blitz: Some(Blitz {
                waves: [
                    wave(48, &[Stone]),
                    wave(48, &[Stone, Stone, Ice]),
                    wave(50, &[Stone, Magma, Stone, Ice, Stone, Stone]),
                    Stream { comets, ..wave(50, &[Stone, Magma, Stone, Ice, Stone, Stone]) },
                    wave(52, &[Stone, Magnet, Stone, Ice, Magnet, Magma]),
                    Stream {
                        comets,
                        pace: 1.1,
                        ..wave(58, &[Stone, Gold, Stone, Ice, Magma, Magnet])
                    },
                ],
                range: 70.0,
                gain: 2.4,
                full_speed: 130.0,
                resting_share: 0.15,
                drain: 0.05,
                near_miss: 26.0,
                near_miss_gain: 0.6,
                near_miss_points: 100,
                max_multiplier: 10,
            }),
            ..arcade
        }
    }

    /// Short rounds round a sun. The difficulty is only the bots' skill.
    pub(crate) fn duel(bots: u8) -> Self {
        let arcade = Self::arcade(Skill::Normal);
        let round = |load, mix| Stream { duration: 0, steel: 6, ..Stream::of([load; 2], mix, 0.6) };
        Self {
            // With no drag, a ship that does nothing stays in orbit.
            ship: Flight { drag: 0.0, thrust: 800.0, speed_cap: Some(320.0), ..arcade.ship },
            lives: Lives { ships: None, ..arcade.lives },
            // Slow enough to be seen coming, and to be dodged.
            gun: Gun { reload: seconds(0.55), speed: 430.0, life: seconds(0.85), ..arcade.gun },
            rocks: Rocks { radii: [50.0, 29.0, 16.0, 26.0], steel_mass: 0.6, ..arcade.rocks },
            shield: arcade.shield.map(|shield| Shield { charge: seconds(1.5), ..shield }),
            saucers: None,
            wells: Some(Wells {
                schedule: Schedule { from_wave: 1, every: 1, most: 0 },
                strength: 3.2e6,
                core: 80.0,
                reach: 320.0,
            }),
            pick_ups: (arcade.pick_ups).map(|it| PickUps {
                chance: 0.2,
                rapid_reload: seconds(0.28),
                ..it
            }),
            scoring: None,
            hazards: Some(Hazards { load_per_player: 0.0, ..hazards(Skill::Normal) }),
            duel: Some(Duel {
                bots,
                rounds: [
                    round(0, &[Stone]),
                    round(0, &[Stone]),
                    round(12, &[Magma]),
                    Stream { comets: Some(seconds(3.0)), ..round(0, &[Stone]) },
                    round(12, &[Ice]),
                    round(6, &[Mine]),
                ],
                sun: 44.0,
                orbit: 280.0,
                places: 12,
                countdown: seconds(2.5),
                calm: seconds(20.0),
                swell: [40.0, 110.0],
                round_limit: seconds(38.0),
                hot: seconds(2.2),
                boulder_speed: 150.0,
                kill: 100,
                boulder_kill: 200,
                survival: 100,
                target: 1500,
                most_rounds: 20,
            }),
            ..arcade
        }
    }
}
