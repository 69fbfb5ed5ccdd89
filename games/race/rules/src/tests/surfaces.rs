//! Loose roads, rain, tunnels and boost strips.

use super::*;
use crate::circuit::Paving;

/// The metres that a car takes to stop from 90 km/h.
fn stopping(class: Class, settings: &str, part: &str) -> f32 {
    let mut scene =
        Scene::alone(class, wide_stage(settings, &format!("{{ straight = 400{part} }}")));
    scene.place(0, 50.0, 0.0, 25.0);
    scene.hold_until(stick(0.0, -1.0), |scene| scene.car(0).speed() < 1.0);
    scene.car(0).location.distance - 50.0
}

#[test]
fn rain_gravel_snow_and_ice_each_take_longer_to_stop_on() {
    let settings =
        ["", "weather = 'rain'", "surface = 'gravel'", "surface = 'snow'", "surface = 'ice'"];
    let metres = settings.map(|settings| stopping(Class::Touring, settings, ""));
    assert!(metres.is_sorted_by(|one, next| *next > 1.1 * one), "{metres:?}");
}

#[test]
fn a_tunnel_is_dry_and_falling_snow_changes_nothing() {
    let dry = stopping(Class::Touring, "", "");
    assert_eq!(stopping(Class::Touring, "weather = 'rain'", ", tunnel = true"), dry);
    assert_eq!(stopping(Class::Touring, "weather = 'snow'", ""), dry);
}

#[test]
fn the_buggy_stops_soonest_on_gravel_and_last_on_asphalt() {
    for other in [Class::Touring, Class::Formula, Class::Coupe] {
        assert!(
            stopping(Class::Buggy, "surface = 'gravel'", "")
                < stopping(other, "surface = 'gravel'", "")
        );
        assert!(stopping(Class::Buggy, "", "") > stopping(other, "", ""));
    }
}

#[test]
fn the_paving_changes_along_the_road() {
    let parts = "{ straight = 100 }, { straight = 100, surface = 'ice' }, { straight = 100, surface = 'asphalt' }";
    let mut scene = Scene::alone(Class::Coupe, wide_stage("surface = 'snow'", parts));
    let under = [-20.0, 50.0, 150.0, 250.0, 330.0]
        .map(|distance| scene.place(0, distance, 0.0, 0.0).paving());
    assert_eq!(under, [Paving::Snow, Paving::Snow, Paving::Ice, Paving::Asphalt, Paving::Asphalt]);
}

#[test]
fn a_boost_strip_pushes_once_and_braking_ends_the_push() {
    let speed_after = |part: &str, late: Controls| {
        let mut scene = Scene::alone(
            Class::Touring,
            wide_stage("", &format!("{{ straight = 60 }}, {{ straight = 400{part} }}")),
        );
        scene.place(0, 55.0, 0.0, 30.0);
        scene.hold(40, Controls::NONE);
        scene.hold(1, late);
        scene.hold(80, Controls::NONE);
        (scene.car(0).speed(), scene.count(|event| matches!(event, Event::Boosted { .. })))
    };
    let (plain, _) = speed_after("", Controls::NONE);
    let (boosted, boosts) = speed_after(", boost = true", Controls::NONE);
    assert_eq!(boosts, 1);
    assert_near(boosted - plain, 13.5, 1.0);
    assert!(speed_after(", boost = true", stick(0.0, -0.1)).0 < plain + 6.0);
}
