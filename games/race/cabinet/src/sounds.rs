//! What the race sounds like from each viewer's seat.

use glam::Vec3;
use norimono_race::circuit::{Paving, Surface};
use norimono_race::{Car, Class, Condition, Event, Race};
use norimono_sim::math::ramp;

use crate::bank;
use norimono_audio::{Cue, Cues, Listener, Sound};
use norimono_cabinet::Frame;
use norimono_cabinet::horizontal;

/// Another car is at full volume within this distance, and unheard beyond the next, in metres.
const NEAR: f32 = 7.0;
const EARSHOT: f32 = 130.0;
/// How many other cars' engines are heard at once.
const OTHER_VOICES: usize = 4;
/// The speed into a barrier from which it is a knock as well as a scrape, in m/s.
const KNOCK: f32 = 2.0;

/// Plays the sound of an event, if it has one.
pub fn answer(event: &Event, frame: &Frame<Race>, cues: &mut Cues) {
    let is_viewed = |seat: u8| frame.viewer_of(seat.into()).is_some();
    let mut at_place = |sound: &'static Sound, at: Vec3, volume: f32| {
        let (distance, ears) = nearest_ears(frame, at);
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
        Event::Touchdown { at, speed, .. } if speed > 1.5 => {
            return at_place(&bank::TOUCHDOWN, at, 0.3 + 0.7 * ramp(1.5, 9.0, speed));
        }
        Event::Boosted { seat } if is_viewed(seat) => &bank::BOOST,
        Event::Light { .. } => &bank::LIGHT,
        Event::Go => &bank::START,
        Event::Shifted { seat, up: true } if is_viewed(seat) => &bank::SHIFT,
        Event::Shifted { seat, up: false } if is_viewed(seat) => &bank::BACKFIRE,
        Event::PutBack { seat, .. } if is_viewed(seat) => &bank::PUT_BACK,
        _ => return,
    };
    cues.play(news);
}

/// Asks for engines, tyres and wind. `is_scraping` says which viewers' cars are against a barrier.
pub fn hum(
    frame: &Frame<Race>,
    is_scraping: impl Fn(usize) -> bool,
    crowds: impl Iterator<Item = Vec3>,
    cues: &mut Cues,
) {
    let race = frame.game;
    for car in race.cars().iter().filter(|car| car.condition != Condition::Away) {
        let Some(viewer) = frame.viewer_of(car.seat.into()) else { continue };
        let pan = frame.side(viewer);
        engine(race, car, cues).pan(pan);
        let (key, speed) = (u32::from(car.seat), car.speed());
        let rolling =
            |surface| car.surfaces.iter().filter(|&&under| under == surface).count() as f32 / 4.0;
        let moving = ramp(0.5, 15.0, speed) * f32::from(car.is_driving() && !car.is_airborne());
        let is_wet = f32::from(race.circuit().is_wet(car.location.station));
        // A loose road is louder under a sliding tyre.
        let on = |paving| {
            f32::from(car.paving() == paving)
                * rolling(Surface::Road)
                * moving
                * (0.55 + 0.45 * car.slip[1])
        };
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
            (&bank::DIRT, on(Paving::Gravel), 0.8 + speed / 100.0),
            (&bank::SNOW, on(Paving::Snow), 0.8 + speed / 100.0),
            (&bank::ICE, on(Paving::Ice), 0.85 + speed / 120.0),
            (
                &bank::SPRAY,
                is_wet * moving * (0.3 + 0.7 * ramp(10.0, 50.0, speed)),
                0.8 + speed / 150.0,
            ),
            (&bank::RAIN, is_wet, 1.0),
            (&bank::SCRAPE, f32::from(is_scraping(viewer)) * moving, 0.8 + speed / 100.0),
        ] {
            if volume > 0.0 {
                cues.hum(key, sound).volume(volume).pitch(pitch).pan(pan);
            }
        }
    }

    let others = || race.cars().iter().filter(|car| frame.viewer_of(car.seat.into()).is_none());
    let away = |car: &Car| {
        if car.condition == Condition::Away {
            f32::MAX
        } else {
            nearest_ears(frame, car.pose().position).0
        }
    };
    for car in others().filter(|car| away(car) < EARSHOT) {
        let distance = away(car);
        if others().filter(|other| away(other) < distance).count() < OTHER_VOICES {
            let (at, velocity) = (car.pose().position, horizontal(car.body.velocity));
            let ears = nearest_ears(frame, at).1;
            // Each engine is a little out of tune with the next, or a pack would sound like one car.
            let tune = 0.94 + 0.02 * f32::from(car.persona.livery % 7);
            engine(race, car, cues).volume(0.7).pitch(tune).passing(&ears, at, velocity);
            if squeal(car) > 0.0 {
                cues.hum(car.seat.into(), &bank::SKID)
                    .volume(0.6 * squeal(car))
                    .heard_by(&ears, at);
            }
        }
    }

    let nearest_crowd = crowds.map(|at| nearest_ears(frame, at).0).fold(f32::MAX, f32::min);
    if nearest_crowd < EARSHOT {
        cues.hum(0, &bank::CROWD).volume(ramp(EARSHOT, 20.0, nearest_crowd).powi(2));
    }
}

fn engine<'a>(race: &Race, car: &Car, cues: &'a mut Cues) -> Cue<'a> {
    let (engine, red_line) = match race.rules().class {
        Class::Formula => (&bank::FORMULA, 12_000.0),
        Class::Coupe => (&bank::COUPE, 7_400.0),
        Class::Buggy => (&bank::BUGGY, 7_000.0),
        _ => (&bank::TOURING, 8_000.0),
    };
    cues.engine(car.seat.into(), engine, car.revs * red_line, car.throttle)
}

/// How loudly a car's tyres complain, from 0 to 1. They begin just before their limit, as a warning.
fn squeal(car: &Car) -> f32 {
    let is_on_asphalt = car.is_driving()
        && car.paving() == Paving::Asphalt
        && car.surfaces.contains(&Surface::Road);
    ramp(0.2, 0.9, car.slip[0].max(car.slip[1])) * f32::from(is_on_asphalt)
}

/// How far a point is from the nearest viewed car, and the ears in that car.
fn nearest_ears(frame: &Frame<Race>, point: Vec3) -> (f32, Listener) {
    let heard_by = |car: &Car| {
        let position = horizontal(car.body.position).with_y(car.height());
        let ears = Listener::new(position, horizontal(car.forward.perp()), NEAR);
        (position.distance(point), ears.moving(horizontal(car.body.velocity)))
    };
    let all = frame.viewers().iter().map(|viewer| heard_by(&frame.game.cars()[viewer.seat]));
    all.min_by(|one, other| one.0.total_cmp(&other.0)).expect("a frame has a viewer")
}
