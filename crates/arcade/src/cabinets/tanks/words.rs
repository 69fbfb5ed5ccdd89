//! What the menus and the results screen say about the tank battle.

use std::fmt::{self, Display};

use norimono_render::Color;
use norimono_sim::{Game, Outcome, TICKS_PER_SECOND, Ticks};
use norimono_tanks::{Kind, Tally, Tanks};

use crate::audio::{sounds, tunes};
use crate::cabinet::{Aid, Info, Name, Results, hud};
use crate::input::Action;
use crate::language::Phrase;

crate::phrases! {
    pub(super) KILLS = "Kills", "撃破";
    ACCURACY = "Accuracy", "命中率";

    VICTORY = "Victory", "勝利";
    DEFEAT = "Defeat", "敗北";
    DRAW = "Draw", "引き分け";
    WINS = "{} wins", "{}の勝利";

    SCOUT = "Scout", "偵察戦車";
    LINE = "Line tank", "中戦車";
    HEAVY = "Heavy tank", "重戦車";
    HOWITZER = "Howitzer", "自走榴弾砲";
}

/// The bots of a match, in the order of their liveries.
const RIVALS: [Phrase; 7] = [
    Phrase::new("Ruby", "ルビー"),
    Phrase::new("Amber", "アンバー"),
    Phrase::new("Violet", "バイオレット"),
    Phrase::new("Ember", "エンバー"),
    Phrase::new("Rose", "ローズ"),
    Phrase::new("Slate", "スレート"),
    Phrase::new("Umber", "アース"),
];

pub(super) const AIM_AID: Aid = Aid::new("aim", Phrase::new("Aim aid", "照準アシスト"), true);

const FIRE: (Action, Phrase) = (Action::Fire, Phrase::new("Fire", "発射"));
const VIEW: (Action, Phrase) = (Action::View, Phrase::new("View", "視点"));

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
        "Hold out against rising waves, alone or with a friend",
        "押し寄せる敵に、ひとりでもふたりでも立ち向かおう",
    )),
    name("versus", "Versus", "対戦").explained(Phrase::new(
        "Fight a friend, or up to seven bots at once",
        "友だちと一騎打ち、または最大7台のボットと乱戦",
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
    name("bots", "Bots", "ボット"),
    name("auto", "Auto", "おまかせ"),
])
.hints(&[
    (Action::Move, Phrase::new("Drive", "移動")),
    FIRE,
    (Action::Aim, Phrase::new("Aim", "照準")),
    (Action::Special, Phrase::new("Aim aid", "アシスト切替")),
    VIEW,
])
.views(&[Phrase::new("Chase", "追従"), Phrase::new("Gunner", "砲手")])
.aids(&[AIM_AID])
.audio(&tunes::TANKS, sounds::tanks::ALL)
.mouse_aim()
.busy_scene("waves", 7, 19_320);

pub(super) fn kind_name(kind: Kind) -> Phrase {
    match kind {
        Kind::Scout => SCOUT,
        Kind::Heavy => HEAVY,
        Kind::Howitzer => HOWITZER,
        _ => LINE,
    }
}

/// What a seat's tank is called.
pub(super) fn call_sign(game: &Tanks, seat: usize) -> impl Display {
    let (kind, players) = (game.tanks()[seat].kind, game.players());
    fmt::from_fn(move |out| match kind {
        _ if seat == 0 && players == 1 => hud::YOU.fmt(out),
        _ if seat < players => write!(out, "{}P", seat + 1),
        Kind::Battle => RIVALS[(seat - players) % RIVALS.len()].fmt(out),
        _ => kind_name(kind).fmt(out),
    })
}

/// Ticks as `2:05`.
pub(super) fn minutes(ticks: Ticks) -> impl Display {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    fmt::from_fn(move |out| write!(out, "{}:{:02}", seconds / 60, seconds % 60))
}

/// A match's seats, from the most kills to the fewest.
pub(super) fn ranking(game: &Tanks) -> impl Iterator<Item = usize> {
    let key = |seat: usize| (std::cmp::Reverse(game.tanks()[seat].tally.kills), seat);
    let after = move |last| {
        (0..game.seats()).filter(|&seat| Some(key(seat)) > last).min_by_key(|&seat| key(seat))
    };
    std::iter::successors(after(None), move |&seat| after(Some(key(seat))))
}

pub(super) fn results(game: &Tanks) -> Results {
    let players = &game.tanks()[..game.players()];
    let total = |figure: fn(&Tally) -> u32| players.iter().map(|it| figure(&it.tally)).sum::<u32>();
    let results = match game.outcome() {
        _ if game.wave().is_some() => Results::new(hud::GAME_OVER),
        Some(Outcome::Won) => Results::new(VICTORY),
        Some(Outcome::WonBy(seat)) => Results::new(WINS.with(&[&hud::PLAYER.with(&[&(seat + 1)])])),
        Some(Outcome::Lost) => Results::new(DEFEAT),
        _ => Results::new(DRAW),
    };
    let accuracy = 100 * total(|it| it.hits) / total(|it| it.shots).max(1);
    let results =
        results.line(KILLS, total(|it| it.kills)).line(ACCURACY, format_args!("{accuracy}%"));
    match game.wave() {
        Some(wave) => results.line(hud::WAVES_CLEARED, wave.cleared),
        None => ranking(game).fold(
            results.line(hud::LIVES_LOST, total(|it| it.deaths)),
            |results, seat| {
                results.standing(
                    call_sign(game, seat),
                    game.tanks()[seat].tally.kills,
                    seat < players.len(),
                )
            },
        ),
    }
}
