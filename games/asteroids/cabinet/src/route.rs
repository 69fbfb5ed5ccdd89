//! The voyage's HUD: how far the route has got, and the boss's health.

use glam::{Vec2, vec2};
use norimono_asteroids::tuning::Sector;
use norimono_asteroids::{Asteroids, Boss, Phase};
use norimono_cabinet::{Phrase, hud};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{Game, Outcome};

use super::meetings::Thing;
use super::words;

/// The length of the line that stands for a sector's waves.
const TRACK: f32 = 170.0;
const BOSS_GAUGE: Vec2 = vec2(280.0, 16.0);

norimono_cabinet::phrases! {
    pub(super) SECTOR = "Sector {} of {}", "宙域 {}/{}";
    FROST_BELT = "Frost Belt", "氷の帯";
    EMBER_FIELD = "Ember Field", "残り火の海";
    IRON_DEEP = "Iron Deep", "鉄の深淵";
    COMET_STREAM = "Comet Stream", "彗星の川";
    GIANTS_RING = "Giant's Ring", "巨星の環";
    MOP_UP = "Clear the field", "残りを片付けろ";
}

const NAMES: [Phrase; 5] = [FROST_BELT, EMBER_FIELD, IRON_DEEP, COMET_STREAM, GIANTS_RING];

/// The number and the name of the sector that the game is in.
pub(super) fn sector(game: &Asteroids) -> (String, Phrase) {
    let index = Sector::of(game.wave().number);
    (SECTOR.with(&[&(index + 1), &NAMES.len()]), NAMES[index])
}

/// The sector, over a track on which a marker runs through its waves; then the boss.
pub(super) fn draw(game: &Asteroids, overlay: &mut Overlay, at: Vec2) {
    if game.outcome() == Some(Outcome::Won) {
        return;
    }
    if let Some(boss) = game.boss() {
        return draw_boss(game, boss, overlay, at);
    }
    let ((number, name), wave) = (sector(game), game.wave());
    let title = hud::figure(overlay, at, Anchor::TOP_RIGHT, 22.0, number, name);
    let legs = Sector::WAVES - 1;
    let along =
        |waves: f32| vec2(at.x - 9.0 - TRACK * (1.0 - waves / legs as f32), title.max.y + 22.0);
    let within = if game.is_boss_wave() { 0.0 } else { 1.0 - game.share_left() };
    let travelled = ((wave.number - 1) % Sector::WAVES) as f32 + within;
    overlay.line([along(0.0), along(legs as f32)], 8.0, hud::INK);
    overlay.line([along(0.0), along(legs as f32)], 3.0, hud::MUTED.alpha(0.4));
    overlay.line([along(0.0), along(travelled)], 3.0, hud::GOLD);
    for stop in (0..legs).map(|stop| stop as f32) {
        overlay.circle(along(stop), 5.0, if stop <= travelled { hud::GOLD } else { hud::MUTED });
    }
    let lair = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| along(legs as f32) + way * 10.0);
    overlay.outline(lair, 4.0, hud::INK);
    overlay.polygon(lair, hud::BAD);
    hud::pointer(overlay, along(travelled), Vec2::X, 18.0, Color::WHITE);
    let (below, style) =
        (vec2(at.x, title.max.y + 44.0), TextStyle::display(14.0).anchor(Anchor::TOP_RIGHT));
    if wave.phase == Phase::Overdue {
        overlay.text(below, style.color(hud::BAD), words::HURRY);
    } else if wave.is_in_play() && !game.is_streaming() && !game.is_boss_wave() {
        overlay.text(
            below,
            style.color(hud::GOOD),
            format_args!("{MOP_UP}: {}", game.rocks_left()),
        );
    }
}

/// A cell for each phase. It fills as the boss arrives.
fn draw_boss(game: &Asteroids, boss: &Boss, overlay: &mut Overlay, at: Vec2) {
    let name = Thing::Boss(boss.kind).lesson().title;
    let label =
        if game.wave().phase == Phase::Overdue { words::HURRY.to_string() } else { sector(game).0 };
    let title = hud::figure(overlay, at, Anchor::TOP_RIGHT, 22.0, label, name);
    let area = Rect::anchored(Anchor::TOP_RIGHT, vec2(at.x - 3.0, title.max.y + 16.0), BOSS_GAUGE);
    hud::gauge(overlay, area, 3, boss.share_left() * boss.arrival.progress(), hud::BAD);
}
