//! The bound on the work that a replay may ask for.

use norimono_sim::{ReplayError, Report, Run, Skill, seconds, work_limit};

use super::*;
use crate::Field;

/// Plays with the players holding `controls` until the limit is passed, which must be within
/// `ticks`, and verifies the replay.
fn verify_past_the_limit(
    setup: Setup<Asteroids>,
    controls: Controls,
    ticks: Ticks,
) -> Result<Report, ReplayError> {
    let mut run = Run::new(setup);
    while run.game().work() <= work_limit(run.tick(), run.game().seats()) {
        assert!(run.tick() < ticks, "it is still within the limit");
        run.step(&[controls; 2]);
    }
    run.replay().verify()
}

fn crowded(radius: f32) -> Setup<Asteroids> {
    let mut setup = setup(Options::mode("arcade").with_players(2));
    (setup.tuning.waves.first, setup.tuning.waves.most) = (200, 200);
    setup.tuning.rocks.radii = [radius; 4];
    setup
}

#[test]
fn a_jammed_field_is_refused() {
    let mut setup = crowded(100.0);
    setup.level = Field::new(640, 640).into();
    let refusal = verify_past_the_limit(setup, IDLE, seconds(15.0)).unwrap_err().to_string();
    assert!(refusal.contains("asks for too much work"), "{refusal}");
}

#[test]
fn a_hail_of_shots_among_many_rocks_is_refused() {
    let mut setup = crowded(1.0);
    setup.level = Field::new(8192, 8192).into();
    setup.tuning.rocks.restitution = None;
    (setup.tuning.gun.reload, setup.tuning.gun.life) = (3, seconds(3.0));
    let verdict = verify_past_the_limit(setup, FIRE, seconds(60.0));
    assert!(matches!(verdict, Err(ReplayError::TooMuchWork { .. })), "{verdict:?}");
}

#[test]
fn two_experts_stay_well_within_the_limit() {
    let mut run = Run::with_bots(
        Setup::<Asteroids>::new(Options::mode("arcade").with_players(2)).unwrap(),
        Skill::Expert,
    );
    let (ticks, seats) = (run.play_out(seconds(600.0)).ticks, run.game().seats());
    // Without the allowance, so that it would hold for a run of any length.
    let earned = work_limit(ticks, seats) - work_limit(0, seats);
    assert!((1..earned * 2 / 3).contains(&run.game().work()), "{} of {earned}", run.game().work());
}
