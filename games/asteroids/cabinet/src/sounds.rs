//! What is heard: the pulse, the sounds of events, and those that go on.

use glam::Vec2;
use norimono_asteroids::{Asteroids, Event, Phase, Power, RockKind, SaucerKind, Ship};
use norimono_audio::{Cue, Cues, Sound};
use norimono_cabinet::{Feedback, Frame, jingles};
use norimono_sim::{Game, Ticks, math};

use crate::bank;

/// Ticks between beats of the pulse: with the wave whole, and with nothing left of it.
const BEAT: [f32; 2] = [56.0, 14.0];
/// How loud a ship that nobody here views is, beside a viewer's own.
const OTHERS_VOLUME: f32 = 0.45;

/// The two-note heartbeat, which quickens as the wave thins.
#[derive(Default)]
pub(super) struct Pulse {
    since_beat: Ticks,
    is_low: bool,
}

impl Pulse {
    pub fn advance(&mut self, game: &Asteroids, cues: &mut Cues) {
        let share_left = match game.wave().phase {
            Phase::Playing if game.outcome().is_none() => game.share_left(),
            Phase::Overdue if game.outcome().is_none() => 0.0,
            _ => return,
        };
        self.since_beat += 1;
        if self.since_beat as f32 >= math::lerp(BEAT[1], BEAT[0], share_left) {
            cues.play(if self.is_low { &bank::PULSE_LOW } else { &bank::PULSE_HIGH });
            *self = Self { since_beat: 0, is_low: !self.is_low };
        }
    }
}

/// From the left of the field to its right, but never wholly in one ear.
fn pan(game: &Asteroids, position: Vec2) -> f32 {
    0.6 * (position.x / game.field().centre().x - 1.0)
}

fn play<'a>(cues: &'a mut Cues, game: &Asteroids, sound: &'static Sound, at: Vec2) -> Cue<'a> {
    cues.play(sound).pan(pan(game, at))
}

/// Whose ship an event befell, and how hard it jolts that player's pad.
fn seat_and_jolt(event: &Event) -> Option<(usize, f32)> {
    let (seat, jolt) = match *event {
        Event::ShipLost { seat, .. } => (seat, 1.0),
        Event::ShieldStruck { seat, .. } => (seat, 0.5),
        Event::Scored { seat, .. } => (seat, 0.15),
        Event::Fired { seat: Some(seat), .. }
        | Event::Jumped { seat, .. }
        | Event::ShipAppeared { seat, .. }
        | Event::PickedUp { seat, .. } => (seat, 0.0),
        _ => return None,
    };
    Some((seat.into(), jolt))
}

/// The ships that are viewed here, each once.
fn viewed_ships<'a>(frame: &Frame<'a, Asteroids>) -> impl Iterator<Item = &'a Ship> {
    frame.game.ships().iter().filter(|ship| frame.viewer_of(ship.seat.into()).is_some())
}

pub(super) fn answer(frame: &Frame<Asteroids>, event: &Event, out: &mut Feedback) {
    let game = frame.game;
    let mut volume = 1.0;
    match seat_and_jolt(event) {
        Some((seat, _)) if frame.viewer_of(seat).is_none() => volume = OTHERS_VOLUME,
        Some((seat, jolt)) if jolt > 0.0 => out.rumble(seat, jolt),
        _ => {}
    }
    let (cues, middle) = (&mut out.cues, game.field().centre());
    let (sound, position) = match *event {
        Event::Fired { seat: None, position } => (&bank::SAUCER_SHOT, position),
        Event::Fired { seat: Some(seat), position } => {
            let spreads = !game.ships()[usize::from(seat)].power(Power::Spread).is_over();
            (if spreads { &bank::SPREAD } else { &bank::LASER }, position)
        }
        Event::RockBroke(rock) => match rock.kind {
            RockKind::Large => (&bank::BLAST_LARGE, rock.body.position),
            RockKind::Medium => (&bank::BLAST_MEDIUM, rock.body.position),
            _ => (&bank::BLAST_SMALL, rock.body.position),
        },
        Event::RocksBounced { position, speed } if speed > 25.0 => {
            play(cues, game, &bank::KNOCK, position).volume((speed / 200.0).min(1.0));
            return;
        }
        Event::MultiplierRose { seat, multiplier } if frame.viewer_of(seat.into()).is_some() => {
            cues.play(&bank::CHAIN).pitch(0.5 + 0.25 * multiplier.min(6) as f32);
            return;
        }
        Event::SteelRang { position } => (&bank::CLANG, position),
        Event::ShieldStruck { position, .. } => (&bank::BOUNCE, position),
        Event::Jumped { position, .. } => (&bank::HYPERSPACE, position),
        Event::ShipAppeared { position, .. } => (&bank::APPEAR, position),
        Event::ShipLost { position, .. } => (&bank::SHIP_BLAST, position),
        Event::SaucerDestroyed(saucer) => (&bank::SAUCER_BLAST, saucer.body.position),
        Event::PickedUp { position, .. } => (&bank::PICK_UP, position),
        Event::ExtraLife => (&jingles::EXTRA_LIFE, middle),
        Event::WaveBegan => (&bank::WAVE, middle),
        Event::WaveOverdue => (&bank::POWER_DOWN, middle),
        // The arcade plays its own jingle when the game ends.
        Event::WaveCleared { bonus } if game.outcome().is_none() => {
            (if bonus > 0 { &bank::BONUS } else { &jingles::CLEAR }, middle)
        }
        _ => return,
    };
    play(cues, game, sound, position).volume(volume);
}

/// Sounds for changes too slight for the rules to report: a pick-up appears, a power runs out.
pub(super) fn mark_changes(frame: &Frame<Asteroids>, cues: &mut Cues) {
    let game = frame.game;
    for pick_up in game.pick_ups().iter().filter(|pick_up| pick_up.life.age() == 1) {
        play(cues, game, &bank::DROP, pick_up.body.position);
    }
    for ship in viewed_ships(frame) {
        let power_ends = Power::ALL.iter().any(|&power| ship.power(power).left() == 1);
        if power_ends || (ship.shielded && ship.charge == 0) {
            play(cues, game, &bank::POWER_DOWN, ship.body.position);
        }
    }
}

pub(super) fn hum(frame: &Frame<Asteroids>, cues: &mut Cues) {
    let game = frame.game;
    for ship in viewed_ships(frame).filter(|ship| ship.is_flying()) {
        let hums = [
            (&bank::THRUST, ship.throttle),
            (&bank::RETRO, -ship.throttle),
            (&bank::SHIELD, f32::from(ship.shielded)),
            (&bank::WELL, depth_in_well(game, ship)),
        ];
        for (sound, volume) in hums.into_iter().filter(|(_, volume)| *volume > 0.0) {
            cues.hum(ship.seat.into(), sound).volume(volume).pan(pan(game, ship.body.position));
        }
    }
    if let Some(saucer) = game.saucer().filter(|_| game.outcome().is_none()) {
        let is_large = saucer.kind == SaucerKind::Large;
        let siren = if is_large { &bank::SAUCER_LARGE } else { &bank::SAUCER_SMALL };
        cues.hum(0, siren).pan(pan(game, saucer.body.position));
    }
}

/// From 0, outside every well's pull, to 1 at the heart of one.
fn depth_in_well(game: &Asteroids, ship: &Ship) -> f32 {
    let reach = game.rules().wells.map_or(0.0, |wells| wells.reach);
    let distances =
        game.wells().iter().map(|w| game.field().distance(w.position, ship.body.position));
    distances.map(|distance| 1.0 - distance / reach).fold(0.0, f32::max)
}
