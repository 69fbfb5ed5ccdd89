//! The tunables of a voyage: its sectors, their bosses and the upgrades between them.

use norimono_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::hazards::Stream;
use crate::{BossKind, Upgrade, UpgradeSet};

groups! {
    /// A route with an end.
    pub struct Voyage {
        /// Its sectors, in order.
        pub sectors: [Sector; 5],
        /// Ticks from a boss's appearance until it can harm or be harmed.
        pub boss_arrival: Ticks,
        /// The share of a boss's health that each player after the first adds.
        pub health_per_player: f32,
        /// The share of its reload that a boss sheds with each phase.
        pub rage: f32,
        /// A boss launches no rock while the field has this load.
        pub boss_load: u32,
        /// The health that a player's blast takes from a boss. A shot takes 1.
        pub blast_damage: u32,
        /// Points for each hit on a boss.
        pub hit_points: u32,
        /// Points for each ship left at the end.
        pub ship_points: u32,
        /// Ticks in which to choose an upgrade.
        pub pick_time: Ticks,
        /// Ticks that the jump to the next sector takes.
        pub warp: Ticks,
        /// What upgrades do.
        pub upgrades: Upgrades,
        /// The wave that it starts at, if not the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub first_wave: Option<u32>,
        /// The upgrades that each ship starts with.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub kit: Option<UpgradeSet>,
    }

    /// One part of the route.
    pub struct Sector {
        /// Its waves. The boss comes in the last.
        pub waves: [Stream; 4],
        /// The radius of the planet at its centre, in px.
        pub planet: Option<f32>,
        /// Its boss.
        pub boss: BossModel,
    }

    /// One boss: a core, and guards round or behind it.
    pub struct BossModel {
        /// How it moves and attacks.
        pub kind: BossKind,
        /// The core's radius, in px.
        pub radius: f32,
        /// Shots that destroy the core.
        pub health: u32,
        /// Its speed, in px/s.
        pub speed: f32,
        /// How many guards it has.
        pub guards: u8,
        /// A guard's radius, in px.
        pub guard_radius: f32,
        /// A guard's distance from the core, or from the guard ahead of it, in px.
        pub guard_gap: f32,
        /// Shots that destroy a guard. With `None`, it is armour.
        pub guard_health: Option<u32>,
        /// How fast it turns, in rad/s.
        pub turn_rate: f32,
        /// Ticks between attacks in its first phase.
        pub reload: Ticks,
        /// Shots in a volley in its first phase.
        pub shots: u8,
        /// Their speed, in px/s.
        pub shot_speed: f32,
        /// Ticks that they last.
        pub shot_life: Ticks,
        /// How hard it draws ships in, in px/s², in every third of its attacks.
        pub pull: f32,
        /// What destroying it pays.
        pub points: u32,
    }

    /// Upgrades.
    pub struct Upgrades {
        /// Those that can be offered.
        pub deck: UpgradeSet,
        /// The one that the first offer always has.
        pub first: Upgrade,
        /// The tow line.
        pub tow: TowLine,
        /// The distance between twin shots, in px.
        pub twin_gap: f32,
        /// Rocks that a lance passes through.
        pub pierces: u8,
        /// How fast a seeking shot turns, in rad/s.
        pub seek_rate: f32,
        /// How far it and a drone look for a target, in px.
        pub seek_reach: f32,
        /// The angle between the tail gun's two shots, in radians.
        pub tail_angle: f32,
        /// Ticks of charge that the shield regains for each rock that it rams.
        pub ram_refund: Ticks,
        /// The health that ramming takes from a boss.
        pub ram_damage: u32,
        /// Ticks in which a dynamo makes one tick of charge.
        pub dynamo: Ticks,
        /// Ticks between a drone's shots.
        pub drone_reload: Ticks,
        /// The radius of its orbit round the ship, in px.
        pub drone_orbit: f32,
        /// How far a nova reaches, in px.
        pub nova_radius: f32,
        /// Ticks of charge that it takes.
        pub nova_cost: Ticks,
    }

    /// The tow line.
    pub struct TowLine {
        /// It hooks a rock whose edge is within this many px.
        pub reach: f32,
        /// The length that it is wound in to, in px.
        pub length: f32,
        /// How fast the rock swings round the ship, in px/s.
        pub swing_speed: f32,
        /// The most that the winch accelerates it, in px/s².
        pub winch: f32,
        /// The share of the line's pull that moves the ship. Its thrusters cancel the rest.
        pub tug: f32,
        /// The speed of a throw, in px/s.
        pub throw_speed: f32,
        /// A throw crosses the line of the nose this many px ahead.
        pub throw_range: f32,
        /// Ticks until a thrown rock crumbles.
        pub flight: Ticks,
/// Ticks from the loss of one rock until the line can hook another.
pub rewind: Ticks,
        /// Rocks that it crushes before it breaks itself.
        pub blows: u8,
        /// The health that it takes from a boss.
        pub damage: u32,
    }
}

impl Sector {
    /// The waves in each.
    pub const WAVES: u32 = 4;

    /// Which sector a wave is in, from 0.
    pub fn of(wave: u32) -> usize {
        ((wave - 1) / Self::WAVES) as usize
    }
}
