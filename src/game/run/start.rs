//! From options to a run that is ready for its first tick.

use std::path::{Path, PathBuf};

use super::Run;
use crate::error::{Error, Result};
use crate::files::OutputFile;
use crate::game::input::Latch;
use crate::game::options::check_frame_rate;
use crate::game::replay::{Header, Recorder, Replay};
use crate::game::stage::{Setup, Stage};
use crate::game::{Options, Scene, Shader, Stats, Trace, Typed, Viewport};

impl Run {
    /// Starts the first scene, or the one that a replay names. Every bad option or path fails
    /// here, before the first tick.
    pub fn new(scenes: Vec<Scene>, mut options: Options, typed: Typed) -> Result<Self> {
        let mut names = std::collections::HashSet::new();
        if let Some(twin) = scenes.iter().find(|scene| !names.insert(&scene.name)) {
            return Err(Error::invalid(format!(
                "two scenes are called {:?}; rename one",
                twin.name
            )));
        }
        let replay = options
            .replay
            .as_deref()
            .map(Replay::load)
            .transpose()
            .map_err(|error| Error::invalid(error.to_string()))?;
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
            args: typed.game_args,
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
        run.check_options(typed.inputs)?;
        Ok(run)
    }

    fn check_options(&self, mut inputs: Vec<PathBuf>) -> Result<()> {
        let options = &self.options;
        options.fps.map(check_frame_rate).transpose().map_err(|error| error.about("--fps"))?;
        self.pixel_aspect().check().map_err(|error| error.about("--pixel-aspect"))?;
        if options.scale.is_some() || options.screenshot.is_some() {
            Viewport::at_scale(self.stage.size, self.pixel_aspect(), options.scale.unwrap_or(1))
                .check_size()?;
        }
        let outputs = [
            ("--screenshot", &options.screenshot),
            ("--gif", &options.gif),
            ("--record", &options.record),
        ];
        inputs.retain(|path| path.is_file() && *path != Path::new(&self.stage.scene.name));
        inputs.extend(options.replay.clone());
        if let Some(Shader::File(path)) = &options.shader {
            inputs.push(path.clone());
        }
        let mut taken = Vec::from_iter(inputs.iter().map(|path| identity(path)));
        for (flag, path) in
            outputs.into_iter().filter_map(|(flag, path)| Some((flag, path.as_ref()?)))
        {
            OutputFile::check(path)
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

    /// Opens the recordings. It is apart from `new` so that a window that fails to open
    /// replaces no file.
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
}

pub(super) fn find<'a>(scenes: &'a [Scene], name: &str) -> Result<&'a Scene> {
    scenes.iter().find(|scene| scene.name == name).ok_or_else(|| {
        Error::invalid(format!(
            "there is no scene called {name:?} here; play the replay with the game that recorded it"
        ))
    })
}

pub(super) fn setup_for(scene: &Scene, options: &Options) -> Setup {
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
fn identity(path: &Path) -> PathBuf {
    let in_its_folder = || {
        Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.into())
}
