//! What all screens share: the player's data and devices.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use norimono_render::Quality;

use crate::Arcade;
use crate::audio::{Sound, Speaker};
use crate::cabinet::{Feedback, Outlook};
use crate::input::Input;
use crate::platform::{Notice, Storage};
use crate::records::Records;
use crate::screens::Showcase;
use crate::settings::{Settings, SettingsFile, SpeedUnit};

crate::phrases! {
    AS_IT_IS = "{}", "{}";
}

pub(crate) struct Shell {
    pub arcade: Arcade,
    pub storage: Storage,
    /// A change takes effect, and is saved, at the start of the next frame.
    pub settings: Settings,
    pub records: Records,
    /// Goes up whenever the records may have changed, for screens that keep figures from them.
    pub records_revision: u32,
    pub input: Input,
    pub speaker: Speaker,
    /// This frame's sounds and rumble.
    pub feedback: Feedback,
    /// The quality that scenes are being drawn at.
    pub quality: Quality,
    pub showcase: Showcase,
}

impl Shell {
    pub fn open(arcade: Arcade, storage: Storage) -> (Self, SettingsFile) {
        let (file, settings) = SettingsFile::open(&storage, arcade.default_settings());
        let shell = Self {
            records: Records::open(&storage),
            records_revision: 0,
            input: Input::new(&settings),
            speaker: Speaker::new(),
            feedback: Feedback::default(),
            quality: Quality::Low,
            showcase: Showcase::default(),
            arcade,
            storage,
            settings,
        };
        (shell, file)
    }

    pub fn play(&mut self, sound: &'static Sound) {
        self.feedback.cues.play(sound);
    }

    /// Tells the player something that comes in words already, such as an error.
    pub fn tell(&self, words: impl Display) {
        self.storage.tell(Notice::new(AS_IT_IS, &[&words]));
    }

    pub fn shows_miles(&self) -> bool {
        self.settings.speed_unit == SpeedUnit::MilesPerHour
    }

    /// Puts the player's preferences into a game's outlook.
    pub fn dress(&self, outlook: &mut Outlook) {
        (outlook.calm, outlook.miles) = (self.settings.less_shake_and_flashing, self.shows_miles());
    }
}

/// A seed that differs each time, and is short enough to tell a friend.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(crate::platform::now_ms()) % 1_000_000
}
