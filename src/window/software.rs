//! Presenting through softbuffer, for machines with no GPU adapter.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::failure;
use super::screen::Present;
use crate::draw::Image;
use crate::error::{Error, Result};
use crate::game::{Scaler, Viewport};
use crate::geometry::Point;

pub(super) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    frame: Image,
    scaler: Scaler,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let surface =
            Context::new(window.clone()).and_then(|context| Surface::new(&context, window.clone()));
        Ok(Self {
            surface: surface.map_err(cannot_present)?,
            frame: Image::new(0, 0)?,
            scaler: Scaler::default(),
        })
    }
}

impl Present for Software {
    fn resize_frame(&mut self, size: Point) -> Result<()> {
        self.frame = Image::new(size.x as u32, size.y as u32)?;
        Ok(())
    }

    fn frame_mut(&mut self) -> &mut [u8] {
        self.frame.bytes_mut()
    }

    fn set_effect(&mut self, _: &str) -> Result<()> {
        Err(Error::invalid(
            "the software presenter has no shaders; --shader and F2 need a GPU adapter and --presenter gpu",
        ))
    }

    fn present(&mut self, viewport: Viewport, _time: f64) -> Result<()> {
        let [width, height] = viewport
            .screen
            .to_array()
            .map(|side| NonZeroU32::new(side as u32).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(cannot_present)?;
        let window = self.surface.window().clone();
        let mut buffer = self.surface.buffer_mut().map_err(cannot_present)?;
        self.scaler.scale(self.frame.pixels(), viewport, &mut buffer, |pixel| {
            u32::from_be_bytes(pixel) >> 8
        });
        window.pre_present_notify();
        buffer.present().map_err(cannot_present)
    }
}

fn cannot_present(error: SoftBufferError) -> Error {
    failure(format!("cannot show the picture ({error}); try --presenter gpu, or --headless"))
}
