//! A browser's command line: the link, such as `?game=NAME&level=coast&seed=7`, `?event=NAME`, `?room=CODE`
//! or `?entry=ID`.

use norimono_net::Code;
use norimono_sim::SetupError;
use norimono_store::Storage;

use crate::app::{App, Devices};
use crate::boards::Api;
use crate::online::{Invitation, ServerUrl, words};
use crate::platform::page;
use crate::screens::{BuildScreen, GameScreen, Loading, RoomScreen, Screen, follow_link};
use crate::session::{Catalogue, RunRequest, find_event, number};

/// Runs the app in the page.
#[cfg(target_arch = "wasm32")]
pub(crate) fn run_page(catalogue: Catalogue) -> std::process::ExitCode {
    use crate::app::{self, RealDevices};

    page::start_logging();
    let storage = Storage::new(norimono_store::Store::open());
    let app = follow(catalogue, storage, RealDevices::new(), page::link_parameter);
    let started = app::event_loop().and_then(|event_loop| app::run(event_loop, app, None));
    u8::from(started.inspect_err(page::show_failure).is_err()).into()
}

/// The app on the game or in the room that a link names, or else on the menu.
pub(crate) fn follow<D: Devices>(
    catalogue: Catalogue,
    storage: Storage,
    devices: D,
    parameter: impl Fn(&str) -> Option<String>,
) -> App<D> {
    let play = |game: String| {
        let session = catalogue.start(&request(&catalogue, &game, &parameter)?)?;
        Ok(Box::new(GameScreen::playing(session)) as Box<dyn Screen>)
    };
    let enter = |name: String| {
        let session = catalogue.start(&catalogue.enter(find_event(&catalogue, &name)?)?)?;
        Ok(Box::new(GameScreen::playing(session)) as Box<dyn Screen>)
    };
    // A page is told of no other server than its own, so that a link can't send it elsewhere.
    let server =
        page::address().or_else(|| parameter("server")).and_then(|it| ServerUrl::parse(&it));
    let join = |code: String| {
        let (server, code) = server
            .clone()
            .zip(Code::parse(&code))
            .ok_or(SetupError::new(words::NOT_A_LINK.text()))?;
        let is_watcher = parameter("watch").is_some();
        Ok(Box::new(RoomScreen::joining(Invitation { server, code }, None, is_watcher))
            as Box<dyn Screen>)
    };
    let first: Option<Result<_, SetupError>> = parameter("room")
        .map(join)
        .or_else(|| parameter("event").map(enter))
        .or_else(|| parameter("game").map(play));
    let mut app = App::new(catalogue, storage, devices);
    match first {
        Some(Ok(screen)) => app.enter(screen),
        Some(Err(mistake)) => app.shell.tell(format_args!("This link can't be played: {mistake}")),
        None => {
            let load =
                server.clone().and_then(|server| follow_link(&Api::visitor(server), &parameter));
            load.into_iter().for_each(|load| app.enter(Box::new(Loading::new(load, &app.shell))));
        }
    }
    app.shell.visited = server;
    let edited = parameter("edit").and_then(|file| app.shell.storage.store().path(&file).ok());
    if let Some((path, cards)) = edited.zip(BuildScreen::new(&app.shell.catalogue)) {
        // The cards open a file in the editor, and are where that comes back to.
        app.enter(Box::new(cards));
        app.open(&path);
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
    let mut options = game.options(&parameter)?;
    // The rest may depend on the level.
    options.extras.retain(|name, _| parameter(name).is_some());
    RunRequest::new(game, options).in_window(number("seed", &parameter)?)
}
