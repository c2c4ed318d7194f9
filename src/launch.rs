//! The way in for a program: flags to a run, and a run to an exit status.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::error::{Error, ErrorKind, Result};
use crate::game::{Options, Run, Scene, Typed, parse_flags, say};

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
/// The status is 0 for an ordinary end, 2 for a bad value and 1 for any other failure.
pub fn run_with(scenes: impl Into<Vec<Scene>>, options: Options) -> ExitCode {
    launch(scenes.into(), options).map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
}

/// Prints the error, and gives the status for its kind.
impl From<Error> for ExitCode {
    fn from(error: Error) -> Self {
        say(format_args!("error: {error}"));
        Self::from(if error.kind() == ErrorKind::Invalid { 2 } else { 1 })
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn launch(scenes: Vec<Scene>, options: Options) -> Result<()> {
    if options.headless && options.ticks.is_none() && options.replay.is_none() {
        return Err(Error::invalid("--headless needs an end; add --ticks N or --replay FILE"));
    }
    // This fails only if the program has a handler already, which then stays in charge.
    let _ = ctrlc::set_handler(|| {
        // A second Ctrl-C is for a game that is stuck inside a tick.
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    let mut run = Run::new(scenes, options, Typed::of_this_process())?;

    #[cfg(feature = "window")]
    let mut render = {
        let effects = crate::window::Effects::new(run.options.shader.clone().unwrap_or_default())?;
        if run.options.gif.is_some() && !effects.is_none() {
            say("The GIF will show the frames without the shader.");
        }
        if !run.options.headless {
            return crate::window::run(run, effects, &INTERRUPTED);
        }
        match run.options.screenshot {
            Some(_) => crate::window::offscreen_renderer(&effects)?,
            None => Box::new(crate::game::enlarge),
        }
    };
    #[cfg(not(feature = "window"))]
    let mut render = match run.options.shader {
        None | Some(crate::Shader::None) if run.options.headless => crate::game::enlarge,
        _ => {
            return Err(Error::invalid(
                "this build has no window or shaders; pass --headless, or turn on Roundel's `window` feature",
            ));
        }
    };
    run.begin()?;
    let played = play_headless(&mut run);
    played.and(run.finish(&mut render))
}

fn play_headless(run: &mut Run) -> Result<()> {
    let mut progress = Progress::new();
    let mut frame = run.options.stats.then(|| run.picture());
    while !run.is_over() && !INTERRUPTED.load(Ordering::Relaxed) {
        run.tick()?;
        for line in run.take_log() {
            progress.erase();
            say(line);
        }
        if let Some(frame) = &mut frame {
            if frame.size() != run.stage.size {
                *frame = run.picture();
            }
            let started = Instant::now();
            run.draw(&mut frame.canvas(), 1.0);
            run.stats.draw.add(Some(started));
        }
        progress.show(run);
    }
    Ok(())
}

/// A line on the terminal that says how far a long run has come.
struct Progress {
    /// When to write it next; never, if standard error is not a terminal.
    due: Option<Instant>,
    shown: bool,
}

impl Progress {
    fn new() -> Self {
        Self {
            due: std::io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1)),
            shown: false,
        }
    }

    fn show(&mut self, run: &Run) {
        if self.due.is_some_and(|due| Instant::now() >= due) && !run.options.trace {
            let (ticks, last) = (run.ticks, run.last_tick().unwrap_or(run.ticks));
            let _ = write!(
                std::io::stderr(),
                "\rtick {ticks} of {last} ({:.0}%)",
                100.0 * ticks as f64 / last as f64
            );
            (self.due, self.shown) = (Some(Instant::now() + Duration::from_millis(200)), true);
        }
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.shown) {
            let _ = write!(std::io::stderr(), "\r{:60}\r", "");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
