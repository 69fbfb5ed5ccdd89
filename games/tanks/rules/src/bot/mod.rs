//! The computer player. Its commander picks a target and a place to fight from ([`tactics`]),
//! unless its game has [`errands`] for it. Its [`driver`] gets there by a [`route`], and its
//! [`gunner`] aims and fires.

mod driver;
mod errands;
mod gunner;
mod route;
mod situation;
mod tactics;
mod talent;

use glam::Vec2;
use norimono_sim::{Bot, Button, Controls, DT, Rng, Skill, Ticks, math, seconds};

use self::driver::Driver;
use self::gunner::Gunner;
use self::situation::{GLANCE, Situation};
use self::tactics::Plan;
use self::talent::Talent;
use crate::{Kind, Tanks, Upgrade};

/// Ticks for which it looks at its cards, so that whoever watches can too.
const PONDERING: Ticks = seconds(2.0);
/// The straight run, in metres, that is worth a dash.
const DASH_RUN: f32 = 14.0;

/// The computer player of a tank.
#[derive(Clone, Debug)]
pub struct Commander {
    seat: usize,
    talent: Talent,
    rng: Rng,
    target: Option<usize>,
    plan: Plan,
    driver: Driver,
    gunner: Gunner,
}

impl Bot<Tanks> for Commander {
    fn new(_: &Tanks, seat: usize, skill: Skill, seed: u64) -> Self {
        let (talent, rng) = (Talent::of(skill), Rng::new(seed, 100 + seat as u64));
        let (plan, driver, gunner) = Default::default();
        Self { seat, talent, rng, target: None, plan, driver, gunner }
    }

    fn controls(&mut self, game: &Tanks) -> Controls {
        let Self { seat, talent, rng, target, plan, driver, gunner } = self;
        if let Some(offer) = game.offer(*seat) {
            (*target, *plan, *driver, *gunner) = Default::default();
            // The cards are shuffled, so this is as good as any lot, and the same in every tick.
            let card = offer.upgrades[0] as usize % offer.upgrades.len();
            return offer.pick.toward(card, offer.pick.age() > PONDERING);
        }
        let Some(tank) = game.tanks.get(*seat).filter(|tank| tank.is_alive()) else {
            (*target, *plan, *driver, *gunner) = Default::default();
            return Controls::NONE;
        };
        let glancing = (game.tick + *seat as Ticks).is_multiple_of(GLANCE);
        let situation = Situation { game, seat: *seat, tank, talent, glancing };
        if glancing {
            *target = tactics::choose_target(situation, *target);
        }
        let foe = target.map(|seat| &game.tanks[seat]).filter(|foe| foe.is_alive());
        if glancing
            && !tank.kind.is_fixed()
            && let Some(goal) = plan.review(situation, foe, gunner.has_shot(), driver, rng)
        {
            driver.set_out(situation, goal);
        }
        let aim = gunner.lay(situation, foe, rng);

        let class = game.tuning.class(tank.kind);
        let drill = game.tuning.drill.filter(|_| *seat >= game.players());
        let (halts, fires) = match drill {
            Some(period) => drill_orders(game.tick, period, gunner.is_on_target()),
            // A gun that is fixed to the hull can't be aimed on the move.
            None => (
                class.turret_rate == 0.0 && gunner.wants_to_fire(situation),
                gunner.fires(situation),
            ),
        };
        let mut movement = if halts {
            let turn = aim.map_or(0.0, |aim| math::wrap_angle(aim.bearing - tank.heading));
            Vec2::new(turn / (class.turn_rate * DT), 0.0)
        } else if tank.kind.is_fixed() || (tank.kind == Kind::Truck && !game.is_escorted()) {
            Vec2::ZERO
        } else if drill.is_some() {
            Vec2::new(driver.drive(situation, foe, rng).x, 1.0)
        } else {
            driver::dodge(situation).unwrap_or_else(|| driver.drive(situation, foe, rng))
        };
        if tank.kit.has(Upgrade::Dash)
            && tank.gear.dash_rest.is_over()
            && driver.has_run_of(situation, DASH_RUN)
        {
            // Tapping forward.
            movement.y = f32::from(game.tick % 4 < 2);
        }
        let stick = aim.map_or(Vec2::ZERO, |aim| game.aim_stick(tank, aim.bearing, aim.elevation));
        Controls::NONE
            .with_movement(movement.x, movement.y)
            .with_aim(stick.x, stick.y)
            .with(Button::Fire, fires)
            .with(Button::Special, gunner.lobs(situation))
    }
}

/// Whether a tank on drill halts and whether it fires: it drives for a period, then stands for
/// one, and fires in the last quarter of that, on target or, at the last moment, not.
fn drill_orders(tick: Ticks, period: Ticks, on_target: bool) -> (bool, bool) {
    let (halts, left) = (tick / period % 2 == 1, period - tick % period);
    (halts, halts && (left == 1 || (left <= period / 4 && on_target)))
}
