//! Pivots, nine-slice panels, and sprites that overhang or are huge.

use roundel::{Color, Image, NineSlice, Point, Rect, Sprite, Texture, Vec2};

use crate::harness::{
    Dice, INK, Wide, assert_picture, cases, check_colors, color_at, image_of, random_image, wide,
};

/// A picture in which each texel's colour is its place.
fn numbered(size: Point) -> Image {
    image_of(size, |x, y| Some(Color::rgb(x as u8, y as u8, 1)))
}

fn drawn(at: Point, sprite: Sprite) -> Image {
    let mut image = Image::new(200, 200).unwrap();
    image.canvas().sprite(at, sprite);
    image
}

#[test]
fn a_pivot_stays_in_place_under_every_pose() {
    for seed in 0..cases(300) {
        let mut dice = Dice::new(seed);
        let (at, rng) = (dice.point().max(Point::splat(i32::MIN + 100)), &mut dice.rng);
        let size = Point::new(rng.i32(1..12), rng.i32(1..12));
        let (image, pivot) =
            (numbered(size), Point::new(rng.i32(-4..24), rng.i32(-4..24)).as_dvec2() / 2.0);
        let (scale, flip, quarters) = (f64::from(rng.i32(1..4)), rng.bool(), rng.i32(0..4));
        let angle = if rng.bool() { 0.0 } else { 7.0 * rng.f64() };
        let sprite = Sprite::new(&image)
            .with_pivot(pivot)
            .flipped_x(flip)
            .scaled(scale)
            .turned(quarters)
            .rotated(angle);

        // The pivot lies in the pixel at the position: at its corner, or half way across it.
        let axle = (0..quarters)
            .fold((pivot * scale).fract_gl(), |part, _| Vec2::new(part.y, part.x))
            + 100.0;
        let whole = drawn(Point::splat(100), sprite);
        for (index, color) in (0..).zip(whole.colors()) {
            let from_axle = Vec2::from_angle(-angle)
                .rotate(Point::new(index % 200, index / 200).as_dvec2() + 0.5 - axle);
            let unturned = (0..quarters).fold(from_axle, |offset, _| -offset.perp()) / scale;
            let texel = pivot + unturned * Vec2::new(if flip { -1.0 } else { 1.0 }, 1.0);
            if (texel - texel.round()).abs().min_element() > 1e-4 {
                assert_eq!(color, image.pixel(texel.floor()).unwrap_or_default(), "seed {seed}");
            }
        }
        let expected = |pixel| color_at(&whole, at - 100, pixel).filter(|color| color.a > 0);
        check_colors(rng, wide(at), "pivot", |canvas| canvas.sprite(at, sprite), expected);
    }
}

#[test]
fn what_overhangs_its_image_is_transparent_in_every_pose() {
    let image = numbered(Point::new(4, 3));
    for region in [
        Rect::new(-2, 0, 4, 1),
        Rect::new(2, 1, 5, 5),
        Rect::new(-1, -1, 7, 7),
        Rect::new(9, 0, 2, 2),
    ] {
        let padded = image_of(region.size(), |x, y| {
            image.pixel((region.x + x, region.y + y)).or(Some(Color::TRANSPARENT))
        });
        let poses: [fn(Sprite) -> Sprite; 3] =
            [|s| s, |s| s.turned(1).scaled(3), |s| s.scaled(5).rotated(0.4)];
        for pose in poses {
            let [overhanging, whole] = [Sprite::region(&image, region), Sprite::new(&padded)]
                .map(|sprite| drawn(Point::splat(50), pose(sprite)));
            assert_eq!(overhanging, whole, "{region:?}");
        }
    }
    let everything = Sprite::region(&image, Rect::new(i32::MIN, i32::MIN, i32::MAX, i32::MAX));
    assert_picture(|canvas| canvas.sprite((0, 0), everything), "... ...");
    assert_picture(|canvas| canvas.sprite((0, 0), everything.rotated(1.0)), "... ...");
}

#[test]
fn texel_borders_are_exact_at_any_size_and_distance() {
    let image = numbered(Point::new(13, 7));
    for seed in 0..cases(500) {
        let mut dice = Dice::new(seed);
        let size = Point::new(dice.length(), dice.length()).max(Point::ONE);
        let (sprite, (width, height)) = (Sprite::new(&image).resized(size), wide(size));
        let texel = |(x, y): Wide| {
            image.pixel((
                ((2 * x + 1) * 13 / (2 * width)) as i32,
                ((2 * y + 1) * 7 / (2 * height)) as i32,
            ))
        };
        let border = (dice.rng.i128(0..=13) * width / 13, dice.rng.i128(0..=7) * height / 7);
        let once = |(x, y): Wide| {
            texel((x, y)).filter(|_| (0..width).contains(&x) && (0..height).contains(&y))
        };
        check_colors(&mut dice.rng, border, "huge", |canvas| canvas.sprite((0, 0), sprite), once);

        let far = wide(dice.point() / 2);
        let repeated = |(x, y): Wide| texel((x.rem_euclid(width), y.rem_euclid(height)));
        let fill =
            |canvas: &mut roundel::Canvas| canvas.fill_rect(canvas.bounds(), Texture::new(sprite));
        check_colors(&mut dice.rng, far, "far", fill, repeated);
    }
}

#[test]
fn a_huge_rotated_sprite_has_its_borders_within_a_pixel() {
    let image = numbered(Point::splat(16));
    let (scale, turn) = (300_000.0, Vec2::from_angle(0.7));
    let sprite = Sprite::new(&image).scaled(scale).with_pivot((0, 0)).rotated(0.7);
    let corner = turn.rotate(Vec2::splat(15.0 * scale));
    let seen = drawn(Point::splat(100) - corner.as_ivec2(), sprite);
    for (index, color) in (0..).zip(seen.colors()) {
        let pixel = Point::new(index % 200 - 100, index / 200 - 100) + corner.as_ivec2();
        let texel = Vec2::from_angle(-0.7).rotate(pixel.as_dvec2() + 0.5) / scale;
        if (texel - 15.0).abs().min_element() * scale > 0.01 {
            assert_eq!(Some(color), image.pixel(texel.floor()));
        }
    }
}

#[test]
fn a_panel_keeps_its_corners_and_fits_the_rest() {
    for seed in 0..cases(1500) {
        let mut dice = Dice::new(seed);
        let (rect, rng) = (dice.rect(), &mut dice.rng);
        let [left, top, right, bottom] = [0; 4].map(|_| rng.i32(0..5));
        let size = Point::new(left + right + rng.i32(1..6), top + bottom + rng.i32(1..6));
        let (image, is_tiled) = (random_image(rng, size.x as u32, size.y as u32), rng.bool());
        let panel = NineSlice::with_borders(&image, [left, top, right, bottom]);
        let panel = if is_tiled { panel.tiled() } else { panel };
        let texel = |at: i128, values: [i32; 5]| {
            let [start, length, size, before, after] = values.map(i128::from);
            let (at, middle) = (at - start, size - before - after);
            let texel = match at {
                _ if !(0..length).contains(&at) => return None,
                _ if length < before + after && at < length * before / (before + after) => at,
                _ if at >= length - after || length < before + after => size - length + at,
                _ if at < before => at,
                _ if is_tiled => before + (at - before) % middle,
                _ => before + (2 * (at - before) + 1) * middle / (2 * (length - before - after)),
            };
            Some(texel as i32)
        };
        let expected = |(x, y): Wide| {
            image.pixel(
                texel(x, [rect.x, rect.width, size.x, left, right])
                    .zip(texel(y, [rect.y, rect.height, size.y, top, bottom])),
            )
        };
        let (corner, extent) = (wide(rect.top_left()), wide(rect.size()));
        let focus = dice.along(corner, (corner.0 + extent.0, corner.1 + extent.1));
        check_colors(
            &mut dice.rng,
            focus,
            &format!("{rect:?} {panel:?}"),
            |canvas| canvas.nine_slice(rect, panel),
            expected,
        );
    }
}

#[test]
fn bad_borders_pivots_and_scales_draw_nothing() {
    let image = image_of(Point::splat(4), |_, _| Some(INK));
    let draw = |canvas: &mut roundel::Canvas| {
        for border in [-1.0, 3.0, f64::NAN, 1e300] {
            canvas.nine_slice(canvas.bounds(), NineSlice::new(&image, border));
        }
        for bad in [f64::NAN, f64::INFINITY, -1e300] {
            canvas.sprite((0, 0), Sprite::new(&image).with_pivot((bad, 0)));
            canvas.sprite((0, 0), Sprite::new(&image).with_pivot((0, bad)).rotated(1.0));
            canvas.sprite((0, 0), Sprite::new(&image).scaled(bad));
        }
        canvas.sprite((0, 0), Sprite::new(&image).rotated(f64::NAN));
        canvas.sprite((2, 2), Sprite::region(&image, Rect::new(2, 2, -2, -2)).resized((3, 3)));
    };
    assert_picture(draw, "... ... ...");
    // With no middle there is nothing to stretch.
    assert_picture(
        |canvas| canvas.nine_slice(canvas.bounds(), NineSlice::new(&image, 2)),
        "##.## ##.## ..... ##.## ##.##",
    );
}
