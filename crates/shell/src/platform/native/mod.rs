//! The desktop's half of the platform.

mod font;
pub(crate) mod page;
pub(crate) mod window;

pub(crate) use font::japanese_font;

/// Whether the system's first language is Japanese.
pub(crate) fn prefers_japanese() -> bool {
    sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ja"))
}
