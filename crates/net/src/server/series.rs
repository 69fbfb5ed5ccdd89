//! A cup on the server: who is in each round, and keeping their rows while people come and go.

use norimono_sim::Options;
use norimono_tour::Cup;

use super::roster::Roster;
use crate::protocol::Key;
use crate::{Competitor, CupTable, Member, MemberId, Name, Programme, Text};

/// What only the server knows of its room's cup. The table is in the lobby.
pub(super) struct Series {
    cup: &'static Cup,
    seed: u64,
    /// The key that each person's row was made under.
    keys: Vec<(usize, Key)>,
    /// How many rows the table had after its last round. A round that is stopped adds none.
    rows: usize,
    /// The competitor in each seat of the round that is being played.
    seated: Option<Vec<usize>>,
}

impl Series {
    /// Makes a cup the room's programme.
    pub fn begin(cup: &'static Cup, roster: &mut Roster) -> Self {
        roster.lobby.cup = Some(CupTable { name: Text::new(&cup.name), ..CupTable::default() });
        roster.lobby.programme = Programme::new(&cup.game, &cup.venue(0));
        Self { cup, seed: 0, keys: Vec::new(), rows: 0, seated: None }
    }

    /// The next round's players, at most `most`, and its options. After the last round, the cup begins again.
    pub fn set_up(
        &mut self,
        roster: &mut Roster,
        most: usize,
        seed: u64,
    ) -> (Vec<Member>, Options) {
        let is_under_way = |table: &CupTable| table.standings.rounds() > 0 && !table.is_over();
        if !roster.lobby.cup.as_ref().is_some_and(is_under_way) {
            *self = Self { seed, ..Self::begin(self.cup, roster) };
        }
        roster.lobby.cup.iter_mut().for_each(|table| table.competitors.truncate(self.rows));
        self.keys.retain(|&(row, _)| row < self.rows);
        let rivals = |table: &CupTable| {
            let rows = table.competitors.iter().enumerate();
            Vec::from_iter(rows.filter(|(_, it)| it.member.is_none()).map(|(row, _)| row))
        };
        // The rivals that a cup began with stay, so a latecomer may find no seat.
        let room =
            self.cup.most_seats() - roster.lobby.cup.as_ref().map_or(0, |it| rivals(it).len());
        let players = Vec::from_iter(roster.line_up(most.min(room)).into_iter().cloned());

        let table = roster.lobby.cup.get_or_insert_default();
        let mut seated = Vec::new();
        for member in &players {
            let row = table.competitor(member.id).unwrap_or_else(|| {
                self.keys.push((table.competitors.len(), roster.places[&member.id].key));
                table.competitors.push(Competitor::default());
                table.competitors.len() - 1
            });
            table.competitors[row] = Competitor {
                name: member.name.clone(),
                look: member.look(),
                member: Some(member.id),
            };
            seated.push(row);
        }
        if table.standings.rounds() == 0 {
            let rival =
                |name: &String| Competitor { name: Name::new(name), ..Competitor::default() };
            table.competitors.extend(self.cup.rivals.iter().take(room - players.len()).map(rival));
        }
        seated.extend(rivals(table));
        let options = self.cup.round_for(&table.standings, self.seed, players.len() as u8, &seated);
        self.seated = Some(seated);
        (players, options)
    }

    /// Takes the end of a game. A round that was stopped before it had `places` is run again.
    pub fn finish(&mut self, places: Option<Vec<u8>>, roster: &mut Roster) {
        let (Some(seated), Some(places), Some(table)) =
            (self.seated.take(), places, &mut roster.lobby.cup)
        else {
            return;
        };
        let mut by_competitor = vec![0; table.competitors.len()];
        seated.into_iter().zip(places).for_each(|(row, place)| by_competitor[row] = place);
        table.standings.push(by_competitor);
        self.rows = table.competitors.len();
        roster.lobby.programme =
            Programme::new(&self.cup.game, &self.cup.venue(table.standings.rounds()));
    }

    /// Gives a row back to someone who was away for so long that they have come in as a new member.
    pub fn welcome_back(&mut self, id: MemberId, old_key: Option<Key>, roster: &mut Roster) {
        let Some(table) = roster.lobby.cup.as_mut().filter(|table| table.competitor(id).is_none())
        else {
            return;
        };
        let is_vacant = |row: usize| {
            table.competitors[row].member.is_some_and(|old| !roster.places.contains_key(&old))
        };
        if let Some((row, key)) =
            self.keys.iter_mut().find(|(row, key)| Some(*key) == old_key && is_vacant(*row))
        {
            (table.competitors[*row].member, *key) = (Some(id), roster.places[&id].key);
        }
    }
}
