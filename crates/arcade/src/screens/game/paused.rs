//! The pause menu.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::playing::Playing;
use super::results::Over;
use super::show::Show;
use super::{Next, Phase, STAY};
use crate::app::Shell;
use crate::cabinet::hud;
use crate::input::{Command, Context};
use crate::screens::Go;
use crate::screens::settings::{CONTROLS, SettingsScreen};
use crate::screens::setup::aid_switches;
use crate::ui::{self, Menu, Ui, columns, command_hints};

crate::phrases! {
    PAUSED = "Paused", "ポーズ";
    RESUME = "Resume", "再開";
    END_RUN = "End run", "ここで終える";
    pub(super) CAMERA = "Camera", "カメラ";
    pub(super) LEAVE = "Back to menu", "メニューへ";
}

#[derive(Default)]
pub(super) struct Paused {
    menu: Menu,
}

impl Paused {
    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        let area = ui.sidebar(PAUSED);
        let hints = [(Command::Back, RESUME), (Command::Retry, ui::RETRY)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        let (goes_back, retries) = (ui.goes_back(), ui.takes(Command::Retry));

        let mut rows = self.menu.rows(ui, area);
        if rows.tall_button(RESUME, "") || goes_back {
            return Next::Phase(Phase::Playing(Playing::resuming()));
        }
        if rows.button(ui::RETRY) || retries {
            return Playing::retry(show, shell);
        }
        if rows.button(END_RUN) {
            return Over::begin(show, shell);
        }
        let views = show.info().views;
        if let [_, _, ..] = views {
            let view = show.session.outlook().views[0];
            match rows.choice(CAMERA, views[view]) {
                0 => {}
                step => show.session.outlook().views = [ui::cycled(view, step, views.len()); 2],
            }
        }
        aid_switches(&mut rows, show.info().aids, shell);
        if rows.button(ui::SETTINGS) {
            return Next::Screen(Go::Into(Box::new(SettingsScreen::default())));
        }
        if rows.button(LEAVE) {
            return Next::Screen(Go::Back);
        }
        drop(rows);
        remind_of_controls(show, ui, shell);
        STAY
    }
}

/// A card with each player's controls, for one who missed the hints at the start.
fn remind_of_controls(show: &Show, ui: &mut Ui, shell: &Shell) {
    const LINE: f32 = 35.0;
    const COLUMN: f32 = 310.0;
    let players = Vec::from_iter((0..show.players()).map(|player| show.hints(player, shell)));
    let Some(lines @ 1..) = players.iter().map(Vec::len).max() else { return };
    let room = ui.beside_sidebar();
    let width = (COLUMN * players.len() as f32 + 44.0).min(room.size().x);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(width, 68.0 + LINE * lines as f32)));
    for ((hints, column), number) in players.iter().zip(columns(room, players.len())).zip(1..) {
        let title =
            if players.len() > 1 { hud::PLAYER.with(&[&number]) } else { CONTROLS.to_string() };
        ui.overlay.text(column.min, TextStyle::display(16.0).color(ui.accent).flat(), title);
        let mut cap = Rect::new(column.min + Vec2::Y * 32.0, vec2(column.size().x * 0.4, 26.0));
        for (key, does) in hints {
            ui.key_cap(cap, Color::WHITE, key);
            let at = cap.at(Anchor::RIGHT) + Vec2::X * 14.0;
            let style = TextStyle::body(13.0).flat().anchor(Anchor::LEFT);
            ui.overlay.text(at, style.fit(column.max.x - at.x - 6.0), does);
            cap = cap.shifted(Vec2::Y * LINE);
        }
    }
}
