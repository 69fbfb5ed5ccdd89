//! Plays races through the cabinet, with no window, and checks what it would show and sound.

use glam::{Vec2, vec2};
use norimono_race::circuit::{BUILT_IN, Side};
use norimono_race::{Condition, Event, Race};
use norimono_render::{Camera, Rect};
use norimono_sim::{Bot, Controls, Game, Options, Run, Setup, Skill, seconds};

use super::{AUTO_BRAKE, RaceCabinet};
use crate::audio::sounds::race as bank;
use crate::cabinet::Cabinet;

type Stand = crate::cabinet::Stand<RaceCabinet>;

const WINDOW: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };

fn full_throttle() -> Controls {
    Controls::NONE.with_movement(0.0, 1.0)
}

fn camera(stand: &Stand) -> Camera {
    stand.cabinet.rigs[0].camera(&stand.frame(), &stand.cabinet.garage, 16.0 / 9.0).0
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
    for level in BUILT_IN.iter().step_by(2) {
        let options = Options::mode("time-trial").with_level(level).with_extra("class", "formula");
        let mut stand = Stand::new(Run::with_bots(Setup::new(options).unwrap(), Skill::Expert));
        while stand.run().game().cars()[0].timing.laps == 0 {
            stand.step(Controls::NONE);
            // In turn chase, trackside and high, ahead and then looking back.
            let tick = stand.run().tick() as usize;
            (stand.outlook.views[0], stand.outlook.looks_back[0]) =
                ([0, 2, 3][tick % 3], tick % 6 > 2);
            assert!(shows_the_car(&stand), "{level} at tick {tick}");
            let (race, eye) = (stand.run().game(), camera(&stand).eye);
            let found = race.circuit().locate(vec2(eye.x, eye.z), race.cars()[0].location.station);
            let barrier = found.frame.edge(Side::of(found.lateral)).barrier;
            assert!(
                found.lateral.abs() < barrier && eye.y > found.frame.height + 0.5,
                "{level} at tick {tick}"
            );
        }
    }
}

#[test]
fn automatic_braking_acts_before_the_first_corner_and_only_when_it_is_on() {
    let setup = Setup::new(Options::mode("time-trial")).unwrap();
    let mut stand = Stand::new(Run::with_bots(setup, Skill::Expert));
    let brakes_with = |aids: Vec<&'static str>, stand: &mut Stand| {
        stand.outlook.aids = aids;
        let (cabinet, frame) = stand.parts();
        cabinet.assist(&frame, 0, full_throttle()).movement().y < 0.0
    };
    let mut has_braked = false;
    while stand.run().game().cars()[0].timing.progress < 230.0 {
        stand.step(Controls::NONE);
        has_braked |= brakes_with(vec![AUTO_BRAKE.name], &mut stand);
        assert!(!brakes_with(Vec::new(), &mut stand));
    }
    assert!(has_braked);
}

#[test]
fn results_list_the_whole_field_in_order_with_the_player_marked() {
    let setup = Setup::<Race>::new(Options::mode("race").with_extra("laps", 1)).unwrap();
    let mut run = Run::with_bots(setup, Skill::Normal);
    run.play_out(seconds(200.0));
    let results = super::results::of(run.game(), false);
    let place = usize::from(run.game().cars()[0].position);
    let marked = Vec::from_iter(results.standings.iter().map(|row| row.is_player));
    assert_eq!(marked, Vec::from_iter((1..=12).map(|row| row == place)));
    let gaps =
        Vec::from_iter(results.standings[1..].iter().map(|row| row.figure.parse::<f32>().unwrap()));
    assert!(gaps.is_sorted() && gaps[0] > 0.0, "{gaps:?}");
}

#[test]
fn a_player_who_stops_short_of_the_flag_has_retired_with_no_time() {
    let mut run = Run::with_bots(Setup::<Race>::new(Options::mode("race")).unwrap(), Skill::Normal);
    run.play_out(seconds(20.0));
    let results = super::results::of(run.game(), false);
    assert_eq!(results.headline, "Retired");
    assert!(results.standings.iter().all(|row| row.is_player == (row.figure == "DNF")));
}

#[test]
fn results_for_two_players_give_the_winners_best_lap() {
    let options = Options::mode("race").with_players(2).with_extra("laps", 1).with_extra("cars", 2);
    let mut run = Run::new(Setup::<Race>::new(options).unwrap());
    let mut second = <Race as Game>::Bot::new(run.game(), 1, Skill::Expert, 1);
    while run.game().outcome().is_none() {
        run.step(&[Controls::NONE, second.controls(run.game())]);
    }
    let lap = run.game().cars()[1].timing.best_lap.unwrap();
    let line = (super::words::BEST_LAP, crate::cabinet::hud::clock(lap.time_ms).to_string());
    assert!(super::results::of(run.game(), false).lines.contains(&line));
}
