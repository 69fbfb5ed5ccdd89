//! What everyone in a room can see of it: who is there, and what is to be played.

use norimono_sim::{Entrant, Look, Options, Round, Skill, Standings};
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
    /// The cup that the room is running, of which the programme is the next round.
    pub cup: Option<CupTable>,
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

    /// The colour that a member gets: their `wish`, or else the next of the open ones that is free.
    pub fn free_color(&self, wish: u8, id: MemberId) -> u8 {
        let open = (0..Entrant::COLORS).map(|step| wish.wrapping_add(step) % Entrant::COLORS);
        let mut colors = (wish < Entrant::ALL_COLORS).then_some(wish).into_iter().chain(open);
        colors.find(|&it| !self.is_taken(it, id)).unwrap_or(wish % Entrant::COLORS)
    }
}

/// A room's cup, as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupTable {
    /// The cup's name.
    pub name: Text<32>,
    /// All who have been in a round of it, whether or not they are still in the room.
    pub competitors: Vec<Competitor>,
    /// Their places.
    pub standings: Standings,
}

impl CupTable {
    /// The most competitors: the rivals, and other people in every round.
    pub(crate) const MOST: usize = (Round::COUNT + 1) * crate::limits::MEMBERS;

    /// Whether its last round has been run.
    pub fn is_over(&self) -> bool {
        self.standings.rounds() >= Round::COUNT
    }

    /// A member's place among the competitors.
    pub fn competitor(&self, id: MemberId) -> Option<usize> {
        self.competitors.iter().position(|it| it.member == Some(id))
    }
}

/// A row of a cup's table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Competitor {
    /// As of their latest round.
    pub name: Name,
    /// The same.
    pub look: Look,
    /// A rival is none.
    pub member: Option<MemberId>,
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
    /// Their livery's pattern.
    pub pattern: u8,
    /// Its colour.
    pub trim: Option<u8>,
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
#[allow(missing_docs, reason = "each is of the fields of a member")]
pub enum Change {
    Name(Name),
    Color(u8),
    Livery { pattern: u8, trim: Option<u8> },
    SecondTeam(bool),
    Ready(bool),
    Watcher(bool),
}

impl Member {
    /// What their vehicle wears.
    pub fn look(&self) -> Look {
        Look { color: Some(self.color), pattern: self.pattern, trim: self.trim }
    }

    /// Makes a change, whether or not the room would allow it.
    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Name(name) => self.name = name,
            Change::Color(color) => self.color = color,
            Change::Livery { pattern, trim } => (self.pattern, self.trim) = (pattern, trim),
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
