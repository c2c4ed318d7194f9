//! The files that a run is writing, kept where they can be finished whatever becomes of it.

use std::io::Stdout;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};

use super::console::report;
use super::gif_recording::GifRecording;
use crate::draw::Image;
use crate::error::Result;
use crate::files::output::OutputFile;
use crate::record::replay::{Cause, ReplayWriter};
use crate::record::trace::TraceWriter;

/// All that it takes to finish the files without the game. Its lock is never held while the
/// game runs, so a game that panics, exits or hangs leaves it free.
#[derive(Default)]
pub(super) struct OpenFiles {
    pub replay: Option<ReplayWriter<OutputFile>>,
    pub gif: Option<GifRecording>,
    pub trace: Option<TraceWriter<Stdout>>,
    /// The run's seconds at the end of the last whole tick.
    pub seconds: f64,
    /// The moment that the game is drawing for a window, while it does.
    pub drawing: Option<f64>,
}

impl OpenFiles {
    /// Finishes every file, even if one fails, and gives the first failure.
    pub fn close(&mut self, cause: Cause, last_picture: Option<Image>) -> Result<()> {
        let between = self.drawing.filter(|_| cause == Cause::Panic);
        let replay = self.replay.take().map_or(Ok(()), |replay| replay.end(cause, between));
        let gif = self.gif.take().map_or(Ok(()), |gif| gif.finish(last_picture, self.seconds));
        let trace = self.trace.take().map_or(Ok(()), |mut trace| trace.flush());
        replay.and(gif).and(trace)
    }
}

/// A handle to a run's files. Any thread can finish them, when the run cannot do that itself.
#[derive(Clone, Default)]
pub(crate) struct SharedFiles(Arc<Mutex<OpenFiles>>);

impl SharedFiles {
    pub(super) fn lock(&self) -> MutexGuard<'_, OpenFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Finishes the files as they are. Gives false, and does nothing, if one is being written.
    pub fn rescue(&self) -> bool {
        let cause = if std::thread::panicking() { Cause::Panic } else { Cause::Stop };
        match self.0.try_lock() {
            Ok(mut files) => report(files.close(cause, None)),
            Err(TryLockError::Poisoned(files)) => report(files.into_inner().close(cause, None)),
            Err(TryLockError::WouldBlock) => return false,
        }
        true
    }
}
