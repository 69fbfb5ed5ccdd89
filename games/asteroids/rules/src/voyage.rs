//! The voyage: sectors, the rest after each wave, the choice of upgrades and the warp onward.

use glam::{Vec2, vec2};
use norimono_sim::{Controls, DT, Lifetime, Outcome, Pick, PickChange, Ticks, math};

use crate::state::ship::spawn_point;
use crate::tuning::{Sector, Voyage};
use crate::{Asteroids, Event, Offer, Phase, Upgrade, Well};

/// The cards in an offer.
const CARDS: usize = 3;
/// In a sector with a planet, ships start this share of the field's width to its left.
const PLANET_BERTH: f32 = 0.36;
/// In a warp, ships close on their places at this rate, in 1/s.
const FORMING_UP: f32 = 2.5;

impl Asteroids {
    /// Whether this wave is the last of a voyage's sector.
    pub fn is_boss_wave(&self) -> bool {
        self.tuning.voyage.is_some() && self.wave.number.is_multiple_of(Sector::WAVES)
    }

    /// Gives the ships their kit, and a place clear of any planet if the voyage starts part-way.
    pub(crate) fn fit_out(&mut self) {
        let Some(Voyage { first_wave, kit, .. }) = self.tuning.voyage else { return };
        let berth = first_wave.map(|wave| self.berth(wave));
        for ship in &mut self.ships {
            ship.upgrades = kit.unwrap_or_default();
            ship.is_armoured = ship.upgrades.contains(Upgrade::Armour);
            if let Some(berth) = berth {
                ship.spawn_point = self.field.wrap(ship.spawn_point - berth);
                ship.body.position = ship.spawn_point;
                ship.protection = Lifetime::new(self.tuning.lives.protection);
            }
        }
    }

    /// How far to the left of their usual places ships start in a wave.
    fn berth(&self, wave: u32) -> Vec2 {
        let has_planet = self.tuning.sector(wave).is_some_and(|it| it.planet.is_some());
        vec2(PLANET_BERTH * f32::from(has_planet), 0.0) * self.field.size()
    }

    pub(crate) fn lay_out_sector(&mut self, events: &mut Vec<Event>) {
        if let Some(surface) = self.tuning.sector(self.wave.number).and_then(|it| it.planet) {
            self.wells.push(Well { position: self.field.centre(), surface: Some(surface) });
        }
        if self.is_boss_wave() {
            self.send_boss(events);
        }
    }

    /// After each wave, shields are filled, and a player who is out borrows a ship from whoever has
    /// most. A boss is worth a ship to each, and the last one the way home.
    pub(crate) fn rest_voyagers(&mut self, events: &mut Vec<Event>) {
        let Some(ship_points) = self.tuning.voyage.as_ref().map(|it| it.ship_points) else {
            return;
        };
        if self.tuning.sector(self.wave.number + 1).is_none() {
            let ships: u32 = self.ships.iter().filter_map(|ship| ship.lives).map(u32::from).sum();
            self.add_points(ships * ship_points, events);
            self.outcome = Some(Outcome::Won);
            self.set_off_in_warp(events);
        } else if self.is_boss_wave() {
            self.add_ships(1, events);
        }
        for index in 0..self.ships.len() {
            self.ships[index].charge = self.full_charge();
            if self.ships[index].lives == Some(0)
                && let Some(spare) = self.ships.iter_mut().filter_map(|it| it.lives.as_mut()).max()
                && *spare > 1
            {
                *spare -= 1;
                self.ships[index].lives = Some(1);
            }
        }
    }

    /// Deals each player their own cards, from the upgrades that they lack.
    pub(crate) fn offer_upgrades(&mut self) {
        let Some(voyage) = &self.tuning.voyage else { return };
        self.wave.phase = Phase::Refit;
        let (deck, first) = (voyage.upgrades.deck, voyage.upgrades.first);
        for ship in &mut self.ships {
            let mut cards = Vec::from_iter(deck.iter().filter(|&it| !ship.upgrades.contains(it)));
            self.rng.shuffle(&mut cards);
            // The cursor starts in the middle.
            let middle = cards.len().min(CARDS) / 2;
            let featured = cards.iter().position(|&card| card == first);
            if let Some(place) = featured.filter(|_| Sector::of(self.wave.number) == 0) {
                cards.swap(place, middle);
            }
            cards.truncate(CARDS);
            let pick = Pick::new(cards.len() as u8, voyage.pick_time);
            ship.offer = (!cards.is_empty()).then_some(Offer { cards, pick });
        }
    }

    pub(crate) fn choose_upgrades(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for ship in &mut self.ships {
            let (seat, controls) = (ship.seat, ship.controls(seats));
            let Some(Offer { cards, pick }) = &mut ship.offer else { continue };
            match pick.step(controls) {
                Some(PickChange::Moved) => events.push(Event::CardChanged { seat }),
                Some(PickChange::Made(card)) => {
                    ship.upgrades = ship.upgrades.with(cards[card]);
                    events.push(Event::Fitted { seat, upgrade: cards[card] });
                }
                None => {}
            }
        }
    }

    pub(crate) fn await_upgrades(&mut self, events: &mut Vec<Event>) {
        if self.ships.iter().flat_map(|ship| &ship.offer).any(|offer| !offer.pick.is_made()) {
            return;
        }
        self.set_off_in_warp(events);
    }

    fn set_off_in_warp(&mut self, events: &mut Vec<Event>) {
        self.wave.phase = Phase::Warp { since: self.tick };
        self.wells.clear();
        self.pick_ups.clear();
        let berth = self.berth(self.wave.number + 1);
        for ship in &mut self.ships {
            (ship.offer, ship.is_armoured) = (None, ship.upgrades.contains(Upgrade::Armour));
            ship.spawn_point =
                self.field.wrap(spawn_point(ship.seat, self.players, self.field) - berth);
            if !ship.is_flying() {
                ship.body.position = ship.spawn_point;
            }
        }
        events.push(Event::Warped);
    }

    /// The ships form up, facing the way on, where they will be safe when the next sector appears.
    pub(crate) fn warp(&mut self, since: Ticks, events: &mut Vec<Event>) {
        let has_arrived = self.tuning.voyage.as_ref().is_none_or(|it| self.tick - since >= it.warp);
        for ship in self.ships.iter_mut().filter(|ship| ship.is_flying()) {
            let way = self.field.between(ship.body.position, ship.spawn_point);
            ship.body.velocity = if has_arrived { Vec2::ZERO } else { way * FORMING_UP };
            ship.heading = math::lerp_angle(ship.heading, 0.0, 2.0 * FORMING_UP * DT);
            ship.throttle = f32::from(!has_arrived);
            if has_arrived && self.outcome.is_none() {
                ship.protection = Lifetime::new(self.tuning.lives.protection);
            }
        }
        if has_arrived && self.is_on() {
            self.begin_next_wave(events);
        }
    }
}
