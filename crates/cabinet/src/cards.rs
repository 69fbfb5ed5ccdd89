//! The cards of a [`Pick`], such as a choice of upgrades.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{DT, Pick, TICKS_PER_SECOND};

use crate::Phrase;
use crate::hud::{BAD, GOLD, INK, MUTED};

/// A card, the gap beside it and the room above it for the heading, where the pane has room.
const CARD: Vec2 = vec2(264.0, 330.0);
const GAP: f32 = 26.0;
const HEADING: f32 = 70.0;

crate::phrases! {
    TAKEN = "Taken", "決定";
}

/// What a card says.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    /// A word or two.
    pub title: Phrase,
    /// What it does, in a sentence.
    pub line: Phrase,
    /// The colour of its picture.
    pub color: Color,
}

/// Where one of `count` cards lies in a pane.
pub fn area(pane: Rect, index: usize, count: usize) -> Rect {
    let scale = scale(pane, count);
    let across = (index as f32 - (count as f32 - 1.0) / 2.0) * (CARD.x + GAP);
    Rect::anchored(Anchor::CENTER, pane.center() + vec2(across, 8.0) * scale, CARD * scale)
}

fn scale(pane: Rect, count: usize) -> f32 {
    let needed = vec2((CARD.x + GAP) * count as f32 + GAP, CARD.y + 2.0 * HEADING + 20.0);
    (pane.size() / needed).min_element().min(1.0)
}

/// Draws a seat's cards in its pane. `picture` is given a card's place in the row, and the centre
/// and radius of the room for its picture.
pub fn draw(
    overlay: &mut Overlay,
    pane: Rect,
    heading: impl Display,
    pick: Pick,
    cards: &[Card],
    mut picture: impl FnMut(&mut Overlay, usize, Vec2, f32),
) {
    let (scale, age) = (scale(pane, cards.len()), pick.age() as f32 * DT);
    overlay.rect(pane, INK.alpha(0.62 * (age * 4.0).min(1.0)));
    let top = vec2(pane.center().x, area(pane, 0, cards.len()).min.y - HEADING * 0.62 * scale);
    let style = TextStyle::display(30.0 * scale).anchor(Anchor::CENTER).fit(pane.size().x * 0.7);
    let words = overlay.text(top, style.graded(Color::WHITE, GOLD), heading);
    let left = pick.ticks_left().div_ceil(TICKS_PER_SECOND);
    if left <= 10 && !pick.is_made() {
        let at = words.at(Anchor::RIGHT) + Vec2::X * 24.0 * scale;
        overlay.text(at, style.anchor(Anchor::LEFT).color(BAD), left);
    }
    for (index, card) in cards.iter().enumerate() {
        let dealt = ((age - 0.1 * index as f32) * 3.5).clamp(0.0, 1.0);
        let is_current = index == pick.cursor() && (pick.is_open() || pick.is_made());
        let drop = 90.0 * (1.0 - dealt).powi(3) - if is_current { 12.0 } else { 0.0 };
        let area = area(pane, index, cards.len()).shifted(Vec2::Y * drop * scale);
        overlay.set_opacity(if pick.is_made() && !is_current { 0.25 } else { dealt });
        draw_card(overlay, area, card, is_current);
        picture(overlay, index, area.at(Anchor(vec2(0.5, 0.235))), 56.0 * scale);
        if is_current && pick.is_made() {
            let style = TextStyle::display(20.0 * scale).anchor(Anchor::CENTER).color(GOLD);
            overlay.text(area.at(Anchor::BOTTOM), style, TAKEN);
        }
    }
    overlay.set_opacity(1.0);
}

fn draw_card(overlay: &mut Overlay, area: Rect, card: &Card, is_current: bool) {
    let scale = area.size().x / CARD.x;
    let (radius, margin) = (14.0 * scale, 16.0 * scale);
    overlay.panel(area, radius, INK.mix(card.color, if is_current { 0.2 } else { 0.08 }));
    let window = area.part(Rect { min: Vec2::ZERO, max: vec2(1.0, 0.47) }).inset(8.0 * scale);
    overlay.panel(window, radius * 0.6, INK.mix(card.color, if is_current { 0.5 } else { 0.3 }));
    match is_current {
        true => overlay.frame(area, radius, 5.0 * scale, GOLD),
        false => overlay.frame(area, radius, 1.5, MUTED.alpha(0.4)),
    }
    let width = area.size().x - 2.0 * margin;
    let title = TextStyle::display(22.0 * scale).anchor(Anchor::CENTER).fit(width);
    overlay.text(area.at(Anchor(vec2(0.5, 0.535))), title, card.title);
    // Small cards keep their sentences readable for as long as they fit.
    let (at, room) = (area.at(Anchor(vec2(0.5, 0.63))), area.size().y * 0.37);
    let line = |height: f32| TextStyle::body(height * scale).flat().anchor(Anchor::TOP);
    let mut heights = [15.0 / scale.sqrt(), 15.0, 13.0].into_iter().map(line);
    let fitting = heights.find(|&it| overlay.paragraph_height(width, it, card.line) <= room);
    overlay.paragraph(at, width, fitting.unwrap_or(line(11.0)), card.line);
}
