//! Saving a screenshot.

use std::path::PathBuf;

use crate::draw::Image;
use crate::error::Result;
use crate::present::capture::{Renderer, enlarge, renderer};
use crate::present::{Effect, Viewport};

/// A screenshot that is yet to be taken.
pub(crate) struct Screenshot {
    path: PathBuf,
    renderer: Option<Box<Renderer<'static>>>,
}

impl Screenshot {
    pub fn new(path: PathBuf) -> Self {
        Self { path, renderer: None }
    }

    /// Finds the GPU for `effect` now, so that a run does not learn only at its end that there
    /// is none.
    pub(super) fn prepared(self, effect: &Effect) -> Result<Self> {
        Ok(Self { renderer: Some(renderer(effect)?), ..self })
    }

    /// If the GPU fails, the picture is saved without its effect, and that is the error.
    pub(super) fn save(
        self,
        picture: &Image,
        effect: &Effect,
        viewport: Viewport,
        time: f64,
    ) -> Result<()> {
        let renderer = self.renderer.map_or_else(|| renderer(effect), Ok);
        match renderer.and_then(|mut render| render(picture, viewport, time)) {
            Ok(rendered) => rendered.save_png(&self.path),
            Err(error) => {
                enlarge(picture, viewport, time)?.save_png(&self.path)?;
                Err(error
                    .about(format_args!("{} was saved without its shader", self.path.display())))
            }
        }
    }
}
