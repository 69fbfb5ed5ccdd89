//! Every row of the settings, page by page.

use norimono_cabinet::Phrase;

use crate::settings::Settings;
use crate::ui::{self, Dial};

/// What a row does.
#[derive(Clone, Copy)]
pub(super) enum Effect {
    /// It sets one of the settings.
    Dial(fn(&mut Settings) -> &mut dyn Dial),
    Bindings,
    Export,
    Import,
}

/// How a setting is tried out while its row has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sample {
    Hud,
    Stick,
    Rumble,
}

#[derive(Clone, Copy)]
pub(super) struct SettingRow {
    pub label: Phrase,
    pub explanation: Phrase,
    pub effect: Effect,
    pub sample: Option<Sample>,
}

impl SettingRow {
    /// A row with its label and its explanation, each in English and Japanese.
    const fn new(label: [&'static str; 2], line: [&'static str; 2], effect: Effect) -> Self {
        let (label, explanation) = (Phrase::new(label[0], label[1]), Phrase::new(line[0], line[1]));
        Self { label, explanation, effect, sample: None }
    }

    const fn with(self, sample: Sample) -> Self {
        Self { sample: Some(sample), ..self }
    }
}

pub(super) const PAGES: [(Phrase, &[SettingRow]); 4] = [
    (Phrase::new("General", "全般"), GENERAL),
    (Phrase::new("Picture", "画面"), PICTURE),
    (ui::CONTROLS, CONTROLS),
    (Phrase::new("Data", "データ"), DATA),
];

const GENERAL: &[SettingRow] = &[
    SettingRow::new(
        ["Volume", "音量"],
        ["How loud everything is.", "すべての音の大きさです。"],
        Effect::Dial(|it| &mut it.master_volume),
    ),
    SettingRow::new(
        ["Music", "音楽"],
        ["The tunes of the menu and the games.", "メニューとゲームの曲の大きさです。"],
        Effect::Dial(|it| &mut it.music_volume),
    ),
    SettingRow::new(
        ["Effects", "効果音"],
        [
            "Engines, shots, crashes and the menus' own sounds.",
            "エンジン、射撃、衝突、メニューの音の大きさです。",
        ],
        Effect::Dial(|it| &mut it.effects_volume),
    ),
    SettingRow::new(
        ["Language", "言語 Language"],
        [
            "Auto follows your system. Japanese needs a Japanese font installed.",
            "「自動」はシステムの言語に合わせます。日本語には日本語フォントが必要です。",
        ],
        Effect::Dial(|it| &mut it.language),
    ),
    SettingRow::new(
        ["Speed unit", "速度の単位"],
        ["The unit of the speedometer, and of distances.", "スピードメーターと距離の単位です。"],
        Effect::Dial(|it| &mut it.speed_unit),
    ),
];

const PICTURE: &[SettingRow] = &[
    SettingRow::new(
        ["Full screen", "全画面"],
        [
            "F11 or Alt+Enter does the same at any time.",
            "F11キーかAlt+Enterでいつでも切り替えられます。",
        ],
        Effect::Dial(|it| &mut it.full_screen),
    ),
    SettingRow::new(
        ["Vsync", "垂直同期"],
        [
            "Waits for the screen, so that the picture doesn't tear. The games run at the same speed either way.",
            "画面の更新を待ち、表示のずれを防ぎます。ゲームの速さは変わりません。",
        ],
        Effect::Dial(|it| &mut it.vsync),
    ),
    SettingRow::new(
        ["Quality", "画質"],
        [
            "High adds sun shadows, glow, smooth edges and more scenery. Auto picks what this machine can keep smooth.",
            "「高」は影、光、なめらかな輪郭、景色を加えます。「自動」は快適に動く画質を選びます。",
        ],
        Effect::Dial(|it| &mut it.quality),
    ),
    SettingRow::new(
        ["Less shake and flashing", "揺れと点滅を抑える"],
        [
            "Steadies the camera and softens flashes. Records count all the same.",
            "カメラの揺れと強い光を抑えます。記録には影響しません。",
        ],
        Effect::Dial(|it| &mut it.less_shake_and_flashing),
    ),
    SettingRow::new(
        ["HUD size", "HUDの大きさ"],
        [
            "The size of scores, gauges and maps in play.",
            "プレイ中のスコア、ゲージ、マップの大きさです。",
        ],
        Effect::Dial(|it| &mut it.hud_size),
    )
    .with(Sample::Hud),
];

const CONTROLS: &[SettingRow] = &[
        SettingRow::new(["Keys and buttons", "キーとボタン"], ["Choose the keys for one player or two, and the buttons of a pad.", "1人用と2人用のキー、パッドのボタンを割り当てます。"], Effect::Bindings),
        SettingRow::new(["Dead zone", "デッドゾーン"], ["A stick does nothing inside the dark circle. Widen it if you drift with your hands off.", "暗い円の中ではスティックは反応しません。手を離しても動くときは広げてください。"], Effect::Dial(|it| &mut it.dead_zone)).with(Sample::Stick),
        SettingRow::new(["Rumble", "振動"], ["How hard a pad shakes at a crash or a hit.", "衝突や被弾でパッドが振動する強さです。"], Effect::Dial(|it| &mut it.rumble)).with(Sample::Rumble),
        SettingRow::new(["Mouse speed", "マウス感度"], ["How quickly the mouse aims.", "マウスで照準を動かす速さです。"], Effect::Dial(|it| &mut it.mouse_speed)),
];

const DATA: &[SettingRow] = &[
    SettingRow::new(
        ["Export my data", "データを書き出す"],
        [
            "Saves your records, replays, levels and settings as one file, to keep or to take to another machine or browser. Keep it private: it has the secrets that own your names on servers.",
            "記録、リプレイ、ステージ、設定を1つのファイルに保存します。控えにも、別のマシンやブラウザへの移動にも使えます。サーバーでの名前の秘密の鍵が入るため、人に渡さないでください。",
        ],
        Effect::Export,
    ),
    SettingRow::new(
        ["Import data", "データを取り込む"],
        [
            "Merges such a file in. Nothing that is here is lost, and settings that you have changed here stay.",
            "書き出したファイルを取り込みます。今あるデータは消えず、ここで変えた設定もそのままです。",
        ],
        Effect::Import,
    ),
];
