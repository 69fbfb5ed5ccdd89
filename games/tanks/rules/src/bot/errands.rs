//! Where a bot must be, when its game asks for more than a fight: at a flag, a hill or a convoy.

use glam::Vec2;

use super::situation::Situation;
use crate::{Arena, Contest, Custody, Face, Flag, Goal, Kind, Stage, Tank, direction};

/// A place to be at. A bot fights from within its radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Errand {
    pub(super) place: Vec2,
    pub(super) radius: f32,
}

impl Errand {
    /// A place to drive onto.
    fn touch(place: Vec2) -> Self {
        Self::near(place, 0.0)
    }

    fn near(place: Vec2, radius: f32) -> Self {
        let edge = Vec2::splat(Arena::HALF - 8.0);
        Self { place: if radius > 0.0 { place.clamp(-edge, edge) } else { place }, radius }
    }

    /// Whether not even a crate is worth leaving it for.
    pub(super) fn is_urgent(self) -> bool {
        self.radius == 0.0
    }
}

pub(super) fn find(situation: Situation, foe: Option<&Tank>) -> Option<Errand> {
    let Situation { game, tank, seat, .. } = situation;
    match (game.flags(), tank.kind) {
        (Some(flags), _) => Some(in_flags(situation, flags)),
        _ if game.progress().is_none() => None,
        (_, Kind::Battle) => in_campaign(situation),
        (_, Kind::Truck) => game.waypoint(seat).map(Errand::touch),
        (_, Kind::Rammer) => foe.map(|foe| Errand::touch(foe.place() + foe.velocity * 0.3)),
        // It mines the way that its foe is going.
        (_, Kind::MineLayer) => {
            foe.map(|foe| Errand::near(foe.place() + foe.forward() * 22.0, 16.0))
        }
        (_, Kind::Line | Kind::Heavy | Kind::ShieldBearer) if seat % 2 == 0 => hill(situation),
        _ => None,
    }
}

/// What a tank of a team is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Attacker,
    Defender,
}

/// Every fourth tank of a team defends. An attacker escorts a comrade who has the flag, and anyone
/// who is near enough turns on a foe who has theirs.
fn in_flags(situation: Situation, flags: &[Flag; 2]) -> Errand {
    let Situation { game, tank, seat, .. } = situation;
    let (own, theirs) = (&flags[usize::from(tank.team)], &flags[1 - usize::from(tank.team)]);
    let rank = game.tanks[..seat].iter().filter(|other| other.team == tank.team).count();
    let role = if rank % 4 == 2 { Role::Defender } else { Role::Attacker };
    let distance = |flag: &Flag| flag.place.distance(tank.place());
    let is_alone =
        !game.tanks.iter().enumerate().any(|(other, it)| other != seat && it.team == tank.team);
    let is_needed = role == Role::Defender
        || distance(own) < distance(theirs)
        || matches!(theirs.custody, Custody::Carried(_));
    match (own.custody, theirs.custody) {
        (Custody::Dropped(_), _) if distance(own) < 25.0 => Errand::touch(own.place),
        (Custody::Home, _) if game.is_carrier(seat) => Errand::touch(own.base),
        _ if game.is_carrier(seat) && !is_alone => Errand::near(own.base, 14.0),
        (Custody::Carried(_), _) if is_needed => Errand::near(own.place, 16.0),
        (Custody::Dropped(_), _) if is_needed => Errand::touch(own.place),
        (_, Custody::Dropped(_)) if distance(theirs) < 50.0 => Errand::touch(theirs.place),
        _ if role == Role::Defender => Errand::near(own.base.move_towards(theirs.base, 12.0), 20.0),
        (_, Custody::Carried(_)) => Errand::near(theirs.place.move_towards(own.base, 10.0), 14.0),
        _ => Errand::touch(theirs.place),
    }
}

fn in_campaign(situation: Situation) -> Option<Errand> {
    let Situation { game, tank, .. } = situation;
    let focus = game.focus()?;
    match game.objective()?.goal {
        Goal::Hold(..) => hill(situation),
        Goal::Escort(_) if game.progress.stage == Stage::Fighting => {
            // Beside the road, so as not to block it.
            let side = if situation.seat.is_multiple_of(2) { 1.0 } else { -1.0 };
            let truck = game.tanks.iter().find(|it| it.is_alive() && it.kind == Kind::Truck)?;
            Some(Errand::near(focus + truck.forward().perp() * 17.0 * side, 11.0))
        }
        Goal::Destroy => {
            let boss = game.foes(tank.team).find_map(|(_, foe)| Some((foe, game.phase(foe)?.weak)));
            match boss {
                Some((boss, weak @ (Face::Rear | Face::Front))) => {
                    let way = direction(boss.heading) * if weak == Face::Rear { -1.0 } else { 1.0 };
                    let range = if boss.kind.flies() { 44.0 } else { 24.0 };
                    Some(Errand::near(boss.place() + way * range, 7.0))
                }
                _ => Some(Errand::near(focus, 70.0))
                    .filter(|it| focus.distance(tank.place()) > it.radius),
            }
        }
        _ => None,
    }
}

fn hill(situation: Situation) -> Option<Errand> {
    match (situation.game.tuning.contest, &situation.game.objective()?.goal) {
        (Contest::Campaign(rules), Goal::Hold(hill, _)) => {
            Some(Errand::near(hill.place(), rules.hill_radius * 0.75))
        }
        _ => None,
    }
}
