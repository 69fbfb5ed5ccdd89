//! The browser's half of the platform. The page's own half is the JavaScript in `web/`.

pub(crate) mod clipboard;
pub(crate) mod home_network;
pub(crate) mod http;
pub(crate) mod page;
pub(crate) mod socket;
pub(crate) mod window;

/// A page can't read the system's fonts, and one with Japanese would double the download.
pub(crate) fn japanese_font() -> Option<(Vec<u8>, u32)> {
    None
}

pub(crate) fn prefers_japanese() -> bool {
    false
}
