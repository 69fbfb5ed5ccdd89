//! The parts that every game's HUD is made of, so that all four look like one arcade.

use std::fmt::{self, Display, Write};

use glam::{Vec2, Vec3, vec2};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};
use norimono_sim::DT;

/// The gap between the HUD and the edge of its pane.
pub const MARGIN: f32 = 24.0;
/// The dark of outlines and panels.
pub const INK: Color = Color::hex(0x10142a);
/// Labels and other quiet words.
pub const MUTED: Color = Color::hex(0xc9d4ee);
/// Scores and prizes.
pub const GOLD: Color = Color::hex(0xffd23f);
/// Good news.
pub const GOOD: Color = Color::hex(0x5ce88a);
/// Bad news.
pub const BAD: Color = Color::hex(0xff5a52);

crate::phrases! {
    pub SCORE = "Score", "スコア";
    pub TIME = "Time", "タイム";
    pub GAME_OVER = "Game over", "ゲームオーバー";
    pub LIVES_LOST = "Lives lost", "ミス";
    pub PLAYER = "Player {}", "プレイヤー{}";
    pub BOT = "Bot {}", "ボット{}";
    pub YOU = "You", "あなた";
    pub GO = "Go!", "スタート！";
    pub CLASSIC = "Classic", "クラシック";
    pub CRASHES = "Crashes", "クラッシュ";
    pub WAVE = "Wave", "ウェーブ";
    pub WAVE_NUMBER = "Wave {}", "ウェーブ{}";
    pub WAVES_CLEARED = "Waves cleared", "クリアしたウェーブ";
    pub RAPID_FIRE = "Rapid fire", "連射";
}

/// A small label over a figure `height` units high, hung by its `anchor`. Gives the box of both.
pub fn figure(
    overlay: &mut Overlay,
    at: Vec2,
    anchor: Anchor,
    height: f32,
    label: impl Display,
    value: impl Display,
) -> Rect {
    const LABEL: f32 = 13.0;
    const GAP: f32 = 9.0;
    let top = at - Vec2::Y * anchor.0.y * (LABEL + GAP + height);
    let style = |height| TextStyle::display(height).anchor(Anchor(vec2(anchor.0.x, 0.0)));
    let above = overlay.text(top, style(LABEL).color(GOLD), label);
    let below = overlay.text(top + Vec2::Y * (LABEL + GAP), style(height), value);
    Rect { min: above.min.min(below.min), max: above.max.max(below.max) }
}

/// A leaning bar of `segments` cells, of which the `share` from 0 to 1 is filled.
pub fn gauge(overlay: &mut Overlay, area: Rect, segments: u8, share: f32, color: Color) {
    const GAP: f32 = 3.0;
    overlay.slab(area.inset(-GAP), INK.alpha(0.8));
    let pitch = (area.size().x + GAP) / f32::from(segments);
    for segment in (0..segments).map(f32::from) {
        let corner = area.min + Vec2::X * pitch * segment;
        let cell = |share: f32| Rect::new(corner, vec2((pitch - GAP) * share, area.size().y));
        let filled = (share * f32::from(segments) - segment).min(1.0);
        if filled < 1.0 {
            overlay.slab(cell(1.0), Color::WHITE.alpha(0.14));
        }
        if filled > 0.0 {
            overlay.slab(cell(filled), color);
        }
    }
}

/// An outlined arrowhead `size` units long, centred `at` a point and pointing along `way`.
pub fn pointer(overlay: &mut Overlay, at: Vec2, way: Vec2, size: f32, color: Color) {
    let way = way.normalize_or(Vec2::NEG_Y) * size;
    let corners = [vec2(0.6, 0.0), vec2(-0.4, 0.45), vec2(-0.15, 0.0), vec2(-0.4, -0.45)];
    let corners = corners.map(|corner| at + way.rotate(corner));
    overlay.outline(corners, size * 0.2, INK.alpha(f32::from(color.to_bytes()[3]) / 255.0));
    overlay.polygon(corners, color);
}

/// Points down at a player's own vehicle from `tip`. For the first seconds of play it says so too.
pub fn own_marker(overlay: &mut Overlay, tip: Vec2, color: Color, seconds: f32) {
    let fresh = (6.0 - seconds).clamp(0.0, 1.0);
    let tip = tip - Vec2::Y * 4.0 * fresh * (seconds * 5.0).sin().abs();
    let size = 8.0 + 4.0 * fresh;
    let corners = [Vec2::ZERO, vec2(-1.0, -1.3), vec2(1.0, -1.3)].map(|corner| tip + corner * size);
    overlay.outline(corners, 6.5, INK.alpha(0.8));
    overlay.outline(corners, 3.5, Color::WHITE);
    overlay.polygon(corners, color);
    if fresh > 0.0 {
        let style =
            TextStyle::display(15.0).anchor(Anchor::BOTTOM).color(Color::WHITE.alpha(fresh));
        overlay.text(tip - Vec2::Y * (1.3 * size + 10.0), style, YOU);
    }
}

/// A row of `count` icons from `first`, a `pitch` apart (negative for leftward), as for lives.
/// More than six are shown as one icon and a number.
pub fn tally(
    overlay: &mut Overlay,
    first: Vec2,
    pitch: f32,
    count: u8,
    icon: impl Fn(&mut Overlay, Vec2),
) {
    let icons = if count > 6 { 1 } else { count };
    (0..icons).for_each(|index| icon(overlay, first + Vec2::X * pitch * f32::from(index)));
    if count > icons {
        let anchor = if pitch > 0.0 { Anchor::LEFT } else { Anchor::RIGHT };
        let style = TextStyle::display(20.0).anchor(anchor);
        overlay.text(first + Vec2::X * pitch * 0.7, style, format_args!("×{count}"));
    }
}

/// Milliseconds as `1:02.345`.
pub fn clock(milliseconds: impl Into<i64>) -> impl Display {
    let all: i64 = milliseconds.into().max(0);
    fmt::from_fn(move |out| {
        write!(out, "{}:{:02}.{:03}", all / 60_000, all / 1000 % 60, all % 1000)
    })
}

/// Seconds as `2:05`.
pub fn minutes(seconds: u32) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{}:{:02}", seconds / 60, seconds % 60))
}

/// A whole number as `12,345`.
pub fn grouped(number: impl Into<i64>) -> impl Display {
    fn write_groups(out: &mut fmt::Formatter, number: u64) -> fmt::Result {
        if number < 1000 {
            return write!(out, "{number}");
        }
        write_groups(out, number / 1000)?;
        write!(out, ",{:03}", number % 1000)
    }
    let number: i64 = number.into();
    fmt::from_fn(move |out| {
        out.write_str(if number < 0 { "-" } else { "" })?;
        write_groups(out, number.unsigned_abs())
    })
}

/// Metres as `1.23 km`, or as miles.
pub fn distance(metres: f32, miles: bool) -> impl Display {
    let (length, unit) = if miles { (1609.344, "mi") } else { (1000.0, "km") };
    fmt::from_fn(move |out| write!(out, "{:.2} {unit}", metres / length))
}

/// An announcement that springs up above the middle of a pane, stays a while and fades.
#[derive(Clone, Debug, Default)]
pub struct Banner {
    headline: String,
    detail: String,
    color: Color,
    age: f32,
    life: f32,
}

impl Banner {
    /// Shows big words, and a smaller line that may be empty, for `seconds`.
    pub fn show(
        &mut self,
        headline: impl Display,
        detail: impl Display,
        color: Color,
        seconds: f32,
    ) {
        self.headline.clear();
        self.detail.clear();
        let _ = (write!(self.headline, "{headline}"), write!(self.detail, "{detail}"));
        (self.color, self.age, self.life) = (color, 0.0, seconds);
    }

    /// Takes it down.
    pub fn clear(&mut self) {
        self.life = 0.0;
    }

    /// Moves on by a tick.
    pub fn advance(&mut self) {
        self.age += DT;
    }

    /// Draws it in a pane, if it is up.
    pub fn draw(&self, overlay: &mut Overlay, pane: Rect) {
        if self.age >= self.life {
            return;
        }
        let opacity = ((self.life - self.age) / 0.25).min(1.0);
        let spring = 1.0 + 0.5 * (-self.age * 14.0).exp() * (self.age * 20.0).cos();
        let (at, width) = (pane.at(Anchor(vec2(0.5, 0.27))), pane.size().x - 2.0 * MARGIN);
        let height = (pane.size().y * 0.1).min(46.0);
        let (top, bottom) = (self.color.mix(Color::WHITE, 0.6), self.color);
        let big =
            TextStyle::display(height * spring).graded(top.alpha(opacity), bottom.alpha(opacity));
        overlay.text(at, big.anchor(Anchor::CENTER).fit(width), &self.headline);
        let small = TextStyle::display(height * 0.42).color(Color::WHITE.alpha(opacity));
        overlay.text(
            at + Vec2::Y * height * 0.95,
            small.anchor(Anchor::TOP).fit(width),
            &self.detail,
        );
    }
}

/// Points that float up from where in the world they were won.
#[derive(Clone, Debug, Default)]
pub struct Floaters(Vec<Floater>);

#[derive(Clone, Copy, Debug)]
struct Floater {
    place: Vec3,
    points: i64,
    multiplier: u32,
    color: Color,
    age: f32,
}

impl Floaters {
    const LIFE: f32 = 1.1;

    /// Adds some points. A `multiplier` above 1 is shown after them.
    pub fn add(&mut self, place: Vec3, points: impl Into<i64>, multiplier: u32, color: Color) {
        self.0.push(Floater { place, points: points.into(), multiplier, color, age: 0.0 });
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Moves on by a tick.
    pub fn advance(&mut self) {
        self.0.iter_mut().for_each(|floater| floater.age += DT);
        self.0.retain(|floater| floater.age < Self::LIFE);
    }

    /// Draws those that a camera sees in its pane, `height` units high.
    pub fn draw(&self, overlay: &mut Overlay, camera: &Camera, pane: Rect, height: f32) {
        for &Floater { place, points, multiplier, color, age } in &self.0 {
            let Some(at) = camera.project(place, pane).filter(|at| pane.contains(*at)) else {
                continue;
            };
            let at = at - Vec2::Y * height * 3.0 * (1.0 - (-age * 3.0).exp());
            let style = TextStyle::display(height * (1.0 + 0.5 * (-age * 12.0).exp()));
            let style = style
                .anchor(Anchor::CENTER)
                .color(color.alpha(((Self::LIFE - age) * 4.0).min(1.0)));
            match multiplier {
                0 | 1 => overlay.text(at, style, points),
                _ => overlay.text(at, style, format_args!("{points}×{multiplier}")),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_written_as_players_read_them() {
        assert_eq!(clock(62_045).to_string(), "1:02.045");
        assert_eq!(
            [grouped(-1_002_003), grouped(999)].map(|n| n.to_string()),
            ["-1,002,003", "999"]
        );
        assert_eq!(distance(3218.7, true).to_string(), "2.00 mi");
    }
}
