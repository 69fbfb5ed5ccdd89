//! A sample of the daily challenges. `tour_figures daily` makes them all.

use std::collections::BTreeSet;

use norimono_rally::Rally;
use norimono_sim::{Skill, content_key};
use norimono_tour::{Date, parse_date};

use super::*;

fn day(text: &str) -> Date {
    parse_date(text).unwrap()
}

#[test]
fn through_three_years_each_is_new_gives_the_expert_gold_and_gives_nothing_away() {
    fn level<G: Game>(event: &Event) -> String {
        let setup = event.setup::<G>().unwrap();
        if setup.imported { content_key(&setup.level) } else { setup.options.seed.to_string() }
    }
    let (tour, mut levels) = (tour(), BTreeSet::new());
    for date in day("2027-01-01").iter_days().take(1096).step_by(218) {
        for event in tour.daily_games().map(|game| tour.daily(date, game).unwrap()) {
            assert!(medal(&event, Player::Bot(Skill::Expert)) >= Some(3), "{}", event.name);
            assert_eq!(medal(&event, Player::Idle), None, "{}", event.name);
            assert!(levels.insert(in_its_game!(event, level(&event))), "{}", event.name);
        }
    }
    assert_eq!(levels.len(), 6 * 4);
}

#[test]
fn a_replay_is_known_as_its_day_s_by_an_arcade_that_is_not_told_the_day() {
    let event = tour().find("daily-rally", day("2028-02-29")).unwrap();
    let run = event.goal.attempt::<Rally>(&event.setup().unwrap(), Player::Bot(Skill::Expert));
    let found = judged::<Rally>(&tour(), &run.replay.to_bytes());
    assert_eq!(found, Some(("daily-2028-02-29-rally".into(), run.standing)));
}

#[test]
fn only_a_day_of_the_calendar_written_in_full_is_a_date() {
    for text in
        ["2027-02-29", "2027-1-2", "20270102", "2027-01-02-", "0000-01-01", "99999-01-01", ""]
    {
        assert_eq!(parse_date(text), None, "{text}");
    }
}
