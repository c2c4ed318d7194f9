//! Presenting through softbuffer, with no GPU.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::effect::Effect;
use super::layer::Layer;
use super::presenter::Present;
use super::scaler::Scaler;
use super::viewport::Viewport;
use crate::draw::{Image, Pixel};
use crate::error::{Error, Result};
use crate::geometry::Point;

pub(crate) struct SoftwarePresenter {
    surface: Surface<Arc<Window>, Arc<Window>>,
    frame: Image,
    scaler: Scaler,
}

impl SoftwarePresenter {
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

impl Present for SoftwarePresenter {
    fn frame_mut(&mut self, size: Point) -> Result<&mut [u8]> {
        if self.frame.size() != size {
            self.frame = Image::new(size.x as u32, size.y as u32)?;
        }
        Ok(self.frame.bytes_mut())
    }

    fn set_effect(&mut self, effect: &Effect) -> Result<()> {
        effect.is_none.then_some(()).ok_or_else(|| {
            Error::invalid(
                "the software presenter has no shaders; --shader and F2 need a GPU adapter and --presenter gpu",
            )
        })
    }

    fn present(&mut self, viewport: Viewport, _time: f64, overlay: Option<&Layer>) -> Result<bool> {
        let [width, height] = viewport
            .screen
            .to_array()
            .map(|side| NonZeroU32::new(side as u32).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(cannot_present)?;
        let window = self.surface.window().clone();
        let mut buffer = self.surface.buffer_mut().map_err(cannot_present)?;
        self.scaler.scale(self.frame.pixels(), viewport, &mut buffer, to_xrgb);
        if let Some(layer) = overlay {
            draw_layer(layer, &mut buffer, viewport.screen);
        }
        window.pre_present_notify();
        buffer.present().map(|()| true).map_err(cannot_present)
    }
}

#[inline]
fn to_xrgb(pixel: Pixel) -> u32 {
    u32::from_be_bytes(pixel) >> 8
}

fn draw_layer(layer: &Layer, buffer: &mut [u32], screen: Point) {
    let (area, scale) = (layer.screen_area(screen), layer.scale);
    for y in area.y..area.bottom() {
        let source_start = y / scale * layer.image.size().x + area.x / scale;
        let row = &mut buffer[(y * screen.x + area.x) as usize..][..area.width as usize];
        let source = &layer.image.pixels()[source_start as usize..];
        for (block, &pixel) in row.chunks_mut(scale as usize).zip(source) {
            if pixel[3] > 0 {
                block.fill(to_xrgb(pixel));
            }
        }
    }
}

fn cannot_present(error: SoftBufferError) -> Error {
    Error::system(format!(
        "cannot show the picture ({error}); check the display, or try --headless"
    ))
}
