//! Whose laps are whose: in a challenge, after a take-over, and across retries and rebuilds.

use norimono_cabinet::jingles;
use norimono_race::Lap;

use super::*;

fn time_trial(skill: Skill, time: f32) -> Run<Race> {
    played(Options::mode("time-trial"), &[skill], time)
}

fn best_lap(run: &Run<Race>) -> Option<Lap> {
    run.game().cars()[0].timing.best_lap
}

/// Plays to the end of the next lap, and says whether that brought a medal's banner.
fn finish_a_lap(stand: &mut Stand) -> bool {
    loop {
        stand.step(Controls::NONE);
        if stand.run().events().iter().any(|event| matches!(event, Event::LapDone { seat: 0, .. }))
        {
            return stand.feedback.cues.contains(&jingles::MEDAL);
        }
    }
}

/// Goes on to another run with what a cabinet knows, as after a retry or a take-over.
fn go_on(from: &mut Stand, mut to: Stand) -> Stand {
    let (cabinet, frame) = to.parts();
    cabinet.laps = std::mem::take(&mut from.parts().0.laps);
    cabinet.reset(&frame);
    to
}

/// The HUD's best lap, the lap behind its medals, and the ghost's lap.
fn shown(stand: &Stand) -> [Option<Lap>; 3] {
    let (laps, frame) = (&stand.cabinet().laps, &stand.frame());
    [laps.own_best(frame, 0), laps.medal_lap(frame, 0), laps.ghost(frame, 0).map(|ghost| ghost.lap)]
}

#[test]
fn a_rivals_lap_is_never_the_players_even_after_their_replay_was_watched() {
    let mut watched = Stand::new(time_trial(Skill::Expert, 0.0));
    finish_a_lap(&mut watched);
    let (replay, theirs) = (watched.run().replay(), best_lap(watched.run()));
    let mut stand = go_on(&mut watched, Stand::new(time_trial(Skill::Normal, 0.0)));
    stand.parts().0.set_ghost(&replay, Some("Aki"));
    assert_eq!(shown(&stand), [None, None, theirs]);

    assert!(finish_a_lap(&mut stand), "a slower lap than the rival's wins its own medal");
    let own = best_lap(stand.run());
    let mut retry = go_on(&mut stand, Stand::new(time_trial(Skill::Normal, 0.0)));
    retry.parts().0.set_ghost(&replay, Some("Aki"));
    assert_eq!(shown(&retry), [own, own, theirs]);
    assert!(!finish_a_lap(&mut retry), "that medal is held already");
    draw(&mut retry);
}

#[test]
fn a_quicker_lap_replaces_the_players_own_ghost_but_not_a_rivals() {
    let slow = time_trial(Skill::Easy, 100.0);
    for rival in [None, Some("Aki")] {
        let mut stand = Stand::new(time_trial(Skill::Expert, 0.0));
        stand.parts().0.set_ghost(&slow.replay(), rival);
        assert_eq!(shown(&stand)[0], best_lap(&slow).filter(|_| rival.is_none()));
        finish_a_lap(&mut stand);
        let own = best_lap(stand.run());
        assert_eq!(shown(&stand), [own, own, rival.map_or(own, |_| best_lap(&slow))]);
    }
}

#[test]
fn laps_begun_before_a_take_over_are_not_the_players_and_practice_earns_no_medal() {
    let mut watched = Stand::new(time_trial(Skill::Expert, 0.0));
    finish_a_lap(&mut watched);
    let mut stand = Stand::new(time_trial(Skill::Expert, 80.0));
    stand.view_options.taken_over_at = Some(stand.run().tick());
    let mut stand = go_on(&mut watched, stand);
    let results = |stand: &Stand| RaceCabinet::results(&stand.frame(), 0);

    assert!(!finish_a_lap(&mut stand) && !stand.feedback.cues.contains(&bank::BEST_LAP));
    assert_eq!(shown(&stand), [None; 3]);
    assert_eq!(results(&stand).headline, "No time set");

    assert!(!finish_a_lap(&mut stand));
    let own = stand.run().game().cars()[0].timing.last_lap;
    assert_eq!(shown(&stand), [own, None, own]);
    let line = (words::BEST_LAP, Figure::Time(own.unwrap().time_ms.into()));
    assert_eq!((results(&stand).lines, results(&stand).medal), (vec![line], None));
}

#[test]
fn the_ghost_and_the_best_lap_survive_a_change_of_quality() {
    let slow = time_trial(Skill::Easy, 100.0);
    for rival in [None, Some("Aki")] {
        for is_set_first in [false, true] {
            let mut stand = Stand::new(time_trial(Skill::Expert, 0.0));
            stand.parts().0.set_ghost(&slow.replay(), rival);
            finish_a_lap(&mut stand);
            let mut stand = go_on(&mut stand, Stand::new(time_trial(Skill::Expert, 0.0)));
            let before = shown(&stand);

            let (cabinet, frame) = stand.parts();
            let old = std::mem::replace(cabinet, RaceCabinet::new(frame.setup, Quality::High));
            if is_set_first {
                cabinet.set_ghost(&slow.replay(), rival);
            }
            cabinet.inherit(old);
            cabinet.reset(&frame);
            assert!(shown(&stand) == before && !before.contains(&None));
        }
    }
}
