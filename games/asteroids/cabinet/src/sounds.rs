//! What is heard: the pulse, the sounds of events, and those that go on.

use glam::Vec2;
use norimono_asteroids::{
    Asteroids, BlastKind, BossKind, Event, Phase, Power, RockKind, SaucerKind, Ship, Stuff,
};
use norimono_audio::{Cue, Cues, Sound};
use norimono_cabinet::{Feedback, Frame, jingles};
use norimono_sim::{Game, TICKS_PER_SECOND, Ticks, math};

use crate::{bank, nerve};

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
        Event::ShieldStruck { seat, .. } | Event::ArmourBroke { seat, .. } => (seat, 0.5),
        Event::Hooked { seat, .. } | Event::Thrown { seat, .. } | Event::NearMiss { seat, .. } => {
            (seat, 0.3)
        }
        Event::Scored { seat, .. } => (seat, 0.15),
        Event::Fired { seat: Some(seat), .. }
        | Event::Jumped { seat, .. }
        | Event::ShipAppeared { seat, .. }
        | Event::CardChanged { seat }
        | Event::Fitted { seat, .. }
        | Event::Pushed { seat, .. }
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
            _ if rock.stuff == Stuff::Gold => (&bank::TREASURE, rock.body.position),
            _ if rock.stuff == Stuff::Nest => (&bank::HATCH, rock.body.position),
            _ if matches!(rock.stuff, Stuff::Ice | Stuff::Comet) => {
                (&bank::SHATTER, rock.body.position)
            }
            RockKind::Large => (&bank::BLAST_LARGE, rock.body.position),
            RockKind::Medium => (&bank::BLAST_MEDIUM, rock.body.position),
            _ => (&bank::BLAST_SMALL, rock.body.position),
        },
        Event::RocksBounced { position, speed } if speed > 25.0 => {
            play(cues, game, &bank::KNOCK, position).volume((speed / 200.0).min(1.0));
            return;
        }
        Event::MultiplierRose { seat, multiplier } if frame.viewer_of(seat.into()).is_some() => {
            cues.play(&bank::CHAIN).pitch(0.5 + 0.25 * multiplier.min(10) as f32);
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
        Event::Exploded(blast) if blast.kind == BlastKind::Friendly => {
            (&bank::NOVA, blast.position)
        }
        Event::Exploded(blast) => (&bank::DETONATION, blast.position),
        Event::MineLit { position } => (&bank::BEEP, position),
        Event::CometSighted => (&bank::COMET_WARNING, middle),
        Event::RockCame(rock) if rock.stuff == Stuff::Comet => (&bank::COMET, rock.body.position),
        Event::Swallowed { position } => (&bank::SIZZLE, position),
        Event::BossCame(_) => (&bank::ALARM, middle),
        Event::BossAttacked { position } => (&bank::VOLLEY, position),
        Event::BossHurt { position, damage } => {
            (if damage > 1 { &bank::BLAST_LARGE } else { &bank::DENT }, position)
        }
        Event::PartBroke(BossKind::Glacier, part) => (&bank::SHATTER, part.body.position),
        Event::PartBroke(_, part) => (&bank::SAUCER_BLAST, part.body.position),
        Event::BossRaged => (&bank::RAGE, middle),
        Event::BossDestroyed(_, core) => (&bank::BOSS_BLAST, core.body.position),
        Event::CardChanged { .. } => (&bank::DROP, middle),
        Event::Fitted { .. } => (&bank::PICK_UP, middle),
        Event::Warped => (&bank::WARP, middle),
        Event::Hooked { position, .. } => (&bank::HOOK, position),
        Event::Thrown { position, .. } | Event::Pushed { position, .. } => (&bank::HURL, position),
        Event::ArmourBroke { position, .. } => (&bank::SAUCER_BLAST, position),
        Event::NearMiss { position, .. } => (&bank::NEAR_MISS, position),
        Event::RoundBegan => (&bank::CHAIN, middle),
        Event::RoundEnded { .. } if game.outcome().is_none() => (&jingles::CLEAR, middle),
        Event::WaveOverdue if game.rules().duel.is_some() => (&bank::RAGE, middle),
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

/// Sounds for changes too slight for the rules to report: a pick-up appears, a power runs out, a
/// fuse or a clock ticks.
pub(super) fn mark_changes(frame: &Frame<Asteroids>, cues: &mut Cues) {
    let game = frame.game;
    for pick_up in game.pick_ups().iter().filter(|pick_up| pick_up.life.age() == 1) {
        play(cues, game, &bank::DROP, pick_up.body.position);
    }
    for mine in
        game.rocks().iter().filter(|rock| rock.stuff == Stuff::Mine && rock.fuse.left() % 12 == 1)
    {
        play(cues, game, &bank::BEEP, mine.body.position).pitch(1.0 + 0.5 * mine.fuse.progress());
    }
    let countdown = match game.wave().phase {
        Phase::Countdown { until } => until.checked_sub(game.tick()),
        _ => game.time_left().filter(|&left| left <= nerve::LAST_SECONDS * TICKS_PER_SECOND),
    };
    if countdown.is_some_and(|left| left > 0 && left.is_multiple_of(TICKS_PER_SECOND)) {
        cues.play(&bank::BEEP).pitch(0.67);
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
            (&bank::MAGNET, magnetism(game, ship)),
            (&bank::WHIRL, f32::from(game.towed(ship).is_some())),
        ];
        for (sound, volume) in hums.into_iter().filter(|(_, volume)| *volume > 0.0) {
            cues.hum(ship.seat.into(), sound).volume(volume).pan(pan(game, ship.body.position));
        }
        if ship.closeness > 0.0 && game.outcome().is_none() {
            cues.hum(ship.seat.into(), &bank::GRAZE)
                .volume(ship.closeness)
                .pitch(1.0 + ship.nerve / 10.0);
        }
    }
    if let Some(stream) = game.stream().filter(|_| game.wind() != Vec2::ZERO) {
        let gust = game.wind().x / stream.wind;
        cues.hum(0, &bank::WIND).volume(gust.abs()).pan(0.5 * gust);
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

/// From 0, with no magnet drawn to a ship, to 1 with one upon it or a boss pulling it.
fn magnetism(game: &Asteroids, ship: &Ship) -> f32 {
    let reach = game.rules().hazards.map_or(0.0, |hazards| hazards.magnet_reach);
    let magnets = game.rocks().iter().filter(|rock| rock.stuff == Stuff::Magnet);
    let distances =
        magnets.map(|rock| game.field().distance(rock.body.position, ship.body.position));
    let pulled = f32::from(game.boss().is_some_and(|boss| boss.is_pulling()));
    distances.map(|distance| 1.0 - distance / reach).fold(pulled, f32::max)
}
