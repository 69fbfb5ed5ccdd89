//! The file behind a player's level. Saving it starts a new run; a faulty save changes nothing.

use std::mem;
use std::path::{Path, PathBuf};

use anyhow::Result;
use norimono_levels::MAX_FILE_BYTES;

use super::GameScreen;
use crate::app::Shell;
use crate::arcade::Order;
use crate::platform::{FileWatch, Task, read_file};

crate::phrases! {
    HALF_SAVED = "{}: the file looks half-saved. Save it again to play it as it is.",
        "{}: 保存の途中のようです。このまま遊ぶには、もう一度保存してください。";
}

pub(super) struct LevelFile {
    order: Order,
    path: PathBuf,
    watch: FileWatch,
    /// The file as it was when this run began.
    bytes: Vec<u8>,
    /// The last save that looked cut short.
    doubted: Vec<u8>,
    /// Those that the player has yet to be told.
    warnings: Vec<String>,
    remaking: Option<Task<Result<GameScreen>>>,
}

impl LevelFile {
    pub fn new(order: Order, path: &Path, warnings: Vec<String>) -> Self {
        // A pipe can't be read twice, nor saved again.
        let bytes = path.is_file().then(|| read_file(path, MAX_FILE_BYTES as u64 >> 20));
        Self {
            order,
            path: path.into(),
            watch: FileWatch::new(path),
            bytes: bytes.and_then(Result::ok).unwrap_or_default(),
            doubted: Vec::new(),
            warnings,
            remaking: None,
        }
    }

    /// A game on the file's new level, once there is one.
    pub fn remade(&mut self, shell: &Shell) -> Option<GameScreen> {
        for warning in self.warnings.drain(..) {
            shell.tell(format_args!("{}: {warning}", self.order.options.level));
        }
        if self.watch.changed() {
            let (order, path, quality) = (self.order.clone(), self.path.clone(), shell.quality);
            self.remaking = Some(Task::spawn(move || {
                Ok(GameScreen::on_file(order, &path)?.switched_on(quality))
            }));
        }
        let remade = self.remaking.as_mut()?.poll()?;
        let mut screen = remade.map_err(|error| shell.tell(format_args!("{error:#}"))).ok()?;
        let new = screen.file.as_mut()?;
        if new.bytes != self.doubted && is_cut_short(&self.bytes, &new.bytes) {
            self.doubted = mem::take(&mut new.bytes);
            shell.tell(HALF_SAVED.with(&[&self.path.display()]));
            return None;
        }
        // The old watch carries on, so that it notices a save made while this one was loading.
        mem::swap(&mut new.watch, &mut self.watch);
        Some(screen)
    }
}

/// Whether a file seems to have lost its end. The top of a maze, or most of a table, is a level
/// too, so only what the file held before can tell.
fn is_cut_short(old: &[u8], new: &[u8]) -> bool {
    let drawn = new.trim_ascii_end();
    let mut rows = new.rsplit(|&byte| byte == b'\n');
    let ends_within_a_row = match (rows.next(), rows.next()) {
        (Some(last @ [.., b'#' | b'.']), Some(above)) => last.len() < above.trim_ascii_end().len(),
        _ => false,
    };
    drawn.len() < old.trim_ascii_end().len()
        && (old.starts_with(drawn) || (ends_within_a_row && old.ends_with(b"\n")))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAZE: &[u8] = b"#####\n#S..#\n#...#\n#####\n";

    #[test]
    fn a_file_that_lost_its_end_is_cut_short_even_if_it_was_edited() {
        assert!((1..MAZE.len() - 1).all(|length| is_cut_short(MAZE, &MAZE[..length])));
        assert!(is_cut_short(MAZE, b"#####\n#.S.#\n#.."));
    }

    #[test]
    fn a_file_that_was_saved_whole_is_not() {
        let smaller = b"####\r\n#S.#\r\n####";
        for new in [MAZE, MAZE.trim_ascii_end(), smaller, &MAZE.repeat(2)] {
            assert!(!is_cut_short(MAZE, new), "{}", new.escape_ascii());
        }
    }
}
