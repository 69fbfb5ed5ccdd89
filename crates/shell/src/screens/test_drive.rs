//! Trying a level from the editor. Nothing of it is recorded, and one key goes back.

use glam::{Vec2, vec2};
use norimono_audio::Tune;
use norimono_render::{Anchor, Rect, Scene};
use norimono_sim::{Ticks, seconds};
use web_time::Instant;

use super::game::{Show, StartHints};
use super::{Go, Screen, Shell, finger};
use crate::input::{Command, Context};
use crate::session::Session;
use crate::ui::sounds::BACK;
use crate::ui::{Face, Icon, Ui};

/// A game that ends is watched for this long before the editor comes back.
const AFTERMATH: Ticks = seconds(2.5);

norimono_cabinet::phrases! {
    TO_EDITOR = "Back to the editor", "エディターへ";
    BY_FINGER = "Touch and drag to drive", "タッチしてドラッグで操作";
}

pub(super) struct TestDrive {
    show: Show,
    hints: StartHints,
    ended_at: Option<Ticks>,
    /// When it was asked for, until its first frame.
    asked_at: Option<Instant>,
    /// Whether a finger has driven yet.
    has_been_touched: bool,
}

impl TestDrive {
    pub fn new(session: Box<dyn Session>, asked_at: Instant) -> Self {
        let (show, hints) = (Show::new(session, None), StartHints::default());
        Self { show, hints, ended_at: None, asked_at: Some(asked_at), has_been_touched: false }
    }
}

impl Screen for TestDrive {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let show = &mut self.show;
        show.prepare(shell);
        shell.input.offer_button();
        if let Some(asked_at) = self.asked_at.take() {
            log::info!("a test drive has begun after {} ms", asked_at.elapsed().as_millis());
        }
        match ui.command {
            Some(Command::Retry) => {
                show.session.retry();
                self.ended_at = None;
            }
            Some(Command::View(_)) => show.next_view(0),
            None if !shell.input.is_away() => {
                show.advance(ui.seconds, 1.0, shell);
                show.session.hum(&mut shell.feedback.cues);
            }
            _ => {}
        }
        show.draw_hud(ui.overlay, shell);
        self.has_been_touched |= shell.input.finger_stick().is_some();
        if !shell.input.is_on_touch() {
            self.hints.draw(show, ui, shell);
        } else if !self.has_been_touched {
            ui.note(
                ui.overlay.bounds().at(Anchor::BOTTOM) - Vec2::Y * 24.0,
                Anchor::BOTTOM,
                500.0,
                BY_FINGER,
            );
        }
        finger::draw_stick(ui, &shell.input);

        // No game's HUD or banner is here.
        let edge = ui.overlay.bounds().at(Anchor(vec2(0.0, 0.5))) + Vec2::X * 12.0;
        let button = Rect::anchored(Anchor::LEFT, edge, vec2(230.0, 52.0));
        let key = shell
            .input
            .command_hint(Context::Play, Command::Back)
            .filter(|_| !shell.input.is_on_touch());
        let is_clicked = ui.word_tile(button, Face::Plain, Icon::Back, TO_EDITOR, key);
        let tick = show.session.tick();
        self.ended_at = self.ended_at.or(show.session.outcome().map(|_| tick));
        if is_clicked
            || ui.goes_back()
            || self.ended_at.is_some_and(|ended| tick >= ended + AFTERMATH)
        {
            log::info!("the test drive is over at tick {tick}");
            (ui.sound, ui.click_repeats) = (Some(&BACK), false);
            return Go::Back;
        }
        Go::Stay
    }

    fn context(&self) -> Context {
        Context::Play
    }

    fn is_still(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.show.session)
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        self.show.session.draw(self.show.blend, scene);
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(self.show.info().tune)
    }
}
