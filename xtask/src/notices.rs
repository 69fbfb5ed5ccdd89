//! The licences of the libraries and the font that are compiled into the program.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::tools::cargo;

/// How the names of files with a licence in them start. `UFL` is the font's.
const NAMES: [&str; 5] = ["LICEN", "UNLICEN", "COPYING", "NOTICE", "UFL"];

/// Writes `THIRD-PARTY.txt` into a folder: the libraries for `target`, then each text once.
pub fn write(target: &str, folder: &Path) -> Result<()> {
    let tree = "tree --package norimono --edges normal,no-proc-macro --prefix none --target";
    let tree = ask_cargo(tree, target)?;
    let used = BTreeSet::from_iter(tree.lines().map(|line| line.trim_end_matches(" (*)")));
    let metadata = ask_cargo("metadata --format-version 1 --filter-platform", target)?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut page = String::from("Norimono is built with these libraries.\n\n");
    let mut texts = BTreeMap::<String, BTreeSet<String>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(name.as_str()) {
            writeln!(page, "{name}: {}", field("license"))?;
            for file in licence_files(&Path::new(field("manifest_path")).with_file_name("")) {
                let text = String::from_utf8_lossy(&fs::read(file)?).trim().to_owned();
                texts.entry(text).or_default().insert(name.clone());
            }
        }
    }
    for (text, names) in texts {
        writeln!(page, "\n\n======== {}\n\n{text}", Vec::from_iter(names).join(", "))?;
    }
    Ok(fs::write(folder.join("THIRD-PARTY.txt"), page)?)
}

fn ask_cargo(question: &str, target: &str) -> Result<String> {
    let answer = cargo().args(question.split(' ')).arg(target).stderr(Stdio::inherit()).output()?;
    ensure!(answer.status.success(), "cargo {question} {target} failed");
    Ok(String::from_utf8(answer.stdout)?)
}

fn licence_files(package: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let folders = [package.to_owned(), package.join("fonts")];
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let is_licence = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        NAMES.iter().any(|start| name.starts_with(start)) && entry.path().is_file()
    };
    entries.filter(is_licence).map(|entry| entry.path())
}
