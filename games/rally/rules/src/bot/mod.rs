//! The computer player: it follows a route between the flags, and leaves it to dodge.

mod chaser;
mod lookout;
mod route;

use std::sync::Arc;

use norimono_sim::{Bot, Button, Controls, Rng, Skill, Ticks, seconds};

use self::chaser::Chaser;
use self::lookout::Lookout;
use self::route::Route;
use crate::car::CELL;
use crate::state::flag;
use crate::state::tank::LITRE;
use crate::{Car, Cell, Direction, Feature, Phase, Player, Rally};

/// Litres that it keeps for driving and won't turn into smoke.
const RESERVE: u32 = 6;
/// The cells by which it must be nearer than a partner to a flag that favours the partner.
const HANDICAP: u32 = 4;
/// Ticks before the end of a rush at which it smokes whatever train it has.
const LAST_CALL: Ticks = seconds(5.0);

/// What sets the skills apart.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// How many cells ahead it looks for a way out.
    foresight: i32,
    /// The chance that it overlooks the red cars in a cell.
    lapses: f32,
    /// It smokes when a red car is this many steps from the cell ahead; never if 0.
    smoke_range: i32,
    /// Whether it works out the shortest tour of the flags, or just takes the nearest.
    plans_tour: bool,
    /// In a rush, the length at which it leads its train into smoke.
    train: usize,
    /// Against the clock, the chance that it misses a turning, as a person at speed does.
    misses: f32,
}

impl Style {
    fn of(skill: Skill) -> Self {
        Self {
            foresight: skill.pick([3, 5, 7, 8]),
            lapses: skill.pick([0.35, 0.2, 0.08, 0.0]),
            smoke_range: skill.pick([0, 2 * CELL, 2 * CELL, 5 * CELL / 2]),
            plans_tour: skill == Skill::Expert,
            train: skill.pick([3, 6, 10, 14]),
            misses: skill.pick([0.4, 0.22, 0.07, 0.0]),
        }
    }
}

/// A bot for any seat. It knows the maze, and sees the cars and flags that the radar shows.
#[derive(Clone, Debug)]
pub struct Driver {
    seat: usize,
    style: Style,
    rng: Rng,
    /// Made when it first drives a blue car in a round.
    route: Option<Arc<Route>>,
    lookout: Lookout,
    chaser: Chaser,
    /// What it pressed in the last tick.
    pressed: Controls,
}

impl Bot<Rally> for Driver {
    fn new(_: &Rally, seat: usize, skill: Skill, seed: u64) -> Self {
        let style = Style::of(skill);
        Self {
            seat,
            style,
            rng: Rng::new(seed, u64::MAX - 1 - seat as u64),
            route: None,
            chaser: Chaser::new(skill),
            lookout: Lookout::default(),
            pressed: Controls::NONE,
        }
    }

    fn controls(&mut self, game: &Rally) -> Controls {
        let is_at_centre = |car: Car, speed| car.progress == 0 || car.progress + speed > CELL;
        let wanted = match (game.blue_car(self.seat), game.red_car_of(self.seat)) {
            _ if game.phase != Phase::Driving => Controls::NONE,
            (Some(me), _) if me.wreck.is_none() && is_at_centre(me.car, game.speed_of(me)) => {
                self.decide(game, me)
            }
            (_, Some(red))
                if game.reds[red].is_deadly()
                    && is_at_centre(game.reds[red].car, game.speed_of_red(&game.reds[red])) =>
            {
                let (way, dashes) = self.chaser.decide(game, red, &mut self.rng);
                press(way).with(Button::Fire, dashes)
            }
            _ => Controls::NONE,
        };
        // Only a new press turns the car round, so it lets go between two of the same.
        self.pressed = if wanted == self.pressed { Controls::NONE } else { wanted };
        self.pressed
    }
}

impl Driver {
    /// What to press as the car comes to the centre of a cell.
    fn decide(&mut self, game: &Rally, me: &Player) -> Controls {
        let here = me.car.next_centre();
        if game.course.streets.as_ref().is_some_and(|streets| {
            !streets.maze.is_road(here) || streets.slides(here, me.car.heading)
        }) {
            return Controls::NONE;
        }
        let route = self.route.take().filter(|route| route.is_for(game));
        let route = route.unwrap_or_else(|| Arc::new(Route::new(game, self.style.plans_tour)));
        let controls = self.steer(game, me, &route);
        self.route = Some(route);
        controls.with(Button::Fire, controls.holds(Button::Fire) || self.cashes_in(game, me))
    }

    fn steer(&mut self, game: &Rally, me: &Player, route: &Route) -> Controls {
        let here = me.car.next_centre();
        let wanted = self.share_of_flags(game, route, here) & !game.course.flag_at(here);
        let ahead = me.car.heading;
        if game.tuning.timed.is_some()
            && game.course.roads().exits(here).contains(ahead)
            && self.rng.chance(self.style.misses)
        {
            return Controls::NONE;
        }
        let is_alert = !self.rng.chance(self.style.lapses);
        let has_railway = || game.fixtures().iter().any(|it| it.feature == Feature::Crossing);
        // Even a careless driver doesn't turn round into a train.
        let has_train = game.rush().is_some_and(|rush| !rush.trains[self.seat].cars.is_empty());
        let way = route.best_way(game, me.car, wanted);
        let is_alert = is_alert || (has_train && way == me.car.heading.back());
        if !(is_alert && (self.lookout.watch(game, me, self.style.foresight) || has_railway())) {
            return press(way);
        }
        let escape = self.lookout.escape(game, me, route, wanted, self.style.foresight);
        let range = self.style.smoke_range * if escape.is_clear { 1 } else { 2 };
        let can_smoke = me.tank.is_none_or(|tank| tank.left > RESERVE * LITRE || !escape.is_clear);
        let is_hounded = self.lookout.red_arrival(game.maze().index(here)) < range
            || (has_train && !escape.is_clear);
        press(escape.way).with(Button::Fire, is_hounded && can_smoke && me.exhaust.owed == 0)
    }

    /// Whether its train is as long as it dares, or the time is nearly up.
    fn cashes_in(&self, game: &Rally, me: &Player) -> bool {
        let Some(train) = game.rush().map(|rush| &rush.trains[self.seat]) else { return false };
        let enough = if game.time_left() < Some(LAST_CALL) { 1 } else { self.style.train };
        train.cars.len() >= enough
            && train.pile_up == 0
            && me.exhaust.owed == 0
            && game.smoke.is_empty()
    }

    /// The flags that no partner is nearer to, or all if that leaves none.
    fn share_of_flags(&self, game: &Rally, route: &Route, here: Cell) -> u16 {
        let seats = game.players.len();
        // Each flag favours one seat a little, so that those who start together part.
        let claim = |seat: usize, cell: Cell, flag: usize| {
            let handicap = if flag % seats == seat { 0 } else { HANDICAP };
            (route.distances(game.maze().index(cell))[flag] + handicap, handicap, seat)
        };
        let is_mine = |&flag: &usize| {
            let mut partners = game
                .players
                .iter()
                .filter(|it| usize::from(it.seat) != self.seat && it.is_on_road());
            partners
                .all(|it| claim(self.seat, here, flag) < claim(it.seat.into(), it.car.cell(), flag))
        };
        match flag::numbers(game.standing).filter(is_mine).map(|flag| 1 << flag).sum() {
            0 => game.standing,
            share => share,
        }
    }
}

pub(crate) fn press(way: Direction) -> Controls {
    let step = way.step().as_vec2();
    Controls::NONE.with_movement(step.x, -step.y)
}
