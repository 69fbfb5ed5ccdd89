//! The database against a plain model of it, and its migrations.

use std::collections::BTreeMap;

use norimono_boards::api::{BoardQuery, Entry};
use norimono_boards::{Board, Fingerprint, Proof, Reason};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rusqlite::Connection;

use super::Database;
use super::connection::{FILE, MIGRATIONS};

fn in_memory(most_bytes: u64) -> Database {
    Database::migrated(Connection::open_in_memory().unwrap(), MIGRATIONS, most_bytes).unwrap()
}

fn secret(player: u8) -> String {
    format!("{player:064x}")
}

fn proof(player: u8, measure: &str, result: i64, aided: bool) -> Proof {
    let setup = serde_json::json!({ "game": "g", "mode": "m", "level": "l", "extras": {}, "players": 1, "changed_tuning": false });
    let board = serde_json::json!({ "name": "b", "setup": setup, "level_title": "l", "measure": measure, "entries": 0 });
    let (board, fingerprint): (Board, _) =
        (serde_json::from_value(board).unwrap(), Fingerprint::of(&secret(player), result, &[]));
    Proof { board, result, aided, witnessed: false, seat: 0, fingerprint, replay: vec![7; 5000] }
}

/// A whole view, read three at a time in one direction or the other.
fn walk(database: &Database, unaided: bool) -> Vec<Entry> {
    let page = |after, before| {
        database
            .page("b", &BoardQuery { unaided, after, before, limit: Some(3), around: None })
            .unwrap()
    };
    let (mut last, mut entries) = (page(None, None), Vec::new());
    loop {
        entries.extend(last.entries.clone());
        let Some(next) = last.next.clone() else { break };
        let before = std::mem::replace(&mut last, page(Some(next), None));
        assert_eq!(page(None, last.previous.clone()), before);
    }
    assert_eq!(last.total as usize, entries.len());
    entries
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Results lie about the edges of the tallies' buckets, and often tie.
    #[test]
    fn ranks_and_pages_are_those_of_a_sorted_list(
        measure in prop::sample::select(&["time", "points"][..]),
        steps in prop::collection::vec((0..12_u8, (0..3_i64, 1..4_i64, -1..2_i64), any::<bool>(), 0..9_u8), 1..90),
    ) {
        let database = in_memory(u64::MAX);
        let key = |result: i64| if measure == "time" { result } else { -result };
        // Each player's best aided and unaided keys.
        let mut model = BTreeMap::<(u8, bool), i64>::new();
        for (index, (player, (high, middle, low), aided, fate)) in steps.into_iter().enumerate() {
            database.name(&secret(player), &format!("P{player}")).unwrap();
            let result = (high << 16) + (middle << 8) + low;
            let receipt = database.enter(&secret(player), &proof(player, measure, result, aided)).unwrap();
            let improves = [aided, false].iter().all(|&it| model.get(&(player, it)).is_none_or(|&old| key(result) < old));
            prop_assert_eq!(receipt.improved, improves, "step {}", index);
            if improves {
                model.insert((player, aided), key(result));
                model.retain(|&(who, is_aided), &mut old| aided || who != player || !is_aided || old < key(result));
            }
            if fate == 0 {
                database.withdraw(&secret(player), receipt.entry.id).unwrap();
                model.remove(&(player, receipt.entry.aided));
            } else if fate == 1 {
                database.forget(&secret(player)).unwrap();
                model.retain(|&(who, _), _| who != player);
            }
        }
        for unaided in [false, true] {
            let best = |player| [false, !unaided].iter().filter_map(|&it| model.get(&(player, it)).copied()).min();
            let bests = Vec::from_iter((0..12).filter_map(|player| Some((best(player)?, format!("P{player}")))));
            let rank = |own| 1 + bests.iter().filter(|(other, _)| *other < own).count() as u32;
            let mut expected = Vec::from_iter(bests.iter().map(|(own, name)| (rank(*own), *own, name.clone())));
            let entries = walk(&database, unaided);
            prop_assert!(entries.is_sorted_by_key(|entry| (key(entry.result), entry.id)));
            let mut found = Vec::from_iter(entries.iter().map(|it| (it.rank, key(it.result), it.name.clone())));
            expected.sort();
            found.sort();
            prop_assert_eq!(found, expected);
            for (place, entry) in entries.iter().enumerate() {
                let query = BoardQuery { unaided, around: Some(entry.player), limit: Some(5), ..BoardQuery::default() };
                let first = place.saturating_sub(2).min(entries.len().saturating_sub(5));
                prop_assert_eq!(&database.page("b", &query).unwrap().entries[..], &entries[first..entries.len().min(first + 5)]);
            }
        }
        prop_assert_eq!(database.faults().unwrap(), [""; 0]);
    }
}

#[test]
fn past_the_limit_on_storage_nothing_is_added_until_something_is_deleted() {
    let database = in_memory(200_000);
    let join = |player| database.name(&secret(player), &format!("P{player}"));
    (0..99).for_each(|player| drop(join(player).unwrap()));
    let enter = |player| database.enter(&secret(player), &proof(player, "time", 1000, false));
    let first_refused = (0..99).find(|&player| enter(player).is_err()).unwrap();
    assert!(first_refused > 5 && walk(&database, false).len() == usize::from(first_refused));
    assert_eq!(enter(first_refused).unwrap_err().0.reason, Reason::Full);
    (0..3).for_each(|player| database.forget(&secret(player)).unwrap());
    assert!(enter(first_refused).unwrap().improved && database.faults().unwrap().is_empty());
}

#[test]
fn a_migration_is_made_once_and_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let open = |more: &[&str]| {
        Database::migrated(
            Connection::open(folder.path().join(FILE)).unwrap(),
            &[MIGRATIONS, more].concat(),
            u64::MAX,
        )
    };
    let has_motto = |database: Database| database.sql.prepare("SELECT motto FROM players").is_ok();
    open(&[]).unwrap().name(&secret(1), "Ann").unwrap();

    let add = "ALTER TABLE players ADD motto TEXT";
    assert!(open(&[add, "nonsense"]).is_err() && !has_motto(open(&[]).unwrap()));
    assert!(has_motto(open(&[add]).unwrap()));
    assert_eq!(open(&[add]).unwrap().owner(&secret(1)).unwrap().name, "Ann");
    assert!(open(&[]).err().unwrap().to_string().contains("from a newer Norimono"));
}

#[test]
fn another_program_s_file_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE);
    Connection::open(&file).unwrap().execute_batch("CREATE TABLE theirs (it)").unwrap();
    for (bytes, cause) in
        [(std::fs::read(&file).unwrap(), "another program's"), (vec![b'x'; 999], "not a database")]
    {
        std::fs::write(&file, &bytes).unwrap();
        assert!(Database::open(folder.path()).err().unwrap().to_string().contains(cause));
        assert_eq!(std::fs::read(&file).unwrap(), bytes);
    }
}
