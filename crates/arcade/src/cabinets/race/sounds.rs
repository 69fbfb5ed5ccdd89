//! What the race sounds like from each player's seat.

use glam::Vec3;
use norimono_race::circuit::Surface;
use norimono_race::{Car, Class, Condition, Event, Race};
use norimono_sim::math::ramp;

use crate::audio::sounds::race as bank;
use crate::audio::{Cue, Cues, Listener, Sound};
use crate::cabinet::Frame;
use crate::cabinets::level;

/// A rival is at full volume within this distance, and not worth a voice beyond the next, in metres.
const NEAR: f32 = 7.0;
const EARSHOT: f32 = 130.0;
/// How many rivals' engines are heard at once.
const RIVAL_VOICES: usize = 4;
/// The speed into a barrier from which it is a knock as well as a scrape, in m/s.
const KNOCK: f32 = 2.0;

/// Plays the sound of an event, if it has one.
pub fn answer(event: &Event, race: &Race, cues: &mut Cues) {
    let is_player = |seat: u8| usize::from(seat) < race.players();
    let mut at_place = |sound: &'static Sound, at: Vec3, volume: f32| {
        let (distance, ears) = nearest_ears(race, at);
        if distance < EARSHOT {
            cues.play(sound).volume(volume).heard_by(&ears, at);
        }
    };
    let news = match *event {
        Event::Bump { at, speed, .. } if speed > 0.5 => {
            return at_place(&bank::BUMP, at, 0.3 + 0.7 * ramp(0.0, 8.0, speed));
        }
        Event::Scrape { at, speed, .. } if speed > KNOCK => {
            return at_place(&bank::BARRIER, at, 0.3 + 0.7 * ramp(KNOCK, 12.0, speed));
        }
        Event::Crash { at, .. } => return at_place(&bank::CRASH, at, 1.0),
        Event::Spin { at, .. } => return at_place(&bank::SPIN, at, 1.0),
        Event::Landed { at, .. } => return at_place(&bank::LAND, at, 1.0),
        Event::Light { .. } => &bank::LIGHT,
        Event::Go => &bank::START,
        Event::Shifted { seat, up: true } if is_player(seat) => &bank::SHIFT,
        Event::Shifted { seat, up: false } if is_player(seat) => &bank::BACKFIRE,
        Event::PutBack { seat, .. } if is_player(seat) => &bank::PUT_BACK,
        _ => return,
    };
    cues.play(news);
}

/// Asks for engines, tyres and wind. `scraping` says which players are against a barrier.
pub fn hum(
    frame: &Frame<Race>,
    scraping: [bool; 2],
    crowds: impl Iterator<Item = Vec3>,
    cues: &mut Cues,
) {
    let race = frame.game;
    let (players, rivals) = race.cars().split_at(race.players());
    for (car, is_scraping) in
        players.iter().zip(scraping).filter(|(car, _)| car.condition != Condition::Away)
    {
        let pan = frame.side(car.seat.into());
        engine(race, car, cues).pan(pan);
        let (key, speed) = (u32::from(car.seat), car.speed());
        let rolling =
            |surface| car.surfaces.iter().filter(|&&under| under == surface).count() as f32 / 4.0;
        let moving = ramp(0.5, 15.0, speed) * f32::from(car.is_driving());
        for (sound, volume, pitch) in [
            (
                &bank::WIND,
                ramp(8.0, 70.0, speed) * (1.0 - 0.5 * car.slipstream),
                0.7 + speed / 90.0,
            ),
            (&bank::SKID, squeal(car), 0.9 + 0.2 * car.slip[0]),
            (&bank::KERB, rolling(Surface::Kerb).sqrt() * moving, (speed / 28.0).clamp(0.4, 2.0)),
            (&bank::GRASS, rolling(Surface::Grass).sqrt() * moving, 0.8 + speed / 100.0),
            (&bank::GRAVEL, rolling(Surface::Gravel).sqrt() * moving, 0.8 + speed / 100.0),
            (&bank::SCRAPE, f32::from(is_scraping) * moving, 0.8 + speed / 100.0),
        ] {
            if volume > 0.0 {
                cues.hum(key, sound).volume(volume).pitch(pitch).pan(pan);
            }
        }
    }

    let away = |car: &Car| {
        if car.condition == Condition::Away {
            f32::MAX
        } else {
            nearest_ears(race, car.pose().position).0
        }
    };
    for car in rivals.iter().filter(|car| away(car) < EARSHOT) {
        let distance = away(car);
        if rivals.iter().filter(|other| away(other) < distance).count() < RIVAL_VOICES {
            let (at, velocity) = (car.pose().position, level(car.body.velocity));
            let ears = nearest_ears(race, at).1;
            // Each engine is a little out of tune with the next, or a pack would sound like one car.
            let tune = 0.94 + 0.02 * f32::from(car.entrant.livery % 7);
            engine(race, car, cues).volume(0.7).pitch(tune).passing(&ears, at, velocity);
            if squeal(car) > 0.0 {
                cues.hum(car.seat.into(), &bank::SKID)
                    .volume(0.6 * squeal(car))
                    .heard_by(&ears, at);
            }
        }
    }

    let nearest_crowd = crowds.map(|at| nearest_ears(race, at).0).fold(f32::MAX, f32::min);
    if nearest_crowd < EARSHOT {
        cues.hum(0, &bank::CROWD).volume(ramp(EARSHOT, 20.0, nearest_crowd).powi(2));
    }
}

fn engine<'a>(race: &Race, car: &Car, cues: &'a mut Cues) -> Cue<'a> {
    let (engine, red_line) = match race.rules().class {
        Class::Formula => (&bank::FORMULA, 12_000.0),
        _ => (&bank::TOURING, 8_000.0),
    };
    cues.engine(car.seat.into(), engine, car.revs * red_line, car.throttle)
}

/// How loudly a car's tyres complain, from 0 to 1. They begin just before their limit, as a warning.
fn squeal(car: &Car) -> f32 {
    let is_on_asphalt = car.is_driving() && car.surfaces.contains(&Surface::Road);
    ramp(0.2, 0.9, car.slip[0].max(car.slip[1])) * f32::from(is_on_asphalt)
}

/// How far a point is from the nearest player, and that player's ears.
fn nearest_ears(race: &Race, point: Vec3) -> (f32, Listener) {
    let heard_by = |car: &Car| {
        let position = level(car.body.position).with_y(car.location.frame.height);
        let ears = Listener::new(position, level(car.forward.perp()), NEAR);
        (position.distance(point), ears.moving(level(car.body.velocity)))
    };
    let [first, last] = [0, race.players() - 1].map(|seat| heard_by(&race.cars()[seat]));
    if first.0 <= last.0 { first } else { last }
}
