//! The commands for a server's world records: `submit` and `boards`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use norimono_boards::api::{BoardPage, BoardQuery, Entry, ListQuery, Receipt};
use norimono_boards::limits::{LONGEST_PAGE, UPLOAD_BYTES};
use norimono_boards::{Board, Reason};
use norimono_cabinet::Figure;
use norimono_store::settings::SettingsFile;
use norimono_store::{Storage, Store, read_file, read_label};
use pollster::block_on;
use serde_json::{Value, json};

use super::data::tell_notices;
use super::output::{bad_usage, for_each_file, say, say_json};
use crate::boards::{Answer, Api, claim, held, room_key};
use crate::online::{ServerUrl, words::NOT_A_SERVER};
use crate::session::{Catalogue, fresh_seed};

/// How often a listing waits a second for a server that says it has asked too much.
const WAITS: u32 = 30;

#[derive(Args)]
pub(super) struct SubmitArgs {
    /// .nori files
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// The server
    #[arg(long, value_name = "URL")]
    server: String,
    /// One of your names there, or a new one [default: the one that you use there]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    name: Option<String>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub(super) struct BoardsArgs {
    /// The server
    #[arg(long, value_name = "URL")]
    server: String,
    /// Only this board
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// Only the first few entries of each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// Only runs without aids
    #[arg(long)]
    unaided: bool,
    /// Print one JSON object for each entry
    #[arg(long)]
    json: bool,
}

pub(super) fn server_url(typed: &str) -> Result<ServerUrl> {
    ServerUrl::parse(typed).ok_or_else(|| bad_usage(NOT_A_SERVER.with(&[&typed])))
}

pub(super) fn submit(catalogue: &Catalogue, args: &SubmitArgs) -> Result<()> {
    let (server, storage) = (server_url(&args.server)?, Storage::new(Store::open()));
    let name = args.name.clone().unwrap_or_else(|| usual_name(catalogue, &storage, &server));
    let send = |path: &Path| {
        let replay = read_file(path, (UPLOAD_BYTES >> 20) as u64)?;
        let Receipt { board, result, improved, entry } =
            block_on(enter(replay, &name, &storage, &server))?;
        let figure = |result| Figure::score(board.measure, result).text(false);
        let news = if improved {
            String::new()
        } else {
            format!(", which {} doesn't better", figure(result))
        };
        let line = format!(
            "{}: {} is {} of {} on {} with {}{news}",
            path.display(),
            entry.name,
            entry.rank,
            board.entries,
            board.name,
            figure(entry.result)
        );
        let mut object = as_object(&board, &entry);
        (object["result"], object["best_result"], object["improved"]) =
            (result.into(), entry.result.into(), improved.into());
        object["link"] = format!("{server}?entry={}", entry.id).into();
        anyhow::Ok((object, vec![line]))
    };
    let sent = for_each_file(&args.replays, args.json, |_, path| {
        send(path).with_context(|| path.display().to_string())
    });
    tell_notices(&storage).and(sent)
}

/// The name that the player has on a server, or else the one that they have in rooms, or else one made up.
fn usual_name(catalogue: &Catalogue, storage: &Storage, server: &ServerUrl) -> String {
    let there = held(storage, server).into_iter().next().map(|it| it.name);
    let in_rooms =
        || SettingsFile::open(storage, catalogue.default_settings()).1.online_name.0.to_string();
    let name = there.filter(|name| !name.is_empty()).unwrap_or_else(in_rooms);
    if name.is_empty() { format!("Player {}", fresh_seed()) } else { name }
}

async fn enter(
    replay: Vec<u8>,
    name: &str,
    storage: &Storage,
    server: &ServerUrl,
) -> Answer<Receipt> {
    let (key, seat) = (room_key(storage, server), read_label(&replay).and_then(|run| run.own_seat));
    if let Some(own) =
        held(storage, server).iter().find(|it| it.player.is_some() && it.name == name)
    {
        match Api::of(own)?.enter(replay.clone(), key, seat).await {
            Err(refusal) if refusal.reason == Reason::UnknownSecret => {}
            answer => return answer,
        }
    }
    Api::of(&claim(storage, server, name).await?)?.enter(replay, key, seat).await
}

pub(super) fn list(args: &BoardsArgs) -> Result<()> {
    let api = Api::visitor(server_url(&args.server)?);
    let mut names = BTreeSet::from_iter(args.board.clone());
    let mut skip = args.board.is_none().then_some(0);
    while skip.is_some() {
        let query = ListQuery { skip, limit: Some(LONGEST_PAGE), ..ListQuery::default() };
        let boards = patiently(async || api.boards(&query).await)?;
        skip = boards.next.filter(|&next| Some(next) > skip);
        names.extend(boards.items.into_iter().map(|placing| placing.board.name));
    }
    if names.is_empty() && !args.json {
        say(format_args!("nobody is on a board at {}", api.server))?;
    }
    names.iter().try_for_each(|name| list_board(&api, name, args))
}

fn list_board(api: &Api, name: &str, args: &BoardsArgs) -> Result<()> {
    let (mut left, mut after) = (args.top.unwrap_or(u32::MAX), None);
    loop {
        let query =
            BoardQuery { unaided: args.unaided, after, limit: Some(left), ..BoardQuery::default() };
        let BoardPage { board, entries, next, .. } =
            patiently(async || api.board(name, &query).await).context(name.to_owned())?;
        if query.after.is_none() && !args.json {
            say(name)?;
        }
        for entry in &entries {
            if args.json {
                say_json(&as_object(&board, entry))
            } else {
                say(as_line(&board, entry))
            }?;
        }
        (left, after) = (left.saturating_sub(entries.len() as u32), next);
        if left == 0 || after.is_none() || entries.is_empty() {
            return Ok(());
        }
    }
}

fn patiently<T>(ask: impl AsyncFn() -> Answer<T>) -> Answer<T> {
    for _ in 0..WAITS {
        match block_on(ask()) {
            Err(refusal) if matches!(refusal.reason, Reason::TooOften | Reason::Busy) => {
                std::thread::sleep(Duration::from_secs(1))
            }
            answer => return answer,
        }
    }
    block_on(ask())
}

fn as_object(board: &Board, entry: &Entry) -> Value {
    json!({
        "board": board.name, "rank": entry.rank, "name": entry.name, "result": entry.result, "measure": board.measure,
        "entry": entry.id, "aided": entry.aided, "witnessed": entry.witnessed, "sent": entry.sent,
    })
}

fn as_line(board: &Board, entry: &Entry) -> String {
    let marks = [(entry.aided, " aided"), (entry.witnessed, " witnessed")];
    let marks = String::from_iter(marks.into_iter().filter_map(|(is_so, it)| is_so.then_some(it)));
    let result = Figure::score(board.measure, entry.result).text(false);
    format!("  {:>5} {:<16} {result:>10}  entry {}{marks}", entry.rank, entry.name, entry.id)
}
