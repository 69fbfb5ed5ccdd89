//! The colours and the light of the asteroid field.

use glam::vec3;
use norimono_asteroids::{Asteroids, BossKind, MAX_SHIPS, Power, SaucerKind, Stuff};
use norimono_cabinet::hud::GOLD;
use norimono_cabinet::livery::Paint;
use norimono_cabinet::{Frame, colors};
use norimono_render::{Atmosphere, Color};

pub(super) const SPACE: Color = Color::hex(0x070818);
pub(super) const STONE: Color = Color::hex(0xc9a58a);
pub(super) const STEEL: Color = Color::hex(0xb4cbe0);
pub(super) const FLAME: Color = Color::hex(0xff8a30);
pub(super) const WHITE_HOT: Color = Color::hex(0xfff2d0);
/// For all that is hostile: saucers' shots, the seams of steel rocks, warnings.
pub(super) const DANGER: Color = Color::hex(0xff4468);
pub(super) const SHIELD: Color = Color::hex(0x6cb8ff);
pub(super) const WELL: Color = Color::hex(0xa466ff);
pub(super) const WAVE_BANNER: Color = Color::hex(0x38e1ff);

pub(super) const ICE: Color = Color::hex(0xa8e8ff);
pub(super) const MAGMA: Color = Color::hex(0xff6a1c);
pub(super) const IRON: Color = Color::hex(0x7c86a8);
pub(super) const COMET: Color = Color::hex(0x8cffe0);

/// A seat's own colour: cyan, amber, lime, violet, red, white, blue or pink.
pub(super) fn usual(seat: u8) -> Color {
    const COLORS: [u32; MAX_SHIPS] =
        [0x38e1ff, 0xffb030, 0x8cff3c, 0xdc6cff, 0xff3c34, 0xf4f4f4, 0x3c68ff, 0xff8c9a];
    Color::hex(COLORS[usize::from(seat)])
}

pub(super) fn usual_paint(seat: u8) -> Paint {
    Paint::plain(usual(seat), Color::WHITE)
}

/// The paint on a seat's ship.
pub(super) fn paint(frame: &Frame<Asteroids>, seat: u8) -> Paint {
    usual_paint(seat).with(frame.look(seat.into()))
}

/// The colour that a seat's entrant has chosen, or else its usual one, for its shots and its words.
pub(super) fn player(frame: &Frame<Asteroids>, seat: u8) -> Color {
    frame.color(seat.into()).map_or(usual(seat), colors::luminous)
}

pub(super) fn saucer(kind: SaucerKind) -> Color {
    if kind == SaucerKind::Large { Color::hex(0x6df26a) } else { DANGER }
}

/// The colour of the light that a rock sheds as it comes and goes.
pub(super) fn stuff(stuff: Stuff) -> Color {
    match stuff {
        Stuff::Ice => ICE,
        Stuff::Magma => MAGMA,
        Stuff::Mine | Stuff::Nest => DANGER,
        Stuff::Gold => GOLD,
        Stuff::Comet => COMET,
        _ => SHIELD,
    }
}

pub(super) fn boss(kind: BossKind) -> Color {
    match kind {
        BossKind::Glacier => Color::hex(0x5cc8ff),
        BossKind::Forge => MAGMA,
        BossKind::Lodestone => Color::hex(0xc890ff),
        BossKind::Serpent => Color::hex(0xff7868),
        _ => GOLD,
    }
}

pub(super) fn power(power: Power) -> Color {
    match power {
        Power::Spread => GOLD,
        Power::RapidFire => Color::hex(0xff9a4a),
        Power::LongRange => Color::hex(0x70f5b0),
        Power::ShieldCharge => SHIELD,
        _ => Color::hex(0xf09cff),
    }
}

/// A warm sun from the upper left, and the nebula's blue and violet in the shade.
pub(super) fn light() -> Atmosphere {
    let mut light = Atmosphere::plain(SPACE);
    light.sun = vec3(-0.62, 0.52, 0.58);
    light.sunlight = Color::hex(0xe0c898);
    light.shade = Color::hex(0x3e4a7c);
    light.bounce = Color::hex(0x5c4486);
    light.shadow_range = 0.0;
    light
}
