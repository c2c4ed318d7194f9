//! A frame for each feature that 0.1.0 lacks.

use roundel::{
    BlendMode, Camera3, Canvas, Color, Font, Fragment, IndexedImage, Light, Mat4, Mesh, NineSlice,
    Palette, Point, Rect, Sheet, Space, Sprite, Surface, Text, TileMap, Vec3, math,
};

use crate::art::{Actor, CELLS, Stage};
use crate::current::{map, sheet};
use crate::{Draw, Frame};

type Scene = Box<dyn Fn(&mut Canvas)>;

pub fn frames(stage: Stage, is_plain: bool) -> Vec<Frame> {
    let scenes: [(_, Scene); _] = [
        ("12 soft holes in a dark layer", torches(stage)),
        ("500 added circles and sprites", sparks(stage)),
        ("a screen of indices, palette cycled", emulator(stage)),
        ("indexed tiles and 100 sprites, palette faded", indexed_level(stage)),
        ("a function on every pixel", Box::new(|canvas| canvas.fill_rect(canvas.bounds(), xor))),
        ("`Color::hsv` on every pixel", Box::new(|canvas| canvas.fill_rect(canvas.bounds(), hues))),
        ("a function on 2 bands", Box::new(on_bands)),
        ("100 each of arcs, pies, curves, smooth lines", curves(stage)),
        ("100 sprites on pivots, 100 keyed, 100 shadows", poses(stage)),
        ("10 nine-slice panels", panels(stage)),
        ("a page, wrapped, outlined and half revealed", dialogue(stage)),
        (
            "3D: a floor in fog",
            in_depth(stage, |space, art, _| space.floor(Vec3::ZERO, 0.1, art.image())),
        ),
        ("3D: a floor of tiles", tile_floor(stage)),
        ("3D: 200 standing sprites", in_depth(stage, standing_sprites)),
        ("3D: 200 lit, textured cubes", cubes(stage, |surface| surface)),
        ("3D: the same as wireframes", cubes(stage, |surface| surface.wireframe(true))),
        ("3D: the same, by a function", cubes(stage, |surface| surface.shaded_by(&by_weights))),
        (
            "3D: 200 added sprites",
            in_depth(stage, |space, art, places| {
                standing_sprites(&mut space.blended(BlendMode::Add), art, places)
            }),
        ),
    ];
    let frame = |scene: Scene| -> Draw {
        Box::new(move |bytes| {
            let canvas = Canvas::new(bytes, stage.width, stage.height).unwrap();
            let mut canvas = if is_plain { canvas.without_short_cuts() } else { canvas };
            canvas.clear(Color::hex(0x5f574f));
            scene(&mut canvas);
        })
    };
    scenes.into_iter().map(|(name, scene)| (name, frame(scene))).collect()
}

fn each(actors: Vec<Actor>, draw: impl Fn(&mut Canvas, Actor) + 'static) -> Scene {
    Box::new(move |canvas| actors.iter().for_each(|&actor| draw(canvas, actor)))
}

fn torches(stage: Stage) -> Scene {
    let lights = stage.actors(100, 0);
    Box::new(move |canvas| {
        canvas.layer(Color::BLACK.with_alpha(230), |dark| {
            for light in &lights[..12] {
                let mut eraser = dark.blended(BlendMode::Erase);
                eraser.soft_circle(light.at, stage.height / 5, Color::WHITE);
            }
        })
    })
}

fn sparks(stage: Stage) -> Scene {
    let figures = sheet(stage, 8, true);
    each(stage.actors(500, 8), move |canvas, Actor { at, cell, .. }| {
        let mut glow = canvas.blended(BlendMode::Add);
        glow.fill_circle(at, 2 + cell / 2, Color::rgba(255, 120, 30, 90));
        glow.sprite(at, figures.sprite(cell));
    })
}

fn emulator(stage: Stage) -> Scene {
    let mut rng = stage.rng();
    let video = Vec::from_iter((0..stage.width * stage.height).map(|_| rng.u8(..16)));
    Box::new(move |canvas| {
        canvas.sprite((0, 0), Sprite::indexed(&video, stage.width, &Palette::CGA.cycled(8.., 3)))
    })
}

fn indexed_level(stage: Stage) -> Scene {
    let [ground, figures] = [false, true].map(|figures| {
        let index = |pixel: &[u8]| if pixel[3] == 0 { 255 } else { pixel[0] % 16 };
        let indices = Vec::from_iter(stage.sheet(16, figures).chunks(4).map(index));
        let image = IndexedImage::from_indices(indices, 16 * CELLS, 16 * CELLS, Palette::PICO_8);
        Sheet::new(image.unwrap(), (16, 16)).unwrap()
    });
    let (map, actors) = (map(stage, 1), stage.actors(100, 16));
    Box::new(move |canvas| {
        canvas.tile_map((-21, -5), &map, &ground);
        let dusk = Palette::PICO_8.faded(Color::BLUE, 0.3);
        for actor in &actors {
            let figure = figures.sprite(actor.cell).flipped_x(actor.angle > 3.1);
            canvas.sprite(actor.at, figure.with_palette(&dusk));
        }
    })
}

fn xor(x: i32, y: i32) -> Color {
    Color::rgb((x ^ y) as u8, ((x * x + y * y) >> 6) as u8, (x + y) as u8)
}

fn hues(x: i32, y: i32) -> Color {
    Color::hsv(f64::from(x % 360), 1.0, f64::from(y % 256) / 255.0)
}

fn on_bands(canvas: &mut Canvas) {
    std::thread::scope(|threads| {
        for mut band in canvas.bands(2) {
            threads.spawn(move || band.fill_rect(band.bounds(), hues));
        }
    });
}

fn curves(stage: Stage) -> Scene {
    each(stage.actors(100, 0), |canvas, Actor { at, cell, angle }| {
        let (at, size) = (Point::from(at), 8 + cell as i32);
        canvas.fill_pie(at, size, angle..angle + 2.0, Color::YELLOW);
        canvas.arc(at, size, angle + 2.0..angle + 6.0, Color::RED);
        let points = [(0, 0), (1, -2), (2, 2), (3, 0)].map(|step| at + Point::from(step) * size);
        canvas.cubic_bezier(points, Color::CYAN);
        canvas.antialiased_line(at, points[1], Color::WHITE);
    })
}

fn poses(stage: Stage) -> Scene {
    let figures = sheet(stage, 16, true);
    each(stage.actors(100, 16), move |canvas, Actor { at, cell, angle }| {
        let figure = figures.sprite(cell);
        canvas.sprite((at.0 + 2, at.1 + 2), figure.silhouette(Color::BLACK.with_alpha(100)));
        canvas.sprite(at, figure.with_color_key(Color::MAGENTA));
        canvas.sprite(at, figure.with_pivot((8, 16)).rotated(angle));
    })
}

fn panels(stage: Stage) -> Scene {
    let art = sheet(stage, 24, true);
    each(stage.actors(10, 80), move |canvas, Actor { at, cell, .. }| {
        canvas.nine_slice(Rect::at(at, (120, 50)), NineSlice::new(art.sprite(cell), 8))
    })
}

fn dialogue(stage: Stage) -> Scene {
    let speech = stage.page(stage.width / 8).replace('\n', "");
    let font = Font::built_in().proportional();
    Box::new(move |canvas| {
        let text = Text::new(&speech).font(&font).wrap(stage.width).outline(Color::BLACK);
        canvas.text((0, 0), text.revealed(speech.len() / 2), Color::WHITE);
    })
}

/// `draw` gets some art, and 200 places on the ground in front of the camera.
fn in_depth(stage: Stage, draw: impl Fn(&mut Space, &Sheet, &[Vec3]) + 'static) -> Scene {
    let art = sheet(stage, 16, true);
    let places = Vec::from_iter((0..200).map(|index| {
        let at = math::direction(2.4 * f64::from(index)) * f64::from(index).sqrt();
        Vec3::new(at.x, 0.0, at.y)
    }));
    let camera = Camera3::new((1.0, 4.0, 18.0), Vec3::ZERO).fog(Color::GRAY, 10.0..60.0);
    Box::new(move |canvas| canvas.space(camera, |space| draw(space, &art, &places)))
}

fn tile_floor(stage: Stage) -> Scene {
    let mut map = TileMap::new(64, 64).unwrap();
    (0..64 * 64).for_each(|place| _ = map.set((place % 64, place / 64), Some(place as u32 % 7)));
    in_depth(stage, move |space, art, _| space.tile_floor((-50.0, 0.0, -70.0), 0.1, &map, art))
}

fn standing_sprites(space: &mut Space, art: &Sheet, places: &[Vec3]) {
    for (index, &place) in places.iter().enumerate() {
        space.sprite(place, 0.1, art.sprite(index % 7));
    }
}

fn cubes(stage: Stage, change: fn(Surface) -> Surface) -> Scene {
    let (cube, light) = (Mesh::cube(), Light::new(Vec3::ONE));
    in_depth(stage, move |space, art, places| {
        for &place in places {
            let transform = Mat4::from_translation(place) * math::rotation(Vec3::Y, place.x);
            space.mesh(&cube, transform, change(Surface::textured(art.sprite(0)).lit(light)));
        }
    })
}

fn by_weights(pixel: Fragment) -> Color {
    if pixel.weights.min_element() < 0.1 { Color::WHITE } else { pixel.color }
}
