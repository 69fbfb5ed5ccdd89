//! What can be started from a board: an entry's replay, a run against entries, or a plain one.

use anyhow::{Context, Result, anyhow};
use norimono_boards::api::{BoardQuery, Entry};
use norimono_boards::{Board, Reason, Refusal};
use norimono_sim::{Measure, Options};
use norimono_store::levels::code;

use crate::boards::{Api, explained};
use crate::screens::game::Author;
use crate::screens::{GameScreen, Load};
use crate::session::{Challenge, Rival, RunRequest};

/// How many ghosts a run takes.
pub(super) const MOST_GHOSTS: usize = 5;

fn told(refusal: Refusal) -> anyhow::Error {
    anyhow!(explained(&refusal))
}

pub(super) fn watch(api: &Api, entry: Entry) -> Load {
    Load::Asked(api.ask(async |api| viewer(api, entry).await))
}

/// A run against some entries. The worst of them is the one to beat.
pub(super) fn chase(api: &Api, entries: Vec<Entry>) -> Load {
    Load::Alone(Box::new(Load::Asked(api.ask(async |api| challenge(api, entries).await))))
}

/// A run of a board's setup.
pub(super) fn play(api: &Api, board: Board) -> Load {
    Load::Alone(Box::new(Load::Asked(api.ask(async |api| run(api, board).await))))
}

/// Where a link from the server's web pages leads: `entry=ID`, perhaps with `chase`, or `board=NAME`.
pub(crate) fn follow_link(api: &Api, parameter: impl Fn(&str) -> Option<String>) -> Option<Load> {
    let (entry, chases, board) =
        (parameter("entry"), parameter("chase").is_some(), parameter("board"));
    let task = match (entry, board) {
        (Some(id), _) => api.ask(async move |api| {
            let id =
                id.parse().map_err(|_| told(Reason::NotFound.because("there is no such entry")))?;
            let entry = api.entry(id).await.map_err(told)?.entry;
            if chases { challenge(api, vec![entry]).await } else { viewer(api, entry).await }
        }),
        (_, Some(name)) => api.ask(async move |api| {
            let top = BoardQuery { limit: Some(1), ..BoardQuery::default() };
            run(api, api.board(&name, &top).await.map_err(told)?.board).await
        }),
        _ => return None,
    };
    Some(Load::Asked(task))
}

async fn viewer(api: &Api, entry: Entry) -> Result<Load> {
    let replay = api.replay(entry.id).await.map_err(told)?;
    Ok(Load::screen(move |catalogue, _, quality| {
        let (session, author) =
            (catalogue.open_replay(&replay)?, Author::Ranked(entry.name, entry.seat.into()));
        log::info!("watching entry {}", entry.id);
        let is_timed = session.measure() == Measure::Time;
        let mut screen = GameScreen::watching(session, author);
        if is_timed {
            screen = screen.at_lap(entry.seat.into(), entry.result);
        }
        Ok(Box::new(screen.with_cabinet(quality)))
    }))
}

async fn challenge(api: &Api, mut entries: Vec<Entry>) -> Result<Load> {
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.rank));
    let mut rivals = Vec::new();
    for Entry { id, name, result, seat, .. } in entries.into_iter().take(MOST_GHOSTS) {
        let replay = api.replay(id).await.map_err(told)?;
        rivals.push(Rival { challenge: Challenge { name, result }, replay, seat: seat.into() });
    }
    Ok(Load::screen(move |catalogue, _, quality| {
        let mut session =
            catalogue.open_replay(&rivals.first().context("there is nobody to chase")?.replay)?;
        session.chase(&rivals)?;
        log::info!(
            "chasing {}",
            Vec::from_iter(rivals.iter().map(|it| &*it.challenge.name)).join(", ")
        );
        Ok(Box::new(GameScreen::playing(session).with_cabinet(quality)))
    }))
}

async fn run(api: &Api, board: Board) -> Result<Load> {
    if let Some(key) = board.level_key() {
        let text = api.level_file(key, "code").await.map_err(told)?;
        let file = code::decode(&String::from_utf8_lossy(&text))
            .context("the server has sent no level")??;
        // A play that goes uncounted is no reason to hold up the game.
        let key = key.to_owned();
        api.ask(async move |api| api.count_play(&key).await);
        return Ok(Load::Trial(Box::new(file)));
    }
    let setup = board.setup;
    if let Some(event) = setup.event {
        return Ok(Load::Event(event));
    }
    Ok(Load::screen(move |catalogue, _, quality| {
        let mut options = Options::mode(&setup.mode)
            .with_level(&setup.level)
            .with_difficulty(setup.difficulty.unwrap_or_default());
        options.extras = setup.extras;
        let request = RunRequest::new(catalogue.game(&setup.game)?, options).in_window(None)?;
        Ok(Box::new(GameScreen::playing(catalogue.start(&request)?).with_cabinet(quality)))
    }))
}
