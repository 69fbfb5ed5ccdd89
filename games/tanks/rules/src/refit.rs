//! The choice of an upgrade between two missions.

use norimono_sim::{Controls, Pick, PickChange};

use crate::{Campaign, Event, Kit, Offer, Tanks, Upgrade};

impl Tanks {
    /// A player's cards, between missions.
    pub fn offer(&self, seat: usize) -> Option<&Offer> {
        self.progress.offers.get(seat)?.as_ref()
    }

    /// The upgrades that a kit lacks, in a random order.
    fn shuffled_deck(&mut self, kit: Kit) -> Vec<Upgrade> {
        let mut deck = Vec::from_iter(Upgrade::ALL.into_iter().filter(|&it| !kit.has(it)));
        self.rng.shuffle(&mut deck);
        deck
    }

    /// A campaign that starts late deals what its players would have won by then.
    pub(crate) fn deal_starting_kits(&mut self, rules: &Campaign) {
        let skipped = if rules.choosing > 0 { rules.first_mission.into() } else { 0 };
        for seat in 0..self.players() {
            let dealt = self.shuffled_deck(rules.kit).into_iter().take(skipped);
            self.tanks[seat].kit = dealt.fold(rules.kit, Kit::with);
        }
    }

    pub(crate) fn offer_upgrades(&mut self, rules: &Campaign) {
        for seat in (0..self.players()).filter(|_| rules.choosing > 0) {
            let deck = self.shuffled_deck(self.tanks[seat].kit);
            let offer = |&upgrades| Offer { upgrades, pick: Pick::new(3, rules.choosing) };
            self.progress.offers[seat] = deck.first_chunk().map(offer);
        }
    }

    /// Plays a tick of the choice. True once everyone has chosen.
    pub(crate) fn choose_upgrades(&mut self, seats: &[Controls], events: &mut Vec<Event>) -> bool {
        for ((seat, offer), controls) in (0..).zip(&mut self.progress.offers).zip(seats) {
            let Some(Offer { upgrades, pick }) = offer else { continue };
            match pick.step(*controls) {
                Some(PickChange::Moved) => events.push(Event::CardChanged { seat }),
                Some(PickChange::Made(card)) => {
                    let (tank, upgrade) = (&mut self.tanks[usize::from(seat)], upgrades[card]);
                    tank.kit = tank.kit.with(upgrade);
                    events.push(Event::Upgraded { seat, upgrade });
                }
                None => {}
            }
        }
        self.progress.offers.iter().flatten().all(|offer| offer.pick.is_made())
    }
}
