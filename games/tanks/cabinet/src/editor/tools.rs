//! The arena editor's tools: their words, their pictures and what each does.

use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::Tool;
use norimono_cabinet::hud::pointer;
use norimono_render::{Anchor, Color, Overlay, Rect};
use norimono_tanks::{CoverKind, ItemKind};

use super::sculpt::Effect;
use crate::livery::team_color;

norimono_cabinet::phrases! {
    ROCK = "Rock", "岩";
    WALL = "Wall", "壁";
    TOWER = "Tower", "塔";
    TREE = "Tree", "木";
    START = "Start", "出撃地点";
    FLAG = "Flag", "旗";
    CRATE = "Crate", "補給";
}

pub(super) const COVER_KINDS: [(CoverKind, Phrase); 4] = [
    (CoverKind::Rock, ROCK),
    (CoverKind::Wall, WALL),
    (CoverKind::Tower, TOWER),
    (CoverKind::Tree, TREE),
];

pub(super) const TOOLS: [Tool; 8] = [
    Tool { title: Phrase::new("Raise", "盛る"), icon: raise },
    Tool { title: Phrase::new("Lower", "掘る"), icon: lower },
    Tool { title: Phrase::new("Smooth", "ならす"), icon: smooth },
    Tool { title: Phrase::new("Flatten", "平らに"), icon: flatten },
    Tool { title: Phrase::new("Cover", "障害物"), icon: tower },
    Tool { title: START, icon: tank },
    Tool { title: FLAG, icon: flag },
    Tool { title: CRATE, icon: supply_crate },
];

/// What a tool does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Sculpt(Effect),
    Put(ItemKind),
}

impl Use {
    /// The use of one of the [`TOOLS`], with a kind of cover chosen.
    pub fn of(tool: usize, cover: CoverKind) -> Self {
        let sculpting =
            [Effect::Raise, Effect::Lower, Effect::Smooth, Effect::Flatten].map(Self::Sculpt);
        let putting = [ItemKind::Cover(cover), ItemKind::Start, ItemKind::Flag, ItemKind::Crate]
            .map(Self::Put);
        [sculpting, putting].as_flattened()[tool]
    }

    pub fn hint(self) -> Phrase {
        match self {
            Self::Sculpt(Effect::Raise) => {
                const {
                    Phrase::new(
                        "Hold to raise a hill, or drag a ridge",
                        "長押しで丘、ドラッグで尾根ができる",
                    )
                }
            }
            Self::Sculpt(Effect::Lower) => {
                const {
                    Phrase::new(
                        "Hold to dig a hollow, or drag a trench",
                        "長押しでくぼ地、ドラッグで谷ができる",
                    )
                }
            }
            Self::Sculpt(Effect::Smooth) => {
                const {
                    Phrase::new(
                        "Rub over steep ground to soften it",
                        "急な斜面をなぞって、なだらかにしよう",
                    )
                }
            }
            Self::Sculpt(Effect::Flatten) => {
                const {
                    Phrase::new(
                        "Drag to spread the height that you began at",
                        "押した場所の高さを、ドラッグで広げる",
                    )
                }
            }
            Self::Put(ItemKind::Cover(CoverKind::Wall)) => {
                const {
                    Phrase::new(
                        "Drag out a row of wall. Shells knock it down",
                        "ドラッグで壁を並べよう。砲弾で崩せる",
                    )
                }
            }
            Self::Put(ItemKind::Cover(CoverKind::Tree)) => {
                const {
                    Phrase::new(
                        "Drag to plant trees. Tanks drive through them",
                        "ドラッグで木を植えよう。戦車はなぎ倒せる",
                    )
                }
            }
            Self::Put(ItemKind::Cover(_)) => {
                const {
                    Phrase::new(
                        "Press to place. Drag a piece to move it, or its knob to turn it",
                        "押して置く。ドラッグで移動、つまみで回転",
                    )
                }
            }
            Self::Put(ItemKind::Start) => {
                const {
                    Phrase::new(
                        "Tanks of every side arrive at the starts. Spread them out",
                        "敵も味方も出撃地点から現れる。ばらして置こう",
                    )
                }
            }
            Self::Put(ItemKind::Flag) => {
                const {
                    Phrase::new(
                        "Drag the two teams' flags into place. They are for the Flags mode",
                        "両チームの旗をドラッグで動かす。旗取りで使う",
                    )
                }
            }
            Self::Put(ItemKind::Crate) => {
                const {
                    Phrase::new(
                        "Crates drop at these spots, and draw tanks into the open",
                        "ここに補給が落ちてきて、戦車をおびき出す",
                    )
                }
            }
        }
    }
}

pub(super) fn name(kind: ItemKind) -> Phrase {
    match kind {
        ItemKind::Cover(kind) => COVER_KINDS.iter().find(|it| it.0 == kind).map_or(ROCK, |it| it.1),
        ItemKind::Start => START,
        ItemKind::Flag => FLAG,
        ItemKind::Crate => CRATE,
    }
}

fn at(area: Rect, x: f32, y: f32) -> Vec2 {
    area.at(Anchor(vec2(x, y)))
}

fn slab(
    overlay: &mut Overlay,
    area: Rect,
    [left, top, right, foot]: [f32; 4],
    round: f32,
    ink: Color,
) {
    overlay.panel(
        Rect { min: at(area, left, top), max: at(area, right, foot) },
        round * area.size().x,
        ink,
    );
}

/// The ground in section, whose depth down the square is given at each share of the way across.
fn profile(overlay: &mut Overlay, area: Rect, ink: Color, depth: &dyn Fn(f32) -> f32) {
    let points = (0..=16).map(|step| step as f32 / 16.0).map(|x| at(area, x, depth(x)));
    overlay.line(points, area.size().x * 0.11, ink);
}

/// From 0 at the sides to 1 in the middle, for one wave.
fn swell(x: f32, waves: f32) -> f32 {
    0.5 - 0.5 * (x * waves * std::f32::consts::TAU).cos()
}

fn raise(overlay: &mut Overlay, area: Rect, ink: Color) {
    profile(overlay, area, ink, &|x| 0.9 - 0.42 * swell(x, 1.0));
    pointer(overlay, at(area, 0.5, 0.2), Vec2::NEG_Y, area.size().x * 0.36, ink);
}

fn lower(overlay: &mut Overlay, area: Rect, ink: Color) {
    profile(overlay, area, ink, &|x| 0.5 + 0.4 * swell(x, 1.0));
    pointer(overlay, at(area, 0.5, 0.28), Vec2::Y, area.size().x * 0.36, ink);
}

fn smooth(overlay: &mut Overlay, area: Rect, ink: Color) {
    let teeth =
        (0..=6).map(|step| at(area, step as f32 / 6.0, if step % 2 == 0 { 0.38 } else { 0.14 }));
    overlay.line(teeth, area.size().x * 0.06, ink.alpha(0.65));
    profile(overlay, area, ink, &|x| 0.84 - 0.2 * swell(x, 1.5));
}

fn flatten(overlay: &mut Overlay, area: Rect, ink: Color) {
    profile(overlay, area, ink, &|x| (0.9 - 0.9 * swell(x, 1.0)).max(0.56));
    slab(overlay, area, [0.12, 0.26, 0.88, 0.38], 0.03, ink);
    slab(overlay, area, [0.44, 0.04, 0.56, 0.3], 0.03, ink);
}

fn tower(overlay: &mut Overlay, area: Rect, ink: Color) {
    for left in [0.04, 0.235, 0.43] {
        slab(overlay, area, [left, 0.08, left + 0.13, 0.3], 0.0, ink);
    }
    for part in [
        [0.04, 0.22, 0.56, 0.38],
        [0.1, 0.3, 0.5, 0.92],
        [0.55, 0.56, 0.78, 0.92],
        [0.7, 0.7, 0.98, 0.92],
    ] {
        slab(overlay, area, part, 0.0, ink);
    }
}

fn tank(overlay: &mut Overlay, area: Rect, ink: Color) {
    slab(overlay, area, [0.0, 0.56, 0.94, 0.84], 0.14, ink);
    slab(overlay, area, [0.2, 0.26, 0.62, 0.51], 0.08, ink);
    slab(overlay, area, [0.55, 0.33, 1.0, 0.42], 0.0, ink);
}

fn flag(overlay: &mut Overlay, area: Rect, ink: Color) {
    let cloth = Rect { min: at(area, 0.22, 0.1), max: at(area, 0.88, 0.54) };
    overlay.rect(cloth, team_color(0));
    overlay.frame(cloth, 0.0, area.size().x * 0.06, ink);
    slab(overlay, area, [0.13, 0.03, 0.25, 0.96], 0.05, ink);
}

fn supply_crate(overlay: &mut Overlay, area: Rect, ink: Color) {
    let size = area.size().x;
    overlay.frame(area.inset(size * 0.12), size * 0.08, size * 0.09, ink);
    slab(overlay, area, [0.28, 0.43, 0.72, 0.57], 0.0, ink);
    slab(overlay, area, [0.43, 0.28, 0.57, 0.72], 0.0, ink);
}
