//! Capture the flag.

use norimono_sim::{Outcome, Run, Skill, seconds};

use super::*;
use crate::{Custody, FlagNews};

fn two_a_side() -> Tanks {
    Tanks::new(&setup(Options::mode("flags").with_extra("squad", 2)))
}

impl Tanks {
    /// Moves a seat to a place, and gives what that does to the flags.
    fn visit(&mut self, seat: usize, place: Vec2) -> Vec<FlagNews> {
        self.put(seat, Kind::Battle, place, 0.0);
        let news = |event| if let Event::Flag { news, .. } = event { Some(news) } else { None };
        self.wait(1).into_iter().filter_map(news).collect()
    }
}

#[test]
fn three_captures_win() {
    let mut game = two_a_side();
    for _ in 0..3 {
        assert_eq!(game.outcome(), None);
        assert_eq!(game.visit(0, game.flags[1].base), [FlagNews::Taken(0)]);
        assert_eq!(game.visit(0, game.flags[0].base), [FlagNews::Captured(0)]);
    }
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 4000));
    assert_eq!([0, 1, 2, 3].map(|seat| game.seat_result(seat).place), [1, 3, 1, 3]);
}

#[test]
fn nobody_scores_while_their_own_flag_is_out() {
    let mut game = two_a_side();
    game.visit(0, game.flags[1].base);
    game.visit(0, Vec2::X * 18.0);
    game.visit(1, game.flags[0].base);
    game.visit(1, Vec2::X * -18.0);
    assert_eq!(game.visit(0, game.flags[0].base), []);
    game.destroy(1, 0);
    assert_eq!(game.visit(2, Vec2::X * -18.0), [FlagNews::Returned(Some(2))]);
    game.wait(1);
    assert_eq!(game.score_of(0), 1);
}

#[test]
fn a_dropped_flag_goes_home_after_twenty_seconds() {
    let mut game = two_a_side();
    game.visit(0, game.flags[1].base);
    game.visit(0, Vec2::X * 18.0);
    game.destroy(0, 1);
    game.wait(seconds(19.9));
    assert!(matches!(game.flags[1].custody, Custody::Dropped(_)));
    game.wait(seconds(0.2));
    assert_eq!((game.flags[1].custody, game.flags[1].place), (Custody::Home, game.flags[1].base));
}

#[test]
fn a_tie_goes_to_overtime_and_then_is_a_draw() {
    let mut game = two_a_side();
    game.wait(seconds(8.5 * 60.0));
    let mut scored = game.clone();
    scored.visit(1, scored.flags[0].base);
    scored.visit(1, scored.flags[1].base);
    assert_eq!([game.outcome(), scored.outcome()], [None, Some(Outcome::Lost)]);
    game.wait(seconds(2.5 * 60.0));
    assert_eq!(game.outcome(), Some(Outcome::Finished));
}

#[test]
fn every_pitch_is_the_same_from_either_end() {
    for (name, seed) in [("meadow", 0), ("dunes", 0), ("tundra", 0), ("random", 5), ("random", 6)] {
        let level = landscape::pitch(name, seed).unwrap();
        assert!(level.heights.iter().eq(level.heights.iter().rev()));
        let has_twin = |block: &Block| {
            level.cover.contains(&Block { at: Spot::nearest(-block.at.place()), ..*block })
        };
        assert!(level.cover.len() > 30 && level.cover.iter().all(has_twin));
    }
}

#[test]
fn bots_even_the_teams_whoever_plays() {
    let sizes = |options: Options| {
        let game = Tanks::new(&Setup::new(options).map_err(|cause| cause.to_string())?);
        assert!(game.tanks.iter().all(Tank::is_alive));
        Ok::<_, String>([0, 1].map(|team| game.tanks.iter().filter(|it| it.team == team).count()))
    };
    let flags = |players| Options::mode("flags").with_players(players);
    assert_eq!(sizes(flags(1)), Ok([4, 4]));
    assert_eq!(sizes(flags(16)), Ok([8, 8]));
    assert_eq!(sizes(flags(3).with_extra("sides", "allied").with_extra("squad", 1)), Ok([3, 3]));
    let mut lopsided = flags(10);
    lopsided.teams = [vec![0; 9], vec![1]].concat();
    assert_eq!(sizes(lopsided), Err("the size of a team is 9, but must be from 1 to 8".into()));
}

#[test]
fn bots_attack_defend_and_escort() {
    let mut run = Run::with_bots(setup(Options::mode("flags").with_seed(3)), Skill::Normal);
    let (mut guarding, mut carrying, mut escorted) = (0, 0, 0);
    while run.game().outcome().is_none() {
        run.step(&[]);
        let game = run.game();
        let is_near = |seat: usize, place: Vec2| {
            game.tanks[seat].is_alive() && game.tanks[seat].place().distance(place) < 35.0
        };
        guarding += u32::from(is_near(4, game.flags[0].base));
        if let Custody::Carried(carrier) = game.flags[1].custody {
            carrying += 1;
            let mut comrades =
                [0, 2, 4, 6].into_iter().filter(|&seat| seat != usize::from(carrier));
            escorted += u32::from(comrades.any(|seat| is_near(seat, game.flags[1].place)));
        }
    }
    assert!(run.game().score_of(0) + run.game().score_of(1) >= 3);
    assert!(
        guarding > run.tick() / 3 && escorted > carrying / 3,
        "{guarding} {escorted} {carrying}"
    );
}

#[test]
fn opposed_players_points_are_not_added_up() {
    let mut game = Tanks::new(&setup(Options::mode("flags").with_players(2)));
    [(3, 0), (5, 0), (2, 1)].into_iter().for_each(|(seat, by)| drop(game.destroy(seat, by)));
    assert_eq!(game.score(), 200);
}
