//! Being in a room: going in, the lobby, each game as it comes, and why it ended.

use glam::vec2;
use norimono_audio::Tune;
use norimono_cabinet::hud::MUTED;
use norimono_net::protocol::Refusal;
use norimono_net::{Change, Connection, Farewell, Fault, Stage};
use norimono_render::{Scene, TextStyle};
use norimono_sim::{Look, ReplayError};
use norimono_store::Task;

use super::lobby::{LobbyPage, LobbyWay};
use crate::input::{Command, Context};
use crate::online::{Invitation, Visit, words};
use crate::platform::page;
use crate::screens::game::{RoomGame, Way};
use crate::screens::{Go, Screen, Shell};
use crate::session::{Session, wardrobe};
use crate::ui::{self, Menu, Ui, command_hints};

norimono_cabinet::phrases! {
    CONNECTING = "Connecting", "接続中";
    NOT_IN = "Not connected", "未接続";
    AGAIN = "Try again", "もう一度";
    CANCEL = "Cancel", "やめる";
}

/// How a room is joined, and joined again.
#[derive(Clone)]
struct Door {
    invitation: Invitation,
    /// A name for this visit alone.
    name: Option<String>,
    is_watcher: bool,
}

#[derive(Default)]
pub(crate) struct RoomScreen {
    /// A visit that has yet to be handed to the shell.
    opened: Option<Visit>,
    door: Option<Door>,
    is_in: bool,
    /// The colour, the pattern and the trim that the room was last asked for.
    worn: (u8, u8, Option<u8>),
    lobby: LobbyPage,
    /// The number of the latest game, and that game: being built, or on hand.
    number: u32,
    building: Option<Task<Result<Box<dyn Session>, ReplayError>>>,
    game: Option<RoomGame>,
    shows_game: bool,
    menu: Menu,
}

impl RoomScreen {
    /// For a room that is being opened.
    pub fn new(visit: Visit) -> Self {
        Self { opened: Some(visit), ..Self::default() }
    }

    /// For a room to join, under a `name` that is not the one in the settings.
    pub fn joining(invitation: Invitation, name: Option<String>, is_watcher: bool) -> Self {
        Self { door: Some(Door { invitation, name, is_watcher }), ..Self::default() }
    }

    fn knock(&mut self, shell: &mut Shell) {
        let join = |Door { invitation, name, is_watcher }: &Door| {
            let name = name.as_deref().unwrap_or(&shell.settings.online_name.0);
            Visit::join(&shell.catalogue, invitation, name, *is_watcher, Some(&shell.storage))
        };
        shell.visit = self.opened.take().or_else(|| self.door.as_ref().map(join));
        self.worn = (0, 0, None);
    }

    /// Tells the room what the player wears, on arriving and after a visit to the garage.
    fn mind_look(&mut self, shell: &mut Shell) {
        let wish =
            Look { color: Some(shell.settings.online_color.0 as u8), ..shell.settings.looks[0] };
        let Look { color, pattern, trim } = wardrobe::earned(wish, shell.medals_to_wear());
        let (color, Some(visit)) =
            (color.unwrap_or(0), shell.visit.as_mut().filter(|_| self.is_in))
        else {
            return;
        };
        let before = std::mem::replace(&mut self.worn, (color, pattern, trim));
        if color != before.0 {
            visit.client.change(Change::Color(color));
        }
        if (pattern, trim) != (before.1, before.2) {
            visit.client.change(Change::Livery { pattern, trim });
        }
    }

    /// Keeps what is needed to come back.
    fn note_arrival(&mut self, shell: &Shell) {
        let Some((visit, invitation)) =
            shell.visit.as_ref().and_then(|it| Some((it, it.invitation()?)))
        else {
            return;
        };
        log::info!("in the room {invitation}");
        visit
            .client
            .ticket()
            .into_iter()
            .for_each(|ticket| shell.storage.keep_last_room(&invitation.to_string(), ticket.key));
        page::show_room(Some(&invitation.code.to_string()));
        self.door.get_or_insert(Door { invitation, name: None, is_watcher: false });
        self.is_in = true;
    }

    /// Builds each new game in the background, and puts it in front.
    fn mind_games(&mut self, shell: &mut Shell) {
        let feed = shell.visit.as_ref().and_then(|visit| visit.client.feed());
        if let Some(feed) = feed.filter(|feed| feed.number != self.number) {
            let (number, setup, seat) = (feed.number, feed.setup.clone(), feed.seat);
            let (catalogue, quality) = (shell.catalogue.clone(), shell.quality);
            self.number = number;
            self.building = Some(Task::spawn(move || {
                let mut session = catalogue.follow(number, &setup, seat)?;
                session.build_cabinet(quality);
                Ok(session)
            }));
            self.close_game(shell);
        }
        match self.building.as_mut().and_then(Task::poll) {
            Some(Ok(session)) => {
                self.game = Some(RoomGame::new(session));
                self.shows_game = true;
                self.lobby.put_away();
            }
            Some(Err(refusal)) => shell.tell(words::BAD_GAME.with(&[&refusal])),
            None => {}
        }
        let Some(game) = &mut self.game else { return };
        game.follow(self.shows_game, shell);
        let is_cut_off = shell.visit.as_ref().is_some_and(|visit| {
            visit.farewell().is_some()
                && !visit.client.feed().is_some_and(|feed| feed.is_complete())
        });
        match game.stage() {
            Stage::Failed(Fault::Astray) => shell.tell(words::ASTRAY),
            Stage::Ended(_) if !self.shows_game && self.lobby.is_beside_game => {
                self.shows_game = true;
                self.lobby.put_away();
                return;
            }
            Stage::Ended(_) if !self.shows_game => {}
            _ if is_cut_off => {}
            _ => return,
        }
        self.close_game(shell);
    }

    fn close_game(&mut self, shell: &mut Shell) {
        self.game.take().into_iter().for_each(|mut game| game.finish(shell));
        (self.shows_game, self.lobby.is_beside_game) = (false, false);
    }

    /// Before the room has let the player in, or after it has let them go.
    fn wait_outside(&mut self, farewell: Option<String>, ui: &mut Ui, shell: &mut Shell) -> Go {
        let mut area = ui.sidebar(if farewell.is_some() { NOT_IN } else { CONNECTING });
        ui.footer(&command_hints(
            &shell.input,
            Context::Menu,
            &[(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)],
        ));
        if let Some(door) = &self.door {
            let style = TextStyle::body(12.0).color(MUTED).flat().fit(area.size().x - 30.0);
            ui.overlay.text(area.min + vec2(18.0, -28.0), style, &door.invitation);
            area.min.y += 14.0;
        }
        if let Some(words) = &farewell {
            shell.showcase.show_any(&shell.catalogue);
            let (style, width) = (TextStyle::body(15.0).flat(), area.size().x - 40.0);
            ui.overlay.paragraph(area.min + vec2(18.0, 0.0), width, style, words);
            area.min.y += ui.overlay.paragraph_height(width, style, words) + 24.0;
        }
        let goes_back = ui.goes_back();
        let mut rows = self.menu.rows(ui, area);
        let is_removed = |visit: &Visit| {
            *visit.client.connection() == Connection::Closed(Farewell::Refused(Refusal::Removed))
        };
        let can_retry = farewell.is_some() && !shell.visit.as_ref().is_some_and(is_removed);
        if let Some(door) = self.door.clone().filter(|_| can_retry)
            && rows.tall_button(AGAIN, None)
        {
            shell.visit = None;
            return Go::Instead(Box::new(Self { door: Some(door), ..Self::default() }));
        }
        if rows.button(if farewell.is_some() { ui::BACK } else { CANCEL }) || goes_back {
            Go::Back
        } else {
            Go::Stay
        }
    }
}

impl Screen for RoomScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if shell.visit.is_none() || self.opened.is_some() {
            self.knock(shell);
        }
        if !self.is_in {
            self.note_arrival(shell);
        }
        self.mind_look(shell);
        self.mind_games(shell);
        if let Some(game) = self.game.as_mut().filter(|_| self.shows_game) {
            match game.run(ui, shell) {
                Way::Go(go) => return go,
                Way::Lobby => {
                    (self.shows_game, self.lobby.is_beside_game) =
                        (false, !matches!(game.stage(), Stage::Ended(_)))
                }
            }
            return Go::Stay;
        }
        match shell.visit.as_ref().and_then(Visit::farewell) {
            None if self.is_in => match self.lobby.run(ui, shell) {
                LobbyWay::Go(go) => return go,
                LobbyWay::Game => (self.shows_game, self.lobby.is_beside_game) = (true, false),
            },
            farewell => return self.wait_outside(farewell, ui, shell),
        }
        Go::Stay
    }

    fn context(&self) -> Context {
        self.game
            .as_ref()
            .filter(|_| self.shows_game)
            .map_or(self.lobby.context(), RoomGame::context)
    }

    fn is_room(&self) -> bool {
        true
    }

    fn keep_up(&mut self, shell: &mut Shell) {
        self.mind_look(shell);
        if let Some(game) =
            self.game.as_mut().filter(|game| !matches!(game.stage(), Stage::Ended(_)))
        {
            game.follow(false, shell);
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&dyn Session> {
        self.game.as_ref().map(RoomGame::session)
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        self.game.iter_mut().for_each(|game| game.draw(scene));
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        self.game.as_ref().map(RoomGame::tune)
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.close_game(shell);
        shell.visit = None;
        page::show_room(None);
    }
}
