//! What each upgrade does.

use glam::vec2;
use norimono_sim::seconds;

use super::*;
use crate::Upgrade;

/// The ship points up the field.
fn fitted(upgrade: Upgrade) -> Asteroids {
    let mut game = voyage();
    game.ships[0].upgrades = game.ships[0].upgrades.with(upgrade);
    game
}

/// One fresh pull of the stick, and a second of nothing.
fn tug(game: &mut Asteroids) -> Vec<Event> {
    [game.play(1, stick(0.0, -1.0)), game.play(60, IDLE)].concat()
}

fn towing() -> Asteroids {
    let mut game = fitted(Upgrade::TowLine);
    game.rock_near(RockKind::Medium, vec2(200.0, 0.0), Vec2::ZERO);
    assert!(matches!(tug(&mut game)[..], [Event::Hooked { seat: 0, .. }]));
    game
}

#[test]
fn a_tow_line_hooks_only_what_is_in_reach_and_not_steel() {
    let mut game = fitted(Upgrade::TowLine);
    game.rock_near(RockKind::Medium, vec2(225.0, 0.0), Vec2::ZERO);
    game.rock_near(RockKind::Steel, vec2(-100.0, 0.0), Vec2::ZERO);
    assert_eq!(tug(&mut game), []);
}

#[test]
fn a_towed_rock_circles_the_ship_and_harms_it_not() {
    let mut game = towing();
    for _ in 0..seconds(5.0) {
        game.play(1, stick(0.3, 0.3));
        let (rock, ship) = (game.towed(&game.ships[0]).unwrap().body, game.ship_body());
        assert_near(game.field.distance(rock.position, ship.position), 95.0, 12.0);
    }
    assert_eq!(game.tally.deaths, 0);
}

#[test]
fn a_towed_rock_crushes_three_rocks_whole_and_then_breaks() {
    let mut game = towing();
    for _ in 0..3 {
        let place = game.towed(&game.ships[0]).unwrap().body.position;
        game.add_rock(RockKind::Large, place, Vec2::ZERO);
        game.play(1, IDLE);
    }
    assert_eq!((game.rocks.len(), game.score()), (1, 3 * 20 + 50));
    game.rock_near(RockKind::Small, vec2(150.0, 0.0), Vec2::ZERO);
    assert_eq!(tug(&mut game), [], "the line takes 2.5 s to rewind");
    game.play(90, IDLE);
    assert!(game.hookable(&game.ships[0]).is_some());
}

#[test]
fn a_throw_goes_where_the_nose_points_from_anywhere_in_the_swing() {
    for wait in (0..70).step_by(7) {
        let mut game = towing();
        game.play(wait, IDLE);
        game.rock_near(RockKind::Large, vec2(0.0, 340.0), Vec2::ZERO);
        tug(&mut game);
        assert_eq!((game.score(), game.ships[0].throws), (20, 1), "after {wait}");
        game.play(10, IDLE);
        assert_eq!(game.rocks.len(), 1, "it has crumbled");
    }
}

#[test]
fn a_lost_ship_lets_its_rock_go() {
    let mut game = towing();
    game.lose_a_ship();
    game.play(seconds(1.2), IDLE);
    assert!(game.rocks.iter().all(|rock| rock.swing.is_none()));
}

#[test]
fn twin_guns_fire_side_by_side_and_a_tail_gun_astern() {
    let volley = |upgrade| {
        let mut game = fitted(upgrade);
        game.play(1, FIRE);
        Vec::from_iter(game.shots.iter().map(|shot| shot.body))
    };
    let [left, right] = volley(Upgrade::TwinGuns)[..] else { panic!() };
    assert_near(left.position.distance(right.position), 20.0, 0.01);
    assert_eq!(left.velocity, right.velocity);
    let is_ahead = Vec::from_iter(volley(Upgrade::TailGun).iter().map(|it| it.velocity.y > 0.0));
    assert_eq!(is_ahead, [true, false, false]);
}

#[test]
fn a_lance_goes_through_three_rocks_and_stops_in_the_fourth() {
    let mut game = fitted(Upgrade::Lance);
    (1..=5).for_each(|place| {
        game.rock_near(RockKind::Small, Vec2::Y * 60.0 * place as f32, Vec2::ZERO)
    });
    game.play(1, FIRE);
    game.play(60, IDLE);
    assert_eq!(game.tally.rocks_destroyed, 4);
}

#[test]
fn seekers_hit_what_a_plain_shot_misses_but_leave_explosives_alone() {
    let hits = |upgrade, stuff| {
        let mut game = fitted(upgrade);
        game.stuff_near(stuff, RockKind::Small, vec2(70.0, 270.0));
        game.play(1, FIRE);
        game.play(60, IDLE);
        game.tally.rocks_destroyed
    };
    assert_eq!([hits(Upgrade::Seekers, Stuff::Stone), hits(Upgrade::Lance, Stuff::Stone)], [1, 0]);
    assert_eq!(hits(Upgrade::Seekers, Stuff::Mine), 0);
}

#[test]
fn a_drone_shoots_a_moving_rock_unasked() {
    let mut game = fitted(Upgrade::Drone);
    game.rock_near(RockKind::Small, vec2(-200.0, -100.0), Vec2::Y * 90.0);
    game.play(seconds(1.5), IDLE);
    assert_eq!(game.score(), 100);
}

#[test]
fn a_ram_crushes_a_rock_whole_and_gains_charge() {
    let mut game = fitted(Upgrade::Ram);
    game.ships[0].charge = 50;
    game.rock_near(RockKind::Large, Vec2::X * 75.0, Vec2::ZERO);
    game.play(1, SHIELD);
    assert_eq!((game.rocks.len(), game.ships[0].charge), (1, 49 + 24));
}

#[test]
fn a_dynamo_charges_a_shield_that_is_down() {
    let mut game = fitted(Upgrade::Dynamo);
    game.play(140, SHIELD);
    assert_eq!(game.ships[0].charge, 40);
    game.play(140, IDLE);
    assert_eq!(game.ships[0].charge, 50);
}

#[test]
fn a_nova_clears_rocks_and_shots_once_a_press_and_spares_the_ship() {
    let mut game = fitted(Upgrade::Nova);
    game.stuff_near(Stuff::Magma, RockKind::Medium, Vec2::X * 80.0);
    game.rock_near(RockKind::Large, Vec2::X * -200.0, Vec2::ZERO);
    game.add_shot(None, game.ship_body().position + Vec2::Y * 120.0, Vec2::X);
    game.play(2, SHIELD);
    game.play(40, IDLE);
    assert_eq!((game.rocks.len(), game.shots.len(), game.tally.deaths), (1, 0, 0));
    assert_eq!(game.ships[0].charge, 180 - 36 - 2);
}

#[test]
fn armour_takes_one_blow() {
    let mut game = voyage();
    game.ships[0].is_armoured = true;
    assert!(matches!(game.lose_a_ship()[..], [Event::ArmourBroke { .. }]));
    assert_eq!(causes(&game.lose_a_ship()), [Cause::Shot]);
}
