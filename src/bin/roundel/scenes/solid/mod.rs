//! A model that turns over a floor, with a key for each stage of the 3D pipeline.

mod biplane;
mod exhibit;
mod field;
mod switches;

use std::rc::Rc;

use roundel::{
    Camera3, Canvas, Color, Fragment, Frame, Game, Key, Light, Mat4, Palette, Result, Scene,
    Smooth, Space, Surface, Tick, Vec3, math,
};

use exhibit::Exhibit;
pub use exhibit::Flags;
use field::{Field, HAZE};
use switches::{Lighting, Switches, Wires};

const SUN: Light =
    Light { toward: Vec3::new(-2.0, 3.0, 2.5), color: Color::WHITE, ambient: Color::hex(0x585c70) };
/// It is far off, so that a model can be seen being cut by it.
const NEAR_PLANE: f64 = 0.4;

pub fn scene(flags: Flags) -> Result<Scene> {
    let users_own = flags.load()?.map(Rc::new);
    let scene = Scene::try_new("solid", (320, 240), move |_| match &users_own {
        Some(exhibit) => Turntable::new(exhibit.clone()),
        None => Turntable::new(Rc::new(Exhibit::biplane()?)),
    });
    Ok(scene
        .help("Arrows: go round  W, S: nearer, further\nSpace: stop turning  H: hide the switches"))
}

pub struct Turntable {
    exhibit: Rc<Exhibit>,
    field: Field,
    switches: Switches,
    is_turning: bool,
    /// How far the model has turned, in radians.
    angle: Smooth<f64>,
    /// The camera's bearing and elevation, in radians, and its distance.
    bearing: Smooth<f64>,
    elevation: Smooth<f64>,
    distance: Smooth<f64>,
}

impl Turntable {
    fn new(exhibit: Rc<Exhibit>) -> Result<Self> {
        Ok(Self {
            switches: Switches { culls: exhibit.is_closed, ..Switches::default() },
            exhibit,
            field: Field::new()?,
            is_turning: true,
            angle: Smooth::new(0.0),
            bearing: Smooth::new(0.0),
            elevation: Smooth::new(0.25),
            distance: Smooth::new(2.4),
        })
    }

    fn camera(&self, frame: Frame) -> Camera3 {
        let (around, up) =
            (math::direction(self.bearing.at(frame)), math::direction(self.elevation.at(frame)));
        let eye = self.distance.at(frame) * Vec3::new(around.y * up.x, up.y, around.x * up.x);
        let camera = Camera3::new(eye, Vec3::ZERO).field_of_view(0.9).near(NEAR_PLANE);
        if self.switches.has_fog { camera.fog(HAZE, 2.0..22.0) } else { camera }
    }

    fn draw_model(&self, space: &mut Space, transform: Mat4) {
        let switches = &self.switches;
        let by_weights = |pixel: Fragment| {
            let [r, g, b] = (pixel.weights * 255.0).to_array().map(|level| level as u8);
            Color::rgb(r, g, b)
        };
        let through_stages = |surface| {
            Surface::affine(surface, !switches.corrects_perspective)
                .snapped(!switches.has_subpixels)
                .two_sided(!switches.culls)
                .depth_tested(switches.tests_depth)
        };
        for (mesh, surface) in self.exhibit.surfaces(switches.is_textured) {
            let surface = through_stages(surface)
                .lit((switches.lighting != Lighting::Off).then_some(SUN))
                .flat(switches.lighting == Lighting::Flat)
                .wireframe(switches.wires == Wires::Alone);
            space.mesh(
                mesh,
                transform,
                if switches.shows_weights { surface.shaded_by(&by_weights) } else { surface },
            );
        }
        for (mesh, _) in self.exhibit.surfaces(false).filter(|_| switches.wires == Wires::OnTop) {
            space.mesh(mesh, transform, through_stages(Color::BLACK.into()).wireframe(true));
        }
    }
}

impl Game for Turntable {
    fn update(&mut self, tick: &mut Tick) {
        let (input, dt) = (tick.input, tick.dt);
        self.switches.obey(input);
        self.is_turning ^= input.pressed(Key::Space);
        let (arrows, zoom) = (input.arrows() * 1.5 * dt, input.axis(Key::W, Key::S) * dt);
        self.angle.set(tick, self.angle.get() + if self.is_turning { 0.6 * dt } else { 0.0 });
        self.bearing.set(tick, self.bearing.get() + arrows.x);
        self.elevation.set(tick, (self.elevation.get() - arrows.y).clamp(0.0, 1.5));
        self.distance.set(tick, (self.distance.get() * math::exp(zoom)).clamp(0.3, 9.0));
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(HAZE);
        canvas.space(self.camera(frame), |space| {
            if self.switches.has_floor {
                self.field.draw(space, self.exhibit.lowest - 0.2);
            }
            self.draw_model(space, math::rotation(Vec3::Y, self.angle.at(frame)));
            if self.switches.shows_depth {
                let distance = self.distance.at(frame);
                space.show_depth(distance - 1.0..distance + 3.0);
            }
        });
        if self.switches.has_palette {
            canvas.dither_to_palette(&Palette::PICO_8);
        }
        self.switches.draw(canvas);
    }
}
