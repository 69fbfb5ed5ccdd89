//! The maze editor's tools: their words, their pictures and what each puts down.

use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::Tool;
use norimono_cabinet::hud::{GOLD, INK};
use norimono_rally::Mark;
use norimono_render::{Anchor, Color, Overlay, Rect};

use super::canvas::Paint;
use super::stroke::Medium;
use crate::cars::{PAINTS, RED};
use crate::radar::flag_icon;

pub(super) const TOOLS: [Tool; 7] = [
    Tool { title: Phrase::new("Wall", "壁"), icon: wall },
    Tool { title: Phrase::new("Road", "道"), icon: road },
    Tool {
        title: Phrase::new("Start", "スタート"),
        icon: |overlay, area, ink| car(overlay, area, ink, PAINTS[0], -1.0),
    },
    Tool {
        title: Phrase::new("Red car", "赤い車"),
        icon: |overlay, area, ink| car(overlay, area, ink, RED, 1.0),
    },
    Tool { title: Phrase::new("Flag", "旗"), icon: flag },
    Tool { title: Phrase::new("Rock", "岩"), icon: rock },
    Tool { title: Phrase::new("Eraser", "消しゴム"), icon: eraser },
];

/// What each of those puts down, and the line on how to use it.
pub(super) const USES: [(Medium, Phrase); TOOLS.len()] = [
    (
        Medium::Paint(Paint::Wall),
        Phrase::new(
            "Drag to paint walls. Thick ones fill with houses and ponds",
            "ドラッグで壁をかこう。厚い壁には家や池ができる",
        ),
    ),
    (
        Medium::Paint(Paint::Road),
        Phrase::new("Drag to cut roads through the walls", "ドラッグで壁に道を通そう"),
    ),
    (
        Medium::Mark(Mark::Start),
        Phrase::new("Put the blue car where the game begins", "青い車のスタート地点を決めよう"),
    ),
    (
        Medium::Mark(Mark::RedCar),
        Phrase::new(
            "Place up to 8. Drag one to move it, or press it to remove it",
            "8台まで置ける。ドラッグで移動、もう一度押すと消える",
        ),
    ),
    (
        Medium::Mark(Mark::Flag),
        Phrase::new(
            "A round has ten flags. Any that you leave out are placed for you",
            "旗は1ラウンドに10本。足りない分は自動で置かれる",
        ),
    ),
    (
        Medium::Mark(Mark::Rock),
        Phrase::new(
            "Rocks block a road. Drag one to move it, or press it to remove it",
            "岩は道をふさぐ。ドラッグで移動、もう一度押すと消える",
        ),
    ),
    (
        Medium::Paint(Paint::Unmark),
        Phrase::new("Drag over cars, flags and rocks to remove them", "ドラッグで車、旗、岩を消す"),
    ),
];

/// The tool that places a kind of mark, whose title is the mark's name.
pub(super) fn for_mark(mark: Mark) -> Tool {
    TOOLS[USES.iter().position(|it| it.0 == Medium::Mark(mark)).unwrap_or_default()]
}

/// Points that are given in shares of a square.
fn shape<const N: usize>(area: Rect, shares: [(f32, f32); N]) -> [Vec2; N] {
    shares.map(|(x, y)| area.at(Anchor(vec2(x, y))))
}

fn part(area: Rect, min: (f32, f32), max: (f32, f32)) -> Rect {
    area.part(Rect { min: min.into(), max: max.into() })
}

/// Three courses of bricks.
fn wall(overlay: &mut Overlay, area: Rect, ink: Color) {
    let courses: [&[f32]; 3] = [&[0.0, 0.5, 1.0], &[0.0, 0.25, 0.75, 1.0], &[0.0, 0.5, 1.0]];
    for (top, joints) in [0.08, 0.36, 0.64].into_iter().zip(courses) {
        for &[left, right] in joints.array_windows() {
            let brick = part(area, (left, top), (right, top + 0.28));
            overlay.panel(brick.inset(area.size().x * 0.03), 1.5, ink);
        }
    }
}

fn road(overlay: &mut Overlay, area: Rect, ink: Color) {
    let width = area.size().x * 0.09;
    for ends in [[(0.3, 0.08), (0.06, 0.92)], [(0.7, 0.08), (0.94, 0.92)]] {
        overlay.line(shape(area, ends), width, ink);
    }
    for (from, to) in [(0.08, 0.24), (0.36, 0.56), (0.68, 0.92)] {
        overlay.line(shape(area, [(0.5, from), (0.5, to)]), width, ink);
    }
}

/// A car from above, whose nose points up the screen or down it.
fn car(overlay: &mut Overlay, area: Rect, ink: Color, paint: Color, nose: f32) {
    let size = area.size().x;
    let at = |x: f32, y: f32| area.center() + vec2(x, y * nose) * size;
    for (x, y) in [(-0.3, 0.24), (0.3, 0.24), (-0.3, -0.26), (0.3, -0.26)] {
        overlay.panel(Rect::anchored(Anchor::CENTER, at(x, y), vec2(0.17, 0.27) * size), 2.0, ink);
    }
    let body = [
        at(-0.11, 0.48),
        at(0.11, 0.48),
        at(0.23, -0.05),
        at(0.2, -0.46),
        at(-0.2, -0.46),
        at(-0.23, -0.05),
    ];
    overlay.polygon(body, paint);
    overlay.outline(body, size * 0.05, ink);
    overlay.circle(at(0.0, -0.1), size * 0.1, Color::WHITE);
}

fn flag(overlay: &mut Overlay, area: Rect, ink: Color) {
    let size = area.size().x;
    flag_icon(overlay, area.center(), size * 0.85, GOLD);
    overlay.outline(shape(area, [(0.2, 0.05), (0.96, 0.31), (0.2, 0.57)]), size * 0.05, ink);
    overlay.line(shape(area, [(0.2, 0.03), (0.2, 0.95)]), size * 0.13, ink);
}

fn rock(overlay: &mut Overlay, area: Rect, ink: Color) {
    let outline =
        [(0.04, 0.86), (0.12, 0.42), (0.4, 0.14), (0.72, 0.22), (0.96, 0.62), (0.9, 0.86)];
    overlay.polygon(shape(area, outline), ink);
    let facet = [(0.72, 0.22), (0.96, 0.62), (0.9, 0.86), (0.5, 0.86), (0.55, 0.48)];
    overlay.polygon(shape(area, facet), ink.mix(INK, 0.4));
}

fn eraser(overlay: &mut Overlay, area: Rect, ink: Color) {
    let whole = [(0.6, 0.08), (0.95, 0.43), (0.52, 0.86), (0.28, 0.86), (0.05, 0.63)];
    overlay.outline(shape(area, whole), area.size().x * 0.07, ink);
    overlay.polygon(shape(area, [whole[0], whole[1], (0.63, 0.75), (0.28, 0.4)]), ink);
}
