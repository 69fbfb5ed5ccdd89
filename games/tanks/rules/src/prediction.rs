//! What a prediction may show online. None of it is a rule.

use norimono_sim::Placement;

use crate::{Event, FlagNews, Life, Stage, Tank, Tanks, Terrain};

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
            | Self::Lobbed { seat }
            | Self::Strafed { seat, .. }
            | Self::Deflected { seat }
            | Self::Dashed { seat }
            | Self::DugIn { seat }
            | Self::MineLaid { seat }
            | Self::CardChanged { seat }
            | Self::Upgraded { seat, .. }
            | Self::Flag { team: seat, .. }
            | Self::CrateTaken { seat, .. }
            | Self::ShellLanded { by: seat, .. } => seat.into(),
            Self::CoverFell { index, .. } => index.into(),
            _ => 0,
        }
    }

    pub(crate) fn is_decisive(&self) -> bool {
        matches!(
            self,
            Self::Destroyed { .. }
                | Self::WaveCleared { .. }
                | Self::PhaseBegan { .. }
                | Self::ObjectiveMet
                | Self::ConvoyLost
                | Self::MissionWon { .. }
                | Self::Flag { news: FlagNews::Captured(_) | FlagNews::Dropped(_), .. }
        )
    }
}

impl Tanks {
    pub(crate) fn hide_news(&mut self, confirmed: &Self) {
        (self.outcome, self.bonus) = (confirmed.outcome, confirmed.bonus);
        for (flag, known) in self.flags.iter_mut().zip(confirmed.flags) {
            flag.captures = known.captures;
        }
        let (progress, known) = (&mut self.progress, &confirmed.progress);
        if progress.mission != known.mission {
            // The tanks that are confirmed stand on other ground.
            return;
        }
        (progress.lives, progress.won) = (known.lives, known.won);
        if known.stage == Stage::Fighting && progress.stage != Stage::Fighting {
            (progress.stage, progress.task) = (known.stage, known.task);
        }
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
