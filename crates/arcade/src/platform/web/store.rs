//! Stored files, which the page keeps in IndexedDB, and those that the player gives it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::{Entry, too_large};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn names() -> Vec<String>;
    fn size(name: &str) -> Option<u32>;
    fn read(name: &str, limit: f64) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), js_sys::Error>;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = nextOpened)]
    pub(super) fn next_opened() -> Option<String>;
}

/// Files by name, such as `runs/1.nori`. Each method is that of the desktop's store.
pub(crate) struct Store;

impl Store {
    pub(crate) fn open() -> Self {
        Self
    }

    pub(crate) fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(name.into())
    }

    pub(crate) fn describe(&self, name: &str) -> String {
        name.into()
    }

    pub(crate) fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        Ok(read(name, limit as f64).ok_or(ErrorKind::NotFound)?)
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(name, bytes).map_err(refusal)
    }

    pub(crate) fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(refusal)
    }

    pub(crate) fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let mut names = names();
        names.retain(|name| name.rsplit_once('/').is_some_and(|(parent, _)| parent == folder));
        names.sort();
        let entry = |name: String| Some(Entry { bytes: size(&name)?.into(), name });
        Ok(names.into_iter().filter_map(entry).collect())
    }

    pub(crate) fn export(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        download(file_name, bytes);
        Ok(file_name.into())
    }
}

fn refusal(cause: js_sys::Error) -> io::Error {
    io::Error::other(String::from(cause.message()))
}

/// A whole file that was dropped or picked, unless it has more than `limit_mib` MiB.
pub(crate) fn read_file(path: &Path, limit_mib: u64) -> io::Result<Vec<u8>> {
    let (name, limit) = (path.to_string_lossy(), limit_mib << 20);
    if size(&name).is_some_and(|bytes| u64::from(bytes) > limit) {
        return Err(too_large(limit_mib));
    }
    Store.read(&name, limit)
}

/// A page is given a copy of a file, and never hears of it again.
pub(crate) struct FileWatch;

impl FileWatch {
    pub(crate) fn new(_: &Path) -> Self {
        Self
    }

    pub(crate) fn changed(&mut self) -> bool {
        false
    }
}
