//! Rebinding keys and pad buttons, beside a picture of what is bound.

mod diagram;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::{Go, Screen};
use crate::input::{BINDINGS_PER_CONTROL, Bindings, Command, Context, Control, Layout, Source};
use crate::screens::Shell;
use crate::ui::sounds::{CHOOSE, MOVE, REFUSE};
use crate::ui::{self, Menu, Rows, Ui, columns, command_hints, cycled};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{GOLD, INK, MUTED};

norimono_cabinet::phrases! {
    ALONE = "Solo", "1人用";
    LEFT_PLAYER = "2P left", "2人用 左";
    RIGHT_PLAYER = "2P right", "2人用 右";
    PAD = "Pad", "パッド";
    SET = "Set", "割り当て";
    CLEAR = "Clear", "解除";
    CANCEL = "Cancel", "やめる";
    RESET = "Reset to defaults", "初期設定に戻す";
    REALLY_RESET = "Once more to reset", "もう一度押すと戻します";
    PRESS_KEY = "Press a key for", "キーを押してください";
    PRESS_BUTTON = "Press a button or move a stick for", "ボタンかスティックを操作してください";
    CONFLICT = "Conflict: {} is both “{}” and “{}” ({})", "重複: {}が「{}」と「{}」({})の両方にあります";
    NO_CONFLICT = "Each control takes two keys or buttons", "操作ごとに2つまで割り当てられます";

    UP = "Up, forward", "上・前進";
    DOWN = "Down, reverse", "下・後退";
    LEFT = "Left", "左";
    RIGHT = "Right", "右";
    ACCELERATE = "Accelerate", "アクセル";
    BRAKE = "Brake", "ブレーキ";
    FIRE = "Fire, handbrake", "発射・サイド";
    SPECIAL = "Shield, put back", "シールド・復帰";
    AIM_UP = "Aim up", "照準 上";
    AIM_DOWN = "Aim down", "照準 下";
    AIM_LEFT = "Aim left", "照準 左";
    AIM_RIGHT = "Aim right", "照準 右";
    VIEW = "Camera", "カメラ";
    LOOK_BACK = "Look back", "後方確認";
    REWIND = "Rewind", "巻き戻し";
}

/// Rows shrink from this until all of a page fits.
const TALLEST_ROW: f32 = 38.0;
/// In the order of [`Layout::ALL`].
const LAYOUT_NAMES: [Phrase; 4] = [ALONE, LEFT_PLAYER, RIGHT_PLAYER, PAD];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Browsing,
    Listening(Control),
    /// A reset can't be undone, so it takes a second press.
    AboutToReset,
}

#[derive(Default)]
pub(super) struct ControlsScreen {
    menu: Menu,
    page: usize,
    /// Which of the focused control's bindings is in hand.
    slot: usize,
    state: State,
}

impl Screen for ControlsScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if let State::Listening(control) = self.state {
            self.listen(control, ui, shell);
        } else if ui.goes_back() {
            return Go::Back;
        }
        let mut area = ui.sidebar(ui::CONTROLS);
        let hints = [(Command::Confirm, SET), (Command::Erase, CLEAR), (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        if ui.tabs(&mut area, &shell.input, &LAYOUT_NAMES, &mut self.page) {
            *self = Self { page: self.page, ..Self::default() };
        }

        let controls = Vec::from_iter(shell.settings.bindings.controls(self.layout()));
        let height = (area.size().y / (controls.len() as f32 + 1.2)).min(TALLEST_ROW);
        let mut menu = std::mem::take(&mut self.menu);
        let mut rows = menu.rows(ui, area);
        for &control in &controls {
            self.binding_row(&mut rows, height, control, shell);
        }
        rows.gap(height * 0.2);
        self.reset_row(&mut rows, height, &mut shell.settings.bindings);
        drop(rows);
        self.menu = menu;

        self.describe(ui, controls.get(self.menu.focus).copied(), shell);
        if let State::Listening(control) = self.state {
            self.ask_for(control, ui, shell);
        }
        Go::Stay
    }

    fn context(&self) -> Context {
        if matches!(self.state, State::Listening(_)) { Context::Listening } else { Context::Menu }
    }
}

impl ControlsScreen {
    /// Opens on the page of the device in hand.
    pub fn new(shell: &Shell) -> Self {
        let layout = if shell.input.is_on_pad() { Layout::Pad } else { Layout::Alone };
        Self { page: layout as usize, ..Self::default() }
    }

    fn layout(&self) -> Layout {
        Layout::ALL[self.page]
    }

    /// Takes the command, whatever it is. A press on the wrong kind of device gives up, so that a
    /// player with only a pad in hand is never stuck waiting for a key.
    fn listen(&mut self, control: Control, ui: &mut Ui, shell: &mut Shell) {
        let is_bound = match ui.command.take() {
            None | Some(Command::Point) => return,
            Some(Command::Heard(source)) => {
                shell.settings.bindings.bind(self.layout(), control, self.slot, source)
            }
            Some(_) => false,
        };
        ui.sound = Some(if is_bound { &CHOOSE } else { &REFUSE });
        self.state = State::Browsing;
    }

    fn binding_row(&mut self, rows: &mut Rows, height: f32, control: Control, shell: &mut Shell) {
        let is_by_mouse = matches!(rows.ui.command, Some(Command::Point | Command::Click));
        let (layout, row) = (self.layout(), rows.row(height));
        let (ui, Some(area)) = (&mut *rows.ui, row.area) else { return };
        let room = area.place(Anchor::RIGHT, vec2(232.0, height - 7.0)).shifted(vec2(-14.0, -1.0));
        let caps = || columns(room, BINDINGS_PER_CONTROL);
        if row.is_focused {
            let pointed =
                caps().position(|cap| is_by_mouse && cap.inset(-3.0).contains(ui.pointer));
            let step = ui.sideways();
            self.slot = pointed.unwrap_or(cycled(self.slot, step, BINDINGS_PER_CONTROL));
            let erases = ui.takes(Command::Erase);
            if erases {
                shell.settings.bindings.unbind(layout, control, self.slot);
            }
            if erases || step != 0 {
                ui.sound = Some(&MOVE);
            }
        }
        if row.is_chosen {
            self.state = State::Listening(control);
        }

        let style = TextStyle::display(13.0).color(row.ink).flat().anchor(Anchor::LEFT);
        let at = area.at(Anchor::LEFT) + Vec2::X * 18.0;
        ui.overlay.text(at, style.fit(room.min.x - at.x - 10.0), name(control));
        let bindings = &shell.settings.bindings;
        for (slot, cap) in caps().enumerate() {
            let is_in_hand = row.is_focused && slot == self.slot;
            if is_in_hand {
                ui.overlay.panel(cap.inset(-3.5).shifted(Vec2::Y), 8.0, INK);
            }
            let Some(&source) = bindings.sources(layout, control).get(slot) else {
                ui.overlay.panel(cap, 5.0, row.ink.alpha(0.1));
                if is_in_hand {
                    ui.overlay.text(
                        cap.center(),
                        TextStyle::body(14.0).anchor(Anchor::CENTER),
                        "+",
                    );
                }
                continue;
            };
            let key = shell.input.source_name(source);
            if bindings.conflict(layout, control, source).is_some() {
                ui.key_cap(cap, GOLD, format_args!("{key} (!)"));
            } else {
                ui.key_cap(cap, if is_in_hand { Color::WHITE } else { MUTED }, key);
            }
        }
    }

    fn reset_row(&mut self, rows: &mut Rows, height: f32, bindings: &mut Bindings) {
        let row = rows.row(height);
        match self.state {
            State::Browsing if row.is_chosen => self.state = State::AboutToReset,
            State::AboutToReset if row.is_chosen => {
                bindings.reset(self.layout());
                self.state = State::Browsing;
            }
            State::AboutToReset if !row.is_focused => self.state = State::Browsing,
            _ => {}
        }
        if let Some(area) = row.area {
            let label = if self.state == State::AboutToReset { REALLY_RESET } else { RESET };
            let style = TextStyle::display(13.0).color(row.ink).flat().anchor(Anchor::CENTER);
            rows.ui.overlay.text(area.center(), style, label);
        }
    }

    /// A card with the device's picture, and under it a conflict: the focused control's, or any.
    fn describe(&self, ui: &mut Ui, focused: Option<Control>, shell: &Shell) {
        let (layout, bindings, room) =
            (self.layout(), &shell.settings.bindings, ui.beside_sidebar());
        let width = room.size().x.min(712.0);
        let height = diagram::height(layout, width - 44.0);
        let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(width, height + 80.0)));
        let accent = ui.accent;
        let light = |source: Source| {
            let holds = |&control: &Control| bindings.sources(layout, control).contains(&source);
            let control = bindings.controls(layout).find(holds)?;
            Some(match bindings.conflict(layout, control, source) {
                Some(_) => GOLD,
                None if Some(control) == focused => Color::WHITE,
                None => accent,
            })
        };
        diagram::draw(ui, room, layout, &shell.input, light);

        let conflict = focused.into_iter().chain(bindings.controls(layout)).find_map(|control| {
            bindings.sources(layout, control).iter().find_map(|&source| {
                let (owner, other) = bindings.conflict(layout, control, source)?;
                let (key, page) = (shell.input.source_name(source), LAYOUT_NAMES[owner as usize]);
                Some(CONFLICT.with(&[&key, &name(control), &name(other), &page]))
            })
        });
        let style = TextStyle::body(14.0).flat().anchor(Anchor::BOTTOM).fit(room.size().x);
        match conflict {
            Some(words) => ui.overlay.text(room.at(Anchor::BOTTOM), style.color(GOLD), words),
            None => ui.overlay.text(room.at(Anchor::BOTTOM), style.color(MUTED), NO_CONFLICT),
        };
    }

    /// A banner across the screen, while waiting for a press.
    fn ask_for(&self, control: Control, ui: &mut Ui, shell: &Shell) {
        let bounds = ui.overlay.bounds();
        let band = Rect::anchored(Anchor::CENTER, bounds.center(), vec2(bounds.size().x, 210.0));
        ui.overlay.rect(bounds, INK.alpha(0.6));
        ui.overlay.rect(band.inset(-5.0), ui.accent);
        ui.overlay.rect(band, INK);
        let request = if self.layout() == Layout::Pad { PRESS_BUTTON } else { PRESS_KEY };
        let style = |height| TextStyle::display(height).flat().anchor(Anchor::CENTER);
        ui.overlay.text(band.center() - Vec2::Y * 62.0, style(18.0), request);
        ui.overlay.text(band.center() - Vec2::Y * 6.0, style(44.0).color(ui.accent), name(control));
        let hints = command_hints(&shell.input, Context::Listening, &[(Command::Back, CANCEL)]);
        ui.key_hints(band.center() + Vec2::Y * 62.0, Anchor::CENTER, band.size().x, &hints);
    }
}

fn name(control: Control) -> Phrase {
    match control {
        Control::Up => UP,
        Control::Down => DOWN,
        Control::Left => LEFT,
        Control::Right => RIGHT,
        Control::Accelerate => ACCELERATE,
        Control::Brake => BRAKE,
        Control::Fire => FIRE,
        Control::Special => SPECIAL,
        Control::AimUp => AIM_UP,
        Control::AimDown => AIM_DOWN,
        Control::AimLeft => AIM_LEFT,
        Control::AimRight => AIM_RIGHT,
        Control::View => VIEW,
        Control::LookBack => LOOK_BACK,
        Control::Rewind => REWIND,
        Control::Retry => ui::RETRY,
    }
}
