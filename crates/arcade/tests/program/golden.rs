//! Replays that must play the same for ever, on every machine. Never remake one that is released:
//! new behaviour is a new tuning field, whose absence means the old.

use std::path::Path;

use crate::json_lines;

/// Each file's name, its score and its last checksum.
const GOLDEN: &[(&str, i64, &str)] = &[
    ("asteroids-blitz-finished", 96_510, "6977efb764da0759"),
    ("asteroids-classic-cleared", 10_350, "2522a281f7450cb7"),
    ("asteroids-duel-won", 1_500, "bdfa7d6e599bbc7d"),
    ("asteroids-lost-in-wave-13", 123_655, "34d35fc8f274dcb4"),
    ("asteroids-pair-lost-in-wave-11", 93_225, "8e7ec7de4ff83c6d"),
    ("asteroids-voyage-second-sector", 94_860, "fe5458d2c88ea63a"),
    ("race-badlands-stage", 47_787, "a4d93faec9093e18"),
    ("race-city-sixth-of-twelve", 93_207, "2d4c17a04d79f5ae"),
    ("race-classic-finished", 73_780, "b60eeece9fd66784"),
    ("race-distance-first-player-wins", 4_537, "2af312ecf79179bb"),
    ("race-downpour-rolling-start", 46_119, "3471b7e3d7e08ad2"),
    ("race-drawbridge-boosts-and-jumps", 52_657, "bf483071add47548"),
    ("race-imported-won", 64_818, "e878696ea2580a99"),
    ("race-snowglobe-drift", 26_620, "06239376a6549da2"),
    ("race-survival-three-crashes", 379, "3c4dac598293da51"),
    ("race-tsukuba-formula-top-medal", 42_748, "f181f6f783406d15"),
    ("race-tsukuba-touring-top-medal", 59_123, "591c427fc6628abe"),
    ("rally-classic-cleared", 5_500, "ff1b4be1cec47b66"),
    ("rally-imported-pair-lost-in-round-6", 120_800, "e07ab2200e3fd8c9"),
    ("rally-lost-in-round-8", 121_400, "e4178efaecb756f3"),
    ("rally-rush-finished", 136_000, "a1508652506b5d1b"),
    ("rally-versus-pair", 10_300, "f90de09f8976af8a"),
    ("tanks-campaign-last-boss", 27_840, "1ce4ba7f07b51138"),
    ("tanks-campaign-the-fort", 16_510, "e0999ff6829a9129"),
    ("tanks-classic-won", 1_000, "8949ffbb927be54e"),
    ("tanks-flags-two-a-side", 5_300, "2ab923075927161d"),
    ("tanks-lost-in-wave-6", 7_600, "79bd07ef3d606dab"),
    ("tanks-versus-won", 2_300, "8b3b85ab6932705d"),
];

#[test]
fn golden_replays_end_as_they_always_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    assert_eq!(folder.read_dir().unwrap().count(), GOLDEN.len(), "every file must be listed");
    for &(name, score, checksum) in GOLDEN {
        let report = &json_lines(&folder, &format!("verify {name}.nori --json"))[0];
        assert_eq!((&report["score"], &report["checksum"]), (&score.into(), &checksum.into()));
        // Otherwise a stored record would leave its table.
        assert_eq!(report["changed_tuning"], false, "{name}");
    }
}
