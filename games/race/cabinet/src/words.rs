//! What the race says, in English and Japanese.

use norimono_cabinet::hud::{CLASSIC, YOU};
use norimono_cabinet::{Action, Frame, Name, Phrase};
use norimono_race::{Cause, Medal, Race, Reason};

norimono_cabinet::phrases! {
    pub TITLE = "Race", "レース";
    pub TAGLINE = "Twelve cars, four circuits, and a lap to beat", "12台のマシン、4つのコース、破るべきラップ";
    pub CHASE = "Chase", "後方";
    pub BONNET = "Bonnet", "ボンネット";
    pub TRACKSIDE = "Trackside", "コースサイド";
    pub HIGH = "High", "上空";
    pub RACING_LINE = "Racing line", "走行ライン";
    pub AUTO_BRAKE = "Automatic braking", "オートブレーキ";
    pub STEER = "Steer", "ハンドル";
    pub ACCELERATE = "Accelerate", "アクセル";
    pub BRAKE = "Brake", "ブレーキ";
    pub HANDBRAKE = "Handbrake", "サイドブレーキ";
    pub CAMERA = "Camera", "視点";

    pub POSITION = "Position", "順位";
    pub LAP = "Lap", "ラップ";
    pub LAPS = "Laps", "周回数";
    pub LAP_TIME = "Lap time", "ラップタイム";
    pub RUN_UP = "Timed from the line", "ラインから計測";
    pub BEST = "Best", "ベスト";
    pub BEST_LAP = "Best lap", "ベストラップ";
    pub TOTAL = "Total", "トータル";
    pub TIME_LEFT = "Time left", "残り時間";
    pub DISTANCE = "Distance", "走行距離";
    pub ACCIDENT_FREE = "Accident-free", "無事故距離";
    pub LONGEST_ACCIDENT_FREE = "Longest accident-free", "最長無事故距離";
    pub LIVES = "Lives", "残機";
    pub MEDAL = "Medal", "メダル";
    pub NEXT_MEDAL = "Next medal", "次のメダル";
    pub VOID = "Void", "無効";
    pub LAPS_SHORT = "L", "周";

    pub FINAL_LAP = "Final lap", "ファイナルラップ";
    pub LAP_VOID = "Lap void", "ラップ無効";
    pub CRASH = "Crash!", "クラッシュ!";
    pub PUT_BACK = "Put back", "コース復帰";
    pub WRONG_WAY = "Wrong way", "逆走";
    pub TIME_UP = "Time up", "タイムアップ";
    pub LAST_CHANCE = "This lap still counts", "この周までが有効です";
    pub FINISH = "Finish", "ゴール";
    pub RETIRED = "Retired", "リタイア";
    pub OUT_OF_TIME = "Did not finish", "完走ならず";
    pub DNF = "DNF", "DNF";
    pub WINNER = "Winner!", "優勝!";
    pub PLACED = "Finished P{}", "{}位でゴール";
    pub PLAYER_WINS = "Player {} wins", "プレイヤー{}の勝ち";
    pub WINS = "{} wins", "{}の勝ち";
    pub ON_LAP = "Lap {}", "{}周目";
    pub NO_TIME = "No time set", "記録なし";
    HIT_CAR = "Hit {}", "{}と接触";
    HIT_BARRIER = "Hit the barrier", "バリアに衝突";
    LEFT_ROAD = "Left the road", "コースアウト";
    CUT = "Cut the course", "ショートカット";
    ASKED = "Put back on the road", "コースに復帰した";
}

pub const HINTS: &[(Action, Phrase)] = &[
    (Action::Accelerate, ACCELERATE),
    (Action::Brake, BRAKE),
    (Action::Steer, STEER),
    (Action::Fire, HANDBRAKE),
    (Action::View, CAMERA),
    (Action::Special, PUT_BACK),
];
const WITHOUT_PUT_BACK: &[(Action, Phrase)] = HINTS.split_at(HINTS.len() - 1).0;

const fn name(key: &'static str, english: &'static str, japanese: &'static str) -> Name {
    Name::new(key, Phrase::new(english, japanese))
}

pub const NAMES: &[Name] = &[
    name("race", "Race", "レース").explained(Phrase::new(
        "From the grid to the flag, against rivals who race back",
        "グリッドからゴールまで、ライバルと競う",
    )),
    name("time-trial", "Time trial", "タイムアタック").explained(Phrase::new(
        "Flying laps against your ghost, for four medals",
        "ゴーストを相手に、4つのメダルを狙う",
    )),
    name("distance", "Distance", "ディスタンス").explained(Phrase::new(
        "As far as you can get in two minutes of traffic",
        "2分間でどこまで走れるか",
    )),
    name("survival", "Survival", "サバイバル").hints(WITHOUT_PUT_BACK).explained(Phrase::new(
        "Three lives, and the traffic keeps thickening",
        "残機は3、車はどんどん増える",
    )),
    Name::new("classic", CLASSIC).hints(WITHOUT_PUT_BACK).explained(Phrase::new(
        "Touch a car or leave the road, and you fly",
        "接触もコースアウトも即クラッシュ",
    )),
    name("tsukuba", "Tsukuba", "筑波"),
    name("tsukuba-reverse", "Tsukuba reversed", "筑波 逆走"),
    name("coast", "Sunset coast", "夕焼け海岸"),
    name("coast-reverse", "Sunset coast reversed", "夕焼け海岸 逆走"),
    name("mountain", "Mountain pass", "峠"),
    name("mountain-reverse", "Mountain pass reversed", "峠 逆走"),
    name("city", "Night city", "夜の街"),
    name("city-reverse", "Night city reversed", "夜の街 逆走"),
    name("class", "Class", "クラス"),
    name("touring", "Touring", "ツーリング"),
    name("formula", "Formula", "フォーミュラ"),
    Name::new("laps", LAPS),
    name("unlimited", "Unlimited", "無制限"),
    name("cars", "Cars", "台数"),
];

pub fn medal(medal: Medal) -> Phrase {
    match medal {
        Medal::Bronze => const { Phrase::new("Bronze", "ブロンズ") },
        Medal::Silver => const { Phrase::new("Silver", "シルバー") },
        Medal::Gold => const { Phrase::new("Gold", "ゴールド") },
        Medal::Platinum => const { Phrase::new("Platinum", "プラチナ") },
    }
}

pub fn reason(reason: Reason) -> Phrase {
    match reason {
        Reason::Cut => CUT,
        Reason::Asked => ASKED,
        _ => LEFT_ROAD,
    }
}

/// What a seat is called: by its entrant's name, or else "You", "P2" or a rival's name.
pub fn driver<'a>(frame: &Frame<'a, Race>, seat: usize) -> &'a str {
    let unnamed =
        if frame.is_you(seat) { YOU.text() } else { frame.game.cars()[seat].persona.name };
    frame.given_name(seat).unwrap_or(unnamed)
}

/// What a car crashed by.
pub fn cause(cause: Cause, frame: &Frame<Race>) -> String {
    match cause {
        Cause::Car(seat) => HIT_CAR.with(&[&driver(frame, seat.into())]),
        Cause::Barrier => HIT_BARRIER.to_string(),
        _ => LEFT_ROAD.to_string(),
    }
}
