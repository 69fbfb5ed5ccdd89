//! What a prediction may show online. None of it is a rule.
//!
//! A car can't stand between two roads, so the cabinet does the gliding.

use crate::{Event, Phase, Rally};

impl Event {
    pub(crate) fn subject(&self) -> u32 {
        match *self {
            Self::FlagTaken { flag, .. } => {
                (flag.cell.coordinates().x << 16 | flag.cell.coordinates().y).cast_unsigned()
            }
            Self::Smoked { seat, .. }
            | Self::SmokeRefused(seat)
            | Self::FuelLow(seat)
            | Self::FuelDry(seat) => seat.into(),
            _ => 0,
        }
    }

    pub(crate) fn is_decisive(&self) -> bool {
        matches!(
            self,
            Self::Wrecked { .. } | Self::Rescued(_) | Self::ExtraLife | Self::Cleared { .. }
        )
    }
}

impl Rally {
    pub(crate) fn hide_news(&mut self, confirmed: &Self) {
        (self.lives, self.tally.deaths) = (confirmed.lives, confirmed.tally.deaths);
        let is_ending = matches!(self.phase, Phase::Missed(_) | Phase::Cleared(_))
            && confirmed.phase == Phase::Driving;
        if is_ending || matches!(self.phase, Phase::Over(_)) {
            self.phase = confirmed.phase;
        }
        for (player, known) in self.players.iter_mut().zip(&confirmed.players) {
            player.wreck = player.wreck.and(known.wreck);
        }
    }
}
