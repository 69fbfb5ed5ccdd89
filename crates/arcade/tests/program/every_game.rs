//! The contract of `Game`, proved for every mode of every game.

use norimono_sim::{Game, Playback, RandomPresses, Replay, Run, Setup, Skill, seconds};

use crate::{for_every_game, mash, setups};

for_every_game!(
    a_restored_clone_replays_to_the_same_states,
    a_replay_file_holds_the_whole_run,
    seeking_either_way_gives_the_state_that_playing_gave,
    a_run_taken_over_and_rewound_still_verifies,
    the_seed_varies_the_run,
    every_level_of_every_mode_starts,
);

fn a_restored_clone_replays_to_the_same_states<G: Game>() {
    for setup in setups::<G>() {
        let mut game = G::new(&setup);
        let mut seats = Vec::from_iter((0..game.seats() as u64).map(RandomPresses::new));
        for _ in 0..40 {
            let row = |_| Vec::from_iter(seats.iter_mut().map(RandomPresses::press));
            let rows = Vec::from_iter((0..45).map(row));
            let play = |mut game: G| {
                let mut events = Vec::new();
                rows.iter().for_each(|row| game.step(row, &mut events));
                (game, format!("{events:?}"))
            };
            let saved = game.clone();
            let (first, again) = (play(game), play(saved.clone()));
            assert!(first == again, "{} differs after a rewind", setup.options.mode);
            assert!(first.0 != saved || saved.outcome().is_some(), "nothing was played");
            game = first.0;
        }
    }
}

fn a_replay_file_holds_the_whole_run<G: Game>() {
    for setup in setups::<G>() {
        let mut run = Run::new(setup);
        // Past the end of the tape's first block, and not to a whole second.
        mash(&mut run, 1, seconds(61.0) + 7);
        let read = Replay::<G>::from_bytes(&run.replay().to_bytes()).unwrap();
        assert!(read == run.replay());
        assert!(Playback::verified(read, |_| {}).unwrap().game() == run.game());
    }
}

fn seeking_either_way_gives_the_state_that_playing_gave<G: Game>() {
    let mut run = Run::<G>::with_bots(setups().next().unwrap(), Skill::Hard);
    let states = [0, 1, 119, 120, 121, 777, 1500].map(|tick| {
        run.play_out(tick);
        (run.tick(), run.game().clone())
    });
    let mut playback = Playback::new(run.replay());
    for index in [5, 0, 6, 3, 2, 4, 1] {
        let (tick, state) = &states[index];
        playback.seek(*tick);
        assert!(playback.game() == state, "at tick {tick}");
    }
}

fn a_run_taken_over_and_rewound_still_verifies<G: Game>() {
    let mut original = Run::<G>::with_bots(setups().next().unwrap(), Skill::Normal);
    original.play_out(600);
    let mut playback = Playback::new(original.replay());
    playback.seek(400);
    let mut run = playback.take_over();
    mash(&mut run, 2, 50);
    let at_450 = run.game().clone();
    mash(&mut run, 3, 300);
    run.rewind(450);
    assert!(*run.game() == at_450);
    mash(&mut run, 4, 200);
    assert_eq!(run.replay().verify().unwrap().ticks, 650);
    assert!(run.marks().practice);
}

fn the_seed_varies_the_run<G: Game>() {
    let checksum = |seed| {
        let options = norimono_sim::Options::default().with_players(2).with_seed(seed);
        Run::<G>::with_bots(Setup::new(options).unwrap(), Skill::Normal).play_out(600).checksum
    };
    assert_eq!(checksum(1), checksum(1));
    assert_ne!(checksum(1), checksum(2));
}

fn every_level_of_every_mode_starts<G: Game>() {
    for usual in setups::<G>() {
        for level in usual.mode().levels {
            let setup = Setup::<G>::new(usual.options.clone().with_level(level)).unwrap();
            assert!(setup.is_standard() && G::new(&setup).outcome().is_none(), "{level}");
        }
    }
}
