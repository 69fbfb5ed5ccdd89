//! How a battle went for one seat.

use std::cmp::Reverse;

use norimono_cabinet::editing::{Pars, graded};
use norimono_cabinet::{Figure, Frame, Results, hud};
use norimono_sim::{Game, Outcome, Setup};
use norimono_tanks::{Level, Tally, Tanks, trial};

use crate::livery::{has_teams, team_name};
use crate::words::{KILLS, MISSIONS_WON};

norimono_cabinet::phrases! {
    ACCURACY = "Accuracy", "命中率";

    VICTORY = "Victory", "勝利";
    DEFEAT = "Defeat", "敗北";
    DRAW = "Draw", "引き分け";
    WINS = "{} wins", "{}の勝利";
    BLUE_TEAM = "Blue team", "あおチーム";
    RED_TEAM = "Red team", "あかチーム";
    TEAM_WINS = "{} team wins", "{}チームの勝利";
    UNFINISHED = "Unfinished", "戦闘中断";

    CAMPAIGN_WON = "The war is won", "完全勝利";
    CAPTURES = "Captures", "奪った旗";
    FROM_MISSION = "From mission {}", "ミッション{}から";
}

static PARS: Pars<Level> = Pars::new(trial::par);

/// The waves have medals in a player's own arena.
pub(super) fn targets(setup: &Setup<Tanks>) -> Option<[i64; 4]> {
    PARS.targets(setup, &trial::options())
}

/// What a seat is ranked by in its team: its points where there are flags, and otherwise its kills.
fn merit(game: &Tanks, seat: usize) -> u32 {
    let tally = game.tanks()[seat].tally;
    if game.flags().is_some() { tally.points } else { tally.kills }
}

/// A match's seats, from the most kills to the fewest, team by team.
pub(super) fn ranking(game: &Tanks) -> impl Iterator<Item = usize> {
    let key = |seat: usize| {
        let tank = &game.tanks()[seat];
        (Reverse(game.score_of(tank.team)), tank.team, Reverse(merit(game, seat)), seat)
    };
    let after = move |last| {
        (0..game.seats()).filter(|&seat| Some(key(seat)) > last).min_by_key(|&seat| key(seat))
    };
    std::iter::successors(after(None), move |&seat| after(Some(key(seat))))
}

/// The figures are the comrades' together in waves and the campaign, and the seat's own in a match.
pub(super) fn of_seat(frame: &Frame<Tanks>, seat: usize) -> Results {
    let game = frame.game;
    let counts = |&other: &usize| {
        other == seat || (game.is_cooperative() && frame.is_player(other) == frame.is_player(seat))
    };
    let team = (0..game.seats()).filter(counts).map(|other| &game.tanks()[other]);
    let total = |figure: fn(&Tally) -> u32| team.clone().map(|it| figure(&it.tally)).sum::<u32>();
    let count = |count: u32| Figure::Count(count.into());

    let mut results = headline(frame, seat).line(KILLS, count(total(|it| it.kills)));
    // A gun that was never fired has no accuracy.
    if let Some(accuracy) = (100 * total(|it| it.hits)).checked_div(total(|it| it.shots)) {
        results = results.line(ACCURACY, Figure::Percent(accuracy));
    }
    if game.flags().is_some() {
        // Only five lines fit.
        results.lines.truncate(1);
        results = results.line(CAPTURES, count(total(|it| it.captures)));
    }
    if let Some(progress) = game.progress() {
        results = results.line(MISSIONS_WON, count(progress.won));
        if game.outcome() == Some(Outcome::Lost) && progress.won > 0 {
            let mission = progress.mission + 1;
            results = results.sequel(
                FROM_MISSION.with(&[&mission]),
                frame.setup.options.clone().with_extra("mission", mission),
            );
        }
    }
    if let Some(wave) = game.wave().filter(|_| seat < game.players()) {
        return graded(results.line(hud::WAVES_CLEARED, count(wave.cleared)), frame, targets);
    }
    results = results.line(hud::LIVES_LOST, count(total(|it| it.deaths)));
    if has_teams(game) {
        results = results
            .line(BLUE_TEAM, count(game.score_of(0)))
            .line(RED_TEAM, count(game.score_of(1)));
    }
    if !game.is_cooperative() {
        for seat in ranking(game) {
            results = results.standing(seat, count(merit(game, seat)));
        }
    }
    results
}

fn headline(frame: &Frame<Tanks>, seat: usize) -> Results {
    let game = frame.game;
    let leads = |seat: &usize| game.seat_result(*seat).place == 1;
    match game.outcome() {
        None => Results::new(UNFINISHED),
        Some(Outcome::Won) if game.progress().is_some() => Results::new(CAMPAIGN_WON),
        Some(_) if game.is_cooperative() => Results::new(hud::GAME_OVER),
        Some(Outcome::Finished) if has_teams(game) => Results::new(DRAW),
        Some(_) if has_teams(game) => Results::new(
            TEAM_WINS.with(&[&team_name((game.score_of(1) > game.score_of(0)).into())]),
        ),
        // "Victory" would not tell people who share a window whose it is.
        Some(Outcome::WonBy(winner)) if frame.is_split() || usize::from(winner) != seat => {
            let winner = usize::from(winner);
            let numbered = hud::PLAYER.with(&[&(winner + 1)]);
            Results::new(WINS.with(&[&frame.given_name(winner).unwrap_or(&numbered)]))
        }
        Some(_) if !leads(&seat) => Results::new(DEFEAT),
        Some(_) if (0..game.seats()).filter(leads).count() > 1 => Results::new(DRAW),
        Some(_) => Results::new(VICTORY),
    }
}
