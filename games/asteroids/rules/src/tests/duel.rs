//! The duel: its orbit, its two weapons, its rounds and its end.

use glam::vec2;
use norimono_sim::{Entrant, Outcome, Run, Skill, seconds};

use super::*;
use crate::Phase;

fn duel(players: u8) -> Options {
    Options::mode("duel").with_players(players)
}

/// A round in play, with no boulder, and the ships at rest in a column outside the sun's pull. The
/// first points at the second, 200 px above it.
fn face_off(options: Options) -> Asteroids {
    let mut game = start(options);
    game.tuning.duel.iter_mut().flat_map(|duel| &mut duel.rounds).for_each(|round| round.steel = 0);
    game.play(seconds(2.5), IDLE);
    game.rocks.clear();
    for ship in &mut game.ships {
        ship.body = Body::new(vec2(100.0, 100.0 + 200.0 * f32::from(ship.seat)), Vec2::ZERO, 2.0);
        ship.heading = std::f32::consts::FRAC_PI_2;
    }
    game
}

/// The first ship fires once, while the second holds `defence` for a second.
fn exchange(game: &mut Asteroids, defence: Controls) -> Vec<Event> {
    let mut events = Vec::new();
    (0..60)
        .for_each(|tick| game.step(&[if tick == 0 { FIRE } else { IDLE }, defence], &mut events));
    events
}

#[test]
fn a_lone_player_meets_three_bots_and_bots_take_only_free_seats() {
    let seats = |players, bots| start(duel(players).with_extra("bots", bots)).seats();
    assert_eq!([seats(1, "auto"), seats(2, "auto"), seats(1, "1"), seats(5, "7")], [4, 2, 2, 8]);
    for bots in ["0", "8", "many"] {
        assert!(Setup::<Asteroids>::new(duel(1).with_extra("bots", bots)).is_err(), "{bots}");
    }
}

#[test]
fn ships_that_do_nothing_stay_in_orbit_until_the_sun_swells() {
    for players in 2..=8 {
        let mut game = start(duel(players));
        game.play(seconds(22.0), IDLE);
        assert_eq!((game.tally.deaths, game.wave.phase), (0, Phase::Playing));
        assert_near(game.ship_body().position.distance(game.field.centre()), 280.0, 3.0);
        assert_eq!(causes(&game.play(seconds(7.0), IDLE)).first(), Some(&Cause::Fell));
    }
}

#[test]
fn nothing_counts_before_the_countdown_ends() {
    let mut game = start(duel(2));
    assert_eq!(game.play(seconds(2.5), FIRE), [Event::RoundBegan]);
    assert!(matches!(game.play(1, FIRE)[..], [Event::Fired { .. }]));
}

#[test]
fn a_shot_kills_unless_a_shield_is_up_and_the_survivor_is_paid_too() {
    assert_eq!(causes(&exchange(&mut face_off(duel(2)), SHIELD)), []);
    let mut game = face_off(duel(2));
    let events = exchange(&mut game, IDLE);
    assert_eq!(causes(&events), [Cause::Rival(0)]);
    assert_eq!(
        (events.last(), game.ships[0].points),
        (Some(&Event::RoundEnded { survivor: Some(0) }), 200)
    );
}

#[test]
fn a_pushed_boulder_kills_through_a_shield_and_pays_double() {
    let mut game = face_off(duel(3));
    game.ships[2].body.position.x += 100.0;
    game.stuff_near(Stuff::Boulder, RockKind::Steel, Vec2::Y * 80.0);
    assert_eq!(causes(&exchange(&mut game, SHIELD)), [Cause::Boulder(0)]);
    assert_eq!((game.ships[0].points, game.ships[0].record.boulder_kills), (200, 1));
}

#[test]
fn a_boulder_only_bumps_its_pusher_and_anyone_once_it_has_cooled() {
    for (pusher, wait, deaths) in [(1, 0, 1), (0, 0, 0), (1, seconds(2.2), 0)] {
        let mut game = face_off(duel(2));
        game.stuff_near(Stuff::Boulder, RockKind::Steel, Vec2::X * 60.0);
        game.heat_boulder(0, Some(pusher), &mut Vec::new());
        game.play(wait, IDLE);
        game.rocks[0].body.velocity = Vec2::X * -140.0;
        game.play(20, IDLE);
        assert_eq!((game.tally.deaths, game.ship_body().velocity.x < -30.0), (deaths, deaths == 0));
    }
}

#[test]
fn two_ships_can_destroy_each_other_and_then_nobody_survives() {
    let mut game = face_off(duel(2));
    game.add_shot(Some(1), game.ship_body().position, Vec2::X);
    assert_eq!(
        game.shoot_at(game.ships[1].body.position).last(),
        Some(&Event::RoundEnded { survivor: None })
    );
    assert_eq!([game.ships[0].points, game.ships[1].points], [100; 2]);
    game.play(180, IDLE);
    assert!(game.wave.number == 2 && game.ships.iter().all(|ship| ship.is_flying()));
}

#[test]
fn the_sun_swells_at_once_when_only_bots_are_left() {
    let mut game = face_off(duel(1));
    assert_eq!(game.lose_a_ship().last(), Some(&Event::WaveOverdue));
}

#[test]
fn it_is_won_by_leading_alone_with_1500_points() {
    let outcome = |options, points: [i64; 2]| {
        let mut game = face_off(options);
        (game.ships[0].points, game.ships[1].points) = points.into();
        exchange(&mut game, IDLE);
        game.outcome
    };
    let alone = || duel(1).with_extra("bots", 1);
    assert_eq!([outcome(duel(2), [1200, 0]), outcome(duel(2), [1300, 1500])], [None; 2]);
    assert_eq!(outcome(duel(2), [1300, 1400]), Some(Outcome::WonBy(0)));
    assert_eq!(
        [outcome(alone(), [1300, 0]), outcome(alone(), [0, 1500])],
        [Some(Outcome::Won), Some(Outcome::Lost)]
    );
}

#[test]
fn a_game_in_which_every_round_is_drawn_out_still_ends_within_15_minutes() {
    let mut setup = setup(duel(2));
    setup.tuning.duel.as_mut().unwrap().swell = [0.0; 2];
    setup
        .tuning
        .duel
        .iter_mut()
        .flat_map(|duel| &mut duel.rounds)
        .for_each(|it| (it.load, it.comets) = ([0; 2], None));
    let report = Run::new(setup).play_out(seconds(900.0));
    assert_eq!((report.outcome, report.stats.get("rounds")), (Some(Outcome::Finished), Some(20)));
}

fn winner(skills: &[Skill], seed: u64) -> Option<usize> {
    let entrants = skills.iter().copied().map(Entrant::bot).collect();
    let mut run = Run::with_entrants(setup(duel(skills.len() as u8).with_seed(seed)), entrants);
    match run.play_out(seconds(900.0)).outcome.unwrap() {
        Outcome::WonBy(seat) => Some(seat.into()),
        _ => None,
    }
}

#[test]
fn four_equal_seats_win_about_equally() {
    let mut wins = [0; 4];
    (1..=100).filter_map(|seed| winner(&[Skill::Normal; 4], seed)).for_each(|seat| wins[seat] += 1);
    // Three standard deviations of a fair draw.
    assert!(wins.iter().all(|wins| (12..=38).contains(wins)), "{wins:?}");
}

#[test]
fn each_skill_beats_the_one_below() {
    for pair in Skill::ALL.windows(2) {
        assert!((1..=10).filter(|&seed| winner(pair, seed) == Some(1)).count() >= 8, "{pair:?}");
    }
}

#[test]
fn a_prediction_withholds_a_kill_and_its_points() {
    let confirmed = face_off(duel(2));
    let mut predicted = confirmed.clone();
    let events = predicted.shoot_at(confirmed.ships[1].body.position);
    predicted.withhold(&confirmed, &confirmed);
    assert!(events.len() == 2 && events.iter().all(Asteroids::is_decisive));
    assert!(
        predicted.ships[1].is_flying() && predicted.wave.is_in_play() && predicted.score() == 0
    );
}
