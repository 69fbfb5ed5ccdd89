//! Keeps any set of [`Fields`] in `settings.toml`, without ever losing what the player wrote there.

mod document;
mod field;
mod file;

pub use document::merge;
pub use field::{Field, Fields, Keyword, TomlValue};
pub use file::SettingsFile;
pub use toml_edit::Value;
