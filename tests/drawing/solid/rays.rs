//! The oracle, which shares no step with the pipeline, and random things for it to look at.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use roundel::{Camera3, Color, Image, Mat4, Mesh, Point, Space, Sprite, Vec2, Vec3, Vertex, math};

use crate::harness::image_of;

pub const SIZE: Point = Point::new(61, 44);

/// A camera, in the oracle's own terms.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    /// From the camera's space, in which it looks along -z, to the world.
    pub pose: Mat4,
    pub field_of_view: f64,
    pub near: f64,
}

impl Eye {
    pub const STRAIGHT: Self = Self { pose: Mat4::IDENTITY, field_of_view: PI / 2.0, near: 0.1 };

    /// It is `distance` from the origin, and looks roughly at it.
    pub fn random(rng: &mut Rng, distance: f64) -> Self {
        let back = Mat4::from_translation(distance * Vec3::Z);
        let pose = random_turn(rng) * back * math::rotation(point(rng, 1.0), 0.3 * rng.f64());
        Self { pose, field_of_view: 0.5 + 1.5 * rng.f64(), near: 0.05 + 0.5 * rng.f64() }
    }

    pub fn position(&self) -> Vec3 {
        self.pose.w_axis.truncate()
    }

    pub fn camera(&self) -> Camera3 {
        Camera3::new(self.position(), self.pose.transform_point3(Vec3::NEG_Z))
            .up(self.pose.y_axis.truncate())
            .field_of_view(self.field_of_view)
            .near(self.near)
    }

    /// The way through a point of the picture. It is as long as it takes to get 1 further off.
    pub fn ray(&self, point: Vec2) -> Vec3 {
        let half = SIZE.as_dvec2() / 2.0;
        let slope = (point - half) / half.y * (self.field_of_view / 2.0).tan();
        self.pose.transform_vector3(Vec3::new(slope.x, -slope.y, -1.0))
    }

    /// Rays through a pixel's centre, and just around it. Rounding to sub-pixels moves the picture
    /// less than that, so the pixel must be like what one of them sees.
    pub fn rays_around(&self, pixel: Point) -> [Vec3; 5] {
        let offsets = [(0.0, 0.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
        offsets.map(|offset| self.ray(pixel.as_dvec2() + 0.5 + Vec2::from(offset) / 128.0))
    }

    /// The world's point at some distance, that is seen at a point of the picture.
    pub fn unproject(&self, point: Vec2, distance: f64) -> Vec3 {
        self.position() + distance * self.ray(point)
    }

    /// Where a ray meets a triangle: the distance, and the barycentric weights.
    pub fn hit(&self, ray: Vec3, corners: [Vec3; 3]) -> Option<(f64, Vec3)> {
        let [a, b, c] = corners.map(|corner| corner - self.position());
        let volumes = Vec3::new(b.cross(c).dot(ray), c.cross(a).dot(ray), a.cross(b).dot(ray));
        let weights = volumes / volumes.element_sum();
        let distance = a.dot(b.cross(c)) / volumes.element_sum();
        (weights.min_element() >= 0.0 && distance >= self.near).then_some((distance, weights))
    }

    pub fn render(&self, draw: impl FnOnce(&mut Space)) -> Image {
        render(self.camera(), draw)
    }
}

pub fn render(camera: Camera3, draw: impl FnOnce(&mut Space)) -> Image {
    let mut image = Image::new(SIZE.x, SIZE.y).unwrap();
    image.canvas().clear(Color::BLACK);
    image.canvas().space(camera, draw);
    image
}

pub fn pixels() -> impl Iterator<Item = Point> {
    (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| Point::new(x, y)))
}

pub fn point(rng: &mut Rng, reach: f64) -> Vec3 {
    (Vec3::new(rng.f64(), rng.f64(), rng.f64()) * 2.0 - 1.0) * reach
}

pub fn random_turn(rng: &mut Rng) -> Mat4 {
    math::rotation(point(rng, 1.0), TAU * rng.f64())
}

/// It stretches unevenly, and half of the time it mirrors.
pub fn random_transform(rng: &mut Rng) -> Mat4 {
    let scale = (point(rng, 0.4) + 1.0) * if rng.bool() { 1.0 } else { -1.0 };
    Mat4::from_translation(point(rng, 0.3)) * random_turn(rng) * Mat4::from_scale(scale)
}

/// Triangles that cross each other, of which a few are far larger than the view.
pub fn random_mesh(rng: &mut Rng) -> Mesh {
    let (mut mesh, repeats) = (Mesh::default(), rng.choice([0.5, 0.5, 3.0]).unwrap());
    for first in (0..rng.u32(2..9)).map(|index| 3 * index) {
        let (center, reach) = (point(rng, 1.0), rng.choice([0.3, 1.0, 2.0, 4.0, 40.0]).unwrap());
        let has_normals = rng.u8(..4) > 0;
        mesh.vertices.extend([0; 3].map(|_| Vertex {
            position: center + point(rng, reach),
            uv: point(rng, repeats).truncate() + 0.5,
            color: Color::hex(rng.u32(..)),
            normal: if has_normals { point(rng, 3.0) } else { Vec3::ZERO },
        }));
        mesh.triangles.push([first, first + 1, first + 2]);
    }
    mesh
}

pub fn ball(segments: u16) -> Mesh {
    Mesh::grid(2 * segments, segments, |uv| {
        let (around, down) = (math::direction(TAU * uv.x), math::direction(PI * uv.y));
        Vec3::new(around.y * down.y, down.x, around.x * down.y)
    })
}

/// A fifth of its texels are holes.
pub fn cut_out_image(rng: &mut Rng, size: Point) -> Image {
    let color = |_| Color::hex(rng.u32(..)).with_alpha(if rng.u8(..5) > 0 { 255 } else { 0 });
    let colors = Vec::from_iter((0..size.element_product()).map(color));
    image_of(size, |x, y| Some(colors[(y * size.x + x) as usize]))
}

pub fn random_pose<'a>(rng: &mut Rng, sprite: Sprite<'a>) -> Sprite<'a> {
    let sprite = sprite.flipped_x(rng.bool()).flipped_y(rng.bool()).turned(rng.i32(0..4));
    if rng.u8(..4) == 0 { sprite.tinted(Color::hex(rng.u32(..))) } else { sprite }
}

/// A sprite's texels, as the 2D calls draw them.
pub fn flattened(sprite: Sprite) -> Image {
    let mut image = Image::new(sprite.size().x, sprite.size().y).unwrap();
    image.canvas().sprite((0, 0), sprite);
    image
}

/// What a ray sees: which thing and which texel of it, and the colour before rounding.
pub type Sight = ((usize, Point), Vec3);

pub const NOTHING: Sight = ((usize::MAX, Point::ZERO), Vec3::ZERO);

pub fn levels(color: Color) -> Vec3 {
    Vec3::new(color.r.into(), color.g.into(), color.b.into())
}

/// Checks each pixel whose rays all see the same texel of the same thing. It gives how many pixels
/// were checked that show something, and how many could not be checked.
pub fn check_sights(
    image: &Image,
    eye: &Eye,
    tolerance: f64,
    what: &str,
    see: impl Fn(Vec3) -> Sight,
) -> Point {
    let mut counts = Point::ZERO;
    for pixel in pixels() {
        let sights = eye.rays_around(pixel).map(&see);
        if sights.iter().any(|sight| sight.0 != sights[0].0) {
            counts.y += 1;
            continue;
        }
        let colors = sights.iter().map(|sight| sight.1);
        let least = colors.clone().fold(Vec3::MAX, Vec3::min) - tolerance;
        let most = colors.fold(Vec3::MIN, Vec3::max) + tolerance;
        let drawn = levels(image.pixel(pixel).unwrap());
        assert!(
            drawn.clamp(least, most) == drawn,
            "{what}: {pixel} is {drawn}, not {:?}",
            sights[0]
        );
        counts.x += i32::from(sights[0].0 != NOTHING.0);
    }
    counts
}
