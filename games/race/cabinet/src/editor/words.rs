//! What the road editor says, in English and Japanese.

use norimono_cabinet::Phrase;
use norimono_race::Class;
use norimono_race::circuit::{
    Ends, Flaw, Landmark, Light, Paving, Roadwork, Season, Side, Theme, Weather,
};

use crate::words::{ASPHALT, CREST, GAP, GRAVEL, ICE, SNOW, STAGE, TUNNEL};

norimono_cabinet::phrases! {
    pub DRAW_A_CIRCUIT = "Draw a circuit", "サーキットを描く";
    pub DRAW_A_CIRCUIT_LINE = "One rough loop becomes a circuit", "ひと筆の輪がサーキットになる";
    pub DRAW_A_STAGE = "Draw a stage", "ステージを描く";
    pub DRAW_A_STAGE_LINE = "One line, from a start to a finish", "スタートからゴールまでをひと筆で";
    pub RANDOM_CIRCUIT = "Random circuit", "おまかせサーキット";
    pub RANDOM_CIRCUIT_LINE = "A new circuit, ready to change", "自動で作ったサーキットから始める";
    pub RANDOM_STAGE = "Random stage", "おまかせステージ";
    pub RANDOM_STAGE_LINE = "A new stage, ready to change", "自動で作ったステージから始める";
    pub MY_CIRCUIT = "My circuit", "マイサーキット";
    pub MY_STAGE = "My stage", "マイステージ";

    pub DRAW = "Draw", "描く";
    pub SHAPE = "Shape", "形";
    pub HEIGHT = "Height", "高さ";
    pub SURFACE = "Surface", "路面";
    pub JUMPS = "Jumps", "ジャンプ";
    pub SCENERY = "Scenery", "景観";
    pub START = "Start", "スタート";
    pub TRIM = "Trim", "カット";

    pub DRAW_A_LOOP = "Draw a loop in one stroke. Rough is fine.", "ひと筆で輪を描こう。ざっくりでOK";
    pub DRAW_A_LINE = "Draw from the start to the finish in one stroke", "スタートからゴールまで、ひと筆で描こう";
    pub REDRAW = "Draw from the road back to the road to reroute it, or draw a new one", "道から道へ描くと引き直し。空き地からなら新しい道";
    pub DRAG_A_POINT = "Drag a point, or drag the road to add one", "点をドラッグ。道をドラッグすると点が増える";
    pub DRAG_UP = "Drag a point or the road up and down", "点や道を上下にドラッグ";
    pub SWEEP = "Drag along the road, or pick a corner", "道に沿ってドラッグ、またはコーナーを選ぶ";
    pub PUT_ON_ROAD = "Pick a place on the road. Drag a marker to move it.", "道の上に置く。マーカーはドラッグで移動";
    pub PUT_BESIDE_ROAD = "Pick a place beside the road. Drag a marker to move it.", "道のそばに置く。マーカーはドラッグで移動";
    pub PUT_THE_LINE = "Pick the place for the start line", "スタートラインの場所を選ぶ";
    pub PUT_THE_ENDS = "Pick a place for the start or the finish. The road beyond it goes.", "スタートかゴールの場所を選ぶ。その先の道は消える";
    pub SWEEP_TO_CUT = "Drag along the road that is to go", "消したい道に沿ってドラッグ";
    pub SWEEP_TO_KEEP = "Drag along the road that is to be a stage", "ステージとして残す道に沿ってドラッグ";

    pub POINT = "Point {} of {}", "点 {} / {}";
    pub NO_POINT = "The whole road, or pick a point", "道全体の設定（点を選ぶと個別に）";
    pub WIDTH = "Width", "幅";
    pub LENGTH = "Length", "長さ";
    pub ANGLE = "Angle", "角度";
    pub BANKING = "Banking", "バンク";
    pub STRAIGHT = "Straight after it", "この先は直線";
    pub REMOVE = "Remove", "削除";
    pub TO_PLACE = "To place", "置くもの";
    pub SELECTED = "Selected: {}", "選択中: {}";
    pub LANDMARK = "Landmark", "ランドマーク";
    pub SIDE = "Side", "位置";
    pub LOOK = "Look", "風景";
    pub SEASON = "Season", "季節";
    pub LIGHT = "Light", "時間帯";
    pub WEATHER = "Weather", "天気";
    pub CLASS = "Class", "クラス";
    pub KIND = "Kind", "種類";
    pub REVERSE = "Reverse", "逆向きにする";
    pub FILE_START = "The file's own start", "ファイルの始点に戻す";
    pub WHAT_IS_SWEPT = "What you drag along", "なぞった区間";
    pub FINISH = "Finish", "ゴール";
    pub METRES = "{} m", "{} m";
    pub SUMMARY = "{} · {}", "{} · {}";
    pub CIRCUIT = "Circuit", "サーキット";
    RAMP = "Ramp", "ジャンプ台";
    BOOST = "Boost", "ブースト";

    pub NOT_DRAWN = "Draw a road first", "まず道を描こう";
    pub BOT_IS_STUCK = "The bot can't get past here", "ボットがここを走り切れません";
    TOO_SHORT = "The road is too short: it needs 200 m", "道が短すぎます。200 m 以上必要です";
    TOO_LONG = "The road is too long: 50 km is the most", "道が長すぎます。50 km までです";
    RUNS_ALONG_ITSELF = "No room for two roads here. Move them apart.", "道が重なっています。離してください";
    TOO_MANY_CROSSINGS = "Too many crossings: 32 is the most", "交差が多すぎます。32 か所までです";
    NO_ROOM_FOR_BRIDGE = "No room for a bridge's ramps. Make the loop larger.", "橋の坂を作る余地がありません。輪を大きくしてください";
    STEEP_JUMP = "This jump is on too steep a hill", "ジャンプの場所の坂が急すぎます";
    JUMPS_OVERLAP = "Two jumps or boosts overlap", "ジャンプやブーストが重なっています";
    GAP_ON_GRID = "This gap is on the starting grid", "ギャップがスタートグリッドの上にあります";
    CANNOT_BUILD = "The road can't be built here. Make it gentler.", "ここには道を作れません。ゆるやかにしてください";
}

/// Declares lists of alternatives, each with its name in English and Japanese.
macro_rules! choices {
    ($($list:ident: $kind:ty = [$($value:expr, $english:literal, $japanese:literal;)*])*) => {
        $(pub const $list: &[($kind, Phrase)] = &[$(($value, Phrase::new($english, $japanese))),*];)*
    };
}

choices! {
    THEMES: Theme = [
        Theme::Parkland, "Parkland", "緑地";
        Theme::Coast, "Coast", "海岸";
        Theme::Mountain, "Mountain", "山";
        Theme::Forest, "Forest", "森";
        Theme::Desert, "Desert", "砂漠";
        Theme::Snow, "Snow", "雪国";
        Theme::Harbour, "Harbour", "港";
        Theme::City, "City", "街";
    ]
    SEASONS: Season = [
        Season::Spring, "Spring", "春";
        Season::Summer, "Summer", "夏";
        Season::Autumn, "Autumn", "秋";
    ]
    LIGHTS: Light = [
        Light::Day, "Day", "昼";
        Light::Dusk, "Dusk", "夕方";
        Light::Night, "Night", "夜";
    ]
    WEATHERS: Weather = [
        Weather::Clear, "Clear", "晴れ";
        Weather::Rain, "Rain", "雨";
        Weather::Snow, "Snow", "雪";
    ]
    CLASSES: Class = [
        Class::Touring, "Touring", "ツーリング";
        Class::Formula, "Formula", "フォーミュラ";
        Class::Coupe, "Coupe", "クーペ";
        Class::Buggy, "Buggy", "バギー";
    ]
    SIDES: Side = [
        Side::Left, "Left", "左";
        Side::Right, "Right", "右";
    ]
    TRIMS: bool = [
        false, "Is cut out", "を消す";
        true, "Is kept", "だけ残す";
    ]
    LANDMARKS: Landmark = [
        Landmark::Balloon, "Balloon", "気球";
        Landmark::BigWheel, "Big wheel", "観覧車";
        Landmark::Castle, "Castle", "城";
        Landmark::Cat, "Lucky cat", "招き猫";
        Landmark::Cedar, "Giant cedar", "大杉";
        Landmark::Crane, "Crane", "クレーン";
        Landmark::Derrick, "Oil derrick", "油田のやぐら";
        Landmark::Dinosaur, "Dinosaur", "恐竜の化石";
        Landmark::Dish, "Telescope", "電波望遠鏡";
        Landmark::Igloo, "Igloos", "かまくら";
        Landmark::Lighthouse, "Lighthouse", "灯台";
        Landmark::Pagoda, "Pagoda", "五重塔";
        Landmark::Pyramid, "Pyramid", "ピラミッド";
        Landmark::RadioTower, "Radio tower", "電波塔";
        Landmark::RockArch, "Rock arch", "岩のアーチ";
        Landmark::Rocket, "Rocket", "ロケット";
        Landmark::Ship, "Ship", "船";
        Landmark::SkiJump, "Ski jump", "スキージャンプ台";
        Landmark::Snowman, "Snowman", "雪だるま";
        Landmark::Toadstool, "Toadstools", "きのこ";
        Landmark::Torii, "Torii", "鳥居";
        Landmark::Turbine, "Turbine", "風力発電機";
        Landmark::Waterfall, "Waterfall", "滝";
        Landmark::Windmill, "Windmill", "風車";
    ]
}

pub const KINDS: &[(Ends, Phrase)] = &[(Ends::Joined, CIRCUIT), (Ends::Open, STAGE)];
pub const PAVINGS: &[(Paving, Phrase)] = &[
    (Paving::Asphalt, ASPHALT),
    (Paving::Gravel, GRAVEL),
    (Paving::Snow, SNOW),
    (Paving::Ice, ICE),
];

/// The name of one of some alternatives.
pub fn name<T: PartialEq>(choices: &[(T, Phrase)], value: T) -> Phrase {
    choices.iter().find(|(choice, _)| *choice == value).unwrap_or(&choices[0]).1
}

pub fn roadwork(roadwork: Roadwork) -> Phrase {
    match roadwork {
        Roadwork::Pave(paving) => name(PAVINGS, paving),
        Roadwork::Landmark(landmark, _) => name(LANDMARKS, landmark),
        Roadwork::Bank(_) => BANKING,
        Roadwork::Tunnel => TUNNEL,
        Roadwork::Crest(_) => CREST,
        Roadwork::Ramp(_) => RAMP,
        Roadwork::Gap(_) => GAP,
        _ => BOOST,
    }
}

pub fn flaw(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::TooShort => TOO_SHORT,
        Flaw::TooLong => TOO_LONG,
        Flaw::RunsAlongItself => RUNS_ALONG_ITSELF,
        Flaw::TooManyCrossings => TOO_MANY_CROSSINGS,
        Flaw::NoRoomForBridge => NO_ROOM_FOR_BRIDGE,
        Flaw::SteepJump => STEEP_JUMP,
        Flaw::JumpsOverlap => JUMPS_OVERLAP,
        Flaw::GapOnGrid => GAP_ON_GRID,
        Flaw::Other => CANNOT_BUILD,
    }
}
