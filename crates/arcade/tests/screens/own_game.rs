//! A game from outside, with a sound, a tune and level files of its own, and only `norimono` in use.

use std::sync::Arc;

use norimono::audio::instruments::{BASS, CHIP};
use norimono::audio::layer::sine;
use norimono::audio::{Section, Sound, Tune};
use norimono::cabinet::{Cabinet, Feedback, Frame, Imported, Info, hud};
use norimono::render::{Overlay, Quality, Scene};
use norimono::sim::*;

use crate::player::{Context, Player};

/// A point for each tick, until the fuse has burnt down.
#[derive(Clone, PartialEq)]
struct Fuse {
    length: u32,
    burnt: u32,
}

impl Game for Fuse {
    const NAME: &'static str = "fuse";
    const MODES: &'static [Mode] = &[Mode::new("lit", Measure::Points, &["short"])];
    type Level = u32;
    type Tuning = ();
    type Event = ();
    type Bot = Onlooker;

    fn level(_: &Options) -> Result<Arc<u32>, SetupError> {
        Ok(Arc::new(10))
    }

    fn tuning(_: &Options) -> Result<(), SetupError> {
        Ok(())
    }

    fn check(_: &Setup<Self>) -> Result<(), SetupError> {
        Ok(())
    }

    fn new(setup: &Setup<Self>) -> Self {
        Self { length: *setup.level, burnt: 0 }
    }

    fn step(&mut self, _: &[Controls], events: &mut Vec<()>) {
        if self.outcome().is_none() {
            self.burnt += 1;
            events.extend(self.outcome().map(drop));
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.burnt >= self.length).then_some(Outcome::Finished)
    }

    fn score(&self) -> i64 {
        self.burnt.into()
    }

    fn summarise(&self, _: &mut Checksum) {}
}

#[derive(Clone)]
struct Onlooker;

impl Bot<Fuse> for Onlooker {
    fn new(_: &Fuse, _: usize, _: Skill, _: u64) -> Self {
        Self
    }

    fn controls(&mut self, _: &Fuse) -> Controls {
        Controls::NONE
    }
}

norimono::audio::bank! {
    /// The fuse has burnt down.
    BANG = Sound::shot(-15.0, &[sine(90.0).fade(0.3)]);
}

static TUNE: Tune = Tune::new(
    120.0,
    &[Section { chords: "C G", melody: &[(&CHIP, "C5 E5")], backing: &[(&BASS, "1 5")] }],
);

struct FuseCabinet;

impl Cabinet for FuseCabinet {
    type Game = Fuse;
    const INFO: Info =
        Info::new(hud::GO, hud::GO, hud::GOLD).audio(&TUNE, ALL).level_files(&["fuse"]);

    fn new(_: &Setup<Fuse>, _: Quality) -> Self {
        Self
    }

    fn reset(&mut self, _: &Frame<Fuse>) {}

    fn react(&mut self, _: &Frame<Fuse>, events: &[()], out: &mut Feedback) {
        events.iter().for_each(|()| _ = out.cues.play(&BANG));
    }

    fn draw(&mut self, _: &Frame<Fuse>, _: &mut Scene) {}

    fn hud(&mut self, _: &Frame<Fuse>, _: &mut Overlay) {}

    fn import(_: &str, bytes: &[u8]) -> Result<Option<Imported<u32>>, String> {
        match bytes.iter().all(|&byte| byte == b'~') {
            true => Ok(Some(Imported::new(bytes.len() as u32, "fuse"))),
            false => Err("a fuse is made of ~".into()),
        }
    }
}

#[test]
fn it_opens_its_own_level_files_and_plays_its_own_sound_and_tune() {
    let mut player = Player::of(norimono::Arcade::new().with::<FuseCabinet>().catalogue(), "");
    let [damp, long] =
        [("damp.fuse", "~o~"), ("long.fuse", &"~".repeat(42))].map(|it| player.file(it.0, it.1));
    player.drop_file(&damp);
    player.until_it_shows("a fuse is made of ~");
    player.drop_file(&long);
    player.until_in(Context::Play);
    player.wait(41);
    assert!(!player.has_played(&BANG));
    player.wait(1);
    assert!(player.has_played(&BANG) && TUNE.polyphony() > 0);
    let run = player.the_stored_run();
    assert_eq!((run.result(), &*run.level_title), (Some(42), "long"));
}
