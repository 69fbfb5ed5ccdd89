//! The command line's grammar. It is a contract: add to it, and never take away.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, CommandFactory, Parser, Subcommand, value_parser};
use glam::UVec2;
use norimono_net::limits::PLAYERS;
use norimono_sim::{MAX_TICKS, Skill, TICKS_PER_SECOND, Ticks};
use norimono_tour::{Date, parse_date};

use super::admin::AdminArgs;
use super::boards::{BoardsArgs, SubmitArgs};
use super::serve::ServeArgs;
use crate::session::Catalogue;
use crate::settings::QualitySetting;

/// The longest side of a picture, in pixels.
const LARGEST_SIDE: u32 = 8192;

/// An arcade of vehicle games in which every run is a replay
#[derive(Parser)]
#[command(name = "norimono", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Verb>,
    /// A replay to watch, a level or its code to play, or an export to merge in
    pub file: Option<PathBuf>,
    /// How much work goes into the picture [default: the setting]
    #[arg(long, global = true)]
    pub quality: Option<QualitySetting>,
}

#[derive(Subcommand)]
pub(super) enum Verb {
    /// Go straight into a game
    Play {
        /// The game's name
        #[arg(required_unless_present = "event")]
        game: Option<String>,
        #[command(flatten)]
        setup: SetupArgs,
    },
    /// Watch a replay
    Watch {
        /// A .nori file
        replay: PathBuf,
    },
    /// Open an online room
    Host(HostArgs),
    /// Join an online room
    Join(JoinArgs),
    /// Run a server for online rooms and world records, with no window
    Serve(ServeArgs),
    /// Send replays to a server's boards
    Submit(SubmitArgs),
    /// List the entries on a server's boards
    Boards(BoardsArgs),
    /// Look after a server's boards, whether or not it is running
    Admin(AdminArgs),
    /// Play a game with no window, and report how it went
    Sim(SimArgs),
    /// Save a picture of a game or a replay, with no window
    Screenshot(ScreenshotArgs),
    /// Check that replays give the outcomes that they state
    Verify {
        /// .nori files
        #[arg(required = true, value_name = "REPLAY")]
        replays: Vec<PathBuf>,
        /// Print one JSON object for each file
        #[arg(long)]
        json: bool,
    },
    /// Say what is understood of level files
    Check {
        /// Level files or codes
        #[arg(required = true, value_name = "LEVEL")]
        levels: Vec<PathBuf>,
        /// Draw the level; several levels go to FILE-1.png, FILE-2.png and so on
        #[arg(long, value_name = "FILE.png")]
        map: Option<PathBuf>,
        /// Print one JSON object for each file
        #[arg(long)]
        json: bool,
    },
    /// Open the level editor
    Edit {
        /// A level file or a code. Only one of your own designs is changed; any other is copied
        #[arg(value_name = "FILE|CODE")]
        level: Option<PathBuf>,
    },
    /// Print a level's code, which holds the whole level
    Share(ShareArgs),
    /// List the built-in levels and your own
    Levels {
        /// Only this game's
        game: Option<String>,
        /// Print one JSON object for each level
        #[arg(long)]
        json: bool,
    },
    /// List the tour's events and your medals
    Tour {
        /// Print one JSON object for each event
        #[arg(long)]
        json: bool,
    },
    /// List the day's challenges
    Daily {
        /// Another day [default: today, in UTC]
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<Date>,
        /// Print one JSON object for each challenge
        #[arg(long)]
        json: bool,
    },
    /// List the cups and your trophies
    Cups {
        /// Print one JSON object for each cup
        #[arg(long)]
        json: bool,
    },
    /// List every stored run
    Records {
        /// Print one JSON object for each run
        #[arg(long)]
        json: bool,
    },
    /// Save all of your records, levels and settings as one file
    Export {
        /// Where to save it
        #[arg(value_name = "FILE.noridata")]
        file: PathBuf,
    },
    /// Merge such a file into your own data
    Import {
        /// An export
        #[arg(value_name = "FILE.noridata")]
        file: PathBuf,
    },
    /// Time each game's busiest scene
    Bench(BenchArgs),
    /// Print the man page
    Manual,
    /// Print a shell's completions
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct SetupArgs {
    /// An event of the tour or a daily challenge, which is a whole setup
    #[arg(long, value_name = "NAME", conflicts_with_all = ["mode", "level", "seed", "difficulty", "players"])]
    pub event: Option<String>,
    /// The game's mode [default: its first]
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// A built-in level, a level file or a code
    #[arg(long, value_name = "NAME|FILE|CODE")]
    pub level: Option<PathBuf>,
    /// The start of all random numbers [default: 1, or a new one in a window]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How hard the opposition is [default: normal]
    #[arg(long, value_name = "SKILL", value_parser = skill())]
    pub difficulty: Option<Skill>,
    /// How many of the seats are players' [default: 1]
    #[arg(long, value_name = "N")]
    pub players: Option<u8>,
}

/// Who takes the player's seat when there is no window.
#[derive(Args)]
pub(super) struct DriverArgs {
    /// The skill of the bot in the player's seat [default: normal]
    #[arg(long, value_name = "SKILL", value_parser = skill())]
    pub bot: Option<Skill>,
    /// Press the controls from a file, with lines such as `90 up left`
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub inputs: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct SimArgs {
    /// The game's name
    #[arg(required_unless_present = "event")]
    pub game: Option<String>,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[command(flatten)]
    pub driver: DriverArgs,
    /// Stop after this many sixtieths of a second, if the game hasn't ended
    #[arg(long, value_name = "N", default_value_t = 3600 * TICKS_PER_SECOND, value_parser = ticks())]
    pub ticks: Ticks,
    /// Save the run
    #[arg(long, value_name = "REPLAY")]
    pub record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct ScreenshotArgs {
    /// A game's name, or a .nori file
    #[arg(value_name = "GAME|REPLAY", required_unless_present = "event")]
    pub subject: Option<PathBuf>,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[command(flatten)]
    pub driver: DriverArgs,
    /// The moment to show, in sixtieths of a second
    #[arg(long, value_name = "N", value_parser = ticks())]
    pub tick: Ticks,
    /// Where to save it
    #[arg(long, value_name = "FILE.png")]
    pub out: PathBuf,
    /// Its width and height in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
    /// Which of the game's cameras to use, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub view: usize,
    /// The seat to follow, from 1; up to four of these share the picture [default: the players']
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub seat: Vec<u8>,
    /// Save this many pictures, as FILE-1.png, FILE-2.png and so on, or as one moving FILE.gif
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=3600))]
    pub frames: u32,
    /// The ticks from one picture to the next
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = ticks())]
    pub every: Ticks,
}

#[derive(Args)]
pub(super) struct ShareArgs {
    /// A level file, a code, or the name of a level that `levels` lists
    pub level: PathBuf,
    /// Also print a link to the browser's build at this address
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct BenchArgs {
    /// Time only this game
    pub game: Option<String>,
    /// The frames to time in each scene
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=216_000))]
    pub frames: u32,
    /// Print one JSON object for each scene
    #[arg(long)]
    pub json: bool,
}

/// Who goes into a room.
#[derive(Args)]
pub(super) struct MemberArgs {
    /// What the others call you [default: the setting]
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    /// With no window, a bot of this skill plays one game
    #[arg(long, value_name = "SKILL", value_parser = skill())]
    pub bot: Option<Skill>,
    /// Save the bot's game
    #[arg(long, value_name = "REPLAY", requires = "bot")]
    pub record: Option<PathBuf>,
    /// Print JSON objects
    #[arg(long, requires = "bot")]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct HostArgs {
    /// The game's name
    pub game: String,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[command(flatten)]
    pub member: MemberArgs,
    /// The server to open the room on [default: one of its own]
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// Where its own server listens [default: the home network, or with --bot this machine alone]
    #[arg(long, value_name = "ADDRESS:PORT", conflicts_with = "server")]
    pub listen: Option<SocketAddr>,
    /// Start the game once this many are in to play, the host included [default: --players]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=PLAYERS as i64))]
    pub wait_for: Option<u8>,
    /// End the bot's game for everyone after about this many sixtieths of a second
    #[arg(long, value_name = "N", requires = "bot", value_parser = ticks())]
    pub ticks: Option<Ticks>,
}

#[derive(Args)]
pub(super) struct JoinArgs {
    /// The room's link, such as http://192.168.1.20:7411/?room=ABCD-1234
    pub link: String,
    #[command(flatten)]
    pub member: MemberArgs,
    /// Only watch
    #[arg(long)]
    pub watch: bool,
}

/// The grammar, with a flag for each extra that a game's modes offer.
pub(super) fn grammar(catalogue: &Catalogue) -> clap::Command {
    let mut extras = BTreeMap::new();
    for game in catalogue.games() {
        for extra in game.modes.iter().flat_map(|mode| mode.extras) {
            let help = format!("{} only, such as: {}", game.name, extra.choices.join(", "));
            let value_name = if extra.default.parse::<i64>().is_ok() { "N" } else { "NAME" };
            let flag =
                Arg::new(extra_id(extra.name)).long(extra.name).value_name(value_name).help(help);
            extras.entry(extra.name).or_insert(flag);
        }
    }
    let describe = |game: crate::session::GameListing| {
        let modes = Vec::from_iter(game.modes.iter().map(|mode| mode.name)).join(", ");
        format!("\n  {:<10} {modes}", game.name)
    };
    let games =
        format!("Games and their modes:{}", String::from_iter(catalogue.games().map(describe)));
    let with_setup = |command: clap::Command| command.args(extras.values()).after_help(&games);
    let command = Arguments::command().after_help(&games);
    ["play", "host", "sim", "screenshot"]
        .into_iter()
        .fold(command, |all, name| all.mut_subcommand(name, with_setup))
}

/// An extra's argument is kept apart from those without a flag, such as `subject`.
pub(super) fn extra_id(name: &str) -> String {
    format!("extra {name}")
}

fn skill() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::name)).try_map(|name| name.parse::<Skill>())
}

fn ticks() -> impl TypedValueParser<Value = Ticks> {
    value_parser!(u32).range(..=i64::from(MAX_TICKS))
}

fn date(text: &str) -> Result<Date, &'static str> {
    parse_date(text.trim()).ok_or("write a day of the calendar as 2027-03-09")
}

fn size(text: &str) -> Result<UVec2, String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides
        .map(UVec2::from)
        .ok_or(format!("write it as 1280x720, with sides from 1 to {LARGEST_SIDE}"))
}

#[cfg(test)]
mod tests {
    use norimono_sim::Extra;

    use super::*;

    #[test]
    fn every_flag_that_stands_beside_the_extras_is_a_name_that_no_extra_can_have() {
        let mut grammar = grammar(&Catalogue::default());
        grammar.build();
        for command in
            ["play", "host", "sim", "screenshot"].map(|name| grammar.find_subcommand(name))
        {
            for flag in command.unwrap().get_arguments().filter_map(Arg::get_long) {
                assert!(Extra::RESERVED_NAMES.contains(&flag), "{flag}");
            }
        }
    }
}
