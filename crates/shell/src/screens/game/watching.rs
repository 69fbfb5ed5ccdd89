//! Watching a replay: pausing, seeking, filming, and taking the controls.

use glam::Vec2;
use norimono_cabinet::hud::BAD;
use norimono_cabinet::{ViewOptions, Viewer};
use norimono_render::Anchor;
use norimono_sim::{TICKS_PER_SECOND, Ticks, printable};
use web_time::Instant;

use super::deck::{Deck, State};
use super::next::{Next, STAY};
use super::orbiter::Orbiter;
use super::show::Show;
use crate::input::{Command, Context};
use crate::screens::event_words::said;
use crate::screens::run_words::mark_names;
use crate::screens::{Go, Shell};
use crate::session::Clip;
use crate::ui::Ui;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const LIFE_SPEED: usize = 2;
const SEEK: Ticks = 5 * TICKS_PER_SECOND;
/// The panel makes way for the picture after this many seconds untouched.
const SHOWN_SECONDS: f32 = 5.0;
const SHOWN_WITHOUT_HUD: f32 = 1.5;

norimono_cabinet::phrases! {
    REPLAY = "Replay", "リプレイ";
    FOLLOWING = "Following {}", "{}を追跡中";
}

pub(super) struct Watching {
    pub is_paused: bool,
    speed: usize,
    is_scrubbing: bool,
    untouched: f32,
    hides_hud: bool,
    orbiter: Option<Orbiter>,
    /// Where the pointer was, while it is dragging the picture.
    grip: Option<Vec2>,
}

impl Default for Watching {
    fn default() -> Self {
        Self {
            is_paused: false,
            speed: LIFE_SPEED,
            is_scrubbing: false,
            untouched: 0.0,
            hides_hud: false,
            orbiter: None,
            grip: None,
        }
    }
}

impl Watching {
    pub fn is_still(&self) -> bool {
        self.is_paused && self.untouched >= SHOWN_SECONDS
    }

    pub fn context(&self) -> Context {
        if self.orbiter.is_some() { Context::Orbit } else { Context::Viewer }
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        let deck = Deck::new(ui.overlay.bounds(), show.viewers(), shell.settings.hud_size.factor());
        // A click on a panel that has faded only brings it back.
        if ui.command == Some(Command::Click) && self.opacity(show, &deck) > 0.0 {
            deck.draw(show, self.state(), ui, shell);
        }
        if let Some(command) = ui.command.or(ui.follow_up.map(|_| Command::Point)) {
            self.untouched = 0.0;
            return self.obey(command, show, ui.pointer, &deck, shell);
        }
        self.untouched += ui.seconds;
        self.is_scrubbing &= shell.input.is_dragging();
        self.grip.take_if(|_| !shell.input.is_dragging());
        show.session.view_options_mut().orbit =
            self.orbiter.as_mut().map(|it| it.advance(ui.seconds));
        if !self.is_paused && !self.is_scrubbing {
            self.play(show, ui.seconds, shell);
        }

        let opacity = self.opacity(show, &deck);
        if !self.hides_hud && (opacity <= 0.0 || !deck.covers_hud) {
            show.draw_hud(ui.overlay, shell);
            show.draw_target(ui, shell);
        }
        ui.overlay.set_opacity(if self.hides_hud { opacity } else { 1.0 });
        let badge = (opacity > 0.0 || !self.hides_hud).then(|| ui.badge(BAD, REPLAY));
        if let Some(badge) = badge.filter(|_| opacity > 0.0) {
            ui.overlay.set_opacity(opacity);
            let at = badge.at(Anchor::TOP) - Vec2::Y * 14.0;
            ui.note(at, Anchor::BOTTOM, 520.0, self.caption(show, shell));
            deck.draw(show, self.state(), ui, shell);
        }
        ui.overlay.set_opacity(1.0);
        STAY
    }

    fn state(&self) -> State {
        State {
            is_paused: self.is_paused,
            speed: SPEEDS[self.speed],
            hides_hud: self.hides_hud,
            is_orbiting: self.orbiter.is_some(),
        }
    }

    fn opacity(&self, show: &Show, deck: &Deck) -> f32 {
        // At the end the panel says what can be done next, and in a pause it stays if it can.
        let is_at_end = show.session.length() == Some(show.session.tick());
        let stays = self.is_scrubbing
            || (!self.hides_hud && (is_at_end || (self.is_paused && !deck.covers_hud)));
        let shown = if self.hides_hud { SHOWN_WITHOUT_HUD } else { SHOWN_SECONDS };
        if stays { 1.0 } else { (shown - self.untouched) * 3.0 }
    }

    fn play(&mut self, show: &mut Show, seconds: f32, shell: &mut Shell) {
        self.is_paused = !show.advance(seconds, SPEEDS[self.speed], shell);
        shell.feedback.clear_jolts();
        // Faster than this, the sounds are only noise.
        if SPEEDS[self.speed] > 2.0 {
            shell.feedback.cues.clear();
        } else {
            show.session.hum(&mut shell.feedback.cues);
        }
    }

    /// What is being watched: whose it is, its mode, its result and its marks.
    fn caption(&self, show: &Show, shell: &Shell) -> String {
        let session = &show.session;
        let score = |result| shell.score(session.measure(), result);
        let marks = mark_names(session.marks(), session.table().changed_tuning);
        let mut words = Vec::from_iter(show.author());
        words.push(match session.event() {
            Some((event, _)) => said(&event.title).into(),
            None => printable(show.info().word(&session.options().mode)),
        });
        words.extend(session.result().map(score));
        for mark in marks.map(|mark| mark.to_string()) {
            words.extend((!words.contains(&mark)).then_some(mark));
        }
        if let [only] = session.view_options().viewers[..]
            && session.entrants().len() + only.seat > 1
        {
            words.push(FOLLOWING.with(&[&session.name(only.seat)]));
        }
        let camera = show.info().views.get(session.view_options().viewers[0].view);
        words.extend(camera.filter(|_| self.orbiter.is_none()).map(ToString::to_string));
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
            Command::Back | Command::Orbit | Command::View(_) if self.orbiter.is_some() => {
                self.orbiter = None
            }
            Command::Back => return Next::Go(Go::Back),
            Command::Orbit => (self.orbiter, self.is_paused) = (Some(Orbiter::default()), true),
            Command::HideHud => self.hides_hud ^= true,
            Command::SaveClip => {
                shell.film(Clip::new(show.title(), &*show.session, !self.hides_hud))
            }
            Command::TakeOver if show.can_be_played() => {
                // At the end there would be nothing left to play.
                if show.session.outcome().is_some() {
                    back_to_play(show);
                }
                show.session.take_over();
                return Next::Resume;
            }
            Command::BeatThisRun if show.set_out_to_beat(None) => return Next::Start,
            Command::NextSeat => follow_next_seat(show),
            Command::Export => show.export(shell),
            Command::KeepLevel => shell.keep_level(&*show.session),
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
                show.session.step(&[], &mut shell.feedback);
                (show.blend, self.is_paused) = (1.0, true);
            }
            Command::View(_) => (0..show.viewers()).for_each(|viewer| show.next_view(viewer)),
            Command::Click => {
                self.is_scrubbing = deck.track.inset(-18.0).contains(pointer);
                let can_orbit = self.is_paused || self.orbiter.is_some();
                self.grip = Some(pointer).filter(|_| can_orbit && !deck.area.contains(pointer));
            }
            Command::Point => {
                if let Some(grip) = &mut self.grip {
                    self.orbiter
                        .get_or_insert_default()
                        .drag(pointer - std::mem::replace(grip, pointer));
                }
            }
            command => self.orbiter.iter_mut().for_each(|orbiter| orbiter.obey(command)),
        }
        if self.is_scrubbing && matches!(command, Command::Click | Command::Point) {
            let share = (pointer.x - deck.track.min.x) / deck.track.size().x;
            seek(show, (share * length as f32) as Ticks);
        }
        STAY
    }
}

/// From the players' own panes to each seat alone in turn, and back.
fn follow_next_seat(show: &mut Show) {
    let session = &mut show.session;
    let mut viewers = match session.view_options().viewers[..] {
        [only] if only.seat + 1 < session.seats() => vec![Viewer::of(only.seat + 1)],
        [_] if session.marks().online => vec![Viewer::of(0)],
        [_] => ViewOptions::for_players(session.options().players).viewers,
        _ => vec![Viewer::of(0)],
    };
    let view = session.view_options().viewers[0].view;
    viewers.iter_mut().for_each(|viewer| viewer.view = view);
    session.view(viewers);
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
