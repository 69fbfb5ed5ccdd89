//! Recordings that are no tidy lap: each gives a lap or a stage, and never a sliver.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_levels::direction;
use norimono_sim::Rng;

use crate::samples::*;

/// A line with the error of a receiver, which wanders by about so many metres.
fn drifting(points: &[Vec2], metres: f32, seed: u64) -> Vec<Vec2> {
    let mut rng = Rng::new(seed, 0);
    let mut wave = || [rng.range(900.0, 4_000.0), rng.range(0.0, TAU)];
    let waves = [[wave(), wave()], [wave(), wave()]];
    let mut along = 0.0;
    let drifted = |leg: &[Vec2]| {
        along += leg[0].distance(leg[1]);
        let swell = |[length, phase]: [f32; 2]| (TAU * along / length + phase).sin();
        leg[0] + 0.5 * metres * Vec2::from(waves.map(|axis| axis.map(swell).iter().sum()))
    };
    points.windows(2).map(drifted).collect()
}

#[test]
fn laps_that_drift_apart_are_still_one_lap() {
    for seed in 0..12 {
        let laps = 2.0 + (seed % 5) as f32;
        let road = road(&drifting(&bean_points(laps, 70), 30.0, seed));
        assert_lap(&road, BEAN_LENGTH, 0.08);
        assert!(!has_bridge(&road), "seed {seed}");
    }
}

#[test]
fn the_rows_of_a_serpentine_are_not_laps() {
    let rows = (0..5).flat_map(|row| {
        let y = 60 * row;
        [[0, y], [500, y], [500, y + 30], [0, y + 30]]
    });
    let points = paced(&Vec::from_iter(rows.chain([[-60, 270], [-60, 0], [0, 0]])), 5.0);
    assert_lap(&road(&points), closed_length(&points), 0.015);
}

#[test]
fn a_loop_with_a_side_trip_and_a_gap_is_a_lap() {
    let corners = [[0, 0], [500, 0], [500, 300], [800, 400], [500, 300], [0, 300], [0, 140]];
    for seed in 0..3 {
        let points = drifting(&paced(&corners, 12.0), 3.0 * seed as f32, seed);
        assert_lap(&road(&points), 1_600.0, 0.03);
        assert_eq!(direction(&road(&points)), Some("anticlockwise"));
        assert_warned("a.csv", csv(&points), "closed a gap of 1");
        assert_warned("a.csv", csv(&points), "side trip");
    }
}

#[test]
fn a_line_that_does_not_come_back_is_a_stage_in_its_own_direction() {
    let road = road(&polygon(&[[0, 0], [700, 0], [900, 500], [1_600, 500]]));
    assert_stage(&road, 1_938.0, 0.015);
    assert_eq!(direction(&road), None);
    assert!(road.frame(10.0).direction.x > 0.999 && road.frame(950.0).direction.y < -0.9);
}

#[test]
fn a_stage_keeps_its_climb_its_hairpins_and_its_crossing() {
    let climb = (0..=50).map(|step| format!("{},0,{}\n", 20 * step, 2 * step));
    let hill = circuit("a.csv", format!("x,y,height\n{}", String::from_iter(climb)));
    assert!((hill.frame(999.0).height - hill.frame(0.0).height - 100.0).abs() < 4.0);

    let bends = [[0, 0], [400, 0], [400, 22], [0, 22], [0, 44], [400, 44], [900, 900]];
    assert_stage(&road(&paced(&bends, 4.0)), 2_235.0, 0.03);
    let crossing = road(&paced(&[[0, 0], [900, 0], [900, 200], [700, 200], [700, -900]], 10.0));
    assert_stage(&crossing, 2_390.0, 0.02);
    assert!(has_bridge(&crossing));
}

#[test]
fn a_stage_is_from_200_m_to_50_km() {
    let straight = |metres| format!("x,y\n0,0\n{metres},0\n");
    assert_refused("a.csv", straight(190), None, "not a loop, and too short for a stage");
    assert_refused("a.csv", straight(50_100), None, "too long for a stage");
    assert_stage(&circuit("a.csv", straight(210)), 210.0, 0.015);
    assert_stage(&circuit("a.csv", straight(49_000)), 49_000.0, 0.001);
}

#[test]
fn going_there_and_back_twice_gives_the_way_out_or_all_of_it() {
    let way = [[0, 0], [400, 500], [400, 1_200], [400, 500]];
    let line = paced(&[&way[..], &way, &way[..1]].concat(), 10.0);
    for seed in 0..8 {
        let road = road(&drifting(&line, 8.0, seed));
        let ways = if road.stage().is_some() { 1.0 } else { 2.0 };
        assert!(road.course_length() > 0.6 * ways * 1_340.0, "seed {seed}");
    }
}

#[test]
fn a_small_loop_on_a_long_way_is_not_the_road() {
    let block = [[3_000, 0], [3_150, 0], [3_150, 100], [3_000, 100], [3_000, 0], [3_150, 0]];
    let points = paced(&[&[[0, 0]][..], &block, &[[6_000, -900]]].concat(), 10.0);
    assert_stage(&road(&points), 6_140.0, 0.01);
}

#[test]
fn laps_of_a_circuit_outweigh_a_long_drive_to_it() {
    let way = Vec::from_iter((1..1_000).map(|step| bean(0.0) + Vec2::splat(20.0 * step as f32)));
    let log = Vec::from_iter(way.iter().rev().copied().chain(bean_points(3.0, 200)));
    assert_lap(&road(&log), BEAN_LENGTH, 0.01);
}

#[test]
fn any_walk_through_a_town_gives_a_road() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed, 1);
        let mut corners = vec![[0, 0]];
        for turn in 0..14 {
            let mut corner = corners[turn];
            corner[turn % 2] += 150 * [-2, -1, 1, 2, 3][rng.range(0.0, 4.99) as usize];
            corners.push(corner);
        }
        let road = road(&jittered(drifting(&paced(&corners, 9.0), 6.0, seed), 1.0));
        assert!(road.course_length() > 550.0, "seed {seed}: {} m", road.course_length());
    }
}

#[test]
fn a_model_s_centre_line_is_scaled_up() {
    let model = Vec::from_iter(bean_points(1.0, 300).iter().map(|point| point / 10.0));
    let narrow = csv(&model).replace("x,y\n", "").replace('\n', ",0.6,0.6\n");
    assert_lap(&circuit("a.csv", &narrow), BEAN_LENGTH, 0.01);
    assert_warned("a.csv", narrow, "a model's, so it was scaled up 10 times");

    // With no widths, its bends give it away.
    let petal = |step: u16| {
        let angle = TAU * f32::from(step) / 600.0;
        Vec2::from_angle(angle) * (30.0 + 6.0 * (7.0 * angle).cos())
    };
    let flower = Vec::from_iter((0..600).map(petal));
    assert_lap(&road(&flower), 10.0 * closed_length(&flower), 0.01);
}

#[test]
fn a_long_footpath_and_a_small_real_track_keep_their_size() {
    for (metres, half) in [(1_500.0, 1.0), (300.0, 1.5)] {
        let rows = csv(&circle(metres)).replace("x,y\n", "");
        let text = rows.replace('\n', &format!(",{half},{half}\n"));
        assert_lap(&circuit("a.csv", text), metres, 0.01);
    }
    let square = paced(&[[0, 0], [100, 0], [100, 100], [0, 100], [0, 0]], 0.7);
    assert_lap(&road(&square), 400.0, 0.015);
    assert_lap(&road(&jittered(circle(400.0), 0.5)), 400.0, 0.04);
}
