//! Each upgrade, beside the same scene without it.

use std::f32::consts::PI;

use norimono_sim::seconds;

use super::*;

/// What `measure` gives without an upgrade and with it, when a heavy faces the player from 30 m.
fn compare<T>(upgrade: Upgrade, measure: impl Fn(&mut Tanks) -> T) -> [T; 2] {
    [&[][..], &[upgrade]].map(|kit| {
        let mut game = proving_ground(flat(), kit);
        game.put(ENEMY, Kind::Heavy, north(30.0), PI);
        measure(&mut game)
    })
}

fn one_shot(game: &mut Tanks) -> f32 {
    game.shoot_at(ENEMY);
    game.lost(ENEMY)
}

fn hit_from_ahead(game: &mut Tanks) -> f32 {
    game.launch(ENEMY as u8, game.tanks[0].centre() - Vec3::Z * 3.0, Vec3::Z * 50.0);
    game.wait(1);
    game.lost(0)
}

fn count(events: &[Event], is_it: fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_it(event)).count()
}

fn bursts(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::ShellLanded { .. }))
}

#[test]
fn a_cluster_shell_scatters_four_bomblets() {
    assert_eq!(compare(Upgrade::Cluster, |game| bursts(&game.shoot_at(ENEMY))), [1, 5]);
}

#[test]
fn a_bouncing_shell_goes_on_to_the_next_foe() {
    let [plain, bouncing] = compare(Upgrade::Bounce, |game| {
        game.put(ENEMY + 1, Kind::Heavy, north(40.0) + Vec2::X * 20.0, 0.0);
        game.shoot_at(ENEMY);
        game.lost(ENEMY + 1)
    });
    assert!(plain == 0.0 && bouncing > 15.0, "{bouncing}");
}

#[test]
fn a_foe_in_smoke_fires_wide_until_it_clears() {
    let errors = compare(Upgrade::Smoke, |game| {
        game.shoot_at(ENEMY);
        [0, seconds(5.0)].map(|wait| {
            game.wait(wait);
            game.smoke_error(&game.tanks[ENEMY].clone()).abs() >= 0.15
        })
    });
    assert_eq!(errors, [[false, false], [true, false]]);
}

#[test]
fn the_heavy_mortar_lobs_three_bombs() {
    assert_eq!(compare(Upgrade::Mortar, |game| bursts(&game.hold(LOB, seconds(3.5)))), [1, 3]);
}

#[test]
fn a_plough_rams_sweeps_mines_and_guards_the_front() {
    let rams = compare(Upgrade::Plough, |game| {
        game.lay_mine(north(15.0));
        game.hold(stick(0.0, 1.0), seconds(2.6));
        (game.lost(0) > 0.0, game.lost(ENEMY))
    });
    assert_eq!(rams, [(true, 0.0), (false, 90.0)]);
    let [plain, ploughed] = compare(Upgrade::Plough, hit_from_ahead);
    assert_near(ploughed, plain / 4.0, 0.01);
}

#[test]
fn two_taps_forward_dash_and_holding_does_not() {
    let dashes = |taps: [bool; 3]| {
        compare(Upgrade::Dash, |game| {
            taps.into_iter().for_each(|is_down| drop(game.hold(stick(0.0, is_down.into()), 5)));
            (game.tanks[0].speed > 20.0, hit_from_ahead(game) == 0.0)
        })
    };
    assert_eq!(dashes([true, false, true]), [(false, false), (true, true)]);
    assert_eq!(dashes([true; 3]), [(false, false); 2]);
}

#[test]
fn twin_barrels_and_piercing_shells_do_more_to_a_front() {
    assert_eq!(compare(Upgrade::Twin, one_shot).map(f32::round), [30.0, 42.0]);
    assert_eq!(compare(Upgrade::Piercing, one_shot).map(f32::round), [30.0, 55.0]);
    let screened = compare(Upgrade::Piercing, |game| {
        game.put(ENEMY, Kind::ShieldBearer, north(30.0), PI);
        one_shot(game).round()
    });
    assert_eq!(screened, [0.0, 55.0]);
}

#[test]
fn a_guided_shell_turns_a_miss_into_a_hit() {
    let hits = compare(Upgrade::Guided, |game| {
        (game.tanks[0].turret, game.tanks[0].elevation) = (0.16, 0.12);
        count(&game.shoot(), |it| matches!(it, Event::Damaged { face: Some(_), .. }))
    });
    assert_eq!(hits, [0, 1]);
}

#[test]
fn mechanics_mend_after_four_quiet_seconds() {
    let mended = compare(Upgrade::Mechanics, |game| {
        let lost = hit_from_ahead(game);
        [seconds(4.0), seconds(2.0)].map(|wait| {
            game.wait(wait);
            (lost - game.lost(0)).round()
        })
    });
    assert_eq!(mended, [[0.0, 0.0], [0.0, 8.0]]);
}

#[test]
fn reactive_armour_takes_one_hit_and_then_needs_time() {
    let [plain, reactive] =
        compare(Upgrade::Reactive, |game| [(); 2].map(|()| hit_from_ahead(game)));
    assert_eq!(reactive, [0.0, plain[0]]);
}

#[test]
fn a_machine_gun_fires_by_itself_at_what_is_near() {
    let harm = compare(Upgrade::MachineGun, |game| {
        game.put(ENEMY + 1, Kind::Heavy, north(-60.0), 0.0);
        game.wait(seconds(2.0));
        [ENEMY, ENEMY + 1].map(|seat| game.lost(seat))
    });
    assert_eq!(harm, [[0.0, 0.0], [28.0, 0.0]]);
}

#[test]
fn a_spade_digs_a_standing_tank_in() {
    let [plain, dug] = compare(Upgrade::Spade, |game| {
        game.wait(seconds(1.0));
        let (depth, harm) = (-game.tanks[0].position.y, hit_from_ahead(game));
        (depth, harm, count(&game.hold(FIRE, seconds(6.0)), |it| matches!(it, Event::Fired { .. })))
    });
    assert!(plain.0 == 0.0 && dug.0 > 0.5 && dug.1 < plain.1);
    assert_eq!([plain.2, dug.2], [6, 11]);
}

#[test]
fn a_chain_reaction_runs_from_wreck_to_wreck() {
    let kills = compare(Upgrade::Chain, |game| {
        game.put(ENEMY + 1, Kind::Scout, north(42.0), 0.0);
        game.put(ENEMY + 2, Kind::Scout, north(56.0), 0.0);
        game.destroy(ENEMY, 0);
        game.tanks[0].tally.kills
    });
    assert_eq!(kills, [1, 3]);
}

#[test]
fn salvage_gives_armour_for_a_kill() {
    let armour = compare(Upgrade::Salvage, |game| {
        game.tanks[0].armour = 50.0;
        game.destroy(ENEMY, 0);
        game.tanks[0].armour
    });
    assert_eq!(armour, [50.0, 57.0]);
}

#[test]
fn a_near_miss_with_a_shock_shell_stops_tracks_and_gun() {
    let acts = compare(Upgrade::Shock, |game| {
        game.shell_on(0, north(21.0));
        let (mut seats, mut events) = (vec![Controls::NONE; game.seats()], Vec::new());
        seats[ENEMY] = FIRE.with_movement(0.0, 1.0);
        (0..seconds(1.0)).for_each(|_| game.step(&seats, &mut events));
        (game.tanks[ENEMY].speed > 0.0, count(&events, |it| matches!(it, Event::Fired { .. })))
    });
    assert_eq!(acts, [(true, 1), (false, 0)]);
}
