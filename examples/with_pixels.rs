//! A program that has its own winit and `pixels` loop, and takes only the drawing from Roundel.
//!
//! Such a program needs none of Roundel's features. All that is new in it is `draw`.

use std::error::Error;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture};
use roundel::{Canvas, Color};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

const WIDTH: u32 = 320;
const HEIGHT: u32 = 240;

fn draw(frame: &mut [u8]) -> roundel::Result<()> {
    let mut canvas = Canvas::new(frame, WIDTH, HEIGHT)?;
    canvas.clear(Color::hex(0x1d2b53));
    canvas.fill_circle((160, 110), 50, Color::RED);
    canvas.text((88, 190), "Roundel in pixels", Color::WHITE);
    Ok(())
}

#[derive(Default)]
struct App {
    pixels: Option<Pixels<'static>>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let size = PhysicalSize::new(2 * WIDTH, 2 * HEIGHT);
        let attributes = Window::default_attributes()
            .with_title("Pixels")
            .with_inner_size(size)
            .with_resizable(false);
        let window = Arc::new(event_loop.create_window(attributes).expect("a window"));
        let texture = SurfaceTexture::new(size.width, size.height, window);
        self.pixels = Some(Pixels::new(WIDTH, HEIGHT, texture).expect("a GPU adapter"));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.pixels) {
            (WindowEvent::RedrawRequested, Some(pixels)) => {
                draw(pixels.frame_mut()).expect("a buffer of the right size");
                pixels.render().expect("a frame");
            }
            (WindowEvent::CloseRequested, _) => {
                self.pixels = None;
                event_loop.exit();
            }
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut App::default())?)
}
