//! The window: the only user of winit, winit_input_helper, pixels and softbuffer.

mod app;
mod controls;
mod effects;
mod events;
mod gpu;
mod offscreen;
mod overlay;
mod pass;
mod screen;
mod software;

use std::panic;
use std::sync::atomic::AtomicBool;

use winit::event_loop::EventLoop;

pub(crate) use effects::Effects;
pub(crate) use offscreen::offscreen_renderer;

use crate::error::{Error, ErrorKind, Result};
use crate::game::Run;

/// Plays `run` in a window until it is over, closed or `interrupted`.
pub(crate) fn run(run: Run, effects: Effects, interrupted: &AtomicBool) -> Result<()> {
    let event_loop = connect()?;
    let mut app = app::App::new(run, effects, interrupted);
    let ended = event_loop.run_app(&mut app);
    app.finish().and(ended.map_err(|_| failure("the connection to the display was lost")))
}

fn failure(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::System, message)
}

/// winit's own errors hold build paths, and it panics if a keyboard library is missing.
fn connect() -> Result<EventLoop<()>> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(EventLoop::new);
    panic::set_hook(hook);

    let libraries = "on Debian, install libxkbcommon-x11-0, libxcursor1 and libxi6";
    let headless = "to run without a window, pass --headless --ticks N";
    match connected {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(winit::error::EventLoopError::RecreationAttempt)) => Err(failure(
            "a program can open its window only once; give `run` all the scenes together",
        )),
        Ok(Err(error)) if error.to_string().contains("librar") => {
            Err(failure(format!("a window library is missing; {libraries}; {headless}")))
        }
        Ok(Err(_)) => Err(failure(format!(
            "there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY, or, {headless}"
        ))),
        Err(panic) => {
            let cause = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(failure(match cause.unwrap_or_default() {
                cause if cause.contains("main thread") => {
                    "a window must be opened on the main thread; in a test, use `Headless`".into()
                }
                _ => format!("a keyboard library is missing; {libraries}; {headless}"),
            }))
        }
    }
}
