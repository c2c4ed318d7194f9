// The frames that 0.1.0 can draw too. Each starts with a clear, or with a copy of its picture.

use roundel::{Affine, Canvas, Color, Image, Palette, Sheet, Texture, TileMap, Vec2};

use crate::art::{CELLS, Stage};
use crate::{Draw, Frame};

const SKY: Color = Color::hex(0x1d2b53);

pub fn frames(stage: Stage) -> Vec<Frame> {
    let dithered = Mapping { dithers: true, ..Mapping::default() };
    let slanted = Mapping { is_slanted: true, ..Mapping::default() };
    let faded = Mapping { fades: true, ..Mapping::default() };
    vec![
        ("two layers of tiles, 100 sprites, text", level(stage)),
        ("opaque tiles of 8", opaque_tiles(stage)),
        ("2,000 sprites of 8", crowd(stage)),
        ("2,000 sprites of 8, half flipped", flipped_crowd(stage)),
        ("100 sprites of 16, doubled and rotated", posed(stage, 2, true)),
        ("100 sprites of 16, tripled", posed(stage, 3, false)),
        ("12 discs on a translucent layer", light_layer(stage)),
        ("`set_pixel` on every pixel", every_pixel(stage)),
        ("a rotated texture", rotated_texture(stage)),
        ("a repeated texture", repeated_texture(stage)),
        ("100 textured triangles", textured_triangles(stage)),
        ("a page of text", page(stage)),
        ("a gradient mapped to 16 colours", gradient(stage, 16, Mapping::default())),
        ("mapped to 256", gradient(stage, 256, Mapping::default())),
        ("mapped to 4,096", gradient(stage, 4096, Mapping::default())),
        ("dithered to 256", gradient(stage, 256, dithered)),
        ("a gradient in all three channels, mapped to 16", gradient(stage, 16, slanted)),
        ("mapped to 16 that fade", gradient(stage, 16, faded)),
        ("mapped to 256 that fade", gradient(stage, 256, faded)),
        ("mapped to 4,096 that fade", gradient(stage, 4096, faded)),
        ("dithered to 256 that fade", gradient(stage, 256, Mapping { fades: true, ..dithered })),
        ("dithered to 4,096 that fade", gradient(stage, 4096, Mapping { fades: true, ..dithered })),
    ]
}

fn canvas(bytes: &mut [u8], stage: Stage) -> Canvas<'_> {
    Canvas::new(bytes, stage.width as u32, stage.height as u32).unwrap()
}

fn cleared(stage: Stage, mut draw: impl FnMut(&mut Canvas) + 'static) -> Draw {
    Box::new(move |bytes| {
        let mut canvas = canvas(bytes, stage);
        canvas.clear(SKY);
        draw(&mut canvas);
    })
}

pub fn sheet(stage: Stage, side: i32, figures: bool) -> Sheet {
    let width = (CELLS * side) as u32;
    let image = Image::from_rgba(&stage.sheet(side, figures), width, width).unwrap();
    Sheet::new(image, (side, side)).unwrap()
}

/// A map in which one place in `one_in` has a tile.
pub fn map(stage: Stage, one_in: u32) -> TileMap {
    let (mut map, mut rng) = (TileMap::new(200_u32, 100_u32).unwrap(), stage.rng());
    for index in 0..200 * 100 {
        let tile = (rng.u32(..one_in) == 0).then(|| rng.u32(..(CELLS * CELLS) as u32));
        map.set((index % 200, index / 200), tile);
    }
    map
}

fn level(stage: Stage) -> Draw {
    let (ground, figures) = (sheet(stage, 16, false), sheet(stage, 16, true));
    let (far, near, actors) = (map(stage, 1), map(stage, 3), stage.actors(100, 16));
    cleared(stage, move |canvas| {
        canvas.tile_map((-21, -5), &far, &ground);
        canvas.tile_map((-43, -10), &near, &figures);
        actors.iter().for_each(|actor| canvas.sprite(actor.at, figures.sprite(actor.cell)));
        canvas.text((4, 4), "SCORE 001250\nLIVES 3", Color::WHITE);
    })
}

fn opaque_tiles(stage: Stage) -> Draw {
    let (ground, map) = (sheet(stage, 8, false), map(stage, 1));
    cleared(stage, move |canvas| canvas.tile_map((-21, -5), &map, &ground))
}

fn crowd(stage: Stage) -> Draw {
    let (figures, actors) = (sheet(stage, 8, true), stage.actors(2000, 8));
    let mut figure = Image::new(8_u32, 8_u32).unwrap();
    figure.canvas().sprite((0, 0), figures.sprite(0_u32));
    cleared(stage, move |canvas| actors.iter().for_each(|actor| canvas.sprite(actor.at, &figure)))
}

fn flipped_crowd(stage: Stage) -> Draw {
    let (figures, actors) = (sheet(stage, 8, true), stage.actors(2000, 8));
    cleared(stage, move |canvas| {
        for actor in &actors {
            canvas.sprite(actor.at, figures.sprite(actor.cell).flipped_x(actor.angle > 3.1));
        }
    })
}

fn posed(stage: Stage, scale: i32, rotates: bool) -> Draw {
    let (figures, actors) = (sheet(stage, 16, true), stage.actors(100, 16 * scale));
    cleared(stage, move |canvas| {
        for actor in &actors {
            let angle = if rotates { actor.angle } else { 0.0 };
            let sprite = figures.sprite(actor.cell).resized((16 * scale, 16 * scale));
            canvas.sprite(actor.at, sprite.rotated(angle));
        }
    })
}

fn light_layer(stage: Stage) -> Draw {
    let mut layer = Image::new(stage.width as u32, stage.height as u32).unwrap();
    let mut rng = stage.rng();
    let lights = [0; 12].map(|_| {
        let center = (rng.i32(0..stage.width), rng.i32(0..stage.height));
        (center, rng.i32(stage.height / 8..stage.height / 4), Color::hex(rng.u32(..)))
    });
    cleared(stage, move |canvas| {
        let mut dark = layer.canvas();
        dark.clear(Color::BLACK.with_alpha(180));
        for (center, radius, color) in lights {
            dark.fill_circle(center, radius, color.with_alpha(70));
        }
        canvas.sprite((0, 0), &layer);
    })
}

fn every_pixel(stage: Stage) -> Draw {
    cleared(stage, move |canvas| {
        for y in 0..stage.height {
            for x in 0..stage.width {
                canvas.set_pixel((x, y), Color::rgb(x as u8, y as u8, (x ^ y) as u8));
            }
        }
    })
}

fn rotated_texture(stage: Stage) -> Draw {
    let (ground, angle) = (sheet(stage, 12, false), stage.actors(9, 0)[0].angle);
    let transform = Affine::from_scale_angle_translation(Vec2::splat(1.3), angle, Vec2::ONE);
    cleared(stage, move |canvas| {
        canvas.fill_rect(canvas.bounds(), Texture::transformed(ground.image(), transform))
    })
}

fn repeated_texture(stage: Stage) -> Draw {
    let ground = sheet(stage, 7, false);
    cleared(stage, move |canvas| canvas.fill_rect(canvas.bounds(), Texture::new(ground.image())))
}

fn textured_triangles(stage: Stage) -> Draw {
    let (ground, actors) = (sheet(stage, 8, false), stage.actors(100, 0));
    let triangles = Vec::from_iter(actors.iter().map(|actor| {
        let corner = |turn| (Vec2::from_angle(actor.angle + turn) * 30.0).as_ivec2();
        [0.0, 2.0, 4.0].map(corner).map(|corner| (actor.at.0 + corner.x, actor.at.1 + corner.y))
    }));
    let texels = [(0.0, 0.0), (32.0, 0.0), (0.0, 32.0)];
    cleared(stage, move |canvas| {
        for &vertices in &triangles {
            canvas.fill_triangle(vertices, Texture::triangle(ground.image(), texels, vertices));
        }
    })
}

fn page(stage: Stage) -> Draw {
    let page = stage.page(stage.width / 8);
    cleared(stage, move |canvas| canvas.text((0, 0), page.as_str(), Color::WHITE))
}

#[derive(Clone, Copy, Default)]
struct Mapping {
    dithers: bool,
    /// The palette is new in every frame, so each costs what a first frame does.
    fades: bool,
    is_slanted: bool,
}

fn gradient(stage: Stage, count: usize, Mapping { dithers, fades, is_slanted }: Mapping) -> Draw {
    let (picture, mut rng) = (stage.gradient(is_slanted), stage.rng());
    let colors = Vec::from_iter((0..count).map(|_| [0; 3].map(|_| rng.u32(..256))));
    let dimmed = |step: u32| {
        let dim = |rgb: &[u32; 3]| rgb.map(|level| (level * (255 - step) / 255) as u8);
        let colors = colors.iter().map(dim).map(|[r, g, b]| Color::rgb(r, g, b));
        Palette::new(Vec::from_iter(colors)).unwrap()
    };
    let (palettes, mut frame) = (Vec::from_iter((0..if fades { 32 } else { 1 }).map(dimmed)), 0);
    Box::new(move |bytes| {
        bytes.copy_from_slice(&picture);
        frame = (frame + 1) % palettes.len();
        match dithers {
            true => canvas(bytes, stage).dither_to_palette(&palettes[frame]),
            false => canvas(bytes, stage).map_to_palette(&palettes[frame]),
        }
    })
}
