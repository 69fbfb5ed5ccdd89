//! Opening a level whose code or link the player pastes.

use norimono_store::levels::code;

use super::{Go, Load, Shell};
use crate::platform::clipboard;
use crate::ui::sounds::REFUSE;

norimono_cabinet::phrases! {
    NO_CODE = "There is no level's code in the clipboard. Copy a code or a link first; a code starts with NORI1-.",
        "クリップボードにステージのコードがありません。先にコード(NORI1- で始まります)かリンクをコピーしてください。";
}

/// Plays what has just been pasted, if anything has. `is_asked` says that the keys for that were pressed.
pub(super) fn open(is_asked: bool, shell: &mut Shell) -> Option<Go> {
    let pasted = clipboard::pasted(is_asked);
    if let Some(text) = pasted.as_ref().filter(|text| code::is_in(text)) {
        return Some(Go::Load(Load::File(text.into())));
    }
    if is_asked || pasted.is_some() {
        shell.tell(NO_CODE);
        shell.play(&REFUSE);
    }
    None
}
