//! A browser's command line: the link, such as `?game=NAME&level=coast&seed=7`.

use norimono_sim::SetupError;
use norimono_store::Storage;

use crate::app::{App, Devices};
use crate::screens::GameScreen;
use crate::session::{Catalogue, RunRequest, number};

/// Runs the app in the page.
#[cfg(target_arch = "wasm32")]
pub(crate) fn run_page(catalogue: Catalogue) -> std::process::ExitCode {
    use crate::app::{self, RealDevices};
    use crate::platform::page;

    page::start_logging();
    let storage = Storage::new(norimono_store::Store::open());
    let app = follow(catalogue, storage, RealDevices::new(), page::link_parameter);
    let started = app::event_loop().and_then(|event_loop| app::run(event_loop, app, None));
    u8::from(started.inspect_err(page::show_failure).is_err()).into()
}

/// The app on the game that a link names, or else on the menu.
pub(crate) fn follow<D: Devices>(
    catalogue: Catalogue,
    storage: Storage,
    devices: D,
    parameter: impl Fn(&str) -> Option<String>,
) -> App<D> {
    let start = |game: String| catalogue.start(&request(&catalogue, &game, &parameter)?);
    let (first, mistake) = match parameter("game").map(start) {
        Some(Ok(session)) => (Some(Box::new(GameScreen::playing(session)) as _), None),
        other => (None, other.and_then(Result::err)),
    };
    let mut app = App::new(catalogue, storage, devices, first);
    if let Some(mistake) = mistake {
        app.shell.tell(format_args!("This link can't be played: {mistake}"));
    }
    app
}

/// Only known parameters are asked for, because sites add their own to a link that is shared.
fn request(
    catalogue: &Catalogue,
    game: &str,
    parameter: impl Fn(&str) -> Option<String>,
) -> Result<RunRequest, SetupError> {
    let game = catalogue.game(game)?;
    RunRequest::new(game, game.options(&parameter)?).in_window(number("seed", &parameter)?)
}
