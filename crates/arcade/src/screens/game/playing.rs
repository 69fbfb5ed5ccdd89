//! The player at the controls.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_sim::{Outcome, Ticks, seconds};

use super::paused::Paused;
use super::results::Over;
use super::show::Show;
use super::{Next, Phase, STAY};
use crate::app::Shell;
use crate::audio::sounds::{jingles, menu};
use crate::cabinet::Split;
use crate::cabinet::hud::{GOLD, MUTED};
use crate::input::Command;
use crate::ui::{self, KeyHint, Ui};

/// How long the control hints stay up.
const HINT_SECONDS: f32 = 7.0;
/// Each of the three beats before play resumes.
const BEAT_SECONDS: f32 = 0.4;
/// The last explosion is watched for this long before the results come up.
const AFTERMATH: Ticks = seconds(1.5);
const REWIND_SPEED: f32 = 2.0;

crate::phrases! {
    pub(super) TARGET = "Target {}", "目標 {}";
    PRACTICE = "Practice", "練習";
    REWINDING = "Rewinding", "巻き戻し中";
}

#[derive(Default)]
pub(super) struct Playing {
    /// Seconds until play resumes.
    count: f32,
    /// Seconds for which the hints have been up.
    hinted: f32,
    /// Each player's hints, in the names of the device in hand.
    hints: [Vec<KeyHint>; 2],
    ended_at: Option<Ticks>,
}

impl Playing {
    /// Play that begins after a short count.
    pub fn resuming() -> Self {
        Self { count: 3.0 * BEAT_SECONDS + f32::EPSILON * 4.0, ..Self::default() }
    }

    /// A new run at once, for a player who needs no more hints.
    pub fn retry(show: &mut Show, shell: &mut Shell) -> Next {
        show.retry(shell);
        Next::Phase(Phase::Playing(Self { hinted: HINT_SECONDS, ..Self::default() }))
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        match ui.command {
            Some(Command::Back) if self.ended_at.is_some() => return Over::begin(show, shell),
            Some(Command::Back | Command::FocusLost | Command::PadUnplugged)
                if self.ended_at.is_none() =>
            {
                return Next::Phase(Phase::Paused(Paused::default()));
            }
            Some(Command::Retry) => return Self::retry(show, shell),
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
                (self.ended_at, show.saved) = (None, None);
            }
        } else {
            show.advance(ui.seconds, 1.0, shell);
            show.session.hum(&mut shell.feedback.cues);
        }
        let tick = show.session.tick();
        if let (Some(outcome), None) = (show.session.outcome(), self.ended_at) {
            self.ended_at = Some(tick);
            show.save(shell);
            shell.play(if outcome == Outcome::Lost { &jingles::LOSE } else { &jingles::WIN });
        }
        if self.ended_at.is_some_and(|ended| tick >= ended + AFTERMATH) {
            return Over::begin(show, shell);
        }

        show.draw_hud(ui.overlay, shell);
        self.draw_hints(show, ui, shell);
        self.draw_status(show, ui, shell);
        STAY
    }

    fn count_down(&mut self, seconds: f32, shell: &mut Shell) {
        let beats_left = |count: f32| (count / BEAT_SECONDS).ceil().max(0.0);
        let before = beats_left(self.count);
        self.count -= seconds.min(BEAT_SECONDS);
        if beats_left(self.count) < before {
            shell.play(if self.count > 0.0 { &menu::COUNT } else { &menu::GO });
        }
        // What is tapped during the count is not saved up for the first tick.
        shell.input.controls();
    }

    fn draw_hints(&mut self, show: &Show, ui: &mut Ui, shell: &Shell) {
        // The player may pick up a pad, so the names are looked up again twice a second.
        let is_stale = self.hinted == 0.0 || (self.hinted * 2.0).fract() + ui.seconds * 2.0 >= 1.0;
        self.hinted += ui.seconds.min(0.1);
        if self.hinted >= HINT_SECONDS {
            return;
        }
        let (players, bounds) = (show.players(), ui.overlay.bounds());
        ui.overlay.set_opacity((HINT_SECONDS - self.hinted) * 2.0);
        for (player, hints) in self.hints.iter_mut().enumerate().take(players) {
            if is_stale {
                *hints = show.hints(player, shell);
            }
            // They go between the HUD's corners or, in a half that is too narrow, above them.
            let half = 0.5 * player as f32;
            let (foot, rise, share) = match (show.info().split)(bounds.size()) {
                _ if players == 1 => (vec2(0.5, 1.0), 38.0, 0.56),
                Split::Stacked => (vec2(0.5, 0.5 + half), 28.0, 0.56),
                Split::SideBySide => (vec2(0.25 + half, 1.0), 210.0, 0.46),
            };
            let at = bounds.at(Anchor(foot)) - Vec2::Y * rise;
            ui.plated_key_hints(at, bounds.size().x * share, hints);
        }
        ui.overlay.set_opacity(1.0);
    }

    fn draw_status(&self, show: &Show, ui: &mut Ui, shell: &Shell) {
        let bounds: Rect = ui.overlay.bounds();
        if show.session.marks().practice {
            let words = if shell.input.rewinds() { REWINDING } else { PRACTICE };
            ui.badge(MUTED, words);
        } else if let Some(target) = show.session.target() {
            let target = ui::score(show.session.measure(), target, shell.shows_miles());
            ui.badge(GOLD, TARGET.with(&[&target]));
        }
        if self.count > 0.0 {
            let beats = self.count / BEAT_SECONDS;
            let style =
                TextStyle::display(80.0 + 30.0 * beats.fract().powi(3)).anchor(Anchor::CENTER);
            ui.overlay.text(bounds.center(), style, beats.ceil().min(3.0));
        }
    }
}
