//! The medal that a run of an event is going for: its plate in the HUD, its jingle and its ghost.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, BAD, GOLD, INK, MARGIN, MUTED};
use norimono_cabinet::jingles;
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{DT, Measure, TICKS_PER_SECOND};
use norimono_store::Task;
use norimono_tour::{Event, Goal, Medal, Standing};

use crate::screens::Shell;
use crate::screens::event_words::{figure_name, medal_name, said};
use crate::session::{Best, Session};
use crate::ui::{Ui, metal};

/// The plate's width and the height of each of its lines, and how far down the window it hangs.
const WIDTH: f32 = 214.0;
const LINE: f32 = 30.0;
const DROP: f32 = 0.41;
/// The seconds for which the goal is spelled out.
const BRIEFING: f32 = 7.0;
/// With fewer seconds than these left, any limit is shown, and then shown in red.
const LATE: u32 = 30;
const HURRY: u32 = 10;

norimono_cabinet::phrases! {
    TIME_LEFT = "Time left", "残り時間";
    TOO_LATE = "Too late for a medal", "メダル圏外";
}

#[derive(Default)]
pub(super) struct Target {
    /// The player's best before this run, and how many tiers were open then.
    pub best: Option<Best>,
    pub open_tiers: usize,
    /// Whether a medal's ghost has been asked for. With no rivals to hide it, it comes unasked.
    pub wants_ghost: bool,
    /// The medal whose ghost is on show or is being made.
    ghost: Option<Medal>,
    making: Option<Task<Option<Vec<u8>>>>,
    /// The medal that the run had won a frame ago.
    won: Option<Medal>,
}

impl Target {
    /// Call it each frame of a live run. Once that `is_saved`, the records are no longer those before it.
    pub fn update(&mut self, session: &mut dyn Session, is_saved: bool, shell: &mut Shell) {
        let Some((event, standing)) = session.event().map(|(event, it)| (event.clone(), it)) else {
            return;
        };
        if !is_saved {
            shell.read_laurels();
            self.best = shell.laurels.bests.get(&event.name).cloned();
            self.open_tiers = open_tiers(shell);
        }
        let won = session.event_medal();
        if std::mem::replace(&mut self.won, won) < won
            && won > self.held()
            && standing.outcome.is_none()
        {
            shell.play(&jingles::MEDAL);
        }

        self.wants_ghost |= session.seats() == 1;
        let can_chase = event.ghost
            && self.wants_ghost
            && session.challenge().is_none()
            && shell.records.is_current();
        if let Some((next, _)) = event.goal.next(self.held()).filter(|_| can_chase)
            && self.ghost.replace(next) != Some(next)
        {
            let catalogue = shell.catalogue.clone();
            self.making = Some(Task::spawn(move || catalogue.pacer(&event, next)));
        }
        if let Some((replay, medal)) =
            self.making.as_mut().and_then(Task::poll).flatten().zip(self.ghost)
        {
            session.set_ghost(&replay, Some(medal_name(medal).text()));
        }
    }

    /// The medal that the player had before this run.
    pub fn held(&self) -> Option<Medal> {
        self.best.as_ref()?.medal
    }

    pub fn draw(&self, session: &dyn Session, ui: &mut Ui, shell: &Shell) {
        let Some((event, standing)) = session.event() else { return };
        let goal = &event.goal;
        let left = goal.last_tick().saturating_sub(standing.tick).div_ceil(TICKS_PER_SECOND);
        let mut lines = Vec::new();
        // The game's own HUD has its score, but knows nothing of these.
        if goal.stat.is_some() || !goal.until.is_empty() {
            lines.push((
                figure_name(event),
                shell.score(goal.measure, standing.figure),
                Color::WHITE,
            ));
        }
        if goal.limit.is_some() || left < LATE {
            lines.push((
                TIME_LEFT.text(),
                hud::minutes(left).to_string(),
                if left <= HURRY { BAD } else { Color::WHITE },
            ));
        }

        let corner = ui.overlay.bounds().at(Anchor(vec2(1.0, DROP))) - Vec2::X * (MARGIN - 8.0);
        let plate = Rect::anchored(
            Anchor::TOP_RIGHT,
            corner,
            vec2(WIDTH, LINE * lines.len() as f32 + 60.0),
        );
        ui.overlay.panel(plate, 9.0, INK.alpha(0.72));
        let mut room = plate.inset(10.0);
        for (label, value, color) in lines {
            let line = room.place(Anchor::TOP, vec2(room.size().x, LINE - 10.0));
            let value = ui.overlay.text(
                line.at(Anchor::RIGHT),
                TextStyle::display(18.0).flat().color(color).anchor(Anchor::RIGHT),
                value,
            );
            let style = TextStyle::display(11.0).flat().color(GOLD).anchor(Anchor::LEFT);
            ui.overlay.text(
                line.at(Anchor::LEFT),
                style.fit(value.min.x - line.min.x - 8.0),
                label,
            );
            room.min.y += LINE;
        }
        self.draw_medal(goal, standing, room, ui, shell);
        brief(event, standing, ui);
    }

    fn draw_medal(&self, goal: &Goal, standing: Standing, room: Rect, ui: &mut Ui, shell: &Shell) {
        let Some((medal, is_won)) = in_sight(goal, standing, self.held()) else {
            let style = TextStyle::display(13.0).flat().color(MUTED).anchor(Anchor::CENTER);
            ui.overlay.text(room.center(), style.fit(room.size().x), TOO_LATE);
            return;
        };
        let target = goal.targets[usize::from(medal) - 1];
        let line = room.place(Anchor::TOP, vec2(room.size().x, 24.0));
        let disc = line.at(Anchor::LEFT) + Vec2::X * 12.0;
        if is_won {
            ui.medal(disc, 13.0, medal)
        } else {
            ui.medal_to_win(disc, 9.5, medal)
        }
        let style = TextStyle::display(14.0).flat().anchor(Anchor::RIGHT);
        let figure =
            ui.overlay.text(line.at(Anchor::RIGHT), style, shell.score(goal.measure, target));
        let style = TextStyle::display(12.0).flat().color(metal(medal)).anchor(Anchor::LEFT);
        ui.overlay.text(
            disc + Vec2::X * 19.0,
            style.fit(figure.min.x - disc.x - 26.0),
            medal_name(medal),
        );

        // Points fill the gauge, and a clock drains it.
        let share = standing.figure as f32 / target as f32;
        let share = if goal.measure == Measure::Time { 1.0 - share } else { share };
        let gauge = room.place(Anchor::BOTTOM, vec2(room.size().x - 6.0, 6.0));
        hud::gauge(
            ui.overlay,
            gauge,
            1,
            if is_won { 1.0 } else { share.clamp(0.0, 1.0) },
            metal(medal),
        );
    }
}

pub(super) fn open_tiers(shell: &Shell) -> usize {
    (1..=shell.catalogue.tour().tiers())
        .filter(|&tier| shell.laurels.progress.is_open(tier))
        .count()
}

/// The medal to show, and whether this run has won it. Points go for one medal after another. A
/// running clock goes for the first that the player lacks, and falls back as each slips away.
fn in_sight(goal: &Goal, standing: Standing, held: Option<Medal>) -> Option<(Medal, bool)> {
    let won = standing.result.and_then(|result| goal.medal(result));
    let after = |medal| goal.next(medal).map(|(next, _)| (next, false));
    match standing.result {
        _ if standing.outcome.is_some() && won.is_some() => won.map(|medal| (medal, true)),
        None if goal.measure == Measure::Time => {
            let wanted = goal.next(held).map_or(4, |(next, _)| next);
            goal.medal(standing.figure).map(|in_reach| (in_reach.min(wanted), false))
        }
        _ => after(won).or(Some((4, true))),
    }
}

/// The event's title and what to do, over the control hints.
fn brief(event: &Event, standing: Standing, ui: &mut Ui) {
    let opacity = (BRIEFING - standing.tick as f32 * DT) * 2.0;
    if opacity <= 0.0 {
        return;
    }
    let window = ui.overlay.bounds();
    let style = TextStyle::body(14.0).flat().anchor(Anchor::BOTTOM).fit(window.size().x * 0.56);
    let size = vec2(ui.overlay.measure(style, said(&event.line)) + 36.0, 62.0);
    let plate = Rect::anchored(Anchor::BOTTOM, window.at(Anchor::BOTTOM) - Vec2::Y * 70.0, size);
    ui.overlay.set_opacity(opacity.min(1.0));
    ui.overlay.panel(plate, 10.0, INK.alpha(0.78));
    let title = TextStyle::display(15.0).flat().color(GOLD).anchor(Anchor::TOP);
    ui.overlay.text(plate.inset(11.0).at(Anchor::TOP), title, said(&event.title));
    ui.overlay.text(plate.inset(11.0).at(Anchor::BOTTOM), style, said(&event.line));
    ui.overlay.set_opacity(1.0);
}
