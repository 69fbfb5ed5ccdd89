//! Rebinding by keys, pad and mouse.

use norimono_sim::Button;
use winit::keyboard::KeyCode::*;

use super::*;
use crate::input::PadInput::{DPadDown, East, RightStickLeft, South};
use crate::input::{Axis, Event};
use crate::screens::rig::Rig;

fn opened(mut rig: Rig) -> Rig {
    rig.open(ControlsScreen::new(&rig.shell));
    rig
}

fn bound(rig: &Rig, layout: Layout, control: Control) -> &[Source] {
    rig.shell.settings.bindings.sources(layout, control)
}

#[test]
fn even_a_key_of_the_menus_can_be_bound_and_then_works_in_play() {
    let mut rig = opened(Rig::new());
    rig.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowRight, Enter, Tab]);
    assert_eq!(bound(&rig, Layout::Alone, Control::Fire), [Space, Tab].map(Source::Key));
    rig.shell.input.set_context(Context::Play);
    rig.shell.input.feed(Event::KeyDown(Tab, None));
    assert!(rig.shell.input.controls()[0].holds(Button::Fire));
}

#[test]
fn a_pad_opens_on_its_own_page_and_binds_a_stick() {
    let mut rig = Rig::new();
    rig.buttons(&[South]);
    let mut rig = opened(rig);
    rig.buttons(&[DPadDown, DPadDown, South]);
    rig.feed([Event::PadAxis(0, Axis::RightX, -1.0)]);
    let source = Source::Pad(RightStickLeft);
    assert_eq!(bound(&rig, Layout::Pad, Control::Left)[0], source);
    let conflict = rig.shell.settings.bindings.conflict(Layout::Pad, Control::Left, source);
    assert_eq!(conflict, Some((Layout::Pad, Control::AimLeft)));
}

#[test]
fn escape_a_click_or_the_wrong_device_gives_up_and_changes_nothing() {
    let mut rig = opened(Rig::new());
    let ways: [fn(&mut Rig); 3] =
        [|rig| rig.keys(&[Escape]), |rig| rig.click(100.0, 300.0), |rig| rig.buttons(&[East])];
    for give_up in ways {
        rig.keys(&[Enter]);
        assert_eq!(rig.screens[0].context(), Context::Listening);
        give_up(&mut rig);
        assert_eq!(rig.screens[0].context(), Context::Menu);
    }
    assert_eq!(rig.shell.settings.bindings, Bindings::default());
}

#[test]
fn a_reset_takes_two_presses_and_touches_only_its_own_page() {
    let mut rig = opened(Rig::new());
    rig.click(400.0, 190.0);
    rig.keys(&[KeyZ, Tab, Delete, ArrowUp, Enter]);
    assert_eq!(bound(&rig, Layout::Left, Control::Up), []);
    rig.keys(&[Enter]);
    assert_eq!(bound(&rig, Layout::Left, Control::Up), [Source::Key(KeyW)]);
    assert_eq!(bound(&rig, Layout::Alone, Control::Up), [ArrowUp, KeyZ].map(Source::Key));
}
