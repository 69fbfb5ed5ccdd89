//! Setting text in the overlay.

use std::fmt::{Display, Write};

use glam::{Vec2, vec2};

use super::atlas::{Face, SPREAD};
use super::{Overlay, Paint};
use crate::{Anchor, Color, Rect};

/// How far the display face leans, per unit of height.
pub(super) const SLANT: f32 = 0.2;
/// The width of the outline, in heights of a capital.
const OUTLINE: f32 = 0.115;
/// From one line of a paragraph to the next, in heights of a capital.
const LEADING: f32 = 1.85;

/// How text looks and where it hangs. It starts white, outlined and anchored at its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    face: Face,
    height: f32,
    /// At the top and the bottom of a letter.
    colors: [Color; 2],
    outline: Color,
    anchor: Anchor,
    max_width: f32,
    /// The least share of its height that it shrinks to, before it loses its middle instead.
    least_scale: f32,
}

impl TextStyle {
    /// Bold, leaning capitals `height` units high, with digits of one width: for figures and titles.
    pub const fn display(height: f32) -> Self {
        Self {
            face: Face::Display,
            height,
            colors: [Color::WHITE; 2],
            outline: Color::hex(0x10142a),
            anchor: Anchor::TOP_LEFT,
            max_width: f32::INFINITY,
            least_scale: 0.0,
        }
    }

    /// A face for sentences, whose capitals are `height` units high.
    pub const fn body(height: f32) -> Self {
        Self { face: Face::Body, ..Self::display(height) }
    }

    /// In another colour, whose opacity fades the outline too.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        self.graded(color, color)
    }

    /// Shading from one colour at the top to another at the bottom.
    #[must_use]
    pub const fn graded(self, top: Color, bottom: Color) -> Self {
        Self { colors: [top, bottom], ..self }
    }

    /// With another outline.
    #[must_use]
    pub const fn outline(self, outline: Color) -> Self {
        Self { outline, ..self }
    }

    /// With no outline, for text on a panel.
    #[must_use]
    pub const fn flat(self) -> Self {
        self.outline(Color::CLEAR)
    }

    /// Hung by another point of the box round its capitals.
    #[must_use]
    pub const fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Made smaller if it would be wider than this.
    #[must_use]
    pub const fn fit(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// As [`fit`](Self::fit), for text of any length, such as a player's: it stays readable, and
    /// loses its middle if it must. Names that are alike tend to differ at their ends.
    #[must_use]
    pub const fn elide(self, max_width: f32) -> Self {
        Self { max_width, least_scale: 0.75, ..self }
    }
}

impl Overlay {
    /// Writes one line, and gives the box round its capitals. `format_args!` allocates nothing.
    pub fn text(&mut self, at: Vec2, style: TextStyle, text: impl Display) -> Rect {
        self.with_formatted(text, |overlay, text| {
            let elided = overlay.elided(style, text);
            overlay.write_line(at, style, elided.as_deref().unwrap_or(text))
        })
    }

    /// The width that [`text`](Self::text) would take.
    pub fn measure(&mut self, style: TextStyle, text: impl Display) -> f32 {
        let width = self.with_formatted(text, |overlay, text| overlay.advance(style.face, text));
        (width * style.height).min(style.max_width)
    }

    /// Writes lines no wider than `width`, downward from `at`, and gives the height that they take.
    pub fn paragraph(&mut self, at: Vec2, width: f32, style: TextStyle, text: impl Display) -> f32 {
        self.with_formatted(text, |overlay, text| {
            let (mut rest, mut drop) = (text.trim(), 0.0);
            while !rest.is_empty() {
                let (line, next) = rest.split_at(overlay.line_end(style, width, rest));
                overlay.write_line(at + Vec2::Y * drop, style, line.trim_end());
                (rest, drop) = (next.trim_start(), drop + style.height * LEADING);
            }
            drop
        })
    }

    /// The height that [`paragraph`](Self::paragraph) would take.
    pub fn paragraph_height(&mut self, width: f32, style: TextStyle, text: impl Display) -> f32 {
        let before = (self.vertices.len(), self.indices.len(), self.runs.len());
        let transcript = self.transcript.take();
        let height = self.paragraph(Vec2::ZERO, width, style, text);
        self.transcript = transcript;
        self.vertices.truncate(before.0);
        self.indices.truncate(before.1);
        self.runs.truncate(before.2);
        height
    }

    fn with_formatted<T>(
        &mut self,
        text: impl Display,
        act: impl FnOnce(&mut Self, &str) -> T,
    ) -> T {
        let mut formatted = std::mem::take(&mut self.formatted);
        formatted.clear();
        let _ = write!(formatted, "{text}");
        let result = act(self, &formatted);
        self.formatted = formatted;
        result
    }

    /// Where the first line ends: at a space, or between Japanese characters, or else mid-word.
    fn line_end(&mut self, style: TextStyle, width: f32, text: &str) -> usize {
        let (mut pen, mut last_break) = (0.0, None);
        for (index, character) in text.char_indices() {
            let may_start_a_line = character >= '\u{3041}' && !"ー）！？".contains(character);
            if index > 0 && (character.is_whitespace() || may_start_a_line) {
                last_break = Some(index);
            }
            pen += self.atlas.glyph(style.face, character).advance * style.height;
            if index > 0 && (pen > width || character == '\n') {
                return last_break.unwrap_or(index);
            }
        }
        text.len()
    }

    /// The ends of a text that is too wide even at its smallest, round three dots.
    fn elided(&mut self, style: TextStyle, text: &str) -> Option<String> {
        const DOTS: &str = "...";
        let room = style.max_width / (style.height * style.least_scale);
        if style.least_scale == 0.0 || self.advance(style.face, text) <= room {
            return None;
        }
        let half = (room - self.advance(style.face, DOTS)) / 2.0;
        let mut bytes_that_fit = |letters: &mut dyn Iterator<Item = char>| {
            let mut pen = 0.0;
            let fitting = letters.take_while(|&letter| {
                pen += self.atlas.glyph(style.face, letter).advance;
                pen <= half
            });
            fitting.map(char::len_utf8).sum::<usize>()
        };
        let start = &text[..bytes_that_fit(&mut text.chars())];
        let end = &text[text.len() - bytes_that_fit(&mut text.chars().rev())..];
        Some([start.trim_end(), DOTS, end.trim_start()].concat())
    }

    fn advance(&mut self, face: Face, text: &str) -> f32 {
        text.chars().map(|character| self.atlas.glyph(face, character).advance).sum()
    }

    fn write_line(&mut self, at: Vec2, style: TextStyle, text: &str) -> Rect {
        let advance = self.advance(style.face, text);
        let is_too_wide = advance * style.height > style.max_width.max(0.0);
        let height = if is_too_wide { style.max_width.max(0.0) / advance } else { style.height };
        let area = Rect::anchored(style.anchor, at, vec2(advance * height, height));
        if let Some(transcript) = &mut self.transcript {
            let [min, max] = [area.min, area.max].map(|corner| corner * self.pixels_per_unit);
            transcript.push((text.into(), Rect { min, max }));
        }
        let slant = if style.face == Face::Display { SLANT } else { 0.0 };
        let pixels = height * self.pixels_per_unit;
        let (outline, outline_pixels) = match style.outline {
            Color::CLEAR => (style.colors[0].alpha(0.0), 0.0),
            outline => {
                (outline.alpha(style.colors[0].to_floats()[3] * self.opacity), OUTLINE * pixels)
            }
        };
        let mut pen = area.at(Anchor::BOTTOM_LEFT);
        for character in text.chars() {
            let glyph = self.atlas.glyph(style.face, character);
            let first = self.start(Paint::Text);
            for (corner, place) in glyph.bounds.corners().into_iter().zip(glyph.place.corners()) {
                let leaning = corner - Vec2::X * (corner.y + 0.5) * slant;
                let color = style.colors[0].mix(style.colors[1], 1.0 + corner.y);
                let vertex = self.push_vertex(pen + leaning * height, color);
                vertex.texture = [place.x, place.y, 2.0 * SPREAD * pixels, outline_pixels];
                vertex.outline = outline;
            }
            self.push_quad([0, 1, 2, 3].map(|corner| first + corner));
            pen.x += glyph.advance * height;
        }
        area
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_and_no_room_both_give_an_empty_box() {
        let (mut overlay, style) = (Overlay::default(), TextStyle::display(10.0));
        assert_eq!(overlay.text(Vec2::ZERO, style, "").size(), vec2(0.0, 10.0));
        assert_eq!(overlay.text(Vec2::ZERO, style.fit(-5.0), "00").size(), Vec2::ZERO);
    }

    #[test]
    fn a_long_name_loses_its_middle_and_stays_readable() {
        let (mut overlay, style) = (Overlay::transcribing(), TextStyle::display(16.0).elide(200.0));
        let area = overlay.text(Vec2::ZERO, style, format!("Morning {} lap 2", "筑波é".repeat(40)));
        let [(shown, _)] = overlay.transcript() else { panic!("not one line") };
        assert!(shown.starts_with("Morn") && shown.contains("...") && shown.ends_with("lap 2"));
        assert!(area.size().y >= 12.0 && area.size().x <= 200.01, "{area:?}");
        assert_eq!(overlay.text(Vec2::ZERO, style, "Short").size().y, 16.0);
    }

    #[test]
    fn lines_break_at_spaces_and_a_word_too_long_is_cut() {
        let (mut overlay, style) = (Overlay::default(), TextStyle::display(10.0));
        let width = overlay.measure(style, "00 000");
        assert_eq!(overlay.line_end(style, width, "00 0000"), 2);
        assert_eq!(overlay.line_end(style, width, "000000000"), 5);
        assert_eq!(overlay.line_end(style, 0.0, "00"), 1);
    }
}
