//! retrofire.

use retrofire_core::prelude::*;
use retrofire_core::render::ctx::FaceCull;
use retrofire_core::render::{Colorbuf, Framebuf, render, shader};
use retrofire_core::util::pixfmt::Rgba8888;

use super::Renderer;
use super::scenes::{PeerVertex, Scene, brightness, dimmed, sample};

struct Retrofire<'a> {
    scene: &'a Scene,
    vertices: Vec<PeerVertex>,
    triangles: Vec<Tri<usize>>,
    target: Framebuf<Colorbuf<Buf2<[u8; 4]>, Rgba8888>, Buf2<f32>>,
}

pub fn start(scene: &Scene) -> Result<Box<dyn Renderer + '_>, String> {
    let size = Dims(scene.size.x as u32, scene.size.y as u32);
    let triangles = scene.mesh.triangles.iter().map(|corners| Tri(corners.map(|at| at as usize)));
    Ok(Box::new(Retrofire {
        scene,
        vertices: scene.peer_vertices(),
        triangles: triangles.collect(),
        target: Framebuf { color_buf: Colorbuf::new(Buf2::new(size)), depth_buf: Buf2::new(size) },
    }))
}

impl Renderer for Retrofire<'_> {
    fn draw(&mut self) {
        let Self { scene, vertices, triangles, target } = self;
        target.color_buf.buf.data_mut().fill([0; 4]);
        target.depth_buf.data_mut().fill(0.0);
        let (projection, texels) = (scene.projection(), scene.texels());
        let project =
            |vertex: PeerVertex| (projection * vertex.position.extend(1.0)).to_array().into();
        let to_screen = viewport(pt2(0, scene.size.y as u32)..pt2(scene.size.x as u32, 0));
        let context = Context { face_cull: Some(FaceCull::Front), ..Context::default() };
        match scene.peer_light() {
            None => {
                let shader = shader::new(
                    |it: PeerVertex, ()| vertex(project(it), uv(it.texel[0], it.texel[1])),
                    |it: Frag<TexCoord>, ()| Color4::from(sample(texels, it.var.u(), it.var.v())),
                );
                render(triangles, vertices, &shader, (), to_screen, target, &context);
            }
            Some(light) => {
                let shader = shader::new(
                    |it: PeerVertex, ()| {
                        vertex(
                            project(it),
                            vec3(it.texel[0], it.texel[1], brightness(light, it.normal)),
                        )
                    },
                    |it: Frag<Vec3>, ()| {
                        Color4::from(dimmed(sample(texels, it.var.x(), it.var.y()), it.var.z()))
                    },
                );
                render(triangles, vertices, &shader, (), to_screen, target, &context);
            }
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.target.color_buf.buf.data().to_vec()
    }
}
