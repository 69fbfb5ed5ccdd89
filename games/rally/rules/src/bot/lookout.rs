//! Which roads a bot can drive before any red car can get there.
//!
//! Times are measured in the steps that the bot's own car covers meanwhile.

use super::route::Route;
use crate::car::CELL;
use crate::search::Visited;
use crate::state::flag;
use crate::state::red_car::Condition;
use crate::{Cell, Direction, Player, Rally};

const NEVER: i32 = i32::MAX / 2;
/// Later than never: the mark of a cell that smoke closes to red cars.
const SMOKY: i32 = NEVER + 1;
/// A lead over the red cars beyond which more is worth nothing, in cells.
const AMPLE_LEAD: i32 = 4;
/// Cells of detour that a cell of lead, a flag and not turning round are each worth.
const LEAD_WORTH: i32 = 2;
const FLAG_WORTH: i32 = 40;
const MOMENTUM_WORTH: i32 = 3;
/// Smoke with fewer ticks left than this is not relied on.
const THIN_SMOKE: u32 = 30;
/// A train whose head is within this many cells has not lost its place behind the bot.
const CLOSE_BEHIND: u32 = 4;
/// Ticks by which it keeps clear of the express.
const EXPRESS_MARGIN: u32 = 14;

/// The way to go with red cars about.
pub(super) struct Escape {
    pub way: Direction,
    /// Whether it stays ahead of them for as far as the bot looks.
    pub is_clear: bool,
}

/// The end of a way that the bot could drive.
#[derive(Clone, Copy, Debug)]
struct Probe {
    cell: Cell,
    first: Direction,
    depth: i32,
    /// The flags still wanted by then.
    wanted: u16,
}

/// A bot's working memory for dodging.
#[derive(Clone, Debug, Default)]
pub(super) struct Lookout {
    threatened: Visited,
    /// For each threatened cell, the soonest that a red car can be there.
    arrival: Vec<i32>,
    /// Where red cars could be, each with the way that it came in.
    front: Vec<(Cell, Direction, i32)>,
    probed: Visited,
    probes: Vec<Probe>,
}

impl Lookout {
    pub fn red_arrival(&self, cell: usize) -> i32 {
        if self.threatened.contains(cell) { self.arrival[cell] } else { NEVER }
    }

    /// Works out where red cars can be, and when. False if none is near enough to matter.
    pub fn watch(&mut self, game: &Rally, me: &Player, foresight: i32) -> bool {
        let (maze, here, speed) = (game.course.roads(), me.car.next_centre(), game.speed_of(me));
        let cell_time = CELL * speed / game.red_speed();
        let corner_time = cell_time / 2 + CELL / 2 * speed / game.tuning.reds.corner_speed;
        // Beyond this, a red car meets no way of the bot's in time to cut its lead.
        let matters = |cell: Cell, time: i32| {
            let overshoot = (cell.steps_to(here) as i32 - foresight).max(0);
            time + overshoot * CELL <= (foresight + AMPLE_LEAD) * CELL
        };
        self.threatened.wipe(maze);
        self.arrival.resize(maze.area(), NEVER);
        self.front.clear();
        let mut has_train = false;
        let is_behind = |number: usize| {
            let Some((leader, _)) = game.place_in_train(number) else { return false };
            let head =
                &game.reds[usize::from(game.rush().map_or(0, |rush| rush.trains[leader].cars[0]))];
            leader == usize::from(me.seat) && head.car.cell().steps_to(here) <= CLOSE_BEHIND
        };
        for number in (0..game.reds.len()).filter(|&red| matters(game.reds[red].car.from, 0)) {
            match game.reds[number] {
                red if red.is_away() || red.is_asleep() => {}
                // Its own train keeps behind it, so that is only something not to drive into.
                red if is_behind(number) => {
                    has_train = true;
                    if red.is_deadly() && red.car.cell() != here {
                        self.threaten(maze.index(red.car.cell()), 0);
                    }
                }
                _ => self.sight(game, number, speed),
            }
        }
        for puff in game.smoke.iter().filter(|puff| puff.life.left() >= THIN_SMOKE) {
            self.threaten(maze.index(puff.cell), SMOKY);
        }

        let (sightings, mut done) = (self.front.len(), 0);
        while let Some(&(cell, heading, time)) = self.front.get(done) {
            done += 1;
            let (index, is_sighting) = (maze.index(cell), done <= sightings);
            if self.red_arrival(index) == SMOKY {
                // A car that is about to spin there is deadly all the same.
                if is_sighting {
                    self.threaten(index, time);
                }
            } else if (self.threaten(index, time) || is_sighting) && matters(cell, time) {
                let exits = maze.exits(cell);
                for way in if exits.len() > 1 { exits.without(heading.back()) } else { exits } {
                    let took = if way == heading { cell_time } else { corner_time };
                    self.front.push((cell.toward(way), way, time + took));
                }
            }
        }
        sightings > 0 || has_train
    }

    /// Notes the cell that a red car fills, and when it will come to its next centre.
    fn sight(&mut self, game: &Rally, number: usize, speed: i32) {
        let red = &game.reds[number];
        let (maze, mut car, mut delay) = (game.maze(), red.car, 0);
        match red.condition {
            Condition::Parked if game.is_challenge() => return,
            Condition::Spinning { spin, goes_back } => {
                self.threaten(maze.index(car.next_centre()), 0);
                delay = spin.left() as i32 * speed;
                if goes_back {
                    car.reverse();
                }
            }
            Condition::Parked => {
                self.threaten(maze.index(car.from), 0);
                delay = game.wait_left(number) as i32 * speed;
            }
            Condition::Driving { .. } | Condition::Waking | Condition::Away(_) => {}
        }
        if car.progress > 0 {
            self.threaten(maze.index(car.from), 0);
            delay += (CELL - car.progress) * speed / game.red_speed();
        }
        self.front.push((car.next_centre(), car.heading, delay));
    }

    /// Notes that a red car can be in a cell at `time`, and says whether that is the soonest yet.
    fn threaten(&mut self, cell: usize, time: i32) -> bool {
        let is_soonest = self.threatened.insert(cell) || time < self.arrival[cell];
        if is_soonest {
            self.arrival[cell] = time;
        }
        is_soonest
    }

    /// Of the ways that stay ahead of the red cars, the one that does most toward the flags;
    /// with none, the one that lasts longest.
    pub fn escape(
        &mut self,
        game: &Rally,
        me: &Player,
        route: &Route,
        wanted: u16,
        foresight: i32,
    ) -> Escape {
        let (maze, here, back) = (game.maze(), me.car.next_centre(), me.car.heading.back());
        self.probed.wipe(maze);
        self.probed.insert(maze.index(here));
        self.probes.clear();
        let has_train =
            game.rush().is_some_and(|rush| !rush.trains[usize::from(me.seat)].cars.is_empty());
        for first in Direction::ALL.into_iter().filter(|&way| way != back || !has_train) {
            self.extend(game, Probe { cell: here, first, depth: 0, wanted }, first);
        }

        // The best so far, ranked by the cells that it falls short of safety and then by cost.
        let (mut best, mut done) = ((i32::MAX, 0, me.car.heading), 0);
        while let Some(&(mut probe)) = self.probes.get(done) {
            done += 1;
            let index = maze.index(probe.cell);
            if route.is_blocked(index) || !self.probed.insert(index) {
                continue;
            }
            let ticks = (probe.depth * CELL / game.speed_of(me)) as u32;
            let arrival = if game.is_express_due(probe.cell, ticks, EXPRESS_MARGIN) {
                0
            } else {
                self.red_arrival(index)
            };
            let lead = arrival - probe.depth * CELL - game.tuning.reach;
            let has_flag = |flag: usize| route.distances(index)[flag] == 0;
            let taken = flag::numbers(probe.wanted).find(|&flag| has_flag(flag));
            probe.wanted &= !taken.map_or(0, |flag| 1 << flag);

            // A flag that is reached with time in hand is an end in itself, even in a dead end.
            let is_last = probe.wanted == 0 && wanted == game.standing;
            let is_prize = taken.is_some() && (lead > AMPLE_LEAD * CELL || is_last);
            let shortfall = match lead {
                ..=0 => (foresight + 1 - probe.depth).max(1),
                _ if is_prize => 0,
                _ => (foresight - probe.depth).max(0),
            };
            let mut cost = MOMENTUM_WORTH * i32::from(probe.first == back)
                - LEAD_WORTH * (lead / CELL).min(AMPLE_LEAD);
            if shortfall == 0 {
                cost += probe.depth + route.steps_left(index, probe.wanted) as i32;
                cost += FLAG_WORTH * probe.wanted.count_ones() as i32;
            }
            if (shortfall, cost) < (best.0, best.1) {
                best = (shortfall, cost, probe.first);
            }
            if lead > 0 && probe.depth < foresight {
                Direction::ALL.into_iter().for_each(|way| self.extend(game, probe, way));
            }
        }
        Escape { way: best.2, is_clear: best.0 == 0 }
    }

    /// Adds the probe that goes on from another, if that way is open and leads somewhere new.
    fn extend(&mut self, game: &Rally, from: Probe, way: Direction) {
        let (maze, Some(link)) = (game.maze(), game.course.link(from.cell, way)) else { return };
        // There is no turning back on ice, so all of a slide must be clear.
        let mut cell = from.cell;
        let is_cut_off = (1..link.length as i32).any(|step| {
            cell = cell.toward(way);
            self.red_arrival(maze.index(cell)) <= (from.depth + step) * CELL
        });
        if !is_cut_off && !self.probed.contains(maze.index(link.to)) {
            self.probes.push(Probe {
                cell: link.to,
                depth: from.depth + link.length as i32,
                ..from
            });
        }
    }
}
