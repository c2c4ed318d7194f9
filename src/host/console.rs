//! Messages and the progress line, on standard error.

use std::fmt::Display;
use std::io::{Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::Result;

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

/// Prints a line. Unlike `eprintln!`, it does not panic if standard error is closed.
pub(crate) fn say(message: impl Display) {
    erase_progress();
    let _ = writeln!(stderr(), "{message}");
}

/// Prints a failure that is no reason to end the run.
pub(crate) fn report(result: Result<()>) {
    if let Err(error) = result {
        say(format_args!("error: {error}"));
    }
}

/// Prints a line that the next one goes over.
pub(super) fn show_progress(message: impl Display) {
    SHOWS_PROGRESS.store(true, Ordering::Relaxed);
    let _ = write!(stderr(), "\r{message}");
}

pub(super) fn erase_progress() {
    if SHOWS_PROGRESS.swap(false, Ordering::Relaxed) {
        let _ = write!(stderr(), "\r{:60}\r", "");
    }
}
