//! Takes in events: keeps track of what is down, and turns presses into commands.

use glam::Vec2;
use winit::keyboard::KeyCode;

use super::command::meaning;
use super::event::PadId;
use super::pads::LEANS;
use super::{
    Command, Context, Control, DOUBLE_CLICK, Device, Event, Input, Mouse, PadInput, Press, Repeat,
    Source,
};

/// Seconds before a held key first repeats, and then between repeats.
const REPEAT_AFTER: f32 = 0.35;
const REPEAT_EVERY: f32 = 0.08;

impl Input {
    pub(crate) fn feed(&mut self, event: Event) {
        self.has_had_focus |= matches!(
            event,
            Event::Focus(true) | Event::KeyDown(..) | Event::LeftButton(true) | Event::Finger(..)
        );
        match event {
            Event::KeyDown(key, typed) => {
                self.learn_key_cap(key, typed);
                self.press((Device::Keyboard, Source::Key(key)), typed);
            }
            Event::KeyUp(key) => self.release(|press| press.1 == Source::Key(key)),
            Event::Pointer(position) => self.point(position),
            Event::Finger(id, contact, at) => self.touch(id, contact, at),
            Event::MouseMotion(motion) if self.heeds_mouse() => self.mouse.motion += motion,
            Event::LeftButton(is_down) => self.left_button(is_down),
            Event::RightClick if self.context == Context::Edit => self.editing.is_orbiting = true,
            Event::RightRelease => self.editing.is_orbiting = false,
            Event::MiddleButton(is_down) => self.editing.is_panning = is_down,
            Event::Wheel(notches) if self.context == Context::Edit => self.zoom_by_wheel(notches),
            Event::RightClick if self.context != Context::Play => {
                self.commands.push_back(Command::Back);
            }
            Event::Wheel(notches) => self.turn_wheel(notches),
            Event::Focus(true) => self.is_unfocused = false,
            Event::Focus(false) if self.has_had_focus => {
                self.is_unfocused = true;
                self.let_go();
            }
            Event::Hidden(is_hidden) => {
                if is_hidden && !self.is_hidden {
                    self.let_go();
                }
                self.is_hidden = is_hidden;
            }
            Event::PadPlugged(id, lettering) => self.pads.plug(id, lettering),
            Event::PadUnplugged(id) => self.unplug(id),
            Event::PadButton(id, input, value) => {
                let Some(pad) = self.pads.get_mut(id) else { return };
                pad.move_button(input, value);
                self.notice_edge(id, input);
            }
            Event::PadAxis(id, axis, value) => {
                let Some(pad) = self.pads.get_mut(id) else { return };
                pad.move_axis(axis, value);
                LEANS.into_iter().for_each(|(input, ..)| self.notice_edge(id, input));
            }
            Event::MouseMotion(_) | Event::RightClick | Event::Focus(_) => {}
        }
    }

    /// Lets real time pass, so that a held key repeats. Call it each frame.
    pub(crate) fn pass_time(&mut self, seconds: f32) {
        self.hands_off += seconds;
        self.mouse.double_click_left -= seconds;
        let Some(repeat) = &mut self.repeat else { return };
        self.hands_off = 0.0;
        repeat.seconds_left -= seconds;
        if repeat.seconds_left <= 0.0 {
            repeat.seconds_left = REPEAT_EVERY;
            self.commands.push_back(repeat.command);
        }
    }

    pub(super) fn point(&mut self, position: Vec2) {
        let before = std::mem::replace(&mut self.mouse.pointer, position);
        if position == before {
            return;
        }
        self.editing.has_cursor = false;
        self.drag_camera(position - before);
        self.point_at_card(false);
        if self.context != Context::Play && self.commands.back() != Some(&Command::Point) {
            self.commands.push_back(Command::Point);
        }
    }

    fn press(&mut self, press: Press, typed: Option<char>) {
        if self.held.contains(&press) {
            return;
        }
        self.held.push(press);
        self.fingers.are_in_use = false;
        self.note_device(press);
        self.note_hands(press);
        let command = self.command_for(press, typed);
        self.commands.extend(command);
        match command {
            Some(Command::Confirm) => {
                self.spent.push(press);
                self.editing.has_cursor = true;
            }
            Some(Command::FullScreen | Command::TestDrive) => self.spent.push(press),
            Some(command) if command.repeats() => {
                self.repeat = Some(Repeat { press, command, seconds_left: REPEAT_AFTER });
            }
            _ if self.context == Context::Play && !self.tapped.contains(&press) => {
                self.tapped.push(press);
            }
            _ => {}
        }
    }

    fn command_for(&self, press: Press, typed: Option<char>) -> Option<Command> {
        if press.1 == Source::Key(KeyCode::Enter) && self.holds_alt() {
            return Some(Command::FullScreen);
        }
        let fixed = meaning(self.context, press.1);
        let player_of =
            |control| (0..self.scheme.players).find(|&player| self.works(press, player, control));
        let retry = || player_of(Control::Retry).map(|_| Command::Retry);
        match self.context {
            Context::Play => fixed.or_else(retry).or(player_of(Control::View).map(Command::View)),
            Context::Menu | Context::Writing | Context::Edit if self.holds_shortcut_key() => {
                self.shortcut(press.1, typed).or(fixed.filter(|_| typed.is_none()))
            }
            Context::Menu => fixed.or_else(retry),
            Context::Viewer | Context::Orbit | Context::Edit => fixed,
            Context::Typing if fixed == Some(Command::Backspace) => fixed,
            Context::Typing => retry().or(typed.map(Command::Type)).or(fixed),
            Context::Writing => fixed.or(typed.map(Command::Type)),
            Context::Listening => fixed.or(Some(Command::Heard(press.1))),
        }
    }

    /// What a key means with Ctrl or Command: that of its letter, or in another script of its place.
    fn shortcut(&self, source: Source, typed: Option<char>) -> Option<Command> {
        let is = |letter: char, key| match typed.filter(char::is_ascii_alphabetic) {
            Some(typed) => typed.eq_ignore_ascii_case(&letter),
            None => source == Source::Key(key),
        };
        let shifts = self
            .held
            .iter()
            .any(|it| matches!(it.1, Source::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight)));
        match self.context {
            Context::Edit if is('z', KeyCode::KeyZ) && !shifts => Some(Command::Undo),
            Context::Edit if is('z', KeyCode::KeyZ) || is('y', KeyCode::KeyY) => {
                Some(Command::Redo)
            }
            _ => is('v', KeyCode::KeyV).then_some(Command::Paste),
        }
    }

    fn release(&mut self, is_released: impl Fn(&Press) -> bool) {
        let was_grip = |press: &Press| {
            is_released(press) && meaning(self.context, press.1) == Some(Command::Click)
        };
        if self.held.iter().any(was_grip) {
            self.commands.push_back(Command::Release);
        }
        self.held.retain(|press| !is_released(press));
        self.spent.retain(|press| !is_released(press));
        self.repeat.take_if(|repeat| is_released(&repeat.press));
    }

    fn notice_edge(&mut self, id: PadId, input: PadInput) {
        let press = (Device::Pad(id), Source::Pad(input));
        match self.pads.get_mut(id).and_then(|pad| pad.edge(input)) {
            // Pads report to every program, not only to the one in front.
            Some(true) if !self.is_away() => self.press(press, None),
            Some(false) => self.release(|other| *other == press),
            _ => {}
        }
    }

    fn note_device(&mut self, press: Press) {
        self.last_device = press.0;
        for player in 0..self.scheme.players {
            let steers = [Control::Up, Control::Down, Control::Left, Control::Right, Control::Fire];
            if steers.into_iter().any(|control| self.works(press, player, control)) {
                self.player_devices[player] = press.0;
            }
        }
    }

    fn note_hands(&mut self, press: Press) {
        let mut players = 0..self.scheme.players;
        let works = |player| Control::HANDLING.iter().any(|&it| self.works(press, player, it));
        if players.any(works) {
            self.hands_off = 0.0;
        }
    }

    /// An Alt key that is a player's control doesn't count, or two players would change the window.
    fn holds_alt(&self) -> bool {
        let is_alt = |key| [KeyCode::AltLeft, KeyCode::AltRight].map(Source::Key).contains(key);
        let is_control = |key| {
            let mut layouts = (0..self.scheme.players).filter_map(|player| self.keys_of(player));
            self.is_playing() && layouts.any(|layout| self.bindings.binds(layout, key))
        };
        self.held.iter().any(|(_, key)| is_alt(key) && !is_control(*key))
    }

    /// Whether Ctrl or Command is down. Windows reports AltGr, which types, as Ctrl with the right Alt.
    pub(super) fn holds_shortcut_key(&self) -> bool {
        use KeyCode::{AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
        let holds = |key| self.held.contains(&(Device::Keyboard, Source::Key(key)));
        [ControlLeft, ControlRight, SuperLeft, SuperRight].into_iter().any(holds)
            && !holds(AltRight)
    }

    fn learn_key_cap(&mut self, key: KeyCode, typed: Option<char>) {
        use KeyCode::{AltRight, ShiftLeft, ShiftRight};
        let shifts =
            |press: &Press| matches!(press.1, Source::Key(ShiftLeft | ShiftRight | AltRight));
        // Keyboards for other scripts have the Latin letters printed on them too.
        if let Some(cap @ ('!'..='~' | 'à'..='þ')) = typed.filter(|_| !self.held.iter().any(shifts))
        {
            self.key_caps.insert(key, cap);
        }
    }

    fn heeds_mouse(&self) -> bool {
        self.aims_with_mouse() && !self.is_away()
    }

    pub(super) fn left_button(&mut self, is_down: bool) {
        self.mouse.is_down = is_down;
        if is_down {
            self.point_at_card(true);
            (self.editing.has_cursor, self.fingers.are_in_use) = (false, false);
        } else if self.context == Context::Edit {
            self.commands.push_back(Command::Release);
        }
        self.mouse.is_firing = is_down && self.heeds_mouse() && self.mouse.double_click_left <= 0.0;
        if is_down && self.scheme.mouse_aim {
            self.hands_off = 0.0;
        }
        self.mouse.was_clicked |= self.mouse.is_firing;
        if is_down && self.context != Context::Play {
            (self.last_device, self.mouse.double_click_left) = (Device::Keyboard, DOUBLE_CLICK);
            self.commands.push_back(Command::Click);
        } else if is_down && self.has_button {
            self.commands.push_back(Command::Click);
        }
    }

    /// Each notch does what the up or down arrow would, or in an orbit zooms.
    fn turn_wheel(&mut self, notches: f32) {
        let turned = self.mouse.wheel + notches;
        self.mouse.wheel = turned.fract();
        if turned.abs() >= 1.0 {
            let keys = match self.context {
                Context::Orbit => [KeyCode::Minus, KeyCode::Equal],
                _ => [KeyCode::ArrowDown, KeyCode::ArrowUp],
            };
            self.commands
                .extend(meaning(self.context, Source::Key(keys[usize::from(turned > 0.0)])));
        }
    }

    /// The releases will go to another window, so everything counts as released now.
    fn let_go(&mut self) {
        self.release(|_| true);
        self.forget_taps();
        self.mouse = Mouse { pointer: self.mouse.pointer, ..Mouse::default() };
        self.fingers.down.clear();
        self.editing.rest();
        self.commands.push_back(Command::FocusLost);
    }

    fn unplug(&mut self, id: PadId) {
        self.pads.unplug(id);
        self.release(|press| press.0 == Device::Pad(id));
        for device in self.player_devices.iter_mut().chain([&mut self.last_device]) {
            if *device == Device::Pad(id) {
                *device = Device::Keyboard;
            }
        }
        self.commands.push_back(Command::PadUnplugged);
    }
}
