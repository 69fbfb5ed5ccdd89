//! What a prediction may show online. None of it is a rule.
//!
//! A car can't stand between two roads, so the cabinet does the gliding.

use crate::{Event, Feat, Phase, Rally};

impl Event {
    pub(crate) fn subject(&self) -> u32 {
        match *self {
            Self::FlagTaken { flag, .. } => {
                (flag.cell.coordinates().x << 16 | flag.cell.coordinates().y).cast_unsigned()
            }
            Self::Smoked { seat, .. }
            | Self::SmokeRefused(seat)
            | Self::FuelLow(seat)
            | Self::FuelDry(seat)
            | Self::TurnRefused(seat, _)
            | Self::Leapt(seat)
            | Self::Dashed(seat)
            | Self::RedKnocked { number: seat, .. } => seat.into(),
            Self::Woke { seat, length, .. } => u32::from(length) << 8 | u32::from(seat),
            Self::Scored { seat, points, .. } => points << 8 | u32::from(seat),
            _ => 0,
        }
    }

    pub(crate) fn is_decisive(&self) -> bool {
        matches!(
            self,
            Self::Wrecked { .. }
                | Self::Rescued(_)
                | Self::ExtraLife
                | Self::Cleared { .. }
                | Self::Whistle
                | Self::Scored { feat: Feat::Catch | Feat::Assist, .. }
        )
    }
}

impl Rally {
    pub(crate) fn hide_news(&mut self, confirmed: &Self) {
        (self.lives, self.tally.deaths) = (confirmed.lives, confirmed.tally.deaths);
        let is_ending =
            matches!(self.phase, Phase::Missed(_) | Phase::Cleared(_) | Phase::Handover(_))
                && confirmed.phase == Phase::Driving;
        if is_ending || matches!(self.phase, Phase::Over(_)) {
            self.phase = confirmed.phase;
        }
        if self.versus.is_some() {
            // A catch may yet turn out to be another's, so the table waits.
            (self.shares, self.score) = (confirmed.shares, confirmed.score);
        }
        for (player, known) in self.players.iter_mut().zip(&confirmed.players) {
            player.wreck = player.wreck.and(known.wreck);
        }
    }
}
