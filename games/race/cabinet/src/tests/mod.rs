//! Plays races through the cabinet, with no window, and checks what it would show and sound.

mod cameras;
mod laps;
mod results;
mod viewers;

use glam::uvec2;
use norimono_cabinet::{Cabinet, Figure, ViewOptions, Viewer};
use norimono_race::{Condition, Event, Race};
use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{Controls, Entrant, Game, Options, Run, Setup, Skill, seconds};

use crate::cabinet::AUTO_BRAKE;
use crate::{RaceCabinet, bank, words};

type Stand = norimono_cabinet::Stand<RaceCabinet>;

fn full_throttle() -> Controls {
    Controls::NONE.with_movement(0.0, 1.0)
}

/// A run that bots of these skills have played for some seconds, one in each player's seat.
fn played(options: Options, skills: &[Skill], time: f32) -> Run<Race> {
    let setup = Setup::new(options.with_players(skills.len() as u8)).unwrap();
    let mut run = Run::with_entrants(setup, skills.iter().copied().map(Entrant::bot).collect());
    run.play_out(seconds(time));
    run
}

fn viewing(run: Run<Race>, seats: &[usize]) -> Stand {
    let mut view_options = ViewOptions::for_players(1);
    view_options.viewers = seats.iter().copied().map(Viewer::of).collect();
    Stand::viewed(run, view_options)
}

/// Draws the views and the HUD.
fn draw(stand: &mut Stand) {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    scene.begin(uvec2(1280, 720), Quality::Low);
    overlay.begin(uvec2(1280, 720));
    let (cabinet, frame) = stand.parts();
    cabinet.draw(&frame, &mut scene);
    cabinet.hud(&frame, &mut overlay);
    assert!(scene.is_finite());
}

#[test]
fn automatic_braking_acts_before_the_first_corner_and_only_when_it_is_on() {
    let setup = Setup::new(Options::mode("time-trial")).unwrap();
    let mut stand = Stand::new(Run::with_bots(setup, Skill::Expert));
    let brakes_with = |aids: Vec<&'static str>, stand: &mut Stand| {
        stand.view_options.aids = aids;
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
fn every_level_is_drawn_from_start_to_finish_by_each_camera() {
    for level in
        norimono_race::circuit::BUILT_IN.iter().filter(|level| !level.ends_with("-reverse"))
    {
        let options =
            Options::default().with_level(level).with_extra("laps", 1).with_extra("cars", 2);
        let mut stand = Stand::new(played(options, &[Skill::Expert], 0.0));
        while stand.run().game().outcome().is_none() {
            assert!(stand.run().tick() < seconds(120.0), "{level}");
            (0..seconds(4.0)).for_each(|_| stand.step(Controls::NONE));
            let view = &mut stand.view_options.viewers[0].view;
            *view = (*view + 1) % RaceCabinet::INFO.views.len();
            draw(&mut stand);
        }
    }
}

#[test]
fn the_clock_keeps_a_finisher_s_time_while_another_is_waited_for() {
    let options = Options::default().with_level("midnight").with_extra("cars", 2);
    let mut stand = viewing(played(options, &[Skill::Expert, Skill::Easy], 56.0), &[0]);
    let time = stand.run().game().cars()[0].timing.finish_ms.unwrap();
    let mut overlay = Overlay::transcribing();
    overlay.begin(uvec2(1280, 720));
    let (cabinet, frame) = stand.parts();
    cabinet.hud(&frame, &mut overlay);
    let lines = Vec::from_iter(overlay.transcript().iter().map(|(line, _)| line.as_str()));
    let time = norimono_cabinet::hud::clock(time).to_string();
    assert!(lines.contains(&time.as_str()) && !lines.contains(&"0:00.000"), "{lines:?}");
}
