//! The pause menu.

use super::playing::Playing;
use super::results::Over;
use super::show::Show;
use super::{Next, Phase, STAY};
use crate::app::Shell;
use crate::input::{Command, Context};
use crate::screens::Go;
use crate::screens::settings::SettingsScreen;
use crate::screens::setup::aid_switches;
use crate::ui::{self, Menu, Ui, command_hints};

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
        if rows.button(LEAVE) { Next::Screen(Go::Back) } else { STAY }
    }
}
