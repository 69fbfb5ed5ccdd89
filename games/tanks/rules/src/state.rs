//! The state of a battle, and ways to look at it.

use std::sync::Arc;

use glam::Vec3;
use norimono_sim::{Outcome, Rng, Ticks, Work};

use crate::arena::Fallen;
use crate::crates::Depot;
use crate::{Arena, Shell, Tally, Tank, Tuning, Wave};

/// A tank battle.
///
/// The move stick drives and turns the hull, the aim stick turns the turret and raises the
/// barrel, and [`Button::Fire`](norimono_sim::Button::Fire) fires whenever the gun is loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Tanks {
    pub(crate) arena: Arc<Arena>,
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
        self.arena.sweep(from, to - from, &self.fallen).map_or(1.0, |contact| contact.share)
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
