//! What the battle sounds like from the tanks on show.

use glam::{Vec3, Vec3Swizzles};
use norimono_audio::{Cues, Listener, Sound};
use norimono_cabinet::{Frame, jingles};
use norimono_sim::{DT, Ticks, math, seconds};
use norimono_tanks::{CoverKind, Event, Kind, Supply, Surface, Tanks};

use crate::bank::*;
use crate::fleet::{BURNS_FOR, Wreck};
use crate::hud::LOW_ARMOUR;
use crate::viewer_state::ViewerState;

/// Metres within which a blast, and a tank's machinery, are at full volume.
const BLAST_NEAR: f32 = 24.0;
const MACHINE_NEAR: f32 = 7.0;
/// Metres beyond which sounds that go on are left out, to spare voices.
const EARSHOT: f32 = 45.0;
/// How long before a lob lands its falling whistle starts.
const WHISTLE_FOR: Ticks = seconds(1.6);

/// The ears of whichever viewer is nearest to a sound, if any is within `reach` metres.
fn ears(
    game: &Tanks,
    viewers: &[ViewerState],
    at: Vec3,
    near: f32,
    reach: f32,
) -> Option<Listener> {
    let ears = |ViewerState { follower, .. }: &ViewerState| {
        Listener::new(game.tanks()[follower.subject()].centre(), follower.right(), near)
    };
    Listener::nearest(viewers.iter().map(ears), at, reach)
}

/// The sound that an event makes on the field, and where.
fn report(game: &Tanks, event: &Event) -> Option<(&'static Sound, Vec3)> {
    let tank = |seat: u8| &game.tanks()[usize::from(seat)];
    Some(match *event {
        Event::Fired { seat, muzzle, .. } => {
            let is_heavy = matches!(tank(seat).kind, Kind::Heavy | Kind::Howitzer);
            (if is_heavy { &FIRE_HEAVY } else { &FIRE }, muzzle)
        }
        Event::ShellLanded { impact, .. } => (
            if matches!(impact.surface, Surface::Tank(..)) { &HIT } else { &BLAST_SMALL },
            impact.at,
        ),
        Event::Destroyed { wreck, .. } => (&BLAST_LARGE, wreck.position),
        Event::Ricochet { at, .. } => (&RICOCHET, at),
        Event::Bumped { seat, .. } => (&BUMP, tank(seat).position),
        Event::CoverFell { index, .. } => {
            let cover = &game.arena().cover()[usize::from(index)];
            (if cover.kind == CoverKind::Tree { &BUMP } else { &RUBBLE }, cover.base)
        }
        _ => return None,
    })
}

/// The sound that tells the viewers of an event, wherever it happened.
fn signal(frame: &Frame<Tanks>, event: &Event) -> Option<&'static Sound> {
    let game = frame.game;
    let is_viewed = |seat: u8| frame.viewer_of(seat.into()).is_some();
    Some(match *event {
        Event::Reloaded { seat } if is_viewed(seat) => &RELOADED,
        Event::Damaged { seat, by, .. } => {
            let tank = &game.tanks()[usize::from(seat)];
            let is_low = tank.armour < game.rules().class(tank.kind).armour * LOW_ARMOUR;
            match tank.is_alive() {
                true if is_viewed(seat) && is_low => &ALARM,
                true if is_viewed(by) => &HIT_MARK,
                _ => return None,
            }
        }
        Event::Destroyed { by, .. } if is_viewed(by) => &KILL_MARK,
        Event::CrateTaken { seat, taken } if is_viewed(seat) => {
            if taken.supply == Supply::Repair {
                &REPAIR
            } else {
                &RAPID_FIRE
            }
        }
        Event::WaveBegan { .. } => &WAVE,
        Event::WaveCleared { .. } if frame.viewers().iter().any(|it| frame.is_player(it.seat)) => {
            &jingles::CLEAR
        }
        _ => return None,
    })
}

pub(super) fn answer(
    frame: &Frame<Tanks>,
    events: &[Event],
    viewers: &[ViewerState],
    cues: &mut Cues,
) {
    let game = frame.game;
    let marks = game.shells().iter().filter_map(|shell| shell.mark);
    let falling =
        marks.filter(|mark| mark.fall.left() == WHISTLE_FOR).map(|mark| (&INCOMING, mark.at));
    for (sound, at) in events.iter().filter_map(|event| report(game, event)).chain(falling) {
        if let Some(ears) = ears(game, viewers, at, BLAST_NEAR, f32::MAX) {
            cues.play(sound).heard_by(&ears, at);
        }
    }
    for sound in events.iter().filter_map(|event| signal(frame, event)) {
        cues.play(sound);
    }
}

pub(super) fn hum(
    frame: &Frame<Tanks>,
    wrecks: &[Wreck],
    viewers: &[ViewerState],
    cues: &mut Cues,
) {
    let game = frame.game;
    let hearing = |at| ears(game, viewers, at, MACHINE_NEAR, EARSHOT);
    for (seat, tank) in (0..).zip(game.tanks()).filter(|(_, tank)| tank.is_alive()) {
        let (class, at) = (game.rules().class(tank.kind), tank.centre());
        let Some(ears) = hearing(at) else { continue };
        let pace = (tank.speed.abs() / class.speed + 0.45 * tank.turn_rate.abs() / class.turn_rate)
            .min(1.1);
        // A longer hull has a slower, deeper engine.
        let rpm = math::lerp(800.0, 2100.0, pace) * (5.0 / tank.length).sqrt();
        cues.engine(seat, &DIESEL, rpm, pace * 1.5).heard_by(&ears, at);
        if pace > 0.02 {
            cues.hum(seat, &TRACKS).volume(pace.sqrt()).pitch(0.6 + 0.7 * pace).heard_by(&ears, at);
        }
        let slew = math::ramp(0.15, 2.0, tank.gun_rate.length());
        if slew > 0.0 && frame.viewer_of(seat as usize).is_some() {
            cues.hum(seat, &TURRET).volume(slew.sqrt()).pitch(0.8 + 0.4 * slew);
        }
    }
    for shell in game.shells() {
        let (at, velocity) = (shell.position(), shell.velocity());
        if let Some(ears) = hearing(at) {
            let (dive, fresh) =
                (-velocity.y / velocity.xz().length().max(20.0), shell.age as f32 * DT);
            let whistle = cues.hum(shell.id, &WHISTLE).volume(math::ramp(0.1, 0.5, fresh));
            whistle.pitch(1.0 - 0.25 * dive.clamp(-1.0, 1.0)).passing(&ears, at, velocity);
        }
    }
    let burning =
        wrecks.iter().filter(|wreck| wreck.age < BURNS_FOR).map(|wreck| wreck.tank.position);
    for (key, at) in (0..).zip(burning) {
        if let Some(ears) = hearing(at) {
            cues.hum(key, &BURNING).heard_by(&ears, at);
        }
    }
}
