//! The program in a window: a stack of screens, and what happens in each frame.

mod clock;
mod frame_times;
mod governor;
mod shell;
#[cfg(test)]
mod tests;
mod toasts;
mod window;

use std::path::Path;

use glam::UVec2;
use norimono_render::{Overlay, Scene};

pub(crate) use self::clock::Clock;
pub(crate) use self::frame_times::FrameTimes;
pub(crate) use self::shell::{Shell, fresh_seed};
use self::toasts::Toasts;
pub(crate) use self::window::{event_loop, run};
use crate::audio::sounds;
use crate::input::{Command, Gamepads};
use crate::platform::{self, Notice, Storage};
use crate::screens::{Go, Loading, Screen, Title};
use crate::settings::{Settings, SettingsFile};
use crate::ui::Ui;
use crate::{Arcade, language};

/// A still screen is drawn for this many seconds after a change, for its highlight to come to rest.
const SETTLING: f32 = 0.35;
/// How long a pad shakes at a jolt of full strength, in seconds.
const LONGEST_RUMBLE: f32 = 0.35;

crate::phrases! {
    NO_SOUND = "No sound device was found, so the games are silent", "サウンドデバイスが見つからないため、音は出ません";
    NO_FONT = "No Japanese font is installed (try Noto Sans CJK), so the language stays English", "日本語フォントがないため英語で表示します";
    ENGLISH_ONLY = "In a browser the language stays English", "ブラウザでは英語で表示します";
}

/// Whether the system has been searched for a font with Japanese in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Font {
    NotSought,
    Found,
    Missing,
}

/// Everything but the window itself, so that tests can run it without one.
pub(crate) struct App {
    pub shell: Shell,
    /// The title at the bottom, and the screen in use on top.
    screens: Vec<Box<dyn Screen>>,
    settings_file: SettingsFile,
    applied: Option<Settings>,
    pads: Option<Gamepads>,
    font: Font,
    toasts: Toasts,
    has_told_of_silence: bool,
    /// Seconds since anything happened.
    quiet: f32,
    /// Present while F3 has them on show.
    frame_times: Option<FrameTimes>,
    scene: Scene,
    overlay: Overlay,
}

impl App {
    /// The title screen, with `first` over it if there is one.
    pub fn new(arcade: Arcade, storage: Storage, first: Option<Box<dyn Screen>>) -> Self {
        let (mut shell, settings_file) = Shell::open(arcade, storage);
        shell.speaker.warm(sounds::menu::ALL);
        shell.speaker.warm(sounds::jingles::ALL);
        let pads =
            Gamepads::open(&mut shell.input).map_err(|cause| log::info!("no pads: {cause}")).ok();
        let title: Box<dyn Screen> = Box::new(Title::default());
        Self {
            shell,
            screens: std::iter::once(title).chain(first).collect(),
            settings_file,
            applied: None,
            pads,
            font: Font::NotSought,
            toasts: Toasts::default(),
            has_told_of_silence: false,
            quiet: 0.0,
            frame_times: None,
            scene: Scene::default(),
            overlay: Overlay::default(),
        }
    }

    /// Opens a replay or a level that was dropped on the window.
    pub fn open(&mut self, path: &Path) {
        self.pass(Some(Command::FocusLost), 0.0, self.scene.size());
        self.screens.push(Box::new(Loading::file(path, &self.shell)));
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Leaves every screen, so that a run in hand is saved, and waits for the disk.
    pub fn quit(&mut self) {
        self.go(Go::Quit);
        self.shell.records.close();
        self.shell.storage.flush();
        self.take_notices();
    }

    /// Asks for the picture to be drawn again, though nothing in it has changed.
    pub fn stir(&mut self) {
        self.quiet = 0.0;
    }

    /// Whether the last picture is still good, as in a pause.
    pub fn is_at_rest(&self) -> bool {
        self.quiet > SETTLING
    }

    /// Lets `seconds` pass, and lays out the overlay for a window of `size` pixels.
    pub fn update(&mut self, seconds: f32, size: UVec2) {
        self.apply_settings();
        if let Some(pads) = &mut self.pads {
            pads.pump(&mut self.shell.input);
        }
        self.shell.input.pass_time(seconds);
        self.shell.records_revision += u32::from(self.shell.records.update());
        self.quiet += seconds;
        while let Some(command) = self.shell.input.next_command() {
            self.quiet = 0.0;
            match command {
                Command::FullScreen => self.shell.settings.full_screen ^= true,
                Command::FrameTimes => {
                    self.frame_times = self.frame_times.is_none().then(FrameTimes::default)
                }
                _ => drop(self.pass(Some(command), 0.0, size)),
            }
        }
        let shows_game = self.screens.iter().any(|screen| screen.has_scene());
        if shows_game {
            self.shell.showcase.clear();
        } else {
            self.shell.showcase.advance(
                seconds,
                self.shell.quality,
                self.shell.settings.less_shake_and_flashing,
            );
        }
        // A screen that has just come to the top lays itself out at once, and no frame is blank.
        let mut seconds_left = seconds;
        while self.pass(None, std::mem::take(&mut seconds_left), size) {}
        self.take_notices();
        if self.toasts.advance(seconds)
            || !shows_game
            || self.screens.last().is_some_and(|top| !top.is_still())
        {
            self.quiet = 0.0;
        }
        self.toasts.draw(&mut self.overlay);
        self.give_feedback();
    }

    /// Keeps a game that nobody can see paused and quiet.
    pub fn update_hidden(&mut self, size: UVec2) {
        self.pass(Some(Command::FocusLost), 0.0, size);
        self.shell.feedback.clear();
        self.shell.speaker.music(None);
        self.shell.speaker.play(&self.shell.feedback.cues);
    }

    /// The frame to show. `note` goes with the frame times.
    pub fn picture(
        &mut self,
        seconds: f32,
        size: UVec2,
        note: impl std::fmt::Display,
    ) -> (&Scene, &Overlay) {
        self.scene.begin(size, self.shell.quality);
        match self.screens.iter_mut().rfind(|screen| screen.has_scene()) {
            Some(screen) => screen.draw_scene(&mut self.scene),
            None => self.shell.showcase.draw(&mut self.scene),
        }
        if let Some(times) = &mut self.frame_times {
            times.push(seconds);
            times.draw(&mut self.overlay, note);
        }
        (&self.scene, &self.overlay)
    }

    /// Runs the top screen once, and says whether another took its place.
    fn pass(&mut self, command: Option<Command>, seconds: f32, size: UVec2) -> bool {
        self.overlay.begin(size);
        let accent = self.screens.iter().rev().find_map(|screen| screen.accent());
        let Some(top) = self.screens.last_mut() else { return false };
        self.shell.showcase.draw_veil(&mut self.overlay);
        let pointer = self.overlay.to_units(self.shell.input.pointer());
        let accent = accent.unwrap_or(self.shell.showcase.accent());
        let mut ui =
            Ui { overlay: &mut self.overlay, command, seconds, pointer, accent, sound: None };
        let go = top.run(&mut ui, &mut self.shell);
        if let Some(sound) = ui.sound {
            self.shell.play(sound);
        }
        let has_moved = !matches!(go, Go::Stay);
        self.go(go);
        if let Some(top) = self.screens.last() {
            self.shell.input.set_context(top.context());
        }
        has_moved
    }

    fn go(&mut self, go: Go) {
        let below_top = self.screens.len().saturating_sub(1);
        let (kept, added) = match go {
            Go::Stay => return,
            Go::Back => (below_top, None),
            Go::Into(screen) => (self.screens.len(), Some(screen)),
            Go::Instead(screen) => (below_top, Some(screen)),
            Go::Afresh(screen) => (1, Some(screen)),
            Go::Quit => (0, None),
        };
        for mut screen in self.screens.drain(kept..).rev() {
            screen.leave(&mut self.shell);
        }
        self.screens.extend(added);
        self.quiet = 0.0;
    }

    fn apply_settings(&mut self) {
        let settings = &self.shell.settings;
        let is_new = self.applied.as_ref() != Some(settings);
        let wants_japanese = is_new && settings.language.is_japanese();
        if self.font == Font::NotSought && (wants_japanese || self.overlay.lacks_characters()) {
            let found = platform::japanese_font()
                .map(|(file, face)| self.overlay.set_fallback_font(file, face));
            self.font = found.map_or(Font::Missing, |()| Font::Found);
        }
        if !is_new {
            return;
        }
        let was_asked = self.applied.as_ref().is_some_and(|old| old.language == settings.language);
        if wants_japanese && self.font == Font::Missing && !was_asked {
            self.shell
                .storage
                .tell(Notice::new(if platform::IN_BROWSER { ENGLISH_ONLY } else { NO_FONT }, &[]));
        }
        language::speak_japanese(wants_japanese && self.font == Font::Found);
        let volumes = [settings.master_volume, settings.music_volume, settings.effects_volume];
        let [master, music, effects] = volumes.map(|volume| volume.factor());
        self.shell.speaker.set_volumes(master, music, effects);
        self.shell.input.configure(settings);
        self.settings_file.save(settings);
        self.applied = Some(settings.clone());
    }

    fn take_notices(&mut self) {
        if self.shell.speaker.is_silent() && !std::mem::replace(&mut self.has_told_of_silence, true)
        {
            self.shell.storage.tell(Notice::new(NO_SOUND, &[]));
        }
        for notice in self.shell.storage.take_notices() {
            log::warn!("{notice}");
            self.toasts.add(notice.to_string());
            self.quiet = 0.0;
        }
    }

    fn give_feedback(&mut self) {
        let Shell { speaker, input, feedback, .. } = &mut self.shell;
        speaker.music(self.screens.iter().rev().find_map(|screen| screen.tune()).flatten());
        speaker.play(&feedback.cues);
        for (player, jolt) in feedback.jolts.into_iter().enumerate() {
            input.rumble(player, jolt, LONGEST_RUMBLE * jolt.sqrt());
        }
        feedback.clear();
    }
}
