//! The screens, worked by key presses with no window.

use std::fs;
use std::time::Duration;

use glam::uvec2;
use norimono_sim::{DT, Options, Skill, Ticks};
use tempfile::TempDir;
use winit::keyboard::KeyCode::{
    self, ArrowLeft, ArrowRight, Backspace, Enter, Escape, KeyB, KeyR, KeyT,
};

use super::*;
use crate::arcade::Order;
use crate::input::Event;
use crate::platform::Store;
use crate::records::Record;

const SIZE: UVec2 = uvec2(1280, 720);

struct Player {
    app: App,
    home: TempDir,
}

impl Player {
    fn at_title() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut app = App::new(Arcade::new(), Storage::new(Store::at(home.path())), None);
        app.shell.speaker.set_volumes(0.0, 0.0, 0.0);
        app.applied = Some(app.shell.settings.clone());
        let mut player = Self { app, home };
        player.wait(1);
        player
    }

    fn in_first_game() -> Self {
        let mut player = Self::at_title();
        player.tap(&[Enter, Enter]);
        player.until(App::is_playing);
        player
    }

    fn wait(&mut self, ticks: Ticks) {
        for _ in 0..ticks {
            self.app.update(DT, SIZE);
        }
    }

    /// Waits for background work, with the game's clock stopped.
    fn until(&mut self, is_done: impl Fn(&App) -> bool) {
        for _ in 0..60_000 {
            self.app.update(0.0, SIZE);
            if is_done(&self.app) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }

    fn feed(&mut self, event: Event) {
        self.app.shell.input.feed(event);
        self.app.update(0.0, SIZE);
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.feed(Event::KeyDown(key, None));
            self.feed(Event::KeyUp(key));
        }
    }

    fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        let (path, screens) = (self.home.path().join(name), self.app.screens.len());
        fs::write(&path, bytes).unwrap();
        self.app.open(&path);
        self.until(|app| app.screens.len() == screens || app.screens.last().unwrap().has_scene());
    }

    /// Quits, and gives the runs that were kept, oldest first.
    fn runs(mut self) -> Vec<Record> {
        self.app.quit();
        self.app.shell.records.recent().into_iter().rev().cloned().collect()
    }
}

impl App {
    fn is_playing(&self) -> bool {
        self.shell.input.is_playing()
    }
}

/// Twenty seconds of a bot at asteroids.
fn replay() -> Vec<u8> {
    let order =
        Order::new(Arcade::new().game("asteroids").unwrap(), Options::default().with_seed(7));
    let mut session = Order { bot: Some(Skill::Hard), ..order }.start().unwrap();
    for _ in 0..1200 {
        session.step(Default::default(), &mut Default::default());
    }
    session.packer()()
}

fn assert_lasts(run: &Record, ticks: Ticks) {
    // A frame's worth of time may fall just short of a tick.
    assert!(run.report.ticks.abs_diff(ticks) <= 3, "{} ticks, not {ticks}", run.report.ticks);
}

#[test]
fn two_presses_start_a_game_and_closing_the_window_keeps_the_run() {
    let mut player = Player::in_first_game();
    player.wait(400);
    let [run] = &player.runs()[..] else { panic!("not one run") };
    assert_lasts(run, 400);
}

#[test]
fn losing_the_focus_pauses_and_play_resumes_after_a_count() {
    let mut player = Player::in_first_game();
    player.wait(400);
    player.feed(Event::Focus(false));
    player.wait(900);
    assert!(player.app.is_at_rest() && !player.app.is_playing());
    player.feed(Event::Focus(true));
    player.tap(&[Escape]);
    player.wait(72 + 100);
    assert_lasts(&player.runs()[0], 500);
}

#[test]
fn one_key_retries_at_once_and_a_false_start_is_not_kept() {
    let mut player = Player::in_first_game();
    for ticks in [400, 30, 500] {
        player.wait(ticks);
        player.tap(&[Backspace]);
    }
    let [first, last] = &player.runs()[..] else { panic!("not two runs") };
    assert_lasts(first, 400);
    assert_lasts(last, 500);
}

#[test]
fn a_dropped_replay_is_taken_over_as_practice_which_can_be_rewound() {
    let mut player = Player::at_title();
    player.drop_file("friend.nori", &replay());
    player.tap(&[ArrowRight, ArrowRight, ArrowRight, ArrowLeft, KeyT]);
    player.wait(72 + 60);
    player.feed(Event::KeyDown(KeyR, None));
    player.wait(100);
    let [run] = &player.runs()[..] else { panic!("not one run") };
    assert_lasts(run, 600 + 60 - 2 * 100);
    assert!(!run.is_ranked());
}

#[test]
fn rewinding_just_after_the_end_does_not_save_the_run_again() {
    let order = Order::new(Arcade::new().game("asteroids").unwrap(), Options::default());
    let mut idle = order.start().unwrap();
    while idle.outcome().is_none() {
        idle.step(Default::default(), &mut Default::default());
    }
    let mut player = Player::at_title();
    player.drop_file("idle.nori", &idle.packer()());
    player.tap(&[KeyT]);
    player.wait(72 + idle.tick() + 60);
    player.feed(Event::KeyDown(KeyR, None));
    player.wait(20);
    let [run] = &player.runs()[..] else { panic!("not one run") };
    assert!(run.report.finished);
}

#[test]
fn beating_a_run_replays_its_seed_and_is_ranked() {
    let mut player = Player::at_title();
    player.drop_file("friend.nori", &replay());
    player.tap(&[KeyB, Backspace]);
    player.wait(400);
    player.app.quit();
    let (arcade, records) = (&player.app.shell.arcade, &player.app.shell.records);
    let run = records.recent()[0];
    let bytes = records.replay(&run.id).wait().unwrap().ok().unwrap();
    assert_eq!(arcade.open_replay(&bytes).unwrap().options().seed, 7);
    assert!(run.is_ranked());
}

#[test]
fn saving_a_level_starts_a_new_run_but_a_half_saved_one_changes_nothing() {
    let room = |width: usize| format!("{}\n", ".".repeat(width)).repeat(20);
    let mut player = Player::at_title();
    player.drop_file("yard.txt", room(20).as_bytes());
    player.wait(310);
    let path = player.home.path().join("yard.txt");
    fs::write(&path, "#").unwrap();
    player.until(|app| app.toasts.mention("yard.txt"));
    assert!(player.app.is_playing() && player.app.shell.records.recent().is_empty());
    fs::write(&path, room(30)).unwrap();
    player.until(|app| app.shell.records.recent().len() == 1);
    player.wait(310);
    let [old, new] = &player.runs()[..] else { panic!("not two runs") };
    assert_ne!(old.table.level, new.table.level);
}

#[test]
fn a_dropped_file_that_will_not_open_says_why_and_leaves_the_game_paused() {
    let mut player = Player::in_first_game();
    player.drop_file("holiday.png", b"\x89PNG");
    assert!(player.app.toasts.mention("holiday.png: not a Norimono replay"));
    assert!(player.app.screens.last().unwrap().has_scene() && !player.app.is_playing());
}
