//! A whole racing bot: it steers at a point on the racing line and keeps to the advised speed.
//!
//! Run it with `cargo run -p norimono-race --example bot`, then try to make it quicker.

use glam::Vec3Swizzles;
use norimono_race::{Guide, Race};
use norimono_sim::{Controls, Game, Options, Run, Setup, SetupError, seconds};

/// What to press now.
fn drive(race: &Race, guide: &Guide) -> Controls {
    let car = &race.cars()[0];
    let (here, speed) = (car.location.distance, car.speed());

    // Steer along the circle that leads to a point ahead; the faster, the further ahead.
    let to_target = guide.at(here + 5.0 + 0.4 * speed).position.xz() - car.body.position;
    let travel = car.body.velocity.normalize_or(car.forward);
    let curvature = 2.0 * travel.perp_dot(to_target) / to_target.length_squared();
    let steering = curvature / race.rules().handling.tightest_turn(speed);

    // Up is the throttle and down is the brake.
    let pedal = guide.at(here + 0.2 * speed).speed - speed;
    Controls::NONE.with_movement(steering, pedal)
}

/// Drives three flying laps of Tsukuba.
fn time_trial() -> Result<Run<Race>, SetupError> {
    let options = Options::mode("time-trial").with_level("tsukuba").with_extra("laps", 3);
    let mut run = Run::<Race>::new(Setup::new(options)?);
    let guide = Guide::new(run.game());
    while run.game().outcome().is_none() && run.tick() < seconds(600.0) {
        run.step(&[drive(run.game(), &guide)]);
    }
    Ok(run)
}

fn main() -> Result<(), SetupError> {
    let run = time_trial()?;
    match run.game().result() {
        Some(lap_ms) => println!("best lap:  {lap_ms} ms"),
        None => println!("no lap kept to the course"),
    }
    println!("ideal lap: {} ms", Guide::ideal_lap_ms(run.game()));
    Ok(())
}

#[test]
fn it_sets_a_lap_under_70_seconds() {
    let lap_ms = time_trial().unwrap().game().result();
    assert!(lap_ms.is_some_and(|lap_ms| lap_ms < 70_000), "{lap_ms:?}");
}
