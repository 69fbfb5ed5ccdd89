//! All that the cabinet says, and its entry in the menu.

use norimono_asteroids::{Cause, Power};
use norimono_cabinet::{Action, Info, Name, Phrase, hud};
use norimono_render::Color;

norimono_cabinet::phrases! {
    TITLE = "Asteroids", "アステロイド";
    TAGLINE = "Shoot the rocks, and mind your momentum", "慣性を操り、岩を撃ち砕け";
    ARCADE = "Arcade", "アーケード";
    ARCADE_LINE = "Endless waves, with saucers, gravity wells and pick-ups", "UFO、重力井戸、アイテムが登場する終わりなきウェーブ";
    CLASSIC_LINE = "Clear twenty rocks against the clock, with nothing to slow you", "止まれない船で20個の岩を壊すタイムアタック";
    WIDE = "Wide field", "ワイド";
    STANDARD = "Standard field", "スタンダード";
    TURN = "Turn", "旋回";
    THRUST = "Thrust", "噴射";
    REVERSE = "Reverse", "逆噴射";
    FIRE = "Fire", "発射";
    pub(super) SHIELD = "Shield", "シールド";
    pub(super) HYPERSPACE = "Hyperspace", "ハイパースペース";
    pub(super) WAVE_CLEAR = "Wave clear", "ウェーブクリア";
    pub(super) BONUS = "Bonus", "ボーナス";
    pub(super) ROCKS = "Rocks", "残り";
    pub(super) STEEL_NEWS = "Steel can only be pushed: break rocks with it", "鋼鉄は押すだけ。岩にぶつけよう";
    pub(super) WELL_NEWS = "A gravity well bends everything", "重力井戸がすべてを引き寄せる";
    pub(super) HURRY = "Hurry up", "急げ";
    pub(super) HURRY_LINE = "Saucers now hunt you, and pay nothing", "UFOが襲来。倒しても得点なし";
    pub(super) EXTRA_SHIP = "Extra ship", "1機追加";
    pub(super) OUT = "Out of ships", "残機なし";
    pub(super) FIELD_CLEAR = "Field clear", "クリア";
    pub(super) ROCKS_DESTROYED = "Rocks destroyed", "壊した岩";
    pub(super) SAUCERS_DESTROYED = "Saucers destroyed", "倒したUFO";
    pub(super) BEST_CHAIN = "Longest chain", "最大チェイン";
    pub(super) SHOTS = "Shots fired", "発射数";
    HIT_ROCK = "Hit by a rock", "岩に衝突";
    HIT_STEEL = "Hit by steel", "鋼鉄に衝突";
    HIT_SAUCER = "Hit by a saucer", "UFOに衝突";
    SHOT_DOWN = "Shot by a saucer", "UFOに撃墜された";
    BROKE_UP = "Lost in hyperspace", "ワープ失敗";
    SPREAD = "Spread shot", "拡散ショット";
    LONG_RANGE = "Long range", "ロングレンジ";
    SHIELD_CHARGE = "Shield charged", "シールド回復";
    BRAKES = "Brakes", "ブレーキ";
}

/// The shield comes last, as the classic ship has none.
const HINTS: &[(Action, Phrase)] = &[
    (Action::Steer, TURN),
    (Action::Accelerate, THRUST),
    (Action::Brake, REVERSE),
    (Action::Fire, FIRE),
    (Action::Special, SHIELD),
];

pub(super) const INFO: Info = Info::new(TITLE, TAGLINE, Color::hex(0xb48cff))
    .names(&[
        Name::new("arcade", ARCADE).explained(ARCADE_LINE),
        Name::new("classic", hud::CLASSIC).explained(CLASSIC_LINE).hints(HINTS.split_at(4).0),
        Name::new("wide", WIDE),
        Name::new("standard", STANDARD),
    ])
    .hints(HINTS)
    .audio(&crate::tune::ASTEROIDS, crate::bank::ALL)
    .pedals()
    .busy_scene("arcade", 26, 28_800);

pub(super) fn cause(cause: Cause) -> Phrase {
    match cause {
        Cause::Steel => HIT_STEEL,
        Cause::Saucer => HIT_SAUCER,
        Cause::Shot => SHOT_DOWN,
        Cause::Hyperspace => BROKE_UP,
        _ => HIT_ROCK,
    }
}

pub(super) fn power(power: Power) -> Phrase {
    match power {
        Power::Spread => SPREAD,
        Power::RapidFire => hud::RAPID_FIRE,
        Power::LongRange => LONG_RANGE,
        Power::ShieldCharge => SHIELD_CHARGE,
        _ => BRAKES,
    }
}
