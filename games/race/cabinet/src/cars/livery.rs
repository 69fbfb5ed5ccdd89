//! The colours and number of each car.

use norimono_cabinet::Frame;
use norimono_cabinet::livery::Paint;
use norimono_race::{LIVERIES, MAX_PLAYERS, Race};
use norimono_render::Color;
use norimono_sim::Look;

/// Where the second colour goes.
#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    TwinStripes,
    WideStripe,
    Flanks,
    Tail,
    Chevron,
    /// One of the patterns that players earn, by its number, which is sprayed on afterward.
    Sprayed(u8),
}

/// A strip of bodywork that runs from nose to tail, from the ground up to the centre line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Sill,
    Side,
    Shoulder,
    Deck,
    Stripe,
    Spine,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Livery {
    pub body: Color,
    pub trim: Color,
    pub number: u8,
    pattern: Pattern,
}

/// Each player's body and stripes. No rival wears the first two plain.
const PLAYERS: [(u32, u32); MAX_PLAYERS as usize] = [
    (0xf0281e, WHITE), // Red
    (0x1e6cf0, WHITE), // Blue
    (0xffdc14, BLACK), // Yellow
    (0x1ec83c, WHITE), // Green
    (0xe632d2, WHITE), // Magenta
    (0x28e6f0, BLACK), // Cyan
    (0xff8214, BLACK), // Orange
    (0x7828c8, WHITE), // Purple
    (0xffffff, BLACK), // White
    (0x18181c, WHITE), // Black
    (0xa0f550, BLACK), // Lime
    (0xffa0c8, BLACK), // Pink
    (0x8c5020, WHITE), // Brown
    (0x0a7882, WHITE), // Teal
    (0x141e8c, WHITE), // Navy
    (0x8c929c, BLACK), // Grey
];
const WHITE: u32 = 0xffffff;
const BLACK: u32 = 0x18181c;

/// Each rival's body, trim, pattern and number.
const RIVALS: [(u32, u32, Pattern, u8); (LIVERIES - MAX_PLAYERS) as usize] = {
    use Pattern::{Chevron, Flanks, Tail, TwinStripes, WideStripe};
    [
        (0x2a2c38, 0xf4c43c, TwinStripes, 3),
        (0xf8f8f4, 0x1c48b8, Chevron, 4),
        (0xffc81e, 0x23252f, WideStripe, 5),
        (0x7cd0f0, 0xff7a1e, WideStripe, 6),
        (0x14804c, 0xffd83c, WideStripe, 7),
        (0xf8f8f4, 0x18a860, Tail, 8),
        (0x6a38c8, 0xffd83c, Flanks, 9),
        (0xf8f8f4, 0xe02838, Chevron, 10),
        (0xff7a14, 0x18a058, Tail, 11),
        (0xc8d0dc, 0x14b8b0, Flanks, 12),
        (0x10b4a4, 0xf8f8f4, Chevron, 14),
        (0xff84b4, 0xf8f8f4, WideStripe, 15),
        (0x1c2c6c, 0xff5a3c, Tail, 16),
        (0xffe05a, 0x2a78e0, Flanks, 17),
        (0x8a2040, 0xf0dcb0, TwinStripes, 18),
        (0xa4e030, 0x23252f, TwinStripes, 19),
        (0xff9a2c, 0xf8f8f4, Chevron, 20),
        (0xf0e0c0, 0x28785c, WideStripe, 21),
        (0xd838b0, 0x30d8f0, Flanks, 22),
    ]
};

impl Livery {
    pub fn of(index: u8) -> Self {
        let (body, trim, pattern, number) = match PLAYERS.get(usize::from(index)) {
            Some(&(body, trim)) => (body, trim, Pattern::TwinStripes, player_number(index)),
            None => RIVALS[usize::from(index - MAX_PLAYERS)],
        };
        Self { body: Color::hex(body), trim: Color::hex(trim), number, pattern }
    }

    /// A seat's livery, with whatever its entrant has chosen.
    pub fn of_seat(frame: &Frame<Race>, seat: usize) -> Self {
        Self::of(frame.game.cars()[seat].persona.livery).with(frame.look(seat))
    }

    pub fn with(self, look: Look) -> Self {
        let paint = Paint::plain(self.body, self.trim).with(look);
        let pattern =
            if paint.is_patterned() { Pattern::Sprayed(paint.pattern) } else { self.pattern };
        Self { body: paint.body, trim: paint.trim, pattern, ..self }
    }

    /// What is sprayed on it.
    pub fn spray(&self) -> Paint {
        let pattern = if let Pattern::Sprayed(pattern) = self.pattern { pattern } else { 0 };
        Paint { body: self.body, trim: self.trim, pattern }
    }

    /// The colour of a panel, `aft` metres behind the car's middle.
    pub fn paint(&self, panel: Panel, aft: f32) -> Color {
        let is_trim = match self.pattern {
            Pattern::TwinStripes => matches!(panel, Panel::Stripe | Panel::Sill),
            Pattern::WideStripe => matches!(panel, Panel::Stripe | Panel::Spine | Panel::Sill),
            Pattern::Flanks => matches!(panel, Panel::Side | Panel::Sill | Panel::Spine),
            Pattern::Tail => aft > 0.9,
            Pattern::Chevron => matches!(panel, Panel::Shoulder | Panel::Sill) || aft < -1.7,
            Pattern::Sprayed(_) => panel == Panel::Sill,
        };
        if is_trim { self.trim } else { self.body }
    }
}

/// A player's own number, or 30 more where the rivals' numbers begin.
fn player_number(seat: u8) -> u8 {
    let number = seat + 1;
    if number < RIVALS[0].3 { number } else { 30 + number }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_car_has_its_own_number_and_players_colours_are_far_apart() {
        let numbers = BTreeSet::from_iter((0..LIVERIES).map(|index| Livery::of(index).number));
        assert_eq!(numbers.len(), usize::from(LIVERIES));
        for (seat, (one, _)) in PLAYERS.iter().enumerate() {
            for (other, _) in &PLAYERS[..seat] {
                let channels = one.to_be_bytes().into_iter().zip(other.to_be_bytes());
                let apart = channels.map(|(one, other)| one.abs_diff(other)).max();
                assert!(apart >= Some(80), "{one:06x} and {other:06x}");
            }
        }
    }
}
