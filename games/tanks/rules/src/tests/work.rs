//! The bound on the work that a replay may ask for.

use norimono_sim::{ReplayError, Report, Run, Skill, seconds, work_limit};

use super::*;

/// Plays with the players holding `controls` until the limit is passed, which must be within
/// `ticks`, and verifies the replay.
fn verify_past_the_limit(
    setup: Setup<Tanks>,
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

fn melee() -> Options {
    Options::mode("versus").with_players(2).with_extra("bots", 7)
}

fn heap(kind: CoverKind, place: Vec2) -> Vec<Block> {
    vec![Block { kind, at: Spot::nearest(place), bearing: 0, size: [200; 3] }; 32]
}

#[test]
fn a_preset_on_blocked_starts_is_refused_though_it_claims_an_import() {
    let (cover, starts) = (heap(CoverKind::Rock, Vec2::ZERO), vec![Spot::nearest(Vec2::ZERO); 64]);
    let setup = Setup::on_level(melee(), Arc::new(Level { cover, starts, ..flat() })).unwrap();
    assert!(setup.is_standard());
    let verdict = verify_past_the_limit(setup, Controls::NONE, seconds(60.0));
    assert!(matches!(verdict, Err(ReplayError::TooMuchWork { .. })), "{verdict:?}");
}

#[test]
fn a_sky_full_of_shells_is_refused() {
    let mut setup = setup(Options::mode("versus").with_players(2));
    setup.tuning.gravity = 10.0;
    let class = &mut setup.tuning.classes.battle;
    (class.lobs, class.reload, class.shell_speed, class.max_elevation) = (true, 20, 90.0, 1.5);
    (class.damage, class.splash_damage) = (0.0, 0.0);
    let verdict = verify_past_the_limit(setup, FIRE.with_aim(0.0, 1.0), seconds(900.0));
    assert!(matches!(verdict, Err(ReplayError::TooMuchWork { .. })), "{verdict:?}");
}

#[test]
fn crushing_a_thicket_renews_a_mark_once() {
    let thicket = Vec2::NEG_Y * 3.0;
    let mut game = range(duel(), Level { cover: heap(CoverKind::Tree, thicket), ..flat() });
    let flight = Flight { position: Vec3::new(0.0, 10.0, thicket.y), velocity: Vec3::Y * 50.0 };
    let mark = game.mark_for(flight);
    game.shells.push(Shell { mark, ..game.shell_of(1, flight) });

    let before = game.work;
    game.drive(&[stick(0.0, 1.0)], &mut Vec::new());
    let after = game.work;
    assert!(!game.is_standing(31) && game.shells[0].mark != mark);
    assert_eq!(game.mark_for(flight), game.shells[0].mark);
    assert!(after - before < 2 * (game.work - after));
}

#[test]
fn nine_experts_stay_well_within_the_limit() {
    let mut run = Run::with_bots(
        Setup::<Tanks>::new(melee().with_difficulty(Skill::Expert)).unwrap(),
        Skill::Expert,
    );
    let (ticks, seats) = (run.play_out(seconds(120.0)).ticks, run.game().seats());
    // Without the allowance, so that it would hold for a run of any length.
    let earned = work_limit(ticks, seats) - work_limit(0, seats);
    assert!((1..earned * 2 / 3).contains(&run.game().work()), "{} of {earned}", run.game().work());
}
