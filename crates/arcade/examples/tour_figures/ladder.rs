//! What every bot makes of one event, and the targets that follow from that.

use std::fmt::{self, Display};

use norimono::sim::{Game, Measure, Replay, SetupError, Skill, TICKS_PER_SECOND};
use norimono_tour::{Attempt, Event, Goal, Player};

/// Each held bot's tries.
const TRIES: u64 = 7;
/// For each tier and medal, the share of all the held bots' tries that fall short of it.
const SHARES: [[f32; 4]; 5] = [
    [0.0, 0.1, 0.35, 0.8],
    [0.0, 0.2, 0.5, 0.88],
    [0.05, 0.3, 0.56, 0.92],
    [0.2, 0.48, 0.74, 0.96],
    [0.3, 0.58, 0.84, 1.0],
];
/// For each tier, the percentage by which bronze is easier still: a newcomer errs as no bot does.
const BRONZE_SLACK: [i64; 5] = [150, 30, 10, 5, 0];
/// The least percentage by which each medal is easier than the next. Bots that know a maze all do
/// alike in it, and people don't. On a road every run is close, so there the steps and the slack are smaller.
const STEPS: [i64; 3] = [25, 15, 8];
const STEPS_ON_A_ROAD: [i64; 3] = [6, 3, 2];

pub struct Ladder<G: Game> {
    idle: Attempt<G>,
    /// For each skill, its held tries from the worst to the best, and its free run.
    held: [Vec<Attempt<G>>; 4],
    free: [Attempt<G>; 4],
}

/// A key that sorts attempts worst first.
fn merit<G: Game>(goal: &Goal, attempt: &Attempt<G>) -> Option<i64> {
    attempt.standing.result.map(|result| -goal.measure.rank(result))
}

impl<G: Game> Ladder<G> {
    pub fn climb(event: &Event) -> Result<Self, SetupError> {
        let setup = event.setup()?;
        let attempt = |player| event.goal.attempt(&setup, player);
        let tries = |skill| {
            let mut tries =
                Vec::from_iter((1..=TRIES).map(|seed| attempt(Player::Held(skill, seed))));
            tries.sort_by_key(|attempt| merit(&event.goal, attempt));
            tries
        };
        let free = Skill::ALL.map(|skill| attempt(Player::Bot(skill)));
        Ok(Self { idle: attempt(Player::Idle), held: Skill::ALL.map(tries), free })
    }

    /// All of the held bots' tries, from the worst to the best.
    fn tries(&self, goal: &Goal) -> Vec<&Attempt<G>> {
        let mut tries = Vec::from_iter(self.held.iter().flatten());
        tries.sort_by_key(|attempt| merit(goal, attempt));
        tries
    }

    pub fn targets(&self, event: &Event) -> Option<[i64; 4]> {
        let (goal, tier) = (&event.goal, usize::from(event.tier?) - 1);
        let tries = self.tries(goal);
        // A try that is little better than doing nothing sets no target: the next one up stands in for it.
        let least = self.idle.standing.result.map_or(0, |idle| 2 * idle);
        let at = |share: f32| {
            let place = (share * (tries.len() - 1) as f32).round() as usize;
            tries[place..]
                .iter()
                .find_map(|attempt| attempt.standing.result.filter(|&it| it > least))
        };
        let easier =
            |one: i64, other: i64| std::cmp::max_by_key(one, other, |&it| goal.measure.rank(it));
        let eased = |figure: i64, percent: i64| match goal.measure {
            Measure::Time => figure * (100 + percent) / 100,
            _ => figure * 100 / (100 + percent),
        };
        let [bronze, silver, gold, platinum] = SHARES[tier].map(at);
        let [easy, .., expert] = self.free.each_ref().map(|attempt| attempt.standing.result);
        let is_on_a_road = event.ghost || goal.measure == Measure::Distance;
        let (slack, steps) = if is_on_a_road {
            (BRONZE_SLACK[tier] / 3, STEPS_ON_A_ROAD)
        } else {
            (BRONZE_SLACK[tier], STEPS)
        };
        let bronze = if tier == 0 { easier(bronze?, easy?) } else { bronze? };
        let mut targets = [eased(bronze, slack), silver?, easier(gold?, expert?), platinum?]
            .map(|it| goal.round(it));

        for medal in (0..3).rev() {
            targets[medal] =
                easier(targets[medal], goal.round(eased(targets[medal + 1], steps[medal])));
        }
        if goal.measure == Measure::Time {
            targets[0] = targets[0].min((goal.last_tick() / TICKS_PER_SECOND * 1000).into());
        }
        let goal = Goal { targets, ..goal.clone() };
        self.idle.standing.result.and_then(|idle| goal.medal(idle)).is_none().then_some(targets)
    }

    /// The most ordinary held try that wins platinum, or else the free expert's run if that does.
    pub fn proof(&self, goal: &Goal) -> Option<&Replay<G>> {
        let mut runs = self.tries(goal).into_iter().chain(self.free.last());
        runs.find(|run| run.standing.result.and_then(|result| goal.medal(result)) == Some(4))
            .map(|run| &run.replay)
    }

    pub fn mean_medal(&self, goal: &Goal, skill: Skill) -> f32 {
        let medals = self.held[skill as usize]
            .iter()
            .filter_map(|attempt| goal.medal(attempt.standing.result?));
        f32::from(medals.sum::<u8>()) / TRIES as f32
    }
}

impl<G: Game> Display for Ladder<G> {
    /// Medians, and the length of the held `expert`'s.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let medians = self.held.each_ref().map(|tries| &tries[tries.len() / 2]);
        for attempt in [&self.idle].into_iter().chain(medians).chain([&self.free[0], &self.free[3]])
        {
            write!(
                out,
                "{} | ",
                attempt.standing.result.map_or("-".into(), |result| result.to_string())
            )?;
        }
        write!(out, "{}", medians[3].standing.tick / TICKS_PER_SECOND)
    }
}
