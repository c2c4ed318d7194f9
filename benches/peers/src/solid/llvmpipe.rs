//! Mesa's llvmpipe, through its Vulkan driver. The time runs from recording the commands to their
//! end. It leaves out compiling the shaders, uploading the mesh and reading the picture back.

use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::Renderer;
use super::scenes::Scene;

struct Llvmpipe {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    colors: wgpu::TextureView,
    depths: wgpu::TextureView,
}

pub fn start(scene: &Scene) -> Result<Box<dyn Renderer + '_>, String> {
    if std::env::var("LP_NUM_THREADS").as_deref() != Ok("0") {
        return Err("set LP_NUM_THREADS=0, so that llvmpipe draws on one thread".into());
    }
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::VULKAN));
    let adapter = adapters.iter().find(|adapter| adapter.get_info().name.contains("llvmpipe"));
    let adapter = adapter.ok_or("llvmpipe was not found; install mesa-vulkan-drivers")?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))
        .map_err(|error| error.to_string())?;

    let pipeline = pipeline(&device, scene);
    let picture = device.create_texture_with_data(
        &queue,
        &texture(scene.texture.size(), TextureFormat::Rgba8Unorm, TextureUsages::TEXTURE_BINDING),
        Default::default(),
        scene.texture.bytes(),
    );
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        ..Default::default()
    });
    let picture = picture.create_view(&Default::default());
    let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&picture),
            },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
        ],
    });
    let floats = Vec::from_iter(scene.mesh.vertices.iter().flat_map(|vertex| {
        let ([x, y, z], [u, v], [i, j, k]) =
            (vertex.position.into(), vertex.uv.into(), vertex.normal.into());
        [x, y, z, u, v, i, j, k].map(|value: f64| value as f32)
    }));
    let buffer = |contents, usage| {
        device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    };
    let target = |format| {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        device.create_texture(&texture(scene.size, format, usage)).create_view(&Default::default())
    };
    Ok(Box::new(Llvmpipe {
        vertices: buffer(bytemuck::cast_slice(&floats), BufferUsages::VERTEX),
        indices: buffer(bytemuck::cast_slice(&scene.mesh.triangles), BufferUsages::INDEX),
        colors: target(TextureFormat::Rgba8Unorm),
        depths: target(TextureFormat::Depth32Float),
        device,
        queue,
        pipeline,
        bindings,
    }))
}

fn texture(
    size: roundel::Point,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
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
        format,
        usage,
        view_formats: &[],
    }
}

fn pipeline(device: &wgpu::Device, scene: &Scene) -> wgpu::RenderPipeline {
    let list = |values: &[f32]| format!("{values:?}").replace(['[', ']'], "");
    let source = format!(
        "const PROJECTION = mat4x4f({}); const LIGHT = vec4f({}); const IS_LIT = {};\n{}",
        list(&scene.projection().to_cols_array()),
        list(&scene.peer_light().unwrap_or_default().to_array()),
        scene.light.is_some(),
        include_str!("llvmpipe.wgsl"),
    );
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[wgpu::VertexBufferLayout {
                array_stride: size_of::<[f32; 8]>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x2, 2 => Float32x3],
            }],
        },
        primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: TextureFormat::Depth32Float,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(TextureFormat::Rgba8Unorm.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}

impl Llvmpipe {
    fn wait(&self) {
        self.device.poll(wgpu::PollType::wait_indefinitely()).expect("llvmpipe stopped");
    }
}

impl Renderer for Llvmpipe {
    fn draw(&mut self) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.colors,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depths,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(1.0),
                    store: wgpu::StoreOp::Store,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.indices.size() as u32 / 4, 0, 0..1);
        drop(pass);
        self.queue.submit([encoder.finish()]);
        self.wait();
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        let colors = self.colors.texture();
        let row_bytes = (4 * colors.width()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (row_bytes * colors.height()).into(),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            colors.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            colors.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait();
        let bytes = buffer.get_mapped_range(..);
        let rows = bytes.chunks(row_bytes as usize);
        rows.flat_map(|row| row.as_chunks().0[..colors.width() as usize].to_vec()).collect()
    }
}
