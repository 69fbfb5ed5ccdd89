//! Replays come from strangers: whatever is in one gives an error or a run, never a panic or a hang.

use std::sync::Arc;

use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_race::circuit::Plan;
use norimono_rally::Rally;
use norimono_sim::{Game, MAX_TICKS, Options, Replay, Rng, Run, Setup};
use serde_json::{Value, json};

use crate::parts::Parts;
use crate::{for_every_game, mash, setups};

for_every_game!(
    a_cut_or_altered_file_is_refused,
    a_field_from_a_newer_version_is_refused_as_such,
    any_value_in_the_setup_is_refused_or_can_be_played
);

fn mashed<G: Game>(setup: Setup<G>) -> Parts {
    let mut run = Run::new(setup);
    mash(&mut run, 1, 130);
    Parts::of(&run)
}

#[test]
fn verify_says_that_a_tuning_was_changed() {
    let folder = tempfile::tempdir().unwrap();
    let mut setup = setups::<Asteroids>().next().unwrap();
    std::fs::write(folder.path().join("usual.nori"), mashed(setup.clone()).to_bytes()).unwrap();
    setup.tuning = Asteroids::tuning(&norimono_sim::Options::mode("classic")).unwrap();
    std::fs::write(folder.path().join("changed.nori"), mashed(setup).to_bytes()).unwrap();
    let reports = crate::json_lines(folder.path(), "verify usual.nori changed.nori --json");
    assert_eq!([&reports[0]["changed_tuning"], &reports[1]["changed_tuning"]], [false, true]);
    let said = crate::norimono(folder.path(), "verify changed.nori").output().unwrap().stdout;
    assert!(String::from_utf8(said).unwrap().contains("with changed tuning"));
}

fn refusal<G: Game>(bytes: &[u8]) -> String {
    let verified = Replay::<G>::from_bytes(bytes).and_then(|replay| replay.verify());
    verified.expect_err("it should be refused").to_string()
}

fn a_cut_or_altered_file_is_refused<G: Game>() {
    let (bytes, mut rng) = (mashed(setups::<G>().next().unwrap()).to_bytes(), Rng::new(1, 0));
    let original = Replay::<G>::from_bytes(&bytes).unwrap();
    let anywhere = Vec::from_iter((0..60).map(|_| rng.below(bytes.len() as u32) as usize));
    for place in (0..24).chain(anywhere).chain(bytes.len() - 9..bytes.len()) {
        assert!(Replay::<G>::from_bytes(&bytes[..place]).is_err(), "cut at {place}");
        let mut altered = bytes.clone();
        altered[place] ^= 1 << rng.below(8);
        if let Ok(replay) = Replay::<G>::from_bytes(&altered) {
            // A gzip stream has a date and spare bits, which change nothing.
            assert!(replay == original, "altered at {place}");
        }
    }
}

fn a_field_from_a_newer_version_is_refused_as_such<G: Game>() {
    for part in ["tuning", "level"] {
        let mut parts = mashed(setups::<G>().next().unwrap());
        parts.header[part]["warp"] = 1.into();
        let refusal = refusal::<G>(&parts.to_bytes());
        assert!(refusal.contains(&format!("Norimono ({part} field \"warp\")")), "{refusal}");
    }
}

/// The JSON pointer of every value, with only a few of each array's.
fn pointers(value: &Value, at: String, rng: &mut Rng, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                pointers(field, format!("{at}/{name}"), rng, found);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            for index in [0, rng.below(items.len() as u32) as usize] {
                pointers(&items[index], format!("{at}/{index}"), rng, found);
            }
        }
        _ => {}
    }
    found.push(at);
}

/// A value of the same type, so that it gets past the parser to the checks.
fn extreme(value: &Value, rng: &mut Rng) -> Value {
    let choices = match value {
        Value::Number(number) if number.is_f64() => {
            let usual = number.as_f64().unwrap();
            json!([0.0, -1.0, 1e-30, 1e30, 1e300, -usual, usual * 30.0, usual / 30.0])
        }
        Value::Number(_) => json!([0, 1, -1, 255, 65_535, i32::MAX, i32::MIN, u32::MAX]),
        Value::Bool(flag) => json!([!flag]),
        Value::String(text) => json!(["", "\u{1b}[2J", text.repeat(2), text.replace('.', "#")]),
        Value::Array(items) => {
            let (half, double) = (&items[..items.len() / 2], [&items[..], &items[..]].concat());
            json!([[], half, double])
        }
        Value::Object(_) | Value::Null => json!([null, {}, 0, u32::MAX]),
    };
    let choices = choices.as_array().unwrap();
    choices[rng.below(choices.len() as u32) as usize].clone()
}

fn any_value_in_the_setup_is_refused_or_can_be_played<G: Game>() {
    mutate(setups::<G>().collect());
}

#[test]
fn the_same_holds_on_a_stage_with_jumps_banking_and_landmarks() {
    let plan = "kind = 'stage'\nsurface = 'ice'\nweather = 'rain'\nroad = [
        { straight = 14, boost = true }, { straight = 40, gap = 8, landmark = 'cat' },
        { left = 90, radius = 30, bank = 30, tunnel = true }, { straight = 120, crest = 3 },
    ]";
    let stage = Arc::new(Plan::parse(plan).unwrap().bake().unwrap());
    let setup = |mode| Setup::<Race>::on_level(Options::mode(mode), stage.clone()).unwrap();
    mutate(["race", "time-trial", "drift"].map(setup).into());
}

fn mutate<G: Game>(setups: Vec<Setup<G>>) {
    let from_env = std::env::var("NORIMONO_MUTATIONS").ok();
    let cases = from_env.map_or(300, |cases| cases.parse().unwrap());
    let (mut played, mut refused, each) = (0, 0, cases / setups.len());
    for (setup, seed) in setups.into_iter().zip(1..) {
        let (parts, mut rng, mut places) = (mashed(setup), Rng::new(seed, 0), Vec::new());
        for key in ["options", "tuning", "level", "seats"] {
            pointers(&parts.header[key], format!("/{key}"), &mut rng, &mut places);
        }
        for _ in 0..each {
            let (mut parts, place) =
                (parts.clone(), &places[rng.below(places.len() as u32) as usize]);
            let value = parts.header.pointer_mut(place).unwrap();
            *value = extreme(value, &mut rng);
            println!("{place} = {:.60}", value.to_string());
            let Ok(replay) = Replay::<G>::from_bytes(&parts.to_bytes()) else {
                refused += 1;
                continue;
            };
            // A replay can be taken over, so the bots must cope with it too.
            let mut run = Run::new(replay.setup().clone());
            mash(&mut run, seed, 300);
            assert!(run.game() == run.game(), "there is a NaN in the state");
            played += 1;
        }
    }
    assert!(played > cases / 20 && refused > cases / 20, "{played} played, {refused} refused");
}

#[test]
fn each_fault_and_limit_is_refused_by_name() {
    let parts = mashed(setups::<Asteroids>().next().unwrap());
    let changed = |change: fn(&mut Parts)| {
        let mut parts = parts.clone();
        change(&mut parts);
        refusal::<Asteroids>(&parts.to_bytes())
    };
    let refusals = [
        (refusal::<Asteroids>(b"\x89PNG\r\n\x1a\n"), "not a Norimono replay"),
        (refusal::<Rally>(&parts.to_bytes()), "another game, \"asteroids\""),
        (changed(|parts| parts.preamble[4] = 2), "newer version of Norimono (format version 2)"),
        (changed(|parts| parts.header["options"]["mode"] = "zen".into()), "mode \"zen\""),
        (changed(|parts| parts.header["options"]["players"] = 9.into()), "players is 9"),
        (changed(|parts| parts.header["report"]["score"] = 999_999.into()), "outcome that it"),
        (changed(|parts| parts.tape[16..80].fill(127)), "goes astray 1 s in"),
        (changed(|parts| parts.tape.push(0)), "more after its end"),
        (changed(|parts| parts.header["report"]["ticks"] = (MAX_TICKS + 1).into()), "12 hours"),
        (changed(|parts| parts.header["padding"] = " ".repeat(8 << 20).into()), "over 8 MiB"),
        (
            changed(|parts| {
                parts.header["report"]["ticks"] = MAX_TICKS.into();
                parts.header["seats"] = 21.into();
            }),
            "over 256 MiB",
        ),
    ];
    for (refusal, cause) in refusals {
        assert!(refusal.contains(cause), "{refusal:?} should say {cause:?}");
    }
}
