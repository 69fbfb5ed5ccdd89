//! What the maze chase sounds like.

use glam::{Vec2, Vec3};
use norimono_audio::{Cues, Listener, Sound};
use norimono_cabinet::jingles::{CLEAR, EXTRA_LIFE, READY};
use norimono_cabinet::{Feedback, Frame, horizontal};
use norimono_rally::{Event, FlagKind, Hazard, Phase, Rally};
use norimono_sim::Game;
use norimono_sim::math::ramp;

use super::hud::fuel_counted;
use super::traffic::Traffic;
use crate::bank::*;

/// Things this many cells from a viewed car are heard at full volume, and none past `EARSHOT`.
const NEAR: f32 = 2.5;
const EARSHOT: f32 = 14.0;
/// Each flag of a round is a step higher in a major scale, in semitones.
const LADDER: [f32; 10] = [-5.0, -3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0];
/// Ticks of the counter while the fuel is turned into points.
const TALLY_TICKS: f32 = 20.0;

/// The ears of the nearest viewer, if one is near enough to hear a place.
fn ears_for(frame: &Frame<Rally>, place: Vec2) -> Option<Listener> {
    let cars = frame.viewers().iter().map(|viewer| frame.game.players()[viewer.seat].car);
    let ears = cars.map(|car| Listener::new(horizontal(car.position()), Vec3::X, NEAR));
    Listener::nearest(ears, horizontal(place), EARSHOT)
}

/// Plays a sound from a place in the maze, if a viewer is near enough to hear it.
fn play_at(frame: &Frame<Rally>, sound: &'static Sound, place: Vec2, cues: &mut Cues) {
    if let Some(ears) = ears_for(frame, place) {
        cues.play(sound).heard_by(&ears, horizontal(place));
    }
}

pub(super) fn react(frame: &Frame<Rally>, events: &[Event], out: &mut Feedback) {
    let (game, previous) = (frame.game, frame.previous);
    if matches!(game.phase(), Phase::Ready(pause) if pause.age() == 1) {
        out.cues.play(if game.is_challenge() { &CHALLENGE } else { &READY });
    }
    for &event in events {
        answer(frame, event, out);
    }
    let counted = |game| (fuel_counted(game) * TALLY_TICKS).floor();
    if counted(game) > counted(previous) && game.players().iter().any(|player| !player.is_dry()) {
        out.cues.play(&TALLY).pitch(1.0 + 0.5 * fuel_counted(game));
    }
    if previous.phase() != Phase::Driving {
        return;
    }
    let has_set_off = |game: &Rally| game.red_cars().first().is_some_and(|red| !red.is_parked());
    let is_new_wave = game.is_pressing() && !previous.is_pressing();
    if has_set_off(game) && (is_new_wave || !has_set_off(previous)) {
        out.cues.play(&HORN);
    }
    for (seat, (now, before)) in game.players().iter().zip(previous.players()).enumerate() {
        let has_moved = now.car.position() != before.car.position();
        let sound = if now.car.heading() != before.car.heading() {
            &TURN
        } else if has_moved && game.is_stopped(now) {
            &BUMP
        } else {
            continue;
        };
        if let Some(viewer) = frame.viewer_of(seat) {
            out.cues.play(sound).pan(frame.side(viewer));
        } else {
            play_at(frame, sound, now.car.position(), &mut out.cues);
        }
    }
}

/// The team's news is heard by all. A seat's warnings are for its viewers alone, and others hear
/// its car only from where it is.
fn answer(frame: &Frame<Rally>, event: Event, out: &mut Feedback) {
    let game = frame.game;
    let is_viewed = |seat: u8| frame.viewer_of(seat.into()).is_some();
    let sound = match event {
        Event::FlagTaken { flag, rung, .. } => match flag.kind {
            FlagKind::Special => &SPECIAL_FLAG,
            FlagKind::Lucky => &LUCKY_FLAG,
            _ => {
                out.cues.play(&FLAG).pitch((LADDER[usize::from(rung - 1)] / 12.0).exp2());
                return;
            }
        },
        Event::RedSpun { at, cause } => {
            let sound = if cause == Hazard::Smoke { &SPIN } else { &BONK };
            return play_at(frame, sound, at, &mut out.cues);
        }
        Event::Wrecked { seat, .. } if is_viewed(seat) => {
            out.rumble(seat.into(), 1.0);
            &BANG
        }
        // The last crash costs the whole team a life.
        Event::Wrecked { .. } if game.phase() != Phase::Driving => &BANG,
        Event::Wrecked { at, .. } => return play_at(frame, &BANG, at, &mut out.cues),
        Event::Smoked { seat, .. } if is_viewed(seat) => &SMOKE,
        Event::Smoked { cell, .. } => return play_at(frame, &SMOKE, cell.centre(), &mut out.cues),
        Event::SmokeRefused(seat) if is_viewed(seat) => &NO_SMOKE,
        Event::FuelLow(seat) if is_viewed(seat) => &LOW_FUEL,
        Event::FuelDry(seat) if is_viewed(seat) => {
            out.rumble(seat.into(), 0.4);
            &OUT_OF_FUEL
        }
        Event::Rescued(seat) if is_viewed(seat) => &EXTRA_LIFE,
        Event::ExtraLife => &EXTRA_LIFE,
        // The arcade has its own jingle for the end of a game.
        Event::Cleared { .. } if game.outcome().is_none() => &CLEAR,
        _ => return,
    };
    out.cues.play(sound);
}

pub(super) fn hum(frame: &Frame<Rally>, traffic: &Traffic, cues: &mut Cues) {
    let game = frame.game;
    if !matches!(game.phase(), Phase::Ready(_) | Phase::Driving) {
        return;
    }
    for (seat, player) in
        game.players().iter().enumerate().filter(|(_, player)| player.wreck.is_none())
    {
        // It is blipped on the line, and dips in a corner.
        let revs = match game.phase() {
            Phase::Ready(pause) => 0.6 + 0.3 * (pause.progress() * 3.0).fract(),
            _ if game.is_stopped(player) => 0.6,
            _ => 1.0 - 0.15 * ramp(0.0, 12.0, traffic.players[seat].yaw_rate.abs()),
        };
        let revs = revs * (1.0 + 0.12 * seat as f32);
        let motor = if player.is_dry() { &SPUTTER } else { &MOTOR };
        let place = player.car.position();
        if let Some(viewer) = frame.viewer_of(seat) {
            cues.hum(seat as u32, motor).pitch(revs).pan(frame.side(viewer));
        } else if let Some(ears) = ears_for(frame, place) {
            cues.hum(seat as u32, motor).pitch(revs).heard_by(&ears, horizontal(place));
        }
    }
    for (key, red) in (0..).zip(game.red_cars()) {
        let (place, is_driving) =
            (red.car.position(), !red.is_parked() && red.spin_degrees().is_none());
        if let Some(ears) = ears_for(frame, place).filter(|_| is_driving) {
            let urgency = if game.is_pressing() { 1.0 } else { 0.85 };
            cues.hum(key, &CHASER)
                .pitch(urgency + 0.025 * key as f32)
                .heard_by(&ears, horizontal(place));
        }
    }
}
