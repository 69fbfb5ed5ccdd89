//! The words that several screens share.

norimono_cabinet::phrases! {
    pub(crate) CONTINUE = "Continue", "つづきから";
    pub(crate) NEW_GAME = "New game", "はじめから";
    pub(crate) BACK = "Back", "戻る";
    pub(crate) CHOOSE = "Choose", "決定";
    pub(crate) ON = "On", "オン";
    pub(crate) OFF = "Off", "オフ";
    pub(crate) SETTINGS = "Settings", "設定";
    pub(crate) RECORDS = "Records", "記録";
    pub(crate) WORLD_RECORDS = "World records", "世界記録";
    pub(crate) GALLERY = "Gallery", "ギャラリー";
    pub(crate) PLAY = "Play", "プレイ";
    pub(crate) RETRY = "Retry", "リトライ";
    pub(crate) CONTROLS = "Controls", "操作";
    pub(crate) FULL_SCREEN = "Full screen", "全画面";
    pub(crate) CAMERA = "Camera", "カメラ";
    pub(crate) LEAVE = "Back to menu", "メニューへ";
    pub(crate) WATCH = "Watch replay", "リプレイを見る";
    pub(crate) BEAT = "Beat this run", "この記録に挑む";
    pub(crate) SAVE_REPLAY = "Save replay", "リプレイを保存";
    pub(crate) INITIALS = "Initials", "イニシャル";
    pub(crate) PRACTICE = "Practice", "練習";
    pub(crate) BOT = "Bot", "ボット";
    pub(crate) BEST = "Best", "ベスト";
    pub(crate) CUPS = "Cups", "カップ";
    pub(crate) GARAGE = "Garage", "ガレージ";
    pub(crate) BUILD = "Build", "作る";
    pub(crate) SHARE = "Share", "共有";
    pub(crate) KEEP_LEVEL = "Keep level", "ステージを保存";
    pub(crate) EDIT_LEVEL = "Edit this level", "このステージを編集";
}
