//! What a game's author sees: [`Game`], [`Tick`], [`Input`] and [`Scene`].

mod input;
pub(crate) mod key;
mod pixel_aspect;
mod rng;
mod scene;
mod smooth;
mod tick;
mod trace;

pub use input::Input;
pub use key::{Key, Keys};
pub use pixel_aspect::PixelAspect;
pub use rng::{Rng, Uniform};
pub use scene::Scene;
pub use smooth::Smooth;
pub(crate) use tick::Requests;
pub use tick::{Frame, Game, Tick};
pub use trace::Trace;
