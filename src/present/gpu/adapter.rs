//! Which kind of GPU to ask for, and what to say when it fails.

use pixels::wgpu::Backends;

use crate::error::{Error, Result};
use crate::panics::catch_quietly;

/// Calls `open` with the preferred back end, and if that fails, with all native ones. pixels
/// cannot use OpenGL, and probing for it is slow.
pub(super) fn with_backends<T>(mut open: impl FnMut(Backends) -> Result<T>) -> Result<T> {
    // On Windows wgpu would choose Vulkan, whose surfaces go out of date at every resize.
    let preferred = if cfg!(windows) { Backends::DX12 } else { Backends::PRIMARY };
    let mut attempt = |backends| guarded(|| open(Backends::from_env().unwrap_or(backends)));
    attempt(preferred).or_else(|_| attempt(Backends::PRIMARY))
}

/// Turns a panic into an error. wgpu answers many faults of a driver with one.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_quietly(work).unwrap_or_else(|message| Err(gpu_failed(message)))
}

pub(super) fn no_adapter() -> Error {
    Error::system(
        "no usable GPU adapter was found; install a Vulkan driver \
         (mesa-vulkan-drivers on Debian), or leave out --shader and --presenter gpu",
    )
}

/// wgpu's messages run over several lines, with the cause in the last.
pub(super) fn gpu_failed(message: impl ToString) -> Error {
    let message = message.to_string();
    let cause = message.trim().lines().next_back().unwrap_or_default().trim();
    Error::system(format!("the GPU failed ({cause})"))
}
