//! A bare winit and `pixels` loop, as fast as it can go, to compare with
//! `roundel --fps 10000 --stats`.
//!
//! It shows 400 by 300 pixels at scale 2, and draws what the ball scene draws.

use std::sync::Arc;
use std::time::Instant;

use pixels::{Pixels, SurfaceTexture};
use roundel::{Canvas, Color};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

const FRAMES: i32 = 1000;

#[derive(Default)]
struct Bare {
    open: Option<(Arc<Window>, Pixels<'static>, Instant)>,
    frames: i32,
}

impl ApplicationHandler for Bare {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_inner_size(PhysicalSize::new(800, 600));
        let window = Arc::new(event_loop.create_window(attributes).unwrap());
        let pixels = Pixels::new(400, 300, SurfaceTexture::new(800, 600, window.clone())).unwrap();
        self.open = Some((window, pixels, Instant::now()));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (WindowEvent::RedrawRequested, Some((window, pixels, began))) = (event, &mut self.open)
        else {
            return;
        };
        let mut canvas = Canvas::new(pixels.frame_mut(), 400, 300).unwrap();
        canvas.clear(Color::BLACK);
        canvas.fill_circle((self.frames % 400, 150), 10, Color::RED);
        pixels.render().unwrap();
        window.request_redraw();
        self.frames += 1;
        if self.frames == FRAMES {
            println!("{:.1} frames/s", f64::from(FRAMES) / began.elapsed().as_secs_f64());
            self.open = None;
            event_loop.exit();
        }
    }
}

fn main() {
    EventLoop::new().unwrap().run_app(&mut Bare::default()).unwrap();
}
