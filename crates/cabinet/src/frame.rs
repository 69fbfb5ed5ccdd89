//! What a cabinet is told about the moment that it shows.

use std::fmt::{self, Display};

use norimono_render::{Color, Rect};
use norimono_sim::{DT, Entrant, Game, Look, Setup, Ticks};

use crate::{Aid, Split, ViewOptions, Viewer, colors, hud};

/// A moment between two ticks.
pub struct Frame<'a, G: Game> {
    /// What is being played.
    pub setup: &'a Setup<G>,
    /// Who is in each player's seat.
    pub entrants: &'a [Entrant],
    /// The newest state.
    pub game: &'a G,
    /// The state a tick before, or the same one after a jump.
    pub previous: &'a G,
    /// How far the moment is from `previous` to `game`, from 0 to 1.
    pub blend: f32,
    /// The ticks played to reach `game`.
    pub tick: Ticks,
    /// How it is shown at this machine.
    pub view_options: &'a ViewOptions,
}

impl<'a, G: Game> Frame<'a, G> {
    /// Seconds of play at this moment, for things that wave and blink.
    pub fn time(&self) -> f32 {
        self.tick as f32 * DT + self.ahead()
    }

    /// A wave from 0 to 1 and back, at `rate` radians a second; level for a player who wants calm.
    pub fn flicker(&self, rate: f32) -> f32 {
        if self.view_options.calm { 0.5 } else { 0.5 + 0.5 * (self.time() * rate).sin() }
    }

    /// Seconds from the newest state to this moment: zero or less.
    pub fn ahead(&self) -> f32 {
        (self.blend - 1.0) * DT
    }

    /// Whether an aid is on.
    pub fn has(&self, aid: &Aid) -> bool {
        self.view_options.aids.contains(&aid.name)
    }

    /// Whether a seat is a player's rather than an opponent's. It need not be on show here.
    pub fn is_player(&self, seat: usize) -> bool {
        seat < self.entrants.len()
    }

    /// The seats on show, in the order of their panes.
    pub fn viewers(&self) -> &'a [Viewer] {
        &self.view_options.viewers
    }

    /// The place in [`viewers`](Self::viewers) of the one who follows a seat, if any does.
    pub fn viewer_of(&self, seat: usize) -> Option<usize> {
        self.viewers().iter().position(|viewer| viewer.seat == seat)
    }

    /// Whether several viewers share the window.
    pub fn is_split(&self) -> bool {
        self.viewers().len() > 1
    }

    /// A viewer's share of the window.
    pub fn pane(&self, viewer: usize, split: Split) -> Rect {
        split.pane(viewer, self.viewers().len())
    }

    /// Where a viewer's own sounds belong, for [`Cue::pan`](norimono_audio::Cue::pan): in a shared
    /// window, a little to the left and right by turns.
    pub fn side(&self, viewer: usize) -> f32 {
        if self.is_split() { (viewer % 2) as f32 - 0.5 } else { 0.0 }
    }

    /// Whether a seat goes by "You": it is a nameless player's who is alone or, online, the one on show.
    pub fn is_you(&self, seat: usize) -> bool {
        let is_viewed_alone = matches!(self.viewers(), [only] if only.seat == seat);
        (if self.view_options.is_online { is_viewed_alone } else { self.entrants.len() == 1 })
            && self.entrants.get(seat).is_some_and(|entrant| entrant.name().is_none())
    }

    /// The name that a seat's entrant has given, if any.
    pub fn given_name(&self, seat: usize) -> Option<&'a str> {
        self.entrants.get(seat)?.name()
    }

    /// The colour that a seat's entrant has chosen, if any.
    pub fn color(&self, seat: usize) -> Option<Color> {
        self.entrants.get(seat)?.color().map(colors::color)
    }

    /// All that a seat's entrant has chosen for its vehicle.
    pub fn look(&self, seat: usize) -> Look {
        let of = |entrant: &Entrant| {
            entrant.look().unwrap_or(Look { color: entrant.color(), ..Look::default() })
        };
        self.entrants.get(seat).map(of).unwrap_or_default()
    }

    /// The same where the enemy is red. A look in a red has that as its trim, on a body in a colour that
    /// no other player has.
    pub fn look_among_reds(&self, seat: usize) -> Look {
        let is_red = |entrant: &&Entrant| {
            entrant.look().and_then(|it| it.color).is_some_and(colors::is_hostile)
        };
        let look = self.look(seat);
        if self.entrants.get(seat).filter(is_red).is_none() {
            return look;
        }
        let is_worn = |color| self.entrants.iter().any(|entrant| entrant.color() == Some(color));
        let mut free =
            (0..Entrant::ALL_COLORS).filter(|&it| !colors::is_hostile(it) && !is_worn(it));
        let color = free.nth(self.entrants[..seat].iter().filter(is_red).count());
        Look { color, trim: look.color, ..look }
    }

    /// Whether a seat is to have [the marker](hud::own_marker) by which a player online finds their own.
    pub fn is_marked(&self, seat: usize) -> bool {
        self.view_options.own_seat == Some(seat)
    }

    /// What a seat is called: by its name, or else "You", "Player 2" or "Bot 3".
    pub fn name(&self, seat: usize) -> impl Display + use<'a, G> {
        let (name, is_you) = (self.given_name(seat), self.is_you(seat));
        let name = name.or(self.game.opponent_name(seat));
        let numbered = if self.is_player(seat) { hud::PLAYER } else { hud::BOT };
        fmt::from_fn(move |out| match name {
            Some(name) => out.pad(name),
            None if is_you => hud::YOU.fmt(out),
            None => out.pad(&numbered.with(&[&(seat + 1)])),
        })
    }
}
