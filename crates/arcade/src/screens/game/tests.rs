//! The replay viewer, worked by keys and the mouse.

use norimono_sim::{Button, Controls, DT, MAX_TICKS, Ticks};
use winit::keyboard::KeyCode::*;

use crate::input::Context;
use crate::records::Record;
use crate::screens::GameScreen;
use crate::screens::rig::Rig;

/// The viewer at the start of a lost game that ran on for a minute, and the tick of the loss.
fn watching() -> (Rig, Ticks) {
    let mut rig = Rig::new();
    let blazing = Controls::NONE.with_movement(0.3, 1.0).with(Button::Fire, true);
    let mut run = rig.played(1, blazing, MAX_TICKS);
    let lost_at = run.tick();
    for _ in 0..3600 {
        run.step(Default::default(), &mut Default::default());
    }
    rig.open(GameScreen::new(rig.shell.arcade.open_replay(&run.packer()()).unwrap()));
    (rig, lost_at)
}

/// Takes over and gives up at once, which stores the run as far as the viewer had got.
fn taken_over(mut rig: Rig) -> Record {
    rig.keys(&[KeyT]);
    assert_eq!(rig.screens[0].context(), Context::Play);
    rig.keys(&[Backspace]);
    rig.shell.records.recent()[0].clone()
}

#[test]
fn keys_seek_by_five_seconds_step_by_a_tick_and_reach_eight_times_the_speed() {
    let (mut rig, _) = watching();
    rig.keys(&[ArrowRight, ArrowRight, ArrowLeft, Period, Period, Comma]);
    rig.wait(0.1);
    rig.keys(&[ArrowUp, ArrowUp, ArrowUp, ArrowUp, Space]);
    rig.wait(2.01 * DT);
    assert_eq!(taken_over(rig).report.ticks, 300 + 1 + 16);
}

#[test]
fn taking_over_a_decided_run_goes_back_to_five_seconds_before_its_end() {
    let (mut rig, lost_at) = watching();
    rig.click(860.0, 628.0);
    let run = taken_over(rig);
    assert!((lost_at - 300..=lost_at - 240).contains(&run.report.ticks), "{run:?}");
    assert!(run.marks.practice && !run.report.finished);
}

#[test]
fn a_click_on_the_play_button_pauses() {
    let (mut rig, _) = watching();
    rig.keys(&[ArrowRight]);
    rig.click(305.0, 628.0);
    rig.wait(0.1);
    assert_eq!(taken_over(rig).report.ticks, 300);
}
