//! The computer pilot. Every so often it looks round and makes a plan; each tick it flies that plan.

mod dodge;
mod plan;
mod sight;
mod tactics;

use glam::Vec2;
use norimono_sim::{Bot, Button, Controls, DT, Game, Rng, Skill, Ticks, seconds};

use self::plan::Plan;
use self::sight::{Cockpit, Contact, ContactId};
use crate::{Asteroids, Upgrade};

/// It goes after a pick-up that is within this many px.
const FETCH_RANGE: f32 = 380.0;
/// The speed at which it travels, in px/s.
const CRUISE: f32 = 170.0;
/// It thrusts only when pointing within this many radians of where it wants to go.
const THRUST_CONE: f32 = 0.5;
/// It raises the shield this many seconds before a blow.
const SHIELD_LEAD: f32 = 0.07;
/// It looks at the cards for this long before it takes one.
const READING: Ticks = seconds(2.0);

/// What sets the skills apart.
#[derive(Clone, Copy, Debug)]
struct Talent {
    /// Ticks between looks round. It knows nothing of a danger until the next look.
    reaction: Ticks,
    /// How far ahead it sees a collision coming, in seconds.
    foresight: f32,
    /// The share of a target's motion that it allows for.
    lead: f32,
    /// The most by which its aim is off, in radians.
    wobble: f32,
    /// The chance, at each look, that it is ready to shield or jump.
    reflex: f32,
    /// Whether it dodges, keeps out of wells and fetches pick-ups. If not, it only attacks.
    flies: bool,
    /// Whether it skims rocks in a blitz, and lines boulders up in a duel.
    dares: bool,
    /// The seconds at the start of a duel's round for which it holds its fire.
    courtesy: f32,
}

const TALENTS: [Talent; 4] = [
    Talent {
        reaction: 40,
        foresight: 0.6,
        lead: 0.0,
        wobble: 0.2,
        reflex: 0.15,
        flies: false,
        dares: false,
        courtesy: 4.0,
    },
    Talent {
        reaction: 30,
        foresight: 0.7,
        lead: 0.4,
        wobble: 0.15,
        reflex: 0.3,
        flies: true,
        dares: false,
        courtesy: 2.5,
    },
    Talent {
        reaction: 20,
        foresight: 0.9,
        lead: 0.75,
        wobble: 0.08,
        reflex: 0.55,
        flies: true,
        dares: true,
        courtesy: 1.2,
    },
    Talent {
        reaction: 10,
        foresight: 1.2,
        lead: 1.0,
        wobble: 0.02,
        reflex: 0.9,
        flies: true,
        dares: true,
        courtesy: 0.5,
    },
];

/// The bot that flies a ship.
#[derive(Clone, Debug)]
pub struct Pilot {
    seat: usize,
    talent: Talent,
    rng: Rng,
    plan: Plan,
    until_look: Ticks,
    aim_error: f32,
    /// The danger that it is ready to shield against.
    bracing_for: Option<ContactId>,
    /// Whether it is ready to shield against a blast.
    is_alert: bool,
    /// The card that it has set its heart on.
    card: Option<usize>,
}

impl Bot<Asteroids> for Pilot {
    fn new(game: &Asteroids, seat: usize, skill: Skill, seed: u64) -> Self {
        let (mut talent, rng) = (skill.pick(TALENTS), Rng::new(seed, 1 + seat as u64));
        if game.tuning.gun.is_jammed {
            // Flying is all that there is to do, and only a tow line makes a rock worth nearing.
            let has_line = game.ships[seat].upgrades.contains(Upgrade::TowLine);
            (talent.flies, talent.dares) = (true, has_line);
        }
        Self {
            seat,
            talent,
            rng,
            plan: Plan::Wait,
            until_look: 0,
            aim_error: 0.0,
            bracing_for: None,
            is_alert: false,
            card: None,
        }
    }

    fn controls(&mut self, game: &Asteroids) -> Controls {
        if let Some(pick) = game.pick(self.seat) {
            let card =
                *self.card.get_or_insert_with(|| self.rng.below(pick.count() as u32) as usize);
            return pick.toward(card, pick.age() > READING);
        }
        self.card = None;
        let Some(ship) = game.ships.get(self.seat).filter(|ship| ship.is_flying()) else {
            self.until_look = 0;
            return Controls::NONE;
        };
        let cockpit = Cockpit { game, ship };
        if self.until_look == 0 {
            self.look_round(&cockpit);
            self.until_look = self.talent.reaction;
            if self.talent.flies && !ship.held_reverse && cockpit.wants_tow(self.target(&cockpit)) {
                return Controls::NONE
                    .with_movement(0.0, -1.0)
                    .with(Button::Special, self.must_shield(&cockpit));
            }
        }
        self.until_look -= 1;
        let controls = match self.plan {
            Plan::Wait => Controls::NONE,
            Plan::Attack(_) => {
                self.target(&cockpit).map_or(Controls::NONE, |it| self.attack(&cockpit, it))
            }
            Plan::Burn { heading, throttle } => steer(&cockpit, heading, throttle),
        };
        controls.with(Button::Special, self.must_shield(&cockpit))
    }
}

impl Pilot {
    fn target(&self, cockpit: &Cockpit) -> Option<Contact> {
        let Plan::Attack(id) = self.plan else { return None };
        cockpit.find(id)
    }

    fn look_round(&mut self, cockpit: &Cockpit) {
        self.aim_error = self.rng.range(-self.talent.wobble, self.talent.wobble);
        let threat = cockpit.first_threat(self.talent.foresight);
        self.is_alert =
            self.rng.chance(self.talent.reflex) || cockpit.can_spare_shield(threat.map(|it| it.1));
        self.bracing_for = threat.filter(|_| self.is_alert).map(|(_, threat)| threat.id);
        self.plan = match threat {
            Some((_, threat)) if threat.id == ContactId::Planet => dodge::best_escape(cockpit),
            Some((time, threat)) if cockpit.can_stop(&threat, time) => Plan::Attack(threat.id),
            Some(_) if self.talent.flies => dodge::best_escape(cockpit),
            _ => (self.manoeuvre(cockpit))
                .or_else(|| self.choose_target(cockpit).map(Plan::Attack))
                .unwrap_or(Plan::Wait),
        };
    }

    fn choose_target(&self, cockpit: &Cockpit) -> Option<ContactId> {
        if cockpit.game.tuning.gun.is_jammed {
            return None;
        }
        let boulder = self.talent.dares.then(|| cockpit.boulder_to_push()).flatten();
        boulder.or_else(|| cockpit.easiest_target())
    }

    /// A burn that keeps the ship out of a well or of harm, takes it somewhere or slows it down.
    fn manoeuvre(&self, cockpit: &Cockpit) -> Option<Plan> {
        // Even the weakest pilot would rather not fall into a planet.
        if !self.talent.flies && cockpit.planet().is_none() {
            return None;
        }
        let is_idling = self.talent.dares && cockpit.ship.body.velocity.length() < CRUISE / 2.0;
        let way = (cockpit.way_out_of_well())
            .or_else(|| cockpit.way_out_of_harm())
            .or_else(|| cockpit.way_to_pick_up(FETCH_RANGE))
            .or_else(|| cockpit.way_round_planet())
            .or_else(|| is_idling.then(|| cockpit.way_past_rock())?);
        let (wanted, slack) = match way {
            Some(way) => (way.normalize_or_zero() * CRUISE, CRUISE * 0.4),
            None => (Vec2::ZERO, CRUISE * 1.2),
        };
        let change = wanted - cockpit.ship.body.velocity;
        (change.length() > slack).then(|| Plan::Burn { heading: change.to_angle(), throttle: 1.0 })
    }

    fn attack(&self, cockpit: &Cockpit, target: Contact) -> Controls {
        let (direction, flight_time) = cockpit.aim_at(&target, self.talent.lead);
        let heading = direction.to_angle() + self.aim_error;
        let in_range = flight_time < cockpit.game.shot_life(cockpit.ship) as f32 * DT;
        let closes_in = !in_range && cockpit.ship.body.velocity.length() < CRUISE / 2.0;
        let miss = cockpit.turn_to(heading).abs() * flight_time * cockpit.game.tuning.gun.speed;
        let fires = in_range && miss < target.radius + cockpit.game.tuning.gun.radius;
        let game = cockpit.game;
        let is_early = game.tuning.duel.is_some() && game.wave.age < seconds(self.talent.courtesy);
        let fires = fires && !is_early && !(self.talent.flies && cockpit.would_backfire());
        steer(cockpit, heading, f32::from(closes_in)).with(Button::Fire, fires)
    }

    fn must_shield(&self, cockpit: &Cockpit) -> bool {
        if self.is_alert
            && cockpit.ship.charge > 0
            && cockpit.ship.is_solid()
            && cockpit.feels_blast()
        {
            return true;
        }
        let Some(threat) = self.bracing_for.and_then(|id| cockpit.find(id)) else { return false };
        // With no charge the button jumps, which takes a fresh press.
        let can_press = cockpit.ship.charge > 0 || !cockpit.ship.held_special;
        can_press
            && cockpit.ship.is_solid()
            && cockpit.time_to_hit(&threat, 2.0, SHIELD_LEAD).is_some()
    }
}

/// Turns toward `heading` without overshooting, and thrusts once nearly there.
fn steer(cockpit: &Cockpit, heading: f32, throttle: f32) -> Controls {
    let turn = cockpit.turn_to(heading);
    let stick = -turn / (cockpit.game.tuning.ship.turn_rate * DT);
    Controls::NONE.with_movement(stick, if turn.abs() < THRUST_CONE { throttle } else { 0.0 })
}
