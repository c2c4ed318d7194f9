//! Writing the lines of `--trace`.

use std::io::{self, Write};

use crate::error::{Error, Result};

/// How many bytes are gathered for one write.
const BATCH: usize = 1 << 14;

/// Writes whole lines in batches, and notices when nobody reads them any more.
pub(crate) struct TraceWriter<W> {
    sink: W,
    batch: Vec<u8>,
    reader_has_gone: bool,
}

impl<W: Write> TraceWriter<W> {
    pub fn new(sink: W) -> Self {
        Self { sink, batch: Vec::new(), reader_has_gone: false }
    }

    pub fn add(&mut self, line: &[u8]) -> Result<()> {
        self.batch.extend_from_slice(line);
        if self.batch.len() < BATCH { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.sink.write_all(&self.batch);
        self.batch.clear();
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                return Err(Error::system(format!(
                    "cannot write the trace: {error}; send it elsewhere"
                )));
            }
            _ => self.reader_has_gone |= written.is_err(),
        }
        Ok(())
    }

    /// Whether the pipe was closed, as `head` closes it.
    pub fn reader_has_gone(&self) -> bool {
        self.reader_has_gone
    }
}
