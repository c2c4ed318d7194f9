//! Presenting through pixels. The game draws straight into its buffer, and our own pass
//! scales that.

use std::sync::{Arc, OnceLock};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::failure;
use super::pass::Pass;
use super::screen::{Present, physical, point};
use crate::error::{Error, Result};
use crate::game::Viewport;
use crate::geometry::Point;

pub(super) struct Gpu {
    pixels: Pixels<'static>,
    pass: Pass,
    /// What `pass` was built from.
    effect: String,
    whole_scale: bool,
    window: Arc<Window>,
    /// See [`child_window`].
    child: Option<Arc<Window>>,
    surface_size: Point,
    /// The first error that wgpu reported. Left to itself, it would panic.
    fault: Arc<OnceLock<String>>,
}

/// The native back ends. pixels cannot use OpenGL, and probing for it is slow.
pub(super) fn backends() -> wgpu::Backends {
    wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY)
}

pub(super) fn no_adapter() -> Error {
    failure(
        "no usable GPU adapter was found; install a Vulkan driver \
         (mesa-vulkan-drivers on Debian), or leave out --shader and --presenter gpu",
    )
}

impl Gpu {
    pub fn new(
        event_loop: &ActiveEventLoop,
        window: &Arc<Window>,
        frame: Point,
        effect: &str,
    ) -> Result<Self> {
        let child = child_window(event_loop, window)?;
        let target = child.as_ref().unwrap_or(window);
        // The real size comes with the first frame, when it can be checked against the GPU's limit.
        let texture = SurfaceTexture::new(1, 1, target.clone());
        let pixels = PixelsBuilder::new(frame.x as u32, frame.y as u32, texture)
            .wgpu_backend(backends())
            .build();
        let pixels = pixels.map_err(|_| no_adapter())?;
        let fault = Arc::new(OnceLock::new());
        let reported = fault.clone();
        pixels.device().on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            drop(reported.set(error.to_string()))
        }));
        let pass = Pass::new(
            pixels.device(),
            pixels.surface_texture_format(),
            pixels.texture(),
            effect,
            true,
        )?;
        Ok(Self {
            pixels,
            pass,
            effect: effect.into(),
            whole_scale: true,
            window: window.clone(),
            child,
            surface_size: Point::ZERO,
            fault,
        })
    }
}

impl Present for Gpu {
    fn resize_frame(&mut self, size: Point) -> Result<()> {
        let extent = self.pixels.context().texture_extent;
        if (extent.width, extent.height) != (size.x as u32, size.y as u32) {
            self.pixels.resize_buffer(size.x as u32, size.y as u32).map_err(gpu_failed)?;
            self.pass.set_frame(self.pixels.texture());
        }
        Ok(())
    }

    fn frame_mut(&mut self) -> &mut [u8] {
        self.pixels.frame_mut()
    }

    fn set_effect(&mut self, source: &str) -> Result<()> {
        self.pass = Pass::new(
            self.pixels.device(),
            self.pixels.surface_texture_format(),
            self.pixels.texture(),
            source,
            self.whole_scale,
        )?;
        self.effect = source.into();
        Ok(())
    }

    fn present(&mut self, viewport: Viewport, time: f64) -> Result<()> {
        if self.whole_scale != (viewport.area.width % viewport.frame.x == 0) {
            self.whole_scale ^= true;
            self.set_effect(&self.effect.clone())?;
        }
        if self.surface_size != viewport.screen {
            let mut size = physical(viewport.screen);
            if pixels::check_texture_size(self.pixels.device(), size.width, size.height).is_err() {
                return Ok(());
            }
            if let Some(child) = &self.child {
                // Asking for the size afterwards waits until the display has applied it.
                size = child.request_inner_size(size).unwrap_or_else(|| child.inner_size());
            }
            self.pixels.resize_surface(size.width, size.height).map_err(gpu_failed)?;
            self.surface_size = point(size);
        }
        let rendered = self.pixels.render_with(|encoder, target, context| {
            self.pass.draw(&context.queue, encoder, target, viewport, time);
            // On Wayland this moves the wait for the compositor out of the next render.
            self.window.pre_present_notify();
            Ok(())
        });
        match self.fault.get() {
            Some(fault) => Err(gpu_failed(fault)),
            None => rendered.map_err(gpu_failed),
        }
    }
}

fn gpu_failed(cause: impl std::fmt::Display) -> Error {
    failure(format!("the GPU failed ({cause}); try --presenter software"))
}

/// On X11, a window inside ours for pixels to draw in.
///
/// When its surface is not the window's size, pixels retries for ever at the size
/// that it knows, and never returns to hear of the new one. A window manager may
/// resize our window at any moment, but nobody except us resizes this child.
#[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
fn child_window(event_loop: &ActiveEventLoop, parent: &Window) -> Result<Option<Arc<Window>>> {
    use winit::platform::x11::{ActiveEventLoopExtX11, WindowAttributesExtX11};
    if !event_loop.is_x11() {
        return Ok(None);
    }
    let attributes = Window::default_attributes()
        .with_title("")
        .with_embed_parent_window(u64::from(parent.id()) as u32)
        .with_position(winit::dpi::PhysicalPosition::new(0, 0))
        .with_inner_size(physical(Point::ONE));
    Ok(Some(Arc::new(event_loop.create_window(attributes).map_err(|_| no_adapter())?)))
}

#[cfg(not(all(unix, not(any(target_vendor = "apple", target_os = "android")))))]
fn child_window(_: &ActiveEventLoop, _: &Window) -> Result<Option<Arc<Window>>> {
    Ok(None)
}
