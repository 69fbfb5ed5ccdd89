//! The `screenshot` command.

use anyhow::{Result, ensure};
use norimono_render::{Overlay, Renderer, Scene};
use norimono_sim::MAX_TICKS;

use super::args::{DriverArgs, ScreenshotArgs, SetupArgs};
use super::film::Film;
use super::output::{bad_usage, save_picture, say};
use super::request::{Request, names_a_file};
use super::script::Script;
use crate::display::{explain, wanted_quality};
use crate::files;
use crate::session::Session;

pub(super) fn save(request: &Request, args: &ScreenshotArgs) -> Result<()> {
    let (mut session, mut script) = subject(request, args)?;
    let views = session.game().info.views.len().max(1);
    if args.view >= views {
        return Err(bad_usage(format!("this game's views are 0 to {}", views - 1)));
    }
    session.outlook().views = [args.view; 2];
    let wanted = request.quality.and_then(wanted_quality);
    let mut renderer = pollster::block_on(Renderer::offscreen(wanted)).map_err(explain)?;
    let quality = renderer.quality(wanted);
    let mut film = Film::start(args)?;
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    for frame in 0..args.frames {
        let tick = args.tick.saturating_add(frame.saturating_mul(args.every)).min(MAX_TICKS);
        session.fast_forward(tick, quality, || script.press());
        ensure!(
            session.tick() == tick,
            "{}: the replay ends at tick {}",
            args.subject.display(),
            session.tick()
        );
        scene.begin(args.size, quality);
        overlay.begin(args.size);
        session.draw(1.0, &mut scene);
        session.hud(1.0, &mut overlay);
        let picture = renderer.capture(&scene, &overlay)?;
        let path = match &mut film {
            Some(film) => film.add(&picture).map(|()| args.out.clone())?,
            None => {
                let place = [frame as usize, args.frames as usize];
                save_picture(&args.out, place, args.size, picture.rgba())?
            }
        };
        let (triangles, calls) = renderer.workload();
        say(format_args!(
            "{}: tick {tick}, {triangles} triangles in {calls} draw calls",
            path.display()
        ))?;
    }
    Ok(())
}

fn subject(request: &Request, args: &ScreenshotArgs) -> Result<(Box<dyn Session>, Script)> {
    let name = args.subject.to_string_lossy();
    if request.arcade.game(&name).is_ok() || !names_a_file(&args.subject) {
        return request.unattended(&name, &args.setup, &args.driver);
    }
    let (
        SetupArgs { mode: None, level: None, seed: None, difficulty: None, players: None },
        DriverArgs { bot: None, inputs: None },
        true,
    ) = (&args.setup, &args.driver, request.extras.is_empty())
    else {
        return Err(bad_usage("a replay brings its own setup and controls"));
    };
    let mut session = files::open_replay(&request.arcade, &args.subject)?;
    session.seek(0);
    Ok((session, Script::default()))
}
