//! The rows of the arena editor's panel.

use glam::Vec2;
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::{Mirror, Panel};
use norimono_sim::Checksum;
use norimono_tanks::{Blueprint, CoverKind, Item, ItemKind, Spot, Theme};

use super::sculpt::{self, Brush};
use super::{arrange, tools};

norimono_cabinet::phrases! {
    BRUSH = "Brush", "ブラシ";
    STRENGTH = "Strength", "強さ";
    pub(super) KIND = "Kind", "種類";
    pub(super) PLACED = "Placed: {} of {}", "置いた数：{}/{}";
    SELECTED = "Selected: {}", "選択中：{}";
    TURN = "Turn", "向き";
    WIDTH = "Width", "幅";
    HEIGHT = "Height", "高さ";
    LENGTH = "Length", "長さ";
    pub(super) REMOVE = "Remove", "消す";
    LOOK = "Look", "景色";
    NEW_ARENA = "New arena", "戦場を作り直す";
    LEVEL_GROUND = "Level the ground", "地面を平らに戻す";
    CLEAR_COVER = "Clear the cover", "障害物をすべて消す";
}

const LOOKS: [(Theme, Phrase); 4] = [
    (Theme::Meadow, Phrase::new("Meadow", "草原")),
    (Theme::Desert, Phrase::new("Desert", "砂漠")),
    (Theme::Snow, Phrase::new("Snow", "雪原")),
    (Theme::Autumn, Phrase::new("Autumn", "秋の荒野")),
];
/// The step in which cover is sized, and the least and the most that the panel offers, in centimetres.
const SIZE_STEP: i16 = 50;
const SIZES: [i16; 2] = [100, 1600];

pub(super) fn brush(panel: &mut dyn Panel, brush: &mut Brush) {
    brush.size = panel.number(BRUSH, brush.size, 16..=96, 8, " m").unwrap_or(brush.size);
    brush.strength = panel.number(STRENGTH, brush.strength, 1..=5, 1, "").unwrap_or(brush.strength);
}

/// The rows for a thing that is selected, and what they make of it.
pub(super) fn item(panel: &mut dyn Panel, mut item: Item) -> Item {
    panel.heading(&SELECTED.with(&[&tools::name(item.kind)]));
    let ItemKind::Cover(kind) = item.kind else { return item };
    let is_tree = kind == CoverKind::Tree;
    if !is_tree {
        let steps = panel.stepper(TURN, &format_args!("{}°", item.bearing.rem_euclid(360))) as i16;
        if steps != 0 {
            item.bearing = (item.bearing + steps * 15 + 180).rem_euclid(360) - 180;
        }
    }
    for (side, label) in item.size.iter_mut().zip([WIDTH, HEIGHT, LENGTH]) {
        if !is_tree || label == HEIGHT {
            let steps =
                panel.stepper(label, &format_args!("{:.1} m", f32::from(*side) / 100.0)) as i16;
            *side = (*side + steps * SIZE_STEP).clamp(SIZES[0].min(*side), SIZES[1]);
        }
    }
    item
}

/// Makes a blueprint the same in a mirror, from its west or its north.
pub(super) fn fold(blueprint: &mut Blueprint, mirror: Mirror) {
    let halves = if mirror == Mirror::Both {
        &[Mirror::LeftRight, Mirror::TopBottom][..]
    } else {
        &[mirror]
    };
    for &half in halves {
        let kept = if half == Mirror::LeftRight { Vec2::NEG_X } else { Vec2::NEG_Y };
        sculpt::fold(blueprint, half.signs()[1], kept);
        arrange::fold(blueprint, half, kept);
    }
    // Flags on the mirror's axis are fair already, and the one would land on the other.
    let flags =
        Vec::from_iter(blueprint.all(ItemKind::Flag).map(|(index, flag)| (index, flag.at.place())));
    if let [(_, blue), (red, _)] = flags[..] {
        let image = blue * arrange::mirror_for(ItemKind::Flag, mirror).signs()[1];
        if image.distance(blue) > ItemKind::Flag.room() * 2.0 {
            blueprint.items[red].at = Spot::nearest(image);
        }
    }
}

/// The rows for the whole level. Gives whether they changed it.
pub(super) fn level(panel: &mut dyn Panel, blueprint: &mut Blueprint) -> bool {
    let theme = panel.pick(LOOK, blueprint.theme, &LOOKS);
    blueprint.theme = theme.unwrap_or(blueprint.theme);
    let [renews, levels, clears] =
        [NEW_ARENA, LEVEL_GROUND, CLEAR_COVER].map(|label| panel.button(label));
    if renews {
        // The design is the seed, so each press gives another arena.
        let mut seed = Checksum::default();
        seed.bytes(blueprint.to_string().as_bytes());
        *blueprint = Blueprint { theme: blueprint.theme, ..Blueprint::generated(seed.value()) };
    }
    if levels {
        blueprint.heights = Blueprint::flat().heights;
    }
    if clears {
        blueprint.items.retain(|item| !matches!(item.kind, ItemKind::Cover(_)));
    }
    theme.is_some() || renews || levels || clears
}
