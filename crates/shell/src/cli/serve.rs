//! The `serve` command.

use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use norimono_server::{Config, Server};
use serde_json::json;

use super::args::ServeArgs;
use super::output::{say, say_json};
use crate::platform::home_network::{find_site, reachable};
use crate::platform::window::on_termination;
use crate::session::Catalogue;

pub(super) fn serve(catalogue: &Catalogue, args: ServeArgs) -> Result<()> {
    if let Some(site) = &args.site {
        ensure!(
            site.join("index.html").is_file(),
            "{}: it has no index.html, so it is not the browser's build",
            site.display()
        );
    }
    let (signal, signalled) = channel();
    let handler = signal.clone();
    on_termination(move || _ = handler.send(()));
    let site = args.site.or_else(find_site);
    match &site {
        Some(site) => log::info!("serving the browser's build from {}", site.display()),
        None => {
            log::info!("the browser's build was not found, so guests need the program; see --site")
        }
    }
    let config =
        Config { rulebooks: catalogue.rulebooks(), site, proxies: args.proxy, ..Config::default() };
    let server = Server::start(args.listen, config)
        .with_context(|| format!("can't listen on {}", args.listen))?;
    let url = format!("http://{}", reachable(server.address()));
    if args.json {
        say_json(&json!({ "url": url }))
    } else {
        say(format_args!("Listening at {url}"))
    }?;
    if server.address().ip().is_loopback() {
        log::info!(
            "only this machine can connect; for others, use --listen 0.0.0.0:7411 or a proxy"
        );
    }
    while signalled.recv_timeout(Duration::from_secs(1)) != Ok(()) {
        ensure!(server.is_running(), "the server has failed");
    }
    log::info!("stopping");
    Ok(())
}
