//! The campaign's course: objectives, lives, upgrades and the end.

use norimono_sim::{Outcome, Run, Skill, seconds};

use super::*;
use crate::{Hill, Hour, Stage};

fn from_mission(number: u8, players: u8) -> Tanks {
    Tanks::new(&setup(
        Options::mode("campaign").with_extra("mission", number).with_players(players),
    ))
}

impl Tanks {
    fn skip_to_objective(&mut self, index: u8) {
        self.progress.task.index = index;
        self.wait(seconds(3.5));
    }

    /// Wins the mission in hand by its last objective, which must be to destroy.
    fn win_mission(&mut self) {
        self.skip_to_objective(self.mission().unwrap().objectives.len() as u8 - 1);
        while self.progress.stage == Stage::Fighting {
            let foe = self.foes(0).map(|(seat, _)| seat).next();
            match foe {
                Some(seat) => self.destroy(seat, 0),
                None => self.wait(1),
            };
        }
        self.wait(seconds(3.5));
    }
}

#[test]
fn twelve_missions_cover_every_arena_at_every_hour_and_each_brings_something_new() {
    let (level, mut looks, mut met) = (missions::campaign(), Vec::new(), Vec::new());
    for mission in &level.missions {
        assert!(!looks.contains(&(mission.arena, mission.hour)));
        looks.push((mission.arena, mission.hour));
        let is_new =
            |kind: &Kind| !met.contains(kind) && mission.objectives.iter().any(|it| it.has(*kind));
        let new = Vec::from_iter(Kind::ALL.into_iter().filter(is_new));
        assert!(!new.is_empty(), "{}", mission.name);
        met.extend(new);
    }
    assert_eq!((looks.len(), met.len()), (12, Kind::ALL.len() - 1));
    assert_eq!(looks.iter().filter(|(_, hour)| *hour == Hour::Night).count(), 4);
}

#[test]
fn a_hill_counts_only_while_a_player_and_no_enemy_is_on_it() {
    let mut game = from_mission(2, 1);
    game.skip_to_objective(0);
    let hill = game.focus().unwrap();
    let mut after_a_second = |change: &dyn Fn(&mut Tanks)| {
        change(&mut game);
        game.wait(60);
        (game.hill().unwrap(), game.progress.task.held)
    };
    assert_eq!(after_a_second(&|_| {}), (Hill::Open, 0));
    assert_eq!(after_a_second(&|game| game.put(0, Kind::Battle, hill, 0.0)), (Hill::Held, 60));
    let intrude = |game: &mut Tanks| game.put(13, Kind::Line, hill + 10.0, 0.0);
    assert_eq!(after_a_second(&intrude), (Hill::Contested, 60));
}

#[test]
fn a_lost_convoy_costs_a_life_and_another_sets_out() {
    let mut game = from_mission(5, 1);
    game.skip_to_objective(1);
    for seat in 1..=3 {
        game.wait(1);
        game.destroy(seat, 13);
    }
    assert!(game.wait(2).contains(&Event::ConvoyLost));
    assert_eq!((game.lives(0), game.tanks[1].is_alive()), (Some(2), true));
}

#[test]
fn a_mission_won_gives_a_life_and_each_player_a_choice_that_the_next_waits_for() {
    let mut game = from_mission(1, 2);
    game.win_mission();
    let offer = *game.offer(0).unwrap();
    assert_eq!((game.lives(0), game.stats().get("missions_won")), (Some(4), Some(1)));
    let place = game.tanks[0].place();
    while !game.pick(0).unwrap().is_made() {
        game.hold(game.pick(0).unwrap().toward(2, true), 1);
    }
    game.hold(stick(1.0, 1.0), seconds(20.0));
    assert_eq!((game.progress.mission, game.tanks[0].place()), (0, place));
    // The other player's time runs out.
    assert!(game.wait(seconds(11.0)).contains(&Event::MissionBegan));
    assert_eq!(game.tanks[0].kit, Kit::NONE.with(offer.upgrades[2]));
    assert_eq!((game.tanks[1].kit.iter().count(), game.pick(0)), (1, None));
}

#[test]
fn a_late_start_deals_its_upgrades_and_none_is_offered_twice() {
    let mut game = from_mission(11, 1);
    let kit = game.tanks[0].kit;
    game.win_mission();
    assert_eq!(kit.iter().count(), 10);
    assert!(game.offer(0).unwrap().upgrades.iter().all(|&upgrade| !kit.has(upgrade)));
}

#[test]
fn the_last_boss_ends_it_in_a_win_and_the_last_life_in_a_loss() {
    let (mut won, mut lost) = (from_mission(12, 1), from_mission(1, 1));
    won.win_mission();
    for _ in 0..3 {
        lost.destroy(0, 13);
        lost.wait(seconds(3.1));
    }
    assert_eq!([won.outcome(), lost.outcome()], [Some(Outcome::Won), Some(Outcome::Lost)]);
}

#[test]
fn a_player_who_is_out_is_back_for_the_next_mission() {
    let mut game = from_mission(1, 2);
    game.progress.lives[1] = 1;
    game.destroy(1, 14);
    assert_eq!(game.tanks[1].life, Life::Away);
    game.win_mission();
    game.wait(seconds(32.0));
    assert_eq!((game.lives(1), game.tanks[1].is_alive()), (Some(1), true));
}

#[test]
fn experts_win_the_whole_campaign_and_its_replay_verifies() {
    let mut run = Run::with_bots(setup(Options::mode("campaign").with_players(2)), Skill::Expert);
    let report = run.play_out(seconds(40.0 * 60.0));
    assert_eq!((report.outcome, report.stats.get("missions_won")), (Some(Outcome::Won), Some(12)));
    assert_eq!(run.replay().verify().unwrap(), report);
}

#[test]
fn a_campaign_needs_missions_and_a_first_one_among_them() {
    let refusal = |result: Result<Setup<Tanks>, _>| result.map(drop).unwrap_err();
    let bare: norimono_sim::SetupError =
        refusal(Setup::on_level(Options::mode("campaign"), Arc::new(flat())));
    assert!(bare.to_string().contains("first mission"));
    let late = refusal(Setup::new(Options::mode("campaign").with_extra("mission", 13)));
    assert_eq!(late.to_string(), "mission is 13, but must be from 1 to 12");
}
