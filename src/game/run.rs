//! One run of a game from start to finish: the tick step that windows, headless runs and replays share.

use std::path::Path;
use std::time::Instant;

use super::capture::{GifRecording, Renderer};
use super::input::Latch;
use super::options::check_frame_rate;
use super::replay::{Event, Header, Recorder, Replay, frame_hash};
use super::stage::{Change, Setup, Stage, check_tick_rate};
use super::{Hold, Options, PixelAspect, Scene, Stats, Trace, Viewport, say};
use crate::draw::{Canvas, Image};
use crate::error::{Error, ErrorKind, Result};
use crate::files::OutputFile;

pub(crate) struct Run {
    pub options: Options,
    pub stage: Stage,
    pub latch: Latch,
    pub stats: Stats,
    /// The game's own flags, for a recording to keep.
    pub args: Vec<String>,
    /// Ticks and seconds of play, over all scenes and restarts.
    pub ticks: u64,
    seconds: f64,
    scenes: Vec<Scene>,
    seed: u64,
    replay: Option<Replay>,
    first_mismatch: Option<u64>,
    recorder: Option<Recorder>,
    gif: Option<GifRecording>,
    trace: Option<Trace>,
    stopped: bool,
}

impl Run {
    /// Starts the first scene, or the one that a replay names. Every bad option or path fails here, before the first tick.
    pub fn new(scenes: Vec<Scene>, mut options: Options) -> Result<Self> {
        let replay = options.replay.as_deref().map(Replay::load).transpose()?;
        let (setup, seed) = match &replay {
            Some(replay) => {
                if options.palette.is_none() {
                    (options.palette, options.dither) =
                        (replay.header.palette()?, replay.header.dither);
                }
                (replay.header.setup.clone(), replay.header.seed)
            }
            None => (first_setup(&scenes, &options)?, options.seed.unwrap_or(1)),
        };
        let run = Self {
            stage: Stage::new(find(&scenes, &setup.scene)?, setup, seed)?,
            latch: Latch::default(),
            stats: Stats::new(),
            args: Vec::new(),
            ticks: 0,
            seconds: 0.0,
            scenes,
            seed,
            replay,
            first_mismatch: None,
            recorder: None,
            gif: None,
            trace: options.trace.then(Trace::new),
            stopped: false,
            options,
        };
        run.check_options()?;
        Ok(run)
    }

    fn check_options(&self) -> Result<()> {
        let options = &self.options;
        options.fps.map(check_frame_rate).transpose().map_err(|error| error.about("--fps"))?;
        self.pixel_aspect().check().map_err(|error| error.about("--pixel-aspect"))?;
        self.file_viewport()?;
        let outputs = [
            ("--screenshot", &options.screenshot),
            ("--gif", &options.gif),
            ("--record", &options.record),
        ];
        let mut taken = Vec::from_iter(options.replay.iter().map(|path| identity(path)));
        for (flag, path) in
            outputs.into_iter().filter_map(|(flag, path)| Some((flag, path.as_ref()?)))
        {
            OutputFile::create(path)
                .map_err(|error| Error::invalid(error.to_string()).about(flag))?;
            if taken.contains(&identity(path)) {
                return Err(Error::invalid(format!(
                    "{flag} {} is also another option's file; choose another name",
                    path.display()
                )));
            }
            taken.push(identity(path));
        }
        Ok(())
    }

    /// Opens the recordings. It is apart from `new` so that a window that fails to open replaces no file.
    pub fn begin(&mut self) -> Result<()> {
        if let Some(path) = self.options.gif.clone() {
            self.start_gif(&path)?;
        }
        if let Some(path) = &self.options.record {
            self.recorder = Some(Recorder::create(
                path,
                &Header::new(&self.stage.setup, self.seed, &self.args, &self.options),
            )?);
            self.record_hash()?;
        }
        self.stats = Stats::new();
        self.play_events()
    }

    /// Whether the run has reached an end of any kind.
    pub fn is_over(&self) -> bool {
        self.stopped || self.last_tick().is_some_and(|last| self.ticks >= last)
    }

    /// The tick at which `--ticks` or a replay ends the run.
    pub fn last_tick(&self) -> Option<u64> {
        self.options
            .ticks
            .into_iter()
            .chain(self.replay.as_ref().map(|replay| replay.last_tick))
            .min()
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Runs one tick, and writes whatever follows from it.
    pub fn tick(&mut self) -> Result<()> {
        self.press_scripted_keys();
        self.ticks += 1;
        let input = match &mut self.replay {
            Some(replay) => replay.input_for(self.ticks),
            None => &self.latch.0,
        };
        if let Some(recorder) = &mut self.recorder {
            recorder.input(self.ticks, input)?;
        }
        let (started, tick_start) = (self.options.stats.then(Instant::now), self.seconds);
        self.seconds += self.stage.update(input);
        self.stats.update.add(started);
        self.latch.0.settle();
        self.stopped |= self.stage.requests.quit;

        if let Some(trace) = &mut self.trace {
            self.stopped |= !trace.write_line(self.ticks, self.stage.game.as_ref())?;
        }
        if self.gif.as_ref().is_some_and(|gif| gif.wants(tick_start)) {
            let picture = self.picture();
            self.gif.as_mut().map(|gif| gif.add(picture, tick_start)).transpose()?;
        }
        if self.recorder.is_some() && self.ticks.is_multiple_of(self.stage.setup.tick_rate.into()) {
            self.record_hash()?;
        }
        self.play_events()
    }

    fn press_scripted_keys(&mut self) {
        let holds = &self.options.hold;
        for Hold { key, ticks } in holds {
            if ticks.contains(&self.ticks) || (ticks.end == self.ticks && !ticks.is_empty()) {
                // Another hold of the same key may carry on where this one ends.
                let down =
                    holds.iter().any(|hold| hold.key == *key && hold.ticks.contains(&self.ticks));
                self.latch.set(*key, down);
            }
        }
    }

    /// The lines that the game has logged since the last call.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.stage.requests.log)
    }

    /// Sends on the trace, for a reader that follows the run live.
    pub fn flush(&mut self) -> Result<()> {
        if let Some(trace) = &mut self.trace {
            self.stopped |= !trace.flush()?;
        }
        Ok(())
    }

    /// Makes and records a change that the player asked for. A replay makes its own.
    pub fn change(&mut self, change: Change) -> Result<()> {
        let event = match change {
            _ if self.replay.is_some() => return Ok(()),
            Change::Restart => Event::Restart,
            Change::TickRate(tick_rate) => {
                check_tick_rate(tick_rate).map(|()| Event::TickRate { tick_rate })?
            }
            Change::NextScene => {
                let current =
                    self.scenes.iter().position(|scene| scene.name == self.stage.scene.name);
                Event::Scene(setup_for(
                    &self.scenes[current.map_or(0, |index| index + 1) % self.scenes.len()],
                    &self.options,
                ))
            }
        };
        self.apply(&event)?;
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.write(self.ticks, event))
    }

    pub fn has_several_scenes(&self) -> bool {
        self.scenes.len() > 1
    }

    fn play_events(&mut self) -> Result<()> {
        while let Some(event) =
            self.replay.as_mut().and_then(|replay| replay.event_after(self.ticks))
        {
            self.apply(&event)?;
        }
        Ok(())
    }

    fn apply(&mut self, event: &Event) -> Result<()> {
        match event {
            Event::Restart => {
                self.stage = Stage::new(&self.stage.scene, self.stage.setup.clone(), self.seed)?
            }
            Event::TickRate { tick_rate } => self.stage.setup.tick_rate = *tick_rate,
            Event::Scene(setup) => {
                let stage =
                    Stage::new(find(&self.scenes, &setup.scene)?, setup.clone(), self.seed)?;
                if stage.size != self.stage.size && self.gif.is_some() {
                    say("The frame changed size, which ends the GIF.");
                    self.finish_gif()?;
                }
                self.stage = stage;
            }
            Event::Hash { hash }
                if self.first_mismatch.is_none() && *hash != frame_hash(&self.plain_picture()) =>
            {
                self.first_mismatch = Some(self.ticks);
            }
            Event::Hash { .. } | Event::Input(_) | Event::End => {}
        }
        Ok(())
    }

    fn record_hash(&mut self) -> Result<()> {
        let Some(mut recorder) = self.recorder.take() else { return Ok(()) };
        recorder.write(self.ticks, Event::Hash { hash: frame_hash(&self.plain_picture()) })?;
        self.recorder = Some(recorder);
        Ok(())
    }

    /// Draws the moment `between` the last two ticks, in the run's palette.
    pub fn draw(&self, canvas: &mut Canvas, between: f64) {
        self.stage.draw(canvas, between);
        self.apply_palette(canvas);
    }

    fn apply_palette(&self, canvas: &mut Canvas) {
        match &self.options.palette {
            Some(palette) if self.options.dither => canvas.dither_to_palette(palette),
            Some(palette) => canvas.map_to_palette(palette),
            None => {}
        }
    }

    /// The frame as the game draws it at the last tick. It is opaque, as on screen.
    fn plain_picture(&self) -> Image {
        let size = self.stage.size;
        let mut picture =
            Image::new(size.x as u32, size.y as u32).expect("a stage's size is within the limit");
        self.stage.draw(&mut picture.canvas(), 1.0);
        picture
            .pixels_mut()
            .iter_mut()
            .for_each(|pixel| *pixel = (u32::from_le_bytes(*pixel) | 0xff << 24).to_le_bytes());
        picture
    }

    /// The frame at the last tick in the run's palette, with no interpolation or overlay.
    pub fn picture(&self) -> Image {
        let mut picture = self.plain_picture();
        self.apply_palette(&mut picture.canvas());
        picture
    }

    pub fn pixel_aspect(&self) -> PixelAspect {
        self.options.pixel_aspect.unwrap_or(self.stage.scene.pixel_aspect)
    }

    /// How the frame lies in a screenshot: 1:1 unless `--scale` is given.
    pub fn file_viewport(&self) -> Result<Viewport> {
        Viewport::at_scale(self.stage.size, self.pixel_aspect(), self.options.scale.unwrap_or(1))
            .within_limit()
    }

    pub fn is_recording_gif(&self) -> bool {
        self.gif.is_some()
    }

    pub fn start_gif(&mut self, path: &Path) -> Result<()> {
        self.file_viewport()?;
        let (scale, drops_frames) =
            (self.options.scale.unwrap_or(1).max(1), !self.options.headless);
        self.gif =
            Some(GifRecording::start(path, self.stage.size, scale, self.seconds, drops_frames)?);
        Ok(())
    }

    pub fn finish_gif(&mut self) -> Result<()> {
        let Some(gif) = self.gif.take() else { return Ok(()) };
        let path = gif.finish(self.picture(), self.seconds)?;
        if !self.options.headless {
            say(format_args!("Saved {}", path.display()));
        }
        Ok(())
    }

    /// Fails if a frame so far has differed from the replay's.
    pub fn check_replay(&self) -> Result<()> {
        self.first_mismatch.map_or(Ok(()), |tick| {
            let advice = "the game, or a file that it reads, has changed since it was recorded";
            Err(Error::new(
                ErrorKind::Mismatch,
                format!("the replay's frame first differs at tick {tick}; {advice}"),
            ))
        })
    }

    /// Finishes every file, even if one fails, and gives the first failure.
    pub fn finish(mut self, render: &mut Renderer) -> Result<()> {
        if self.options.stats {
            say(&self.stats);
        }
        let recorded = self.record_hash().and_then(|()| {
            self.recorder.take().map_or(Ok(()), |mut file| file.write(self.ticks, Event::End))
        });
        let screenshot = self.options.screenshot.as_ref().map_or(Ok(()), |path| {
            render(&self.picture(), self.file_viewport()?, self.stage.frame(1.0).time)?
                .save_png(path)
        });
        let matched = self.check_replay();
        [self.flush(), recorded, self.finish_gif(), screenshot, matched].into_iter().collect()
    }
}

fn find<'a>(scenes: &'a [Scene], name: &str) -> Result<&'a Scene> {
    scenes.iter().find(|scene| scene.name == name).ok_or_else(|| {
        Error::invalid(format!(
            "there is no scene called {name:?} here; play the replay with the game that recorded it"
        ))
    })
}

fn setup_for(scene: &Scene, options: &Options) -> Setup {
    Setup {
        scene: scene.name.clone(),
        tick_rate: options.tick_rate.unwrap_or(scene.tick_rate),
        pixel_size: scene.pixel_size.map_or(1, |default| options.pixel_size.unwrap_or(default)),
    }
}

fn first_setup(scenes: &[Scene], options: &Options) -> Result<Setup> {
    let scene = scenes
        .first()
        .ok_or_else(|| Error::invalid("there is no scene to run; give at least one"))?;
    if scene.pixel_size.is_none() && options.pixel_size.is_some_and(|size| size != 1) {
        let name = &scene.name;
        return Err(Error::invalid(format!(
            "{name} is drawn in pixels, so --pixel-size does not apply; try --scale"
        )));
    }
    Ok(setup_for(scene, options))
}

/// The same for any two spellings of one path.
fn identity(path: &Path) -> std::path::PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}
