//! What a prediction may show online. None of it is a rule.

use norimono_sim::Placement;

use crate::{Car, Condition, Event, Race};

impl Event {
    pub(crate) fn subject(&self) -> u32 {
        match *self {
            Self::Light { lit } => lit.into(),
            Self::Bump { seats: [one, other], .. } => u16::from_le_bytes([one, other]).into(),
            Self::Shifted { seat, .. }
            | Self::Scrape { seat, .. }
            | Self::Crash { seat, .. }
            | Self::Spin { seat, .. }
            | Self::Landed { seat, .. }
            | Self::Touchdown { seat, .. }
            | Self::Boosted { seat }
            | Self::ChainGrew { seat, .. }
            | Self::PutBack { seat, .. }
            | Self::Joined { seat } => seat.into(),
            _ => 0,
        }
    }

    pub(crate) fn is_decisive(&self) -> bool {
        matches!(
            self,
            Self::LapVoid { .. }
                | Self::SectorDone { .. }
                | Self::LapDone { .. }
                | Self::Finished { .. }
                | Self::ChainBanked { .. }
                | Self::ChainLost { .. }
                | Self::TimeUp
        )
    }
}

impl Race {
    pub(crate) fn hide_news(&mut self, confirmed: &Self) {
        self.verdict = confirmed.verdict;
        for (car, known) in self.cars.iter_mut().zip(&confirmed.cars) {
            let (timing, known) = (&mut car.timing, &known.timing);
            (timing.last_lap, timing.best_lap, timing.finish_ms) =
                (known.last_lap, known.best_lap, known.finish_ms);
            timing.void = timing.void.and(known.void);
            timing.unbeaten.clone_from(&known.unbeaten);
        }
    }
}

impl Car {
    pub(crate) fn placement(&self) -> Option<Placement> {
        (self.condition != Condition::Away)
            .then_some(Placement { place: self.body.position, heading: self.heading })
    }

    pub(crate) fn displace(&mut self, by: Placement) {
        let road = &mut self.location.frame;
        road.height += by.place.dot(road.gradient());
        self.body.position += by.place;
        self.face(self.heading + by.heading);
    }
}
