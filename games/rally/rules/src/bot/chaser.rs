//! The computer player in a red car: the nearest tails the blue car, and the others cut it off.

use norimono_sim::{Rng, Skill};

use crate::pursuit::Aim;
use crate::search::Pathfinder;
use crate::{Cell, Direction, Rally, Role};

/// Ticks ahead that it looks for the express, and by which it keeps clear.
const EXPRESS_WATCH: [u32; 2] = [11, 12];

/// A bot's mind while it drives a red car. It knows what a person there does: the radar.
#[derive(Clone, Debug)]
pub(super) struct Chaser {
    /// The chance that it takes any way at a junction.
    lapses: f32,
    /// Whether it turns round, and steers clear of smoke and of other red cars.
    is_nimble: bool,
    /// It dashes on a straight with the blue car this many cells off or nearer; never if 0.
    dash_range: u32,
    /// Where the radar last showed the blue car.
    last_seen: Option<Cell>,
    pathfinder: Pathfinder,
}

impl Chaser {
    pub fn new(skill: Skill) -> Self {
        Self {
            lapses: skill.pick([0.4, 0.2, 0.08, 0.0]),
            is_nimble: skill >= Skill::Hard,
            dash_range: skill.pick([0, 3, 4, 4]),
            last_seen: None,
            pathfinder: Pathfinder::default(),
        }
    }

    /// The way to take from red car `number`'s next centre, and whether to dash.
    pub fn decide(&mut self, game: &Rally, number: usize, rng: &mut Rng) -> (Direction, bool) {
        let (car, blue) = (game.reds[number].car, &game.players[0]);
        let (here, back) = (car.next_centre(), car.heading.back());
        let exits = game.course.ways(here, car.heading, false);
        let onward = if exits.len() > 1 { exits.without(back) } else { exits };
        let any = onward.into_iter().nth(rng.below(onward.len() as u32) as usize).unwrap_or(back);
        if rng.chance(self.lapses) {
            return (any, false);
        }

        let distance = |cell: Cell| cell.steps_to(blue.car.cell());
        let others = || {
            game.reds
                .iter()
                .enumerate()
                .filter(|&(other, red)| other != number && red.is_deadly())
                .map(|(_, red)| red.car)
        };
        let is_nearest = others().all(|other| distance(other.cell()) >= distance(here));
        let (goal, shun) =
            match game.aim(Some(if is_nearest { Role::Tail } else { Role::Cutter }), here) {
                Aim::Toward(goal) => (Some(goal), None),
                Aim::AheadOf { player, goal } => (Some(goal), Some(player)),
                Aim::AwayFrom(_) | Aim::Anywhere => (self.last_seen, None),
            };
        let is_seen = blue.is_on_road() && !blue.is_hidden();
        self.last_seen =
            if is_seen { Some(blue.car.next_centre()) } else { goal.filter(|&goal| goal != here) };

        // Turning round in mid-street only pays with the blue car close behind.
        let may_turn = self.is_nimble && is_seen && (exits.len() > 2 || distance(here) <= 4);
        let smoke = game.smoke.iter().map(|puff| puff.cell);
        let oncoming =
            others().filter(|other| other.heading == back).map(|other| other.next_centre());
        let closed = smoke.chain(oncoming).filter(|_| self.is_nimble).chain(shun);
        let way = goal.filter(|&goal| goal != here).and_then(|goal| {
            self.pathfinder.first_step(
                game.course.roads(),
                here,
                if may_turn { exits } else { onward },
                goal,
                closed,
            )
        });
        let way = way.unwrap_or(any);
        let [ticks, margin] = EXPRESS_WATCH;
        if game.is_express_due(here.toward(way), ticks, margin) && exits.contains(way.back()) {
            return (way.back(), false);
        }
        let is_open = game.smoke.iter().all(|puff| puff.cell.steps_to(here) > 3);
        (way, is_seen && way == car.heading && distance(here) <= self.dash_range && is_open)
    }
}
