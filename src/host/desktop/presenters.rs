//! Choosing a presenter, and replacing one that has failed.

use std::time::{Duration, Instant};

use winit::event_loop::ActiveEventLoop;

use super::window::GameWindow;
use crate::error::{Error, Result};
use crate::host::config::Presenter;
use crate::host::console::say;
use crate::present::Effect;
use crate::present::presenter::Present;
use crate::present::software::SoftwarePresenter;

/// A GPU that fails twice within this time is given up. One that fails now and then, as on
/// waking from sleep, is rebuilt each time.
const PROBATION: Duration = Duration::from_secs(10);

pub(super) struct Presenters {
    /// Gone only between two presenters, because a window can have one surface at a time.
    current: Option<Box<dyn Present>>,
    is_gpu: bool,
    last_fault: Option<Instant>,
}

impl Presenters {
    pub fn open(
        event_loop: &ActiveEventLoop,
        window: &GameWindow,
        choice: Presenter,
        effect: &Effect,
    ) -> Result<Self> {
        let gpu = match choice {
            Presenter::Software => None,
            Presenter::Auto if cfg!(not(feature = "window")) => None,
            Presenter::Gpu => Some(open_gpu(event_loop, window, effect)?),
            Presenter::Auto => match open_gpu(event_loop, window, effect) {
                Ok(gpu) => Some(gpu),
                Err(error) if !effect.is_none => return Err(error.about("--shader")),
                Err(_) => {
                    say(
                        "No usable GPU adapter was found, so the picture is shown by the software presenter.",
                    );
                    None
                }
            },
        };
        let is_gpu = gpu.is_some();
        let mut presenter = gpu.map_or_else(|| open_software(window), Ok)?;
        if !is_gpu {
            presenter.set_effect(effect)?;
        }
        Ok(Self { current: Some(presenter), is_gpu, last_fault: None })
    }

    pub fn current(&mut self) -> Result<&mut (dyn Present + 'static)> {
        self.current.as_deref_mut().ok_or_else(|| Error::system("the window has no presenter left"))
    }

    pub fn is_gpu(&self) -> bool {
        self.is_gpu
    }

    /// On failure the old effect stays.
    pub fn set_effect(&mut self, effect: &Effect) -> Result<()> {
        let outcome = self.current()?.set_effect(effect);
        // If the shader has taken the device with it, that is not the GPU's fault.
        outcome.inspect_err(|_| self.last_fault = None)
    }

    /// Replaces a GPU presenter that gave `fault`: by a new one, or else by the software
    /// presenter. If it is that one which failed, nothing is left to try.
    pub fn recover(
        &mut self,
        fault: Error,
        event_loop: &ActiveEventLoop,
        window: &mut GameWindow,
        effect: &Effect,
    ) -> Result<()> {
        if !self.is_gpu {
            return Err(fault);
        }
        self.current = None;
        if self.last_fault.is_none_or(|last| last.elapsed() > PROBATION) {
            self.current = open_gpu(event_loop, window, effect).ok();
        }
        self.last_fault = Some(Instant::now());
        if self.current.is_some() {
            say(format_args!("warning: {fault}; it has been set up again"));
            return Ok(());
        }
        say(format_args!("warning: {fault}; going on with the software presenter, and no shader"));
        // A window that has had a GPU surface may show nothing else. On X11 it was a child's.
        if !window.platform.is_x11 {
            window.reopen(event_loop)?;
        }
        (self.current, self.is_gpu) = (Some(open_software(window)?), false);
        Ok(())
    }
}

fn open_software(window: &GameWindow) -> Result<Box<dyn Present>> {
    Ok(Box::new(SoftwarePresenter::new(&window.handle)?))
}

#[cfg(feature = "window")]
fn open_gpu(
    event_loop: &ActiveEventLoop,
    window: &GameWindow,
    effect: &Effect,
) -> Result<Box<dyn Present>> {
    use crate::present::gpu::GpuPresenter;
    let child = child_window(event_loop, window)?.map(std::sync::Arc::new);
    Ok(Box::new(GpuPresenter::new(&window.handle, child, effect)?))
}

#[cfg(not(feature = "window"))]
fn open_gpu(_: &ActiveEventLoop, _: &GameWindow, _: &Effect) -> Result<Box<dyn Present>> {
    Err(Error::invalid(
        "this build has no GPU presenter; leave out --presenter gpu, or turn on Roundel's `window` feature",
    ))
}

/// On X11, a window inside ours for pixels to draw in.
///
/// When its surface is not the window's size, pixels retries at the size that it knows, and
/// does not return to hear of the new one. A window manager may resize our window at any
/// moment, but nobody except us resizes this child.
#[cfg(feature = "window")]
fn child_window(
    event_loop: &ActiveEventLoop,
    parent: &GameWindow,
) -> Result<Option<winit::window::Window>> {
    use winit::dpi::{PhysicalPosition, PhysicalSize};
    if !parent.platform.is_x11 {
        return Ok(None);
    }
    let attributes = winit::window::Window::default_attributes()
        .with_title("")
        .with_position(PhysicalPosition::new(0, 0))
        .with_inner_size(PhysicalSize::new(1, 1));
    #[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_embed_parent_window(
        attributes,
        u64::from(parent.handle.id()) as u32,
    );
    let child = event_loop.create_window(attributes);
    child.map(Some).map_err(|_| Error::system("the display refused a window for the GPU"))
}
