//! The rules of a rush.

use norimono_sim::{Lifetime, Outcome, Run, Skill, seconds};

use super::streets::grid;
use super::*;
use crate::Direction::{Left, Right};
use crate::{Feat, Feature, Half, Hazard, Role};

fn rush() -> Rally {
    let mut game = Rally::new(&Setup::new(Options::mode("rush")).unwrap());
    game.phase = Phase::Driving;
    game
}

impl Rally {
    fn chain(&self) -> u32 {
        self.rush().unwrap().chain
    }

    pub(super) fn put_sleeper(&mut self, x: u16, y: u16) {
        let red = RedCar::new(Car::new(Cell::new(x, y), Left), 0, &self.tuning);
        self.reds.push(RedCar { role: Some(Role::Follower), ..red });
    }

    /// Takes every flag that stands, with nothing able to wreck the car.
    fn clear_half(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for flag in self.course.flags {
            self.players[0].grace = Lifetime::new(9);
            self.players[0].car = Car::new(flag.cell, Right);
            events.extend(self.play(1, NONE));
        }
        events
    }
}

/// A blue car that has just woken four sleepers, on the grid's top street.
fn with_train() -> Rally {
    let mut game = grid(Options::mode("rush"));
    (2..6).for_each(|x| game.put_sleeper(x, 0));
    game.put_player(0, 0, Right);
    game.ticks_until(|game| game.at().x > 14.0);
    game
}

#[test]
fn clearing_one_half_rebuilds_the_other_and_leaves_its_own_walls_standing() {
    let mut game = rush();
    for half in [Half::South, Half::North, Half::South] {
        let (before, avenue) = (game.maze().clone(), game.rush().unwrap().avenue);
        assert!(game.clear_half().contains(&Event::Rebuilt(half, None)));
        let changed = Vec::from_iter(
            before.cells().filter(|&cell| before.is_road(cell) != game.maze().is_road(cell)),
        );
        assert!(
            changed.len() > 50 && changed.iter().all(|cell| half.rows(avenue).contains(&cell.y))
        );
        assert_eq!(
            game.flags().filter(|flag| half.rows(avenue).contains(&flag.cell.y)).count(),
            10
        );
    }
}

#[test]
fn a_partner_in_the_half_that_is_rebuilt_joins_the_one_who_cleared() {
    let mut game = Rally::new(&Setup::new(Options::mode("rush").with_players(2)).unwrap());
    (game.phase, game.players[1].car) = (Phase::Driving, Car::new(Cell::new(5, 55), Right));
    assert!(game.clear_half().contains(&Event::Rescued(1)));
    assert_eq!(game.players[1].car, game.players[0].car);
}

#[test]
fn each_link_adds_ten_points_and_three_cells_a_minute_up_to_forty_links() {
    let mut game = rush();
    assert_eq!([0, 1, 2].map(|flag| game.take_flag(flag)), [100, 110, 120]);
    assert_eq!(game.speed_of(&game.players[0]), 339);
    game.rush.as_mut().unwrap().chain = 90;
    assert_eq!((game.next_flag_points(), game.speed_of(&game.players[0])), (500, 450));
}

#[test]
fn the_chain_holds_for_ten_seconds_and_then_loses_two_links_a_second() {
    let mut game = grid(Options::mode("rush"));
    game.rush.as_mut().unwrap().chain = 20;
    game.put_player(0, 0, Right);
    game.standing = 1 << 9;
    game.play(seconds(10.0), NONE);
    assert_eq!(game.chain(), 20);
    game.play(seconds(1.0), NONE);
    assert_eq!(game.chain(), 18);
}

#[test]
fn sleepers_wake_harmlessly_and_follow_nose_to_tail() {
    let game = with_train();
    assert_eq!(
        (game.players[0].wreck, &game.rush().unwrap().trains[0].cars[..]),
        (None, &[3, 2, 1, 0][..])
    );
    let places =
        [game.at().x].into_iter().chain(game.reds.iter().rev().map(|red| red.car.position().x));
    let gaps = Vec::from_iter(
        Vec::from_iter(places).array_windows().map(|[ahead, behind]| ahead - behind),
    );
    assert!(
        (1.8..2.2).contains(&gaps[0]) && gaps[1..].iter().all(|gap| (0.8..1.3).contains(gap)),
        "{gaps:?}"
    );
}

#[test]
fn a_train_keeps_to_the_trail_through_a_u_turn_in_an_open_square() {
    let room = Maze::new(20, 20, &[false; 400], crate::Marks::default()).unwrap();
    let mut game = game_on(room, Options::mode("rush"));
    (game.phase, game.reds) = (Phase::Driving, Vec::new());
    (3..6).for_each(|x| game.put_sleeper(x, 18));
    game.put_player(1, 18, Right);
    game.ticks_until(|game| game.at().x > 13.5);
    game.tap(Direction::Up);
    game.ticks_until(|game| game.at().y < 17.5);
    game.tap(Left);
    game.play(seconds(1.5), NONE);
    assert_eq!(game.tally.deaths, 0);
    assert!(game.reds.iter().all(|red| red.car.from.y == 17 && red.car.heading == Left));
}

#[test]
fn a_train_led_into_smoke_pays_100_more_for_each_car() {
    let mut game = with_train();
    assert_eq!(game.train_worth(0), 1000);
    let events = [game.play(1, FIRE), game.play(90, NONE)].concat();
    let paid = events.iter().filter_map(|event| match *event {
        Event::Scored { feat: Feat::PileUp(_), points, .. } => Some(points),
        _ => None,
    });
    assert_eq!(Vec::from_iter(paid), [100, 200, 300, 400]);
    assert!(game.reds.iter().all(RedCar::is_away));
}

#[test]
fn a_crash_costs_the_train_half_the_chain_and_a_second_and_a_half_but_no_life() {
    let mut game = with_train();
    game.rush.as_mut().unwrap().chain = 20;
    game.tap(Left);
    game.ticks_until(|game| game.players[0].wreck == Some(Hazard::RedCar));
    assert_eq!((game.chain(), game.train_worth(0), game.score, game.lives), (10, 0, 0, 3));
    assert_eq!(game.ticks_until(|game| game.players[0].wreck.is_none()), seconds(1.5));
    assert!(game.crash().is_empty(), "it is safe for a while");
}

#[test]
fn smoke_has_three_charges_and_gains_one_in_five_seconds() {
    let mut game = grid(Options::mode("rush"));
    game.put_player(0, 0, Right);
    let puffs =
        |events: Vec<Event>| events.iter().filter(|it| matches!(it, Event::Smoked { .. })).count();
    assert_eq!(puffs(game.play(seconds(4.9), FIRE)), 9);
    assert_eq!(puffs(game.play(seconds(1.0), FIRE)), 3);
}

#[test]
fn the_five_things_come_one_at_a_time_and_alone_with_the_hunters_away() {
    for seed in 1..=4 {
        let mut run = Run::<Rally>::with_bots(
            Setup::new(Options::mode("rush").with_seed(seed)).unwrap(),
            Skill::Normal,
        );
        let mut met = Vec::new();
        while run.game().outcome().is_none() {
            let debut = run.step(&[]).iter().find_map(|event| match *event {
                Event::Rebuilt(half, debut) => Some((half, debut?)),
                _ => None,
            });
            let (Some((half, feature)), game) = (debut, run.game()) else { continue };
            let rows = half.rows(game.rush().unwrap().avenue);
            assert!(
                game.fixtures()
                    .iter()
                    .filter(|it| rows.contains(&it.exit.y))
                    .all(|it| it.feature == feature)
            );
            assert!(game.reds.iter().all(|red| red.is_follower() || red.is_away()));
            met.push(feature);
        }
        assert_eq!(
            (&met[..], run.game().outcome()),
            (&Feature::ALL[..], Some(Outcome::Finished)),
            "{seed}"
        );
        assert_eq!(run.tick(), seconds(302.5));
    }
}

#[test]
fn each_skill_of_bot_outscores_the_last() {
    let score = |skill| -> i64 {
        let setups = (1..=20)
            .map(|seed| Setup::<Rally>::new(Options::mode("rush").with_seed(seed)).unwrap());
        setups.map(|setup| Run::with_bots(setup, skill).play_out(u32::MAX).score).sum()
    };
    let scores = Skill::ALL.map(score);
    assert!(scores.is_sorted() && scores[0] > 20 * 10_000, "{scores:?}");
}

#[test]
fn a_tuning_that_mixes_the_modes_is_refused() {
    let mut setup = Setup::<Rally>::new(Options::mode("versus").with_players(5)).unwrap();
    setup.tuning = Rally::tuning(&Options::mode("arcade")).unwrap();
    assert_eq!(
        Rally::check(&setup).unwrap_err().to_string(),
        "players is 5, but must be from 1 to 4"
    );
    setup.tuning.rush = rush().tuning.rush;
    assert!(Rally::check(&setup).unwrap_err().to_string().contains("a clock"));
}

#[test]
fn a_theme_is_in_every_half_from_the_start_with_nothing_else() {
    let mut setup = Setup::<Rally>::new(Options::mode("rush")).unwrap();
    setup.tuning.rush.as_mut().unwrap().theme = Some(Feature::Tunnel);
    let mut game = Rally::new(&setup);
    (game.phase, game.clock) = (Phase::Driving, seconds(200.0));
    for _ in 0..3 {
        assert!(!game.fixtures().is_empty());
        assert!(game.fixtures().iter().all(|it| it.feature == Feature::Tunnel));
        game.clear_half();
    }
}

#[test]
fn a_smokeless_car_is_refused_its_smoke() {
    let mut game = rush();
    game.tuning.smokeless = true;
    let events = game.play(10, NONE.with(norimono_sim::Button::Fire, true));
    assert!(game.smoke.is_empty() && events.contains(&Event::SmokeRefused(0)));
}
