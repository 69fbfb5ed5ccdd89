//! What holds in any arena, whatever is pressed.

use glam::Vec3Swizzles;
use norimono_sim::{Bot, RandomPresses, Skill, math};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Arena, Commander, Cover};

/// Whether a point is more than a centimetre inside a piece of cover, worked out without sweeps.
fn is_inside(cover: &Cover, point: Vec3) -> bool {
    let (offset, along) = (point - cover.base, crate::direction(cover.bearing));
    let local = Vec2::new(offset.xz().perp_dot(along), offset.xz().dot(along));
    local.abs().cmplt(cover.size.xz() / 2.0 - 0.01).all() && offset.y < cover.size.y - 0.01
}

fn standing(game: &Tanks) -> impl Iterator<Item = &Cover> {
    (0..).zip(game.arena.cover()).filter(|(index, _)| game.is_standing(*index)).map(|(_, it)| it)
}

fn is_grounded(tank: &Tank) -> bool {
    tank.is_alive() && !tank.kind.flies()
}

fn assert_tanks_are_clear(game: &Tanks) {
    for (seat, tank) in game.tanks.iter().enumerate().filter(|(_, tank)| is_grounded(tank)) {
        let outline = tank.outline();
        assert!(outline.corners().iter().all(|it| it.abs().max_element() < Arena::HALF + 0.01));
        let solids = standing(game)
            .filter(|it| it.kind.stops_tanks() && !tank.kind.is_boss())
            .map(|it| it.outline);
        let others = game.tanks[..seat].iter().filter(|it| is_grounded(it)).map(Tank::outline);
        for solid in solids.chain(others).filter(|it| it.centre.distance(tank.place()) < 16.0) {
            assert!(outline.overlap(&solid).is_none_or(|overlap| overlap.depth < 0.01));
        }
        let sum = tank.pivot() + tank.aim() + tank.speed + tank.armour + tank.velocity.length();
        assert!(sum.is_finite() && tank.attitude.is_finite());
    }
}

/// Walks the path of each shell that is still flying, in steps of about 10 cm.
fn assert_shells_met_nothing(before: &[Shell], game: &Tanks) {
    for shell in &game.shells {
        let earlier = before.iter().find(|it| it.id == shell.id);
        if earlier.map_or(shell.by, |it| it.leaving) != shell.leaving {
            continue; // It ricocheted, so its path is not straight.
        }
        let (from, to) = (earlier.map_or(shell.fired_from, Shell::position), shell.position());
        let near = Vec::from_iter(standing(game).filter(|it| it.base.distance(to) < 20.0));
        for point in (0..=10).map(|step| from.lerp(to, step as f32 / 10.0)) {
            assert!(point.is_finite() && point.y > game.arena.terrain().height(point.xz()) - 0.03);
            assert!(!near.iter().any(|cover| is_inside(cover, point)));
        }
        let mut others = (0..).zip(&game.tanks).filter(|(seat, _)| *seat != shell.leaving);
        assert!(others.all(|(_, tank)| !tank.is_alive() || tank.distance_to(to) > 0.0));
    }
}

/// No tank is under the ground, no number is lost, and no list has outgrown its bound.
fn assert_is_sound(game: &Tanks) {
    for tank in game.tanks.iter().filter(|tank| tank.is_alive()) {
        assert!((tank.pivot() + tank.aim() + tank.speed + tank.armour).is_finite());
        assert!(tank.position.y >= game.terrain.height(tank.place()) - 0.001, "{:?}", tank.kind);
    }
    assert!(game.shells.iter().all(|shell| (shell.position() + shell.velocity()).is_finite()));
    assert!(game.shells.len() < 250 && game.mines.len() <= 40 && game.clouds.len() <= 10);
}

/// Digging leaves no side steeper than a tank climbs, unless the ground was so before.
fn assert_craters_can_be_left(game: &Tanks) {
    for post in Terrain::posts().filter(|post| post.abs().max_element() < Arena::HALF) {
        for step in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| way * Terrain::CELL) {
            let rise = |terrain: &Terrain| terrain.height(post + step) - terrain.height(post);
            let steepest = math::max(0.55 * Terrain::CELL, rise(game.arena.terrain()));
            assert!(rise(&game.terrain) <= steepest + 0.001);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_shell_passes_a_solid_no_tank_enters_one_and_nothing_is_nan(seed: u64, waves: bool) {
        let crowd = Options::mode("versus").with_extra("bots", 7);
        let options = if waves { Options::default().with_players(2) } else { crowd };
        let mut game = Tanks::new(&setup(options.with_level("random").with_seed(seed)));
        let mut crews = Vec::from_iter((0..game.seats()).map(|seat| {
            (RandomPresses::new(seed ^ seat as u64), Commander::new(&game, seat, Skill::Hard, seed))
        }));
        for _ in 0..3000 {
            let seats = Vec::from_iter(crews.iter_mut().enumerate().map(|(seat, (random, bot))| {
                if seat % 2 == 0 { random.press() } else { bot.controls(&game) }
            }));
            let before = game.shells.clone();
            game.step(&seats, &mut Vec::new());
            assert_tanks_are_clear(&game);
            assert_shells_met_nothing(&before, &game);
        }
    }

    #[test]
    fn craters_bury_and_trap_no_tank_and_nothing_grows_without_bound(seed: u64, mission in 0..=12) {
        let campaign = Options::mode("campaign").with_extra("mission", mission).with_players(4);
        let flags = Options::mode("flags").with_extra("squad", 8).with_level("random");
        let mut game = Tanks::new(&setup(if mission == 0 { flags } else { campaign }.with_seed(seed)));
        if let Some(objectives) = game.mission().map(|mission| mission.objectives.len() as u64) {
            game.progress.task.index = (seed % objectives) as u8;
        }
        let mut random = RandomPresses::new(seed);
        let mut bots = Vec::from_iter((0..game.seats()).map(|seat| Commander::new(&game, seat, Skill::Hard, seed)));
        for _ in 0..3600 {
            let mut seats = Vec::from_iter(bots.iter_mut().map(|bot| bot.controls(&game)));
            seats[0] = random.press();
            game.step(&seats, &mut Vec::new());
            assert_tanks_are_clear(&game);
            assert_is_sound(&game);
        }
        assert_craters_can_be_left(&game);
    }
}
