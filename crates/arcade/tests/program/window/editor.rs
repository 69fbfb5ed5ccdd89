//! The level editor in the real window, worked by the mouse.

use std::f32::consts::TAU;
use std::thread::sleep;
use std::time::Duration;

use glam::{Vec2, vec2};
use norimono::Arcade;
use norimono_shell::headless::{Context, Headless};

use super::{Window, xdotool};
use crate::json_lines;

/// Where Build, the first card and Drive are, as a copy of the program with no window finds them.
fn buttons() -> [Vec2; 3] {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[player]\nlanguage = 'en'\n").unwrap();
    let mut program = Headless::start(Arcade::new().catalogue(), home.path(), "");
    ["Build", "Draw a circuit", "Drive"].map(|label| {
        program.until(|it| {
            it.words().contains(&label) && (label != "Drive" || it.context() == Context::Edit)
        });
        let place =
            program.transcript().iter().rfind(|(words, _)| words == label).unwrap().1.center();
        program.wait(30);
        program.click(place);
        place.round()
    })
}

fn move_to(place: Vec2) -> String {
    format!("mousemove {:.0} {:.0}", place.x, place.y)
}

fn click(place: Vec2) {
    // Sooner, it could be the second half of a double click.
    sleep(Duration::from_secs(1));
    xdotool(&format!("{} click 1", move_to(place)));
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn three_clicks_and_a_stroke_lead_from_the_title_to_driving_a_circuit_that_survives_a_kill() {
    let ([build, card, drive], home) = (buttons(), tempfile::tempdir().unwrap());
    let mut window = Window::open(home.path(), "");
    click(build);
    click(card);
    window.wait_for("the editor is open");
    sleep(Duration::from_secs(1));
    let round = |step: u8| {
        move_to(
            vec2(540.0, 330.0)
                + Vec2::from_angle(TAU * f32::from(step) / 24.0) * vec2(320.0, 190.0),
        )
    };
    xdotool(&format!(
        "{} mousedown 1 {} mouseup 1",
        round(0),
        Vec::from_iter((1..23).map(round)).join(" ")
    ));
    window.wait_for("the level has changed");
    click(drive);
    window.wait_for("a test drive has begun");
    xdotool("keydown Up sleep 2 keyup Up key Escape");
    assert!(window.wait_for("the test drive is over at tick ").parse::<u32>().unwrap() > 0);

    window.signal("KILL");
    let own = json_lines(home.path(), "levels race --json").pop().unwrap();
    assert_eq!((&own["built_in"], &own["kind"]), (&false.into(), &"circuit".into()));
    assert!(own["targets"].is_array(), "the bot gets round");
}
