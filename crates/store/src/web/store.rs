//! Stored files, which the page keeps in IndexedDB, and those that the player gives it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

use crate::StoredFile;
use crate::listing::too_large;

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    fn names() -> Vec<String>;
    fn size(name: &str) -> Option<u32>;
    fn revision(name: &str) -> u32;
    fn read(name: &str, limit: f64) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    async fn write(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn remove(name: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = nextOpened)]
    fn next_opened_name() -> Option<String>;
    #[wasm_bindgen(js_name = readOpened)]
    fn read_opened(name: &str) -> Option<Vec<u8>>;
}

/// Files by name, such as `runs/1.nori`. Each method is that of the desktop's store.
pub struct Store;

#[expect(missing_docs, reason = "the desktop's store has them")]
impl Store {
    pub fn open() -> Self {
        Self
    }

    pub fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(name.into())
    }

    pub fn describe(&self, name: &str) -> String {
        name.into()
    }

    pub(crate) fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        Ok(read(name, limit as f64).ok_or(ErrorKind::NotFound)?)
    }

    pub(crate) async fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(name, bytes).await.map_err(refusal)
    }

    pub(crate) async fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).await.map_err(refusal)
    }

    pub fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        let mut names = names();
        names.retain(|name| name.rsplit_once('/').is_some_and(|(parent, _)| parent == folder));
        names.sort();
        let describe = |name: String| {
            Some(StoredFile { bytes: size(&name)?.into(), revision: revision(&name).into(), name })
        };
        Ok(names.into_iter().filter_map(describe).collect())
    }

    pub fn make_levels_folder(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn sweep(&self) {}

    pub fn exports_folder(&self) -> Option<&Path> {
        None
    }

    pub(crate) fn export(
        &self,
        file_name: &str,
        bytes: &[u8],
        _is_secret: bool,
    ) -> io::Result<String> {
        download(file_name, bytes);
        Ok(file_name.into())
    }
}

fn refusal(cause: JsValue) -> io::Error {
    io::Error::other(String::from(cause.unchecked_into::<js_sys::Error>().message()))
}

/// A file that was dropped or picked, once. winit reports neither in a browser.
pub fn next_opened() -> Option<PathBuf> {
    next_opened_name().map(PathBuf::from)
}

/// The bytes of a file that was dropped or picked, which a page can't ask for again.
pub(crate) fn only_copy(path: &Path) -> Option<Vec<u8>> {
    read_opened(&path.to_string_lossy())
}

/// A whole file that was dropped, picked or stored, unless it has more than `limit_mib` MiB.
pub fn read_file(path: &Path, limit_mib: u64) -> io::Result<Vec<u8>> {
    let bytes =
        only_copy(path).map_or_else(|| Store.read(&path.to_string_lossy(), u64::MAX), Ok)?;
    if bytes.len() as u64 > limit_mib << 20 { Err(too_large(limit_mib)) } else { Ok(bytes) }
}

/// A page is given a copy of a file, and never hears of it again.
pub struct FileWatch;

#[expect(missing_docs, reason = "the desktop's watch has them")]
impl FileWatch {
    pub fn new(_: &Path) -> Self {
        Self
    }

    pub fn changed(&mut self) -> bool {
        false
    }
}
