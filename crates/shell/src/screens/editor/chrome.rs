//! The buttons round the editor's picture. Each gives the same command as its key.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};
use norimono_cabinet::editing::Editor;
use norimono_cabinet::hud::{BAD, MUTED};
use norimono_render::{Anchor, Rect, TextStyle};

use super::project::Project;
use crate::input::{CameraMove, Command, Context, Input};
use crate::screens::Shell;
use crate::ui::{self, Face, Icon, TextField, Ui, columns};

const MARGIN: f32 = 10.0;
const GAP: f32 = 6.0;
const BUTTON: f32 = 50.0;
const TOOL: Vec2 = vec2(78.0, 72.0);
const NAME_WIDTH: f32 = 270.0;
const PANEL_WIDTH: f32 = 280.0;
const DRIVE_HEIGHT: f32 = 60.0;
/// The room at the foot of the picture for its words.
const STATUS_HEIGHT: f32 = 104.0;
/// Halvings of the distance for each press of a zoom button.
const ZOOM_STEP: f32 = 0.6;

norimono_cabinet::phrases! {
    DRIVE = "Drive", "試走";
    FROM_HERE = "from here", "ここから";
    SAVED = "Saved", "保存済み";
    NOT_SAVED = "Not saved!", "未保存!";
    UNCHANGED = "No change yet", "変更なし";
    NAME = "Name", "名前";
}

/// Where the parts of the editor's screen are.
pub(super) struct Layout {
    back: Rect,
    pub name: Rect,
    undo: Rect,
    first_tool: Rect,
    pub panel: Rect,
    camera: Rect,
    share: Rect,
    drive: Rect,
    pub status: Rect,
    /// The part of the picture that nothing covers.
    pub stage: Rect,
}

/// What a camera's button asks for.
pub(super) enum CameraButton {
    Move(CameraMove),
    Tilt,
}

impl Layout {
    pub fn new(window: Rect) -> Self {
        let room = window.inset(MARGIN);
        let beside = |left: Rect, width: f32| {
            Rect::new(left.at(Anchor::TOP_RIGHT) + Vec2::X * GAP, vec2(width, BUTTON))
        };
        let back = Rect::new(room.min, vec2(TOOL.x, BUTTON));
        let name = beside(back, NAME_WIDTH);
        let foot = room.place(Anchor::BOTTOM_RIGHT, vec2(PANEL_WIDTH, DRIVE_HEIGHT));
        let camera =
            Rect::anchored(Anchor::BOTTOM_LEFT, foot.min - Vec2::Y * GAP, vec2(PANEL_WIDTH, 44.0));
        let share = foot.place(Anchor::LEFT, vec2(0.46 * PANEL_WIDTH - GAP, DRIVE_HEIGHT));
        let top = back.max.y + MARGIN;
        let middle = Rect {
            min: vec2(back.max.x + MARGIN, top),
            max: vec2(foot.min.x - MARGIN, room.max.y),
        };
        Self {
            back,
            name,
            undo: beside(name, 2.0 * BUTTON + GAP),
            first_tool: Rect::new(vec2(room.min.x, top), TOOL),

            panel: Rect {
                min: vec2(foot.min.x, top),
                max: camera.at(Anchor::TOP_RIGHT) - Vec2::Y * GAP,
            },
            camera,
            share,
            drive: foot.place(Anchor::RIGHT, vec2(0.54 * PANEL_WIDTH, DRIVE_HEIGHT)),
            status: middle.place(Anchor::BOTTOM, vec2(middle.size().x, STATUS_HEIGHT)),
            stage: Rect { max: middle.max - Vec2::Y * STATUS_HEIGHT, ..middle }.inset(MARGIN),
        }
    }

    /// Whether a button is at a point.
    pub fn covers(&self, point: Vec2, tools: usize) -> bool {
        let top = Rect { max: self.undo.max, ..self.back };
        let toolbar = Rect { max: self.tool(tools.saturating_sub(1)).max, ..self.back };
        let foot = Rect { max: self.drive.max, ..self.camera };
        [top, toolbar, foot].iter().any(|area| area.inset(-GAP).contains(point))
    }

    /// Lays out all but the camera's buttons. A click on one becomes its command.
    pub fn lay_out_buttons(&self, project: &Project, ui: &mut Ui, input: &Input) {
        let face = |is_of_use| if is_of_use { Face::Plain } else { Face::Idle };
        let key =
            |command| input.command_hint(Context::Edit, command).filter(|_| !input.is_on_touch());
        let mut clicked = ui.icon_tile(self.back, Face::Plain, Icon::Back).then_some(Command::Back);
        let steps = [
            (Command::Undo, Icon::Undo, project.history.can_undo()),
            (Command::Redo, Icon::Redo, project.history.can_redo()),
        ];
        for (area, (command, icon, is_of_use)) in columns(self.undo, 2).zip(steps) {
            clicked = clicked.or(ui.icon_tile(area, face(is_of_use), icon).then_some(command));
        }
        let builds = project.editor.faults().is_empty();
        let drive = if builds { Face::Lit } else { Face::Idle };
        let from_here = project.editor.spot().map(|_| FROM_HERE.to_string());
        let under_drive = key(Command::TestDrive)
            .into_iter()
            .chain(from_here)
            .reduce(|key, words| format!("{key} · {words}"));
        for (area, face, icon, word, under, command) in [
            (self.share, face(builds), Icon::Link, ui::SHARE, key(Command::Share), Command::Share),
            (self.drive, drive, Icon::Play, DRIVE, under_drive, Command::TestDrive),
        ] {
            clicked = clicked.or(ui.word_tile(area, face, icon, word, under).then_some(command));
        }
        let tool = self.lay_out_tools(&*project.editor, ui, input);
        ui.command = clicked.or(tool).or(ui.command);
    }

    fn tool(&self, index: usize) -> Rect {
        self.first_tool.shifted(Vec2::Y * (TOOL.y + GAP) * index as f32)
    }

    fn lay_out_tools(&self, editor: &dyn Editor, ui: &mut Ui, input: &Input) -> Option<Command> {
        let mut clicked = None;
        for (index, tool) in editor.tools().iter().enumerate() {
            let (area, command) = (self.tool(index), Command::Tool(index));
            let (is_clicked, ink) =
                ui.tile(area, if index == editor.tool() { Face::Lit } else { Face::Plain });
            (tool.icon)(
                ui.overlay,
                Rect::anchored(
                    Anchor::TOP,
                    area.at(Anchor::TOP) + Vec2::Y * 10.0,
                    Vec2::splat(34.0),
                ),
                ink,
            );
            let style = TextStyle::body(11.0).color(ink).flat().anchor(Anchor::CENTER);
            ui.overlay.text(
                area.at(Anchor::BOTTOM) - Vec2::Y * 14.0,
                style.fit(TOOL.x - 10.0),
                tool.title,
            );
            if let Some(key) =
                input.command_hint(Context::Edit, command).filter(|_| !input.is_on_touch())
            {
                ui.overlay.text(
                    area.min + 7.0,
                    TextStyle::body(9.0).color(ink.alpha(0.6)).flat(),
                    key,
                );
            }
            clicked = clicked.or(is_clicked.then_some(command));
        }
        clicked
    }

    pub fn lay_out_camera(&self, ui: &mut Ui) -> Option<CameraButton> {
        let moved = |turn, zoom| {
            Some(CameraButton::Move(CameraMove { turn, zoom, ..CameraMove::default() }))
        };
        let buttons = [
            (Icon::Minus, moved(0.0, -ZOOM_STEP)),
            (Icon::Plus, moved(0.0, ZOOM_STEP)),
            (Icon::TurnLeft, moved(FRAC_PI_4, 0.0)),
            (Icon::TurnRight, moved(-FRAC_PI_4, 0.0)),
            (Icon::Tilt, Some(CameraButton::Tilt)),
            (Icon::ShowAll, None),
        ];
        let mut clicked = None;
        for (area, (icon, button)) in columns(self.camera, buttons.len()).zip(buttons) {
            if ui.icon_tile(area, Face::Plain, icon) {
                ui.command = button.is_none().then_some(Command::ShowAll);
                clicked = button;
            }
        }
        clicked
    }

    /// The level's name, which a click opens for writing, over its figures and whether it is saved.
    pub fn lay_out_name(
        &self,
        project: &Project,
        field: &mut TextField,
        ui: &mut Ui,
        shell: &Shell,
    ) {
        let name = project.draft.read(|file| file.name.clone());
        if field.is_open() {
            return field.draw(ui, self.name, &name, NAME);
        }
        let (is_clicked, ink) = ui.tile(self.name, Face::Plain);
        if is_clicked {
            field.open(&name);
        }
        let room = self.name.inset(9.0);
        ui.overlay.text(
            room.min + Vec2::X * 3.0,
            TextStyle::display(14.0).color(ink).flat().elide(room.size().x - 30.0),
            name,
        );
        Icon::Pencil.draw(ui.overlay, room.place(Anchor::TOP_RIGHT, Vec2::splat(14.0)), MUTED);
        let (state, color) = match project.draft.path() {
            _ if project.draft.is_failing() => (NOT_SAVED, BAD),
            Some(_) => (SAVED, MUTED),
            None => (UNCHANGED, MUTED.alpha(0.6)),
        };
        let small = TextStyle::body(10.5).color(MUTED).flat();
        let state =
            ui.overlay.text(room.max, small.color(color).anchor(Anchor::BOTTOM_RIGHT), state);
        let style = small.anchor(Anchor::BOTTOM_LEFT).fit(state.min.x - room.min.x - 14.0);
        ui.overlay.text(
            room.at(Anchor::BOTTOM_LEFT) + Vec2::X * 3.0,
            style,
            project.editor.summary(shell.shows_miles()),
        );
    }
}
