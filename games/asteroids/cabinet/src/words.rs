//! All that the cabinet says, and its entry in the menu.

use norimono_asteroids::{Asteroids, Cause, Power};
use norimono_cabinet::{Action, Frame, Info, Name, Phrase, hud};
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
    VOYAGE = "Voyage", "ボヤージュ";
    VOYAGE_LINE = "Five sectors and their bosses, with upgrades between", "船を強化しながら、5つの宙域とボスを越える旅";
    BLITZ = "Blitz", "ブリッツ";
    BLITZ_LINE = "Three crowded minutes: the closer you fly, the more you score", "岩だらけの3分間。すれすれを飛ぶほど高得点";
    DUEL = "Duel", "デュエル";
    DUEL_LINE = "Two to eight ships round a sun: shoot them, or push a boulder at them", "太陽の周りで2〜8機が対決。撃つか、岩をぶつけろ";
    BOTS = "Bots", "ボット";
    AUTO = "Auto", "おまかせ";
    pub(super) HOOK = "Hook a rock", "岩をつかむ";
    pub(super) THROW = "Throw it", "投げる";
    pub(super) ARMOUR_LOST = "Armour took the blow", "装甲が身代わりに";
    pub(super) NEAR_MISS = "Near miss", "ニアミス";
    pub(super) HOME = "Home at last", "ついに帰還";
    pub(super) TIME_UP = "Time up", "タイムアップ";
    pub(super) SECTOR_REACHED = "Sector reached", "到達した宙域";
    pub(super) BOSSES_DESTROYED = "Bosses destroyed", "倒したボス";
    pub(super) BEST_MULTIPLIER = "Highest multiplier", "最高倍率";
    pub(super) NEAR_MISSES = "Near misses", "ニアミス";
    pub(super) TO_NEXT_MEDAL = "Points to the next medal", "次のメダルまで";
    pub(super) UNFINISHED = "Unfinished", "中断";
    pub(super) DRAW = "Draw", "引き分け";
    pub(super) VICTORY = "Victory", "勝利";
    pub(super) WINS = "{} wins", "{}の勝ち";
    pub(super) ROUNDS_WON = "Rounds won", "勝ったラウンド";
    pub(super) KILLS = "Rivals destroyed", "撃墜数";
    pub(super) BOULDER_KILLS = "With a boulder", "うち岩で";
    pub(super) ROUND = "Round", "ラウンド";
    pub(super) FIRST_TO = "First to {}", "{}点先取";
    HIT_ICE = "Hit by ice", "氷に衝突";
    HIT_MAGNET = "Caught by a magnet", "磁石岩に衝突";
    HIT_COMET = "Hit by a comet", "彗星に衝突";
    MAGMA_BLAST = "Too close to magma", "マグマの爆発に巻き込まれた";
    MINE_BLAST = "Blown up by a mine", "機雷にやられた";
    FELL_TO_PLANET = "Fell into the planet", "惑星に墜落";
    FELL_TO_SUN = "Burnt up in the sun", "太陽に落ちた";
    HIT_BOSS = "Ran into the boss", "ボスに衝突";
    BOSS_SHOT = "Shot by the boss", "ボスに撃墜された";
    SHOT_BY = "Shot by {}", "{}に撃墜された";
    BOULDER_FROM = "Hit by a boulder from {}", "{}の岩に当たった";
    BLOWN_UP_BY = "Blown up by {}", "{}に爆破された";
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
        Name::new("voyage", VOYAGE).explained(VOYAGE_LINE).busy_scene(&[], 2, 66_600),
        Name::new("bosses_destroyed", BOSSES_DESTROYED),
        Name::new("blitz", BLITZ).explained(BLITZ_LINE).busy_scene(&[], 11, 4_200),
        Name::new("duel", DUEL).explained(DUEL_LINE).busy_scene(&[("bots", "7")], 11, 6_000),
        Name::new("bots", BOTS),
        Name::new("auto", AUTO),
        Name::new("wide", WIDE),
        Name::new("standard", STANDARD),
    ])
    .hints(HINTS)
    .audio(&crate::tune::ASTEROIDS, crate::bank::ALL)
    .pedals()
    .busy_scene("arcade", 26, 28_800);

/// Why the ship in a seat was lost.
pub(super) fn cause(frame: &Frame<Asteroids>, seat: u8, cause: Cause) -> String {
    let is_duel = frame.game.rules().duel.is_some();
    let rival = cause.culprit().filter(|&culprit| is_duel && culprit != seat);
    let words = match cause {
        Cause::Rival(_) => SHOT_BY,
        Cause::Boulder(_) => BOULDER_FROM,
        _ if rival.is_some() => BLOWN_UP_BY,
        Cause::Steel => HIT_STEEL,
        Cause::Saucer => HIT_SAUCER,
        Cause::Shot => SHOT_DOWN,
        Cause::Hyperspace => BROKE_UP,
        Cause::Ice => HIT_ICE,
        Cause::Magnet => HIT_MAGNET,
        Cause::Comet => HIT_COMET,
        Cause::Magma(_) => MAGMA_BLAST,
        Cause::Mine(_) => MINE_BLAST,
        Cause::Fell if is_duel => FELL_TO_SUN,
        Cause::Fell => FELL_TO_PLANET,
        Cause::Boss => HIT_BOSS,
        Cause::BossShot => BOSS_SHOT,
        _ => HIT_ROCK,
    };
    words.with(&[&frame.name(rival.unwrap_or(seat).into())])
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
