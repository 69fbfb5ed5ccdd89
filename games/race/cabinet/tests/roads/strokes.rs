//! Rough strokes of many kinds, each of which must become a road.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, vec2};
use norimono_cabinet::editing::Workshop;
use norimono_race::circuit::Circuit;
use norimono_race_cabinet::RaceWorkshop;
use norimono_sim::Rng;

use crate::bench::{Bench, CODE_BYTES, away, deflated};

type Shape = fn(f32) -> Vec2;

fn blob(turns: f32) -> Vec2 {
    let angle = TAU * turns;
    let swell = 1.0 + 0.25 * (2.0 * angle + 0.6).sin() + 0.25 * (3.0 * angle).sin();
    Vec2::from_angle(angle) * swell * vec2(230.0, 150.0)
}

fn oval(turns: f32) -> Vec2 {
    Vec2::from_angle(TAU * turns) * vec2(280.0, 170.0)
}

fn eight(turns: f32) -> Vec2 {
    vec2(300.0 * (TAU * turns).sin(), 150.0 * (2.0 * TAU * turns).sin())
}

/// Draws a shape with some starter, in so many samples, with a hand that shakes by some metres.
fn draw(starter: usize, shape: Shape, samples: usize, shake: f32) -> Bench {
    let mut bench = Bench::open(&(RaceWorkshop::STARTERS[starter].design)(0));
    let mut rng = Rng::new(samples as u64, 0);
    let sample = |step: usize| {
        let share = step as f32 / (samples - 1) as f32;
        let wobble = vec2((70.0 * share).sin(), (149.0 * share).sin());
        (shape(share) + shake * (wobble + vec2(rng.unit(), rng.unit()))).to_array()
    };
    bench.drag(&Vec::from_iter((0..samples).map(sample)));
    bench
}

fn has_bridge(circuit: &Circuit) -> bool {
    circuit.stations().iter().any(|station| station.bridge)
}

#[test]
fn a_rough_loop_is_a_circuit_of_few_points_that_starts_on_a_straight() {
    let shapes: [(&str, Shape); 12] = [
        ("closed", blob),
        ("unclosed", |share| blob(0.85 * share)),
        ("half", |share| oval(0.6 * share)),
        ("overshooting", |share| blob(1.2 * share) * (1.0 + 0.15 * share)),
        ("twice round", |share| oval(2.1 * share) * (1.0 + 0.16 * share)),
        ("backward", |share| blob(-share)),
        ("eight", |share| eight(0.1 + 0.98 * share)),
        ("eight from its middle", |share| eight(1.08 * share)),
        ("curly", |share| oval(share) + Vec2::from_angle(9.0 * TAU * share) * 35.0),
        ("tiny", |share| oval(share) / 8.0),
        ("a line", |share| vec2(500.0, 40.0) * (share - 0.5)),
        ("there and back", |share| oval(share) * vec2(1.0, 0.03)),
    ];
    for (name, shape) in shapes {
        for (samples, shake) in [(9, 0.0), (120, 3.0), (3_000, 6.0)] {
            let bench = draw(0, shape, samples, shake);
            let (circuit, case) = (Arc::new(bench.circuit()), format!("{name} in {samples}"));
            let grid = (-110..40).map(|metres| circuit.frame(metres as f32).curvature);
            let turn = grid.map(f32::abs).sum::<f32>().to_degrees();
            assert!(circuit.stage().is_none() && turn < 25.0, "{case} starts in {turn}°");
            assert!(bench.sketch().points.len() <= 40, "{case}");
            assert!(deflated(&bench.editor.design()) < CODE_BYTES / 2, "{case}");
            assert_eq!(RaceWorkshop::prove(&circuit), Ok(()), "{case}");
            assert_eq!(bench.editor.tools()[bench.editor.tool()].title.text(), "Shape");
        }
    }
}

#[test]
fn the_circuit_is_where_the_stroke_was_and_goes_its_way() {
    let overshooting = draw(0, |share| blob(1.15 * share), 200, 3.0).circuit();
    for step in 0..50 {
        assert!(away(&overshooting, blob(step as f32 / 50.0).to_array()) < 30.0, "{step}");
    }
    assert_eq!(norimono_levels::direction(&overshooting), Some("anticlockwise"));
    assert!(!has_bridge(&overshooting));
}

#[test]
fn a_crossing_becomes_a_bridge() {
    assert!(has_bridge(&draw(0, |share| eight(0.1 + 0.97 * share), 200, 3.0).circuit()));
    assert!(has_bridge(&draw(1, |share| eight(0.85 + 0.8 * share), 200, 3.0).circuit()));
}

#[test]
fn a_stage_runs_from_one_end_of_the_stroke_to_the_other() {
    let wave: Shape = |share| vec2(600.0 * share - 300.0, 130.0 * (2.5 * TAU * share).sin());
    let stage = draw(1, wave, 150, 3.0).circuit();
    for (metres, share) in [(0.0, 0.0), (stage.course_length(), 1.0)] {
        assert!(stage.frame(metres).centre.distance(wave(share) * vec2(1.0, -1.0)) < 25.0);
    }
}

#[test]
fn a_scribble_is_a_circuit_too() {
    for seed in 0..8 {
        let (mut rng, mut bench) = (Rng::new(seed, 0), Bench::open("points = []"));
        let corner = |_| [rng.range(-330.0, 330.0), rng.range(-220.0, 220.0)];
        bench.drag(&Vec::from_iter((0..6 + 2 * seed).map(corner)));
        assert!(bench.circuit().length() > 400.0);
    }
}

#[test]
fn a_slip_of_the_hand_draws_nothing() {
    let mut bench = Bench::open("points = []");
    bench.drag(&[[0.0, 0.0], [10.0, 5.0]]);
    assert_eq!(bench.editor.design(), "points = []");
    assert_eq!(bench.editor.faults()[0].place, None);
}
