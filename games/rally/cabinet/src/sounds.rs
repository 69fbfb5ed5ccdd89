//! What the maze chase sounds like.

use glam::{Vec2, Vec3};
use norimono_audio::{Cues, Listener, Sound};
use norimono_cabinet::jingles::{CLEAR, EXTRA_LIFE, READY};
use norimono_cabinet::{Feedback, Frame, horizontal};
use norimono_rally::{Cell, Event, Feat, Feature, Fixture, FlagKind, Hazard, Phase, Rally};
use norimono_sim::Game;
use norimono_sim::math::ramp;

use super::contest_hud::{COUNTDOWN, seconds_left};
use super::hud::fuel_counted;
use super::streets::railway::{closure, nose};
use super::traffic::{Traffic, is_chasing};
use crate::bank::*;

/// Things this many cells from a viewed car are heard at full volume, and none past `EARSHOT`.
const NEAR: f32 = 2.5;
const EARSHOT: f32 = 14.0;
/// Each flag of a round is a step higher in a major scale, in semitones.
const LADDER: [f32; 10] = [-5.0, -3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0];
/// Ticks of the counter while the fuel is turned into points.
const TALLY_TICKS: f32 = 20.0;
/// Ticks between two strokes of a crossing's bell.
const BELL_BEAT: u32 = 14;

/// The ears of the nearest viewer, if one is near enough to hear a place.
fn ears_for(frame: &Frame<Rally>, place: Vec2) -> Option<Listener> {
    let cars = frame.viewers().iter().map(|viewer| frame.game.car_of(viewer.seat));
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
    count_down(frame, &mut out.cues);
    ring_crossings(frame, &mut out.cues);
    let has_set_off = |game: &Rally| {
        game.red_cars().first().is_some_and(|red| !red.is_parked() && !red.is_away())
    };
    let is_new_wave = game.is_pressing() && !previous.is_pressing();
    if has_set_off(game) && (is_new_wave || !has_set_off(previous)) {
        out.cues.play(&HORN);
    }
    for seat in 0..game.seats() {
        let (now, before) = (game.car_of(seat), previous.car_of(seat));
        let has_moved = now.position() != before.position();
        let sound = if now.heading() != before.heading() {
            &TURN
        } else if has_moved && game.blue_car(seat).is_some_and(|blue| game.is_stopped(blue)) {
            &BUMP
        } else {
            continue;
        };
        if let Some(viewer) = frame.viewer_of(seat) {
            out.cues.play(sound).pan(frame.side(viewer));
        } else {
            play_at(frame, sound, now.position(), &mut out.cues);
        }
    }
}

fn count_down(frame: &Frame<Rally>, cues: &mut Cues) {
    let left = seconds_left(frame.game);
    if left != seconds_left(frame.previous)
        && left.is_some_and(|left| (1..=COUNTDOWN).contains(&left))
    {
        cues.play(&COUNT).pitch(if left <= Some(3) { 1.5 } else { 1.0 });
    }
}

/// Strikes the bell of each closed crossing, on a beat that they share.
fn ring_crossings(frame: &Frame<Rally>, cues: &mut Cues) {
    for railway in railways(frame.game).filter(|_| frame.tick.is_multiple_of(BELL_BEAT)) {
        let is_closed = |cell: &&Cell| {
            frame.game.timetable(railway, cell.x.into()).is_some_and(|times| closure(times) > 0.0)
        };
        let car = frame.game.car_of(frame.viewers()[0].seat).cell();
        // Copies of a sound in one frame play once, so the nearest is the one to ask for.
        let heard = railway
            .cells
            .iter()
            .filter(is_closed)
            .filter(|cell| ears_for(frame, cell.centre()).is_some());
        if let Some(cell) = heard.min_by_key(|cell| cell.steps_to(car)) {
            play_at(frame, &CROSSING_BELL, cell.centre(), cues);
        }
    }
}

fn railways(game: &Rally) -> impl Iterator<Item = &Fixture> {
    game.fixtures().iter().filter(|fixture| fixture.feature == Feature::Crossing)
}

/// The pitch of the `step`th note up a pentatonic scale, from 1, for two octaves at most.
fn rising(step: u32) -> f32 {
    let step = (step.clamp(1, 11) - 1) as usize;
    ((step / 5) as f32 + [0.0, 2.0, 4.0, 7.0, 9.0][step % 5] / 12.0).exp2()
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
        Event::Rescued(seat) if is_viewed(seat) && game.time_left().is_none() => &EXTRA_LIFE,
        Event::TurnRefused(seat, Feature::Ice) if is_viewed(seat) => &SKID,
        Event::TurnRefused(seat, _) if is_viewed(seat) => &NO_ENTRY,
        Event::Leapt(seat) => {
            return play_at(frame, &LEAP, game.car_of(seat.into()).position(), &mut out.cues);
        }
        Event::Dashed(seat) => {
            return play_at(frame, &DASH, game.car_of(seat.into()).position(), &mut out.cues);
        }
        Event::Woke { seat, length, .. } if is_viewed(seat) => {
            out.cues.play(&WAKE).pitch(rising(length.into()));
            return;
        }
        Event::RedKnocked { at, cause: Some(Hazard::Express), .. } => {
            return play_at(frame, &BONK, at, &mut out.cues);
        }
        Event::Scored { seat, feat, .. } if is_viewed(seat) => {
            out.rumble(seat.into(), if feat == Feat::Catch { 0.8 } else { 0.3 });
            match feat {
                Feat::Landing => &LANDING,
                Feat::CloseShave | Feat::Assist => &FLOURISH,
                Feat::Catch => &CATCH,
                Feat::PileUp(count) => {
                    out.cues.play(&KNOCK).pitch(rising(count));
                    return;
                }
                _ => return,
            }
        }
        Event::Rebuilt(..) => &REBUILD,
        Event::Whistle => &WHISTLE,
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
    hum_streets(frame, cues);
    for (player, pose) in
        game.players().iter().zip(&traffic.players).filter(|(player, _)| player.wreck.is_none())
    {
        let seat = usize::from(player.seat);
        // It is blipped on the line, and dips in a corner.
        let revs = match game.phase() {
            Phase::Ready(pause) => 0.6 + 0.3 * (pause.progress() * 3.0).fract(),
            _ if game.is_stopped(player) => 0.6,
            _ => 1.0 - 0.15 * ramp(0.0, 12.0, pose.yaw_rate.abs()),
        };
        // It rises with a rush's pace, and races with the wheels off the ground.
        let voice = if game.versus().is_some() { 0.0 } else { 0.12 * seat as f32 };
        let revs = revs * (1.0 + voice + 0.4 * game.pace() + 0.25 * pose.heights[0]);
        let motor = if player.is_dry() { &SPUTTER } else { &MOTOR };
        let place = player.car.position();
        if let Some(viewer) = frame.viewer_of(seat) {
            cues.hum(seat as u32, motor).pitch(revs).pan(frame.side(viewer));
        } else if let Some(ears) = ears_for(frame, place) {
            cues.hum(seat as u32, motor).pitch(revs).heard_by(&ears, horizontal(place));
        }
    }
    for (key, red) in (0_u32..).zip(game.red_cars()) {
        // A train is heard by its first car alone.
        let is_head = || {
            game.rush().is_some_and(|rush| {
                rush.trains.iter().any(|train| train.cars.first() == Some(&(key as u8)))
            })
        };
        let (place, is_driving) =
            (red.car.position(), is_chasing(red) && (!red.is_follower() || is_head()));
        if let Some(ears) = ears_for(frame, place).filter(|_| is_driving) {
            let urgency = if game.is_pressing() { 1.0 } else { 0.85 };
            cues.hum(key, &CHASER)
                .pitch(urgency + 0.025 * (key % 8) as f32)
                .heard_by(&ears, horizontal(place));
        }
    }
}

/// What each viewed car is driving on, and the express wherever it is nearest to one.
fn hum_streets(frame: &Frame<Rally>, cues: &mut Cues) {
    let game = frame.game;
    for (key, viewer) in (0..).zip(frame.viewers()).filter(|_| game.phase() == Phase::Driving) {
        let car = game.car_of(viewer.seat);
        let is_moving = car != frame.previous.car_of(viewer.seat);
        let surface = match game
            .fixture_at(car.cell())
            .filter(|_| is_moving)
            .map(|fixture| fixture.feature)
        {
            Some(Feature::Ice) => Some(&SLIDE),
            Some(Feature::OneWay) => Some(&SLIPSTREAM),
            Some(Feature::Tunnel) => Some(&TUNNEL),
            _ => None,
        };
        if let Some(sound) = surface {
            cues.hum(key, sound).pan(frame.side(key as usize));
        }
        for (line, railway) in (0..).zip(railways(game)) {
            let Some((x, _)) = nose(game, railway, car.position().x) else { continue };
            let engine = railway.cells[0].centre().with_x(x);
            if engine.distance(car.position()) < EARSHOT {
                let ears = Listener::new(horizontal(car.position()), Vec3::X, NEAR);
                cues.hum(key * 2 + line, &EXPRESS).heard_by(&ears, horizontal(engine));
            }
        }
    }
}
