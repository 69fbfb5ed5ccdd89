//! The daily challenge: an event that is made from the date alone, with targets that bots set.

use std::any::Any;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate as Date};
use norimono_sim::{Game, Measure, SetupError, Skill, content_key};

use crate::{Event, Goal, Player};

/// A day has this many seeds, of which the first that gives a fair challenge is taken.
const SEEDS_A_DAY: u64 = 100;
const SEEDS_TRIED: u64 = 12;
/// The runs whose best is the par. They are few, as a player is waiting for them.
const PAR_SETTERS: [Player; 2] = [Player::Held(Skill::Hard, 1), Player::Held(Skill::Expert, 1)];

/// Makes a level from a seed, the same on every machine.
pub type Generator<G> = fn(u64) -> Result<<G as Game>::Level, String>;

/// What a game's challenge of a day goes by in `--event` and in the records.
pub fn daily_name(date: Date, game: &str) -> String {
    format!("daily-{date}-{game}")
}

/// The day and the game in such a name.
pub fn parse_daily_name(name: &str) -> Option<(Date, &str)> {
    let (date, game) = name.strip_prefix("daily-")?.split_at_checked("YYYY-MM-DD".len())?;
    Some((parse_date(date)?, game.strip_prefix('-')?))
}

/// The day that is written as `YYYY-MM-DD`.
pub fn parse_date(text: &str) -> Option<Date> {
    let date = date_of(text.replace('-', "").parse().ok()?)?;
    (date.to_string() == text).then_some(date)
}

/// The day that is numbered YYYYMMDD.
fn date_of(number: u32) -> Option<Date> {
    let year = Some(number / 10_000).filter(|year| (1000..=9999).contains(year))?;
    Date::from_ymd_opt(year as i32, number / 100 % 100, number % 100)
}

/// The day whose challenges may have this seed.
pub(crate) fn date_of_seed(seed: u64) -> Option<Date> {
    date_of((seed / SEEDS_A_DAY).try_into().ok()?)
}

/// A day's challenge. The `patterns` take turns; their targets are percentages of the par.
pub(crate) fn make<G: Game>(
    patterns: &[Event],
    generate: Option<Generator<G>>,
    date: Date,
) -> Result<Event, SetupError> {
    let pattern = &patterns[date.num_days_from_ce().unsigned_abs() as usize % patterns.len()];
    let name = daily_name(date, G::NAME);
    let number = (date.year().unsigned_abs() * 100 + date.month()) * 100 + date.day();
    let from_seed = |seed| {
        let level = generate.map(|generate| generate(seed)).transpose().ok()?;
        let mut event = pattern.variant(
            &name,
            seed,
            level.map(|level| Arc::new(level) as Arc<dyn Any + Send + Sync>),
        );
        let setup = event.setup::<G>().ok()?;
        let result = |player| pattern.goal.attempt(&setup, player).standing.result;
        let held = PAR_SETTERS
            .into_iter()
            .filter_map(result)
            .min_by_key(|&it| pattern.goal.measure.rank(it))?;
        event.goal = with_targets(&pattern.goal, held, result(Player::Bot(Skill::Expert))?);
        let is_given_away = result(Player::Idle).and_then(|idle| event.goal.medal(idle)).is_some();
        (event.goal.check().is_ok() && !is_given_away).then(|| {
            event.fingerprint =
                Some(content_key(&(content_key(&setup.level), seed, event.goal.targets)));
            event
        })
    };
    let first = u64::from(number) * SEEDS_A_DAY;
    (first..first + SEEDS_TRIED)
        .find_map(from_seed)
        .ok_or_else(|| SetupError::new(format!("no challenge can be made for {name}")))
}

/// Platinum is the held bots' result. The others are shares of that, or of the free expert's if it
/// did worse, so that it can always show how gold is won.
fn with_targets(pattern: &Goal, held: i64, expert: i64) -> Goal {
    let is_timed = pattern.measure == Measure::Time;
    let par = if is_timed { held.max(expert) } else { held.min(expert) };
    let mut goal = pattern.clone();
    for (target, par) in goal.targets.iter_mut().zip([par, par, par, held]) {
        *target = pattern.round(par * *target / 100);
    }
    goal
}
