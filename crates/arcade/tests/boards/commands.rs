//! `submit`, `boards` and `admin`.

use std::path::Path;

use norimono_sim::Skill;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::gallery::maze;
use crate::server::*;

fn home_with_lap(skill: Skill, hands: u64) -> TempDir {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("lap.nori"), lap(skill, hands).replay().to_bytes()).unwrap();
    home
}

fn submit(home: &Path, server: &Server, more: &[&str]) -> Value {
    let said =
        run(home, &[&["submit", "lap.nori", "--json", "--server", &server.url], more].concat());
    let object: Value =
        serde_json::from_str(said.as_ref().unwrap_or_else(|it| it).lines().next().unwrap())
            .unwrap();
    assert_eq!(object["ok"], said.is_ok());
    object
}

fn secrets(home: &Path) -> Vec<String> {
    let read = |file: std::fs::DirEntry| {
        serde_json::from_slice::<Value>(&std::fs::read(file.path()).unwrap()).unwrap()
    };
    home.join("names")
        .read_dir()
        .unwrap()
        .map(|file| read(file.unwrap())["secret"].as_str().unwrap().into())
        .collect()
}

#[test]
fn submit_gives_the_board_and_rank_or_an_error_and_boards_lists_every_entry() {
    let (server, ann, ben) =
        (Server::start(), home_with_lap(Skill::Normal, 1), home_with_lap(Skill::Expert, 2));
    let first = submit(ann.path(), &server, &["--name", "Ann"]);
    assert_eq!([&first["board"], &first["rank"]], [&json!(TSUKUBA), &json!(1)]);
    assert!(
        submit(ben.path(), &server, &["--name", "ann"])["error"]
            .as_str()
            .unwrap()
            .contains("is taken")
    );
    assert_eq!(submit(ben.path(), &server, &["--name", "Ben"])["rank"], 1);
    assert_eq!(secrets(ben.path()).len(), 1);
    let again = submit(ann.path(), &server, &[]);
    assert_eq!(
        [&again["name"], &again["rank"], &again["improved"]],
        [&json!("Ann"), &json!(2), &json!(false)]
    );

    let listed = run(ann.path(), &["boards", "--json", "--server", &server.url]).unwrap();
    let lines =
        Vec::from_iter(listed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| json!([it["board"], it["rank"], it["name"]]))),
        [json!([TSUKUBA, 1, "Ben"]), json!([TSUKUBA, 2, "Ann"])]
    );
    assert_eq!(lines[1]["result"], first["result"]);
    assert_eq!(
        run(ann.path(), &["boards", "--top", "1", "--server", &server.url])
            .unwrap()
            .lines()
            .count(),
        2
    );
}

#[test]
fn a_server_that_is_down_is_named_as_the_cause() {
    let (mut server, home) = (Server::start(), home_with_lap(Skill::Normal, 1));
    server.kill();
    assert!(
        submit(home.path(), &server, &[])["error"].as_str().unwrap().contains("can't be reached")
    );
}

#[test]
fn each_server_has_a_secret_of_its_own_which_travels_in_an_export() {
    let (servers, home, new_home) = (
        [(); 2].map(|()| Server::start()),
        home_with_lap(Skill::Normal, 1),
        home_with_lap(Skill::Expert, 2),
    );
    servers
        .iter()
        .for_each(|server| assert_eq!(submit(home.path(), server, &["--name", "Ann"])["ok"], true));
    let owns = |secret: &String| {
        servers.each_ref().map(|it| {
            Client { secret: secret.clone(), ..it.stranger() }.get("api/me").status == 200
        })
    };
    let mut owned = Vec::from_iter(secrets(home.path()).iter().map(owns));
    owned.sort();
    assert_eq!(owned, [[false, true], [true, false]]);

    let export = new_home.path().join("mine.noridata").display().to_string();
    run(home.path(), &["export", &export]).unwrap();
    assert!(
        run(new_home.path(), &["import", &export]).unwrap().contains("New names on servers: 2")
    );
    assert!(!run(new_home.path(), &["import", &export]).unwrap().contains("New names"));
    assert_eq!(submit(new_home.path(), &servers[0], &[])["improved"], true);
    assert_eq!(servers[0].board(TSUKUBA), ["1 Ann"]);

    #[cfg(unix)]
    for file in home
        .path()
        .join("names")
        .read_dir()
        .unwrap()
        .map(|it| it.unwrap().path())
        .chain([export.into()])
    {
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077,
            0,
            "{file:?}"
        );
    }
}

#[test]
fn a_name_s_file_of_the_first_version_is_read() {
    let (server, home) = (Server::start(), home_with_lap(Skill::Normal, 1));
    let sample =
        include_str!("../samples/name-1.json").replace("https://play.example/", &server.url);
    std::fs::create_dir(home.path().join("names")).unwrap();
    std::fs::write(home.path().join("names/any.json"), sample).unwrap();
    Client { secret: "a".repeat(64), ..server.stranger() }.name("Ann").granted();
    assert_eq!(submit(home.path(), &server, &[])["name"], "Ann");
}

#[test]
fn what_the_operator_removes_from_a_running_server_is_gone_and_stays_gone() {
    let (server, run, code) = (Server::start(), lap(Skill::Hard, 1), maze("Yard", 1));
    let (ann, rude) = (server.player("Ann"), server.player("-Rude"));
    let (entry, level) =
        (ann.send(&run).granted()["entry"]["id"].to_string(), ann.publish(&code).granted());
    rude.send(&lap(Skill::Easy, 2)).granted();
    rude.publish(&maze("Worse", 2)).granted();

    for order in [
        ["remove-entry", &entry],
        ["remove-level", level["key"].as_str().unwrap()],
        ["remove-name", "-rude"],
    ] {
        assert!(server.admin(&order).unwrap().starts_with("removed"));
        assert!(server.admin(&order).unwrap_err().contains("there is no such"));
    }
    assert_eq!(
        ["api/boards", "api/levels"].map(|path| ann.get(path).granted()["items"].clone()),
        [json!([]), json!([])]
    );
    assert_eq!(
        [ann.send(&run), ann.publish(&code), rude.name("Rude")].map(|it| it.reason()),
        ["removed", "removed", "name-taken"]
    );
    ann.send(&lap(Skill::Hard, 3)).granted();
    server.admin(&["check"]).unwrap();
    assert!(Server::stopped().admin(&["check"]).unwrap_err().contains("it has no boards.sqlite"));
}
