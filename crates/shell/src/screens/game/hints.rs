//! The control hints at the start of a game, and those that it asks for later.

use glam::Vec2;
use norimono_cabinet::Action;
use norimono_render::Anchor;

use super::show::Show;
use crate::screens::Shell;
use crate::ui::{KeyHint, Ui};

/// How long they stay up.
const HINT_SECONDS: f32 = 7.0;

norimono_cabinet::phrases! {
    ANOTHER_CARD = "Choose", "選ぶ";
    TAKE_CARD = "Take it", "決める";
}

#[derive(Default)]
pub(in crate::screens) struct StartHints {
    /// Seconds for which they have been up.
    age: f32,
    /// Each player's, in the names of the device in hand.
    hints: Vec<Vec<KeyHint>>,
}

impl StartHints {
    /// Hints that have been seen already.
    pub fn spent() -> Self {
        Self { age: HINT_SECONDS, ..Self::default() }
    }

    pub fn draw(&mut self, show: &Show, ui: &mut Ui, shell: &Shell) {
        // The player may pick up a pad, so the names are looked up again twice a second.
        let is_stale = self.age == 0.0 || (self.age * 2.0).fract() + ui.seconds * 2.0 >= 1.0;
        self.age += ui.seconds.min(0.1);
        if self.age >= HINT_SECONDS || show.session.pick(0).is_some() {
            return draw_prompts(show, ui, shell);
        }
        let (players, bounds) = (show.viewers(), ui.overlay.bounds());
        if is_stale {
            self.hints = (0..players).map(|player| show.hints(player, shell)).collect();
        }
        ui.overlay.set_opacity((HINT_SECONDS - self.age) * 2.0);
        for (player, hints) in self.hints.iter().enumerate() {
            // A whole window has room between the HUD's corners. A part of one has none to spare.
            if players == 1 {
                let at = bounds.at(Anchor::BOTTOM) - Vec2::Y * 38.0;
                ui.plated_key_hints(at, bounds.size().x * 0.56, hints);
            } else {
                let pane = (show.info().split)(bounds.size()).pane(player, players);
                ui.key_hint_strip(bounds.part(pane), hints);
            }
        }
        ui.overlay.set_opacity(1.0);
    }
}

/// The controls that each player seems to need, low in their own pane.
fn draw_prompts(show: &Show, ui: &mut Ui, shell: &Shell) {
    let (players, bounds) = (show.viewers(), ui.overlay.bounds());
    for player in 0..players {
        let pick = show.session.pick(player);
        let needed = match pick {
            Some(pick) if pick.is_made() => vec![],
            Some(_) => vec![(Action::Steer, ANOTHER_CARD), (Action::Fire, TAKE_CARD)],
            None => Vec::from_iter(show.session.prompt(player)),
        };
        let hint = |(action, does)| Some(KeyHint::new(shell.input.hint(player, action)?, does));
        let pane = bounds.part((show.info().split)(bounds.size()).pane(player, players));
        // In a low, wide pane the middle is where the vehicle is.
        let across = if pane.size().x > 3.0 * pane.size().y && pick.is_none() { 0.28 } else { 0.5 };
        ui.plated_key_hints(
            pane.at(Anchor(Vec2::new(across, 1.0)))
                - Vec2::Y * if pick.is_some() { 0.05 * pane.size().y + 6.0 } else { 38.0 },
            pane.size().x * 0.56,
            &Vec::from_iter(needed.into_iter().filter_map(hint)),
        );
    }
}
