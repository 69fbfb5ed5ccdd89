//! The clipboard, as far as a page may use it.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./online.js")]
extern "C" {
    /// Whether it could be done. A browser allows it only just after a key or a click.
    pub(crate) fn copy(text: &str) -> bool;
    #[wasm_bindgen(js_name = takePasted)]
    fn take_pasted() -> Option<String>;
}

/// What the player has just pasted. The keys for that go to the browser, and not to the game.
pub(crate) fn pasted(_is_asked: bool) -> Option<String> {
    take_pasted()
}
