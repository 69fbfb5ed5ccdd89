//! A world can go back and play ticks again, and nobody who is watching can tell.

use std::collections::VecDeque;

use glam::uvec2;
use norimono::cabinet::{Cabinet, Feedback, Frame, Presenter, ViewOptions};
use norimono::render::{Overlay, Quality, Renderer, Scene};
use norimono_sim::{Controls, Entrant, RandomPresses, Setup, Skill, World, seconds};

use crate::{for_every_cabinet, setups};

for_every_cabinet!(a_rollback_on_every_tick_changes_no_state_sound_or_picture);

/// The most ticks that are played again.
const DEPTH: usize = 8;

/// A world and its cabinet.
struct Watched<C: Cabinet> {
    world: World<C::Game>,
    presenter: Presenter<C>,
    options: ViewOptions,
    feedback: Feedback,
}

impl<C: Cabinet> Watched<C> {
    /// A person in the first seat, and bots in all others.
    fn new(setup: &Setup<C::Game>) -> Self {
        let mut entrants = vec![Entrant::bot(Skill::Hard); setup.options.players.into()];
        entrants[0] = Entrant::PERSON;
        let (world, options) =
            (World::new(setup, &entrants), ViewOptions::for_players(setup.options.players));
        let (game, entrants) = (world.game(), &entrants[..]);
        let now = Frame {
            setup,
            entrants,
            game,
            previous: game,
            blend: 1.0,
            tick: 0,
            view_options: &options,
        };
        let presenter = Presenter::new(C::new(setup, Quality::Low), &now);
        Self { world, presenter, options, feedback: Feedback::default() }
    }

    fn step(&mut self, pressed: Controls) {
        let mut events = Vec::new();
        self.world.step(&[pressed], &mut events);
        let now = (self.world.game(), self.world.tick());
        self.presenter.after_tick(now, &events, &self.options, &mut self.feedback);
    }

    fn picture(&mut self, renderer: &mut Renderer) -> Vec<u8> {
        let (mut scene, mut overlay, size) =
            (Scene::default(), Overlay::default(), uvec2(320, 180));
        scene.begin(size, Quality::Low);
        overlay.begin(size);
        self.presenter.draw(1.0, &self.options, &mut scene);
        self.presenter.hud(1.0, &self.options, &mut overlay);
        renderer.capture(&scene, &overlay).unwrap().rgba().into()
    }
}

fn a_rollback_on_every_tick_changes_no_state_sound_or_picture<C: Cabinet>() {
    let mut renderer = pollster::block_on(Renderer::offscreen(Some(Quality::Low))).unwrap();
    let mut ticks_heard = 0;
    for setup in setups::<C::Game>() {
        let [mut straight, mut rolled] = [(); 2].map(|()| Watched::<C>::new(&setup));
        let (mut person, mut past) = (RandomPresses::new(1), VecDeque::new());
        for tick in 1..=seconds(20.0) {
            let pressed = person.press();
            straight.step(pressed);

            past.push_back((rolled.world.clone(), pressed));
            past.drain(..past.len().saturating_sub(DEPTH));
            let first = tick as usize % past.len();
            rolled.world = past[first].0.clone();
            past.range(first..).for_each(|&(_, pressed)| rolled.step(pressed));

            let at = format!("{} at tick {tick}", setup.options.mode);
            assert!(rolled.world.game() == straight.world.game(), "{at}");
            assert_eq!(rolled.world.pressed(), straight.world.pressed(), "{at}");
            assert_eq!(rolled.feedback, straight.feedback, "{at}");
            ticks_heard +=
                u32::from(std::mem::take(&mut straight.feedback).cues != Default::default());
            rolled.feedback = Feedback::default();
            if tick % 200 == 0 {
                assert!(rolled.picture(&mut renderer) == straight.picture(&mut renderer), "{at}");
            }
        }
    }
    assert!(ticks_heard >= 20, "only {ticks_heard} ticks had a sound");
}
