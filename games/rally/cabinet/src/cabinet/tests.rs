//! What the cabinet shows and sounds while bots play.

use std::sync::Arc;

use glam::{Vec3, uvec2, vec2, vec3};
use norimono_cabinet::hud::{CRASHES, GAME_OVER, LIVES_LOST};
use norimono_cabinet::{Figure, Stand, ViewOptions, Viewer, horizontal};
use norimono_rally::{Cell, Driver, MAX_PLAYERS, Marks, Maze, Phase};
use norimono_render::Rect;
use norimono_sim::{Bot, Button, Controls, Entrant, Options, Run, Skill, Ticks};

use super::*;
use crate::{bank, markers};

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

/// Aims the first viewer's camera at the whole of a window, and gives that window.
fn aim(cabinet: &mut RallyCabinet, frame: &Frame<Rally>, size: Vec2) -> Rect {
    cabinet.viewports[0].aim(frame, 0, Rect::WHOLE, size);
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
                let spot =
                    cabinet.viewports[0].spot(inside_hedge(car + way * 3.0), window).unwrap();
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
        let (viewport, traffic) = (&cabinet.viewports[0], &cabinet.traffic);
        let spots = Vec::from_iter(
            traffic.reds.iter().map(|red| viewport.spot(red.place, window).unwrap()),
        );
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
        marked =
            markers::warnings(window, viewport, &frame, traffic).map(|marker| marker.at).collect();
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
    let contests = ["rush", "versus"].map(|mode| (experts(Options::mode(mode)), 18_200));
    for (run, ticks) in games.into_iter().chain(contests) {
        watch(run, ticks, |stand| unheard.retain(|sound| !stand.feedback.cues.contains(sound)));
    }
    // No bot asks for a turn that is barred, so this one is overruled on the way.
    let mut stand =
        Stand::<RallyCabinet>::new(Run::new(Setup::new(Options::mode("rush")).unwrap()));
    let mut bot = Driver::new(stand.run().game(), 0, Skill::Expert, 1);
    for _ in 0..7000 {
        let game = stand.run().game();
        let (car, pressed) = (game.car_of(0), bot.controls(game));
        let ahead = car.heading().step().as_vec2();
        let is_barred = game.fixture_at(car.cell()).is_some() && pressed == Controls::NONE;
        stand.step(if is_barred { pressed.with_movement(-ahead.x, ahead.y) } else { pressed });
        unheard.retain(|sound| !stand.feedback.cues.contains(sound));
    }
    assert!(unheard.is_empty(), "{unheard:?}");
}

#[test]
fn the_smallest_and_the_largest_maze_are_drawn_for_any_number_of_players_in_any_window() {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    let mazes = [(11, 1), (1, 512), (512, 512)];
    for ((width, height), players) in
        mazes.into_iter().flat_map(|maze| [2, 3, 4].map(|n| (maze, n)))
    {
        let run = in_room(Options::default().with_players(players), width, height, None);
        watch(run, 1, |stand| {
            let (cabinet, frame) = stand.parts();
            for size in [uvec2(1, 1), uvec2(8000, 2), uvec2(360, 640), uvec2(1280, 720)] {
                scene.begin(size, Quality::Low);
                overlay.begin(size);
                cabinet.draw(&frame, &mut scene);
                cabinet.hud(&frame, &mut overlay);
            }
            for (viewport, player) in cabinet.viewports.iter().zip(frame.game.players()) {
                let pane = overlay.bounds().part(viewport.pane);
                assert!(pane.contains(viewport.spot(player.car.position(), pane).unwrap()));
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

fn team(players: u8) -> Run<Rally> {
    experts(Options::default().with_players(players))
}

fn viewing(run: Run<Rally>, seats: &[usize]) -> Stand<RallyCabinet> {
    let mut options = ViewOptions::for_players(1);
    options.viewers = seats.iter().copied().map(Viewer::of).collect();
    Stand::viewed(run, options)
}

#[test]
fn each_viewers_own_car_is_whole_in_halves_and_quarters_of_the_widest_windows() {
    let windows =
        [vec2(1280.0, 720.0), vec2(2560.0, 1080.0), vec2(3840.0, 1080.0), vec2(720.0, 1280.0)];
    let corners = [-0.5, 0.5].map(|x| [-0.5, 0.5].map(|z| [0.0, 0.45].map(|y| vec3(x, y, z))));
    let corners: &[Vec3] = corners.as_flattened().as_flattened();
    for seats in [&[2][..], &[3, 1], &[1, 2, 0], &[3, 2, 1, 0]] {
        let mut stand = viewing(team(4), seats);
        for _ in 0..4000 {
            stand.step(Controls::NONE);
            let (cabinet, frame) = stand.parts();
            assert_eq!(cabinet.viewports.len(), seats.len());
            for (viewer, viewport) in cabinet.viewports.iter_mut().enumerate() {
                let car = horizontal(cabinet.traffic.players[seats[viewer]].place);
                for size in windows {
                    viewport.aim(&frame, viewer, frame.pane(viewer, split(size)), size);
                    let pane = Rect::new(Vec2::ZERO, size).part(viewport.pane);
                    for &corner in corners {
                        let spot = viewport.camera.project(car + corner, pane).unwrap();
                        assert!(pane.contains(spot), "{seats:?} in {size} at tick {}", frame.tick);
                    }
                }
            }
        }
    }
}

#[test]
fn only_the_viewed_seat_is_warned_and_jolted() {
    for seat in 0..MAX_PLAYERS {
        // The others press nothing, and are caught; the first also smokes its tank dry.
        let run = in_room(Options::default().with_players(4), 400, 1, Some(Cell::new(20, 0)));
        let mut stand = viewing(run, &[seat]);
        let (mut warnings, mut crashes) = (0, 0);
        for tick in 0..20_000 {
            stand.step(Controls::NONE.with(Button::Fire, tick % 2 == 0));
            let events = stand.run().events();
            let is_low = events.contains(&Event::FuelLow(seat as u8));
            assert_eq!(stand.feedback.cues.contains(&bank::LOW_FUEL), is_low);
            warnings += events.iter().filter(|event| matches!(event, Event::FuelLow(_))).count();
            for other in 0..MAX_PLAYERS {
                let has_crashed = events.iter().any(
                    |event| matches!(event, &Event::Wrecked { seat, .. } if other == usize::from(seat)),
                );
                crashes += usize::from(has_crashed);
                assert_eq!(stand.feedback.jolt(other) == 1.0, has_crashed && other == seat);
            }
        }
        assert!(warnings > 0 && crashes >= MAX_PLAYERS, "{warnings} and {crashes}");
    }
}

#[test]
fn four_viewers_can_follow_one_named_player_and_leave_the_huds_size_as_it_was() {
    let setup = Setup::new(Options::default().with_players(2)).unwrap();
    let entrants = vec![Entrant::PERSON, Entrant::bot(Skill::Hard).named("Ada")];
    let mut stand = viewing(Run::with_entrants(setup, entrants), &[1; 4]);
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    (0..300).for_each(|_| stand.step(Controls::NONE));
    let (cabinet, frame) = stand.parts();
    scene.begin(uvec2(1280, 720), Quality::Low);
    overlay.begin(uvec2(1280, 720));
    overlay.set_zoom(1.25);
    let bounds = overlay.bounds();
    cabinet.draw(&frame, &mut scene);
    cabinet.hud(&frame, &mut overlay);
    assert!(overlay.bounds().max.abs_diff_eq(bounds.max, 0.01));
    assert_eq!(Vec::from_iter(cabinet.viewports.iter().map(|viewport| viewport.seat)), [1; 4]);
    assert_eq!(RallyCabinet::name(&frame, 1), "Ada");
}

#[test]
fn a_teams_crashes_are_not_called_lives_lost_however_few_view_it() {
    let mut run = team(4);
    run.play_out(6000);
    let tally = run.game().tally();
    let lines = [
        (words::ROUNDS_CLEARED, Figure::Count(tally.rounds_cleared.into())),
        (words::FLAGS, Figure::Count(tally.flags.into())),
        (CRASHES, Figure::Count(tally.deaths.into())),
    ];
    let stand = viewing(run, &[2]);
    for seat in 0..MAX_PLAYERS {
        assert_eq!(RallyCabinet::results(&stand.frame(), seat).lines, lines);
    }
}

#[test]
fn a_run_given_up_claims_no_clear_and_no_lost_life() {
    let mut run = experts(Options::mode("classic"));
    run.play_out(10);
    let expected = Results::new(GAME_OVER)
        .line(words::FLAGS, Figure::Count(0))
        .line(LIVES_LOST, Figure::Count(0));
    assert_eq!(RallyCabinet::results(&Stand::<RallyCabinet>::new(run).frame(), 0), expected);
}

/// Every line of text that the HUD shows now.
fn read_hud(stand: &mut Stand<RallyCabinet>) -> Vec<String> {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::transcribing());
    let (cabinet, frame) = stand.parts();
    scene.begin(uvec2(640, 360), Quality::Low);
    overlay.begin(uvec2(640, 360));
    cabinet.draw(&frame, &mut scene);
    cabinet.hud(&frame, &mut overlay);
    assert!(scene.is_finite());
    overlay.transcript().iter().map(|(text, _)| text.clone()).collect()
}

#[test]
fn a_rush_teaches_its_cars_and_then_each_thing_in_the_streets() {
    let lessons =
        ["Sleeping car", "Your train", "Ice", "One-way road", "Level crossing", "Tunnel", "Ramp"];
    let mut taught = Vec::new();
    watch(experts(Options::mode("rush")), 18_200, |stand| {
        if stand.frame().tick % 150 == 0 {
            taught.extend(
                read_hud(stand).into_iter().filter(|text| lessons.contains(&text.as_str())),
            );
        }
    });
    taught.dedup();
    assert_eq!(taught, lessons);
}

#[test]
fn each_seat_of_a_match_is_told_its_side_and_then_how_it_did() {
    let mut entrants = vec![Entrant::PERSON; 8];
    entrants[2] = Entrant::bot(Skill::Expert);
    let mut run = Run::<Rally>::with_entrants(
        Setup::new(Options::mode("versus").with_players(8)).unwrap(),
        entrants,
    );
    let runner = usize::from(run.game().players()[0].seat);
    for seat in 0..8 {
        let mut stand = viewing(experts(Options::mode("versus").with_players(8)), &[seat]);
        let side = if seat == runner { "You drive blue" } else { "You drive red" };
        assert!(read_hud(&mut stand).iter().any(|text| text == side), "{seat}");
    }
    run.play_out(Ticks::MAX);
    let stand = viewing(run, &[0]);
    let Results { standings, .. } = RallyCabinet::results(&stand.frame(), 0);
    let (winner, last) = (standings[0].0, standings[7].0);
    let headlines = [winner, last].map(|seat| RallyCabinet::results(&stand.frame(), seat).headline);
    assert_eq!(headlines, ["Victory", "Player 3 wins"]);
}
