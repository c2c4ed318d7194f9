//! Values that must be the same on every platform.
//!
//! It has no test harness, so that `.ci/run` can also run it as 32-bit wasm, where there is no
//! clock, file or thread. A failure there is a trap.

use roundel::{
    Camera3, Canvas, Color, Frame, Game, Headless, Image, Key, Light, Mesh, Rng, Scene, Sprite,
    Surface, Tick, Vec2, Vec3, math,
};

/// A sprite that wanders and spins by chance.
struct Drifter {
    image: Image,
    position: Vec2,
    angle: f64,
}

impl Game for Drifter {
    fn update(&mut self, tick: &mut Tick) {
        self.angle += tick.rng.choice([-0.3, 0.1, 0.7]).unwrap() + tick.input.arrows().x;
        self.position += math::direction(self.angle) * math::pow(1.1, tick.rng.f64());
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.sprite(self.position, Sprite::new(&self.image).scaled(9).rotated(self.angle));
    }
}

/// FNV-1a.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01b3))
}

fn random_numbers() -> u64 {
    let (mut rng, mut items) = (Rng::with_seed(1), Vec::from_iter(0..100));
    rng.shuffle(&mut items);
    items.extend(rng.choose_multiple(0..100, 9));
    items.extend([
        rng.usize(..1000) as u64,
        rng.isize(-500..500) as u64,
        rng.choice(0..99_u32).unwrap().into(),
    ]);
    items.extend(
        [rng.lowercase(), rng.uppercase(), rng.alphabetic(), rng.alphanumeric()].map(u64::from),
    );
    hash(items)
}

fn maths() -> u64 {
    let values =
        |x: f64| [math::sin(x), math::cos(x), math::atan2(x, 3.0), math::pow(x, 2.4), math::ln(x)];
    hash((1..20_000).flat_map(|step| values(f64::from(step) * 0.01)).map(f64::to_bits))
}

fn played_game() -> roundel::Result<u64> {
    let start = |_: &mut _| {
        let image = Image::from_rows(&["#+.", "+##"], &[('#', Color::RED), ('+', Color::WHITE)])?;
        Ok(Drifter { image, position: Vec2::splat(48.0), angle: 0.0 })
    };
    let mut run = Headless::new(Scene::try_new("drifter", (128, 128), start).tick_rate(59.73))?;
    run.hold(Key::Right, 5..20).run(60)?.pause()?.step()?;
    let position = run.game::<Drifter>().unwrap().position.to_array().map(f64::to_bits);
    Ok(hash(run.frame().bytes().iter().map(|&byte| byte.into()).chain(position)))
}

/// Floats all the way from the vertices to the texels.
fn drawn_in_depth() -> roundel::Result<u64> {
    let checks = Image::from_rows(&["#+.", "+##"], &[('#', Color::RED), ('+', Color::WHITE)])?;
    let hills = Mesh::grid(24, 24, |uv| {
        Vec3::new(uv.x - 0.5, 0.05 * math::sin(20.0 * uv.y), uv.y - 0.5) * 8.0
    });
    let (camera, mut image) = (
        Camera3::new((0.3, 1.0, 3.0), Vec3::ZERO).fog(Color::GRAY, 2.0..9.0),
        Image::new(128, 96)?,
    );
    image.canvas().space(camera, |space| {
        let surface = Surface::textured(&checks).lit(Light::new(Vec3::ONE));
        space.mesh(&hills, math::rotation(Vec3::new(0.1, 1.0, 0.2), 0.7), surface);
        space.floor((0.0, -0.2, 0.0), 0.3, &checks);
    });
    Ok(hash(image.bytes().iter().map(|&byte| byte.into())))
}

fn main() {
    let expected =
        [17536191891180466790, 11585032812601314566, 13180138460643589006, 1059432817403095564];
    assert_eq!(
        [random_numbers(), maths(), played_game().unwrap(), drawn_in_depth().unwrap()],
        expected
    );
}
