//! How much any one address may write, and who has a place in the queue of uploads.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use norimono_boards::Reason;
use norimono_net::TokenBucket;

use super::workers::busy;
use crate::refused::{Answer, Refused};

/// The uploads that are being received, are waiting or are being checked: in all, and from one address.
pub(super) const QUEUE: usize = 32;
const QUEUED_FROM_ONE: usize = 4;
/// A first visit sends every best that a player has.
const WRITES: TokenBucket = TokenBucket::new(120.0, 1.0);
/// What a second of checking costs besides, so that one address gets a tenth of a core at most.
const WRITES_A_SECOND: f64 = 10.0;
/// A classroom may all choose names at once, and mistype some. After that it is one a minute.
const NAMES: TokenBucket = TokenBucket::new(60.0, 1.0 / 60.0);
/// An address counts as one play of a level in this time.
const ONE_PLAY: Duration = Duration::from_secs(3600);
/// The most addresses, and the most plays, that are remembered.
const MOST_REMEMBERED: usize = 100_000;

struct Allowance {
    writes: TokenBucket,
    names: TokenBucket,
}

/// A place in the queue, until it is dropped.
pub(super) type Place = Arc<IpAddr>;

#[derive(Default)]
pub(super) struct Allowances {
    addresses: HashMap<IpAddr, Allowance>,
    places: Vec<Weak<IpAddr>>,
    swept: Duration,
    plays: HashSet<(IpAddr, String)>,
    plays_since: Duration,
}

impl Allowances {
    fn of(&mut self, address: IpAddr, now: Duration) -> Answer<&mut Allowance> {
        if now > self.swept + Duration::from_secs(60) {
            self.addresses.retain(|_, it| !(it.writes.is_full(now) && it.names.is_full(now)));
            self.swept = now;
        }
        if self.addresses.len() >= MOST_REMEMBERED && !self.addresses.contains_key(&address) {
            return Err(busy());
        }
        Ok(self.addresses.entry(address).or_insert(Allowance { writes: WRITES, names: NAMES }))
    }

    pub fn write(&mut self, address: IpAddr, now: Duration) -> Answer<()> {
        take(&mut self.of(address, now)?.writes, now)
    }

    pub fn name(&mut self, address: IpAddr, now: Duration) -> Answer<()> {
        take(&mut self.of(address, now)?.names, now)
    }

    /// A place for an upload, which is taken before its bytes are, so that the queue bounds memory too.
    pub fn queue(&mut self, address: IpAddr, now: Duration) -> Answer<Place> {
        self.places.retain(|place| place.strong_count() > 0);
        let own = self.places.iter().filter_map(Weak::upgrade).filter(|place| **place == address);
        if self.places.len() >= QUEUE || own.count() >= QUEUED_FROM_ONE {
            return Err(busy());
        }
        self.write(address, now)?;
        let place = Arc::new(address);
        self.places.push(Arc::downgrade(&place));
        Ok(place)
    }

    /// Charges an address for the time that its upload took to check.
    pub fn charge(&mut self, address: IpAddr, time: Duration, now: Duration) {
        if let Ok(allowance) = self.of(address, now) {
            allowance.writes.charge(WRITES_A_SECOND * time.as_secs_f64(), now);
        }
    }

    /// Whether an address's starting a level counts as a play of it.
    pub fn is_new_play(&mut self, address: IpAddr, level: &str, now: Duration) -> bool {
        if now > self.plays_since + ONE_PLAY {
            (self.plays, self.plays_since) = (HashSet::new(), now);
        }
        self.plays.len() < MOST_REMEMBERED && self.plays.insert((address, level.into()))
    }
}

fn take(bucket: &mut TokenBucket, now: Duration) -> Answer<()> {
    let refused =
        || Refused::new(Reason::TooOften, "this address has sent too much; wait a minute");
    bucket.take(1.0, now).then_some(()).ok_or_else(refused)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::from_secs(1);

    fn address(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    #[test]
    fn the_queue_takes_four_from_one_address_and_thirty_two_in_all_until_one_is_done() {
        let mut allowances = Allowances::default();
        let mut places =
            Vec::from_iter((0..99).filter_map(|it| allowances.queue(address(it / 9), NOW).ok()));
        assert_eq!((places.len(), *places[3], *places[4]), (32, address(0), address(1)));
        assert_eq!(allowances.queue(address(99), NOW).unwrap_err().0.reason, Reason::Busy);
        places.pop();
        assert!(allowances.queue(address(99), NOW).is_ok());
    }

    #[test]
    fn a_slow_check_is_paid_for_by_its_own_address_alone() {
        let mut allowances = Allowances::default();
        allowances.charge(address(1), Duration::from_secs(15), NOW);
        let mut may = |number, seconds| {
            allowances.write(address(number), NOW + Duration::from_secs(seconds)).is_ok()
        };
        assert_eq!([may(1, 0), may(2, 0), may(1, 30), may(1, 31)], [false, true, false, true]);
    }
}
