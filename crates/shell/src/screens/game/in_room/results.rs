//! The results of a game in a room, with the next one under the cursor.

use glam::vec2;
use norimono_cabinet::Results;
use norimono_cabinet::hud::{GOOD, MUTED};
use norimono_render::{Rect, TextStyle};

use super::way::{STAY, Way};
use crate::input::{Command, Context};
use crate::screens::ceremony::{self, Field, NEXT_ROUND, PODIUM, RoomPodium, TO_ROOM};
use crate::screens::game::hands_off::HandsOff;
use crate::screens::game::results::draw_score;
use crate::screens::game::show::Show;
use crate::screens::game::standings;
use crate::screens::world::RankPanel;
use crate::screens::{Go, Load, Shell, room_rows};
use crate::ui::{self, Menu, Ui, command_hints};

norimono_cabinet::phrases! {
    STOPPED = "Game ended", "ゲーム終了";
    WATCHED = "You watched {}", "{}を観戦しました";
    REMATCH = "Rematch", "もう一戦";

    NEW_CUP = "Run the cup again", "もう一度このカップ";
    POINTS = "Room points: +{}, {} in all", "ルームの得点: +{}、合計{}";
}

pub(super) struct RoomResults {
    menu: Menu,
    hands_off: HandsOff,
    results: Results,
    /// After a round of a cup, who is in it, and the seconds for which their table has been up.
    field: Option<Field>,
    age: f32,
    has_seen_podium: bool,
    /// Only for a member: a room's guest has not come for the offer to join.
    rank: Option<RankPanel>,
}

impl RoomResults {
    pub fn new(show: &Show, is_from_play: bool) -> Self {
        let mut results = show.session.results();
        if show.session.outcome().is_none() {
            results.headline = STOPPED.to_string();
        }
        Self {
            menu: Menu::default(),
            hands_off: HandsOff::new(is_from_play),
            results,
            field: None,
            age: 0.0,
            has_seen_podium: false,
            rank: None,
        }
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
        // A round that was stopped is not in the table, and nor is one of a cup that has been ended.
        let table = shell.visit.as_ref().and_then(|visit| visit.client.lobby().cup.as_ref());
        let number = session.options().round.as_ref().map(|round| usize::from(round.number));
        let table = table.filter(|table| Some(table.standings.rounds()) == number).cloned();
        let note = match me.filter(|me| me.gained > 0) {
            _ if options.own_seat.is_none() => Some((WATCHED.with(&[&session.name(seat)]), MUTED)),
            _ if table.is_some() => number.map(|number| (ceremony::round_name(number - 1), GOOD)),
            me => me.map(|me| (POINTS.with(&[&me.gained, &me.points]), GOOD)),
        };
        if let Some((words, color)) = note {
            let style = TextStyle::display(17.0).color(color).flat().fit(area.size().x - 30.0);
            ui.overlay.text(vec2(figure.min.x, figure.max.y + 22.0), style, words);
        }
        if let (None, Some(_), Some(visit)) = (&self.field, &table, &shell.visit) {
            self.field = Field::in_room(&visit.client, &shell.catalogue);
        }
        match self.field.as_ref().zip(table.as_ref()) {
            Some((field, table)) => {
                self.age += ui.seconds.min(0.1);
                ceremony::draw_table(ui, ui.beside_sidebar(), field, &table.standings, self.age);
            }
            None => standings::draw(&self.results, session, ui),
        }
        if shell.member.is_some() && options.own_seat.is_some() {
            let rank = self.rank.get_or_insert_with(|| RankPanel::new(session, shell));
            if let Some(go) = rank.run(show.saved(), self.hands_off.is_over(), ui, shell) {
                return Way::Go(go);
            }
        }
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
            match table.map(|table| table.is_over()) {
                Some(true) if !self.has_seen_podium => {
                    if rows.tall_button(PODIUM, None) {
                        self.has_seen_podium = true;
                        return Way::Go(RoomPodium::open(&visit.client, &shell.catalogue));
                    }
                }
                Some(is_over) => room_rows::next_game(
                    &mut rows,
                    visit,
                    if is_over { NEW_CUP } else { NEXT_ROUND },
                ),
                None => room_rows::next_game(&mut rows, visit, REMATCH),
            }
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
