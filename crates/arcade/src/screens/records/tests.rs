//! Real runs, from their results screen into the records and out again.

use norimono_sim::{Button, Controls, MAX_TICKS};
use winit::keyboard::KeyCode::{self, *};

use super::*;
use crate::input::PadInput::{DPadDown, DPadUp, South};
use crate::input::{Control, Event, Layout, PadInput, Source};
use crate::records::{Initials, Records};
use crate::screens::GameScreen;
use crate::screens::rig::Rig;

fn blazing() -> Controls {
    Controls::NONE.with_movement(0.3, 1.0).with(Button::Fire, true)
}

/// The results of a run that made the top ten.
fn signing() -> Rig {
    let mut rig = Rig::new();
    rig.open(GameScreen::new(rig.played(1, blazing(), MAX_TICKS)));
    rig.keys(&[Escape]);
    rig.wait(1.0);
    assert_eq!(context(&rig), Context::Typing);
    rig
}

/// The records of three runs.
fn browsing() -> Rig {
    let mut rig = Rig::new();
    for seed in 1..=3 {
        let session = rig.played(seed, blazing(), MAX_TICKS);
        rig.shell.records.add(session.record(Initials::default()), session.packer());
    }
    let screen = RecordsScreen::new(&mut rig.shell);
    rig.open(screen);
    rig
}

fn context(rig: &Rig) -> Context {
    rig.screens.last().unwrap().context()
}

fn type_in(rig: &mut Rig, text: &str) {
    let key = KeyCode::KeyQ;
    rig.feed(
        text.chars().flat_map(|letter| [Event::KeyDown(key, Some(letter)), Event::KeyUp(key)]),
    );
}

/// The top ten's initials, as the next start of the program reads them.
fn stored(rig: &Rig) -> Vec<String> {
    let mut records = Records::open(&rig.shell.storage);
    rig.shell.storage.flush();
    records.update();
    records.top_ten(records.tables()[0]).iter().map(|run| run.initials.to_string()).collect()
}

#[test]
fn typed_initials_are_stored_and_offered_next_time_and_typing_again_mends_them() {
    let mut rig = signing();
    type_in(&mut rig, "xyzk/\x1bé7");
    rig.keys(&[Enter]);
    assert_eq!((context(&rig), stored(&rig)), (Context::Menu, vec!["K7 ".into()]));
    assert_eq!(rig.shell.settings.initials.to_string(), "K7 ");
}

#[test]
fn a_pad_and_the_mouse_turn_the_reels() {
    let mut rig = signing();
    rig.buttons(&[DPadDown, South, DPadUp, DPadUp, South, South]);
    assert_eq!((context(&rig), stored(&rig)), (Context::Menu, vec!["B-A".into()]));
    rig.keys(&[KeyI]);
    rig.click(350.0, 390.0);
    rig.feed([Event::Wheel(-1.0)]);
    rig.click(120.0, 680.0);
    assert_eq!((context(&rig), stored(&rig)), (Context::Menu, vec!["B-C".into()]));
}

#[test]
fn backspace_retries_until_a_letter_is_typed_and_then_erases() {
    let mut rig = signing();
    rig.keys(&[Backspace]);
    assert_eq!((context(&rig), stored(&rig)), (Context::Play, vec!["AAA".into()]));
    let mut rig = signing();
    type_in(&mut rig, "kxy");
    rig.keys(&[Backspace]);
    rig.click(330.0, 680.0);
    type_in(&mut rig, "e");
    assert_eq!((context(&rig), stored(&rig)), (Context::Typing, vec!["KE ".into()]));
}

#[test]
fn one_press_retries_from_the_middle_of_the_initials_and_keeps_them() {
    let ways: [fn(&mut Rig); 2] =
        [|rig| rig.buttons(&[PadInput::Select]), |rig| rig.feed([Event::KeyDown(KeyT, Some('t'))])];
    for retry in ways {
        let mut rig = signing();
        rig.shell.settings.bindings.bind(Layout::Alone, Control::Retry, 0, Source::Key(KeyT));
        type_in(&mut rig, "ab");
        retry(&mut rig);
        assert_eq!((context(&rig), stored(&rig)), (Context::Play, vec!["AB ".into()]));
    }
}

#[test]
fn one_key_watches_a_record_and_another_sets_out_to_beat_it() {
    for (key, purpose) in [(Enter, Context::Viewer), (KeyR, Context::Viewer), (KeyB, Context::Play)]
    {
        let mut rig = browsing();
        rig.keys(&[key]);
        while rig.screens.len() > 1 && context(&rig) == Context::Menu {
            std::thread::yield_now();
            rig.wait(0.0);
        }
        assert_eq!(context(&rig), purpose);
    }
}

#[test]
fn the_chosen_record_is_the_one_exported_and_signed() {
    let mut rig = browsing();
    rig.keys(&[ArrowDown, KeyE, KeyI]);
    type_in(&mut rig, "kei");
    rig.keys(&[Enter]);
    assert_eq!(stored(&rig), ["AAA", "KEI", "AAA"]);
    let file = std::fs::read_dir(rig.home.path().join("exports")).unwrap().next().unwrap();
    let replay = crate::files::open_replay(&rig.shell.arcade, &file.unwrap().path()).unwrap();
    assert_eq!(replay.report(), rig.shell.records.top_ten(&replay.table())[1].report);
}

#[test]
fn the_arrows_go_through_every_page_and_any_words_from_a_file_are_only_text() {
    let mut rig = browsing();
    let session = rig.played(4, blazing(), 10);
    let mut odd = session.record(Initials::default());
    (odd.table.game, odd.level_title) = ("../\x1b[2J".into(), "/etc/\u{202e}".into());
    (odd.ended_ms, odd.medal, odd.report.score) = (u64::MAX, Some(255), i64::MIN);
    assert_eq!(Line::new(&odd, Billing::Recent, &rig.shell).setup.game, r"../\u{1b}[2J");
    rig.shell.records.add(odd, session.packer());
    rig.shell.records_revision += 1;
    let games = rig.shell.arcade.games.iter();
    let steps = games.rev().position(|game| game.name == "asteroids").unwrap() + 1;
    rig.keys(&[ArrowRight].repeat(steps));
    rig.keys(&[KeyE]);
    let folder = rig.home.path().join("exports").join("2j-arcade-etc-");
    let told = rig.shell.storage.told();
    assert!(told[0].starts_with(&format!("Replay saved as {}", folder.display())), "{told:?}");
}
