//! Replays that must play the same for ever, on every machine. Never remake one that is released:
//! new behaviour is a new tuning field, whose absence means the old.

use std::path::Path;

use crate::json_lines;

/// Each file's name, its score and its last checksum.
const GOLDEN: &[(&str, i64, &str)] = &[];

#[test]
fn golden_replays_end_as_they_always_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    assert_eq!(folder.read_dir().unwrap().count(), GOLDEN.len(), "every file must be listed");
    for &(name, score, checksum) in GOLDEN {
        let report = &json_lines(&folder, &format!("verify {name}.nori --json"))[0];
        assert_eq!((&report["score"], &report["checksum"]), (&score.into(), &checksum.into()));
    }
}
