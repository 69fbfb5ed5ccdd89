//! What every phase of a game on screen does with its session: run it, draw it and save it.

use glam::Vec2;
use norimono_cabinet::{Action, Info, MAX_VIEWERS, Viewer, cards};
use norimono_render::{Overlay, Rect};
use norimono_sim::{Entrant, Options, Skill, Ticks};
use norimono_store::{Initials, RunId};

use super::autosave::Autosave;
use super::ghost::GhostFetcher;
use super::target::Target;
use crate::input::Scheme;
use crate::screens::Shell;
use crate::session::{Challenge, Clock, Session};
use crate::ui::{self, KeyHint, Ui};

norimono_cabinet::phrases! {
    REWIND = "Hold to rewind", "長押しで巻き戻し";
    PAD = "Pad", "パッド";
    PLUG_ONE_IN = "Plug one in", "接続してください";
}

/// What is known of whose a replay is, apart from any name in it.
pub(in crate::screens) enum Author {
    Initials(Initials),
    /// Only the title of its file.
    File(String),
    /// Its player's name on a board, and their seat.
    Ranked(String, usize),
}

pub(in crate::screens) struct Show {
    pub session: Box<dyn Session>,
    pub clock: Clock,
    /// How far between its last two states to draw the game.
    pub blend: f32,
    /// `None` for a run that is played here.
    author: Option<Author>,
    autosave: Autosave,
    ghost: GhostFetcher,
    /// In an event, the medal to go for.
    pub(super) target: Target,
    is_warm: bool,
}

impl Show {
    pub fn new(session: Box<dyn Session>, author: Option<Author>) -> Self {
        let (clock, autosave, ghost, target) = Default::default();
        Self { session, clock, blend: 1.0, author, autosave, ghost, target, is_warm: false }
    }

    pub fn continuing(session: Box<dyn Session>, id: RunId) -> Self {
        Self { autosave: Autosave::continuing(id, &*session), ..Self::new(session, None) }
    }

    pub fn info(&self) -> &'static Info {
        self.session.game().info
    }

    pub fn is_easy(&self) -> bool {
        self.session.mode().has_difficulty && self.session.options().difficulty == Skill::Easy
    }

    /// How many seats are on show. In a live run, each is played at this machine.
    pub fn viewers(&self) -> usize {
        self.session.view_options().viewers.len()
    }

    pub fn is_live(&self) -> bool {
        self.session.length().is_none()
    }

    /// Whether this machine has room for all of its players, and they played it at one.
    pub fn can_be_played(&self) -> bool {
        self.session.entrants().len() <= MAX_VIEWERS && !self.session.marks().online
    }

    pub fn can_be_beaten(&self) -> bool {
        self.can_be_played()
            && self.session.result().is_some()
            && self.session.options().round.is_none()
    }

    /// Whether it is a round that counts in a cup.
    pub fn is_round(&self) -> bool {
        self.session.options().round.is_some() && !self.session.marks().practice
    }

    /// The run's place in the records, once it is saved.
    pub fn saved(&self) -> Option<&RunId> {
        self.autosave.id.as_ref()
    }

    /// Whose the replay is.
    pub fn author(&self) -> Option<String> {
        let names = Vec::from_iter(self.session.entrants().iter().filter_map(|it| it.name()));
        Some(match self.author.as_ref().filter(|_| !self.is_live())? {
            _ if !names.is_empty() => names.join(", "),
            _ if self.session.marks().bot && !self.session.marks().practice => ui::BOT.to_string(),
            Author::Initials(initials) => initials.to_string().trim().into(),
            Author::File(name) | Author::Ranked(name, _) => name.clone(),
        })
    }

    /// Brings the session and the devices up to date with each other and with the settings.
    pub fn prepare(&mut self, shell: &mut Shell) {
        let (info, is_live) = (self.info(), self.is_live());
        if !std::mem::replace(&mut self.is_warm, true) {
            shell.wanted_sounds.push(info.sounds);
            if self.session.marks().online && !is_live {
                // Its players each had a window of their own.
                let is_own = |it: &Entrant| it.name() == Some(shell.name_in_room());
                let own = match self.author {
                    Some(Author::Ranked(_, seat)) => {
                        Some(seat).filter(|&it| it < self.session.seats())
                    }
                    _ => self.session.entrants().iter().position(is_own),
                };
                self.session.view(vec![Viewer::of(own.unwrap_or(0))]);
            }
            let view =
                shell.settings.choices(self.session.game().name).view() % info.views.len().max(1);
            self.session
                .view_options_mut()
                .viewers
                .iter_mut()
                .for_each(|viewer| viewer.view = view);
            // Another copy of the program may have set a record meanwhile.
            shell.records.look_again();
        }
        let (players, pedals, mouse_aim) = (self.viewers(), info.has_pedals, info.has_mouse_aim);
        shell.input.set_scheme(Scheme { players, pedals, mouse_aim });
        let (is_easy, is_played, views) = (self.is_easy(), self.is_played(), self.views());
        let options = self.session.view_options_mut();
        (options.calm, options.miles) =
            (shell.settings.less_shake_and_flashing, shell.shows_miles());
        for (player, viewer) in options.viewers.iter_mut().enumerate() {
            viewer.looks_back = shell.input.looks_back(player);
            viewer.view = if viewer.view < views { viewer.view } else { 0 };
        }
        let aids = info.aids.iter().map(|aid| aid.name);
        options.aids.clear();

        options.aids.extend(aids.filter(|name| is_played && shell.settings.aid(name, is_easy)));
        self.session.dress(&shell.looks(self.session.entrants().len()));
        self.session.build_cabinet(shell.quality);
        if is_live {
            let view = self.session.view_options().viewers[0].view;
            shell.settings.choices(self.session.game().name).set_view(view);
            self.target.update(&mut *self.session, self.autosave.id.is_some(), shell);
            self.ghost.update(&mut *self.session, self.autosave.id.as_ref(), shell);
        }
    }

    /// Plays the ticks that `seconds` hold at a `speed`. False once a replay has ended.
    pub fn advance(&mut self, seconds: f32, speed: f32, shell: &mut Shell) -> bool {
        let mut goes_on = true;
        for _ in 0..self.clock.ticks_due(seconds, speed) {
            let pressed = shell.input.is_playing().then(|| shell.input.controls());
            goes_on = self.session.step(&pressed.unwrap_or_default(), &mut shell.feedback);
        }
        self.blend = if goes_on { self.clock.blend() } else { 1.0 };
        goes_on
    }

    /// Goes to a tick without playing through to it.
    pub fn seek(&mut self, tick: Ticks) {
        self.session.seek(tick);
        self.blend = 1.0;
        if self.session.outcome().is_none() {
            self.autosave.reopen();
        }
    }

    /// Whether someone at this machine has a seat in it, and is not only watching.
    fn is_played(&self) -> bool {
        let options = self.session.view_options();
        self.is_live() && (!options.is_online || options.own_seat.is_some())
    }

    /// How many cameras there are to choose from. Those who only watch have more.
    pub fn views(&self) -> usize {
        let info = self.info();
        (info.views.len() - if self.is_played() { info.spectator_views } else { 0 }).max(1)
    }

    /// Moves a viewer on to the next camera.
    pub fn next_view(&mut self, viewer: usize) {
        let count = self.views();
        if let Some(viewer) = self.session.view_options_mut().viewers.get_mut(viewer) {
            viewer.view = (viewer.view + 1) % count;
        }
    }

    /// A player's controls, in the names of the device in hand.
    pub fn hints(&self, player: usize, shell: &Shell) -> Vec<KeyHint> {
        if !shell.input.has_device(player) {
            return vec![KeyHint::new(PAD.to_string(), PLUG_ONE_IN)];
        }
        let rewind = Some((Action::Rewind, REWIND)).filter(|_| self.session.marks().practice);
        let lacks_fire = self.session.event().is_some_and(|(event, _)| event.lacks_fire);
        let actions = self.info().hints_for(&self.session.options().mode).iter().copied();
        let actions = actions.filter(|&(action, _)| !lacks_fire || action != Action::Fire);
        let hint = |(action, does)| Some(KeyHint::new(shell.input.hint(player, action)?, does));
        actions.chain(rewind).filter_map(hint).collect()
    }

    pub fn draw_hud(&mut self, overlay: &mut Overlay, shell: &Shell) {
        overlay.set_zoom(shell.settings.hud_size.factor());
        self.session.hud(self.blend, overlay);
        overlay.set_zoom(1.0);
        overlay.set_opacity(1.0);
    }

    /// In an event, draws its goal and the medal to go for.
    pub fn draw_target(&self, ui: &mut Ui, shell: &Shell) {
        ui.overlay.set_zoom(shell.settings.hud_size.factor());
        self.target.draw(&*self.session, ui, shell);
        ui.overlay.set_zoom(1.0);
    }

    pub fn save_if_due(&mut self, shell: &mut Shell) {
        self.autosave.update(&*self.session, shell);
    }

    pub fn save(&mut self, shell: &mut Shell) {
        self.autosave.save(&*self.session, shell);
    }

    /// Saves a live run for the last time.
    pub fn finish(&mut self, shell: &mut Shell) {
        if self.is_live() {
            self.autosave.finish(&*self.session, shell);
        }
    }

    pub fn retry(&mut self, shell: &mut Shell) {
        self.finish(shell);
        self.session.retry();
        (self.autosave, self.blend) = (Autosave::default(), 1.0);
    }

    /// Starts another run of the same game, if it can be played.
    pub fn play_instead(&mut self, options: Options, shell: &mut Shell) -> bool {
        self.finish(shell);
        let has_started = self.session.play_instead(options);
        if has_started {
            (self.autosave, self.blend) = (Autosave::default(), 1.0);
        }
        has_started
    }

    /// Whether it is a long run that can be left now and continued.
    pub fn can_be_continued(&self) -> bool {
        self.session.mode().is_long
            && self.session.event().is_none()
            && self.session.outcome().is_none()
            && !self.session.marks().practice
    }

    /// Tells the mouse where the first player's cards are, while there are any to choose from.
    pub fn offer_cards(&self, overlay: &Overlay, shell: &mut Shell) {
        let pick = self.session.pick(0).filter(|pick| !pick.is_made() && self.is_played());
        shell.input.set_cards(pick.map(|pick| {
            // In pixels, whatever the HUD's size.
            let per_unit = shell.settings.hud_size.factor() / overlay.to_units(Vec2::ONE).x;
            let window =
                Rect::new(Vec2::ZERO, overlay.bounds().size() / shell.settings.hud_size.factor());
            let pane = window.part((self.info().split)(window.size()).pane(0, self.viewers()));
            let areas = (0..pick.count()).map(|card| cards::area(pane, card, pick.count()));
            (
                pick,
                areas
                    .map(|area| Rect { min: area.min * per_unit, max: area.max * per_unit })
                    .collect(),
            )
        }));
    }

    /// Starts a run against this one's result, if it has one. A live run is the `player`'s own.
    pub fn set_out_to_beat(&mut self, player: Option<Initials>) -> bool {
        let Some(result) = self.session.result().filter(|_| self.can_be_beaten()) else {
            return false;
        };
        let name = self.author().or(player.map(|initials| initials.to_string().trim().into()));
        self.session.set_out_to_beat(Challenge { name: name.unwrap_or_default(), result });
        (self.autosave, self.blend) = (Autosave::default(), 1.0);
        true
    }

    /// Hands the player the replay as a file.
    pub fn export(&self, shell: &Shell) {
        let signature = match self.author {
            _ if self.is_live() => Some(shell.settings.initials),
            Some(Author::Initials(initials)) => Some(initials),
            _ => None,
        };
        shell.export_replay(self.title(), self.session.packer(signature));
    }

    /// What a file of this run is called.
    pub fn title(&self) -> String {
        let options = self.session.options();
        format!("{} {} {}", self.session.game().name, options.mode, options.level)
    }
}
