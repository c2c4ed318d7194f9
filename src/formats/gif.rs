//! Animated GIF, encoded a picture at a time. Only what changed is stored.

use std::collections::HashSet;
use std::io::{self, Write};

use color_quant::NeuQuant;

use crate::draw::{Image, Pixel};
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
    pub fn show(&mut self, picture: &Image, mut hundredths: u64) -> io::Result<()> {
        while hundredths > 0 {
            let mut frame = self.changes(picture);
            // A longer wait than one delay can hold goes on in frames that change nothing.
            frame.delay = u16::try_from(hundredths).unwrap_or(60_000);
            hundredths -= u64::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(to_io)?;
            self.shown = Some(picture.clone());
        }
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
        let whole: Vec<Pixel> = crop(picture, area).collect();
        let sparse = before.map(|before| {
            let pairs = crop(before, area).zip(&whole);
            pairs.map(|(old, &new)| if old == new { [0; 4] } else { new }).collect::<Vec<_>>()
        });
        // Unchanged pixels become transparent, if the palette has room for that too.
        let sparse = sparse.filter(|sparse| fits_palette(sparse));
        let is_exact = start_over || sparse.is_some() || fits_palette(&whole);
        let mut pixels = sparse.unwrap_or(whole);
        self.shown_is_exact = start_over || (self.shown_is_exact && is_exact);

        let (width, height) = (area.width as u16, area.height as u16);
        let mut frame = match is_exact {
            true => gif::Frame::from_rgba(width, height, pixels.as_flattened_mut()),
            false => quantised(width, height, &pixels),
        };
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

/// A frame of the 256 colours that suit `pixels` best.
fn quantised(width: u16, height: u16, pixels: &[Pixel]) -> gif::Frame<'static> {
    // NeuQuant starts from greys, and learns a little from each sample. It needs about this many
    // however small the picture is, so a small one is shown to it again and again.
    const SAMPLES: usize = 20_000;
    let lesson = pixels.repeat(SAMPLES.div_ceil(pixels.len()));
    let one_in = (lesson.len() / SAMPLES).clamp(1, 10) as i32;
    let quantiser = NeuQuant::new(one_in, 256, lesson.as_flattened());
    let indices = Vec::from_iter(pixels.iter().map(|pixel| quantiser.index_of(pixel) as u8));
    gif::Frame::from_palette_pixels(width, height, indices, quantiser.color_map_rgb(), None)
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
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
