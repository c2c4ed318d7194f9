//! Screenshots: a frame as a screen would show it.

use super::effect::Effect;
use super::scaler::Scaler;
use super::viewport::Viewport;
use crate::draw::Image;
use crate::error::Result;

/// Turns a frame into a screenshot that fills a viewport, at some seconds into the scene.
pub(crate) type Renderer<'a> = dyn FnMut(&Image, Viewport, f64) -> Result<Image> + 'a;

/// The [`Renderer`] with no effect, which needs no GPU.
pub(crate) fn enlarge(picture: &Image, viewport: Viewport, _time: f64) -> Result<Image> {
    let mut enlarged = Image::new(viewport.screen.x as u32, viewport.screen.y as u32)?;
    Scaler::default().scale(picture.pixels(), viewport, enlarged.pixels_mut(), |pixel| pixel);
    Ok(enlarged)
}

/// The [`Renderer`] for an effect. It fails if that needs a GPU and there is none.
pub(crate) fn renderer(effect: &Effect) -> Result<Box<Renderer<'static>>> {
    match effect.is_none {
        #[cfg(feature = "window")]
        false => {
            let mut offscreen = super::gpu::Offscreen::new(effect)?;
            Ok(Box::new(move |picture, viewport, time| offscreen.render(picture, viewport, time)))
        }
        _ => Ok(Box::new(enlarge)),
    }
}
