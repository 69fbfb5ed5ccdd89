//! What the player has chosen, kept in `settings.toml`.

mod document;
mod fields;
mod file;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(crate) use file::SettingsFile;

use crate::input::Bindings;
use crate::platform;
use crate::records::Initials;

/// The ranges of the settings that are percentages.
pub(crate) const VOLUME: RangeInclusive<u8> = 0..=100;
pub(crate) const HUD_SIZE: RangeInclusive<u8> = 50..=150;
pub(crate) const DEAD_ZONE: RangeInclusive<u8> = 0..=50;
pub(crate) const RUMBLE: RangeInclusive<u8> = 0..=100;
pub(crate) const MOUSE_SPEED: RangeInclusive<u8> = 20..=250;

/// Every setting. `fields.rs` gives each its name and comment in the file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) master_volume: Percent,
    pub(crate) music_volume: Percent,
    pub(crate) effects_volume: Percent,
    pub(crate) full_screen: bool,
    pub(crate) vsync: bool,
    pub(crate) quality: Quality,
    pub(crate) less_shake_and_flashing: bool,
    pub(crate) hud_size: Percent,
    pub(crate) speed_unit: SpeedUnit,
    pub(crate) language: Language,
    /// The initials that were entered last.
    pub(crate) initials: Initials,
    pub(crate) dead_zone: Percent,
    pub(crate) rumble: Percent,
    pub(crate) mouse_speed: Percent,
    pub(crate) bindings: Bindings,
    /// Whether each aid is on, by the name that its game gives it.
    pub(crate) aids: BTreeMap<String, bool>,
}

impl Settings {
    /// The defaults, with the games' aids and whether each starts on.
    pub(crate) fn new<'a>(aids: impl IntoIterator<Item = (&'a str, bool)>) -> Self {
        Self {
            master_volume: Percent(80),
            music_volume: Percent(70),
            effects_volume: Percent(100),
            full_screen: false,
            vsync: true,
            quality: Quality::Auto,
            less_shake_and_flashing: false,
            hud_size: Percent(100),
            speed_unit: SpeedUnit::KilometresPerHour,
            language: Language::Auto,
            initials: Initials::default(),
            dead_zone: Percent(15),
            rumble: Percent(100),
            mouse_speed: Percent(100),
            bindings: Bindings::default(),
            aids: aids.into_iter().map(|(name, on)| (name.into(), on)).collect(),
        }
    }

    /// Whether an aid is on.
    pub(crate) fn aid(&self, name: &str) -> bool {
        self.aids.get(name) == Some(&true)
    }
}

/// A whole number of hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Percent(pub(crate) u8);

impl Percent {
    /// The same as a factor, where 100% is 1.
    pub(crate) fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// A setting that is one of a few words.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// Each value and its word in the file.
    const WORDS: &'static [(Self, &'static str)];
}

/// How much work goes into the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub(crate) enum Quality {
    /// Suit the graphics adapter, and lower the resolution when frames run long
    Auto,
    /// The quickest picture
    Low,
    /// Anti-aliasing, sun shadows, bloom and denser scenery
    High,
}

impl Choice for Quality {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Auto, "auto"), (Self::Low, "low"), (Self::High, "high")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpeedUnit {
    KilometresPerHour,
    MilesPerHour,
}

impl Choice for SpeedUnit {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::KilometresPerHour, "km/h"), (Self::MilesPerHour, "mph")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    /// The system's.
    Auto,
    English,
    Japanese,
}

impl Language {
    pub(crate) fn is_japanese(self) -> bool {
        self == Self::Japanese || (self == Self::Auto && platform::prefers_japanese())
    }
}

impl Choice for Language {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Auto, "auto"), (Self::English, "en"), (Self::Japanese, "ja")];
}
