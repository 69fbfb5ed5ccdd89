//! A server's list, which is fetched as far as the player looks.

use glam::{Vec2, vec2};
use norimono_boards::Refusal;
use norimono_boards::api::List;
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{BAD, MUTED};
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_store::Task;

use super::words::{ASKING, TRY_AGAIN};
use crate::boards::{Answer, explained};
use crate::input::{Command, Input};
use crate::ui::Ui;

/// The next part is asked for when the focus is this near the end.
const AHEAD: usize = 20;

pub(super) struct Paged<T> {
    pub items: Vec<T>,
    /// Where the next part starts, until the end has come.
    next: Option<u32>,
    asking: Option<Task<Answer<List<T>>>>,
    failure: Option<Refusal>,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { items: Vec::new(), next: Some(0), asking: None, failure: None }
    }
}

impl<T: Send + 'static> Paged<T> {
    /// `ask` is given how many items to pass over.
    pub fn update(&mut self, focus: usize, ask: impl FnOnce(u32) -> Task<Answer<List<T>>>) {
        match self.asking.as_mut().and_then(Task::poll) {
            Some(Ok(List { items, next })) => {
                (self.next, self.asking) = (next.filter(|_| !items.is_empty()), None);
                self.items.extend(items);
            }
            Some(Err(refusal)) => (self.failure, self.asking) = (Some(refusal), None),
            None => {}
        }
        let is_wanted =
            self.asking.is_none() && self.failure.is_none() && focus + AHEAD >= self.items.len();
        if let Some(skip) = self.next.filter(|_| is_wanted) {
            self.asking = Some(ask(skip));
        }
    }

    /// While it has no items, says why in `area`.
    pub fn explain(&mut self, ui: &mut Ui, area: Rect, input: &Input, empty: Phrase) {
        let state = self.failure.as_ref().ok_or(if self.next.is_some() { ASKING } else { empty });
        if self.items.is_empty() && explain(ui, area, input, state) {
            self.failure = None;
        }
    }
}

/// Says what has gone wrong, or else some other words, in the middle of `area`. Gives whether the player
/// wants to try again.
pub(super) fn explain(
    ui: &mut Ui,
    area: Rect,
    input: &Input,
    state: Result<&Refusal, Phrase>,
) -> bool {
    let (at, width) = (area.at(Anchor(vec2(0.5, 0.3))), area.size().x.min(640.0) - 40.0);
    let style = TextStyle::body(15.0).flat();
    let (words, color) =
        state.map_or_else(|words| (words.to_string(), MUTED), |it| (explained(it), BAD));
    let width = width.min(ui.overlay.measure(style, &words) + 4.0);
    ui.overlay.paragraph(at - Vec2::X * width / 2.0, width, style.color(color), &words);
    let below = at + Vec2::Y * (ui.overlay.paragraph_height(width, style, &words) + 20.0);
    state.is_ok()
        && ui.command_button(
            Rect::anchored(Anchor::TOP, below, vec2(230.0, 40.0)),
            input,
            Command::Confirm,
            TRY_AGAIN,
        )
}
