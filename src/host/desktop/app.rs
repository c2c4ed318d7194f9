//! The life of a run in winit's event loop, from opening the window to finishing the files.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::connection::connect;
use super::frontend::Frontend;
use crate::error::{Error, Result};
use crate::host::config::{Outputs, WindowConfig};
use crate::host::console::report;
use crate::host::exit_hook::ExitHook;
use crate::host::screenshot::Screenshot;
use crate::host::session::{Session, Stop};
use crate::present::Shader;

/// Plays `session` in a window until it is over, closed or `is_interrupted`.
pub(crate) fn run(
    session: Session,
    outputs: Outputs,
    config: WindowConfig,
    shader: Shader,
    is_interrupted: &dyn Fn() -> bool,
) -> Result<()> {
    let event_loop = connect()?;
    let session = Rc::new(RefCell::new(session));
    let mut app =
        App { session, outputs, config, shader, is_interrupted, playing: None, outcome: Ok(()) };
    // winit may panic when the display goes away, and the files must be finished even then.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app)));
    app.finish();
    let ended = ended.unwrap_or_else(|payload| panic::resume_unwind(payload));
    app.outcome.and(ended.map_err(|_| Error::system("the connection to the display was lost")))
}

struct App<'a> {
    session: Rc<RefCell<Session>>,
    outputs: Outputs,
    config: WindowConfig,
    shader: Shader,
    is_interrupted: &'a dyn Fn() -> bool,
    /// Nothing until the platform lets a window open, and again once the run is finished.
    playing: Option<(Frontend, ExitHook)>,
    /// The first failure.
    outcome: Result<()>,
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let (session, shader) = (self.session.clone(), self.shader.clone());
        let frontend = Frontend::open(event_loop, session.clone(), self.config, shader)?;
        session.borrow_mut().begin(&self.outputs, true)?;
        let outputs = self.outputs.clone();
        let on_exit = ExitHook::new(move || {
            // If it is the game that exits or panics, it cannot be asked for a last frame.
            if let (Ok(mut session), false) = (session.try_borrow_mut(), std::thread::panicking()) {
                report(finish(&mut session, &outputs));
            }
        });
        self.playing = Some((frontend, on_exit));
        Ok(())
    }

    /// Finishes the run's files, if it began, and then closes the window.
    fn finish(&mut self) {
        if let Some((_window, on_exit)) = self.playing.take() {
            drop(on_exit);
            let finished = finish(&mut self.session.borrow_mut(), &self.outputs);
            self.outcome = self.outcome.clone().and(finished);
        }
    }

    /// Does `work` unless the run is over. Then ends the event loop if that failed, or ended it.
    fn with_frontend(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Frontend, &Outputs) -> Result<()>,
    ) {
        let is_over = |app: &Self| app.outcome.is_err() || app.session.borrow().is_over();
        if !is_over(self)
            && let Some((frontend, _)) = &mut self.playing
        {
            self.outcome = work(frontend, &self.outputs);
        }
        if (self.is_interrupted)() {
            self.session.borrow_mut().stop(Stop::Signal);
        }
        if is_over(self) {
            event_loop.exit();
        }
    }
}

fn finish(session: &mut Session, outputs: &Outputs) -> Result<()> {
    session.finish(outputs.screenshot.clone().map(Screenshot::new))
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.playing.is_none() && self.outcome.is_ok() {
            self.outcome = self.open(event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.with_frontend(event_loop, |frontend, outputs| match event {
            WindowEvent::RedrawRequested => frontend.redraw(event_loop),
            _ => frontend.handle(id, &event, outputs),
        });
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.with_frontend(event_loop, |frontend, _| {
            event_loop.set_control_flow(ControlFlow::WaitUntil(frontend.advance(event_loop)?));
            Ok(())
        });
    }

    /// After Cmd-Q on macOS, the process ends as soon as this returns.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.finish();
        if cfg!(target_os = "macos") && !event_loop.exiting() {
            report(self.outcome.clone());
        }
    }
}
