//! Presenting through pixels. The game draws straight into its buffer, and our own pass
//! scales that.
//!
//! Any error but a refused shader means that this presenter is broken, and must be replaced.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::adapter::{gpu_failed, guarded, no_adapter, with_backends};
use super::layer_pass::LayerPass;
use super::pass::Pass;
use super::watchdog::Watchdog;
use crate::error::Result;
use crate::geometry::Point;
use crate::present::effect::Effect;
use crate::present::layer::Layer;
use crate::present::presenter::Present;
use crate::present::viewport::Viewport;

/// How long the display may take to give us an image to draw on. wgpu itself waits a second.
const ACQUIRE_LIMIT: Duration = Duration::from_millis(1500);
/// The same for a new surface, all of whose images are free.
const FIRST_ACQUIRE_LIMIT: Duration = Duration::from_millis(500);

pub(crate) struct GpuPresenter {
    /// Gone only while this is dropped.
    parts: Option<Parts>,
}

struct Parts {
    watchdog: Watchdog,
    pixels: Pixels<'static>,
    pass: Pass,
    /// What `pass` was built from.
    effect: Effect,
    whole_scale: bool,
    layer_pass: Option<LayerPass>,
    window: Arc<Window>,
    /// A window inside `window` that has the surface, and that only we resize.
    child: Option<Arc<Window>>,
    surface_size: Point,
    acquire_limit: Duration,
    /// Whether wgpu gave up waiting for the last frame's image.
    timed_out: bool,
    /// The first error that wgpu reported. Left to itself, it would panic.
    fault: Arc<OnceLock<String>>,
}

impl GpuPresenter {
    /// Draws in `window`, or in a `child` that it keeps at the window's size.
    pub fn new(window: &Arc<Window>, child: Option<Arc<Window>>, effect: &Effect) -> Result<Self> {
        let parts = with_backends(|backends| Parts::new(backends, window, child.clone(), effect))?;
        Ok(Self { parts: Some(parts) })
    }

    fn parts(&mut self) -> &mut Parts {
        self.parts.as_mut().expect("the parts go only when the presenter does")
    }
}

/// wgpu may panic as it frees a broken device.
impl Drop for GpuPresenter {
    fn drop(&mut self) {
        let _ = guarded(|| Ok(self.parts.take().map(drop)));
    }
}

impl Present for GpuPresenter {
    fn frame_mut(&mut self, size: Point) -> Result<&mut [u8]> {
        let parts = self.parts();
        guarded(|| parts.resize_frame(size))?;
        Ok(parts.pixels.frame_mut())
    }

    fn set_effect(&mut self, effect: &Effect) -> Result<()> {
        guarded(|| self.parts().set_effect(effect))
    }

    fn present(&mut self, viewport: Viewport, time: f64, overlay: Option<&Layer>) -> Result<bool> {
        let parts = self.parts();
        guarded(|| Ok(parts.prepare(viewport, overlay)? && parts.render(viewport, time, overlay)?))
    }
}

impl Parts {
    fn new(
        backends: wgpu::Backends,
        window: &Arc<Window>,
        child: Option<Arc<Window>>,
        effect: &Effect,
    ) -> Result<Self> {
        let target = child.as_ref().unwrap_or(window);
        // On Windows, Vulkan takes no size but the window's own.
        let PhysicalSize { width, height } = target.inner_size();
        let texture = SurfaceTexture::new(width.max(1), height.max(1), target.clone());
        let pixels = PixelsBuilder::new(1, 1, texture).wgpu_backend(backends).build();
        let pixels = pixels.map_err(|_| no_adapter())?;

        let (device, fault) = (pixels.device(), Arc::new(OnceLock::new()));
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device
            .set_device_lost_callback(move |_, _| drop(on_loss.set("the device was lost".into())));
        let format = pixels.surface_texture_format();
        Ok(Self {
            pass: Pass::new(device, format, pixels.texture(), effect, true)?,
            watchdog: Watchdog::new(device.clone()),
            pixels,
            effect: effect.clone(),
            whole_scale: true,
            layer_pass: None,
            window: window.clone(),
            child,
            surface_size: Point::ZERO,
            acquire_limit: FIRST_ACQUIRE_LIMIT,
            timed_out: false,
            fault,
        })
    }

    fn check(&self) -> Result<()> {
        self.fault.get().map_or(Ok(()), |fault| Err(gpu_failed(fault)))
    }

    fn resize_frame(&mut self, size: Point) -> Result<()> {
        let extent = self.pixels.context().texture_extent;
        if (extent.width, extent.height) != (size.x as u32, size.y as u32) {
            self.pixels.resize_buffer(size.x as u32, size.y as u32).map_err(gpu_failed)?;
            self.pass.set_frame(self.pixels.texture());
        }
        Ok(())
    }

    fn set_effect(&mut self, effect: &Effect) -> Result<()> {
        let (device, format) = (self.pixels.device(), self.pixels.surface_texture_format());
        let pass = Pass::new(device, format, self.pixels.texture(), effect, self.whole_scale)?;
        // A driver whose compiler fails may take the whole device with it.
        self.check().map_err(|error| error.about(&effect.name))?;
        (self.pass, self.effect) = (pass, effect.clone());
        Ok(())
    }

    /// Suits the passes and the surface to a frame. Gives false if the window has changed again.
    fn prepare(&mut self, viewport: Viewport, overlay: Option<&Layer>) -> Result<bool> {
        if self.whole_scale != (viewport.area.width % viewport.frame.x == 0) {
            self.whole_scale ^= true;
            self.set_effect(&self.effect.clone())?;
        }
        if let Some(size) = overlay.map(|layer| layer.image.size())
            && self.layer_pass.as_ref().is_none_or(|pass| pass.size != size)
        {
            let format = self.pixels.surface_texture_format();
            self.layer_pass = Some(LayerPass::new(self.pixels.device(), format, size)?);
        }
        let size = PhysicalSize::new(viewport.screen.x as u32, viewport.screen.y as u32);
        if self.surface_size != viewport.screen {
            if let Some(child) = &self.child {
                // Asking for the size afterwards waits until the display has applied it.
                if child.request_inner_size(size).unwrap_or_else(|| child.inner_size()) != size {
                    return Ok(false);
                }
            }
            self.pixels.resize_surface(size.width, size.height).map_err(gpu_failed)?;
            self.surface_size = viewport.screen;
        }
        // Windows asks for a frame at a new size before it tells of that size.
        self.check().map(|()| !cfg!(windows) || self.window.inner_size() == size)
    }

    fn render(&mut self, viewport: Viewport, time: f64, overlay: Option<&Layer>) -> Result<bool> {
        let (began, mut was_drawn) = (Instant::now(), false);
        self.watchdog.arm(std::mem::replace(&mut self.acquire_limit, ACQUIRE_LIMIT));
        let rendered = self.pixels.render_with(|encoder, target, context| {
            was_drawn = !self.watchdog.disarm();
            self.pass.draw(&context.queue, encoder, target, viewport, time, None);
            if let Some((layer, pass)) = overlay.zip(self.layer_pass.as_ref()) {
                pass.draw(&context.queue, encoder, target, layer, viewport.screen);
            }
            // On Wayland this moves the wait for the compositor out of the next render.
            self.window.pre_present_notify();
            Ok(())
        });
        // pixels passes over a timeout in silence. If they go on, the game crawls.
        let timed_out = !was_drawn && began.elapsed() > FIRST_ACQUIRE_LIMIT;
        if self.watchdog.disarm()
            || (std::mem::replace(&mut self.timed_out, timed_out) && timed_out)
        {
            return Err(gpu_failed("the display gives it no image to draw on"));
        }
        self.check().and(rendered.map_err(gpu_failed)).map(|()| was_drawn)
    }
}
