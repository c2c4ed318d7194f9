//! Telling a game's own arguments from the runtime's.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{Args, Command};
use clap_lex::OsStrExt;

use super::options::Options;

/// A command line, sorted by whose each argument is.
#[derive(Debug, Default)]
pub(crate) struct Arguments {
    pub(super) game: Vec<OsString>,
    /// Each of the runtime's flags, such as `--gif`, with its value if it has one.
    pub(super) runtime: Vec<(String, Option<OsString>)>,
    /// The runtime's arguments as they were typed.
    pub(super) runtime_words: Vec<OsString>,
}

impl Arguments {
    pub(super) fn of_this_process() -> Self {
        Self::new(std::env::args_os().skip(1))
    }

    pub(super) fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let (mut known, mut sorted) = (runtime_command(), Self::default());
        known.build();
        let mut words = words.into_iter().map(Into::into);
        while let Some(word) = words.next() {
            let (name, joined) = word.split_once("=").map_or((&*word, None), |(a, b)| (a, Some(b)));
            let long = name.to_str().and_then(|name| name.strip_prefix("--"));
            let flag = long
                .and_then(|long| known.get_arguments().find(|flag| flag.get_long() == Some(long)));
            let Some(flag) = flag else {
                let is_last_flag = word == "--";
                sorted.game.push(word);
                sorted.game.extend(words.by_ref().take(if is_last_flag { usize::MAX } else { 0 }));
                continue;
            };
            let wants_next = joined.is_none() && flag.get_action().takes_values();
            let next = wants_next.then(|| words.next()).flatten();
            let value = joined.map(OsString::from).or(next.clone());
            sorted.runtime.push((name.to_string_lossy().into(), value));
            sorted.runtime_words.extend([word].into_iter().chain(next));
        }
        sorted
    }

    /// The path that one of the runtime's flags was given.
    pub(super) fn path(&self, flag: &str) -> Option<&Path> {
        self.runtime.iter().find(|entry| entry.0 == flag)?.1.as_deref().map(Path::new)
    }
}

/// A parser of the runtime's flags alone.
pub(super) fn runtime_command() -> Command {
    Options::augment_args(Command::new("options"))
}

/// The path that one of a game's arguments may name: `a.png` in `a.png`, `--sprite=a.png` or
/// `-sa.png`.
pub(super) fn path_in(word: &OsStr) -> &Path {
    let after_letter = || {
        let letter = word.to_string_lossy().chars().nth(1)?;
        word.strip_prefix(&format!("-{letter}"))
    };
    Path::new(match word.split_once("=") {
        _ if !word.starts_with("-") => word,
        Some((_, value)) => value,
        None if word.starts_with("--") => OsStr::new(""),
        None => after_letter().unwrap_or_default(),
    })
}
