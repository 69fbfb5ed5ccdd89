//! A rush: the chain that sets the pace, and the halves of the town that rebuild each other.

use std::sync::Arc;

use norimono_sim::{Lifetime, Outcome, Rng, Ticks};

use crate::course::Course;
use crate::district::{District, Works};
use crate::site::Site;
use crate::state::flag::{ALL_STANDING, Ladder};
use crate::state::red_car::Condition;
use crate::streets::Streets;
use crate::{
    Car, Cell, Event, Feat, Feature, Half, Level, Maze, Phase, Rally, RedCar, Role, RushState,
    Train, Tuning, halves,
};

/// The hunters' parts, in the order that they join in. None is a tail, which looks like a follower.
const HUNTERS: [Role; 3] = [Role::Roamer, Role::Guard, Role::Cutter];

/// The walls in a round. North has the flags in odd rounds, and is built anew for each of them.
fn town(level: &Level, round: u32) -> Maze {
    let [north, south] = [(round - 1) & !1, (round & !1).saturating_sub(1)]
        .map(|number| &level.mazes()[number as usize % level.mazes().len()]);
    match level.mazes() {
        [only] => only.clone(),
        _ => halves::splice(north, south, halves::avenue(level)).expect("each half was checked"),
    }
}

/// The first round of a rush, and its state before the start.
pub(crate) fn open(
    level: Arc<Level>,
    tuning: &Tuning,
    players: u8,
    seed: u64,
) -> (Course, RushState) {
    let (maze, avenue) = (town(&level, 1), halves::avenue(&level));
    let starts = Site::new(&maze, tuning, Rng::new(seed, 1)).place_players(&[], &[], &[]);
    let rows = Half::North.rows(avenue);
    let district = District::new(
        Streets::new(maze),
        rows,
        starts[0].from,
        tuning.rush.and_then(|rush| rush.theme).map_or(Works::Mixed(0), Works::Debut),
        tuning,
        Rng::new(seed, 1),
    );
    let state = RushState {
        avenue,
        half: Half::North,
        chain: 0,
        best_chain: 0,
        best_pile_up: 0,
        knocked: 0,
        idle: 0,
        debuts: 0,
        truce_end: 0,
        trains: vec![Train::default(); players.into()],
    };
    (Course::of_district(level, district, 1, starts, tuning), state)
}

impl Rally {
    /// How far the chain has raised the pace, from 0 to 1.
    pub fn pace(&self) -> f32 {
        self.tuning.rush.map_or(0.0, |rush| self.links() as f32 / rush.most_links as f32)
    }

    /// The share of its time that the chain has left before it frays.
    pub fn chain_life(&self) -> f32 {
        let both = self.tuning.rush.zip(self.rush.as_ref());
        both.map_or(0.0, |(rush, state)| {
            rush.chain_time.saturating_sub(state.idle) as f32 / rush.chain_time as f32
        })
    }

    /// The links of the chain that count.
    pub(crate) fn links(&self) -> u32 {
        self.tuning
            .rush
            .as_ref()
            .zip(self.rush.as_ref())
            .map_or(0, |(rush, state)| state.chain.min(rush.most_links))
    }

    /// The speed that the chain adds, in cells a minute.
    pub(crate) fn chain_speed(&self) -> i32 {
        self.tuning.rush.as_ref().map_or(0, |rush| self.links() as i32 * rush.link_speed)
    }

    pub(crate) fn add_link(&mut self) {
        if let Some(state) = &mut self.rush {
            (state.chain, state.idle) = (state.chain + 1, 0);
            state.best_chain = state.best_chain.max(state.chain);
        }
    }

    /// A crash costs a part of the chain that counts, and the whole of a player's train.
    pub(crate) fn break_chain(&mut self, player: usize, events: &mut Vec<Event>) {
        let links = self.links();
        let (Some(rush), Some(state)) = (self.tuning.rush, &mut self.rush) else { return };
        state.chain = links * rush.chain_kept / 100;
        for car in std::mem::take(&mut state.trains[player].cars) {
            self.knock_off(car.into(), None, events);
        }
    }

    /// Every red car of a rush, off the road, and then the first sleepers on it.
    pub(crate) fn line_up_rush(&mut self) {
        let Some(rush) = self.tuning.rush else { return };
        let hunters = HUNTERS.into_iter().cycle().take(rush.hunters.into());
        let roles = hunters.chain(std::iter::repeat_n(Role::Follower, rush.followers.into()));
        let spare = RedCar {
            condition: Condition::Away(Lifetime::default()),
            ..RedCar::new(self.course.starts[0], 0, &self.tuning)
        };
        self.reds = roles.map(|role| RedCar { role: Some(role), ..spare }).collect();
        self.park_sleepers();
    }

    fn park_sleepers(&mut self) {
        let spare = self.reds.iter_mut().filter(|red| red.is_follower() && red.is_away());
        for (red, &car) in spare.zip(&self.course.red_starts) {
            (red.car, red.condition) = (car, Condition::Parked);
        }
    }

    /// Whether a red car that is away may come back by now. Followers come only with a rebuilding.
    pub(crate) fn may_return(&self, number: usize) -> bool {
        let (Some(rush), Some(state)) = (&self.tuning.rush, &self.rush) else { return true };
        let [first, between] = rush.hunter_times;
        !self.reds[number].is_follower()
            && self.clock >= state.truce_end.max(first + between * number as Ticks)
    }

    pub(crate) fn judge_rush(&mut self, events: &mut Vec<Event>) {
        let links = self.links();
        let (Some(rush), Some(state)) = (self.tuning.rush, &mut self.rush) else { return };
        state.idle += 1;
        if state.idle > rush.chain_time
            && (state.idle - rush.chain_time).is_multiple_of(rush.fray_time)
        {
            state.chain = links.saturating_sub(1);
        }
        if self.time_left() == Some(0) {
            self.phase = Phase::Over(Outcome::Finished);
            self.smoke.clear();
            events.push(Event::Whistle);
        }
    }

    /// Pays the player who took a half's last flag, and builds the other half anew.
    pub(crate) fn rebuild(&mut self, taker: usize, last_flag: Cell, events: &mut Vec<Event>) {
        let (Some(rush), Some(state)) = (self.tuning.rush, &mut self.rush) else { return };
        let [first, between] = rush.debut_times;
        let is_due =
            rush.theme.is_none() && self.clock >= first + between * Ticks::from(state.debuts);
        let debut = Feature::ALL.get(usize::from(state.debuts)).copied().filter(|_| is_due);
        let works = debut.or(rush.theme).map_or(Works::Mixed(state.debuts.into()), Works::Debut);
        state.half = state.half.other();
        if debut.is_some() {
            (state.debuts, state.truce_end) = (state.debuts + 1, self.clock + rush.truce);
        }
        let (half, rows) = (state.half, state.half.rows(state.avenue));

        let (level, round) = (self.course.level.clone(), self.round() + 1);
        let mut streets = Streets::new(town(&level, round));
        for fixture in self.fixtures().iter().filter(|fixture| !rows.contains(&fixture.exit.y)) {
            streets.add(fixture.clone());
        }
        let district = District::new(
            streets,
            rows.clone(),
            last_flag,
            works,
            &self.tuning,
            Rng::new(self.seed, round.into()),
        );
        self.course =
            Arc::new(Course::of_district(level, district, round, self.course.starts, &self.tuning));
        self.work += self.course.work();
        (self.standing, self.ladder) = (ALL_STANDING, Ladder::default());
        self.tally.rounds_cleared += 1;

        self.reward(taker as u8, last_flag.centre(), Feat::Clear, rush.clear_points, events);
        self.evacuate(
            |car| rows.contains(&car.from.y) || rows.contains(&car.next_centre().y),
            taker,
            debut.is_some(),
            events,
        );
        self.smoke.retain(|puff| !rows.contains(&puff.cell.y));
        self.park_sleepers();
        // A maze may have no place for the new thing.
        let debut = debut.filter(|&feature| self.fixtures().iter().any(|it| it.feature == feature));
        events.push(Event::Rebuilt(half, debut));
    }

    /// Clears a half of cars. Partners join the `taker`, and trains close up behind their leaders.
    fn evacuate(
        &mut self,
        is_inside: impl Fn(Car) -> bool,
        taker: usize,
        is_truce: bool,
        events: &mut Vec<Event>,
    ) {
        for player in 0..self.players.len() {
            if is_inside(self.players[player].car) {
                self.put_back(player, self.players[taker].car, events);
            }
        }
        for number in 0..self.reds.len() {
            let red = self.reds[number];
            match self.place_in_train(number) {
                Some((leader, _)) if is_inside(red.car) => {
                    let leader = if self.players[leader].leap.is_some() { taker } else { leader };
                    self.reds[number].car = self.players[leader].car;
                    self.reds[number].condition = Condition::Waking;
                }
                None if is_inside(red.car) || (is_truce && !red.is_follower()) => {
                    self.knock_off(number, None, events)
                }
                _ => {}
            }
        }
    }
}
