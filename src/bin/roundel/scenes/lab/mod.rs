//! The lab: drag a shape on a magnified grid, and step through how it is rasterised.

pub mod grid;
pub mod state;
mod view;

use roundel::{Canvas, Frame, Game, Scene, Tick};
use state::Lab;

pub fn scene() -> Scene {
    Scene::new("lab", (480, 336), |_| Lab::new()).help(
        "1 to 4: shape\nLeft Right: step\nHome End: first, last\nSpace: play\nMouse: drag handles",
    )
}

impl Game for Lab {
    fn update(&mut self, tick: &mut Tick) {
        self.control(tick);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        view::draw(self, canvas);
    }
}
