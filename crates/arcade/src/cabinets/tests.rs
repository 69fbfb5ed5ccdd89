//! What every cabinet owes the arcade.

use glam::uvec2;
use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{Controls, Options, Skill};

use super::built_in;
use crate::arcade::Order;

#[test]
fn every_choice_on_the_menus_has_a_name_and_every_mode_a_line() {
    for game in built_in().games {
        for mode in game.modes {
            assert!(game.info.name(mode.name).is_some_and(|name| name.line.is_some()));
            let extras =
                mode.extras.iter().flat_map(|extra| extra.choices.iter().chain([&extra.name]));
            for key in mode.levels.iter().chain(extras).filter(|key| key.parse::<u32>().is_err()) {
                assert!(game.info.name(key).is_some(), "{} has no name for {key}", game.name);
            }
        }
    }
}

#[test]
fn showing_a_run_in_any_mode_view_and_window_changes_nothing_in_it() {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    for game in built_in().games {
        for mode in game.modes {
            let options = Options::mode(mode.name).with_players(mode.max_players);
            let order = Order { bot: Some(Skill::Normal), ..Order::new(game, options) };
            let [mut shown, mut unseen] = [(); 2].map(|()| order.start().unwrap());
            for (turn, size) in
                [uvec2(1, 1), uvec2(360, 900), uvec2(3840, 2160)].into_iter().enumerate()
            {
                shown.outlook().views = [turn % game.info.views.len().max(1); 2];
                shown.fast_forward(shown.tick() + 200, Quality::Low, || Controls::NONE);
                scene.begin(size, Quality::Low);
                overlay.begin(size);
                shown.draw(0.5, &mut scene);
                shown.hud(0.5, &mut overlay);
            }
            while unseen.tick() < shown.tick() {
                unseen.step(Default::default(), &mut Default::default());
            }
            assert_eq!(shown.report(), unseen.report());
            assert!(!shown.results().headline.is_empty() || shown.outcome().is_none());
        }
    }
}
