//! What all screens share: the player's data and devices.

use std::fmt::Display;

use norimono_audio::Sound;
use norimono_cabinet::{Feedback, Figure, jingles};
use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{Look, Measure, Packer, printable};
use norimono_store::export::{self, ExportError, Merged};
use norimono_store::settings::{self, SettingsFile};
use norimono_store::{Notice, Record, Records, Storage, Task, pack};

use super::herald::Herald;
use super::notices::{in_words, merged_in_words};
use super::posters::Posters;
use super::showcase::Showcase;
use crate::boards::{Api, Member};
use crate::input::{Context, Input};
use crate::online::{ServerUrl, Visit, words};
use crate::platform::{clipboard, page};
use crate::session::{Catalogue, Clip, Laurels, Session, keep, wardrobe};
use crate::settings::{Settings, SpeedUnit};

norimono_cabinet::phrases! {
    COPIED = "Copied: {}", "コピーしました: {}";
    NOT_COPIED = "The clipboard can't be reached. {}", "クリップボードを使えません。{}";
    DISOWNED = "{} no longer has the name {}, so your bests stay here. You can join again under Online.",
        "{} に {} という名前はもうないため、記録は送られません。「オンライン」から再登録できます。";
}

pub(crate) struct Shell {
    pub catalogue: Catalogue,
    pub storage: Storage,
    /// A change takes effect, and is saved, at the start of the next frame.
    pub settings: Settings,
    pub records: Records,
    /// What those hold of the tour, and the revision that it was read from.
    pub laurels: Laurels,
    laurels_are_for: u32,
    pub posters: Posters,
    pub herald: Herald,
    pub input: Input,
    /// This frame's sounds and rumble.
    pub feedback: Feedback,
    /// Sounds that will soon be needed, for the speaker to prepare.
    pub wanted_sounds: Vec<&'static [&'static Sound]>,
    /// The quality that scenes are being drawn at.
    pub quality: Quality,
    pub showcase: Showcase,
    /// The online room that the player is in. It is kept here, as other screens may cover its own.
    pub visit: Option<Visit>,
    /// The name that the player's bests go up under, if they have joined a server's world records.
    pub member: Option<Member>,
    /// The server whose records they have been looking at, if they haven't.
    pub visited: Option<ServerUrl>,
    /// A GIF that is being made. It is kept here, as the player may leave its replay meanwhile.
    pub clip: Option<Clip>,
    /// Exports that are being merged in, each with its file's name.
    merges: Vec<(String, Task<Result<Merged, ExportError>>)>,
    /// Each ends with what to tell the player, if anything.
    errands: Vec<Task<Option<String>>>,
    messages: Vec<String>,
}

impl Shell {
    pub fn open(catalogue: Catalogue, storage: Storage) -> (Self, SettingsFile<Settings>) {
        let (file, settings) = SettingsFile::open(&storage, catalogue.default_settings());
        log::debug!("{settings:?}");
        let records = Records::open(&storage);
        storage.later(async |storage: &Storage| {
            storage.store().sweep();
            // Where it can't be made, the first save tells why.
            let _ = storage.store().make_levels_folder();
        });
        let shell = Self {
            laurels: Laurels::read(&records, &catalogue),
            records,
            laurels_are_for: 0,
            posters: Posters::default(),
            herald: Herald::default(),
            input: Input::default(),
            feedback: Feedback::default(),
            wanted_sounds: Vec::new(),
            quality: Quality::Low,
            showcase: Showcase::default(),
            visit: None,
            member: Member::stored(&storage),
            visited: None,
            clip: None,
            merges: Vec::new(),
            errands: Vec::new(),
            messages: Vec::new(),
            catalogue,
            storage,
            settings,
        };
        (shell, file)
    }

    /// Takes in the work that has been finished in the background.
    pub fn update(&mut self) {
        self.records.update();
        self.read_laurels();
        self.keep_in_touch(true);
        self.send_bests();
        self.errands.retain_mut(|task| {
            task.poll().map(|words| self.messages.extend(words.map(printable))).is_none()
        });
        for (name, mut task) in std::mem::take(&mut self.merges) {
            match task.poll() {
                None => self.merges.push((name, task)),
                Some(Ok(merged)) => self.take_merged(&merged),
                Some(Err(refusal)) => self.tell(format_args!("{name}: {refusal}")),
            }
        }
    }

    fn send_bests(&mut self) {
        let is_in_play = self.input.is_playing()
            || self.visit.as_ref().is_some_and(|it| it.client.lobby().is_playing);
        let is_disowned = |member: &mut Member| {
            !member.update(is_in_play, &self.records, &self.storage, &self.catalogue)
        };
        if let Some(member) = self.member.take_if(is_disowned) {
            self.tell(DISOWNED.with(&[&member.api.server, &member.name()]));
            self.visited = Some(member.api.server.clone());
            member.lapse(&self.storage);
        }
    }

    /// The server whose world records are on show, if the player knows of one.
    pub fn boards(&self) -> Option<Api> {
        let other = || self.visited.clone().or_else(|| self.usual_server().ok()?).map(Api::visitor);
        self.member.as_ref().map(|member| member.api.clone()).or_else(other)
    }

    /// Brings the laurels up to date with the records.
    pub fn read_laurels(&mut self) {
        let revision = self.records.revision();
        if std::mem::replace(&mut self.laurels_are_for, revision) != revision {
            self.laurels = Laurels::read(&self.records, &self.catalogue);
            log::debug!(
                "events with a medal: {}",
                self.laurels.bests.values().filter(|best| best.medal.is_some()).count()
            );
        }
    }

    /// The medals that say what may be worn. Until the records have been read, the settings are believed.
    pub fn medals_to_wear(&self) -> usize {
        if self.laurels_are_for == 0 { usize::MAX } else { self.laurels.progress.medals().0 }
    }

    /// What some players at this machine wear.
    pub fn looks(&self, players: usize) -> Vec<Look> {
        wardrobe::dealt(self.settings.looks, players, self.medals_to_wear())
    }

    /// Tells of what medals have earned for the garage, once play has stopped. True while it does.
    pub fn announce_rewards(&mut self, seconds: f32, overlay: &mut Overlay) -> bool {
        if self.laurels_are_for == 0
            || (self.input.context() == Context::Play && self.herald.is_counting())
        {
            return false;
        }
        let (medals, look) = (self.medals_to_wear(), self.looks(1)[0]);
        if self.herald.update(medals, seconds, self.catalogue.vehicles().first(), look) {
            self.play(&jingles::EXTRA_LIFE);
        }
        self.herald.draw(overlay);
        self.herald.is_busy()
    }

    /// Takes what the room's server has sent. A player who is not attending is shown there as away.
    pub fn keep_in_touch(&mut self, is_attending: bool) {
        self.messages.extend(self.visit.iter_mut().flat_map(|visit| visit.update(is_attending)));
    }

    pub fn play(&mut self, sound: &'static Sound) {
        self.feedback.cues.play(sound);
    }

    /// Tells the player something, without stopping play.
    pub fn tell(&mut self, words: impl Display) {
        self.messages.push(printable(words));
    }

    /// The same once some work is done, wherever the player is by then.
    pub fn tell_later(&mut self, errand: Task<Option<String>>) {
        self.errands.push(errand);
    }

    /// Puts a line on the clipboard, and shows it whether or not that can be reached.
    pub fn copy(&mut self, line: &str) {
        self.tell(if clipboard::copy(line) { COPIED } else { NOT_COPIED }.with(&[&line]));
    }

    /// All that the player has yet to be told.
    pub fn take_messages(&mut self) -> Vec<String> {
        let mut messages = std::mem::take(&mut self.messages);
        messages.extend(self.storage.take_notices().iter().map(in_words));
        messages
    }

    /// What the player is called online: in the room that they are in, or else by their own choice.
    pub fn name_in_room(&self) -> &str {
        self.visit
            .as_ref()
            .and_then(|visit| visit.client.me())
            .map_or(&self.settings.online_name.0, |me| &me.name)
    }

    /// The server that rooms are opened on and links lead to: the page's own, or the one in the settings.
    pub fn usual_server(&self) -> Result<Option<ServerUrl>, String> {
        let typed = page::address().unwrap_or_else(|| self.settings.server.0.to_string());
        let parse = || ServerUrl::parse(&typed).ok_or_else(|| words::NOT_A_SERVER.with(&[&typed]));
        (!typed.is_empty()).then(parse).transpose()
    }

    pub fn shows_miles(&self) -> bool {
        self.settings.speed_unit == SpeedUnit::MilesPerHour
    }

    /// A score in the player's units.
    pub fn score(&self, measure: Measure, score: i64) -> String {
        Figure::score(measure, score).text(self.shows_miles())
    }

    /// Hands the player a replay as a file to send to a friend.
    pub fn export_replay(&self, title: String, replay: Packer) {
        self.storage.later(async move |storage: &Storage| {
            storage.hand_over(&title, "nori", &pack(replay).await);
        });
    }

    /// The same for a stored run, whose initials go with it.
    pub fn export_record(&self, run: &Record) {
        let title = format!("{} {} {}", run.table.game, run.table.mode, run.level_title);
        let (catalogue, initials) = (self.catalogue.clone(), run.initials);
        self.records.with_replay(&run.id, async move |replay, storage: &Storage| {
            let bytes = match replay.map(|bytes| (catalogue.open_replay(&bytes), bytes)) {
                Ok((Ok(session), _)) => pack(session.packer(Some(initials))).await,
                // A run of a game that this arcade lacks goes as it is.
                Ok((Err(_), bytes)) => bytes,
                Err(notice) => return storage.tell(notice),
            };
            storage.hand_over(&title, "nori", &bytes);
        });
    }

    /// Whether a game's level came from a player, and could be one of this player's own.
    pub fn can_keep_level(&self, session: &dyn Session) -> bool {
        session.own_level().is_some() && self.catalogue.workbench(session.game().name).is_ok()
    }

    /// Puts that level among the player's own.
    pub fn keep_level(&mut self, session: &dyn Session) {
        if self.can_keep_level(session) {
            self.tell_later(keep::start(&self.catalogue, &self.storage, session));
        }
    }

    /// Starts on a GIF, unless one is being made.
    pub fn film(&mut self, clip: anyhow::Result<Clip>) {
        match clip {
            Ok(clip) => self.clip = self.clip.take().or(Some(clip)),
            Err(cause) => self.tell(cause),
        }
    }

    /// Films one more picture of the GIF, and after the last hands it to the player.
    pub fn keep_filming(&mut self, scene: &mut Scene, overlay: &mut Overlay) {
        let Some(mut clip) = self.clip.take() else { return };
        match clip.film(scene, overlay) {
            Ok(false) => self.clip = Some(clip),
            Ok(true) => {
                let (title, gif) = (clip.title.clone(), clip.finish());
                self.storage
                    .later(async move |storage: &Storage| storage.hand_over(&title, "gif", &gif));
            }
            Err(cause) => self.tell(cause),
        }
    }

    /// Hands the player all of their data as one file.
    pub fn export_data(&self) {
        self.records.export(|export, storage| match export {
            Ok(bytes) => storage.hand_over(&export_title(), export::EXTENSION, &bytes),
            Err(cause) => {
                storage.tell(Notice::NotSaved { place: export_title(), cause: cause.to_string() });
            }
        });
    }

    /// Merges such a file in.
    pub fn merge_data(&mut self, name: String, export: Vec<u8>) {
        self.merges.push((name, self.records.merge(export)));
    }

    fn take_merged(&mut self, merged: &Merged) {
        let defaults = self.catalogue.default_settings();
        if let Some(file) = &merged.settings
            && let Err(notice) = settings::merge(file, defaults, &mut self.settings)
        {
            self.storage.tell(notice);
        }
        self.tell(merged_in_words(merged));
    }
}

/// What an export that is made today is called.
fn export_title() -> String {
    format!("norimono-{}", chrono::Local::now().date_naive())
}
