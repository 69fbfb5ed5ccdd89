//! The colours that people choose from. The open ones are bright enough for grass, sand and space.

use norimono_render::Color;
use norimono_sim::Entrant;

use crate::Phrase;

/// Each colour and its name, in the order that they are dealt. The first few differ most, and keep
/// clear of the red that enemies wear.
const COLORS: [(u32, &str, &str); Entrant::ALL_COLORS as usize] = [
    (0x2878ff, "Blue", "あお"),
    (0xffdc14, "Yellow", "きいろ"),
    (0x1ec83c, "Green", "みどり"),
    (0xe632d2, "Magenta", "マゼンタ"),
    (0x28e6f0, "Cyan", "シアン"),
    (0xff8214, "Orange", "オレンジ"),
    (0x8c46e6, "Purple", "むらさき"),
    (0xf8f8f8, "White", "しろ"),
    (0xf0281e, "Red", "あか"),
    (0xb4fa46, "Lime", "ライム"),
    (0xffa0c8, "Pink", "ピンク"),
    (0x0f9696, "Teal", "あおみどり"),
    (0xa05f28, "Brown", "ちゃいろ"),
    (0xb4b4ff, "Lilac", "ふじいろ"),
    (0x969614, "Olive", "オリーブ"),
    (0x828894, "Grey", "はいいろ"),
    // These are earned.
    (0x8cd2ff, "Sky", "そらいろ"),
    (0x82f5be, "Mint", "ミント"),
    (0xff7864, "Coral", "さんごいろ"),
    (0x4b3cd7, "Indigo", "あいいろ"),
    (0xffe6aa, "Cream", "クリーム"),
    (0xcd1464, "Berry", "えんじ"),
    (0x4b5268, "Graphite", "すみいろ"),
    (0xe1aa1e, "Gold", "きんいろ"),
];

/// The two teams' colours.
pub const TEAMS: [u8; 2] = [0, 8];

/// One of the colours. Past the last they start again.
pub fn color(index: u8) -> Color {
    Color::hex(COLORS[usize::from(index % Entrant::ALL_COLORS)].0)
}

/// Its name.
pub fn name(index: u8) -> Phrase {
    let (_, english, japanese) = COLORS[usize::from(index % Entrant::ALL_COLORS)];
    Phrase::new(english, japanese)
}

/// Its word in the settings file.
pub fn key(index: u8) -> String {
    COLORS[usize::from(index % Entrant::ALL_COLORS)].1.to_lowercase()
}

/// Black or white, whichever shows on a colour.
pub fn contrast(color: Color) -> Color {
    if luma(color) > 150.0 { Color::hex(0x18181c) } else { Color::WHITE }
}

/// A colour, made paler if it is too dark to glow against black. None of the open ones is.
pub fn luminous(color: Color) -> Color {
    if luma(color) < 90.0 { color.mix(Color::WHITE, 0.45) } else { color }
}

fn luma(color: Color) -> f32 {
    let [red, green, blue, _] = color.to_bytes().map(f32::from);
    0.299 * red + 0.587 * green + 0.114 * blue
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
