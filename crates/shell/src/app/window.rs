//! The window and its event loop: when frames happen, and where they go.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use glam::uvec2;
use norimono_render::{RenderError, Renderer};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

use super::governor::Governor;
use super::{App, RealDevices};
use crate::input::Event;
use crate::platform::{IN_BROWSER, page, window as system};
use crate::settings::{QualitySetting, Ranged};

/// How often a paused or hidden game looks at its pads and background work.
const DOZE: Duration = Duration::from_millis(50);

/// A window's size is remembered once it has stayed the same for this long.
const RESIZING: Duration = Duration::from_millis(400);

/// What wakes the event loop from outside it.
pub(crate) enum Wake {
    /// The graphics driver has answered, which in a browser it does only later.
    Opened,
    /// The system asks the program to end.
    Terminate,
}

/// What is missing, and what works without it.
pub(crate) fn explain(error: RenderError) -> anyhow::Error {
    anyhow!(
        "{error}. High quality and WGPU_BACKEND need a Vulkan or OpenGL driver; with no GPU, \
         Mesa's will do (mesa-vulkan-drivers on Debian). Low quality, `sim`, `verify` and `check` \
         work without one"
    )
}

/// The system's event loop, or what is missing for there to be one.
pub(crate) fn event_loop<T>() -> Result<EventLoop<T>> {
    EventLoop::with_user_event().build().map_err(|cause| {
        log::info!("{cause}");
        anyhow!(
            "no display was found for a window (on Linux, set DISPLAY or WAYLAND_DISPLAY). \
             `sim`, `verify`, `check`, `screenshot` and `bench` work without one"
        )
    })
}

/// Runs the app until it quits, or in a browser starts it.
/// `quality` overrides the setting, and isn't saved.
pub(crate) fn run(
    event_loop: EventLoop<Wake>,
    app: App<RealDevices>,
    quality: Option<QualitySetting>,
) -> Result<()> {
    let (failure, proxy) = (Rc::default(), event_loop.create_proxy());
    // This fails only if the loop has ended already.
    system::on_termination(move || _ = proxy.send_event(Wake::Terminate));
    let host = WindowHost {
        app,
        quality,
        proxy: event_loop.create_proxy(),
        window: None,
        renderer: None,
        opened: Rc::default(),
        governor: None,
        last_frame: Instant::now(),
        period: 1.0 / 60.0,
        is_hidden: false,
        resized_at: None,
        has_asked: false,
        has_drawn: false,
        shown: WindowState::default(),
        failure: Rc::clone(&failure),
    };
    let ended = system::run(event_loop, host);
    failure.take().map_or(Ok(ended?), Err)
}

/// What the window has been told to be.
#[derive(Clone, Copy, Default, PartialEq)]
struct WindowState {
    full_screen: bool,
    hides_cursor: bool,
    holds_cursor: bool,
}

struct WindowHost {
    app: App<RealDevices>,
    quality: Option<QualitySetting>,
    proxy: EventLoopProxy<Wake>,
    window: Option<Arc<Window>>,
    renderer: Option<Renderer>,
    /// Where the driver's answer is left, as a renderer can't travel with a [`Wake`].
    opened: Rc<Cell<Option<Result<Renderer, RenderError>>>>,
    /// With the setting that it was made for.
    governor: Option<(QualitySetting, Governor)>,
    last_frame: Instant,
    /// The seconds between the display's refreshes.
    period: f32,
    is_hidden: bool,
    resized_at: Option<Instant>,
    /// Whether the next redraw is the program's own wish, and not the system's.
    has_asked: bool,
    has_drawn: bool,
    shown: WindowState,
    failure: Rc<Cell<Option<anyhow::Error>>>,
}

impl WindowHost {
    fn setting(&self) -> QualitySetting {
        self.quality.unwrap_or(self.app.shell.settings.quality)
    }

    fn open_renderer(&mut self, window: Arc<Window>) {
        (self.renderer, self.governor) = (None, None);
        let opening = Renderer::for_window(window, self.setting().wanted());
        let (proxy, opened) = (self.proxy.clone(), Rc::clone(&self.opened));
        system::drive(async move {
            opened.set(Some(opening.await));
            // This fails only if the loop has ended, and then no renderer is wanted.
            _ = proxy.send_event(Wake::Opened);
        });
    }

    fn ask_for_frame(&mut self) {
        self.has_asked = true;
        self.window.iter().for_each(|window| window.request_redraw());
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: anyhow::Error) {
        page::show_failure(&failure);
        self.failure.set(Some(failure));
        event_loop.exit();
    }

    /// Plays a frame, and gives the time to leave before the next.
    fn frame(&mut self, window: &Window) -> Duration {
        let setting = self.setting();
        let Some(renderer) = &mut self.renderer else { return DOZE };
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        if IN_BROWSER && size.min_element() == 0 {
            // The page has yet to be laid out, which is no reason to pause.
            return DOZE;
        }

        self.governor.take_if(|(made_for, _)| *made_for != setting);
        let fresh = || (setting, Governor::new(renderer.quality(setting.wanted())));
        let (_, governor) = self.governor.get_or_insert_with(fresh);
        self.app.shell.quality = governor.quality;

        if self.is_hidden || size.min_element() == 0 {
            self.app.update_hidden();
            return DOZE;
        }
        let was_at_rest = self.app.is_at_rest();
        self.app.update(seconds, size);
        if self.app.is_at_rest() || self.app.has_quit() {
            return DOZE;
        }
        if setting == QualitySetting::Auto && !was_at_rest {
            governor.observe(seconds, self.period, size.element_product());
        }
        let vsync = self.app.shell.settings.vsync;
        renderer.set_vsync(vsync);
        renderer.set_resolution(governor.resolution);
        let ((triangles, calls), percent) = (renderer.workload(), governor.resolution * 100.0);
        let note = format_args!(
            "{:?} at {percent:.0}%, {triangles} triangles, {calls} calls",
            governor.quality
        );
        let (scene, overlay) = self.app.picture(seconds, note);
        let is_shown =
            renderer.draw(scene, overlay).inspect_err(|why| log::debug!("{why}")).is_ok();
        page::reveal();
        if is_shown && !std::mem::replace(&mut self.has_drawn, true) {
            log::debug!("the first frame is shown");
        }
        match is_shown {
            false => DOZE,
            // Without a GPU nothing waits for the display, so the waiting is done here.
            true if vsync && !IN_BROWSER && renderer.is_software() => {
                Duration::from_secs_f32(self.period)
            }
            true => Duration::ZERO,
        }
    }

    /// A browser grants full screen and the cursor only at a press, and takes them back at will.
    fn heed_browser(&mut self, window: &Window, event: &WindowEvent) {
        match event {
            WindowEvent::Resized(_) => {
                self.shown.full_screen = window.fullscreen().is_some();
                self.app.shell.settings.full_screen = self.shown.full_screen;
            }
            WindowEvent::MouseInput { .. } if self.shown.holds_cursor => hold_cursor(window, true),
            _ => {}
        }
    }

    fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.app.feed(Event::Hidden(is_hidden));
        }
        // A hidden tab gets no more frames.
        if is_hidden {
            self.app.update_hidden();
        }
        self.app.request_redraw();
    }

    /// A size that the window has only while it fills the screen, or is minimised, isn't its own.
    fn remember_size(&mut self, window: &Window) {
        let (size, settings) = (window.inner_size(), &mut self.app.shell.settings);
        if IN_BROWSER || settings.full_screen || self.is_hidden || size.width.min(size.height) == 0
        {
            return;
        }
        settings.window_maximised = window.is_maximized();
        if !settings.window_maximised {
            let size = size.to_logical(window.scale_factor());
            settings.window_width = Ranged::nearest(size.width);
            settings.window_height = Ranged::nearest(size.height);
        }
    }

    fn update_window(&mut self, window: &Window) {
        let input = &self.app.shell.input;
        let (full_screen, hides_cursor) =
            (self.app.shell.settings.full_screen, input.hides_pointer());
        let wanted =
            WindowState { full_screen, hides_cursor, holds_cursor: input.aims_with_mouse() };
        let shown = std::mem::replace(&mut self.shown, wanted);
        if full_screen != shown.full_screen {
            window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if hides_cursor != shown.hides_cursor {
            window.set_cursor_visible(!hides_cursor);
        }
        if wanted.holds_cursor != shown.holds_cursor {
            hold_cursor(window, wanted.holds_cursor);
        }
    }
}

fn hold_cursor(window: &Window, holds: bool) {
    // Each system has one of these two ways to hold it.
    let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
    let modes = if holds { &modes[..] } else { &[CursorGrabMode::None] };
    if !modes.iter().any(|&mode| window.set_cursor_grab(mode).is_ok()) {
        log::info!("the cursor can't be held in the window");
    }
}

impl ApplicationHandler<Wake> for WindowHost {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            // The page has come back from the browser's back/forward cache.
            self.set_hidden(false);
            self.ask_for_frame();
        } else {
            let settings = &self.app.shell.settings;
            let attributes =
                system::attributes([settings.window_width.0, settings.window_height.0]);
            match event_loop.create_window(attributes.with_maximized(settings.window_maximised)) {
                Ok(window) => {
                    let window = self.window.insert(Arc::new(window)).clone();
                    self.open_renderer(window);
                }
                Err(cause) => self.fail(event_loop, anyhow!("no window could be opened: {cause}")),
            }
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.set_hidden(true);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        if let Wake::Terminate = wake {
            return event_loop.exit();
        }
        let Some(opened) = self.opened.take() else { return };
        match opened {
            Ok(renderer) => (self.renderer, self.last_frame) = (Some(renderer), Instant::now()),
            Err(error) => self.fail(event_loop, explain(error)),
        }
        log::debug!("the window is ready");
        self.app.request_redraw();
        self.ask_for_frame();
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.ask_for_frame();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else { return };
        if let Some(event) = Event::from_window(&event) {
            self.app.feed(event);
        }
        if IN_BROWSER {
            self.heed_browser(&window, &event);
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::DroppedFile(path) => self.app.open(&path),
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(_) => {
                if page::allows_sound() {
                    self.app.devices.speaker.wake();
                }
                if self.app.is_at_rest() {
                    self.ask_for_frame();
                }
            }
            WindowEvent::Occluded(is_hidden) => self.set_hidden(is_hidden),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) | WindowEvent::Focused(_) => {
                let rate =
                    window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
                self.period = 1000.0 / rate.filter(|&rate| rate >= 20_000).unwrap_or(60_000) as f32;
                self.set_hidden(window.is_minimized().unwrap_or(self.is_hidden && IN_BROWSER));
                if let WindowEvent::Resized(_) = event {
                    self.resized_at = Some(Instant::now());
                }
            }
            WindowEvent::RedrawRequested => {
                if !std::mem::take(&mut self.has_asked) {
                    // Another window has uncovered a part of this one.
                    self.app.request_redraw();
                }
                if let Some(path) = page::next_opened_file() {
                    self.app.open(&path);
                }
                if self.resized_at.take_if(|then| then.elapsed() > RESIZING).is_some() {
                    self.remember_size(&window);
                }
                let pause = self.frame(&window);
                self.update_window(&window);
                let wanted = self.setting().wanted();
                if self.app.has_quit() {
                    event_loop.exit();
                } else if self.renderer.as_ref().is_some_and(|it| it.is_stale(wanted)) {
                    self.open_renderer(window);
                } else if pause.is_zero() {
                    self.ask_for_frame();
                } else {
                    event_loop.set_control_flow(ControlFlow::WaitUntil(self.last_frame + pause));
                }
            }
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let (Some(window), Some(_)) = (self.window.clone(), self.resized_at) {
            self.remember_size(&window);
        }
        self.app.quit();
        log::debug!("the window is closed");
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(event) = Event::from_device(&event) {
            self.app.feed(event);
        }
    }
}
