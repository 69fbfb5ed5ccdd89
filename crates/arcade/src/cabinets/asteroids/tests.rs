//! The cabinet's tests watch the expert bot play, and listen.

use glam::vec2;
use norimono_asteroids::{Field, RockKind, SaucerKind};
use norimono_sim::{Controls, Game, Options, Run, Skill, Ticks, seconds};

use super::*;
use crate::audio::sounds::asteroids as bank;
use crate::cabinet::Stand;
use crate::input::Action;

/// Calls `listen` after each tick of the expert's game, with all that the tick asks to be heard.
fn play(ticks: Ticks, mut listen: impl FnMut(&Asteroids, &[Event], &Cues)) {
    let setup = Setup::new(Options::mode("arcade")).unwrap();
    let mut stand = Stand::<AsteroidsCabinet>::new(Run::with_bots(setup, Skill::Expert));
    for _ in 0..ticks {
        stand.step(Controls::NONE);
        listen(stand.run().game(), stand.run().events(), &stand.feedback.cues);
    }
}

#[test]
fn what_crosses_an_edge_shows_on_both_sides() {
    let stage = Stage::new(Field::new(1280, 720), vec2(640.0, 360.0));
    let copies = |x, y| Vec::from_iter(stage.copies(vec2(x, y), 50.0).map(Vec3::truncate));
    assert_eq!(copies(51.0, 300.0), [vec2(51.0, 300.0)]);
    assert_eq!(copies(49.0, 300.0), [vec2(49.0, 300.0), vec2(1329.0, 300.0)]);
    assert_eq!(copies(1270.0, 10.0).len(), 4);
}

#[test]
fn the_whole_field_shows_in_a_window_of_any_shape() {
    let field = Field::new(1024, 768);
    for size in [vec2(640.0, 360.0), vec2(500.0, 1200.0), vec2(3840.0, 1080.0)] {
        let (camera, window) =
            (Stage::new(field, size).camera(Vec2::ZERO), Rect::new(Vec2::ZERO, size));
        let corner = camera.project(field.size().extend(0.0), window).unwrap();
        let spare = vec2(size.x - corner.x, corner.y);
        assert!(spare.min_element().abs() < 0.01, "{spare} to spare in {size}");
    }
}

#[test]
fn the_pulse_quickens_as_the_wave_thins_and_rests_between_waves() {
    let mut beats = Vec::new();
    play(seconds(40.0), |game, _, cues| {
        if cues.contains(&bank::PULSE_HIGH) || cues.contains(&bank::PULSE_LOW) {
            assert_ne!(game.rocks_left(), 0);
            beats.extend((game.wave().number == 1).then(|| game.tick()));
        }
    });
    let gaps = Vec::from_iter(beats.array_windows().map(|[beat, next]| next - beat));
    assert!(gaps.is_sorted_by(|gap, next| gap >= next), "{gaps:?}");
    assert!(gaps[0] > 2 * gaps[gaps.len() - 1], "{gaps:?}");
}

#[test]
fn each_size_of_rock_has_its_blast_and_each_saucer_its_siren() {
    let blasts = [
        (RockKind::Large, &bank::BLAST_LARGE),
        (RockKind::Medium, &bank::BLAST_MEDIUM),
        (RockKind::Small, &bank::BLAST_SMALL),
    ];
    let sirens =
        [(SaucerKind::Large, &bank::SAUCER_LARGE), (SaucerKind::Small, &bank::SAUCER_SMALL)];
    let mut heard = [false; 5];
    play(seconds(120.0), |game, events, cues| {
        let broke =
            |kind| events.iter().any(|e| matches!(e, Event::RockBroke(r) if r.kind == kind));
        let flies = |kind| game.saucer().is_some_and(|saucer| saucer.kind == kind);
        let due = (blasts.map(|(kind, sound)| (broke(kind), sound)).into_iter())
            .chain(sirens.map(|(kind, sound)| (flies(kind), sound)));
        for ((is_due, sound), heard) in due.zip(&mut heard) {
            assert_eq!(cues.contains(sound), is_due, "at tick {}", game.tick());
            *heard |= is_due;
        }
        assert_eq!(cues.contains(&bank::THRUST), game.ships()[0].throttle > 0.0);
    });
    assert_eq!(heard, [true; 5]);
}

#[test]
fn results_show_the_games_own_figures_and_rank_two_players() {
    let setup = Setup::new(Options::mode("arcade").with_players(2)).unwrap();
    let mut run = Run::<Asteroids>::with_bots(setup, Skill::Expert);
    let report = run.play_out(seconds(60.0));
    let results = words::results(run.game());
    assert!(results.lines.iter().all(|(_, figure)| figure != "0"), "{results:?}");
    let points = |place: usize| results.standings[place].figure.replace(',', "").parse::<i64>();
    let [first, second] = [0, 1].map(|place| points(place).unwrap());
    assert!(first >= second && first + second <= report.score);
}

#[test]
fn the_busy_scene_is_a_crowded_wave_with_both_wells() {
    let (mode, seed, tick) = words::INFO.busy_scene.unwrap();
    for players in [1, 2] {
        let setup = Setup::new(Options::mode(mode).with_seed(seed).with_players(players)).unwrap();
        let mut run = Run::<Asteroids>::with_bots(setup, Skill::Expert);
        run.play_out(tick);
        let rocks = (0..600).map(|_| {
            run.step(&[]);
            assert!(run.game().wells().len() == 2 && run.game().outcome().is_none());
            run.game().rocks().len()
        });
        let rocks: usize = rocks.sum();
        assert!(rocks >= 20 * 600, "{rocks} with {players}");
    }
}

#[test]
fn only_a_mode_with_a_shield_hints_at_one() {
    for mode in Asteroids::MODES {
        let setup = Setup::<Asteroids>::new(Options::mode(mode.name)).unwrap();
        let is_hinted = words::INFO.hints_for(mode.name).iter().any(|it| it.0 == Action::Special);
        assert_eq!(is_hinted, setup.tuning.shield.is_some(), "{}", mode.name);
    }
}
