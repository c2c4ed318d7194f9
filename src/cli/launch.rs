//! Starting a program's run, and turning its end into an exit status.

use std::process::ExitCode;

use super::arguments::Arguments;
use super::configure::configure;
use super::flags::parse_flags;
use super::options::Options;
use super::signals::{self, SignalWatch};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Scene;
use crate::host::console::say;
use crate::host::exit_hook::ExitHook;
use crate::host::headless;

/// Runs a scene as the command line says: in a window, unless it says `--headless`.
///
/// Given several scenes, it starts with the first and Tab goes to the next.
/// Return the result from `main`; an error has already been printed.
pub fn run(scenes: impl Into<Vec<Scene>>) -> ExitCode {
    #[derive(clap::Parser)]
    struct Flags {
        #[command(flatten)]
        options: Options,
    }
    run_with(scenes, parse_flags::<Flags>().options)
}

/// [`run`], with options that you parsed or made yourself.
///
/// The status is 0 for an ordinary end, 2 for a bad value, 128 plus the signal's number for a
/// run that a signal cut short, and 1 for any other failure.
pub fn run_with(scenes: impl Into<Vec<Scene>>, options: Options) -> ExitCode {
    launch(scenes.into(), &options).map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
}

/// Prints the error, and gives the status for its kind.
impl From<Error> for ExitCode {
    fn from(error: Error) -> Self {
        say(format_args!("error: {error}"));
        Self::from(match error.kind() {
            ErrorKind::Invalid => 2,
            ErrorKind::System | ErrorKind::Mismatch => 1,
            ErrorKind::Interrupted => signals::exit_status(),
        })
    }
}

fn launch(scenes: Vec<Scene>, options: &Options) -> Result<()> {
    if options.headless && options.ticks.is_none() && options.replay.is_none() {
        return Err(Error::invalid("--headless needs an end; add --ticks N or --replay FILE"));
    }
    let (session, outputs) = configure(scenes, options, Some(&Arguments::of_this_process()))?;
    if outputs.gif.is_some() && !session.appearance.effect.is_none {
        say("The GIF will show the frames without the shader.");
    }
    let (signals, files) = (SignalWatch::start(session.files()), session.files());
    let _on_exit = ExitHook::new(move || _ = files.rescue());
    let is_interrupted = || signals.acknowledge();
    match options.headless {
        true => headless::run(session, &outputs, is_interrupted),
        #[cfg(feature = "software-window")]
        false => {
            let config = crate::host::WindowConfig {
                frame_rate: options.fps,
                interpolates: !options.no_interpolation,
                fullscreen: options.fullscreen,
                presenter: options.presenter,
            };
            let shader = options.shader.clone().unwrap_or_default();
            crate::host::desktop::run(session, outputs, config, shader, &is_interrupted)
        }
        #[cfg(not(feature = "software-window"))]
        false => Err(Error::invalid(
            "this build has no window; pass --headless, or turn on Roundel's `window` feature",
        )),
    }
}
