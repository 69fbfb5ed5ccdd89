//! All of an arcade's events: the tour's, in order, and each game's daily challenge.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use chrono::NaiveDate as Date;
use norimono_sim::{Game, Setup, SetupError};

use crate::Event;
use crate::daily::{self, Generator, parse_daily_name};

/// How many daily challenges are remembered once they have been made.
const REMEMBERED: usize = 32;

type DailyMaker = Arc<dyn Fn(Date) -> Result<Event, SetupError> + Send + Sync>;

/// The events that there are to play.
#[derive(Clone, Default)]
pub struct Tour {
    events: Vec<Arc<Event>>,
    dailies: Vec<(&'static str, DailyMaker)>,
    /// The latest that were made, newest first.
    made: Arc<Mutex<VecDeque<Arc<Event>>>>,
}

impl Tour {
    /// A tour of these events, tier by tier and otherwise in this order.
    pub fn new(mut events: Vec<Event>) -> Self {
        events.sort_by_key(|event| event.tier);
        Self { events: events.into_iter().map(Arc::new).collect(), ..Self::default() }
    }

    /// This tour with a daily challenge for a game. The `patterns` take turns, each on a level from
    /// `generate`, or with none on the level that it names.
    ///
    /// # Panics
    /// If there is no pattern.
    #[must_use]
    pub fn with_daily<G: Game>(
        mut self,
        patterns: Vec<Event>,
        generate: Option<Generator<G>>,
    ) -> Self {
        assert!(!patterns.is_empty(), "a daily challenge needs a pattern");
        self.dailies
            .push((G::NAME, Arc::new(move |date| daily::make::<G>(&patterns, generate, date))));
        self
    }

    /// Its events in order, without the daily challenges.
    pub fn events(&self) -> &[Arc<Event>] {
        &self.events
    }

    /// How many tiers it has.
    pub fn tiers(&self) -> u8 {
        self.events.last().and_then(|event| event.tier).unwrap_or(0)
    }

    /// The games that have a daily challenge.
    pub fn daily_games(&self) -> impl ExactSizeIterator<Item = &'static str> + Clone {
        self.dailies.iter().map(|&(game, _)| game)
    }

    /// A game's challenge of a day. The first time, bots play it, which takes about a tenth of a second.
    pub fn daily(&self, date: Date, game: &str) -> Result<Arc<Event>, SetupError> {
        let daily = self.dailies.iter().find(|(name, _)| *name == game);
        let (_, make) = daily
            .ok_or_else(|| SetupError::unknown("daily challenge for", game, self.daily_games()))?;
        let (name, made) = (daily::daily_name(date, game), || {
            self.made.lock().unwrap_or_else(PoisonError::into_inner)
        });
        if let Some(event) = made().iter().find(|event| event.name == name) {
            return Ok(event.clone());
        }
        let event = Arc::new(make(date)?);
        made().push_front(event.clone());
        made().truncate(REMEMBERED);
        Ok(event)
    }

    /// The event or the daily challenge of this name. `daily-GAME` is that of `today`.
    pub fn find(&self, name: &str, today: Date) -> Result<Arc<Event>, SetupError> {
        let todays =
            name.strip_prefix("daily-").filter(|game| self.daily_games().any(|it| it == *game));
        if let Some((date, game)) = parse_daily_name(name).or(todays.map(|game| (today, game))) {
            return self.daily(date, game);
        }
        let event = self.events.iter().find(|event| event.name == name);
        event.cloned().ok_or_else(|| SetupError::new(format!("there is no event {name:?}")))
    }

    /// The event or the daily challenge whose setup this is, in every number, if there is one.
    pub fn event_of<G: Game>(&self, setup: &Setup<G>) -> Option<Arc<Event>> {
        let daily =
            daily::date_of_seed(setup.options.seed).and_then(|date| self.daily(date, G::NAME).ok());
        daily.iter().chain(&self.events).find(|event| event.is_played_by(setup)).cloned()
    }
}
