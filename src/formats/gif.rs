//! Animated GIF, encoded a picture at a time. Only what changed is stored.

use std::io::{self, Write};

use super::gif_colors::{Patch, fits_palette};
use crate::draw::Image;
use crate::geometry::{Point, Rect};

/// The byte that ends a GIF.
pub(crate) const TRAILER: &[u8] = b";";

/// Encodes opaque pictures of one size.
pub(crate) struct GifEncoder<W: Write> {
    encoder: gif::Encoder<W>,
    scale: usize,
    /// The last picture written, and whether a viewer shows it exactly.
    shown: Option<Image>,
    shown_is_exact: bool,
}

impl<W: Write> GifEncoder<W> {
    /// Starts a GIF in which each pixel is a block of `scale` by `scale`.
    pub fn new(sink: W, size: Point, scale: u16) -> io::Result<Self> {
        let [width, height] = size.to_array().map(|side| side as u16 * scale);
        let mut encoder = gif::Encoder::new(sink, width, height, &[]).map_err(to_io)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
        Ok(Self { encoder, scale: scale.into(), shown: None, shown_is_exact: false })
    }

    /// Shows `picture` for some `hundredths` of a second.
    pub fn show(&mut self, picture: Image, mut hundredths: u64) -> io::Result<()> {
        let mut frame = self.changes(&picture);
        while hundredths > 0 {
            // A longer wait than one delay can hold goes on in frames that change nothing.
            frame.delay = u16::try_from(hundredths).unwrap_or(60_000);
            hundredths -= u64::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(to_io)?;
            frame = gif::Frame::from_palette_pixels(1, 1, [0], [0; 3], Some(0));
            frame.dispose = gif::DisposalMethod::Keep;
        }
        self.shown = Some(picture);
        Ok(())
    }

    pub fn sink_mut(&mut self) -> &mut W {
        self.encoder.get_mut()
    }

    /// Writes the [`TRAILER`], and gives the sink back.
    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(to_io)
    }

    /// The frame that turns what is shown into `picture`.
    fn changes(&mut self, picture: &Image) -> gif::Frame<'static> {
        // A picture that can be exact must not inherit the errors of one that could not.
        let start_over = !self.shown_is_exact && fits_palette(picture.pixels());
        let before = self.shown.as_ref().filter(|_| !start_over);
        let area = before.map_or(picture.bounds(), |before| changed_area(before, picture));
        // Unchanged pixels become transparent, unless that takes the place of the last colour.
        let mut patch = Patch::new(picture, before, area);
        if patch.colors.len() == 257 && patch.has_holes() {
            patch = Some(Patch::new(picture, None, area)).filter(Patch::fits).unwrap_or(patch);
        }
        self.shown_is_exact = start_over || (self.shown_is_exact && patch.fits());

        let mut frame = patch.into_frame();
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

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The box around the pixels that differ. A frame cannot be empty, so it is at least one pixel.
fn changed_area(before: &Image, after: &Image) -> Rect {
    let width = after.width() as usize;
    let (mut min, mut max) = (Point::MAX, Point::ZERO);
    for (y, (old, new)) in
        (0..).zip(before.pixels().chunks(width).zip(after.pixels().chunks(width)))
    {
        if old != new {
            // Only a change outside of the box so far can widen it.
            let differs = |&x: &i32| old[x as usize] != new[x as usize];
            let left = (0..min.x.min(width as i32)).find(differs).unwrap_or(min.x);
            let right = (max.x..width as i32).rfind(differs).unwrap_or(max.x);
            (min, max) = (Point::new(left, min.y.min(y)), Point::new(right, y));
        }
    }
    Rect::at(min.min(max), max - min.min(max) + 1)
}
