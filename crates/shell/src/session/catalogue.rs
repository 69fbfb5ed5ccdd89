//! The list of games, behind which nothing knows one game from another.

use std::sync::Arc;

use glam::UVec2;
use norimono_boards::{Board, Checker};
use norimono_cabinet::editing::Workshop;
use norimono_cabinet::livery::Vehicle;
use norimono_cabinet::{Cabinet, Imported};
use norimono_net::{Follower, Rulebook};
use norimono_render::Picture;
use norimono_sim::{Game, Measure, Options, ReplayError, ReplayFile, SetupError, Suggestion};
use norimono_store::Table;
use norimono_tour::{Cup, Event, Medal, Tour};

use super::game_session::GameSession;
use super::{GameListing, LevelCard, OwnLevel, RunRequest, Session, Workbench};
use crate::settings::{Help, Settings};

type Started<Error> = Result<Box<dyn Session>, Error>;
type Import = Result<Option<Imported<OwnLevel>>, String>;

/// The games of an arcade, in the menu's order.
#[derive(Clone, Default)]
pub struct Catalogue {
    games: Vec<ErasedGame>,
    workbenches: Vec<Workbench>,
    cups: &'static [Cup],
    vehicles: Vec<Vehicle>,
    tour: Arc<Tour>,
    checker: Checker,
}

/// A game, and those of its functions that need no session.
#[derive(Clone, Copy)]
struct ErasedGame {
    listing: GameListing,
    start: fn(&RunRequest) -> Started<SetupError>,
    watch: fn(GameListing, ReplayFile, &Tour) -> Started<ReplayError>,
    follow: fn(GameListing, u32, ReplayFile, Option<u8>) -> Started<ReplayError>,
    pacer: fn(&Event, Medal) -> Option<Vec<u8>>,
    rulebook: Rulebook,
    import: fn(&str, &[u8]) -> Import,
    map: fn(&RunRequest, UVec2) -> Option<Picture>,
    card: fn(&RunRequest, UVec2) -> Result<LevelCard, SetupError>,
    suggestions: fn(&RunRequest) -> Option<Vec<Suggestion>>,
}

impl Catalogue {
    /// This catalogue with one more game.
    #[must_use]
    pub fn with<C: Cabinet>(mut self) -> Self {
        self.games.push(ErasedGame {
            listing: GameListing::of::<C>(),
            start: |request| Ok(Box::new(GameSession::<C>::start(request, request.setup::<C>()?))),
            watch: |game, file, tour| {
                Ok(Box::new(GameSession::<C>::watch(game, file.read()?, tour)?))
            },
            pacer: |event, medal| {
                Some(event.goal.pacer::<C::Game>(&event.setup().ok()?, medal)?.replay.to_bytes())
            },
            follow: |game, number, setup, seat| {
                Ok(Box::new(GameSession::<C>::in_room(game, Follower::new(number, setup, seat)?)))
            },
            rulebook: Rulebook::of::<C::Game>(),
            import: |name, bytes| {
                let erase = |level| OwnLevel::new::<C>(Arc::new(level));
                Ok(C::import(name, bytes)?.map(|imported| imported.map(erase)))
            },
            map: |request, size| C::map(&request.setup::<C>().ok()?.level, size),
            card: |request, size| Ok(LevelCard::of::<C>(&request.setup::<C>()?, size)),
            suggestions: |request| Some(C::Game::suggestions(&request.setup::<C>().ok()?.level)),
        });
        Self { checker: self.checker.with::<C::Game>(), ..self }
    }

    /// This catalogue with an editor and share codes for one of its games.
    #[must_use]
    pub fn with_workshop<W: Workshop>(mut self) -> Self {
        self.workbenches.push(Workbench::of::<W>());
        self
    }

    /// This catalogue with events and daily challenges of its games.
    #[must_use]
    pub fn with_tour(self, tour: Tour) -> Self {
        Self { tour: Arc::new(tour), ..self }
    }

    /// Its events and daily challenges.
    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// This catalogue with cups of its games, the easiest first.
    #[must_use]
    pub fn with_cups(self, cups: &'static [Cup]) -> Self {
        Self { cups, ..self }
    }

    /// Its cups.
    pub fn cups(&self) -> &'static [Cup] {
        self.cups
    }

    pub(crate) fn cup(&self, name: &str) -> Option<&'static Cup> {
        self.cups.iter().find(|cup| cup.name == name)
    }

    pub(crate) fn cup_after(&self, cup: &Cup) -> Option<&'static Cup> {
        self.cups.iter().skip_while(|other| other.name != cup.name).nth(1)
    }

    /// This catalogue with the vehicles that its garage shows.
    #[must_use]
    pub fn with_vehicles(self, vehicles: Vec<Vehicle>) -> Self {
        Self { vehicles, ..self }
    }

    /// Those vehicles.
    pub fn vehicles(&self) -> &[Vehicle] {
        &self.vehicles
    }

    /// The one that a cup's extras name, or else the first of its game.
    pub(crate) fn vehicle_of(&self, cup: &Cup) -> Option<&Vehicle> {
        let own = self.vehicles.iter().filter(|vehicle| vehicle.game == cup.game);
        own.min_by_key(|vehicle| !cup.extras.values().any(|value| value == vehicle.name))
    }

    /// A request for a run of an event.
    pub(crate) fn enter(&self, event: Arc<Event>) -> Result<RunRequest, SetupError> {
        let request = RunRequest::new(self.game(&event.game)?, event.options());
        Ok(RunRequest { keeps_seed: true, event: Some(event), ..request })
    }

    /// The replay of a bot that just wins an event's medal.
    pub(crate) fn pacer(&self, event: &Event, medal: Medal) -> Option<Vec<u8>> {
        (self.find(&event.game).ok()?.pacer)(event, medal)
    }

    /// One for each game whose levels can be built and shared.
    pub(crate) fn workbenches(&self) -> &[Workbench] {
        &self.workbenches
    }

    pub(crate) fn workbench(&self, game: &str) -> Result<Workbench, SetupError> {
        let found = self.workbenches.iter().find(|bench| bench.game.name == game);
        let known = || self.workbenches.iter().map(|bench| bench.game.name);
        found.copied().ok_or_else(|| SetupError::unknown("level editor for", game, known()))
    }

    pub(crate) fn games(&self) -> impl ExactSizeIterator<Item = GameListing> + Clone {
        self.games.iter().map(|game| game.listing)
    }

    pub(crate) fn game(&self, name: &str) -> Result<GameListing, SetupError> {
        Ok(self.find(name)?.listing)
    }

    pub(crate) fn start(&self, request: &RunRequest) -> Started<SetupError> {
        (self.find(request.game.name)?.start)(request)
    }

    /// A map of the level that a request is for.
    pub(crate) fn map(&self, request: &RunRequest, size: UVec2) -> Option<Picture> {
        (self.find(request.game.name).ok()?.map)(request, size)
    }

    /// The card of that level, with a map of some size, or why it can't be played so.
    pub(crate) fn card(&self, request: &RunRequest, size: UVec2) -> Result<LevelCard, SetupError> {
        (self.find(request.game.name)?.card)(request, size)
    }

    /// The values that that level is meant for, of those that the request's mode offers.
    pub(crate) fn suggestions(&self, request: &RunRequest) -> Vec<Suggestion> {
        let game = self.find(request.game.name).ok();
        let mut all = game.and_then(|game| (game.suggestions)(request)).unwrap_or_default();
        all.retain(|it| {
            request
                .game
                .mode(&request.options.mode)
                .is_some_and(|mode| mode.offers(it.extra, it.value))
        });
        all
    }

    /// A request changed by `change`. What it had only for its old level's sake goes, and it takes what
    /// its new one is meant for.
    pub(crate) fn changed(
        &self,
        request: &RunRequest,
        change: impl FnOnce(&mut RunRequest),
    ) -> RunRequest {
        let mut new = request.clone();
        for old in self.suggestions(request) {
            new.options
                .extras
                .retain(|name, value| (name.as_str(), value.as_str()) != (old.extra, old.value));
        }
        change(&mut new);
        let is_elsewhere = new.options.level != request.options.level;
        for suggestion in self.suggestions(&new) {
            if is_elsewhere
                || suggestion.is_fixed
                || !new.options.extras.contains_key(suggestion.extra)
            {
                new.options = new.options.with_extra(suggestion.extra, suggestion.value);
            }
        }
        new.options =
            new.options.completed(new.game.modes).unwrap_or_else(|_| request.options.clone());
        new
    }

    /// Reads and verifies a replay of any of the games. It is left at its end.
    pub(crate) fn open_replay(&self, bytes: &[u8]) -> Started<ReplayError> {
        let (game, file) = self.open(bytes)?;
        (game.watch)(game.listing, file, &self.tour)
    }

    /// Checks the setup of a room's game, and stands at its start.
    pub(crate) fn follow(
        &self,
        number: u32,
        setup: &[u8],
        seat: Option<u8>,
    ) -> Started<ReplayError> {
        let (game, file) = self.open(setup)?;
        (game.follow)(game.listing, number, file, seat)
    }

    fn open<'a>(&self, replay: &'a [u8]) -> Result<(&ErasedGame, ReplayFile<'a>), ReplayError> {
        let file = ReplayFile::open(replay)?;
        let game =
            self.find(file.game()).map_err(|_| ReplayError::OtherGame(file.game().into()))?;
        Ok((game, file))
    }

    /// The games' rules, for a server.
    pub fn rulebooks(&self) -> Vec<Rulebook> {
        self.games.iter().map(|game| game.rulebook.with_cups(self.cups)).collect()
    }

    /// What proves a run of any of them, for a server's boards.
    pub fn checker(&self) -> &Checker {
        &self.checker
    }

    /// The board that a server would have for a table's runs, if any.
    pub(crate) fn board(
        &self,
        table: &Table,
        measure: Measure,
        level_title: &str,
    ) -> Option<Board> {
        let mode = self.game(&table.game).ok()?.mode(&table.mode)?;
        Some(Board::of(table, mode, measure, level_title)).filter(|board| board.is_on_offer(mode))
    }

    /// An event's, which its name alone decides, so no level is made for it.
    pub(crate) fn board_of(&self, event: &Event) -> Option<Board> {
        let Options { mode, level, extras, .. } = event.options();
        let (game, event_name) = (event.game.clone(), Some(event.name.clone()));
        let table = Table {
            game,
            mode,
            level,
            extras,
            difficulty: None,
            players: 1,
            changed_tuning: false,
            event: event_name,
            shares_medal: false,
        };
        self.board(&table, event.goal.measure, "")
    }

    /// Whether a board's runs are laps, several of which can be driven against at once.
    pub(crate) fn has_ghosts(&self, board: &Board) -> bool {
        let mode = self.game(&board.setup.game).ok().and_then(|game| game.mode(&board.setup.mode));
        let event =
            self.tour.events().iter().find(|event| Some(&event.name) == board.setup.event.as_ref());
        event.map_or(mode.is_some_and(|mode| mode.is_best_try), |event| event.ghost)
    }

    /// Reads a level file as one game's.
    pub(super) fn import(&self, game: GameListing, name: &str, bytes: &[u8]) -> Import {
        (self.find(game.name).map_err(|cause| cause.to_string())?.import)(name, bytes)
    }

    pub(crate) fn default_settings(&self) -> Settings {
        let aids = self.games().flat_map(|game| game.info.aids);
        let games = self.games().map(|game| (game.name.into(), Default::default())).collect();
        Settings { games, ..Settings::new(aids.map(|aid| (aid.name, Help::at_first(aid)))) }
    }

    fn find(&self, name: &str) -> Result<&ErasedGame, SetupError> {
        let game = self.games.iter().find(|game| game.listing.name == name);
        game.ok_or_else(|| SetupError::unknown("game", name, self.games().map(|game| game.name)))
    }
}
