//! What each of a run's recorders is shown of the simulation, and when.

use std::io;
use std::time::Instant;

use super::config::Outputs;
use super::console::{report, say};
use super::gif_recording::GifRecording;
use super::open_files::SharedFiles;
use crate::draw::Image;
use crate::error::Result;
use crate::files::output::OutputFile;
use crate::game::{Input, Trace};
use crate::present::Appearance;
use crate::record::replay::{Cause, Header, ReplayWriter, frame_hash};
use crate::record::trace::TraceWriter;
use crate::simulation::{Change, Simulation};

pub(super) struct Recorders {
    files: SharedFiles,
    /// Whether any file was ever opened. If not, a tick need not take the lock.
    is_active: bool,
    /// The run's seconds at the start of the last tick.
    tick_began: f64,
    trace: Trace,
}

impl Recorders {
    pub fn new() -> Self {
        Self {
            files: SharedFiles::default(),
            is_active: false,
            tick_began: 0.0,
            trace: Trace::new(),
        }
    }

    pub fn files(&self) -> SharedFiles {
        self.files.clone()
    }

    /// Starts what `outputs` asks for. `is_live` says that someone is playing.
    pub fn open(
        &mut self,
        outputs: &Outputs,
        simulation: &Simulation,
        appearance: &Appearance,
        is_live: bool,
    ) -> Result<()> {
        self.is_active = outputs.trace || outputs.gif.is_some() || outputs.record.is_some();
        self.files.lock().trace = outputs.trace.then(|| TraceWriter::new(io::stdout()));
        if let Some(path) = &outputs.gif {
            self.start_gif(GifRecording::start(path, simulation, appearance, is_live)?, simulation);
        }
        if let Some(path) = &outputs.record {
            let header = Header::new(
                simulation.current().setup.clone(),
                simulation.seed(),
                outputs.game_args.clone(),
                appearance.palette.as_ref(),
                appearance.dither,
            );
            let mut replay = ReplayWriter::new(OutputFile::create(path)?, &header)?;
            // It takes its name as soon as it has a header, so a killed run leaves one that plays.
            replay.sink_mut().commit(&[])?;
            self.files.lock().replay = Some(replay);
        }
        self.record_hash(simulation)
    }

    #[inline]
    pub fn before_tick(&mut self, simulation: &Simulation, input: &Input) -> Result<()> {
        if !self.is_active {
            return Ok(());
        }
        self.tick_began = simulation.seconds();
        self.with_replay(|replay| replay.begin_tick(input))
    }

    /// Gives false once the trace's reader has gone.
    #[inline]
    pub fn after_tick(&mut self, simulation: &Simulation, appearance: &Appearance) -> Result<bool> {
        if self.is_active { self.watch_tick(simulation, appearance) } else { Ok(true) }
    }

    fn watch_tick(&mut self, simulation: &Simulation, appearance: &Appearance) -> Result<bool> {
        let (ticks, current) = (simulation.ticks(), simulation.current());
        let mut files = self.files.lock();
        files.seconds = simulation.seconds();
        let wants_line = files.trace.is_some();
        let wants_picture = files.gif.as_ref().is_some_and(|gif| !gif.shares_frames());
        drop(files);

        let mut is_read = true;
        if wants_line {
            let line = self.trace.line(ticks, |trace| current.game.trace(trace));
            let mut files = self.files.lock();
            if let Some(trace) = &mut files.trace {
                is_read = trace.add(line).map(|()| !trace.reader_has_gone())?;
            }
        }
        if wants_picture {
            self.feed_gif(simulation, appearance, |_| {})?;
        }
        // About once for each second of play.
        if ticks.is_multiple_of((current.setup.tick_rate.hertz() + 0.5) as u64) {
            self.record_hash(simulation)?;
        }
        Ok(is_read)
    }

    /// Draws the last tick for the GIF if that is due, and lends the picture to `also`.
    pub fn feed_gif(
        &self,
        simulation: &Simulation,
        appearance: &Appearance,
        also: impl FnOnce(&Image),
    ) -> Result<()> {
        if !self.files.lock().gif.as_ref().is_some_and(|gif| gif.wants(self.tick_began)) {
            return Ok(());
        }
        let (began, current) = (Instant::now(), simulation.current());
        let picture = appearance.picture(current);
        let (cost, mut files) = (began.elapsed(), self.files.lock());
        also(&picture);
        if let Some(mut gif) = files.gif.take() {
            gif.note_cost(cost, current.setup.tick_rate.hertz());
            files.gif = gif.add(picture, self.tick_began)?;
        }
        Ok(())
    }

    pub fn before_change(
        &mut self,
        simulation: &Simulation,
        appearance: &Appearance,
        change: &Change,
    ) -> Result<()> {
        if simulation.size_after(change)? != simulation.current().size && self.has_gif() {
            say("The frame changed size, which ends the GIF.");
            self.finish_gif(simulation, appearance)?;
        }
        self.with_replay(|replay| replay.change(change))
    }

    /// Notes the moment that the game is about to draw, or with `None` that it has finished.
    pub fn note_drawing(&self, between: Option<f64>) {
        if self.is_active {
            self.files.lock().drawing = between;
        }
    }

    fn record_hash(&self, simulation: &Simulation) -> Result<()> {
        if self.files.lock().replay.is_none() {
            return Ok(());
        }
        let hash = frame_hash(&simulation.current().picture());
        self.with_replay(|replay| replay.hash(hash))
    }

    fn with_replay(
        &self,
        write: impl FnOnce(&mut ReplayWriter<OutputFile>) -> Result<()>,
    ) -> Result<()> {
        let mut files = self.files.lock();
        let written = files.replay.as_mut().map_or(Ok(()), write);
        // A line may be half written, and one more after it would spoil the file.
        written.inspect_err(|_| files.replay = None)
    }

    /// Sends on the trace, for a reader that follows the run live. Gives false if it has gone.
    #[cfg(feature = "software-window")]
    pub fn flush(&self) -> Result<bool> {
        let mut files = self.files.lock();
        files
            .trace
            .as_mut()
            .map_or(Ok(true), |trace| trace.flush().map(|()| !trace.reader_has_gone()))
    }

    pub fn has_gif(&self) -> bool {
        self.files.lock().gif.is_some()
    }

    #[cfg(feature = "software-window")]
    pub fn gif_shares_frames(&self) -> bool {
        self.files.lock().gif.as_ref().is_some_and(GifRecording::shares_frames)
    }

    pub fn start_gif(&mut self, gif: GifRecording, simulation: &Simulation) {
        (self.is_active, self.tick_began) = (true, simulation.seconds());
        let mut files = self.files.lock();
        (files.gif, files.seconds) = (Some(gif), simulation.seconds());
    }

    pub fn finish_gif(&self, simulation: &Simulation, appearance: &Appearance) -> Result<()> {
        let last = appearance.picture(simulation.current());
        let gif = self.files.lock().gif.take();
        gif.map_or(Ok(()), |gif| gif.finish(Some(last), simulation.seconds()))
    }

    /// Ends a run in good order: on its last frame.
    pub fn finish(&self, simulation: &Simulation, appearance: &Appearance) -> Result<()> {
        let hashed = self.record_hash(simulation);
        let last = self.has_gif().then(|| appearance.picture(simulation.current()));
        hashed.and(self.files.lock().close(cause_of_end(simulation), last))
    }

    /// Ends a run without calling its game. A GIF is kept only as the evidence of a panic.
    pub fn abandon(&self, simulation: &Simulation, game_panicked: bool) {
        let mut files = self.files.lock();
        if !game_panicked && !std::thread::panicking() {
            files.gif = None;
        }
        let cause = if game_panicked { Cause::Panic } else { cause_of_end(simulation) };
        report(files.close(cause, None));
    }
}

fn cause_of_end(simulation: &Simulation) -> Cause {
    if simulation.has_quit() { Cause::Quit } else { Cause::Stop }
}
