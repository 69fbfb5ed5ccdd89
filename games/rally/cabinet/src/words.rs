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
    pub(super) NEXT_FLAG = "Next flag", "次の旗";
    pub(super) HUNTING = "Hunting", "追跡中";
    pub(super) EASING = "Easing off", "小休止";
    pub(super) PARKED = "Parked", "停車中";
    pub(super) TAIL = "Tail", "追跡";
    pub(super) CUTTER = "Cutter", "先回り";
    pub(super) GUARD = "Guard", "旗の番";
    pub(super) ROAMER = "Roamer", "気まぐれ";
    pub(super) FLAGS = "Flags", "旗";
    pub(super) ROUNDS_CLEARED = "Rounds cleared", "クリアしたラウンド";

    pub(super) RUSH = "Rush", "ラッシュ";
    pub(super) RUSH_GOAL = "Five minutes. Follow the flags, and keep the chain going", "制限時間は5分。旗をたどってチェインをつなごう";
    pub(super) CHAIN = "Chain", "チェイン";
    pub(super) FULL_PACE = "Max", "最速";
    pub(super) CHAIN_HALVED = "The chain is halved", "チェイン半減";
    pub(super) SMOKE = "Smoke", "煙幕";
    pub(super) DASH = "Dash", "ダッシュ";
    pub(super) TRAIN_OF = "Train of {}", "行列 {}台";
    pub(super) SMOKE_TRAIN = "Smoke the train", "行列に煙幕";
    pub(super) PILE_UP = "{}-car pile-up!", "{}台玉突き！";
    pub(super) CLOSE_SHAVE = "Close shave!", "間一髪！";
    pub(super) HIT_TRAIN = "Drove into the train", "行列にぶつかった";
    pub(super) HIT_EXPRESS = "Hit by the express", "急行にはねられた";
    pub(super) GO_NORTH = "Go north!", "北へ！";
    pub(super) GO_SOUTH = "Go south!", "南へ！";
    pub(super) REBUILT = "That district is rebuilt, with new flags", "町が建て直され、新しい旗が立った";
    pub(super) NEW_THING = "New in the streets: {}", "新登場：{}";
    pub(super) HIDDEN = "Blue is hidden", "青は潜伏中";
    pub(super) TIME_UP = "Time's up!", "タイムアップ！";
    pub(super) HALVES = "Districts cleared", "クリアした地区";
    pub(super) BEST_CHAIN = "Longest chain", "最長チェイン";
    pub(super) BEST_PILE_UP = "Biggest pile-up", "最大の玉突き";
    pub(super) TURN_OF = "Turn {} of {}", "ターン {}/{}";
    pub(super) YOU_ARE_BLUE = "You drive blue", "あなたは青い車";
    pub(super) BLUE_GOAL = "Flags pay 300. Smoke spins the red cars", "旗は1本300点。煙幕で赤い車をスピン";
    pub(super) YOU_ARE_RED = "You drive red", "あなたは赤い車";
    pub(super) RED_GOAL = "Catch {} in the blue car, for 1,000", "青い車の{}をつかまえると1,000点";
    pub(super) CAUGHT_BY = "{} caught the blue car!", "{}がつかまえた！";
    pub(super) ASSIST = "Assist!", "アシスト！";
    pub(super) YOU_CAUGHT = "You caught the blue car!", "青い車をつかまえた！";
    pub(super) ALL_FLAGS = "All ten flags!", "旗をすべて回収！";
    pub(super) NEXT_IN_BLUE = "Next in blue: {}", "次の青い車：{}";
    pub(super) CATCHES = "Catches", "つかまえた回数";
    pub(super) VICTORY = "Victory", "勝利";
    pub(super) DEFEAT = "Defeat", "敗北";
    pub(super) DRAW = "Draw", "引き分け";
    pub(super) WINS = "{} wins", "{}の勝利";
    pub(super) UNFINISHED = "Unfinished", "中断";
}

pub(super) const HINTS: &[(Action, Phrase)] = &[
    (Action::Move, Phrase::new("Drive", "運転")),
    (Action::Fire, SMOKE),
    (Action::View, Phrase::new("Zoom", "ズーム")),
];

const VERSUS_HINTS: &[(Action, Phrase)] =
    &[HINTS[0], (Action::Fire, Phrase::new("Smoke or dash", "煙幕／ダッシュ")), HINTS[2]];

pub(super) const VIEWS: &[Phrase] = &[Phrase::new("Near", "近く"), Phrase::new("Far", "遠く")];

pub(super) const NAMES: &[Name] = &[
    Name::new("arcade", Phrase::new("Arcade", "アーケード")).explained(Phrase::new(
        "Round after round of fuel, rocks and red cars that hunt.",
        "燃料、岩、追ってくる赤い車。ラウンドはどこまでも続く。",
    )),
    Name::new("rush", RUSH)
        .explained(Phrase::new(
            "Five minutes of flags. Lead a train of red cars into smoke.",
            "5分間の旗集め。赤い車の行列を煙幕に誘いこめ。",
        ))
        .busy_scene(&[], 10, 2460),
    Name::new("versus", Phrase::new("Versus", "対戦"))
        .explained(Phrase::new(
            "Take turns of 40 s in the blue car, chased by everyone else.",
            "40秒ずつ交代で青い車に乗り、ほかの全員が追いかける。",
        ))
        .busy_scene(&[("bots", "7")], 19, 3420)
        .hints(VERSUS_HINTS),
    Name::new("bots", Phrase::new("Bots", "ボット")),
    Name::new("auto", Phrase::new("Auto", "おまかせ")),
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
