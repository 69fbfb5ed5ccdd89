//! Names what to press, on the device in use and as its keys are really lettered.

use norimono_cabinet::Action;
use winit::keyboard::KeyCode;

use super::command::fixed;
use super::event::Lettering;
use super::pads::lean;
use super::{Command, Context, Control, Device, Input, Layout, PadInput, Source};

norimono_cabinet::phrases! {
    ARROWS = "Arrows", "矢印キー";
    MOUSE = "Mouse", "マウス";
    D_PAD = "D-pad", "十字キー";
    LEFT_STICK = "L stick", "Lスティック";
    RIGHT_STICK = "R stick", "Rスティック";
    CROSS = "Cross", "×";
    CIRCLE = "Circle", "○";
    SQUARE = "Square", "□";
    TRIANGLE = "Triangle", "△";
}

impl Input {
    /// What a player presses for an action, unless nothing is bound to it.
    pub(crate) fn hint(&self, player: usize, action: Action) -> Option<String> {
        use Control::*;
        let device = self.device_of(player);
        let has_pad = device != Device::Keyboard;
        let controls: &[Control] = match action {
            Action::Move => &[Up, Left, Down, Right],
            Action::Steer => &[Left, Right],
            Action::Accelerate if has_pad && self.scheme.pedals => &[Accelerate],
            Action::Brake if has_pad && self.scheme.pedals => &[Brake],
            Action::Accelerate => &[Up],
            Action::Brake => &[Down],
            Action::Aim => &[AimUp, AimLeft, AimDown, AimRight],
            Action::Fire => &[Fire],
            Action::Special => &[Special],
            Action::View => &[View],
            Action::LookBack => &[LookBack],
            Action::Rewind => &[Rewind],
            Action::Retry => &[Retry],
        };
        let layout = if has_pad { Layout::Pad } else { self.keys_of(player)? };
        let first = |&control: &Control| self.bindings.sources(layout, control).first().copied();
        let sources: Option<Vec<_>> = controls.iter().map(first).collect();
        let name = sources.map(|sources| self.group_name(&sources, device));
        if action == Action::Aim && self.scheme.mouse_aim && player == 0 && !has_pad {
            return Some(name.map_or(MOUSE.to_string(), |keys| format!("{keys} / {MOUSE}")));
        }
        name
    }

    /// What gives a command in a context, on the device that was used last.
    pub(crate) fn command_hint(&self, context: Context, command: Command) -> Option<String> {
        let (_, keys, pad) = fixed(context).find(|row| row.0 == command)?;
        let name = self.source_name(match self.last_device {
            Device::Keyboard => Source::Key(*keys.first()?),
            Device::Pad(_) => Source::Pad(*pad.first()?),
        });
        let is_letter = self.last_device == Device::Keyboard
            && name.parse().is_ok_and(|it: char| it.is_alphanumeric());
        // While letters are being typed, they are no commands.
        (!is_letter || self.context() != Context::Typing).then_some(name)
    }

    /// What is printed on a key or button.
    pub(crate) fn source_name(&self, source: Source) -> String {
        self.name_on(source, self.last_device)
    }

    fn name_on(&self, source: Source, device: Device) -> String {
        match source {
            Source::Key(key) => key_name(key, self.key_caps.get(&key).copied()),
            Source::Pad(input) => {
                let in_use = if let Device::Pad(id) = device { self.pads.get(id) } else { None };
                let pad = in_use.or(self.pads.all().next());
                pad_name(input, pad.map_or(Lettering::Xbox, |pad| pad.lettering))
            }
        }
    }

    /// One name for the directions of a stick, such as "WASD".
    fn group_name(&self, sources: &[Source], device: Device) -> String {
        let part = |source: &Source| match *source {
            Source::Pad(input) => pad_part(input),
            Source::Key(_) => None,
        };
        if sources.len() > 1
            && let Some(shared) = part(&sources[0])
            && sources.iter().all(|source| part(source) == Some(shared))
        {
            return shared.into();
        }
        let names = Vec::from_iter(sources.iter().map(|&source| self.name_on(source, device)));
        let are_letters = names.len() > 2 && names.iter().all(|name| name.chars().count() == 1);
        match names.join(if are_letters { "" } else { " " }) {
            arrows if arrows == "↑←↓→" => ARROWS.to_string(),
            name => name,
        }
    }
}

/// `cap` is what the key has been seen to type. Until then it is named as on a US keyboard.
fn key_name(key: KeyCode, cap: Option<char>) -> String {
    let stored = Source::Key(key).stored_name();
    if let Some(rest) = stored.strip_prefix("Numpad") {
        return format!("Num {rest}");
    }
    if let Some(cap) = cap {
        return cap.to_uppercase().collect();
    }
    let name = match key {
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::Escape => "Esc",
        KeyCode::Backquote => "`",
        KeyCode::Backslash => "\\",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Comma => ",",
        KeyCode::Equal => "=",
        KeyCode::Minus => "-",
        KeyCode::Period => ".",
        KeyCode::Quote => "'",
        KeyCode::Semicolon => ";",
        KeyCode::Slash => "/",
        KeyCode::ShiftLeft => "L Shift",
        KeyCode::ShiftRight => "R Shift",
        KeyCode::ControlLeft => "L Ctrl",
        KeyCode::ControlRight => "R Ctrl",
        KeyCode::AltLeft => "L Alt",
        KeyCode::AltRight => "R Alt",
        _ => stored.trim_start_matches("Key").trim_start_matches("Digit"),
    };
    name.into()
}

/// The stick or D-pad that a direction belongs to.
fn pad_part(input: PadInput) -> Option<&'static str> {
    use PadInput::*;
    match input {
        DPadUp | DPadDown | DPadLeft | DPadRight => Some(D_PAD.text()),
        _ => lean(input).map(|(stick, _)| [LEFT_STICK, RIGHT_STICK][stick].text()),
    }
}

fn pad_name(input: PadInput, lettering: Lettering) -> String {
    use PadInput::*;
    // For Xbox, PlayStation and Nintendo pads.
    let names = match input {
        South => ["A", CROSS.text(), "B"],
        East => ["B", CIRCLE.text(), "A"],
        West => ["X", SQUARE.text(), "Y"],
        North => ["Y", TRIANGLE.text(), "X"],
        LeftBumper => ["LB", "L1", "L"],
        RightBumper => ["RB", "R1", "R"],
        LeftTrigger => ["LT", "L2", "ZL"],
        RightTrigger => ["RT", "R2", "ZR"],
        Select => ["Back", "Share", "-"],
        Start => ["Start", "Options", "+"],
        LeftStickPress => ["LS", "L3", "LS"],
        RightStickPress => ["RS", "R3", "RS"],
        DPadUp | LeftStickUp | RightStickUp => ["↑"; 3],
        DPadDown | LeftStickDown | RightStickDown => ["↓"; 3],
        DPadLeft | LeftStickLeft | RightStickLeft => ["←"; 3],
        DPadRight | LeftStickRight | RightStickRight => ["→"; 3],
    };
    let name = names[lettering as usize];
    pad_part(input).map_or(name.into(), |part| format!("{part} {name}"))
}
