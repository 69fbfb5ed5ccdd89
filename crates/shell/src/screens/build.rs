//! The way into the editor: for each game, cards that begin a level, and then the player's own.

use std::path::Path;

use glam::vec2;
use norimono_cabinet::editing::Starter;
use norimono_cabinet::hud::MUTED;
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{Options, printable};
use norimono_store::{LEVELS_FOLDER, Storage, Task};

use super::level_grid::{Entry, LevelGrid, Pick};
use super::level_sheet::LevelSheet;
use super::own_levels::OwnLevels;
use super::{EditorScreen, Go, Load, Screen, Shell, paste};
use crate::input::Command;
use crate::platform::page;
use crate::session::{Catalogue, RunRequest, Workbench, files, fresh_seed};
use crate::ui::{self, Icon, Ui, cycled};

norimono_cabinet::phrases! {
    COPY = "Copy a built-in", "既存のものから";
    ABOUT_COPY = "Start from one of the game's own levels.", "ゲームのステージをもとに作ります。";
    WHICH = "Copy which?", "どれをコピー?";
    IMPORT = "Import a file", "ファイルから";
    ABOUT_IMPORT = "Drop a level file here, such as a GPS recording or a Tiled map, to change a copy of it.",
        "GPSの記録や Tiled のマップなどをここにドロップすると、そのコピーを編集できます。";
    WHERE = "Drop the file on this window, or put it in {}", "ファイルをこのウィンドウにドロップするか、{} に置いてください";
    PASTE = "Paste a code", "コードを貼る";
    NONE_YET = "The levels that you build, and those that you are sent, will be here", "作ったステージや受け取ったステージがここに並びます";
    ABOUT_PASTE = "Copy a friend's code or link, and choose this to play their level and keep it.",
        "友だちのコードかリンクをコピーしてから選ぶと、そのステージを遊んで保存できます。";
}

#[derive(Clone, Copy)]
enum Action {
    Begin(&'static Starter),
    Copy,
    Import,
    Paste,
}

pub(crate) struct BuildScreen {
    bench: Workbench,
    /// That workbench's place among the catalogue's.
    tab: usize,
    grid: LevelGrid,
    own: OwnLevels,
    /// The folder's files, once all that is being saved has been.
    listing: Option<Task<Vec<std::path::PathBuf>>>,
    /// Whether another screen has been over this one, and may have changed the folder.
    is_stale: bool,
    /// It covers the cards while a built-in level is being picked.
    built_in: Option<LevelGrid>,
}

impl BuildScreen {
    /// On the first game's cards. There is none if no game has an editor.
    pub fn new(catalogue: &Catalogue) -> Option<Self> {
        Some(Self::on(*catalogue.workbenches().first()?, 0, 0))
    }

    fn on(bench: Workbench, tab: usize, focus: usize) -> Self {
        let mut grid = LevelGrid::new(ui::BUILD, focus);
        grid.has_page_keys = false;
        let own = OwnLevels::new(bench.game, Vec::new());
        Self { bench, tab, grid, own, listing: None, is_stale: true, built_in: None }
    }

    fn actions(&self) -> Vec<Action> {
        let imports = !self.bench.game.info.level_extensions.is_empty();
        let starters = self.bench.starters.iter().map(Action::Begin);
        starters
            .chain([Action::Copy])
            .chain(imports.then_some(Action::Import))
            .chain([Action::Paste])
            .collect()
    }

    fn keep_up_with_folder(&mut self, shell: &Shell) {
        if std::mem::take(&mut self.is_stale) {
            *self = Self { is_stale: false, ..Self::on(self.bench, self.tab, self.grid.focus) };
            self.listing =
                Some(shell.storage.later(async |storage: &Storage| storage.latest_levels()));
        }
        if let Some(paths) = self.listing.as_mut().and_then(Task::poll) {
            (self.own, self.listing) = (OwnLevels::new(self.bench.game, paths), None);
        }
        self.own.update(&shell.catalogue);
    }

    fn pick_built_in(&mut self, ui: &mut Ui, shell: &Shell) -> Go {
        let (game, Some(grid)) = (self.bench.game, &mut self.built_in) else { return Go::Stay };
        let levels = game.built_in_levels();
        let entries =
            Vec::from_iter(levels.iter().map(|(name, _)| Entry::Level(game.info.word(name))));
        let request = |index: usize| {
            RunRequest::new(game, Options::mode(levels[index].1.name).with_level(levels[index].0))
        };
        let Some(pick) = grid.run(&entries, |index| Ok(request(index)), ui, shell) else {
            return Go::Stay;
        };
        self.built_in = None;
        match pick {
            Pick::Level(index) => Go::Load(Load::EditCopy(Box::new(request(index)))),
            Pick::Nothing => Go::Stay,
        }
    }

    fn pick_card(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (actions, found, bench) = (self.actions(), &self.own.found, self.bench);
        let own = found.iter().map(|own| Entry::Level(&own.title));
        let entries = Vec::from_iter(actions.iter().map(|action| action.entry()).chain(own));
        let request = |index: usize| {
            let own = &found[index - actions.len()];
            bench.trial_request(own.level.clone()?, &own.title).map_err(|cause| cause.to_string())
        };
        let index = match self.grid.run(&entries, request, ui, shell) {
            None => return Go::Stay,
            Some(Pick::Nothing) => return Go::Back,
            Some(Pick::Level(index)) => index,
        };
        match actions.get(index) {
            Some(&Action::Begin(starter)) => {
                return Go::Load(Load::screen(move |catalogue, storage, quality| {
                    let file = bench.new_file(starter.name.text(), (starter.design)(fresh_seed()));
                    EditorScreen::on_new(catalogue, storage, file, quality)
                }));
            }
            Some(Action::Copy) => self.built_in = Some(LevelGrid::new(WHICH, 0)),
            Some(Action::Import) if page::pick_file() => {}
            Some(Action::Import) => {
                shell.tell(WHERE.with(&[&printable(shell.storage.store().describe(LEVELS_FOLDER))]))
            }
            Some(Action::Paste) if page::ask_for_code(PASTE.text()) => {}
            Some(Action::Paste) => return paste::open(true, shell).unwrap_or(Go::Stay),
            None => {
                let path = found[index - actions.len()].path.clone();
                return Go::Load(Load::screen(move |catalogue, storage, _| {
                    Ok(Box::new(LevelSheet::on_file(catalogue, storage, path)))
                }));
            }
        }
        Go::Stay
    }
}

impl Action {
    fn entry(self) -> Entry<'static> {
        match self {
            Self::Begin(starter) if starter.is_generated => {
                Entry::Action(Icon::Die, starter.title, starter.line)
            }
            Self::Begin(starter) => Entry::Action(Icon::Pencil, starter.title, starter.line),
            Self::Copy => Entry::Action(Icon::Copy, COPY, ABOUT_COPY),
            Self::Import => Entry::Action(Icon::Folder, IMPORT, ABOUT_IMPORT),
            Self::Paste => Entry::Action(Icon::Link, PASTE, ABOUT_PASTE),
        }
    }
}

impl Screen for BuildScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.keep_up_with_folder(shell);
        if let Some(go) = paste::open(ui.takes(Command::Paste), shell) {
            return go;
        }
        let benches = shell.catalogue.workbenches().to_vec();
        if self.built_in.is_some() {
            self.pick_built_in(ui, shell)
        } else {
            let step = isize::from(ui.takes(Command::NextPage))
                - isize::from(ui.takes(Command::PreviousPage));
            let go = self.pick_card(ui, shell);
            if self.listing.is_none() && self.own.is_empty() {
                let style =
                    TextStyle::body(16.0).color(MUTED.alpha(0.6)).flat().anchor(Anchor::CENTER);
                ui.overlay.text(ui.overlay.bounds().at(Anchor(vec2(0.5, 0.72))), style, NONE_YET);
            }
            let mut tab = cycled(self.tab, step, benches.len());
            let mut strip =
                Rect::new(vec2(ui.overlay.bounds().center().x - 300.0, 52.0), vec2(660.0, 0.0));
            let titles = Vec::from_iter(benches.iter().map(|bench| bench.game.info.title));
            ui.tabs(&mut strip, &shell.input, &titles, &mut tab);
            if tab != self.tab {
                *self = Self::on(benches[tab], tab, 0);
            }
            go
        }
    }

    fn accent(&self) -> Option<Color> {
        Some(self.bench.game.info.accent)
    }

    fn open(&self, path: &Path, catalogue: &Catalogue) -> Option<Load> {
        (files::is_level(catalogue, path) && !files::is_code(path)).then(|| Load::Edit(path.into()))
    }

    fn uncover(&mut self) {
        self.is_stale = true;
    }
}
