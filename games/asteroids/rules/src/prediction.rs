//! What a prediction may show online. None of it is a rule.

use norimono_sim::{DT, Placement};

use crate::{Asteroids, Condition, Event, Field, Ship};

impl Event {
    pub(crate) fn subject(&self) -> u32 {
        match *self {
            Self::Fired { seat, .. } => seat.map_or(u32::MAX, u32::from),
            Self::ShieldStruck { seat, .. }
            | Self::Jumped { seat, .. }
            | Self::ShipAppeared { seat, .. }
            | Self::PickedUp { seat, .. }
            | Self::Scored { seat, .. }
            | Self::CardChanged { seat }
            | Self::Fitted { seat, .. }
            | Self::Hooked { seat, .. }
            | Self::Thrown { seat, .. }
            | Self::ArmourBroke { seat, .. }
            | Self::NearMiss { seat, .. }
            | Self::Pushed { seat, .. }
            | Self::MultiplierRose { seat, .. } => seat.into(),
            Self::PartBroke(_, part) => part.slot.into(),
            // Halves are numbered as they are made, so a correction can change a rock's number.
            Self::RockBroke(rock) => rock.kind as u32,
            _ => 0,
        }
    }

    pub(crate) fn is_decisive(&self) -> bool {
        matches!(
            self,
            Self::ShipLost { .. }
                | Self::ExtraLife
                | Self::WaveCleared { .. }
                | Self::BossDestroyed(..)
                | Self::RoundEnded { .. }
        )
    }
}

impl Asteroids {
    /// A ship that is only thought to be lost coasts on, a boss stays, and a duel's points wait.
    pub(crate) fn hide_news(&mut self, confirmed: &Self, shown: &Self) {
        self.outcome = confirmed.outcome;
        if self.boss.is_none() && confirmed.boss.is_some() {
            self.boss.clone_from(&shown.boss);
        }
        if self.tuning.duel.is_some() && confirmed.wave.is_in_play() {
            self.wave.phase = confirmed.wave.phase;
        }
        for ((ship, known), shown) in self.ships.iter_mut().zip(&confirmed.ships).zip(&shown.ships)
        {
            if matches!(ship.condition, Condition::Wrecked { .. })
                && known.is_flying()
                && shown.is_flying()
            {
                ship.clone_from(shown);
                ship.body.position = self.field.wrap(ship.body.position + ship.body.velocity * DT);
            }
            ship.lives = known.lives;
            if self.tuning.duel.is_some() {
                (ship.points, ship.record) = (known.points, known.record);
            }
        }
    }
}

impl Ship {
    pub(crate) fn placement(&self) -> Option<Placement> {
        self.is_flying().then_some(Placement { place: self.body.position, heading: self.heading })
    }

    pub(crate) fn displace(&mut self, by: Placement, field: Field) {
        self.body.position = field.wrap(self.body.position + by.place);
        self.heading += by.heading;
    }
}
