//! What the player has chosen, kept in `settings.toml`.
//!
//! A new setting is a declaration here and a row in `screens/settings/rows.rs`.

#[macro_use]
mod declare;
mod looks;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;

use norimono_cabinet::MAX_VIEWERS;
use norimono_net::limits;
use norimono_sim::Look;
use norimono_store::Initials;
use norimono_store::settings::{Field, Fields};

use self::looks::look_fields;
use self::values::BindingList;
pub(crate) use self::values::Choice;
pub use self::values::{GameChoices, Help, Ranged, Words};
use crate::input::{Bindings, Input, Layout, Sensitivity};
use crate::platform;

// Each comment is also the one above that key in a new file.
settings! {
    /// All sound, in percent
    ["sound"."master"] master_volume: Ranged<0, 100, 5> = Ranged(80);
    /// Tunes, in percent
    ["sound"."music"] music_volume: Ranged<0, 100, 5> = Ranged(70);
    /// Engines and effects, in percent
    ["sound"."effects"] effects_volume: Ranged<0, 100, 5> = Ranged(100);
    /// Fill the screen
    ["picture"."full-screen"] full_screen: bool = false;
    /// Wait for the screen, so that frames don't tear
    ["picture"."vsync"] vsync: bool = true;
    /// How much work goes into the picture
    ["picture"."quality"] quality: QualitySetting = QualitySetting::Auto;
    /// Calm the camera and the effects
    ["picture"."less-shake-and-flashing"] less_shake_and_flashing: bool = false;
    /// Scores and gauges, in percent
    ["picture"."hud-size"] hud_size: Ranged<50, 150, 5> = Ranged(100);
    /// The window's width when it was last resized
    ["picture"."window-width"] window_width: Ranged<320, 16384, 1> = Ranged(1280);
    /// The window's height when it was last resized
    ["picture"."window-height"] window_height: Ranged<180, 16384, 1> = Ranged(720);
    /// The window was left maximised
    ["picture"."window-maximised"] window_maximised: bool = false;
    /// The system's, English or Japanese
    ["player"."language"] language: Language = Language::Auto;
    /// The speedometer
    ["player"."speed-unit"] speed_unit: SpeedUnit = SpeedUnit::KilometresPerHour;
    /// Offered for the next record
    ["player"."initials"] initials: Initials = Initials::default();
    /// What others in a room call you; with none, the room makes one up
    ["online"."name"] online_name: Words<{ limits::NAME }> = Words::default();
    /// Your colour in a room, if it is free
    ["online"."colour"] online_color: Ranged<0, 23, 1> = Ranged(0);
    /// Where rooms are opened and codes looked up, such as `https://play.example`; with none, on this machine
    ["online"."server"] server: Words<200> = Words::default();
    /// Let the home network into rooms on this machine, list them there, and look for others
    ["online"."home-network"] home_network: bool = true;
    /// Stick travel ignored, in percent
    ["controls"."dead-zone"] dead_zone: Ranged<0, 50, 1> = Ranged(15);
    /// Strength, in percent
    ["controls"."rumble"] rumble: Ranged<0, 100, 10> = Ranged(100);
    /// Aiming, in percent
    ["controls"."mouse-speed"] mouse_speed: Ranged<20, 250, 10> = Ranged(100);
    /// The medals that you had at your last visit; what has been earned since is marked as new
    ["garage"."medals-seen"] medals_seen: Ranged<0, 9999, 1> = Ranged(0);
}

choices! {
    /// How much work goes into the picture.
    #[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
    QualitySetting {
        /// Suit the graphics adapter, and lower the resolution when frames run long
        Auto = "auto", "Auto", "自動";
        /// The quickest picture
        Low = "low", "Low", "低";
        /// Anti-aliasing, sun shadows, bloom and denser scenery
        High = "high", "High", "高";
    }

    /// The unit of speeds and distances.
    SpeedUnit {
        /// With kilometres.
        KilometresPerHour = "km/h", "km/h", "km/h";
        /// With miles.
        MilesPerHour = "mph", "mph", "mph";
    }

    /// The language of the games and menus.
    Language {
        /// The system's.
        Auto = "auto", "Auto", "自動";
        /// English.
        English = "en", "English", "英語 English";
        /// Japanese, if there is a font for it.
        Japanese = "ja", "Japanese", "日本語";
    }
}

impl Settings {
    /// Whether an aid is on, in a game that is or isn't on `easy`.
    pub fn aid(&self, name: &str, is_easy: bool) -> bool {
        self.aids
            .get(name)
            .is_some_and(|&help| help == Help::On || (help == Help::OnEasy && is_easy))
    }

    /// What was chosen last for a game.
    pub(crate) fn choices(&mut self, game: &str) -> &mut GameChoices {
        self.games.entry(game.into()).or_default()
    }

    pub(crate) fn is_japanese(&self) -> bool {
        self.language == Language::Japanese
            || (self.language == Language::Auto && platform::prefers_japanese())
    }

    /// Passes on what concerns the devices.
    pub(crate) fn configure(&self, input: &mut Input) {
        let sensitivity = Sensitivity {
            dead_zone: self.dead_zone.factor(),
            rumble: self.rumble.factor(),
            mouse_speed: self.mouse_speed.factor(),
        };
        input.configure(&self.bindings, sensitivity);
    }
}

impl QualitySetting {
    /// The quality that it insists on.
    pub(crate) fn wanted(self) -> Option<norimono_render::Quality> {
        match self {
            Self::Auto => None,
            Self::Low => Some(norimono_render::Quality::Low),
            Self::High => Some(norimono_render::Quality::High),
        }
    }
}

/// The comments above the tables whose fields have none of their own.
const TABLE_COMMENTS: [(&str, &str); 5] = [
    ("aids", "Help with driving and aiming: true, false, or \"easy\" for that difficulty alone."),
    ("games", "What was chosen last for each game, under the names of its flags."),
    ("keys", "Up to two keys each, named for their place on a US keyboard."),
    ("keys-left-player", "Two players on one keyboard."),
    ("pad", "In a game without pedals, accelerate also fires and brake is also special."),
];

/// The fields that are named by the games and the controls.
fn named_fields<'a>(
    aids: &'a mut BTreeMap<String, Help>,
    games: &'a mut BTreeMap<String, GameChoices>,
    bindings: &'a mut Bindings,
) -> impl Iterator<Item = Field<'a>> {
    let aids = aids.iter_mut().map(|(name, help)| Field::new("aids", name, "", help));
    let games = games.iter_mut().map(|(name, choices)| Field::new("games", name, "", choices));
    let bindings = bindings.iter_mut().map(|(layout, control, sources)| {
        let table = match layout {
            Layout::Alone => "keys",
            Layout::Left => "keys-left-player",
            Layout::Right => "keys-right-player",
            Layout::Pad => "pad",
        };
        Field::new(table, control.name(), "", BindingList { sources, layout })
    });
    aids.chain(games).chain(bindings)
}
