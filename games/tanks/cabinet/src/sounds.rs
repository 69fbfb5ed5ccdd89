//! What the battle sounds like from the tanks on show.

use glam::{Vec3, Vec3Swizzles};
use norimono_audio::{Cues, Listener, Sound};
use norimono_cabinet::{Frame, horizontal, jingles};
use norimono_sim::{DT, Ticks, math, seconds};
use norimono_tanks::{
    CoverKind, Event, FlagNews, Hill, Kind, Stage, Supply, Surface, Tank, Tanks, Weapon,
};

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
            let sound = match tank(seat).kind {
                Kind::Hunter => &FIRE_SHARP,
                kind if kind.is_boss()
                    || matches!(kind, Kind::Heavy | Kind::Howitzer | Kind::Battery) =>
                {
                    &FIRE_HEAVY
                }
                _ => &FIRE,
            };
            (sound, muzzle)
        }
        Event::ShellLanded { impact, weapon, .. } => match (weapon, impact.surface) {
            (Weapon::Bomblet, _) => (&POP, impact.at),
            (_, Surface::Tank(..)) => (&HIT, impact.at),
            (_, Surface::Screen(_)) => (&DEFLECT, impact.at),
            _ => (&BLAST_SMALL, impact.at),
        },
        Event::Damaged { seat, weapon: Weapon::Ram, .. } => (&HIT, tank(seat).position),
        Event::Lobbed { seat } => (&LOB, tank(seat).position),
        Event::Strafed { seat, .. } => (&BURST, tank(seat).position),
        Event::Deflected { seat } => (&DEFLECT, tank(seat).position),
        Event::Dashed { seat } => (&DASH, tank(seat).position),
        Event::DugIn { seat } => (&DIG, tank(seat).position),
        Event::MineLaid { seat } => (&MINE_LAID, tank(seat).position),
        Event::Destroyed { wreck, .. } => (&BLAST_LARGE, wreck.position),
        Event::Ricochet { at, .. } => (&RICOCHET, at),
        Event::Bumped { seat, .. } => (&BUMP, tank(seat).position),
        Event::CoverFell { index, .. } => {
            let cover = game.arena().cover().get(usize::from(index))?;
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
        Event::Damaged { seat, by, weapon, .. } if weapon != Weapon::Bullet => {
            let tank = &game.tanks()[usize::from(seat)];
            let is_low = tank.armour < game.rules().class(tank.kind).armour * LOW_ARMOUR;
            match tank.is_alive() {
                true if is_viewed(seat) && is_low => &ALARM,
                true if is_viewed(by) => &HIT_MARK,
                _ => return None,
            }
        }
        Event::Destroyed { seat, by, .. } if is_viewed(by) && by != seat => &KILL_MARK,
        Event::CrateTaken { seat, taken } if is_viewed(seat) => {
            if taken.supply == Supply::Repair {
                &REPAIR
            } else {
                &RAPID_FIRE
            }
        }
        Event::WaveBegan { .. } | Event::ObjectiveBegan => &WAVE,
        Event::MissionBegan => &jingles::READY,
        Event::MissionWon { .. } => &jingles::CLEAR,
        Event::ObjectiveMet => &GOOD_NEWS,
        Event::ConvoyLost => &BAD_NEWS,
        Event::PhaseBegan { .. } => &HORN,
        Event::Arrived { seat } if game.tanks()[usize::from(seat)].kind.is_boss() => &HORN,
        Event::CardChanged { seat } if is_viewed(seat) => &CARD,
        Event::Upgraded { seat, .. } if is_viewed(seat) => &FITTED,
        Event::Flag { team, news } => {
            let is_ours = frame.viewers().iter().all(|it| game.tanks()[it.seat].team == team);
            match (news, is_ours) {
                (FlagNews::Captured(_), false) => &jingles::CLEAR,
                (FlagNews::Captured(_) | FlagNews::Taken(_), true)
                | (FlagNews::Returned(_), false) => &BAD_NEWS,
                (FlagNews::Taken(_), false) | (FlagNews::Returned(_), true) => &GOOD_NEWS,
                (FlagNews::Dropped(_), _) => &TICK,
            }
        }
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
    let opening = game
        .clouds()
        .iter()
        .filter(|cloud| cloud.life.age() == 1)
        .map(|cloud| (&HISS, game.terrain().point(cloud.place)));
    let is_newly_stunned =
        |tank: &&Tank| tank.is_alive() && tank.gear.stun.age() == 0 && !tank.gear.stun.is_over();
    let stunned = game.tanks().iter().filter(is_newly_stunned).map(|tank| (&SHOCK, tank.position));
    for (sound, at) in events
        .iter()
        .filter_map(|event| report(game, event))
        .chain(falling)
        .chain(opening)
        .chain(stunned)
    {
        if let Some(ears) = ears(game, viewers, at, BLAST_NEAR, f32::MAX) {
            cues.play(sound).heard_by(&ears, at);
        }
    }
    for sound in events.iter().filter_map(|event| signal(frame, event)) {
        cues.play(sound);
    }
    // It rises as the hold nears its end.
    if let (Some(Hill::Held), Some((held, all))) = (game.hill(), game.headway())
        && game.progress().is_some_and(|it| it.stage == Stage::Fighting)
        && held.is_multiple_of(seconds(1.0))
    {
        cues.play(&TICK).pitch(1.0 + held as f32 / all as f32);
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
        if tank.kind.flies()
            && let Some(ears) = ears(game, viewers, at, BLAST_NEAR, 2.0 * EARSHOT)
        {
            cues.hum(seat, &PROPELLERS).pitch((13.0 / tank.length).sqrt()).heard_by(&ears, at);
        }
        if tank.kind == Kind::Rammer
            && let Some(ears) = ears(game, viewers, at, BLAST_NEAR, EARSHOT)
        {
            cues.hum(seat, &BEEPER).passing(&ears, at, horizontal(tank.velocity) * 4.0);
        }
        let Some(ears) = hearing(at).filter(|_| !tank.kind.flies() && !tank.kind.is_fixed()) else {
            continue;
        };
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
    for shell in game.shells().iter().filter(|shell| shell.weapon != Weapon::Bomblet) {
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
