//! What becomes of a line: smoothing it, closing it and placing the start.

use glam::Vec2;
use norimono_race::circuit::Theme;

use crate::samples::*;

#[test]
fn sparse_points_make_a_road_within_one_and_a_half_percent_of_their_line() {
    let square = polygon(&[[0, 0], [120, 0], [120, 120], [0, 120]]);
    let spike = polygon(&[[0, 0], [200, 0], [200, 100], [420, 110], [200, 135], [0, 200], [0, 0]]);
    for points in [square, spike, bean_points(1.0, 24), bean_points(1.0, 300)] {
        let road = road(&points);
        assert_length(&road, closed_length(&points), 0.015);
        assert!(tightest_radius(&road) > 8.5);
    }
}

#[test]
fn twelve_points_of_a_circle_make_a_circle() {
    let corners = (0..12).map(|hour| Vec2::from_angle(hour as f32 * 30.0_f32.to_radians()) * 200.0);
    let road = road(&Vec::from_iter(corners));
    assert!(road.frames().iter().all(|frame| (1.0 / frame.curvature + 195.0).abs() < 12.0));
}

#[test]
fn a_long_straight_between_kinks_stays_straight() {
    let road =
        road(&polygon(&[[0, 0], [850, 0], [860, 4], [900, 300], [-40, 300], [-9, 5], [0, 0]]));
    let straight = road.frames().iter().filter(|frame| frame.direction.x > 0.999_99).count();
    assert!(straight as f32 * road.spacing() > 760.0);
}

#[test]
fn noise_adds_no_corners() {
    let clean = tightest_radius(&road(&bean_points(1.0, 300)));
    for (each_lap, metres) in [(60, 3.0), (300, 1.0), (300, 4.0), (3_000, 2.0)] {
        let road = road(&jittered(bean_points(1.0, each_lap), metres));
        assert!(tightest_radius(&road) > 0.6 * clean, "{each_lap} points, {metres} m");
        assert_length(&road, BEAN_LENGTH, 0.035);
    }
}

#[test]
fn a_line_that_noise_has_made_much_longer_keeps_its_true_size_with_a_warning() {
    let points = jittered(bean_points(1.0, 400), 3.0);
    assert_length(&road(&points), BEAN_LENGTH, 0.015);
    assert_warned("a.csv", csv(&points), "zigzags");
}

#[test]
fn a_gap_of_up_to_fifteen_percent_is_closed() {
    let points = circle(2_000.0);
    assert_length(&road(&points[..192]), 2_000.0, 0.005);
    assert_warned("a.csv", csv(&points[..192]), "closed a gap of 90 m");
    assert_lap(&road(&points[..172]), 1_990.0, 0.005);
    assert_warned("a.csv", csv(&points[..172]), "closed a gap of 280 m");
    assert_stage(&road(&points[..168]), 1_670.0, 0.005);
}

#[test]
fn a_lap_is_from_200_m_to_50_km() {
    assert_refused("a.csv", csv(&circle(198.0)), None, "too short");
    assert_refused("a.csv", csv(&circle(50_100.0)), None, "too long");
    assert_length(&road(&circle(201.0)), 201.0, 0.015);
    assert_length(&road(&circle(49_990.0)), 49_990.0, 0.015);
}

#[test]
fn a_start_in_a_corner_moves_to_a_straight() {
    let road = road(&polygon(&[[0, 0], [600, 0], [600, 150], [0, 150], [0, 0]]));
    assert!((-110..50).all(|metres| road.frame(metres as f32).curvature.abs() < 0.002));
}

#[test]
fn a_start_on_a_straight_stays() {
    let road = road(&polygon(&[[400, 0], [600, 0], [600, 150], [0, 150], [0, 0], [400, 0]]));
    let first_corner = (0..600).find(|&metres| road.frame(metres as f32).direction.y < -0.7);
    assert!((180..205).contains(&first_corner.unwrap()));
}

#[test]
fn a_crossing_gets_a_bridge_away_from_the_grid() {
    let corners = [[0, 0], [400, 250], [500, 0], [400, -250], [-400, 250], [-500, 0], [-400, -250]];
    let road = road(&[polygon(&corners), polygon(&[[0, 0]])].concat());
    let bridged = |metres: i16| road.stations()[road.station_at(metres.into()) as usize].bridge;
    assert!((0..3_000).any(bridged) && !(-110..50).any(bridged));
}

#[test]
fn square_corners_make_a_city_and_sweeping_ones_parkland() {
    let blocks = [[0, 0], [500, 0], [500, 200], [300, 200], [300, 400], [0, 400], [0, 0]];
    assert_eq!(road(&paced(&blocks, 5.0)).theme(), Theme::City);
    assert_eq!(road(&bean_points(1.0, 200)).theme(), Theme::Parkland);
}

#[test]
fn a_hairpin_with_legs_four_metres_apart_is_opened_and_not_cut_off() {
    let points = paced(&[[0, 0], [800, 0], [800, 4], [400, 4], [380, 300], [0, 300], [0, 0]], 3.0);
    assert_length(&road(&points), closed_length(&points), 0.015);
}

#[test]
fn one_lap_that_runs_beside_itself_or_crosses_at_a_slant_is_not_two() {
    for offset in [[10, 10], [35, -35]] {
        let inner = [[0, 0], [800, 0], [800, 200], [-100, 200], [-100, offset[0]]];
        let outer = [[700, offset[1]], [700, -80], [950, -80], [950, -250], [0, -250], [0, 0]];
        let points = paced(&[&inner[..], &outer].concat(), 5.0);
        assert_length(&road(&points), closed_length(&points), 0.015);
    }
}

#[test]
fn points_rounded_to_a_coarse_grid_make_no_staircase() {
    let rounded = |point: Vec2| (point / Vec2::new(7.0, 11.0)).round() * Vec2::new(7.0, 11.0);
    let road = road(&Vec::from_iter(bean_points(1.0, 900).into_iter().map(rounded)));
    assert_length(&road, BEAN_LENGTH, 0.015);
    assert!(tightest_radius(&road) > 50.0);
}
