//! A bot's choices: whom to fight, and from where.

use std::f32::consts::PI;

use glam::{Vec2, Vec3Swizzles};
use norimono_sim::{Rng, Ticks, math, seconds};

use super::driver::Driver;
use super::errands::{self, Errand};
use super::route;
use super::situation::{GLANCE, Situation};
use crate::{Arena, Kind, Supply, Tank, Upgrade, bearing, direction};

/// Places weighed in each choice.
const CANDIDATES: u32 = 7;
/// A plan is made afresh after this long, whatever happens.
const STALE: Ticks = seconds(6.0);
/// With no shot for this long, it closes to half its usual range; after twice, to a third.
const FRUSTRATION: Ticks = seconds(5.0);
/// Below this share of its armour, a tank looks for a repair or for cover.
const HURT: f32 = 0.55;

/// What a tank is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Undecided,
    Attack,
    Hide,
    Fetch,
    Errand,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    purpose: Purpose,
    /// Ticks since it was made, since it was carried out, and since the gun last had a shot.
    age: Ticks,
    standing: Ticks,
    without_shot: Ticks,
    /// The armour left when the tank last hid. It hides once for each wound, so no fight stalls.
    hid_with: Option<f32>,
    /// Where its errand was when the plan was made.
    errand_at: Vec2,
}

/// How a kind of tank likes to fight.
struct Doctrine {
    /// Metres from its target.
    range: f32,
    /// What a place behind the target is worth over one in front, in metres of driving.
    flanking: f32,
    /// What a place out of the target's sight is worth, likewise.
    shyness: f32,
    /// How far round the target it will go in one move, in radians.
    sweep: f32,
}

impl Doctrine {
    fn of(kind: Kind) -> Self {
        let (range, flanking, shyness, sweep) = match kind {
            Kind::Battle => (42.0, 20.0, 0.0, 1.0),
            Kind::Scout => (30.0, 60.0, 0.0, 1.3),
            Kind::Line => (46.0, 20.0, 8.0, 0.7),
            Kind::Heavy => (34.0, 0.0, 0.0, 0.4),
            Kind::Howitzer => (85.0, 0.0, 70.0, 0.6),
            Kind::ShieldBearer => (28.0, 0.0, 0.0, 0.2),
            Kind::Hunter => (80.0, 10.0, 0.0, 0.5),
            Kind::Airship | Kind::Leviathan => (44.0, 0.0, 0.0, 1.2),
            _ => (40.0, 0.0, 0.0, 1.0),
        };
        Self { range, flanking, shyness, sweep }
    }
}

/// The nearest foe, with a leaning toward the one already chosen and toward the weak.
pub(super) fn choose_target(situation: Situation, current: Option<usize>) -> Option<usize> {
    let cost = |(seat, foe): (usize, &Tank)| {
        let loyalty = if Some(seat) == current { 12.0 } else { 0.0 };
        let shielded = if foe.shield.is_over() { 0.0 } else { 60.0 };
        let distance = foe.place().distance(situation.tank.place());
        (
            seat,
            distance + math::min(foe.armour * 0.1, 20.0) + shielded
                - loyalty
                - priority(situation, seat, foe),
        )
    };
    let costs = situation.game.foes(situation.tank.team).map(cost);
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
}

/// The metres nearer that a foe counts as, for what it is up to.
fn priority(situation: Situation, seat: usize, foe: &Tank) -> f32 {
    match foe.kind {
        _ if situation.game.is_carrier(seat) => 70.0,
        Kind::Rammer => 15.0,
        _ if foe.is_quarry => 35.0,
        _ => 0.0,
    }
}

impl Plan {
    /// Looks the plan over, and gives a new place to go if it has changed.
    pub(super) fn review(
        &mut self,
        situation: Situation,
        foe: Option<&Tank>,
        has_shot: bool,
        driver: &Driver,
        rng: &mut Rng,
    ) -> Option<Vec2> {
        self.age += GLANCE;
        self.standing = if driver.has_arrived() { self.standing + GLANCE } else { 0 };
        self.without_shot = if has_shot || foe.is_none() { 0 } else { self.without_shot + GLANCE };
        let fetch = || wanted_crate(situation, foe.is_some());
        let errand = errands::find(situation, foe);
        if let Some(errand) =
            errand.filter(|it| it.is_urgent() || !is_hurt(situation) || fetch().is_none())
        {
            return self.run_errand(situation, errand, has_shot, rng);
        }
        let stay = match self.purpose {
            Purpose::Hide => seconds(2.0),
            Purpose::Attack if has_shot && situation.game.tuning.drill.is_none() => {
                dwell(situation)
            }
            _ => 0,
        };
        let wants_cover = self.wants_cover(situation);
        let is_done = self.standing > stay
            || self.age > patience(situation)
            || self.purpose == Purpose::Errand;
        if !is_done && (!wants_cover || self.purpose != Purpose::Attack) {
            return None;
        }
        if wants_cover {
            self.hid_with = Some(situation.tank.armour);
        }
        let hide =
            || Some((Purpose::Hide, hiding_place(situation, foe.filter(|_| wants_cover)?, rng)?));
        let (purpose, goal) = fetch()
            .map(|place| (Purpose::Fetch, place))
            .or_else(hide)
            .or_else(|| Some((Purpose::Attack, self.firing_place(situation, foe?, rng)?)))?;
        (self.purpose, self.age, self.standing) = (purpose, 0, 0);
        Some(goal)
    }

    /// Gives a new place within the errand's radius, if the errand has moved or the last was reached.
    fn run_errand(
        &mut self,
        situation: Situation,
        errand: Errand,
        has_shot: bool,
        rng: &mut Rng,
    ) -> Option<Vec2> {
        let stay = if has_shot && !errand.is_urgent() { dwell(situation) } else { 0 };
        let has_moved = errand.place.distance(self.errand_at) > 2.0 + errand.radius * 0.6;
        if self.purpose == Purpose::Errand
            && !has_moved
            && self.standing <= stay
            && self.age < STALE
        {
            return None;
        }
        (self.purpose, self.age, self.standing, self.errand_at) =
            (Purpose::Errand, 0, 0, errand.place);
        let here = situation.tank.place();
        // From afar it makes for the near side, and once there it keeps on the move.
        let wanted = if here.distance(errand.place) > errand.radius { 0.0 } else { errand.radius };
        let places = (0..CANDIDATES)
            .map(|_| errand.place + direction(rng.angle()) * errand.radius * rng.range(0.4, 0.9));
        let open = places
            .filter(|&place| route::has_room(situation, place) && !is_mined(situation, place));
        Some(
            cheapest(open.map(|place| (place, (place.distance(here) - wanted).abs())))
                .unwrap_or(errand.place),
        )
    }

    fn wants_cover(&self, situation: Situation) -> bool {
        !situation.tank.kind.is_boss()
            && !situation.tank.kind.flies()
            && is_hurt(situation)
            && self.hid_with.is_none_or(|armour| situation.tank.armour < armour)
    }

    /// The best of a few places round the foe.
    fn firing_place(&self, situation: Situation, foe: &Tank, rng: &mut Rng) -> Option<Vec2> {
        let Situation { game, tank, .. } = situation;
        let doctrine = Doctrine::of(tank.kind);
        let range = doctrine.range / (1 + (self.without_shot / FRUSTRATION).min(2)) as f32;
        let side = bearing(tank.place() - foe.place());
        if tank.kind == Kind::Mammoth {
            // It charges through its foe, which is what shows its tail.
            let edge = Vec2::splat(Arena::HALF - 2.0 * tank.length);
            return Some((foe.place() - direction(side) * doctrine.range).clamp(-edge, edge));
        }
        let flanking = if foe.kind == Kind::ShieldBearer {
            4.0 * doctrine.flanking
        } else {
            doctrine.flanking
        };
        let candidates = (0..CANDIDATES).map(|_| {
            let round = side + rng.range(0.3, 1.0).copysign(rng.range(-1.0, 1.0)) * doctrine.sweep;
            (round, foe.place() + direction(round) * range * rng.range(0.8, 1.2))
        });
        let weigh = |(round, place): (f32, Vec2)| {
            let there = standing_at(situation, place);
            let aim = game.aim_at(&there, foe.centre());
            let blind = !aim.is_some_and(|aim| game.is_worth_firing(&there, aim));
            let behind = math::wrap_angle(round - foe.heading).abs() / PI;
            let hidden = doctrine.shyness > 0.0 && is_hidden(situation, &there, foe);
            let cost = 0.3 * place.distance(tank.place()) + f32::from(blind) * 100.0
                - behind * flanking
                - f32::from(hidden) * doctrine.shyness;
            (place, cost)
        };
        cheapest(candidates.filter(|(_, place)| route::has_room(situation, *place)).map(weigh))
            // With its back to the edge of the field, all that is left is to advance.
            .or(Some(tank.place().midpoint(foe.place())))
    }
}

/// Ticks for which a tank stands to shoot. With a spade, that pays.
fn dwell(situation: Situation) -> Ticks {
    situation.talent.dwell + if situation.tank.kit.has(Upgrade::Spade) { seconds(4.0) } else { 0 }
}

/// Ticks for which a tank keeps to a plan. A boss is slow to get anywhere.
fn patience(situation: Situation) -> Ticks {
    if situation.tank.kind.is_boss() { 2 * STALE } else { STALE }
}

fn is_mined(situation: Situation, place: Vec2) -> bool {
    route::feared_mines(situation).any(|mine| mine.distance(place) < situation.tank.length)
}

fn is_hurt(situation: Situation) -> bool {
    situation.tank.armour < situation.game.tuning.class(situation.tank.kind).armour * HURT
}

/// A crate that is worth the drive.
fn wanted_crate(situation: Situation, in_a_fight: bool) -> Option<Vec2> {
    let crates = situation.game.crates().filter(|_| situation.tank.takes_crates());
    cheapest(crates.filter_map(|it| {
        let worth = match it.supply {
            Supply::Repair if is_hurt(situation) => 130.0,
            Supply::Repair => 0.0,
            _ if in_a_fight => 45.0,
            _ => 100.0,
        };
        let cost =
            it.position.xz().distance(situation.tank.place()) - worth * situation.talent.pace;
        (cost < 0.0).then_some((it.position.xz(), cost))
    }))
}

/// The nearest of a few places that the foe can't see.
fn hiding_place(situation: Situation, foe: &Tank, rng: &mut Rng) -> Option<Vec2> {
    let here = situation.tank.place();
    let places = (0..3 * CANDIDATES).map(|_| here + direction(rng.angle()) * rng.range(8.0, 32.0));
    let is_safe = |place: &Vec2| {
        route::has_room(situation, *place)
            && is_hidden(situation, &standing_at(situation, *place), foe)
    };
    cheapest(places.filter(is_safe).map(|place| (place, place.distance(here))))
}

fn standing_at(situation: Situation, place: Vec2) -> Tank {
    let mut tank = *situation.tank;
    tank.stand(place, tank.heading, &situation.game.terrain);
    tank
}

fn is_hidden(situation: Situation, tank: &Tank, from: &Tank) -> bool {
    situation.game.clear_share(from.pivot(), tank.pivot()) < 1.0
}

fn cheapest(places: impl Iterator<Item = (Vec2, f32)>) -> Option<Vec2> {
    places.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}
