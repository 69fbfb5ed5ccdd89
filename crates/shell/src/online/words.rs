//! What went wrong online, and what to do about it.

use norimono_net::Farewell;
use norimono_net::protocol::{Objection, Refusal};

use super::ServerUrl;
use crate::platform::IN_BROWSER;

norimono_cabinet::phrases! {
    OTHER_VERSION = "This room runs another version of Norimono. Open its link in a browser, or install the version that its host has.",
        "このルームは別のバージョンの Norimono です。リンクをブラウザで開くか、ホストと同じバージョンを入れてください。";
    STALE_PAGE = "This page and its server are different versions of Norimono. Reload the page.",
        "このページとサーバーのバージョンが違います。ページを再読み込みしてください。";
    NO_SUCH_ROOM = "No room has that code. It may have closed. Check the code, or ask the host for a new link.",
        "そのコードのルームはありません。コードを確かめるか、ホストに新しいリンクをもらってください。";
    TOO_MANY_GUESSES = "Too many wrong codes have come from here. Wait a minute, and try again.",
        "まちがったコードが多すぎます。1分待ってからやり直してください。";
    FULL = "The room is full. Try again when someone has left.", "ルームは満員です。空きが出てからやり直してください。";
    LOCKED = "The room is locked. Ask its host to unlock it, and try again.",
        "ルームはロックされています。ホストに解除してもらってください。";
    REMOVED = "The host has removed you from the room. You can host one of your own.",
        "ホストによってルームから外されました。自分のルームを開くこともできます。";
    REPLACED = "You have come into this room from another window. Play on there.",
        "別のウィンドウからこのルームに入りました。そちらで続けてください。";
    BUSY = "The server has all the rooms or players that it takes. Try again in a minute.",
        "サーバーが混み合っています。しばらくしてからやり直してください。";
    MISBEHAVED = "The server could not follow this program, and closed the connection. Join again.",
        "通信に問題があり、サーバーが接続を切りました。もう一度参加してください。";
    STOPPING = "The room has closed, because its server was stopped. To play on, someone must host a new one.",
        "サーバーが止まったため、ルームは閉じました。続けるには新しいルームを開いてください。";
    UNREACHABLE = "No Norimono server answers at {} ({}). Check the link, that the host's game is still open, and that you are on the same network.",
        "{} のサーバーが応答しません({})。リンク、ホストのゲームが開いているか、同じネットワークかを確かめてください。";
    WRONG_SERVER = "No Norimono server answers at {} ({}). Check the server's address, or leave it out to host on this machine.",
        "{} のサーバーが応答しません({})。アドレスを確かめるか、空にしてこのマシンでホストしてください。";
    NO_SERVER_HERE = "No room server answers at {}. If this site has only the games, host from the desktop program, or open a link from someone who does.",
        "{} のルームサーバーが応答しません。デスクトップ版でホストするか、ホストのリンクを開いてください。";
    LOST = "The server was lost. Check your connection and try again. If the room is still open, your seat is waiting.",
        "サーバーとの接続が切れました。接続を確かめてやり直してください。ルームが開いていれば席は残っています。";
    NONSENSE = "The server sent something that makes no sense, so it was left. Check that the link is a Norimono room's.",
        "サーバーから読めないデータが届いたため退出しました。リンクを確かめてください。";
    LEFT = "You have left the room.", "ルームを出ました。";
    NOT_HOST = "Only the host can do that", "それができるのはホストだけです";
    TOO_OFTEN = "Not so fast: wait a moment", "少し待ってください";
    NO_PLACE = "Sixteen are playing already", "すでに16人がプレイしています";
    NOBODY_PLAYS = "Everyone is watching, so nobody would play", "全員が観戦しているため始められません";
    UNPLAYABLE = "That can't be played: {}", "この設定では遊べません: {}";
    pub(crate) ASTRAY = "This game keeps differing from the server's, so a bot has your seat. Check that both are the same version.",
        "サーバーのゲームと食い違うため、ボットが代わります。バージョンが同じか確かめてください。";
    pub(crate) BAD_GAME = "The server's game is refused: {}", "サーバーのゲームを受け付けられません: {}";
    pub(crate) NOT_A_LINK = "That is neither a room's link nor its code of eight letters and digits.",
        "ルームのリンクでも、8文字のコードでもありません。";
    pub(crate) NOT_A_SERVER = "“{}” is not a server's address. Write it as https://play.example or 192.168.1.20:7411.",
        "「{}」はサーバーのアドレスではありません。https://play.example や 192.168.1.20:7411 のように書いてください。";
    pub(crate) NO_PORT = "No port could be opened for the room: {}", "ルームのポートを開けません: {}";
    pub(super) CAME = "{} has come in", "{}が入りました";
    pub(super) WENT = "{} has left", "{}が出ました";
    pub(super) NEW_HOST = "{} is the host now", "{}がホストになりました";
}

pub(super) fn farewell(farewell: &Farewell, server: &ServerUrl, is_opener: bool) -> String {
    let phrase = match farewell {
        Farewell::Unreachable(_) if IN_BROWSER => return NO_SERVER_HERE.with(&[server]),
        Farewell::Unreachable(cause) => {
            return if is_opener { WRONG_SERVER } else { UNREACHABLE }
                .with(&[server, &norimono_sim::printable(cause)]);
        }
        Farewell::Lost => LOST,
        Farewell::Nonsense => NONSENSE,
        Farewell::Left => LEFT,
        Farewell::Refused(refusal) => match refusal {
            Refusal::OtherVersion if IN_BROWSER => STALE_PAGE,
            Refusal::OtherVersion => OTHER_VERSION,
            Refusal::NoSuchRoom => NO_SUCH_ROOM,
            Refusal::TooManyGuesses => TOO_MANY_GUESSES,
            Refusal::Full => FULL,
            Refusal::Locked => LOCKED,
            Refusal::Removed => REMOVED,
            Refusal::Replaced => REPLACED,
            Refusal::Busy => BUSY,
            Refusal::Misbehaved => MISBEHAVED,
            Refusal::Stopping => STOPPING,
        },
    };
    phrase.to_string()
}

pub(super) fn objection(objection: &Objection) -> String {
    match objection {
        Objection::NotHost => NOT_HOST.to_string(),
        Objection::TooOften => TOO_OFTEN.to_string(),
        Objection::NoPlaceToPlay => NO_PLACE.to_string(),
        Objection::NobodyPlays => NOBODY_PLAYS.to_string(),
        Objection::Setup(cause) => UNPLAYABLE.with(&[cause]),
    }
}
