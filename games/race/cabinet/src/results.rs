//! What the results screen says about each kind of race.

use norimono_cabinet::hud::{CRASHES, GAME_OVER};
use norimono_cabinet::{Figure, Frame, Results};
use norimono_race::{Car, Goal, Medal, Medals, Race};
use norimono_sim::{Game, Outcome, TICKS_PER_SECOND};

use crate::best_laps::{best_of_run, own_since_ms};
use crate::words;

/// How a run went for a seat.
pub fn of(frame: &Frame<Race>, seat: usize) -> Results {
    let race = frame.game;
    let car = &race.cars()[seat];
    if race.rules().session.is_some() {
        return session(frame, seat);
    } else if matches!(race.rules().goal, Goal::BestLap { .. }) {
        return time_trial(frame, seat);
    } else if race.rules().goal.is_drift() {
        return drift(frame, seat);
    }
    let mut results = Results::new(headline(frame, seat));
    if let Some(lap) = best_of_run(frame, seat).filter(|_| race.circuit().stage().is_none()) {
        results = results.line(words::BEST_LAP, Figure::Time(lap.time_ms.into()));
    }
    results = results.line(CRASHES, Figure::Count(car.crashes.into()));
    if !race.rules().has_traffic() {
        return with_standings(with_stunts(results, car), race);
    }
    let stretch = Figure::Distance(car.longest_accident_free as f32);
    results = with_laps(results, frame, seat).line(words::LONGEST_ACCIDENT_FREE, stretch);
    if race.players() > 1 { with_players_in_order(results, race) } else { results }
}

fn headline(frame: &Frame<Race>, seat: usize) -> String {
    let race = frame.game;
    let (car, is_player) = (&race.cars()[seat], frame.is_player(seat));
    // In a room, the first person home is not called the winner of a race that a bot has won.
    let is_online = frame.view_options.is_online;
    let has_won = |seat: u8| !is_online || race.seat_result(seat.into()).place == 1;
    match (race.outcome(), race.rules().goal) {
        (Some(Outcome::WonBy(winner)), _) if is_player && has_won(winner) => {
            match frame.given_name(winner.into()) {
                Some(name) => words::WINS.with(&[&name]),
                None => words::PLAYER_WINS.with(&[&(winner + 1)]),
            }
        }
        (Some(_), Goal::Distance { .. }) => words::TIME_UP.to_string(),
        (Some(_), Goal::Survive { .. }) => GAME_OVER.to_string(),
        _ if car.timing.finish_ms.is_some() => placing(race, car),
        (Some(_), _) if is_player && is_online => words::OUT_OF_TIME.to_string(),
        _ if is_player => words::RETIRED.to_string(),
        _ if race.circuit().stage().is_some() => words::RUNNING.to_string(),
        _ => words::ON_LAP.with(&[&(car.timing.laps + 1)]),
    }
}

/// The words for a car that has finished.
pub fn placing(race: &Race, car: &Car) -> String {
    match car.position {
        _ if race.rules().has_traffic() || race.cars().len() == 1 => words::FINISH.to_string(),
        1 => words::WINNER.to_string(),
        position => words::PLACED.with(&[&position]),
    }
}

fn time_trial(frame: &Frame<Race>, seat: usize) -> Results {
    let race = frame.game;
    let Some(lap) = best_of_run(frame, seat) else { return Results::new(words::NO_TIME) };
    // With no limit to the laps, stopping is the way to finish.
    let is_cut_short = race.laps().is_some() && race.outcome().is_none();
    let headline = if is_cut_short { words::RETIRED } else { words::FINISH };
    let results = Results::new(headline);
    let results = if race.circuit().stage().is_some() {
        with_stunts(results, &race.cars()[seat])
    } else {
        with_laps(results, frame, seat)
    };
    if frame.view_options.taken_over_at.is_some() {
        // The run's score may be a lap from before the take-over.
        return results.line(words::BEST_LAP, Figure::Time(lap.time_ms.into()));
    }
    with_medal(results, race, lap.time_ms)
}

fn drift(frame: &Frame<Race>, seat: usize) -> Results {
    let (race, car) = (frame.game, &frame.game.cars()[seat]);
    let results = Results::new(headline(frame, seat))
        .line(words::BEST_CHAIN, Figure::Count(car.chain.best.into()));
    match race.players() {
        1 if frame.view_options.taken_over_at.is_none() => {
            with_medal(with_stunts(results, car), race, car.chain.banked)
        }
        1 => results,
        _ => race.standings().fold(results, |results, car| {
            results.standing(car.seat.into(), Figure::Count(car.chain.banked.into()))
        }),
    }
}

/// With the medal that a lap or a score wins, and what the next one needs.
fn with_medal(mut results: Results, race: &Race, figure: u32) -> Results {
    let Some(medals) = Medals::on_offer(race.circuit(), race.rules()) else { return results };
    let won = medals.won_by(figure);
    if let Some(medal) = won {
        results =
            results.line(words::MEDAL, Figure::Words(words::medal(medal))).medal(medal as u8 + 1);
    }
    match Medal::ALL.into_iter().find(|&medal| Some(medal) > won) {
        Some(next) => results
            .line(words::NEXT_MEDAL, Figure::score(medals.measure(), medals.target(next).into())),
        None => results,
    }
}

/// With a car's time in the air and sideways, where it had a second of either.
fn with_stunts(results: Results, car: &Car) -> Results {
    let stunts = [(words::IN_THE_AIR, car.stunts.air), (words::DRIFTING, car.stunts.drift)];
    stunts.into_iter().filter(|&(_, ticks)| ticks >= TICKS_PER_SECOND).fold(
        results,
        |results, (label, ticks)| {
            results.line(label, Figure::Numbered(words::SECONDS, (ticks / TICKS_PER_SECOND).into()))
        },
    )
}

/// A time trial for several.
fn session(frame: &Frame<Race>, seat: usize) -> Results {
    let race = frame.game;
    let has_time = race.standings().any(|car| car.timing.best_lap.is_some());
    let headline = if has_time { headline(frame, seat) } else { words::NO_TIME.to_string() };
    race.standings().fold(with_laps(Results::new(headline), frame, seat), |results, car| {
        let best = car.timing.best_lap.map(|lap| Figure::Time(lap.time_ms.into()));
        results.standing(car.seat.into(), best.unwrap_or(Figure::Words(words::NO_TIME)))
    })
}

/// With the count of a seat's laps, unless someone else drove some of them.
fn with_laps(results: Results, frame: &Frame<Race>, seat: usize) -> Results {
    let laps = Figure::Count(frame.game.cars()[seat].timing.laps.into());
    if own_since_ms(frame, seat) > 0 { results } else { results.line(words::LAPS, laps) }
}

/// With the whole field. Only a car that has finished has a time, or a gap to the winner's.
fn with_standings(results: Results, race: &Race) -> Results {
    let winner_ms = race.standings().find_map(|car| car.timing.finish_ms).unwrap_or_default();
    race.standings().fold(results, |results, car| {
        let seat = usize::from(car.seat);
        let figure = match car.timing.finish_ms {
            Some(time_ms) if car.position == 1 => Figure::Time(time_ms.into()),
            Some(time_ms) => Figure::Gap((time_ms - winner_ms).into()),
            None if seat < race.players() => Figure::Words(words::DNF),
            None if race.circuit().stage().is_some() => Figure::Words(words::RUNNING),
            None => Figure::Numbered(words::ON_LAP, i64::from(car.timing.laps) + 1),
        };
        results.standing(seat, figure)
    })
}

/// Where the rivals are only traffic, the players are measured against each other.
fn with_players_in_order(results: Results, race: &Race) -> Results {
    let mut seats = Vec::from_iter(0..race.players());
    seats.sort_by_key(|&seat| race.seat_result(seat).place);
    seats.into_iter().fold(results, |results, seat| {
        let timing = &race.cars()[seat].timing;
        let figure = match (timing.finish_ms, race.rules().goal.laps()) {
            (Some(time_ms), _) => Figure::Time(time_ms.into()),
            (None, Some(_)) => Figure::Words(words::DNF),
            (None, None) => Figure::Distance(timing.covered as f32),
        };
        results.standing(seat, figure)
    })
}
