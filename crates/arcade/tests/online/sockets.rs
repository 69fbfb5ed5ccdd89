//! `serve`, `host` and `join`, through real sockets on loopback.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use norimono::Arcade;
use norimono_net::protocol::{Hello, Refusal, ToClient, decode, encode};
use norimono_net::{limits, version};
use serde_json::Value;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

struct Program {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Program {
    fn start(home: &Path, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_norimono"));
        command.args(arguments.split(' ')).current_dir(home).env("NORIMONO_HOME", home);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn next(&mut self) -> Value {
        let line = self.lines.next().unwrap_or_else(|| panic!("{:?}", self.end()));
        serde_json::from_str(&line.unwrap()).unwrap()
    }

    fn text(&mut self, key: &str) -> String {
        self.next()[key].as_str().unwrap().into()
    }

    /// Its exit code, and what it said on standard error.
    fn end(&mut self) -> (Option<i32>, String) {
        let mut complaint = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut complaint).unwrap();
        (self.child.wait().unwrap().code(), complaint)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        drop(self.child.kill());
    }
}

/// A server, and its address.
fn serve(home: &Path, more: &str) -> (Program, String) {
    let mut server = Program::start(home, &format!("serve --listen 127.0.0.1:0 --json{more}"));
    let address = server.text("url").strip_prefix("http://").unwrap().into();
    (server, address)
}

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream
}

fn get(address: &str, path: &str) -> String {
    let (mut stream, mut response) = (connect(address), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

fn dial(address: &str, (header, value): (&'static str, &str)) -> Option<WebSocket<TcpStream>> {
    let mut request = format!("ws://{address}/play").into_client_request().unwrap();
    request.headers_mut().insert(header, value.parse().unwrap());
    Some(tungstenite::client(request, connect(address)).ok()?.0)
}

/// The next message, unless the socket closes first.
fn answer(socket: &mut WebSocket<TcpStream>) -> Option<ToClient> {
    loop {
        if let Message::Binary(bytes) = socket.read().ok()? {
            return decode(&bytes);
        }
    }
}

#[test]
fn bots_play_on_a_server_and_on_the_host_s_own_and_their_replays_verify_alike() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    std::fs::copy(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels/courtyard.txt"),
        home.join("mine.txt"),
    )
    .unwrap();
    let (_server, address) = serve(home, "");
    for setup in [
        format!("tanks --mode versus --server http://{address}"),
        "rally --level mine.txt --listen 127.0.0.1:0".into(),
    ] {
        let mut host = Program::start(
            home,
            &format!(
                "host {setup} --bot hard --name Aki --wait-for 2 --ticks 150 --record a.nori --json"
            ),
        );
        let link = host.text("link");
        let mut watcher = Program::start(home, &format!("join {link} --watch --bot easy --json"));
        let mut guest = Program::start(
            home,
            &format!("join {link} --bot easy --name Ben --record b.nori --json"),
        );
        let results = [&mut host, &mut guest, &mut watcher].map(Program::next);
        let mut verify = Program::start(home, "verify a.nori b.nori --json");
        for result in results.iter().chain(&[verify.next(), verify.next()]) {
            assert_eq!(result["checksum"], results[0]["checksum"]);
            assert_eq!([&result["seats"][0]["name"], &result["seats"][1]["name"]], ["Aki", "Ben"]);
            assert!(result["ticks"].as_u64() >= Some(150) && result["marks"]["online"] == true);
        }
        for key in ["rtt_ms", "late_ticks", "stalled_ticks", "resyncs"] {
            assert!(results[1]["net"][key].is_u64(), "{key}");
        }
        assert_eq!([host.end().0, guest.end().0, watcher.end().0], [Some(0); 3]);
    }
}

#[test]
fn a_server_has_its_health_its_metrics_and_the_site_and_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("site")).unwrap();
    for (name, text) in [("site/index.html", "the arcade"), ("private.txt", "private")] {
        std::fs::write(home.path().join(name), text).unwrap();
    }
    let (_server, address) = serve(home.path(), " --site site");
    assert!(get(&address, "/healthz").ends_with("ok\n"));
    assert!(get(&address, "/metrics").contains("\nnorimono_rooms 0\n"));
    assert!(get(&address, "/?room=ABCD-1234").ends_with("the arcade"));
    assert!(get(&address, "/../private.txt").starts_with("HTTP/1.1 404"));
    let (code, complaint) = Program::start(home.path(), &format!("serve --listen {address}")).end();
    assert!(code == Some(1) && complaint.contains("can't listen on"), "{complaint}");
}

#[test]
fn limits_hold_for_each_client_behind_a_proxy() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path(), "");
    let hello = encode(&Hello::new(version(&Arcade::new().catalogue().rulebooks()), None, ""));
    let mut kept = Vec::new();
    let mut opens_room = |forwarded: &str| {
        let socket = kept.push_mut(dial(&address, ("x-forwarded-for", forwarded)).unwrap());
        socket.send(Message::binary(hello.clone())).unwrap();
        answer(socket).unwrap() != ToClient::Refused(Refusal::Busy)
    };
    // What the client wrote itself comes before what the proxy added.
    assert_eq!(
        [1, 2, 3, 4, 5].map(|it| opens_room(&format!("198.51.100.{it}, 192.0.2.1"))),
        [true, true, true, true, false]
    );
    assert!(opens_room("192.0.2.2"));

    let socket = kept.last_mut().unwrap();
    drop(socket.send(Message::binary(vec![0; limits::MESSAGE_BYTES + 1])));
    assert!(std::iter::from_fn(|| answer(socket)).take(9).count() < 9);
    assert!(dial(&address, ("origin", "https://other.example")).is_none());
    assert!(dial(&address, ("origin", &format!("http://{address}"))).is_some());
}

#[test]
fn a_wrong_link_a_wrong_code_and_no_server_each_say_what_to_do() {
    let home = tempfile::tempdir().unwrap();
    let (mut server, address) = serve(home.path(), "");
    let fails = |link: &str, code, advice: &str| {
        let ending = Program::start(home.path(), &format!("join {link} --bot easy")).end();
        assert!(ending.0 == Some(code) && ending.1.contains(advice), "{ending:?}");
    };
    fails(&address, 2, "not a room's link");
    fails(&format!("{address}/?room=ABCD-1234"), 1, "Check the code");
    server.child.kill().unwrap();
    server.end();
    fails(&format!("{address}/?room=ABCD-1234"), 1, "No Norimono server answers");
}

#[cfg(unix)]
#[test]
fn a_server_tells_its_players_before_it_stops() {
    let home = tempfile::tempdir().unwrap();
    let (mut server, address) = serve(home.path(), "");
    let mut host =
        Program::start(home.path(), &format!("host race --server {address} --bot easy --json"));
    host.next();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", server.child.id())])
            .status()
            .unwrap()
            .success()
    );
    let (ending, log) = (host.end(), server.end());
    assert!(ending.0 == Some(1) && ending.1.contains("its server was stopped"), "{ending:?}");
    assert!(log.0 == Some(0) && log.1.contains("stopping"), "{log:?}");
}
