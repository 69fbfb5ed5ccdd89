//! Smooths corrections over: a vehicle is drawn where it was, and glides to where it is.

use norimono_sim::math::wrap_angle;
use norimono_sim::{Game, Placement};

/// The share of an error that is still drawn a tick later. Half of it is gone in 70 ms.
const DECAY: f32 = 0.85;

pub(super) struct Glide {
    /// For each seat, from where it is to where it is drawn.
    offsets: Vec<Placement>,
    /// How far the last tick's correction moved each seat that was on the field.
    pub corrections: Vec<(usize, f32)>,
}

impl Glide {
    pub fn new(seats: usize) -> Self {
        Self { offsets: vec![Placement::default(); seats], corrections: Vec::new() }
    }

    /// Takes two predictions of the same tick, the `old` and the `new`.
    pub fn correct<G: Game>(&mut self, old: &G, new: &G) {
        for (seat, offset) in self.offsets.iter_mut().enumerate() {
            if let Some((old, new)) = old.placement(seat).zip(new.placement(seat)) {
                offset.place += old.place - new.place;
                offset.heading = wrap_angle(offset.heading + old.heading - new.heading);
                self.corrections.push((seat, old.place.distance(new.place)));
            }
        }
    }

    /// Moves on by a tick, and puts each vehicle of a state where it is to be drawn.
    pub fn apply<G: Game>(&mut self, shown: &mut G) {
        for (seat, offset) in self.offsets.iter_mut().enumerate() {
            if offset.place.length() > G::LONGEST_GLIDE || shown.placement(seat).is_none() {
                *offset = Placement::default();
            }
            *offset = Placement { place: offset.place * DECAY, heading: offset.heading * DECAY };
            if offset.place.length() + offset.heading.abs() > 1e-4 {
                shown.displace(seat, *offset);
            }
        }
    }
}
