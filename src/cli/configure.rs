//! From options to a session. Every bad value and path fails here, before the first tick.

use std::ffi::OsString;
use std::path::Path;

use super::arguments::Arguments;
use super::options::{Options, check_frame_rate};
use super::paths::{self, Inputs};
use crate::error::{Error, Result};
use crate::files::input::read_limited;
use crate::game::{PixelAspect, Scene};
use crate::host::{Config, Log, Outputs, Session, shaders};
use crate::present::{Appearance, Shader};
use crate::record::replay::Replay;
use crate::simulation::{Overrides, TickRate};

/// Some days of play with the mouse always moving.
const MAX_REPLAY_MEGABYTES: u64 = 1024;

/// `typed` is the command line, if the run is a program's and not a test's.
pub(crate) fn configure(
    scenes: Vec<Scene>,
    options: &Options,
    typed: Option<&Arguments>,
) -> Result<(Session, Outputs)> {
    options.fps.map(check_frame_rate).transpose().map_err(|error| error.about("--fps"))?;
    let replay = options.replay.as_deref().map(load_replay).transpose()?;
    let game_args: Vec<OsString> = match &replay {
        Some(replay) => Arguments::new(&replay.header.args).game,
        None => typed.map(|typed| typed.game.clone()).unwrap_or_default(),
    };
    let config = Config {
        overrides: Overrides {
            tick_rate: options.tick_rate.map(TickRate::new).transpose()?,
            pixel_size: options.pixel_size,
        },
        seed: options.seed.unwrap_or(1),
        holds: options.hold.clone(),
        ticks: options.ticks,
        appearance: appearance(options, replay.as_ref())?,
        replay,
    };
    let log = if typed.is_some() { Log::Print } else { Log::Keep(Vec::new()) };
    let session = Session::new(scenes, config, log)?;
    if options.scale.is_some() || options.screenshot.is_some() {
        session.check_scale()?;
    }

    let mut outputs = Outputs {
        record: options.record.clone(),
        game_args: game_args.iter().map(|word| word.to_string_lossy().into()).collect(),
        gif: options.gif.clone(),
        screenshot: options.screenshot.clone(),
        trace: options.trace,
        stats: options.stats,
    };
    let shader_file = match &options.shader {
        Some(Shader::File(path)) => Some(path.as_path()),
        _ => None,
    };
    let inputs = Inputs {
        certain: options.replay.as_deref().into_iter().chain(shader_file).collect(),
        game_args: &game_args,
        scene: &session.simulation.current().setup.scene,
    };
    if let Some(typed) = typed {
        paths::drop_recorded_outputs(&mut outputs, &inputs, typed);
    }
    paths::check(&mut outputs, &inputs, typed)?;
    Ok((session, outputs))
}

fn appearance(options: &Options, replay: Option<&Replay>) -> Result<Appearance> {
    let (palette, dither) = match replay {
        Some(Replay { header, .. }) if options.palette.is_none() => {
            (header.palette()?, header.dither)
        }
        _ => (options.palette.clone(), options.dither),
    };
    let pixel_aspect = options.pixel_aspect.map(PixelAspect::check).transpose();
    Ok(Appearance {
        palette,
        dither,
        pixel_aspect: pixel_aspect.map_err(|error| error.about("--pixel-aspect"))?,
        scale: options.scale.map(|scale| scale.max(1)),
        effect: shaders::load(options.shader.as_ref().unwrap_or(&Shader::None))?,
    })
}

fn load_replay(path: &Path) -> Result<Replay> {
    let bytes = read_limited(path, MAX_REPLAY_MEGABYTES);
    let bytes = bytes.map_err(|error| Error::invalid(error.to_string()))?;
    let replay = Replay::parse(&bytes).map_err(|error| error.about(path.display()))?;
    if !path.is_file() && !replay.header.args.is_empty() {
        return Err(Error::invalid(
            "a replay's options cannot be read from a pipe; save it as a file first",
        ));
    }
    Ok(replay)
}
