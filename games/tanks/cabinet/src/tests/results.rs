//! What the results say of each seat, and what seats are called.

use norimono_cabinet::{Figure, Results};
use norimono_sim::{Entrant, Outcome};

use super::*;
use crate::livery::Livery;

fn played_out(mut run: Run<Tanks>) -> Run<Tanks> {
    assert!(run.play_out(seconds(480.0)).finished);
    run
}

fn results(stand: &Stand<TanksCabinet>, seat: usize) -> Results {
    TanksCabinet::results(&stand.frame(), seat)
}

fn names(stand: &Stand<TanksCabinet>) -> Vec<String> {
    (0..stand.run().game().seats()).map(|seat| TanksCabinet::name(&stand.frame(), seat)).collect()
}

#[test]
fn the_results_of_a_match_rank_every_seat_by_kills() {
    let stand = viewing(played_out(bots(Options::mode("versus"), Skill::Expert)), &[0]);
    let Results { headline, standings, .. } = results(&stand, 0);
    let rows = Vec::from_iter(standings.iter().map(|it| it.1.text(false).parse::<u32>().unwrap()));
    assert_eq!((headline.as_str(), names(&stand)[standings[0].0].as_str()), ("Victory", "You"));
    assert!(rows.len() == 4 && rows[0] == 10 && rows.is_sorted_by(|a, b| a >= b), "{rows:?}");
}

#[test]
fn each_seat_of_a_match_has_its_own_headline_and_figures() {
    let setup = Setup::new(Options::mode("versus").with_extra("bots", 1)).unwrap();
    let stand = viewing(played_out(Run::new(setup)), &[1]);
    let [idle, bot] = [0, 1].map(|seat| results(&stand, seat));
    assert_eq!([idle.headline, bot.headline], ["Defeat", "Victory"]);
    assert_eq!([idle.lines[0].1, bot.lines[0].1], [0, 5].map(Figure::Count));
}

#[test]
fn a_winner_among_players_is_named_unless_the_window_is_theirs_alone() {
    let setup = Setup::new(Options::mode("versus").with_players(3)).unwrap();
    let entrants = vec![Entrant::PERSON, Entrant::PERSON, Entrant::bot(Skill::Expert).named("Aki")];
    let run = played_out(Run::with_entrants(setup, entrants));
    assert_eq!(run.game().outcome(), Some(Outcome::WonBy(2)));
    let mut stand = viewing(run, &[0, 1, 2]);
    assert_eq!([0, 2].map(|seat| results(&stand, seat).headline), ["Aki wins"; 2]);
    stand.view_options.viewers = vec![Viewer::of(2)];
    assert_eq!([0, 2].map(|seat| results(&stand, seat).headline), ["Aki wins", "Victory"]);
}

#[test]
fn a_level_match_is_a_draw_once_the_time_is_up() {
    let setup = Setup::new(Options::mode("versus").with_players(2)).unwrap();
    assert_eq!(results(&viewing(played_out(Run::new(setup)), &[0, 1]), 1).headline, "Draw");
}

#[test]
fn comrades_share_their_figures() {
    let mut run = bots(Options::default().with_players(4), Skill::Expert);
    let kills = run.play_out(seconds(30.0)).stats.get("kills").unwrap();
    let stand = viewing(run, &[3]);
    assert!(kills > 0 && results(&stand, 3).lines[0].1 == Figure::Count(kills));
    assert_eq!(results(&stand, 0), results(&stand, 3));
}

#[test]
fn a_run_that_was_given_up_claims_no_outcome_and_no_accuracy_without_a_shot() {
    for mode in Tanks::MODES {
        let options = Options::mode(mode.name).with_players(mode.max_players);
        let stand = battle(options, None);
        for seat in 0..stand.run().game().seats() {
            let Results { headline, lines, .. } = results(&stand, seat);
            assert_eq!(headline, "Unfinished");
            assert!(lines.iter().all(|(_, figure)| *figure == Figure::Count(0)), "{lines:?}");
        }
    }
}

#[test]
fn a_seat_goes_by_its_given_name_and_among_several_only_an_online_player_is_you() {
    let options = Options::mode("versus").with_players(3).with_extra("bots", 2);
    let entrants = vec![Entrant::PERSON.named("Aki")];
    let mut stand = viewing(Run::with_entrants(Setup::new(options).unwrap(), entrants), &[2]);
    assert_eq!(names(&stand), ["Aki", "2P", "3P", "Ruby", "Violet"]);
    stand.view_options.is_online = true;
    assert_eq!(names(&stand), ["Aki", "2P", "You", "Ruby", "Violet"]);
    stand.view_options.viewers = vec![Viewer::of(3)];
    assert_eq!(names(&stand), ["Aki", "2P", "3P", "Ruby", "Violet"]);
}

#[test]
fn no_two_tanks_of_a_full_match_share_a_colour() {
    for players in 1..=16 {
        let run =
            bots(Options::mode("versus").with_players(players).with_extra("bots", 7), Skill::Easy);
        let tanks = run.game().tanks().iter().enumerate();
        let colors =
            Vec::from_iter(tanks.map(|(seat, it)| Livery::of(it.kind, seat, players.into()).body));
        assert!((0..colors.len()).all(|seat| !colors[..seat].contains(&colors[seat])), "{players}");
    }
}
