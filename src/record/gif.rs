//! Fitting a run's pictures to the clock of a GIF.
//!
//! GIF counts time in hundredths of a second, and viewers slow down any delay
//! under two. So each picture's start is rounded on the run's own clock, which
//! keeps errors from adding up, and pictures that come too soon are left out.

use std::collections::VecDeque;
use std::io::{self, Write};

use crate::draw::Image;
use crate::formats::gif::GifEncoder;

/// The shortest delay that viewers honour, in hundredths of a second.
const MIN_DELAY: u64 = 2;

/// Says which ticks get a picture, so that the others need not be drawn.
#[derive(Debug)]
pub(crate) struct GifSchedule {
    /// The run's seconds when the recording began.
    began: f64,
    /// The earliest start for another picture.
    next: u64,
}

impl GifSchedule {
    pub fn new(seconds: f64) -> Self {
        Self { began: seconds, next: 0 }
    }

    /// The GIF's time at some seconds into the run.
    pub fn hundredths(&self, seconds: f64) -> u64 {
        ((seconds - self.began) * 100.0).round() as u64
    }

    /// Whether a picture that starts at `seconds` would be kept.
    pub fn is_due(&self, seconds: f64) -> bool {
        self.hundredths(seconds) >= self.next
    }

    /// Notes that a picture starts at `seconds`, and gives that as the GIF's time.
    pub fn take(&mut self, seconds: f64) -> u64 {
        self.next = self.hundredths(seconds) + MIN_DELAY;
        self.hundredths(seconds)
    }
}

/// Turns pictures with starting times into frames with delays.
pub(crate) struct GifWriter<W: Write> {
    encoder: GifEncoder<W>,
    /// The last two pictures and their starts. The end of the run may yet replace the older.
    waiting: VecDeque<(Image, u64)>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(encoder: GifEncoder<W>) -> Self {
        Self { encoder, waiting: VecDeque::new() }
    }

    /// Shows `picture` from `start`. If the one before has not had its shortest delay, this
    /// takes its place.
    pub fn add(&mut self, picture: Image, start: u64) -> io::Result<()> {
        match self.waiting.back_mut() {
            Some((last, _)) if *last == picture => {}
            Some((last, since)) if start < *since + MIN_DELAY => *last = picture,
            _ => self.waiting.push_back((picture, start)),
        }
        if self.waiting.len() > 2 { self.write_oldest(self.waiting[1].1) } else { Ok(()) }
    }

    pub fn sink_mut(&mut self) -> &mut W {
        self.encoder.sink_mut()
    }

    /// Ends the GIF at `end`, on the picture `last` if there is one. Gives the sink, unless
    /// there has been no picture at all.
    pub fn finish(mut self, last: Option<Image>, end: u64) -> io::Result<Option<W>> {
        if let Some(last) = last {
            self.add(last, end.saturating_sub(MIN_DELAY))?;
        }
        if self.waiting.is_empty() {
            return Ok(None);
        }
        if self.waiting.len() == 2 && end < self.waiting[1].1 + MIN_DELAY {
            self.waiting[1].1 = self.waiting[0].1;
            self.waiting.pop_front();
        }
        while !self.waiting.is_empty() {
            self.write_oldest(self.waiting.get(1).map_or(end, |next| next.1))?;
        }
        self.encoder.finish().map(Some)
    }

    fn write_oldest(&mut self, end: u64) -> io::Result<()> {
        let Some((picture, start)) = self.waiting.pop_front() else { return Ok(()) };
        self.encoder.show(picture, end.saturating_sub(start).max(MIN_DELAY))
    }
}
