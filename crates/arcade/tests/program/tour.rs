//! The commands `tour` and `daily`, and `--event`.

use serde_json::json;

use crate::{complaint, json_lines, norimono};

#[test]
fn tour_lists_sixty_events_with_their_targets_and_no_medal_at_first() {
    let home = tempfile::tempdir().unwrap();
    let events = json_lines(home.path(), "tour --json");
    assert_eq!(events.len(), 60);
    let first = ["event", "game", "tier", "measure", "medal"].map(|key| events[0][key].clone());
    assert_eq!(first, [json!("first-lap"), json!("race"), json!(1), json!("time"), json!(null)]);
    assert!(events.iter().all(|event| event["targets"].as_array().unwrap().len() == 4));
}

#[test]
fn an_event_s_run_verifies_with_its_medal_and_is_not_called_changed() {
    let home = tempfile::tempdir().unwrap();
    for setup in ["--event rammers", "rally --event daily-2027-03-09-rally"] {
        let played =
            json_lines(home.path(), &format!("sim {setup} --bot expert --record run.nori --json"));
        let verified = json_lines(home.path(), "verify run.nori --json");
        assert!(played[0]["medal"].as_u64() >= Some(3), "{played:?}");
        assert_eq!(
            (&verified[0]["changed_tuning"], &verified[0]["finished"]),
            (&json!(false), &json!(true))
        );
        assert!(["event", "medal", "result"].iter().all(|&key| played[0][key] == verified[0][key]));
    }
    std::fs::write(home.path().join("nothing"), "").unwrap();
    let idle = json_lines(home.path(), "sim --event ten-flags --inputs nothing --json");
    assert_eq!(idle[0].get("medal"), Some(&json!(null)));
}

#[test]
fn a_day_s_challenges_are_the_same_at_every_start() {
    let home = tempfile::tempdir().unwrap();
    let [first, second] =
        [(); 2].map(|()| json_lines(home.path(), "daily --date 2027-03-09 --json"));
    assert_eq!((first.len(), &first[2]["event"]), (4, &json!("daily-2027-03-09-tanks")));
    assert_eq!(first, second);
}

#[test]
fn an_event_takes_no_other_setup_and_a_wrong_name_or_date_is_named() {
    let home = tempfile::tempdir().unwrap();
    let mistakes = [
        ("sim --event frist-lap", "no event \"frist-lap\""),
        ("sim tanks --event first-lap", "an event of race"),
        ("sim --event first-lap --seed 2", "--seed"),
        ("sim --event first-lap --laps 2", "--laps"),
        ("host race --event first-lap", "one player"),
        ("daily --date 2027-02-30", "2027-02-30"),
    ];
    for (arguments, cause) in mistakes {
        assert!(complaint(home.path(), arguments, 2).contains(cause), "{arguments}");
    }
    norimono(home.path(), "screenshot --event first-lap --tick 1 --size 64x36 --out a.png")
        .assert()
        .success();
}
