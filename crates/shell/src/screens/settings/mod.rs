//! The settings, on a few pages, each with a card that explains it or tries it out.

mod rows;

use glam::{Vec2, vec2};
use norimono_audio::Tune;
use norimono_cabinet::hud::{self, GOOD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use self::rows::{Effect, PAGES, Sample, SettingRow};
use super::controls::ControlsScreen;
use super::import::ImportScreen;
use super::{Go, Screen, Shell};
use crate::input::{Command, Context};
use crate::platform::page;
use crate::ui::sounds::MOVE;
use crate::ui::{self, Menu, Ui, command_hints, cycled};

norimono_cabinet::phrases! {
    CHANGE = "Change", "変更";
    SAVE_A_FILE = "Save a file", "ファイルに保存";
    CHOOSE_A_FILE = "Choose a file", "ファイルを選ぶ";
    DROP_IT = "Drop the file here, or press this row with a key or the mouse", "ファイルをここにドロップするか、キーかマウスでこの行を選んでください";
}

#[derive(Default)]
pub(super) struct SettingsScreen {
    menu: Menu,
    page: usize,
    /// The mouse has hold of the focused slider.
    is_sliding: bool,
}

impl Screen for SettingsScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        let mut area = ui.sidebar(ui::SETTINGS);
        let action = match self.focused().effect {
            Effect::Dial(_) => (Command::Right, CHANGE),
            _ => (Command::Confirm, ui::CHOOSE),
        };
        let hints = [action, (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        self.is_sliding &= shell.input.is_dragging();
        if self.is_sliding {
            // Nothing moves the focus off a slider that is being dragged.
            ui.command = None;
        }
        if ui.tabs(&mut area, &shell.input, &PAGES.map(|(name, _)| name), &mut self.page) {
            self.menu = Menu::default();
        }
        self.run_on_to_another_page(ui);

        let (mut rows, rumble) = (self.menu.rows(ui, area), shell.settings.rumble);
        for &SettingRow { label, effect, .. } in PAGES[self.page].1 {
            match effect {
                Effect::Dial(setting) => {
                    setting(&mut shell.settings).lay_out(&mut rows, label, &mut self.is_sliding);
                }
                Effect::Bindings if rows.link(label, CHANGE) => {
                    return Go::Into(Box::new(ControlsScreen::new(shell)));
                }
                Effect::Export if rows.link(label, SAVE_A_FILE) => shell.export_data(),
                Effect::Import if rows.link(label, CHOOSE_A_FILE) => {
                    match shell.storage.store().exports_folder() {
                        Some(folder) => return Go::Into(Box::new(ImportScreen::new(folder))),
                        None if page::pick_file() => {}
                        None => shell.tell(DROP_IT),
                    }
                }
                Effect::Bindings | Effect::Export | Effect::Import => {}
            }
        }
        drop(rows);
        if self.focused().sample == Some(Sample::Rumble) && shell.settings.rumble != rumble {
            shell.settings.configure(&mut shell.input);
            shell.input.rumble(0, 1.0, 0.2);
        }
        explain(ui, self.focused(), shell);
        Go::Stay
    }

    fn is_still(&self) -> bool {
        self.focused().sample != Some(Sample::Stick)
    }

    /// Even over a paused game, so that its volume can be heard.
    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(Some(&ui::tune::MENU))
    }
}

impl SettingsScreen {
    fn focused(&self) -> SettingRow {
        PAGES[self.page].1[self.menu.focus]
    }

    /// The pages are one long list, so the arrows or the wheel alone reach every setting.
    fn run_on_to_another_page(&mut self, ui: &mut Ui) {
        let last = PAGES[self.page].1.len() - 1;
        for (command, end, step) in [(Command::Up, 0, -1), (Command::Down, last, 1)] {
            if self.menu.focus == end && ui.takes(command) {
                self.page = cycled(self.page, step, PAGES.len());
                self.menu = Menu::default();
                self.menu.focus = if step > 0 { 0 } else { PAGES[self.page].1.len() - 1 };
                ui.sound = Some(&MOVE);
            }
        }
    }
}

/// A card on the focused setting.
fn explain(ui: &mut Ui, row: SettingRow, shell: &Shell) {
    let (label, line) = (row.label, row.explanation);
    let (room, prose) = (ui.beside_sidebar(), TextStyle::body(14.0).flat());
    let sample = match row.sample {
        Some(Sample::Hud) => vec2(220.0, 90.0),
        Some(Sample::Stick) => vec2(150.0, 130.0),
        _ => Vec2::ZERO,
    };
    let width = room.size().x.min(640.0);
    let measure = width - 44.0 - sample.x;
    let height = sample.y.max(26.0 + ui.overlay.paragraph_height(measure, prose, line));
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(width, height + 44.0)));
    ui.overlay.text(room.min, TextStyle::display(18.0).color(ui.accent).flat().fit(measure), label);
    ui.overlay.paragraph(room.min + Vec2::Y * 36.0, measure, prose, line);
    match row.sample {
        Some(Sample::Hud) => {
            let zoom = shell.settings.hud_size.factor();
            ui.overlay.set_zoom(zoom);
            let at = room.at(Anchor::RIGHT) / zoom;
            hud::figure(ui.overlay, at, Anchor::RIGHT, 32.0, hud::SCORE, hud::grouped(1980));
            ui.overlay.set_zoom(1.0);
        }
        Some(Sample::Stick) => {
            draw_stick(ui, room.place(Anchor::RIGHT, Vec2::splat(sample.y)), shell)
        }
        _ => {}
    }
}

/// Where the stick really is, over the dead zone.
fn draw_stick(ui: &mut Ui, area: Rect, shell: &Shell) {
    let (center, radius) = (area.center(), area.size().x / 2.0);
    let (stick, dead_zone) = (shell.input.stick(), shell.settings.dead_zone.factor());
    ui.overlay.circle(center, radius, ui.accent);
    ui.overlay.circle(center, radius - 3.0, ui.accent.mix(INK, 0.55));
    ui.overlay.circle(center, radius * dead_zone, Color::BLACK);
    let tip = center + stick.clamp_length_max(1.0) * vec2(radius, -radius);
    ui.overlay.line([center, tip], 2.0, Color::WHITE);
    ui.overlay.circle(tip, 5.0, if stick.length() > dead_zone { GOOD } else { MUTED });
}
