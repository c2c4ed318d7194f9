//! Each library, driven in its fastest ordinary way, with anti-aliasing off.
//!
//! Paths, masks and premultiplied pictures are made before the clock starts.

mod byte_loop;
mod embedded;
mod imageproc;
mod ours;
#[cfg(feature = "pixman")]
mod pixman;
mod skia;
mod vello;

use std::ops::Range;

use roundel::{Affine, Color, Font, Image, Point, Rect, SimdLevel, Text, Vec2};

use crate::measure::Screen;
use crate::toolkit::ANGLES;
use crate::workloads::{Kind, Pose, Shape, Workload};

/// Draws some of a workload's shapes, with one public call each. It may restart the screen's
/// clock after setting up.
pub type Job<'a> = Box<dyn FnMut(&mut Screen, Range<usize>) + 'a>;

pub const PEERS: &[&str] = &[
    "embedded-graphics",
    "imageproc",
    "tiny-skia",
    "vello_cpu",
    "a loop over bytes",
    #[cfg(feature = "pixman")]
    "pixman",
];

pub const PLAIN: &str = "the plain route";

/// Roundel, then every peer that has the workload.
pub fn all(workload: &Workload, level: SimdLevel, screen: Point) -> Vec<(&'static str, Job<'_>)> {
    let peers = [
        embedded::job(workload),
        imageproc::job(workload),
        skia::job(workload, screen),
        vello::job(workload, screen),
        byte_loop::job(workload),
        #[cfg(feature = "pixman")]
        pixman::job(workload),
    ];
    let peers = PEERS.iter().zip(peers).filter_map(|(&name, job)| Some((name, job?)));
    std::iter::once(("Roundel", ours::job(workload, level, false))).chain(peers).collect()
}

/// Roundel, and Roundel without its short cuts.
pub fn both_routes(workload: &Workload, level: SimdLevel) -> Vec<(&'static str, Job<'_>)> {
    vec![("Roundel", ours::job(workload, level, false)), (PLAIN, ours::job(workload, level, true))]
}

fn packed(color: Color) -> u32 {
    u32::from_le_bytes(color.into())
}

fn corner_radius(rect: Rect) -> i32 {
    rect.height / 4
}

fn premultiplied(image: &Image) -> Vec<u8> {
    image
        .colors()
        .flat_map(|color| <[u8; 4]>::from(color.over(Color::BLACK).with_alpha(color.a)))
        .collect()
}

/// The printable ASCII glyphs of Roundel's font in one column, so that everyone draws the
/// same text.
fn glyph_atlas(font: &Font) -> Image {
    let mut atlas = Image::new(8, font.glyph_size().y * 96).unwrap();
    let column: String = (' '..='~').flat_map(|character| [character, '\n']).collect();
    atlas.canvas().text((0, 0), Text::new(&column).font(font), Color::WHITE);
    atlas
}

/// For a library that draws pictures under a transform: the transform, and the part of its
/// plane to fill.
fn placement(workload: &Workload, shape: &Shape) -> Option<(Affine, Rect)> {
    let (size, corner) = (workload.picture.size().as_dvec2(), shape.rect.top_left().as_dvec2());
    let pose = match workload.kind {
        Kind::Sprite(Pose::Plain | Pose::Faded) | Kind::Tiles => Affine::IDENTITY,
        Kind::Sprite(Pose::Flipped) => {
            Affine::from_scale_angle_translation(Vec2::new(-1.0, 1.0), 0.0, Vec2::X * size)
        }
        Kind::Sprite(Pose::Scaled) => Affine::from_scale(shape.rect.size().as_dvec2() / size),
        Kind::Sprite(Pose::Rotated(angle)) => {
            Affine::from_angle_translation(angle, size / 2.0)
                * Affine::from_translation(-size / 2.0)
        }
        Kind::Sprite(Pose::Pivoted(angle)) => Affine::from_angle(angle),
        _ => return None,
    };
    Some((Affine::from_translation(corner) * pose, workload.picture.bounds()))
}

/// For a library that draws paths: an arc as a cubic curve for each third of it. Each is its start,
/// its two control points and its end.
fn arc_curves(rect: Rect) -> [[Vec2; 4]; 3] {
    let (center, radius) = (rect.center().as_dvec2() + 0.5, f64::from(rect.width / 2));
    let sweep = (ANGLES.end - ANGLES.start) / 3.0;
    let handle = 4.0 / 3.0 * (sweep / 4.0).tan();
    [0.0, 1.0, 2.0].map(|third| {
        let [from, to] =
            [third, third + 1.0].map(|at| Vec2::from_angle(ANGLES.start + at * sweep) * radius);
        [from, from + from.perp() * handle, to - to.perp() * handle, to].map(|point| center + point)
    })
}

/// For a library with no soft circle: one as a picture.
fn soft_disc(radius: i32, color: Color) -> Image {
    let mut disc = Image::new(2 * radius + 1, 2 * radius + 1).unwrap();
    disc.canvas().soft_circle((radius, radius), radius, color);
    disc
}

/// For a library with no nine-slice: each part of the picture, and the box that it fills.
fn nine_parts(picture: &Image, rect: Rect) -> impl Iterator<Item = (Rect, Rect)> {
    let (whole, border) = (picture.bounds(), picture.size() / 3);
    (0..9).map(move |index| {
        let part = |rect: Rect| {
            let cuts = [Point::ZERO, border, rect.size() - border, rect.size()];
            let corner = |column: usize, row: usize| Point::new(cuts[column].x, cuts[row].y);
            let (start, end) = (corner(index % 3, index / 3), corner(index % 3 + 1, index / 3 + 1));
            Rect::at(rect.top_left() + start, end - start)
        };
        (part(whole), part(rect))
    })
}

/// The transform of a textured triangle's picture.
fn triangle_texture() -> Affine {
    Affine::from_scale_angle_translation(Vec2::splat(1.7), 0.4, Vec2::ZERO)
}

/// The top left of every tile on a screen that is scrolled to `first`.
fn tile_corners(first: Point, screen: Point) -> impl Iterator<Item = Point> {
    let steps =
        move |axis: usize| (first[axis]..screen[axis]).step_by(crate::workloads::TILE as usize);
    steps(1).flat_map(move |y| steps(0).map(move |x| Point::new(x, y)))
}

/// For a library that has patterns only as pictures: the tile of [`Kind::Pattern`].
fn pattern_tile(color: Color) -> Image {
    let mut tile = Image::new(8, 8).unwrap();
    tile.canvas()
        .fill_rect(Rect::new(0, 0, 8, 8), roundel::Pattern::dither(100, color, Color::WHITE));
    tile
}
