//! A bot that is held to what a person can do at a keyboard.
//!
//! Its keys are down or up, and reach the game 200 ms after it has seen why. Like a person, it
//! makes up for that by foreseeing where things will be by then. Its foresight knows neither what
//! chance will bring nor what other seats will do next, and its fingers are not quite on time.

use std::collections::VecDeque;

use norimono_sim::{Bot, Button, Controls, Game, Rng, Skill, Ticks, World, seconds};

/// From a look at the game to the first key that can answer it.
const DELAY: usize = seconds(0.2) as usize;
/// From one look to the next.
const GLANCE: Ticks = seconds(0.1);
/// No key is down or up for less than this.
const SHORTEST_PRESS: Ticks = 4;
/// A key lands up to this many ticks later than it was meant to.
const SLIP: usize = 2;

pub(crate) struct HeldBot<G: Game> {
    bot: G::Bot,
    /// The state that it expects its next keys to meet, and what it takes each seat to be pressing.
    foreseen: G,
    row: Vec<Controls>,
    unheard: Vec<G::Event>,
    hand: Hand,
}

impl<G: Game> HeldBot<G> {
    /// One for the first seat. Each seed is another try.
    pub fn new(game: &G, skill: Skill, seed: u64) -> Self {
        Self {
            bot: G::Bot::new(game, 0, skill, seed),
            foreseen: game.clone(),
            row: vec![Controls::NONE; game.seats()],
            unheard: Vec::new(),
            hand: Hand::new(seed),
        }
    }

    /// This one with a change to the bot behind its keys.
    pub fn with_manner(self, manner: fn(G::Bot) -> G::Bot) -> Self {
        Self { bot: manner(self.bot), ..self }
    }

    /// What it presses in the world's next tick.
    pub fn controls(&mut self, world: &World<G>) -> Controls {
        if world.tick().is_multiple_of(GLANCE) {
            self.foreseen.clone_from(world.game());
            self.foreseen.reroll();
            self.row.copy_from_slice(world.pressed());
            (0..DELAY).for_each(|tick| self.foresee(self.hand.on_the_way[SLIP + tick]));
        }
        let keys = self.hand.mean(self.bot.controls(&self.foreseen));
        self.foresee(keys);
        self.hand.land()
    }

    fn foresee(&mut self, keys: Controls) {
        self.row[0] = keys;
        self.unheard.clear();
        self.foreseen.step(&self.row, &mut self.unheard);
    }
}

/// Turns wishes into keys, and brings them to the game late.
struct Hand {
    /// For the stick's two axes and the two buttons.
    fingers: [Finger; 4],
    /// The keys of the last [`SLIP`] ticks, and then those of the next [`DELAY`].
    on_the_way: VecDeque<Controls>,
    slip: usize,
    rng: Rng,
}

impl Hand {
    fn new(seed: u64) -> Self {
        let on_the_way = [Controls::NONE; SLIP + DELAY].into();
        Self { fingers: Default::default(), on_the_way, slip: 0, rng: Rng::new(seed, u64::MAX / 2) }
    }

    /// Sets keys on their way. The aim stick stays as it is, as a player's aim aid works that.
    fn mean(&mut self, wish: Controls) -> Controls {
        let [across, along, fire, special] = &mut self.fingers;
        let holds = |finger: &mut Finger, button| finger.press(wish.holds(button).into()) > 0.0;
        let keys = wish
            .with_movement(across.press(wish.movement().x), along.press(wish.movement().y))
            .with(Button::Fire, holds(fire, Button::Fire))
            .with(Button::Special, holds(special, Button::Special));
        self.on_the_way.push_back(keys);
        keys
    }

    /// The keys that reach the game now.
    fn land(&mut self) -> Controls {
        let keys = |tick: usize| self.on_the_way[tick].with_aim(0.0, 0.0);
        // The slip changes only between presses, so that none is lost.
        if (1..=SLIP).all(|tick| keys(tick) == keys(0)) {
            self.slip = self.rng.below(SLIP as u32 + 1) as usize;
        }
        let aim = self.on_the_way[SLIP].aim();
        let landing = keys(SLIP - self.slip).with_aim(aim.x, aim.y);
        self.on_the_way.pop_front();
        landing
    }
}

/// Makes a stick's share of a push from taps of a key, by sigma-delta modulation.
#[derive(Default)]
struct Finger {
    /// -1, 0 or 1, and the ticks for which it must stay so.
    key: f32,
    busy: Ticks,
    /// The last wish, and how far the key has fallen short of the wishes in that direction.
    wish: f32,
    owed: f32,
}

impl Finger {
    fn press(&mut self, wish: f32) -> f32 {
        if std::mem::replace(&mut self.wish, wish) * wish <= 0.0 {
            self.owed = 0.0;
        }
        self.owed += wish;
        let key =
            if self.owed * wish > 0.0 && self.owed.abs() >= 0.5 { wish.signum() } else { 0.0 };
        self.busy = self.busy.saturating_sub(1);
        if key != self.key && self.busy == 0 {
            (self.key, self.busy) = (key, SHORTEST_PRESS);
        }
        let most = SHORTEST_PRESS as f32;
        self.owed = (self.owed - self.key).clamp(-most, most);
        self.key
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What reaches the game from a hand that wishes for so much of the stick from tick 0 on.
    fn landed(wish: f32) -> Vec<f32> {
        let mut hand = Hand::new(1);
        let tick = |_| {
            hand.mean(Controls::NONE.with_movement(wish, 0.0));
            hand.land().movement().x
        };
        (0..1200).map(tick).collect()
    }

    #[test]
    fn a_key_lands_no_sooner_than_200_ms_after_the_wish() {
        let first = landed(1.0).iter().position(|&key| key == 1.0).unwrap();
        assert!((12..=14).contains(&first), "{first}");
    }

    #[test]
    fn a_share_of_the_stick_becomes_that_share_of_the_time_with_the_key_down() {
        let keys = landed(-0.3);
        assert!(keys.iter().all(|&key| key == 0.0 || key == -1.0));
        assert!((keys.iter().sum::<f32>() / 1200.0 + 0.3).abs() < 0.03);
    }
}
