//! Each short cut against the plain route. A test fails too if its short cut is not reached.

use core::f64::consts::PI;

use fastrand::Rng;

use super::short_cut::TAKEN;
use crate::draw::rows::UNOPTIMISED;
use crate::draw::{
    BlendMode, Camera3, Canvas, Color, Image, Light, Mesh, Palette, Pattern, Sheet, SimdLevel,
    Sprite, Surface, Text, Texture, TileMap,
};
use crate::geometry::{Affine, Point, Rect, Vec2, Vec3, math};

const CASES: u64 = 200;

/// Random arguments for one drawing call, on a canvas of 100 by 60.
struct Case {
    points: [Point; 4],
    length: i32,
    rect: Rect,
    opaque: Color,
    /// Opaque in half of the cases.
    color: Color,
    soft: Image,
    cut_out: Image,
}

fn noise(rng: &mut Rng, width: i32, height: i32, alpha: fn(u8) -> u8) -> Image {
    let pixels =
        (0..width * height).map(|_| [rng.u8(..), rng.u8(..), rng.u8(..), alpha(rng.u8(..))]);
    Image::from_rgba(Vec::from_iter(pixels).as_flattened(), width, height).unwrap()
}

/// Draws random cases both ways. At least `percent` of them must take the short cut called `name`.
fn check(name: &str, percent: u64, draw: impl Fn(&mut Canvas, &Case)) {
    let mut reached = 0;
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let points = [0; 4].map(|_| Point::new(rng.i32(-5..95), rng.i32(-5..55)));
        let (size, opaque) = (Point::new(rng.i32(1..40), rng.i32(1..25)), Color::hex(rng.u32(..)));
        let case = Case {
            points,
            length: rng.i32(0..10),
            rect: Rect::at(points[0], size),
            opaque,
            color: if rng.bool() { opaque } else { opaque.with_alpha(rng.u8(..)) },
            soft: noise(rng, size.x, size.y, |alpha| alpha),
            cut_out: noise(rng, size.x, size.y, |alpha| 255 * (alpha % 2)),
        };
        let (background, is_cleared) = (noise(rng, 100, 60, |alpha| alpha | 128), rng.u8(..4) > 0);
        let drawn = |level, allows_short_cuts| {
            let mut image = background.clone();
            let mut canvas = Canvas { allows_short_cuts, ..image.canvas().with_simd_level(level) };
            if is_cleared {
                canvas.clear(Color::BLACK);
                canvas.sprite((0, 0), &background);
            }
            TAKEN.take();
            draw(&mut canvas, &case);
            (image, TAKEN.take())
        };
        let (levels, mut is_reached) = (SimdLevel::available(), false);
        let builds = levels.iter().map(|&level| (level, false)).chain([(levels[0], true)]);
        for (level, is_unoptimised) in builds {
            UNOPTIMISED.set(is_unoptimised);
            let (quick, taken) = drawn(level, true);
            UNOPTIMISED.set(false);
            let (plain, taken_plainly) = drawn(level, false);
            assert_eq!(quick, plain, "seed {seed} on {level}, unoptimised: {is_unoptimised}");
            assert!(taken_plainly.is_empty(), "the plain route took {taken_plainly:?}");
            is_reached |= taken.contains(&name);
        }
        reached += u64::from(is_reached);
    }
    assert!(100 * reached >= percent * CASES, "{name:?} was taken in {reached} cases of {CASES}");
}

#[test]
fn fills() {
    check("clear", 100, |canvas, case| canvas.clipped(case.rect).clear(case.color));
    check("clear of whole rows", 90, |canvas, case| {
        canvas.clipped(Rect { x: 0, width: 100, ..case.rect }).clear(case.color)
    });
    check("row on translucent", 5, |canvas, case| canvas.fill_rect(case.rect, case.color));
    check("small triangle", 60, |canvas, case| {
        canvas
            .fill_triangle([0, 1, 2].map(|at| case.points[3] + case.points[at] / 4 - 9), case.color)
    });
    check("box", 100, |canvas, case| canvas.fill_rect(case.rect, case.color));
    check("triangle", 100, |canvas, Case { points: [a, b, c, _], color, .. }| {
        canvas.fill_triangle([*a, *b, *c], *color)
    });
    check("spans in a colour", 100, |canvas, case| canvas.fill_polygon(&case.points, case.color));
    check("spans replaced", 100, |canvas, case| {
        canvas.blended(BlendMode::Replace).fill_polygon(&case.points, case.color)
    });
    check("spans in a pattern", 100, |canvas, case| {
        canvas.fill_polygon(&case.points, Pattern::dither(99, case.color, Color::RED))
    });
}

#[test]
fn thin_shapes() {
    check("pixel", 100, |canvas, case| canvas.set_pixel(case.points[0], case.color));
    check("line", 100, |canvas, case| canvas.line(case.points[0], case.points[1], case.color));
    check("whole line", 60, |canvas, case| canvas.line(case.points[0], case.points[1], case.color));
    check("box", 50, |canvas, case| {
        canvas.line(case.points[0], (case.points[1].x, case.points[0].y), case.color)
    });
    check("box outline", 100, |canvas, case| canvas.outline_rect(case.rect, case.color));
    check("anti-aliased line", 100, |canvas, case| {
        canvas.antialiased_line(case.points[0], case.points[1], case.color)
    });
    check("curve", 100, |canvas, case| canvas.cubic_bezier(case.points, case.opaque));
    check("polyline", 100, |canvas, case| canvas.polyline(&case.points, case.length, case.opaque));
}

#[test]
fn round_shapes() {
    check("small circle", 100, |canvas, case| {
        canvas.fill_circle((50, 30), case.length, case.opaque)
    });
    check("small circle", 60, |canvas, case| {
        canvas.fill_circle((50, 30), case.length / 2, case.opaque.with_alpha(99))
    });
    check("cached fill", 90, |canvas, case| canvas.fill_ellipse(case.rect, case.color));
    check("uncached fill", 100, |canvas, case| {
        canvas.fill_circle(case.points[0] + Point::new(0, 190), 200, case.color)
    });
    check("cached outline", 90, |canvas, case| {
        canvas.outline_rounded_rect(case.rect, case.length, case.opaque.with_alpha(99))
    });
    check("mirrored outline", 90, |canvas, case| {
        canvas.outline_rounded_rect(case.rect, case.length, case.opaque)
    });
    check("ellipse rim", 60, |canvas, case| canvas.outline_ellipse(case.rect, case.opaque));
}

#[test]
fn sprites() {
    check("cut-out blit", 90, |canvas, case| {
        (0..8).for_each(|step| canvas.sprite(Point::splat(step), &case.cut_out))
    });
    check("blit on opaque", 60, |canvas, case| canvas.sprite(case.points[0], &case.soft));
    check("any blit", 90, |canvas, case| {
        canvas.sprite(
            case.points[0],
            Sprite::new(&case.soft)
                .flipped_x(case.length > 0)
                .tinted([case.color, Color::WHITE][case.length as usize % 2]),
        )
    });
    check("copied rows", 90, |canvas, case| {
        canvas
            .blended(BlendMode::Add)
            .sprite(case.points[0], Sprite::new(&case.soft).flipped_y(true))
    });
    check("replaced rows", 90, |canvas, case| {
        canvas.blended(BlendMode::Replace).sprite(case.points[0], &case.soft)
    });
    check("opaque indices", 90, |canvas, case| {
        let indices = Vec::from_iter(case.soft.bytes().iter().map(|byte| byte % 16));
        canvas.sprite(
            case.points[0],
            Sprite::indexed(&indices, case.rect.width, &Palette::CGA).tinted(case.opaque),
        );
    });
    check("copied rows", 90, |canvas, case| {
        let indices = Vec::from_iter(case.soft.bytes().iter().map(|byte| byte % 18));
        canvas.sprite(
            case.points[0],
            Sprite::indexed(&indices, case.rect.width, &Palette::CGA).tinted(case.color),
        );
    });
}

/// A sheet of 2 by 2 cells: an opaque one, a cut-out, a soft one and an empty one.
fn sheet(case: &Case) -> Sheet {
    let rng = &mut Rng::with_seed(case.opaque.packed().into());
    let size = Point::new(8 << rng.i32(0..2), 8 * rng.i32(1..4));
    let mut image = Image::new(2 * size.x, 2 * size.y).unwrap();
    let alphas: [fn(u8) -> u8; 4] = [|_| 255, |alpha| 255 * (alpha % 2), |alpha| alpha, |_| 0];
    for (index, alpha) in (0..).zip(alphas) {
        let (corner, cell) =
            (Point::new(index % 2, index / 2) * size, noise(rng, size.x, size.y, alpha));
        image.canvas().without_short_cuts().blended(BlendMode::Replace).sprite(corner, &cell);
    }
    Sheet::new(image, size).unwrap()
}

#[test]
fn sheets() {
    for (name, percent) in [("small blit", 80), ("opaque blit", 10), ("empty blit", 90)] {
        check(name, percent, |canvas, case| {
            let sheet = sheet(case);
            for (index, at) in (0..4).zip(case.points) {
                let cell = sheet.sprite(index).flipped_y(case.length == 0);
                canvas.sprite(at, cell.flipped_x(case.length % 2 == 1));
            }
        });
    }
    check("row of tiles", 70, |canvas, case| {
        let legend = [('0', 0), ('1', 1), ('2', 2), ('3', 3), ('4', 4)];
        let map =
            TileMap::from_rows(&["0110 20341001", "1 00113020", "00101", "2031401101"], &legend);
        canvas.clipped(case.rect.inset(-25)).tile_map(
            case.points[1] / 4 - 12,
            &map.unwrap(),
            &sheet(case),
        );
    });
}

/// A picture of any kind, in any pose that is not rotated.
fn with_posed(case: &Case, draw: impl FnOnce(Sprite)) {
    let (sheet, rng) = (sheet(case), &mut Rng::with_seed(case.opaque.packed().into()));
    let indices = Vec::from_iter(case.soft.bytes().iter().map(|byte| byte % 18));
    let swaps = [(Color::TRANSPARENT, Color::RED), (case.soft.pixel((0, 0)).unwrap(), Color::BLUE)];
    let sprite = match rng.u8(..8) {
        0 => Sprite::indexed(&indices, case.rect.width, &Palette::CGA),
        1 => Sprite::new(&case.soft).with_swaps(&swaps).with_color_key(swaps[1].0),
        2 => Sprite::new(&case.cut_out).silhouette(case.color),
        _ => sheet.sprite(rng.u8(..3)),
    };
    draw(sprite.flipped_x(rng.bool()).turned(rng.i32(0..4)).resized(case.points[2] / 2 + 4));
}

#[test]
fn scaled_and_rotated() {
    for name in ["scaled", "scaled cut-out"] {
        check(name, 30, |canvas, case| {
            with_posed(case, |posed| canvas.sprite(case.points[0], posed))
        });
    }
    let angle = |case: &Case| {
        [0.1, 0.25, 0.5, 1.0][case.length as usize % 4] * PI * f64::from(case.rect.width)
    };
    check("small rotated", 60, |canvas, case| {
        with_posed(case, |posed| canvas.sprite(case.points[0], posed.rotated(angle(case))))
    });
    check("repeating affine", 90, |canvas, case| {
        let shear =
            Affine::from_cols_array(&[1.0, 0.0, f64::from(case.length) / 4.0, 1.0, 0.0, 0.5]);
        let transform = Affine::from_angle(angle(case)) * shear;
        with_posed(case, |posed| {
            canvas.fill_polygon(&case.points, Texture::transformed(posed, transform))
        })
    });
    check("clamped affine", 90, |canvas, case @ &Case { points: [a, b, c, _], .. }| {
        with_posed(case, |posed| {
            let texels =
                [Vec2::ZERO, Vec2::X, Vec2::ONE].map(|corner| corner * posed.size().as_dvec2());
            canvas.fill_polygon(&case.points, Texture::triangle(posed, texels, [a, b, c]))
        })
    });
}

#[test]
fn unoptimised_builds() {
    check("colour by pixels", 90, |canvas, case| canvas.fill_ellipse(case.rect, case.color));
    check("blit by pixels", 100, |canvas, case| {
        canvas.sprite(
            case.points[0],
            Sprite::new(&case.soft).flipped_x(case.length > 4).flipped_y(case.length % 2 == 0),
        )
    });
}

#[test]
fn text() {
    let text = Text::new("Sphinx of black quartz,\njudge my vow ♥");
    check("ASCII line", 70, |canvas, case| {
        canvas.text(case.points[0] - Point::new(90, 0), text, case.color)
    });
    check("any line", 70, |canvas, case| {
        canvas.text(case.points[0] - Point::new(90, 8), text, case.color)
    });
    check("text backdrop", 100, |canvas, case| {
        canvas.text(
            case.points[0],
            text.scale(case.length / 3).outline(Color::RED).shadow(Color::BLUE),
            case.opaque,
        )
    });
}

#[test]
fn palettes() {
    check("palette table", 100, |canvas, case| {
        canvas.fill_rect(case.rect.inset(4), case.opaque);
        canvas.clipped(case.rect).translated(case.points[1]).dither_to_palette(&Palette::CGA);
    });
}

/// These short cuts step in fixed point, whose error is greatest at the largest size that they
/// take.
#[test]
fn long_lines_and_huge_sprites() {
    let rng = &mut Rng::with_seed(1);
    let picture = noise(rng, 997, 3, |alpha| alpha);
    for _ in 0..CASES {
        let (length, rise, is_flipped) = (rng.i32(32_700..32_800), rng.i32(0..3), rng.bool());
        let [quick, plain] = [true, false].map(|allows_short_cuts| {
            let mut image = Image::new(32_800, 4).unwrap();
            let mut canvas = Canvas { allows_short_cuts, ..image.canvas() };
            canvas.line((0, 1), (length, rise), Color::RED);
            canvas.sprite((0, 3), Sprite::new(&picture).flipped_x(is_flipped).resized((length, 1)));
            image
        });
        assert_eq!(quick, plain, "{length} by {rise}");
    }
}

#[test]
fn triangles_in_depth() {
    let camera = Camera3::new((0.0, 1.0, 3.0), Vec3::ZERO).fog(Color::GRAY, 2.0..9.0);
    let hills = Mesh::grid(9, 9, |uv| {
        Vec3::new(uv.x - 0.5, 0.1 * math::sin(20.0 * uv.y), uv.y - 0.5) * 3.0
    });
    check("small triangle in depth", 100, |canvas, case| {
        let surface = Surface::textured(&case.soft).tinted(case.color).lit(Light::new(Vec3::ONE));
        let turn = math::rotation(Vec3::ONE, case.points[0].x.into());
        canvas.space(camera, |space| space.mesh(&hills, turn, surface.two_sided(case.length < 5)));
    });
    check("spans in depth", 100, |canvas, case| {
        canvas.space(camera, |space| space.floor(Vec3::ZERO, 0.1, &case.cut_out));
    });
}
