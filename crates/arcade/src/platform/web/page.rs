//! The page around the canvas, and the browser's console.

use log::{Level, LevelFilter, Log, Metadata, Record};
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
