//! The one render pass: a framebuffer texture to a target, through an effect.
//!
//! It needs only a device, so the window and offscreen captures share it.

use pixels::wgpu;

use super::link::link;
use super::resources::ErrorScopes;
use crate::error::{Error, Result};
use crate::geometry::Rect;
use crate::present::effect::Effect;
use crate::present::viewport::Viewport;

/// The size of `Frame` in `shaders/prelude.wgsl`, in floats.
const UNIFORMS: usize = 8;

pub(super) struct Pass {
    device: wgpu::Device,
    pipeline: wgpu::RenderPipeline,
    uniforms: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl Pass {
    /// With `whole_scale`, the pass is quicker but suits only such viewports.
    pub fn new(
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        frame: &wgpu::Texture,
        effect: &Effect,
        whole_scale: bool,
    ) -> Result<Self> {
        let source = link(effect)?;
        let errors = ErrorScopes::push(device);
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let entries = [
            entry(
                0,
                wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
            ),
            entry(
                1,
                wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: false },
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
            ),
        ];
        let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&bindings)],
            ..Default::default()
        });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some("roundel_vertex"),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some("roundel_fragment"),
                compilation_options: wgpu::PipelineCompilationOptions {
                    constants: &[("roundel_whole_scale", whole_scale.into())],
                    ..Default::default()
                },
                targets: &[Some(format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        if let Some(error) = errors.pop() {
            return Err(Error::invalid(format!(
                "the GPU refuses {}; use only what the prelude offers\n{error}",
                effect.name
            )));
        }
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[f32; UNIFORMS]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let bindings = bind(device, &pipeline, &uniforms, frame);
        Ok(Self { device: device.clone(), pipeline, uniforms, bindings })
    }

    /// Reads from another texture from now on.
    pub fn set_frame(&mut self, frame: &wgpu::Texture) {
        self.bindings = bind(&self.device, &self.pipeline, &self.uniforms, frame);
    }

    /// Fills the target. Given a `scissor`, it draws over what is there, and only in that box.
    pub fn draw(
        &self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        viewport: Viewport,
        time: f64,
        scissor: Option<Rect>,
    ) {
        let (size, origin) = (viewport.frame.as_vec2(), viewport.area.top_left().as_vec2());
        let scale = viewport.area.size().as_vec2() / size;
        let values: [f32; UNIFORMS] =
            [size.x, size.y, scale.x, scale.y, origin.x, origin.y, time as f32, 0.0];
        queue.write_buffer(&self.uniforms, 0, values.map(f32::to_le_bytes).as_flattened());

        let attachment = wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: if scissor.is_some() { wgpu::LoadOp::Load } else { Default::default() },
                store: wgpu::StoreOp::Store,
            },
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        if let Some(Rect { x, y, width, height }) = scissor {
            pass.set_scissor_rect(x as u32, y as u32, width as u32, height as u32);
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
    }
}

fn bind(
    device: &wgpu::Device,
    pipeline: &wgpu::RenderPipeline,
    uniforms: &wgpu::Buffer,
    frame: &wgpu::Texture,
) -> wgpu::BindGroup {
    let view = frame.create_view(&Default::default());
    let entries = [
        wgpu::BindGroupEntry { binding: 0, resource: uniforms.as_entire_binding() },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&view) },
    ];
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &entries,
    })
}
