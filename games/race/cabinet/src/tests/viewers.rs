//! Any seat can be viewed, by up to four viewers.

use super::*;

#[test]
fn a_viewer_of_an_opponent_follows_and_hears_that_car() {
    let mut stand = viewing(Run::new(Setup::new(Options::mode("race")).unwrap()), &[5]);
    let mut shifts = 0;
    for _ in 0..seconds(20.0) {
        stand.step(Controls::NONE);
        let has_shifted = stand.run().events().contains(&Event::Shifted { seat: 5, up: true });
        assert_eq!(stand.feedback.cues.contains(&bank::SHIFT), has_shifted);
        shifts += u32::from(has_shifted);
    }
    draw(&mut stand);
    let car = &stand.run().game().cars()[5];
    let eye = stand.cabinet().viewers[0].last_camera.eye;
    assert!(shifts > 1 && eye.distance(car.pose().position) < 10.0);
    assert_eq!(
        [0, 5].map(|seat| RaceCabinet::name(&stand.frame(), seat)),
        ["You", car.persona.name]
    );
}

#[test]
fn traffic_can_be_viewed_before_it_joins_and_as_it_does() {
    let mut stand = viewing(Run::new(Setup::new(Options::mode("survival")).unwrap()), &[5, 19, 0]);
    assert_eq!(stand.run().game().cars()[5].condition, Condition::Away);
    draw(&mut stand);
    while !stand.run().events().contains(&Event::Joined { seat: 5 }) {
        stand.step(Controls::NONE);
    }
    draw(&mut stand);
    let camera = stand.cabinet().viewers[0].last_camera;
    let ahead = norimono_cabinet::horizontal(stand.run().game().cars()[5].forward);
    assert!(camera.forward().dot(ahead) > 0.95);
}

#[test]
fn four_viewers_of_sixteen_players_each_follow_and_feel_their_own_car() {
    for mode in ["race", "distance"] {
        let seats = [15, 2, 9, 0];
        let mut stand = viewing(played(Options::mode(mode), &[Skill::Hard; 16], 0.0), &seats);
        for _ in 0..seconds(25.0) {
            stand.step(Controls::NONE);
            assert!((0..16).all(|seat| seats.contains(&seat) || stand.feedback.jolt(seat) == 0.0));
        }
        draw(&mut stand);
        for (state, seat) in stand.cabinet().viewers.iter().zip(seats) {
            let car = stand.run().game().cars()[seat].pose().position;
            assert!(state.last_camera.eye.distance(car) < 10.0, "{mode}, seat {seat}");
        }
        assert_eq!(RaceCabinet::results(&stand.frame(), 15).standings.len(), 16);
    }
}

#[test]
fn a_player_goes_by_their_name_or_else_by_you_or_their_number() {
    let names = |seats: &[usize], is_online| {
        let setup = Setup::new(Options::mode("race").with_players(3)).unwrap();
        let mut stand =
            viewing(Run::with_entrants(setup, vec![Entrant::PERSON.named("Aki")]), seats);
        stand.view_options.is_online = is_online;
        [0, 1, 2].map(|seat| RaceCabinet::name(&stand.frame(), seat))
    };
    assert_eq!(names(&[0], true), ["Aki", "P2", "P3"]);
    assert_eq!(names(&[2], true), ["Aki", "P2", "You"]);
    assert_eq!(names(&[2], false), ["Aki", "P2", "P3"]);
    assert_eq!(names(&[1, 2], false), ["Aki", "P2", "P3"]);
}
