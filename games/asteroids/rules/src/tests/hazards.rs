//! Ice, magma, magnets, mines, nests, gold, comets, the wind and the ring.

use glam::vec2;
use norimono_sim::seconds;

use super::*;

#[test]
fn ice_shatters_into_seven_shards_that_keep_its_momentum_and_melt() {
    let mut game = voyage();
    let ice = game.stuff_near(Stuff::Ice, RockKind::Large, vec2(400.0, 0.0));
    game.add_shot(Some(0), ice, Vec2::X * 720.0);
    game.play(1, IDLE);
    let shards = game.made_of(Stuff::Ice);
    let momentum: Vec2 = shards.iter().map(|shard| shard.body.momentum()).sum();
    assert_eq!(shards.len(), 7);
    assert_near(momentum.distance(Vec2::X * 360.0), 0.0, 0.01);
    game.play(89, IDLE);
    assert_eq!(game.made_of(Stuff::Ice).len(), 7);
    game.play(1, IDLE);
    assert_eq!((game.made_of(Stuff::Ice).len(), game.score()), (0, 20));
}

#[test]
fn magma_goes_off_in_a_chain_that_pays_whoever_lit_it_and_stops_at_a_gap() {
    let mut game = voyage();
    let places = [0.0, 100.0, 200.0, 340.0]
        .map(|x| game.stuff_near(Stuff::Magma, RockKind::Medium, vec2(x, 250.0)));
    game.shoot_at(places[0]);
    assert_eq!(game.made_of(Stuff::Magma).len(), 3, "a blast takes time to spread");
    game.play(60, IDLE);
    assert_eq!(
        Vec::from_iter(game.made_of(Stuff::Magma).iter().map(|it| it.body.position)),
        [places[3]]
    );
    assert_eq!((game.score(), game.blasts.len()), (150, 0));
}

#[test]
fn a_blast_splits_a_rock_once() {
    let mut game = voyage();
    let magma = game.stuff_near(Stuff::Magma, RockKind::Medium, vec2(300.0, 0.0));
    game.rock_near(RockKind::Large, vec2(390.0, 0.0), Vec2::ZERO);
    game.shoot_at(magma);
    game.play(30, IDLE);
    assert_eq!(game.rocks.iter().filter(|rock| rock.kind == RockKind::Medium).count(), 2);
}

#[test]
fn a_blast_destroys_a_ship_within_105_px_unless_it_is_shielded() {
    let blast = |distance: f32, controls| {
        let mut game = voyage();
        let magma = game.stuff_near(Stuff::Magma, RockKind::Medium, Vec2::X * distance);
        game.shoot_at(magma);
        causes(&game.play(30, controls))
    };
    assert_eq!(blast(104.0, IDLE), [Cause::Magma(Some(0))]);
    assert_eq!((blast(106.0, IDLE), blast(104.0, SHIELD)), (vec![], vec![]));
}

#[test]
fn a_magnet_closes_on_a_ship_in_reach_and_its_halves_are_magnets() {
    let mut game = voyage();
    let far = game.stuff_near(Stuff::Magnet, RockKind::Large, Vec2::X * -330.0);
    game.stuff_near(Stuff::Magnet, RockKind::Large, Vec2::X * 310.0);
    game.play(90, IDLE);
    let velocities =
        Vec::from_iter(game.made_of(Stuff::Magnet).iter().map(|it| it.body.velocity.round()));
    assert_eq!(velocities, [Vec2::ZERO, Vec2::X * -95.0]);
    game.shoot_at(far);
    assert_eq!(game.made_of(Stuff::Magnet).len(), 3);
}

#[test]
fn a_mine_goes_off_1_3_s_after_a_ship_comes_within_130_px() {
    let mut game = voyage();
    game.stuff_near(Stuff::Mine, RockKind::Small, Vec2::X * 131.0);
    assert_eq!(game.play(200, IDLE), []);
    game.ships[0].body.position.x += 40.0;
    assert!(matches!(game.play(77, IDLE)[..], [Event::MineLit { .. }]));
    assert_eq!(causes(&game.play(20, IDLE)), [Cause::Mine(None)]);
}

#[test]
fn a_nest_scatters_three_mines_that_come_to_rest() {
    let mut game = voyage();
    let nest = game.stuff_near(Stuff::Nest, RockKind::Large, Vec2::X * 400.0);
    game.shoot_at(nest);
    game.play(seconds(2.0), IDLE);
    let speeds =
        Vec::from_iter(game.made_of(Stuff::Mine).iter().map(|it| it.body.velocity.length()));
    assert_eq!(speeds, [0.0; 3]);
}

#[test]
fn gold_pays_1000_and_leaves_a_pick_up_or_is_gone_in_7_s() {
    let mut game = voyage();
    for place in [vec2(300.0, 600.0), vec2(900.0, 600.0)] {
        game.bring_in(Stuff::Gold, RockKind::Medium, place, Vec2::ZERO, &mut Vec::new());
    }
    game.shoot_at(vec2(300.0, 600.0));
    assert_eq!((game.score(), game.pick_ups.len(), game.rocks.len()), (1000, 1, 2));
    assert!(matches!(game.play(seconds(7.0), IDLE)[..], [Event::RockFaded(_)]));
}

#[test]
fn a_comet_keeps_to_its_lane_through_rocks_and_hits_a_ship_that_stays_put() {
    for seed in 1..=8 {
        let mut game = hushed(Options::mode("voyage").with_seed(seed));
        game.sight_comet(&mut Vec::new());
        let lane = game.lane.unwrap();
        game.add_rock(RockKind::Small, lane.start + lane.path * 0.2, Vec2::ZERO);
        game.play(seconds(1.7) - 1, IDLE);
        assert_eq!(game.made_of(Stuff::Comet), []);
        assert_eq!(causes(&game.play(seconds(1.5), IDLE)), [Cause::Comet]);
        assert!(game.tally.rocks_destroyed >= 2);
    }
}

#[test]
fn a_comet_that_misses_leaves_after_one_crossing() {
    let mut game = voyage();
    game.sight_comet(&mut Vec::new());
    game.ships[0].body.position.y += 150.0;
    game.play(seconds(4.0), IDLE);
    assert_eq!(game.made_of(Stuff::Comet).len(), 1);
    game.play(seconds(1.0), IDLE);
    assert_eq!((game.made_of(Stuff::Comet).len(), game.tally.deaths), (0, 0));
}

#[test]
fn the_wind_gives_back_all_the_speed_that_it_adds() {
    let mut game = voyage();
    game.go_to_wave(7);
    game.add_rock(RockKind::Small, Vec2::splat(60.0), Vec2::ZERO);
    game.play(seconds(6.0), IDLE);
    assert_near(game.rocks[0].body.velocity.x, 114.6, 1.0);
    game.play(seconds(6.0), IDLE);
    assert_near(game.rocks[0].body.velocity.x, 0.0, 1.0);
}

#[test]
fn the_ring_stays_in_orbit_and_the_planet_takes_what_falls() {
    let mut game = voyage();
    game.ships[0].body.position = vec2(100.0, 360.0);
    game.go_to_wave(17);
    game.add_rock(RockKind::Small, game.field.centre() + Vec2::Y * 150.0, Vec2::ZERO);
    let events = game.play(seconds(40.0), IDLE);
    assert!(matches!(events[..], [Event::Swallowed { .. }]), "{events:?}");
    assert_eq!(game.rocks.len(), 15);
    for rock in &game.rocks {
        assert_near(rock.body.position.distance(game.field.centre()), 215.0, 2.0);
    }
}

#[test]
fn a_planet_destroys_a_ship_and_bounces_a_shield() {
    let dive = |controls| {
        let mut game = voyage();
        game.go_to_wave(17);
        game.ships[0].body =
            Body::new(game.field.centre() + Vec2::X * 130.0, Vec2::X * -200.0, 2.0);
        (causes(&game.play(15, controls)), game.ship_body().velocity.x > 100.0)
    };
    assert_eq!([dive(IDLE), dive(SHIELD)], [(vec![Cause::Fell], false), (vec![], true)]);
}

#[test]
fn a_rock_that_has_just_entered_passes_through_a_ship_for_0_8_s() {
    let mut game = voyage();
    game.bring_in(
        Stuff::Stone,
        RockKind::Large,
        game.ship_body().position,
        Vec2::ZERO,
        &mut Vec::new(),
    );
    assert_eq!(causes(&game.play(47, IDLE)), []);
    assert_eq!(causes(&game.play(1, IDLE)), [Cause::Rock]);
}
