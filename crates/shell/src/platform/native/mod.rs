//! The desktop's half of the platform.

pub(crate) mod clipboard;
mod font;
pub(crate) mod home_network;
pub(crate) mod http;
pub(crate) mod page;
pub(crate) mod socket;
pub(crate) mod window;

pub(crate) use font::japanese_font;

/// Whether the system's first language is Japanese.
pub(crate) fn prefers_japanese() -> bool {
    sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ja"))
}
