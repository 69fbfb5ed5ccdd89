//! What a prediction may show online. None of it is a rule.

use norimono_sim::Placement;

use crate::{Event, Life, Tank, Tanks, Terrain};

impl Event {
    pub(crate) fn subject(&self) -> u32 {
        match *self {
            Self::Damaged { seat, by, .. } | Self::Ricochet { seat, by, .. } => {
                u16::from_le_bytes([seat, by]).into()
            }
            Self::Arrived { seat }
            | Self::Bumped { seat, .. }
            | Self::Fired { seat, .. }
            | Self::Reloaded { seat }
            | Self::CrateTaken { seat, .. }
            | Self::ShellLanded { by: seat, .. } => seat.into(),
            Self::CoverFell { index, .. } => index.into(),
            _ => 0,
        }
    }

    pub(crate) fn is_decisive(&self) -> bool {
        matches!(self, Self::Destroyed { .. } | Self::WaveCleared { .. })
    }
}

impl Tanks {
    pub(crate) fn hide_news(&mut self, confirmed: &Self) {
        (self.outcome, self.bonus) = (confirmed.outcome, confirmed.bonus);
        for (tank, known) in self.tanks.iter_mut().zip(&confirmed.tanks) {
            tank.tally = known.tally;
            if known.is_alive() && !tank.is_alive() {
                (tank.life, tank.armour) = (Life::Alive, known.armour);
            }
        }
    }
}

impl Tank {
    pub(crate) fn placement(&self) -> Option<Placement> {
        self.is_alive().then(|| Placement { place: self.place(), heading: self.heading })
    }

    pub(crate) fn displace(&mut self, by: Placement, terrain: &Terrain) {
        self.stand(self.place() + by.place, self.heading + by.heading, terrain);
    }
}
