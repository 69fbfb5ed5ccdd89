//! The blitz: its clock, and what feeds its multiplier.

use glam::vec2;
use norimono_sim::{Outcome, Run, Skill, seconds};

use super::*;

/// The nerve gained in a second with a rock `gap` px from the hull, both moving at `speed`.
fn nerve(gap: f32, speed: f32, controls: Controls) -> f32 {
    let mut game = hushed(Options::mode("blitz"));
    game.tuning.ship.drag = 0.0;
    game.ships[0].body.velocity = Vec2::X * speed;
    game.rock_near(RockKind::Small, Vec2::Y * (30.0 + gap), Vec2::X * speed);
    game.play(60, controls);
    game.ships[0].nerve
}

#[test]
fn it_is_dense_from_the_first_tick_and_lasts_three_minutes_whatever_is_lost() {
    let mut run = Run::new(setup(Options::mode("blitz")));
    assert_eq!((run.game().rocks.len(), run.game().ships[0].protection.left()), (12, 120));
    let report = run.play_out(seconds(600.0));
    assert_eq!((report.outcome, report.ticks), (Some(Outcome::Finished), seconds(180.0)));
    assert!(report.stats.get("deaths") > Some(9));
}

#[test]
fn nerve_comes_from_being_close_and_far_more_at_speed_but_never_behind_a_shield() {
    assert_near(nerve(35.0, 130.0, IDLE), 1.12, 0.01);
    assert_near(nerve(35.0, 0.0, IDLE), 0.13, 0.01);
    assert_eq!([nerve(71.0, 130.0, IDLE), nerve(35.0, 130.0, SHIELD)], [0.0; 2]);
}

#[test]
fn the_multiplier_multiplies_hits_drains_away_and_goes_with_the_ship() {
    let mut game = hushed(Options::mode("blitz"));
    game.ships[0].nerve = 5.5;
    game.score_a_hit();
    assert_eq!(game.score(), 600);
    game.play(seconds(10.0), IDLE);
    assert_eq!(game.multiplier(&game.ships[0]), 3);
    game.lose_a_ship();
    assert_eq!(game.multiplier(&game.ships[0]), 1);
}

#[test]
fn a_rock_that_passes_within_26_px_is_one_near_miss() {
    let near_misses = |gap: f32| {
        let mut game = hushed(Options::mode("blitz"));
        game.rock_near(RockKind::Small, vec2(-100.0, 30.0 + gap), Vec2::X * 200.0);
        game.play(60, IDLE);
        (game.tally.near_misses, game.score())
    };
    assert_eq!([near_misses(25.0), near_misses(27.0)], [(1, 100), (0, 0)]);
}

#[test]
fn each_skill_outscores_the_one_below() {
    let total = |skill| -> i64 {
        let play = |seed| {
            Run::with_bots(setup(Options::mode("blitz").with_seed(seed)), skill)
                .play_out(seconds(180.0))
        };
        (1..=10).map(|seed| play(seed).score).sum()
    };
    assert!(Skill::ALL.map(total).is_sorted_by(|weaker, stronger| weaker < stronger));
}
