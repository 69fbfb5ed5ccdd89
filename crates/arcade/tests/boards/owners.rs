//! A secret owns its name and its entries, and nobody else's.

use norimono_sim::Skill;

use crate::gallery::maze;
use crate::server::*;

#[test]
fn another_player_s_name_entry_and_level_can_t_be_taken_renamed_or_deleted() {
    let server = Server::start();
    let (ann, ben, stranger) = (server.player("Ann"), server.player("Ben"), server.stranger());
    let entry = ann.send(&lap(Skill::Hard, 1)).granted()["entry"].clone();
    let key = ann.publish(&maze("Yard", 1)).granted()["key"].as_str().unwrap().to_owned();
    let everything = || {
        ["api/boards", "api/levels", &format!("api/players/{}", entry["player"])]
            .map(|path| ann.get(path).json())
    };
    let before = everything();

    let hash = Client { secret: "not hexadecimal".into(), ..server.stranger() };
    let nobody = Client { secret: String::new(), ..server.stranger() };
    for (thief, refusal) in [
        (&ben, "not-yours"),
        (&stranger, "unknown-secret"),
        (&hash, "unknown-secret"),
        (&nobody, "unknown-secret"),
    ] {
        assert_eq!(thief.delete(&format!("api/entries/{}", entry["id"])).reason(), refusal);
        assert_eq!(thief.delete(&format!("api/levels/{key}")).reason(), refusal);
        for method in ["PUT", "PATCH", "DELETE"] {
            assert_eq!(
                thief
                    .ask(
                        method,
                        &format!("api/players/{}", entry["player"]),
                        br#"{"name": "Mine"}"#
                    )
                    .status,
                405
            );
        }
    }
    for name in ["Ann", "ANN", " ann ", "A.n.n", "Аnn", "Ann\u{200b}"] {
        assert_eq!(
            [&ben, &stranger].map(|thief| thief.name(name).reason()),
            ["name-taken"; 2],
            "{name}"
        );
    }
    assert_eq!(ben.publish(&maze("Ben's now", 1)).reason(), "copy");
    assert_eq!(stranger.send(&lap(Skill::Hard, 2)).reason(), "unknown-secret");
    ben.ask(
        "PUT",
        "api/me",
        format!(r#"{{"name": "Benny", "id": {}}}"#, entry["player"]).as_bytes(),
    )
    .granted();
    ben.delete("api/me").granted();
    assert_eq!(everything(), before);
}

#[test]
fn a_player_renames_and_deletes_their_own() {
    let server = Server::start();
    let (ann, ben) = (server.player("Ann"), server.player("Ben"));
    let id = ann.send(&lap(Skill::Expert, 1)).granted()["entry"]["id"].clone();
    ben.send(&lap(Skill::Easy, 2)).granted();
    ann.name("Annie").granted();
    assert_eq!(server.board(TSUKUBA), ["1 Annie", "2 Ben"]);

    ann.delete(&format!("api/entries/{id}")).granted();
    assert_eq!(ann.get(&format!("api/entries/{id}/replay")).status, 404);
    assert_eq!(server.board(TSUKUBA), ["1 Ben"]);
    ben.delete("api/me").granted();
    assert_eq!(
        (server.board(TSUKUBA), ben.get("api/me").reason()),
        (vec![], "unknown-secret".into())
    );
    server.player("Ben");
}

#[test]
fn the_server_s_files_hold_no_secret_and_nothing_that_was_deleted() {
    let server = Server::start();
    let holds = |text: &str| {
        let mut files = server
            .data()
            .read_dir()
            .unwrap()
            .map(|file| std::fs::read(file.unwrap().path()).unwrap());
        files.any(|bytes| bytes.windows(text.len()).any(|it| it == text.as_bytes()))
    };
    let ann = Client { secret: "5a".repeat(32), ..server.stranger() };
    ann.name("Wilhelmina").granted();
    ann.publish(&maze("Her own yard", 1)).granted();
    let traces = ["Wilhelmina", "Her own yard", &ann.secret, &"Z".repeat(32)];
    assert_eq!(traces.map(holds), [true, true, false, false]);
    ann.delete("api/me").granted();
    assert_eq!(traces.map(holds), [false; 4]);
}

#[test]
fn a_name_is_kept_as_typed_or_refused() {
    let server = Server::start();
    for name in ["", "   ", "!!!", "a\u{1b}[2J", "a\u{202e}b", "seventeen letters"] {
        assert_eq!(server.stranger().name(name).reason(), "bad-name", "{name:?}");
    }
    for (typed, kept) in [
        (" Chloe\u{301}  B ", "Chloé B"),
        ("山田 太郎", "山田 太郎"),
        ("x'); DROP --", "x'); DROP --"),
    ] {
        assert_eq!(server.stranger().name(typed).granted()["name"], kept);
    }
}
