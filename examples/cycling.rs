//! Palette cycling: the picture never changes, and yet its water falls. Hold Space to fade out.

use roundel::{Canvas, Color, Frame, Game, IndexedImage, Key, Palette, Result, Rng, Scene, Tick};

/// Two rocks, and then six shades of water.
const COLORS: [u32; 8] =
    [0x2b2433, 0x4a3f4f, 0x1c4f9c, 0x2868c8, 0x2868c8, 0x35a0f0, 0x8fd8ff, 0xffffff];

struct Waterfall {
    picture: IndexedImage,
    darkness: f64,
}

impl Waterfall {
    fn new(rng: &mut Rng) -> Result<Self> {
        let mut picture = IndexedImage::new(160, 120, Palette::new(COLORS.map(Color::hex))?)?;
        for x in 0..160_i32 {
            let (head_start, stretch) = (rng.range(0..30), rng.range(3..6));
            for y in 0..120 {
                let is_water = (x - 80).abs() < 22 + y / 8 || y > 104;
                let index =
                    if is_water { 2 + (y + head_start) / stretch % 6 } else { (x / 9 + y / 7) % 2 };
                picture.set_index((x, y), index as u8);
            }
        }
        Ok(Self { picture, darkness: 0.0 })
    }
}

impl Game for Waterfall {
    fn update(&mut self, tick: &mut Tick) {
        let change = if tick.input.held(Key::Space) { tick.dt } else { -tick.dt };
        self.darkness = (self.darkness + change).clamp(0.0, 1.0);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let flowing = self.picture.palette().cycled(2..8, (frame.time * 12.0) as u64);
        let palette = flowing.faded(Color::BLACK, self.darkness);
        canvas.sprite((0, 0), self.picture.sprite().with_palette(&palette));
    }
}

fn main() -> std::process::ExitCode {
    roundel::run(Scene::try_new("Waterfall", (160, 120), Waterfall::new).help("Space: fade out"))
}
