//! Replacing a file so that there is a whole one at every moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

/// How the name of a file starts while it is being written.
const UNFINISHED: &str = ".norimono-unfinished-";
/// An unfinished file this old was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

/// Writes beside the file and then renames, so that a kill or a full disk leaves the old one.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, false)
}

/// The same for a file that holds a secret, which only its owner can read.
pub fn replace_secret_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, true)
}

pub(super) fn replace(path: &Path, bytes: &[u8], is_secret: bool) -> io::Result<()> {
    // A rename would replace a link, and would ignore a file's being read-only.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|about| about.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(&path);
    let mut builder = tempfile::Builder::new();
    let builder = builder.prefix(UNFINISHED);
    // A temporary file is readable by its owner alone, so any other is opened as files usually are.
    let unfinished = if is_secret {
        builder.tempfile_in(folder)
    } else {
        builder.make_in(folder, |path| File::create_new(path))
    };
    // Only the kind of error is kept, as the rest is the temporary file's name.
    let mut unfinished = unfinished.map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => io::Error::new(ErrorKind::NotFound, "its folder doesn't exist"),
        kind => kind.into(),
    })?;
    if let Some(permissions) = permissions.filter(|_| !is_secret) {
        // Some file systems have none to set.
        let _ = unfinished.as_file().set_permissions(permissions);
    }
    unfinished.as_file_mut().write_all(bytes)?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(&path)?;
    Ok(())
}

/// Deletes the unfinished files that killed programs have left in a folder.
pub(super) fn sweep(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_unfinished = file.file_name().to_string_lossy().starts_with(UNFINISHED);
        if is_unfinished && age() > Some(ABANDONED_AFTER) {
            // One that can't be deleted does no harm.
            let _ = fs::remove_file(file.path());
        }
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_an_unfinished_file_from_days_ago_is_swept_up_in_any_of_the_store_s_folders() {
        for folder in ["", "runs", "levels", "exports"] {
            let home = tempfile::tempdir().unwrap();
            let folder = home.path().join(folder);
            let names = [format!("{UNFINISHED}old"), format!("{UNFINISHED}new"), ".other".into()];
            let paths = names.map(|name| folder.join(name));
            fs::create_dir_all(&folder).unwrap();
            for (path, days) in paths.iter().zip([2, 0, 2]) {
                let written = SystemTime::now() - ABANDONED_AFTER * days;
                File::create(path).unwrap().set_modified(written).unwrap();
            }
            crate::Store::at(home.path()).sweep();
            assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let home = tempfile::tempdir().unwrap();
        let usual = home.path().join("usual");
        let mode = |name| fs::metadata(home.path().join(name)).unwrap().permissions().mode();
        fs::write(&usual, "").unwrap();
        replace_file(&home.path().join("new"), b"").unwrap();
        assert_eq!(mode("new"), mode("usual"));
        fs::set_permissions(&usual, fs::Permissions::from_mode(0o604)).unwrap();
        replace_file(&home.path().join("usual"), b"").unwrap();
        assert_eq!(mode("usual") & 0o777, 0o604);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_and_a_read_only_file_is_not_written() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let home = tempfile::tempdir().unwrap();
        let real = home.path().join("real");
        fs::write(&real, "old").unwrap();
        symlink(&real, home.path().join("link")).unwrap();
        replace_file(&home.path().join("link"), b"new").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(
            replace_file(&home.path().join("link"), b"newer").unwrap_err().kind(),
            ErrorKind::PermissionDenied
        );
        assert_eq!(fs::read(real).unwrap(), b"new");
    }
}
