//! One frame of the program: commands go to the top screen, and then time does.

use std::path::Path;

use glam::{UVec2, Vec2};
use norimono_cabinet::{jingles, language};
use norimono_render::{Anchor, Color, Overlay, Rect, Scene};
use norimono_store::Storage;
use norimono_store::settings::SettingsFile;

use super::Devices;
use super::frame_times::FrameTimes;
use super::toasts::Toasts;
use crate::input::{Command, Context, DOUBLE_CLICK, Event};
use crate::platform;
use crate::screens::{Go, Load, Loading, Screen, Shell, Title};
use crate::session::Catalogue;
use crate::settings::Settings;
use crate::ui::{Ui, sounds};

/// A still screen is drawn for this many seconds after a change, for its highlight to come to rest.
const SETTLING: f32 = 0.35;
/// How long a pad shakes at a jolt of full strength, in seconds.
const LONGEST_RUMBLE: f32 = 0.35;
/// How far a hand or a finger strays within a double click, in the overlay's units.
const DOUBLE_CLICK_REACH: f32 = 16.0;

norimono_cabinet::phrases! {
    FILMING = "Making the GIF: {}%", "GIFを作成中: {}%";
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
pub(crate) struct App<D: Devices> {
    pub shell: Shell,
    pub devices: D,
    pub overlay: Overlay,
    /// Where the focused row of the menu on the screen is.
    pub focused_row: Option<Rect>,
    /// The title at the bottom, and the screen in use on top.
    screens: Vec<Box<dyn Screen>>,
    settings_file: SettingsFile<Settings>,
    applied: Option<Settings>,
    font: Font,
    toasts: Toasts,
    has_told_of_silence: bool,
    /// The number of the latest game in the online room.
    room_game: Option<u32>,
    /// Where the last click was, and for how many more seconds another there is its second half.
    last_click: (Vec2, f32),
    /// Seconds since anything happened.
    quiet: f32,
    /// Present while F3 has them on show.
    frame_times: Option<FrameTimes>,
    /// The window's size in pixels, as of the last frame.
    size: UVec2,
    scene: Scene,
}

impl<D: Devices> App<D> {
    /// The title screen.
    pub fn new(catalogue: Catalogue, storage: Storage, devices: D) -> Self {
        let (mut shell, settings_file) = Shell::open(catalogue, storage);
        shell.wanted_sounds.extend([sounds::ALL, jingles::ALL]);
        let title: Box<dyn Screen> = Box::new(Title::default());
        Self {
            shell,
            devices,
            overlay: Overlay::default(),
            focused_row: None,
            screens: vec![title],
            settings_file,
            applied: None,
            font: Font::NotSought,
            toasts: Toasts::default(),
            has_told_of_silence: false,
            room_game: None,
            last_click: (Vec2::ZERO, 0.0),
            quiet: 0.0,
            frame_times: None,
            size: UVec2::ONE,
            scene: Scene::default(),
        }
    }

    /// Opens a screen over the one in use.
    pub fn enter(&mut self, screen: Box<dyn Screen>) {
        self.go(Go::Into(screen));
    }

    /// Takes an event from the window. The next frame answers it, but for the window's going out of
    /// use: there may be no next frame, so the game is paused and saved at once.
    pub fn feed(&mut self, event: Event) {
        if let Event::Focus(true) | Event::Hidden(false) = event {
            // What the pads did meanwhile was not meant for this window, so it is taken in first.
            self.devices.pump(&mut self.shell.input);
            self.shell.records.look_again();
        }
        if let Event::KeyDown(..) = event {
            // An earlier key of this frame may open a field, and so change what this one means.
            self.answer_commands();
        }
        self.shell.input.feed(event);
        // A stroke in the editor needs every place that the pointer passed, however slow the frame.
        let is_editing = self.shell.input.context() == Context::Edit;
        if is_editing || matches!(event, Event::Focus(false) | Event::Hidden(true)) {
            self.answer_commands();
        }
        if event == Event::Hidden(true) {
            self.save_the_rest();
        }
    }

    /// Opens a replay, a level or an export that was dropped on the window.
    pub fn open(&mut self, path: &Path) {
        self.pass(Some(Command::FocusLost), 0.0);
        let load = self.screens.last().and_then(|top| top.open(path, &self.shell.catalogue));
        self.go(Go::Load(load.unwrap_or_else(|| Load::File(path.into()))));
    }

    /// The game on the screen, unless it is the one that plays itself behind the menus.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn session(&self) -> Option<&dyn crate::session::Session> {
        self.screens.iter().rev().find_map(|screen| screen.session())
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Leaves every screen, so that a run in hand is saved, and waits for the disk.
    pub fn quit(&mut self) {
        self.go(Go::Quit);
        while self.shell.clip.is_some() && !std::thread::panicking() {
            self.shell.keep_filming(&mut self.scene, &mut self.overlay);
        }
        // A merge that is under way may have settings to add.
        self.shell.storage.flush();
        self.shell.update();
        self.save_the_rest();
        self.shell.storage.flush();
        self.take_messages();
    }

    /// Asks for the picture to be drawn again, though nothing in it has changed.
    pub fn request_redraw(&mut self) {
        self.quiet = 0.0;
    }

    /// Whether the last picture is still good, as in a pause.
    pub fn is_at_rest(&self) -> bool {
        self.quiet > SETTLING
    }

    /// Lets `seconds` pass, and lays out the overlay for a window of `size` pixels.
    pub fn update(&mut self, seconds: f32, size: UVec2) {
        self.size = size;
        self.shell.input.set_window(size.as_vec2());
        self.apply_settings();
        self.devices.pump(&mut self.shell.input);
        self.shell.input.pass_time(seconds);
        self.shell.update();
        self.quiet += seconds;
        self.mind_room();
        // A slow frame between the halves of a double click doesn't make them two clicks.
        self.answer_commands();
        self.last_click.1 -= seconds.min(0.1);
        let shows_game = self.scene_maker().is_some();
        let Shell { showcase, catalogue, quality, settings, .. } = &mut self.shell;
        if shows_game {
            showcase.clear();
        } else {
            showcase.advance(seconds, catalogue, *quality, settings.less_shake_and_flashing);
        }
        self.shell.keep_filming(&mut self.scene, &mut self.overlay);
        self.lay_out(seconds);
        if let Some(clip) = &self.shell.clip {
            let mut ui = Ui::new(&mut self.overlay, None, Vec2::ZERO, Color::WHITE);
            let at = ui.overlay.bounds().at(Anchor::BOTTOM) - Vec2::Y * 156.0;
            ui.note(at, Anchor::BOTTOM, 400.0, FILMING.with(&[&(100.0 * clip.progress()).floor()]));
            self.quiet = 0.0;
        }
        self.take_messages();
        let is_moving = self.screens.last().is_some_and(|top| !top.is_still());
        let has_news = self.shell.announce_rewards(seconds, &mut self.overlay);
        if self.toasts.advance(seconds) || has_news || !shows_game || is_moving {
            self.quiet = 0.0;
        }
        self.toasts.draw(&mut self.overlay);
        self.give_feedback();
    }

    /// Keeps a game that nobody can see paused and quiet.
    pub fn update_hidden(&mut self) {
        self.shell.keep_in_touch(false);
        self.pass(Some(Command::FocusLost), 0.0);
        self.shell.feedback.clear();
        self.devices.play(None, &self.shell.feedback.cues);
    }

    /// The frame to show. `note` goes with the frame times.
    pub fn picture(&mut self, seconds: f32, note: impl std::fmt::Display) -> (&Scene, &Overlay) {
        self.scene.begin(self.size, self.shell.quality);
        match self.scene_maker() {
            Some(place) => self.screens[place].draw_scene(&mut self.scene),
            None => self.shell.showcase.draw(&mut self.scene),
        }
        if let Some(times) = &mut self.frame_times {
            times.push(seconds);
            times.draw(&mut self.overlay, note);
        }
        (&self.scene, &self.overlay)
    }

    /// The place of the screen that decides what is behind the overlay, unless that is the showcase.
    fn scene_maker(&self) -> Option<usize> {
        match self.screens.last()?.is_opaque() {
            true => Some(self.screens.len() - 1),
            false => self.screens.iter().rposition(|screen| screen.has_scene()),
        }
    }

    /// A room's game goes on behind whatever the player has opened over it, and a new game closes that.
    fn mind_room(&mut self) {
        let game =
            self.shell.visit.as_ref().and_then(|visit| visit.client.feed()).map(|feed| feed.number);
        let is_new = std::mem::replace(&mut self.room_game, game) != game;
        let Some(room) = self.screens.iter().position(|it| it.is_room()) else { return };
        while is_new && self.screens.len() > room + 1 {
            self.go(Go::Back);
        }
        if self.screens.len() > room + 1 {
            self.screens[room].keep_up(&mut self.shell);
            self.quiet = 0.0;
        }
    }

    fn answer_commands(&mut self) {
        while let Some(command) = self.shell.input.next_command() {
            self.quiet = 0.0;
            match command {
                Command::FullScreen => self.shell.settings.full_screen ^= true,
                Command::FrameTimes => {
                    self.frame_times = self.frame_times.is_none().then(FrameTimes::default)
                }
                // Whatever the first half brought up is not what the second was aimed at.
                Command::Click if self.is_second_half_of_click() => {}
                _ => {
                    self.pass(Some(command), 0.0);
                    // A slow frame holds several commands, and each must find what the last left.
                    self.lay_out(0.0);
                }
            }
        }
    }

    fn is_second_half_of_click(&self) -> bool {
        let (place, seconds_left) = self.last_click;
        let pointer = self.overlay.to_units(self.shell.input.pointer());
        seconds_left > 0.0 && pointer.distance(place) < DOUBLE_CLICK_REACH
    }

    /// Gives the top screen some time. One that takes its place is laid out too, so no frame is blank.
    fn lay_out(&mut self, mut seconds: f32) {
        while self.pass(None, std::mem::take(&mut seconds)) {}
    }

    /// Runs the top screen once, and says whether another took its place.
    fn pass(&mut self, command: Option<Command>, seconds: f32) -> bool {
        self.overlay.begin(self.size);
        let accent = self.screens.iter().rev().find_map(|screen| screen.accent());
        let Some(top) = self.screens.last_mut() else { return false };
        self.shell.showcase.draw_veil(&mut self.overlay);
        let pointer = self.overlay.to_units(self.shell.input.pointer());
        let accent = accent.unwrap_or(self.shell.showcase.accent());
        let mut ui = Ui { seconds, ..Ui::new(&mut self.overlay, command, pointer, accent) };
        let go = top.run(&mut ui, &mut self.shell);
        self.focused_row = ui.focused_row;
        if command == Some(Command::Click) {
            self.last_click = (pointer, if ui.click_repeats { 0.0 } else { DOUBLE_CLICK });
        }
        if let Some(sound) = ui.sound {
            self.shell.play(sound);
        }
        if let Some(command) = ui.follow_up {
            self.shell.input.give(command);
        }
        let has_moved = !matches!(go, Go::Stay);
        self.go(go);
        if let Some(top) = self.screens.last() {
            self.shell.input.set_context(top.context());
        }
        has_moved
    }

    fn go(&mut self, go: Go) {
        let (top, end) = (self.screens.len().saturating_sub(1), self.screens.len());
        let first_game = self.screens.iter().position(|it| it.session().is_some()).unwrap_or(top);
        let (closed, added) = match go {
            Go::Stay => return,
            Go::Back => (top..end, None),
            Go::Into(screen) => (end..end, Some(screen)),
            Go::Instead(screen) => (top..end, Some(screen)),
            Go::Afresh(screen) => (1..end, Some(screen)),
            Go::Load(load) => (end..end, Some(Box::new(Loading::new(load, &self.shell)) as _)),
            Go::LoadInstead(load) => {
                (top..end, Some(Box::new(Loading::new(load, &self.shell)) as _))
            }
            Go::Supersede => (first_game..top, None),
            Go::Alone(screen) => (first_game..end, Some(screen)),
            Go::Quit => (0..end, None),
        };
        for mut screen in self.screens.drain(closed).rev() {
            screen.leave(&mut self.shell);
        }
        match added {
            Some(screen) => self.screens.push(screen),
            None => self.screens.last_mut().into_iter().for_each(|top| top.uncover()),
        }
        self.quiet = 0.0;
    }

    /// Saves the settings as they are, and tries again whatever could not be written.
    fn save_the_rest(&mut self) {
        self.settings_file.save(&self.shell.settings);
        self.settings_file.retry_unsaved();
        self.shell.records.retry_unsaved();
    }

    fn apply_settings(&mut self) {
        let settings = &self.shell.settings;
        let is_new = self.applied.as_ref() != Some(settings);
        let wants_japanese = is_new && settings.is_japanese();
        if self.font == Font::NotSought && (wants_japanese || self.overlay.lacks_characters()) {
            let found = platform::japanese_font()
                .map(|(file, face)| self.overlay.set_fallback_font(file, face));
            self.font = found.map_or(Font::Missing, |()| Font::Found);
        }
        if !is_new {
            return;
        }
        language::speak_japanese(wants_japanese && self.font == Font::Found);
        let volumes = [settings.master_volume, settings.music_volume, settings.effects_volume];
        self.devices.set_volumes(volumes.map(|volume| volume.factor()));
        settings.configure(&mut self.shell.input);
        self.settings_file.save(settings);
        let before = self.applied.replace(settings.clone());
        let was_asked = before.is_some_and(|old| old.language == settings.language);
        if wants_japanese && self.font == Font::Missing && !was_asked {
            self.shell.tell(if platform::IN_BROWSER { ENGLISH_ONLY } else { NO_FONT });
        }
    }

    fn take_messages(&mut self) {
        if self.devices.has_no_sound() && !std::mem::replace(&mut self.has_told_of_silence, true) {
            self.shell.tell(NO_SOUND);
        }
        for message in self.shell.take_messages() {
            log::warn!("{message}");
            self.toasts.add(message);
            self.quiet = 0.0;
        }
    }

    fn give_feedback(&mut self) {
        self.shell.wanted_sounds.drain(..).for_each(|sounds| self.devices.warm(sounds));
        let tune = self.screens.iter().rev().find_map(|screen| screen.tune()).flatten();
        self.devices.play(tune, &self.shell.feedback.cues);
        let session = self.screens.last().and_then(|top| top.session());
        for (player, viewer) in session.iter().flat_map(|it| &it.view_options().viewers).enumerate()
        {
            let jolt = self.shell.feedback.jolt(viewer.seat);
            self.shell.input.rumble(player, jolt, LONGEST_RUMBLE * jolt.sqrt());
        }
        self.shell.feedback.clear();
    }
}

impl<D: Devices> Drop for App<D> {
    /// A panic, such as a graphics driver's, still saves the run in hand.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.quit();
        }
    }
}
