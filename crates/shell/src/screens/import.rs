//! Choosing an export to merge in, on a desktop: those in the folder that exports go to.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use glam::vec2;
use norimono_cabinet::hud::MUTED;
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_store::export;

use super::{Go, Load, Screen, Shell};
use crate::input::{Command, Context};
use crate::session::files;
use crate::ui::{self, Menu, Ui, command_hints};

const ROW: f32 = 46.0;

norimono_cabinet::phrases! {
    IMPORT = "Import", "取り込み";
    NONE_FOUND = "No export was found", "ファイルが見つかりません";
    WHERE = "Exports in {} are listed here. For one that is elsewhere, drop it on this window.",
        "{} にあるファイルを表示しています。ほかの場所にあるものは、このウィンドウにドロップしてください。";
}

pub(super) struct ImportScreen {
    menu: Menu,
    folder: PathBuf,
    /// The newest first.
    exports: Vec<PathBuf>,
}

impl ImportScreen {
    pub fn new(folder: &Path) -> Self {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
        let mut exports =
            Vec::from_iter(paths.filter(|it| files::has_extension(it, &[export::EXTENSION])));
        exports
            .sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        Self { menu: Menu::default(), folder: folder.into(), exports }
    }
}

impl Screen for ImportScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        let area = ui.sidebar(IMPORT);
        let hints = [(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)];
        let hints = &hints[usize::from(self.exports.is_empty())..];
        ui.footer(&command_hints(&shell.input, Context::Menu, hints));
        ui.explain(WHERE.with(&[&norimono_sim::printable(self.folder.display())]));
        let name = TextStyle::body(15.0).flat().anchor(Anchor::LEFT).elide(area.size().x - 40.0);
        let start = |row: Rect| row.at(Anchor::LEFT) + vec2(18.0, 0.0);
        if self.exports.is_empty() {
            let row = Rect::new(area.min, vec2(area.size().x, ROW));
            ui.overlay.text(start(row), name.color(MUTED), NONE_FOUND);
        }
        let mut rows = self.menu.rows(ui, area);
        for path in &self.exports {
            let row = rows.row(ROW);
            if let Some(area) = row.area {
                rows.ui.overlay.text(start(area), name.color(row.ink), files::title(path));
            }
            if row.is_chosen {
                return Go::Load(Load::File(path.clone()));
            }
        }
        Go::Stay
    }
}
