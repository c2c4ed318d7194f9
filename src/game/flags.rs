//! Tells a game's own flags from the runtime's, so that a replay can store the game's and
//! bring them back.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, Command, Parser};

use super::replay::Replay;
use super::{Options, say};

/// Parses the command line as `F::parse()` does, but with `--replay` it takes the game's own
/// flags from the recording.
///
/// ```no_run
/// # use roundel::*;
/// # struct Snake(u32);
/// # impl Game for Snake { fn update(&mut self, _: &mut Tick) {} fn draw(&self, _: &mut Canvas, _: Frame) {} }
/// #[derive(clap::Parser)]
/// struct Flags {
///     #[arg(long, default_value_t = 3)]
///     lives: u32,
///     #[command(flatten)]
///     options: roundel::Options,
/// }
///
/// fn main() -> std::process::ExitCode {
///     let Flags { lives, options } = roundel::parse_flags();
///     roundel::run_with(Scene::new("Snake", (160, 120), move |_| Snake(lives)), options)
/// }
/// ```
pub fn parse_flags<F: Parser>() -> F {
    let typed = Split::of_this_process();
    // A file that cannot be read gets its error from the run, like any other.
    let Some(header) = typed.replay.and_then(|path| Replay::peek_header(Path::new(&path))) else {
        return F::parse();
    };
    // Only the game's flags may come from a file. The runtime's could name files to write.
    let recorded = Split::new(header.args.into_iter().map(OsString::from)).game;
    if !recorded.starts_with(&typed.game) && typed.game != [header.setup.scene.as_str()] {
        let message = "--replay takes the scene and its options from the file; leave them out";
        F::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    F::try_parse_from(std::env::args_os().take(1).chain(typed.runtime).chain(recorded))
        .unwrap_or_else(|error| {
            if error.use_stderr() {
                say("These options include those in the replay's first line.");
            }
            error.exit()
        })
}

/// What the command line says about a run, beyond its [`Options`].
#[derive(Debug, Default)]
pub(crate) struct Typed {
    /// The arguments that are the game's own, for a recording to keep.
    pub game_args: Vec<String>,
    /// Every argument that may name a file to read, which no output may replace.
    pub inputs: Vec<PathBuf>,
}

impl Typed {
    pub fn of_this_process() -> Self {
        let Split { game, palette, .. } = Split::of_this_process();
        let game_args: Vec<String> = game.iter().map(|arg| arg.to_string_lossy().into()).collect();
        let values = game_args.iter().map(|arg| {
            arg.split_once('=')
                .filter(|_| arg.starts_with('-'))
                .map_or(arg.as_str(), |pair| pair.1)
                .into()
        });
        Self { inputs: values.chain(palette.map(PathBuf::from)).collect(), game_args }
    }
}

/// A command line, sorted by whose each argument is.
#[derive(Debug, Default)]
struct Split {
    game: Vec<OsString>,
    runtime: Vec<OsString>,
    replay: Option<OsString>,
    palette: Option<OsString>,
}

impl Split {
    fn of_this_process() -> Self {
        Self::new(std::env::args_os().skip(1))
    }

    fn new(mut args: impl Iterator<Item = OsString>) -> Self {
        let mut known = Options::augment_args(Command::new("options"));
        known.build();
        let mut split = Self::default();
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy().into_owned();
            let (name, joined) =
                text.split_once('=').map_or((&*text, None), |(name, value)| (name, Some(value)));
            let flag = name
                .strip_prefix("--")
                .and_then(|name| known.get_arguments().find(|flag| flag.get_long() == Some(name)));
            let Some(flag) = flag else {
                split.game.push(arg);
                if text == "--" {
                    split.game.extend(args.by_ref());
                }
                continue;
            };
            let value = (joined.is_none() && flag.get_action().takes_values())
                .then(|| args.next())
                .flatten();
            match name {
                "--replay" => split.replay = value.clone().or(joined.map(OsString::from)),
                "--palette" => split.palette = value.clone().or(joined.map(OsString::from)),
                _ => {}
            }
            split.runtime.extend([arg].into_iter().chain(value));
        }
        split
    }
}
