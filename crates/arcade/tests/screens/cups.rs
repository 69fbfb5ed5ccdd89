//! Cups at one machine: their rules, their place in the records, and their screens.

use std::collections::BTreeSet;

use norimono::Arcade;
use norimono_race::{Driver, Race};
use norimono_shell::Catalogue;
use norimono_sim::{Game, Replay, Round, Run, Setup, Skill, Standings, seconds};
use norimono_store::{Initials, Record, Records, Storage, Store, Table};
use norimono_tour::Cup;

use crate::player::*;

/// A cup of single laps, which the aids of `easy` get round with the throttle held.
const SHORT: &str = r#"
title = { en = "Short Cup", ja = "-" }
line = { en = "One lap each.", ja = "-" }
color = 0xffffff
picture = { round = 1, second = 1 }
game = "race"
mode = "race"
difficulty = "easy"
extras = { class = "formula", laps = "1" }
field = { extra = "cars", most = 20 }
rivals = ["Uguisu", "Kamo"]
rounds = [{ level = "speedbowl" }, { level = "speedbowl" }, { level = "speedbowl" }, { level = "speedbowl" }]
"#;

fn short_cup() -> &'static Cup {
    Box::leak(Box::new(Cup::parse("short", SHORT).unwrap()))
}

fn with_short_cup() -> Catalogue {
    Arcade::new().catalogue().with_cups(std::slice::from_ref(short_cup()))
}

fn standings<const N: usize>(rounds: &[[u8; N]]) -> Standings {
    let mut standings = Standings::default();
    rounds.iter().for_each(|places| standings.push(places.to_vec()));
    standings
}

fn open_records(home: &std::path::Path) -> (Storage, Records) {
    let storage = Storage::new(Store::at(home));
    let mut records = Records::open(&storage);
    storage.flush();
    records.update();
    (storage, records)
}

fn store(records: &mut Records, runs: &[Run<Race>]) {
    for run in runs {
        let (record, bytes) = (
            Record::of(run, Table::of(run.setup()), None, Initials::default()),
            run.replay().to_bytes(),
        );
        records.save(None, record, async || bytes);
    }
    records.prune();
}

/// From the title to the one cup's own screen.
fn enter(player: &mut Player) {
    player.choose("Tour");
    player.keys(&[KeyC, Enter]);
}

/// From the row that starts a round to that round's results.
fn race(player: &mut Player) {
    player.keys(&[Enter]);
    player.until_in(Context::Play);
    player.feed([Event::KeyDown(ArrowUp, None)]);
    while player.context() == Context::Play {
        assert!(player.tick() < seconds(150.0), "it never finished");
        player.wait(30);
    }
    player.feed([Event::KeyUp(ArrowUp)]);
    player.wait(seconds(2.0));
}

#[test]
fn eight_score_ten_eight_six_and_down_to_one_and_whoever_is_absent_nothing() {
    let table = standings(&[[1, 2, 3, 4, 5, 6, 7, 8, 0]]);
    assert_eq!(
        Vec::from_iter((0..10).map(|who| table.points(who))),
        [10, 8, 6, 5, 4, 3, 2, 1, 0, 0]
    );
}

#[test]
fn a_tie_goes_to_more_wins_and_then_to_the_later_round() {
    let level = standings(&[[2, 1, 3, 4, 5, 6], [4, 6, 1, 2, 3, 5]]);
    assert_eq!([0, 1, 3].map(|who| level.points(who)), [9, 9, 9]);
    assert_eq!(level.order(4), [2, 1, 3, 0]);
}

#[test]
fn every_cup_has_the_same_rivals_throughout_and_its_leader_starts_last() {
    let cups = Arcade::new().catalogue().cups();
    assert_eq!(cups.len(), 5);
    for (cup, players) in cups.iter().zip([1, 2, 3, 4, 1]) {
        let (mut table, cars) = (Standings::default(), usize::from(players) + cup.rivals.len());
        let mut levels = BTreeSet::new();
        for round in 0..Round::COUNT {
            let setup = Setup::<Race>::new(cup.round_after(&table, 9, players)).unwrap();
            let race = Race::new(&setup);
            assert!(setup.is_standard() && levels.insert(setup.options.level.clone()));
            assert!((0..cars).filter_map(|seat| race.opponent_name(seat)).eq(&cup.rivals));
            let on_grid = Vec::from_iter(race.standings().map(|car| usize::from(car.seat)));
            assert!(on_grid.into_iter().rev().eq(table.order(cars)), "{} {round}", cup.name);
            table.push((0..cars).map(|seat| ((seat + 3 * round + 1) % cars + 1) as u8).collect());
        }
    }
}

#[test]
fn a_round_with_strange_rivals_or_a_strange_grid_is_refused() {
    let refusal = |change: fn(&mut Round)| {
        let mut options = short_cup().round_after(&Standings::default(), 1, 1);
        change(options.round.as_mut().unwrap());
        Setup::<Race>::new(options).err().unwrap().to_string()
    };
    assert!(refusal(|round| round.rivals[0] = "Dodo".into()).contains("no rival \"Dodo\""));
    assert!(refusal(|round| round.rivals[0] = "Kamo".into()).contains("each car once"));
    assert!(refusal(|round| round.grid[0] = 200).contains("each car once"));
    assert!(refusal(|round| round.grid.clear()).contains("don't fit"));
    assert!(
        Cup::parse("odd", &SHORT.replace("round = 1", "round = 5"))
            .unwrap_err()
            .to_string()
            .contains("from 1 to 4")
    );
}

#[test]
fn a_bot_on_keys_wins_every_cup_and_each_round_verifies_by_itself() {
    for cup in Arcade::new().catalogue().cups() {
        let tries =
            (1..=6).map(|seed| cup.attempt::<Race>(Skill::Expert, Driver::pushing, seed).unwrap());
        let won = tries.into_iter().find(|(_, table)| table.best_of(1).unwrap().0 == 1);
        let (runs, _) = won.unwrap_or_else(|| panic!("{} was never won", cup.name));
        let replay = Replay::<Race>::from_bytes(&runs[3].replay().to_bytes()).unwrap();
        assert!(replay.verify().unwrap().finished);
    }
}

#[test]
fn a_bot_that_wins_one_cup_is_off_the_podium_in_a_later_one() {
    let cups = Arcade::new().catalogue().cups();
    for (skill, won, lost) in [(Skill::Normal, 0, 1), (Skill::Hard, 1, 4)] {
        let place = |cup: &Cup| {
            cup.attempt::<Race>(skill, Driver::pushing, 1).unwrap().1.best_of(1).unwrap().0
        };
        assert!(place(&cups[won]) == 1 && place(&cups[lost]) > 3, "{skill}");
    }
}

#[test]
fn the_best_try_and_the_one_that_was_left_outlast_pruning_and_travel_in_an_export() {
    let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (storage, mut records) = open_records(home.path());
    let try_as = |skill, seed| short_cup().attempt::<Race>(skill, Driver::pushing, seed).unwrap();
    let ((best, best_table), (worse, worse_table)) =
        (try_as(Skill::Expert, 1), try_as(Skill::Easy, 2));
    assert!(best_table.points(0) > worse_table.points(0));
    store(&mut records, &best);
    store(&mut records, &worse);
    store(&mut records, &try_as(Skill::Hard, 3).0[..2]);
    let others = (0..25).map(|_| crate::played::<Race>(Default::default(), Skill::Easy, 10));
    store(&mut records, &Vec::from_iter(others));
    storage.flush();

    let export = records.export(|export, _| export).wait().unwrap().unwrap();
    open_records(elsewhere.path()).1.merge(export).wait().unwrap().unwrap();
    for folder in [home, elsewhere] {
        let (_, records) = open_records(folder.path());
        assert_eq!(records.trophy("short").unwrap().standings, best_table);
        assert_eq!(
            records.left_cup("short", Some(1)).map(|left| (left.seed, left.runs.len())),
            Some((3, 2))
        );
        assert_eq!((records.all().count(), records.tables().len()), (4 + 2 + 20, 0));
    }
}

#[test]
fn a_round_counts_once_in_its_turn_and_only_when_a_person_has_finished_it() {
    let home = tempfile::tempdir().unwrap();
    let (_storage, mut records) = open_records(home.path());
    let [first, second] = [Skill::Easy, Skill::Expert]
        .map(|skill| short_cup().attempt::<Race>(skill, Driver::pushing, 1).unwrap().0);
    let mut by_bot = Run::with_bots(first[0].setup().clone(), Skill::Expert);
    by_bot.play_out(seconds(200.0));
    store(&mut records, &[by_bot, Run::new(first[0].setup().clone())]);
    store(&mut records, &first[2..]);
    assert!(records.attempts().is_empty());

    store(&mut records, &first[..1]);
    store(&mut records, &second[..1]);
    let [attempt] = &records.attempts()[..] else { panic!("one try") };
    assert_eq!(Vec::from_iter(attempt.runs.iter().map(|run| &run.report)), [&first[0].report()]);
}

#[test]
fn a_cup_goes_by_next_to_its_podium_and_resumes_after_a_kill() {
    let mut player = Player::of(with_short_cup(), "");
    enter(&mut player);
    race(&mut player);
    assert_eq!(player.focused_row().last(), Some(&"Next"));
    race(&mut player);
    let before = player.records().attempts()[0].standings.clone();
    player.keys(&[Enter]);
    player.until_in(Context::Play);
    let third = player.game().unwrap().1.clone();
    player.hold(&[ArrowUp], seconds(31.0));
    player.settle();

    *player = Headless::start(with_short_cup(), player.home.path(), "");
    player.choose("Continue");
    assert!(player.focused_row().contains(&"Round 3 of 4") && player.shows("Uguisu"));
    assert_eq!(player.records().attempts()[0].standings, before);
    race(&mut player);
    assert_eq!(player.records().attempts()[0].runs[2].round.as_ref().unwrap().seed, third.seed);
    race(&mut player);
    assert!(player.shows("Final standings") && player.focused_row().contains(&"Podium"));
    player.keys(&[Enter]);
    player.wait(seconds(4.0));
    let (place, points) = player.records().trophy("short").unwrap().result().unwrap();
    assert!(player.shows(["Champion!", "2nd place!", "3rd place!"][usize::from(place) - 1]));
    assert!(player.shows(&format!("{points} pt")));

    player.keys(&[Escape]);
    player.choose("Trophy room");
    player.until_it_shows("Cups");
    player.click_on("Cups");
    player.keys(&[ArrowRight, ArrowRight, Enter]);
    player.until_in(Context::Viewer);
    assert_eq!(player.game().unwrap().1.round.as_ref().unwrap().number, 2);
    assert!(!player.shows("Beat this run"));
    player.keys(&[KeyT, Backspace]);
    assert_eq!((player.context(), &player.game().unwrap().1.round), (Context::Play, &None));
}

#[test]
fn a_round_that_is_retried_or_left_is_run_again_from_the_same_grid_but_a_finished_one_stands() {
    let mut player = Player::of(with_short_cup(), "");
    enter(&mut player);
    player.keys(&[Enter]);
    player.until_in(Context::Play);
    let round = player.game().unwrap().1.clone();
    player.hold(&[ArrowUp], seconds(6.0));
    player.keys(&[Backspace]);
    assert_eq!((player.game().unwrap().1, player.tick()), (&round, 0));
    player.keys(&[Escape]);
    player.choose("Leave this round for later");
    assert!(player.focused_row().contains(&"Round 1 of 4"));

    player.keys(&[Enter]);
    player.until_in(Context::Play);
    assert_eq!(player.game().unwrap().1, &round);
    player.feed([Event::KeyDown(ArrowUp, None)]);
    while player.records().attempts().is_empty() {
        assert!(player.tick() < seconds(150.0), "it never finished");
        player.wait(10);
    }
    player.keys(&[Backspace, Enter]);
    assert!(player.game().is_none() && player.focused_row().contains(&"Round 2 of 4"));
}

#[test]
fn two_enter_a_cup_by_mouse_and_pad() {
    let mut player = Player::at("");
    for words in ["Tour", "Cups", "Dust Cup"] {
        player.click_on(words);
        player.wait(30);
    }
    player.buttons(&[PadInput::DPadDown, PadInput::DPadRight, PadInput::DPadUp]);
    assert!(player.shows("Player 2") && player.shows("Buggy"));
    player.buttons(&[PadInput::South]);
    player.until_in(Context::Play);
    let options = player.game().unwrap().1;
    assert_eq!((options.players, &options.round.as_ref().unwrap().grid[7..]), (2, &[1, 0][..]));
}
