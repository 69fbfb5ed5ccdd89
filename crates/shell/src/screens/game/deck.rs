//! The replay viewer's panel: a timeline and its keys, between the HUD's lower corners.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{TICKS_PER_SECOND, Ticks};

use super::show::Show;
use crate::input::{Command, Context};
use crate::screens::Shell;
use crate::ui::{self, KeyHint, Ui, command_hints};
use norimono_cabinet::Moment;
use norimono_cabinet::hud::{BAD, GOLD, INK, minutes};

const HEIGHT: f32 = 138.0;
const NARROWEST: f32 = 480.0;
const WIDEST: f32 = 900.0;
/// The width that a lower corner of one player's HUD takes, at the usual HUD size.
const CORNER: f32 = 280.0;

norimono_cabinet::phrases! {
    PAUSE = "Pause", "一時停止";
    PLAY = "Play", "再生";
    SEEK = "Seek", "移動";
    SPEED = "Speed", "速度";
    STEP = "Step", "コマ送り";
    FOLLOW = "Follow", "追跡";
    TAKE_OVER = "Take over", "ここから操作";
    ORBIT = "Orbit", "視点を回す";
    END_ORBIT = "End orbit", "視点を戻す";
    TURN = "Turn", "回転";
    TILT = "Tilt", "上下";
    ZOOM = "Zoom", "ズーム";
    HIDE_HUD = "Hide HUD", "表示を隠す";
    SHOW_HUD = "Show HUD", "表示を出す";
    SAVE_CLIP = "Last 10 s as GIF", "直前10秒をGIFに";
}

/// How the replay is being watched.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub is_paused: bool,
    pub speed: f32,
    pub hides_hud: bool,
    pub is_orbiting: bool,
}

/// Where the panel's parts are.
pub(super) struct Deck {
    pub area: Rect,
    pub play_button: Rect,
    pub track: Rect,
    /// Several viewers' HUDs, or a large one in a narrow window, leave it no room of its own.
    pub covers_hud: bool,
}

impl Deck {
    pub fn new(window: Rect, viewers: usize, hud_size: f32) -> Self {
        let room = window.size().x - 2.0 * CORNER * hud_size;
        let size = vec2(room.clamp(NARROWEST, WIDEST), HEIGHT);
        let area = window.inset(8.0).place(Anchor::BOTTOM, size);
        Self {
            area,
            play_button: Rect::new(area.min + vec2(8.0, 11.0), Vec2::splat(34.0)),
            track: Rect::new(area.min + vec2(112.0, 25.0), vec2(size.x - 250.0, 6.0)),
            covers_hud: viewers > 1 || room < NARROWEST,
        }
    }

    pub fn draw(&self, show: &Show, state: State, ui: &mut Ui, shell: &Shell) {
        ui.overlay.panel(self.area, 12.0, INK.alpha(0.92));
        self.draw_timeline(show, ui);
        self.draw_state(state.is_paused, state.speed, ui);
        self.draw_keys(show, state, ui, shell);
    }

    fn draw_timeline(&self, show: &Show, ui: &mut Ui) {
        let (tick, length) = (show.session.tick(), show.session.length().unwrap_or_default());
        let track = self.track;
        let place = |tick: Ticks| track.at(Anchor(vec2(tick as f32 / length.max(1) as f32, 0.5)));
        ui.overlay.panel(track, 3.0, Color::WHITE.alpha(0.2));
        ui.overlay.rect(Rect { max: vec2(place(tick).x, track.max.y), ..track }, ui.accent);
        // A long run has more moments than pixels, so each kind keeps its distance from its like.
        let mut last_drawn = [f32::NEG_INFINITY; 3];
        for &(tick, moment) in show.session.moments() {
            let (kind, shape, color): (_, &[_], _) = match moment {
                Moment::Milestone => {
                    (0, &[(-1.0, -7.0), (1.0, -7.0), (1.0, 7.0), (-1.0, 7.0)], Color::WHITE)
                }
                Moment::Triumph => {
                    (1, &[(0.0, -19.0), (4.5, -13.5), (0.0, -8.0), (-4.5, -13.5)], GOLD)
                }
                Moment::Setback => (2, &[(0.0, 7.0), (5.5, 16.0), (-5.5, 16.0)], BAD),
            };
            let at = place(tick);
            if at.x - last_drawn[kind] >= 8.0 {
                last_drawn[kind] = at.x;
                ui.overlay.polygon(shape.iter().map(|&corner| at + Vec2::from(corner)), color);
            }
        }
        ui.overlay.circle(place(tick), 7.5, Color::WHITE);

        let [now, end] = [tick, length].map(|ticks| minutes(ticks / TICKS_PER_SECOND));
        let times = format_args!("{now} / {end}");
        let style = TextStyle::display(13.0).flat().anchor(Anchor::CENTER).fit(112.0);
        ui.overlay.text(track.at(Anchor::RIGHT) + Vec2::X * 70.0, style, times);
    }

    fn draw_state(&self, is_paused: bool, speed: f32, ui: &mut Ui) {
        let icon = self.play_button.center();
        // As on any player, the button shows what pressing it does.
        if !is_paused {
            for x in [-4.5, 4.5] {
                let bar = Rect::anchored(Anchor::CENTER, icon + Vec2::X * x, vec2(5.0, 17.0));
                ui.overlay.rect(bar, Color::WHITE);
            }
        } else {
            let arrow = [vec2(-6.0, -9.0), vec2(9.0, 0.0), vec2(-6.0, 9.0)];
            ui.overlay.polygon(arrow.map(|corner| icon + corner), Color::WHITE);
        }
        let style = TextStyle::display(13.0).flat().anchor(Anchor::LEFT).fit(54.0);
        ui.overlay.text(icon + Vec2::X * 19.0, style, format_args!("{speed}×"));
    }

    fn draw_keys(&self, show: &Show, state: State, ui: &mut Ui, shell: &Shell) {
        let context = if state.is_orbiting { Context::Orbit } else { Context::Viewer };
        let hints = |commands: &[_]| command_hints(&shell.input, context, commands);
        let pair = |(less, more, does)| KeyHint::pair(&shell.input, context, [less, more], does);
        let pairs = match state.is_orbiting {
            true => [
                (Command::Left, Command::Right, TURN),
                (Command::Down, Command::Up, TILT),
                (Command::ZoomOut, Command::ZoomIn, ZOOM),
            ],
            false => [
                (Command::SeekBack, Command::SeekForward, SEEK),
                (Command::Slower, Command::Faster, SPEED),
                (Command::StepBack, Command::StepForward, STEP),
            ],
        };
        let mut playing =
            hints(&[(Command::PlayPause, if state.is_paused { PLAY } else { PAUSE })]);
        playing.extend(pairs.into_iter().filter_map(pair));
        let filming = [
            (show.info().views.len() > 1).then_some((Command::View(0), ui::CAMERA)),
            (show.session.seats() > 1).then_some((Command::NextSeat, FOLLOW)),
            Some((Command::Orbit, if state.is_orbiting { END_ORBIT } else { ORBIT })),
            Some((Command::HideHud, if state.hides_hud { SHOW_HUD } else { HIDE_HUD })),
            Some((Command::SaveClip, SAVE_CLIP)),
        ];
        let filming = hints(&Vec::from_iter(filming.into_iter().flatten()));
        let offers = [
            show.can_be_played().then_some((Command::TakeOver, TAKE_OVER)),
            show.can_be_beaten().then_some((Command::BeatThisRun, ui::BEAT)),
            Some((Command::Export, ui::SAVE_REPLAY)),
            shell.can_keep_level(&*show.session).then_some((Command::KeepLevel, ui::KEEP_LEVEL)),
            Some((Command::Back, ui::BACK)),
        ];
        let leaving = hints(&Vec::from_iter(offers.into_iter().flatten()));
        for (row, rise) in [(playing, 77.0), (filming, 48.0), (leaving, 19.0)] {
            let at = self.area.at(Anchor::BOTTOM) - Vec2::Y * rise;
            ui.small_key_hints(at, self.area.size().x - 28.0, &row);
        }
    }
}
