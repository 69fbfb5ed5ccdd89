//! A browser's command line: the link, such as `?game=race&level=coast&seed=7`.

use std::str::FromStr;

use norimono_sim::{Options, SetupError};

use crate::app::fresh_seed;
use crate::arcade::{Arcade, Order};

/// Starts the app on the game that the link names, or else on the menu.
#[cfg(target_arch = "wasm32")]
pub(crate) fn follow(arcade: Arcade) -> std::process::ExitCode {
    use crate::app::{self, App};
    use crate::platform::{Storage, Store, page, window};
    use crate::screens::GameScreen;

    page::start_logging();
    let start = |game: String| order(&arcade, &game, page::link_parameter)?.start();
    let (first, mistake) = match page::link_parameter("game").map(start) {
        Some(Ok(session)) => (Some(Box::new(GameScreen::new(session)) as _), None),
        other => (None, other.and_then(Result::err)),
    };
    let app = App::new(arcade, Storage::new(Store::open()), first);
    if let Some(mistake) = mistake {
        app.shell.tell(format_args!("This link can't be played: {mistake}"));
    }
    let started = app::event_loop().and_then(|event_loop| app::run(event_loop, app, None));
    u8::from(started.inspect_err(window::show_failure).is_err()).into()
}

/// Only known parameters are asked for, because sites add their own to a link that is shared.
fn order(
    arcade: &Arcade,
    game: &str,
    parameter: impl Fn(&str) -> Option<String>,
) -> Result<Order, SetupError> {
    let game = arcade.game(game)?;
    let difficulty = parameter("difficulty").map(|name| name.parse()).transpose()?;
    let mut options = Options::mode(&parameter("mode").unwrap_or_default())
        .with_level(&parameter("level").unwrap_or_default())
        .with_seed(number("seed", &parameter)?.unwrap_or_else(fresh_seed))
        .with_players(number("players", &parameter)?.unwrap_or(1))
        .with_difficulty(difficulty.unwrap_or_default());
    let extras = game.modes.iter().flat_map(|mode| mode.extras);
    options
        .extras
        .extend(extras.filter_map(|extra| Some((extra.name.into(), parameter(extra.name)?))));
    Ok(Order::new(game, options.completed(game.modes)?))
}

fn number<T: FromStr>(
    name: &str,
    parameter: impl Fn(&str) -> Option<String>,
) -> Result<Option<T>, SetupError> {
    let refusal = |text: &str| SetupError::new(format!("{name} can't be {text:?}"));
    parameter(name).map(|text| text.parse().map_err(|_| refusal(&text))).transpose()
}

#[cfg(test)]
mod tests {
    use norimono_sim::Skill;

    use super::*;

    fn options(game: &str, query: &str) -> Result<Options, String> {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let parameter = |name: &str| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned());
        let order = order(&Arcade::new(), game, parameter);
        order.map(|order| order.options).map_err(|cause| cause.to_string())
    }

    #[test]
    fn a_link_gives_its_setup_whatever_a_site_has_added() {
        let options = options("asteroids", "mode=classic&seed=7&difficulty=hard&ref=feed").unwrap();
        assert_eq!((&*options.mode, options.seed, options.difficulty), ("classic", 7, Skill::Hard));
    }

    #[test]
    fn a_wrong_parameter_is_named() {
        assert_eq!(options("asteroids", "seed=-1").unwrap_err(), "seed can't be \"-1\"");
        assert!(options("asteroids", "players=9").unwrap_err().starts_with("players is 9"));
        assert!(options("chess", "").unwrap_err().starts_with("there is no game \"chess\""));
    }
}
