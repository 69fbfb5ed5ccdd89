//! What the menus say about the tank battle.

use std::fmt::Display;

use norimono_cabinet::{Action, Aid, Info, Name, Phrase, hud};
use norimono_render::Color;
use norimono_sim::{TICKS_PER_SECOND, Ticks};

norimono_cabinet::phrases! {
    pub(super) KILLS = "Kills", "撃破";
    pub(super) MISSIONS_WON = "Missions won", "クリアしたミッション";
}

pub(super) const AIM_AID: Aid = Aid::new("aim", Phrase::new("Aim aid", "照準アシスト"), true);

const FIRE: (Action, Phrase) = (Action::Fire, Phrase::new("Fire", "発射"));
const VIEW: (Action, Phrase) = (Action::View, Phrase::new("View", "視点"));

pub(super) const LOB: (Action, Phrase) = (Action::Special, Phrase::new("Lob a bomb", "曲射"));
const DRIVE: (Action, Phrase) = (Action::Move, Phrase::new("Drive", "移動"));
const AIM: (Action, Phrase) = (Action::Aim, Phrase::new("Aim", "照準"));
const WITH_MORTAR: &[(Action, Phrase)] = &[DRIVE, FIRE, LOB, AIM, VIEW];

const fn name(key: &'static str, english: &'static str, japanese: &'static str) -> Name {
    Name::new(key, Phrase::new(english, japanese))
}

pub(super) const INFO: Info = Info::new(
    Phrase::new("Tanks", "タンク"),
    Phrase::new("Artillery battles over rolling ground", "丘を越えて撃ち合う砲撃戦"),
    Color::hex(0xff8a2a),
)
.names(&[
    name("waves", "Waves", "ウェーブ").explained(Phrase::new(
        "Hold out against rising waves, alone or with friends",
        "押し寄せる敵に、ひとりでも仲間とでも立ち向かおう",
    )),
    name("campaign", "Campaign", "キャンペーン")
        .explained(Phrase::new(
            "Twelve missions and three bosses, with an upgrade after each",
            "12のミッションと3体のボス。勝つたびに戦車を強化しよう",
        ))
        .hints(WITH_MORTAR)
        .busy_scene(&[("mission", "12")], 1, 3600),
    name("flags", "Flags", "旗取り")
        .explained(Phrase::new(
            "Two teams: carry their flag home three times",
            "2チームで対戦。敵の旗を3回持ち帰ろう",
        ))
        .hints(WITH_MORTAR)
        .busy_scene(&[("squad", "8")], 1, 240),
    name("versus", "Versus", "対戦").explained(Phrase::new(
        "Fight your friends, or up to seven bots at once",
        "友だちと対戦、または最大7台のボットと乱戦",
    )),
    Name::new("classic", hud::CLASSIC)
        .explained(Phrase::new(
            "A duel with fixed guns: one hit kills, three kills win",
            "固定砲の一騎打ち。一撃必殺、3本先取",
        ))
        .hints(&[
            (Action::Move, Phrase::new("Drive and aim", "移動と照準")),
            FIRE,
            (Action::Aim, Phrase::new("Barrel", "仰角")),
            VIEW,
        ]),
    name("meadow", "Meadow", "草原"),
    name("dunes", "Dunes", "砂丘"),
    name("tundra", "Tundra", "雪原"),
    name("random", "Uncharted", "未知の土地"),
    name("plain", "Heath", "荒野"),
    name("front", "Twelve missions", "全12ミッション"),
    Name::new("missions_won", MISSIONS_WON),
    name("mission", "First mission", "開始ミッション"),
    name("squad", "Tanks a side", "1チームの台数"),
    name("sides", "Friends play", "友だちと"),
    name("opposed", "Against you", "敵同士"),
    name("allied", "With you", "味方同士"),
    name("bots", "Bots", "ボット"),
    name("auto", "Auto", "おまかせ"),
])
.hints(&[DRIVE, FIRE, AIM, (Action::Special, Phrase::new("Aim aid", "アシスト切替")), VIEW])
.views(&[Phrase::new("Chase", "追従"), Phrase::new("Gunner", "砲手")])
.aids(&[AIM_AID])
.audio(&crate::tune::TANKS, crate::bank::ALL)
.mouse_aim()
.busy_scene("waves", 7, 19_320);

/// Ticks that are left as `2:05`, rounded up.
pub(super) fn minutes(ticks: Ticks) -> impl Display {
    hud::minutes(ticks.div_ceil(TICKS_PER_SECOND))
}
