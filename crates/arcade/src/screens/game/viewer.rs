//! Watching a replay: pausing, seeking, and taking the controls.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{TICKS_PER_SECOND, Ticks};

use super::paused::CAMERA;
use super::playing::Playing;
use super::results::{BEAT, EXPORT};
use super::show::Show;
use super::{Next, Phase, STAY};
use crate::app::Shell;
use crate::cabinet::Moment;
use crate::cabinet::hud::{BAD, GOLD, INK, MUTED};
use crate::input::{Command, Context};
use crate::screens::Go;
use crate::ui::{self, Ui, command_hints};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const LIFE_SPEED: usize = 2;
const SEEK: Ticks = 5 * TICKS_PER_SECOND;
/// The controls make way for the picture after this many seconds of playing untouched.
const SHOWN_SECONDS: f32 = 4.0;
const BAR_HEIGHT: f32 = 104.0;

crate::phrases! {
    REPLAY = "Replay", "リプレイ";
    PLAY_PAUSE = "Pause", "一時停止";
    SEEK_HINT = "Seek", "移動";
    SPEED = "Speed", "速度";
    STEP = "Step", "コマ送り";
    TAKE_OVER = "Take over", "ここから操作";
}

pub(super) struct Viewer {
    pub is_paused: bool,
    speed: usize,
    is_scrubbing: bool,
    untouched: f32,
}

impl Default for Viewer {
    fn default() -> Self {
        Self { is_paused: false, speed: LIFE_SPEED, is_scrubbing: false, untouched: 0.0 }
    }
}

impl Viewer {
    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        let bounds = ui.overlay.bounds();
        let bar = bounds.place(Anchor::BOTTOM, vec2(bounds.size().x, BAR_HEIGHT));
        let track = Rect {
            min: bar.min + vec2(150.0, 32.0),
            max: vec2(bar.max.x - 170.0, bar.min.y + 40.0),
        };
        if let Some(command) = ui.command {
            self.untouched = 0.0;
            return self.obey(command, show, ui, track, shell);
        }
        self.untouched += ui.seconds;
        self.is_scrubbing &= shell.input.is_dragging();
        if !self.is_paused && !self.is_scrubbing {
            self.is_paused = !show.advance(ui.seconds, SPEEDS[self.speed], shell);
            shell.feedback.jolts = [0.0; 2];
            // Faster than this, the sounds are only noise.
            if SPEEDS[self.speed] > 2.0 {
                shell.feedback.cues.clear();
            } else {
                show.session.hum(&mut shell.feedback.cues);
            }
        }
        show.draw_hud(ui.overlay, shell);
        let style = TextStyle::display(15.0).anchor(Anchor::TOP).color(MUTED);
        ui.overlay.text(bounds.at(Anchor::TOP) + Vec2::Y * 96.0, style, REPLAY);
        if self.is_paused || self.untouched < SHOWN_SECONDS {
            ui.overlay.set_opacity(if self.is_paused {
                1.0
            } else {
                (SHOWN_SECONDS - self.untouched) * 3.0
            });
            ui.overlay.rect(bar, INK.alpha(0.9));
            self.draw_timeline(show, ui, track);
            draw_keys(show, ui, bar, shell);
            ui.overlay.set_opacity(1.0);
        }
        STAY
    }

    fn obey(
        &mut self,
        command: Command,
        show: &mut Show,
        ui: &Ui,
        track: Rect,
        shell: &mut Shell,
    ) -> Next {
        let (tick, length) = (show.session.tick(), show.session.length().unwrap_or_default());
        match command {
            Command::Back => return Next::Screen(Go::Back),
            Command::TakeOver => {
                show.session.take_over();
                return Next::Phase(Phase::Playing(Playing::resuming()));
            }
            Command::BeatThisRun => {
                show.session.challenge();
                return Next::Phase(Phase::Playing(Playing::default()));
            }
            Command::Export => show.export(shell),
            Command::PlayPause if tick < length => self.is_paused ^= true,
            Command::PlayPause | Command::Retry => {
                show.seek(0);
                self.is_paused = false;
            }
            Command::FocusLost => self.is_paused = true,
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::SeekBack => show.seek(tick.saturating_sub(SEEK)),
            Command::SeekForward => show.seek(tick + SEEK),
            Command::StepBack => {
                show.seek(tick.saturating_sub(1));
                self.is_paused = true;
            }
            Command::StepForward => {
                show.session.step(Default::default(), &mut shell.feedback);
                (show.blend, self.is_paused) = (1.0, true);
            }
            Command::View(_) => (0..2).for_each(|player| show.next_view(player)),
            Command::Click => self.is_scrubbing = track.inset(-22.0).contains(ui.pointer),
            _ => {}
        }
        if self.is_scrubbing && matches!(command, Command::Click | Command::Point) {
            show.seek(((ui.pointer.x - track.min.x) / track.size().x * length as f32) as Ticks);
        }
        STAY
    }

    fn draw_timeline(&self, show: &Show, ui: &mut Ui, track: Rect) {
        let (tick, length) = (show.session.tick(), show.session.length().unwrap_or_default());
        let place = |tick: Ticks| track.at(Anchor(vec2(tick as f32 / length.max(1) as f32, 0.5)));
        ui.overlay.panel(track, 4.0, Color::WHITE.alpha(0.2));
        ui.overlay.rect(Rect { max: vec2(place(tick).x, track.max.y), ..track }, ui.accent);
        let mut last = (None, f32::NEG_INFINITY);
        for &(tick, moment) in show.session.moments() {
            let at = place(tick) - Vec2::Y * 16.0;
            if last.0 == Some(moment) && at.x - last.1 < 6.0 {
                continue;
            }
            last = (Some(moment), at.x);
            let (shape, color): (&[_], _) = match moment {
                Moment::Milestone => {
                    (&[(-1.5, -8.0), (1.5, -8.0), (1.5, 22.0), (-1.5, 22.0)], Color::WHITE)
                }
                Moment::Triumph => (&[(0.0, -6.0), (5.0, 0.0), (0.0, 6.0), (-5.0, 0.0)], GOLD),
                Moment::Setback => (&[(-6.0, -5.0), (6.0, -5.0), (0.0, 7.0)], BAD),
            };
            ui.overlay.polygon(shape.iter().map(|&corner| at + Vec2::from(corner)), color);
        }
        ui.overlay.circle(place(tick), 9.0, Color::WHITE);

        let style = TextStyle::display(15.0).flat().anchor(Anchor::LEFT);
        let icon = track.at(Anchor::LEFT) - Vec2::X * 118.0;
        if self.is_paused {
            for x in [-5.0, 5.0] {
                ui.overlay.rect(
                    Rect::anchored(Anchor::CENTER, icon + Vec2::X * x, vec2(6.0, 20.0)),
                    Color::WHITE,
                );
            }
        } else {
            ui.overlay.polygon(
                [vec2(-7.0, -10.0), vec2(10.0, 0.0), vec2(-7.0, 10.0)].map(|at| icon + at),
                Color::WHITE,
            );
        }
        ui.overlay.text(icon + Vec2::X * 24.0, style, format_args!("{}×", SPEEDS[self.speed]));
        let [now, end] = [tick, length].map(|ticks| ticks / TICKS_PER_SECOND);
        let times = format_args!("{}:{:02} / {}:{:02}", now / 60, now % 60, end / 60, end % 60);
        ui.overlay.text(track.at(Anchor::RIGHT) + Vec2::X * 22.0, style.fit(130.0), times);
    }
}

fn draw_keys(show: &Show, ui: &mut Ui, bar: Rect, shell: &Shell) {
    let key = |command| shell.input.command_hint(Context::Viewer, command);
    let pairs = [
        (Command::SeekBack, Command::SeekForward, SEEK_HINT),
        (Command::Slower, Command::Faster, SPEED),
        (Command::StepBack, Command::StepForward, STEP),
    ];
    let mut hints =
        command_hints(&shell.input, Context::Viewer, &[(Command::PlayPause, PLAY_PAUSE)]);
    hints.extend(
        pairs.into_iter().filter_map(|(less, more, does)| {
            Some((format!("{} {}", key(less)?, key(more)?), does))
        }),
    );
    let others = [
        (Command::View(0), CAMERA),
        (Command::TakeOver, TAKE_OVER),
        (Command::BeatThisRun, BEAT),
        (Command::Export, EXPORT),
        (Command::Back, ui::BACK),
    ];
    hints.extend(command_hints(
        &shell.input,
        Context::Viewer,
        &others[usize::from(show.info().views.len() < 2)..],
    ));
    ui.key_hints(
        bar.at(Anchor::BOTTOM) - Vec2::Y * 29.0,
        Anchor::CENTER,
        bar.size().x - 48.0,
        &hints,
    );
}
