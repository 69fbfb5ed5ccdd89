//! The cabinet's tests watch the expert bot play, and listen.

mod modes;

use glam::{Vec2, Vec3, uvec2, vec2};
use norimono_asteroids::{Asteroids, Event, Field, MAX_PLAYERS, MAX_SHIPS, RockKind, SaucerKind};
use norimono_audio::Cues;
use norimono_cabinet::{Action, Cabinet, Figure, Results, Stand, ViewOptions, Viewer, hud};
use norimono_render::{Overlay, Quality, Rect, Scene};
use norimono_sim::{Controls, Entrant, Game, Options, Run, Setup, Skill, Ticks, seconds};

use crate::stage::Stage;
use crate::{AsteroidsCabinet, bank, palette, results, words};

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
    let results = results::of(run.game());
    assert!(results.lines.iter().all(|&(_, figure)| figure != Figure::Count(0)), "{results:?}");
    let [(_, Figure::Count(first)), (_, Figure::Count(second))] = results.standings[..] else {
        panic!("{results:?}");
    };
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

/// Four bots, of which the last has a name, with some of their seats on show.
fn four_players(seats: &[usize]) -> Stand<AsteroidsCabinet> {
    let setup = Setup::new(Options::mode("arcade").with_players(4)).unwrap();
    let mut entrants = vec![Entrant::bot(Skill::Normal); 3];
    entrants.push(Entrant::bot(Skill::Normal).named("Ada"));
    let mut options = ViewOptions::for_players(1);
    options.viewers = seats.iter().copied().map(Viewer::of).collect();
    Stand::viewed(Run::with_entrants(setup, entrants), options)
}

#[test]
fn only_a_viewed_ship_hums_chimes_and_rumbles() {
    let mut stand = four_players(&[2]);
    let (mut jolts, mut thrusts) = (0, 0);
    for _ in 0..seconds(120.0) {
        stand.step(Controls::NONE);
        let (feedback, ship) = (&stand.feedback, &stand.run().game().ships()[2]);
        let mut events = stand.run().events().iter();
        let has_risen = events.any(|event| matches!(event, Event::MultiplierRose { seat: 2, .. }));
        assert_eq!(feedback.cues.contains(&bank::CHAIN), has_risen);
        assert_eq!(feedback.cues.contains(&bank::THRUST), ship.throttle > 0.0);
        assert_eq!([0, 1, 3].map(|seat| feedback.jolt(seat)), [0.0; 3]);
        jolts += u32::from(feedback.jolt(2) > 0.0);
        thrusts += u32::from(ship.throttle > 0.0);
    }
    assert!(jolts > 0 && thrusts > 0);
}

#[test]
fn any_viewers_can_follow_four_players_to_the_end() {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    for seats in [&[3][..], &[3, 2, 1, 0], &[1; 4]] {
        let mut stand = four_players(seats);
        while stand.run().game().outcome().is_none() {
            assert!(stand.run().tick() < seconds(3600.0));
            (0..300).for_each(|_| stand.step(Controls::NONE));
            let (cabinet, frame) = stand.parts();
            scene.begin(uvec2(1280, 720), Quality::Low);
            overlay.begin(uvec2(1280, 720));
            cabinet.draw(&frame, &mut scene);
            cabinet.hud(&frame, &mut overlay);
        }
    }
}

#[test]
fn the_standings_name_every_seat_and_agree_with_its_own_result() {
    let mut stand = four_players(&[1]);
    stand.view_options.is_online = true;
    (0..seconds(60.0)).for_each(|_| stand.step(Controls::NONE));
    let frame = stand.frame();
    let names = [0, 1, 2, 3].map(|seat| AsteroidsCabinet::name(&frame, seat));
    assert_eq!(names, ["Player 1", "You", "Player 3", "Ada"]);
    let standings = AsteroidsCabinet::results(&frame, 1).standings;
    assert_eq!(standings.len(), MAX_PLAYERS);
    for (place, (seat, figure)) in (1..).zip(standings) {
        let own = frame.game.seat_result(seat);
        assert_eq!((own.place, own.score.map(Figure::Count)), (place, Some(figure)));
    }
}

#[test]
fn a_run_given_up_claims_no_clear() {
    let mut run = Run::<Asteroids>::new(Setup::new(Options::mode("classic")).unwrap());
    run.play_out(10);
    let expected = Results::new(hud::GAME_OVER)
        .line(words::ROCKS_DESTROYED, Figure::Count(0))
        .line(words::SHOTS, Figure::Count(0))
        .line(hud::LIVES_LOST, Figure::Count(0));
    assert_eq!(results::of(run.game()), expected);
}

#[test]
fn every_two_players_colours_are_far_apart() {
    let colors = Vec::from_iter((0..MAX_SHIPS as u8).map(|seat| palette::usual(seat).to_bytes()));
    for (count, one) in colors.iter().enumerate() {
        for other in &colors[..count] {
            assert!(one.iter().zip(other).any(|(one, other)| one.abs_diff(*other) > 100));
        }
    }
}
