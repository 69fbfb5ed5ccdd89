//! The campaign's enemies.

use norimono_sim::seconds;

use super::classes::{HEAVY, HOWITZER, LINE, SCOUT};
use crate::tuning::{Arsenal, Boss, Lob, Mines};
use crate::{Class, Face, Phase, Warhead};

const fn phase(weak: Face, salvo: u8, bombs: u8, pace: f32) -> Phase {
    Phase { weak, salvo, bombs, pace }
}

const GIANT: Class = Class {
    turret_rate: 0.7,
    reload: seconds(3.2),
    damage: 16.0,
    splash_damage: 7.0,
    shell_speed: 40.0,
    recoil: 0.0,
    ..HEAVY
};

pub(super) const ARSENAL: Arsenal = Arsenal {
    truck: Class { length: 6.0, armour: 260.0, speed: 3.6, turn_rate: 1.0, points: 0, ..LINE },
    battery: Class {
        length: 7.0,
        armour: 260.0,
        reload: seconds(4.5),
        recoil: 0.0,
        points: 600,
        ..HOWITZER
    },
    bunker: Class {
        length: 6.0,
        armour: 240.0,
        reload: seconds(2.6),
        recoil: 0.0,
        points: 500,
        ..LINE
    },
    keep: Class { length: 9.0, armour: 900.0, points: 2000, ..LINE },
    rammer: Class {
        length: 3.4,
        armour: 20.0,
        speed: 15.0,
        turn_rate: 1.6,
        splash_damage: 36.0,
        splash_radius: 9.0,
        points: 80,
        ..SCOUT
    },
    mine_layer: Class {
        length: 5.6,
        armour: 80.0,
        speed: 11.0,
        turn_rate: 1.5,
        points: 250,
        ..LINE
    },
    shield_bearer: Class {
        length: 5.6,
        armour: 110.0,
        speed: 5.5,
        turn_rate: 0.55,
        points: 400,
        ..LINE
    },
    hunter: Class {
        length: 5.4,
        armour: 60.0,
        speed: 8.0,
        shell_speed: 90.0,
        reload: seconds(4.5),
        damage: 34.0,
        splash_damage: 6.0,
        splash_radius: 4.0,
        points: 300,
        ..LINE
    },
    airship: Class { length: 13.0, armour: 170.0, speed: 6.5, turn_rate: 0.7, points: 500, ..LINE },
    mammoth: Boss {
        class: Class {
            length: 12.0,
            armour: 2400.0,
            speed: 6.5,
            turn_rate: 0.4,
            points: 3000,
            ..GIANT
        },
        phases: [
            phase(Face::Rear, 1, 0, 1.0),
            phase(Face::Rear, 3, 0, 1.2),
            phase(Face::Rear, 3, 3, 1.45),
        ],
    },
    tortoise: Boss {
        class: Class {
            length: 12.0,
            armour: 2400.0,
            speed: 3.0,
            turn_rate: 0.3,
            points: 4000,
            ..GIANT
        },
        phases: [
            phase(Face::Top, 3, 0, 1.0),
            phase(Face::Rear, 3, 3, 1.8),
            phase(Face::Top, 5, 5, 1.0),
        ],
    },
    leviathan: Boss {
        class: Class {
            length: 26.0,
            armour: 4200.0,
            speed: 4.5,
            turn_rate: 0.22,
            points: 6000,
            ..GIANT
        },
        phases: [
            phase(Face::Rear, 3, 3, 1.0),
            phase(Face::Top, 3, 5, 0.7),
            phase(Face::Front, 5, 7, 1.3),
        ],
    },
    barrage: Lob {
        warhead: Warhead { damage: 20.0, splash_damage: 22.0, splash_radius: 7.0 },
        reload: seconds(6.0),
        range: 100.0,
        cone: 3.2,
        hang_time: 3.0,
        carry: 150.0,
        spread: 12.0,
    },
    keep_bombs: 4,
    airship_bombs: 3,
    altitude: 7.0,
    mines: Mines {
        warhead: Warhead { damage: 0.0, splash_damage: 34.0, splash_radius: 6.5 },
        every: seconds(1.3),
        arming: seconds(1.0),
        reach: 1.2,
    },
    screen: [12.0, 6.0],
    weak_point: 1.5,
    plating: 0.12,
    traverse: 2.3,
    trample: 25.0,
    phase_change: seconds(2.0),
};
