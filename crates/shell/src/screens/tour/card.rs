//! An event's card, and what the foot of the page says and offers while it has the focus.

use std::sync::Arc;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_tour::Event;

use crate::input::Command;
use crate::screens::event_actions::copy_result;
use crate::screens::event_words::{COPY_RESULT, WATCH_BOT, said};
use crate::screens::page::Page;
use crate::screens::posters::SHAPE;
use crate::screens::world::open_board;
use crate::screens::{Go, Load, Purpose, Shell};
use crate::ui::{self, Ui};

/// The room for the words under a card's picture, and between two cards.
const CAPTION: f32 = 34.0;
pub(super) const GAP: f32 = 12.0;
/// The keys that a page of records gives to these have no other use here.
const SHOW_BOT: Command = Command::BeatThisRun;
const COPY: Command = Command::Export;

norimono_cabinet::phrases! {
    WATCH_BEST = "Watch your best", "ベストを見る";
}

/// The places of a grid of cards, as large as fit at the top of `room`.
pub(super) fn places(room: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let most = (room.size() + GAP) / vec2(columns as f32, rows as f32) - GAP;
    let width = most.x.min((most.y - CAPTION) * SHAPE.x / SHAPE.y);
    let size = vec2(width, width * SHAPE.y / SHAPE.x + CAPTION);
    let first = room.min + Vec2::X * (most.x - width) * columns as f32 / 2.0;
    (0..columns * rows).map(move |index| {
        Rect::new(
            first + (size + GAP) * vec2((index % columns) as f32, (index / columns) as f32),
            size,
        )
    })
}

/// Draws a card with no event on it yet.
pub(super) fn draw_blank(ui: &mut Ui, area: Rect, is_focused: bool) {
    if is_focused {
        ui.overlay.panel(area.inset(-5.0), 8.0, Color::WHITE);
    }
    ui.overlay.panel(area, 4.0, INK.mix(Color::WHITE, 0.1));
}

pub(super) fn draw(ui: &mut Ui, area: Rect, event: &Event, is_focused: bool, shell: &Shell) {
    draw_blank(ui, area, is_focused);
    let Ok(game) = shell.catalogue.game(&event.game) else { return };
    let picture = Rect { max: area.max - Vec2::Y * CAPTION, ..area };
    if let Some(poster) = shell.posters.get(event) {
        ui.overlay.picture(picture, poster);
    }
    let style = TextStyle::display(10.0).flat().color(INK).anchor(Anchor::CENTER);
    let tag = Rect::new(
        area.min + vec2(9.0, 7.0),
        vec2(ui.overlay.measure(style, game.info.title) + 18.0, 19.0),
    );
    ui.overlay.slab(tag, game.info.accent);
    ui.overlay.text(tag.center(), style, game.info.title);

    let words = Rect { min: picture.at(Anchor::BOTTOM_LEFT), ..area };
    let ink = if is_focused { INK } else { Color::WHITE };
    if is_focused {
        ui.overlay.rect(words, Color::WHITE);
    }
    let best = shell.laurels.bests.get(&event.name);
    let mut right = words.at(Anchor::RIGHT) - Vec2::X * 10.0;
    if let Some(best) = best {
        let style = TextStyle::body(11.5)
            .flat()
            .color(if is_focused { INK } else { GOLD })
            .anchor(Anchor::RIGHT);
        right.x =
            ui.overlay.text(right, style, shell.score(best.measure, best.result)).min.x - 10.0;
    }
    let left = words.at(Anchor::LEFT) + Vec2::X * 10.0;
    ui.overlay.text(
        left,
        TextStyle::display(13.5).flat().color(ink).anchor(Anchor::LEFT).fit(right.x - left.x),
        said(&event.title),
    );
    if let Some(medal) = best.and_then(|best| best.medal) {
        let centre = picture.at(Anchor::TOP_RIGHT) + vec2(-29.0, 35.0);
        ui.overlay.circle(centre, 22.5, INK);
        ui.hanging_medal(centre, 20.0, Some(medal), game.info.accent);
    }
}

/// Dims a card, and puts a padlock on it.
pub(super) fn lock(ui: &mut Ui, area: Rect) {
    let picture = Rect { max: area.max - Vec2::Y * CAPTION, ..area };
    ui.overlay.rect(picture, INK.alpha(0.68));
    let body = Rect::anchored(Anchor::TOP, picture.center() - Vec2::Y * 3.0, vec2(30.0, 23.0));
    ui.overlay.frame(
        Rect::anchored(Anchor::CENTER, body.at(Anchor::TOP), vec2(21.0, 30.0)),
        10.0,
        4.0,
        MUTED,
    );
    ui.overlay.panel(body, 4.0, MUTED);
    ui.overlay.circle(body.center(), 3.5, INK);
}

/// Says what an event asks and what wins its medals, and answers the keys for it.
pub(super) fn offer(
    page: &Page,
    event: &Arc<Event>,
    is_chosen: bool,
    ui: &mut Ui,
    shell: &mut Shell,
) -> Go {
    let (line, best) = (page.caption(), shell.laurels.bests.get(&event.name).cloned());
    let mut right = line.at(Anchor::RIGHT);
    for (&target, medal) in event.goal.targets.iter().rev().zip([4, 3, 2, 1]) {
        let style = TextStyle::display(12.5).flat().anchor(Anchor::RIGHT);
        let figure = ui.overlay.text(right, style, shell.score(event.goal.measure, target));
        let disc = figure.at(Anchor::LEFT) - Vec2::X * 15.0;
        let is_won = Some(medal) <= best.as_ref().and_then(|best| best.medal);
        if is_won {
            ui.medal(disc, 10.0, medal)
        } else {
            ui.medal_to_win(disc, 7.0, medal)
        }
        right.x = disc.x - 24.0;
    }
    let style = TextStyle::body(14.0).flat().anchor(Anchor::LEFT).fit(right.x - line.min.x);
    ui.overlay.text(line.at(Anchor::LEFT), style, said(&event.line));

    let can_be_copied = best.is_some() && event.tier.is_none();
    let hints = [
        Some((Command::Confirm, ui::PLAY)),
        Some((SHOW_BOT, WATCH_BOT)),
        best.as_ref().map(|_| (Command::Watch, WATCH_BEST)),
        can_be_copied.then_some((COPY, COPY_RESULT)),
        Some((Command::WorldRecords, ui::WORLD_RECORDS)),
    ];
    page.hints(ui, shell, &hints);
    if can_be_copied && ui.takes(COPY) {
        copy_result(event, shell);
    }
    if let Some(board) =
        ui.takes(Command::WorldRecords).then(|| shell.catalogue.board_of(event)).flatten()
    {
        return open_board(board, shell);
    }
    match best {
        _ if is_chosen => Go::Load(Load::Event(event.name.clone())),
        _ if ui.takes(SHOW_BOT) => Go::Load(Load::Demonstration(event.clone())),
        Some(best) if ui.takes(Command::Watch) => Go::Load(Load::Record(best.run, Purpose::Watch)),
        _ => Go::Stay,
    }
}
