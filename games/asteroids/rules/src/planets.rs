//! A planet or a sun at the heart of a well: what falls in is gone, unless a shield bounces it off.

use glam::Vec2;
use norimono_sim::{Body, math};

use crate::crashes::SHIELD_RESTITUTION;
use crate::{Asteroids, Cause, Event};

impl Asteroids {
    pub(crate) fn fall_into_planets(&mut self, events: &mut Vec<Event>) {
        let field = self.field;
        let Some((planet, surface)) = self.wells.iter().find_map(|it| Some((*it, it.surface?)))
        else {
            return;
        };
        let mut is_above = |body: &Body<Vec2>| {
            let is_above = field.distance(planet.position, body.position) > surface;
            events.extend((!is_above).then_some(Event::Swallowed { position: body.position }));
            is_above
        };
        self.rocks.retain(|rock| rock.swing.is_some() || is_above(&rock.body));
        self.shots.retain(|shot| is_above(&shot.body));
        self.pick_ups.retain(|pick_up| is_above(&pick_up.body));
        let globe = Body::new(planet.position, Vec2::ZERO, 1.0);
        for seat in 0..self.ships.len() as u8 {
            self.run_into(seat, &globe, surface, Cause::Fell, events);
        }
    }

    /// What becomes of a ship that touches something too heavy to give way. It is destroyed, unless
    /// it is shielded or protected: then it bounces. True if a shield took a blow.
    pub(crate) fn run_into(
        &mut self,
        seat: u8,
        wall: &Body<Vec2>,
        radius: f32,
        cause: Cause,
        events: &mut Vec<Event>,
    ) -> bool {
        let reach = radius + self.ship_radius(&self.ships[usize::from(seat)]);
        let ship = &mut self.ships[usize::from(seat)];
        let offset = self.field.between(wall.position, ship.body.position);
        if !ship.is_flying() || offset.length() >= reach {
            return false;
        }
        if ship.is_solid() && !ship.shielded {
            self.wreck_ship(seat, cause, events);
            return false;
        }
        let normal = offset.normalize_or(Vec2::X);
        let closing = math::max((wall.velocity - ship.body.velocity).dot(normal), 0.0);
        ship.body.position = self.field.wrap(wall.position + normal * reach);
        ship.body.velocity += normal * closing * (1.0 + SHIELD_RESTITUTION);
        let is_blow = ship.shielded && closing > 0.0;
        let position = self.field.wrap(wall.position + normal * radius);
        events.extend(is_blow.then_some(Event::ShieldStruck { seat, position }));
        is_blow
    }
}
