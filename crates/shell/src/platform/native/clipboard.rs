//! The system's clipboard.

use std::sync::Mutex;

use arboard::Clipboard;

/// On X11 what was copied lasts only as long as this does.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

fn with<T>(work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    let mut clipboard = CLIPBOARD.lock().ok()?;
    if clipboard.is_none() {
        *clipboard = Clipboard::new().ok();
    }
    work(clipboard.as_mut()?).inspect_err(|cause| log::info!("the clipboard: {cause}")).ok()
}

/// Whether it could be done.
pub(crate) fn copy(text: &str) -> bool {
    with(|clipboard| clipboard.set_text(text)).is_some()
}

/// What the player is pasting, if they have just pressed the keys for that.
pub(crate) fn pasted(is_asked: bool) -> Option<String> {
    is_asked.then(|| with(Clipboard::get_text))?
}
