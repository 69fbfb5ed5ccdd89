//! Finding the lap in a GPS log, among all else that happened while it was recorded.

use glam::Vec2;

use crate::samples::*;

#[test]
fn one_lap_is_taken_from_a_log_of_several() {
    for laps in [1.01, 1.04, 1.3, 2.0, 5.6] {
        assert_length(&road(&bean_points(laps, 200)), BEAN_LENGTH, 0.005);
        assert_length(&road(&jittered(bean_points(laps, 100), 2.0)), BEAN_LENGTH, 0.015);
    }
}

#[test]
fn the_way_to_the_circuit_and_back_is_left_out() {
    let way = Vec::from_iter((1..60).map(|step| bean(0.0) + Vec2::splat(4.0 * step as f32)));
    for laps in [1.0, 3.0] {
        let there = way.iter().rev().copied();
        let log = Vec::from_iter(there.chain(bean_points(laps, 400)).chain(way.iter().copied()));
        assert_length(&road(&log), BEAN_LENGTH, 0.01);
    }
}

#[test]
fn a_wild_point_and_a_stop_leave_no_mark() {
    let mut points = bean_points(1.0, 300);
    points[200] += 500.0;
    let stop = jittered(vec![points[100]; 200], 4.0);
    points.splice(100..100, stop);
    assert_length(&road(&points), BEAN_LENGTH, 0.01);
    assert_warned("a.csv", csv(&points), "1 point far off the line");
}

#[test]
fn a_line_that_only_goes_out_and_back_is_the_way_out() {
    let out_and_back = (-100..=100).map(|step: i16| Vec2::X * f32::from(10 * step.abs()));
    assert_stage(&road(&Vec::from_iter(out_and_back)), 1_000.0, 0.01);
}

#[test]
fn a_way_home_on_the_other_side_of_the_street_is_left_out_too() {
    let way = |aside: f32| (1..300).map(move |i| bean(0.0) + Vec2::new(aside, 4.0 * i as f32));
    let log = Vec::from_iter(way(0.0).rev().chain(bean_points(1.0, 400)).chain(way(8.0)));
    assert_length(&road(&log), BEAN_LENGTH, 0.015);
    assert_warned("a.csv", csv(&log), "before and after the lap");
}

#[test]
fn a_log_may_start_or_end_away_from_its_lap() {
    let way = (1..100).rev().map(|step| bean(0.0) + Vec2::splat(4.0 * step as f32));
    let mut log = Vec::from_iter(way.chain(bean_points(1.0, 400)));
    assert_length(&road(&log), BEAN_LENGTH, 0.01);
    log.reverse();
    assert_length(&road(&log), BEAN_LENGTH, 0.01);
}

#[test]
fn laps_one_way_and_then_the_other_give_one_lap() {
    let out = bean_points(2.0, 300);
    assert_length(
        &road(&Vec::from_iter(out.iter().chain(out.iter().rev()).copied())),
        BEAN_LENGTH,
        0.01,
    );
}

#[test]
fn a_lap_through_the_pits_is_passed_over() {
    let mut log = bean_points(4.0, 300);
    for (step, point) in log[20..60].iter_mut().enumerate() {
        point.y += 40.0 * (step as f32 / 40.0 * std::f32::consts::PI).sin();
    }
    let road = road(&log);
    assert_length(&road, BEAN_LENGTH, 0.003);
    assert!(tightest_radius(&road) > 80.0);
}

#[test]
fn first_guesses_and_a_long_leap_aside_are_left_out() {
    let mut log = bean_points(0.98, 400);
    log[100..112].iter_mut().for_each(|point| point.y += 300.0);
    log.splice(..0, [Vec2::splat(4e6), Vec2::splat(900.0)]);
    log.push(Vec2::splat(-3_000.0));
    assert_length(&road(&log), BEAN_LENGTH, 0.005);
    assert_warned("a.csv", csv(&log), "15 points far off the line");
}

#[test]
fn a_bend_between_two_straights_of_one_leg_each_is_no_leap() {
    let bend = |centre: Vec2, from: f32| {
        (0..=30).map(move |i| centre + Vec2::from_angle(from + 0.1047 * i as f32) * 60.0)
    };
    let oval = Vec::from_iter(bend(Vec2::ZERO, 1.571).chain(bend(Vec2::X * 600.0, -1.571)));
    let closed = [&oval[..], &oval[..1]].concat();
    assert_length(&road(&closed), closed_length(&oval), 0.005);
}
