//! The paint that tells the tanks apart.

use norimono_cabinet::livery::Paint;
use norimono_cabinet::{Frame, Phrase, colors};
use norimono_render::Color;
use norimono_tanks::{Contest, Kind, Tanks};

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
const PLAYERS: [u32; 16] = [
    BLUE, TURQUOISE, AMBER, GREEN, RUBY, VIOLET, ROSE, SLATE, EMBER, UMBER, 0xf0f0f0, 0xa8e040,
    0x0f8080, 0xb4b4ff, 0x8c8c20, 0x203080,
];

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
            Kind::Battery => (0x8c3478, 0xffd23e),
            Kind::Bunker | Kind::Keep => (0xc02c30, 0xf4e4c8),
            Kind::Truck => (BLUE, 0xf4f6f8),
            Kind::Rammer => (0xffc81e, 0x28242c),
            Kind::MineLayer => (0x7c6c28, 0xffd23e),
            Kind::ShieldBearer => (0x782838, 0xff78c8),
            Kind::Hunter => (0x34303c, 0xff3c3c),
            Kind::Airship => (0xe8dcc8, 0xd03438),
            Kind::Mammoth => (0x687898, 0xffc040),
            Kind::Tortoise => (0x5c7444, 0xd0583c),
            Kind::Leviathan => (0xb8acc8, 0xf03c34),
            _ if seat < players => (PLAYERS[seat], 0xf4f6f8),
            _ => (rival(seat, players).0, 0xf4e4c8),
        };
        Self { body: Color::hex(body), trim: Color::hex(trim) }
    }

    /// A seat's colours just now.
    pub fn of_seat(frame: &Frame<Tanks>, seat: usize) -> Self {
        let Paint { body, trim, .. } = paint_of(frame, seat);
        Self { body, trim }
    }

    pub fn paint(self) -> Paint {
        Paint::plain(self.body, self.trim)
    }
}

/// A seat's paint just now. In a team the body is the team's, with its entrant's own colour as the trim.
pub(crate) fn paint_of(frame: &Frame<Tanks>, seat: usize) -> Paint {
    let (game, tank) = (frame.game, &frame.game.tanks()[seat]);
    let usual = Livery::of(tank.kind, seat, game.players()).paint();
    if !has_teams(game) {
        let has_enemies = matches!(game.rules().contest, Contest::Waves(_) | Contest::Campaign(_));
        return usual.with(if has_enemies {
            frame.look_among_reds(seat)
        } else {
            frame.look(seat)
        });
    }
    let own = usual.with(frame.look(seat));
    // A pattern covers much of a tank, so it is in neither team's colour.
    let is_a_team_s =
        |&color: &Color| (0..2).any(|team| colors::are_alike(color, team_color(team)));
    let trim = frame.color(seat).filter(|color| !(own.is_patterned() && is_a_team_s(color)));
    Paint { body: team_color(tank.team), trim: trim.unwrap_or(usual.trim), ..own }
}

pub(crate) fn has_teams(game: &Tanks) -> bool {
    game.rules().contest.has_teams()
}

pub(crate) fn team_color(team: u8) -> Color {
    colors::color(colors::TEAMS[usize::from(team)])
}

pub(crate) fn team_name(team: u8) -> Phrase {
    colors::name(colors::TEAMS[usize::from(team)])
}

/// The colour and name of an opponent's seat. Opponents take the colours that the players leave.
pub(crate) fn rival(seat: usize, players: usize) -> (u32, Phrase) {
    let is_free = |(color, _): &(u32, Phrase)| !PLAYERS.iter().take(players).any(|it| it == color);
    RIVALS.into_iter().filter(is_free).nth(seat.saturating_sub(players)).unwrap_or(RIVALS[0])
}
