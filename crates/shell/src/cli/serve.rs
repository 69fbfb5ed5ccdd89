//! The `serve` command.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use norimono_server::{Boards, Config, Server};
use serde_json::json;

use super::arcade::Served;
use super::output::{say, say_json};
use crate::platform::home_network::{find_site, reachable};
use crate::platform::window::on_termination;
use crate::session::Catalogue;

#[derive(Args)]
pub(super) struct ServeArgs {
    /// Where to listen; port 0 takes any free one, and 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7411")]
    listen: SocketAddr,
    /// The folder to keep world records and published levels in [default: none are kept]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The size past which nothing is added to them
    #[arg(long, value_name = "MIB", default_value_t = 4096, requires = "data")]
    storage: u32,
    /// The folder of the browser's build [default: the one that came with the program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// A proxy on another machine, whose X-Forwarded-For is to be believed
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// Print the address as a JSON object
    #[arg(long)]
    json: bool,
}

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
    let open = |data: &PathBuf| {
        let boards =
            Boards::open(data, u64::from(args.storage) << 20, Arc::new(Served(catalogue.clone())));
        boards.map(Arc::new).with_context(|| data.display().to_string())
    };
    let boards = args.data.as_ref().map(open).transpose()?;
    match &args.data {
        Some(data) => log::info!("keeping world records in {}", data.display()),
        None => log::info!("keeping no world records; see --data"),
    }
    let config = Config {
        rulebooks: catalogue.rulebooks(),
        site,
        boards,
        proxies: args.proxy,
        ..Config::default()
    };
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
