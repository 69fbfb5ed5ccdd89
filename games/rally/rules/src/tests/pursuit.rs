//! How the red cars of mode `arcade` hunt.

use norimono_sim::{Lifetime, Rng, Skill};

use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::pursuit::Aim;
use crate::{Hazard, Puff, Role, Tuning};

fn yard() -> Rally {
    empty_yard("arcade")
}

fn causes_of_spins(events: &[Event]) -> Vec<Hazard> {
    let cause = |event: &Event| match *event {
        Event::RedSpun { cause, .. } => Some(cause),
        _ => None,
    };
    events.iter().filter_map(cause).collect()
}

#[test]
fn red_cars_are_a_little_faster_on_straights_and_slower_in_corners() {
    let mut game = yard();
    game.put_red(20, 0, Right);
    game.put_red(10, 4, Right);
    game.play(2, NONE);
    assert_eq!([0, 1].map(|red| game.reds[red].car.progress), [2 * 348, 348 + 210]);
}

#[test]
fn difficulty_sets_the_red_cars_speed_and_how_hard_they_press() {
    for [easier, harder] in Skill::ALL.map(Tuning::arcade).array_windows() {
        assert!(easier.speed < easier.reds.speed && easier.reds.speed < harder.reds.speed);
        assert!(harder.reds.corner_speed < harder.speed);
        let [easier, harder] = [easier, harder].map(|tuning| tuning.hunt.unwrap());
        assert!(easier.press < harder.press && easier.ease > harder.ease);
    }
}

#[test]
fn each_role_has_its_own_aim() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    let roles = [0, 1, 2, 3].map(|number| Some(Role::of_car(number)));
    let toward = |x, y| Aim::Toward(Cell::new(x, y));
    let cut_off_at = |x| Aim::AheadOf { player: Cell::new(20, 0), goal: Cell::new(x, 0) };
    let from_afar = roles.map(|role| game.aim(role, Cell::new(35, 0)));
    assert_eq!(from_afar, [toward(20, 0), cut_off_at(28), toward(20, 6), Aim::Anywhere]);
    let from_near = roles.map(|role| game.aim(role, Cell::new(26, 0)));
    assert_eq!(from_near, [toward(20, 0), cut_off_at(24), toward(20, 0), toward(20, 0)]);
}

#[test]
fn red_cars_press_for_ten_seconds_and_back_off_for_four() {
    let mut game = yard();
    game.clock = game.tuning.reds.wait;
    assert_eq!(game.ticks_until(|game| !game.is_pressing()), 600);
    game.put_player(20, 0, Right);
    assert_eq!(game.aim(Some(Role::Tail), Cell::new(10, 0)), Aim::AwayFrom(Cell::new(20, 0)));
    assert_eq!(game.ticks_until(Rally::is_pressing), 240);
}

#[test]
fn a_tail_takes_the_shortest_way_and_reroutes_round_smoke() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.put_red(5, 0, Right);
    let car = game.reds[0].car;
    assert_eq!(game.choose_way(0, car), Right);
    game.smoke.push(Puff { cell: Cell::new(8, 0), life: Lifetime::new(180) });
    assert_eq!(game.choose_way(0, car), Down);
}

#[test]
fn a_rock_stuns_a_red_car_for_a_second_and_it_plans_round_that_rock_afterwards() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.put_rock(8, 0);
    game.put_red(7, 0, Right);
    assert_eq!(causes_of_spins(&game.play(4, NONE)), [Hazard::Rock]);
    assert_eq!(game.ticks_until(|game| game.reds[0].car.heading == Left), 60);
    assert_eq!(game.choose_way(0, Car::new(Cell::new(5, 0), Right)), Down);
}

#[test]
fn red_cars_that_meet_both_spin_and_go_back() {
    let mut game = yard();
    game.put_player(5, 4, Up);
    game.put_red(30, 0, Right);
    game.put_red(32, 0, Left);
    assert_eq!(causes_of_spins(&game.play(90, NONE)), [Hazard::RedCar; 2]);
    assert_eq!([0, 1].map(|red| game.reds[red].car.heading), [Left, Right]);
}

/// Ticks until a player who turns at random is caught, summed over `seeds`. All else is
/// classic: three red cars, as fast as the player.
fn time_to_catch(tuning: Tuning, seeds: u64) -> Ticks {
    let time = |seed| {
        let mut setup = Setup::<Rally>::new(Options::mode("classic").with_seed(seed)).unwrap();
        setup.tuning = tuning;
        let (mut game, mut rng) = (Rally::new(&setup), Rng::new(seed, 99));
        while game.tally.deaths == 0 {
            // No flag is ever the last, so that only a red car ends the run.
            (game.standing, game.ladder) = (crate::state::flag::ALL_STANDING, Default::default());
            let car = game.players[0].car;
            let ways = game.maze().exits(car.next_centre()).without(car.heading.back());
            let way = rng.pick(&Vec::from_iter(ways)).copied().unwrap_or(car.heading.back());
            game.play(1, if car.progress == 0 { press(way) } else { NONE });
        }
        game.clock
    };
    (1..=seeds).map(time).sum()
}

#[test]
fn hunters_catch_a_wandering_player_at_least_twice_as_fast_as_classic_cars() {
    let hunters = Tuning { hunt: Tuning::arcade(Skill::Normal).hunt, ..Tuning::CLASSIC };
    for seeds in [20, 200] {
        let [classic, hunting] =
            [Tuning::CLASSIC, hunters].map(|tuning| time_to_catch(tuning, seeds));
        let mean = |ticks| f64::from(ticks) / 60.0 / seeds as f64;
        println!("{seeds} seeds: classic {:.1} s, hunting {:.1} s", mean(classic), mean(hunting));
        assert!(2 * hunting <= classic, "{hunting} against {classic}");
    }
}
