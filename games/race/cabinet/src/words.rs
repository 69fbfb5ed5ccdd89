//! What the race says, in English and Japanese.

use norimono_cabinet::hud::{CLASSIC, YOU};
use norimono_cabinet::{Action, Frame, Name, Phrase};
use norimono_race::{Cause, Medal, Race, Reason, Temperament};

norimono_cabinet::phrases! {
    pub TITLE = "Race", "レース";
    pub TAGLINE = "Grip, drift and fly on 25 circuits and stages", "25のコースを、グリップで、ドリフトで、ジャンプで";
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
    pub DIRECTOR = "Director", "ディレクター";
    pub STEERING_AID = "Steering aid", "ステアリング補助";
    pub BACK_ON_THE_ROAD = "Back on the road", "コースに戻る";
    pub REVERSE = "Hold to reverse", "長押しでバック";
    pub GET_READY = "Get ready", "用意";
    pub YOURS_AT_THE_LINE = "The car is yours at the line", "ラインから操作できます";
    pub STAGE = "Stage", "ステージ";
    pub RUNNING = "Running", "走行中";
    pub TIME_VOID = "Time void", "タイム無効";
    pub AIR = "Air {} s", "ジャンプ {}秒";
    pub ROUGH_LANDING = "Rough landing: -{}% speed", "着地失敗: 速度 -{}%";
    pub DRIFTED = "Drift {} s", "ドリフト {}秒";
    pub CHAIN_LOST = "Chain lost: {}", "チェーン失敗: {}";
    pub BEST_CHAIN = "Best chain", "ベストチェーン";
    pub IN_THE_AIR = "In the air", "滞空時間";
    pub DRIFTING = "Drifting", "ドリフト時間";
    pub SECONDS = "{} s", "{}秒";
    pub LEFT = "Left {}", "左 {}";
    pub RIGHT = "Right {}", "右 {}";
    pub HAIRPIN = "Hairpin", "ヘアピン";
    pub JUMP = "Jump", "ジャンプ";
    pub CREST = "Crest", "クレスト";
    pub GAP = "Gap", "ギャップ";
    pub TUNNEL = "Tunnel", "トンネル";
    pub ASPHALT = "Asphalt", "舗装路";
    pub GRAVEL = "Gravel", "グラベル";
    pub SNOW = "Snow", "雪";
    pub ICE = "Ice", "氷";
    START_A_DRIFT = "Tap in a turn to drift", "曲がりながら押してドリフト";
    BAD_LANDING = "Landed too hard, or sideways", "着地に失敗";
    FELL = "Too slow for the gap", "速度が足りず落下";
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

const FOR_DRIFTING: &[(Action, Phrase)] = &[
    (Action::Accelerate, ACCELERATE),
    (Action::Brake, BRAKE),
    (Action::Steer, STEER),
    HOW_TO_DRIFT,
    (Action::Special, PUT_BACK),
];
pub const HOW_TO_DRIFT: (Action, Phrase) = (Action::Fire, START_A_DRIFT);

const fn name(key: &'static str, english: &'static str, japanese: &'static str) -> Name {
    Name::new(key, Phrase::new(english, japanese))
}

/// A level's title and its idea, each in English and Japanese.
const fn level(key: &'static str, title: [&'static str; 2], idea: [&'static str; 2]) -> Name {
    name(key, title[0], title[1]).explained(Phrase::new(idea[0], idea[1]))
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
    name("drift", "Drift", "ドリフト").hints(FOR_DRIFTING).explained(Phrase::new(
        "Points for angle, speed and linked slides. A touch loses the chain.",
        "角度と速度とチェーンで得点。接触するとチェーンを失う",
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
    level(
        "tsukuba",
        ["Tsukuba", "筑波"],
        ["Three hairpins and a fast final corner", "3つのヘアピンと高速の最終コーナー"],
    ),
    name("tsukuba-reverse", "Tsukuba reversed", "筑波 逆走"),
    level(
        "coast",
        ["Sunset coast", "夕焼け海岸"],
        ["Fast and flowing, with climbing esses", "上りのS字がある高速コース"],
    ),
    name("coast-reverse", "Sunset coast reversed", "夕焼け海岸 逆走"),
    level(
        "mountain",
        ["Mountain pass", "峠"],
        ["Four hairpins up, and a winding way down", "4つのヘアピンを上り、曲がりくねって下る"],
    ),
    name("mountain-reverse", "Mountain pass reversed", "峠 逆走"),
    level(
        "city",
        ["Night city", "夜の街"],
        ["A figure of eight between walls", "壁にはさまれた8の字"],
    ),
    name("city-reverse", "Night city reversed", "夜の街 逆走"),
    level(
        "meadow",
        ["Windmill meadow", "風車の丘"],
        ["Wide and gentle, with no hard braking", "広くてゆるやか。強いブレーキは不要"],
    ),
    level(
        "speedbowl",
        ["Speedbowl", "スピードボウル"],
        ["Let the banking carry you", "バンクに身を任せよう"],
    ),
    level(
        "humpback",
        ["Humpback", "三段こぶ"],
        ["Three crests, each higher than the last", "だんだん高くなる3つの丘"],
    ),
    level(
        "docks",
        ["Container docks", "コンテナ埠頭"],
        ["Wide, square corners for a first drift", "初めてのドリフトに向く広い直角コーナー"],
    ),
    level(
        "dunes",
        ["Dunes", "砂丘"],
        ["A long slide, a hop, and another long slide", "滑って、跳んで、また滑る"],
    ),
    level(
        "serpent",
        ["Sea serpent", "海へび"],
        ["Eight bends to link in one drift", "8つのカーブをひとつのドリフトで"],
    ),
    level(
        "rallycross",
        ["Rallycross", "ラリークロス"],
        ["Half asphalt, half gravel, and a ramp", "舗装とグラベル、そしてジャンプ台"],
    ),
    level(
        "lake",
        ["Frozen lake", "氷の湖"],
        ["On ice, turn in early and slide", "氷の上は早めに曲がって滑らせる"],
    ),
    level(
        "afterburner",
        ["Afterburner", "アフターバーナー"],
        ["Six boost strips at sunset", "夕暮れの6つのブースト"],
    ),
    level(
        "downpour",
        ["Castle downpour", "雨の城"],
        ["Heavy rain, so brake early", "大雨。ブレーキは早めに"],
    ),
    level(
        "subway",
        ["Subway", "地下道"],
        ["Three tunnels, each with a boost inside", "ブーストつきの3つのトンネル"],
    ),
    level(
        "snowglobe",
        ["Snow globe", "スノードーム"],
        ["Two banked bowls of snow", "雪のバンクがふたつ"],
    ),
    level(
        "spiral",
        ["Spiral gorge", "ループ渓谷"],
        ["Climb over your own road, then plunge", "ループ橋を上って一気に下る"],
    ),
    level(
        "glade",
        ["Toadstool glade", "きのこの森"],
        ["A muddy figure of eight in the dark", "闇の中、泥の8の字"],
    ),
    level(
        "drawbridge",
        ["Drawbridge", "跳ね橋"],
        ["Take the boost and jump the dock", "ブーストでドックを跳び越える"],
    ),
    level(
        "canyon",
        ["Canyon leap", "峡谷ジャンプ"],
        ["Three gaps, each wider than the last", "だんだん広がる3つの谷"],
    ),
    level(
        "cedars",
        ["Giant cedars", "大杉の森"],
        ["Bend after bend: follow the calls", "続くカーブ。コールを頼りに"],
    ),
    level(
        "ski-jump",
        ["Ski jump", "スキージャンプ"],
        ["Down the slope over three ramps", "3つのジャンプ台を滑り降りる"],
    ),
    level(
        "thaw",
        ["Observatory climb", "天文台ヒルクライム"],
        ["Asphalt, gravel, snow, and then ice", "舗装、グラベル、雪、そして氷"],
    ),
    level(
        "midnight",
        ["Midnight pass", "真夜中の峠"],
        ["Five hairpins, downhill in the dark", "闇の中を下る5連ヘアピン"],
    ),
    level(
        "badlands",
        ["Badlands", "恐竜の荒野"],
        ["Every kind of jump in one dash", "あらゆるジャンプを一気に"],
    ),
    name("circuit", "Circuit", "周回"),
    Name::new("stage", STAGE),
    name("class", "Class", "クラス"),
    name("touring", "Touring", "ツーリング"),
    name("formula", "Formula", "フォーミュラ"),
    name("coupe", "Coupe", "クーペ"),
    name("buggy", "Buggy", "バギー"),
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

pub fn temperament(temperament: Temperament) -> Phrase {
    match temperament {
        Temperament::Fiery => const { Phrase::new("Fiery", "攻撃的") },
        Temperament::Stubborn => const { Phrase::new("Stubborn", "頑固") },
        Temperament::Careful => const { Phrase::new("Careful", "慎重") },
        _ => const { Phrase::new("Steady", "堅実") },
    }
}

pub fn reason(reason: Reason) -> Phrase {
    match reason {
        Reason::Cut => CUT,
        Reason::Asked => ASKED,
        Reason::Fell => FELL,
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
        Cause::Landing => BAD_LANDING.to_string(),
        Cause::Gap => FELL.to_string(),
        _ => LEFT_ROAD.to_string(),
    }
}
