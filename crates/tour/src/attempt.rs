//! Bots' runs of an event: to set its targets, to show how it is won, and as a medal's ghost.

use norimono_sim::{Bot, Controls, DT, Game, Playback, Replay, ReplayError, Run, Setup, Skill};

use crate::held::HeldBot;
use crate::{Goal, Medal, Standing};

/// How often the range of a ghost's handicap is halved.
const HALVINGS: u32 = 9;
/// A speed that no vehicle reaches, in its game's units a second.
const UNREACHED: f32 = 128.0;

/// What is pressed in a run's next tick.
type Hands<G> = Box<dyn FnMut(&Run<G>) -> Controls>;

/// Who takes the seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Presses nothing.
    Idle,
    /// The game's own bot.
    Bot(Skill),
    /// That bot held to on/off keys and a delay of 200 ms. Each number is another try.
    Held(Skill, u64),
    /// That bot with only a share of the throttle.
    Eased(Skill, f32),
    /// That bot lifting off above a speed.
    Governed(Skill, f32),
}

/// A run that has been played to its end.
pub struct Attempt<G: Game> {
    /// Its recording.
    pub replay: Replay<G>,
    /// How it ended.
    pub standing: Standing,
}

impl Goal {
    /// Plays a setup until this goal ends it.
    pub fn attempt<G: Game>(&self, setup: &Setup<G>, player: Player) -> Attempt<G> {
        let mut run = Run::new(setup.clone());
        let mut press: Hands<G> = match player {
            Player::Idle => Box::new(|_| Controls::NONE),
            Player::Bot(skill) => {
                run = Run::with_bots(setup.clone(), skill);
                Box::new(|_| Controls::NONE)
            }
            Player::Held(skill, seed) => {
                let mut bot = HeldBot::new(run.game(), skill, seed);
                Box::new(move |run| bot.controls(run.world()))
            }
            Player::Eased(skill, share) => {
                let mut bot = G::Bot::new(run.game(), 0, skill, setup.options.seed);
                Box::new(move |run| eased(bot.controls(run.game()), share))
            }
            Player::Governed(skill, limit) => {
                let mut bot = G::Bot::new(run.game(), 0, skill, setup.options.seed);
                let mut last = run.game().placement(0);
                Box::new(move |run| {
                    let now = run.game().placement(0);
                    let moved = std::mem::replace(&mut last, now)
                        .zip(now)
                        .map_or(0.0, |(from, to)| from.place.distance(to.place));
                    eased(bot.controls(run.game()), f32::from(moved < limit * DT))
                })
            }
        };
        run.mark_bot();
        loop {
            run.step(&[press(&run)]);
            let standing = self.judge(&run.report());
            if standing.outcome.is_some() {
                return Attempt { replay: run.replay(), standing };
            }
        }
    }

    /// The bot's run that wins a medal by the least: to keep up with it is to win that medal.
    pub fn pacer<G: Game>(&self, setup: &Setup<G>, medal: Medal) -> Option<Attempt<G>> {
        let winner = |player| {
            let attempt = self.attempt(setup, player);
            (attempt.standing.result.and_then(|result| self.medal(result)) >= Some(medal))
                .then_some(attempt)
        };
        let rank =
            |attempt: &Attempt<G>| attempt.standing.result.map(|result| self.measure.rank(result));
        let (skill, mut closest) =
            Skill::ALL.into_iter().find_map(|skill| Some((skill, winner(Player::Bot(skill))?)))?;
        // Too little throttle stalls on a hill, and too little speed falls into a gap, so it tries both.
        let handicaps: [fn(Skill, f32) -> Player; 2] =
            [|skill, share| Player::Governed(skill, share * UNREACHED), Player::Eased];
        for handicap in handicaps {
            let (mut too_little, mut enough) = (0.0, 1.0);
            for _ in 0..HALVINGS {
                let share = f32::midpoint(too_little, enough);
                match winner(handicap(skill, share)) {
                    Some(attempt) if rank(&attempt) > rank(&closest) => {
                        (closest, enough) = (attempt, share)
                    }
                    Some(_) => enough = share,
                    None => too_little = share,
                }
            }
            let target = self.targets[usize::from(medal) - 1];
            if closest.standing.result.is_some_and(|result| 100 * (result - target).abs() < target)
            {
                break;
            }
        }
        Some(closest)
    }

    /// Verifies a replay, and gives how it stood when this goal ended it, or else at its end.
    pub fn verify<G: Game>(&self, replay: Replay<G>) -> Result<Standing, ReplayError> {
        let mut ending = None;
        let end = Playback::verified(replay, |playback| {
            ending = ending
                .or_else(|| Some(self.judge(&playback.report())).filter(|it| it.outcome.is_some()));
        })?;
        Ok(ending.unwrap_or_else(|| self.judge(&end.report())))
    }
}

fn eased(controls: Controls, share: f32) -> Controls {
    let stick = controls.movement();
    controls.with_movement(stick.x, if stick.y > 0.0 { stick.y * share } else { stick.y })
}
