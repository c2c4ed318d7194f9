//! Screenshots through an effect, rendered with no window.

use pixels::wgpu::{self, util::DeviceExt};

use super::effects::Effects;
use super::failure;
use super::gpu::{backends, no_adapter};
use super::pass::Pass;
use crate::draw::Image;
use crate::error::Result;
use crate::game::{Renderer, Viewport, enlarge};
use crate::geometry::Point;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

/// What makes screenshots with the current effect. It fails if that needs a GPU and there is none.
pub(crate) fn offscreen_renderer(effects: &Effects) -> Result<Box<Renderer<'static>>> {
    if effects.is_none() {
        return Ok(Box::new(enlarge));
    }
    let descriptor = wgpu::InstanceDescriptor {
        backends: backends(),
        ..wgpu::InstanceDescriptor::new_without_display_handle().with_env()
    };
    let adapter =
        pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&Default::default()));
    let adapter = adapter.map_err(|_| no_adapter().about("--shader"))?;
    let descriptor =
        wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
        .map_err(|_| no_adapter().about("--shader"))?;
    let placeholder =
        device.create_texture(&texture(Point::ONE, wgpu::TextureUsages::TEXTURE_BINDING));
    let mut pass = Pass::new(&device, FORMAT, &placeholder, effects.source(), false)?;
    Ok(Box::new(move |picture, viewport, time| {
        render(&device, &queue, &mut pass, picture, viewport, time)
    }))
}

fn render(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    pass: &mut Pass,
    picture: &Image,
    viewport: Viewport,
    time: f64,
) -> Result<Image> {
    let mut shot = Image::new(viewport.screen.x as u32, viewport.screen.y as u32)?;
    let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::OutOfMemory]
        .map(|filter| device.push_error_scope(filter));
    let frame = texture(picture.size(), wgpu::TextureUsages::TEXTURE_BINDING);
    pass.set_frame(&device.create_texture_with_data(
        queue,
        &frame,
        Default::default(),
        picture.bytes(),
    ));
    let target = device.create_texture(&texture(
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
    pass.draw(queue, &mut encoder, &target.create_view(&Default::default()), viewport, time);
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
    let waited = device.poll(wgpu::PollType::wait_indefinitely());
    let faults =
        scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).count();
    if faults > 0 || waited.is_err() || mapped.try_recv() != Ok(Ok(())) {
        return Err(failure("the GPU could not render the screenshot; try a lower --scale"));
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

fn texture(size: Point, usage: wgpu::TextureUsages) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: size.x as u32,
            height: size.y as u32,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage,
        view_formats: &[],
    }
}
