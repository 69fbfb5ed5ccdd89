//! Tests of the whole program and of what all four games promise. One binary links faster than several.

mod cabinets;
mod command_line;
mod every_game;
mod golden;
mod hostile_replays;
mod outputs;
#[path = "../common/parts.rs"]
mod parts;
mod pictures;
mod rollback;
mod sharing;
mod stored_data;
mod tour;
#[cfg(target_os = "linux")]
mod window;

use std::path::Path;

use assert_cmd::Command;
use norimono_sim::{Game, Options, RandomPresses, Run, Setup, Ticks};
use serde_json::Value;

/// Runs a generic check on each of the four games, as four tests.
macro_rules! for_every_game {
    ($($check:ident),+ $(,)?) => {
        $(mod $check {
            #[test]
            fn race() {
                super::$check::<norimono_race::Race>();
            }
            #[test]
            fn rally() {
                super::$check::<norimono_rally::Rally>();
            }
            #[test]
            fn tanks() {
                super::$check::<norimono_tanks::Tanks>();
            }
            #[test]
            fn asteroids() {
                super::$check::<norimono_asteroids::Asteroids>();
            }
        })+
    };
}
use for_every_game;

/// The same for a check of their cabinets.
macro_rules! for_every_cabinet {
    ($($check:ident),+ $(,)?) => {
        $(mod $check {
            #[test]
            fn race() {
                super::$check::<norimono_race_cabinet::RaceCabinet>();
            }
            #[test]
            fn rally() {
                super::$check::<norimono_rally_cabinet::RallyCabinet>();
            }
            #[test]
            fn tanks() {
                super::$check::<norimono_tanks_cabinet::TanksCabinet>();
            }
            #[test]
            fn asteroids() {
                super::$check::<norimono_asteroids_cabinet::AsteroidsCabinet>();
            }
        })+
    };
}
use for_every_cabinet;

/// Each of a game's modes, with as many players as it takes.
fn setups<G: Game>() -> impl Iterator<Item = Setup<G>> {
    let options =
        |mode: &norimono_sim::Mode| Options::mode(mode.name).with_players(mode.max_players);
    G::MODES.iter().map(move |mode| Setup::new(options(mode)).unwrap())
}

/// Plays on with every player pressing at random.
fn mash<G: Game>(run: &mut Run<G>, seed: u64, ticks: Ticks) {
    let mut players =
        Vec::from_iter((seed << 8..).take(run.entrants().len()).map(RandomPresses::new));
    for _ in 0..ticks {
        run.step(&Vec::from_iter(players.iter_mut().map(RandomPresses::press)));
    }
}

/// The program with some arguments, in a folder that is also its home, with no display.
fn norimono(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_norimono"));
    command.current_dir(folder).env("NORIMONO_HOME", folder).args(arguments.split_whitespace());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// What a command that exits with `code` says on standard error.
fn complaint(folder: &Path, arguments: &str, code: i32) -> String {
    let output = norimono(folder, arguments).assert().code(code).get_output().stderr.clone();
    String::from_utf8(output).unwrap()
}

/// The lines that a successful command prints, each of which must be JSON.
fn json_lines(folder: &Path, arguments: &str) -> Vec<Value> {
    let output = norimono(folder, arguments).assert().success().get_output().stdout.clone();
    let text = String::from_utf8(output).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
