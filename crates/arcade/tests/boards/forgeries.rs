//! Each kind of forged run is refused as what it is, and changes no board.

use std::sync::Arc;

use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_sim::{
    Bot, Controls, Entrant, Game, Options, Playback, Rng, Run, Setup, Skill, seconds,
};
use norimono_tanks::Tanks;
use serde_json::{Value, json};

use crate::parts::Parts;
use crate::server::*;

#[track_caller]
fn assert_refused(forgeries: &[(&str, Vec<u8>)]) {
    let server = Server::start();
    let cheat = server.player("Cheat");
    let reasons = Vec::from_iter(forgeries.iter().map(|(_, file)| cheat.send_file(file).reason()));
    assert_eq!(reasons, Vec::from_iter(forgeries.iter().map(|&(reason, _)| reason)));
    assert_eq!(cheat.get("api/boards").granted()["items"], json!([]));
}

fn file<G: Game>(run: &Run<G>) -> Vec<u8> {
    run.replay().to_bytes()
}

/// An honest lap's file, with one value of its header changed.
fn edited(pointer: &str, value: impl Into<Value>) -> Vec<u8> {
    let mut parts = Parts::of(&lap(Skill::Hard, 1));
    *parts.header.pointer_mut(pointer).expect(pointer) = value.into();
    parts.to_bytes()
}

fn driven(setup: Setup<Race>) -> Vec<u8> {
    let run = played(setup, Skill::Hard, 1, seconds(80.0));
    run.replay().verify().unwrap();
    file(&run)
}

#[test]
fn a_stated_result_is_not_believed() {
    let mut swerving = Parts::of(&lap(Skill::Hard, 1));
    let steering = 8 * (swerving.header["report"]["ticks"].as_u64().unwrap() as usize / 60);
    swerving.tape[steering + 600..][..30].fill(127);
    assert_refused(&[
        ("forged", edited("/report/result", 1000)),
        ("forged", edited("/report/stats/best_lap_ms", 1000)),
        ("forged", swerving.to_bytes()),
    ]);
}

#[test]
fn a_level_or_a_tuning_that_is_not_the_server_s_own_is_refused_though_its_replay_verifies() {
    let trial = |level: &str, class| {
        Setup::<Race>::new(Options::mode("time-trial").with_level(level).with_extra("class", class))
            .unwrap()
    };
    let (mut quicker, mut shorter, mut disguised) =
        [(); 3].map(|()| trial("tsukuba", "touring")).into();
    quicker.tuning = trial("tsukuba", "formula").tuning;
    shorter.level = trial("speedbowl", "touring").level;
    (disguised.level, disguised.imported) = (shorter.level.clone(), true);

    let mut easier =
        Setup::<Race>::new(Options::mode("race").with_difficulty(Skill::Easy)).unwrap();
    easier.options.difficulty = Skill::Expert;
    let mut event = norimono::Arcade::new()
        .catalogue()
        .tour()
        .events()
        .iter()
        .find(|it| it.name == "first-rocks")
        .unwrap()
        .setup::<Asteroids>()
        .unwrap();
    event.level = Arc::clone(
        &Setup::<Asteroids>::new(Options::mode("classic").with_level("standard")).unwrap().level,
    );
    assert_refused(&[
        ("changed", driven(quicker)),
        ("changed", driven(shorter)),
        ("no-board", driven(disguised)),
        ("changed", file(&played(easier, Skill::Expert, 1, seconds(40.0)))),
        ("changed", file(&played(event, Skill::Expert, 1, seconds(20.0)))),
    ]);
}

/// A run in which the file's author also pressed for every other seat, which `verify` can't know.
fn with_others<G: Game>(
    options: Options,
    others: impl Fn(&Run<G>, Controls) -> Controls,
) -> Vec<u8> {
    let mut run = Run::<G>::new(Setup::new(options).unwrap());
    let mut hands = G::Bot::new(run.game(), 0, Skill::Expert, 1);
    for _ in 0..seconds(70.0) {
        let mut honest = run.world().clone();
        honest.step(&[hands.controls(run.game())], &mut Vec::new());
        let mut row = honest.pressed().to_vec();
        let forged = usize::from(row.len() > 1);
        row[forged..].iter_mut().for_each(|controls| *controls = others(&run, *controls));
        run.follow(&row, &mut Vec::new());
    }
    run.replay().verify().unwrap();
    file(&run)
}

#[test]
fn bots_must_press_what_the_server_s_own_do() {
    let one_lap = || Options::mode("race").with_extra("laps", 1);
    let for_a_tick = |run: &Run<Race>, it: Controls| {
        if run.tick() == 900 { it.with_movement(0.0, -1.0) } else { it }
    };
    let flat_out = |run: &Run<Race>, it: Controls| {
        if run.game().stand_in(0).is_some() { it.with_movement(it.movement().x, 0.99) } else { it }
    };
    let easy = Setup::<Tanks>::new(Options::mode("waves").with_difficulty(Skill::Easy)).unwrap();
    let mut said_to_be_expert = Parts::of(&played(easy, Skill::Expert, 1, seconds(40.0)));
    said_to_be_expert.header["options"]["difficulty"] = "expert".into();
    assert_refused(&[
        ("forged", said_to_be_expert.to_bytes()),
        ("forged", with_others::<Tanks>(Options::mode("waves"), |_, _| Controls::NONE)),
        ("forged", with_others::<Race>(one_lap(), |_, _| Controls::NONE)),
        ("forged", with_others(one_lap(), for_a_tick)),
        // The run up to a rolling start is the stand-in's.
        ("forged", with_others(Options::mode("time-trial"), flat_out)),
    ]);
}

#[test]
fn a_run_from_another_version_is_refused_as_that() {
    let mut from_a_newer = Parts::of(&lap(Skill::Hard, 1));
    from_a_newer.header["tuning"]["nitro"] = 1.into();
    let mut of_a_newer_format = file(&lap(Skill::Hard, 1));
    of_a_newer_format[4] = 2;
    assert_refused(&[
        ("other-version", include_bytes!("../samples/record-1.nori").into()),
        ("other-version", edited("/edition", Race::EDITION + 1)),
        ("other-version", from_a_newer.to_bytes()),
        ("other-version", of_a_newer_format),
    ]);
}

#[test]
fn practice_a_bot_s_run_and_an_online_game_that_no_room_saw_are_refused() {
    let mut watched = Playback::new(lap(Skill::Hard, 1).replay());
    watched.seek(seconds(200.0));
    let mut of_a_bot = Run::with_bots(lap(Skill::Hard, 1).setup().clone(), Skill::Expert);
    of_a_bot.play_out(seconds(99.0));
    assert_refused(&[
        ("practice", file(&watched.take_over())),
        ("bot", file(&of_a_bot)),
        ("bot", edited("/marks/bot", true)),
        ("bot", edited("/entrants/0", json!(Entrant::bot(Skill::Expert)))),
        ("not-witnessed", edited("/marks/online", true)),
    ]);
}

#[test]
fn a_run_with_no_result_or_no_board_is_told_so() {
    let solo =
        |options: Options| file(&played::<Race>(Setup::new(options).unwrap(), Skill::Hard, 1, 200));
    let round =
        norimono::Arcade::new().catalogue().cups()[0].round_after(&Default::default(), 0, 1);
    assert_refused(&[
        ("no-result", solo(Options::mode("time-trial"))),
        ("no-board", solo(Options::mode("race").with_extra("laps", 7))),
        ("no-board", solo(Options::mode("race").with_players(2))),
        ("no-board", solo(round)),
        ("no-board", edited("/report/game", "chess")),
    ]);
}

#[test]
fn what_is_no_replay_or_is_too_long_is_refused() {
    let honest = file(&lap(Skill::Hard, 1));
    let mut rng = Rng::new(1, 0);
    let mut forgeries = vec![
        ("damaged", Vec::new()),
        ("damaged", b"{}".into()),
        ("too-large", edited("/report/ticks", seconds(3601.0))),
    ];
    for _ in 0..20 {
        let (mut flipped, at) = (honest.clone(), 20 + rng.below(honest.len() as u32 - 21) as usize);
        flipped[at] ^= 0xff;
        let server_reads =
            norimono_sim::ReplayFile::open(&flipped).and_then(|it| it.read::<Race>()).err();
        forgeries.extend(
            matches!(server_reads, Some(norimono_sim::ReplayError::Damaged(_)))
                .then_some(("damaged", flipped)),
        );
        forgeries.push(("damaged", honest[..at].into()));
    }
    assert_refused(&forgeries);
}

#[test]
fn another_player_s_run_is_refused_however_it_is_dressed_up() {
    let (server, original) = (Server::start(), lap(Skill::Hard, 1));
    let (ann, thief) = (server.player("Ann"), server.player("Thief"));
    let id = ann.send(&original).granted()["entry"]["id"].clone();
    let downloaded = thief.get(&format!("api/entries/{id}/replay")).body;
    let redriven = |options: Options, change: &dyn Fn(u32, Controls) -> Controls| {
        let mut run = Run::<Race>::new(Setup::new(options).unwrap());
        (0..original.tick()).for_each(|tick| _ = run.step(&[change(tick, original.row(tick)[0])]));
        run.play_out(run.tick() + 60);
        assert!(run.game().result().is_some());
        file(&run)
    };
    let options = || original.setup().options.clone();
    let near_the_end = original.tick() - 40;
    let copies = [
        downloaded,
        original.replay().signed("Thief").to_bytes(),
        edited("/marks/aided", true),
        redriven(options().with_seed(9).with_extra("laps", "unlimited"), &|_, it| it),
        redriven(options(), &|tick, it| it.with_aim((tick * tick % 7) as f32 - 3.0, 0.0)),
        redriven(options(), &|tick, it| {
            if tick > near_the_end { it.with_movement(0.0, -1.0) } else { it }
        }),
    ];
    assert_eq!(copies.each_ref().map(|copy| thief.send_file(copy).reason()), ["copy"; 6]);

    // To send one's own again is harmless, and a run that has been bettered is still its player's.
    assert_eq!(ann.send(&original).granted()["improved"], false);
    assert_eq!(ann.send(&lap(Skill::Expert, 2)).granted()["improved"], true);
    assert_eq!(thief.send(&original).reason(), "copy");
    assert_eq!(server.board(TSUKUBA), ["1 Ann"]);
}
