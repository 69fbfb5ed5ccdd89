//! Levels that pass from one player to another: as codes, in replays, and their cards.

use std::fs;
use std::path::Path;

use norimono::cabinet::editing::Workshop;
use norimono_rally::Rally;
use norimono_rally_cabinet::RallyWorkshop;
use norimono_sim::{Options, Run, Setup, content_key, seconds};
use norimono_store::levels::{LevelFile, ToBeat, code};

use crate::builder::scribble;
use crate::player::*;

fn generated_maze() -> LevelFile {
    let starter = RallyWorkshop::STARTERS.iter().find(|it| it.is_generated).unwrap();
    let design = (starter.design)(1);
    let content = content_key(&RallyWorkshop::build(&design).unwrap().level);
    let to_beat = Some(ToBeat { result: 4321, content });
    LevelFile {
        game: "rally".into(),
        name: "Back yard".into(),
        maker: "Aki".into(),
        to_beat,
        design,
        is_received: false,
    }
}

fn open_code(player: &mut Player, file: &LevelFile) {
    player.drop_file(Path::new(&format!("https://play.example/#{}", code::encode(file).unwrap())));
    player.until_in(Context::Play);
}

#[test]
fn a_maker_signs_a_level_and_sets_a_result_and_a_friend_gets_both_with_the_same_records() {
    let mut maker = Player::building("Rally", true);
    maker.keys(&[KeyC]);
    maker.until_it_shows("Set one");
    maker.write("Name", "Tight <b>");
    maker.write("Maker", "Aki");
    maker.choose("Score to beat");
    maker.until_in(Context::Play);
    for key in [ArrowUp, ArrowLeft, ArrowDown, ArrowRight].into_iter().cycle().take(400) {
        if maker.context() == Context::Play {
            maker.hold(&[key], 97);
        }
    }
    // The first press may only close the initials.
    while maker.game().is_some() {
        maker.keys(&[Escape]);
    }
    let (run, shared) = (maker.the_stored_run(), maker.the_level());
    assert_eq!(
        shared.to_beat,
        Some(ToBeat { result: run.result().unwrap(), content: run.table.level.clone() })
    );

    let mut friend = Player::at("");
    open_code(&mut friend, &shared);
    assert!(friend.shows("Beat Aki"), "{:?}", friend.words());
    friend.wait(COUNT + seconds(6.0));
    friend.restart();
    assert_eq!(friend.the_stored_run().table, run.table);
    friend.open_sheet("Rally", "Tight <b>");
    assert!(friend.shows("by Aki") && friend.shows("To beat"));
}

#[test]
fn a_code_that_is_opened_twice_is_kept_once_and_editing_it_makes_a_copy() {
    let mut player = Player::at("");
    for _ in 0..2 {
        open_code(&mut player, &generated_maze());
        player.restart();
    }
    let kept = player.the_level();
    player.open_sheet("Rally", "Back yard");
    player.choose("Edit a copy");
    player.until_in(Context::Edit);
    player.wait(30);
    player.drag(&scribble());
    let mut levels = player.levels();
    levels.sort_by(|one, other| one.name.cmp(&other.name));
    assert_eq!(levels[0], kept);
    assert_eq!(
        (levels[1].name.as_str(), levels[1].maker.as_str(), &levels[1].to_beat),
        ("Back yard 2", "", &None)
    );
}

#[test]
fn a_result_that_was_set_on_another_level_is_not_offered() {
    let mut file = generated_maze();
    file.to_beat = Some(ToBeat { result: 4321, content: "#0000000000000000".into() });
    let mut player = Player::at("");
    open_code(&mut player, &file);
    assert!(!player.shows("Beat Aki"));
}

#[test]
fn a_code_that_is_cut_short_says_so_and_keeps_nothing() {
    let mut player = Player::at("");
    player.drop_file(Path::new(&code::encode(&generated_maze()).unwrap()[..200]));
    player.until_it_shows("the code: it is cut short");
    assert_eq!(player.levels(), []);
}

#[test]
fn the_level_of_a_replay_is_kept_once_and_is_the_same_level() {
    let level = RallyWorkshop::build(&generated_maze().design).unwrap().level;
    let setup =
        Setup::<Rally>::on_level(Options::default().with_level("From afar"), level.clone().into());
    let mut run = Run::new(setup.unwrap());
    run.play_out(60);
    let mut player = Player::at("");
    player.watch("afar.nori", run.replay().to_bytes());
    player.keys(&[KeyK]);
    player.until_it_shows("From afar is among your levels");
    player.keys(&[KeyK]);
    player.until_it_shows("You have this level already");
    assert_eq!(RallyWorkshop::build(&player.the_level().design).unwrap().level, level);
}

#[test]
fn a_design_an_import_and_a_broken_file_are_each_renamed_and_removed() {
    let maze = include_str!("../../../../levels/courtyard.txt");
    for (file, text) in [
        ("a.norilevel", &*generated_maze().text()),
        ("Back yard.txt", maze),
        ("Back yard.txt", "#"),
    ] {
        let mut player = Player::at("");
        player.file(&format!("levels/{file}"), text);
        let files = |player: &mut Player| {
            player.settle();
            let paths =
                player.home.path().join("levels").read_dir().unwrap().map(|it| it.unwrap().path());
            Vec::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()))
        };
        player.open_sheet("Rally", "Back yard");
        player.write("Name", "Front");
        assert_eq!(files(&mut player), [text.replace("Back yard", "Front")]);
        player.keys(&[Escape]);
        player.until(|program| program.focused_row().contains(&"Front"));

        player.restart();
        player.open_sheet("Rally", "Front");
        player.choose("Remove");
        assert_eq!(files(&mut player).len(), 1, "it asks first");
        player.keys(&[Enter]);
        assert!(files(&mut player).is_empty());
    }
}
