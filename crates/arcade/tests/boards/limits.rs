//! Past a limit, the answer is a clear one.

use std::io::{Read, Write};
use std::net::TcpStream;

use norimono_sim::Skill;

use crate::server::*;

/// Begins an upload of some length, and sends none of it.
fn announce(client: &Client, bytes: usize) -> TcpStream {
    let mut stream =
        TcpStream::connect(client.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    let (secret, address) = (&client.secret, &client.headers[0].1);
    let head = format!(
        "Authorization: Bearer {secret}\r\nX-Forwarded-For: {address}\r\nContent-Length: {bytes}\r\nExpect: 100-continue"
    );
    write!(stream, "POST /api/entries HTTP/1.1\r\nHost: a\r\n{head}\r\n\r\n").unwrap();
    stream
}

fn status(stream: &mut TcpStream) -> String {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into()
}

#[test]
fn an_upload_over_four_mebibytes_is_refused_before_it_is_sent() {
    let server = Server::start();
    let ann = server.player("Ann");
    assert_eq!(
        [4 << 20, (4 << 20) + 1].map(|bytes| status(&mut announce(&ann, bytes))),
        ["100", "413"]
    );
}

#[test]
fn a_client_that_is_still_sending_hears_why_it_is_refused() {
    let (server, file) = (Server::start(), vec![0; 24 << 20]);
    assert_eq!(server.player("Ann").send_file(&file).reason(), "too-large");
    assert_eq!(server.stranger().send_file(&file).reason(), "unknown-secret");
}

#[test]
fn a_full_queue_says_so_at_once_while_pages_are_still_served() {
    let (server, run) = (Server::start(), lap(Skill::Hard, 1));
    let ann = server.player("Ann");
    let from_elsewhere = || Client { secret: ann.secret.clone(), ..server.stranger() };
    let mut stalled = Vec::from_iter((0..32).map(|_| announce(&from_elsewhere(), 99)));
    assert!(stalled.iter_mut().all(|stream| status(stream) == "100"));
    assert_eq!((ann.send_file(b"").status, ann.get("boards").status), (503, 200));
    for stream in &mut stalled {
        stream.write_all(&[0; 99]).unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
    }
    assert!((0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        from_elsewhere()
            .try_to("POST", "api/entries", &run.replay().to_bytes())
            .is_some_and(|it| it.status == 200)
    }));
}

#[test]
fn an_address_that_sends_too_much_must_wait_and_others_need_not() {
    let server = Server::start();
    let ann = server.player("Ann");
    let uploads = (0..400).take_while(|_| ann.send_file(b"").reason() == "damaged").count();
    assert!((100..400).contains(&uploads), "{uploads}");
    let names = (0..99).take_while(|it| ann.name(&format!("Ann {it}")).status == 200).count();
    assert!((59..70).contains(&names), "{names}");
    assert_eq!(
        (ann.name("Anna").reason(), server.player("Ben").send_file(b"").reason()),
        ("too-often".into(), "damaged".into())
    );
}

#[test]
fn a_bad_address_or_query_is_refused_in_json() {
    let server = Server::start();
    let ann = server.player("Ann");
    ann.send(&lap(Skill::Hard, 1)).granted();
    for (path, reason) in [
        ("nothing", "not-found"),
        ("entries/x", "not-found"),
        ("entries/99999999999999999999", "not-found"),
        ("boards/%ff", "not-found"),
        ("boards/'%20OR%201=1--", "not-found"),
        ("boards?limit=-1", "bad-request"),
        ("levels?sort=1;DROP", "bad-request"),
        ("players", "bad-request"),
        (&format!("boards/{TSUKUBA}?after=x"), "bad-request"),
        (
            &format!(
                "boards/{TSUKUBA}?after=9223372036854775807_9223372036854775807&limit=4294967295"
            ),
            "granted",
        ),
        (&format!("boards/{TSUKUBA}?before=-9223372036854775808_0&limit=0"), "granted"),
        ("boards?skip=4294967295&game='", "granted"),
    ] {
        assert_eq!(ann.get(&format!("api/{path}")).reason(), reason, "{path}");
    }
    assert_eq!(ann.ask("PUT", "api/me", b"Ann").reason(), "bad-request");
    let elsewhere = Client { headers: vec![("origin", "https://other.example".into())], ..ann };
    assert_eq!(elsewhere.delete("api/me").status, 403);
}
