//! What the store has to tell the player, without stopping play.

/// Something that happened to a file. `place` says where the file is; the shell supplies the words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub enum Notice {
    /// A file could not be written. What was there before is still there.
    NotSaved { place: String, cause: String },
    /// A file could not be deleted.
    NotRemoved { place: String, cause: String },
    /// A file or a folder could not be read.
    NotRead { place: String, cause: String },
    /// A file was handed to the player.
    Exported { place: String },
    /// A record is damaged, and is left as it is.
    RecordDamaged { place: String },
    /// A record is from a newer version, and is left as it is.
    RecordNewer { place: String },
    /// The settings file is not sound TOML, and is left as it is.
    SettingsDamaged { place: String, line: usize, cause: String },
    /// The settings file is from a newer version, and is neither used nor changed.
    SettingsNewer { place: String, version: i64 },
    /// The settings file is used, but never written, as some of its text would be lost.
    SettingsNotUnicode { place: String },
    /// A setting has a value that it can't have, and keeps its default.
    WrongValue { place: String, line: usize, key: String, allowed: String },
    /// A key in the settings file is not a setting.
    UnknownKey { place: String, line: usize, key: String },
}
