//! The one error type.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Something went wrong. The message names the cause and the way out.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A bad value or a malformed file. A program exits with status 2.
    Invalid,
    /// A file, the display or the GPU failed. A program exits with status 1.
    System,
    /// A run differs from its replay, or a frame from its golden picture.
    /// A program exits with status 1.
    Mismatch,
    /// A signal ended a run before its last tick. A program exits with 128 plus its number.
    Interrupted,
}

impl Error {
    /// An error of the given kind.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// An error about a bad value.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// An error about a file, the display or the GPU.
    pub fn system(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::System, message)
    }

    /// The same error, with what it concerns (a file, an option) in front.
    #[must_use]
    pub fn about(self, subject: impl fmt::Display) -> Self {
        Self::new(self.kind, format!("{subject}: {}", self.message))
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// `main` and `unwrap` print errors with `Debug`, so that is the plain message too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}

/// Lets `?` pass on the errors that a game's start usually meets.
macro_rules! convert {
    ($kind:ident: $($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::new(ErrorKind::$kind, error.to_string())
            }
        }
    )*};
}

#[cfg(feature = "std")]
convert!(System: std::io::Error);
convert!(Invalid: core::num::ParseIntError, core::num::ParseFloatError, core::num::TryFromIntError);
convert!(Invalid: core::str::ParseBoolError, core::str::Utf8Error, alloc::string::FromUtf8Error);
convert!(Invalid: &str, String, alloc::boxed::Box<dyn core::error::Error>);
