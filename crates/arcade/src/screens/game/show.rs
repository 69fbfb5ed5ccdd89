//! What every phase of a game on screen does with its session: run it, draw it and save it.

use norimono_render::Overlay;
use norimono_sim::{Controls, Ticks, seconds};

use super::ghost::Ghost;
use crate::app::{Clock, Shell, fresh_seed};
use crate::cabinet::Info;
use crate::input::{Action, Scheme};
use crate::records::RunId;
use crate::session::Session;
use crate::ui::KeyHint;

/// A run given up sooner than this is a false start, and isn't kept.
const SHORTEST_KEPT: Ticks = seconds(5.0);

crate::phrases! {
    REWIND = "Hold to rewind", "長押しで巻き戻し";
}

pub(super) struct Show {
    pub session: Box<dyn Session>,
    pub clock: Clock,
    /// How far between its last two states to draw the game.
    pub blend: f32,
    /// The run's place in the records, once it is saved.
    pub saved: Option<RunId>,
    ghost: Ghost,
    is_warm: bool,
}

impl Show {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            session,
            clock: Clock::default(),
            blend: 1.0,
            saved: None,
            ghost: Ghost::default(),
            is_warm: false,
        }
    }

    pub fn info(&self) -> &'static Info {
        self.session.game().info
    }

    pub fn players(&self) -> usize {
        self.session.options().players.into()
    }

    fn is_live(&self) -> bool {
        self.session.length().is_none()
    }

    /// Brings the session and the devices up to date with each other and with the settings.
    pub fn prepare(&mut self, shell: &mut Shell) {
        let (info, is_live) = (self.info(), self.is_live());
        if !std::mem::replace(&mut self.is_warm, true) {
            shell.speaker.warm(info.sounds);
        }
        let (two_players, pedals, mouse_aim) =
            (self.players() > 1, info.has_pedals, info.has_mouse_aim);
        shell.input.set_scheme(Scheme { two_players, pedals, mouse_aim });
        let outlook = self.session.outlook();
        shell.dress(outlook);
        outlook.looks_back = [0, 1].map(|player| shell.input.looks_back(player));
        outlook.aids.clear();
        outlook.aids.extend(
            info.aids.iter().map(|aid| aid.name).filter(|name| is_live && shell.settings.aid(name)),
        );
        self.session.switch_on(shell.quality);
        if is_live {
            self.ghost.update(&mut *self.session, shell);
        }
    }

    /// Plays the ticks that `seconds` hold at a `speed`. False once a replay has ended.
    pub fn advance(&mut self, seconds: f32, speed: f32, shell: &mut Shell) -> bool {
        let mut goes_on = true;
        for _ in 0..self.clock.ticks_due(seconds, speed) {
            let pressed =
                if shell.input.is_playing() { shell.input.controls() } else { [Controls::NONE; 2] };
            goes_on = self.session.step(pressed, &mut shell.feedback);
        }
        self.blend = if goes_on { self.clock.blend() } else { 1.0 };
        goes_on
    }

    /// Goes to a tick without playing through to it.
    pub fn seek(&mut self, tick: Ticks) {
        self.session.seek(tick);
        self.blend = 1.0;
    }

    /// Moves a player on to the next camera.
    pub fn next_view(&mut self, player: usize) {
        let count = self.info().views.len().max(1);
        if let Some(view) = self.session.outlook().views.get_mut(player) {
            *view = (*view + 1) % count;
        }
    }

    /// A player's controls, in the names of the device in hand.
    pub fn hints(&self, player: usize, shell: &Shell) -> Vec<KeyHint> {
        let rewind = Some((Action::Rewind, REWIND)).filter(|_| self.session.marks().practice);
        let actions = self.info().hints_for(&self.session.options().mode).iter().copied();
        let hint = |(action, does)| Some((shell.input.hint(player, action)?, does));
        actions.chain(rewind).filter_map(hint).collect()
    }

    pub fn draw_hud(&mut self, overlay: &mut Overlay, shell: &Shell) {
        overlay.set_zoom(shell.settings.hud_size.factor());
        self.session.hud(self.blend, overlay);
        overlay.set_zoom(1.0);
        overlay.set_opacity(1.0);
    }

    /// Enters the run in the records, unless it is there already or is only being watched.
    pub fn save(&mut self, shell: &mut Shell) {
        let is_worth_keeping =
            self.session.tick() >= SHORTEST_KEPT || self.session.outcome().is_some();
        if self.is_live() && self.saved.is_none() && is_worth_keeping {
            let record = self.session.record(shell.settings.initials);
            self.saved = Some(shell.records.add(record, self.session.packer()));
            shell.records_revision += 1;
        }
    }

    pub fn retry(&mut self, shell: &mut Shell) {
        self.save(shell);
        self.session.retry(fresh_seed());
        (self.saved, self.blend) = (None, 1.0);
    }

    /// Hands the player the replay as a file.
    pub fn export(&self, shell: &Shell) {
        let options = self.session.options();
        let title = format!("{} {} {}", self.session.game().name, options.mode, options.level);
        shell.storage.export(&title, self.session.packer());
    }
}
