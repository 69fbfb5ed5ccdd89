//! A game playing itself behind the menus.

use glam::UVec2;
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Controls, Options, Skill, Ticks, seconds};

use crate::app::{Clock, fresh_seed};
use crate::arcade::Order;
use crate::cabinet::Feedback;
use crate::cabinet::hud::{GOLD, INK};
use crate::platform::Task;
use crate::records::Table;
use crate::session::Session;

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
    wanted: Option<Order>,
    making: Option<(Key, Task<Option<Exhibit>>)>,
    /// What was made last, and for which request. A setup that can't be played makes nothing.
    made: Option<(Key, Option<Exhibit>)>,
    clock: Clock,
    age: f32,
    unheard: Feedback,
}

fn key(order: &Order) -> Key {
    (order.game.name, order.options.clone())
}

fn is_for((game, options): &Key, order: &Order) -> bool {
    *game == order.game.name && *options == order.options
}

impl Showcase {
    /// Asks for a setup. Asking for the same again changes nothing.
    pub fn show(&mut self, order: &Order) {
        if self
            .wanted
            .as_ref()
            .is_none_or(|old| (old.game.name, &old.options) != (order.game.name, &order.options))
        {
            self.wanted = Some(order.clone());
        }
    }

    #[cfg(test)]
    pub fn wanted(&self) -> Option<&Order> {
        self.wanted.as_ref()
    }

    /// The exhibit that was asked for last, once it is ready.
    pub fn exhibit(&self) -> Option<&Exhibit> {
        let (key, exhibit) = self.made.as_ref()?;
        exhibit.as_ref().filter(|_| self.wanted.as_ref().is_some_and(|order| is_for(key, order)))
    }

    /// Frees its memory while a game is played.
    pub fn clear(&mut self) {
        (self.wanted, self.making, self.made) = (None, None, None);
    }

    pub fn accent(&self) -> Color {
        self.wanted.as_ref().map_or(GOLD, |order| order.game.info.accent)
    }

    pub fn advance(&mut self, seconds: f32, quality: Quality, calm: bool) {
        self.age += seconds;
        if let Some(exhibit) = self.making.as_mut().and_then(|(_, task)| task.poll()) {
            (self.made, self.age) = (self.making.take().map(|(key, _)| (key, exhibit)), 0.0);
        }
        let mut is_spent = false;
        if let Some((_, Some(Exhibit { session, .. }))) = &mut self.made {
            session.outlook().calm = calm;
            for _ in 0..self.clock.ticks_due(seconds, 1.0) {
                self.unheard.clear();
                session.step([Controls::NONE; 2], &mut self.unheard);
            }
            is_spent = self.age > 3.0 && (session.outcome().is_some() || session.tick() > LONGEST);
        }
        if let (Some(order), None) = (&self.wanted, &self.making)
            && (is_spent || self.made.as_ref().is_none_or(|(key, _)| !is_for(key, order)))
        {
            let order = order.clone();
            self.making = Some((key(&order), Task::spawn(move || Exhibit::new(order, quality))));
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
    fn new(mut order: Order, quality: Quality) -> Option<Self> {
        let players = std::mem::replace(&mut order.options.players, 1);
        (order.options.seed, order.bot) = (fresh_seed(), Some(Skill::Expert));
        let mut session = order.start().ok()?;
        session.outlook().is_showcase = true;
        session.fast_forward(OPENING, quality, || Controls::NONE);
        let map = match &order.level {
            Some(level) => Picture::new(MAP_SIZE, level.map(MAP_SIZE.x, MAP_SIZE.y)),
            None => (order.game.map)(session.options(), MAP_SIZE),
        };
        Some(Self { table: Table { players, ..session.table() }, session, map })
    }
}
