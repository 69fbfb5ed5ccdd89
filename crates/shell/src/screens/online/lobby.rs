//! A room between games: what is next, who is there, the chat, and how to ask others in.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{BAD, MUTED};
use norimono_cabinet::{Phrase, colors};
use norimono_net::protocol::{Order, ToServer};
use norimono_net::{Change, Connection, Member, Text, limits};
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_sim::{Entrant, Mode, printable};

use super::invite::InviteCard;
use super::members;
use super::people::{PEOPLE, PeopleScreen};
use crate::input::Context;
use crate::online::Visit;
use crate::platform::clipboard;
use crate::screens::ceremony::{self, NEXT_ROUND, PODIUM, RoomPodium};
use crate::screens::cups::CupsScreen;
use crate::screens::event_words::said;
use crate::screens::garage::GarageScreen;
use crate::screens::run_words::skill_name;
use crate::screens::setup::{SetupScreen, last_request};
use crate::screens::{Go, Shell, room_log, room_rows};
use crate::session::RunRequest;
use crate::session::wardrobe::Reward;
use crate::ui::{self, Edit, Menu, Rows, TextField, Ui, cycled};

const CHAT_HEIGHT: f32 = 176.0;

norimono_cabinet::phrases! {
    NAME = "Name", "名前";
    pub(super) NO_NAME = "Choose a name", "名前を入力";
    ROOM = "Room", "ルーム";
    START = "Start", "スタート";
    STARTING = "Starting…", "開始中…";
    TO_GAME = "Back to the game", "ゲームに戻る";
    CHOOSE_GAME = "Choose the game", "ゲームを選ぶ";
    CHOOSE_CUP = "Choose a cup", "カップを選ぶ";
    END_CUP = "End the cup", "カップをやめる";
    REALLY_END = "Once more: its points are lost", "もう一度押すと得点が消えます";

    TEAMS = "Teams", "チーム戦";
    TEAM = "Your team", "チーム";
    COLOR = "Colour", "色";
    ROLE = "You", "あなたは";
    PLAY = "Play", "プレイ";
    WATCH = "Watch", "観戦";
    CHAT = "Chat", "チャット";
    SAY = "Say something", "メッセージを入力";
    COPY = "Copy the link", "リンクをコピー";
    COPIED = "The link is copied", "リンクをコピーしました";
    NOT_COPIED = "The clipboard can't be reached. The link is {}", "クリップボードを使えません。リンクは {} です";
    LEAVE = "Leave", "退出";
    REALLY_LEAVE = "Once more: it closes the room", "もう一度押すとルームが閉じます";
    NEXT = "Next: {}", "次: {}";
    FOR_ONE = "One plays at a time", "1人ずつプレイ";
    FOR_MANY = "Up to {} play", "最大{}人";
    REOPENING = "Connection lost: trying again", "再接続しています";
}

pub(super) enum LobbyWay {
    /// Back to the game that is going on.
    Game,
    Go(Go),
}

#[derive(Default)]
pub(super) struct LobbyPage {
    /// Whether a game is going on behind it.
    pub is_beside_game: bool,
    menu: Menu,
    name: TextField,
    chat: TextField,
    /// A line of chat that was begun and not sent.
    draft: String,
    invite: InviteCard,
    is_about_to_leave: bool,
    is_about_to_end_cup: bool,
}

impl LobbyPage {
    pub fn context(&self) -> Context {
        if self.name.is_open() || self.chat.is_open() { Context::Writing } else { Context::Menu }
    }

    /// Makes way for a game. Only a half-written line is kept.
    pub fn put_away(&mut self) {
        let draft = self.chat.close().unwrap_or(std::mem::take(&mut self.draft));
        *self = Self { draft, ..Self::default() };
    }

    pub fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> LobbyWay {
        let mut area = ui.sidebar(ROOM);
        let back = if self.is_beside_game { TO_GAME } else { LEAVE };
        ui.form_footer(&shell.input, self.context(), back);
        let Some(mut visit) = shell.visit.take() else { return LobbyWay::Go(Go::Back) };
        self.take_writing(&mut visit, ui, shell);

        let request = request(&visit, shell);
        if let Some(request) = &request {
            describe(request, &visit, area, ui, shell);
            let mut shown = request.clone();
            if visit.client.lobby().programme.is_on_own_level {
                shown.options.level = String::new();
            }
            shell.showcase.show(&shown);
        }
        area.min.y += 22.0;
        let copies = self.draw_cards(&visit, ui);
        let way = self.offer(&mut visit, request, copies, (area, ui), shell);
        shell.visit = Some(visit);
        way
    }

    fn take_writing(&mut self, visit: &mut Visit, ui: &mut Ui, shell: &mut Shell) {
        if let Some(edit) = self.name.edit(ui, limits::NAME) {
            shell.settings.online_name.0 = Text::new(&edit.text());
            visit.client.change(Change::Name(shell.settings.online_name.0.clone()));
        }
        match self.chat.edit(ui, limits::CHAT) {
            Some(Edit::Entered(words)) => _ = visit.client.send(&ToServer::Say(Text::new(&words))),
            Some(Edit::Left(words)) => self.draft = words,
            None => {}
        }
    }

    /// The invitation, the members and the chat, down the right. Says whether the invitation was clicked.
    fn draw_cards(&mut self, visit: &Visit, ui: &mut Ui) -> bool {
        let room = ui.beside_sidebar();
        let room = room.place(Anchor::RIGHT, room.size().min(vec2(712.0, f32::MAX)));
        let invite = visit.invitation().map(|invitation| {
            self.invite.draw(ui, room, &invitation, visit.client.lobby().is_locked)
        });
        let chat = room.place(Anchor::BOTTOM, vec2(room.size().x, CHAT_HEIGHT));
        let top = invite.map_or(room.min.y, |card| card.max.y + 10.0);
        members::draw(
            ui,
            Rect { min: vec2(room.min.x, top), max: vec2(room.max.x, chat.min.y - 10.0) },
            &visit.client,
        );

        let inside = ui.card(chat).inset(-8.0);
        let field = inside.place(Anchor::BOTTOM, vec2(inside.size().x, 32.0));
        self.chat.draw(ui, field, &self.draft, SAY);
        let mut foot = field.min.y - 2.0;
        for line in visit.log.iter().rev() {
            foot -= room_log::size(ui, line, inside.size().x - 12.0).y;
            if foot < inside.min.y - 2.0 {
                break;
            }
            room_log::draw(ui, line, vec2(inside.min.x + 6.0, foot), inside.size().x - 12.0);
        }
        if ui.is_clicked(chat) {
            self.chat.resume(std::mem::take(&mut self.draft));
        }
        if *visit.client.connection() == Connection::Reopening {
            ui.badge(BAD, REOPENING);
        }
        invite.is_some_and(|card| ui.is_clicked(card))
    }

    fn offer(
        &mut self,
        visit: &mut Visit,
        request: Option<RunRequest>,
        copies: bool,
        (area, ui): (Rect, &mut Ui),
        shell: &mut Shell,
    ) -> LobbyWay {
        let (goes_back, is_host) = (ui.goes_back(), visit.client.is_host());
        let cup = visit.client.lobby().cup.clone();
        let is_in_cup =
            cup.as_ref().is_some_and(|cup| cup.standings.rounds() > 0 && !cup.is_over());
        let (mut way, mut rows) = (LobbyWay::Go(Go::Stay), self.menu.rows(ui, area));
        if self.is_beside_game {
            if rows.tall_button(TO_GAME, None) || goes_back {
                way = LobbyWay::Game;
            }
        } else if visit.client.lobby().is_playing {
            rows.tall_button(STARTING, None);
        } else {
            room_rows::next_game(&mut rows, visit, if is_in_cup { NEXT_ROUND } else { START });
        }
        if cup.is_some_and(|cup| cup.is_over()) && button(&mut rows, PODIUM) {
            way = LobbyWay::Go(RoomPodium::open(&visit.client, &shell.catalogue));
        }
        if is_host && is_in_cup {
            let is_asked =
                button(&mut rows, if self.is_about_to_end_cup { REALLY_END } else { END_CUP });
            if is_asked && self.is_about_to_end_cup {
                visit.order(Order::Choose(visit.client.lobby().programme.clone(), None));
            }
            self.is_about_to_end_cup = rows.is_focused() && is_asked != self.is_about_to_end_cup;
        } else if let Some(request) = request.filter(|_| is_host) {
            let has_teams =
                request.game.mode(&request.options.mode).is_some_and(|mode| mode.has_teams);
            if button(&mut rows, CHOOSE_GAME) {
                let is_own = visit.client.lobby().programme.is_on_own_level;
                let request = if is_own { last_request(request.game, shell) } else { request };
                way =
                    LobbyWay::Go(Go::Into(Box::new(SetupScreen::for_room(request, is_own, shell))));
            }
            if !shell.catalogue.cups().is_empty() && button(&mut rows, CHOOSE_CUP) {
                way = LobbyWay::Go(Go::Into(Box::new(CupsScreen::for_room())));
            }
            let was_on = visit.client.lobby().programme.has_teams;
            let mut is_on = was_on;
            if has_teams {
                rows.switch(TEAMS, &mut is_on);
            }
            if is_on != was_on {
                visit.order(Order::Teams(is_on));
            }
        }
        if let Some(me) = visit.client.me().cloned() {
            rows.field(NAME, &mut self.name, &me.name, NO_NAME);
            offer_own_choices(&mut rows, &me, visit, shell);
        }
        if !shell.catalogue.vehicles().is_empty() && button(&mut rows, ui::GARAGE) {
            let extras = visit.client.lobby().programme.options().extras;
            way = LobbyWay::Go(Go::Into(Box::new(GarageScreen::new(extras.values(), shell))));
        }
        if button(&mut rows, CHAT) {
            self.chat.resume(std::mem::take(&mut self.draft));
        }
        if let Some(link) =
            visit.invitation().filter(|_| button(&mut rows, COPY) | copies).map(|it| it.to_string())
        {
            shell.tell(if clipboard::copy(&link) {
                COPIED.to_string()
            } else {
                NOT_COPIED.with(&[&link])
            });
        }
        if is_host && button(&mut rows, PEOPLE) {
            way = LobbyWay::Go(Go::Into(Box::new(PeopleScreen::default())));
        }

        let asks = button(&mut rows, if self.is_about_to_leave { REALLY_LEAVE } else { LEAVE });
        let is_on_leave = rows.is_focused();
        drop(rows);
        // Escape goes to that row first, so that a stray one leaves no room.
        let asks = asks || (goes_back && is_on_leave && !self.is_beside_game);
        let closes_room = visit.runs_server() && visit.client.lobby().members.len() > 1;
        if asks && (self.is_about_to_leave || !closes_room) {
            return LobbyWay::Go(Go::Back);
        }
        self.is_about_to_leave = asks || (self.is_about_to_leave && is_on_leave);
        if goes_back && !self.is_beside_game {
            self.menu.focus = usize::MAX;
        }
        way
    }
}

/// A row to choose, low enough for all of a host's to fit the window.
fn button(rows: &mut Rows, label: Phrase) -> bool {
    rows.button_of_height(38.0, label, None)
}

fn offer_own_choices(rows: &mut Rows, me: &Member, visit: &mut Visit, shell: &mut Shell) {
    let client = &mut visit.client;
    let step = rows.choice(COLOR, colors::name(me.color));
    let medals = shell.laurels.progress.medals().0;
    let mut ring = (1..=Entrant::ALL_COLORS.into())
        .map(|nth: isize| cycled(me.color.into(), step * nth, Entrant::ALL_COLORS.into()) as u8);
    let is_open = |&color: &u8| {
        Reward::Color(color).price() <= medals && !client.lobby().is_taken(color, me.id)
    };
    if let Some(color) = ring.find(is_open).filter(|_| step != 0) {
        client.change(Change::Color(color));
        shell.settings.online_color.0 = color.into();
    }
    let team = colors::name(colors::TEAMS[usize::from(me.is_in_second_team)]);
    if client.lobby().programme.has_teams && rows.choice(TEAM, team) != 0 {
        client.change(Change::SecondTeam(!me.is_in_second_team));
    }
    if rows.choice(ROLE, if me.is_watcher { WATCH } else { PLAY }) != 0 {
        client.change(Change::Watcher(!me.is_watcher));
    }
}

/// The room's next game, if this arcade has it.
fn request(visit: &Visit, shell: &Shell) -> Option<RunRequest> {
    let programme = &visit.client.lobby().programme;
    let game = shell.catalogue.game(&programme.game).ok()?;
    Some(RunRequest::new(game, programme.options().completed(game.modes).ok()?))
}

/// Says under the title what the next game is.
fn describe(request: &RunRequest, visit: &Visit, area: Rect, ui: &mut Ui, shell: &Shell) {
    let (info, options) = (request.game.info, &request.options);
    let Some(&Mode { max_players, has_difficulty, .. }) = request.game.mode(&options.mode) else {
        return;
    };
    let level = if visit.client.lobby().programme.is_on_own_level {
        &options.level
    } else {
        info.word(&options.level)
    };
    let table = visit.client.lobby().cup.as_ref();
    let cup = table.and_then(|it| {
        Some((shell.catalogue.cup(&it.name)?, ceremony::round_name(it.standings.rounds())))
    });
    let mut headline = match &cup {
        Some((cup, round)) => vec![said(&cup.title), round, level],
        None => vec![info.title.text(), info.word(&options.mode), level],
    };
    headline.dedup();
    let headline = printable(headline.join(" · "));
    let seats = if max_players == 1 { FOR_ONE.to_string() } else { FOR_MANY.with(&[&max_players]) };
    // In a cup, the field grows with the room.
    let is_fixed = |(name, _): &(&String, &String)| {
        cup.as_ref().is_none_or(|(cup, _)| !cup.counts_seats(name))
    };
    let extras = options
        .extras
        .iter()
        .filter(is_fixed)
        .map(|(name, value)| format!("{}: {}", info.word(name), info.word(value)));
    let details = [seats]
        .into_iter()
        .chain(has_difficulty.then(|| skill_name(options.difficulty).to_string()))
        .chain(extras);
    let (at, width) = (area.min + vec2(18.0, -30.0), area.size().x - 20.0);
    ui.overlay.text(
        at,
        TextStyle::display(15.0).color(ui.accent).flat().elide(width),
        if visit.client.lobby().is_playing { NEXT.with(&[&headline]) } else { headline },
    );
    ui.overlay.text(
        at + Vec2::Y * 25.0,
        TextStyle::body(11.5).color(MUTED).flat().fit(width),
        Vec::from_iter(details).join(" · "),
    );
}
