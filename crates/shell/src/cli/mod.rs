//! The command line: reads the arguments, runs a command and reports failure.

mod admin;
mod arcade;
mod args;
mod bench;
mod boards;
mod check;
mod cups;
mod data;
mod destination;
mod invocation;
mod launch;
mod levels;
mod manual;
mod output;
mod room;
mod screenshot;
mod script;
mod serve;
mod share;
mod sim;
mod tour;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;

use self::args::{Arguments, Verb};
use self::invocation::Invocation;
use self::output::{AlreadyTold, BadUsage};
use crate::session::Catalogue;
use norimono_sim::printable;

pub(crate) fn run(catalogue: Catalogue) -> ExitCode {
    let matches = args::grammar(&catalogue).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let level = if matches!(arguments.command, Some(Verb::Serve(_))) {
        "norimono=info"
    } else {
        "norimono=warn"
    };
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("NORIMONO_LOG", level))
        .format(|out, record| writeln!(out, "norimono: {}", printable(record.args())))
        .init();
    let invocation = Invocation::new(catalogue, &matches, arguments.quality);
    let Err(error) = dispatch(&invocation, arguments) else { return ExitCode::SUCCESS };
    if !error.is::<AlreadyTold>() {
        output::complain(format_args!("{error:#}"));
    }
    ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
}

fn dispatch(invocation: &Invocation, arguments: Arguments) -> Result<()> {
    match arguments.command {
        Some(Verb::Manual) => manual::print_manual(args::grammar(&invocation.catalogue)),
        Some(Verb::Completions { shell }) => {
            manual::print_completions(args::grammar(&invocation.catalogue), shell)
        }
        Some(Verb::Sim(args)) => sim::simulate(invocation, &args),
        Some(Verb::Screenshot(args)) => screenshot::save(invocation, &args),
        Some(Verb::Verify { replays, json }) => sim::verify(&invocation.catalogue, &replays, json),
        Some(Verb::Check { levels, map, json }) => {
            check::check(&invocation.catalogue, &levels, map.as_deref(), json)
        }
        Some(Verb::Bench(args)) => bench::bench(invocation, &args),
        Some(Verb::Levels { game, json }) => {
            levels::list(&invocation.catalogue, game.as_deref(), json)
        }
        Some(Verb::Edit { level }) => launch::edit(invocation, level.as_deref()),
        Some(Verb::Share(args)) => share::share(&invocation.catalogue, &args),
        Some(Verb::Tour { json }) => tour::events(&invocation.catalogue, json),
        Some(Verb::Daily { date, json }) => tour::dailies(&invocation.catalogue, date, json),
        Some(Verb::Cups { json }) => cups::list(&invocation.catalogue, json),
        Some(Verb::Records { json }) => data::records(json),
        Some(Verb::Export { file }) => data::export(&invocation.catalogue, &file),
        Some(Verb::Import { file }) => data::import(&invocation.catalogue, &file),
        Some(Verb::Play { game, setup }) => {
            launch::play(invocation, &game.unwrap_or_default(), &setup)
        }
        Some(Verb::Host(args)) if args.setup.event.is_some() => {
            Err(output::bad_usage("an event is for one player, so a room can't play it"))
        }
        Some(Verb::Host(args)) => room::host(invocation, &args),
        Some(Verb::Join(args)) => room::join(invocation, &args),
        Some(Verb::Serve(args)) => serve::serve(&invocation.catalogue, args),
        Some(Verb::Submit(args)) => boards::submit(&invocation.catalogue, &args),
        Some(Verb::Boards(args)) => boards::list(&args),
        Some(Verb::Admin(args)) => admin::run(&args),
        Some(Verb::Watch { replay }) => launch::watch(invocation, &replay),
        None => launch::open(invocation, arguments.file.as_deref()),
    }
}
