//! Works out what each player presses in a tick.

use glam::Vec2;
use norimono_cabinet::MAX_VIEWERS;
use norimono_sim::{Button, Controls, Pick};
use winit::keyboard::KeyCode;

use super::pads::lean;
use super::{Context, Control, Device, Input, Layout, Press, Source};

/// Counts of mouse motion in one tick that push the aim stick all the way, at normal speed.
const MOTION_FOR_FULL_AIM: f32 = 12.0;
/// A flick of the mouse is paid out over this many ticks at most, so the aim doesn't run on.
const MOTION_BACKLOG_TICKS: f32 = 6.0;

impl Input {
    /// Each player's controls for the next tick. Call it once a tick.
    pub(crate) fn controls(&mut self) -> [Controls; MAX_VIEWERS] {
        let mut controls = std::array::from_fn(|player| self.controls_of(player));
        controls[0] = match self.cards {
            Some((pick, _)) => self.at_cards(pick, controls[0]),
            None => self.with_mouse(self.with_finger(controls[0])),
        };
        self.forget_taps();
        controls
    }

    /// Whether a player is holding the control for looking back.
    pub(crate) fn looks_back(&self, player: usize) -> bool {
        self.is_down(player, Control::LookBack)
    }

    /// Whether any player is holding the control for rewinding.
    pub(crate) fn rewinds(&self) -> bool {
        (0..self.scheme.players)
            .any(|player| self.held.iter().any(|&p| self.counts(p, player, Control::Rewind)))
    }

    fn controls_of(&self, player: usize) -> Controls {
        let axis = |less, more| self.axis(player, less, more);
        let is_down = |control| self.is_down(player, control);
        let pedals = self.scheme.pedals;
        let throttle = if pedals { axis(Control::Brake, Control::Accelerate) } else { 0.0 };
        let forward = axis(Control::Down, Control::Up) + throttle;
        Controls::NONE
            .with_movement(axis(Control::Left, Control::Right), forward)
            .with_aim(
                axis(Control::AimLeft, Control::AimRight),
                axis(Control::AimDown, Control::AimUp),
            )
            .with(Button::Fire, is_down(Control::Fire) || (!pedals && is_down(Control::Accelerate)))
            .with(
                Button::Special,
                is_down(Control::Special) || (!pedals && is_down(Control::Brake)),
            )
    }

    fn counts(&self, press: Press, player: usize, control: Control) -> bool {
        self.context == Context::Play
            && !self.spent.contains(&press)
            && self.works(press, player, control)
    }

    fn is_down(&self, player: usize, control: Control) -> bool {
        self.held.iter().chain(&self.tapped).any(|&press| self.counts(press, player, control))
    }

    /// Of two opposite keys the later wins, so rolling from one to the other leaves no gap.
    fn axis(&self, player: usize, less: Control, more: Control) -> f32 {
        // A stick or trigger that is still down is read for how far it is, below.
        let is_switch = |press: &&Press| match press.1 {
            Source::Key(_) => true,
            Source::Pad(input) => lean(input).is_none() && !self.held.contains(press),
        };
        let direction = |&press: &Press| {
            let mut ends = [(less, -1.0), (more, 1.0)].into_iter();
            ends.find(|&(control, _)| self.counts(press, player, control)).map(|(_, sign)| sign)
        };
        let latest =
            self.held.iter().chain(&self.tapped).rev().filter(is_switch).find_map(direction);
        latest.unwrap_or_else(|| self.pad_travel(player, more) - self.pad_travel(player, less))
    }

    fn pad_travel(&self, player: usize, control: Control) -> f32 {
        if self.context != Context::Play || self.is_away() {
            return 0.0;
        }
        let only_steers = self.scheme.pedals && matches!(control, Control::Up | Control::Down);
        let mut furthest = 0.0_f32;
        for pad in self.pads.of(player) {
            for &source in self.bindings.sources(Layout::Pad, control) {
                if let Source::Pad(input) = source
                    && !(only_steers && lean(input).is_some())
                    && !self.spent.contains(&(Device::Pad(pad.id), source))
                {
                    furthest = furthest.max(pad.value(input, self.sensitivity.dead_zone));
                }
            }
        }
        furthest
    }

    /// A choice is made with the game's own controls, which the mouse presses for whoever points. A
    /// player who is alone may also take a card with Enter, as in any menu.
    fn at_cards(&mut self, pick: Pick, pressed: Controls) -> Controls {
        let enter = (Device::Keyboard, Source::Key(KeyCode::Enter));
        let enters = self.scheme.players == 1
            && (self.held.contains(&enter) || self.tapped.contains(&enter));
        let pressed = pressed.with(Button::Fire, enters || pressed.holds(Button::Fire));
        self.mouse.wish.take_if(|_| pressed != Controls::NONE);
        self.mouse.wish.map_or(pressed, |(card, is_clicked)| pick.toward(card, is_clicked))
    }

    fn with_mouse(&mut self, controls: Controls) -> Controls {
        let aim_per_count =
            Vec2::new(1.0, -1.0) * self.sensitivity.mouse_speed / MOTION_FOR_FULL_AIM;
        let backlog = Vec2::splat(MOTION_BACKLOG_TICKS);
        let wanted = (self.mouse.motion * aim_per_count).clamp(-backlog, backlog);
        let now = wanted.clamp(Vec2::NEG_ONE, Vec2::ONE);
        self.mouse.motion = (wanted - now) / aim_per_count;
        let aim = controls.aim() + now;
        let fires = controls.holds(Button::Fire) || self.mouse.is_firing || self.mouse.was_clicked;
        controls.with_aim(aim.x, aim.y).with(Button::Fire, fires)
    }
}
