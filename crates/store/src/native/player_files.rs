//! Files that a player names: reading one, and noticing when it is saved again.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::listing::too_large;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A file that has been the same for this many more looks has come to rest.
const LOOKS_AT_REST: u8 = 4;

/// A whole file, unless it has more than `limit_mib` MiB. The error doesn't name the file.
pub fn read_file(path: &Path, limit_mib: u64) -> io::Result<Vec<u8>> {
    let (file, limit) = (File::open(path)?, limit_mib << 20);
    let stated = file.metadata()?.len();
    if stated > limit {
        return Err(too_large(limit_mib));
    }
    // A pipe states no size, so the limit also holds while reading.
    let mut bytes = Vec::with_capacity(stated as usize);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit_mib)) } else { Ok(bytes) }
}

/// A player's file stays where it is, so the program never holds the only copy.
pub(crate) fn only_copy(_: &Path) -> Option<Vec<u8>> {
    None
}

/// A file's time and size, if it is there.
type Stamp = Option<(SystemTime, u64)>;

/// Tells when one file has been saved again.
pub struct FileWatch {
    path: PathBuf,
    looked: Instant,
    seen: Stamp,
    /// How many looks since have seen the same.
    rested: u8,
    reported: Stamp,
}

impl FileWatch {
    /// Watches a file from now on.
    pub fn new(path: &Path) -> Self {
        let stamp = stamp(path);
        Self { path: path.into(), looked: Instant::now(), seen: stamp, rested: 0, reported: stamp }
    }

    /// True once for each save. It is cheap enough to ask every frame.
    pub fn changed(&mut self) -> bool {
        self.looked.elapsed() >= LOOK_EVERY && self.look()
    }

    /// A change counts once the file has come to rest, so that an editor has finished writing.
    fn look(&mut self) -> bool {
        let stamp = stamp(&self.path);
        self.rested = if stamp == self.seen { self.rested.saturating_add(1) } else { 0 };
        let changed = stamp.is_some() && self.rested >= LOOKS_AT_REST && stamp != self.reported;
        (self.looked, self.seen) = (Instant::now(), stamp);
        if changed {
            self.reported = stamp;
        }
        changed
    }
}

fn stamp(path: &Path) -> Stamp {
    let about = fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_up_to_the_limit_and_refused_past_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(1 << 20).unwrap();
        assert_eq!(read_file(file.path(), 1).unwrap().len(), 1 << 20);
        file.as_file().set_len((1 << 20) + 1).unwrap();
        let refusal = read_file(file.path(), 1).unwrap_err();
        assert_eq!(refusal.to_string(), "the file is over the limit of 1 MiB");
    }

    #[test]
    fn a_save_is_reported_once_after_the_writing_stops() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "#").unwrap();
        let mut watch = FileWatch::new(&path);
        fs::remove_file(&path).unwrap();
        assert_eq!([(); 6].map(|()| watch.look()), [false; 6]);
        fs::write(&path, "#.").unwrap();
        assert_eq!([(); 4].map(|()| watch.look()), [false; 4]);
        fs::write(&path, "#.#").unwrap();
        assert_eq!([(); 6].map(|()| watch.look()), [false, false, false, false, true, false]);
    }
}
