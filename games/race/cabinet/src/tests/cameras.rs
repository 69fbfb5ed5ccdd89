//! What the cameras show.

use glam::{Vec2, vec2};
use norimono_race::circuit::{BUILT_IN, Side};
use norimono_render::{Camera, Rect};

use super::*;

const WINDOW: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };

fn camera_for(stand: &Stand, viewer: &Viewer, aspect: f32) -> Camera {
    let cabinet = stand.cabinet();
    cabinet.viewers[0].cameras.camera(&stand.frame(), viewer, &cabinet.garage, aspect).0
}

fn camera(stand: &Stand) -> Camera {
    camera_for(stand, &stand.view_options.viewers[0], 16.0 / 9.0)
}

fn shows_the_car(stand: &Stand) -> bool {
    let car = stand.run().game().cars()[0].pose().position;
    camera(stand).project(car, WINDOW).is_some_and(|at| WINDOW.contains(at))
}

#[test]
fn a_throw_is_heard_and_watched_from_the_roadside() {
    let mut stand = Stand::new(Run::new(Setup::new(Options::mode("classic")).unwrap()));
    let is_crash = |event: &Event| matches!(event, Event::Crash { seat: 0, .. });
    while !stand.run().events().iter().any(is_crash) {
        assert!(stand.run().tick() < seconds(30.0), "nothing was hit");
        stand.step(full_throttle());
    }
    assert!(stand.feedback.cues.contains(&bank::CRASH));
    let mut eyes = Vec::new();
    while matches!(stand.run().game().cars()[0].condition, Condition::Thrown { .. }) {
        assert!(shows_the_car(&stand), "at tick {}", stand.run().tick());
        eyes.push(camera(&stand).eye);
        stand.step(Controls::NONE);
    }
    let [halfway, last] = [eyes[eyes.len() / 2], eyes[eyes.len() - 1]];
    assert!(halfway.distance(last) < 1.0, "the camera went from {halfway} to {last}");
    assert!(shows_the_car(&stand));
}

#[test]
fn outside_cameras_keep_the_car_in_view_and_stay_over_the_course() {
    for level in BUILT_IN.iter().filter(|level| !level.ends_with("-reverse")) {
        let options = Options::mode("time-trial").with_level(level).with_extra("class", "formula");
        let mut stand = Stand::new(Run::with_bots(Setup::new(options).unwrap(), Skill::Expert));
        while stand.run().game().cars()[0].timing.laps == 0 {
            stand.step(Controls::NONE);
            // In turn chase, trackside and high, ahead and then looking back.
            let tick = stand.run().tick() as usize;
            (stand.view_options.viewers[0].view, stand.view_options.viewers[0].looks_back) =
                ([0, 2, 3][tick % 3], tick % 6 > 2);
            assert!(shows_the_car(&stand), "{level} at tick {tick}");
            let (race, eye) = (stand.run().game(), camera(&stand).eye);
            let found = race.circuit().locate(vec2(eye.x, eye.z), race.cars()[0].location.station);
            let barrier = found.frame.edge(Side::of(found.lateral)).barrier;
            assert!(
                found.lateral.abs() < barrier && eye.y > found.frame.height_at(found.lateral) + 0.5,
                "{level} at tick {tick}"
            );
        }
    }
}

#[test]
fn outside_cameras_show_the_whole_car_in_a_pane_of_any_shape() {
    let mut stands = Vec::from(["touring", "formula"].map(|class| {
        let options = Options::mode("race").with_level("mountain").with_extra("class", class);
        Stand::new(played(options, &[Skill::Expert], 0.0))
    }));
    // With the throttle held, this one crashes again and again.
    stands.push(Stand::new(Run::new(Setup::new(Options::mode("classic")).unwrap())));
    for stand in &mut stands {
        for tick in 0..seconds(70.0) as usize {
            stand.step(full_throttle());
            let mut viewer = Viewer::of(0);
            (viewer.view, viewer.looks_back) = ([0, 2, 3][tick % 3], tick % 6 > 2);
            let pose = stand.run().game().cars()[0].pose();
            // From a narrow upright window to half of one that is 32:9.
            for aspect in [0.3, 9.0 / 16.0, 16.0 / 9.0, 32.0 / 9.0, 42.0 / 9.0, 64.0 / 9.0] {
                let camera = camera_for(stand, &viewer, aspect);
                let pane = Rect::new(Vec2::ZERO, vec2(aspect, 1.0) * 1000.0);
                let is_shown = |point| {
                    camera.project(point, pane).is_some_and(|at| pane.inset(-0.5).contains(at))
                };
                let is_whole = stand.cabinet().garage.outline(&pose).all(is_shown);
                assert!(is_whole, "{viewer:?} at {aspect}, at tick {tick}");
            }
        }
    }
}
