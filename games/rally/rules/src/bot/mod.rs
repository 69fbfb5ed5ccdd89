//! The computer player: it follows a route between the flags, and leaves it to dodge.

mod lookout;
mod route;

use norimono_sim::{Bot, Button, Controls, Rng, Skill};

use self::lookout::Lookout;
use self::route::Route;
use crate::car::CELL;
use crate::state::flag;
use crate::state::tank::LITRE;
use crate::{Cell, Direction, Phase, Player, Rally};

/// Litres that it keeps for driving and won't turn into smoke.
const RESERVE: u32 = 6;
/// The cells by which it must be nearer than a partner to a flag that favours the partner.
const HANDICAP: u32 = 4;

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
}

impl Style {
    fn of(skill: Skill) -> Self {
        Self {
            foresight: skill.pick([3, 5, 7, 8]),
            lapses: skill.pick([0.35, 0.2, 0.08, 0.0]),
            smoke_range: skill.pick([0, 2 * CELL, 2 * CELL, 5 * CELL / 2]),
            plans_tour: skill == Skill::Expert,
        }
    }
}

/// A bot for a blue car. It knows the maze, and sees the cars and flags that the radar shows.
#[derive(Clone, Debug)]
pub struct Driver {
    seat: usize,
    style: Style,
    rng: Rng,
    route: Route,
    lookout: Lookout,
    /// What it pressed in the last tick.
    pressed: Controls,
}

impl Bot<Rally> for Driver {
    fn new(game: &Rally, seat: usize, skill: Skill, seed: u64) -> Self {
        let style = Style::of(skill);
        Self {
            seat,
            style,
            rng: Rng::new(seed, u64::MAX - 1 - seat as u64),
            route: Route::new(game, style.plans_tour),
            lookout: Lookout::default(),
            pressed: Controls::NONE,
        }
    }

    fn controls(&mut self, game: &Rally) -> Controls {
        let me = &game.players[self.seat];
        let is_at_centre = me.car.progress == 0 || me.car.progress + me.speed(&game.tuning) > CELL;
        let is_driving = game.phase == Phase::Driving && me.wreck.is_none();
        let wanted =
            if is_driving && is_at_centre { self.decide(game, me) } else { Controls::NONE };
        // Only a new press turns the car round, so it lets go between two of the same.
        self.pressed = if wanted == self.pressed { Controls::NONE } else { wanted };
        self.pressed
    }
}

impl Driver {
    /// What to press as the car comes to the centre of a cell.
    fn decide(&mut self, game: &Rally, me: &Player) -> Controls {
        if !self.route.is_for(game) {
            self.route = Route::new(game, self.style.plans_tour);
        }
        let here = me.car.next_centre();
        let wanted = self.share_of_flags(game, here) & !game.course.flag_at(here);
        let is_alert = !self.rng.chance(self.style.lapses);
        if !(is_alert && self.lookout.watch(game, me, self.style.foresight)) {
            return press(self.route.best_way(game, me.car, wanted));
        }
        let escape = self.lookout.escape(game, me, &self.route, wanted, self.style.foresight);
        let range = self.style.smoke_range * if escape.is_clear { 1 } else { 2 };
        let can_smoke = me.tank.is_none_or(|tank| tank.left > RESERVE * LITRE || !escape.is_clear);
        let is_hounded = self.lookout.red_arrival(game.maze().index(here)) < range;
        press(escape.way).with(Button::Fire, is_hounded && can_smoke && me.exhaust.owed == 0)
    }

    /// The flags that no partner is nearer to, or all if that leaves none.
    fn share_of_flags(&self, game: &Rally, here: Cell) -> u16 {
        let seats = game.players.len();
        // Each flag favours one seat a little, so that those who start together part.
        let claim = |seat: usize, cell: Cell, flag: usize| {
            let handicap = if flag % seats == seat { 0 } else { HANDICAP };
            (self.route.distances(game.maze().index(cell))[flag] + handicap, handicap, seat)
        };
        let is_mine = |&flag: &usize| {
            let mut partners = (game.players.iter().enumerate())
                .filter(|&(seat, partner)| seat != self.seat && partner.wreck.is_none());
            partners
                .all(|(seat, it)| claim(self.seat, here, flag) < claim(seat, it.car.cell(), flag))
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
