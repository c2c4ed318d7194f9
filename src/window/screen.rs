//! The window itself: its size, its title, whether it can be seen, and what presents frames in it.

use std::fmt::Write;
use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowId};

use super::effects::Effects;
use super::failure;
use super::gpu::Gpu;
use super::software::Software;
use crate::error::Result;
use crate::game::{Presenter, Run, Viewport, say};
use crate::geometry::Point;

/// Owns a framebuffer, and shows it.
pub(super) trait Present {
    fn resize_frame(&mut self, size: Point) -> Result<()>;
    fn frame_mut(&mut self) -> &mut [u8];
    /// Takes a whole shader's source. On failure the old effect stays.
    fn set_effect(&mut self, source: &str) -> Result<()>;
    fn present(&mut self, viewport: Viewport, time: f64) -> Result<()>;
}

pub(super) struct Screen {
    presenter: Box<dyn Present>,
    window: Arc<Window>,
    /// The window's inside, in physical pixels.
    size: Point,
    /// The frame at scale 1, as the presenter and the window's least size have it.
    smallest: Viewport,
    /// The window's title, and room to work out the next one without allocating.
    title: String,
    next_title: String,
    occluded: bool,
    focused: bool,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, run: &Run, effects: &Effects) -> Result<Self> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let (smallest, mut title) = (smallest(run), String::new());
        write_title(&mut title, run, false);
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(physical(preferred_size(run, monitor)))
            .with_min_inner_size(physical(smallest.screen))
            .with_fullscreen(run.options.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = event_loop.create_window(attributes);
        let window = Arc::new(window.map_err(|_| {
            failure("the display refused to open a window; try --headless --ticks N")
        })?);

        let gpu = || Gpu::new(event_loop, &window, smallest.frame, effects.source());
        let mut presenter: Box<dyn Present> = match run.options.presenter {
            Presenter::Software => Box::new(Software::new(&window)?),
            Presenter::Gpu => Box::new(gpu()?),
            Presenter::Auto => match gpu() {
                Ok(gpu) => Box::new(gpu),
                Err(error) if !effects.is_none() => return Err(error.about("--shader")),
                Err(_) => {
                    say(
                        "No usable GPU adapter was found, so the picture is shown by the software presenter.",
                    );
                    Box::new(Software::new(&window)?)
                }
            },
        };
        if run.options.presenter == Presenter::Software && !effects.is_none() {
            presenter.set_effect(effects.source())?;
        }
        presenter.resize_frame(smallest.frame)?;
        let size = point(window.inner_size());
        Ok(Self {
            presenter,
            window,
            size,
            smallest,
            title,
            next_title: String::new(),
            occluded: false,
            focused: false,
        })
    }

    /// Notes what an event says about the window. Gives false if the event should be ignored.
    pub fn observe(&mut self, window: WindowId, event: &WindowEvent) -> bool {
        match *event {
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::CursorMoved { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::MouseWheel { .. } => {}
            // The GPU presenter's child window has input to pass on, but no say in anything else.
            _ if window != self.window.id() => return false,
            WindowEvent::Resized(size) => self.size = point(size),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(focused) => self.focused = focused,
            _ => {}
        }
        true
    }

    /// Brings the title, the framebuffer and the window's size up to date with the run.
    pub fn follow(&mut self, run: &Run, paused: bool) -> Result<()> {
        write_title(&mut self.next_title, run, paused);
        if self.next_title != self.title {
            std::mem::swap(&mut self.title, &mut self.next_title);
            self.window.set_title(&self.title);
        }
        if self.smallest != smallest(run) {
            self.smallest = smallest(run);
            self.presenter.resize_frame(self.smallest.frame)?;
            self.window.set_min_inner_size(Some(physical(self.smallest.screen)));
            if self.window.fullscreen().is_none() && !self.window.is_maximized() {
                let wanted = physical(preferred_size(run, self.window.current_monitor()));
                // Some platforms answer at once, and others with an event.
                self.size = self.window.request_inner_size(wanted).map_or(self.size, point);
            }
        }
        Ok(())
    }

    /// Asks for a frame, unless nobody could see it.
    pub fn request_frame(&self) {
        // X11 sends no event for minimising. A minimised window has no focus, which saves asking.
        let minimised = !self.focused && self.window.is_minimized() == Some(true);
        if !self.occluded && !minimised && self.size.min_element() > 0 {
            self.window.request_redraw();
        }
    }

    pub fn viewport(&self, run: &Run) -> Viewport {
        // A window that is resized by hand uses the room that it is given.
        let max_scale = run.options.scale.filter(|_| run.options.fullscreen).unwrap_or(u16::MAX);
        Viewport::fit(run.stage.size, run.pixel_aspect(), self.size, max_scale)
    }

    /// The monitor's frames a second, or 60 where that is unknown.
    pub fn refresh_rate(&self) -> f64 {
        let millihertz =
            self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        millihertz.filter(|&rate| rate >= 10_000).map_or(60.0, |rate| f64::from(rate) / 1000.0)
    }

    pub fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(
            self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
        );
    }

    pub fn frame_mut(&mut self) -> &mut [u8] {
        self.presenter.frame_mut()
    }

    pub fn set_effect(&mut self, source: &str) -> Result<()> {
        self.presenter.set_effect(source)
    }

    pub fn present(&mut self, viewport: Viewport, time: f64) -> Result<()> {
        if viewport.screen.min_element() > 0 {
            self.presenter.present(viewport, time)
        } else {
            Ok(())
        }
    }
}

fn write_title(title: &mut String, run: &Run, paused: bool) {
    let (scene, rate) = (&run.stage.scene, run.stage.setup.tick_rate);
    title.clone_from(&scene.title);
    if scene.function_keys {
        let paused = if paused { ", paused" } else { "" };
        let recording = if run.is_recording_gif() { ", recording" } else { "" };
        let _ = write!(title, " ({rate} ticks/s{paused}{recording}; F1 for keys)");
    }
}

fn smallest(run: &Run) -> Viewport {
    Viewport::at_scale(run.stage.size, run.pixel_aspect(), 1)
}

/// The size at `--scale`, or else the largest that leaves room on the monitor for a title and
/// a task bar.
fn preferred_size(run: &Run, monitor: Option<MonitorHandle>) -> Point {
    if run.options.scale.is_some() {
        return run.file_viewport().screen;
    }
    let monitor =
        monitor.map(|monitor| point(monitor.size())).filter(|size| size.min_element() > 0);
    let room = monitor.unwrap_or(Point::new(1280, 720)) * 9 / 10;
    Viewport::fit(run.stage.size, run.pixel_aspect(), room, u16::MAX).area.size()
}

/// Sizes are always physical: a logical one would not be a whole scale on every display.
pub(super) fn physical(size: Point) -> PhysicalSize<u32> {
    PhysicalSize::new(size.x as u32, size.y as u32)
}

pub(super) fn point(size: PhysicalSize<u32>) -> Point {
    Point::new(size.width as i32, size.height as i32)
}
