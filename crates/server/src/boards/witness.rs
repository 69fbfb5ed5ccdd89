//! The games that this server's rooms have seen lately. A client sends its run as the game ends.

use std::collections::VecDeque;
use std::sync::Arc;

use norimono_net::Testimony;
use norimono_net::protocol::Key;

/// A full server ends fewer games than this in an hour.
const REMEMBERED: usize = 4096;

#[derive(Default)]
pub(super) struct Witness(VecDeque<Arc<Testimony>>);

impl Witness {
    pub fn note(&mut self, testimony: Testimony) {
        self.0.push_front(Arc::new(testimony));
        self.0.truncate(REMEMBERED);
    }

    /// The games in which the holder of a key had a seat, each with that seat. Two windows on one machine
    /// share their key, and so name the `seat` too.
    pub fn of(&self, key: Key, seat: Option<usize>) -> Vec<(Arc<Testimony>, usize)> {
        let own = |game: &Arc<Testimony>| {
            let is_own = |&index: &usize| {
                game.seats[index].key == Some(key) && seat.is_none_or(|it| it == index)
            };
            Some((game.clone(), (0..game.seats.len()).find(is_own)?))
        };
        self.0.iter().filter_map(own).collect()
    }
}
