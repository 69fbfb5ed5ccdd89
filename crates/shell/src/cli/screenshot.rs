//! The `screenshot` command.

use anyhow::{Result, ensure};
use norimono_cabinet::{MAX_VIEWERS, Viewer};
use norimono_render::{Overlay, Renderer, Scene};
use norimono_sim::MAX_TICKS;

use super::args::{DriverArgs, ScreenshotArgs, SetupArgs};
use super::destination::Destination;

use super::invocation::{Invocation, names_a_file};
use super::output::{bad_usage, say};
use super::script::Script;
use crate::app::explain;
use crate::session::{Gif, Session, files};
use crate::settings::QualitySetting;

pub(super) fn save(invocation: &Invocation, args: &ScreenshotArgs) -> Result<()> {
    let (mut session, mut script) = subject(invocation, args)?;
    choose_viewers(&mut *session, args)?;
    let inputs = [args.subject.as_ref(), args.setup.level.as_ref(), args.driver.inputs.as_ref()];
    let inputs = Vec::from_iter(inputs.into_iter().flatten().map(AsRef::as_ref));
    let is_film = files::has_extension(&args.out, &["gif"]);
    let count = if is_film { 1 } else { args.frames as usize };
    let destinations = Destination::numbered(&args.out, count, &inputs, &invocation.catalogue)?;

    let wanted = invocation.quality.and_then(QualitySetting::wanted);
    let mut renderer = pollster::block_on(Renderer::offscreen(wanted)).map_err(explain)?;
    let quality = renderer.quality(wanted);
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    let mut pictures = (0..args.frames).map(|frame| {
        let tick = args.tick.saturating_add(frame.saturating_mul(args.every)).min(MAX_TICKS);
        session.fast_forward(tick, quality, || script.press());
        let (subject, end) = (args.subject.clone().unwrap_or_default(), session.tick());
        ensure!(end == tick, "{}: the replay ends at tick {end}", subject.display());
        scene.begin(args.size, quality);
        overlay.begin(args.size);
        session.draw(1.0, &mut scene);
        session.hud(1.0, &mut overlay);
        let picture = renderer.capture(&scene, &overlay)?;
        let destination = &destinations[frame as usize % count];
        if !is_film {
            destination.write_picture(&picture)?;
        }
        let (path, (triangles, calls)) = (destination.0.display(), renderer.workload());
        say(format_args!("{path}: tick {tick}, {triangles} triangles in {calls} draw calls"))?;
        Ok(picture)
    });
    if is_film {
        let mut gif = Gif::new(args.every)?;
        pictures.try_for_each(|picture| gif.add(&picture?))?;
        destinations[0].write(&gif.finish())
    } else {
        pictures.try_for_each(|picture| picture.map(drop))
    }
}

fn choose_viewers(session: &mut dyn Session, args: &ScreenshotArgs) -> Result<()> {
    let (views, seats) = (session.game().info.views.len().max(1), session.seats());
    if args.view >= views {
        return Err(bad_usage(format!("this game's views are 0 to {}", views - 1)));
    }
    if args.seat.len() > MAX_VIEWERS || args.seat.iter().any(|&seat| usize::from(seat) > seats) {
        return Err(bad_usage(format!("choose up to {MAX_VIEWERS} of the seats 1 to {seats}")));
    }
    let mut viewers =
        Vec::from_iter(args.seat.iter().map(|&seat| Viewer::of(usize::from(seat) - 1)));
    if viewers.is_empty() {
        viewers.clone_from(&session.view_options().viewers);
    }
    viewers.iter_mut().for_each(|viewer| viewer.view = args.view);
    session.view(viewers);
    Ok(())
}

fn subject(invocation: &Invocation, args: &ScreenshotArgs) -> Result<(Box<dyn Session>, Script)> {
    let subject = args.subject.clone().unwrap_or_default();
    let name = subject.to_string_lossy();
    if invocation.catalogue.game(&name).is_ok() || !names_a_file(&subject) {
        return invocation.unattended(&name, &args.setup, &args.driver);
    }
    let (
        SetupArgs {
            event: None,
            mode: None,
            level: None,
            seed: None,
            difficulty: None,
            players: None,
        },
        DriverArgs { bot: None, inputs: None },
        true,
    ) = (&args.setup, &args.driver, invocation.extras.is_empty())
    else {
        return Err(bad_usage("a replay brings its own setup and controls"));
    };
    let (mut session, _) = files::open_replay(&invocation.catalogue, &subject)?;
    session.seek(0);
    Ok((session, Script::default()))
}
