//! Published levels and their boards.

use std::sync::Arc;

use norimono::cabinet::editing::{GameOf, Workshop};
use norimono_race_cabinet::RaceWorkshop;
use norimono_rally_cabinet::RallyWorkshop;
use norimono_sim::{Run, Setup, Skill, seconds};
use norimono_store::levels::{LevelFile, ToBeat, code};
use norimono_tanks_cabinet::TanksWorkshop;

use crate::server::*;

fn design<W: Workshop>(seed: u64) -> String {
    (W::STARTERS.iter().find(|it| it.is_generated).unwrap().design)(seed)
}

fn code_of(game: &str, name: &str, design: String) -> String {
    let to_beat = Some(ToBeat { result: 1, content: "#0".into() });
    let file = LevelFile {
        game: game.into(),
        name: name.into(),
        maker: "Somebody else".into(),
        to_beat,
        design,
        is_received: false,
    };
    code::encode(&file).unwrap()
}

pub fn maze(name: &str, seed: u64) -> String {
    code_of("rally", name, design::<RallyWorkshop>(seed))
}

pub fn trial<W: Workshop>(seed: u64, hands: u64) -> Run<GameOf<W>> {
    let level = Arc::new(W::build(&design::<W>(seed)).unwrap().level);
    let setup = Setup::on_level(W::trial(&level).with_level("a rude title"), level).unwrap();
    played(setup, Skill::Expert, hands, seconds(170.0))
}

fn has_a_map_a_code_and_a_board<W: Workshop>(game: &str) {
    let server = Server::start();
    let (ann, ben, run) = (server.player("Ann"), server.player("Ben"), trial::<W>(1, 1));
    assert_eq!(ben.send(&run).reason(), "no-board");
    let level = ann.publish(&code_of(game, "Mine", design::<W>(1))).granted();
    let path = format!("api/levels/{}", level["key"].as_str().unwrap());
    assert_eq!(level["maker"]["name"], "Ann");

    let map = image::load_from_memory(&ben.get(&format!("{path}/map")).body).unwrap().into_rgb8();
    assert!(map.pixels().any(|pixel| pixel != map.get_pixel(0, 0)));
    let served = code::decode(&ben.get(&format!("{path}/code")).text()).unwrap().unwrap();
    assert_eq!((&*served.name, &*served.maker, served.to_beat), ("Mine", "", None));
    assert_eq!(served.design.trim(), design::<W>(1).trim());

    let receipt = ben.send(&run).granted();
    assert_eq!(receipt["board"]["name"], level["board"]["name"]);
    let replay = ben.get(&format!("api/entries/{}/replay", receipt["entry"]["id"])).body;
    assert_eq!(
        norimono_sim::Replay::<GameOf<W>>::from_bytes(&replay).unwrap().setup().options.level,
        "Mine"
    );
    assert_eq!(ben.send(&trial::<W>(2, 1)).reason(), "no-board");

    ann.delete(&path).granted();
    assert_eq!(
        [ben.get(&path).status, ben.get(&format!("api/entries/{}", receipt["entry"]["id"])).status],
        [404; 2]
    );
    server.admin(&["check"]).unwrap();
}

#[test]
fn a_published_level_of_each_game_has_a_map_a_code_and_a_board_until_it_is_deleted() {
    has_a_map_a_code_and_a_board::<RaceWorkshop>("race");
    has_a_map_a_code_and_a_board::<RallyWorkshop>("rally");
    has_a_map_a_code_and_a_board::<TanksWorkshop>("tanks");
}

#[test]
fn the_gallery_is_sorted_by_new_or_by_plays_of_which_an_address_gives_one() {
    let server = Server::start();
    let ann = server.player("Ann");
    let keys = [("A", 1), ("B", 2), ("C", 3)]
        .map(|(name, seed)| ann.publish(&maze(name, seed)).granted()["key"].clone());
    let play = |client: &Client, index: usize| {
        client
            .ask("POST", &format!("api/levels/{}/plays", keys[index].as_str().unwrap()), b"")
            .granted()
    };
    (0..5).for_each(|_| drop(play(&ann, 2)));
    (0..2).for_each(|_| drop(play(&server.stranger(), 1)));
    ann.publish(&maze("A2", 1)).granted();
    let list =
        |query| {
            let list = ann.get(&format!("api/levels?{query}")).granted();
            Vec::from_iter(list["items"].as_array().unwrap().iter().map(|it| {
                format!("{} {}", it["board"]["level_title"].as_str().unwrap(), it["plays"])
            }))
        };
    assert_eq!(
        [list("sort=new"), list("sort=popular")],
        [["C 1", "B 2", "A2 0"], ["B 2", "C 1", "A2 0"]]
    );
    assert_eq!([list("skip=1&limit=1"), list("game=tanks")], [vec!["B 2"], vec![]]);
}

#[test]
fn what_is_no_level_is_not_published() {
    let (server, code) = (Server::start(), maze("Yard", 1));
    let ann = server.player("Ann");
    let nameless = maze("", 1);
    for text in [
        "",
        "hello",
        &code[..code.len() / 2],
        &code_of("rally", "Bad", "x = 1".into()),
        &code_of("chess", "Other", String::new()),
        &nameless,
    ] {
        assert_eq!(ann.publish(text).reason(), "damaged", "{text}");
    }
    assert_eq!(ann.publish(&code.replacen("NORI1", "NORI2", 1)).reason(), "other-version");
}
