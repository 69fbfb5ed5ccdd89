//! One of the player's levels: playing it, sharing it, naming it and removing it.

mod card;

use std::path::PathBuf;

use norimono_cabinet::Phrase;

use norimono_sim::Measure;
use norimono_store::levels::{self, Draft, LevelFile, MAKER_LENGTH, NAME_LENGTH, ToBeat};
use norimono_store::{Storage, Task};

use self::card::Parcel;
pub(super) use self::card::room_for_picture;
use super::proof::{Proof, Proven};
use super::world::Publisher;
use super::{Go, Load, Screen, Shell};
use crate::input::Context;
use crate::platform::clipboard;
use crate::session::{Catalogue, files};
use crate::ui::sounds::REFUSE;
use crate::ui::{self, Menu, Rows, TextField, Ui};

norimono_cabinet::phrases! {
    EDIT = "Edit", "編集";
    EDIT_A_COPY = "Edit a copy", "コピーを編集";
    COPY_LINK = "Copy link", "リンクをコピー";
    COPY_CODE = "Copy code", "コードをコピー";
    SAVE_FILE = "Save as a file", "ファイルに保存";
    NAME = "Name", "名前";
    MAKER = "Maker", "作者";
    NOBODY = "Your name", "あなたの名前";
    TIME_TO_BEAT = "Time to beat", "目標タイム";
    SCORE_TO_BEAT = "Score to beat", "目標スコア";
    NONE = "None", "なし";
    SET_ONE = "Set one", "記録を出す";
    REMOVE = "Remove", "削除";
    REALLY_REMOVE = "Once more to remove it", "もう一度押すと削除";
    REMOVED = "{} is removed. Its records stay.", "{} を削除しました。記録は残ります。";
    LINK_COPIED = "The link is copied. Paste it anywhere.", "リンクをコピーしました。";
    CODE_COPIED = "The code is copied. Whoever pastes it into Norimono can play.", "コードをコピーしました。Norimono に貼り付けると遊べます。";
    NOT_COPIED = "The clipboard can't be reached, so it is saved as a file", "クリップボードが使えないため、ファイルに保存します";
}

pub(super) struct LevelSheet {
    draft: Draft,
    /// The level's file, unless the editor is just below.
    file: Option<PathBuf>,
    /// An imported file's path, while it is being renamed.
    renaming: Option<Task<PathBuf>>,
    proof: Proof,
    parcel: Parcel,
    publisher: Publisher,
    menu: Menu,
    name: TextField,
    maker: TextField,
    is_about_to_remove: bool,
    /// Whether the player has gone to set a result to beat, which is then added.
    is_setting_result: bool,
    /// Whether the player has gone to the editor, after which all of this is out of date.
    is_spent: bool,
}

impl LevelSheet {
    /// For sharing the level that is being edited.
    pub fn in_editor(draft: Draft) -> Self {
        let (proof, parcel, publisher, menu, name, maker) = Default::default();
        Self {
            draft,
            file: None,
            renaming: None,
            proof,
            parcel,
            publisher,
            menu,
            name,
            maker,
            is_about_to_remove: false,
            is_setting_result: false,
            is_spent: false,
        }
    }

    /// For a file in the levels folder.
    pub fn on_file(catalogue: &Catalogue, storage: &Storage, path: PathBuf) -> Self {
        let (draft, proof) = match files::open_design(catalogue, &path) {
            Ok(file) => {
                let stored =
                    files::is_design(&path).then(|| Draft::stored(storage, &path, file.clone()));
                (stored.flatten().unwrap_or_else(|| Draft::new(storage, file)), Proof::default())
            }
            // One that can't be read can still be renamed and removed.
            Err(cause) => {
                let file = LevelFile { name: files::title(&path), ..LevelFile::default() };
                (Draft::new(storage, file), Proof::failed(format!("{cause:#}")))
            }
        };
        Self { file: Some(path), proof, ..Self::in_editor(draft) }
    }

    fn proven(&self) -> Option<&Proven> {
        self.proof.verdict()?.as_ref().ok()
    }

    /// The file as it is now. An imported one gives way to the copy that a maker or a result needs.
    fn path(&self) -> Option<PathBuf> {
        self.file.as_ref().map(|path| self.draft.path().unwrap_or_else(|| path.clone()))
    }

    fn take_words(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(path) = self.renaming.as_mut().and_then(Task::poll) {
            let mut file = self.draft.read(LevelFile::clone);
            file.rename(&files::title(&path));
            self.draft = Draft::new(&shell.storage, file);
            (self.file, self.renaming) = (Some(path), None);
        }
        let name = self.name.edit(ui, NAME_LENGTH).map(|edit| edit.text());
        if let Some(name) = name.filter(|name| !name.trim().is_empty()) {
            match self.path().filter(|_| self.draft.path().is_none()) {
                Some(imported) => self.renaming = Some(shell.storage.rename_level(imported, name)),
                None => self.draft.change(|file| file.rename(&name)),
            }
        }
        let maker = self.maker.edit(ui, MAKER_LENGTH).map(|edit| edit.text());
        if let Some(maker) = maker.filter(|maker| self.draft.read(|file| file.maker != *maker)) {
            self.draft.change(|file| file.sign(&maker));
            if shell.settings.online_name.0.is_empty() {
                shell.settings.online_name.0 = norimono_net::Text::new(&maker);
            }
        }
    }

    /// The rows that hand the level to others.
    fn offer_sharing(&self, rows: &mut Rows, shell: &mut Shell) {
        let mut leads = self.file.is_none();
        let mut button = |label| match std::mem::take(&mut leads) {
            true => rows.tall_button(label, None),
            false => rows.button(label),
        };
        let link = (self.parcel.has_site() && button(COPY_LINK))
            .then(|| (self.parcel.link(), LINK_COPIED));
        let code = button(COPY_CODE).then(|| (self.parcel.code().map(String::from), CODE_COPIED));
        let mut saves = button(SAVE_FILE);
        match link.or(code) {
            Some((Some(text), done)) if clipboard::copy(&text) => shell.tell(done),
            Some((Some(_), _)) => {
                shell.tell(NOT_COPIED);
                saves = true;
            }
            Some((None, _)) => rows.ui.sound = Some(&REFUSE),
            None => {}
        }
        if saves {
            let file = LevelFile { is_received: false, ..self.draft.read(LevelFile::clone) };
            shell.storage.later(async move |storage: &Storage| {
                storage.hand_over(&file.name, levels::EXTENSION, file.text().as_bytes());
            });
        }
    }

    /// The row for the maker's result. Gives whether the player wants to play for one.
    fn offer_result(&mut self, rows: &mut Rows, shell: &Shell) -> bool {
        let Some(Proven { card, .. }) = self.proven() else {
            rows.choice(TIME_TO_BEAT, NONE);
            return false;
        };
        let (table, measure) = (&card.own_table, card.mode.measure);
        let best = shell.records.ranked(table).first().and_then(|run| run.result());
        let best = best.map(|result| ToBeat { result, content: table.level.clone() });
        let set =
            self.draft.read(|file| file.to_beat.clone()).filter(|it| it.content == table.level);
        let label: Phrase = if measure == Measure::Time { TIME_TO_BEAT } else { SCORE_TO_BEAT };
        let value = match (&set, &best) {
            (Some(set), _) => shell.score(measure, set.result),
            (None, Some(_)) => NONE.to_string(),
            (None, None) => SET_ONE.to_string(),
        };
        let is_flipped = rows.choice(label, value) != 0;
        let wanted = match (&set, &best) {
            (None, None) => {
                self.is_setting_result |= is_flipped;
                return is_flipped;
            }
            (None, _) if is_flipped || self.is_setting_result => best,
            (Some(_), _) if is_flipped => None,
            (Some(old), Some(new)) if measure.rank(new.result) < measure.rank(old.result) => best,
            _ => return false,
        };
        self.is_setting_result = false;
        self.draft.change(|file| file.to_beat = wanted);
        false
    }
}

impl Screen for LevelSheet {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.take_words(ui, shell);
        if self.is_spent || ui.goes_back() {
            return Go::Back;
        }
        self.proof.update(ui.seconds, &shell.catalogue, || self.draft.read(LevelFile::clone));
        let had_no_link = self.parcel.code().is_some() && !self.parcel.has_site();
        self.draft.read(|file| self.parcel.update(file, shell));
        // Joining a server, on the way to publishing, adds a row above the cursor.
        self.menu.focus += usize::from(had_no_link && self.parcel.has_site());
        let (name, maker, is_received) =
            self.draft.read(|it| (it.name.clone(), it.maker.clone(), it.is_received));
        let area = ui.sidebar(if self.file.is_some() { name.as_str() } else { ui::SHARE.text() });
        ui.form_footer(&shell.input, self.context(), ui::BACK);

        let mut menu = std::mem::take(&mut self.menu);
        let mut rows = menu.rows(ui, area);
        let is_unsound = self.proof.verdict().is_some_and(Result::is_err);
        let (mut plays, mut go) = (false, Go::Stay);
        if let Some(path) = self.path() {
            let edit = if is_received || !files::is_design(&path) { EDIT_A_COPY } else { EDIT };
            plays = !is_unsound && rows.tall_button(ui::PLAY, None);
            let edits = if is_unsound { rows.tall_button(edit, None) } else { rows.button(edit) };
            if edits {
                (go, self.is_spent) = (Go::Load(Load::Edit(path)), true);
            }
            rows.gap(8.0);
        }
        if !is_unsound {
            self.offer_sharing(&mut rows, shell);
        }
        if !is_unsound && !is_received {
            go = self.publisher.offer(&mut rows, self.parcel.code(), shell).unwrap_or(go);
        }
        rows.gap(8.0);
        rows.field(NAME, &mut self.name, &name, NAME);
        if !is_received && !is_unsound {
            let was_open = self.maker.is_open();
            rows.field(MAKER, &mut self.maker, &maker, NOBODY);
            if self.maker.is_open() && !was_open && maker.is_empty() {
                self.maker.open(&shell.settings.online_name.0);
            }
            plays |= self.offer_result(&mut rows, shell);
        }
        if let Some(path) = self.path() {
            let is_chosen =
                rows.button(if self.is_about_to_remove { REALLY_REMOVE } else { REMOVE });
            if is_chosen && self.is_about_to_remove {
                shell.storage.remove_level(path);
                shell.tell(REMOVED.with(&[&name]));
                go = Go::Back;
            }
            self.is_about_to_remove = is_chosen || (self.is_about_to_remove && rows.is_focused());
        } else {
            plays |= rows.button(ui::PLAY);
        }
        drop(rows);
        self.menu = menu;

        if let (Some(proven), Some(_)) = (self.proven(), &self.file) {
            shell.showcase.show(&proven.request);
        } else if self.file.is_some() {
            shell.showcase.show_any(&shell.catalogue);
        }
        self.draft.read(|file| card::draw(file, self.proof.verdict(), &self.parcel, ui, shell));
        if plays { Go::Load(Load::Trial(Box::new(self.draft.read(LevelFile::clone)))) } else { go }
    }

    fn context(&self) -> Context {
        if self.name.is_open() || self.maker.is_open() { Context::Writing } else { Context::Menu }
    }

    fn is_still(&self) -> bool {
        self.proof.verdict().is_some() && self.context() == Context::Menu
    }
}
