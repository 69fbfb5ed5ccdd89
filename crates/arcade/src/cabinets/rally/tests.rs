//! What the cabinet shows and sounds while bots play.

use std::sync::Arc;

use glam::uvec2;
use norimono_rally::{Cell, Marks, Maze, Phase};
use norimono_render::Rect;
use norimono_sim::{Button, Controls, Options, Run, Skill, Ticks};

use super::*;
use crate::audio::sounds::rally as bank;
use crate::cabinet::Stand;

/// Plays a run for `ticks`, tapping smoke unless a bot has the seat, and looks after each tick.
fn watch(run: Run<Rally>, ticks: Ticks, mut look: impl FnMut(&mut Stand<RallyCabinet>)) {
    let mut stand = Stand::new(run);
    for tick in 0..ticks {
        stand.step(Controls::NONE.with(Button::Fire, tick % 2 == 0));
        look(&mut stand);
    }
}

fn experts(options: Options) -> Run<Rally> {
    Run::with_bots(Setup::new(options).unwrap(), Skill::Expert)
}

/// A run that waits for controls, in a maze with no walls inside it.
fn in_room(options: Options, width: usize, height: usize, start: Option<Cell>) -> Run<Rally> {
    let mut marks = Marks::default();
    marks.start = start;
    let maze = Maze::new(width, height, &vec![false; width * height], marks).unwrap();
    Run::new(Setup::on_level(options, Arc::new(maze.into())).unwrap())
}

/// Aims a player's camera at the whole of a window, and gives that window.
fn aim(cabinet: &mut RallyCabinet, frame: &Frame<Rally>, size: Vec2) -> Rect {
    cabinet.rigs[0].aim(frame, 0, Rect::WHOLE, size);
    Rect::new(Vec2::ZERO, size)
}

#[test]
fn a_driver_sees_three_cells_of_maze_round_the_car_in_any_shape_of_window() {
    watch(experts(Options::default()), 3000, |stand| {
        let (cabinet, frame) = stand.parts();
        let car = frame.game.players()[0].car.position();
        let inside_hedge = |place: Vec2| place.clamp(Vec2::NEG_ONE, Vec2::new(32.0, 56.0));
        for size in [[1280.0, 720.0], [636.0, 720.0], [540.0, 960.0], [2560.0, 1080.0]] {
            let window = aim(cabinet, &frame, size.into());
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let spot = cabinet.rigs[0].spot(inside_hedge(car + way * 3.0), window).unwrap();
                assert!(window.contains(spot), "{spot} in {size:?} at tick {}", frame.tick);
            }
        }
    });
}

#[test]
fn no_red_car_drives_into_view_without_a_marker_first() {
    let (mut was_hidden, mut marked, mut arrivals) = (Vec::new(), Vec::<Vec2>::new(), 0);
    watch(experts(Options::default()), 5000, |stand| {
        let (cabinet, frame) = stand.parts();
        let window = aim(cabinet, &frame, Vec2::new(1280.0, 720.0));
        let (rig, traffic) = (&cabinet.rigs[0], &cabinet.traffic);
        let spots =
            Vec::from_iter(traffic.reds.iter().map(|red| rig.spot(red.place, window).unwrap()));
        for ((spot, red), _) in
            spots.iter().zip(frame.previous.red_cars()).zip(&was_hidden).filter(|pair| *pair.1)
        {
            if window.contains(*spot)
                && !red.is_parked()
                && frame.previous.phase() == Phase::Driving
            {
                arrivals += 1;
                assert!(marked.iter().any(|at| at.distance(*spot) < 60.0), "tick {}", frame.tick);
            }
        }
        was_hidden = spots.iter().map(|&spot| !window.contains(spot)).collect();
        marked = markers::warnings(window, rig, &frame, traffic).map(|marker| marker.at).collect();
    });
    assert!(arrivals >= 10, "{arrivals}");
}

#[test]
fn every_sound_of_the_game_is_heard() {
    let mut unheard = bank::ALL.to_vec();
    let runs_dry = in_room(Options::default(), 400, 1, Some(Cell::new(20, 0)));
    let hits_a_wall = Run::new(Setup::new(Options::mode("classic")).unwrap());
    let is_caught = Run::new(Setup::new(Options::default()).unwrap());
    let games = [
        (experts(Options::default()), 9000),
        (runs_dry, 900),
        (hits_a_wall, 600),
        (is_caught, 1200),
    ];
    for (run, ticks) in games {
        watch(run, ticks, |stand| unheard.retain(|sound| !stand.feedback.cues.contains(sound)));
    }
    assert!(unheard.is_empty(), "{unheard:?}");
}

#[test]
fn the_smallest_and_the_largest_maze_are_drawn_for_two_players_in_any_window() {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    for (width, height) in [(11, 1), (1, 512), (512, 512)] {
        let run = in_room(Options::default().with_players(2), width, height, None);
        watch(run, 1, |stand| {
            let (cabinet, frame) = stand.parts();
            for size in [uvec2(1, 1), uvec2(8000, 2), uvec2(360, 640), uvec2(1280, 720)] {
                scene.begin(size, Quality::Low);
                overlay.begin(size);
                cabinet.draw(&frame, &mut scene);
                cabinet.hud(&frame, &mut overlay);
            }
            for (rig, player) in cabinet.rigs.iter().zip(frame.game.players()) {
                let pane = overlay.bounds().part(rig.pane);
                assert!(pane.contains(rig.spot(player.car.position(), pane).unwrap()));
            }
        });
    }
}

#[test]
fn the_busy_scene_has_eight_red_cars_on_the_move_and_smoke() {
    let (mode, seed, tick) = RallyCabinet::INFO.busy_scene.unwrap();
    for players in [1, 2] {
        let mut run = experts(Options::mode(mode).with_seed(seed).with_players(players));
        run.play_out(tick);
        let mut smoky_ticks = 0;
        for _ in 0..600 {
            run.step(&[]);
            assert_eq!(run.game().phase(), Phase::Driving);
            assert_eq!(run.game().red_cars().iter().filter(|red| !red.is_parked()).count(), 8);
            smoky_ticks += u32::from(!run.game().smoke().is_empty());
        }
        assert!(smoky_ticks > 300, "{smoky_ticks} with {players}");
    }
}
