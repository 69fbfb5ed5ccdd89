//! The `bench` command: each game's busiest scene, timed frame by frame.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow};
use glam::UVec2;
use indicatif::{ProgressBar, ProgressStyle};
use norimono_render::{Overlay, Quality, Renderer, Scene};
use norimono_sim::{Controls, Options, Skill, TICKS_PER_SECOND, Ticks};
use serde_json::json;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use super::args::BenchArgs;
use super::invocation::Invocation;
use super::output::{bad_usage, complain, say, say_json};
use crate::app::explain;
use crate::app::{self, FrameTimes};
use crate::session::Session;
use crate::session::{Catalogue, GameListing, RunRequest};
use norimono_cabinet::Feedback;

const SIZE: UVec2 = UVec2::new(1280, 720);
/// The first frames of a scene upload its models, which a player spends behind a loading screen.
const WARM_UP_FRAMES: u32 = 5;
/// The rules alone are timed over this much play.
const SIMULATED: Ticks = 10 * 60 * TICKS_PER_SECOND;

pub(super) fn bench(invocation: &Invocation, args: &BenchArgs) -> Result<()> {
    let games = match &args.game {
        Some(name) => vec![invocation.catalogue.game(name).map_err(bad_usage)?],
        None => invocation.catalogue.games().collect(),
    };
    let cases = Vec::from_iter(games.into_iter().flat_map(Case::of));
    let progress = ProgressBar::new(u64::from(args.frames) * cases.len() as u64)
        .with_style(ProgressStyle::with_template("{msg:28} {wide_bar} {percent:>3}%")?);
    let wanted = invocation.quality.and_then(crate::settings::QualitySetting::wanted);
    let mut bench = Bench {
        args,
        catalogue: &invocation.catalogue,
        wanted,
        cases: cases.into_iter(),
        running: None,
        progress,
        scene: Scene::default(),
        overlay: Overlay::default(),
    };
    if let Ok(event_loop) = app::event_loop() {
        let mut host = BenchWindow { bench, window: None, outcome: Ok(()) };
        event_loop.run_app(&mut host)?;
        return host.outcome;
    }
    complain("there is no display, so frames are drawn off screen, without presentation");
    let mut renderer = pollster::block_on(Renderer::offscreen(wanted)).map_err(explain)?;
    while bench.prepare_frame(&renderer, SIZE, false)? {
        renderer.draw(&bench.scene, &bench.overlay)?;
    }
    Ok(())
}

/// A scene to time.
struct Case {
    request: RunRequest,
    tick: Ticks,
}

impl Case {
    /// A game's busy scene, the same for two players if it can be shared, and its modes' own scenes.
    fn of(game: GameListing) -> impl Iterator<Item = Self> {
        let case = move |options, tick| Self {
            request: RunRequest { bot: Some(Skill::Expert), ..RunRequest::new(game, options) },
            tick,
        };
        let (mode, seed, tick) = game.info.busy_scene.unwrap_or((game.modes[0].name, 1, 0));
        let most = game.mode(mode).map_or(1, |mode| mode.max_players);
        let shared = (1..=most.min(2)).map(move |players| {
            case(Options::mode(mode).with_seed(seed).with_players(players), tick)
        });
        shared.chain(game.modes.iter().filter_map(move |mode| {
            let scene = game.info.name(mode.name)?.busy_scene?;
            let options = Options::mode(mode.name).with_seed(scene.seed);
            Some(case(
                scene
                    .extras
                    .iter()
                    .fold(options, |options, (name, value)| options.with_extra(name, value)),
                scene.tick,
            ))
        }))
    }

    fn name(&self) -> String {
        let Options { mode, players, .. } = &self.request.options;
        if *players == 1 { mode.clone() } else { format!("{mode}, two players") }
    }

    /// Whole games from their start, with bots and the recorder, on one core.
    fn ticks_per_second(&self, catalogue: &Catalogue) -> Result<f64> {
        let (mut request, mut unheard) = (self.request.clone(), Feedback::default());
        let (mut ticks, mut seconds) = (0, 0.0);
        while ticks < SIMULATED {
            let mut session = catalogue.start(&request)?;
            let began = Instant::now();
            while session.step(&[], &mut unheard)
                && !session.is_settled()
                && session.tick() < SIMULATED
            {}
            (ticks, seconds) = (ticks + session.tick(), seconds + began.elapsed().as_secs_f64());
            request.options.seed += 1;
        }
        Ok(f64::from(ticks) / seconds)
    }
}

/// A scene being timed.
struct Running {
    case: Case,
    session: Box<dyn Session>,
    quality: Quality,
    frames: u32,
    times: FrameTimes,
    last_frame: Instant,
    most_triangles: usize,
    unheard: Feedback,
}

struct Bench<'a> {
    args: &'a BenchArgs,
    catalogue: &'a Catalogue,
    wanted: Option<Quality>,
    cases: std::vec::IntoIter<Case>,
    running: Option<Running>,
    progress: ProgressBar,
    scene: Scene,
    overlay: Overlay,
}

impl Bench<'_> {
    /// Plays a tick and lays out its frame. False when every scene is done.
    ///
    /// A frame's time runs from one call to the next, so it holds all that the driver does too.
    fn prepare_frame(&mut self, renderer: &Renderer, size: UVec2, in_window: bool) -> Result<bool> {
        if let Some(running) = &mut self.running {
            let seconds =
                std::mem::replace(&mut running.last_frame, Instant::now()).elapsed().as_secs_f32();
            running.most_triangles = running.most_triangles.max(renderer.workload().0);
            if running.frames > WARM_UP_FRAMES {
                running.times.push(seconds);
                self.progress.inc(1);
            }
        }
        if let Some(done) =
            self.running.take_if(|running| running.times.len() == self.args.frames as usize)
        {
            self.progress.suspend(|| self.report(&done, renderer, size, in_window))?;
        }
        if self.running.is_none() {
            self.running = self.cases.next().map(|case| self.start(case, renderer)).transpose()?;
        }
        let Some(Running { session, quality, frames, unheard, .. }) = &mut self.running else {
            self.progress.finish_and_clear();
            return Ok(false);
        };
        *frames += 1;
        unheard.clear();
        session.step(&[], unheard);
        session.hum(&mut unheard.cues);
        self.scene.begin(size, *quality);
        self.overlay.begin(size);
        session.draw(1.0, &mut self.scene);
        session.hud(1.0, &mut self.overlay);
        Ok(true)
    }

    fn start(&self, case: Case, renderer: &Renderer) -> Result<Running> {
        self.progress.set_message(format!("{}: {}", case.request.game.name, case.name()));
        let (mut session, quality) =
            (self.catalogue.start(&case.request)?, renderer.quality(self.wanted));
        session.fast_forward(case.tick, quality, || Controls::NONE);
        let (times, unheard) = Default::default();
        Ok(Running {
            case,
            session,
            quality,
            frames: 0,
            times,
            last_frame: Instant::now(),
            most_triangles: 0,
            unheard,
        })
    }

    fn report(
        &self,
        done: &Running,
        renderer: &Renderer,
        size: UVec2,
        in_window: bool,
    ) -> Result<()> {
        let (game, scene, adapter) =
            (done.case.request.game.name, done.case.name(), renderer.adapter());
        let quality = format!("{:?}", done.quality).to_lowercase();
        let [median, p99, worst] = [0.5, 0.99, 1.0]
            .map(|share| (f64::from(done.times.percentile(share)) * 1e5).round() / 100.0);
        let speed = done.case.ticks_per_second(self.catalogue)?.round();
        if !self.args.json {
            return say(format_args!(
                "{game} ({scene}): median {median} ms, 99th percentile {p99} ms at {quality} quality on {adapter}; {speed} ticks a second"
            ));
        }
        say_json(&json!({
            "game": game, "scene": scene, "quality": quality, "adapter": adapter,
            "frame_ms_median": median, "frame_ms_p99": p99, "frame_ms_max": worst,
            "ticks_per_second": speed, "triangles": done.most_triangles,
            "width": size.x, "height": size.y, "window": in_window,
        }))
    }
}

/// Runs a bench in a real window.
struct BenchWindow<'a> {
    bench: Bench<'a>,
    window: Option<(Arc<Window>, Renderer)>,
    outcome: Result<()>,
}

impl BenchWindow<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<bool> {
        let attributes = crate::platform::window::attributes([1280, 720])
            .with_inner_size(PhysicalSize::new(SIZE.x, SIZE.y));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let opening = Renderer::for_window(window.clone(), self.bench.wanted);
        let mut renderer = pollster::block_on(opening).map_err(explain)?;
        renderer.set_vsync(false);
        self.window = Some((window, renderer));
        Ok(true)
    }

    fn frame(&mut self) -> Result<bool> {
        let Some((window, renderer)) = &mut self.window else { return Ok(true) };
        let size = UVec2::new(window.inner_size().width, window.inner_size().height);
        let goes_on = self.bench.prepare_frame(renderer, size, true)?;
        if goes_on {
            renderer.draw(&self.bench.scene, &self.bench.overlay)?;
        }
        Ok(goes_on)
    }

    fn follow(&mut self, event_loop: &ActiveEventLoop, step: Result<bool>) {
        match (step, &self.window) {
            (Ok(true), Some((window, _))) => window.request_redraw(),
            (step, _) => {
                self.outcome = step.map(drop);
                event_loop.exit();
            }
        }
    }
}

impl ApplicationHandler for BenchWindow<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let step = self.open(event_loop);
        self.follow(event_loop, step);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let step = match event {
            WindowEvent::RedrawRequested if !event_loop.exiting() => self.frame(),
            WindowEvent::CloseRequested => Err(anyhow!("the window was closed before the end")),
            _ => return,
        };
        self.follow(event_loop, step);
    }
}
