//! A cup as its file has it, and the options of each of its rounds. `docs/cups.md` describes the file.

use std::collections::BTreeMap;

use norimono_sim::{Game, Options, Round, Run, Setup, SetupError, Skill, Standings, seconds};
use serde::Deserialize;

use crate::Words;
use crate::held::HeldBot;

/// Four rounds against the same rivals, for points.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cup {
    /// What it goes by in the records and in rooms: the name of its file.
    #[serde(skip)]
    pub name: String,
    /// What players see it called.
    pub title: Words,
    /// Its theme, in a line.
    pub line: Words,
    /// The colour of its card and its podium, as `0xRRGGBB`.
    pub color: u32,
    /// The moment of a bot's run that its card shows.
    pub picture: Moment,
    /// The game's name.
    pub game: String,
    /// How good its rivals are.
    pub difficulty: Skill,
    /// The mode's extras that are the same in every round.
    pub extras: BTreeMap<String, String>,
    /// What the rules call its rivals, the quickest first.
    pub rivals: Vec<String>,
    mode: String,
    field: Field,
    rounds: [Venue; Round::COUNT],
}

/// A moment of a cup.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    /// From 1.
    pub round: u8,
    /// From that round's start.
    pub second: u32,
}

/// The extra that counts a round's seats, and the most that there can be.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Field {
    extra: String,
    most: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Venue {
    level: String,
    #[serde(default)]
    extras: BTreeMap<String, String>,
}

impl Cup {
    /// Reads the text of the file that has this name.
    pub fn parse(name: &str, text: &str) -> Result<Self, SetupError> {
        let refusal = |cause: String| SetupError::new(format!("cup {name}: {cause}"));
        let cup: Self = toml::from_str(text).map_err(|cause| refusal(cause.to_string()))?;
        SetupError::within("rivals", cup.rivals.len() + 1, 1..=cup.field.most.into())
            .and(SetupError::within(
                "the picture's round",
                cup.picture.round.into(),
                1..=Round::COUNT,
            ))
            .map_err(|cause| refusal(cause.to_string()))?;
        Ok(Self { name: name.into(), ..cup })
    }

    /// The most seats that a round has, for people and rivals together.
    pub fn most_seats(&self) -> usize {
        self.field.most.into()
    }

    /// Whether an extra is the one that counts a round's seats.
    pub fn counts_seats(&self, extra: &str) -> bool {
        self.field.extra == extra
    }

    /// The level and the rules of a round, which is counted from 0, whoever is in it. Past the last they
    /// start again.
    pub fn venue(&self, round: usize) -> Options {
        let Venue { level, extras } = &self.rounds[round % Round::COUNT];
        let mut options =
            Options::mode(&self.mode).with_level(level).with_difficulty(self.difficulty);
        options.extras.extend(self.extras.clone().into_iter().chain(extras.clone()));
        options.with_extra(&self.field.extra, 1 + self.rivals.len())
    }

    /// The round that follows some standings. `seated` has the competitor in each seat: first the
    /// `players`, and then as many of the rivals as run.
    pub fn round_for(
        &self,
        standings: &Standings,
        seed: u64,
        players: u8,
        seated: &[usize],
    ) -> Options {
        let options = self.venue(standings.rounds()).with_seed(seed).with_players(players);
        let mut options = options.with_extra(&self.field.extra, seated.len());
        options.round = Some(Round {
            cup: self.name.clone(),
            number: 1 + standings.rounds() as u8,
            rivals: self.rivals.iter().take(seated.len() - usize::from(players)).cloned().collect(),
            grid: standings.grid(seated),
        });
        options
    }

    /// The same where nobody comes or goes, so that each competitor's number is that of its seat.
    pub fn round_after(&self, standings: &Standings, seed: u64, players: u8) -> Options {
        let seated = Vec::from_iter(0..usize::from(players) + self.rivals.len());
        self.round_for(standings, seed, players, &seated)
    }

    /// All of its rounds and their standings, as a bot held to on/off keys and a delay plays them,
    /// in some `manner`. The runs are not marked as a bot's. One that is not over in ten minutes is left there.
    pub fn attempt<G: Game>(
        &self,
        skill: Skill,
        manner: fn(G::Bot) -> G::Bot,
        seed: u64,
    ) -> Result<(Vec<Run<G>>, Standings), SetupError> {
        let (mut runs, mut standings) = (Vec::new(), Standings::default());
        for _ in 0..Round::COUNT {
            let mut run = Run::<G>::new(Setup::new(self.round_after(&standings, seed, 1))?);
            let mut bot = HeldBot::new(run.game(), skill, seed).with_manner(manner);
            while run.game().outcome().is_none() && run.tick() < seconds(600.0) {
                run.step(&[bot.controls(run.world())]);
            }
            standings.push(Round::places(run.game()));
            runs.push(run);
        }
        Ok((runs, standings))
    }
}
