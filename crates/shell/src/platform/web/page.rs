//! The page around the canvas, and the browser's console.

use log::{Level, LevelFilter, Log, Metadata, Record};
pub(crate) use norimono_store::next_opened as next_opened_file;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{HtmlCanvasElement, console};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub(super) fn canvas() -> HtmlCanvasElement;
    pub(super) fn fail(message: &str);
    /// Takes the loading screen away, if it is still there.
    pub(crate) fn reveal();
    #[wasm_bindgen(js_name = linkParameter)]
    pub(crate) fn link_parameter(name: &str) -> Option<String>;
    /// Whether the player has pressed anything that the browser counts.
    #[wasm_bindgen(js_name = allowsSound)]
    pub(crate) fn allows_sound() -> bool;
}

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    /// Whether this browser deletes the data of a site that isn't visited for a week.
    #[wasm_bindgen(js_name = forgetsIdleSites)]
    pub(crate) fn forgets_idle_sites() -> bool;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// Whether a file picker was opened. A browser allows one only just after a key or a click.
    #[wasm_bindgen(js_name = pickFile)]
    pub(crate) fn pick_file() -> bool;
}

#[wasm_bindgen(raw_module = "./levels.js")]
extern "C" {
    /// Puts the file that is being edited in the address bar, so that a reload comes back to it, or takes it out.
    #[wasm_bindgen(js_name = showEdited)]
    pub(crate) fn show_edited(file: Option<&str>);
    /// Asks the player to paste a code, which then arrives as a file would. Gives true.
    #[wasm_bindgen(js_name = askForCode)]
    pub(crate) fn ask_for_code(question: &str) -> bool;
}

#[wasm_bindgen(raw_module = "./online.js")]
extern "C" {
    /// The page's own address.
    pub(crate) fn address() -> Option<String>;
    /// Puts a room's code in the address bar, so that a reload comes back to it, or takes it out.
    #[wasm_bindgen(js_name = showRoom)]
    pub(crate) fn show_room(code: Option<&str>);
    /// Leaves for another server's page.
    #[wasm_bindgen(js_name = goTo)]
    pub(crate) fn go_to(link: &str);
}

/// Covers the game with the reason that it has stopped.
pub(crate) fn show_failure(failure: &anyhow::Error) {
    fail(&format!("Norimono has stopped: {failure:#}"));
}

/// Sends the log to the console, and a panic to the page as well.
pub(crate) fn start_logging() {
    if log::set_logger(&Console).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
    std::panic::set_hook(Box::new(|panic| {
        log::error!("{panic}");
        fail(&format!("Norimono has crashed. Reload the page; your records are kept.\n\n{panic}"));
    }));
}

struct Console;

impl Log for Console {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() == Level::Error || metadata.target().starts_with("norimono")
    }

    fn log(&self, record: &Record) {
        let print = match record.level() {
            _ if !self.enabled(record.metadata()) => return,
            Level::Error => console::error_1,
            Level::Warn => console::warn_1,
            _ => console::info_1,
        };
        print(&record.args().to_string().into());
    }

    fn flush(&self) {}
}
