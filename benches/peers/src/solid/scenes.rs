//! What everyone draws. The camera is at the origin, and looks along -z.

use std::f64::consts::TAU;

use roundel::{Color, Image, Light, Mat4, Mesh, Point, Rng, Vec2, Vec3, Vertex, math};

pub const FIELD_OF_VIEW: f64 = 1.0;
pub const NEAR: f64 = 0.1;
/// A power of two, so that the peers can wrap with a mask.
pub const TEXTURE_SIDE: usize = 256;

pub struct Scene {
    pub name: String,
    pub size: Point,
    pub mesh: Mesh,
    pub texture: Image,
    pub light: Option<Light>,
}

/// A vertex as the peers take it. Its texture coordinates are in texels already.
#[derive(Clone, Copy)]
pub struct PeerVertex {
    pub position: glam::Vec3,
    pub texel: [f32; 2],
    pub normal: glam::Vec3,
}

impl Scene {
    pub fn peer_vertices(&self) -> Vec<PeerVertex> {
        let convert = |vertex: &Vertex| PeerVertex {
            position: vertex.position.as_vec3(),
            texel: (vertex.uv * TEXTURE_SIDE as f64).as_vec2().into(),
            normal: vertex.normal.as_vec3(),
        };
        self.mesh.vertices.iter().map(convert).collect()
    }

    /// To clip space, with `y` up, and a `z` from 0 at the near plane to `w` at infinity.
    pub fn projection(&self) -> glam::Mat4 {
        let focal = 1.0 / math::tan(FIELD_OF_VIEW / 2.0);
        let across = focal * f64::from(self.size.y) / f64::from(self.size.x);
        let columns = [
            [across, 0.0, 0.0, 0.0],
            [0.0, focal, 0.0, 0.0],
            [0.0, 0.0, -1.0, -1.0],
            [0.0, 0.0, -NEAR, 0.0],
        ];
        Mat4::from_cols_array_2d(&columns).as_mat4()
    }

    /// The way to the light, with the ambient light in `w`.
    pub fn peer_light(&self) -> Option<glam::Vec4> {
        let light = self.light?;
        Some(light.toward.normalize().as_vec3().extend(f32::from(light.ambient.r) / 255.0))
    }

    pub fn texels(&self) -> &[[u8; 4]; TEXTURE_SIDE * TEXTURE_SIDE] {
        self.texture.bytes().as_chunks().0.try_into().expect("the texture is square")
    }
}

/// The cheapest lookup that repeats, for the peers' shaders. It has no bounds check.
#[inline(always)]
pub fn sample(texels: &[[u8; 4]; TEXTURE_SIDE * TEXTURE_SIDE], u: f32, v: f32) -> [u8; 4] {
    texels[v as i32 as usize % TEXTURE_SIDE * TEXTURE_SIDE + u as i32 as usize % TEXTURE_SIDE]
}

#[inline(always)]
pub fn brightness(light: glam::Vec4, normal: glam::Vec3) -> f32 {
    light.w + (1.0 - light.w) * normal.dot(light.truncate()).max(0.0)
}

#[inline(always)]
pub fn dimmed(texel: [u8; 4], brightness: f32) -> [u8; 4] {
    let level = (brightness * 256.0) as u32;
    let [r, g, b] = [0, 1, 2].map(|channel| ((u32::from(texel[channel]) * level) >> 8) as u8);
    [r, g, b, texel[3]]
}

type Make = fn(Point) -> Mesh;

pub fn all(size: Point, is_wanted: impl Fn(&str) -> bool) -> Vec<Scene> {
    let makers: [(&str, Make); _] = [
        ("scattered, 4 pixels across", |size| scattered(size, 4.0, 20_000)),
        ("scattered, 10 pixels across", |size| scattered(size, 10.0, 10_000)),
        ("scattered, 30 pixels across", |size| scattered(size, 30.0, 3000)),
        ("scattered, 100 pixels across", |size| scattered(size, 100.0, 300)),
        ("scattered, 400 pixels across", |size| scattered(size, 400.0, 30)),
        ("wall that fills the screen", |_| wall()),
        ("ring, coarse", |_| ring(16)),
        ("ring, coarse, lit", |_| ring(16)),
        ("ring, fine, lit", |_| ring(64)),
        ("ring, very fine, lit", |_| ring(256)),
    ];
    let make = |(name, make): (&str, Make)| {
        let light = name.ends_with("lit").then(|| Light::new((1.0, 2.0, 2.0)));
        Scene { name: name.into(), size, mesh: make(size), texture: texture(), light }
    };
    makers.into_iter().filter(|(name, _)| is_wanted(name)).map(make).collect()
}

/// Blocks of 4 by 4 in random colours.
fn texture() -> Image {
    let mut image = Image::new(TEXTURE_SIDE, TEXTURE_SIDE).expect("it is small");
    let bounds = image.bounds();
    image.canvas().fill_rect(bounds, |x: i32, y: i32| {
        Color::hex(Rng::with_seed((y / 4 * 64 + x / 4) as u64).u32(..) | 0x20_2020)
    });
    image
}

/// Triangles that face the camera in no order, each at its own slant, with a texel to a pixel.
fn scattered(size: Point, across: f64, count: u32) -> Mesh {
    let (mut rng, mut mesh, size) =
        (Rng::with_seed(count.into()), Mesh::default(), size.as_dvec2());
    let focal = size.y / 2.0 / math::tan(FIELD_OF_VIEW / 2.0);
    for first in (0..count).map(|index| 3 * index) {
        let center = (Vec2::new(rng.f64(), rng.f64()) - 0.5) * size;
        let (distance, turn) = (2.0 + 8.0 * rng.f64(), TAU * rng.f64());
        let in_texture = Vec2::new(rng.f64(), rng.f64()) + 2.0;
        for corner in 0..3 {
            let offset = across
                * 0.6
                * math::direction(turn + TAU * (f64::from(corner) + 0.3 * rng.f64()) / 3.0);
            let position =
                ((center + offset) / focal).extend(-1.0) * distance * (1.0 + 0.3 * rng.f64());
            mesh.vertices
                .push(Vertex::new(position).with_uv(in_texture + offset / TEXTURE_SIDE as f64));
        }
        mesh.triangles.push([first, first + 1, first + 2]);
    }
    mesh
}

/// A closed model whose triangles share their vertices. Half of them are culled.
fn ring(segments: u16) -> Mesh {
    let ring = Mesh::grid(2 * segments, segments, |uv| {
        let (around, tube) = (math::direction(TAU * uv.x), 0.45 * math::direction(TAU * uv.y));
        Vec3::new(around.y * (1.0 + tube.x), -tube.y, around.x * (1.0 + tube.x))
    });
    ring.transformed(
        Mat4::from_translation(Vec3::NEG_Z * 3.0) * math::rotation(Vec3::new(3.0, 0.5, 1.0), 0.9),
    )
}

fn wall() -> Mesh {
    Mesh::grid(1, 1, |uv| Vec3::new(8.0 * uv.x - 3.0, 2.5 - 5.0 * uv.y, -1.5 - 2.5 * uv.x))
}
