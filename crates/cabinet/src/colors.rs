//! The colours that people choose from. Each is bright enough for grass, sand and space.

use norimono_render::Color;
use norimono_sim::Entrant;

use crate::Phrase;

/// Each colour and its name, in the order that they are dealt. The first few differ most, and keep
/// clear of the red that enemies wear.
const COLORS: [(u32, Phrase); Entrant::ALL_COLORS as usize] = [
    (0x2878ff, Phrase::new("Blue", "あお")),
    (0xffdc14, Phrase::new("Yellow", "きいろ")),
    (0x1ec83c, Phrase::new("Green", "みどり")),
    (0xe632d2, Phrase::new("Magenta", "マゼンタ")),
    (0x28e6f0, Phrase::new("Cyan", "シアン")),
    (0xff8214, Phrase::new("Orange", "オレンジ")),
    (0x8c46e6, Phrase::new("Purple", "むらさき")),
    (0xf8f8f8, Phrase::new("White", "しろ")),
    (0xf0281e, Phrase::new("Red", "あか")),
    (0xb4fa46, Phrase::new("Lime", "ライム")),
    (0xffa0c8, Phrase::new("Pink", "ピンク")),
    (0x0f9696, Phrase::new("Teal", "あおみどり")),
    (0xa05f28, Phrase::new("Brown", "ちゃいろ")),
    (0xb4b4ff, Phrase::new("Lilac", "ふじいろ")),
    (0x969614, Phrase::new("Olive", "オリーブ")),
    (0x828894, Phrase::new("Grey", "はいいろ")),
    // These are earned.
    (0x8cd2ff, Phrase::new("Sky", "そらいろ")),
    (0x82f5be, Phrase::new("Mint", "ミント")),
    (0xff7864, Phrase::new("Coral", "さんごいろ")),
    (0x4b3cd7, Phrase::new("Indigo", "あいいろ")),
    (0xffe6aa, Phrase::new("Cream", "クリーム")),
    (0xcd1464, Phrase::new("Berry", "えんじ")),
    (0x4b5268, Phrase::new("Graphite", "すみいろ")),
    (0xe1aa1e, Phrase::new("Gold", "きんいろ")),
];

/// The two teams' colours.
pub const TEAMS: [u8; 2] = [0, 8];

/// One of the colours. Past the last they start again.
pub fn color(index: u8) -> Color {
    Color::hex(COLORS[usize::from(index % Entrant::ALL_COLORS)].0)
}

/// Its name.
pub fn name(index: u8) -> Phrase {
    COLORS[usize::from(index % Entrant::ALL_COLORS)].1
}

/// Black or white, whichever shows on a colour.
pub fn contrast(color: Color) -> Color {
    let [red, green, blue, _] = color.to_bytes().map(f32::from);
    let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    if luma > 150.0 { Color::hex(0x18181c) } else { Color::WHITE }
}

/// Whether two colours are too alike to tell apart at a glance.
pub fn are_alike(one: Color, other: Color) -> bool {
    const NEAR: u32 = 112;
    let apart = one.to_bytes().into_iter().zip(other.to_bytes()).map(|(a, b)| a.abs_diff(b));
    apart.map(|channel| u32::from(channel).pow(2)).sum::<u32>() < NEAR * NEAR
}

/// Whether one of the colours could be taken for the red that enemies wear: red, coral and berry.
pub fn is_hostile(index: u8) -> bool {
    matches!(index, 8 | 18 | 21)
}
