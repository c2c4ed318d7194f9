//! A race track in Mode 7, with sprites that stand on it and a crate that turns. The arrows drive.

use roundel::{
    Camera3, Canvas, Color, Frame, Game, Image, Light, Mat4, Mesh, Rect, Result, Scene, Smooth,
    Surface, Tick, Vec2, Vec3, math,
};

const SKY: Color = Color::hex(0x88c0f0);

struct Kart {
    track: Image,
    cone: Image,
    cube: Mesh,
    /// In the track's pixels.
    position: Smooth<Vec2>,
    heading: Smooth<f64>,
}

impl Kart {
    fn new() -> Result<Self> {
        let mut track = Image::new(512, 512)?;
        let mut canvas = track.canvas();
        let grass = |x: i32, y: i32| Color::rgb(60, if (x ^ y) & 8 == 0 { 150 } else { 135 }, 60);
        canvas.fill_rect(Rect::new(0, 0, 512, 512), grass);
        canvas.fill_circle((256, 256), 220, Color::hex(0x585860));
        canvas.outline_circle((256, 256), 190, Color::WHITE);
        canvas.fill_circle((256, 256), 160, grass);
        let cone = Image::from_rows(
            &["..#..", ".ooo.", ".###.", "#####"],
            &[('#', Color::RED), ('o', Color::WHITE)],
        )?;
        let (position, heading) = (Smooth::new(Vec2::new(220.0, 72.0)), Smooth::new(0.0));
        Ok(Self { track, cone, cube: Mesh::cube(), position, heading })
    }
}

/// The point of the world that is some height over a pixel of the track.
fn over(pixel: Vec2, height: f64) -> Vec3 {
    Vec3::new(pixel.x, height, pixel.y)
}

impl Game for Kart {
    fn update(&mut self, tick: &mut Tick) {
        let arrows = tick.input.arrows() * tick.dt;
        self.heading.set(tick, self.heading.get() + 1.5 * arrows.x);
        self.position.set(
            tick,
            self.position.get() - 150.0 * arrows.y * math::direction(self.heading.get()),
        );
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let (position, ahead) = (self.position.at(frame), math::direction(self.heading.at(frame)));
        let camera = Camera3::new(over(position, 12.0), over(position + 50.0 * ahead, 0.0));
        canvas.clear(SKY);
        canvas.space(camera.fog(SKY, 100.0..500.0), |space| {
            space.floor(Vec3::ZERO, 1, &self.track);
            for index in 0..48 {
                let place = 256.0
                    + 160.0 * math::direction(f64::from(index) * std::f64::consts::TAU / 48.0);
                space.sprite(over(place, 0.0), 1.5, &self.cone);
            }
            let place = Mat4::from_translation(Vec3::new(280.0, 6.0, 60.0));
            let turn = math::rotation(Vec3::Y, frame.time) * Mat4::from_scale(Vec3::splat(8.0));
            space.mesh(
                &self.cube,
                place * turn,
                Surface::colored(Color::YELLOW).lit(Light::new((-1.0, 3.0, 2.0))),
            );
        });
    }
}

fn main() -> std::process::ExitCode {
    roundel::run(Scene::try_new("Kart", (320, 180), |_| Kart::new()).help("Arrows: drive"))
}
