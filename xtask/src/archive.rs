//! The release archive, laid out to be unpacked over `~/.local` or `/usr/local`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::process::Command;

use anyhow::Result;

use crate::tools::{build_norimono, copy, empty_folder, repository, run, target_folder};
use crate::{notices, site};

/// Files of the repository, and their folders under `share`.
const COPIED: [(&str, &str); 8] = [
    ("packaging/norimono.desktop", "applications"),
    ("packaging/norimono.svg", "icons/hicolor/scalable/apps"),
    ("README.md", "doc/norimono"),
    ("CHANGELOG.md", "doc/norimono"),
    ("docs", "doc/norimono"),
    ("levels", "doc/norimono"),
    ("LICENSE-APACHE", "doc/norimono"),
    ("LICENSE-MIT", "doc/norimono"),
];

/// What the program prints for these arguments, and where that goes under `share`.
const PRINTED: [(&[&str], &str, &str); 5] = [
    (&["manual"], "man/man1", "norimono.1"),
    (&["completions", "bash"], "bash-completion/completions", "norimono"),
    (&["completions", "fish"], "fish/vendor_completions.d", "norimono.fish"),
    (&["completions", "zsh"], "zsh/site-functions", "_norimono"),
    (&["completions", "powershell"], "powershell", "norimono.ps1"),
];

/// Builds the archive for the system that it runs on.
pub fn build() -> Result<()> {
    build_norimono(&["--release"])?;
    let name = format!("norimono-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let dist = target_folder().join("dist");
    let (folder, share) = (dist.join(&name), dist.join(&name).join("share"));
    empty_folder(&folder)?;

    let program_name = format!("norimono{EXE_SUFFIX}");
    let program = folder.join("bin").join(&program_name);
    copy(&target_folder().join("release").join(program_name), &program)?;
    for (source, place) in COPIED {
        let file_name = source.trim_start_matches("packaging/");
        copy(&repository().join(source), &share.join(place).join(file_name))?;
    }
    copy(&site::build()?, &share.join("norimono/site"))?;
    notices::write("host-tuple", &share.join("doc/norimono"))?;
    for (arguments, place, file_name) in PRINTED {
        fs::create_dir_all(share.join(place))?;
        let file = File::create(share.join(place).join(file_name))?;
        run(Command::new(&program).args(arguments).stdout(file))?;
    }

    // All three systems come with a `tar`, and the one in Windows writes zip files.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(Command::new("tar").args(["-caf", &archive, &name]).current_dir(&dist))?;
    eprintln!("Built {}", dist.join(archive).display());
    Ok(())
}
