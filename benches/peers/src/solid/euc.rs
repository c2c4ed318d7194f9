//! euc. It has no indexed meshes, so it is given each triangle's own three vertices.

use euc::buffer::Buffer2d;
use euc::rasterizer::Triangles;
use euc::{Pipeline, Target};

use super::Renderer;
use super::scenes::{PeerVertex, Scene, TEXTURE_SIDE, brightness, dimmed, sample};

struct Euc<'a> {
    scene: &'a Scene,
    corners: Vec<PeerVertex>,
    colors: Buffer2d<[u8; 4]>,
    depths: Buffer2d<f32>,
}

pub fn start(scene: &Scene) -> Result<Box<dyn Renderer + '_>, String> {
    let (vertices, size) = (scene.peer_vertices(), scene.size.to_array().map(|side| side as usize));
    let corners =
        scene.mesh.triangles.as_flattened().iter().map(|&at| vertices[at as usize]).collect();
    Ok(Box::new(Euc {
        scene,
        corners,
        colors: Buffer2d::new(size, [0; 4]),
        depths: Buffer2d::new(size, 1.0),
    }))
}

impl Renderer for Euc<'_> {
    fn draw(&mut self) {
        let Self { scene, corners, colors, depths } = self;
        colors.clear([0; 4]);
        depths.clear(1.0);
        let unlit = Unlit { projection: scene.projection(), texels: scene.texels() };
        match scene.peer_light() {
            None => unlit.draw::<Triangles<_>, _>(corners, colors, Some(depths)),
            Some(light) => Lit(unlit, light).draw::<Triangles<_>, _>(corners, colors, Some(depths)),
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.colors.as_ref().to_vec()
    }
}

struct Unlit<'a> {
    projection: glam::Mat4,
    texels: &'a [[u8; 4]; TEXTURE_SIDE * TEXTURE_SIDE],
}

impl Pipeline for Unlit<'_> {
    type Vertex = PeerVertex;
    type VsOut = (f32, f32);
    type Pixel = [u8; 4];

    #[inline(always)]
    fn vert(&self, vertex: &PeerVertex) -> ([f32; 4], Self::VsOut) {
        ((self.projection * vertex.position.extend(1.0)).into(), vertex.texel.into())
    }

    #[inline(always)]
    fn frag(&self, &(u, v): &Self::VsOut) -> [u8; 4] {
        sample(self.texels, u, v)
    }
}

struct Lit<'a>(Unlit<'a>, glam::Vec4);

impl Pipeline for Lit<'_> {
    type Vertex = PeerVertex;
    type VsOut = ((f32, f32), f32);
    type Pixel = [u8; 4];

    #[inline(always)]
    fn vert(&self, vertex: &PeerVertex) -> ([f32; 4], Self::VsOut) {
        let (position, texel) = self.0.vert(vertex);
        (position, (texel, brightness(self.1, vertex.normal)))
    }

    #[inline(always)]
    fn frag(&self, (texel, brightness): &Self::VsOut) -> [u8; 4] {
        dimmed(self.0.frag(texel), *brightness)
    }
}
