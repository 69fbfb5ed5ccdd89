//! A server takes only runs of its own edition of a game, so a change to what it compares must raise that.

use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_rally::Rally;
use norimono_sim::{Checksum, Game, Options, Run, Setup, Skill, content_key, seconds};
use norimono_tanks::Tanks;

/// A game's edition, and a hash of its presets, its built-in levels and what its bots press.
fn edition<G: Game>() -> (u32, String) {
    let mut hash = Checksum::default();
    for mode in G::MODES {
        for (level, skill) in
            mode.levels.iter().map(|it| (*it, Skill::Normal)).chain(Skill::ALL.map(|it| ("", it)))
        {
            let setup =
                Setup::<G>::new(Options::mode(mode.name).with_level(level).with_difficulty(skill))
                    .unwrap();
            hash.bytes(content_key(&(&setup.level, &setup.tuning)).as_bytes());
            let mut run = Run::with_bots(setup, skill);
            hash.bytes(
                run.play_out(seconds(if level.is_empty() { 30.0 } else { 0.0 }))
                    .checksum
                    .as_bytes(),
            );
        }
    }
    (G::EDITION, format!("{:016x}", hash.value()))
}

#[test]
fn each_game_plays_as_its_edition_always_has() {
    let editions =
        [edition::<Race>(), edition::<Rally>(), edition::<Tanks>(), edition::<Asteroids>()];
    assert_eq!(
        editions.each_ref().map(|(number, hash)| (*number, hash.as_str())),
        [
            (1, "770c870051b8a9c7"),
            (1, "3cbbaec324c441bb"),
            (1, "ff64e56bc976b8e5"),
            (1, "4c4b844097970e15")
        ],
        "where a hash has changed, raise that game's `EDITION`, and then put both here"
    );
}
