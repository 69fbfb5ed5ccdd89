//! Stored files, in `NORIMONO_HOME` or the system's usual folders.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::{ProjectDirs, UserDirs};

use crate::platform::{Entry, SETTINGS_FILE};

/// How the name of a file starts while it is being written.
const UNFINISHED: &str = ".norimono-unfinished-";
/// An unfinished file this old was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

/// Files by name, such as `runs/1.nori`. Names come from the program or from [`Store::list`].
pub(crate) struct Store(Option<Folders>);

struct Folders {
    settings: PathBuf,
    data: PathBuf,
    exports: PathBuf,
}

impl Store {
    /// This player's store. Nothing is created until something is saved.
    pub(crate) fn open() -> Self {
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
    pub(crate) fn at(home: &Path) -> Self {
        Self(Some(Folders {
            settings: home.into(),
            data: home.into(),
            exports: home.join("exports"),
        }))
    }

    fn folders(&self) -> io::Result<&Folders> {
        self.0.as_ref().ok_or_else(|| io::Error::other("no home folder; set NORIMONO_HOME"))
    }

    /// A file's path, for [`read_file`](super::read_file).
    pub(crate) fn path(&self, name: &str) -> io::Result<PathBuf> {
        let Folders { settings, data, .. } = self.folders()?;
        let root = if name == SETTINGS_FILE { settings } else { data };
        Ok(name.split('/').fold(root.clone(), |path, part| path.join(part)))
    }

    /// Where a file is, in words for the player.
    pub(crate) fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.into(), |path| path.display().to_string())
    }

    /// The start of a file: all of it, if it has no more than `limit` bytes.
    pub(crate) fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name)?)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes a file, whole or not at all.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        replace(&self.path(name)?, bytes)
    }

    pub(crate) fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    /// The files in a folder that aren't hidden, by name. A missing folder has none.
    pub(crate) fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let files = match fs::read_dir(self.path(folder)?) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        let entry = |file: DirEntry| {
            let name = file.file_name().into_string().ok()?;
            let about = fs::metadata(file.path()).ok().filter(fs::Metadata::is_file)?;
            if name.starts_with(UNFINISHED)
                && about.modified().ok()?.elapsed().ok()? > ABANDONED_AFTER
            {
                fs::remove_file(file.path()).ok()?;
            }
            let entry = Entry { name: format!("{folder}/{name}"), bytes: about.len() };
            (!name.starts_with('.')).then_some(entry)
        };
        let mut entries = Vec::from_iter(files.flatten().filter_map(entry));
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries)
    }

    /// Puts a file where the player will find it, and says where that is.
    pub(crate) fn export(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        let path = self.folders()?.exports.join(file_name);
        replace(&path, bytes).map(|()| path.display().to_string())
    }
}

/// Writes beside the file and then renames, so that a kill or a full disk leaves the old one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link, and would ignore a file's being read-only.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|about| about.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // Only the kind of error is kept, as the rest is the temporary file's name.
    // It is opened as any file is, since a temporary file would be readable by its owner alone.
    let create = |path: &Path| File::create_new(path);
    let unfinished = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create);
    let mut unfinished = unfinished.map_err(|cause| cause.kind())?;
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        let _ = unfinished.as_file().set_permissions(permissions);
    }
    unfinished.as_file_mut().write_all(bytes)?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_an_unfinished_file_from_days_ago_is_swept_up() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let names = [format!("{UNFINISHED}old"), format!("{UNFINISHED}new"), ".other".into()];
        let paths = names.map(|name| store.path(&format!("runs/{name}")).unwrap());
        fs::create_dir(home.path().join("runs")).unwrap();
        for (path, days) in paths.iter().zip([2, 0, 2]) {
            let written = SystemTime::now() - ABANDONED_AFTER * days;
            File::create(path).unwrap().set_modified(written).unwrap();
        }
        assert!(store.list("runs").unwrap().is_empty());
        assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let home = tempfile::tempdir().unwrap();
        let (store, usual) = (Store::at(home.path()), home.path().join("usual"));
        let mode = |name| fs::metadata(home.path().join(name)).unwrap().permissions().mode();
        fs::write(&usual, "").unwrap();
        store.write("new", b"").unwrap();
        assert_eq!(mode("new"), mode("usual"));
        fs::set_permissions(&usual, fs::Permissions::from_mode(0o604)).unwrap();
        store.write("usual", b"").unwrap();
        assert_eq!(mode("usual") & 0o777, 0o604);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_and_a_read_only_file_is_not_written() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let home = tempfile::tempdir().unwrap();
        let (store, real) = (Store::at(home.path()), home.path().join("real"));
        fs::write(&real, "old").unwrap();
        symlink(&real, home.path().join("link")).unwrap();
        store.write("link", b"new").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(store.write("link", b"newer").unwrap_err().kind(), ErrorKind::PermissionDenied);
        assert_eq!(fs::read(real).unwrap(), b"new");
    }
}
