//! From a finished frame to the pixels of a screen or a screenshot.

mod appearance;
pub(crate) mod capture;
mod effect;
#[cfg(feature = "window")]
pub(crate) mod gpu;
#[cfg(feature = "software-window")]
pub(crate) mod layer;
#[cfg(feature = "software-window")]
pub(crate) mod overlay;
#[cfg(feature = "software-window")]
pub(crate) mod presenter;
mod scaler;
pub(crate) mod shader;
#[cfg(feature = "software-window")]
pub(crate) mod shrink;
#[cfg(feature = "software-window")]
pub(crate) mod software;
mod viewport;

pub(crate) use appearance::Appearance;
pub(crate) use effect::Effect;
pub use shader::Shader;
pub(crate) use viewport::Viewport;
