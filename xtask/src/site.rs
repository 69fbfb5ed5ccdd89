//! The static site: the page in `web/`, and the program as WebAssembly.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::read::GzEncoder;
use tiny_http::{Header, Request, Response, Server};
use wasm_bindgen_cli_support::Bindgen;

use crate::{build_norimono, copy, empty_folder, notices, repository, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";
/// The most that a visitor downloads, in gzipped bytes.
const SIZE_LIMIT: u64 = 4_000_000;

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
    let server = Server::http(("127.0.0.1", port))
        .map_err(|cause| anyhow!("can't listen on port {port}: {cause}"))?;
    let site = build()?;
    println!("Play at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop serving.
        _ = answer(request, &site);
    }
    Ok(())
}

fn answer(request: Request, site: &Path) -> io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    // Matching against the folder's own names means that no request can reach outside it.
    let Some(file) = fs::read_dir(site)?.flatten().find(|file| file.file_name() == name) else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let kind = Header::from_bytes("Content-Type", kind).expect("these types are ASCII");
    request.respond(Response::from_file(File::open(file.path())?).with_header(kind))
}
