//! Which way a red car goes at a junction.

use crate::grid::Ways;
use crate::{Car, Cell, Direction, Rally, Role, work};

/// What a red car wants at a junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Toward(Cell),
    /// To the goal by a way that doesn't follow the player there.
    AheadOf {
        player: Cell,
        goal: Cell,
    },
    AwayFrom(Cell),
    Anywhere,
}

impl Rally {
    /// Whether red cars are hunting, and not easing off between two waves.
    pub fn is_pressing(&self) -> bool {
        self.tuning.hunt.is_some_and(|hunt| {
            let press = hunt.press + hunt.press_gain * self.course.rounds_before();
            self.clock.saturating_sub(self.tuning.reds.wait) % (press + hunt.ease) < press
        })
    }

    /// The way that red car `number` takes from the centre that `car` is on.
    pub(crate) fn choose_way(&mut self, number: usize, car: Car) -> Direction {
        let (exits, back) = (self.course.ways(car.from, car.heading, false), car.heading.back());
        let mut ways = exits.without(back);
        if ways.len() < 2 {
            return ways.next().unwrap_or(back);
        }
        if let Some(way) = self.way_of_trail(number, car.from, ways) {
            return way;
        }
        let aim = self.follow(number).map_or_else(
            || self.aim(self.reds[number].role, car.from),
            |(goal, _)| Aim::Toward(goal),
        );
        let chosen = match aim {
            Aim::Toward(goal) => self.way_to(goal, None, number, car),
            Aim::AheadOf { player, goal } => self.way_to(goal, Some(player), number, car),
            Aim::AwayFrom(player) => ways.max_by_key(|&way| car.from.toward(way).steps_to(player)),
            Aim::Anywhere => None,
        };
        chosen.unwrap_or_else(|| self.any_of(ways))
    }

    /// The shortest way on round smoke and known rocks; with none, back. None once it is there.
    fn way_to(
        &mut self,
        goal: Cell,
        shun: Option<Cell>,
        number: usize,
        car: Car,
    ) -> Option<Direction> {
        if goal == car.from {
            return None;
        }
        let (maze, back) = (self.course.roads(), car.heading.back());
        let rocks = self.reds[number].known_rocks.into_iter().flatten();
        // A train follows blindly, which is what makes it pay.
        let smoke = if self.reds[number].is_follower() { &[] } else { self.smoke.as_slice() };
        let closed = smoke.iter().map(|puff| puff.cell).chain(rocks).chain(shun);
        let exits = maze.exits(car.from);
        let onward = self.pathfinder.first_step(maze, car.from, exits.without(back), goal, closed);
        self.work += self.pathfinder.searched * work::SEARCHED_CELL;
        onward.or(exits.contains(back).then_some(back))
    }

    fn any_of(&mut self, mut ways: Ways) -> Direction {
        let pick = self.rng.below(ways.len() as u32);
        ways.nth(pick as usize).expect("a junction has ways")
    }

    pub(crate) fn aim(&self, role: Option<Role>, from: Cell) -> Aim {
        let driving =
            self.players.iter().filter(|player| player.is_on_road() && !player.is_hidden());
        let prey = driving.map(|player| player.car).min_by_key(|car| car.cell().steps_to(from));
        let (Some(role), Some(hunt), Some(prey)) = (role, self.tuning.hunt, prey) else {
            return Aim::Anywhere;
        };
        let (player, distance) = (prey.next_centre(), prey.cell().steps_to(from));
        if !self.is_pressing() {
            return if distance <= 2 * hunt.sight { Aim::AwayFrom(player) } else { Aim::Anywhere };
        }
        match role {
            Role::Tail | Role::Follower => Aim::Toward(player),
            Role::Cutter => {
                Aim::AheadOf { player, goal: self.meeting_point(prey, from, hunt.lead) }
            }
            Role::Guard | Role::Roamer if distance <= hunt.sight => Aim::Toward(player),
            Role::Guard => {
                let flags = self.flags().map(|flag| flag.cell);
                flags.min_by_key(|flag| flag.steps_to(player)).map_or(Aim::Anywhere, Aim::Toward)
            }
            Role::Roamer => Aim::Anywhere,
        }
    }

    /// The first cell on the road that a player will take, if not steered, which a car `from`
    /// elsewhere looks able to reach sooner. With none within `lead` cells, the player's next.
    fn meeting_point(&self, prey: Car, from: Cell, lead: u32) -> Cell {
        let (maze, mut cell, mut heading) = (self.course.roads(), prey.next_centre(), prey.heading);
        for steps in 1..=lead {
            heading = maze.exits(cell).onward(heading).expect("a road has a way out");
            cell = cell.toward(heading);
            if cell != from && from.steps_to(cell) < steps {
                return cell;
            }
        }
        prey.next_centre()
    }
}
