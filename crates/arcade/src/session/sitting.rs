//! Joins one game's rules to its cabinet.

use std::cell::OnceCell;
use std::sync::Arc;

use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{
    Controls, Game, Marks, Measure, Options, Outcome, Playback, Replay, ReplayError, ReplayFile,
    Report, Run, Setup, SetupError, Ticks,
};

use super::{Packer, Session};
use crate::arcade::{Entry, Order};
use crate::audio::Cues;
use crate::cabinet::{Cabinet, Feedback, Frame, Moment, Outlook, Results};
use crate::records::{Initials, Record, Table};

/// Where the controls come from.
enum Source<G: Game> {
    Live(Run<G>),
    Replay(Playback<G>),
}

/// The rules' side of a sitting, apart from the cabinet so that both can be borrowed at once.
struct Rules<G: Game> {
    source: Source<G>,
    previous: G,
    outlook: Outlook,
}

impl<G: Game> Rules<G> {
    fn frame(&self, blend: f32) -> Frame<'_, G> {
        let (setup, game, tick) = match &self.source {
            Source::Live(run) => (run.setup(), run.game(), run.tick()),
            Source::Replay(playback) => {
                (playback.replay().setup(), playback.game(), playback.tick())
            }
        };
        Frame { setup, game, previous: &self.previous, blend, tick, outlook: &self.outlook }
    }

    fn now(&self) -> Frame<'_, G> {
        self.frame(1.0)
    }

    fn events(&self) -> &[G::Event] {
        match &self.source {
            Source::Live(run) => run.events(),
            Source::Replay(playback) => playback.events(),
        }
    }

    fn replay(&self) -> Replay<G> {
        match &self.source {
            Source::Live(run) => run.replay(),
            Source::Replay(playback) => playback.replay().clone(),
        }
    }

    fn remember(&mut self) {
        self.previous.clone_from(match &self.source {
            Source::Live(run) => run.game(),
            Source::Replay(playback) => playback.game(),
        });
    }
}

pub(crate) struct Sitting<C: Cabinet> {
    game: Entry,
    rules: Rules<C::Game>,
    cabinet: Option<(C, Quality)>,
    moments: Vec<(Ticks, Moment)>,
    /// The run to beat.
    challenger: Option<Replay<C::Game>>,
    ghost: Option<Replay<C::Game>>,
    /// Working it out makes the level afresh, which is too slow for the frame that saves a run.
    table: OnceCell<Table>,
}

impl<C: Cabinet> Sitting<C> {
    pub fn start(order: &Order) -> Result<Box<dyn Session>, SetupError> {
        let options = order.options.clone();
        let setup = match order.level.as_ref().map(C::import) {
            None => Setup::new(options)?,
            Some(Some(level)) => Setup::on_level(options, Arc::new(level))?,
            Some(None) => {
                return Err(SetupError::new(format!("not a level for {}", C::Game::NAME)));
            }
        };
        let run = match order.bot {
            Some(skill) => Run::<C::Game>::with_bots(setup, skill),
            None => Run::new(setup),
        };
        Ok(Self::boxed(order.game, run.game().clone(), Source::Live(run), Vec::new()))
    }

    pub fn watch(game: Entry, file: ReplayFile) -> Result<Box<dyn Session>, ReplayError> {
        let replay = file.read::<C::Game>()?;
        let players = replay.setup().options.players.into();
        let mut moments = Vec::new();
        let playback = Playback::verified(replay, |playback| {
            let mut kinds = playback.events().iter().filter_map(|event| C::moment(event, players));
            moments.extend(kinds.next().map(|moment| (playback.tick(), moment)));
        })?;
        Ok(Self::boxed(game, playback.game().clone(), Source::Replay(playback), moments))
    }

    fn boxed(
        game: Entry,
        previous: C::Game,
        source: Source<C::Game>,
        moments: Vec<(Ticks, Moment)>,
    ) -> Box<dyn Session> {
        let rules = Rules { source, previous, outlook: Outlook::default() };
        let (cabinet, challenger, ghost, table) = Default::default();
        Box::new(Self { game, rules, cabinet, moments, challenger, ghost, table })
    }

    fn after_jump(&mut self) {
        self.rules.remember();
        if let Some((cabinet, _)) = &mut self.cabinet {
            cabinet.reset(&self.rules.now());
        }
    }

    fn go_live(&mut self, run: Run<C::Game>) {
        // A level made from the seed needs new models.
        let stale =
            (run.setup().level != self.rules.now().setup.level).then(|| self.cabinet.take());
        self.rules.source = Source::Live(run);
        self.after_jump();
        if let Some(Some((_, quality))) = stale {
            self.switch_on(quality);
        }
    }

    fn haunt(&mut self, ghost: Replay<C::Game>) {
        if let Some((cabinet, _)) = &mut self.cabinet {
            cabinet.set_ghost(&ghost);
        }
        self.ghost = Some(ghost);
    }

    /// The players' controls after their aids, and whether any aid had a hand in this tick.
    fn assisted(&mut self, pressed: [Controls; 2]) -> ([Controls; 2], bool) {
        let (frame, mut assisted) = (self.rules.now(), pressed);
        if let (Some((cabinet, _)), false) = (&mut self.cabinet, frame.outlook.aids.is_empty()) {
            for (seat, controls) in assisted.iter_mut().enumerate().take(frame.players()) {
                *controls = cabinet.assist(&frame, seat, *controls);
            }
        }
        let is_guided =
            self.game.info.aids.iter().any(|aid| aid.is_drawn && frame.outlook.has(aid));
        (assisted, is_guided || assisted != pressed)
    }
}

impl<C: Cabinet> Session for Sitting<C> {
    fn game(&self) -> Entry {
        self.game
    }

    fn options(&self) -> &Options {
        &self.rules.now().setup.options
    }

    fn measure(&self) -> Measure {
        self.rules.now().setup.mode().measure
    }

    fn table(&self) -> Table {
        self.table.get_or_init(|| Table::of(self.rules.now().setup)).clone()
    }

    fn marks(&self) -> Marks {
        match &self.rules.source {
            Source::Live(run) => run.marks(),
            Source::Replay(playback) => playback.replay().marks(),
        }
    }

    fn tick(&self) -> Ticks {
        self.rules.now().tick
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.now().game.outcome()
    }

    fn is_settled(&self) -> bool {
        self.rules.now().game.is_settled()
    }

    fn report(&self) -> Report {
        match &self.rules.source {
            Source::Live(run) => run.report(),
            Source::Replay(playback) => playback.report(),
        }
    }

    fn length(&self) -> Option<Ticks> {
        let Source::Replay(playback) = &self.rules.source else { return None };
        Some(playback.replay().report().ticks)
    }

    fn moments(&self) -> &[(Ticks, Moment)] {
        &self.moments
    }

    fn target(&self) -> Option<i64> {
        self.challenger.as_ref()?.report().result
    }

    fn packer(&self) -> Packer {
        let replay = self.rules.replay();
        Box::new(move || replay.to_bytes())
    }

    fn record(&self, initials: Initials) -> Record {
        let mut record = Record::of(&self.rules.replay(), self.table(), initials);
        record.medal = self.results().medal;
        record
    }

    fn switch_on(&mut self, quality: Quality) {
        if self.cabinet.as_ref().is_none_or(|(_, built_for)| *built_for != quality) {
            self.table.get_or_init(|| Table::of(self.rules.now().setup));
            self.cabinet = Some((C::new(self.rules.now().setup, quality), quality));
            self.after_jump();
            if let Some(ghost) = self.ghost.take() {
                self.haunt(ghost);
            }
        }
    }

    fn outlook(&mut self) -> &mut Outlook {
        &mut self.rules.outlook
    }

    fn step(&mut self, pressed: [Controls; 2], out: &mut Feedback) -> bool {
        let (controls, is_aided) = self.assisted(pressed);
        if self.cabinet.is_some() {
            self.rules.remember();
        }
        let before = self.tick();
        match &mut self.rules.source {
            Source::Live(run) => {
                if is_aided {
                    run.mark_aided();
                }
                run.step(&controls);
            }
            Source::Replay(playback) => drop(playback.step()),
        }
        let has_moved = self.tick() > before;
        if let (Some((cabinet, _)), true) = (&mut self.cabinet, has_moved) {
            cabinet.react(&self.rules.now(), self.rules.events(), out);
        }
        has_moved
    }

    fn seek(&mut self, tick: Ticks) {
        match &mut self.rules.source {
            Source::Live(run) => run.rewind(tick),
            Source::Replay(playback) => playback.seek(tick),
        }
        self.after_jump();
    }

    fn retry(&mut self, seed: u64) {
        let mut setup = self.rules.now().setup.clone();
        if self.challenger.is_none() {
            let is_built_in = !setup.imported && !self.table().changed_tuning;
            setup.options.seed = seed;
            if let (true, Ok(reseeded)) = (is_built_in, Setup::new(setup.options.clone())) {
                setup = reseeded;
            }
        }
        self.go_live(Run::new(setup));
    }

    fn take_over(&mut self) {
        if let Source::Replay(playback) = &self.rules.source {
            self.rules.source = Source::Live(playback.take_over());
        }
    }

    fn challenge(&mut self) {
        let replay = self.rules.replay();
        self.go_live(Run::new(replay.setup().clone()));
        self.challenger = Some(replay.clone());
        self.haunt(replay);
    }

    fn wants_ghost(&self) -> bool {
        self.challenger.is_none() && C::wants_ghost(self.rules.now().setup)
    }

    fn set_ghost(&mut self, bytes: &[u8]) {
        let is_here = |ghost: &Replay<_>| ghost.setup().level == self.rules.now().setup.level;
        if let Some(ghost) = Replay::<C::Game>::from_bytes(bytes).ok().filter(is_here) {
            self.haunt(ghost);
        }
    }

    fn draw(&mut self, blend: f32, scene: &mut Scene) {
        self.switch_on(scene.quality());
        if let Some((cabinet, _)) = &mut self.cabinet {
            cabinet.draw(&self.rules.frame(blend), scene);
        }
    }

    fn hud(&mut self, blend: f32, overlay: &mut Overlay) {
        if let Some((cabinet, _)) = &mut self.cabinet {
            cabinet.hud(&self.rules.frame(blend), overlay);
        }
    }

    fn hum(&mut self, cues: &mut Cues) {
        if let Some((cabinet, _)) = &self.cabinet {
            cabinet.hum(&self.rules.now(), cues);
        }
    }

    fn results(&self) -> Results {
        C::results(&self.rules.now())
    }
}
