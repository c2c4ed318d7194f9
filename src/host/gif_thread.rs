//! A GIF file that another thread encodes, so that the game need not wait.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use crate::draw::Image;
use crate::error::{Error, Result};
use crate::files::output::OutputFile;
use crate::formats::gif::{GifEncoder, TRAILER};
use crate::geometry::Point;
use crate::record::gif::GifWriter;

/// How many pictures may wait for the encoder.
const QUEUE: usize = 2;

enum Message {
    /// A picture, and when it starts.
    Picture(Image, u64),
    /// The last picture, if the game could still draw one, and when the GIF ends.
    End(Option<Image>, u64),
}

/// Dropping it before [`finish`](Self::finish) discards the file.
pub(super) struct GifThread {
    /// Gone once the thread has been waited for.
    running: Option<(SyncSender<Message>, JoinHandle<Result<()>>)>,
    queued: Arc<AtomicUsize>,
}

impl GifThread {
    pub fn start(path: &Path, size: Point, scale: u16) -> Result<Self> {
        let file = OutputFile::create(path)?;
        let writer = GifWriter::new(GifEncoder::new(Vec::new(), size, scale).map_err(failed)?);
        let ((sender, messages), queued) = (sync_channel(QUEUE), Arc::new(AtomicUsize::new(0)));
        let count = queued.clone();
        let thread = thread::spawn(move || encode(&messages, &count, writer, file));
        Ok(Self { running: Some((sender, thread)), queued })
    }

    /// Whether [`add`](Self::add) would return at once.
    pub fn has_room(&self) -> bool {
        self.queued.load(Ordering::Relaxed) < QUEUE
    }

    /// Times are in hundredths of a second.
    pub fn add(&mut self, picture: Image, start: u64) -> Result<()> {
        self.queued.fetch_add(1, Ordering::Relaxed);
        // Only a failure ends the thread early.
        if self.send(Message::Picture(picture, start)) { Ok(()) } else { self.join() }
    }

    /// Ends the file at `end`, and puts it in its place.
    pub fn finish(mut self, last: Option<Image>, end: u64) -> Result<()> {
        self.send(Message::End(last, end));
        self.join()
    }

    fn send(&self, message: Message) -> bool {
        self.running.as_ref().is_some_and(|(sender, _)| sender.send(message).is_ok())
    }

    fn join(&mut self) -> Result<()> {
        let result = self.running.take().and_then(|(sender, thread)| {
            drop(sender);
            thread.join().ok()
        });
        result.unwrap_or_else(|| {
            Err(Error::system("the GIF was not saved, because writing it failed"))
        })
    }
}

/// If the program ended before the thread did, the unfinished file would stay behind.
impl Drop for GifThread {
    fn drop(&mut self) {
        let _ = self.join();
    }
}

fn encode(
    messages: &Receiver<Message>,
    queued: &AtomicUsize,
    mut writer: GifWriter<Vec<u8>>,
    mut file: OutputFile,
) -> Result<()> {
    for message in messages {
        match message {
            Message::Picture(picture, start) => {
                queued.fetch_sub(1, Ordering::Relaxed);
                writer.add(picture, start).map_err(failed)?;
                let bytes = writer.sink_mut();
                if !bytes.is_empty() {
                    file.write_with_trailer(bytes, TRAILER).map_err(failed)?;
                    bytes.clear();
                }
            }
            Message::End(last, end) => {
                let rest = writer.finish(last, end).map_err(failed)?;
                return rest.map_or(Ok(()), |bytes| file.commit(&bytes));
            }
        }
    }
    Ok(())
}

fn failed(error: io::Error) -> Error {
    Error::system(error.to_string())
}
