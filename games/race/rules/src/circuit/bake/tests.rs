//! Proves what baking promises, on the built-in circuits and on awkward lines.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_sim::math::{max, min, sin, sin_cos};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::circuit::{
    BUILT_IN, Barrier, Circuit, FOUNDING, Plan, Side, Surface, Theme, Waypoint, built_in,
};

fn bake(points: impl IntoIterator<Item = Vec2>) -> Result<Circuit, String> {
    let waypoint = |position| Waypoint { position, height: 0.0, road: [6.0; 2] };
    let line = Vec::from_iter(points.into_iter().map(waypoint));
    Circuit::bake(&line, Theme::Parkland).map_err(|error| error.to_string())
}

fn polygon(corners: &[[i16; 2]]) -> Result<Circuit, String> {
    bake(corners.iter().map(|&[x, z]| Vec2::new(x.into(), z.into())))
}

fn curve(point: impl Fn(f32) -> Vec2) -> Result<Circuit, String> {
    bake((0..2000).map(|step| point(step as f32 * TAU / 2000.0)))
}

/// No barrier runs backward, or stands on ground of the same level that is another station's.
fn assert_barriers_keep_clear(circuit: &Circuit) {
    let frames = circuit.frames();
    for (index, frame) in frames.iter().enumerate() {
        let next = &frames[circuit.neighbour(index, 1)];
        for side in Side::BOTH {
            let [here, there] =
                [frame, next].map(|at| at.point(side.sign() * at.edge(side).barrier));
            assert!(
                next == frame || (there - here).dot(frame.direction) > 0.2,
                "fold at station {index}"
            );
            for other in frames.iter().filter(|other| (other.height - frame.height).abs() < 5.0) {
                let distance = other.centre.distance(here);
                assert!(distance > frame.edge(side).barrier - 0.05, "trespass at station {index}");
            }
        }
    }
}

fn tightest_radius(circuit: &Circuit) -> f32 {
    1.0 / circuit.frames().iter().map(|frame| frame.curvature.abs()).fold(0.0, max)
}

fn bridge_clearance(circuit: &Circuit) -> f32 {
    let (stations, frames) = (circuit.stations(), circuit.frames());
    let decks = frames.iter().zip(stations).filter(|(_, station)| station.bridge);
    let drops = decks.flat_map(|(deck, _)| {
        let below = frames.iter().zip(stations).filter(|(frame, station)| {
            station.lift_mm < 1_000 && frame.centre.distance(deck.centre) < 12.0
        });
        below.map(|(frame, _)| deck.height - frame.height)
    });
    drops.reduce(min).expect("a road passes under a bridge")
}

#[test]
fn built_in_circuits_start_on_a_straight_and_keep_their_barriers_clear() {
    for name in BUILT_IN {
        let circuit = built_in(name).unwrap();
        assert_barriers_keep_clear(&circuit);
        for distance in -75..75 {
            assert!(circuit.frame(distance as f32).curvature.abs() < 0.001, "{name}");
        }
    }
}

#[test]
fn tsukuba_has_its_length_and_heights() {
    let circuit = built_in("tsukuba").unwrap();
    assert!((circuit.length() - 2120.0).abs() < 1.5);
    let heights = || circuit.frames().iter().map(|frame| frame.height);
    assert!((4.0..=5.0).contains(&heights().fold(0.0, max)));
    assert!((0.0..=0.5).contains(&heights().fold(9.0, min)));
}

#[test]
fn a_reverse_is_the_same_road_and_bridge_driven_the_other_way() {
    for names in FOUNDING.iter().filter_map(|&name| Some([name.strip_suffix("-reverse")?, name])) {
        let [forward, reverse] = names.map(|name| built_in(name).unwrap());
        for distance in (0..2000).step_by(20).map(|metres| metres as f32) {
            let (there, back) = (forward.frame(distance), reverse.frame(-distance));
            assert!(there.world(0.0).distance(back.world(0.0)) < 0.3, "{}", names[0]);
            assert!(there.direction.dot(back.direction) < -0.999);
        }
    }
}

#[test]
fn a_fast_corner_has_a_kerb_inside_and_gravel_and_tyres_outside() {
    let oval = "road = [{ straight = 200 }, { right = 180, radius = 50 }, { straight = 400 },
        { right = 180, radius = 50 }, { straight = 200 }]";
    let circuit = Plan::parse(oval).unwrap().bake().unwrap();
    let surface = |distance: f32, lateral: f32| {
        let point = circuit.frame(distance).point(lateral);
        circuit.locate(point, circuit.station_at(distance)).surface
    };
    assert_eq!(
        [5.9, 6.5, 9.0].map(|at| surface(280.0, at)),
        [Surface::Road, Surface::Kerb, Surface::Grass]
    );
    assert_eq!(surface(280.0, -20.0), Surface::Gravel);
    assert_eq!(circuit.stations()[140].margin(Side::Left).barrier, Barrier::Tyres);
    assert_eq!([surface(560.0, -6.5), surface(560.0, 6.5)], [Surface::Grass; 2]);
}

#[test]
fn a_crossing_becomes_a_bridge_with_gentle_ramps() {
    let eight = curve(|at| Vec2::new(400.0 * sin(at + 1.0), 150.0 * sin(2.0 * at + 2.0))).unwrap();
    for circuit in [&eight, &*built_in("city").unwrap()] {
        assert!(bridge_clearance(circuit) > 6.5);
        assert!(circuit.frames().iter().all(|frame| frame.slope.abs() < 0.08));
    }
    assert_barriers_keep_clear(&eight);
}

#[test]
fn a_crossing_on_the_start_line_is_bridged_too() {
    let circuit = curve(|at| Vec2::new(400.0 * sin(at), 150.0 * sin(2.0 * at))).unwrap();
    assert!(bridge_clearance(&circuit) > 6.5);
}

#[test]
fn square_corners_and_spikes_are_opened_until_cars_can_take_them() {
    let circuit =
        polygon(&[[0, 0], [200, 0], [200, 100], [420, 110], [200, 135], [0, 200]]).unwrap();
    assert!(tightest_radius(&circuit) > 8.5);
    assert_barriers_keep_clear(&circuit);
}

#[test]
fn stretches_five_metres_apart_are_parted_for_a_barrier() {
    let waist = |at: f32| 2.5 + 150.0 * sin(at) * sin(at);
    let circuit = curve(|at| Vec2::new(400.0 * sin(at), waist(at) * sin_cos(at).1)).unwrap();
    assert_barriers_keep_clear(&circuit);
    assert!(circuit.frames().iter().all(|frame| frame.edges.iter().all(|edge| edge.road > 4.5)));
}

#[test]
fn a_street_that_is_driven_both_ways_gets_two_carriageways_and_no_bridge() {
    let west = [[0, 0], [-100, -70], [-200, 0], [-100, 70], [0, 1], [200, -1]];
    let east = [[400, 1], [500, 70], [600, 0], [500, -70], [400, -1], [200, 1]];
    let circuit = polygon(&[west, east].concat()).unwrap();
    assert_barriers_keep_clear(&circuit);
    assert!(circuit.stations().iter().all(|station| !station.bridge));
}

#[test]
fn lines_that_make_no_road_are_refused_with_the_cause() {
    let cause = |corners: &[[i16; 2]]| polygon(corners).unwrap_err();
    assert!(cause(&[]).starts_with("too short"));
    assert!(cause(&[[0, 0], [40, 0], [40, 40], [0, 40]]).starts_with("too short"));
    assert!(cause(&[[0, 0], [20_000, 0], [0, 20_000]]).starts_with("too long"));
    assert!(cause(&[[0, 0], [200, 0], [200, 200], [0, 200]].repeat(3)).contains("itself"));
    assert!(bake([Vec2::ZERO, Vec2::NAN, Vec2::X]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_polygon_is_refused_or_keeps_its_barriers_clear(
        corners in prop::collection::vec([-250..250_i16, -250..250_i16], 3..8),
    ) {
        match polygon(&corners) {
            Ok(circuit) => assert_barriers_keep_clear(&circuit),
            Err(cause) => prop_assert!(!cause.starts_with("station"), "{cause}"),
        }
    }
}
