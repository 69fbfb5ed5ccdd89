//! Online's first screen: host or join, under what name, and the way to world records. Nothing is sent from here.

use norimono_net::{Text, limits};

use super::join::JoinScreen;
use super::lobby::NO_NAME;
use super::room::RoomScreen;
use crate::input::Context;
use crate::online::{Venue, Visit};
use crate::platform::IN_BROWSER;
use crate::screens::run_words::ONLINE;
use crate::screens::setup::last_request;
use crate::screens::world::{WorldScreen, open_gallery};
use crate::screens::{Go, Screen, Shell};
use crate::ui::{self, Menu, TextField, Ui};

norimono_cabinet::phrases! {
    HOST = "Host", "ホスト";
    JOIN = "Join", "参加";
    NAME = "Name in rooms", "ルームでの名前";
    SERVER = "Room server", "ルームの接続先";
    THIS_MACHINE = "This machine", "このマシン";
    HOME_NETWORK = "Home network", "家のネットワーク";
    HOST_HERE = "Opens a room on this machine, for everyone on your home network. You get a link, a code and a QR code to pass on.",
        "このマシンに、家のネットワーク向けのルームを開きます。リンク、コード、QRコードが表示されます。";
    HOST_ALONE = "Opens a room that only this machine can reach, as Home network is off. That is for use with a tunnel.",
        "「家のネットワーク」がオフなので、このマシンだけのルームを開きます。トンネルと一緒に使います。";
    HOST_THERE = "Opens a room on the server, for anyone who has its link. You also get a code and a QR code to pass on.",
        "サーバーにルームを開きます。リンク、コード、QRコードが表示されます。";
    ABOUT_JOIN = "Takes a room's link or code.", "ルームのリンクかコードで参加します。";
    ABOUT_RECORDS = "A board for every event, challenge and setup, where the server proves each entry by playing it. Watch any of them, or chase its ghost.",
        "イベント、挑戦、条件ごとのランキング。サーバーが再生して検証します。どの記録も見たり、ゴーストに挑んだりできます。";
    ABOUT_GALLERY = "The levels that other players have published, each with its own board.", "ほかの人が公開したステージ。それぞれにランキングがあります。";
    ABOUT_NAME = "What the others see over your vehicle. There is no account.", "ほかの人に見える名前です。アカウントは要りません。";
    ABOUT_SERVER = "For friends who are not on your home network, name a machine that runs “norimono serve”, such as https://play.example. Leave it empty to host here.",
        "家の外の友だちと遊ぶには、「norimono serve」が動くサーバーを指定します。空ならこのマシンでホストします。";
    ABOUT_HOME = "On, a room that you host here is open to your home network and listed on it, and Join lists the rooms there.",
        "オンにすると、ここで開いたルームが家のネットワークに公開され、「参加」にもルームが表示されます。";
}

#[derive(Default)]
pub(in crate::screens) struct OnlineScreen {
    menu: Menu,
    name: TextField,
    server: TextField,
}

impl Screen for OnlineScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        shell.showcase.show_any(&shell.catalogue);
        let area = ui.sidebar(ONLINE);
        ui.form_footer(&shell.input, self.context(), ui::BACK);
        let settings = &mut shell.settings;
        if let Some(edit) = self.name.edit(ui, limits::NAME) {
            settings.online_name.0 = Text::new(&edit.text());
        }
        if let Some(edit) = self.server.edit(ui, 200) {
            settings.server.0 = Text::new(&edit.text());
        }
        if ui.goes_back() {
            return Go::Back;
        }

        let mut rows = self.menu.rows(ui, area);
        let (hosts, joins) = (rows.tall_button(HOST, None), rows.tall_button(JOIN, None));
        let (ranks, browses) = (rows.button(ui::WORLD_RECORDS), rows.button(ui::GALLERY));
        rows.gap(12.0);
        rows.field(NAME, &mut self.name, &settings.online_name.0, NO_NAME);
        if !IN_BROWSER {
            rows.field(SERVER, &mut self.server, &settings.server.0, THIS_MACHINE);
            rows.switch(HOME_NETWORK, &mut settings.home_network);
        }
        drop(rows);
        let about_host = match settings.home_network {
            _ if IN_BROWSER || !settings.server.0.is_empty() => HOST_THERE,
            true => HOST_HERE,
            false => HOST_ALONE,
        };
        ui.explain(
            [
                about_host,
                ABOUT_JOIN,
                ABOUT_RECORDS,
                ABOUT_GALLERY,
                ABOUT_NAME,
                ABOUT_SERVER,
                ABOUT_HOME,
            ][self.menu.focus],
        );

        if joins {
            return Go::Into(Box::new(JoinScreen::new(shell)));
        } else if ranks {
            return Go::Into(Box::new(WorldScreen::new(shell)));
        } else if browses {
            return open_gallery(shell);
        }
        match hosts.then(|| host(shell)) {
            Some(Ok(visit)) => return Go::Into(Box::new(RoomScreen::new(visit))),
            Some(Err(cause)) => shell.tell(cause),
            None => {}
        }
        Go::Stay
    }

    fn context(&self) -> Context {
        if self.name.is_open() || self.server.is_open() { Context::Writing } else { Context::Menu }
    }
}

/// Opens a room for the game that was played last.
fn host(shell: &Shell) -> Result<Visit, String> {
    let here = Venue::Here { address: None, is_public: shell.settings.home_network };
    let venue = shell.usual_server()?.map_or(here, Venue::Server);
    let played =
        shell.records.recent().first().and_then(|run| shell.catalogue.game(&run.table.game).ok());
    let game = played.or(shell.catalogue.games().next()).ok_or("there are no games")?;
    Visit::host(&shell.catalogue, venue, &shell.settings.online_name.0, &last_request(game, shell))
}
