//! What takes more than cargo: the site, the release archive and a check of the layout.

mod archive;
mod imports;
mod layout;
mod notices;
mod site;
mod tools;

use std::env;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [PORT]  Build the site and serve it on 127.0.0.1 (port 8080; 0 takes any free one)
  site          Build the site into target/site
  archive       Build a release archive for this system into target/dist
  layout        Check the crates' sizes, and that no two files import each other";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let done = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["serve"] => site::serve("8080"),
        ["serve", port] => site::serve(port),
        ["site"] => site::build().map(drop),
        ["archive"] => archive::build(),
        ["layout"] => layout::check(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    done.inspect_err(|cause| eprintln!("error: {cause:#}")).map_or(ExitCode::FAILURE, |()| 0.into())
}
