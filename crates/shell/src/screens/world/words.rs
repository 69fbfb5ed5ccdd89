//! The words that these screens share.

norimono_cabinet::phrases! {
    pub(super) ASKING = "Asking the server…", "サーバーに問い合わせ中…";
    pub(super) TRY_AGAIN = "Try again", "もう一度";
    pub(super) MINE = "Mine", "自分";
    pub(super) BOARD = "Its board", "ランキング";
    pub(super) RANK_OF = "No. {} of {}", "{1}人中 {0}位";
    pub(super) PLAYERS = "Players: {}", "{}人";
    pub(super) DELETE = "Delete", "削除";
    pub(super) ONCE_MORE = "Once more to delete", "もう一度押すと削除";
}
