use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Notice, Storage};

fn level(design: &str) -> LevelFile {
    let (game, name, design) = ("conker".into(), "Yard".into(), design.into());
    LevelFile { game, name, design, ..LevelFile::default() }
}

/// The designs in the levels folder, in order.
fn designs(storage: &Storage) -> Vec<String> {
    storage.flush();
    let read = |path| LevelFile::parse(&fs::read(path).unwrap()).unwrap().design.trim().to_owned();
    let mut designs = Vec::from_iter(storage.levels().into_iter().map(read));
    designs.sort();
    designs
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_name_stays_text_in_a_file_and_in_a_code(name in ".*|[\\n\\r\"'\\\\#\\[\\]design =]*", maker in ".*", result in 0..i64::MAX) {
        let mut file = level("size = 3");
        file.rename(&name);
        file.sign(&maker);
        file.to_beat = Some(ToBeat { result, content: "#00".into() });
        let read = code::decode(&code::encode(&file).unwrap()).unwrap().unwrap();
        prop_assert_eq!(LevelFile { is_received: false, design: read.design.trim().into(), ..read }, file);
    }

    #[test]
    fn a_code_that_is_cut_or_changed_never_gives_another_level(place in 0..90_usize, digit in "[A-Za-z0-9_-]?") {
        let sound = code::encode(&level("size = 3\nlook = 'green'")).unwrap();
        let place = 6 + place % (sound.len() - 6);
        for damaged in [format!("{}{digit}{}", &sound[..place], &sound[place + 1..]), sound[..place].into()] {
            let read = code::decode(&damaged).unwrap();
            prop_assert!(read == Err(LevelFileError::DamagedCode) || Some(read) == code::decode(&sound));
        }
    }
}

#[test]
fn a_code_is_found_as_people_send_it() {
    let sound = code::encode(&level(&String::from_iter(
        (0..99).map(|it| format!("k{it} = {}\n", it * it)),
    )))
    .unwrap();
    let lines =
        Vec::from_iter(sound.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()));
    for sent in [
        format!("https://play.example/NORI/?utm=x#{sound}"),
        format!("Try \"{sound}\"."),
        format!("{sound} beat that\n"),
        lines.join("\r\n> "),
        sound.replace('_', "\\_"),
    ] {
        assert_eq!(code::decode(&sent), code::decode(&sound), "{sent}");
    }
    assert!(code::decode(&sound).unwrap().is_ok());
    assert_eq!(code::decode("NORI-levels/NORIMONO1-a"), None);
    assert_eq!(code::decode("NORI2-abc"), Some(Err(LevelFileError::Newer)));
}

#[test]
fn a_code_past_a_limit_is_refused() {
    use base64::Engine;
    let bomb = code::deflate(&" ".repeat(20 << 20));
    let bomb = format!("NORI1-{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb));
    for huge in [bomb, format!("NORI1-{}", "A".repeat(code::MAX_LENGTH + 1))] {
        assert_eq!(code::decode(&huge), Some(Err(LevelFileError::TooLarge)));
    }
    assert_eq!(code::encode(&level(&"a".repeat(5 << 20))), Err(LevelFileError::TooLarge));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = level("size = 3").text();
    let utf16 = [0xff, 0xfe].into_iter().chain(clean.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace("[design]", " [ Design ] # mine").replace("conker", "Conker").into_bytes(),
        utf16.collect(),
    ] {
        assert_eq!(LevelFile::parse(&saved), LevelFile::parse(clean.as_bytes()));
    }
    let design = LevelFile::parse(clean.as_bytes()).unwrap().design;
    assert_eq!(
        design.lines().position(|it| it == "size = 3"),
        clean.lines().position(|it| it == "size = 3")
    );
}

#[test]
fn a_fault_in_a_file_is_named_with_its_line() {
    let fault = |head: &str| {
        LevelFile::parse(format!("{head}\n[design]\n").as_bytes()).unwrap_err().to_string()
    };
    assert_eq!(fault("game = 'conker'\nname = 7"), "line 2: name takes words in quotes");
    assert_eq!(fault("\nnmae = 'Yard'"), "line 2: nmae is not a key that stands above [design]");
    assert_eq!(fault("version = 2\ncolour = 1"), "made by a newer version of Norimono");
    assert!(fault("name = 'Yard'").ends_with("that names its game"));
}

#[test]
fn a_draft_is_one_file_from_its_first_change_on() {
    let (_home, storage) = Storage::temporary();
    let draft = Draft::new(&storage, level("a = 1"));
    assert!(designs(&storage).is_empty());
    for design in ["a = 2", "a = 3"] {
        draft.change(|file| file.design = design.into());
        assert_eq!(designs(&storage), [design]);
    }
    assert_eq!([draft.path().unwrap()], storage.levels()[..]);
}

#[test]
fn two_copies_that_edit_one_level_both_keep_their_work() {
    let (_home, storage) = Storage::temporary();
    let first = Draft::new(&storage, level("a = 1"));
    first.save();
    storage.flush();
    let second =
        Draft::stored(&storage, &first.path().unwrap(), first.read(LevelFile::clone)).unwrap();
    first.change(|file| file.design = "a = 2".into());
    second.change(|file| file.design = "a = 3".into());
    storage.flush();
    first.change(|file| file.design = "a = 4".into());
    assert_eq!(designs(&storage), ["a = 3", "a = 4"]);
}

#[test]
fn a_draft_that_cannot_be_written_says_so_once_and_is_saved_when_it_can_be() {
    let (home, storage) = Storage::temporary();
    fs::write(home.path().join("levels"), "in the way").unwrap();
    let draft = Draft::new(&storage, level("a = 1"));
    draft.save();
    assert!(matches!(storage.told()[..], [Notice::NotSaved { .. }]) && draft.is_failing());
    draft.change(|file| file.design = "a = 2".into());
    assert_eq!(storage.told(), []);
    fs::remove_file(home.path().join("levels")).unwrap();
    draft.save();
    assert_eq!((designs(&storage), draft.is_failing()), (vec!["a = 2".to_owned()], false));
}

#[test]
fn a_level_that_arrives_again_is_kept_once_under_the_name_that_it_was_given_here() {
    let (_home, storage) = Storage::temporary();
    storage.keep_received(LevelFile { name: "Mine now".into(), ..level("a = 1") });
    let to_beat = Some(ToBeat { result: 9, content: "#00".into() });
    storage.keep_received(LevelFile { to_beat: to_beat.clone(), ..level("a = 1") });
    storage.keep_received(level("a = 1"));
    assert_eq!(designs(&storage), ["a = 1"]);
    let kept = LevelFile::parse(&fs::read(&storage.levels()[0]).unwrap()).unwrap();
    assert_eq!((kept.name.as_str(), kept.to_beat, kept.is_received), ("Mine now", to_beat, true));
    assert_eq!(storage.free_title("Mine now"), "Mine now 2");
}

#[test]
fn renaming_a_file_stays_in_the_folder_and_replaces_nothing() {
    let (home, storage) = Storage::temporary();
    storage.put("levels/a.txt", b"a");
    storage.put("levels/b.txt", b"b");
    let rename = |from: &str, to: &str| {
        let path =
            storage.rename_level(home.path().join("levels").join(from), to.into()).wait().unwrap();
        (
            path.strip_prefix(home.path().join("levels")).unwrap().display().to_string(),
            fs::read(path).unwrap(),
        )
    };
    assert_eq!(rename("a.txt", "b"), ("b (2).txt".into(), b"a".into()));
    assert_eq!(rename("b.txt", "../c"), ("-c.txt".into(), b"b".into()));
    assert_eq!(rename("-c.txt", " . "), ("-c.txt".into(), b"b".into()));
    assert_eq!(storage.levels().len(), 2);
}
