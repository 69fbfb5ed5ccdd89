//! `norimono serve` with boards, on loopback, and a client of its API.

#![allow(dead_code, reason = "each binary of tests uses a part of it")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use norimono_race::Race;
use norimono_sim::{Bot, Game, Options, Rng, Run, Setup, Skill, Ticks, seconds};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_norimono");
/// The board of [`lap`].
pub const TSUKUBA: &str = "race.time-trial.tsukuba.class-formula";

pub struct Server {
    pub folder: TempDir,
    process: Option<Child>,
    /// With a slash at its end.
    pub url: String,
}

impl Server {
    pub fn start() -> Self {
        let mut server = Self::stopped();
        server.resume("");
        server
    }

    /// One with a folder, that has yet to run.
    pub fn stopped() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            process: None,
            url: "http://127.0.0.1:0/".into(),
        }
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// Starts it, on the port that it had before, with some more flags.
    pub fn resume(&mut self, flags: &str) {
        self.resume_as(Command::new(PROGRAM), flags);
    }

    pub fn resume_as(&mut self, mut command: Command, flags: &str) {
        let site = self.folder.path();
        std::fs::write(site.join("index.html"), "").unwrap();
        command.args(["serve", "--listen", &self.url["http://".len()..self.url.len() - 1]]);
        command
            .arg("--data")
            .arg(self.data())
            .arg("--site")
            .arg(site)
            .args(flags.split_whitespace());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        self.url = format!("{}/", line.expect("it listens").unwrap().rsplit(' ').next().unwrap());
        self.process = Some(process);
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().and(process.wait()).unwrap();
        }
    }

    /// Someone at an address of their own, with a secret that has no name yet.
    pub fn stranger(&self) -> Client {
        static CLIENTS: AtomicU32 = AtomicU32::new(1);
        let number = CLIENTS.fetch_add(1, Ordering::Relaxed);
        let address = std::net::Ipv4Addr::from_bits(10 << 24 | number).to_string();
        Client {
            url: self.url.clone(),
            secret: format!("{number:064x}"),
            headers: vec![("x-forwarded-for", address)],
        }
    }

    pub fn player(&self, name: &str) -> Client {
        let client = self.stranger();
        client.name(name).granted();
        client
    }

    /// A board's entries, each as its rank and name.
    pub fn board(&self, name: &str) -> Vec<String> {
        let page = self.stranger().get(&format!("api/boards/{name}")).json();
        let entries = page["entries"].as_array().into_iter().flatten();
        entries.map(|it| format!("{} {}", it["rank"], it["name"].as_str().unwrap())).collect()
    }

    /// Runs one of the operator's commands, and gives all that it says, as an error if it fails.
    pub fn admin(&self, words: &[&str]) -> Result<String, String> {
        run(self.folder.path(), &[&["admin", "--data", "data"], words].concat())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Runs the program in a folder that is also its home.
pub fn run(home: &Path, words: &[&str]) -> Result<String, String> {
    let output = Command::new(PROGRAM)
        .args(words)
        .current_dir(home)
        .env("NORIMONO_HOME", home)
        .output()
        .unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub secret: String,
    pub headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
}

impl Client {
    /// There is no reply if the connection fails.
    pub fn try_to(&self, method: &str, path: &str, body: &[u8]) -> Option<Reply> {
        let mut request =
            ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in
            self.headers.iter().chain([&("authorization", format!("Bearer {}", self.secret))])
        {
            request = request.header(*name, value);
        }
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .new_agent();
        let mut response = agent.run(request.body(body).unwrap()).ok()?;
        Some(Reply {
            status: response.status().as_u16(),
            body: response.body_mut().read_to_vec().ok()?,
        })
    }

    pub fn ask(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.try_to(method, path, body).expect("the server answers")
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask("GET", path, b"")
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.ask("DELETE", path, b"")
    }

    pub fn name(&self, name: &str) -> Reply {
        self.ask("PUT", "api/me", json!({ "name": name }).to_string().as_bytes())
    }

    pub fn send_file(&self, replay: &[u8]) -> Reply {
        self.ask("POST", "api/entries", replay)
    }

    pub fn send<G: Game>(&self, run: &Run<G>) -> Reply {
        self.send_file(&run.replay().to_bytes())
    }

    pub fn publish(&self, code: &str) -> Reply {
        self.ask("POST", "api/levels", code.as_bytes())
    }
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    #[track_caller]
    pub fn granted(&self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.text());
        self.json()
    }

    /// The reason that it was refused for, or else `granted`.
    pub fn reason(&self) -> String {
        if self.status < 300 {
            "granted".into()
        } else {
            self.json()["reason"].as_str().unwrap_or(&self.text()).into()
        }
    }
}

/// A run that stands for a person's: a bot's, with slips that differ by the `hands`.
pub fn played<G: Game>(setup: Setup<G>, skill: Skill, hands: u64, ticks: Ticks) -> Run<G> {
    let (mut run, mut rng) = (Run::new(setup), Rng::new(hands, 1));
    let mut bot = G::Bot::new(run.game(), 0, skill, hands);
    while run.tick() < ticks && run.game().outcome().is_none() {
        let controls = bot.controls(run.game());
        let slip = controls.with_movement(0.0, 0.0).with(norimono_sim::Button::Fire, false);
        run.step(&[if rng.below(24) == 0 { slip } else { controls }]);
    }
    run
}

/// One lap against the clock.
pub fn lap(skill: Skill, hands: u64) -> Run<Race> {
    let options = Options::mode("time-trial").with_extra("class", "formula").with_extra("laps", 1);
    let run = played::<Race>(Setup::new(options).unwrap(), skill, hands, seconds(120.0));
    assert!(run.game().result().is_some(), "the lap is valid");
    run
}
