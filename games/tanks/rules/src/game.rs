//! The rule book: how a battle starts, the order of its rules, and how it stands.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Mode, Options, Outcome, Pick, Placement, Rng, SeatResult, Setup,
    SetupError, Stats, Work,
};

use crate::arena::Fallen;
use crate::crates::Depot;
use crate::presets::PRESETS;
use crate::{
    Arena, Commander, Contest, Event, Flag, ItemKind, Level, Progress, Spot, Tanks, Tuning, Wave,
    landscape, missions,
};

impl Game for Tanks {
    const NAME: &'static str = "tanks";
    const MODES: &'static [Mode] = &PRESETS.modes;
    const LONGEST_GLIDE: f32 = 10.0;

    type Level = Level;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Commander;

    fn level(options: &Options) -> Result<Arc<Level>, SetupError> {
        match options.mode.as_str() {
            "campaign" => Ok(missions::campaign()),
            "flags" => landscape::pitch(&options.level, options.seed),
            _ => landscape::arena(&options.level, options.seed),
        }
        .map(Arc::new)
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        PRESETS.tuning(options)
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        let level = &setup.level;
        level.check()?;
        Arena::new(level.clone()).check_crowding()?;
        for mission in &level.missions {
            let staged = level.staged(mission);
            staged.check()?;
            Arena::new(Arc::new(staged)).check_crowding()?;
        }
        setup.tuning.check(setup.options.players)?;
        match setup.tuning.contest {
            Contest::Campaign(_) if level.missions.is_empty() => Err(SetupError::new(
                "this arena has no first mission: the campaign is fought on its own ground",
            )),
            Contest::Campaign(rules) => SetupError::within(
                "the first mission",
                usize::from(rules.first_mission) + 1,
                1..=level.missions.len(),
            ),
            Contest::Flags(_) if level.bases.is_none() => {
                Err(SetupError::new("this arena has no flags: place two in the editor"))
            }
            _ => Ok(()),
        }
    }

    /// The editor shares no arena with a blocked start, which a waiting tank would try in every tick.
    fn can_import(level: &Level) -> bool {
        let arena = Arena::new(Arc::new(level.clone()));
        let is_clear = |start: &Spot| {
            arena.has_room(start.place(), ItemKind::Start.room(), &Fallen::default())
        };
        level.is_one_arena() && level.starts.iter().all(is_clear)
    }

    fn new(setup: &Setup<Self>) -> Self {
        let arena = Arc::new(Arena::new(setup.level.clone()));
        let flag = |base: Spot| Flag { base: base.place(), place: base.place(), ..Flag::default() };
        let mut game = Self {
            level: setup.level.clone(),
            terrain: arena.terrain.clone(),
            arena,
            tuning: Arc::new(setup.tuning.clone()),
            players: setup.options.players,
            tick: 0,
            rng: Rng::new(setup.options.seed, 0),
            tanks: Vec::new(),
            shells: Vec::with_capacity(32),
            shells_fired: 0,
            fallen: Fallen::default(),
            depot: Depot::default(),
            wave: Wave::default(),
            progress: Progress::default(),
            flags: setup.level.bases.map(|bases| bases.map(flag)).unwrap_or_default(),
            mines: Vec::new(),
            clouds: Vec::new(),
            bonus: 0,
            outcome: None,
            work: 0,
        };
        game.take_seats();
        game.open_campaign();
        game
    }

    fn seats(&self) -> usize {
        self.tanks.len()
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.tick = self.tick.saturating_add(1);
        self.run_campaign(seats, events);
        if self.is_refitting() {
            return;
        }
        // Guns fire before anything moves, so a shell goes where the player last saw its mark.
        self.fire_guns(seats, events);
        self.fire_mortars(seats, events);
        self.work_gadgets(seats, events);
        self.drive(seats, events);
        self.lay_guns(seats);
        self.ram(events);
        self.bring_back_tanks(events);
        self.send_waves(events);
        self.tend_specialists();
        self.lay_mines(events);
        self.trip_mines();
        self.fly_shells(events);
        self.clear_smoke();
        self.drop_crates(events);
        self.collect_crates(events);
        self.move_flags(events);
        self.judge();
    }

    fn pick(&self, seat: usize) -> Option<Pick> {
        self.offer(seat).map(|offer| offer.pick)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// In flags the players may be opposed, so its score is the best of theirs.
    fn score(&self) -> i64 {
        let best = || (0..self.players()).filter_map(|seat| self.seat_result(seat).score).max();
        self.flags()
            .and_then(|_| best())
            .unwrap_or_else(|| self.players_total(|tally| tally.points) + i64::from(self.bonus))
    }

    fn seat_result(&self, seat: usize) -> SeatResult {
        let place = self.place_of(seat);
        // Comrades each have the waves' bonus; a match's is its winner's.
        let bonus = if seat < self.players() && place == 1 { self.bonus } else { 0 };
        SeatResult::new(place, i64::from(self.tanks[seat].tally.points) + i64::from(bonus))
    }

    fn stats(&self) -> Stats {
        let stats = Stats::default()
            .with("shots", self.players_total(|tally| tally.shots))
            .with("hits", self.players_total(|tally| tally.hits))
            .with("kills", self.players_total(|tally| tally.kills))
            .with("deaths", self.players_total(|tally| tally.deaths))
            .with("waves_cleared", self.wave.cleared);
        match self.tuning.contest {
            Contest::Campaign(_) => stats.with("missions_won", self.progress.won),
            Contest::Flags(_) => stats.with("captures", self.players_total(|tally| tally.captures)),
            _ => stats,
        }
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for tank in &self.tanks {
            checksum.floats(&tank.position.to_array());
            checksum.floats(&[tank.heading, tank.turret, tank.elevation]);
        }
    }

    fn subject(event: &Event) -> u32 {
        event.subject()
    }

    fn is_decisive(event: &Event) -> bool {
        event.is_decisive()
    }

    fn withhold(&mut self, confirmed: &Self, _: &Self) {
        self.hide_news(confirmed);
    }

    fn placement(&self, seat: usize) -> Option<Placement> {
        self.tanks[seat].placement()
    }

    fn displace(&mut self, seat: usize, by: Placement) {
        self.tanks[seat].displace(by, &self.terrain);
    }
}
