//! The event loop: events to input, time to ticks, and sleep until the next frame.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::controls::Controls;
use super::effects::Effects;
use super::events::{Events, Happening};
use super::offscreen_renderer;
use super::screen::Screen;
use crate::draw::Canvas;
use crate::error::Result;
use crate::game::{Clock, Pacer, Run, say};

/// How long a Ctrl-C may go unnoticed at a low frame rate.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);

pub(super) struct App<'a> {
    run: Run,
    effects: Effects,
    interrupted: &'a AtomicBool,
    /// Nothing until the platform lets a window open.
    live: Option<Live>,
    began: bool,
    outcome: Result<()>,
}

struct Live {
    screen: Screen,
    events: Events,
    controls: Controls,
    clock: Clock,
    pacer: Pacer,
    /// How far the next frame is between the last two ticks.
    between: f64,
}

impl<'a> App<'a> {
    pub fn new(run: Run, effects: Effects, interrupted: &'a AtomicBool) -> Self {
        Self { run, effects, interrupted, live: None, began: false, outcome: Ok(()) }
    }

    /// Finishes the run's files if it began.
    pub fn finish(self) -> Result<()> {
        let Self { run, effects, began, outcome, .. } = self;
        if !began {
            return outcome;
        }
        outcome.and(run.finish(&mut |picture, viewport, time| {
            offscreen_renderer(&effects)?(picture, viewport, time)
        }))
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let screen = Screen::open(event_loop, &self.run, &self.effects)?;
        self.run.begin()?;
        self.began = true;
        let rate = self.run.options.fps.unwrap_or(screen.refresh_rate());
        self.live = Some(Live {
            screen,
            events: Events::default(),
            controls: Controls::default(),
            clock: Clock::new(self.run.stage.setup.tick_rate, rate),
            pacer: Pacer { rate, next: Instant::now() },
            between: 1.0,
        });
        Ok(())
    }

    fn handle(&mut self, window: WindowId, event: &WindowEvent) -> Result<()> {
        let Self { run, effects, live: Some(live), .. } = self else { return Ok(()) };
        if !live.screen.observe(window, event) {
            return Ok(());
        }
        match event {
            WindowEvent::RedrawRequested => return live.draw(run),
            WindowEvent::Moved(_) if run.options.fps.is_none() => {
                live.pacer.rate = live.screen.refresh_rate()
            }
            _ => {}
        }
        match live.events.read(event) {
            Some(Happening::Key(key, true)) if Controls::takes(key, run) => {
                live.controls.press(key, run, &mut live.screen, effects)?
            }
            Some(Happening::Key(key, down)) => run.latch.set(key, down),
            Some(Happening::Pointer(at)) => {
                run.latch.move_mouse(live.screen.viewport(run).frame_pixel(at))
            }
            Some(Happening::Wheel(notches)) => run.latch.turn_wheel(notches),
            Some(Happening::FocusLost) => run.latch.release_all(),
            Some(Happening::Close) => run.stop(),
            None => {}
        }
        Ok(())
    }

    /// Keeps the first failure, and ends the run on any.
    fn keep(&mut self, result: Result<()>, event_loop: &ActiveEventLoop) {
        if result.is_err() && self.outcome.is_ok() {
            self.outcome = result;
        }
        if self.outcome.is_err() || self.run.is_over() || self.interrupted.load(Ordering::Relaxed) {
            self.run.stop();
            event_loop.exit();
        }
    }
}

impl Live {
    /// Runs the ticks that are due, and asks for a frame.
    fn advance(&mut self, run: &mut Run, effects: &mut Effects) -> Result<()> {
        let mut ticked = Ok(());
        let paused = self.controls.paused;
        let between = self.clock.advance(|| {
            // The loop always finishes its batch, so an exact count is kept here.
            if !paused && !run.is_over() && ticked.is_ok() {
                ticked = run.tick();
            }
        });
        self.between = if paused || run.options.no_interpolation { 1.0 } else { between };
        if self.clock.tick_rate() != run.stage.setup.tick_rate {
            self.clock = Clock::new(run.stage.setup.tick_rate, self.pacer.rate);
        }
        run.take_log().into_iter().for_each(say);
        if let Err(error) = effects.reload_with(|source| self.screen.set_effect(source)) {
            say(format_args!("error: {error}\nThe last good shader keeps running."));
        }
        self.screen.follow(run, paused)?;
        self.screen.request_frame();
        ticked.and(run.flush())
    }

    fn draw(&mut self, run: &mut Run) -> Result<()> {
        // A change of scene may have come since the last frame was asked for.
        self.screen.follow(run, self.controls.paused)?;
        let (started, size) = (Instant::now(), run.stage.size);
        let mut canvas = Canvas::new(self.screen.frame_mut(), size.x as u32, size.y as u32)?;
        self.controls.overlay.draw(&mut canvas, run, self.between, self.pacer.rate);
        run.stats.draw.add(Some(started));

        let drawn = Instant::now();
        self.screen.present(self.screen.viewport(run), run.stage.frame(self.between).time)?;
        run.stats.present.add(Some(drawn));
        Ok(())
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.live.is_none() {
            let opened = self.open(event_loop);
            self.keep(opened, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let handled = self.handle(window, &event);
        self.keep(handled, event_loop);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(live) = &mut self.live else { return };
        let now = Instant::now();
        let advanced = if live.pacer.is_due(now) {
            live.advance(&mut self.run, &mut self.effects)
        } else {
            Ok(())
        };
        event_loop
            .set_control_flow(ControlFlow::WaitUntil(live.pacer.next.min(now + LONGEST_SLEEP)));
        self.keep(advanced, event_loop);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must go before the connection to the display does.
        self.live = None;
    }
}
