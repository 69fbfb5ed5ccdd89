//! A refusal in the player's language.

use norimono_boards::{Reason, Refusal};
use norimono_cabinet::language;

/// A server explains itself in English. In Japanese, those reasons that players meet have a sentence.
pub(crate) fn explained(refusal: &Refusal) -> String {
    let english = match refusal.error.split_at_checked(1) {
        Some((first, rest)) if !refusal.error.starts_with("http") => {
            format!("{}{rest}.", first.to_uppercase())
        }
        _ => format!("{}.", refusal.error),
    };
    let japanese = match refusal.reason {
        Reason::OtherVersion => "サーバーとは別のバージョンの記録です。",
        Reason::Bot => "ボットが操作した記録は登録できません。",
        Reason::NoBoard => "この条件のランキングはありません。",
        Reason::NotWitnessed => "このサーバーで最後まで遊んだオンラインのゲームだけ登録できます。",
        Reason::Copy => "同じものをほかの人がすでに登録しています。",
        Reason::Removed => "管理者によって削除されています。",
        Reason::TooEarly => "その日の挑戦はまだ始まっていません。",
        Reason::TooLarge => "大きすぎるため送れません。",
        Reason::BadName => "名前は16文字までで、文字か数字が必要です。",
        Reason::NameTaken => "その名前、またはよく似た名前は使われています。",
        Reason::UnknownSecret => "この名前はサーバーにありません。",
        Reason::NotFound => "見つかりません。更新か削除された可能性があります。",
        Reason::NoBoards => "このサーバーには世界記録がありません。",
        Reason::TooOften | Reason::Busy => "サーバーが混んでいます。少し待ってください。",
        Reason::Full => "サーバーの保存容量の上限です。",
        Reason::Failed => "サーバーに接続できません。",
        _ => &english,
    };
    language::choose(&english, japanese).into()
}
