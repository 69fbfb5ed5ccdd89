//! Controls from a text file: lines of `TICKS ACTION...`, such as `90 up left`.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use glam::Vec2;
use norimono_sim::{Button, Controls, MAX_TICKS, Ticks};

use norimono_store::read_file;

const MAX_FILE_MIB: u64 = 32;
const ACTIONS: &str = "up down left right fire special aim-up aim-down aim-left aim-right";

/// What is still to be pressed, and for how long.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Script(VecDeque<(Ticks, Controls)>);

impl Script {
    pub fn open(path: &Path) -> Result<Self> {
        let read = || Self::parse(&read_file(path, MAX_FILE_MIB)?);
        read().with_context(|| path.display().to_string())
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut steps = VecDeque::new();
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
            if let Some(ticks) = words.next() {
                steps.push_back(step(ticks, words).with_context(|| format!("line {number}"))?);
            }
        }
        steps.retain(|&(ticks, _)| ticks > 0);
        Ok(Self(steps))
    }

    /// The next tick's controls: nothing, after the last line.
    pub fn press(&mut self) -> Controls {
        let Some((ticks, controls)) = self.0.pop_front() else { return Controls::NONE };
        if ticks > 1 {
            self.0.push_front((ticks - 1, controls));
        }
        controls
    }
}

fn step<'a>(ticks: &str, actions: impl Iterator<Item = &'a str>) -> Result<(Ticks, Controls)> {
    let count = ticks.parse().ok().filter(|&count| count <= MAX_TICKS);
    let count = count.ok_or_else(|| {
        anyhow!("{:?} is not a number of ticks from 0 to {MAX_TICKS}", start_of(ticks))
    })?;
    let (mut movement, mut aim, mut controls) = (Vec2::ZERO, Vec2::ZERO, Controls::NONE);
    for action in actions.map(str::to_lowercase) {
        let (stick, way) = match action.strip_prefix("aim-") {
            Some(way) => (&mut aim, way),
            None => (&mut movement, action.as_str()),
        };
        match (way, action.as_str()) {
            ("up", _) => stick.y += 1.0,
            ("down", _) => stick.y -= 1.0,
            ("left", _) => stick.x -= 1.0,
            ("right", _) => stick.x += 1.0,
            (_, "fire") => controls = controls.with(Button::Fire, true),
            (_, "special") => controls = controls.with(Button::Special, true),
            _ => bail!("there is no action {:?}; choose from: {ACTIONS}", start_of(&action)),
        }
    }
    Ok((count, controls.with_movement(movement.x, movement.y).with_aim(aim.x, aim.y)))
}

/// As much of a word as an error should quote.
fn start_of(word: &str) -> &str {
    &word[..word.floor_char_boundary(40)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_hold_their_actions_then_nothing_is_pressed() {
        let mut script = Script::parse(b"2 up left\n0 down\n1\n1 fire aim-right").unwrap();
        let (none, turning) = (Controls::NONE, Controls::NONE.with_movement(-1.0, 1.0));
        let firing = none.with(Button::Fire, true).with_aim(1.0, 0.0);
        assert_eq!([(); 5].map(|()| script.press()), [turning, turning, none, firing, none]);
    }

    #[test]
    fn a_script_as_notepad_saves_it_is_the_same_script() {
        let typed = "\u{feff} 2\tUP  left # go\r\n\r\n1\r";
        let utf16 = Vec::from_iter(typed.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [typed.as_bytes(), &utf16] {
            assert_eq!(Script::parse(bytes).unwrap(), Script::parse(b"2 up left\n1").unwrap());
        }
    }

    #[test]
    fn a_mistake_names_its_line() {
        let error = |text: &str| format!("{:#}", Script::parse(text.as_bytes()).unwrap_err());
        assert!(error("1 up\n5 aim-fire").starts_with("line 2: there is no action \"aim-fire\""));
        assert!(error("-3 up").starts_with("line 1: \"-3\" is not a number of ticks"));
    }
}
