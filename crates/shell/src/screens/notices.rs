//! What the store reports, in the player's words.

use std::fmt::Display;

use norimono_cabinet::Phrase;
use norimono_sim::printable;
use norimono_store::Notice;
use norimono_store::export::Merged;

norimono_cabinet::phrases! {
    EXPORTED = "Saved as {}", "{} に保存しました";
    NOT_SAVED = "Can't save {}: {}", "{} を保存できません: {}";
    NOT_REMOVED = "Can't remove {}: {}", "{} を削除できません: {}";
    NOT_READ = "Can't read {}: {}", "{} を読み込めません: {}";
    RECORD_DAMAGED = "The record {} is damaged. It is left as it is.",
        "記録 {} は壊れています。そのまま残します。";
    RECORD_NEWER = "The record {} is from a newer Norimono. It is left as it is.",
        "記録 {} は新しい Norimono のものです。そのまま残します。";
    DAMAGED = "{}, line {}: {}. The file is left as it is, and settings won't be saved until it is mended.",
        "{} の{}行目: {}。ファイルはそのままです。直すまで設定は保存されません。";
    NEWER = "{} is from a newer Norimono (version {}), so it is neither used nor changed.",
        "{} は新しい Norimono のもの(バージョン {})なので、使用も変更もしません。";
    NOT_UNICODE = "{} is not saved as UTF-8. It is used and left as it is, and settings won't be saved until it is.",
        "{} は UTF-8 ではありません。読み込みますが変更はしません。UTF-8 で保存し直すまで設定は保存されません。";
    WRONG_VALUE = "{}, line {}: {} has a wrong value, so its default is used. It takes {}",
        "{} の{}行目: {} の値が正しくないため初期値を使います。使える値: {}";
    UNKNOWN_KEY = "{}, line {}: {} is not a setting. It is kept, but does nothing.",
        "{} の{}行目: {} という設定はありません。残しますが効果はありません。";
    MERGED = "Merged in. New runs: {}. New levels: {}.", "取り込みました。新しい記録: {}件、新しいステージ: {}件。";
    NAMES = "New names on servers: {}. Choose one under Online, World records.", "サーバーでの名前: {}件。「オンライン」の「世界記録」で選べます。";
    LEFT_OUT = "Damaged or from a newer Norimono, and left out: {}.", "壊れているか新しい版のため除いたもの: {}件。";
    NOT_ALL_SAVED = "Could not be saved: {}. Make room and import it again.", "保存できなかったもの: {}件。空きを作ってもう一度取り込んでください。";
}

pub(crate) fn in_words(notice: &Notice) -> String {
    let (phrase, values): (Phrase, &[&dyn Display]) = match notice {
        Notice::NotSaved { place, cause } => (NOT_SAVED, &[place, cause]),
        Notice::NotRemoved { place, cause } => (NOT_REMOVED, &[place, cause]),
        Notice::NotRead { place, cause } => (NOT_READ, &[place, cause]),
        Notice::Exported { place } => (EXPORTED, &[place]),
        Notice::RecordDamaged { place } => (RECORD_DAMAGED, &[place]),
        Notice::RecordNewer { place } => (RECORD_NEWER, &[place]),
        Notice::SettingsDamaged { place, line, cause } => (DAMAGED, &[place, line, cause]),
        Notice::SettingsNewer { place, version } => (NEWER, &[place, version]),
        Notice::SettingsNotUnicode { place } => (NOT_UNICODE, &[place]),
        Notice::WrongValue { place, line, key, allowed } => {
            (WRONG_VALUE, &[place, line, key, allowed])
        }
        Notice::UnknownKey { place, line, key } => (UNKNOWN_KEY, &[place, line, key]),
    };
    printable(phrase.with(values))
}

pub(crate) fn merged_in_words(merged: &Merged) -> String {
    let mut sentences = vec![MERGED.with(&[&merged.runs, &merged.levels])];
    for (count, phrase) in
        [(merged.names, NAMES), (merged.left_out, LEFT_OUT), (merged.not_saved, NOT_ALL_SAVED)]
    {
        sentences.extend((count > 0).then(|| phrase.with(&[&count])));
    }
    sentences.join(" ")
}
