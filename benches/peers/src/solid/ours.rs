//! Roundel.

use roundel::{Camera3, Color, Image, Mat4, SimdLevel, Surface, Vec3};

use super::Renderer;
use super::scenes::{FIELD_OF_VIEW, NEAR, Scene};

struct Ours<'a> {
    scene: &'a Scene,
    image: Image,
    level: SimdLevel,
    takes_short_cuts: bool,
}

pub fn start(scene: &Scene, level: SimdLevel, takes_short_cuts: bool) -> Box<dyn Renderer + '_> {
    let image = Image::new(scene.size.x, scene.size.y).expect("the flags limit the size");
    Box::new(Ours { scene, image, level, takes_short_cuts })
}

impl Renderer for Ours<'_> {
    fn draw(&mut self) {
        let Scene { mesh, texture, light, .. } = self.scene;
        let mut canvas = self.image.canvas().with_simd_level(self.level);
        if !self.takes_short_cuts {
            canvas = canvas.without_short_cuts();
        }
        canvas.clear(Color::BLACK);
        let camera = Camera3::new(Vec3::ZERO, Vec3::NEG_Z).field_of_view(FIELD_OF_VIEW).near(NEAR);
        canvas.space(camera, |space| {
            space.mesh(mesh, Mat4::IDENTITY, Surface::textured(texture).lit(*light))
        });
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.image.bytes().as_chunks().0.to_vec()
    }
}
