//! The modes, each a set of numbers.

use norimono_sim::{Extra, Measure, Mode, Options, Presets, SetupError, seconds};

use crate::landscape::{ARENAS, FLAT_ARENAS};
use crate::tuning::{Armour, Classes, Handling, Supplies};
use crate::{Class, Contest, Match, Tuning, Waves};

const BOTS: Extra = Extra::new("bots", "auto", &["auto", "1", "2", "3", "4", "5", "6", "7"]);

pub(crate) const PRESETS: Presets<Tuning, 3> = Presets::new([
    (Mode::new("waves", Measure::Points, ARENAS).players(4), waves),
    (Mode::new("versus", Measure::Points, ARENAS).players(16).with_teams().extras(&[BOTS]), versus),
    (Mode::new("classic", Measure::Points, FLAT_ARENAS), |_| Ok(CLASSIC)),
]);

const BATTLE: Class = Class {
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

const SCOUT: Class = Class {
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

const LINE: Class = Class {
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

const HEAVY: Class = Class {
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

const HOWITZER: Class = Class {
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
const DUELLIST: Class = Class {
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

const CLASSES: Classes =
    Classes { battle: BATTLE, scout: SCOUT, line: LINE, heavy: HEAVY, howitzer: HOWITZER };

const ARMOUR: Armour =
    Armour { front: 0.6, rear: 1.6, top: 1.2, glance: 15_f32.to_radians(), ricochet_speed: 0.6 };

const WAVES: Waves = Waves {
    lives: 3,
    first: 3,
    growth: 1,
    at_once: 2,
    debuts: [1, 2, 3],
    harm_growth: 0.05,
    lead_in: seconds(0.75),
    rest: seconds(4.0),
    spacing: seconds(2.0),
    bonus: 200,
    repair: 40.0,
};

const BATTLEFIELD: Tuning = Tuning {
    contest: Contest::Waves(WAVES),
    gravity: 20.0,
    classes: CLASSES,
    handling: Handling {
        reverse: 0.7,
        braking: 1.8,
        climb_cost: 0.8,
        spool_time: 0.2,
        min_elevation: -30_f32.to_radians(),
    },
    armour: ARMOUR,
    return_after: seconds(3.0),
    shield: seconds(3.0),
    arrival_range: 80.0,
    long_shot: 75.0,
    supplies: Some(Supplies {
        every: seconds(14.0),
        repair: 50.0,
        rapid_fire: seconds(10.0),
        rapid_rate: 2,
    }),
    drill: None,
};

const CLASSIC: Tuning = Tuning {
    contest: Contest::Match(Match {
        bots: 1,
        kills: 3,
        time_limit: None,
        margin_bonus: 200,
        second_team: None,
    }),
    classes: Classes { battle: DUELLIST, ..CLASSES },
    armour: Armour { front: 1.0, rear: 1.0, top: 1.0, glance: 0.0, ..ARMOUR },
    shield: 0,
    supplies: None,
    drill: Some(seconds(2.0)),
    ..BATTLEFIELD
};

/// Each player after the first brings more enemies, sooner.
fn waves(options: &Options) -> Result<Tuning, SetupError> {
    let comrades = u32::from(options.players) - 1;
    let waves = Waves {
        first: WAVES.first + 2 * comrades,
        growth: WAVES.growth + comrades,
        at_once: WAVES.at_once + comrades,
        ..WAVES
    };
    Ok(Tuning { contest: Contest::Waves(waves), ..BATTLEFIELD })
}

fn versus(options: &Options) -> Result<Tuning, SetupError> {
    let is_chosen = options.extras.get(BOTS.name).is_some_and(|bots| bots != BOTS.default);
    let chosen = if is_chosen { options.extra::<u8>(BOTS.name)? } else { None };
    let bots = match chosen {
        // Left to itself, one player gets a crowd and several get each other.
        None if options.players == 1 => 3,
        None => 0,
        // Bots make room for players, so that any choice in the menu suits any number of them.
        Some(bots @ ..=Match::MOST_BOTS) => bots.min(Match::room_for_bots(options.players)),
        Some(too_many) => too_many,
    };
    let tanks = bots.saturating_add(options.players);
    let second_team = (!options.teams.is_empty()).then(|| second_team(&options.teams, tanks));
    let kills = match second_team {
        Some(_) => 5 * u32::from(tanks.div_ceil(2)),
        None if tanks > 3 => 10,
        None => 5,
    };
    let rules = Match {
        bots,
        kills,
        time_limit: Some(seconds(8.0 * 60.0)),
        margin_bonus: 200,
        second_team,
    };
    Ok(Tuning { contest: Contest::Match(rules), ..BATTLEFIELD })
}

/// The players' own choice of teams, and then each bot in whichever is smaller.
fn second_team(chosen: &[u8], tanks: u8) -> u16 {
    (0..tanks.min(16)).fold(0, |second: u16, seat| {
        let is_smaller = 2 * second.count_ones() < seat.into();
        let is_in = chosen.get(usize::from(seat)).map_or(is_smaller, |&team| team == 1);
        second | u16::from(is_in) << seat
    })
}
