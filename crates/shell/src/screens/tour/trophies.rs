//! What the trophy room holds: every medal that can be won, and every best that has been set.

use glam::UVec2;
use norimono_render::Color;
use norimono_sim::{Mode, Options, Round};
use norimono_store::{Record, RunId};
use norimono_tour::{Cup, Medal, parse_daily_name};

use crate::screens::Shell;
use crate::screens::ceremony::{POINTS, class_name, cup_color, ordinal, round_name, venue_name};
use crate::screens::event_words::{DAILY, TOUR, said, tier_name};
use crate::screens::run_words::SetupWords;
use crate::session::{Best, Catalogue, GameListing, RunRequest};
use crate::ui::CUPS;

/// One place on a shelf.
pub(super) struct Trophy {
    pub title: String,
    /// The rest of what it is for.
    pub about: String,
    /// What tells it from another place of that title, while it has no figure.
    pub mode: &'static str,
    pub ribbon: Color,
    /// Whether it is a medal's place, and not only a best's.
    pub is_for_medal: bool,
    pub medal: Option<Medal>,
    /// In a cup, what stands there in the place of a medal.
    pub cup: Option<CupPrize>,
    /// The best result in words, and its run.
    pub best: Option<(String, RunId)>,
}

/// A cup's shelf has its trophy, with the final place, and then the place in each round.
#[derive(Clone, Copy)]
pub(super) enum CupPrize {
    Trophy(Option<u8>),
    Round(Option<u8>),
}

/// A display case, which is a page of the room.
pub(super) struct Case {
    pub title: String,
    pub trophies: Vec<Trophy>,
}

/// The modes that have medals in free play. Bots may have to drive to find that out.
pub(super) fn modes_with_medals(catalogue: &Catalogue) -> Vec<(GameListing, &'static Mode)> {
    let modes = catalogue.games().flat_map(|game| game.modes.iter().map(move |mode| (game, mode)));
    let has_medals = |&(game, mode): &(GameListing, &Mode)| {
        let card = catalogue.card(&RunRequest::new(game, Options::mode(mode.name)), UVec2::ZERO);
        card.is_ok_and(|card| card.targets.is_some() && card.mode.name == mode.name)
    };
    modes.filter(has_medals).collect()
}

/// The tour's, the daily challenges', and each game's.
pub(super) fn cases(with_medals: &[(GameListing, &'static Mode)], shell: &Shell) -> Vec<Case> {
    let of_event = |title: String, about: String, game: &str, best: Option<&Best>| {
        let info = shell.catalogue.game(game).ok()?.info;
        Some(Trophy {
            title,
            about: format!("{} · {about}", info.title),
            mode: "",
            ribbon: info.accent,
            is_for_medal: true,
            cup: None,
            medal: best.and_then(|best| best.medal),
            best: best.map(|best| (shell.score(best.measure, best.result), best.run.clone())),
        })
    };
    let bests = &shell.laurels.bests;
    let tour = shell.catalogue.tour().events().iter().filter_map(|event| {
        of_event(
            said(&event.title).into(),
            tier_name(event.tier?),
            &event.game,
            bests.get(&event.name),
        )
    });
    let dailies = bests.iter().rev().filter_map(|(name, best)| {
        let (date, game) = parse_daily_name(name)?;
        of_event(date.to_string(), DAILY.to_string(), game, Some(best))
    });
    let mut cases = vec![
        Case { title: TOUR.to_string(), trophies: tour.collect() },
        Case { title: DAILY.to_string(), trophies: dailies.collect() },
    ];
    let cups = Vec::from_iter(shell.catalogue.cups().iter().flat_map(|cup| cup_shelf(cup, shell)));
    if !cups.is_empty() {
        cases.insert(1, Case { title: CUPS.to_string(), trophies: cups });
    }
    cases.extend(shell.catalogue.games().map(|game| {
        let modes =
            with_medals.iter().filter(|(of, _)| of.name == game.name).map(|&(_, mode)| mode);
        Case { title: game.info.title.to_string(), trophies: free_play(game, modes, shell) }
    }));
    cases
}

/// A place for the best medal on each level of each of these modes, and then every other table's best.
fn free_play<'a>(
    game: GameListing,
    modes: impl Iterator<Item = &'a Mode>,
    shell: &Shell,
) -> Vec<Trophy> {
    let is_here = |run: &&Record| {
        run.table.game == game.name && run.table.is_as_free_play() && !run.table.changed_tuning
    };
    let mut leaders = Vec::from_iter(
        shell
            .records
            .tables()
            .into_values()
            .filter_map(|runs| runs.first().copied())
            .filter(is_here),
    );
    let of_run = |run: &Record, is_for_medal| {
        let words = SetupWords::new(&run.table, &run.level_title, &shell.catalogue);
        Trophy {
            title: words.level,
            about: format!("{} · {}", game.info.word(&run.table.mode), words.details),
            mode: "",
            ribbon: game.info.accent,
            is_for_medal,
            cup: None,
            medal: run.medal(),
            best: run.result().map(|result| (shell.score(run.measure, result), run.id.clone())),
        }
    };
    let mut trophies = Vec::new();
    for (mode, &level) in modes.flat_map(|mode| mode.levels.iter().map(move |level| (mode, level)))
    {
        let on_level = leaders
            .iter()
            .enumerate()
            .filter(|(_, run)| run.table.mode == mode.name && run.table.level == level);
        let best = on_level.max_by_key(|(_, run)| {
            (run.medal(), run.result().map(|it| run.measure.rank(it).saturating_neg()))
        });
        let title = game.info.word(level).to_string();
        trophies.push(match best.map(|(place, _)| place) {
            Some(place) => Trophy { title, ..of_run(leaders.remove(place), true) },
            None => Trophy {
                title,
                about: game.info.word(mode.name).into(),
                mode: game.info.word(mode.name),
                ribbon: game.info.accent,
                is_for_medal: true,
                cup: None,
                medal: None,
                best: None,
            },
        });
    }
    trophies.extend(leaders.into_iter().map(|run| of_run(run, run.medal().is_some())));
    trophies
}

/// The best try at a cup. Its trophy's replay is that of the last round.
fn cup_shelf(cup: &Cup, shell: &Shell) -> Vec<Trophy> {
    let best = shell.records.trophy(&cup.name).unwrap_or_default();
    let result = best.result();
    let figure = |(place, points)| format!("{} · {}", ordinal(place), POINTS.with(&[&points]));
    let mut shelf = vec![Trophy {
        title: said(&cup.title).into(),
        about: class_name(cup, &shell.catalogue),
        mode: "",
        ribbon: cup_color(cup),
        is_for_medal: true,
        medal: result.and_then(|(place, _)| (place <= 3).then(|| 4 - place)),
        cup: Some(CupPrize::Trophy(result.map(|(place, _)| place))),
        best: result.map(figure).zip(best.runs.last().map(|run| run.id.clone())),
    }];
    shelf.extend((0..Round::COUNT).map(|round| {
        let timed = |run: &&Record| Some((shell.score(run.measure, run.result()?), run.id.clone()));
        Trophy {
            title: venue_name(cup, round, &shell.catalogue),
            about: format!("{} · {}", said(&cup.title), round_name(round)),
            mode: "",
            ribbon: cup_color(cup),
            is_for_medal: false,
            medal: None,
            cup: Some(CupPrize::Round(best.place_in(round))),
            best: best.runs.get(round).and_then(timed),
        }
    }));
    shelf
}
