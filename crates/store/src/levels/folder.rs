//! The levels folder: keeping, renaming and removing what is in it. Nothing replaces another level.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use norimono_sim::Checksum;

use super::file::MAX_BYTES;
use super::{EXTENSION, LevelFile};
use crate::storage::safe_stem;
use crate::{LEVELS_FOLDER, Notice, Storage, StoredFile, Task};

impl Storage {
    /// The files in the levels folder, by name, for [`read_file`](crate::read_file).
    pub fn levels(&self) -> Vec<PathBuf> {
        self.paths(self.list_levels())
    }

    /// The same, with the one that was written last first.
    pub fn latest_levels(&self) -> Vec<PathBuf> {
        let mut files = self.list_levels();
        files.sort_by_key(|file| Reverse(file.revision));
        self.paths(files)
    }

    /// Whether a file is one of those.
    pub fn has_level(&self, path: &Path) -> bool {
        self.level_name(path).is_some()
    }

    /// The store's name for a file, if it is in the levels folder.
    pub(super) fn level_name(&self, path: &Path) -> Option<String> {
        let name = format!("{LEVELS_FOLDER}/{}", path.file_name()?.to_str()?);
        let own = self.store().path(&name).ok()?;
        let is_same =
            own == path || path.canonicalize().is_ok_and(|it| own.canonicalize().ok() == Some(it));
        is_same.then_some(name)
    }

    /// `title` if no level has it, or else with the first number that makes it new.
    pub fn free_title(&self, title: &str) -> String {
        let stems =
            self.levels().into_iter().filter_map(|it| Some(it.file_stem()?.to_str()?.to_owned()));
        let taken = Vec::from_iter(stems.chain(self.level_files().map(|(_, file)| file.name)));
        let stem =
            title.rsplit_once(' ').filter(|(_, end)| end.len() < 3 && end.parse::<u8>().is_ok());
        let stem = String::from_iter(
            stem.map_or(title, |(stem, _)| stem).chars().take(super::NAME_LENGTH - 5),
        );
        let mut titles =
            std::iter::once(title.into()).chain((2..).map(|number| format!("{stem} {number}")));
        titles.find(|title| !taken.contains(title)).unwrap_or_default()
    }

    /// Keeps a level from someone else, unless it is here. The same from the same maker, with
    /// another result to beat, only brings that up to date. Gives whether it is now stored.
    pub fn keep_received(&self, file: LevelFile) -> Task<bool> {
        self.later(async move |storage: &Self| {
            let is_same = |(_, here): &(String, LevelFile)| {
                (&here.game, &here.maker, here.design.trim())
                    == (&file.game, &file.maker, file.design.trim())
            };
            match storage.level_files().find(is_same) {
                Some((name, here))
                    if here.is_received
                        && file.to_beat.is_some()
                        && here.to_beat != file.to_beat =>
                {
                    let text = LevelFile { to_beat: file.to_beat, ..here }.text();
                    storage.write(&name, text.as_bytes()).await
                }
                Some(_) => true,
                None => storage.add_received(file).await,
            }
        })
    }

    /// Writes such a level to a new file, from work that is in the queue.
    pub async fn add_received(&self, file: LevelFile) -> bool {
        let file = LevelFile { is_received: true, ..file };
        self.write(&self.new_name(&file), file.text().as_bytes()).await
    }

    /// Gives an imported file in the levels folder another name, and leaves its bytes as they are.
    /// Gives its path from now on.
    pub fn rename_level(&self, path: PathBuf, title: String) -> Task<PathBuf> {
        self.later(async move |storage: &Self| {
            let extension = path.extension().unwrap_or_default().display();
            let title = title.replace(['/', '\\'], "-");
            let title = title.trim_matches(['.', ' ']);
            let moved = async {
                let old = storage.level_name(&path).filter(|_| !title.is_empty())?;
                let bytes = storage.store().read(&old, u64::MAX);
                let bytes =
                    bytes.map_err(|cause| storage.tell(storage.unreadable(&old, &cause))).ok()?;
                // Where names differ only in letter case, the new one may be the old one's file.
                let new = free_name(storage, &format!("{title}.{extension}"), &bytes).ok()?;
                storage.write(&new, &bytes).await.then_some(())?;
                storage.delete(&old).await;
                storage.store().path(&new).ok()
            };
            moved.await.unwrap_or_else(|| path.clone())
        })
    }

    /// Deletes a file of the levels folder.
    pub fn remove_level(&self, path: PathBuf) -> Task<()> {
        self.later(async move |storage: &Self| {
            if let Some(name) = storage.level_name(&path) {
                storage.delete(&name).await;
            }
        })
    }

    /// A name for a level's file that no other level has.
    pub(super) fn new_name(&self, file: &LevelFile) -> String {
        let text = file.text();
        let name = format!("{}.{EXTENSION}", safe_stem(&file.name, text.as_bytes()));
        free_name(self, &name, text.as_bytes()).unwrap_or_else(|here| here)
    }

    async fn delete(&self, name: &str) {
        if let Err(cause) = self.store().remove(name).await {
            self.tell(Notice::NotRemoved {
                place: self.store().describe(name),
                cause: cause.to_string(),
            });
        }
    }

    /// Each sound level file of the folder, with its name in the store.
    fn level_files(&self) -> impl Iterator<Item = (String, LevelFile)> {
        let names = self.list_levels().into_iter().map(|file| file.name);
        names.filter(|name| name.ends_with(EXTENSION)).filter_map(|name| {
            let bytes = self.store().read(&name, MAX_BYTES as u64 + 1).ok()?;
            Some((name, LevelFile::parse(&bytes).ok()?))
        })
    }

    fn list_levels(&self) -> Vec<StoredFile> {
        self.store().list(LEVELS_FOLDER).unwrap_or_else(|cause| {
            self.tell(self.unreadable(LEVELS_FOLDER, &cause));
            Vec::new()
        })
    }

    fn paths(&self, files: Vec<StoredFile>) -> Vec<PathBuf> {
        files.iter().filter_map(|file| self.store().path(&file.name).ok()).collect()
    }
}

/// The store's name for a level's file: its own, or one with a number if another level has that.
/// An error is the name under which these bytes are here already.
pub(crate) fn free_name(storage: &Storage, file: &str, bytes: &[u8]) -> Result<String, String> {
    const MOST_ALIKE: u32 = 1000;
    let is_unsafe = |letter: char| letter.is_control() || r#"<>:"|?*"#.contains(letter);
    let file = file.replace(is_unsafe, "_");
    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let numbered = (2..MOST_ALIKE).map(|number| format!("{stem} ({number}){extension}"));
    for name in std::iter::once(file.clone()).chain(numbered) {
        let name = format!("{LEVELS_FOLDER}/{name}");
        match storage.store().read(&name, bytes.len() as u64 + 1) {
            Ok(there) if there == bytes => return Err(name),
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(name),
            _ => {}
        }
    }
    Ok(format!("{LEVELS_FOLDER}/{}{extension}", Checksum::hex(bytes)))
}
