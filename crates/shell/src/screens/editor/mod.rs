//! The level editor: one screen for every game, round the [`Editor`] that the game supplies.
//!
//! Start reading at `EditorScreen::run`, then `project.rs` for undo and saving.
//!
//! [`Editor`]: norimono_cabinet::editing::Editor

mod chrome;
mod hand;
mod history;
mod inspector;
mod project;
mod rig;
mod status;

use std::path::Path;

use anyhow::{Context as _, Result};
use norimono_audio::Tune;
use norimono_cabinet::editing::{Lens, Page, Source};
use norimono_render::{Camera, Color, Quality, Rect, Scene};
use norimono_store::Storage;
use norimono_store::levels::{Draft, LevelFile, NAME_LENGTH};
use web_time::Instant;

use self::chrome::{CameraButton, Layout};
use self::hand::Hand;
use self::history::History;
use self::inspector::Inspector;
use self::project::Project;
use self::rig::Rig;
use super::level_sheet::{self, LevelSheet};
use super::test_drive::TestDrive;
use super::{Go, Load, Screen, Shell};
use crate::input::{CameraMove, Command, Context};
use crate::platform::page;
use crate::session::{Catalogue, RunRequest, files};
use crate::ui::sounds::{BACK, CHOOSE, MOVE, REFUSE};
use crate::ui::{TextField, Ui, cycled};

/// After this many seconds with nothing done, the picture rests.
const RESTS_AFTER: f32 = 4.0;

norimono_cabinet::phrases! {
    RESCUED = "The level can't be played as it was left, so its last sound version is kept too, as {}",
        "このままでは遊べないため、最後に遊べた状態も {} として残しました";
    LAPSED = "A changed level has records of its own, so its result to beat must be set again",
        "変更したステージは記録が別になるため、目標記録を出し直してください";
}

pub(crate) struct EditorScreen {
    project: Project,
    rig: Rig,
    /// The view of the whole level, while the sheet for sharing stands beside it.
    poster: Option<Camera>,
    /// The design that the level's result to beat was set on, until the player is told that it has lapsed.
    timed: Option<String>,
    hand: Hand,
    inspector: Inspector,
    /// The part of the window that the panel took in the last pass.
    panel: Rect,
    name: TextField,
    /// Seconds since anything was done; `None` before the first pass.
    idle: Option<f32>,
    /// The file that a browser's address bar names, so that a reload comes back here; empty before there is one.
    shown_path: Option<String>,
}

impl EditorScreen {
    /// With its models built, which is slow enough to do in the background.
    pub fn on_draft(
        catalogue: &Catalogue,
        draft: Draft,
        quality: Quality,
    ) -> Result<Box<dyn Screen>> {
        let mut project = Project::new(catalogue, draft)?;
        project.editor.update(0.0, quality);
        let timed = project.timed_design();
        let (rig, hand, inspector, panel, name) = Default::default();
        Ok(Box::new(Self {
            project,
            rig,
            poster: None,
            timed,
            hand,
            inspector,
            panel,
            name,
            idle: None,
            shown_path: None,
        }))
    }

    /// On a level that is in no file yet, under a name that no other has.
    pub fn on_new(
        catalogue: &Catalogue,
        storage: &Storage,
        file: LevelFile,
        quality: Quality,
    ) -> Result<Box<dyn Screen>> {
        let file = LevelFile {
            name: storage.free_title(&file.name),
            is_received: false,
            to_beat: None,
            ..file
        };
        Self::on_draft(catalogue, Draft::new(storage, file), quality)
    }

    /// On one of the player's own designs in the levels folder, or else on a copy of any level file or code.
    pub fn on_file(
        catalogue: &Catalogue,
        storage: &Storage,
        path: &Path,
        quality: Quality,
    ) -> Result<Box<dyn Screen>> {
        let mut file = files::open_design(catalogue, path)?;
        let is_own = files::is_design(path) && !file.is_received;
        let screen = match is_own.then(|| Draft::stored(storage, path, file.clone())).flatten() {
            Some(draft) => Self::on_draft(catalogue, draft, quality),
            None => {
                // A copy of someone else's level is no longer their work.
                file.maker = if is_own { file.maker } else { String::new() };
                Self::on_new(catalogue, storage, file, quality)
            }
        };
        screen.with_context(|| files::describe(path))
    }

    /// On a copy of the level that a request is for.
    pub fn on_copy(
        catalogue: &Catalogue,
        storage: &Storage,
        request: &RunRequest,
        quality: Quality,
    ) -> Result<Box<dyn Screen>> {
        let (bench, level) = (catalogue.workbench(request.game.name)?, &request.options.level);
        let (source, name) = match request.level {
            Some(_) => (Source::Unknown, level.clone()),
            None => (Source::BuiltIn(level), format!("{} 2", request.game.info.word(level))),
        };
        let design = (bench.design_of)(request, source).map_err(anyhow::Error::msg)?;
        Self::on_new(catalogue, storage, bench.new_file(&name, design), quality)
    }

    /// Lets time pass for the camera, the models and the proof.
    fn advance(&mut self, layout: &Layout, ui: &mut Ui, shell: &mut Shell) {
        let Self { project, rig, .. } = self;
        let window = ui.overlay.bounds();
        if self.idle.is_none() {
            rig.show_all(project.editor.extent(), layout.stage, window);
            rig.jump();
            shell.input.offer_cursor();
            log::info!("the editor is open");
        }
        let mut wish = shell.input.steer_editor(ui.seconds);
        (wish.pan, wish.focus) =
            (ui.overlay.to_units(wish.pan), wish.focus.map(|it| ui.overlay.to_units(it)));
        rig.obey(wish, window, &*project.editor);
        rig.advance(ui.seconds);
        if wish != CameraMove::default() {
            // The level has moved under the pointer, and what it holds goes along.
            shell.input.give(Command::Point);
        }
        project.editor.update(ui.seconds, shell.quality);
        let is_busy = self.hand != Hand::Free || self.inspector.is_held() || !rig.is_at_rest();
        if !is_busy && project.editor.faults().is_empty() {
            project.note_if_sound();
            project
                .proof
                .update(ui.seconds, &shell.catalogue, || project.draft.read(LevelFile::clone));
        }
        self.idle = Some(if is_busy { 0.0 } else { self.idle.unwrap_or(0.0) + ui.seconds });
        let path = Some(project.draft.path().unwrap_or_default().display().to_string());
        if path != self.shown_path {
            page::show_edited(path.as_deref());
            self.shown_path = path;
        }
    }

    /// Takes the commands that move the keys between the picture, the panel and the name.
    fn direct_keys(&mut self, ui: &mut Ui) {
        let is_leaving_name = ui.command == Some(Command::Click) && self.name.is_open();
        if let Some(name) = self
            .name
            .edit(ui, NAME_LENGTH)
            .map(|edit| edit.text())
            .filter(|it| !it.trim().is_empty())
        {
            self.project.draft.change(|file| file.rename(&name));
        }
        let focus = &mut self.inspector.focus;
        let leaves_panel = [Command::Back, Command::NextPage, Command::BeatThisRun, Command::Click];
        if is_leaving_name {
            ui.command = None;
        } else if ui.takes(Command::Panel) {
            (*focus, ui.sound) = (Some(0), Some(&MOVE));
        } else if focus.is_some() && ui.command.take_if(|it| leaves_panel.contains(it)).is_some() {
            (*focus, ui.sound) = (None, Some(&BACK));
        }
    }

    fn obey(&mut self, command: Command, layout: &Layout, ui: &mut Ui, shell: &Shell) -> Go {
        let Project { editor, .. } = &mut self.project;
        let tools = editor.tools().len();
        let tool = match command {
            Command::Tool(tool) => Some(tool).filter(|&tool| tool < tools),
            Command::NextPage => Some(cycled(editor.tool(), 1, tools)),
            Command::PreviousPage => Some(cycled(editor.tool(), -1, tools)),
            _ => None,
        };
        if let Some(tool) = tool {
            editor.choose_tool(tool);
            (self.inspector.page, ui.sound) = (Page::Tool, Some(&MOVE));
        }
        match command {
            Command::Back => {
                ui.sound = Some(&BACK);
                return Go::Back;
            }
            Command::Erase => editor.erase(),
            Command::ShowAll => {
                self.rig.show_all(editor.extent(), layout.stage, ui.overlay.bounds())
            }
            Command::Undo | Command::Redo => {
                let step = if command == Command::Undo { History::undo } else { History::redo };
                ui.sound = Some(if self.project.travel(step) { &MOVE } else { &REFUSE });
            }
            Command::TestDrive | Command::Share => return self.try_out(command, ui, shell),
            _ => {}
        }
        Go::Stay
    }

    /// Goes to a test drive or to sharing, or else shows what stands in the way.
    fn try_out(&mut self, command: Command, ui: &mut Ui, shell: &Shell) -> Go {
        let Project { bench, editor, draft, .. } = &mut self.project;
        editor.update(0.0, shell.quality);
        if let Some(fault) = editor.faults().first() {
            fault.place.into_iter().for_each(|place| self.rig.look_at(place));
            ui.sound = Some(&REFUSE);
            return Go::Stay;
        }
        draft.save();
        // The next screen's buttons are not for the second half of this click.
        (ui.sound, ui.click_repeats) = (Some(&CHOOSE), false);
        if command == Command::Share {
            let mut rig = Rig::default();
            rig.show_all(editor.extent(), level_sheet::room_for_picture(ui), ui.overlay.bounds());
            rig.jump();
            self.poster = Some(rig.camera());
            return Go::Into(Box::new(LevelSheet::in_editor(draft.clone())));
        }
        let (bench, file, spot, began) =
            (*bench, draft.read(LevelFile::clone), editor.spot(), Instant::now());
        Go::Load(Load::screen(move |catalogue, _, quality| {
            let mut session = (bench.test_drive)(&files::build(catalogue, file)?.level, spot)?;
            session.build_cabinet(quality);
            Ok(Box::new(TestDrive::new(session, began)))
        }))
    }
}

impl Screen for EditorScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (layout, given) = (Layout::new(ui.overlay.bounds()), ui.command);
        match given {
            None => self.advance(&layout, ui, shell),
            Some(_) => self.idle = self.idle.map(|_| 0.0),
        }
        // Quick clicks are strokes and steps here, never the halves of a double click.
        ui.click_repeats = true;
        self.direct_keys(ui);
        let Self { project, rig, .. } = self;
        let lens = Lens { camera: rig.camera(), area: ui.overlay.bounds() };
        if given.is_none() {
            project.editor.draw_marks(&lens, ui.overlay);
            status::mark_faults(project.faults(), &lens, layout.stage, ui);
        }
        if self.hand == Hand::Free {
            status::lay_out(project, layout.status, ui, shell)
                .into_iter()
                .for_each(|place| rig.look_at(place));
        }
        let is_covered = self.panel.contains(ui.pointer)
            || layout.covers(ui.pointer, project.editor.tools().len());
        self.hand.obey(ui, !is_covered, project, rig);

        let was_held = self.inspector.is_held();
        self.panel = self.inspector.run(layout.panel, &mut *project.editor, ui, &shell.input);
        layout.lay_out_name(project, &mut self.name, ui, shell);
        layout.lay_out_buttons(project, ui, &shell.input);
        match layout.lay_out_camera(ui) {
            Some(CameraButton::Move(wish)) => rig.obey(wish, lens.area, &*project.editor),
            Some(CameraButton::Tilt) => rig.toggle_tilt(),
            None => {}
        }
        status::draw_keys(layout.status, self.context(), ui, &shell.input);
        if shell.input.has_cursor() && self.context() == Context::Edit {
            status::draw_cursor(ui);
        }

        let go =
            ui.command.take().map_or(Go::Stay, |command| self.obey(command, &layout, ui, shell));
        let may_have_changed = was_held || given.is_some_and(|command| command != Command::Point);
        if may_have_changed && self.hand != Hand::Working && !self.inspector.is_held() {
            self.project.commit();
            if self.timed.take_if(|timed| timed != self.project.history.now()).is_some() {
                shell.tell(LAPSED);
            }
        }
        go
    }

    fn context(&self) -> Context {
        match (self.name.is_open(), self.inspector.focus) {
            (true, _) => Context::Writing,
            (_, Some(_)) => Context::Menu,
            _ => Context::Edit,
        }
    }

    fn is_still(&self) -> bool {
        let is_proving =
            self.project.proof.verdict().is_none() && self.project.editor.faults().is_empty();
        self.idle > Some(RESTS_AFTER) && !is_proving && !self.name.is_open()
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        self.project.editor.draw(self.poster.unwrap_or(self.rig.camera()), scene);
    }

    fn uncover(&mut self) {
        if self.poster.take().is_some() {
            self.timed = self.project.timed_design();
        }
    }

    fn accent(&self) -> Option<Color> {
        Some(self.project.bench.game.info.accent)
    }

    /// One tune would wear thin over an hour of building.
    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(None)
    }

    fn open(&self, path: &Path, catalogue: &Catalogue) -> Option<Load> {
        (files::is_level(catalogue, path) && !files::is_code(path))
            .then(|| Load::Edit(path.into()).afresh())
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.project.commit();
        self.project.editor.update(0.0, shell.quality);
        if let Some(name) = self.project.rescue(&shell.storage) {
            shell.tell(RESCUED.with(&[&name]));
        }
        if self.project.draft.is_failing() {
            self.project.draft.save();
        }
        page::show_edited(None);
    }
}
