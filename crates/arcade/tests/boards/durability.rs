//! What a server has acknowledged, it keeps.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_sim::{Options, Replay, Rng, Setup, Skill, seconds};

use crate::server::*;

/// A short run that no other is like.
fn quick_run(number: u64) -> Vec<u8> {
    let setup = Setup::<Asteroids>::new(Options::mode("classic").with_seed(number)).unwrap();
    played(setup, Skill::Expert, number, seconds(12.0)).replay().to_bytes()
}

/// A new player sends a run. Gives the answer, if one came.
fn join_and_send(client: &Client, number: u64) -> Option<(Reply, Vec<u8>)> {
    let named = client.try_to("PUT", "api/me", format!(r#"{{"name": "P{number}"}}"#).as_bytes())?;
    let run = quick_run(number);
    Some((
        if named.status == 200 { client.try_to("POST", "api/entries", &run)? } else { named },
        run,
    ))
}

#[track_caller]
fn assert_all_there(server: &Server, acknowledged: &BTreeMap<i64, Vec<u8>>) {
    for (id, run) in acknowledged {
        assert!(
            server.stranger().get(&format!("api/entries/{id}/replay")).body == *run,
            "entry {id} is lost"
        );
    }
    assert_eq!(server.admin(&["check"]).unwrap(), "the database is sound\n");
}

#[test]
fn two_hundred_kills_while_it_takes_runs_lose_none_that_it_acknowledged() {
    let (mut server, mut rng) = (Server::stopped(), Rng::new(1, 0));
    let (acknowledged, runs) = (Mutex::new(BTreeMap::new()), AtomicU64::new(0));
    let count = || acknowledged.lock().unwrap().len();
    for _ in 0..200 {
        // Its old port may be another test's by now.
        server.url = "http://127.0.0.1:0/".into();
        server.resume("");
        let (clients, before) =
            ([(); 2].map(|()| Vec::from_iter((0..500).map(|_| server.stranger()))), count());
        std::thread::scope(|scope| {
            let senders = clients.each_ref().map(|clients| {
                scope.spawn(|| {
                    for (reply, run) in clients
                        .iter()
                        .map_while(|it| join_and_send(it, runs.fetch_add(1, Ordering::Relaxed)))
                    {
                        acknowledged
                            .lock()
                            .unwrap()
                            .extend(reply.json()["entry"]["id"].as_i64().map(|id| (id, run)));
                    }
                })
            });
            while count() == before && !senders.iter().all(|it| it.is_finished()) {
                std::thread::sleep(Duration::from_micros(200));
            }
            std::thread::sleep(Duration::from_micros(rng.below(8000).into()));
            server.kill();
        });
    }
    assert!(count() >= 200);
    server.url = "http://127.0.0.1:0/".into();
    server.resume("");
    assert_all_there(&server, &acknowledged.lock().unwrap());
}

/// A limit on the size of files makes writes fail as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_gives_an_error_and_no_damage() {
    let (mut server, mut shell) = (Server::stopped(), Command::new("sh"));
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 2000; exec "$0" "$@""#, PROGRAM]);
    server.resume_as(shell, "");
    let (mut acknowledged, mut failures) = (BTreeMap::new(), 0);
    for number in 0..60 {
        let (reply, run) = join_and_send(&server.stranger(), number).expect("it still answers");
        acknowledged.extend(reply.json()["entry"]["id"].as_i64().map(|id| (id, run)));
        failures += usize::from(
            reply.status >= 500 && reply.json()["error"].as_str().unwrap().contains("disk"),
        );
    }
    assert!(
        acknowledged.len() > 2 && failures > 2,
        "{} taken, {failures} failed",
        acknowledged.len()
    );
    assert_all_there(&server, &acknowledged);
    let listed = server.stranger().get("api/boards").granted();
    assert_eq!(listed["items"][0]["board"]["entries"], acknowledged.len());

    server.kill();
    server.url = "http://127.0.0.1:0/".into();
    server.resume("");
    assert_all_there(&server, &acknowledged);
    join_and_send(&server.stranger(), 99).unwrap().0.granted();
}

#[test]
fn a_backup_that_is_made_while_runs_come_in_has_all_that_came_before_it() {
    let (server, mut restored, mut acknowledged) =
        (Server::start(), Server::stopped(), BTreeMap::new());
    for number in 0..5 {
        let (reply, run) = join_and_send(&server.stranger(), number).unwrap();
        acknowledged.insert(reply.granted()["entry"]["id"].as_i64().unwrap(), run);
    }
    std::fs::create_dir(restored.data()).unwrap();
    let file = restored.data().join("boards.sqlite").display().to_string();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            (5..30).for_each(|number| {
                assert_ne!(join_and_send(&server.stranger(), number).unwrap().0.status / 100, 5)
            })
        });
        server.admin(&["backup", &file]).unwrap();
    });
    assert!(server.admin(&["backup", &file]).unwrap_err().contains("there already"));
    restored.resume("");
    assert_all_there(&restored, &acknowledged);
}

/// The sample is never remade. Its entries stay ranked, whatever edition the games have reached.
#[test]
fn the_first_version_of_the_database_opens_whole() {
    let mut server = Server::stopped();
    std::fs::create_dir(server.data()).unwrap();
    std::fs::copy(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/boards-1.sqlite"),
        server.data().join("boards.sqlite"),
    )
    .unwrap();
    server.resume("");
    server.admin(&["check"]).unwrap();
    assert_eq!(server.board(TSUKUBA), ["1 Ann", "2 山田"]);
    assert_eq!(server.board(&format!("{TSUKUBA}?unaided=true")), ["1 山田", "2 Ann"]);

    let ann = Client { secret: "a".repeat(64), ..server.stranger() };
    let best = ann.get(&format!("api/boards/{TSUKUBA}")).granted()["entries"][0].clone();
    let replay = ann.get(&format!("api/entries/{}/replay", best["id"])).body;
    assert_eq!(
        Replay::<Race>::from_bytes(&replay).unwrap().verify().unwrap().result,
        best["result"].as_i64()
    );
    assert!(
        ["copy", "other-version"].contains(&&*server.player("Thief").send_file(&replay).reason())
    );
    let level = ann.get("api/levels").granted()["items"][0].clone();
    assert_eq!(
        (&level["board"]["level_title"], &level["plays"], &level["board"]["entries"]),
        (&"Yard".into(), &1.into(), &1.into())
    );
    assert_eq!(
        ["Ann", "Rude"].map(|name| server.stranger().name(name).reason()),
        ["name-taken"; 2]
    );
    assert_eq!(ann.get("api/me").granted()["name"], "Ann");
}
