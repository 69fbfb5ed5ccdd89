//! The pause menu.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use norimono_cabinet::hud;

use super::next::{Next, STAY};
use super::show::Show;
use crate::input::{Command, Context};
use crate::screens::event_words::WATCH_BOT;
use crate::screens::settings::SettingsScreen;
use crate::screens::setup::aid_switches;
use crate::screens::{Go, Load, Shell};
use crate::ui::{self, KeyHint, Menu, Rows, Ui, columns, command_hints};

norimono_cabinet::phrases! {
    pub(super) PAUSED = "Paused", "ポーズ";
    pub(super) RESUME = "Resume", "再開";
    END_RUN = "End run", "ここで終える";
    GIVE_UP = "Leave this round for later", "このレースはあとで走る";
    SAVE_AND_LEAVE = "Save and leave", "中断してメニューへ";
}

#[derive(Default)]
pub(super) struct Paused {
    menu: Menu,
}

impl Paused {
    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        let area = ui.sidebar(PAUSED);
        // No one key starts a long run again.
        let is_long = show.can_be_continued();
        let hints = [(Command::Back, RESUME), (Command::Retry, ui::RETRY)];
        ui.footer(&command_hints(
            &shell.input,
            Context::Menu,
            &hints[..if is_long { 1 } else { 2 }],
        ));
        let (goes_back, retries) = (ui.goes_back(), !is_long && ui.takes(Command::Retry));

        let mut rows = self.menu.rows(ui, area);
        if rows.tall_button(RESUME, None) || goes_back {
            return Next::Resume;
        }
        if rows.button(if is_long { ui::NEW_GAME } else { ui::RETRY }) || retries {
            return Next::Retry;
        }
        if !show.is_round() && rows.button(END_RUN) {
            return Next::Results;
        }
        if let Some((event, _)) = show.session.event()
            && rows.button(WATCH_BOT)
        {
            return Next::Go(Go::Load(Load::Demonstration(event.clone())));
        }
        camera_and_aids(&mut rows, show, shell);
        if shell.can_keep_level(&*show.session) && rows.button(ui::EDIT_LEVEL) {
            return Next::Edit;
        }
        if rows.button(ui::SETTINGS) {
            return Next::Go(Go::Into(Box::new(SettingsScreen::default())));
        }
        if rows.button(if is_long {
            SAVE_AND_LEAVE
        } else if show.is_round() {
            GIVE_UP
        } else {
            ui::LEAVE
        }) {
            return Next::Go(Go::Back);
        }
        drop(rows);
        remind_of_controls(show, ui, shell);
        list_inventory(show, ui);
        STAY
    }
}

/// A card of what the first player has gathered, each with what it does.
fn list_inventory(show: &Show, ui: &mut Ui) {
    const LINE: f32 = 26.0;
    const TITLE: f32 = 190.0;
    let (cards, room) = (show.session.inventory(), ui.beside_sidebar());
    if cards.is_empty() {
        return;
    }
    let room = ui.card(room.place(
        Anchor::TOP_RIGHT,
        vec2(room.size().x.min(720.0), 32.0 + LINE * cards.len() as f32),
    ));
    for (index, card) in cards.iter().enumerate() {
        let at = room.min + Vec2::Y * LINE * index as f32;
        ui.overlay.text(
            at,
            TextStyle::display(13.0).color(card.color).flat().fit(TITLE - 12.0),
            card.title,
        );
        ui.overlay.text(
            at + Vec2::X * TITLE,
            TextStyle::body(12.0).flat().fit(room.size().x - TITLE),
            card.line,
        );
    }
}

/// The rows that change how a game is seen and helped.
pub(super) fn camera_and_aids(rows: &mut Rows, show: &mut Show, shell: &mut Shell) {
    let views = &show.info().views[..show.views().min(show.info().views.len())];
    if let [_, _, ..] = views {
        let viewers = &mut show.session.view_options_mut().viewers;
        let view = viewers[0].view;
        match rows.choice(ui::CAMERA, views[view]) {
            0 => {}
            step => viewers.iter_mut().for_each(|it| it.view = ui::cycled(view, step, views.len())),
        }
    }
    aid_switches(rows, show.info().aids, show.is_easy(), shell);
}

/// A card with each player's controls, for one who missed the hints at the start.
pub(super) fn remind_of_controls(show: &Show, ui: &mut Ui, shell: &Shell) {
    const LINE: f32 = 35.0;
    const COLUMN: f32 = 310.0;
    let players = Vec::from_iter((0..show.viewers()).map(|player| show.hints(player, shell)));
    let Some(lines @ 1..) = players.iter().map(Vec::len).max() else { return };
    let (room, across) = (ui.beside_sidebar(), players.len().min(2));
    let (down, block) = (players.len().div_ceil(across), 34.0 + LINE * lines as f32);
    let width = (COLUMN * across as f32 + 44.0).min(room.size().x);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(width, 34.0 + block * down as f32)));
    let blocks =
        (0..down).flat_map(|row| columns(room.shifted(Vec2::Y * block * row as f32), across));
    for ((hints, column), number) in players.iter().zip(blocks).zip(1..) {
        let title =
            if players.len() > 1 { hud::PLAYER.with(&[&number]) } else { ui::CONTROLS.to_string() };
        ui.overlay.text(column.min, TextStyle::display(16.0).color(ui.accent).flat(), title);
        let mut cap = Rect::new(column.min + Vec2::Y * 32.0, vec2(column.size().x * 0.4, 26.0));
        for KeyHint { key, does, .. } in hints {
            ui.key_cap(cap, Color::WHITE, key);
            let at = cap.at(Anchor::RIGHT) + Vec2::X * 14.0;
            let style = TextStyle::body(13.0).flat().anchor(Anchor::LEFT);
            ui.overlay.text(at, style.fit(column.max.x - at.x - 6.0), does);
            cap = cap.shifted(Vec2::Y * LINE);
        }
    }
}
