//! The menus and screens, worked by keys, pad and mouse with no window.

mod builder;
mod controls;
mod cups;
mod editor;
mod every_row;
mod garage;
mod initials;
mod level_grid;
mod long_modes;
mod mouse;
mod online;
mod own_files;
mod own_game;
mod player;
mod playing;
mod results;
mod saving;
#[path = "../common/server.rs"]
mod server;
mod sharing;
mod tour;
mod viewer;
mod world;

use norimono_sim::{Bot, Game, Options, Run, Setup, Skill, Ticks};

const ASTEROIDS: &str = "game=asteroids&seed=1";

/// A bot's run that is not marked as one, so that it can stand for a person's.
fn played<G: Game>(options: Options, skill: Skill, ticks: Ticks) -> Run<G> {
    let mut run = Run::<G>::new(Setup::new(options).unwrap());
    let mut bot = G::Bot::new(run.game(), 0, skill, 1);
    while run.tick() < ticks && run.game().outcome().is_none() {
        run.step(&[bot.controls(run.game())]);
    }
    run
}
