//! Making and checking a [`Setup`]: all that decides a run before its first tick.

use std::sync::Arc;

use crate::{Game, Mode, Options, Patch, Setup, SetupError};

impl<G: Game> Setup<G> {
    /// The setup for these options, on a built-in level.
    pub fn new(options: Options) -> Result<Self, SetupError> {
        let completed = options.clone().completed(G::MODES)?;
        let levels = completed.find_mode(G::MODES)?.levels;
        if !levels.contains(&completed.level.as_str()) {
            return Err(SetupError::unknown("level", &completed.level, levels.iter().copied()));
        }
        Self::on(options, G::level(&completed)?, false)
    }

    /// The setup for these options, on a level of the player's own.
    pub fn on_level(options: Options, level: Arc<G::Level>) -> Result<Self, SetupError> {
        Self::on(options, level, true)
    }

    fn on(mut options: Options, level: Arc<G::Level>, imported: bool) -> Result<Self, SetupError> {
        let mode = options.find_mode(G::MODES)?;
        for suggestion in G::suggestions(&level).iter().filter(|it| mode.offers(it.extra, it.value))
        {
            if suggestion.is_fixed || !options.extras.contains_key(suggestion.extra) {
                options = options.with_extra(suggestion.extra, suggestion.value);
            }
        }
        let options = options.completed(G::MODES)?;
        let tuning = G::tuning(&options)?;
        Self { options, level, imported, tuning }.checked()
    }

    /// This setup with changes to its level and its tuning.
    pub fn patched(mut self, level: &Patch, tuning: &Patch) -> Result<Self, SetupError> {
        if !level.is_empty() {
            self.level = Arc::new(level.apply("level", &*self.level)?);
        }
        if !tuning.is_empty() {
            self.tuning = tuning.apply("tuning", &self.tuning)?;
        }
        self.checked()
    }

    /// The mode that it plays.
    pub fn mode(&self) -> &'static Mode {
        self.options.find_mode(G::MODES).unwrap_or(&G::MODES[0])
    }

    /// Whether the tuning, and the level unless imported, are what the options call for.
    pub fn is_standard(&self) -> bool {
        G::is_preset(self)
            && (self.imported || G::level(&self.options).is_ok_and(|level| level == self.level))
    }

    /// Whether a player can choose it, so that it must be played whatever it costs. A file's
    /// `imported` is only a claim, so the game is asked too.
    pub fn can_be_chosen(&self) -> bool {
        self.is_standard() && (!self.imported || G::can_import(&self.level))
    }

    pub(crate) fn checked(self) -> Result<Self, SetupError> {
        let mode = self.options.find_mode(G::MODES)?;
        SetupError::within("players", self.options.players, 1..=mode.max_players)?;
        let teams = &self.options.teams;
        let has_one_each =
            teams.len() == usize::from(self.options.players) && teams.iter().all(|&it| it < 2);
        if !(teams.is_empty() || (mode.has_teams && has_one_each)) {
            return Err(SetupError::new("the teams don't fit the mode and its players"));
        }
        G::check(&self)?;
        Ok(self)
    }
}
