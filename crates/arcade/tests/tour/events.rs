//! What is promised of all sixty events.

use std::fs;
use std::path::Path;

use norimono_asteroids::Asteroids;
use norimono_cabinet::Cabinet;
use norimono_race::Race;
use norimono_race_cabinet::RaceCabinet;
use norimono_sim::{Setup, Skill, seconds};

use super::*;

fn named(name: &str) -> Event {
    Event::clone(tour().events().iter().find(|event| event.name == name).unwrap())
}

/// The names of the events that break a rule.
fn breaking(rule: impl Fn(&Event) -> bool) -> Vec<String> {
    tour().events().iter().filter(|event| !rule(event)).map(|event| event.name.clone()).collect()
}

#[test]
fn every_file_is_in_the_tour_and_each_of_five_tiers_has_three_events_of_each_game() {
    let files = Path::new("events")
        .read_dir()
        .unwrap()
        .filter(|file| file.as_ref().unwrap().path().is_file());
    let tour = tour();
    assert_eq!((files.count(), tour.events().len(), tour.tiers()), (60, 60, 5));
    for tier in tour.events().chunks(12) {
        assert!(
            tier.windows(2)
                .all(|pair| pair[0].tier == pair[1].tier && pair[0].game != pair[1].game)
        );
        assert!(
            tier.iter().all(|event| tier.iter().filter(|it| it.game == event.game).count() == 3)
        );
    }
}

#[test]
fn the_expert_wins_gold_in_every_event() {
    assert_eq!(breaking(|event| medal(event, Player::Bot(Skill::Expert)) >= Some(3)), [""; 0]);
}

#[test]
fn a_player_who_presses_nothing_wins_no_medal() {
    assert_eq!(breaking(|event| medal(event, Player::Idle).is_none()), [""; 0]);
}

#[test]
fn a_committed_replay_wins_each_platinum_in_a_run_of_thirty_seconds_to_three_minutes() {
    let tour = tour();
    let is_proved = |event: &Event| {
        let bytes = fs::read(format!("tests/platinum/{}.nori", event.name)).unwrap();
        in_its_game!(event, judged(&tour, &bytes)).is_some_and(|(name, standing)| {
            name == event.name
                && standing.result.and_then(|result| event.goal.medal(result)) == Some(4)
                && (seconds(30.0)..=seconds(180.0)).contains(&standing.tick)
        })
    };
    assert_eq!(breaking(is_proved), [""; 0]);
}

#[test]
fn easy_wins_bronze_in_all_of_the_first_tier_held_to_keys_or_not() {
    let players =
        [Player::Bot(Skill::Easy), Player::Held(Skill::Easy, 101), Player::Held(Skill::Easy, 102)];
    let is_won = |event: &Event| players.iter().all(|&player| medal(event, player).is_some());
    assert_eq!(breaking(|event| event.tier != Some(1) || is_won(event)), [""; 0]);
}

/// The try is not one of those that set the targets.
#[test]
fn the_held_bots_win_fewer_medals_in_each_tier_than_in_the_last() {
    let won =
        |event: &Event| Skill::ALL.map(|skill| medal(event, Player::Held(skill, 101)).unwrap_or(0));
    let totals = Vec::from_iter(
        tour().events().chunks(12).map(|tier| tier.iter().flat_map(|event| won(event)).sum::<u8>()),
    );
    assert!(totals.is_sorted_by(|easier, harder| easier > harder), "{totals:?}");
}

#[test]
fn an_event_that_shares_its_medal_has_the_rules_and_the_targets_of_free_play() {
    let is_as_free_play = |event: &Event| {
        let setup = event.setup::<Race>().unwrap();
        setup.is_standard() && RaceCabinet::targets(&setup) == Some(event.goal.targets)
    };
    assert_eq!(breaking(|event| !event.shares_medal).len(), 3);
    assert_eq!(breaking(|event| !event.shares_medal || is_as_free_play(event)), [""; 0]);
}

#[test]
fn a_medal_s_ghost_drives_a_lap_that_counts_and_alone_wins_that_medal_by_under_one_per_cent() {
    for event in tour().events().iter().filter(|event| event.ghost) {
        let setup = event.setup::<Race>().unwrap();
        for (medal, target) in
            (1..).zip(event.goal.targets).step_by(if event.tier == Some(1) { 1 } else { 4 })
        {
            let ghost = event.goal.pacer(&setup, medal).unwrap();
            let least = if setup.tuning.cars == 1 { target * 99 / 100 } else { 0 };
            assert!(
                (least..=target).contains(&ghost.standing.result.unwrap()),
                "{} {target}: {:?}",
                event.name,
                ghost.standing
            );
            assert!(
                ghost.replay.report().stats.get("best_lap_ms").is_some(),
                "{} {target}",
                event.name
            );
        }
    }
}

#[test]
fn a_replay_is_of_no_event_if_one_number_of_its_setup_differs() {
    let (tour, event) = (tour(), named("first-rocks"));
    let is_event = |change: fn(&mut Setup<Asteroids>)| {
        let mut setup = event.setup().unwrap();
        change(&mut setup);
        let replay = event.goal.attempt(&setup, Player::Bot(Skill::Expert)).replay;
        judged::<Asteroids>(&tour, &replay.to_bytes()).is_some()
    };
    assert!(is_event(|_| {}));
    assert!(!is_event(|setup| setup.tuning.waves.first -= 1));
    assert!(!is_event(|setup| setup.options.seed += 1));
    assert!(!is_event(|setup| setup.options.difficulty = Skill::Hard));
}

#[test]
fn a_mistake_in_a_file_is_named() {
    let text = fs::read_to_string("events/first-rocks.toml").unwrap();
    let mistakes = [
        ("tier = ", "teir = ", "teir"),
        ("first = ", "frist = ", "waves.frist"),
        ("first = ", "first = 9", "waves.first is 9"),
        ("targets = [", "targets = [-", "harder than the last"),
    ];
    for (right, wrong, cause) in mistakes {
        let setup = Event::parse("mine", &text.replace(right, wrong))
            .and_then(|event| event.setup::<Asteroids>());
        let refusal = setup.err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
