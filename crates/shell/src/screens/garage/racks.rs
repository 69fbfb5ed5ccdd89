//! The garage's three racks of things to wear, and the tiles that they are shown on.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, GOOD, INK};
use norimono_cabinet::livery::PATTERNS;
use norimono_cabinet::{Phrase, colors};
use norimono_render::{Anchor, Color, Picture, Rect, TextStyle};
use norimono_sim::{Entrant, Look};

use crate::session::wardrobe::Reward;
use crate::ui::Ui;

/// The ground of a livery's tile.
pub(super) const TILE: Color = Color::hex(0x3a4466);
const GAP: f32 = 8.0;
const CAPTION: f32 = 22.0;

norimono_cabinet::phrases! {
    LIVERY = "Livery", "模様";
    COLOR = "Colour", "ボディの色";
    TRIM = "Trim", "模様の色";
    STANDARD = "Standard", "標準";
    NEW = "New", "NEW";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rack {
    Livery,
    Color,
    Trim,
}

/// How a tile stands.
pub(super) struct Tile<'a> {
    pub picture: Option<&'a Picture>,
    pub is_focused: bool,
    pub is_worn: bool,
    pub is_locked: bool,
    pub is_new: bool,
}

impl Rack {
    pub const ALL: [Self; 3] = [Self::Livery, Self::Color, Self::Trim];

    pub fn title(self) -> Phrase {
        [LIVERY, COLOR, TRIM][self as usize]
    }

    /// How many tiles it has. The first leaves things as each game has them.
    pub fn count(self) -> usize {
        if self == Self::Livery { PATTERNS.len() } else { 1 + usize::from(Entrant::ALL_COLORS) }
    }

    pub fn columns(self) -> usize {
        if self == Self::Livery { 3 } else { 5 }
    }

    pub fn reward(self, tile: usize) -> Option<Reward> {
        let color = tile.checked_sub(1)? as u8;
        Some(if self == Self::Livery { Reward::Pattern(tile as u8) } else { Reward::Color(color) })
    }

    pub fn price(self, tile: usize) -> usize {
        self.reward(tile).map_or(0, Reward::price)
    }

    pub fn name(self, tile: usize) -> Phrase {
        self.reward(tile).map_or(STANDARD, Reward::name)
    }

    /// A look with one of its tiles put on.
    pub fn put_on(self, tile: usize, look: Look) -> Look {
        let color = tile.checked_sub(1).map(|color| color as u8);
        match self {
            Self::Livery => Look { pattern: tile as u8, ..look },
            Self::Color => Look { color, ..look },
            Self::Trim => Look { trim: color, ..look },
        }
    }

    pub fn worn(self, look: Look) -> usize {
        (0..self.count()).find(|&tile| self.put_on(tile, look) == look).unwrap_or(0)
    }

    pub fn place(self, room: Rect, tile: usize) -> Rect {
        let shape = vec2(self.columns() as f32, self.count().div_ceil(self.columns()) as f32);
        let pitch = ((room.size() + GAP) / shape).min(vec2(f32::MAX, 114.0));
        let cell = vec2((tile % self.columns()) as f32, (tile / self.columns()) as f32);
        Rect::new(room.min + pitch * cell, pitch - GAP)
    }

    pub fn draw(self, ui: &mut Ui, area: Rect, tile: usize, state: Tile) {
        let (ground, ink) = if state.is_focused {
            (Color::WHITE, INK)
        } else {
            (INK.mix(Color::WHITE, 0.1), Color::WHITE)
        };
        ui.overlay.panel(area.inset(if state.is_focused { -4.0 } else { 0.0 }), 5.0, ground);
        let face = Rect { max: area.max - Vec2::Y * CAPTION, ..area };
        match (self.reward(tile), state.picture) {
            (_, Some(picture)) => ui.overlay.picture(face, picture),
            (Some(Reward::Color(color)), _) => {
                let (top, bottom) = (
                    colors::color(color).mix(Color::WHITE, 0.15),
                    colors::color(color).scaled(0.88),
                );
                ui.overlay.gradient(face, [top, top, bottom, bottom]);
            }
            _ => ui.overlay.rect(face, TILE),
        }
        if self != Self::Livery && tile == 0 {
            ui.overlay.polygon(face.corners().into_iter().skip(1), Color::WHITE.mix(TILE, 0.2));
        }
        let style = TextStyle::display(10.5).flat().color(ink).anchor(Anchor::CENTER);
        let foot = area.at(Anchor::BOTTOM) - Vec2::Y * CAPTION / 2.0;
        ui.overlay.text(foot, style.fit(area.size().x - 10.0), self.name(tile));

        if state.is_locked {
            ui.overlay.rect(face, INK.alpha(0.22));
            let tag = face.inset(4.0).place(Anchor::BOTTOM_RIGHT, vec2(60.0, 22.0));
            ui.overlay.panel(tag, 11.0, INK);
            ui.medal(tag.at(Anchor::LEFT) + Vec2::X * 12.0, 8.0, 3);
            ui.overlay.text(tag.center() + Vec2::X * 9.0, style.color(GOLD), self.price(tile));
        } else if state.is_worn {
            let centre = face.at(Anchor::TOP_RIGHT) + vec2(-14.0, 14.0);
            ui.overlay.circle(centre, 12.0, INK);
            ui.overlay.circle(centre, 10.0, GOOD);
            let tick = [vec2(-5.0, 0.0), vec2(-1.5, 4.0), vec2(5.0, -4.0)];
            ui.overlay.line(tick.map(|point| centre + point), 3.0, INK);
        } else if state.is_new {
            let tag = Rect::new(face.min + vec2(6.0, 4.0), vec2(44.0, 17.0));
            ui.overlay.slab(tag.inset(-2.0), INK);
            ui.overlay.slab(tag, GOLD);
            ui.overlay.text(tag.center(), style.color(INK).fit(36.0), NEW);
        }
    }
}
