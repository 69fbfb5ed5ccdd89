//! The command line: reads the arguments, runs a command and reports failure.

mod args;
mod bench;
mod check;
mod film;
mod launch;
mod manual;
mod output;
mod request;
mod screenshot;
mod script;
mod sim;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;

use self::args::{Arguments, Command};
use self::output::{AlreadyTold, BadUsage};
use self::request::Request;
use crate::Arcade;
use crate::printable::printable;

pub(crate) fn run(arcade: Arcade) -> ExitCode {
    env_logger::Builder::from_env(
        env_logger::Env::new().filter_or("NORIMONO_LOG", "norimono=warn"),
    )
    .format(|out, record| writeln!(out, "norimono: {}", printable(record.args())))
    .init();
    let matches = args::grammar(&arcade).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let request = Request::new(arcade, &matches, arguments.quality);
    let Err(error) = dispatch(&request, arguments) else { return ExitCode::SUCCESS };
    if !error.is::<AlreadyTold>() {
        output::complain(format_args!("{error:#}"));
    }
    ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
}

fn dispatch(request: &Request, arguments: Arguments) -> Result<()> {
    match arguments.command {
        Some(Command::Manual) => manual::print_manual(args::grammar(&request.arcade)),
        Some(Command::Completions { shell }) => {
            manual::print_completions(args::grammar(&request.arcade), shell)
        }
        Some(Command::Sim(args)) => sim::simulate(request, &args),
        Some(Command::Screenshot(args)) => screenshot::save(request, &args),
        Some(Command::Verify { replays, json }) => sim::verify(&request.arcade, &replays, json),
        Some(Command::Check { levels, map, json }) => check::check(&levels, map.as_deref(), json),
        Some(Command::Bench(args)) => bench::bench(request, &args),
        Some(Command::Play { game, setup }) => {
            launch::window(request, Some(launch::play(request, &game, &setup)?))
        }
        Some(Command::Watch { replay }) => {
            launch::window(request, Some(launch::watch(request, &replay)?))
        }
        None => launch::window(
            request,
            arguments.file.map(|file| launch::open(request, &file)).transpose()?,
        ),
    }
}
