//! What the editor says: the faults where they are, the bot's verdict, and what to press.

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::{Fault, Lens};
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::printable;

use super::project::Project;
use crate::input::{Command, Context, Input};
use crate::screens::Shell;
use crate::screens::proof::{PROVING, Proven};
use crate::ui::{self, KeyHint, TextField, Ui, command_hints};

const LINE: f32 = 34.0;
/// More marks than these would hide the level.
const MOST_MARKS: usize = 24;

norimono_cabinet::phrases! {

    PROVEN = "The bot can finish it", "ボットがクリアしました";
    AND_MORE = "{} (and {} more)", "{} (ほか{}件)";
    WHEEL = "Wheel", "ホイール";
    RIGHT_DRAG = "Right drag", "右ドラッグ";
    TWO_FINGERS = "Two fingers", "2本指";
    ARROWS = "Arrows", "矢印キー";
    LEFT_STICK = "L stick", "Lスティック";
    RIGHT_STICK = "R stick", "Rスティック";
    TRIGGERS = "Triggers", "トリガー";
    MOVE_ZOOM_TURN = "Move, zoom and turn", "移動・ズーム・回転";
    ZOOM = "Zoom", "ズーム";
    TURN = "Turn", "回転";
    MOVE = "Move", "移動";
    POINT = "Point", "カーソル";
    HOLD = "Press", "つかむ";
    REMOVE = "Remove", "削除";
    UNDO = "Undo", "元に戻す";
    TOOL = "Tool", "道具";
    PANEL = "Panel", "パネル";
    CHANGE = "Change", "変更";
    LEAVE_PANEL = "Leave the panel", "パネルを出る";
}

/// Pins each fault to its place. The first, and any under the pointer, says why.
pub(super) fn mark_faults(faults: &[Fault], lens: &Lens, stage: Rect, ui: &mut Ui) {
    let placed =
        faults.iter().filter_map(|fault| Some((lens.project(fault.place?)?, &fault.reason)));
    let placed =
        Vec::from_iter(placed.filter(|(tip, _)| lens.area.contains(*tip)).take(MOST_MARKS));
    let head = |tip: Vec2| tip - Vec2::Y * 34.0;
    for &(tip, _) in &placed {
        for (grown, color) in [(2.5, Color::WHITE), (0.0, BAD)] {
            let shoulder = |side: f32| head(tip) + vec2(side * (11.0 + grown), 8.0);
            ui.overlay.polygon([tip + Vec2::Y * 2.0 * grown, shoulder(-1.0), shoulder(1.0)], color);
            ui.overlay.circle(head(tip), 14.0 + grown, color);
        }
        ui.overlay.text(head(tip), TextStyle::display(16.0).flat().anchor(Anchor::CENTER), '!');
    }
    let pointed_at = placed.iter().find(|(tip, _)| head(*tip).distance(ui.pointer) < 30.0);
    if let Some(&(tip, reason)) = pointed_at.or(placed.first()) {
        let width = (ui.overlay.measure(TextStyle::body(12.5), reason) + 29.0).min(stage.size().x);
        let slack = Rect {
            min: stage.min + vec2(width / 2.0, 30.0),
            max: stage.max - Vec2::X * width / 2.0,
        };
        ui.note(
            (head(tip) - Vec2::Y * 22.0).min(slack.max).max(slack.min),
            Anchor::BOTTOM,
            width,
            reason,
        );
    }
}

/// Draws the verdict and the tool's hint at the top of `area`. Gives the place of a fault that was clicked.
pub(super) fn lay_out(project: &Project, area: Rect, ui: &mut Ui, shell: &Shell) -> Option<Vec3> {
    let top = area.at(Anchor::TOP);
    ui.note(top + Vec2::Y * (LINE + 4.0), Anchor::TOP, area.size().x, project.editor.hint());
    let faults = project.faults();
    let (words, color) = match (faults, project.proof.verdict()) {
        // An empty level is no mistake, and the hint says what to do.
        ([Fault { place: None, .. }], _) if project.draft.path().is_none() => return None,
        ([only], _) => (only.reason.clone(), BAD),
        ([first, rest @ ..], _) => (AND_MORE.with(&[&first.reason, &rest.len()]), BAD),
        (_, Some(Err(cause))) => (printable(cause), BAD),
        (_, None) => (PROVING.to_string(), MUTED),
        (_, Some(Ok(proven))) => {
            draw_medals(proven, top, ui, shell);
            return None;
        }
    };
    let style = TextStyle::body(13.0).flat().anchor(Anchor::CENTER).fit(area.size().x - 32.0);
    let plate =
        Rect::anchored(Anchor::TOP, top, vec2(ui.overlay.measure(style, &words) + 32.0, LINE));
    ui.plate(plate);
    if color == BAD {
        ui.overlay.panel(plate, 9.0, BAD.mix(INK, 0.3));
    }
    ui.overlay.text(
        plate.center(),
        style.color(if color == BAD { Color::WHITE } else { color }),
        words,
    );
    faults.first()?.place.filter(|_| ui.is_clicked(plate))
}

fn draw_medals(proven: &Proven, top: Vec2, ui: &mut Ui, shell: &Shell) {
    const MEDAL: f32 = 40.0;
    let style = TextStyle::display(12.0).flat().anchor(Anchor::LEFT);
    let targets = proven.card.targets.into_iter().flatten();
    let targets =
        Vec::from_iter(targets.map(|target| shell.score(proven.card.mode.measure, target)));
    let figures: f32 = targets.iter().map(|target| ui.overlay.measure(style, target) + MEDAL).sum();
    let plate = Rect::anchored(
        Anchor::TOP,
        top,
        vec2(ui.overlay.measure(style, PROVEN) + figures + 54.0, LINE),
    );
    ui.plate(plate);
    let tick =
        [vec2(14.0, 0.0), vec2(19.0, 5.0), vec2(29.0, -6.0)].map(|at| plate.at(Anchor::LEFT) + at);
    ui.overlay.line(tick, 3.0, GOOD);
    let mut last =
        ui.overlay.text(plate.at(Anchor::LEFT) + Vec2::X * 38.0, style.color(GOOD), PROVEN);
    for (target, grade) in targets.iter().zip(1..) {
        let at = vec2(last.max.x + MEDAL, plate.center().y);
        ui.medal(at - Vec2::X * 14.0, 9.0, grade);
        last = ui.overlay.text(at, style, target);
    }
}

/// The keys of the device in hand, along the foot of `area`.
pub(super) fn draw_keys(area: Rect, context: Context, ui: &mut Ui, input: &Input) {
    let named = |name: Phrase, does| KeyHint::new(name.to_string(), does);
    let keys = |name: &str, does| KeyHint::new(name.into(), does);
    let plain = |commands: &[_]| {
        let hints = command_hints(input, context, commands).into_iter();
        hints.map(|hint| KeyHint::new(hint.key, hint.does))
    };
    let by_cursor = [
        (Command::Click, HOLD),
        (Command::Erase, REMOVE),
        (Command::Undo, UNDO),
        (Command::Panel, PANEL),
    ];
    let hints = match context {
        Context::Writing => TextField::hints(input),
        Context::Menu => plain(&[
            (Command::Down, ui::CHOOSE),
            (Command::Right, CHANGE),
            (Command::Back, LEAVE_PANEL),
        ])
        .collect(),
        _ if input.is_on_touch() => vec![named(TWO_FINGERS, MOVE_ZOOM_TURN)],
        _ if input.is_on_pad() => {
            let sticks =
                [named(LEFT_STICK, POINT), named(RIGHT_STICK, TURN), named(TRIGGERS, ZOOM)];
            sticks
                .into_iter()
                .chain(plain(&by_cursor))
                .chain(plain(&[(Command::NextPage, TOOL)]))
                .collect()
        }
        _ if input.has_cursor() => {
            let camera = [keys("WASD", MOVE), keys("Q E R F", TURN), keys("Z X", ZOOM)];
            [named(ARROWS, POINT)].into_iter().chain(plain(&by_cursor)).chain(camera).collect()
        }
        _ => {
            let camera = [
                named(WHEEL, ZOOM),
                named(RIGHT_DRAG, TURN),
                keys("WASD", MOVE),
                keys("Ctrl Z", UNDO),
            ];
            camera.into_iter().chain(plain(&[(Command::Erase, REMOVE)])).collect()
        }
    };
    ui.key_hint_strip(area.place(Anchor::BOTTOM, vec2(area.size().x, 25.0)), &hints);
}

/// The program's own pointer, for keys and a pad.
pub(super) fn draw_cursor(ui: &mut Ui) {
    ui.overlay.arc(ui.pointer, 13.0, 0.0..std::f32::consts::TAU, 8.0, INK.alpha(0.8));
    ui.overlay.arc(ui.pointer, 13.0, 0.0..std::f32::consts::TAU, 4.0, GOLD);
    for (width, color) in [(7.0, INK.alpha(0.8)), (3.0, Color::WHITE)] {
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            ui.overlay.line([ui.pointer + way * 6.0, ui.pointer + way * 22.0], width, color);
        }
    }
}
