//! Screenshots through an effect, rendered with no window.

use std::time::Duration;

use pixels::wgpu::{self, util::DeviceExt};

use super::adapter::{guarded, no_adapter, with_backends};
use super::pass::Pass;
use super::resources::{ErrorScopes, FORMAT, texture_descriptor};
use crate::draw::Image;
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::present::effect::Effect;
use crate::present::viewport::Viewport;

/// Long enough for a software GPU to shade the largest picture.
const TIME_LIMIT: Duration = Duration::from_secs(60);

pub(in crate::present) struct Offscreen {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pass: Pass,
}

impl Offscreen {
    pub fn new(effect: &Effect) -> Result<Self> {
        with_backends(|backends| Self::open(backends, effect))
            .map_err(|error| error.about("--shader"))
    }

    fn open(backends: wgpu::Backends, effect: &Effect) -> Result<Self> {
        let descriptor = wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle().with_env()
        };
        let adapter = wgpu::Instance::new(descriptor).request_adapter(&Default::default());
        let adapter = pollster::block_on(adapter).map_err(|_| no_adapter())?;
        let descriptor =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(|_| no_adapter())?;
        let placeholder = device
            .create_texture(&texture_descriptor(Point::ONE, wgpu::TextureUsages::TEXTURE_BINDING));
        let pass = Pass::new(&device, FORMAT, &placeholder, effect, false)?;
        Ok(Self { device, queue, pass })
    }

    pub fn render(&mut self, picture: &Image, viewport: Viewport, time: f64) -> Result<Image> {
        guarded(|| render(self, picture, viewport, time))
    }
}

fn render(
    Offscreen { device, queue, pass }: &mut Offscreen,
    picture: &Image,
    viewport: Viewport,
    time: f64,
) -> Result<Image> {
    let mut shot = Image::new(viewport.screen.x as u32, viewport.screen.y as u32)?;
    let errors = ErrorScopes::push(device);
    let frame = texture_descriptor(picture.size(), wgpu::TextureUsages::TEXTURE_BINDING);
    pass.set_frame(&device.create_texture_with_data(
        queue,
        &frame,
        Default::default(),
        picture.bytes(),
    ));
    let target = device.create_texture(&texture_descriptor(
        viewport.screen,
        wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
    ));
    let row_bytes = (4 * shot.width()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let readback = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: u64::from(row_bytes) * u64::from(shot.height()),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });

    let mut encoder = device.create_command_encoder(&Default::default());
    pass.draw(queue, &mut encoder, &target.create_view(&Default::default()), viewport, time, None);
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(row_bytes),
        rows_per_image: None,
    };
    encoder.copy_texture_to_buffer(
        target.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &readback, layout },
        target.size(),
    );
    queue.submit([encoder.finish()]);
    let (sender, mapped) = std::sync::mpsc::channel();
    readback.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
    let waited =
        device.poll(wgpu::PollType::Wait { submission_index: None, timeout: Some(TIME_LIMIT) });
    if errors.pop().is_some() || waited.is_err() || mapped.try_recv() != Ok(Ok(())) {
        return Err(Error::system("the GPU could not render the screenshot; try a lower --scale"));
    }

    let width = 4 * shot.width() as usize;
    for (row, padded) in shot
        .bytes_mut()
        .chunks_mut(width)
        .zip(readback.get_mapped_range(..).chunks(row_bytes as usize))
    {
        row.copy_from_slice(&padded[..width]);
    }
    Ok(shot)
}
