//! Joins one game's rules to its cabinet.

use std::cell::OnceCell;
use std::sync::Arc;

use norimono_audio::Cues;
use norimono_cabinet::cards::Card;
use norimono_cabinet::{
    Action, Cabinet, Feedback, MAX_VIEWERS, Moment, Phrase, Presenter, Results, ViewOptions, Viewer,
};
use norimono_net::{Client, Follower, Hands, Progress};
use norimono_render::{Color, Overlay, Quality, Scene};
use norimono_sim::{
    Controls, Entrant, Game, Look, Marks, Measure, Mode, Options, Outcome, Packer, Pick, Playback,
    Replay, ReplayError, Report, Run, SeatResult, Setup, Ticks, seconds,
};
use norimono_store::{Initials, Record, Table};
use norimono_tour::{Event, Judge, Standing, Tour};

use super::ghosts::Ghosts;
use super::source::ControlSource;
use super::{
    Challenge, GameListing, OwnLevel, Rival, RunRequest, Session, fresh_seed, in_room, rematch,
};

norimono_cabinet::phrases! {
    THE_MAKER = "the maker", "作者";
}

pub(super) struct GameSession<C: Cabinet> {
    game: GameListing,
    source: ControlSource<C::Game>,
    view_options: ViewOptions,
    /// With the quality that its cabinet was built for.
    presenter: Option<(Presenter<C>, Quality)>,
    /// Working it out makes the level afresh, which is too slow for the frame that saves a run.
    table: OnceCell<Table>,
    /// A replay's key moments, and the result that it ends with.
    moments: Vec<(Ticks, Moment)>,
    final_result: Option<i64>,
    challenge: Option<Challenge>,
    /// The result that the level's maker set. It has no ghost, so the player's own still runs.
    makers_result: Option<Challenge>,
    ghosts: Option<Ghosts<C::Game>>,
    /// Whose that ghost is, if it sets the pace of a medal.
    pacer: Option<String>,
    judge: Option<Judge>,
    keeps_seed: bool,
    /// In a practice run, the last tick at which the result changed.
    result_set_at: Ticks,
    is_in_mid_tick: bool,
}

impl<C: Cabinet> GameSession<C> {
    pub fn start(request: &RunRequest, setup: Setup<C::Game>) -> Self {
        let to_beat = request.level.as_ref().and_then(|level| level.to_beat(&setup));
        let makers_result = to_beat.map(|(maker, result)| Challenge {
            name: if maker.is_empty() { THE_MAKER.text() } else { maker }.into(),
            result,
        });
        let run = match request.bot {
            Some(skill) => Run::with_bots(setup, skill),
            None => Run::new(setup),
        };
        Self {
            keeps_seed: request.keeps_seed,
            makers_result,
            ..Self::new(request.game, ControlSource::Live(run))
                .judged_by(request.event.clone().map(Judge::new))
        }
    }

    /// Verifies a replay, and is left at its end.
    pub fn watch(
        game: GameListing,
        replay: Replay<C::Game>,
        tour: &Tour,
    ) -> Result<Self, ReplayError> {
        let (players, mut moments) = (replay.entrants().len(), Vec::new());
        let mut judge =
            tour.event_of(replay.setup()).filter(|_| !replay.marks().online).map(Judge::new);
        let playback = Playback::verified(replay, |playback| {
            let mut kinds = playback.events().iter().filter_map(|event| C::moment(event, players));
            moments.extend(kinds.next().map(|moment| (playback.tick(), moment)));
            judge.iter_mut().for_each(|judge| judge.watch(&playback.report()));
        })?;
        let session = Self::new(game, ControlSource::Replay(playback)).judged_by(judge);
        Ok(Self { moments, final_result: session.earned(), ..session })
    }

    /// A game in a room, through this machine's own seat, or for a watcher the first.
    pub fn in_room(game: GameListing, follower: Follower<C::Game>) -> Self {
        let own_seat = follower.seat();
        let mut session = Self::new(game, ControlSource::Room(Box::new(follower)));
        session.view_options.viewers = vec![Viewer::of(own_seat.unwrap_or(0))];
        (session.view_options.is_online, session.view_options.own_seat) = (true, own_seat);
        session
    }

    fn new(game: GameListing, source: ControlSource<C::Game>) -> Self {
        Self {
            game,
            view_options: ViewOptions::for_players(source.setup().options.players),
            source,
            presenter: None,
            table: OnceCell::new(),
            moments: Vec::new(),
            final_result: None,
            challenge: None,
            makers_result: None,
            ghosts: None,
            pacer: None,
            judge: None,
            keeps_seed: false,
            result_set_at: 0,
            is_in_mid_tick: false,
        }
    }

    fn judged_by(mut self, judge: Option<Judge>) -> Self {
        self.view_options.is_event = judge.is_some();
        Self { judge, ..self }
    }

    fn state(&self) -> &C::Game {
        self.source.now().0
    }

    fn earned(&self) -> Option<i64> {
        if let Some((_, standing)) = self.event() {
            return standing.result;
        }
        let players = Vec::from_iter((0..self.entrants().len()).map(|seat| self.seat_result(seat)));
        self.report().earned(self.mode().measure, &players)
    }

    fn present(&mut self, cabinet: C, quality: Quality) {
        let now = self.source.frame(self.source.shown(), &self.view_options);
        self.presenter = Some((Presenter::new(cabinet, &now), quality));
    }

    fn after_jump(&mut self) {
        if let Some((presenter, quality)) = self.presenter.take() {
            self.present(presenter.cabinet, quality);
        }
    }

    fn rebuild_cabinet(&mut self, quality: Quality) {
        let mut cabinet = C::new(self.source.setup(), quality);
        match (self.presenter.take(), &self.ghosts) {
            (Some((old, _)), _) => cabinet.inherit(old.cabinet),
            (None, Some(ghosts)) => ghosts.give_to(&mut cabinet),
            (None, None) => {}
        }
        self.present(cabinet, quality);
    }

    fn rival(&self) -> Option<&str> {
        self.challenge.as_ref().map(|challenge| challenge.name.as_str()).or(self.pacer.as_deref())
    }

    /// Hands the seats to the people at this machine, who see their own, through the same camera.
    fn go_live(&mut self, run: Run<C::Game>) {
        let viewers = &mut self.view_options.viewers;
        let own = |seat| {
            let mut viewer = Viewer::of(seat);
            viewer.view = viewers.get(seat).unwrap_or(&viewers[0]).view;
            viewer
        };
        *viewers = (0..run.entrants().len().min(MAX_VIEWERS)).map(own).collect();
        self.view_options.taken_over_at = run.marks().practice.then_some(run.tick());
        self.view_options.orbit = None;
        self.judge.iter_mut().for_each(|judge| judge.go_back_to(run.tick()));
        // A level that is made from the seed needs new models.
        let has_new_level = run.setup().level != self.source.setup().level;
        (self.source, self.result_set_at) = (ControlSource::Live(run), 0);
        match self.presenter {
            Some((_, quality)) if has_new_level => self.rebuild_cabinet(quality),
            _ => self.after_jump(),
        }
    }

    fn attach_ghost(&mut self, ghost: Replay<C::Game>) {
        self.attach(Ghosts::One(Box::new(ghost), self.rival().map(String::from)));
    }

    fn attach(&mut self, ghosts: Ghosts<C::Game>) {
        match &mut self.presenter {
            Some((presenter, _)) => ghosts.give_to(&mut presenter.cabinet),
            None => self.ghosts = Some(ghosts),
        }
    }

    fn step_live(&mut self, pressed: &[Controls]) {
        let ControlSource::Live(run) = &mut self.source else { return };
        let (options, mut controls) = (&self.view_options, [Controls::NONE; MAX_VIEWERS]);
        let is_on = |aid: &&norimono_cabinet::Aid| options.aids.contains(&aid.name);
        let mut is_aided = self.game.info.aids.iter().filter(is_on).any(|aid| aid.is_drawn);
        for (seat, &pressed) in pressed.iter().enumerate().take(run.entrants().len()) {
            let presenter = self.presenter.as_mut();
            controls[seat] = presenter.map_or(pressed, |it| it.0.assist(seat, pressed, options));
            is_aided |= controls[seat] != pressed;
        }
        if is_aided {
            run.mark_aided();
        }
        let before = run.game().result();
        self.is_in_mid_tick = true;
        run.step(&controls);
        self.is_in_mid_tick = false;
        self.judge.iter_mut().for_each(|judge| judge.watch(&run.report()));
        if run.game().result() != before {
            self.result_set_at = run.tick();
        }
    }
}

impl<C: Cabinet> Session for GameSession<C> {
    fn game(&self) -> GameListing {
        self.game
    }

    fn options(&self) -> &Options {
        &self.source.setup().options
    }

    fn mode(&self) -> &'static Mode {
        self.source.setup().mode()
    }

    fn own_level(&self) -> Option<OwnLevel> {
        let setup = self.source.setup();
        setup.imported.then(|| OwnLevel::new::<C>(setup.level.clone()))
    }

    fn event(&self) -> Option<(&Arc<Event>, Standing)> {
        self.judge.as_ref().map(|judge| (&judge.event, judge.standing(&self.report())))
    }

    fn table(&self) -> &Table {
        self.table.get_or_init(|| match (Table::of(self.source.setup()), self.event()) {
            (table, Some((event, _))) => table.for_event(&event.name, event.shares_medal),
            (table, None) => table,
        })
    }

    fn marks(&self) -> Marks {
        self.source.marks()
    }

    fn entrants(&self) -> &[Entrant] {
        self.source.entrants()
    }

    fn dress(&mut self, looks: &[Look]) {
        let ControlSource::Live(run) = &mut self.source else { return };
        let worn = run.entrants().iter().map(|entrant| entrant.look().unwrap_or_default());
        if !worn.eq(looks.iter().copied()) {
            looks.iter().enumerate().for_each(|(seat, &look)| run.dress(seat, look));
            self.after_jump();
        }
    }

    fn seats(&self) -> usize {
        self.state().seats()
    }

    fn seat_result(&self, seat: usize) -> SeatResult {
        self.state().seat_result(seat)
    }

    fn seat_name(&self, seat: usize) -> String {
        let entrant = self.entrants().get(seat);
        match entrant.and_then(Entrant::name).or(self.state().opponent_name(seat)) {
            Some(name) => name.into(),
            None if entrant.is_some() => format!("P{}", seat + 1),
            None => format!("Bot {}", seat + 1),
        }
    }

    fn tick(&self) -> Ticks {
        self.source.now().1
    }

    fn score(&self) -> i64 {
        self.state().score()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.event().map_or_else(|| self.state().outcome(), |(_, standing)| standing.outcome)
    }

    fn is_settled(&self) -> bool {
        if self.judge.is_some() { self.outcome().is_some() } else { self.state().is_settled() }
    }

    fn report(&self) -> Report {
        self.source.report()
    }

    fn length(&self) -> Option<Ticks> {
        let ControlSource::Replay(playback) = &self.source else { return None };
        Some(playback.replay().report().ticks)
    }

    fn moments(&self) -> &[(Ticks, Moment)] {
        &self.moments
    }

    fn result(&self) -> Option<i64> {
        if self.length().is_some() {
            return self.final_result;
        }
        let is_inherited = |&result: &i64| {
            let is_lap = self.mode().measure == Measure::Time
                && self.seat_result(0).best_lap_ms.map(i64::from) == Some(result);
            let begun_at = self.result_set_at.saturating_sub(seconds(result as f32 / 1000.0));
            is_lap && self.view_options.taken_over_at.is_some_and(|tick| begun_at < tick)
        };
        self.earned().filter(|result| !is_inherited(result))
    }

    fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref().or(self.makers_result.as_ref())
    }

    fn packer(&self, signature: Option<Initials>) -> Packer {
        self.source.replay().signed(&signature.unwrap_or(Initials::BLANK).to_string()).packer()
    }

    fn as_replay(&self) -> Box<dyn Session> {
        let copy = Self::new(self.game, ControlSource::Replay(Playback::new(self.source.replay())));
        Box::new(Self {
            view_options: self.view_options.clone(),
            judge: self.judge.clone(),
            ..copy
        })
    }

    fn record(&self, initials: Initials) -> Option<Record> {
        let run = self.source.run().ok().filter(|_| !self.is_in_mid_tick)?;
        if let Some((event, Standing { result, outcome, .. })) = self.event() {
            let record = Record::of(
                run,
                self.table().clone(),
                result.and_then(|it| event.goal.medal(it)),
                initials,
            );
            return Some(record.judged(event.goal.measure, result, outcome.is_some()));
        }
        let mut record = Record::of(run, self.table().clone(), self.results().medal, initials);
        record.own_seat = self.view_options.own_seat;
        Some(record)
    }

    fn build_cabinet(&mut self, quality: Quality) {
        if self.presenter.as_ref().is_none_or(|(_, built_for)| *built_for != quality) {
            self.table();
            self.rebuild_cabinet(quality);
        }
    }

    fn view_options(&self) -> &ViewOptions {
        &self.view_options
    }

    fn view_options_mut(&mut self) -> &mut ViewOptions {
        &mut self.view_options
    }

    fn view(&mut self, viewers: Vec<Viewer>) {
        debug_assert!((1..=MAX_VIEWERS).contains(&viewers.len()));
        debug_assert!(viewers.iter().all(|viewer| viewer.seat < self.seats()));
        self.view_options.viewers = viewers;
        self.after_jump();
    }

    fn step(&mut self, pressed: &[Controls], out: &mut Feedback) -> bool {
        let before = self.tick();
        let is_event_over = self.judge.is_some() && self.outcome().is_some();
        match &mut self.source {
            // What is pressed once an event is over is not played.
            ControlSource::Live(_) if is_event_over => self.step_live(&[]),
            ControlSource::Live(_) => self.step_live(pressed),
            ControlSource::Room(_) => return false,
            ControlSource::Replay(playback) => drop(playback.step()),
        }
        if let Some((presenter, _)) = &mut self.presenter {
            presenter.after_tick(self.source.now(), self.source.events(), &self.view_options, out);
        }
        self.tick() > before
    }

    fn follow(
        &mut self,
        client: &mut Client,
        hands: &mut dyn FnMut() -> Hands,
        out: &mut Feedback,
    ) -> f32 {
        let ControlSource::Room(follower) = &mut self.source else { return 1.0 };
        let presenter = self.presenter.as_mut().map(|(presenter, _)| presenter);
        self.is_in_mid_tick = true;
        let blend = in_room::follow(follower, client, hands, presenter, (&self.view_options, out));
        self.is_in_mid_tick = false;
        blend
    }

    fn progress(&self) -> Option<Progress> {
        let ControlSource::Room(follower) = &self.source else { return None };
        Some(follower.progress())
    }

    fn seek(&mut self, tick: Ticks) {
        match &mut self.source {
            ControlSource::Live(run) => {
                run.rewind(tick);
                self.judge.iter_mut().for_each(|judge| judge.go_back_to(run.tick()));
            }
            ControlSource::Room(_) => return,
            ControlSource::Replay(playback) => playback.seek(tick),
        }
        let taken_over_at = &mut self.view_options.taken_over_at;
        *taken_over_at = taken_over_at.map(|before| before.min(tick));
        if self.result_set_at > tick {
            self.result_set_at = 0;
        }
        self.after_jump();
    }

    fn retry(&mut self) {
        let mut setup = self.source.setup().clone();
        if !self.keeps_seed && self.judge.is_none() {
            setup = rematch::reseeded(setup, self.table());
        }
        self.go_live(Run::new(setup));
    }

    fn play_instead(&mut self, options: Options) -> bool {
        Setup::new(options.with_seed(fresh_seed())).is_ok_and(|setup| {
            (self.table, self.challenge, self.keeps_seed) = (OnceCell::new(), None, false);
            self.makers_result = None;
            self.go_live(Run::new(setup));
            true
        })
    }

    fn resume(&mut self) {
        if let ControlSource::Replay(playback) = &self.source {
            self.go_live(playback.resume());
        }
    }

    fn take_over(&mut self) {
        if let ControlSource::Replay(playback) = &self.source {
            self.go_live(playback.take_over());
        }
    }

    fn set_out_to_beat(&mut self, challenge: Challenge) {
        let replay = self.source.replay();
        (self.challenge, self.keeps_seed) = (Some(challenge), true);
        self.go_live(Run::new(replay.setup().clone()));
        self.attach_ghost(replay);
    }

    fn chase(&mut self, rivals: &[Rival]) -> Result<(), ReplayError> {
        let mut setup = self.source.setup().clone();
        if self.judge.is_none() {
            setup = rematch::alone(setup)?;
        }
        let opponents = rematch::opponents(rivals, &setup)?;
        (self.challenge, self.keeps_seed) = (rivals.first().map(|it| it.challenge.clone()), true);
        self.table = OnceCell::new();
        self.go_live(Run::new(setup));
        self.attach(Ghosts::Several(opponents));
        Ok(())
    }

    fn wants_ghost(&self) -> bool {
        self.rival().is_none() && C::wants_ghost(self.source.setup())
    }

    fn set_ghost(&mut self, bytes: &[u8], pacer: Option<&str>) {
        let is_here = |ghost: &Replay<_>| ghost.setup().level == self.source.setup().level;
        if let Some(ghost) = Replay::<C::Game>::from_bytes(bytes).ok().filter(is_here) {
            self.pacer = pacer.map(String::from);
            self.attach_ghost(ghost);
        }
    }

    fn draw(&mut self, blend: f32, scene: &mut Scene) {
        self.build_cabinet(scene.quality());
        if let Some((presenter, _)) = &mut self.presenter {
            presenter.draw(blend, &self.view_options, scene);
        }
    }

    fn hud(&mut self, blend: f32, overlay: &mut Overlay) {
        if let Some((presenter, _)) = &mut self.presenter {
            presenter.hud(blend, &self.view_options, overlay);
        }
    }

    fn prompt(&self, viewer: usize) -> Option<(Action, Phrase)> {
        let (presenter, _) = self.presenter.as_ref()?;
        presenter.cabinet.prompt(&presenter.frame(&self.view_options), viewer)
    }

    fn pick(&self, viewer: usize) -> Option<Pick> {
        self.source.shown().0.pick(self.view_options.viewers.get(viewer)?.seat)
    }

    fn inventory(&self) -> Vec<Card> {
        C::inventory(
            &self.source.frame(self.source.now(), &self.view_options),
            self.view_options.viewers[0].seat,
        )
    }

    fn hum(&self, cues: &mut Cues) {
        if let Some((presenter, _)) = &self.presenter {
            presenter.hum(&self.view_options, cues);
        }
    }

    fn results(&self) -> Results {
        let seats = self.view_options.viewers.iter().map(|viewer| viewer.seat);
        let best = seats.min_by_key(|&seat| self.seat_result(seat).place).unwrap_or(0);
        C::results(&self.source.frame(self.source.now(), &self.view_options), best)
    }

    fn color(&self, seat: usize) -> Option<Color> {
        C::color(&self.source.frame(self.source.now(), &self.view_options), seat)
    }

    fn name(&self, seat: usize) -> String {
        C::name(&self.source.frame(self.source.now(), &self.view_options), seat)
    }
}
