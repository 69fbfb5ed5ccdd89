//! The campaign's enemies and bosses.

use std::f32::consts::{FRAC_PI_2, PI};

use norimono_sim::seconds;

use super::*;
use crate::Face;

fn facing(kind: Kind, heading: f32) -> Tanks {
    let mut game = proving_ground(flat(), &[]);
    game.put(ENEMY, kind, north(45.0), heading);
    game.wait(seconds(2.0));
    game
}

fn shot(kind: Kind, heading: f32) -> f32 {
    let mut game = facing(kind, heading);
    game.shoot_at(ENEMY);
    game.lost(ENEMY)
}

fn lobbed(kind: Kind) -> f32 {
    let mut game = facing(kind, PI);
    game.hold(LOB, 1);
    game.wait_for_shells();
    game.lost(ENEMY)
}

#[test]
fn a_screen_stops_shells_from_ahead_but_not_a_flank_or_a_lob() {
    assert_eq!([PI, FRAC_PI_2].map(|heading| shot(Kind::ShieldBearer, heading)), [0.0, 50.0]);
    assert!(lobbed(Kind::ShieldBearer) > 50.0);
}

#[test]
fn the_mammoth_calls_for_a_flank_and_the_tortoise_for_a_lob() {
    assert_eq!([shot(Kind::Mammoth, 0.0), lobbed(Kind::Tortoise)], [75.0, 67.5]);
    for plated in [shot(Kind::Mammoth, PI), lobbed(Kind::Mammoth), shot(Kind::Tortoise, 0.0)] {
        assert!((5.0..7.0).contains(&plated), "{plated}");
    }
    assert_eq!(shot(Kind::Leviathan, 0.0), 75.0);
}

#[test]
fn a_boss_changes_phase_at_each_third_and_is_safe_meanwhile() {
    let mut game = facing(Kind::Leviathan, 0.0);
    let mut weak = vec![game.phase(&game.tanks[ENEMY]).unwrap().weak];
    for share in [2.0 / 3.0, 1.0 / 3.0] {
        game.tanks[ENEMY].armour = 4200.0 * share + 1.0;
        assert!(game.shoot_at(ENEMY).contains(&Event::PhaseBegan { seat: ENEMY as u8 }));
        assert!(game.tanks[ENEMY].is_immune());
        weak.push(game.phase(&game.tanks[ENEMY]).unwrap().weak);
        game.wait(seconds(2.0));
    }
    assert_eq!(weak, [Face::Rear, Face::Top, Face::Front]);
}

#[test]
fn a_keep_is_shielded_until_the_last_bunker_falls() {
    let mut game = facing(Kind::Keep, PI);
    game.put(ENEMY + 1, Kind::Bunker, Vec2::X * 60.0, 0.0);
    game.shoot_at(ENEMY);
    assert_eq!(game.lost(ENEMY), 0.0);
    game.destroy(ENEMY + 1, 0);
    game.wait(seconds(2.0));
    game.shoot_at(ENEMY);
    assert!(game.lost(ENEMY) > 0.0);
}

#[test]
fn an_airship_is_passed_under_and_can_be_shot() {
    let mut game = facing(Kind::Airship, PI);
    assert_eq!(game.tanks[ENEMY].position.y, 7.0);
    game.shoot_at(ENEMY);
    game.hold(stick(0.0, 1.0), seconds(6.0));
    assert!(game.lost(ENEMY) > 0.0 && game.tanks[0].place().y < -60.0);
}

#[test]
fn a_rammer_bursts_on_touch_and_pays_nothing_for_that() {
    let mut game = facing(Kind::Rammer, PI);
    game.hold(stick(0.0, 1.0), seconds(4.0));
    assert!(!game.tanks[ENEMY].is_alive() && game.lost(0) > 20.0);
    assert_eq!(game.score(), 0);
}

#[test]
fn a_mine_layer_leaves_a_bounded_trail_that_harms_only_the_players() {
    let mut game = facing(Kind::MineLayer, FRAC_PI_2);
    let mut seats = vec![Controls::NONE; game.seats()];
    seats[ENEMY] = stick(-0.3, 1.0);
    (0..seconds(90.0)).for_each(|_| game.step(&seats, &mut Vec::new()));
    assert_eq!((game.mines.len(), game.lost(ENEMY)), (crate::mission::MOST_MINES, 0.0));

    game.mines.clear();
    game.lay_mine(north(20.0));
    game.hold(stick(0.0, 1.0), seconds(3.0));
    assert!(game.mines.is_empty() && game.lost(0) > 20.0);
}

#[test]
fn a_shell_sets_mines_off_harmlessly() {
    let mut game = proving_ground(flat(), &[]);
    game.lay_mine(north(6.0));
    game.shell_on(0, north(9.0));
    assert_eq!((game.mines.len(), game.lost(0)), (0, 0.0));
}
