//! Finding a room: by its link or code, or in a list of those on the home network.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{BAD, INK, MUTED};
use norimono_net::Code;
use norimono_render::{Anchor, Color, TextStyle};

use super::room::RoomScreen;
use crate::input::Context;
use crate::online::{Invitation, words};
use crate::platform::home_network::Finder;
use crate::platform::{IN_BROWSER, page};
use crate::screens::{Go, Screen, Shell};
use crate::ui::{self, Edit, Menu, Rows, TextField, Ui, sounds};

/// Room for a link inside a sentence.
const MOST_TYPED: usize = 400;
const ROW: f32 = 46.0;

norimono_cabinet::phrases! {
    JOIN = "Join", "参加";
    PROMPT = "Type or paste a link or a code", "リンクかコードを入力、または貼り付け";
    ROOM_OF = "{}'s room", "{}のルーム";
    NEARBY = "On your home network", "家のネットワーク";
    LOOKING = "Looking for rooms…", "ルームを探しています…";
    NOT_LOOKING = "Not looked at: Home network is off", "「家のネットワーク」がオフです";
    LAST_ROOM = "Your last room", "前回のルーム";
    WHICH_SERVER = "With Home network off, a code alone doesn't say where its room is. Use the whole link.",
        "「家のネットワーク」がオフのときは、コードだけではルームの場所がわかりません。リンク全体を使ってください。";
    NOT_NEARBY = "No room on your home network has that code. For a room that is elsewhere, use its whole link.",
        "家のネットワークにそのコードのルームはありません。ほかの場所のルームには、リンク全体を使ってください。";
}

pub(super) struct JoinScreen {
    menu: Menu,
    field: TextField,
    typed: String,
    mistake: Option<String>,
    /// What is offered without typing. It is dropped on joining, so that nothing more is asked of the network.
    offers: Option<Offers>,
}

struct Offers {
    last_room: Option<Invitation>,
    finder: Option<Finder>,
}

impl JoinScreen {
    pub fn new(shell: &Shell) -> Self {
        let mut field = TextField::default();
        if !shell.input.is_on_pad() {
            field.open("");
        }
        Self { menu: Menu::default(), field, typed: String::new(), mistake: None, offers: None }
    }

    fn read(&self, nearby: &[(String, Invitation)], shell: &Shell) -> Result<Invitation, String> {
        if let Some(invitation) = Invitation::parse(&self.typed) {
            return Ok(invitation);
        }
        let code = Code::parse(&self.typed).ok_or(words::NOT_A_LINK.to_string())?;
        let last = self.offers.iter().flat_map(|offers| &offers.last_room);
        if let Some(known) =
            nearby.iter().map(|(_, room)| room).chain(last).find(|room| room.code == code)
        {
            return Ok(known.clone());
        }
        let unknown = if shell.settings.home_network { NOT_NEARBY } else { WHICH_SERVER };
        Ok(Invitation { server: shell.usual_server()?.ok_or(unknown.to_string())?, code })
    }
}

impl Screen for JoinScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        shell.showcase.show_any(&shell.catalogue);
        let area = ui.sidebar(JOIN);
        ui.form_footer(&shell.input, self.context(), ui::BACK);
        // The field opens by itself here, so one Escape leaves both.
        if ui.goes_back() {
            return Go::Back;
        }
        let offers = self.offers.get_or_insert_with(|| Offers {
            last_room: shell.storage.last_room().and_then(|(link, _)| Invitation::parse(&link)),
            finder: shell.settings.home_network.then(Finder::start).flatten(),
        });
        let last_room = offers.last_room.clone();
        let rooms = offers.finder.iter_mut().flat_map(Finder::rooms);
        let nearby = Vec::from_iter(rooms.map(|(host, address, code)| {
            (ROOM_OF.with(&[&host]), Invitation { server: address.into(), code })
        }));

        let mut chosen = None;
        if let Some(edit) = self.field.edit(ui, MOST_TYPED) {
            let is_entered = matches!(edit, Edit::Entered(_));
            (self.typed, self.mistake) = (edit.text(), None);
            match is_entered.then(|| self.read(&nearby, shell)) {
                Some(Ok(invitation)) => chosen = Some(invitation),
                Some(Err(mistake)) => {
                    (self.mistake, ui.sound) = (Some(mistake), Some(&sounds::REFUSE));
                    self.field.open(&self.typed);
                }
                None => {}
            }
        }

        self.mistake.take_if(|_| !self.field.is_untouched() && !self.typed.is_empty());

        let mut rows = self.menu.rows(ui, area);
        let row = rows.row(62.0);
        if row.is_chosen {
            self.field.resume(self.typed.clone());
        }
        if let Some(area) = row.area {
            self.field.draw(rows.ui, area.inset(12.0), &self.typed, PROMPT);
        }
        let mut heading = area.min + vec2(18.0, 94.0);
        if let Some(invitation) = &last_room {
            chosen = chosen.or(offer(&mut rows, LAST_ROOM.text(), invitation));
            heading.y += ROW;
        }
        rows.gap(58.0);
        for (name, invitation) in &nearby {
            chosen = chosen.or(offer(&mut rows, name, invitation));
        }
        drop(rows);
        if !IN_BROWSER {
            ui.overlay.text(heading, TextStyle::display(13.0).color(ui.accent).flat(), NEARBY);
            let state = if shell.settings.home_network { LOOKING } else { NOT_LOOKING };
            if nearby.is_empty() {
                ui.overlay.text(
                    heading + Vec2::Y * 40.0,
                    TextStyle::body(14.0).color(MUTED).flat(),
                    state,
                );
            }
        }
        if let Some(mistake) = &self.mistake {
            ui.explain_in(BAD.mix(Color::WHITE, 0.4), mistake);
        }

        let Some(invitation) = chosen else { return Go::Stay };
        // A page plays only on the server that it came from, which keeps their versions alike.
        if IN_BROWSER && shell.usual_server().ok().flatten().as_ref() != Some(&invitation.server) {
            page::go_to(&invitation.to_string());
            return Go::Stay;
        }
        self.offers = None;
        Go::Into(Box::new(RoomScreen::joining(invitation, None, false)))
    }

    fn context(&self) -> Context {
        if self.field.is_open() { Context::Writing } else { Context::Menu }
    }
}

/// A row for a room, which gives its invitation when it is chosen.
fn offer(rows: &mut Rows, name: &str, invitation: &Invitation) -> Option<Invitation> {
    let row = rows.row(ROW);
    if let Some(area) = row.area {
        let style =
            TextStyle::display(16.0).color(row.ink).flat().anchor(Anchor::LEFT).elide(270.0);
        rows.ui.overlay.text(area.at(Anchor::LEFT) + Vec2::X * 18.0, style, name);
        let style = TextStyle::body(13.0)
            .color(if row.ink == INK { INK } else { MUTED })
            .flat()
            .anchor(Anchor::RIGHT);
        rows.ui.overlay.text(area.at(Anchor::RIGHT) - Vec2::X * 18.0, style, invitation.code);
    }
    row.is_chosen.then(|| invitation.clone())
}
