//! The tanks of every mode.

use norimono_sim::seconds;

use crate::Class;

pub(super) const BATTLE: Class = Class {
    length: 5.0,
    armour: 100.0,
    speed: 13.0,
    acceleration: 13.0,
    turn_rate: 1.5,
    turret_rate: 2.2,
    barrel_rate: 0.7,
    max_elevation: 60_f32.to_radians(),
    shell_speed: 50.0,
    reload: seconds(1.1),
    damage: 50.0,
    splash_damage: 30.0,
    splash_radius: 6.0,
    recoil: 2.0,
    lobs: false,
    points: 100,
};

pub(super) const SCOUT: Class = Class {
    length: 4.4,
    armour: 40.0,
    speed: 14.0,
    turn_rate: 1.9,
    shell_speed: 42.0,
    reload: seconds(2.0),
    damage: 9.0,
    splash_damage: 4.0,
    splash_radius: 4.0,
    recoil: 1.0,
    ..BATTLE
};

pub(super) const LINE: Class = Class {
    armour: 75.0,
    speed: 9.0,
    acceleration: 9.0,
    turn_rate: 1.2,
    turret_rate: 1.3,
    shell_speed: 46.0,
    reload: seconds(2.8),
    damage: 16.0,
    splash_damage: 8.0,
    points: 150,
    ..BATTLE
};

pub(super) const HEAVY: Class = Class {
    length: 6.2,
    armour: 170.0,
    speed: 6.0,
    acceleration: 6.0,
    turn_rate: 0.8,
    turret_rate: 0.8,
    reload: seconds(3.6),
    damage: 28.0,
    splash_damage: 14.0,
    splash_radius: 7.0,
    points: 400,
    ..LINE
};

pub(super) const HOWITZER: Class = Class {
    length: 5.4,
    armour: 45.0,
    speed: 6.5,
    max_elevation: 85_f32.to_radians(),
    shell_speed: 50.0,
    reload: seconds(5.5),
    damage: 30.0,
    splash_damage: 32.0,
    splash_radius: 9.0,
    lobs: true,
    points: 250,
    ..LINE
};

/// One hit kills, the gun is fixed to the hull, and the hull stops almost at once.
pub(super) const DUELLIST: Class = Class {
    armour: 1.0,
    speed: 10.0,
    acceleration: 30.0,
    turn_rate: 1.8,
    turret_rate: 0.0,
    reload: seconds(1.5),
    splash_damage: 0.0,
    splash_radius: 0.0,
    recoil: 0.0,
    ..BATTLE
};
