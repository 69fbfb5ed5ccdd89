//! Holds the source to the shape that docs/architecture.md describes.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::imports::Modules;
use crate::tools::repository;

/// The crates that may name a game: the list of games, and the readers of their level files.
const KNOW_THE_GAMES: [&str; 2] = ["arcade", "levels"];

/// Prints each crate's share of the code, and fails with all that is out of place.
pub fn check() -> Result<()> {
    let (engine, games) =
        (inside(&repository().join("crates"))?, inside(&repository().join("games"))?);
    let mut crates = engine.clone();
    for game in &games {
        crates.extend(inside(game)?.into_iter().filter(|part| part.is_dir()));
    }
    let mut faults = Vec::new();
    let sizes = Result::<Vec<_>>::from_iter(crates.iter().map(|folder| lines(folder)))?;
    let total: usize = sizes.iter().sum();
    for (folder, size) in crates.iter().zip(sizes) {
        println!("{:>24} {size:>6} lines, {:>2}%", short(folder), 100 * size / total);
        if 4 * size > total {
            faults.push(format!("{} holds over a quarter of the code", short(folder)));
        }
        for [one, other] in Modules::read(&folder.join("src"))?.mutual_imports() {
            faults.push(format!("{} and {} import each other", short(one), short(other)));
        }
    }
    let names = Vec::from_iter(games.iter().filter_map(|game| game.file_name()?.to_str()));
    for folder in engine.iter().filter(|it| !KNOW_THE_GAMES.iter().any(|name| it.ends_with(name))) {
        for (file, text) in sources(folder)? {
            let text = text.to_lowercase();
            let mut words = text.split(|letter: char| !letter.is_alphabetic());
            let named = words.find(|word| names.contains(word));
            faults.extend(named.map(|game| format!("{} names the game {game}", short(&file))));
        }
    }
    ensure!(faults.is_empty(), "the layout has faults:\n{}", faults.join("\n"));
    Ok(())
}

fn short(path: &Path) -> String {
    path.strip_prefix(repository()).unwrap_or(path).display().to_string()
}

fn inside(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn lines(folder: &Path) -> Result<usize> {
    Ok(sources(folder)?.iter().map(|(_, text)| text.lines().count()).sum())
}

/// Every Rust file under a folder, with its text.
fn sources(folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut found = Vec::new();
    for path in inside(folder)? {
        if path.is_dir() {
            found.extend(sources(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push((path.clone(), fs::read_to_string(path)?));
        }
    }
    Ok(found)
}
