//! Making sure that no output of a run takes the place of a file that matters.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::arguments::{Arguments, path_in};
use crate::error::{Error, Result};
use crate::files::destination::is_same_file;
use crate::files::input::loaded_paths;
use crate::files::output::OutputFile;
use crate::host::Outputs;
use crate::host::console::say;

/// All that is known of the files that a run reads.
pub(super) struct Inputs<'a> {
    /// The replay and the shader.
    pub certain: Vec<&'a Path>,
    /// The game's own arguments, typed or from a replay. Any may name a file.
    pub game_args: &'a [OsString],
    /// The first scene's name, which is an argument but no file.
    pub scene: &'a str,
}

impl Inputs<'_> {
    fn game_paths<'a>(&self, args: &'a [OsString]) -> Vec<&'a Path> {
        let paths = args.iter().map(|word| path_in(word));
        paths
            .filter(|path| !path.as_os_str().is_empty() && *path != Path::new(self.scene))
            .collect()
    }
}

/// Leaves out each output that a replay chose. A game may feed an output from a flag of its
/// own, and that flag comes back with the recording's other arguments.
pub(super) fn drop_recorded_outputs(outputs: &mut Outputs, inputs: &Inputs, typed: &Arguments) {
    let recorded = inputs.game_args.strip_prefix(&typed.game[..]).unwrap_or(inputs.game_args);
    let recorded = inputs.game_paths(recorded);
    for (flag, output) in outputs.files_mut() {
        let is_recorded = |path: &mut PathBuf| {
            let made_from =
                |word: &&Path| path.starts_with(word) || path.file_stem() == word.file_stem();
            typed.path(flag) != Some(path) && recorded.iter().any(made_from)
        };
        if let Some(path) = output.take_if(is_recorded) {
            say(format_args!(
                "{} is not written, because only the replay names it; pass {flag} FILE to write one.",
                path.display()
            ));
        }
    }
}

/// Fails if an output cannot be written, or is also an input or another output. `typed` is the
/// command line, if the run has one.
pub(super) fn check(
    outputs: &mut Outputs,
    inputs: &Inputs,
    typed: Option<&Arguments>,
) -> Result<()> {
    let mut taken: Vec<PathBuf> = inputs.certain.iter().map(PathBuf::from).collect();
    taken.extend(
        typed
            .and_then(|typed| typed.path("--palette"))
            .filter(|path| path.is_file())
            .map(Into::into),
    );
    // `--trace > FILE` writes there too.
    taken.extend(outputs.trace.then(|| PathBuf::from("/dev/stdout")).filter(|path| path.is_file()));
    let mut game_files = inputs.game_paths(inputs.game_args);
    game_files.retain(|path| path.is_file());

    for (flag, path) in outputs.files_mut() {
        let Some(path) = path else { continue };
        OutputFile::check(path).map_err(|error| Error::invalid(error.to_string()).about(flag))?;
        let is_this = |other: &Path| is_same_file(path, other);
        let mentions = game_files.iter().filter(|other| is_this(other)).count();
        let is_read = match typed.map(|typed| typed.path(flag) == Some(path)) {
            Some(true) => mentions > 0 || loaded_paths().iter().any(|other| is_this(other)),
            // The program set it, perhaps from a flag of its own, and then that is one mention.
            Some(false) => mentions > 1,
            None => mentions > 0,
        };
        if is_read || taken.iter().any(|other| is_this(other)) {
            return Err(Error::invalid(format!(
                "{flag} {} is also another option's file, or one that the game reads; choose another name",
                path.display()
            )));
        }
        taken.push(path.clone());
    }
    Ok(())
}
