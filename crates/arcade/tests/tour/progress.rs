//! What medals open, what comes next, and the streak.

use norimono_tour::{Progress, parse_date, streak};

use super::*;

/// That of a player with bronze in the tour's first events.
fn with_first(count: usize) -> Progress {
    let tour = tour();
    Progress::new(&tour, |event| {
        tour.events()[..count].iter().any(|it| it.name == event.name).then_some(1)
    })
}

#[test]
fn seven_medals_of_twelve_open_the_next_tier() {
    assert_eq!([0, 6, 7].map(|count| with_first(count).medals_to_open(2)), [7, 1, 0]);
    assert_eq!([1, 2, 3].map(|tier| with_first(7).is_open(tier)), [true, true, false]);
}

#[test]
fn a_player_who_leaves_out_any_one_game_reaches_the_last_tier() {
    let tour = tour();
    for game in tour.daily_games() {
        assert!(
            Progress::new(&tour, |event| (event.game != game).then_some(1)).is_open(5),
            "{game}"
        );
    }
}

#[test]
fn next_is_the_following_open_event_without_a_medal_and_then_the_lowest_medal() {
    let tour = tour();
    let name = |place: usize| tour.events()[place].name.as_str();
    let next = |progress: Progress, after| progress.next(Some(name(after))).unwrap().name.clone();
    assert_eq!(next(with_first(0), 0), name(1));
    assert_eq!(next(with_first(3), 11), name(3));
    assert_eq!(next(with_first(7), 11), name(12));
    assert_eq!(
        next(Progress::new(&tour, |event| Some(if event.name == name(5) { 2 } else { 3 })), 40),
        name(5)
    );
}

#[test]
fn a_streak_is_broken_by_a_missed_day_but_not_yet_by_today() {
    let won = ["2027-02-26", "2027-02-28", "2027-03-01"].map(parse_date);
    let on = |today| streak(parse_date(today).unwrap(), |day| won.contains(&Some(day)));
    assert_eq!(["2027-03-01", "2027-03-02", "2027-03-03"].map(on), [2, 2, 0]);
}
