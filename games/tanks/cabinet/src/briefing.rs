//! What a player is told of missions, objectives and the things met in them.

use norimono_cabinet::{Lesson, Phrase};
use norimono_tanks::{Face, Goal, Kind, Tanks};

use crate::names::kind_name;

norimono_cabinet::phrases! {
    pub(crate) MISSION = "Mission", "ミッション";
    ROUT = "Destroy every enemy", "敵を全滅させろ";
    HOLD = "Hold the ring", "円の中を守り抜け";
    ESCORT = "Escort the convoy", "輸送隊を護衛せよ";
    DESTROY = "Destroy the marked targets", "目標を破壊せよ";
    FROM_BEHIND = "Hit it from behind", "背後から撃て";
    FROM_ABOVE = "Lob bombs on top of it", "真上から曲射で狙え";
    FROM_AHEAD = "Hit it in the nose", "正面を撃て";
}

/// Each mission's key and title.
const TITLES: [(&str, Phrase); 12] = [
    ("first-light", Phrase::new("First light", "夜明け")),
    ("windmill-hill", Phrase::new("Windmill hill", "風車の丘")),
    ("the-ridge", Phrase::new("Behind the ridge", "尾根の向こう")),
    ("mammoth", Phrase::new("The Mammoth", "マンモス")),
    ("night-convoy", Phrase::new("Night convoy", "夜の輸送隊")),
    ("minefield", Phrase::new("Minefield", "地雷原")),
    ("the-fort", Phrase::new("The fort", "要塞")),
    ("tortoise", Phrase::new("The Tortoise", "トータス")),
    ("shield-wall", Phrase::new("Shield wall", "盾の壁")),
    ("hunters", Phrase::new("Hunters", "狩人たち")),
    ("air-raid", Phrase::new("Air raid", "空襲")),
    ("leviathan", Phrase::new("The Leviathan", "リヴァイアサン")),
];

/// The title of the mission in hand.
pub(crate) fn title(game: &Tanks) -> Phrase {
    let name = game.mission().map(|mission| mission.name.as_str());
    TITLES.iter().find(|(key, _)| Some(*key) == name).map_or(MISSION, |(_, title)| *title)
}

/// What to do about a boss's weak face.
pub(crate) fn weakness(face: Face) -> Phrase {
    match face {
        Face::Top => FROM_ABOVE,
        Face::Front => FROM_AHEAD,
        _ => FROM_BEHIND,
    }
}

pub(crate) fn order(goal: &Goal) -> Phrase {
    match goal {
        Goal::Rout => ROUT,
        Goal::Destroy => DESTROY,
        Goal::Hold(..) => HOLD,
        Goal::Escort(_) => ESCORT,
    }
}

/// Something that is explained when it is first met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Kind(Kind),
    Crater,
    Mine,
    Hill,
    Flag,
}

impl Topic {
    /// Battle tanks and line tanks need no words.
    pub fn lesson(self) -> Option<Lesson> {
        let lesson =
            |title, english, japanese| Some(Lesson { title, line: Phrase::new(english, japanese) });
        let Self::Kind(kind) = self else {
            return match self {
                Self::Crater => lesson(
                    Phrase::new("Craters", "クレーター"),
                    "Shells dig. Shoot a ridge away, or hide in a hole",
                    "砲弾は地面を掘ります。丘を崩すも、穴に隠れるも自由",
                ),
                Self::Mine => lesson(
                    Phrase::new("Mines", "地雷"),
                    "Drive round them, or set them off with a shell",
                    "よけて進むか、砲弾で爆破しよう",
                ),
                Self::Hill => lesson(
                    Phrase::new("The ring", "陣地"),
                    "Time counts while you are in it and no enemy is",
                    "敵のいない円の中にいる間、ゲージが進みます",
                ),
                _ => lesson(
                    Phrase::new("Flags", "旗"),
                    "Carry theirs to your base, while yours is at home",
                    "味方の旗があるうちに、敵の旗を陣地へ持ち帰ろう",
                ),
            };
        };
        let (english, japanese) = match kind {
            Kind::Scout => (
                "It circles to your thin rear. Keep facing it",
                "薄い背面に回り込みます。正面を向け続けよう",
            ),
            Kind::Heavy => {
                ("Thick in front. Hit its side or its rear", "正面は頑丈。側面か背面を狙おう")
            }
            Kind::Howitzer => {
                ("Leave its red rings, and close in on it", "赤い円から逃げて、距離を詰めよう")
            }
            Kind::Truck => (
                "It drives on while you are near. One must get through",
                "近くにいる間だけ進みます。1台でも届けよう",
            ),
            Kind::Battery => (
                "Behind a ridge. Lob over it, or shoot a way through",
                "尾根の向こうです。曲射で越すか、尾根を崩そう",
            ),
            Kind::Bunker => {
                ("It can't move, so every lob hits", "動かないので、曲射が必ず当たります")
            }
            Kind::Keep => (
                "Shielded until every bunker has fallen",
                "トーチカを全部壊すまで、バリアで守られています",
            ),
            Kind::Rammer => (
                "A bomb on tracks. Shoot it before it reaches you",
                "走る爆弾です。近づかれる前に撃とう",
            ),
            Kind::MineLayer => {
                ("It has no gun, but mines your way", "砲はありませんが、行く手に地雷をまきます")
            }
            Kind::ShieldBearer => (
                "Its screen stops shells. Go round it, or lob",
                "シールドが砲弾を防ぎます。回り込むか、曲射で",
            ),
            Kind::Hunter => {
                ("When its red beam finds you, move across it", "赤い光に狙われたら、横へ逃げよう")
            }
            Kind::Airship => (
                "It bombs from above. Your gun can reach it",
                "空から爆撃してきます。主砲で届きます",
            ),
            Kind::Mammoth => (
                "Dodge its charge, then hit the boiler on its tail",
                "突進をかわして、後ろのボイラーを撃とう",
            ),
            Kind::Tortoise => ("Only the glowing core can be harmed", "光るコアにしか効きません"),
            Kind::Leviathan => (
                "Its core moves as it weakens. Follow the glow",
                "弱るとコアの場所が変わります。光を追おう",
            ),
            _ => return None,
        };
        lesson(kind_name(kind), english, japanese)
    }
}
