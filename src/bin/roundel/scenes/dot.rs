//! A sprite that the arrow keys move.

use std::path::PathBuf;

use roundel::{
    Canvas, Color, Error, Frame, Game, Image, Result, Scene, Smooth, Sprite, Tick, Trace, Vec2,
};

use crate::values::between;

const WORLD: Vec2 = Vec2::new(640.0, 480.0);

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// A picture to move in place of the dot; each of its pixels is a world unit
    #[arg(long, value_name = "FILE.png", conflicts_with_all = ["side", "color"])]
    sprite: Option<PathBuf>,
    /// Units a second on each axis
    #[arg(long, value_name = "V", default_value = "600", value_parser = between(0.0, 1e9))]
    speed: f64,
    /// The dot's width and height
    #[arg(long, value_name = "N", default_value = "20")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=480))]
    side: u32,
    /// The dot's colour
    #[arg(long, value_name = "C", default_value = "black")]
    color: Color,
    /// The world's colour
    #[arg(long, value_name = "C", default_value = "white")]
    background: Color,
}

pub fn scene(flags: Flags) -> Result<Scene> {
    let picture = match &flags.sprite {
        Some(path) => {
            Image::load_png(path).map_err(|error| Error::invalid(format!("--sprite: {error}")))?
        }
        None => {
            let mut dot = Image::new(flags.side, flags.side)?;
            let square = dot.bounds();
            dot.canvas().fill_ellipse(square, flags.color);
            dot
        }
    };
    if picture.size().as_dvec2().cmpgt(WORLD).any() {
        let (width, height) = (picture.width(), picture.height());
        return Err(Error::invalid(format!(
            "--sprite is {width} by {height}, larger than the world; use at most 640 by 480"
        )));
    }
    let Flags { speed, background, .. } = flags;
    let start = move |_: &mut _| Dot {
        picture: picture.clone(),
        position: Smooth::default(),
        velocity: Vec2::ZERO,
        speed,
        background,
    };
    Ok(Scene::new("dot", (WORLD.x as u32, WORLD.y as u32), start)
        .pixel_size(1)
        .help("Arrows: move"))
}

pub struct Dot {
    picture: Image,
    /// The top left corner.
    pub position: Smooth<Vec2>,
    pub velocity: Vec2,
    speed: f64,
    background: Color,
}

impl Game for Dot {
    fn update(&mut self, tick: &mut Tick) {
        let wanted = tick.input.arrows() * self.speed;
        let free = self.position.get() + wanted * tick.dt;
        let inside = free.clamp(Vec2::ZERO, WORLD - self.picture.size().as_dvec2());
        self.velocity = Vec2::select(inside.cmpeq(free), wanted, Vec2::ZERO);
        self.position.set(tick, inside);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.fill_rect(canvas.bounds(), self.background);
        let rect = frame
            .camera
            .rect(self.position.at(frame), self.picture.size().as_dvec2())
            .kept_inside(canvas.bounds());
        canvas.sprite(rect.top_left(), Sprite::new(&self.picture).resized(rect.size()));
    }

    fn trace(&self, trace: &mut Trace) {
        trace.motion(self.position.get(), self.velocity);
    }
}
