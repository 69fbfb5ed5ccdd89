//! A desktop's answers to what a browser would ask its page.

/// No loading screen covers a window.
pub(crate) fn reveal() {}

/// The command line tells of a failure, once the loop has ended.
pub(crate) fn show_failure(_: &anyhow::Error) {}

/// Here a dropped file comes as one of the window's events.
pub(crate) fn next_opened_file() -> Option<std::path::PathBuf> {
    None
}

pub(crate) fn allows_sound() -> bool {
    true
}

/// A desktop keeps a program's files for ever.
pub(crate) fn forgets_idle_sites() -> bool {
    false
}

/// Whether a file picker was opened, which a desktop doesn't have.
pub(crate) fn pick_file() -> bool {
    false
}

/// A desktop's program came from no server.
pub(crate) fn address() -> Option<String> {
    None
}

/// It has no address bar.
pub(crate) fn show_room(_code: Option<&str>) {}

/// It can reach any server from where it is.
pub(crate) fn go_to(_link: &str) {}

/// A desktop starts on its title, whatever was being edited.
pub(crate) fn show_edited(_file: Option<&str>) {}

/// Whether the player was asked to paste a code. Here the clipboard can simply be read.
pub(crate) fn ask_for_code(_question: &str) -> bool {
    false
}
