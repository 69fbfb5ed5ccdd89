//! The tuning of each mode.

use std::f32::consts::TAU;

use norimono_sim::{Skill, seconds};

use super::{
    Flight, Gun, Lives, PickUps, Rocks, SaucerModel, Saucers, Schedule, Scoring, Shield, Tuning,
    Waves, Wells,
};

impl Tuning {
    /// One field of twenty rocks, against the clock.
    pub(crate) const CLASSIC: Self = Self {
        ship: Flight {
            radius: 15.0,
            mass: 2.0,
            thrust: 600.0,
            reverse_thrust: 600.0,
            turn_rate: TAU,
            turn_ramp: 1,
            drag: 0.0,
            speed_cap: None,
            braking: 0.0,
            always_brakes: false,
        },
        lives: Lives {
            ships: None,
            most_ships: 9,
            absence: seconds(2.0),
            patience: 0,
            clearing: 0.0,
            protection: seconds(2.0),
        },
        gun: Gun {
            reload: seconds(0.5),
            speed: 800.0,
            inherits_velocity: false,
            radius: 11.0,
            mass: 0.5,
            life: seconds(1.0),
            is_jammed: false,
        },
        rocks: Rocks {
            radii: [40.0; 4],
            mass: 16.0,
            steel_mass: 16.0,
            speed: [150.0; 2],
            speed_cap: 1000.0,
            split_speed: None,
            restitution: None,
            break_on_ships: false,
        },
        waves: Waves {
            first: 20,
            more: 0,
            most: 20,
            speed_up: 0.0,
            clearance: 250.0,
            steel: None,
            lull: None,
        },
        shield: None,
        saucers: None,
        wells: None,
        pick_ups: None,
        scoring: None,
        hazards: None,
        voyage: None,
        blitz: None,
        duel: None,
    };

    /// Endless waves, for points.
    pub(crate) fn arcade(difficulty: Skill) -> Self {
        let pace = difficulty.pick([0.7, 1.0, 1.3, 1.6]);
        Self {
            ship: Flight {
                radius: 14.0,
                mass: 2.0,
                thrust: 1000.0,
                reverse_thrust: 600.0,
                turn_rate: 4.8,
                turn_ramp: 6,
                drag: 0.35,
                speed_cap: Some(480.0),
                braking: 420.0,
                always_brakes: difficulty == Skill::Easy,
            },
            lives: Lives {
                ships: Some(3),
                patience: seconds(1.5),
                clearing: 110.0,
                ..Self::CLASSIC.lives
            },
            gun: Gun {
                reload: seconds(0.2),
                speed: 720.0,
                inherits_velocity: true,
                radius: 4.0,
                mass: 0.5,
                life: seconds(0.7),
                is_jammed: false,
            },
            rocks: Rocks {
                radii: [50.0, 29.0, 16.0, 30.0],
                mass: 16.0,
                steel_mass: 12.0,
                speed: [45.0 * pace, 85.0 * pace],
                speed_cap: 700.0,
                split_speed: Some(50.0 * pace),
                restitution: Some(1.0),
                break_on_ships: true,
            },
            waves: Waves {
                first: 4,
                more: 2,
                most: 11,
                speed_up: 0.12,
                clearance: 280.0,
                steel: Some(Schedule { from_wave: 3, every: 3, most: 6 }),
                lull: Some(seconds(3.0)),
            },
            shield: Some(Shield {
                radius: 30.0,
                charge: seconds(3.0),
                jump: seconds(0.6),
                jump_risk: 1.0 / 6.0,
            }),
            saucers: Some(saucers(difficulty)),
            wells: Some(Wells {
                schedule: Schedule { from_wave: 4, every: 4, most: 2 },
                strength: 2.2e6,
                core: 80.0,
                reach: 300.0,
            }),
            pick_ups: Some(PickUps {
                chance: 0.04,
                radius: 20.0,
                speed: 30.0,
                life: seconds(12.0),
                duration: seconds(20.0),
                spread_angle: 0.16,
                rapid_reload: seconds(0.1),
                long_life: seconds(1.3),
            }),
            scoring: Some(Scoring {
                rocks: [20, 50, 100],
                saucers: [200, 1000],
                extra_life: 10_000,
                chain_window: seconds(0.7),
                chain_step: 10,
                max_multiplier: 4,
                bonus_per_rock: 250,
                bonus_decay: 25,
            }),
            ..Self::CLASSIC
        }
    }
}

fn saucers(difficulty: Skill) -> Saucers {
    Saucers {
        large: SaucerModel { radius: 26.0, speed: 120.0, reload: seconds(0.9) },
        small: SaucerModel { radius: 17.0, speed: 170.0, reload: seconds(1.0) },
        interval: [seconds(16.0), seconds(7.0)],
        small_chance: [0.1, 0.9],
        veteran_score: 40_000,
        aim_error: difficulty.pick([0.4, 0.2, 0.1, 0.03]),
        veer: seconds(1.0),
        shot_speed: 340.0,
        shot_life: seconds(1.8),
        lurk_rocks: 3,
        lurk_time: seconds(15.0),
        overdue_per_rock: seconds(30.0),
        overdue_interval: seconds(3.0),
    }
}
