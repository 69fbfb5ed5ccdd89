//! The results' card: every seat in order, and the run's own figures.

use glam::{Vec2, vec2};
use norimono_cabinet::Results;
use norimono_cabinet::hud::{GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use crate::session::Session;
use crate::ui::Ui;

pub(super) fn draw(results: &Results, session: &dyn Session, ui: &mut Ui) {
    const LINE: f32 = 31.0;
    const GAP: f32 = 14.0;
    let Results { lines, standings, .. } = results;
    if lines.is_empty() && standings.is_empty() {
        return;
    }
    let (room, options) = (ui.beside_sidebar(), session.view_options());
    let gap = if lines.is_empty() || standings.is_empty() { 0.0 } else { GAP };
    let count = (lines.len() + standings.len()) as f32;
    let pitch = LINE.min((room.size().y - 44.0 - gap) / count);
    let size = vec2(room.size().x.min(430.0), count * pitch + gap + 36.0);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
    let mut row = Rect::new(room.min - Vec2::Y * 4.0, vec2(room.size().x, pitch));
    let style = TextStyle::display(pitch * 0.47).flat();
    let (left, right) = (
        style.anchor(Anchor::LEFT).elide(room.size().x * 0.52),
        style.anchor(Anchor::RIGHT).fit(room.size().x * 0.44),
    );
    for (&(seat, figure), place) in standings.iter().zip(1..) {
        let is_here = options.viewers.iter().any(|viewer| viewer.seat == seat);
        let ink = if is_here { INK } else { Color::WHITE };
        if is_here {
            ui.overlay.slab(
                Rect { min: row.min - Vec2::X * 10.0, max: row.max + Vec2::X * 10.0 },
                ui.accent,
            );
        }
        let number = right.color(if is_here { INK } else { MUTED });
        ui.overlay.text(row.at(Anchor::LEFT) + Vec2::X * 26.0, number, place);
        let indent = if session.color(seat).is_some() { 62.0 } else { 42.0 };
        ui.overlay.text(
            row.at(Anchor::LEFT) + Vec2::X * indent,
            left.color(ink),
            session.name(seat),
        );
        if let Some(color) = session.color(seat) {
            for (radius, color) in [(0.3, INK), (0.23, color)] {
                ui.overlay.circle(row.at(Anchor::LEFT) + Vec2::X * 45.0, pitch * radius, color);
            }
        }
        ui.overlay.text(row.at(Anchor::RIGHT), right.color(ink), figure.text(options.miles));
        row = row.shifted(Vec2::Y * pitch);
    }
    row = row.shifted(Vec2::Y * gap);
    for (label, figure) in lines {
        ui.overlay.text(row.at(Anchor::LEFT), left.color(MUTED).elide(room.size().x * 0.7), label);
        ui.overlay.text(
            row.at(Anchor::RIGHT),
            right.color(GOLD).fit(room.size().x * 0.28),
            figure.text(options.miles),
        );
        row = row.shifted(Vec2::Y * pitch);
    }
}
