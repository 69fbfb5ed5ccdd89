//! The modes, each a set of numbers.

mod arsenal;
mod classes;
mod workshop;

use norimono_sim::{Extra, Measure, Mode, Options, Presets, SetupError, seconds};

use self::classes::{BATTLE, DUELLIST, HEAVY, HOWITZER, LINE, SCOUT};
use crate::landscape::{ARENAS, FLAT_ARENAS};
use crate::tuning::{Armour, Classes, Craters, Handling, Lob, Supplies};
use crate::{Campaign, Class, Contest, Flags, Kit, Match, Tuning, Warhead, Waves};

const BOTS: Extra = Extra::new("bots", "auto", &["auto", "1", "2", "3", "4", "5", "6", "7"]);

const MISSION: Extra =
    Extra::new("mission", "1", &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]);
const SQUAD: Extra = Extra::new("squad", "4", &["1", "2", "3", "4", "6", "8"]);
const SIDES: Extra = Extra::new("sides", "opposed", &["opposed", "allied"]);

pub(crate) const PRESETS: Presets<Tuning, 5> = Presets::new([
    (Mode::new("waves", Measure::Points, ARENAS).players(4), waves),
    (
        Mode::new("campaign", Measure::Points, &["front"]).players(4).long().extras(&[MISSION]),
        campaign,
    ),
    (Mode::new("versus", Measure::Points, ARENAS).players(16).with_teams().extras(&[BOTS]), versus),
    (
        Mode::new("flags", Measure::Points, ARENAS)
            .players(16)
            .with_teams()
            .extras(&[SQUAD, SIDES]),
        flags,
    ),
    (Mode::new("classic", Measure::Points, FLAT_ARENAS), |_| Ok(CLASSIC)),
]);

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
    craters: None,
    lob: None,
    arsenal: None,
    workshop: None,
};

/// Shells dig, and every battle tank has a mortar.
const CRATERED: Tuning = Tuning {
    craters: Some(Craters { width: 1.15, depth: 0.2, soil: 3.2, steepest: 0.55 }),
    lob: Some(Lob {
        warhead: Warhead { damage: 45.0, splash_damage: 36.0, splash_radius: 7.0 },
        reload: seconds(4.0),
        range: 110.0,
        cone: 0.3,
        hang_time: 1.8,
        carry: 75.0,
        spread: 4.5,
    }),
    ..BATTLEFIELD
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

/// Each player after the first brings more raiders, and tougher buildings and bosses.
fn campaign(options: &Options) -> Result<Tuning, SetupError> {
    let comrades = options.players - 1;
    let first: u8 = options.extra(MISSION.name)?.unwrap_or(1);
    SetupError::within(MISSION.name, first.into(), 1..=MISSION.choices.len())?;
    let rules = Campaign {
        first_mission: first - 1,
        kit: Kit::NONE,
        choosing: seconds(if comrades == 0 { 120.0 } else { 30.0 }),
        lives: options.difficulty.pick([5, 3, 3, 3]),
        most_lives: options.difficulty.pick([7, 5, 5, 5]),
        harm: options.difficulty.pick([0.45, 0.55, 0.55, 0.55]),
        harm_growth: options.difficulty.pick([0.06, 0.14, 0.14, 0.14]),
        odds: 1.0 + 0.6 * f32::from(comrades),
        extra_at_once: comrades,
        lull: seconds(3.5),
        repair: 40.0,
        hill_radius: 17.0,
        escort_range: 42.0,
        mission_bonus: 1000,
        time_bonus: 10,
        par: seconds(200.0),
        truck_bonus: 400,
        life_bonus: 2000,
    };
    Ok(Tuning {
        contest: Contest::Campaign(rules),
        arsenal: Some(arsenal::ARSENAL),
        workshop: Some(workshop::WORKSHOP),
        ..CRATERED
    })
}

/// Bots bring both teams up to the size of the squad, or of the larger team of players.
fn flags(options: &Options) -> Result<Tuning, SetupError> {
    let squad: u8 = options.extra(SQUAD.name)?.unwrap_or(1);
    SetupError::within(SQUAD.name, squad, 1..=Flags::LARGEST_TEAM)?;
    let teams = match options.extras[SIDES.name].as_str() {
        _ if !options.teams.is_empty() => options.teams.clone(),
        "opposed" => Vec::from_iter((0..options.players).map(|seat| seat % 2)),
        "allied" => Vec::from_iter((0..options.players).map(|seat| seat / Flags::LARGEST_TEAM)),
        other => return Err(SetupError::unknown(SIDES.name, other, SIDES.choices.iter().copied())),
    };
    let in_second = teams.iter().filter(|&&team| team == 1).count();
    let larger = in_second.max(teams.len() - in_second);
    SetupError::within("the size of a team", larger, 1..=Flags::LARGEST_TEAM.into())?;
    let tanks = 2 * squad.max(larger as u8);
    let rules = Flags {
        bots: tanks.saturating_sub(options.players),
        second_team: second_team(&teams, tanks),
        captures: 3,
        time_limit: seconds(8.0 * 60.0),
        overtime_limit: seconds(11.0 * 60.0),
        reach: 5.0,
        carrier_pace: 0.9,
        repair: 200.0,
        getaway: seconds(2.0),
        fatigue: 0.025,
        return_after: seconds(20.0),
        capture_points: 1000,
        return_points: 200,
        win_bonus: 1000,
    };
    // In a crowd a kill must buy more time, or no attack would get through.
    let return_after = seconds(5.0 + 0.5 * f32::from(tanks / 2));
    // Tanks are tougher and quicker than in a match, so that a run for the flag can live.
    let classes = Classes {
        battle: Class { armour: 200.0, speed: 16.0, acceleration: 16.0, ..BATTLE },
        ..CLASSES
    };
    Ok(Tuning {
        contest: Contest::Flags(rules),
        classes,
        return_after,
        shield: seconds(2.0),
        ..CRATERED
    })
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
