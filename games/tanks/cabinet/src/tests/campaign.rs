//! What the campaign and flags show and play.

use norimono_audio::Sound;
use norimono_sim::Ticks;
use norimono_tanks::{Kind, Upgrade};

use super::*;
use crate::bank::*;
use crate::briefing::Topic;
use crate::upgrades;

/// Draws the moment, and gives its words.
fn words_on(stand: &mut Stand<TanksCabinet>, overlay: &mut Overlay) -> Vec<String> {
    let (mut scene, (cabinet, frame)) = (Scene::default(), stand.parts());
    scene.begin(uvec2(1280, 720), Quality::Low);
    overlay.begin(uvec2(1280, 720));
    cabinet.draw(&frame, &mut scene);
    cabinet.hud(&frame, overlay);
    assert!(scene.is_finite());
    overlay.transcript().iter().map(|(words, _)| words.clone()).collect()
}

#[test]
fn a_whole_campaign_teaches_each_new_thing_once_and_sounds_it() {
    const GLANCE: Ticks = seconds(2.0);
    let mut stand =
        battle(Options::mode("campaign").with_difficulty(Skill::Easy), Some(Skill::Expert));
    let kinds = Kind::ALL.map(Topic::Kind).into_iter();
    let lessons = Vec::from_iter(
        kinds.chain([Topic::Crater, Topic::Mine, Topic::Hill]).filter_map(Topic::lesson),
    );
    let mut unheard: Vec<&Sound> = vec![
        &LOB,
        &HORN,
        &MINE_LAID,
        &BEEPER,
        &PROPELLERS,
        &FIRE_SHARP,
        &TICK,
        &FITTED,
        &GOOD_NEWS,
    ];
    let (mut overlay, mut glimpses) = (Overlay::transcribing(), vec![0; lessons.len()]);
    while stand.run().game().outcome().is_none() {
        stand.step(Controls::NONE);
        unheard.retain(|sound| !stand.feedback.cues.contains(sound));
        if stand.run().tick().is_multiple_of(GLANCE) {
            let words = words_on(&mut stand, &mut overlay);
            for (lesson, glimpses) in lessons.iter().zip(&mut glimpses) {
                *glimpses += u32::from(words.iter().any(|it| it == lesson.line.text()));
            }
        }
    }
    assert!(unheard.is_empty(), "{unheard:?}");
    assert!(glimpses.iter().all(|it| (1..=3).contains(it)), "{glimpses:?}");
    assert_eq!(TanksCabinet::results(&stand.frame(), 0).headline, "The war is won");
}

#[test]
fn every_upgrade_has_a_card_of_its_own() {
    let titles =
        std::collections::BTreeSet::from(Upgrade::ALL.map(|it| upgrades::card(it).title.text()));
    assert_eq!(titles.len(), Upgrade::ALL.len());
}

/// With arrows and Space alone, they make for the objective, or else the nearest foe.
#[test]
fn a_newcomer_wins_the_first_mission() {
    for seed in 1..=5 {
        let mut stand = battle(Options::mode("campaign").with_seed(seed), None);
        while stand.run().game().progress().unwrap().won == 0 {
            let game = stand.run().game();
            assert!(game.outcome().is_none() && game.tick() < seconds(300.0), "seed {seed}");
            let own = &game.tanks()[0];
            let pressed =
                match game.focus().map(|hill| hill - own.place()).filter(|it| it.length() > 12.0) {
                    Some(way) => {
                        let turn = math::wrap_angle(bearing(way) - own.heading);
                        newcomer(game)
                            .with_movement(if turn.abs() > 0.3 { turn.signum() } else { 0.0 }, 1.0)
                    }
                    None if game.hill().is_some() => {
                        newcomer(game).with_movement(newcomer(game).movement().x, 0.0)
                    }
                    None => newcomer(game),
                };
            stand.step(pressed);
        }
    }
}

#[test]
fn flags_tells_a_player_what_to_do_as_the_flags_move() {
    let (mut stand, mut overlay) = (
        battle(Options::mode("flags").with_extra("squad", 2), Some(Skill::Expert)),
        Overlay::transcribing(),
    );
    let mut unseen = vec![
        "Take their flag",
        "Bring the flag to your base",
        "Stop the thief who has your flag",
        "Blue scores!",
    ];
    while stand.run().game().outcome().is_none() {
        (0..30).for_each(|_| stand.step(Controls::NONE));
        let words = words_on(&mut stand, &mut overlay);
        unseen.retain(|line| !words.iter().any(|it| it == line));
    }
    assert_eq!(unseen, [""; 0]);
}
