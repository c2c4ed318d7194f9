//! A GIF of a run: when to take a picture, and what that may cost the game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console::{report, say};
use super::gif_thread::GifThread;
use crate::draw::Image;
use crate::error::Result;
use crate::present::Appearance;
use crate::record::gif::GifSchedule;
use crate::simulation::Simulation;

/// The share of real time that drawing pictures for a GIF may take.
const DRAWING_BUDGET: f64 = 0.2;
/// The most pictures a second that a GIF can hold.
const PICTURE_RATE: f64 = 50.0;

pub(super) struct GifRecording {
    path: PathBuf,
    thread: GifThread,
    schedule: GifSchedule,
    /// Whether someone is playing, so that pictures are left out rather than waited for.
    is_live: bool,
    /// Whether a failure fails the run. That of a hotkey's GIF is only reported.
    is_required: bool,
    /// How many pictures in a row were too slow to draw.
    slow_pictures: u32,
}

impl GifRecording {
    pub fn start(
        path: &Path,
        simulation: &Simulation,
        appearance: &Appearance,
        is_live: bool,
    ) -> Result<Self> {
        let current = simulation.current();
        let scale =
            appearance.scale.unwrap_or(1).clamp(1, appearance.file_viewport(current).scale());
        Ok(Self {
            path: path.into(),
            thread: GifThread::start(path, current.size, scale)?,
            schedule: GifSchedule::new(simulation.seconds()),
            is_live,
            is_required: true,
            slow_pictures: 0,
        })
    }

    #[cfg(feature = "software-window")]
    pub fn optional(self) -> Self {
        Self { is_required: false, ..self }
    }

    /// Whether a picture that starts at `seconds` is worth drawing.
    pub fn wants(&self, seconds: f64) -> bool {
        self.schedule.is_due(seconds) && (!self.is_live || self.thread.has_room())
    }

    /// Whether the game draws too slowly to draw for the GIF as well. From then on the GIF
    /// takes the window's frames. One slow picture may be chance, so it takes two.
    pub fn shares_frames(&self) -> bool {
        self.slow_pictures >= 2
    }

    /// Notes how long a picture took to draw.
    pub fn note_cost(&mut self, drawing: Duration, tick_rate: f64) {
        let is_slow = drawing.as_secs_f64() * tick_rate.min(PICTURE_RATE) > DRAWING_BUDGET;
        if self.is_live && !self.shares_frames() {
            self.slow_pictures = if is_slow { self.slow_pictures + 1 } else { 0 };
        }
    }

    /// Gives the recording back, unless it has failed.
    pub fn add(mut self, picture: Image, seconds: f64) -> Result<Option<Self>> {
        match self.thread.add(picture, self.schedule.take(seconds)) {
            Ok(()) => Ok(Some(self)),
            failure => excuse(failure, self.is_required).map(|()| None),
        }
    }

    /// Ends the file at `seconds`, on the picture `last` if there is one.
    pub fn finish(self, last: Option<Image>, seconds: f64) -> Result<()> {
        let finished = self.thread.finish(last, self.schedule.hundredths(seconds));
        if self.is_live && finished.is_ok() && self.path.exists() {
            say(format_args!("Saved {}", self.path.display()));
        }
        excuse(finished, self.is_required)
    }
}

fn excuse(result: Result<()>, is_required: bool) -> Result<()> {
    if is_required {
        return result;
    }
    report(result);
    Ok(())
}
