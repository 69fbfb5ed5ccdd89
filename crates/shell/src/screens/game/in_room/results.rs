//! The results of a game in a room, with the next one under the cursor.

use glam::vec2;
use norimono_cabinet::Results;
use norimono_cabinet::hud::{GOOD, MUTED};
use norimono_render::{Rect, TextStyle};

use super::way::{STAY, Way};
use crate::input::{Command, Context};
use crate::screens::game::hands_off::HandsOff;
use crate::screens::game::results::draw_score;
use crate::screens::game::show::Show;
use crate::screens::game::standings;
use crate::screens::{Go, Load, Shell, room_rows};
use crate::ui::{self, Menu, Ui, command_hints};

norimono_cabinet::phrases! {
    STOPPED = "Game ended", "ゲーム終了";
    WATCHED = "You watched {}", "{}を観戦しました";
    REMATCH = "Rematch", "もう一戦";
    TO_ROOM = "Back to the room", "ルームへ";
    POINTS = "Room points: +{}, {} in all", "ルームの得点: +{}、合計{}";
}

pub(super) struct RoomResults {
    menu: Menu,
    hands_off: HandsOff,
    results: Results,
}

impl RoomResults {
    pub fn new(show: &Show, is_from_play: bool) -> Self {
        let mut results = show.session.results();
        if show.session.outcome().is_none() {
            results.headline = STOPPED.to_string();
        }
        Self { menu: Menu::default(), hands_off: HandsOff::new(is_from_play), results }
    }

    pub fn run(&mut self, show: &Show, ui: &mut Ui, shell: &mut Shell) -> Way {
        self.hands_off.update(ui.seconds, &shell.input);
        let (area, session) = (ui.sidebar(&self.results.headline), &*show.session);
        let options = session.view_options();
        let seat = options.viewers[0].seat;
        let score = session.seat_result(seat).score;
        let figure =
            draw_score(ui, area.min + vec2(18.0, -8.0), session.mode().measure, score, shell);
        let me = shell.visit.as_ref().and_then(|visit| visit.client.me());
        let note = match me.filter(|me| me.gained > 0) {
            _ if options.own_seat.is_none() => Some((WATCHED.with(&[&session.name(seat)]), MUTED)),
            me => me.map(|me| (POINTS.with(&[&me.gained, &me.points]), GOOD)),
        };
        if let Some((words, color)) = note {
            let style = TextStyle::display(17.0).color(color).flat().fit(area.size().x - 30.0);
            ui.overlay.text(vec2(figure.min.x, figure.max.y + 22.0), style, words);
        }
        standings::draw(&self.results, session, ui);
        ui.footer(&command_hints(
            &shell.input,
            Context::Menu,
            &[(Command::Watch, ui::WATCH), (Command::Back, TO_ROOM)],
        ));
        if ui.goes_back() {
            return Way::Lobby;
        } else if !self.hands_off.is_over() {
            return STAY;
        }

        let [watches, exports] = [Command::Watch, Command::Export].map(|command| ui.takes(command));
        let mut rows =
            self.menu.rows(ui, Rect { min: vec2(area.min.x, figure.max.y + 66.0), ..area });
        if let Some(visit) = shell.visit.as_mut().filter(|visit| visit.farewell().is_none()) {
            room_rows::next_game(&mut rows, visit, REMATCH);
        }
        if rows.button(TO_ROOM) {
            return Way::Lobby;
        }
        if rows.button(ui::WATCH) || watches {
            return Way::Go(Go::Load(Load::Replay(
                session.packer(None).into(),
                shell.settings.initials,
            )));
        }
        if rows.button(ui::SAVE_REPLAY) || exports {
            show.export(shell);
        }
        if shell.can_keep_level(session) && rows.button(ui::KEEP_LEVEL) {
            shell.keep_level(session);
        }
        STAY
    }
}
