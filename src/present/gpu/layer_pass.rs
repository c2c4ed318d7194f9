//! Drawing the overlay's layer on the GPU.

use pixels::wgpu;

use super::pass::Pass;
use super::resources::texture_descriptor;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::present::effect::Effect;
use crate::present::layer::Layer;
use crate::present::viewport::Viewport;

/// A texture for layers of one size, and the pass that draws it.
pub(super) struct LayerPass {
    pub size: Point,
    texture: wgpu::Texture,
    pass: Pass,
}

impl LayerPass {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, size: Point) -> Result<Self> {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = device.create_texture(&texture_descriptor(size, usage));
        let text = include_str!("../../../shaders/layer.wgsl").into();
        let effect = Effect { name: "the overlay".into(), text, is_none: false };
        Ok(Self { size, pass: Pass::new(device, format, &texture, &effect, true)?, texture })
    }

    pub fn draw(
        &self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        layer: &Layer,
        screen: Point,
    ) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * layer.image.width()),
            ..Default::default()
        };
        let texture = &self.texture;
        queue.write_texture(texture.as_image_copy(), layer.image.bytes(), layout, texture.size());
        let area = Rect::at(Point::ZERO, self.size * layer.scale);
        let viewport = Viewport { frame: self.size, screen, area };
        self.pass.draw(queue, encoder, target, viewport, 0.0, Some(layer.screen_area(screen)));
    }
}
