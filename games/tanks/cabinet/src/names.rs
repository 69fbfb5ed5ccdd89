//! What seats and their tanks are called.

use std::fmt::{self, Display};

use norimono_cabinet::{Frame, Phrase, hud};
use norimono_tanks::{Kind, Tanks};

use crate::livery::rival;

norimono_cabinet::phrases! {
    SCOUT = "Scout", "偵察戦車";
    LINE = "Line tank", "中戦車";
    HEAVY = "Heavy tank", "重戦車";
    HOWITZER = "Howitzer", "自走榴弾砲";
    ENEMY = "Enemy", "敵";
    TRUCK = "Truck", "トラック";
    BATTERY = "Battery", "砲台";
    BUNKER = "Bunker", "トーチカ";
    KEEP = "Keep", "司令塔";
    RAMMER = "Rammer", "自爆車";
    MINE_LAYER = "Mine-layer", "地雷敷設車";
    SHIELD_BEARER = "Shield-bearer", "シールド戦車";
    HUNTER = "Hunter", "狙撃戦車";
    AIRSHIP = "Airship", "飛行船";
    MAMMOTH = "Mammoth", "マンモス";
    TORTOISE = "Tortoise", "トータス";
    LEVIATHAN = "Leviathan", "リヴァイアサン";
}

/// The bots of a game of flags, by seat. They wear their team's colour, so they aren't named for one.
const CREWS: [Phrase; 16] = [
    Phrase::new("Stag", "シカ"),
    Phrase::new("Badger", "アナグマ"),
    Phrase::new("Otter", "カワウソ"),
    Phrase::new("Lynx", "ヤマネコ"),
    Phrase::new("Heron", "サギ"),
    Phrase::new("Boar", "イノシシ"),
    Phrase::new("Marten", "テン"),
    Phrase::new("Bison", "バイソン"),
    Phrase::new("Raven", "カラス"),
    Phrase::new("Viper", "マムシ"),
    Phrase::new("Hare", "ウサギ"),
    Phrase::new("Wolf", "オオカミ"),
    Phrase::new("Falcon", "ハヤブサ"),
    Phrase::new("Mole", "モグラ"),
    Phrase::new("Fox", "キツネ"),
    Phrase::new("Bear", "クマ"),
];

pub(super) fn kind_name(kind: Kind) -> Phrase {
    match kind {
        Kind::Scout => SCOUT,
        Kind::Heavy => HEAVY,
        Kind::Howitzer => HOWITZER,
        Kind::Truck => TRUCK,
        Kind::Battery => BATTERY,
        Kind::Bunker => BUNKER,
        Kind::Keep => KEEP,
        Kind::Rammer => RAMMER,
        Kind::MineLayer => MINE_LAYER,
        Kind::ShieldBearer => SHIELD_BEARER,
        Kind::Hunter => HUNTER,
        Kind::Airship => AIRSHIP,
        Kind::Mammoth => MAMMOTH,
        Kind::Tortoise => TORTOISE,
        Kind::Leviathan => LEVIATHAN,
        _ => LINE,
    }
}

/// What a seat's tank is called: by its entrant's name, or else "You", "2P", "Ruby" or "Scout".
pub(super) fn call_sign(frame: &Frame<Tanks>, seat: usize) -> impl Display {
    let game = frame.game;
    fmt::from_fn(move |out| match (frame.given_name(seat), game.tanks()[seat].kind) {
        (Some(name), _) => name.fmt(out),
        _ if frame.is_you(seat) => hud::YOU.fmt(out),
        _ if seat < game.players() => write!(out, "{}P", seat + 1),
        // A wave's seat has no kind of its own until its first tank arrives.
        (_, Kind::Battle) if game.is_cooperative() => ENEMY.fmt(out),
        (_, Kind::Battle) if game.flags().is_some() => CREWS[seat].fmt(out),
        (_, Kind::Battle) => rival(seat, game.players()).1.fmt(out),
        (_, kind) => kind_name(kind).fmt(out),
    })
}

/// A call sign cut to the length that can still be read on a tag or in a table.
pub(super) fn short_call_sign(frame: &Frame<Tanks>, seat: usize) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{:.13}", call_sign(frame, seat)))
}
