//! The voyage's route. Each sector brings in its hazard alone, and then others with it.

use norimono_sim::{Skill, seconds};

use super::hazards::Stream;
use super::voyage::{BossModel, Sector, TowLine, Upgrades, Voyage};
use crate::Stuff::{self, Gold, Ice, Magma, Magnet, Mine, Nest, Stone};
use crate::{BossKind, Upgrade, UpgradeSet};

impl Stream {
    /// An empty field.
    pub(super) const CALM: Self = Self {
        duration: 0,
        load: [0; 2],
        gap: seconds(0.6),
        mix: [Stone; 6],
        pace: 1.0,
        steel: 0,
        wells: 0,
        ring: 0,
        comets: None,
        wind: 0.0,
        saucers: false,
        is_dark: false,
    };

    /// A wave of the usual length, whose mix is `stuffs` over and over.
    pub(super) const fn of(load: [u32; 2], stuffs: &[Stuff], pace: f32) -> Self {
        let (mut mix, mut index) = (Self::CALM.mix, 0);
        while index < mix.len() {
            mix[index] = stuffs[index % stuffs.len()];
            index += 1;
        }
        Self { duration: seconds(54.0), load, mix, pace, ..Self::CALM }
    }
}

const GLACIER: BossModel = BossModel {
    kind: BossKind::Glacier,
    radius: 46.0,
    health: 54,
    speed: 45.0,
    guards: 8,
    guard_radius: 25.0,
    guard_gap: 82.0,
    guard_health: Some(3),
    turn_rate: 0.5,
    reload: seconds(3.2),
    shots: 7,
    shot_speed: 160.0,
    shot_life: seconds(3.0),
    pull: 0.0,
    points: 5000,
};

const FROST_BELT: Sector = Sector {
    waves: [
        Stream { duration: seconds(25.0), ..Stream::of([8, 12], &[Stone], 0.75) },
        Stream::of([4, 16], &[Ice], 0.8),
        Stream { saucers: true, ..Stream::of([12, 18], &[Stone, Ice], 0.9) },
        Stream::CALM,
    ],
    planet: None,
    boss: GLACIER,
};

const EMBER_FIELD: Sector = Sector {
    waves: [
        Stream::of([6, 18], &[Magma], 0.7),
        Stream { steel: 2, saucers: true, ..Stream::of([12, 20], &[Stone, Stone, Magma], 0.9) },
        Stream { wind: 30.0, ..Stream::of([12, 24], &[Stone, Magma, Ice, Stone, Magma], 0.8) },
        Stream::CALM,
    ],
    planet: None,
    boss: BossModel {
        kind: BossKind::Forge,
        health: 150,
        guards: 7,
        guard_radius: 27.0,
        guard_gap: 72.0,
        guard_health: None,
        turn_rate: 0.45,
        reload: seconds(2.2),
        shots: 3,
        shot_speed: 190.0,
        points: 10_000,
        ..GLACIER
    },
};

const IRON_DEEP: Sector = Sector {
    waves: [
        Stream::of([4, 14], &[Magnet], 0.9),
        Stream::of([3, 18], &[Stone, Mine, Mine, Mine, Mine, Mine], 1.0),
        Stream {
            saucers: true,
            ..Stream::of([12, 26], &[Nest, Magnet, Nest, Stone, Nest, Magnet], 1.1)
        },
        Stream::CALM,
    ],
    planet: None,
    boss: BossModel {
        kind: BossKind::Lodestone,
        health: 115,
        speed: 55.0,
        guards: 2,
        guard_radius: 32.0,
        guard_gap: 84.0,
        guard_health: None,
        turn_rate: 0.9,
        reload: seconds(2.2),
        shots: 3,
        shot_speed: 220.0,
        pull: 110.0,
        points: 15_000,
        ..GLACIER
    },
};

const COMET_STREAM: Sector = Sector {
    waves: [
        Stream { comets: Some(seconds(5.0)), ..Stream::of([0, 18], &[Stone, Ice], 1.1) },
        Stream {
            comets: Some(seconds(9.0)),
            ..Stream::of([12, 26], &[Gold, Stone, Ice, Stone, Magma, Stone], 1.1)
        },
        Stream {
            comets: Some(seconds(5.0)),
            wells: 2,
            saucers: true,
            ..Stream::of([16, 26], &[Stone, Ice, Magma, Stone, Magnet, Stone], 1.1)
        },
        Stream { comets: Some(seconds(8.0)), ..Stream::CALM },
    ],
    planet: None,
    boss: BossModel {
        kind: BossKind::Serpent,
        radius: 38.0,
        health: 24,
        speed: 100.0,
        guards: 11,
        guard_radius: 25.0,
        guard_gap: 50.0,
        guard_health: Some(8),
        turn_rate: 1.3,
        reload: seconds(2.8),
        shots: 1,
        shot_speed: 220.0,
        points: 20_000,
        ..GLACIER
    },
};

const GIANTS_RING: Sector = Sector {
    waves: [
        Stream { duration: seconds(42.0), ring: 15, ..Stream::of([16, 22], &[Stone], 1.0) },
        Stream {
            duration: seconds(46.0),
            ring: 18,
            comets: Some(seconds(8.0)),
            saucers: true,
            ..Stream::of([24, 34], &[Stone, Ice, Magma, Magnet, Nest, Gold], 1.2)
        },
        Stream {
            duration: seconds(60.0),
            ring: 18,
            saucers: true,
            is_dark: true,
            ..Stream::of([24, 34], &[Stone, Magma, Mine, Magnet, Magma, Ice], 1.2)
        },
        Stream::CALM,
    ],
    planet: Some(84.0),
    boss: BossModel {
        kind: BossKind::Warden,
        radius: 56.0,
        health: 170,
        speed: 70.0,
        guards: 4,
        guard_radius: 24.0,
        guard_gap: 88.0,
        guard_health: Some(28),
        reload: seconds(1.5),
        shots: 10,
        shot_speed: 220.0,
        points: 30_000,
        ..GLACIER
    },
};

const UPGRADES: Upgrades = Upgrades {
    deck: UpgradeSet::ALL,
    first: Upgrade::TowLine,
    tow: TowLine {
        reach: 190.0,
        length: 62.0,
        swing_speed: 520.0,
        winch: 6000.0,
        tug: 0.012,
        throw_speed: 690.0,
        throw_range: 360.0,
        flight: seconds(1.1),
        rewind: seconds(2.5),
        blows: 3,
        damage: 9,
    },
    twin_gap: 20.0,
    pierces: 3,
    seek_rate: 3.0,
    seek_reach: 300.0,
    tail_angle: 0.5,
    ram_refund: seconds(0.4),
    ram_damage: 6,
    dynamo: 14,
    drone_reload: seconds(0.9),
    drone_orbit: 42.0,
    nova_radius: 160.0,
    nova_cost: seconds(0.6),
};

pub(super) fn voyage(difficulty: Skill) -> Voyage {
    let mut sectors = [FROST_BELT, EMBER_FIELD, IRON_DEEP, COMET_STREAM, GIANTS_RING];
    for Sector { boss, .. } in &mut sectors {
        boss.reload = boss.reload * difficulty.pick([14, 10, 8, 7]) / 10;
        boss.shot_speed *= difficulty.pick([0.8, 1.0, 1.15, 1.3]);
        boss.health = boss.health * difficulty.pick([7, 10, 11, 12]) / 10;
    }
    Voyage {
        sectors,
        boss_arrival: seconds(2.5),
        health_per_player: 0.7,
        rage: 0.16,
        boss_load: 10,
        blast_damage: 8,
        hit_points: 20,
        ship_points: 10_000,
        pick_time: seconds(30.0),
        warp: seconds(3.0),
        upgrades: UPGRADES,
        first_wave: None,
        kit: None,
    }
}
