//! The colours and number of each entrant's car.

use norimono_race::LIVERIES;
use norimono_render::Color;

/// Where the second colour goes.
#[derive(Clone, Copy)]
enum Pattern {
    TwinStripes,
    Band,
    Flanks,
    Tail,
    Chevron,
}

/// A strip of bodywork that runs from nose to tail, from the ground up to the centre line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Sill,
    Side,
    Shoulder,
    Deck,
    Stripe,
    Spine,
}

#[derive(Clone, Copy)]
pub struct Livery {
    pub body: Color,
    pub trim: Color,
    pub number: u8,
    pattern: Pattern,
}

/// The players' come first: red and blue, which no rival wears plain.
const ALL: [(u32, u32, Pattern, u8); LIVERIES as usize] = {
    use Pattern::{Band, Chevron, Flanks, Tail, TwinStripes};
    [
        (0xf0281e, 0xffffff, TwinStripes, 1),
        (0x1e6cf0, 0xffffff, TwinStripes, 2),
        (0x2a2c38, 0xf4c43c, TwinStripes, 3),
        (0xf8f8f4, 0x1c48b8, Chevron, 4),
        (0xffc81e, 0x23252f, Band, 5),
        (0x7cd0f0, 0xff7a1e, Band, 6),
        (0x14804c, 0xffd83c, Band, 7),
        (0xf8f8f4, 0x18a860, Tail, 8),
        (0x6a38c8, 0xffd83c, Flanks, 9),
        (0xf8f8f4, 0xe02838, Chevron, 10),
        (0xff7a14, 0x18a058, Tail, 11),
        (0xc8d0dc, 0x14b8b0, Flanks, 12),
        (0x10b4a4, 0xf8f8f4, Chevron, 14),
        (0xff84b4, 0xf8f8f4, Band, 15),
        (0x1c2c6c, 0xff5a3c, Tail, 16),
        (0xffe05a, 0x2a78e0, Flanks, 17),
        (0x8a2040, 0xf0dcb0, TwinStripes, 18),
        (0xa4e030, 0x23252f, TwinStripes, 19),
        (0xff9a2c, 0xf8f8f4, Chevron, 20),
        (0xf0e0c0, 0x28785c, Band, 21),
        (0xd838b0, 0x30d8f0, Flanks, 22),
    ]
};

impl Livery {
    pub fn of(index: u8) -> Self {
        let (body, trim, pattern, number) = ALL[usize::from(index) % ALL.len()];
        Self { body: Color::hex(body), trim: Color::hex(trim), number, pattern }
    }

    /// The colour of a panel, `aft` metres behind the car's middle.
    pub fn paint(&self, panel: Panel, aft: f32) -> Color {
        let is_trim = match self.pattern {
            Pattern::TwinStripes => matches!(panel, Panel::Stripe | Panel::Sill),
            Pattern::Band => matches!(panel, Panel::Stripe | Panel::Spine | Panel::Sill),
            Pattern::Flanks => matches!(panel, Panel::Side | Panel::Sill | Panel::Spine),
            Pattern::Tail => aft > 0.9,
            Pattern::Chevron => matches!(panel, Panel::Shoulder | Panel::Sill) || aft < -1.7,
        };
        if is_trim { self.trim } else { self.body }
    }
}
