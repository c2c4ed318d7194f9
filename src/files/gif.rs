//! Animated GIF, written as it goes.
//!
//! GIF counts time in hundredths of a second, and viewers slow down any delay
//! under two. So each picture's start is rounded on the run's own clock, which
//! keeps errors from adding up, and pictures that come too soon are left out.

use std::collections::{HashSet, VecDeque};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::{OutputFile, io_error};
use crate::draw::{Image, Pixel};
use crate::error::{Error, Result};
use crate::geometry::{Point, Rect};

/// Writes opaque pictures of one size, each from a time in hundredths of a second.
pub(crate) struct GifWriter {
    encoder: gif::Encoder<BufWriter<OutputFile>>,
    path: PathBuf,
    scale: usize,
    /// The last two pictures and their starts. The end of the run may yet replace the older.
    waiting: VecDeque<(Image, u64)>,
    /// The last picture written, and whether a viewer shows it exactly.
    shown: Option<Image>,
    shown_is_exact: bool,
}

impl GifWriter {
    /// The shortest delay that viewers honour.
    pub const MIN_DELAY: u64 = 2;

    /// Starts a file in which each pixel is a block of `scale` by `scale`.
    pub fn create(path: &Path, size: Point, scale: u16) -> Result<Self> {
        let file = BufWriter::new(OutputFile::create(path)?);
        let [width, height] = size.to_array().map(|side| side as u16 * scale);
        let mut encoder =
            gif::Encoder::new(file, width, height, &[]).map_err(|error| gif_error(path, error))?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|error| gif_error(path, error))?;
        Ok(Self {
            encoder,
            path: path.into(),
            scale: scale.into(),
            waiting: VecDeque::new(),
            shown: None,
            shown_is_exact: false,
        })
    }

    /// Shows `picture` from `start`. If the one before has not had its shortest delay, this
    /// takes its place.
    pub fn add(&mut self, picture: Image, start: u64) -> Result<()> {
        match self.waiting.back_mut() {
            Some((last, _)) if *last == picture => {}
            Some((last, since)) if start < *since + Self::MIN_DELAY => *last = picture,
            _ => self.waiting.push_back((picture, start)),
        }
        if self.waiting.len() > 2 { self.write_oldest(self.waiting[1].1) } else { Ok(()) }
    }

    /// Ends the last picture at `end`, and puts the file in its place.
    pub fn finish(mut self, end: u64) -> Result<()> {
        if self.waiting.len() == 2 && end < self.waiting[1].1 + Self::MIN_DELAY {
            self.waiting[1].1 = self.waiting[0].1;
            self.waiting.pop_front();
        }
        while !self.waiting.is_empty() {
            self.write_oldest(self.waiting.get(1).map_or(end, |next| next.1))?;
        }
        let buffered = self.encoder.into_inner().map_err(|error| gif_error(&self.path, error))?;
        buffered
            .into_inner()
            .map_err(|error| io_error("write", &self.path, error.error()))?
            .commit()
    }

    fn write_oldest(&mut self, end: u64) -> Result<()> {
        let Some((picture, start)) = self.waiting.pop_front() else { return Ok(()) };
        let mut remaining = end.saturating_sub(start).max(Self::MIN_DELAY);
        while remaining > 0 {
            let mut frame = self.changes(&picture);
            // A longer wait than one delay can hold goes on in frames that change nothing.
            frame.delay = u16::try_from(remaining).unwrap_or(60_000);
            remaining -= u64::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(|error| gif_error(&self.path, error))?;
            self.shown = Some(picture.clone());
        }
        Ok(())
    }

    /// The frame that turns what is shown into `picture`.
    fn changes(&mut self, picture: &Image) -> gif::Frame<'static> {
        // A picture that can be exact must not inherit the errors of one that could not.
        let start_over = !self.shown_is_exact && fits_palette(picture.pixels());
        let before = self.shown.as_ref().filter(|_| !start_over);
        let area = before.map_or(picture.bounds(), |before| changed_area(before, picture));
        let whole: Vec<Pixel> = crop(picture, area).collect();
        let sparse = before.map(|before| {
            let pairs = crop(before, area).zip(&whole);
            pairs.map(|(old, &new)| if old == new { [0; 4] } else { new }).collect::<Vec<_>>()
        });
        // Unchanged pixels become transparent, if the palette has room for that too.
        let mut pixels = sparse.filter(|sparse| fits_palette(sparse)).unwrap_or(whole);
        self.shown_is_exact = start_over || (self.shown_is_exact && fits_palette(&pixels));

        let mut frame = gif::Frame::from_rgba_speed(
            area.width as u16,
            area.height as u16,
            pixels.as_flattened_mut(),
            10,
        );
        let scale = self.scale;
        if scale > 1 {
            let rows = frame
                .buffer
                .chunks(frame.width.into())
                .flat_map(|row| std::iter::repeat_n(row, scale));
            frame.buffer =
                rows.flatten().flat_map(|&index| std::iter::repeat_n(index, scale)).collect();
        }
        [frame.left, frame.top, frame.width, frame.height] =
            [area.x, area.y, area.width, area.height].map(|n| (n as usize * scale) as u16);
        frame.dispose = gif::DisposalMethod::Keep;
        frame
    }
}

fn gif_error(path: &Path, error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(error) => io_error("write", path, &error),
        other => io_error("write", path, &io::Error::other(other)),
    }
}

fn fits_palette(pixels: &[Pixel]) -> bool {
    let mut colors = HashSet::new();
    pixels.chunk_by(|a, b| a == b).all(|run| !colors.insert(run[0]) || colors.len() <= 256)
}

fn crop(picture: &Image, area: Rect) -> impl Iterator<Item = Pixel> {
    let rows = picture
        .pixels()
        .chunks(picture.width() as usize)
        .skip(area.y as usize)
        .take(area.height as usize);
    rows.flat_map(move |row| row[area.x as usize..][..area.width as usize].iter().copied())
}

/// The box around the pixels that differ. A frame cannot be empty, so it is at least one pixel.
fn changed_area(before: &Image, after: &Image) -> Rect {
    let width = after.width() as usize;
    let (mut min, mut max) = (Point::MAX, Point::ZERO);
    for (y, (old, new)) in
        (0..).zip(before.pixels().chunks(width).zip(after.pixels().chunks(width)))
    {
        if old != new {
            let mut changed = (0..width).filter(|&x| old[x] != new[x]);
            let first = changed.next().unwrap_or(0);
            min = min.min(Point::new(first as i32, y));
            max = max.max(Point::new(changed.next_back().unwrap_or(first) as i32, y));
        }
    }
    Rect::at(min.min(max), max - min.min(max) + 1)
}
