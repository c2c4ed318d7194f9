//! Connecting to the display, with a clear message if that fails.

use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};

use crate::error::{Error, Result};
use crate::panics::catch_quietly;

const LIBRARIES: &str = "on Debian, install libxkbcommon-x11-0, libxcursor1 and libxi6";
const HEADLESS: &str = "to run without a window, pass --headless --ticks N";

/// winit's own errors hold build paths, and some of its failures are panics.
pub(super) fn connect() -> Result<EventLoop<()>> {
    let message = match catch_quietly(EventLoop::new) {
        Ok(Ok(event_loop)) => return Ok(event_loop),
        Ok(Err(EventLoopError::RecreationAttempt)) => {
            "a program can open its window only once; give `run` all the scenes together".into()
        }
        Ok(Err(error)) if error.to_string().contains("librar") => {
            format!("a window library is missing; {LIBRARIES}; {HEADLESS}")
        }
        Ok(Err(_)) if cfg!(not(feature = "wayland")) => format!(
            "there is no X11 display to open a window on; check DISPLAY, or turn on Roundel's `wayland` feature, or, {HEADLESS}"
        ),
        Ok(Err(_)) => format!(
            "there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY, or, {HEADLESS}"
        ),
        Err(panic) => explain_panic(&panic),
    };
    Err(Error::system(message))
}

fn explain_panic(panic: &str) -> String {
    if panic.contains("main thread") {
        "a window must be opened on the main thread; in a test, use `Headless`".into()
    } else if panic.contains("xkbcommon") {
        format!("a keyboard library is missing; {LIBRARIES}; {HEADLESS}")
    } else {
        format!("the display could not be set up ({panic}); {HEADLESS}")
    }
}

/// The kinds of display that need handling of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Platform {
    pub is_x11: bool,
    pub is_wayland: bool,
}

impl Platform {
    #[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
    pub fn of(event_loop: &ActiveEventLoop) -> Self {
        let is_x11 = winit::platform::x11::ActiveEventLoopExtX11::is_x11(event_loop);
        Self { is_x11, is_wayland: !is_x11 }
    }

    #[cfg(not(all(unix, not(any(target_vendor = "apple", target_os = "android")))))]
    pub fn of(_: &ActiveEventLoop) -> Self {
        Self { is_x11: false, is_wayland: false }
    }
}

#[cfg(test)]
#[test]
fn only_a_missing_keyboard_library_is_reported_as_one() {
    let missing = explain_panic("Library libxkbcommon-x11.so could not be loaded.");
    assert!(missing.starts_with("a keyboard library is missing"));
    let other = explain_panic("failed to query XRandR version");
    assert!(other.contains("failed to query XRandR version") && !other.contains("keyboard"));
}
