//! How the bots play. The example `tanks_figures` measures the same at length.

use norimono_sim::{Bot, Outcome, Run, Skill, seconds};

use super::*;
use crate::Commander;

#[test]
fn a_player_who_presses_nothing_loses_within_5_minutes() {
    for seed in 1..=20 {
        let report = Run::new(setup(Options::default().with_seed(seed))).play_out(seconds(300.0));
        assert_eq!(report.outcome, Some(Outcome::Lost), "seed {seed}");
    }
}

#[test]
fn an_expert_gets_a_median_of_15_kills_in_waves_and_more_than_an_easy_bot() {
    let median = |skill| {
        let mut kills = Vec::from_iter((1..=20).map(|seed| {
            let mut run = Run::with_bots(setup(Options::default().with_seed(seed)), skill);
            run.play_out(seconds(240.0)).stats.get("kills").unwrap()
        }));
        kills.sort_unstable();
        kills[9]
    };
    let (expert, easy) = (median(Skill::Expert), median(Skill::Easy));
    assert!(expert >= 15 && expert > easy, "{expert} and {easy}");
}

#[test]
fn an_expert_wins_18_of_20_duels_with_an_easy_bot_and_none_stalls() {
    let wins = (1..=20).filter(|&seed| {
        let options = duel().with_level("random").with_seed(seed).with_difficulty(Skill::Easy);
        let report = Run::with_bots(setup(options), Skill::Expert).play_out(seconds(300.0));
        assert!(report.finished, "seed {seed}");
        report.outcome == Some(Outcome::Won)
    });
    assert!(wins.count() >= 18);
}

#[test]
fn no_enemy_stays_in_one_place_without_firing_for_15_s() {
    for seed in 1..=12 {
        let options = Options::default().with_level("random").with_seed(seed);
        let mut run = Run::with_bots(setup(options), Skill::Hard);
        // For each seat: where it was, its shots so far, and the tick at which it last was busy.
        let mut anchors = vec![(Vec2::ZERO, 0, 0); run.game().seats()];
        while run.game().outcome().is_none() && run.tick() < seconds(240.0) {
            run.step(&[]);
            let Tanks { tanks, tick, .. } = run.game();
            for (tank, (place, shots, since)) in tanks.iter().zip(&mut anchors).skip(1) {
                let is_busy = tank.place().distance(*place) > 3.0 || tank.tally.shots > *shots;
                if is_busy || !tank.is_alive() || !tanks[0].is_alive() {
                    (*place, *shots, *since) = (tank.place(), tank.tally.shots, *tick);
                }
                assert!(tick - *since < seconds(15.0), "{tank:?} at tick {tick} of seed {seed}");
            }
        }
    }
}

#[test]
fn each_skill_hits_a_crossing_target_more_often_than_the_one_below() {
    let hits = Skill::ALL.map(|skill| {
        let hits = (1..=60).map(|seed| {
            let mut game = range(duel(), flat());
            game.put(1, Kind::Line, Vec2::new(-30.0, -50.0), std::f32::consts::FRAC_PI_2);
            game.tanks[1].speed = game.tuning.class(Kind::Line).speed;
            let mut bot = Commander::new(&game, 0, skill, seed);
            while game.shells_fired == 0 || !game.shells.is_empty() {
                let gunnery = bot.controls(&game).with_movement(0.0, 0.0);
                let gunnery = if game.shells_fired == 0 { gunnery } else { Controls::NONE };
                game.step(&[gunnery, stick(0.0, 1.0)], &mut Vec::new());
                assert!(game.tick < seconds(10.0), "{skill} never fired");
            }
            game.tuning.class(Kind::Line).armour - game.tanks[1].armour
        });
        // A blast beside it does less than a shell on its side.
        hits.filter(|&damage| damage >= 50.0).count()
    });
    assert!(hits.is_sorted_by(|worse, better| worse < better) && hits[3] == 60, "{hits:?}");
}

/// Lets a bot play seat 0 against an idle foe until `done`, for at most a minute.
fn play_until(game: &mut Tanks, skill: Skill, mut done: impl FnMut(&Tanks) -> bool) -> bool {
    let mut bot = Commander::new(game, 0, skill, 1);
    (0..seconds(60.0)).any(|_| {
        game.hold(bot.controls(game), 1);
        done(game)
    })
}

#[test]
fn a_bot_finds_its_way_out_of_a_pen() {
    let wall = |east: f32, south: f32, bearing| {
        let at = Spot::nearest(Vec2::new(east, south));
        Block { kind: CoverKind::Rock, at, bearing, size: [200, 1600, 1600] }
    };
    let cover = vec![wall(0.0, -8.0, 90), wall(-8.0, 0.0, 0), wall(8.0, 0.0, 0)];
    let mut game = range(duel(), Level { cover, ..flat() });
    game.put(1, Kind::Battle, Vec2::NEG_Y * 70.0, 0.0);
    assert!(play_until(&mut game, Skill::Normal, |game| game.tanks[0].tally.hits > 0));
}

#[test]
fn a_scout_works_round_to_the_rear() {
    let mut setup = Setup::<Tanks>::on_level(duel(), Arc::new(flat())).unwrap();
    setup.tuning.classes.battle.armour = 1000.0;
    let mut game = Tanks::new(&setup);
    game.put(0, Kind::Scout, Vec2::NEG_Y * 60.0, 3.0);
    game.put(1, Kind::Battle, Vec2::ZERO, 0.0);
    let is_behind = |Vec2 { x, y }| y > x.abs();
    assert!(play_until(&mut game, Skill::Normal, |game| is_behind(game.tanks[0].place())));
}

#[test]
fn a_wounded_bot_takes_cover() {
    let mut game = range(duel(), flat_with(CoverKind::Rock, 20.0, 8.0));
    game.put(0, Kind::Line, Vec2::new(16.0, -8.0), 0.0);
    game.put(1, Kind::Battle, Vec2::NEG_Y * 60.0, 0.0);
    game.tanks[0].armour = 10.0;
    let is_hidden =
        |game: &Tanks| game.clear_share(game.tanks[1].pivot(), game.tanks[0].pivot()) < 1.0;
    assert!(!is_hidden(&game) && play_until(&mut game, Skill::Hard, is_hidden));
    assert!(game.tick < seconds(6.0));
}

#[test]
fn a_howitzer_lobs_from_behind_a_hill() {
    let ridge = ground(|place| if (place.y + 40.0).abs() < 10.0 { 12.0 } else { 0.0 });
    let mut game = range(duel(), ridge);
    game.put(0, Kind::Howitzer, Vec2::Y * 5.0, 0.0);
    game.put(1, Kind::Battle, Vec2::NEG_Y * 80.0, 0.0);
    assert!(play_until(&mut game, Skill::Hard, |game| game.tanks[0].tally.hits > 0));
    assert!(game.clear_share(game.tanks[1].pivot(), game.tanks[0].pivot()) < 1.0);
}
