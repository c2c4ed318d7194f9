//! Counts and timings, for `--stats`.

use std::fmt;
use std::time::{Duration, Instant};

/// How often one part of the work ran, and how long it took.
#[derive(Debug, Default)]
pub(crate) struct Timing {
    count: u64,
    total: Duration,
}

impl Timing {
    /// Counts one more, and the time since it `started`.
    pub fn add(&mut self, started: Instant) {
        self.count += 1;
        self.total += started.elapsed();
    }

    fn mean_milliseconds(&self) -> f64 {
        1000.0 * self.total.as_secs_f64() / self.count.max(1) as f64
    }
}

#[derive(Debug)]
pub(crate) struct Stats {
    began: Instant,
    pub update: Timing,
    pub draw: Timing,
    pub present: Timing,
}

impl Stats {
    pub fn new() -> Self {
        Self {
            began: Instant::now(),
            update: Timing::default(),
            draw: Timing::default(),
            present: Timing::default(),
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.began.elapsed().as_secs_f64();
        let (ticks, frames) = (self.update.count, self.draw.count);
        let [tick_rate, frame_rate] = [ticks, frames].map(|count| count as f64 / seconds);
        writeln!(
            f,
            "{ticks} ticks and {frames} frames in {seconds:.2} s: \
             {tick_rate:.1} ticks/s, {frame_rate:.1} frames/s"
        )?;
        let [update, draw, present] =
            [&self.update, &self.draw, &self.present].map(Timing::mean_milliseconds);
        write!(f, "mean times: update {update:.4} ms, draw {draw:.4} ms, present {present:.4} ms")?;
        match self.present.count {
            0 => Ok(()),
            presented => write!(f, "\nframes presented: {presented}"),
        }
    }
}
