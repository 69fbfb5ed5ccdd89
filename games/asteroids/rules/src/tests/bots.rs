//! Whole games, over 20 seeds.

use norimono_sim::{Bot, Outcome, Report, Run, Skill, seconds};

use super::*;

fn reports(options: &Options, skill: Skill, limit: Ticks) -> Vec<Report> {
    let play = |seed| Run::with_bots(setup(options.clone().with_seed(seed)), skill).play_out(limit);
    (1..=20).map(play).collect()
}

fn median(reports: &[Report], figure: impl Fn(&Report) -> i64) -> i64 {
    let mut figures = Vec::from_iter(reports.iter().map(figure));
    figures.sort();
    figures[(figures.len() - 1) / 2]
}

#[test]
fn a_player_who_presses_nothing_loses_within_ten_minutes() {
    for (seed, difficulty) in (1..=20).flat_map(|seed| Skill::ALL.map(|skill| (seed, skill))) {
        let options = Options::mode("arcade").with_seed(seed).with_difficulty(difficulty);
        let report = Run::new(setup(options)).play_out(seconds(600.0));
        assert_eq!(report.outcome, Some(Outcome::Lost));
    }
}

#[test]
fn each_skill_outscores_the_one_below_and_the_expert_clears_five_waves() {
    let games = Skill::ALL.map(|skill| reports(&Options::mode("arcade"), skill, seconds(240.0)));
    let scores = games.each_ref().map(|games| median(games, |report| report.score));
    assert!(scores.is_sorted_by(|weaker, stronger| weaker < stronger), "{scores:?}");
    assert!(median(&games[3], |report| report.stats.get("waves_cleared").unwrap()) >= 5);
}

#[test]
fn every_skill_clears_the_classic_field() {
    for skill in Skill::ALL {
        for report in reports(&Options::mode("classic"), skill, seconds(120.0)) {
            assert_eq!(report.outcome, Some(Outcome::Won));
            assert_eq!(report.stats.get("rocks_destroyed"), Some(20));
        }
    }
}

#[test]
fn two_bots_both_score() {
    let mut run = Run::with_bots(setup(Options::mode("arcade").with_players(2)), Skill::Hard);
    run.play_out(seconds(60.0));
    assert!(run.game().ships.iter().all(|ship| ship.points > 1000));
}

#[test]
fn the_expert_dodges_what_it_cannot_shoot_without_a_shield() {
    for bearing in 0..16 {
        let mut game = arcade();
        game.tuning.shield = None;
        game.rocks.clear();
        game.tuning.waves.lull = Some(1000);
        let way = Vec2::from_angle(bearing as f32 * 0.4);
        game.rock_near(RockKind::Steel, way * 300.0, way * -200.0);
        let mut pilot = crate::Pilot::new(&game, 0, Skill::Expert, 1);
        for _ in 0..150 {
            game.play(1, pilot.controls(&game));
        }
        assert_eq!(game.tally.deaths, 0, "from bearing {bearing}");
    }
}
