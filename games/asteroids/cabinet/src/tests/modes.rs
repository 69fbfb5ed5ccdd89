//! What the voyage, the blitz and the duel show and play.

use std::collections::BTreeSet;

use norimono_asteroids::{Cause, Upgrade};

use super::*;
use crate::cards;

fn bots(options: Options, skill: Skill) -> Run<Asteroids> {
    Run::with_bots(Setup::new(options).unwrap(), skill)
}

/// Draws the moment, and gives each line of its text.
fn read(stand: &mut Stand<AsteroidsCabinet>, overlay: &mut Overlay) -> Vec<String> {
    let (mut scene, size) = (Scene::default(), uvec2(640, 360));
    scene.begin(size, Quality::Low);
    overlay.begin(size);
    let (cabinet, frame) = stand.parts();
    cabinet.draw(&frame, &mut scene);
    cabinet.hud(&frame, overlay);
    assert!(scene.is_finite());
    overlay.transcript().iter().map(|(line, _)| line.clone()).collect()
}

#[test]
fn a_voyage_teaches_something_new_at_least_every_two_minutes_and_sounds_it() {
    let mut stand = Stand::<AsteroidsCabinet>::new(bots(Options::mode("voyage"), Skill::Expert));
    let (mut overlay, mut seen, mut last_news) = (Overlay::transcribing(), BTreeSet::new(), 0);
    let mut unheard = vec![
        &bank::SHATTER,
        &bank::HATCH,
        &bank::TREASURE,
        &bank::DETONATION,
        &bank::MAGNET,
        &bank::BEEP,
        &bank::COMET_WARNING,
        &bank::COMET,
        &bank::WIND,
        &bank::SIZZLE,
        &bank::ALARM,
        &bank::VOLLEY,
        &bank::DENT,
        &bank::RAGE,
        &bank::BOSS_BLAST,
        &bank::WARP,
    ];
    while stand.run().game().outcome().is_none() {
        stand.step(Controls::NONE);
        unheard.retain(|sound| !stand.feedback.cues.contains(sound));
        let tick = stand.run().tick();
        if tick.is_multiple_of(120) {
            let lines = read(&mut stand, &mut overlay);
            // A lesson's title comes two lines before its tag.
            let title =
                lines.iter().position(|line| line == "New").map(|tag| lines[tag - 2].clone());
            last_news =
                if title.is_some_and(|title| seen.insert(title)) { tick } else { last_news };
            assert!(tick - last_news <= seconds(120.0), "nothing new by tick {tick}: {seen:?}");
        }
    }
    assert_eq!((seen.len(), unheard), (18, vec![]), "{seen:?}");
    assert_eq!(results::of(stand.run().game()).headline, "Home at last");
}

#[test]
fn a_voyage_that_is_continued_repeats_no_lesson_and_shows_each_viewers_cards() {
    let mut run = bots(Options::mode("voyage").with_players(2), Skill::Expert);
    while run.game().pick(0).is_none_or(|pick| !pick.is_open()) {
        run.step(&[]);
    }
    let mut stand = Stand::<AsteroidsCabinet>::new(run);
    stand.step(Controls::NONE);
    let lines = read(&mut stand, &mut Overlay::transcribing());
    assert_eq!(lines.iter().filter(|line| *line == "Tow line").count(), 2, "{lines:?}");
    assert!(
        lines.contains(&"Player 2: choose an upgrade".into()) && !lines.contains(&"New".into())
    );
}

#[test]
fn every_upgrade_has_a_card_of_its_own() {
    let titles = BTreeSet::from_iter(Upgrade::ALL.iter().map(|&it| cards::card(it).title.text()));
    assert_eq!(titles.len(), Upgrade::ALL.len());
}

#[test]
fn a_duel_names_the_rival_behind_a_death_and_its_winner() {
    let mut run = bots(Options::mode("duel"), Skill::Expert);
    run.play_out(seconds(900.0));
    let stand = Stand::<AsteroidsCabinet>::new(run);
    let said = [
        Cause::Rival(1),
        Cause::Boulder(2),
        Cause::Mine(Some(3)),
        Cause::Mine(Some(0)),
        Cause::Fell,
    ]
    .map(|cause| words::cause(&stand.frame(), 0, cause));
    let expected = [
        "Shot by Bot 2",
        "Hit by a boulder from Bot 3",
        "Blown up by Bot 4",
        "Blown up by a mine",
        "Burnt up in the sun",
    ];
    assert_eq!(said, expected);
    let results = AsteroidsCabinet::results(&stand.frame(), 0);
    assert_eq!(
        (results.headline.as_str(), results.standings.len(), results.standings[0].0),
        ("Victory", 4, 0)
    );
}

#[test]
fn a_blitz_gives_a_medal_and_says_how_far_off_the_next_is() {
    let results = |options| {
        let mut run = bots(options, Skill::Normal);
        let score = run.play_out(seconds(180.0)).score;
        (score, AsteroidsCabinet::results(&Stand::<AsteroidsCabinet>::new(run).frame(), 0))
    };
    let (score, normal) = results(Options::mode("blitz"));
    let next = results::BLITZ_MEDALS[usize::from(normal.medal.unwrap())];
    assert!(
        score < next && normal.lines.contains(&(words::TO_NEXT_MEDAL, Figure::Count(next - score)))
    );
    assert_eq!(results(Options::mode("blitz").with_difficulty(Skill::Easy)).1.medal, None);
}
