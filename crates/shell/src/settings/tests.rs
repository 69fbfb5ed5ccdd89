//! Settings files as people and editors leave them.

use std::fs;

use norimono_store::settings::{SettingsFile, merge};
use norimono_store::{SETTINGS_FILE, Storage, Store};
use winit::keyboard::KeyCode;

use super::*;
use crate::input::{Control, Layout, PadInput, Source};
use crate::screens::in_words;

const SAMPLE: &str = include_str!("../../../arcade/tests/samples/settings-1.toml");

struct Home {
    folder: tempfile::TempDir,
    storage: Storage,
}

impl Home {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Self { storage: Storage::new(Store::at(folder.path())), folder };
        home.write(bytes);
        home
    }

    fn write(&self, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(SETTINGS_FILE), bytes).unwrap();
    }

    fn open(&self) -> (SettingsFile<Settings>, Settings) {
        SettingsFile::open(&self.storage, defaults())
    }

    /// Starts the program, turns the music down, and gives the file afterwards.
    fn turn_music_down(&self) -> Vec<u8> {
        let (mut file, settings) = self.open();
        file.save(&Settings { music_volume: Ranged(5), ..settings });
        self.storage.flush();
        fs::read(self.folder.path().join(SETTINGS_FILE)).unwrap()
    }

    fn told(&self) -> Vec<String> {
        let place = self.storage.store().describe(SETTINGS_FILE);
        self.storage.flush();
        self.storage
            .take_notices()
            .iter()
            .map(|notice| in_words(notice).replace(&place, "FILE"))
            .collect()
    }
}

fn defaults() -> Settings {
    Settings::new([("aim", Help::On), ("racing-line", Help::Off)])
}

/// What the sample says.
fn sample() -> Settings {
    let mut bindings = Bindings::default();
    bindings.bind(Layout::Alone, Control::Fire, 1, Source::Key(KeyCode::KeyZ));
    bindings.bind(Layout::Right, Control::Special, 0, Source::Key(KeyCode::Numpad0));
    bindings.bind(Layout::Pad, Control::View, 0, Source::Pad(PadInput::RightStickPress));
    Settings {
        master_volume: Ranged(55),
        music_volume: Ranged(0),
        effects_volume: Ranged(90),
        full_screen: true,
        vsync: false,
        quality: QualitySetting::High,
        less_shake_and_flashing: true,
        hud_size: Ranged(120),
        speed_unit: SpeedUnit::MilesPerHour,
        language: Language::Japanese,
        initials: Initials::parse("KEI").unwrap(),
        dead_zone: Ranged(25),
        rumble: Ranged(40),
        mouse_speed: Ranged(150),
        bindings,
        aids: [("aim".into(), Help::Off), ("racing-line".into(), Help::On)].into(),
        ..defaults()
    }
}

#[test]
fn an_aid_may_be_for_easy_alone_however_that_is_typed() {
    for word in ["'easy'", "\" Easy\""] {
        let settings = Home::with(format!("[aids]\naim = {word}")).open().1;
        assert_eq!([true, false].map(|is_easy| settings.aid("aim", is_easy)), [true, false]);
    }
}

#[test]
fn the_version_1_sample_reads_the_same_in_each_of_notepad_s_unicode_encodings() {
    let windows = SAMPLE.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(order));
    let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
    for bytes in [SAMPLE.as_bytes(), windows.as_bytes(), marked.as_bytes(), &little, &big] {
        let home = Home::with(bytes);
        assert_eq!(home.open().1, sample());
        home.turn_music_down();
        assert_eq!(home.open().1, Settings { music_volume: Ranged(5), ..sample() });
        assert_eq!(home.told(), [""; 0]);
    }
}

#[test]
fn the_first_start_writes_a_commented_file_that_holds_every_setting() {
    let home = Home::with("");
    SettingsFile::open(&home.storage, sample());
    assert_eq!(home.told(), [""; 0]);
    assert_eq!(home.open().1, sample());
    let text = String::from_utf8(home.turn_music_down()).unwrap();
    assert!(text.contains("# Tunes, in percent: 0, 1 ... 100\nmusic = 5\n"), "{text}");
}

#[test]
fn a_save_keeps_comments_unknown_keys_wrong_values_and_line_ends() {
    let text = "# mine\r\n[sound]\r\nmusic  = 70 # loud\r\nmaster = 900\r\necho = 1\r\n[mod]\r\n";
    let saved = Home::with(text).turn_music_down();
    assert_eq!(String::from_utf8(saved).unwrap(), text.replace("70", "5"));
}

#[test]
fn a_setting_is_saved_into_any_way_of_writing_its_table() {
    for text in ["sound = { master = 1 }", "sound.master = 1", "[sound]\nmaster = 1"] {
        let home = Home::with(text);
        home.turn_music_down();
        let settings = home.open().1;
        assert_eq!([settings.master_volume.0, settings.music_volume.0], [1, 5]);
    }
}

#[test]
fn a_wrong_value_names_its_key_and_line_and_the_rest_is_used() {
    let home = Home::with(
        "[sound]\nmusic = 101\nmaster = 3\n\n[picture]\nquality = 'ultra'\n\"\\u001b\" = 1\n\
         [keys]\nfire = ['Escape']",
    );
    assert_eq!(home.open().1, Settings { master_volume: Ranged(3), ..defaults() });
    let wrong = "has a wrong value, so its default is used. It takes";
    assert_eq!(
        home.told(),
        [
            format!("FILE, line 2: sound.music {wrong} 0, 1 ... 100"),
            format!(r#"FILE, line 6: picture.quality {wrong} "auto", "low", "high""#),
            r"FILE, line 7: picture.\u{1b} is not a setting. It is kept, but does nothing.".into(),
            format!(r#"FILE, line 9: keys.fire {wrong} [], ["Space"], ["ArrowUp", "KeyW"] ..."#),
        ]
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_changed() {
    for (text, complaint) in [
        ("[picture]\nquality = high", "FILE, line 2: `quality = high`: "),
        ("\0\0\0\0", "FILE, line 1: "),
        ("\nsound = 3", "FILE, line 2: `sound = 3`: expected a table, [sound]."),
        ("version = 2\n[sound]\nmaster = 1", "FILE is from a newer Norimono (version 2)"),
        (&"#".repeat(2 << 20), "Can't read FILE: the file is over the limit of 1 MiB"),
    ] {
        let home = Home::with(text);
        assert_eq!(home.open().1, defaults());
        assert!(home.turn_music_down() == text.as_bytes());
        let told = home.told();
        assert!(told.len() == 1 && told[0].starts_with(complaint), "{told:?}");
    }
}

#[test]
fn a_file_in_a_legacy_code_page_is_read_and_reported_and_never_written_over() {
    let ansi = encoding_rs::SHIFT_JIS.encode(SAMPLE).0;
    let home = Home::with(&ansi);
    assert_eq!(home.open().1, sample());
    assert!(home.turn_music_down() == *ansi);
    let told = home.told();
    assert!(told.len() == 1 && told[0].starts_with("FILE is not saved as UTF-8"), "{told:?}");
    assert_eq!(fs::read_dir(home.folder.path()).unwrap().count(), 1);
}

#[test]
fn two_copies_each_keep_their_own_change() {
    let home = Home::with(SAMPLE);
    let (mut other_copy, settings) = home.open();
    home.turn_music_down();
    other_copy.save(&Settings { vsync: true, ..settings });
    home.storage.flush();
    assert_eq!(home.open().1, Settings { vsync: true, music_volume: Ranged(5), ..sample() });
}

#[test]
fn a_change_that_could_not_be_saved_goes_with_the_next() {
    let home = Home::with(SAMPLE);
    let (mut file, mut settings) = home.open();
    home.write(b"half saved");
    settings.vsync = true;
    file.save(&settings);
    assert_eq!(home.told().len(), 1);
    home.write(SAMPLE.as_bytes());
    settings.rumble = Ranged(0);
    file.save(&settings);
    home.storage.flush();
    assert_eq!(home.open().1, settings);
}

#[test]
fn a_change_that_could_not_be_saved_is_tried_again_at_the_end() {
    let home = Home::with(SAMPLE);
    let (mut file, settings) = home.open();
    home.write("half saved");
    file.save(&Settings { vsync: true, ..settings });
    assert_eq!(home.told().len(), 1);
    home.write(SAMPLE);
    file.retry_unsaved();
    home.storage.flush();
    assert!(home.open().1.vsync);
}

#[test]
fn a_merge_fills_in_only_what_the_player_has_not_chosen_here() {
    let mut own = Settings { master_volume: Ranged(10), ..defaults() };
    merge(SAMPLE.as_bytes(), defaults(), &mut own).unwrap();
    assert_eq!(own, Settings { master_volume: Ranged(10), ..sample() });
}
