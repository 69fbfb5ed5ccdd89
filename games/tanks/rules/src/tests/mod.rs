//! The rules' tests, and the firing range on which most of them are set up.

mod aiming;
mod bots;
mod campaign;
mod classic;
mod contests;
mod craters;
mod driving;
mod enemies;
mod flags;
mod players;
mod properties;
mod shells;
mod upgrades;
mod work;

use std::sync::Arc;

use glam::{Vec2, Vec3};
use norimono_sim::{Button, Controls, Game, Options, Setup, Ticks};

use crate::ballistics::Flight;
use crate::block::{Block, Spot, centimetres};
use crate::{
    Contest, CoverKind, Event, Goal, Impact, Kind, Kit, Level, Life, Shell, Tank, Tanks, Terrain,
    Upgrade, Weapon, landscape, missions,
};

const FIRE: Controls = Controls::NONE.with(Button::Fire, true);

fn setup(options: Options) -> Setup<Tanks> {
    Setup::new(options).unwrap()
}

fn duel() -> Options {
    Options::mode("versus").with_extra("bots", 1)
}

fn stick(x: f32, y: f32) -> Controls {
    Controls::NONE.with_movement(x, y)
}

#[track_caller]
fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}

/// Bare ground whose height is a function of the place.
fn ground(height: impl Fn(Vec2) -> f32) -> Level {
    let heights = Terrain::posts().map(|place| centimetres(height(place))).collect();
    Level { heights, ..landscape::arena("plain", 0).unwrap() }
}

fn flat() -> Level {
    ground(|_| 0.0)
}

/// Flat ground with a piece of cover across the way north, 12 m wide and 1 m thick.
fn flat_with(kind: CoverKind, north: f32, height: f32) -> Level {
    let (at, size) = (Spot::nearest(Vec2::NEG_Y * north), [1.0, height, 12.0].map(centimetres));
    Level { cover: vec![Block { kind, at, bearing: 90, size }], ..flat() }
}

/// A game with seat 0 in the middle, facing north, and seat 1 out of the way.
fn range(options: Options, level: Level) -> Tanks {
    let mut game = Tanks::new(&Setup::on_level(options, Arc::new(level)).unwrap());
    game.put(0, Kind::Battle, Vec2::ZERO, 0.0);
    if game.tanks[1].is_alive() {
        game.put(1, Kind::Battle, Vec2::splat(100.0), 0.0);
    }
    game
}

/// The first of a campaign's enemy seats, with one player.
const ENEMY: usize = 4;
const LOB: Controls = Controls::NONE.with(Button::Special, true);

/// The campaign's rules on some ground, with the player in the middle facing north, and no enemy
/// coming. Enemies do the damage of their classes.
fn proving_ground(level: Level, upgrades: &[Upgrade]) -> Tanks {
    let mut mission = missions::campaign().missions.swap_remove(0);
    (mission.start, mission.objectives[0].reserves) = (Spot::nearest(Vec2::Y * 100.0), 0);
    mission.objectives.truncate(1);
    mission.objectives[0].goal = Goal::Hold(Spot::nearest(Vec2::splat(110.0)), 30_000);
    let level = Arc::new(Level { missions: vec![mission], ..level });
    let mut setup = Setup::<Tanks>::on_level(Options::mode("campaign"), level).unwrap();
    let Contest::Campaign(rules) = &mut setup.tuning.contest else { unreachable!() };
    (rules.harm, rules.kit) = (1.0, upgrades.iter().copied().fold(Kit::NONE, Kit::with));
    setup.tuning.supplies = None;
    let mut game = Tanks::new(&setup);
    game.put(0, Kind::Battle, Vec2::ZERO, 0.0);
    game
}

fn north(metres: f32) -> Vec2 {
    Vec2::NEG_Y * metres
}

fn landing(events: &[Event]) -> Option<Impact> {
    events.iter().find_map(|event| match event {
        Event::ShellLanded { impact, .. } => Some(*impact),
        _ => None,
    })
}

impl Tanks {
    fn put(&mut self, seat: usize, kind: Kind, place: Vec2, heading: f32) {
        let Tank { team, tally, kit, .. } = self.tanks[seat];
        let fresh = Tank::new(kind, self.tuning.class(kind), team);
        self.tanks[seat] = Tank { life: Life::Alive, turret: heading, tally, kit, ..fresh };
        self.tanks[seat].stand(place, heading, &self.terrain);
    }

    /// Plays some ticks with seat 0 holding `controls` and the others idle.
    fn hold(&mut self, controls: Controls, ticks: Ticks) -> Vec<Event> {
        let (mut events, mut seats) = (Vec::new(), vec![Controls::NONE; self.seats()]);
        seats[0] = controls;
        (0..ticks).for_each(|_| self.step(&seats, &mut events));
        events
    }

    fn wait(&mut self, ticks: Ticks) -> Vec<Event> {
        self.hold(Controls::NONE, ticks)
    }

    fn wait_for_shells(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while !self.shells.is_empty() {
            events.extend(self.wait(1));
        }
        events
    }

    /// Fires seat 0's gun as it is laid, and plays on until the shell has landed.
    fn shoot(&mut self) -> Vec<Event> {
        [self.hold(FIRE, 1), self.wait_for_shells()].concat()
    }

    /// Lays seat 0's gun on a tank, and fires it.
    fn shoot_at(&mut self, seat: usize) -> Vec<Event> {
        let aim = self.intercept(&self.tanks[0], &self.tanks[seat], 0.0, Vec2::ZERO).unwrap();
        let gun = &mut self.tanks[0];
        (gun.turret, gun.elevation, gun.reload) = (aim.bearing, aim.elevation, Default::default());
        self.shoot()
    }

    /// The armour that a seat's tank has lost.
    fn lost(&self, seat: usize) -> f32 {
        self.tuning.class(self.tanks[seat].kind).armour - self.tanks[seat].armour
    }

    /// Drops a seat's shell straight onto a place.
    fn shell_on(&mut self, by: u8, place: Vec2) -> Vec<Event> {
        self.launch(by, self.terrain.point(place) + Vec3::Y * 0.1, Vec3::NEG_Y * 20.0);
        self.wait(1)
    }

    /// Puts a seat's shell in the air, already clear of the barrel.
    fn launch(&mut self, by: u8, position: Vec3, velocity: Vec3) {
        self.shells.push(Shell { age: 1, ..self.shell_of(by, Flight { position, velocity }) });
    }

    fn shell_of(&self, by: u8, flight: Flight) -> Shell {
        let tank = &self.tanks[usize::from(by)];
        Shell::new(by, tank, Weapon::Shell, self.tuning.class(tank.kind).warhead(), flight)
    }

    /// Destroys a tank with a seat's shell, in one tick.
    fn destroy(&mut self, seat: usize, by: u8) -> Vec<Event> {
        (self.tanks[seat].armour, self.tanks[seat].shield) = (1.0, Default::default());
        self.launch(by, self.tanks[seat].centre(), Vec3::NEG_Y);
        self.wait(1)
    }
}
