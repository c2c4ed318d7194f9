//! Small helpers for wgpu's textures and errors.

use pixels::wgpu;

use crate::geometry::Point;

/// The format of an `Image`.
pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

pub(super) fn texture_descriptor(
    size: Point,
    usage: wgpu::TextureUsages,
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
        format: FORMAT,
        usage,
        view_formats: &[],
    }
}

/// Collects every kind of error. Outside a scope, wgpu would take one for a broken device.
pub(super) struct ErrorScopes([wgpu::ErrorScopeGuard; 3]);

impl ErrorScopes {
    pub fn push(device: &wgpu::Device) -> Self {
        // A shader that the driver's own compiler rejects is an `Internal` error.
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        Self([Validation, Internal, OutOfMemory].map(|filter| device.push_error_scope(filter)))
    }

    /// One of the errors since `push`, if there were any.
    pub fn pop(self) -> Option<wgpu::Error> {
        let errors = self.0.into_iter().rev().map(|scope| pollster::block_on(scope.pop()));
        errors.fold(None, Option::or)
    }
}
