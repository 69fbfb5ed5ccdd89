//! The rule book: the modes, the start, and the order in which the rules apply in a tick.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Extra, Game, Measure, Mode, Options, Outcome, Pick, Placement, Presets,
    Rng, SeatResult, Setup, SetupError, Stats, TICKS_PER_SECOND, Ticks, Work,
};

use crate::{
    Asteroids, Event, Field, MAX_PLAYERS, MAX_SHIPS, Phase, Pilot, Ship, Tally, Tuning, Wave,
};

const BOTS: Extra = Extra::new("bots", "auto", &["auto", "1", "2", "3", "4", "5", "6", "7"]);

/// Each mode, the default first, with its tuning.
const PRESETS: Presets<Tuning, 5> = Presets::new([
    (
        Mode::new("arcade", Measure::Points, &["wide", "standard"]).players(MAX_PLAYERS as u8),
        |options| Ok(Tuning::arcade(options.difficulty)),
    ),
    (Mode::new("classic", Measure::Time, &["standard"]).without_difficulty(), |_| {
        Ok(Tuning::CLASSIC)
    }),
    (
        Mode::new("voyage", Measure::Points, &["wide"]).players(MAX_PLAYERS as u8).long(),
        |options| Ok(Tuning::voyage(options.difficulty)),
    ),
    (Mode::new("blitz", Measure::Points, &["wide"]).players(MAX_PLAYERS as u8), |options| {
        Ok(Tuning::blitz(options.difficulty))
    }),
    (
        Mode::new("duel", Measure::Points, &["wide", "standard"])
            .players(MAX_SHIPS as u8)
            .extras(&[BOTS]),
        |options| duel_bots(options).map(Tuning::duel),
    ),
]);

/// A lone player meets three bots, unless they ask for another number. Bots take only free seats.
fn duel_bots(options: &Options) -> Result<u8, SetupError> {
    let wanted = match options.extras.get(BOTS.name) {
        Some(value) if value != BOTS.default => options.extra(BOTS.name)?.unwrap_or_default(),
        _ if options.players == 1 => 3,
        _ => 0,
    };
    SetupError::within(BOTS.name, wanted, 0..=MAX_SHIPS as u8 - 1)?;
    Ok(wanted.min(MAX_SHIPS as u8 - options.players))
}

impl Game for Asteroids {
    const NAME: &'static str = "asteroids";
    const MODES: &'static [Mode] = &PRESETS.modes;
    const LONGEST_GLIDE: f32 = 120.0;

    type Level = Field;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Pilot;

    fn level(options: &Options) -> Result<Arc<Field>, SetupError> {
        match options.level.as_str() {
            "wide" => Ok(Arc::new(Field::WIDE)),
            "standard" => Ok(Arc::new(Field::STANDARD)),
            name => Err(SetupError::unknown("level", name, ["wide", "standard"])),
        }
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        PRESETS.tuning(options)
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        setup.level.check()?;
        setup.tuning.check()?;
        setup.tuning.check_streams(setup.options.players)
    }

    fn new(setup: &Setup<Self>) -> Self {
        let (field, tuning, players) = (*setup.level, setup.tuning, setup.options.players);
        let ships = players + tuning.duel.map_or(0, |duel| duel.bots);
        let mut game = Self {
            field,
            tuning,
            rng: Rng::new(setup.options.seed, 0),
            tick: 0,
            ships: (0..ships).map(|seat| Ship::new(seat, ships, field, &tuning)).collect(),
            players,
            rocks: Vec::new(),
            next_rock_id: 0,
            shots: Vec::new(),
            saucer: None,
            saucer_wait: 0,
            wells: Vec::new(),
            pick_ups: Vec::new(),
            blasts: Vec::new(),
            lane: None,
            boss: None,
            wave: Wave::new(tuning.voyage.and_then(|it| it.first_wave).unwrap_or(1), &tuning),
            tally: Tally::default(),
            outcome: None,
            work: 0,
        };
        game.fit_out();
        game.fill_field(&mut Vec::new());
        game
    }

    fn seats(&self) -> usize {
        self.ships.len()
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.advance_clocks();
        self.choose_upgrades(seats, events);
        let seats = if self.are_ships_held() { &[] } else { seats };
        self.return_ships(events);
        self.steer_ships(seats);
        self.work_upgrades(seats, events);
        self.work_shields(seats, events);
        self.fire_guns(seats, events);
        self.fly_saucer(events);
        self.fly_boss(events);
        self.stir_hazards(events);
        self.pull_toward_wells();
        self.move_bodies();
        self.land_shots(events);
        self.spread_blasts(events);
        self.resolve_crashes(events);
        self.bounce_rocks(events);
        self.fall_into_planets(events);
        self.reward_nerve(events);
        self.collect_pick_ups(events);
        self.advance_wave(events);
    }

    fn pick(&self, seat: usize) -> Option<Pick> {
        Some(self.ships.get(seat)?.offer.as_ref()?.pick)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> i64 {
        match self.tuning.scoring {
            _ if self.tuning.duel.is_some() => self.best_players_points(),
            Some(_) => self.tally.points,
            None => i64::from(self.tally.ticks) * 1000 / i64::from(TICKS_PER_SECOND),
        }
    }

    /// In a team, a seat has the points of its own hits: the waves' bonuses are nobody's.
    fn seat_result(&self, seat: usize) -> SeatResult {
        if self.tuning.scoring.is_none() && self.tuning.duel.is_none() {
            return SeatResult::new(1, (self.outcome == Some(Outcome::Won)).then(|| self.score()));
        }
        let (own, all) = (self.ships[seat].points, self.ships.iter().map(|ship| ship.points));
        let is_alone = self.ships.len() == 1;
        SeatResult::new(
            SeatResult::place_among(own, all),
            if is_alone { self.score() } else { own },
        )
    }

    fn stats(&self) -> Stats {
        let stats = Stats::default()
            .with("rocks_destroyed", self.tally.rocks_destroyed)
            .with("waves_cleared", self.tally.waves_cleared)
            .with("deaths", self.tally.deaths)
            .with("saucers_destroyed", self.tally.saucers_destroyed)
            .with("shots", self.tally.shots)
            .with("best_chain", self.tally.best_chain);
        let total = |count: fn(&Ship) -> u32| self.ships.iter().map(count).sum::<u32>();
        match &self.tuning {
            Tuning { voyage: Some(_), .. } => stats
                .with("bosses_destroyed", self.tally.bosses_destroyed)
                .with("seconds", self.tally.ticks / TICKS_PER_SECOND),
            Tuning { blitz: Some(_), .. } => stats
                .with("near_misses", self.tally.near_misses)
                .with("best_multiplier", self.tally.best_multiplier),
            Tuning { duel: Some(_), .. } => stats
                .with("rounds", self.wave.number)
                .with("kills", total(|ship| ship.record.kills))
                .with("boulder_kills", total(|ship| ship.record.boulder_kills)),
            _ => stats,
        }
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for ship in &self.ships {
            checksum.floats(&[ship.body.position.x, ship.body.position.y, ship.heading]);
        }
    }

    fn reroll(&mut self) {
        self.rng = Rng::new(self.rng.below(u32::MAX).into(), 1);
    }

    fn subject(event: &Event) -> u32 {
        event.subject()
    }

    fn is_decisive(event: &Event) -> bool {
        event.is_decisive()
    }

    fn withhold(&mut self, confirmed: &Self, shown: &Self) {
        self.hide_news(confirmed, shown);
    }

    fn placement(&self, seat: usize) -> Option<Placement> {
        self.ships[seat].placement()
    }

    fn displace(&mut self, seat: usize, by: Placement) {
        self.ships[seat].displace(by, self.field);
    }
}

impl Asteroids {
    /// Whether the controls are kept from the ships: under the cards, in a warp, before a round.
    fn are_ships_held(&self) -> bool {
        matches!(self.wave.phase, Phase::Refit | Phase::Warp { .. } | Phase::Countdown { .. })
    }

    fn advance_clocks(&mut self) {
        self.tick += 1;
        self.tally.ticks += Ticks::from(self.is_on());
        self.ships.iter_mut().for_each(Ship::advance_clocks);
    }
}
