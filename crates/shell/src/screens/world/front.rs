//! Joining a server's world records, and looking after one's name there. Nothing is sent until the player asks.

use glam::{Vec2, vec2};
use norimono_boards::api::Player;
use norimono_boards::{Board, Reason, Refusal};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{BAD, GOOD, MUTED};
use norimono_net::{Text, limits};
use norimono_render::{Anchor, Color, TextStyle};
use norimono_store::{Membership, Task};

use super::board::BoardScreen;
use super::boards::BoardsScreen;
use super::gallery::GalleryScreen;
use super::words::{ASKING, ONCE_MORE};
use crate::boards::{Answer, Api, Member, claim, explained};
use crate::input::Context;
use crate::online::{ServerUrl, words::NOT_A_SERVER};
use crate::platform::IN_BROWSER;
use crate::screens::{Go, Screen, Shell};
use crate::ui::sounds::REFUSE;
use crate::ui::{self, Menu, Rows, TextField, Ui};

norimono_cabinet::phrases! {
    SERVER = "Server", "サーバー";
    NAME = "Name", "名前";
    TYPE_ONE = "Type one", "入力する";
    JOIN = "Join", "登録";
    LOOK = "Only look", "見るだけ";
    BOARDS = "Boards", "ランキング";
    MY_ENTRIES = "My entries", "自分の記録";
    SEND = "Send my bests", "ベストを送る";
    SWITCH = "Another server or name", "別のサーバーや名前";
    DELETE_ALL = "Delete all that I sent", "送ったものをすべて削除";

    WHAT_IS_SENT = "What is sent", "送られるもの";
    SENT = "Your name, and the replay of your best run on each board: those you have now, and each new best. A replay has the setup, your controls and your vehicle's paint.",
        "名前と、各ランキングのベスト記録のリプレイ(今あるものと、今後の新記録)。リプレイには条件、操作、車体の塗装が入っています。";
    PUBLIC = "Anyone can see and watch them there. A level of your own goes only if you publish it.",
        "サーバー上で誰でも見られます。自作のステージは、公開しない限り送られません。";
    NO_ACCOUNT = "There is no account. A secret in your data owns the name, and you can stop, or delete everything, at any time.",
        "アカウントはありません。データ内の秘密の鍵が名前の持ち主の証です。いつでも停止や削除ができます。";
    NEEDS_SERVER = "Name a server first: a machine that runs “norimono serve --data”, such as https://play.example.",
        "まずサーバーを入力してください。「norimono serve --data」が動くマシンです(例: https://play.example)。";
    NEEDS_NAME = "Type a name first.", "まず名前を入力してください。";
    HELD = "Names that you hold there: {}", "このサーバーで持っている名前: {}";
    HELD_ELSEWHERE = "You hold it at {}. If that is this server, join it by that address.",
        "この名前は {} で持っています。同じサーバーなら、そのアドレスで登録してください。";
    JOINED = "You have joined as {}. Your bests now go up by themselves.", "{} として登録しました。ベストは自動的に送られます。";

    ALL_SENT = "All of your bests have gone up.", "ベストはすべて送信済みです。";
    NOT_RANKED = "Runs that were not ranked: {}. {}", "登録されなかった記録: {}件。{}";
    TO_GO = "Bests still to go: {}.", "未送信のベスト: {}件。";
    PAUSED = "Your bests are being held back.", "ベストの送信を止めています。";
    ON_THE_WEB = "On the web: {}boards", "ウェブ: {}boards";
    KEEP_IT = "The secret that owns this name travels in the export of your data, under Settings. Without a copy, the name is lost with this device.",
        "名前の秘密の鍵は「設定」のデータの書き出しに含まれます。控えがないと、この端末と一緒に名前も失われます。";
    WHAT_GOES = "This deletes your name, your entries and your levels there, with those levels' boards. Your records on this device stay.",
        "サーバー上の名前、記録、ステージとそのランキングを削除します。この端末の記録は残ります。";
    DELETED = "All that you sent is deleted", "送ったものをすべて削除しました";
}

/// What the player was on their way to.
#[derive(Clone, Default)]
enum Errand {
    #[default]
    None,
    Board(Board),
    Gallery,
    /// The screen below, which needs a name.
    Back,
}

enum Asking {
    Joining(Task<Answer<Membership>>),
    Renaming(Task<Answer<Player>>),
    Deleting(Task<Answer<()>>),
}

#[derive(Default)]
pub(in crate::screens) struct WorldScreen {
    errand: Errand,
    menu: Menu,
    fields: [TextField; 2],
    /// What is in the form.
    server: String,
    name: String,
    held: Vec<Membership>,
    asking: Option<Asking>,
    fault: Option<String>,
    is_about_to_delete: bool,
    has_confirmed_name: bool,
    /// The member's number as of the last frame, by which a name that lapses is noticed.
    player: Option<i64>,
}

/// Goes to a board, by way of the offer to join if the player hasn't.
pub(in crate::screens) fn open_board(board: Board, shell: &Shell) -> Go {
    Go::Into(match &shell.member {
        Some(member) => Box::new(BoardScreen::new(member.api.clone(), board, shell)),
        None => Box::new(WorldScreen { errand: Errand::Board(board), ..WorldScreen::new(shell) }),
    })
}

/// Goes to the gallery, or asks whose.
pub(in crate::screens) fn open_gallery(shell: &Shell) -> Go {
    Go::Into(match shell.boards() {
        Some(api) => Box::new(GalleryScreen::new(api)),
        None => Box::new(WorldScreen { errand: Errand::Gallery, ..WorldScreen::new(shell) }),
    })
}

impl WorldScreen {
    pub fn new(shell: &Shell) -> Self {
        let mut held = shell.storage.memberships();
        held.retain(|it| it.player.is_some());
        let known = shell.boards().map(|api| api.server.to_string());
        let server = known.or(held.first().map(|it| it.server.clone())).unwrap_or_default();
        let name = held.iter().find(|it| it.server == server).map(|it| it.name.clone());
        let mut screen = Self {
            server,
            name: name.unwrap_or(shell.settings.online_name.0.to_string()),
            held,
            ..Self::default()
        };
        if shell.member.is_none() && !screen.server.is_empty() {
            // On the first thing that is still to do.
            screen.menu.focus = usize::from(!IN_BROWSER) + usize::from(!screen.name.is_empty());
        }
        screen
    }

    /// For getting a name, and then going back.
    pub(super) fn only_to_join(shell: &Shell) -> Self {
        Self { errand: Errand::Back, ..Self::new(shell) }
    }

    fn run_errand(&self, api: Api, shell: &Shell) -> Go {
        match self.errand.clone() {
            Errand::None => Go::Stay,
            Errand::Board(board) => Go::Instead(Box::new(BoardScreen::new(api, board, shell))),
            Errand::Gallery => Go::Instead(Box::new(GalleryScreen::new(api))),
            Errand::Back => Go::Back,
        }
    }

    /// Takes the server's answer, once it has come.
    fn hear(&mut self, shell: &mut Shell) -> Option<Answer<Go>> {
        let storage = shell.storage.clone();
        Some(match self.asking.as_mut()? {
            Asking::Joining(task) => task.poll()?.map(|membership| {
                if shell.settings.online_name.0.is_empty() {
                    shell.settings.online_name.0 = Text::new(&membership.name);
                }
                shell.tell(JOINED.with(&[&membership.name]));
                (shell.member, self.menu) = (Member::choose(membership, &storage), Menu::default());
                shell.boards().map_or(Go::Stay, |api| self.run_errand(api, shell))
            }),
            Asking::Renaming(task) => task.poll()?.map(|Player { name, .. }| {
                shell
                    .member
                    .iter_mut()
                    .for_each(|member| member.change(&storage, |it| it.name.clone_from(&name)));
                Go::Stay
            }),
            Asking::Deleting(task) => task.poll()?.map(|()| {
                shell.member.take().into_iter().for_each(|member| member.forget(&storage));
                shell.tell(DELETED);
                Go::Back
            }),
        })
    }

    /// A secret goes to one address alone, so under another of a server's its own name seems taken.
    fn account_for(&self, refusal: &Refusal, shell: &Shell) -> String {
        let is_taken = refusal.reason == Reason::NameTaken && shell.member.is_none();
        let name = self.name.trim().to_lowercase();
        let here = self.typed_server().map(|it| it.to_string()).unwrap_or_default();
        match self.held.iter().find(|it| it.name.to_lowercase() == name && it.server != here) {
            Some(held) if is_taken => {
                format!("{} {}", explained(refusal), HELD_ELSEWHERE.with(&[&held.server]))
            }
            _ => explained(refusal),
        }
    }

    fn refuse(&mut self, fault: String, ui: &mut Ui) {
        (self.fault, ui.sound) = (Some(fault), Some(&REFUSE));
    }

    fn typed_server(&self) -> Result<ServerUrl, String> {
        let fault = || {
            if self.server.trim().is_empty() {
                NEEDS_SERVER.to_string()
            } else {
                NOT_A_SERVER.with(&[&self.server])
            }
        };
        ServerUrl::parse(&self.server).ok_or_else(fault)
    }

    /// The form, for a player who has not joined.
    fn invite(&mut self, rows: &mut Rows, shell: &mut Shell) -> Result<Go, String> {
        let [server, name] = &mut self.fields;
        if !IN_BROWSER {
            rows.field(SERVER, server, &self.server, TYPE_ONE);
        }
        rows.field(NAME, name, &self.name, TYPE_ONE);
        let joins = rows.tall_button(JOIN, None);
        rows.gap(12.0);
        let looks = !matches!(self.errand, Errand::Back) && rows.button(LOOK);
        if joins && self.asking.is_none() {
            let (server, name, storage) =
                (self.typed_server()?, self.name.clone(), shell.storage.clone());
            if name.trim().is_empty() {
                return Err(NEEDS_NAME.to_string());
            }
            self.fault = None;
            self.asking = Some(Asking::Joining(Task::start(async move || {
                claim(&storage, &server, &name).await
            })));
        } else if looks {
            let api = Api::visitor(shell.visited.insert(self.typed_server()?).clone());
            return Ok(match self.run_errand(api.clone(), shell) {
                Go::Stay => Go::Into(Box::new(BoardsScreen::new(api, false))),
                go => go,
            });
        }
        Ok(Go::Stay)
    }

    /// The menu, for one who has.
    fn offer(&mut self, rows: &mut Rows, shell: &mut Shell) -> Go {
        let (Some(member), mut go) = (&mut shell.member, Go::Stay) else { return Go::Stay };
        let api = member.api.clone();
        if rows.tall_button(BOARDS, None) {
            go = Go::Into(Box::new(BoardsScreen::new(api.clone(), false)));
        }
        if rows.button(MY_ENTRIES) {
            go = Go::Into(Box::new(BoardsScreen::new(api.clone(), true)));
        }
        if rows.button(ui::GALLERY) {
            go = Go::Into(Box::new(GalleryScreen::new(api.clone())));
        }
        rows.gap(12.0);
        let mut sends = !member.is_paused();
        rows.switch(SEND, &mut sends);
        if sends == member.is_paused() {
            member.change(&shell.storage, |it| it.is_paused = !sends);
            member.waker()();
        }
        rows.field(NAME, &mut self.fields[1], member.name(), TYPE_ONE);
        if rows.button(SWITCH) {
            (self.server, self.name, self.fault) =
                (api.server.to_string(), member.name().into(), None);
            shell.member.take().into_iter().for_each(|member| member.leave(&shell.storage));
            (self.held, shell.visited) = (Self::new(shell).held, Some(api.server));
            return Go::Stay;
        }
        let deletes = rows.button(if self.is_about_to_delete { ONCE_MORE } else { DELETE_ALL });
        if deletes && self.is_about_to_delete {
            self.asking = Some(Asking::Deleting(api.ask(async |api| api.delete("me").await)));
        }
        self.is_about_to_delete = if deletes {
            !self.is_about_to_delete
        } else {
            self.is_about_to_delete && rows.is_focused()
        };
        go
    }

    fn take_words(&mut self, ui: &mut Ui, shell: &Shell) {
        if let Some(edit) = self.fields[0].edit(ui, 200) {
            (self.server, self.fault) = (edit.text().trim().into(), None);
        }
        let Some(name) = self.fields[1].edit(ui, limits::NAME).map(|edit| edit.text()) else {
            return;
        };
        self.fault = None;
        match &shell.member {
            Some(member) if name == member.name() || name.trim().is_empty() => {}
            Some(member) => {
                self.asking =
                    Some(Asking::Renaming(member.api.ask(async move |api| api.name(&name).await)))
            }
            None => self.name = name,
        }
    }

    /// The card beside the menu: what joining means, or how things stand.
    fn explain(&self, ui: &mut Ui, shell: &Shell) {
        let plain = |words: Phrase| (words.to_string(), Color::WHITE);
        let (title, server, mut paragraphs) = match &shell.member {
            None => {
                let server = self.typed_server().map(|it| it.to_string()).unwrap_or_default();
                let held = Vec::from_iter(
                    self.held.iter().filter(|it| it.server == server).map(|it| &*it.name),
                );
                let held = (!held.is_empty()).then(|| (HELD.with(&[&held.join(", ")]), GOOD));
                (
                    WHAT_IS_SENT.text(),
                    server,
                    [SENT, PUBLIC, NO_ACCOUNT].map(plain).into_iter().chain(held).collect(),
                )
            }
            Some(member) => {
                let state = match member.backlog() {
                    _ if self.is_about_to_delete => (WHAT_GOES.to_string(), BAD),
                    _ if member.is_paused() => plain(PAUSED),
                    (0, _) => match &member.refusals()[..] {
                        [] => (ALL_SENT.to_string(), GOOD),
                        all @ [.., last] => (NOT_RANKED.with(&[&all.len(), &explained(last)]), BAD),
                    },
                    (count, hitch) => (
                        format!(
                            "{} {}",
                            TO_GO.with(&[&count]),
                            hitch.map(explained).unwrap_or_default()
                        ),
                        Color::WHITE,
                    ),
                };
                (
                    member.name(),
                    ON_THE_WEB.with(&[&member.api.server]),
                    vec![state, (KEEP_IT.to_string(), MUTED)],
                )
            }
        };
        paragraphs.extend(
            self.asking
                .as_ref()
                .map(|_| (ASKING.to_string(), MUTED))
                .or(self.fault.clone().map(|it| (it, BAD))),
        );

        let (room, prose) = (ui.beside_sidebar(), TextStyle::body(14.0).flat());
        let width = room.size().x.min(640.0) - 44.0;
        let heights = Vec::from_iter(
            paragraphs
                .iter()
                .map(|(words, _)| ui.overlay.paragraph_height(width, prose, words) + 10.0),
        );
        let head = if server.is_empty() { 42.0 } else { 68.0 };
        let room = ui.card(room.place(
            Anchor::BOTTOM_RIGHT,
            vec2(width + 44.0, head + heights.iter().sum::<f32>() + 26.0),
        ));
        ui.overlay.text(room.min, TextStyle::display(22.0).flat().fit(width), title);
        ui.overlay.text(
            room.min + Vec2::Y * 36.0,
            prose.color(ui.accent.mix(Color::WHITE, 0.4)).fit(width),
            server,
        );
        let mut at = room.min + Vec2::Y * head;
        for ((words, color), height) in paragraphs.iter().zip(heights) {
            ui.overlay.paragraph(at, width, prose.color(*color), words);
            at.y += height;
        }
    }
}

impl Screen for WorldScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        shell.showcase.show_any(&shell.catalogue);
        if !std::mem::replace(&mut self.has_confirmed_name, true) {
            shell.member.iter_mut().for_each(Member::confirm);
        }
        match self.hear(shell).inspect(|_| self.asking = None) {
            Some(Ok(Go::Stay)) | None => {}
            Some(Ok(go)) => return go,
            Some(Err(refusal)) => self.refuse(self.account_for(&refusal, shell), ui),
        }
        self.take_words(ui, shell);
        if ui.goes_back() {
            return Go::Back;
        }
        let area = ui.sidebar(ui::WORLD_RECORDS);
        ui.form_footer(&shell.input, self.context(), ui::BACK);

        if let Some(lapsed) = self.player.filter(|_| shell.member.is_none()) {
            self.held.retain(|it| it.player != Some(lapsed) || it.server != self.server);
            self.menu = Menu::default();
        }
        let (mut menu, was_member) = (std::mem::take(&mut self.menu), shell.member.is_some());
        let mut rows = menu.rows(ui, area);
        let outcome = if was_member {
            Ok(self.offer(&mut rows, shell))
        } else {
            self.invite(&mut rows, shell)
        };
        drop(rows);
        self.menu = if was_member == shell.member.is_some() { menu } else { Menu::default() };
        self.player = shell.member.as_ref().map(|member| member.player);
        let go = outcome.map_err(|fault| self.refuse(fault, ui)).unwrap_or(Go::Stay);
        self.explain(ui, shell);
        go
    }

    fn context(&self) -> Context {
        if self.fields.iter().any(TextField::is_open) { Context::Writing } else { Context::Menu }
    }

    fn is_still(&self) -> bool {
        false
    }
}
