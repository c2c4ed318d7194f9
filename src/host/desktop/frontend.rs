//! The frame loop: time to ticks, ticks to a frame, and that frame to the window.
//!
//! A timer runs the ticks and draws. If the picture has changed, it asks the display for a
//! redraw, and the next frame waits for that. So where the display has vsync, it sets the pace.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use winit::event_loop::ActiveEventLoop;

use super::clock::{CATCH_UP, Clock};
use super::display::Display;
use super::events::EventReader;
use super::pacer::{Pacer, rate_for};
use super::pointer::Pointer;
use super::presenters::Presenters;
use super::shader_cycle::ShaderCycle;
use super::sizing::View;
use super::slow_build::{ADVICE, SlowFrames};
use super::window::GameWindow;
use crate::draw::{Canvas, Image};
use crate::error::Result;
use crate::host::config::WindowConfig;
use crate::host::console::say;
use crate::host::session::{Session, Stop};
use crate::present::Shader;
use crate::present::overlay::Overlay;

/// How often to look for a signal, a saved shader or another monitor.
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// How long ticks wait for a redraw. Wayland gives a hidden window none.
const REDRAW_PATIENCE: Duration = Duration::from_millis(50);

pub(super) struct Frontend {
    /// Never borrowed during a call to the display, so that an exit from there can finish it.
    pub session: Rc<RefCell<Session>>,
    /// A surface must go before its window, so this comes first.
    pub display: Display,
    pub window: GameWindow,
    pub overlay: Overlay,
    pub shaders: ShaderCycle,
    pub events: EventReader,
    pub pointer: Pointer,
    /// What events have said, to be acted on when their batch ends.
    pub has_window_moved: bool,
    pub has_scale_changed: bool,
    config: WindowConfig,
    clock: Clock,
    pacer: Pacer,
    slow_frames: SlowFrames,
    opened: Instant,
    next_look: Instant,
    /// When a redraw was last asked for, until it comes.
    redraw_asked: Option<Instant>,
    /// Kept between frames, so that working out the title allocates nothing.
    title: String,
}

impl Frontend {
    pub fn open(
        event_loop: &ActiveEventLoop,
        session: Rc<RefCell<Session>>,
        config: WindowConfig,
        shader: Shader,
    ) -> Result<Self> {
        let (mut title, effect) = (String::new(), session.borrow().appearance.effect.clone());
        let view = describe(&session.borrow(), config, &mut title);
        let window = GameWindow::open(event_loop, view, &title, config.fullscreen)?;
        let presenters = Presenters::open(event_loop, &window, config.presenter, &effect)?;
        let now = Instant::now();
        Ok(Self {
            session,
            display: Display::new(presenters),
            window,
            overlay: Overlay::default(),
            shaders: ShaderCycle::new(shader, effect),
            events: EventReader::default(),
            pointer: Pointer::default(),
            has_window_moved: false,
            has_scale_changed: false,
            config,
            clock: Clock::new(now),
            pacer: Pacer { rate: 60.0, next: now },
            slow_frames: SlowFrames::default(),
            opened: now,
            next_look: now,
            redraw_asked: None,
            title,
        })
    }

    /// Does what is due after a batch of events, and gives the time to wake again.
    pub fn advance(&mut self, event_loop: &ActiveEventLoop) -> Result<Instant> {
        let now = Instant::now();
        self.look_around(now);
        if let Some(asked) = self.redraw_asked.filter(|&asked| now < asked + REDRAW_PATIENCE) {
            return Ok(asked + REDRAW_PATIENCE);
        }
        if self.pacer.is_due(now) {
            self.run_ticks(now)?;
            self.follow_session();
            let shared = self.share_with_gif()?;
            if !self.is_at_rest() && self.window.is_visible() {
                if self.redraw_asked.is_none() {
                    self.with_recovery(event_loop, |this| this.draw(shared.as_ref()))?;
                }
                if self.display.is_stale() {
                    self.redraw_asked = Some(now);
                    self.window.handle.request_redraw();
                }
            }
            self.slow_frames.work += now.elapsed();
            if cfg!(unoptimised) && self.slow_frames.end_frame(self.pacer.rate) {
                say(ADVICE);
            }
        }
        Ok(if self.is_at_rest() { self.next_look } else { self.pacer.next.min(self.next_look) })
    }

    /// Presents, because we or the display asked for that.
    pub fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        self.redraw_asked = None;
        self.with_recovery(event_loop, |this| {
            if !this.window.has_area() {
                return Ok(());
            }
            if !this.display.has_frame_for(this.window.viewport()) {
                this.draw(None)?;
            }
            let started = Instant::now();
            this.display.present(this.overlay.layer())?;
            // On the GPU, that time is spent waiting for the display.
            if !this.display.presenters.is_gpu() {
                this.slow_frames.work += started.elapsed();
            }
            this.session.borrow_mut().stats.iter_mut().for_each(|stats| stats.present.add(started));
            Ok(())
        })
    }

    /// Does `work`, and does it again with another presenter for as long as the GPU fails.
    fn with_recovery(
        &mut self,
        event_loop: &ActiveEventLoop,
        mut work: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        while let Err(fault) = work(self) {
            let effect = self.session.borrow().appearance.effect.clone();
            self.display.presenters.recover(fault, event_loop, &mut self.window, &effect)?;
            self.display.forget_frame();
        }
        Ok(())
    }

    /// Whether the game is paused, and the window already shows all that it should.
    fn is_at_rest(&self) -> bool {
        let is_shown =
            self.display.has_frame_for(self.window.viewport()) && !self.display.is_stale();
        self.session.borrow().simulation.is_paused() && is_shown && !self.overlay.shows_rates
    }

    /// Follows what changes with no event, or has changed during the last batch of them.
    fn look_around(&mut self, now: Instant) {
        if std::mem::take(&mut self.has_scale_changed) {
            self.window.follow_scale_factor();
        }
        let has_window_moved = std::mem::take(&mut self.has_window_moved);
        self.pointer.follow_window(has_window_moved, || self.window.origin());
        if now < self.next_look {
            return;
        }
        self.next_look = now + LOOK_EVERY;
        self.window.follow_monitor();
        let may_have_vsync = self.display.presenters.is_gpu() || self.window.platform.is_wayland;
        self.pacer.rate = self
            .config
            .frame_rate
            .unwrap_or_else(|| rate_for(self.window.refresh_rate(), may_have_vsync));
        if let Some(effect) = self.shaders.changed_file() {
            match self.display.presenters.set_effect(&effect) {
                Ok(()) => {
                    say(format_args!("Reloaded {}", effect.name));
                    self.session.borrow_mut().appearance.effect = effect;
                }
                Err(error) => {
                    say(format_args!("error: {error}\nThe last good shader keeps running."))
                }
            }
            self.display.forget_frame();
        }
    }

    fn run_ticks(&mut self, now: Instant) -> Result<()> {
        self.map_pointer();
        let session = &mut *self.session.borrow_mut();
        if session.simulation.is_paused() {
            self.clock.pause();
        } else {
            let tick_rate = session.simulation.current().setup.tick_rate.hertz();
            for _ in 0..self.clock.advance(now, tick_rate, self.pacer.rate) {
                // If ticks take longer than they last, catching up never ends. The game slows
                // down instead.
                if !session.is_ready() || now.elapsed() > CATCH_UP {
                    break;
                }
                session.tick()?;
            }
        }
        if !session.recorders.flush()? {
            session.stop(Stop::Closed);
        }
        Ok(())
    }

    /// Tells the game which of its pixels the pointer is on.
    pub fn map_pointer(&mut self) {
        let viewport = self.window.has_area().then(|| self.window.viewport());
        if let Some(pixel) = viewport.and_then(|viewport| self.pointer.new_pixel(viewport)) {
            self.session.borrow_mut().latch.move_mouse(pixel);
        }
    }

    /// Brings the window's title and size up to date with the run.
    pub fn follow_session(&mut self) {
        let view = describe(&self.session.borrow(), self.config, &mut self.title);
        self.window.set_title(&self.title);
        self.window.set_view(view);
        self.window.make_room(self.overlay.least_size());
    }

    /// If the game is too slow to draw twice, draws once for both the GIF and the window.
    fn share_with_gif(&mut self) -> Result<Option<Image>> {
        let (session, mut shared) = (self.session.borrow(), None);
        if session.recorders.gif_shares_frames() {
            let Session { recorders, simulation, appearance, .. } = &*session;
            let keep = |picture: &Image| shared = Some(picture.clone());
            session.drawing(1.0, || recorders.feed_gif(simulation, appearance, keep))?;
        }
        Ok(shared)
    }

    /// Draws the game, or copies the picture that it has `shared` with a GIF, and the overlay.
    fn draw(&mut self, shared: Option<&Image>) -> Result<()> {
        let (started, viewport) = (Instant::now(), self.window.viewport());
        let session = &mut *self.session.borrow_mut();
        let Session { simulation, recorders, appearance, .. } = &*session;
        let is_raw =
            !self.config.interpolates || simulation.is_paused() || recorders.gif_shares_frames();
        let (between, current) =
            (if is_raw { 1.0 } else { self.clock.between() }, simulation.current());
        let shows_overdraw = self.overlay.shows_overdraw;
        self.display.draw(viewport, |canvas: &mut Canvas| match shared {
            _ if shows_overdraw => {
                session.drawing(between, || current.draw_overdraw(canvas, between))
            }
            Some(picture) => canvas.bytes_mut().copy_from_slice(picture.bytes()),
            None => session.draw(canvas, between),
        })?;
        self.display.set_time(current.frame(between).time, appearance.effect.is_animated());

        self.overlay.note_frame((started - self.opened).as_secs_f64(), simulation.ticks());
        self.overlay.draw(viewport.screen, current.setup.tick_rate.hertz(), self.pacer.rate)?;
        if self.overlay.shows_rates {
            self.display.mark_stale();
        }
        session.stats.iter_mut().for_each(|stats| stats.draw.add(started));
        Ok(())
    }
}

/// What the window must know of a session: its view, and its `title`.
fn describe(session: &Session, config: WindowConfig, title: &mut String) -> View {
    let (current, appearance) = (session.simulation.current(), &session.appearance);
    title.clone_from(&current.scene.title);
    if current.scene.function_keys {
        let rate = current.setup.tick_rate.hertz();
        let paused = if session.simulation.is_paused() { ", paused" } else { "" };
        let recording = if session.recorders.has_gif() { ", recording" } else { "" };
        let _ = write!(title, " ({rate} ticks/s{paused}{recording}; F1 for keys)");
    }
    View {
        frame: current.size,
        aspect: appearance.pixel_aspect_of(current),
        chosen_size: appearance.scale.map(|_| appearance.file_viewport(current).screen),
        // A window that is resized by hand uses the room that it is given.
        max_scale: appearance.scale.filter(|_| config.fullscreen).unwrap_or(u16::MAX),
    }
}
