//! Each test sets up a situation on an almost empty field, and asserts one rule's numbers.

mod blitz;
mod bosses;
mod bots;
mod classic;
mod duel;
mod hazards;
mod physics;
mod properties;
mod rewards;
mod ship;
mod team;
mod threats;
mod upgrades;
mod voyage;
mod work;

use glam::Vec2;
use norimono_sim::{Body, Button, Controls, Game, Lifetime, Options, Setup, Ticks};

use crate::{Asteroids, Cause, Event, Rock, RockKind, Shot, Stuff, Tuning, Wave};

const IDLE: Controls = Controls::NONE;
const FIRE: Controls = IDLE.with(Button::Fire, true);
const SHIELD: Controls = IDLE.with(Button::Special, true);

fn stick(x: f32, y: f32) -> Controls {
    IDLE.with_movement(x, y)
}

fn setup(options: Options) -> Setup<Asteroids> {
    Setup::new(options).unwrap()
}

fn start(options: Options) -> Asteroids {
    Asteroids::new(&setup(options))
}

/// A game with no saucers or chance pick-ups, and one still rock far from the ship that keeps the
/// wave going.
fn quiet(options: Options) -> Asteroids {
    let mut game = start(options);
    game.tuning.saucers = None;
    if let Some(pick_ups) = &mut game.tuning.pick_ups {
        pick_ups.chance = 0.0;
    }
    game.rocks.clear();
    game.add_rock(RockKind::Small, Vec2::splat(60.0), Vec2::ZERO);
    game
}

fn classic() -> Asteroids {
    quiet(Options::mode("classic"))
}

fn arcade() -> Asteroids {
    quiet(Options::mode("arcade"))
}

/// A voyage in its first wave, into which nothing comes but what a test adds.
fn voyage() -> Asteroids {
    hushed(Options::mode("voyage"))
}

fn hushed(options: Options) -> Asteroids {
    let mut game = quiet(options);
    game.ships.iter_mut().for_each(|ship| ship.protection = Lifetime::default());
    let Tuning { voyage, blitz, .. } = &mut game.tuning;
    let sectors = voyage.iter_mut().flat_map(|voyage| &mut voyage.sectors);
    for stream in
        sectors.flat_map(|it| &mut it.waves).chain(blitz.iter_mut().flat_map(|it| &mut it.waves))
    {
        stream.load = [0; 2];
    }
    game
}

/// Why each ship that was lost among these events was.
fn causes(events: &[Event]) -> Vec<Cause> {
    let cause =
        |event: &Event| if let Event::ShipLost { cause, .. } = *event { Some(cause) } else { None };
    events.iter().filter_map(cause).collect()
}

impl Asteroids {
    /// Plays `ticks` with the first seat holding `controls`.
    fn play(&mut self, ticks: Ticks, controls: Controls) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.step(&[controls], &mut events);
        }
        events
    }

    fn ship_body(&self) -> Body<Vec2> {
        self.ships[0].body
    }

    /// Adds a rock at `offset` from the first ship.
    fn rock_near(&mut self, kind: RockKind, offset: Vec2, velocity: Vec2) {
        self.add_rock(kind, self.ship_body().position + offset, velocity);
    }

    /// Adds a still rock of some stuff at `offset` from the first ship, and gives its place.
    fn stuff_near(&mut self, stuff: Stuff, kind: RockKind, offset: Vec2) -> Vec2 {
        let rock = self.add_rock(kind, self.ship_body().position + offset, Vec2::ZERO);
        rock.stuff = stuff;
        rock.body.position
    }

    fn made_of(&self, stuff: Stuff) -> Vec<Rock> {
        self.rocks.iter().copied().filter(|rock| rock.stuff == stuff).collect()
    }

    /// Goes to the start of a later wave.
    fn go_to_wave(&mut self, number: u32) {
        self.rocks.clear();
        self.wave = Wave::new(number - 1, &self.tuning);
        self.begin_next_wave(&mut Vec::new());
    }

    fn add_shot(&mut self, seat: Option<u8>, position: Vec2, velocity: Vec2) {
        let body = Body::new(position, velocity, self.tuning.gun.mass);
        self.shots.push(Shot::new(body, seat, 60));
    }

    /// Has the first player hit whatever is at `position`, in one tick.
    fn shoot_at(&mut self, position: Vec2) -> Vec<Event> {
        self.add_shot(Some(0), position, Vec2::X);
        self.play(1, IDLE)
    }

    /// Breaks a new small rock, out of everything's way.
    fn score_a_hit(&mut self) -> Vec<Event> {
        let place = Vec2::new(300.0, 600.0);
        self.add_rock(RockKind::Small, place, Vec2::ZERO);
        self.shoot_at(place)
    }

    /// Has a saucer's shot destroy the first ship, in one tick.
    fn lose_a_ship(&mut self) -> Vec<Event> {
        self.ships[0].protection = Lifetime::default();
        self.add_shot(None, self.ship_body().position, Vec2::X);
        self.play(1, IDLE)
    }

    /// Removes the stone, and plays up to the first tick of the next wave.
    fn skip_wave(&mut self) {
        self.rocks.retain(|rock| rock.is_steel());
        self.ships[0].protection = Lifetime::new(200);
        assert_eq!(self.play(181, IDLE).last(), Some(&Event::WaveBegan));
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
