//! Screenshots and GIF recordings of a run.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::JoinHandle;

use super::{Scaler, Viewport};
use crate::draw::Image;
use crate::error::{Error, ErrorKind, Result};
use crate::files::GifWriter;
use crate::geometry::Point;

/// Turns a frame into a screenshot that fills a viewport, at some seconds into the scene.
pub(crate) type Renderer<'a> = dyn FnMut(&Image, Viewport, f64) -> Result<Image> + 'a;

/// The [`Renderer`] with no effect, which needs no GPU.
pub(crate) fn enlarge(picture: &Image, viewport: Viewport, _time: f64) -> Result<Image> {
    let mut enlarged = Image::new(viewport.screen.x as u32, viewport.screen.y as u32)?;
    Scaler::default().scale(picture.pixels(), viewport, enlarged.pixels_mut(), |pixel| pixel);
    Ok(enlarged)
}

/// The first of `stem-1.extension`, `stem-2.extension` and so on that the working folder lacks.
pub(crate) fn unused_name(stem: &str, extension: &str) -> PathBuf {
    let stem = stem.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("{stem}-{number}.{extension}")));
    let name = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    std::path::absolute(&name).unwrap_or(name)
}

/// A GIF that another thread encodes, so that the game need not wait.
pub(super) struct GifRecording {
    path: PathBuf,
    pictures: SyncSender<(Image, u64)>,
    encoder: Option<JoinHandle<Result<GifWriter>>>,
    /// The run's seconds when the recording began.
    began: f64,
    /// The earliest start for another picture, in hundredths of a second.
    next: u64,
    /// Whether to leave a picture out, rather than wait, while the encoder is busy.
    drops_frames: bool,
}

impl GifRecording {
    pub fn start(
        path: &Path,
        size: Point,
        scale: u16,
        seconds: f64,
        drops_frames: bool,
    ) -> Result<Self> {
        let mut writer = GifWriter::create(path, size, scale)?;
        let (pictures, received) = sync_channel(2);
        let encoder = std::thread::spawn(move || {
            received
                .into_iter()
                .try_for_each(|(picture, start)| writer.add(picture, start))
                .map(|()| writer)
        });
        Ok(Self {
            path: path.into(),
            pictures,
            encoder: Some(encoder),
            began: seconds,
            next: 0,
            drops_frames,
        })
    }

    fn hundredths(&self, seconds: f64) -> u64 {
        ((seconds - self.began) * 100.0).round() as u64
    }

    /// Whether a picture that starts at `seconds` would be kept.
    pub fn wants(&self, seconds: f64) -> bool {
        self.hundredths(seconds) >= self.next
    }

    pub fn add(&mut self, picture: Image, seconds: f64) -> Result<()> {
        let start = self.hundredths(seconds);
        self.next = start + GifWriter::MIN_DELAY;
        let encoder_ended = if self.drops_frames {
            matches!(self.pictures.try_send((picture, start)), Err(TrySendError::Disconnected(_)))
        } else {
            self.pictures.send((picture, start)).is_err()
        };
        // Only a failure ends the encoder early.
        if encoder_ended { join(self.encoder.take()).map(drop) } else { Ok(()) }
    }

    /// Ends the file on the picture `last`, at `seconds`. Gives its path.
    pub fn finish(self, last: Image, seconds: f64) -> Result<PathBuf> {
        let end = self.hundredths(seconds);
        drop(self.pictures);
        let mut writer = join(self.encoder)?;
        writer.add(last, end.saturating_sub(GifWriter::MIN_DELAY))?;
        writer.finish(end).map(|()| self.path)
    }
}

fn join(encoder: Option<JoinHandle<Result<GifWriter>>>) -> Result<GifWriter> {
    let stopped =
        || Err(Error::new(ErrorKind::System, "the GIF was not saved, because writing it failed"));
    encoder.and_then(|thread| thread.join().ok()).unwrap_or_else(stopped)
}
