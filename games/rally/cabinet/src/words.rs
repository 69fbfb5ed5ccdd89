//! What the maze chase says.

use norimono_cabinet::hud::CLASSIC;
use norimono_cabinet::{Action, Name, Phrase};

norimono_cabinet::phrases! {
    pub(super) TITLE = "Rally", "ラリー";
    pub(super) TAGLINE = "Grab ten flags. Lose the red cars in your smoke.", "旗を10本集めよう。赤い車は煙幕でかわせ。";
    pub(super) ROUND = "Round", "ラウンド";
    pub(super) ROUND_NUMBER = "Round {}", "ラウンド {}";
    pub(super) GOAL = "Collect all ten flags", "旗を10本すべて集めよう";
    pub(super) FLAGS_TO_GO = "Flags to go: {}", "残りの旗：{}本";
    pub(super) CHALLENGE = "Challenge stage", "チャレンジステージ";
    pub(super) CHALLENGE_RULE = "The red cars sleep until your fuel runs out", "燃料が切れるまで赤い車は動かない";
    pub(super) BANG = "Bang!", "ドカン！";
    pub(super) CAUGHT = "Caught by a red car", "赤い車につかまった";
    pub(super) HIT_ROCK = "Hit a rock", "岩にぶつかった";
    pub(super) AWAIT_PARTNER = "Back in when your partner takes a flag", "相棒が旗を取ると復帰";
    pub(super) AWAIT_TEAM = "Back in when anyone takes a flag", "仲間が旗を取ると復帰";
    pub(super) RESCUED = "Back on the road!", "復帰！";
    pub(super) ROUND_CLEAR = "Round clear!", "ラウンドクリア！";
    pub(super) STAGE_CLEAR = "Stage clear!", "ステージクリア！";
    pub(super) FUEL_BONUS = "Fuel bonus {}", "燃料ボーナス {}";
    pub(super) SPECIAL = "Special flag!", "スペシャルフラッグ！";
    pub(super) DOUBLED = "Flags pay double", "旗の得点が2倍";
    pub(super) LUCKY = "Lucky flag!", "ラッキーフラッグ！";
    pub(super) EXTRA_LIFE = "Extra car!", "1台追加！";
    pub(super) FUEL = "Fuel", "燃料";
    pub(super) LOW_FUEL = "Low fuel", "燃料わずか";
    pub(super) NO_FUEL = "Out of fuel", "燃料切れ";
    pub(super) AWAKE = "The red cars are awake", "赤い車が動き出した";
    pub(super) NEXT_FLAG = "Next", "次";
    pub(super) HUNTING = "Hunting", "追跡中";
    pub(super) EASING = "Easing off", "小休止";
    pub(super) PARKED = "Parked", "停車中";
    pub(super) TAIL = "Tail", "追跡";
    pub(super) CUTTER = "Cutter", "先回り";
    pub(super) GUARD = "Guard", "旗の番";
    pub(super) ROAMER = "Roamer", "気まぐれ";
    pub(super) FLAGS = "Flags", "旗";
    pub(super) ROUNDS_CLEARED = "Rounds cleared", "クリアしたラウンド";
}

pub(super) const HINTS: &[(Action, Phrase)] = &[
    (Action::Move, Phrase::new("Drive", "運転")),
    (Action::Fire, Phrase::new("Smoke", "煙幕")),
    (Action::View, Phrase::new("Zoom", "ズーム")),
];

pub(super) const VIEWS: &[Phrase] = &[Phrase::new("Near", "近く"), Phrase::new("Far", "遠く")];

pub(super) const NAMES: &[Name] = &[
    Name::new("arcade", Phrase::new("Arcade", "アーケード")).explained(Phrase::new(
        "Round after round of fuel, rocks and red cars that hunt.",
        "燃料、岩、追ってくる赤い車。ラウンドはどこまでも続く。",
    )),
    Name::new("classic", CLASSIC).explained(Phrase::new(
        "One maze, three wandering red cars and all the smoke you like.",
        "迷路はひとつ、赤い車は3台。煙幕は使い放題。",
    )),
    Name::new("tour", Phrase::new("Grand tour", "グランドツアー")),
    Name::new("hedgerow", Phrase::new("Hedgerow", "生け垣の町")),
    Name::new("harbour", Phrase::new("Harbour", "港町")),
    Name::new("orchard", Phrase::new("Orchard", "果樹園")),
    Name::new("snowfall", Phrase::new("Snowfall", "雪の村")),
    Name::new("uncharted", Phrase::new("Uncharted", "未知の町")),
];
