//! Stored files, in `NORIMONO_HOME` or the system's usual folders.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use directories::{ProjectDirs, UserDirs};

use super::atomic::{folder_of, replace, sweep};
use crate::{LEVELS_FOLDER, NAMES_FOLDER, RUNS_FOLDER, SETTINGS_FILE, StoredFile};

/// Files by name, such as `runs/1.nori`. Names come from the program or from [`Store::list`].
pub struct Store(Option<Folders>);

struct Folders {
    settings: PathBuf,
    data: PathBuf,
    exports: PathBuf,
}

impl Store {
    /// This player's store. Nothing is created until something is saved.
    pub fn open() -> Self {
        if let Some(home) = std::env::var_os("NORIMONO_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let downloads = UserDirs::new().and_then(|user| user.download_dir().map(PathBuf::from));
        Self(ProjectDirs::from("", "", "Norimono").map(|usual| Folders {
            settings: usual.config_dir().into(),
            data: usual.data_dir().into(),
            exports: downloads.unwrap_or_else(|| usual.data_dir().join("exports")),
        }))
    }

    /// A store that keeps everything in one folder.
    pub fn at(home: &Path) -> Self {
        Self(Some(Folders {
            settings: home.into(),
            data: home.into(),
            exports: home.join("exports"),
        }))
    }

    fn folders(&self) -> io::Result<&Folders> {
        self.0.as_ref().ok_or_else(|| io::Error::other("no home folder; set NORIMONO_HOME"))
    }

    /// A file's path, for [`read_file`](crate::read_file).
    pub fn path(&self, name: &str) -> io::Result<PathBuf> {
        let Folders { settings, data, .. } = self.folders()?;
        let root = if name == SETTINGS_FILE { settings } else { data };
        Ok(name.split('/').fold(root.clone(), |path, part| path.join(part)))
    }

    /// Where a file is, in words for the player.
    pub fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.into(), |path| path.display().to_string())
    }

    /// The start of a file: all of it, if it has no more than `limit` bytes.
    pub(crate) fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name)?)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes a file, whole or not at all.
    pub(crate) async fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_with_folders(&self.path(name)?, bytes, name.starts_with(NAMES_FOLDER))
    }

    pub(crate) async fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    /// The files in a folder that aren't hidden, by name. A missing folder has none.
    pub fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        let files = match fs::read_dir(self.path(folder)?) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        let describe = |file: DirEntry| {
            let name = file.file_name().into_string().ok().filter(|it| !it.starts_with('.'))?;
            let about = fs::metadata(file.path()).ok().filter(fs::Metadata::is_file)?;
            let written = about.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok());
            let revision = written.unwrap_or_default().as_nanos();
            Some(StoredFile { name: format!("{folder}/{name}"), bytes: about.len(), revision })
        };
        let mut files = Vec::from_iter(files.flatten().filter_map(describe));
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }

    /// Makes the levels folder, so that a player who is told of it finds it.
    pub fn make_levels_folder(&self) -> io::Result<()> {
        fs::create_dir_all(self.path(LEVELS_FOLDER)?)
    }

    /// Deletes what killed programs have left half written, wherever the store writes.
    pub fn sweep(&self) {
        let Ok(Folders { settings, data, exports }) = self.folders() else { return };
        let inner = [RUNS_FOLDER, LEVELS_FOLDER, NAMES_FOLDER].map(|name| data.join(name));
        for folder in [settings, exports].into_iter().chain(&inner) {
            sweep(folder);
        }
    }

    /// Whether a file exists and is one of those that the store keeps.
    pub fn holds(&self, file: &Path) -> bool {
        let real = |name| self.path(name).and_then(fs::canonicalize).ok();
        let Ok(file) = file.canonicalize() else { return false };
        let folder = Some(folder_of(&file).to_owned());
        [real(RUNS_FOLDER), real(LEVELS_FOLDER), real(NAMES_FOLDER)].contains(&folder)
            || real(SETTINGS_FILE) == Some(file)
    }

    /// Where [exported](crate::Storage::hand_over) files go.
    pub fn exports_folder(&self) -> Option<&Path> {
        Some(&self.0.as_ref()?.exports)
    }

    /// Puts a file where the player will find it, and says where that is.
    pub(crate) fn export(
        &self,
        file_name: &str,
        bytes: &[u8],
        is_secret: bool,
    ) -> io::Result<String> {
        let path = self.folders()?.exports.join(file_name);
        write_with_folders(&path, bytes, is_secret).map(|()| path.display().to_string())
    }
}

fn write_with_folders(path: &Path, bytes: &[u8], is_secret: bool) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    replace(path, bytes, is_secret)
}
