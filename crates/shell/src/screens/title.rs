//! The front door: the list of games, over the chosen one playing itself.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, TextStyle};

use norimono_audio::Tune;
use norimono_cabinet::hud::{GOLD, MUTED};

use super::online::OnlineScreen;
use super::records::RecordsScreen;
use super::run_words::{ONLINE, SetupWords, unusual};
use super::settings::SettingsScreen;
use super::setup::{SetupScreen, last_request};
use super::{BuildScreen, Go, Screen, Shell, paste};
use crate::input::{Command, Context};
use crate::platform::{IN_BROWSER, page};
use crate::session::GameListing;
use crate::ui::{self, Menu, Ui, command_hints};

norimono_cabinet::phrases! {
    QUIT = "Quit", "終了";
    ABOUT_BUILD = "Draw a circuit, paint a maze or shape an arena. Drive it at once, and send it to a friend as a code or a link.",
        "コース、迷路、アリーナを作ってすぐ走れます。コードやリンクで友だちに送れます。";
    TOGETHER = "Send a link, and up to sixteen people are in the same game. Guests need no account, and nothing to install.",
        "リンクを送れば、最大16人で同じゲームを遊べます。ゲストにアカウントやインストールは不要です。";
    KEEP_A_COPY = "Save a copy of my data", "データの控えを保存";
    WHY_A_COPY = "Safari deletes a site's data after seven days without a visit. Save a copy of your records, levels and settings, and you can bring them back under Settings, on the Data page.",
        "Safari は7日間訪れなかったサイトのデータを消します。記録、ステージ、設定の控えを保存しておけば、「設定」の「データ」から戻せます。";
}

/// A mode's latest record, in words.
struct Best {
    figure: String,
    setup: SetupWords,
}

pub(crate) struct Title {
    menu: Menu,
    /// The game on show.
    shown: usize,
    /// For each game and mode, the best result in words; and the records, units and language that it is for.
    bests: Vec<Vec<Option<Best>>>,
    bests_are_for: Option<(u32, bool, &'static str)>,
}

impl Default for Title {
    /// It opens on the first game, with Online one step above.
    fn default() -> Self {
        let mut menu = Menu::default();
        menu.focus = 1;
        Self { menu, shown: 0, bests: Vec::new(), bests_are_for: None }
    }
}

impl Screen for Title {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.refresh(shell);
        if let Some(go) = paste::open(ui.takes(Command::Paste), shell) {
            return go;
        }
        let area = ui.sidebar("Norimono");
        let hints = [(Command::Confirm, ui::CHOOSE), (Command::FullScreen, ui::FULL_SCREEN)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        let goes_back = ui.goes_back();

        let (mut go, mut rows) = (Go::Stay, self.menu.rows(ui, area));
        if rows.button(ONLINE) {
            go = Go::Into(Box::new(OnlineScreen::default()));
        }
        let mut note = rows.is_focused().then_some(TOGETHER);
        rows.gap(8.0);
        for (index, (game, bests)) in shell.catalogue.games().zip(&self.bests).enumerate() {
            let best = bests.iter().flatten().next();
            if rows.tall_button(
                game.info.title,
                best.map(|it| [&*it.figure, &it.setup.mode_and_level]),
            ) {
                go = Go::Into(Box::new(SetupScreen::new(last_request(game, shell), shell)));
            }
            if rows.is_focused() {
                self.shown = index;
            }
        }
        rows.gap(12.0);

        if page::forgets_idle_sites() && shell.records.all().next().is_some() {
            if rows.button(KEEP_A_COPY) {
                shell.export_data();
            }
            note = note.or(rows.is_focused().then_some(WHY_A_COPY));
        }
        if !shell.catalogue.workbenches().is_empty() {
            if let Some(screen) =
                rows.button(ui::BUILD).then(|| BuildScreen::new(&shell.catalogue)).flatten()
            {
                go = Go::Into(Box::new(screen));
            }
            note = note.or(rows.is_focused().then_some(ABOUT_BUILD));
        }
        if rows.button(ui::RECORDS) {
            go = Go::Into(Box::new(RecordsScreen::new(shell)));
        }
        if rows.button(ui::SETTINGS) {
            go = Go::Into(Box::new(SettingsScreen::default()));
        }
        // A browser's tab is closed by its own means.
        if !IN_BROWSER && rows.button(QUIT) {
            go = Go::Quit;
        }
        drop(rows);
        if goes_back {
            // To the last row: one more press quits, and a stray one doesn't.
            self.menu.focus = usize::MAX;
        }

        if let Some(game) = shell.catalogue.games().nth(self.shown) {
            shell.showcase.show(&last_request(game, shell));
            if let Some(note) = note {
                ui.explain(note);
            } else {
                describe(ui, game, &self.bests[self.shown]);
            }
        }
        go
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(Some(&ui::tune::MENU))
    }
}

impl Title {
    fn refresh(&mut self, shell: &Shell) {
        let now = (shell.records.revision(), shell.shows_miles(), QUIT.text());
        if self.bests_are_for.replace(now) == Some(now) {
            return;
        }
        // Results on different levels don't compare, so each mode shows its latest record, and
        // one that was set alone if there is any.
        let tables = shell.records.tables();
        let standard = tables.iter().filter(|(table, _)| !table.changed_tuning);
        let leaders = Vec::from_iter(standard.filter_map(|(_, ranked)| ranked.first()));
        let best = |game: &str, mode: &str| {
            let leaders =
                leaders.iter().filter(|run| run.table.game == game && run.table.mode == mode);
            let run = leaders.max_by_key(|run| (run.table.players == 1, run.ended_ms))?;
            let setup = SetupWords::new(&run.table, &run.level_title, shell);
            let figure = shell.score(run.measure, run.result()?) + &unusual(&run.table);
            Some(Best { figure, setup })
        };
        let bests =
            |game: GameListing| game.modes.iter().map(|mode| best(game.name, mode.name)).collect();
        self.bests = shell.catalogue.games().map(bests).collect();
    }
}

/// A card that sells a game: each mode in a line, with the player's best.
fn describe(ui: &mut Ui, game: GameListing, bests: &[Option<Best>]) {
    const LINE: f32 = 29.0;
    let room = ui.beside_sidebar();
    let size = vec2(room.size().x.min(712.0), 72.0 + LINE * game.modes.len() as f32);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
    let width = room.size().x;
    ui.overlay.text(room.min, TextStyle::body(16.0).flat().fit(width), game.info.tagline);
    for (index, (mode, best)) in game.modes.iter().zip(bests).enumerate() {
        let at = room.min + Vec2::Y * (42.0 + LINE * index as f32);
        let name = TextStyle::display(12.0).flat();
        ui.overlay.text(at, name.color(ui.accent).fit(118.0), game.info.word(mode.name));
        let mut right = at + Vec2::X * width;
        if let Some(Best { figure, setup }) = best {
            let level = TextStyle::body(11.0).color(GOLD).flat().elide(104.0);
            for (style, words) in [(name.color(GOLD), figure), (level, &setup.level)] {
                right.x =
                    ui.overlay.text(right, style.anchor(Anchor::TOP_RIGHT), words).min.x - 9.0;
            }
        }
        if let Some(line) = game.info.name(mode.name).and_then(|name| name.line) {
            let style = TextStyle::body(12.0).color(MUTED).flat().elide(right.x - at.x - 136.0);
            ui.overlay.text(at + Vec2::X * 130.0, style, line);
        }
    }
}
