//! One line of a room's chat or news, in the lobby and over a game alike.

use glam::{Vec2, vec2};
use norimono_cabinet::colors;
use norimono_cabinet::hud::MUTED;
use norimono_render::{Color, TextStyle};

use crate::online::LogLine;
use crate::ui::Ui;

const WORDS: TextStyle = TextStyle::body(12.5).flat();
/// A name is in the other face, so that nothing that is said can pass for one.
const NAME: TextStyle = TextStyle::display(11.5).flat().fit(130.0);

fn indent(ui: &mut Ui, line: &LogLine) -> f32 {
    line.speaker.as_ref().map_or(0.0, |(name, _)| ui.overlay.measure(NAME, name).min(130.0) + 10.0)
}

/// The room that a line takes, when it wraps at `width`.
pub(super) fn size(ui: &mut Ui, line: &LogLine, width: f32) -> Vec2 {
    let indent = indent(ui, line);
    let height = ui.overlay.paragraph_height(width - indent, WORDS, &line.words);
    vec2(width.min(indent + ui.overlay.measure(WORDS, &line.words)), height)
}

pub(super) fn draw(ui: &mut Ui, line: &LogLine, corner: Vec2, width: f32) {
    let indent = indent(ui, line);
    if let Some((name, color)) = &line.speaker {
        ui.overlay.text(
            corner + Vec2::Y,
            NAME.color(colors::color(*color).mix(Color::WHITE, 0.35)),
            name,
        );
    }
    let ink = if line.speaker.is_some() { Color::WHITE } else { MUTED.alpha(0.75) };
    ui.overlay.paragraph(corner + Vec2::X * indent, width - indent, WORDS.color(ink), &line.words);
}
