//! The gallery's panels of textures, sprites, tiles, text and palettes.

use roundel::{
    Affine, Align, Animation, Canvas, Color, Frame, Palette, Rect, Sprite, Text, Texture, Vec2,
};

use super::art::{Art, GOLD, LEAF, MIST, ORANGE, PINK, RAINBOW, SKY, VIOLET};
use super::shapes::{MIDDLE, orbit, wave};

const FLAP: Animation = Animation::looping(0..2, 14);

pub fn textures(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let floor =
        Affine::from_scale_angle_translation(Vec2::splat(2.0), 0.3 + frame.time / 15.0, MIDDLE);
    canvas.fill_rect(
        canvas.bounds(),
        Texture::transformed(art.tiles.sprite(2).with_opacity(50), floor),
    );

    // A cube from above: its top, and those of its sides that face us.
    let top = [0.0, 0.25, 0.5, 0.75].map(|turn| {
        orbit(Vec2::ZERO, 34.0, turn + 0.2 + frame.time / 12.0) * Vec2::new(1.0, 0.5)
            + (MIDDLE - Vec2::Y * 21.0)
    });
    let texels = [(0.0, 0.0), (24.0, 0.0), (24.0, 24.0), (0.0, 24.0)];
    let mut face = |corners: [Vec2; 4], light: u8| {
        let lit = Sprite::new(&art.crate_side).tinted(Color::rgb(light, light, light));
        for half in [[0, 1, 2], [0, 2, 3]] {
            let vertices = half.map(|index| corners[index]);
            canvas.fill_triangle(
                vertices,
                Texture::triangle(lit, half.map(|index| texels[index]), vertices),
            );
        }
    };
    for (right, left) in (0..4)
        .map(|index| (top[index], top[(index + 1) % 4]))
        .filter(|(right, left)| right.x > left.x)
    {
        let down = Vec2::Y * 42.0;
        face(
            [left, right, right + down, left + down],
            (190.0 - 1.2 * (left.x + right.x - 120.0)) as u8,
        );
    }
    face(top, 255);
}

pub fn sprites(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let bird = art.bird.sprite(FLAP.frame(frame.tick));
    let poses = [
        bird,
        bird.flipped_x(true),
        bird.flipped_y(true),
        bird.turned(1),
        bird.turned(2),
        bird.turned(3),
    ];
    for (index, pose) in (0..).zip(poses) {
        canvas.sprite((8 + 18 * index, 7), pose);
    }
    canvas.sprite((6, 34), bird.scaled(4));
    canvas.sprite((70, 40), bird.scaled(3).rotated(0.5 + frame.time));
}

pub fn recoloring(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let bird = art.bird.sprite(0).scaled(2);
    for (index, coat) in (0..).zip([[SKY, VIOLET], [LEAF, SKY], [Color::WHITE, MIST], [PINK, GOLD]])
    {
        let (x, swaps) = (6 + 28 * index, [(GOLD, coat[0]), (ORANGE, coat[1]), (PINK, ORANGE)]);
        canvas.sprite((x, 5), bird.with_swaps(&swaps));
        canvas.sprite((x, 33), bird.with_opacity(255 - 64 * index as u8));
    }
    for (index, color) in (0..).zip(RAINBOW) {
        let at = Vec2::new(
            f64::from(18 * index - 5),
            56.0 + 4.0 * wave(frame.time + f64::from(index) * 0.5, 3.0),
        );
        canvas.sprite(at, Sprite::new(&art.glow).tinted(color));
    }
}

pub fn tiles(canvas: &mut Canvas, art: &Art, frame: Frame) {
    canvas.clear(Color::hex(0x2868c8));
    let bird = Vec2::new(114.0 + 56.0 * wave(frame.time, 16.0), 60.0);
    let camera = frame.camera.looking_from(Vec2::new(bird.x - 54.0, 0.0));
    for hill in 0..5 {
        canvas.fill_circle(
            (f64::from(50 * hill) - bird.x / 3.0, 84.0),
            30 + hill % 2 * 10,
            SKY.with_alpha(110),
        );
    }
    canvas.tile_map(camera.point(Vec2::ZERO), &art.level, &art.tiles);
    let walking_left = wave(frame.time + 4.0, 16.0) < 0.0;
    canvas.sprite(
        camera.point(bird),
        art.bird.sprite(FLAP.frame(frame.tick)).flipped_x(walking_left),
    );
}

pub fn text(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let stripes = Texture::transformed(
        Sprite::new(&art.rainbow).scaled(3),
        Affine::from_translation(Vec2::Y * frame.time * 6.0),
    );
    canvas.text((60, 6), Text::new("HELLO").scale(2).align(Align::Center), stripes);
    canvas.text((4, 27), "╔════════════╗\n║            ║\n║            ║\n╚════════════╝", VIOLET);
    canvas.text((60, 35), Text::new("Grüße, αβγ\nmissing: ☃").align(Align::Center), Color::WHITE);
    let clock = format!("{:02}:{:02}", frame.time as u64 / 60 % 100, frame.time as u64 % 60);
    canvas.text((62, 66), Text::new(&clock).font(&art.digits).scale(4).align(Align::Center), LEAF);
}

pub fn palettes(canvas: &mut Canvas, art: &Art, frame: Frame) {
    for (index, palette) in
        (0..).zip([Palette::PICO_8, Palette::GAME_BOY, Palette::CGA, Palette::ONE_BIT])
    {
        let area = Rect::new(index % 2 * 60, index / 2 * 48, 60, 48);
        let mut quarter = canvas.clipped(area);
        let mut quarter = quarter.translated(area.top_left());
        for y in 0..48 {
            quarter.line((0, y), (59, y), Color::rgb(4 * y as u8, 10 + 2 * y as u8, 90));
        }
        quarter.fill_circle((30, 24), 17, Color::hex(0x1070b0));
        quarter.sprite(orbit((10.0, 4.0), 7.0, 0.6 + frame.time / 6.0), &art.glow);
        quarter.dither_to_palette(&palette);
    }
}
