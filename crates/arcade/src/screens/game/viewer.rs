//! Watching a replay: pausing, seeking, and taking the controls.

use glam::Vec2;
use norimono_render::Anchor;
use norimono_sim::{TICKS_PER_SECOND, Ticks};
use web_time::Instant;

use super::deck::Deck;
use super::playing::Playing;
use super::show::Show;
use super::{Next, Phase, STAY};
use crate::app::Shell;
use crate::cabinet::hud::BAD;
use crate::input::Command;
use crate::printable::printable;
use crate::screens::Go;
use crate::screens::records::mark_names;
use crate::ui::{self, Ui};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const LIFE_SPEED: usize = 2;
const SEEK: Ticks = 5 * TICKS_PER_SECOND;
/// The panel makes way for the picture after this many seconds untouched.
const SHOWN_SECONDS: f32 = 5.0;

crate::phrases! {
    REPLAY = "Replay", "リプレイ";
}

pub(super) struct Viewer {
    pub is_paused: bool,
    speed: usize,
    is_scrubbing: bool,
    untouched: f32,
    /// The figure that the run ends with, if it earned one.
    result: Option<i64>,
}

impl Viewer {
    pub fn new(result: Option<i64>) -> Self {
        Self { is_paused: false, speed: LIFE_SPEED, is_scrubbing: false, untouched: 0.0, result }
    }

    pub fn is_still(&self) -> bool {
        self.is_paused && self.untouched >= SHOWN_SECONDS
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        let deck = Deck::new(ui.overlay.bounds(), show.players(), shell.settings.hud_size.factor());
        if let Some(command) = ui.command {
            self.untouched = 0.0;
            return self.obey(command, show, ui.pointer, &deck, shell);
        }
        self.untouched += ui.seconds;
        self.is_scrubbing &= shell.input.is_dragging();
        if !self.is_paused && !self.is_scrubbing {
            self.play(show, ui.seconds, shell);
        }

        // At the end the panel says what can be done next, and in a pause it stays if it can.
        let is_at_end = show.session.length() == Some(show.session.tick());
        let stays = is_at_end || self.is_scrubbing || (self.is_paused && !deck.covers_hud);
        let opacity = if stays { 1.0 } else { (SHOWN_SECONDS - self.untouched) * 3.0 };
        if opacity <= 0.0 || !deck.covers_hud {
            show.draw_hud(ui.overlay, shell);
        }
        let badge = ui.badge(BAD, REPLAY);
        if opacity > 0.0 {
            ui.overlay.set_opacity(opacity);
            let at = badge.at(Anchor::TOP) - Vec2::Y * 14.0;
            ui.note(at, Anchor::BOTTOM, 400.0, self.caption(show, shell));
            deck.draw(show, self.is_paused, SPEEDS[self.speed], ui, shell);
            ui.overlay.set_opacity(1.0);
        }
        STAY
    }

    fn play(&mut self, show: &mut Show, seconds: f32, shell: &mut Shell) {
        self.is_paused = !show.advance(seconds, SPEEDS[self.speed], shell);
        shell.feedback.jolts = [0.0; 2];
        // Faster than this, the sounds are only noise.
        if SPEEDS[self.speed] > 2.0 {
            shell.feedback.cues.clear();
        } else {
            show.session.hum(&mut shell.feedback.cues);
        }
    }

    /// What is being watched: its mode, its result and its marks.
    fn caption(&self, show: &Show, shell: &Shell) -> String {
        let session = &show.session;
        let score = |result| ui::score(session.measure(), result, shell.shows_miles()).to_string();
        let marks = mark_names(session.marks(), session.table().changed_tuning);
        let mut words = vec![printable(show.info().word(&session.options().mode))];
        words.extend(self.result.map(score).into_iter().chain(marks.map(|it| it.to_string())));
        words.join(" · ")
    }

    fn obey(
        &mut self,
        command: Command,
        show: &mut Show,
        pointer: Vec2,
        deck: &Deck,
        shell: &mut Shell,
    ) -> Next {
        let (tick, length) = (show.session.tick(), show.session.length().unwrap_or_default());
        let is_on_button = command == Command::Click && deck.play_button.contains(pointer);
        match if is_on_button { Command::PlayPause } else { command } {
            Command::Back => return Next::Screen(Go::Back),
            Command::TakeOver => {
                // At the end there would be nothing left to play.
                if show.session.outcome().is_some() {
                    back_to_play(show);
                }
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
                seek(show, 0);
                self.is_paused = false;
            }
            Command::FocusLost => self.is_paused = true,
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::SeekBack => seek(show, tick.saturating_sub(SEEK)),
            Command::SeekForward => seek(show, tick + SEEK),
            Command::StepBack => {
                seek(show, tick.saturating_sub(1));
                self.is_paused = true;
            }
            Command::StepForward => {
                show.session.step(Default::default(), &mut shell.feedback);
                (show.blend, self.is_paused) = (1.0, true);
            }
            Command::View(_) => (0..2).for_each(|player| show.next_view(player)),
            Command::Click => self.is_scrubbing = deck.track.inset(-18.0).contains(pointer),
            _ => {}
        }
        if self.is_scrubbing && matches!(command, Command::Click | Command::Point) {
            let share = (pointer.x - deck.track.min.x) / deck.track.size().x;
            seek(show, (share * length as f32) as Ticks);
        }
        STAY
    }
}

fn seek(show: &mut Show, tick: Ticks) {
    let began = Instant::now();
    show.seek(tick);
    let ms = began.elapsed().as_secs_f32() * 1000.0;
    log::debug!("seeking to tick {} took {ms:.1} ms", show.session.tick());
}

/// Goes back to a few seconds before the run was decided, which may be long before the replay ends.
fn back_to_play(show: &mut Show) {
    let (mut undecided, mut decided) = (0, show.session.tick());
    while decided - undecided > TICKS_PER_SECOND {
        let middle = undecided.midpoint(decided);
        show.seek(middle);
        match show.session.outcome() {
            Some(_) => decided = middle,
            None => undecided = middle,
        }
    }
    show.seek(decided.saturating_sub(SEEK));
}
