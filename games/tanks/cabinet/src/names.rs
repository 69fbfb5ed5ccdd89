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
}

pub(super) fn kind_name(kind: Kind) -> Phrase {
    match kind {
        Kind::Scout => SCOUT,
        Kind::Heavy => HEAVY,
        Kind::Howitzer => HOWITZER,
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
        (_, Kind::Battle) if game.wave().is_some() => ENEMY.fmt(out),
        (_, Kind::Battle) => rival(seat, game.players()).1.fmt(out),
        (_, kind) => kind_name(kind).fmt(out),
    })
}

/// A call sign cut to the length that can still be read on a tag or in a table.
pub(super) fn short_call_sign(frame: &Frame<Tanks>, seat: usize) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{:.12}", call_sign(frame, seat)))
}
