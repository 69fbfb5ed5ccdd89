//! A game playing itself behind the menus.

use glam::UVec2;
use norimono_cabinet::Feedback;
use norimono_cabinet::hud::{GOLD, INK};
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Controls, Options, Skill, Ticks, seconds};
use norimono_store::{Table, Task};

use crate::session::{Catalogue, Clock, RunRequest, Session, fresh_seed};

/// It opens this far in, when the action has begun, and starts anew at the latest after this long.
const OPENING: Ticks = seconds(7.0);
const LONGEST: Ticks = seconds(150.0);
const FADE_SECONDS: f32 = 0.3;
const MAP_SIZE: UVec2 = UVec2::new(480, 360);

/// What tells one request from another: the game's name and the options.
type Key = (&'static str, Options);

/// A game on show, and what was learnt in setting it up.
pub(crate) struct Exhibit {
    session: Box<dyn Session>,
    pub table: Table,
    pub map: Option<Picture>,
}

/// Exhibits are made in the background, so that the menu never waits for one.
#[derive(Default)]
pub(crate) struct Showcase {
    wanted: Option<RunRequest>,
    making: Option<(Key, Task<Option<Exhibit>>)>,
    /// What was made last, and for which request. A setup that can't be played makes nothing.
    made: Option<(Key, Option<Exhibit>)>,
    clock: Clock,
    age: f32,
    unheard: Feedback,
}

fn key(request: &RunRequest) -> Key {
    (request.game.name, request.options.clone())
}

fn is_for((game, options): &Key, request: &RunRequest) -> bool {
    *game == request.game.name && *options == request.options
}

impl Showcase {
    /// Asks for a setup. Asking for the same again changes nothing.
    pub fn show(&mut self, request: &RunRequest) {
        if self.wanted.as_ref().is_none_or(|old| {
            (old.game.name, &old.options) != (request.game.name, &request.options)
        }) {
            self.wanted = Some(request.clone());
        }
    }

    /// Asks for the first game, unless something has been asked for.
    pub fn show_any(&mut self, catalogue: &Catalogue) {
        if self.wanted.is_none() {
            self.wanted =
                catalogue.games().next().map(|game| RunRequest::new(game, Options::default()));
        }
    }

    /// The exhibit that was asked for last, once it is ready.
    pub fn exhibit(&self) -> Option<&Exhibit> {
        let (key, exhibit) = self.made.as_ref()?;
        exhibit
            .as_ref()
            .filter(|_| self.wanted.as_ref().is_some_and(|request| is_for(key, request)))
    }

    /// Frees its memory while a game is played.
    pub fn clear(&mut self) {
        (self.wanted, self.making, self.made) = (None, None, None);
    }

    pub fn accent(&self) -> Color {
        self.wanted.as_ref().map_or(GOLD, |request| request.game.info.accent)
    }

    pub fn advance(&mut self, seconds: f32, catalogue: &Catalogue, quality: Quality, calm: bool) {
        self.age += seconds;
        if let Some(exhibit) = self.making.as_mut().and_then(|(_, task)| task.poll()) {
            (self.made, self.age) = (self.making.take().map(|(key, _)| (key, exhibit)), 0.0);
        }
        let mut is_spent = false;
        if let Some((_, Some(Exhibit { session, .. }))) = &mut self.made {
            session.view_options_mut().calm = calm;
            for _ in 0..self.clock.ticks_due(seconds, 1.0) {
                self.unheard.clear();
                session.step(&[], &mut self.unheard);
            }
            is_spent = self.age > 3.0 && (session.outcome().is_some() || session.tick() > LONGEST);
        }
        if let (Some(request), None) = (&self.wanted, &self.making)
            && (is_spent || self.made.as_ref().is_none_or(|(key, _)| !is_for(key, request)))
        {
            let (request, catalogue) = (request.clone(), catalogue.clone());
            self.making = Some((
                key(&request),
                Task::spawn(move || Exhibit::new(&catalogue, request, quality)),
            ));
        }
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        match &mut self.made {
            Some((_, Some(exhibit))) => exhibit.session.draw(self.clock.blend(), scene),
            _ => scene.set_background(INK),
        }
    }

    /// Fades a new exhibit in. It goes under the menu.
    pub fn draw_veil(&self, overlay: &mut Overlay) {
        if self.made.is_some() && self.age < FADE_SECONDS {
            overlay.rect(overlay.bounds(), INK.alpha(1.0 - self.age / FADE_SECONDS));
        }
    }
}

impl Exhibit {
    fn new(catalogue: &Catalogue, mut request: RunRequest, quality: Quality) -> Option<Self> {
        let players = std::mem::replace(&mut request.options.players, 1);
        (request.options.seed, request.bot) = (fresh_seed(), Some(Skill::Expert));
        let mut session = catalogue.start(&request).ok()?;
        session.view_options_mut().is_showcase = true;
        session.fast_forward(OPENING, quality, || Controls::NONE);
        let map = catalogue.map(&request, MAP_SIZE);
        Some(Self { table: Table { players, ..session.table().clone() }, session, map })
    }
}
