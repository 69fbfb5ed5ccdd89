//! The bound on the work that a replay may ask for.

use norimono_sim::{ReplayError, Report, work_limit};

use super::*;
use crate::circuit::Theme;

fn full_grid() -> Options {
    Options::mode("race").with_players(2).with_extra("cars", 20).with_extra("laps", 20)
}

/// The narrowest road, wound eight times round a circle of 4 m radius.
fn coil() -> Arc<Circuit> {
    let mut station = oval(12).stations()[0];
    for margin in &mut station.margins {
        (margin.road_mm, margin.kerb_mm, margin.run_off_mm, margin.barrier_mm) = (2000, 0, 0, 2000);
    }
    let stations = (0..8 * 13).map(|index| {
        let place = glam::Vec2::from_angle(index as f32 / 13.0 * std::f32::consts::TAU) * 4180.0;
        (station.x_mm, station.z_mm) = (place.x as i32, place.y as i32);
        station
    });
    Arc::new(Circuit::new(Theme::City, stations.collect()).unwrap())
}

/// Plays until the limit is passed, which must be within `ticks`, and verifies the replay.
fn verify_past_the_limit(setup: Setup<Race>, ticks: Ticks) -> Result<Report, ReplayError> {
    let mut run = Run::new(setup);
    while run.game().work() <= work_limit(run.tick(), run.game().seats()) {
        assert!(run.tick() < ticks, "it is still within the limit: {}", run.game().work());
        run.step(&[stick(0.3, 1.0); 2]);
    }
    run.replay().verify()
}

#[test]
fn a_pile_up_on_a_coil_is_refused_unless_the_tuning_is_a_preset() {
    let mut setup = Setup::<Race>::on_level(full_grid().with_extra("laps", 999), coil()).unwrap();
    verify_past_the_limit(setup.clone(), seconds(3600.0)).unwrap();
    setup.tuning.handling.length = 6.0;
    let verdict = verify_past_the_limit(setup, seconds(1200.0));
    assert!(matches!(verdict, Err(ReplayError::TooMuchWork { .. })), "{verdict:?}");
}

#[test]
fn a_full_grid_stays_well_within_the_limit() {
    let mut run = Run::with_bots(Setup::<Race>::new(full_grid()).unwrap(), Skill::Expert);
    let (ticks, seats) = (run.play_out(seconds(120.0)).ticks, run.game().seats());
    // Without the allowance, so that it would hold for a run of any length.
    let earned = work_limit(ticks, seats) - work_limit(0, seats);
    assert!((1..earned * 2 / 3).contains(&run.game().work()), "{} of {earned}", run.game().work());
}
