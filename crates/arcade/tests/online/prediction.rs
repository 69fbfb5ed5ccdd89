//! What a player sees before the server has spoken.

use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_sim::{Controls, Game, Options, Playback, seconds};
use norimono_tanks::{Event, Tanks};

use crate::party::Party;

#[test]
fn a_player_s_own_vehicle_answers_in_the_next_tick_on_any_link() {
    let mut party = Party::<Asteroids>::playing(Options::default(), &[(300, 20)], 1);
    party.press(0, Controls::NONE);
    party.wait(seconds(1.0));
    party.press(0, Controls::NONE.with_movement(0.0, 1.0));
    let mut throttles = Vec::new();
    party.watch(2, &mut |_, follower, _| throttles.push(follower.shown().ships()[0].throttle));
    assert!(throttles[0] > 0.0);
    assert_eq!(party.people[0].game().run().game().ships()[0].throttle, 0.0);
}

#[test]
fn each_shot_is_announced_once_and_a_death_only_when_it_is_confirmed() {
    let mut party = Party::<Tanks>::new(Options::mode("versus"), &[(150, 15); 6], 1);
    party.people[0].order(norimono_net::protocol::Order::Start);
    let (mut shots, mut deaths) = ([0_u32; 6], 0);
    party.watch(seconds(60.0), &mut |who, follower, _| {
        for event in follower.events().iter().filter(|_| who == 0) {
            match *event {
                Event::Fired { seat, .. } => shots[usize::from(seat)] += 1,
                Event::Destroyed { seat, .. } => {
                    deaths += 1;
                    assert!(!follower.run().game().tanks()[usize::from(seat)].is_alive());
                }
                _ => {}
            }
        }
        for (shown, known) in follower.shown().tanks().iter().zip(follower.run().game().tanks()) {
            assert!(shown.is_alive() || !known.is_alive());
        }
    });
    let mut true_shots = [0; 6];
    let count = |playback: &Playback<Tanks>| {
        for event in playback.events() {
            if let Event::Fired { seat, .. } = event {
                true_shots[usize::from(*seat)] += 1;
            }
        }
    };
    let end = Playback::verified(party.people[0].game().run().replay(), count).unwrap();
    assert!(deaths >= 5 && end.report().stats.get("deaths") == Some(deaths), "{deaths}");
    // One may be in the prediction still, and one may have been fired by a tank that was dead by then.
    for (heard, fired) in shots.into_iter().zip(true_shots) {
        assert!(fired >= 8 && (fired..=fired + 2).contains(&heard), "{shots:?} for {true_shots:?}");
    }
}

#[test]
fn a_corrected_car_glides_rather_than_jumps() {
    let mut party =
        Party::<Race>::playing(Options::default().with_extra("cars", 2), &[(250, 0); 2], 1);
    party.wait(seconds(7.0));
    let (mut before, mut worst_correction, mut worst_jump) = (None, 0.0_f32, 0.0_f32);
    for turn in 0..6 {
        party.press(1, Controls::NONE.with_movement([0.5, -0.5][turn % 2], [-1.0, 1.0][turn % 2]));
        party.watch(seconds(0.4), &mut |who, follower, _| {
            let body = follower.shown().cars()[1].body;
            if who == 0
                && let Some(was) = before.replace(body)
            {
                worst_jump =
                    worst_jump.max(body.position.distance(was.position + was.velocity / 60.0));
                worst_correction =
                    follower.corrections().iter().map(|it| it.1).fold(worst_correction, f32::max);
            }
        });
    }
    assert!((0.5..Race::LONGEST_GLIDE).contains(&worst_correction), "{worst_correction}");
    assert!(worst_jump < worst_correction / 2.0, "{worst_jump} of {worst_correction}");
}
