//! The voyage: its streams, the choice between sectors, its ships and its end.

use norimono_sim::{Bot, Outcome, Run, Skill, seconds};

use super::*;
use crate::{Phase, Pilot, Upgrade};

impl Asteroids {
    /// Destroys the boss of a sector from 1, and plays through the lull after it.
    fn beat_boss(&mut self, sector: u32) {
        self.go_to_wave(4 * sector);
        self.boss.as_mut().unwrap().parts[0].health = Some(0);
        self.play(181, IDLE);
    }
}

#[test]
fn a_wave_is_refilled_while_it_streams_and_cleared_only_afterwards() {
    let mut game = start(Options::mode("voyage"));
    game.ships[0].protection = Lifetime::new(10_000);
    game.rocks.clear();
    game.play(seconds(25.0), IDLE);
    assert_eq!((game.load(), game.is_streaming()), (12, false));
    game.rocks.clear();
    assert_eq!(game.play(1, IDLE), [Event::WaveCleared { bonus: 1000 }]);
}

#[test]
fn points_earn_no_ship_and_a_boss_earns_one() {
    let mut game = voyage();
    game.add_points(100_000, &mut Vec::new());
    assert_eq!(game.ships[0].lives, Some(4));
    game.beat_boss(1);
    assert_eq!(game.ships[0].lives, Some(5));
}

#[test]
fn a_player_who_is_out_borrows_a_ship_after_the_wave() {
    let mut game = hushed(Options::mode("voyage").with_players(2));
    game.ships[0].lives = Some(1);
    game.lose_a_ship();
    game.rocks.clear();
    game.play(seconds(26.0), IDLE);
    assert_eq!([game.ships[0].lives, game.ships[1].lives], [Some(1), Some(3)]);
    assert!(game.ships[0].is_flying());
}

#[test]
fn the_first_offer_has_the_tow_line_under_the_cursor_and_none_repeats_what_is_fitted() {
    for seed in 1..=10 {
        let mut game = hushed(Options::mode("voyage").with_seed(seed));
        for sector in 1..=4 {
            game.beat_boss(sector);
            let (offer, owned) = (game.ships[0].offer.clone().unwrap(), game.ships[0].upgrades);
            assert!(
                offer.cards.len() == 3 && offer.cards.iter().all(|&card| !owned.contains(card))
            );
            assert_eq!(offer.cards[1] == Upgrade::TowLine, sector == 1);
            game.play(60, IDLE);
            game.play(1, FIRE);
            assert_eq!(game.ships[0].upgrades, owned.with(offer.cards[1]));
        }
    }
}

#[test]
fn the_cards_take_the_controls_and_wait_30_s_for_the_slowest_player() {
    let mut game = hushed(Options::mode("voyage").with_players(2));
    game.beat_boss(1);
    let heading = game.ships[0].heading;
    game.play(60, IDLE);
    assert_eq!(game.play(5, stick(1.0, 1.0)), [Event::CardChanged { seat: 0 }]);
    game.play(5, FIRE);
    assert_eq!(
        (game.ships[0].heading, game.shots.len(), game.wave.phase),
        (heading, 0, Phase::Refit)
    );
    assert!(game.pick(0).unwrap().is_made() && !game.pick(1).unwrap().is_made());
    assert_eq!(game.play(seconds(30.0) - 70, IDLE).last(), Some(&Event::Warped));
    game.play(seconds(3.0), IDLE);
    assert_eq!(
        (game.wave.number, game.pick(0), game.ships[1].upgrades.iter().count()),
        (5, None, 1)
    );
}

#[test]
fn a_bot_that_is_new_to_the_cards_takes_one() {
    let mut game = voyage();
    game.beat_boss(2);
    let mut pilot = Pilot::new(&game, 0, Skill::Easy, 3);
    for _ in 0..seconds(3.0) {
        game.play(1, pilot.controls(&game));
    }
    assert_eq!(game.ships[0].upgrades.iter().count(), 1);
}

#[test]
fn ships_come_out_of_the_warp_clear_of_the_planets_pull() {
    let mut game = hushed(Options::mode("voyage").with_players(4));
    game.beat_boss(4);
    game.play(seconds(33.0), IDLE);
    assert_eq!((game.wave.number, game.wells[0].surface), (17, Some(84.0)));
    assert!(game.ships.iter().all(|it| it.body.position.distance(game.field.centre()) > 400.0));
}

#[test]
fn the_last_boss_wins_the_game_and_each_ship_left_pays() {
    let mut game = voyage();
    game.ships[0].body.position = Vec2::ZERO;
    game.beat_boss(5);
    game.play(600, FIRE);
    assert_eq!(
        (game.outcome, game.score(), game.wave.number),
        (Some(Outcome::Won), 30_000 + 1000 + 4 * 10_000, 20)
    );
}

#[test]
fn the_expert_gets_home_in_about_20_minutes_normal_a_third_of_the_way_and_easy_never() {
    let play = |skill| {
        let play = |seed| {
            Run::with_bots(setup(Options::mode("voyage").with_seed(seed)), skill)
                .play_out(seconds(3600.0))
        };
        Vec::from_iter((1..=20).map(play))
    };
    let wins = play(Skill::Expert).into_iter().filter(|it| it.outcome == Some(Outcome::Won));
    let minutes = Vec::from_iter(wins.map(|report| report.ticks / seconds(60.0)));
    assert!(minutes.len() >= 10 && minutes.iter().all(|it| (17..24).contains(it)), "{minutes:?}");
    let waves: i64 =
        play(Skill::Normal).iter().filter_map(|it| it.stats.get("waves_cleared")).sum();
    assert!(waves * 3 >= 20 * 20, "{waves}");
    for report in play(Skill::Easy) {
        assert!(
            report.outcome == Some(Outcome::Lost) && report.stats.get("waves_cleared") > Some(0)
        );
    }
}

#[test]
fn a_voyage_that_starts_at_the_last_boss_has_its_kit_and_is_clear_of_the_planet() {
    let mut setup = setup(Options::mode("voyage"));
    let voyage = setup.tuning.voyage.as_mut().unwrap();
    (voyage.first_wave, voyage.kit) =
        (Some(20), Some(crate::UpgradeSet::default().with(Upgrade::Lance)));
    let game = Asteroids::new(&setup);
    assert_eq!(game.boss().unwrap().kind, crate::BossKind::Warden);
    assert_eq!(Vec::from_iter(game.ships[0].upgrades.iter()), [Upgrade::Lance]);
    assert!(game.ship_body().position.distance(game.field.centre()) > 400.0);

    setup.tuning.voyage.as_mut().unwrap().first_wave = Some(21);
    assert!(Asteroids::check(&setup).is_err());
}
