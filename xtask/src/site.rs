//! The static site: the page in `web/`, and the program as WebAssembly.

use std::fs::{self, File};
use std::io;
use std::net::TcpListener;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use axum::Router;
use flate2::Compression;
use flate2::read::GzEncoder;
use tower_http::services::ServeDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::notices;
use crate::tools::{build_norimono, copy, empty_folder, repository, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";
/// The most that a visitor downloads, in gzipped bytes.
const SIZE_LIMIT: u64 = 5_000_000;

/// Builds the site, and gives its folder.
pub fn build() -> Result<PathBuf> {
    build_norimono(&["--target", TARGET, "--profile", "web"])
        .with_context(|| format!("can't build for the browser (`rustup target add {TARGET}`?)"))?;
    let site = target_folder().join("site");
    empty_folder(&site)?;
    copy(&repository().join("web"), &site)?;
    copy(&repository().join("packaging/norimono.svg"), &site.join("norimono.svg"))?;
    notices::write(TARGET, &site)?;
    Bindgen::new()
        .input_path(target_folder().join(TARGET).join("web/norimono.wasm"))
        .web(true)?
        .typescript(false)
        .demangle(false)
        .remove_name_section(true)
        .generate(&site)?;

    // A host that compresses states the packed size, which is of no use to a progress bar.
    let program_bytes = fs::metadata(site.join("norimono_bg.wasm"))?.len().to_string();
    let page = site.join("index.html");
    fs::write(&page, fs::read_to_string(&page)?.replace("PROGRAM_BYTES", &program_bytes))?;

    let size = gzipped_size(&site)?;
    eprintln!("Built {}: {:.2} MB gzipped", site.display(), size as f64 / 1e6);
    ensure!(size <= SIZE_LIMIT, "the site is over its limit of {SIZE_LIMIT} bytes gzipped");
    // `norimono serve` sends this in the program's place, to a browser that can unpack it.
    let mut packed =
        GzEncoder::new(File::open(site.join("norimono_bg.wasm"))?, Compression::default());
    io::copy(&mut packed, &mut File::create(site.join("norimono_bg.wasm.gz"))?)?;
    Ok(site)
}

fn gzipped_size(path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| gzipped_size(&entry?.path())).sum();
    }
    io::copy(&mut GzEncoder::new(File::open(path)?, Compression::default()), &mut io::sink())
}

/// Builds the site and serves it to this machine alone, until it is interrupted.
pub fn serve(port: &str) -> Result<()> {
    let port: u16 = port.parse().with_context(|| format!("`{port}` is not a port"))?;
    let listener = TcpListener::bind(("127.0.0.1", port))
        .with_context(|| format!("can't listen on port {port}"))?;
    listener.set_nonblocking(true)?;
    let files = Router::new().fallback_service(ServeDir::new(build()?));
    println!("Play at http://{}/", listener.local_addr()?);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, files).await?)
    })
}
