//! Parsing a program's flags, some of which may come from a replay.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command, FromArgMatches, Parser, value_parser};

use super::arguments::{Arguments, runtime_command};
use super::options::Options;
use crate::host::console::say;
use crate::record::replay::{Header, Replay};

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
    let flags = F::from_arg_matches_mut(&mut matches(F::command()));
    flags.unwrap_or_else(|error| error.format(&mut F::command()).exit())
}

/// Parses a command line that has plain arguments besides the usual flags, as in `chip8 game.ch8`.
/// Their `names` are for `--help`. All must be given, and a replay brings them back.
///
/// ```no_run
/// # use roundel::*;
/// # struct Chip8(Vec<u8>);
/// # impl Game for Chip8 { fn update(&mut self, _: &mut Tick) {} fn draw(&self, _: &mut Canvas, _: Frame) {} }
/// fn main() -> std::process::ExitCode {
///     let ([rom], options) = roundel::parse_arguments(["ROM"]);
///     let start = move |_: &mut _| Ok(Chip8(std::fs::read(&rom)?));
///     roundel::run_with(Scene::try_new("CHIP-8", (64, 32), start), options)
/// }
/// ```
pub fn parse_arguments<const N: usize>(names: [&'static str; N]) -> ([String; N], Options) {
    // Each goes by its number, since its name could be that of a flag.
    let ids: [String; N] = std::array::from_fn(|index| index.to_string());
    let plain = ids.iter().zip(names).map(|(id, name)| {
        Arg::new(id).value_name(name).required(true).allow_negative_numbers(true)
    });
    let mut matches = matches(runtime_command().args(plain));
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    (ids.map(|id| matches.remove_one(&id).unwrap_or_default()), options)
}

fn matches(mut command: Command) -> ArgMatches {
    let typed = Arguments::of_this_process();
    // A file that cannot be read gets its error from the run, like any other.
    let header = typed.path("--replay").and_then(peek_header);
    let Some(header) = header.filter(|_| typed.runtime.iter().all(|flag| flag.0 != "--help"))
    else {
        return command.get_matches();
    };
    let program = || std::env::args_os().take(1);
    // The typed flags must be whole by themselves, or the last could take a recorded word as
    // its value. Their values are left unread here, because some are files.
    let syntax = runtime_command().mut_args(|flag| match flag.get_action().takes_values() {
        true => flag.value_parser(value_parser!(OsString)),
        false => flag,
    });
    syntax.get_matches_from(program().chain(typed.runtime_words.clone()));

    // Only the game's flags may come from a file. The runtime's could name files to write.
    let recorded = Arguments::new(header.args).game;
    if !recorded.starts_with(&typed.game) && typed.game != [header.setup.scene.as_str()] {
        let message = "--replay takes the scene and its options from the file; leave them out";
        command.error(ErrorKind::ArgumentConflict, message).exit();
    }
    command
        .try_get_matches_from_mut(program().chain(typed.runtime_words).chain(recorded))
        .unwrap_or_else(|error| {
            if !error.use_stderr() {
                // Printing a version or the help would end with success, and nothing played.
                let message = "the replay's first line asks for help or a version; mend its `args`";
                command.error(ErrorKind::InvalidValue, message).exit();
            }
            say("These options include those in the replay's first line.");
            error.exit()
        })
}

/// The header alone, if the file has a good one. A pipe can be read only once, so it is left
/// for the run.
fn peek_header(path: &Path) -> Option<Header> {
    // Far more than the longest command line, in any encoding.
    const LONGEST_HEADER: u64 = 16 << 20;
    let mut start = Vec::new();
    path.is_file()
        .then(|| File::open(path))?
        .ok()?
        .take(LONGEST_HEADER)
        .read_to_end(&mut start)
        .ok()?;
    Replay::parse_header(&start).ok()
}
