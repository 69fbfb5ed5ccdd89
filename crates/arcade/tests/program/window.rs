//! The real window, worked by key presses. It needs an X display and xdotool:
//! `xvfb-run cargo test --test program -- --ignored`.

mod editor;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread::{sleep, spawn};
use std::time::Duration;

use glam::Vec2;
use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_rally::Rally;
use norimono_sim::{Game, Playback, Replay, Run, Ticks, seconds};
use norimono_tanks::Tanks;

/// Long enough for start lights to go out, and for the run to be kept.
const PLAYED: Ticks = seconds(6.0);
const PATIENCE: Duration = Duration::from_secs(60);

/// The program, and the lines in which it logs what is on screen.
struct Window {
    program: Child,
    log: Receiver<String>,
}

impl Window {
    fn open(home: &Path, arguments: &str) -> Self {
        let mut program = Command::new(env!("CARGO_BIN_EXE_norimono"))
            .args(arguments.split_whitespace())
            .env("NORIMONO_HOME", home)
            .env("NORIMONO_LOG", "norimono=debug")
            .env_remove("WAYLAND_DISPLAY")
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, (sender, log)) = (BufReader::new(program.stderr.take().unwrap()), channel());
        spawn(move || lines.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let window = Self { program, log };
        window.wait_for("the window is ready");
        xdotool("search --sync --onlyvisible --name ^Norimono$ windowfocus --sync");
        window
    }

    /// Gives what follows `words` in the next line that has them.
    fn wait_for(&self, words: &str) -> String {
        loop {
            let line = self.log.recv_timeout(PATIENCE).expect(words);
            println!("{line}");
            if let Some((_, rest)) = line.split_once(words) {
                return rest.into();
            }
        }
    }

    fn signal(&mut self, name: &str) {
        let kill = format!("kill -{name} {}", self.program.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.program.wait().unwrap();
    }

    /// Goes from the title into a game, holds a key there, and comes back.
    fn play(&self, game: &str, key: &str) {
        xdotool("key Return Return");
        loop {
            self.wait_for(&format!("{game} is playing"));
            xdotool(&format!("keydown {key}"));
            sleep(Duration::from_secs(7));
            xdotool(&format!("keyup {key} key Escape"));
            // A slow machine may need more time to play as many ticks.
            if self.wait_for("is paused at tick ").parse::<Ticks>().unwrap() >= PLAYED {
                break;
            }
            xdotool("key Escape");
        }
        // The last row leaves the game. Then back to the title, and down to the next game.
        xdotool("key Up Return Escape Down");
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        drop(self.program.kill());
    }
}

fn xdotool(arguments: &str) {
    assert!(Command::new("xdotool").args(arguments.split(' ')).status().unwrap().success());
}

/// The furthest that the game's one stored run takes the player from where no keys would have.
fn moved<G: Game>(home: &Path, place: fn(&G) -> Vec2) -> f32 {
    let files = home.join("runs").read_dir().unwrap().map(|file| file.unwrap().path());
    let mut replays = files.filter_map(|path| Replay::from_bytes(&fs::read(path).unwrap()).ok());
    let replay: Replay<G> = replays.next().expect(G::NAME);
    let (mut idle, mut furthest) = (Run::new(replay.setup().clone()), 0.0_f32);
    let compare = |played: &Playback<G>| {
        idle.step(&[]);
        furthest = furthest.max(place(played.game()).distance(place(idle.game())));
    };
    Playback::verified(replay, compare).unwrap();
    furthest
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn keys_lead_from_the_menu_into_each_game_and_move_the_player() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let mut window = Window::open(home, "");
    // Past the tour and the daily challenge.
    xdotool("key Down Down");
    for (game, key) in [("race", "Up"), ("rally", "Down"), ("tanks", "w"), ("asteroids", "Up")] {
        window.play(game, key);
    }
    xdotool("key Escape Return");
    window.wait_for("the window is closed");
    assert!(window.program.wait().unwrap().success());

    // In metres, cells, metres and pixels.
    assert!(moved(home, |race: &Race| race.cars()[0].body.position) > 10.0);
    assert!(moved(home, |rally: &Rally| rally.players()[0].car.position()) > 1.0);
    assert!(moved(home, |tanks: &Tanks| tanks.tanks()[0].place()) > 3.0);
    assert!(moved(home, |field: &Asteroids| field.ships()[0].body.position) > 50.0);
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn a_signal_to_end_saves_the_run_as_far_as_it_had_got() {
    for signal in ["TERM", "INT", "HUP"] {
        let home = tempfile::tempdir().unwrap();
        let mut window = Window::open(home.path(), "play race --mode time-trial");
        // A pause tells how far it has got, and saves that much.
        let paused_at = loop {
            window.wait_for("race is playing");
            sleep(Duration::from_secs(3));
            xdotool("key Escape");
            let tick: Ticks = window.wait_for("is paused at tick ").parse().unwrap();
            xdotool("key Escape");
            if tick >= seconds(5.0) {
                break tick;
            }
        };
        sleep(Duration::from_secs(4));
        window.signal(signal);
        let [run] = &crate::json_lines(home.path(), "records --json")[..] else {
            panic!("not one run")
        };
        assert!(run["ticks"].as_u64().unwrap() > paused_at.into(), "{signal}: {run}");
    }
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn an_aid_that_is_switched_on_and_the_window_s_size_are_there_at_the_next_start() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path(), "");
    xdotool("search --name ^Norimono$ windowsize --sync 900 500");
    // The last row but one of the race's setup is automatic braking.
    xdotool("key Down Down Return Up Up Right Escape Escape Return");
    window.wait_for("the window is closed");
    window.program.wait().unwrap();
    let settings = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(settings.contains("auto-brake = true"), "{settings}");

    let _window = Window::open(home.path(), "");
    let ask = "search --name ^Norimono$ getwindowgeometry".split(' ');
    let geometry = Command::new("xdotool").args(ask).output().unwrap().stdout;
    assert!(String::from_utf8(geometry).unwrap().contains("900x500"));
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn a_first_launch_goes_through_two_events_by_next_and_a_restart_finds_their_medals() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path(), "");
    xdotool("key Return Return");
    // With its aids the first needs only the throttle, and the second a ship that spins and fires.
    for (game, keys, leave) in [("race", "Up", "Return"), ("asteroids", "Left space", "Escape")] {
        window.wait_for(&format!("{game} is playing"));
        xdotool(&format!("keydown {keys}"));
        // Blind fire now and then misses the last rock for ever.
        let has_won = |_| {
            window.wait_for(" has won the medal ") != "0" || {
                xdotool("key BackSpace");
                false
            }
        };
        assert!((0..3).any(has_won), "{game}");
        xdotool(&format!("keyup {keys}"));
        // The results wait for hands to be off the keys.
        sleep(Duration::from_secs(3));
        xdotool(&format!("key {leave}"));
    }
    window.signal("TERM");

    let window = Window::open(home.path(), "");
    assert_eq!(window.wait_for("events with a medal: "), "2");
    let events = crate::json_lines(home.path(), "tour --json");
    assert_eq!(
        Vec::from_iter(events[..3].iter().map(|event| event["medal"].is_u64())),
        [true, true, false]
    );
}
