//! What the results screen says about each kind of race.

use norimono_race::{Car, Goal, Medal, Medals, Race};
use norimono_sim::{Game, Outcome};

use super::hud::{driver_name, gap_text};
use super::words;
use crate::cabinet::Results;
use crate::cabinet::hud::{CRASHES, GAME_OVER, clock, distance};

pub fn of(race: &Race, miles: bool) -> Results {
    // Of two players, the figures are the winner's.
    let seat = if let Some(Outcome::WonBy(seat)) = race.outcome() { seat } else { 0 };
    let car = &race.cars()[usize::from(seat)];
    let headline = match (race.outcome(), race.rules().goal) {
        (Some(Outcome::WonBy(seat)), _) => words::PLAYER_WINS.with(&[&(seat + 1)]),
        (_, Goal::BestLap { .. }) => return time_trial(race, car),
        (_, Goal::Distance { .. }) => words::TIME_UP.to_string(),
        (_, Goal::Survive { .. }) => GAME_OVER.to_string(),
        _ if car.timing.finish_ms.is_none() => words::RETIRED.to_string(),
        _ => placing(race, car),
    };
    let mut results = Results::new(headline);
    if race.rules().has_traffic() && race.players() > 1 {
        return duel(race, results, miles);
    }
    if let Some(lap) = car.timing.best_lap {
        results = results.line(words::BEST_LAP, clock(lap.time_ms));
    }
    results = results.line(CRASHES, car.crashes);
    if race.rules().has_traffic() {
        let results = results.line(words::LAPS, car.timing.laps);
        return results
            .line(words::ACCIDENT_FREE, distance(car.accident_free_distance as f32, miles));
    }
    let winner = race.standings().next().map_or(0, |winner| usize::from(winner.seat));
    race.standings().fold(results, |results, car| {
        let seat = usize::from(car.seat);
        let figure = match seat == winner {
            _ if seat < race.players() && car.timing.finish_ms.is_none() => words::DNF.to_string(),
            true => clock(race.total_time_ms(seat)).to_string(),
            false => gap_text(race.gap(winner, seat), 3).to_string(),
        };
        results.standing(driver_name(race, car), figure, seat < race.players())
    })
}

/// The words for a car that has finished.
pub fn placing(race: &Race, car: &Car) -> String {
    match car.position {
        _ if race.rules().has_traffic() || race.cars().len() == 1 => words::FINISH.to_string(),
        1 => words::WINNER.to_string(),
        position => words::PLACED.with(&[&position]),
    }
}

fn time_trial(race: &Race, car: &Car) -> Results {
    let Some(lap) = car.timing.best_lap else { return Results::new(words::NO_TIME) };
    let mut results = Results::new(words::FINISH).line(words::LAPS, car.timing.laps);
    let Some(medals) = Medals::of(race.circuit(), race.rules().class) else { return results };
    let won = medals.won_by(lap.time_ms);
    if let Some(medal) = won {
        results = results.line(words::MEDAL, words::medal(medal)).medal(medal as u8 + 1);
    }
    match Medal::ALL.into_iter().find(|&medal| Some(medal) > won) {
        Some(next) => results.line(words::NEXT_MEDAL, clock(medals.time_ms(next))),
        None => results,
    }
}

/// Where the rivals are only traffic, two players are measured against each other.
fn duel(race: &Race, results: Results, miles: bool) -> Results {
    let mut players = Vec::from_iter(&race.cars()[..race.players()]);
    if race.outcome() == Some(Outcome::WonBy(1)) {
        players.reverse();
    }
    players.into_iter().fold(results, |results, car| {
        let figure = match car.timing.finish_ms {
            Some(time_ms) => clock(time_ms).to_string(),
            None => distance(car.timing.covered as f32, miles).to_string(),
        };
        results.standing(car.entrant.name, figure, true)
    })
}
