//! What everyone in a room can see of it: who is there, and what is to be played.

use norimono_sim::{Entrant, Options, Skill};
use serde::{Deserialize, Serialize};

use crate::{Name, Text};

/// Names a member for as long as the room lasts.
pub type MemberId = u32;

/// A room, as its server describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// Who commands the room.
    pub host: MemberId,
    /// What the next game is.
    pub programme: Programme,
    /// Whether newcomers are turned away.
    pub is_locked: bool,
    /// Whether a game is being made ready or played.
    pub is_playing: bool,
    /// How many games have begun, which is also the latest one's number.
    pub games: u32,
}

impl Lobby {
    /// One of its members.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// Those who play and have not dropped out.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|it| !it.is_watcher && it.presence != Presence::Gone)
    }

    /// Whether a player other than `id` has a colour.
    pub fn is_taken(&self, color: u8, id: MemberId) -> bool {
        self.members.iter().any(|it| it.id != id && !it.is_watcher && it.color == color)
    }

    /// The first colour, of `wish` and those a `step` apart from it, that a member can have.
    pub fn free_color(&self, wish: u8, step: i8, id: MemberId) -> u8 {
        let nth = |nth| wish.wrapping_add_signed(step.wrapping_mul(nth)) % Entrant::COLORS;
        (0..Entrant::COLORS as i8).map(nth).find(|&it| !self.is_taken(it, id)).unwrap_or(nth(0))
    }
}

/// Someone in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Which of them.
    pub id: MemberId,
    /// No other member has it.
    pub name: Name,
    /// No other player has it.
    pub color: u8,
    /// Whether they are in the second team, when there are teams.
    pub is_in_second_team: bool,
    /// Whether they have said so since the last game.
    pub is_ready: bool,
    /// Whether they only watch.
    pub is_watcher: bool,
    /// Whether they are attending.
    pub presence: Presence,
    /// Their round trip to the server, as they report it.
    pub rtt_ms: u16,
    /// Their points over all games.
    pub points: u32,
    /// Their points from the last game.
    pub gained: u32,
    /// Their seat in the latest game.
    pub seat: Option<u8>,
}

/// Whether a member is attending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// They are.
    #[default]
    Here,
    /// They have paused or hidden the game, or their link has stalled.
    Away,
    /// They have dropped out, and their place is being kept.
    Gone,
}

/// Something that members change about themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is a field of a member")]
pub enum Change {
    Name(Name),
    Color(u8),
    SecondTeam(bool),
    Ready(bool),
    Watcher(bool),
}

impl Member {
    /// Makes a change, whether or not the room would allow it.
    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Name(name) => self.name = name,
            Change::Color(color) => self.color = color,
            Change::SecondTeam(is_so) => self.is_in_second_team = is_so,
            Change::Ready(is_so) => self.is_ready = is_so,
            Change::Watcher(is_so) => self.is_watcher = is_so,
        }
    }
}

/// What the host has chosen: a setup without its players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Programme {
    /// The game's name.
    pub game: Text<32>,
    mode: Text<32>,
    level: Text<64>,
    difficulty: Skill,
    extras: Vec<(Text<32>, Text<32>)>,
    /// The seed of every game, if they are not to have new ones.
    pub seed: Option<u64>,
    /// Whether the players form two teams.
    pub has_teams: bool,
    /// Whether the level is a player's own.
    pub is_on_own_level: bool,
}

impl Programme {
    /// A game with some options, of which the seed and the players are left out.
    pub fn new(game: &str, options: &Options) -> Self {
        let extras = options.extras.iter().map(|(name, value)| (Text::new(name), Text::new(value)));
        Self {
            game: Text::new(game),
            mode: Text::new(&options.mode),
            level: Text::new(&options.level),
            difficulty: options.difficulty,
            extras: extras.collect(),
            ..Self::default()
        }
    }

    /// Its options, for one player.
    pub fn options(&self) -> Options {
        let options =
            Options::mode(&self.mode).with_level(&self.level).with_difficulty(self.difficulty);
        self.extras.iter().fold(options, |options, (name, value)| options.with_extra(name, value))
    }
}
