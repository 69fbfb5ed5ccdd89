//! The paint that tells the tanks apart.

use norimono_cabinet::Phrase;
use norimono_render::Color;
use norimono_tanks::Kind;

const BLUE: u32 = 0x2f7fe0;
const TURQUOISE: u32 = 0x1cc8d0;
const GREEN: u32 = 0x14a030;
const RUBY: u32 = 0xd8383c;
const AMBER: u32 = 0xf0b428;
const VIOLET: u32 = 0x9858d0;
const EMBER: u32 = 0xf07828;
const ROSE: u32 = 0xe868a8;
const SLATE: u32 = 0x505868;
const UMBER: u32 = 0x88502c;

/// By seat. The first four may fight waves, so they keep clear of the enemy's reds and purple.
const PLAYERS: [u32; 8] = [BLUE, TURQUOISE, AMBER, GREEN, RUBY, VIOLET, ROSE, SLATE];

/// The bots of a match, each named for its colour.
const RIVALS: [(u32, Phrase); 7] = [
    (RUBY, Phrase::new("Ruby", "ルビー")),
    (AMBER, Phrase::new("Amber", "アンバー")),
    (VIOLET, Phrase::new("Violet", "バイオレット")),
    (EMBER, Phrase::new("Ember", "エンバー")),
    (ROSE, Phrase::new("Rose", "ローズ")),
    (SLATE, Phrase::new("Slate", "スレート")),
    (UMBER, Phrase::new("Umber", "アース")),
];

/// A tank's paint.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Livery {
    pub body: Color,
    pub trim: Color,
}

impl Livery {
    /// A wave's tanks are painted by kind, in reds. Battle tanks are painted by seat.
    pub fn of(kind: Kind, seat: usize, players: usize) -> Self {
        let (body, trim) = match kind {
            Kind::Scout => (0xf0642c, 0x3c3440),
            Kind::Line => (0xd03438, 0xf4e4c8),
            Kind::Heavy => (0x585064, 0xf03c34),
            Kind::Howitzer => (0xa03c88, 0xffd23e),
            _ if seat < players => (PLAYERS[seat % PLAYERS.len()], 0xf4f6f8),
            _ => (rival(seat, players).0, 0xf4e4c8),
        };
        Self { body: Color::hex(body), trim: Color::hex(trim) }
    }
}

/// The colour and name of an opponent's seat. Opponents take the colours that the players leave.
pub(crate) fn rival(seat: usize, players: usize) -> (u32, Phrase) {
    let is_free = |(color, _): &(u32, Phrase)| !PLAYERS.iter().take(players).any(|it| it == color);
    RIVALS.into_iter().filter(is_free).nth(seat - players).unwrap_or(RIVALS[0])
}
