//! The player at the controls.

use glam::Vec2;
use norimono_cabinet::hud::{GOLD, MUTED};
use norimono_cabinet::jingles;
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_sim::{Outcome, Ticks, seconds};

use super::hints::StartHints;
use super::next::{Next, STAY};
use super::show::Show;
use crate::input::Command;
use crate::screens::ceremony::round_title;
use crate::screens::{Shell, finger};
use crate::ui::{self, Face, Icon, Ui, sounds};

/// Each of the three beats before play resumes.
const BEAT_SECONDS: f32 = 0.4;
/// The last explosion is watched for this long before the results come up.
const AFTERMATH: Ticks = seconds(1.5);
/// A cup's round says which it is for this long.
const INTRODUCTION: Ticks = seconds(2.5);
const REWIND_SPEED: f32 = 2.0;

norimono_cabinet::phrases! {
    TO_BEAT = "Beat {}: {}", "{}の記録 {} に挑戦";
    REWINDING = "Rewinding", "巻き戻し中";
}

#[derive(Default)]
pub(super) struct Playing {
    /// Seconds until play resumes.
    count: f32,
    hints: StartHints,
    ended_at: Option<Ticks>,
}

impl Playing {
    /// Play that begins after a short count.
    pub fn resuming() -> Self {
        Self { count: 3.0 * BEAT_SECONDS + f32::EPSILON * 4.0, ..Self::default() }
    }

    /// Play for one who needs no more hints.
    pub fn without_hints() -> Self {
        Self { hints: StartHints::spent(), ..Self::default() }
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        if shell.input.is_on_touch() && ui.is_clicked(pause_button(ui)) {
            ui.command = Some(Command::Back);
        }
        match ui.command {
            Some(Command::Back) if self.ended_at.is_some() => return Next::Results,
            Some(Command::Back | Command::FocusLost | Command::PadUnplugged)
                if self.ended_at.is_none() =>
            {
                return Next::Pause;
            }
            // A slip of the finger must not end half an hour of play.
            Some(Command::Retry) if show.can_be_continued() => return Next::Pause,
            Some(Command::Retry) => return Next::Retry,
            Some(Command::View(player)) => show.next_view(player),
            _ => {}
        }
        if ui.command.is_some() {
            return STAY;
        }

        if self.count > 0.0 {
            self.count_down(ui.seconds, shell);
        } else if show.session.marks().practice && shell.input.rewinds() {
            let back = show.clock.ticks_due(ui.seconds, REWIND_SPEED);
            show.seek(show.session.tick().saturating_sub(back));
            // Only a rewind to before the end makes it a run that can end, and be saved, again.
            if show.session.outcome().is_none() {
                self.ended_at = None;
            }
        } else {
            show.advance(ui.seconds, 1.0, shell);
            show.session.hum(&mut shell.feedback.cues);
            show.save_if_due(shell);
        }
        let tick = show.session.tick();
        if let (Some(outcome), None) = (show.session.outcome(), self.ended_at) {
            self.ended_at = Some(tick);
            show.finish(shell);
            // An event is won by a medal, however its game ended.
            let is_lost = match show.session.event() {
                Some((event, standing)) => {
                    standing.result.and_then(|it| event.goal.medal(it)).is_none()
                }
                None => outcome == Outcome::Lost,
            };
            shell.play(if is_lost { &jingles::LOSE } else { &jingles::WIN });
        }
        if self.ended_at.is_some_and(|ended| tick >= ended + AFTERMATH) {
            return Next::Results;
        }

        show.draw_hud(ui.overlay, shell);
        show.draw_target(ui, shell);
        show.offer_cards(ui.overlay, shell);
        self.hints.draw(show, ui, shell);
        self.draw_status(show, ui, shell);
        if shell.input.is_on_touch() {
            shell.input.offer_button();
            finger::draw_stick(ui, &shell.input);
            ui.icon_tile(pause_button(ui), Face::Plain, Icon::Pause);
        }
        STAY
    }

    fn count_down(&mut self, seconds: f32, shell: &mut Shell) {
        let beats_left = |count: f32| (count / BEAT_SECONDS).ceil().max(0.0);
        let before = beats_left(self.count);
        self.count -= seconds.min(BEAT_SECONDS);
        if beats_left(self.count) < before {
            shell.play(if self.count > 0.0 { &sounds::COUNT } else { &sounds::GO });
        }
        // What is tapped during the count is not saved up for the first tick.
        shell.input.controls();
    }

    fn draw_status(&self, show: &Show, ui: &mut Ui, shell: &Shell) {
        if show.session.marks().practice {
            let words = if shell.input.rewinds() { REWINDING } else { ui::PRACTICE };
            ui.badge(MUTED, words);
        } else if let Some(challenge) = show.session.challenge() {
            let target = shell.score(show.session.measure(), challenge.result);
            ui.badge(GOLD, TO_BEAT.with(&[&challenge.name, &target]));
        } else if let Some(round) =
            show.session.options().round.as_ref().filter(|_| show.session.tick() < INTRODUCTION)
        {
            ui.badge(GOLD, round_title(&round.cup, round.number, &shell.catalogue));
        }
        if self.count > 0.0 {
            let beats = self.count / BEAT_SECONDS;
            let style =
                TextStyle::display(80.0 + 30.0 * beats.fract().powi(3)).anchor(Anchor::CENTER);
            ui.overlay.text(ui.overlay.bounds().center(), style, beats.ceil().min(3.0));
        }
    }
}

/// Where a finger pauses, clear of the HUD's corners.
fn pause_button(ui: &Ui) -> Rect {
    Rect::anchored(
        Anchor::LEFT,
        ui.overlay.bounds().at(Anchor::LEFT) + Vec2::X * 12.0,
        Vec2::splat(64.0),
    )
}
