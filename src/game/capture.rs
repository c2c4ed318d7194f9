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
    // Another run may be writing one of these names, and have only its temporary file so far.
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let taken: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase()).collect();
    let is_free = |name: &String| {
        !Path::new(name).exists() && !taken.iter().any(|other| other.starts_with(name))
    };
    let mut names = (1_u64..).map(|number| format!("{stem}-{number}.{extension}"));
    let name = PathBuf::from(names.find(is_free).unwrap_or_default());
    std::path::absolute(&name).unwrap_or(name)
}

struct Encoder {
    pictures: SyncSender<(Image, u64)>,
    thread: JoinHandle<Result<GifWriter>>,
}

/// A GIF that another thread encodes, so that the game need not wait.
pub(super) struct GifRecording {
    path: PathBuf,
    /// Gone once the thread has been waited for.
    encoder: Option<Encoder>,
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
        let thread = std::thread::spawn(move || {
            received
                .into_iter()
                .try_for_each(|(picture, start)| writer.add(picture, start))
                .map(|()| writer)
        });
        Ok(Self {
            path: path.into(),
            encoder: Some(Encoder { pictures, thread }),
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
        let ended =
            self.encoder.as_ref().is_none_or(|Encoder { pictures, .. }| match self.drops_frames {
                true => matches!(
                    pictures.try_send((picture, start)),
                    Err(TrySendError::Disconnected(_))
                ),
                false => pictures.send((picture, start)).is_err(),
            });
        // Only a failure ends the encoder early.
        if ended { self.join().map(drop) } else { Ok(()) }
    }

    /// Ends the file on the picture `last`, at `seconds`. Gives its path.
    pub fn finish(mut self, last: Image, seconds: f64) -> Result<PathBuf> {
        let (end, mut writer) = (self.hundredths(seconds), self.join()?);
        writer.add(last, end.saturating_sub(GifWriter::MIN_DELAY))?;
        writer.finish(end).map(|()| self.path.clone())
    }

    /// Waits until the pictures so far are written.
    fn join(&mut self) -> Result<GifWriter> {
        let writer = self.encoder.take().and_then(|Encoder { pictures, thread }| {
            drop(pictures);
            thread.join().ok()
        });
        writer.unwrap_or_else(|| {
            Err(Error::new(ErrorKind::System, "the GIF was not saved, because writing it failed"))
        })
    }
}

/// If the program ended before the thread did, the unfinished file would stay behind.
impl Drop for GifRecording {
    fn drop(&mut self) {
        let _ = self.join();
    }
}
