//! The state of a battle, and ways to look at it.

use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use norimono_sim::{Outcome, Rng, Ticks, Work};

use crate::arena::{Contact, Fallen};
use crate::crates::Depot;
use crate::{
    Arena, Cloud, Flag, Level, Mine, Progress, Shell, Surface, Tally, Tank, Terrain, Tuning, Wave,
};

/// A tank battle.
///
/// The move stick drives and turns the hull, the aim stick turns the turret and raises the
/// barrel, and [`Button::Fire`](norimono_sim::Button::Fire) fires whenever the gun is loaded.
/// Where the tuning has lobs, [`Button::Special`](norimono_sim::Button::Special) fires the mortar.
#[derive(Clone, Debug, PartialEq)]
pub struct Tanks {
    pub(crate) level: Arc<Level>,
    /// The level's arena, or that of its mission in hand.
    pub(crate) arena: Arc<Arena>,
    /// Clones share it until one of them digs.
    pub(crate) terrain: Arc<Terrain>,
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) players: u8,
    pub(crate) tick: Ticks,
    pub(crate) rng: Rng,
    pub(crate) tanks: Vec<Tank>,
    pub(crate) shells: Vec<Shell>,
    pub(crate) shells_fired: u32,
    pub(crate) fallen: Fallen,
    pub(crate) depot: Depot,
    pub(crate) wave: Wave,
    pub(crate) progress: Progress,
    pub(crate) flags: [Flag; 2],
    pub(crate) mines: Vec<Mine>,
    pub(crate) clouds: Vec<Cloud>,
    /// Points for the players that no one kill earned.
    pub(crate) bonus: u32,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) work: Work,
}

impl Tanks {
    /// The ground and its cover.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The ground, with its craters.
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// The mines on the field, oldest first.
    pub fn mines(&self) -> &[Mine] {
        &self.mines
    }

    /// The smoke on the field.
    pub fn clouds(&self) -> &[Cloud] {
        &self.clouds
    }

    /// The numbers that it is played by.
    pub fn rules(&self) -> &Tuning {
        &self.tuning
    }

    /// How many of the seats are the players'.
    pub fn players(&self) -> usize {
        usize::from(self.players)
    }

    /// Ticks played.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Each seat's tank.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    /// The shells in the air, oldest first.
    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    /// Whether a piece of [`Arena::cover`] still stands.
    pub fn is_standing(&self, cover: u16) -> bool {
        !self.fallen.contains(cover)
    }

    /// The share of the straight line between two points that is clear of ground and cover.
    pub fn clear_share(&self, from: Vec3, to: Vec3) -> f32 {
        self.sweep(from, to - from).map_or(1.0, |contact| contact.share)
    }

    /// Where a straight path first meets the ground or standing cover.
    pub(crate) fn sweep(&self, from: Vec3, motion: Vec3) -> Option<Contact> {
        let mut first = self.arena.sweep_cover(from, motion, &self.fallen);
        if let Some(share) = self.terrain.sweep(from, motion) {
            let normal = self.terrain.normal((from + motion * share).xz());
            Contact { share, normal, surface: Surface::Ground }.offer(&mut first);
        }
        first
    }

    /// Puts a shell in the air, under a number of its own.
    pub(crate) fn release(&mut self, shell: Shell) {
        self.shells.push(Shell { id: self.shells_fired, ..shell });
        self.shells_fired = self.shells_fired.wrapping_add(1);
    }

    /// The living tanks of other teams, with their seats.
    pub(crate) fn foes(&self, team: u8) -> impl Iterator<Item = (usize, &Tank)> {
        self.tanks.iter().enumerate().filter(move |(_, tank)| tank.is_alive() && tank.team != team)
    }

    /// Adds to a seat's tally, which stands still once the game is over.
    pub(crate) fn count(&mut self, seat: u8, add: impl FnOnce(&mut Tally)) {
        if self.outcome.is_none() {
            add(&mut self.tanks[usize::from(seat)].tally);
        }
    }

    pub(crate) fn players_total(&self, figure: impl Fn(&Tally) -> u32) -> i64 {
        self.tanks[..self.players()].iter().map(|tank| i64::from(figure(&tank.tally))).sum()
    }
}
