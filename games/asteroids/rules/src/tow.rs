//! The tow line. One pull of reverse hooks a rock, which the winch swings round the ship like a
//! flail; the next throws it where the nose points.

use glam::Vec2;
use norimono_sim::{Controls, DT, Lifetime};

use crate::tuning::TowLine;
use crate::{Asteroids, Event, Rock, Ship, Swing, Upgrade};

/// The stick counts as pulled back beyond this.
const PULLED: f32 = -0.5;
/// The share of the line's slack that the winch takes in each second.
const REELING: f32 = 8.0;

impl Asteroids {
    /// The rock on a ship's line.
    pub fn towed(&self, ship: &Ship) -> Option<&Rock> {
        self.rocks
            .iter()
            .find(|rock| rock.swing.is_some_and(|it| it.is_held && it.seat == ship.seat))
    }

    /// The rock that a ship's free line would hook now: the nearest, unless it is steel or a comet.
    pub fn hookable(&self, ship: &Ship) -> Option<&Rock> {
        let tow = &self.fitted(ship, Upgrade::TowLine)?.tow;
        let gap =
            |rock: &Rock| self.field.distance(ship.body.position, rock.body.position) - rock.radius;
        let rocks = self.rocks.iter().filter(|rock| rock.load() > 0 && gap(rock) < tow.reach);
        let nearest = rocks.min_by(|one, other| gap(one).total_cmp(&gap(other)));
        nearest.filter(|_| ship.is_flying() && ship.rewind.is_over() && self.towed(ship).is_none())
    }

    pub(crate) fn work_tow_line(
        &mut self,
        index: usize,
        controls: Controls,
        events: &mut Vec<Event>,
    ) {
        let is_back = controls.movement().y < PULLED;
        let is_pulled = !std::mem::replace(&mut self.ships[index].held_reverse, is_back) && is_back;
        let ship = &self.ships[index];
        let Some(tow) = self.fitted(ship, Upgrade::TowLine).map(|it| it.tow) else { return };
        let rock = self.towed(ship).or_else(|| is_pulled.then(|| self.hookable(ship))?);
        let Some(place) = rock.and_then(|rock| self.rocks.iter().position(|it| it.id == rock.id))
        else {
            return;
        };
        let (ship, rock) = (&mut self.ships[index], &mut self.rocks[place]);
        let (seat, position) = (ship.seat, rock.body.position);
        let offset = self.field.between(ship.body.position, position);
        ship.rewind = Lifetime::new(tow.rewind);
        let velocity = match &mut rock.swing {
            None => {
                rock.swing = Some(Swing { seat, is_held: true, blows: tow.blows });
                (rock.crushed, rock.pushed_by, rock.fuse) = (true, Some(seat), Lifetime::default());
                return events.push(Event::Hooked { seat, position });
            }
            Some(swing) if is_pulled || !ship.is_flying() => {
                (swing.is_held, rock.fuse) = (false, Lifetime::new(tow.flight));
                if !ship.is_flying() {
                    return;
                }
                ship.throws += 1;
                events.push(Event::Thrown { seat, position });
                (ship.forward() * tow.throw_range - offset).normalize_or_zero() * tow.throw_speed
            }
            Some(_) => tow.swing(offset, rock, ship.body.velocity),
        };
        // The line pulls both ways, so a heavier rock sways the ship more.
        ship.body.kick((rock.body.velocity - velocity) * rock.body.mass * tow.tug);
        rock.body.velocity = velocity;
    }

    /// A swung rock breaks on a boss, and its blow is felt through any armour.
    pub(crate) fn swing_at_boss(&mut self, events: &mut Vec<Event>) {
        let Some(damage) = self.tuning.voyage.as_ref().map(|it| it.upgrades.tow.damage) else {
            return;
        };
        for index in (0..self.rocks.len()).rev() {
            let Rock { swing: Some(Swing { seat, .. }), body, radius, .. } = self.rocks[index]
            else {
                continue;
            };
            let mut parts = self.solid_parts().iter();
            if parts
                .any(|part| self.field.meeting(&body, &part.body, radius + part.radius).is_some())
            {
                self.batter_boss(body.position, damage, seat, events);
                self.strike_rock(index, Vec2::ZERO, Some(seat), events);
            }
        }
    }
}

impl TowLine {
    /// The next velocity of a rock at `offset` from a ship: the ship's own, a swing across the
    /// line, and a pull along it toward its length, as far as the winch can manage in a tick.
    fn swing(&self, offset: Vec2, rock: &Rock, carried: Vec2) -> Vec2 {
        let out = offset.normalize_or(Vec2::X);
        let slack = self.length + rock.radius - offset.length();
        let wanted = carried + out.perp() * self.swing_speed + out * slack * REELING;
        rock.body.velocity.move_towards(wanted, self.winch * DT)
    }
}
