//! The cars in their order round the road, so that each finds its neighbours without a search.

use crate::{Car, MAX_CARS};

/// Where every car was when they were last sorted. Laps don't matter here, as they do in the
/// standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoadOrder {
    /// Each car's distance from the line and its seat, the nearest first.
    ring: [(f32, u8); MAX_CARS as usize],
    /// Each seat's index in the ring.
    places: [u8; MAX_CARS as usize],
    count: u8,
    /// In metres.
    lap: f32,
}

impl RoadOrder {
    /// It is in no order until it is sorted.
    pub fn new(count: u8, lap: f32) -> Self {
        let places = std::array::from_fn(|seat| seat as u8);
        Self { ring: places.map(|seat| (0.0, seat)), places, count, lap }
    }

    /// Starts from the last order, which a tick seldom changes.
    pub fn sort(&mut self, cars: &[Car]) {
        let ring = &mut self.ring[..usize::from(self.count)];
        for (distance, seat) in ring.iter_mut() {
            *distance = cars[usize::from(*seat)].location.distance;
        }
        if !ring.is_sorted() {
            ring.sort_by(|one, other| one.0.total_cmp(&other.0));
        }
        for (place, &(_, seat)) in ring.iter().enumerate() {
            self.places[usize::from(seat)] = place as u8;
        }
    }

    /// The seats less than `reach` metres ahead of one, the nearest first, and how far each is.
    #[inline]
    pub fn ahead(&self, seat: usize, reach: f32) -> impl Iterator<Item = (usize, f32)> {
        self.walk(seat, reach, 1)
    }

    /// The same behind it, where the metres are negative.
    #[inline]
    pub fn behind(&self, seat: usize, reach: f32) -> impl Iterator<Item = (usize, f32)> {
        self.walk(seat, reach, -1)
    }

    #[inline]
    fn walk(&self, seat: usize, reach: f32, step: i8) -> impl Iterator<Item = (usize, f32)> {
        let start = self.places[seat];
        let (mut place, mut origin) = (start, self.ring[usize::from(start)].0);
        std::iter::from_fn(move || {
            place = place.wrapping_add_signed(step);
            if place >= self.count {
                // Over the line, into the next lap or the last.
                place = if step > 0 { 0 } else { self.count - 1 };
                origin -= f32::from(step) * self.lap;
            }
            let (distance, seat) = self.ring[usize::from(place)];
            let gap = distance - origin;
            (place != start && gap.abs() < reach).then_some((usize::from(seat), gap))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Persona;
    use crate::circuit::built_in;

    #[test]
    fn neighbours_are_found_over_the_line_and_only_within_reach() {
        let circuit = built_in("tsukuba").unwrap();
        let starts = (0..).zip(Persona::rivals()).zip([10.0, -5.0, 500.0, -20.0, 10.0]);
        let cars = Vec::from_iter(
            starts.map(|((seat, persona), at)| Car::new(seat, persona, &circuit, at, 0.0)),
        );
        let mut road_order = RoadOrder::new(5, circuit.length());
        road_order.sort(&cars);
        let metres = |(seat, gap): (usize, f32)| (seat, gap.round() as i32);
        assert!(road_order.ahead(3, 100.0).map(metres).eq([(1, 15), (0, 30), (4, 30)]));
        assert!(road_order.behind(4, 20.0).map(metres).eq([(0, 0), (1, -15)]));
        assert_eq!(road_order.ahead(4, 100.0).count(), 0);
        assert_eq!(road_order.ahead(2, f32::MAX).count(), 4);
    }
}
