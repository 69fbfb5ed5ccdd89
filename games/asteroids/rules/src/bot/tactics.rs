//! What the pilot knows about explosives, bosses, the tow line, boulders and flying close.

use glam::Vec2;
use norimono_sim::{DT, collide};

use super::sight::{Cockpit, Contact, ContactId};
use crate::{BlastKind, Stuff, Upgrade};

/// It backs away from a boss whose edge is within this many px.
const BOSS_ROOM: f32 = 110.0;
/// It passes a rock this many px from its edge, to feed a blitz's multiplier.
const SKIM: f32 = 48.0;
/// It pushes a boulder that is within this many px, at a rival who is within as many again.
const PUSH_RANGE: f32 = 300.0;
/// The cosine of the angle by which that rival may be off the boulder's path.
const PUSH_CONE: f32 = 0.96;
/// It raises the shield this many ticks before a mine goes off.
const FUSE_LEAD: u32 = 4;

impl Cockpit<'_> {
    /// The way from an explosive, a boss or a comet's lane that is too close for comfort.
    pub fn way_out_of_harm(&self) -> Option<Vec2> {
        let explosives = self.game.rocks.iter().filter(|rock| self.is_in_blast_of(rock));
        let parts = self.game.boss.iter().flat_map(|boss| &boss.parts);
        let parts =
            parts.filter(|part| self.way_to(part.body.position).length() < part.radius + BOSS_ROOM);
        let places =
            explosives.map(|rock| rock.body.position).chain(parts.map(|part| part.body.position));
        let away = places
            .map(|place| -self.way_to(place).normalize_or_zero())
            .reduce(|one, other| one + other);
        away.or_else(|| self.way_out_of_lane())
    }

    fn way_out_of_lane(&self) -> Option<Vec2> {
        let (lane, field) = (self.game.lane?, self.game.field);
        let share = (self.ship.body.position.x - lane.start.x) / lane.path.x;
        let away = -self.way_to(field.wrap(lane.start + lane.path * share));
        (away.length() < 2.0 * self.game.tuning.rocks.radii[1]).then_some(Vec2::Y * away.y.signum())
    }

    /// The way round a planet that hides every target.
    pub fn way_round_planet(&self) -> Option<Vec2> {
        let is_idle = self.game.wave.is_in_play() && !self.game.is_streaming();
        Some(self.planet().filter(|_| is_idle && self.easiest_target().is_none())?.offset.perp())
    }

    /// In a blitz or with no gun, the way close past the nearest rock, on the side to which the nose points.
    pub fn way_past_rock(&self) -> Option<Vec2> {
        if self.game.tuning.blitz.is_none() && !self.game.tuning.gun.is_jammed {
            return None;
        }
        let gap = |rock: &Contact| rock.offset.length() - rock.radius;
        let rocks = self.dangers().filter(|rock| gap(rock) > SKIM);
        let rock = rocks.min_by(|one, other| gap(one).total_cmp(&gap(other)))?;
        let side = rock.offset.perp().normalize_or_zero();
        Some(rock.offset + side * (rock.radius + SKIM) * side.dot(self.ship.forward()).signum())
    }

    /// Whether a shot now might set off an explosive beside the ship.
    pub fn would_backfire(&self) -> bool {
        let path = self.ship.forward()
            * self.game.tuning.gun.speed
            * self.game.tuning.gun.life as f32
            * DT;
        self.game.rocks.iter().filter(|rock| self.is_in_blast_of(rock)).any(|rock| {
            collide::sweep_circle(-self.way_to(rock.body.position), path, rock.radius * 1.6)
                .is_some()
        })
    }

    /// Whether a blast is about to reach the ship.
    pub fn feels_blast(&self) -> bool {
        let mut blasts = self.game.blasts.iter().filter(|blast| blast.kind != BlastKind::Friendly);
        let mut mines =
            self.game.rocks.iter().filter(|rock| (1..=FUSE_LEAD).contains(&rock.fuse.left()));
        blasts.any(|blast| self.way_to(blast.position).length() < blast.reach + 10.0)
            || mines.any(|mine| self.is_in_blast_of(mine))
    }

    /// Whether an upgrade makes the shield the first answer to a threat, rather than the last.
    pub fn can_spare_shield(&self, threat: Option<Contact>) -> bool {
        let has = |upgrade| self.ship.upgrades.contains(upgrade);
        let is_rock = threat.is_some_and(|it| matches!(it.id, ContactId::Rock(_)));
        let is_charged = 4 * self.ship.charge > 3 * self.game.full_charge();
        match threat {
            Some(_) if has(Upgrade::Ram) && is_rock => self.ship.charge > 0,
            Some(_) => is_charged && (has(Upgrade::Dynamo) || has(Upgrade::Nova)),
            None => false,
        }
    }

    /// A boulder that a shot would send at a rival.
    pub fn boulder_to_push(&self) -> Option<ContactId> {
        let boulders = self.game.rocks.iter().filter(|rock| rock.stuff == Stuff::Boulder);
        let is_lined_up = |boulder: &Contact| {
            let line = boulder.offset.normalize_or_zero();
            self.rivals().map(|rival| rival.offset - boulder.offset).any(|beyond| {
                beyond.length() < PUSH_RANGE && beyond.normalize_or_zero().dot(line) > PUSH_CONE
            })
        };
        let mut near =
            boulders.map(|rock| self.rock(rock)).filter(|it| it.offset.length() < PUSH_RANGE);
        near.find(is_lined_up).map(|boulder| boulder.id)
    }

    /// Whether to work the tow line: to hook any rock, or to throw one at a boss that is dead ahead.
    pub fn wants_tow(&self, target: Option<Contact>) -> bool {
        let is_boss_ahead = target.is_some_and(|it| {
            matches!(it.id, ContactId::Part(_)) && self.turn_to(it.offset.to_angle()).abs() < 0.15
        });
        self.game.hookable(self.ship).is_some()
            || (is_boss_ahead && self.game.towed(self.ship).is_some())
    }
}
