//! The replay viewer.

use glam::vec2;
use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_sim::{Options, Skill, Ticks};
use norimono_tanks::Tanks;

use crate::played;
use crate::player::*;

/// The viewer at the start of a lost game that ran on for a minute, and the tick of the loss.
fn watching() -> (Player, Ticks) {
    let mut run = played::<Asteroids>(Options::default().with_seed(7), Skill::Easy, Ticks::MAX);
    let lost_at = run.tick();
    (0..3600).for_each(|_| _ = run.step(&[]));
    let mut player = Player::at("");
    player.watch("friend.nori", run.replay().to_bytes());
    (player, lost_at)
}

#[test]
fn keys_seek_by_five_seconds_step_by_a_tick_and_reach_eight_times_the_speed() {
    let (mut player, _) = watching();
    player.keys(&[ArrowRight, ArrowRight, ArrowLeft, Period, Period, Comma]);
    player.wait(6);
    player.keys(&[ArrowUp, ArrowUp, ArrowUp, ArrowUp, Space]);
    player.wait(2);
    assert_eq!(player.tick(), 300 + 1 + 16);
}

#[test]
fn a_take_over_is_practice_which_can_be_rewound() {
    let (mut player, _) = watching();
    player.keys(&[ArrowRight, ArrowRight, KeyT]);
    player.wait(COUNT + 60);
    player.hold(&[KeyR], 100);
    player.restart();
    let run = player.the_stored_run();
    assert!(run.report.ticks.abs_diff(600 + 60 - 2 * 100) <= 1 && !run.is_ranked(), "{run:?}");
}

#[test]
fn taking_over_a_decided_run_goes_back_to_five_seconds_before_its_end() {
    let (mut player, lost_at) = watching();
    player.click(vec2(860.0, 602.0));
    player.keys(&[KeyT, Backspace]);
    let run = player.the_stored_run();
    assert!((lost_at - 300..=lost_at - 240).contains(&run.report.ticks), "{run:?}");
    assert!(run.marks.practice && !run.report.finished);
}

#[test]
fn beating_a_run_replays_its_seed_and_is_ranked() {
    let (mut player, _) = watching();
    player.keys(&[KeyB, Backspace]);
    player.wait(400);
    assert_eq!(player.game().unwrap().1.seed, 7);
    player.restart();
    assert!(player.the_stored_run().is_ranked());
}

#[test]
fn the_play_button_and_every_hint_answer_to_a_click() {
    let (mut player, _) = watching();
    player.click(vec2(305.0, 602.0));
    player.wait(30);
    assert_eq!(player.tick(), 0);
    let seek = player.place_of("← →");
    [8.0, 8.0, -8.0].into_iter().for_each(|side| player.click(seek + vec2(side, 0.0)));
    player.click_on("Step");
    assert_eq!(player.tick(), 301);
    player.click_on("Speed");
    player.click_on("Play");
    player.wait(30);
    assert_eq!(player.tick(), 361);
    player.click_on("Save replay");
    assert_eq!(player.exports().len(), 1);
    for (hint, context) in
        [("Take over", Context::Play), ("Beat this run", Context::Play), ("Back", Context::Menu)]
    {
        let (mut player, _) = watching();
        player.click_on(hint);
        assert_eq!(player.context(), context, "{hint}");
    }
}

#[test]
fn any_seat_can_be_followed_and_a_take_over_goes_back_to_the_player_s_own() {
    let run = played::<Tanks>(Options::mode("versus"), Skill::Normal, 600);
    let mut player = Player::at("");
    player.watch("match.nori", run.replay().to_bytes());
    let mut seats_after = |key| {
        player.keys(&[key]);
        player.wait(20);
        Vec::from_iter(player.view_options().unwrap().viewers.iter().map(|viewer| viewer.seat))
    };
    assert_eq!(
        [Tab, Tab, Tab, Tab, Tab, KeyT].map(&mut seats_after),
        [[1], [2], [3], [0], [1], [0]]
    );
}

/// Twelve seconds of each game, at their end.
fn each_game_paused() -> impl Iterator<Item = Player> {
    let options = Options::default;
    let replays = [
        played::<Race>(options(), Skill::Normal, 720).replay().to_bytes(),
        played::<norimono_rally::Rally>(options(), Skill::Normal, 720).replay().to_bytes(),
        played::<Tanks>(options(), Skill::Normal, 720).replay().to_bytes(),
        played::<Asteroids>(options(), Skill::Normal, 720).replay().to_bytes(),
    ];
    replays.into_iter().map(|replay| {
        let mut player = Player::at("");
        player.watch("run.nori", replay);
        player.keys(&[Space, ArrowRight, ArrowRight, ArrowRight]);
        player
    })
}

#[test]
fn every_game_can_be_orbited_and_shown_with_no_words() {
    for mut player in each_game_paused() {
        let orbit = |player: &Player| player.view_options().unwrap().orbit;
        player.keys(&[KeyO]);
        player.wait(30);
        let (first, tick) = (orbit(&player), player.tick());
        player.keys(&[ArrowLeft]);
        player.wait(30);
        assert!(first.is_some() && orbit(&player) != first && player.tick() == tick);
        player.keys(&[Escape]);
        player.wait(1);
        assert_eq!((orbit(&player), player.context()), (None, Context::Viewer));
        player.keys(&[KeyH]);
        player.wait(120);
        assert_eq!(player.words(), [""; 0]);
    }
}

#[test]
fn the_last_ten_seconds_are_saved_as_a_gif_and_the_replay_stays_where_it_was() {
    use image::AnimationDecoder;

    let mut player = each_game_paused().last().unwrap();
    player.keys(&[KeyG]);
    player.until_it_shows(".gif");
    let file = std::io::Cursor::new(std::fs::read(&player.exports()[0]).unwrap());
    let frames =
        image::codecs::gif::GifDecoder::new(file).unwrap().into_frames().collect_frames().unwrap();
    let length: std::time::Duration =
        frames.iter().map(|frame| std::time::Duration::from(frame.delay())).sum();
    assert_eq!((length.as_millis(), frames[0].buffer().dimensions()), (10_000, (480, 270)));
    assert!(frames[0].buffer() != frames[100].buffer() && player.tick() == 720);
}
