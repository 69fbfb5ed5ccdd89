//! Any seat can be shown, in any pane.

use glam::{UVec2, Vec2};
use norimono_render::Rect;
use norimono_tanks::AimAid;

use super::*;
use crate::bank::RELOADED;
use crate::cabinet::SPLIT;

fn draw(stand: &mut Stand<TanksCabinet>, size: UVec2, overlay: &mut Overlay) {
    let mut scene = Scene::default();
    scene.begin(size, Quality::Low);
    overlay.begin(size);
    let (cabinet, frame) = stand.parts();
    cabinet.draw(&frame, &mut scene);
    cabinet.hud(&frame, overlay);
}

#[test]
fn a_viewer_of_an_opponent_hears_and_feels_that_seat_alone() {
    let mut stand = viewing(bots(Options::mode("versus"), Skill::Normal), &[2]);
    let mut reloads = 0;
    for _ in 0..seconds(30.0) {
        stand.step(Controls::NONE);
        let (events, feedback) = (stand.run().events(), &stand.feedback);
        let has_reloaded = events.contains(&Event::Reloaded { seat: 2 });
        assert_eq!(feedback.cues.contains(&RELOADED), has_reloaded);
        reloads += u32::from(has_reloaded);
        let has_fired = events.iter().any(|it| matches!(it, Event::Fired { seat: 2, .. }));
        assert!(feedback.jolt(0) == 0.0 && (!has_fired || feedback.jolt(2) > 0.0));
    }
    assert!(reloads > 3);
}

#[test]
fn a_viewer_of_a_waves_seat_stays_with_its_team_and_boards_each_tank_that_arrives() {
    let mut stand = viewing(bots(Options::default(), Skill::Expert), &[1, 2, 8]);
    let (mut overlay, mut arrivals) = (Overlay::default(), 0);
    for tick in 0..seconds(60.0) {
        if tick % 120 == 0 {
            draw(&mut stand, uvec2(1280, 720), &mut overlay);
        }
        stand.step(Controls::NONE);
        arrivals += u32::from(stand.run().events().contains(&Event::Arrived { seat: 2 }));
        for ViewerState { seat, follower, .. } in &stand.cabinet().viewers {
            let is_on_field = stand.run().game().tanks()[*seat].is_alive();
            assert!(follower.subject() != 0 && (!is_on_field || follower.subject() == *seat));
        }
    }
    assert!(arrivals > 1 && stand.cabinet().viewers[2].follower.subject() != 8);
}

#[test]
fn four_viewers_of_eight_players_each_have_their_own_seat_and_view() {
    let seats = [7, 2, 5, 0];
    let mut stand = viewing(bots(Options::mode("versus").with_players(8), Skill::Easy), &seats);
    stand.view_options.viewers[1].view = 1;
    let mut overlay = Overlay::default();
    draw(&mut stand, uvec2(1280, 720), &mut overlay);
    assert!((overlay.zoom() - 1.0).abs() < 1e-6);
    for (index, (viewer, seat)) in stand.cabinet().viewers.iter().zip(seats).enumerate() {
        let distance = viewer.camera.eye.distance(stand.run().game().tanks()[seat].position);
        let expected = if index == 1 { 0.0..6.0 } else { 15.0..30.0 };
        assert!(expected.contains(&distance), "viewer {index} is {distance} m off");
    }
}

#[test]
fn a_viewers_own_tank_is_whole_in_halves_and_quarters_of_any_window() {
    let windows = [(1024, 768), (1280, 720), (2560, 1080), (3840, 1080)];
    for level in ["meadow", "dunes", "tundra"] {
        let options = Options::mode("versus").with_level(level).with_players(4);
        let mut stand = Stand::<TanksCabinet>::new(bots(options, Skill::Hard));
        for _ in 0..seconds(40.0) {
            stand.step(Controls::NONE);
            for ViewerState { seat, follower, .. } in &stand.cabinet().viewers {
                let tank = &stand.run().game().tanks()[*seat];
                let corners = tank.corners().into_iter().filter(|_| tank.is_alive());
                for (window, panes) in windows.into_iter().flat_map(|it| [(it, 2), (it, 4)]) {
                    let size = SPLIT.pane(0, panes).size() * UVec2::from(window).as_vec2();
                    let area = Rect::new(Vec2::ZERO, size);
                    let camera = follower.camera(&stand.frame(), Viewpoint::Chase, size.x / size.y);
                    let is_seen =
                        |corner| camera.project(corner, area).is_some_and(|at| area.contains(at));
                    let tick = stand.run().tick();
                    assert!(
                        corners.clone().all(is_seen),
                        "{level} {tick}: {seat} in {window:?}/{panes}"
                    );
                }
            }
        }
    }
}

/// Two players with the aid on, of whom the second has stepped down to the range aid.
fn second_chose_range(seats: &[usize]) -> Stand<TanksCabinet> {
    let mut stand =
        viewing(Run::new(Setup::new(Options::default().with_players(2)).unwrap()), seats);
    stand.view_options.aids.push(words::AIM_AID.name);
    let (cabinet, frame) = stand.parts();
    cabinet.assist(&frame, 1, Controls::NONE.with(Button::Special, true));
    stand
}

fn choices(cabinet: &TanksCabinet) -> Vec<Option<AimAid>> {
    cabinet.assists.iter().map(|assist| assist.chosen()).collect()
}

#[test]
fn the_choice_of_aid_outlasts_a_rebuilt_cabinet() {
    let mut stand = second_chose_range(&[0, 1]);
    let (cabinet, frame) = stand.parts();
    let old = std::mem::replace(cabinet, TanksCabinet::new(frame.setup, Quality::High));
    cabinet.inherit(old);
    cabinet.reset(&frame);
    assert_eq!(choices(cabinet), [Some(AimAid::Full), Some(AimAid::Range)]);
}

#[test]
fn the_choice_of_aid_stays_with_its_seat_when_the_viewers_change() {
    let mut stand = second_chose_range(&[1]);
    stand.view_options.viewers = vec![Viewer::of(0)];
    let (cabinet, frame) = stand.parts();
    cabinet.reset(&frame);
    assert_eq!(choices(cabinet), [Some(AimAid::Full), Some(AimAid::Range)]);
}

#[test]
fn the_aid_leaves_alone_a_bot_and_a_seat_that_is_not_on_show() {
    let mut stand = second_chose_range(&[1, 2]);
    let (cabinet, frame) = stand.parts();
    let is_aided =
        [0, 1, 2].map(|seat| cabinet.assist(&frame, seat, Controls::NONE) != Controls::NONE);
    assert_eq!(is_aided, [false, true, false]);
}
