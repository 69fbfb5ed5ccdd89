//! The tour, the daily challenges and the trophy room, as a player meets them.

use norimono_race::Race;
use norimono_sim::{Options, Skill, seconds};
use norimono_store::{Initials, Record, Records, Storage, Store, Table};

use crate::played;
use crate::player::*;

impl Player {
    /// Holds some keys until the results are up, and waits for their menu.
    pub fn finish_event(&mut self, keys: &[KeyCode]) {
        self.until_in(Context::Play);
        self.feed(keys.iter().map(|&key| Event::KeyDown(key, None)));
        while self.context() == Context::Play {
            self.wait(30);
        }
        self.feed(keys.iter().map(|&key| Event::KeyUp(key)));
        self.wait(seconds(1.5));
        self.settle();
    }

    fn wins_first_lap() -> Self {
        let mut player = Self::at("");
        player.keys(&[Enter, Enter]);
        player.finish_event(&[ArrowUp]);
        player
    }
}

#[test]
fn two_presses_start_the_first_event_holding_up_wins_it_and_next_is_under_the_cursor() {
    let mut player = Player::wins_first_lap();
    assert!(player.the_stored_run().medal().is_some());
    assert!(
        player.focused_row().contains(&"Next") && player.shows(" short of "),
        "{:?}",
        player.words()
    );

    player.keys(&[Enter]);
    player.until_in(Context::Play);
    assert!(player.shows("First rocks") && player.shows("Bronze"));
    player.keys(&[Escape]);
    player.choose("Back to menu");
    assert!(player.shows("Rookie  1/12"));
}

#[test]
fn after_a_restart_continue_leads_to_the_next_event_and_the_trophy_room_has_the_replay() {
    let mut player = Player::wins_first_lap().restarted();
    player.go_to("Continue");
    assert!(player.focused_row().contains(&"First rocks"));
    player.choose("Trophy room");
    player.until_it_shows("1 of 60 won");
    player.keys(&[Enter]);
    player.until_in(Context::Viewer);
    assert!(player.shows("First lap") && !player.shows("Tuned"));
}

#[test]
fn every_row_of_the_title_is_in_sight_at_once() {
    let mut player = Player::at("event=fireworks");
    player.score_some_points();
    player.end_run();
    let player = player.restarted();
    assert!(
        ["Online", "Continue", "Asteroids", "Build", "Quit"]
            .iter()
            .all(|row| player.words().contains(row))
    );
}

#[test]
fn an_event_ends_at_its_limit_with_its_own_figure_and_a_retry_keeps_its_seed() {
    let mut player = Player::at("event=saucer-alley");
    let seed = player.game().unwrap().1.seed;
    player.finish_event(&[ArrowLeft, Space]);
    let run = player.the_stored_run();
    assert_eq!(run.result(), run.report.stats.get("saucers_destroyed"));
    assert_eq!((run.report.ticks, run.table.changed_tuning), (seconds(60.0), false));
    player.keys(&[Backspace]);
    player.wait(1);
    assert_eq!((player.game().unwrap().1.seed, player.tick()), (seed, 1));
}

#[test]
fn a_closed_tier_says_what_opens_it_and_a_click_or_a_pad_starts_an_open_event() {
    let mut player = Player::at("");
    player.buttons(&[PadInput::South, PadInput::RightBumper, PadInput::South]);
    assert!(player.game().is_none() && player.shows("Club opens with a medal in 7 more"));
    player.buttons(&[PadInput::LeftBumper]);
    player.click_on("Ten flags");
    player.until_in(Context::Play);
    assert_eq!(player.game().unwrap().0, "rally");
}

#[test]
fn the_bot_s_gold_can_be_watched_and_wins_the_player_nothing() {
    let mut player = Player::at("");
    player.keys(&[Enter, KeyB]);
    player.until_in(Context::Viewer);
    assert!(player.shows("Bot · First lap"));
    player.keys(&[Escape]);
    assert!(player.shows("0/240 medals") && player.stored().is_empty());
}

#[test]
fn alone_on_the_road_the_ghost_is_that_of_the_next_medal() {
    let mut player = Player::at("event=air-time");
    player.until(|program| program.words().iter().filter(|&&words| words == "Bronze").count() == 2);
    assert!(!player.shows("Platinum"));
}

#[test]
fn a_medal_from_free_play_counts_in_the_event_that_shares_it() {
    let player = Player::at("");
    let run = played::<Race>(
        Options::mode("time-trial").with_level("ski-jump"),
        Skill::Hard,
        seconds(90.0),
    );
    let storage = Storage::new(Store::at(player.home.path()));
    let (record, bytes) = (
        Record::of(&run, Table::of(run.setup()), Some(3), Initials::BLANK),
        run.replay().to_bytes(),
    );
    Records::open(&storage).save(None, record, async || bytes);
    storage.flush();
    assert!(player.restarted().shows("3/240 medals"));
}

#[test]
fn medals_travel_in_an_export() {
    let mut player = Player::wins_first_lap();
    let export = player.records().export(|export, _| export).wait().unwrap().unwrap();
    player = Player::at("");
    let file = player.file("mine.noridata", export);
    player.drop_file(&file);
    player.until_it_shows("Up next: First rocks");
}

#[test]
fn a_daily_medal_starts_a_streak_and_its_result_is_a_line_with_its_link() {
    let mut player = Player::at("");
    player.choose("Daily challenge");
    player.until_it_shows("Field of the day");
    assert!(player.shows("A medal starts a streak"));
    player.keys(&[ArrowDown, Enter]);
    player.finish_event(&[Space, ArrowLeft]);
    let run = player.the_stored_run();
    player.choose("Copy result");
    player.wait(1);
    assert!(
        player.words().join(" ").contains(&format!("--event {}", run.table.event.clone().unwrap()))
    );
    player.keys(&[Escape]);
    // What blind fire wins depends on the day.
    assert_eq!(player.shows("1-day streak"), run.medal().is_some());
}
