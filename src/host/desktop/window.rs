//! The window itself: its size, its title, its monitor, and whether it can be seen.

use std::sync::Arc;

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use super::connection::Platform;
use super::sizing::View;
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::present::Viewport;

pub(super) struct GameWindow {
    pub handle: Arc<Window>,
    pub platform: Platform,
    view: View,
    title: String,
    /// The window's inside, in physical pixels.
    size: Point,
    /// Where it is. Wayland tells that only once it shows, and until then this is a guess.
    monitor: Option<MonitorHandle>,
    is_monitor_known: bool,
    /// The room that the overlay needs, and the size to go back to if the window grew for it.
    overlay_size: Point,
    size_without_overlay: Option<Point>,
    is_occluded: bool,
    is_focused: bool,
}

impl GameWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        view: View,
        title: &str,
        fullscreen: bool,
    ) -> Result<Self> {
        let platform = Platform::of(event_loop);
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let scale_factor = monitor.as_ref().map_or(1.0, MonitorHandle::scale_factor);
        let desktop = desktop_size(platform, monitor.as_ref(), scale_factor);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(to_size(platform, view.preferred_size(desktop), scale_factor))
            .with_min_inner_size(to_size(platform, view.least_size(desktop), scale_factor))
            .with_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        let handle = event_loop.create_window(attributes).map_err(|_| {
            Error::system("the display refused to open a window; try --headless --ticks N")
        })?;
        Ok(Self {
            size: to_point(handle.inner_size()),
            handle: Arc::new(handle),
            platform,
            view,
            title: title.into(),
            monitor,
            is_monitor_known: !platform.is_wayland,
            overlay_size: Point::ZERO,
            size_without_overlay: None,
            is_occluded: false,
            is_focused: false,
        })
    }

    /// Closes the window, and opens another like it.
    pub fn reopen(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        *self = Self::open(event_loop, self.view, &self.title, self.handle.fullscreen().is_some())?;
        Ok(())
    }

    /// Notes what one of its own events says about the window.
    pub fn observe(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(size) => self.size = to_point(size),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Focused(is_focused) => self.is_focused = is_focused,
            _ => {}
        }
    }

    /// Call it after the window's scale factor has changed. Wayland keeps the logical size then,
    /// which would make the window too large, or no whole multiple of the frame.
    pub fn follow_scale_factor(&mut self) {
        if self.platform.is_wayland {
            self.follow_monitor();
            self.fit();
        }
    }

    /// Looks which monitor the window is on. Wayland has no event for that.
    pub fn follow_monitor(&mut self) {
        let Some(monitor) = self.handle.current_monitor() else { return };
        let was_guessed_wrongly = !self.is_monitor_known && self.monitor.as_ref() != Some(&monitor);
        (self.monitor, self.is_monitor_known) = (Some(monitor), true);
        if was_guessed_wrongly {
            self.fit();
        }
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            title.clone_into(&mut self.title);
            self.handle.set_title(title);
        }
    }

    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) != view {
            self.fit();
        }
    }

    /// Grows a window that is too small for the overlay, and shrinks it again afterwards.
    pub fn make_room(&mut self, overlay_size: Point) {
        let own_size = self.size_without_overlay.unwrap_or(self.size);
        let has_changed = std::mem::replace(&mut self.overlay_size, overlay_size) != overlay_size;
        if has_changed && own_size.max(overlay_size) != self.size {
            self.resize(own_size);
        }
    }

    /// Gives the window the size that suits its view and its monitor.
    fn fit(&mut self) {
        let scale_factor = self.handle.scale_factor();
        let desktop = desktop_size(self.platform, self.monitor.as_ref(), scale_factor);
        let least = to_size(self.platform, self.view.least_size(desktop), scale_factor);
        self.handle.set_min_inner_size(Some(least));
        self.resize(self.view.preferred_size(desktop));
    }

    fn resize(&mut self, own_size: Point) {
        if self.handle.fullscreen().is_some() || self.handle.is_maximized() {
            return;
        }
        let size = own_size.max(self.overlay_size);
        self.size_without_overlay = (size != own_size).then_some(own_size);
        let size = to_size(self.platform, size, self.handle.scale_factor());
        // Some platforms answer at once, and others with an event.
        self.size = self.handle.request_inner_size(size).map_or(self.size, to_point);
    }

    pub fn toggle_fullscreen(&self) {
        let is_windowed = self.handle.fullscreen().is_none();
        self.handle.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn is_visible(&self) -> bool {
        // X11 sends no event for minimising. A minimised window has no focus, which saves asking.
        let is_minimised = !self.is_focused && self.handle.is_minimized() == Some(true);
        !self.is_occluded && !is_minimised && self.has_area()
    }

    pub fn has_area(&self) -> bool {
        self.size.min_element() > 0
    }

    pub fn viewport(&self) -> Viewport {
        self.view.viewport(self.size)
    }

    /// Where its inside starts on the desktop. Wayland does not tell.
    pub fn origin(&self) -> Option<Point> {
        self.handle.inner_position().ok().map(|at| Point::new(at.x, at.y))
    }

    /// The monitor's frames a second, if it gives a likely figure.
    pub fn refresh_rate(&self) -> Option<f64> {
        let millihertz = self.monitor.as_ref()?.refresh_rate_millihertz();
        millihertz.filter(|&rate| rate >= 10_000).map(|rate| f64::from(rate) / 1000.0)
    }
}

/// The monitor's size, in the pixels of a window with `scale_factor`.
fn desktop_size(
    platform: Platform,
    monitor: Option<&MonitorHandle>,
    scale_factor: f64,
) -> Option<Point> {
    let logical: Option<Point> = match platform.is_wayland {
        #[cfg(all(feature = "wayland", target_os = "linux"))]
        true => super::wayland::logical_size(monitor?.name()),
        _ => None,
    };
    let size = logical.map(|logical| (logical.as_dvec2() * scale_factor).as_ivec2());
    size.or(monitor.map(|monitor| to_point(monitor.size()))).filter(|size| size.min_element() > 0)
}

/// A size that gives at least `size` physical pixels. Wayland takes only whole logical pixels,
/// and rounding to the nearest could leave the window one pixel short of its scale.
fn to_size(platform: Platform, size: Point, scale_factor: f64) -> Size {
    if platform.is_wayland {
        let logical = (size.as_dvec2() / scale_factor).ceil();
        LogicalSize::new(logical.x, logical.y).into()
    } else {
        PhysicalSize::new(size.x as u32, size.y as u32).into()
    }
}

fn to_point(size: PhysicalSize<u32>) -> Point {
    Point::new(size.width as i32, size.height as i32)
}

#[cfg(test)]
#[test]
fn a_wayland_window_is_never_short_of_its_scale() {
    let wayland = Platform { is_x11: false, is_wayland: true };
    for scale_factor in [1.0, 1.25, 1.5, 1.75, 2.0, 2.25, 3.0] {
        for side in 1..2000 {
            // As winit does it: to whole logical pixels, and back.
            let size = to_size(wayland, Point::splat(side), scale_factor);
            let given = size.to_logical::<u32>(scale_factor).to_physical::<i32>(scale_factor).width;
            assert!((side..=side + 3).contains(&given), "{side} at {scale_factor}");
        }
    }
}
