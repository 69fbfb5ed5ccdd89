//! The builds that take more than cargo: the site and the release archive.

mod archive;
mod notices;
mod site;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [PORT]  Build the site and serve it on 127.0.0.1 (port 8080; 0 takes any free one)
  site          Build the site into target/site
  archive       Build a release archive for this system into target/dist";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let done = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["serve"] => site::serve("8080"),
        ["serve", port] => site::serve(port),
        ["site"] => site::build().map(drop),
        ["archive"] => archive::build(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    done.inspect_err(|cause| eprintln!("error: {cause:#}")).map_or(ExitCode::FAILURE, |()| 0.into())
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| repository().join("target"), PathBuf::from)
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

fn build_norimono(options: &[&str]) -> Result<()> {
    let mut cargo = cargo();
    cargo.args(["build", "--package", "norimono", "--bin", "norimono"]).args(options);
    run(cargo.arg("--target-dir").arg(target_folder()))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("can't start {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}

/// Makes a folder anew, so that nothing from an earlier build is shipped.
fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("can't empty {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Copies a file or a whole folder, making the folders above it.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))
        });
    }
    to.parent().map(fs::create_dir_all).transpose()?;
    fs::copy(from, to).map(drop).with_context(|| format!("can't copy {}", from.display()))
}
