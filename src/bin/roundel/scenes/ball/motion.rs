//! One ball, and how it moves between four walls.

use roundel::{Camera, Canvas, Color, Frame, Rect, Rng, Vec2};

#[derive(Clone, Copy)]
pub struct Ball {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f64,
    pub color: Color,
}

impl Ball {
    /// Random balls, the largest first. Drawn in order of size they hide less of each other,
    /// and take less time.
    pub fn crowd(count: u32, rng: &mut Rng, largest: f64, world: Vec2) -> Vec<Self> {
        let mut balls = Vec::from_iter((0..count).map(|_| Self::random(rng, largest, world)));
        balls.sort_unstable_by(|a, b| b.radius.total_cmp(&a.radius));
        balls
    }

    fn random(rng: &mut Rng, largest: f64, world: Vec2) -> Self {
        let radius = largest * (0.25 + 0.75 * rng.f64());
        Self {
            position: radius + (world - 2.0 * radius) * Vec2::new(rng.f64(), rng.f64()),
            velocity: 600.0 * Vec2::new(rng.f64(), rng.f64()) - 300.0,
            radius,
            color: Color::rgb(rng.u8(48..), rng.u8(48..), rng.u8(48..)),
        }
    }

    #[inline(always)]
    pub fn draw(self, canvas: &mut Canvas, frame: Frame, world: Vec2) {
        // A straight line between two ticks would cut the corner of a bounce. Winding back does
        // not.
        let shown = self.after(-frame.lag, world);
        canvas.fill_ellipse(shown.square(frame.camera, canvas.bounds()), self.color);
    }

    /// The box that it fills on `screen`.
    #[inline]
    pub fn square(self, camera: Camera, screen: Rect) -> Rect {
        camera.rect(self.position - self.radius, Vec2::splat(2.0 * self.radius)).kept_inside(screen)
    }

    /// The ball some seconds later, or earlier.
    #[inline]
    pub fn after(self, seconds: f64, world: Vec2) -> Self {
        let free = self.position + self.velocity * seconds;
        let (x, vx) = bounce(free.x, self.velocity.x, self.radius, world.x - self.radius);
        let (y, vy) = bounce(free.y, self.velocity.y, self.radius, world.y - self.radius);
        Self { position: Vec2::new(x, y), velocity: Vec2::new(vx, vy), ..self }
    }
}

/// A position and a velocity along one axis, kept between two walls.
#[inline]
fn bounce(position: f64, velocity: f64, low: f64, high: f64) -> (f64, f64) {
    if (low..=high).contains(&position) {
        (position, velocity)
    } else {
        reflect(position, velocity, low, high)
    }
}

/// Reflects the overshoot, as often as it takes, so that no distance is lost.
#[cold]
fn reflect(position: f64, velocity: f64, low: f64, high: f64) -> (f64, f64) {
    let room = high - low;
    if room <= 0.0 {
        return (low, velocity);
    }
    // There and back is one lap, and whole laps change nothing.
    let lap = (position - low).rem_euclid(2.0 * room);
    let (travelled, velocity) =
        if lap <= room { (lap, velocity) } else { (2.0 * room - lap, -velocity) };
    ((low + travelled).min(high), velocity)
}
