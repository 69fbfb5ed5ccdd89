//! The modes, each a preset of the tuning.

use norimono_sim::{
    Extra, Measure, Mode, Options, Presets, SetupError, Skill, Suggestion, seconds,
};

use crate::circuit::{BUILT_IN, Circuit, FOUNDING, WITH_TRAFFIC};
use crate::roster::LineUp;
use crate::{Class, Crashes, Goal, MAX_CARS, MAX_PLAYERS, Scoring, Start, Thickening, Tuning};

/// The value of `laps` for a time trial with no end.
const UNLIMITED: &str = "unlimited";

const LAPS: Extra = Extra::new("laps", "3", &["1", "2", "3", "5", "10", "20"]);
const TRIES: Extra = Extra::new("laps", UNLIMITED, &[UNLIMITED, "1", "3", "5", "10"]);
const CLASS: Extra =
    Extra::new("class", "touring", &["touring", "formula", "coupe", "buggy"]).setting_pace();
const FOUNDING_CLASS: Extra =
    Extra::new("class", "touring", &["touring", "formula"]).setting_pace();
const DRIFTING_CLASS: Extra = Extra::new("class", "coupe", &["coupe", "buggy"]).setting_pace();
const DRIFT_LAPS: Extra = Extra::new("laps", "2", &["1", "2", "3", "5"]).setting_pace();
const GRID: Extra = Extra::new("cars", "12", &["2", "4", "8", "12", "16", "20"]);
const TRAFFIC: Extra = Extra::new("cars", "8", GRID.choices);

pub(crate) const PRESETS: Presets<Tuning, 6> = Presets::new([
    (
        Mode::new("race", Measure::Time, BUILT_IN)
            .players(MAX_PLAYERS)
            .extras(&[CLASS, LAPS, GRID]),
        race,
    ),
    (
        Mode::new("time-trial", Measure::Time, BUILT_IN)
            .players(MAX_PLAYERS)
            .without_difficulty()
            .best_try()
            .extras(&[CLASS, TRIES]),
        time_trial,
    ),
    (
        Mode::new("drift", Measure::Points, BUILT_IN)
            .players(MAX_PLAYERS)
            .without_difficulty()
            .extras(&[DRIFTING_CLASS, DRIFT_LAPS]),
        drift,
    ),
    (
        Mode::new("distance", Measure::Distance, WITH_TRAFFIC)
            .players(MAX_PLAYERS)
            .extras(&[CLASS, TRAFFIC]),
        distance,
    ),
    (Mode::new("survival", Measure::Distance, WITH_TRAFFIC).extras(&[CLASS]), survival),
    (
        Mode::new("classic", Measure::Time, FOUNDING).players(2).extras(&[
            FOUNDING_CLASS,
            LAPS,
            TRAFFIC,
        ]),
        classic,
    ),
]);

pub(crate) const FROM_REST: Start = Start::Flying { run_up: 220.0 };
const IN_TRAFFIC: Start = Start::InTraffic { spread: 1400.0 };

const RACING_CONTACT: Crashes = Crashes {
    car_speed: 14.0,
    tangle_speed: None,
    barrier_speed: 18.0,
    off_road: false,
    bounce: 0.2,
    scrape: 0.65,
    throw_ticks: 120,
    throw_height: 5.0,
    throw_speed: 7.0,
    edge_room: 3.0,
    spin_ticks: [85, 90, 95, 100],
    spin_degrees: 30.0,
    spin_lift: 0.4,
    clear_time: 2.0,
};

const AMONG_RIVALS: Crashes = Crashes { tangle_speed: Some(6.5), ..RACING_CONTACT };
/// A newcomer who never brakes shoves a slow rival, and is not thrown over it.
const GENTLE_CONTACT: Crashes = Crashes { car_speed: 60.0, barrier_speed: 28.0, ..AMONG_RIVALS };

const NO_TOUCHING: Crashes = Crashes { car_speed: 0.0, off_road: true, ..RACING_CONTACT };

fn race(options: &Options) -> Result<Tuning, SetupError> {
    let common = common(options)?;
    let line_up =
        options.round.as_ref().map(|round| LineUp::of(round, common.cars, options.players));
    Ok(Tuning {
        // Quicker rivals are harder to pass, so fewer of them start ahead.
        start: Start::Grid { rivals_ahead: options.difficulty.pick([1.0, 1.0, 0.65, 0.4]) },
        lights: seconds(3.0),
        goal: race_goal(options)?,
        crashes: if options.difficulty == Skill::Easy { GENTLE_CONTACT } else { AMONG_RIVALS },
        line_up: line_up.transpose()?,
        ..common
    })
}

fn time_trial(options: &Options) -> Result<Tuning, SetupError> {
    let laps = if options.extras["laps"] == UNLIMITED { None } else { options.extra("laps")? };
    let session = (options.players > 1).then_some(seconds(4.0 * 60.0));
    Ok(Tuning {
        start: Start::Rolling { run_up: 130.0 },
        goal: Goal::BestLap { laps },
        session,
        ..common(options)?
    })
}

fn drift(options: &Options) -> Result<Tuning, SetupError> {
    check_class(options, &DRIFTING_CLASS)?;
    let scoring = Scoring {
        rate: 0.5,
        best_angle: 0.8,
        grace: seconds(1.8),
        metres_to_grow: 60.0,
        metres_to_link: 20.0,
        highest_multiplier: 5,
    };
    Ok(Tuning {
        start: Start::Grid { rivals_ahead: 0.0 },
        lights: seconds(3.0),
        goal: Goal::Drift { laps: options.extra("laps")?.unwrap_or_default(), scoring },
        ..common(options)?
    })
}

fn distance(options: &Options) -> Result<Tuning, SetupError> {
    Ok(Tuning {
        start: IN_TRAFFIC,
        lights: seconds(3.0),
        goal: Goal::Distance { limit: seconds(120.0) },
        ..common(options)?
    })
}

fn survival(options: &Options) -> Result<Tuning, SetupError> {
    Ok(Tuning {
        cars: MAX_CARS,
        start: Start::InTraffic { spread: 500.0 },
        goal: Goal::Survive { lives: 3 },
        thickening: Some(Thickening {
            at_first: 4,
            every: seconds(options.difficulty.pick([15.0, 12.0, 9.0, 6.0])),
            ahead: 260.0,
            behind: 90.0,
        }),
        crashes: NO_TOUCHING,
        put_back: false,
        ..common(options)?
    })
}

fn classic(options: &Options) -> Result<Tuning, SetupError> {
    check_class(options, &FOUNDING_CLASS)?;
    let common = common(options)?;
    Ok(Tuning {
        handling: common.handling.grounded(),
        start: IN_TRAFFIC,
        goal: race_goal(options)?,
        crashes: NO_TOUCHING,
        put_back: false,
        ..common
    })
}

fn check_class(options: &Options, on_offer: &Extra) -> Result<(), SetupError> {
    match options.extras.get("class") {
        Some(class) if !on_offer.choices.contains(&class.as_str()) => {
            Err(SetupError::unknown("class", class, on_offer.choices.iter().copied()))
        }
        _ => Ok(()),
    }
}

fn race_goal(options: &Options) -> Result<Goal, SetupError> {
    Ok(Goal::Race { laps: options.extra("laps")?.unwrap_or_default() })
}

/// What every preset starts from: flying laps with no end, and a car for each player at least.
fn common(options: &Options) -> Result<Tuning, SetupError> {
    let class = options.extras.get("class").map_or(Ok(Class::default()), |name| name.parse())?;
    let cars = options.extra("cars")?.unwrap_or(options.players);
    SetupError::within("cars", cars, 1..=MAX_CARS)?;
    Ok(Tuning {
        class,
        handling: class.handling(),
        cars: cars.max(options.players),
        start: FROM_REST,
        line_up: None,
        lights: 0,
        goal: Goal::BestLap { laps: None },
        session: None,
        thickening: None,
        crashes: RACING_CONTACT,
        put_back: true,
        cut_allowance: 1.0,
        cut_drag: 0.8,
        cut_drag_ticks: seconds(0.5),
    })
}

/// A level's own class, and one lap of a stage.
pub(crate) fn suggestions(level: &Circuit) -> Vec<Suggestion> {
    let class = level.setting().class.map(|class| Suggestion::new("class", class.name()));
    class.into_iter().chain(level.stage().map(|_| Suggestion::new("laps", "1").fixed())).collect()
}

/// Whether a tuning is the options' preset, or is what that was in the first release. On a plain
/// circuit, that one's laps are no quicker, so its replays stay in the same tables.
pub(crate) fn is_preset(options: &Options, tuning: &Tuning, level: &Circuit) -> bool {
    let Ok(preset) = PRESETS.tuning(options) else { return false };
    let first = Tuning {
        handling: preset.handling.grounded(),
        start: if matches!(preset.start, Start::Rolling { .. }) { FROM_REST } else { preset.start },
        crashes: if preset.crashes.tangle_speed.is_some() {
            RACING_CONTACT
        } else {
            preset.crashes
        },
        ..preset
    };
    *tuning == preset || (*tuning == first && preset.handling.drift.is_none() && level.is_plain())
}
