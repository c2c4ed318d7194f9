//! Each library, driven in its fastest ordinary way, with anti-aliasing off.
//!
//! Paths, masks and premultiplied pictures are made before the clock starts.

mod embedded;
mod imageproc;
mod ours;
#[cfg(feature = "pixman")]
mod pixman;
mod skia;
mod vello;

use std::ops::Range;

use roundel::{Affine, Color, Image, Point, Rect, SimdLevel, Text, Vec2};

use crate::measure::Screen;
use crate::workloads::{Kind, Pose, Shape, Workload};

/// Draws some of a workload's shapes, with one public call each. It may restart the screen's
/// clock after setting up.
pub type Job<'a> = Box<dyn FnMut(&mut Screen, Range<usize>) + 'a>;

pub const PEERS: &[&str] = &[
    "embedded-graphics",
    "imageproc",
    "tiny-skia",
    "vello_cpu",
    #[cfg(feature = "pixman")]
    "pixman",
];

/// Roundel, then every peer that has the workload.
pub fn all(workload: &Workload, level: SimdLevel, screen: Point) -> Vec<(&'static str, Job<'_>)> {
    let peers = [
        embedded::job(workload),
        imageproc::job(workload),
        skia::job(workload, screen),
        vello::job(workload, screen),
        #[cfg(feature = "pixman")]
        pixman::job(workload),
    ];
    let peers = PEERS.iter().zip(peers).filter_map(|(&name, job)| Some((name, job?)));
    std::iter::once(("Roundel", ours::job(workload, level))).chain(peers).collect()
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
fn glyph_atlas() -> Image {
    let mut atlas = Image::new(8, 8 * 96).unwrap();
    let column: String = (' '..='~').flat_map(|character| [character, '\n']).collect();
    atlas.canvas().text((0, 0), Text::new(&column), Color::WHITE);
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
        _ => return None,
    };
    Some((Affine::from_translation(corner) * pose, workload.picture.bounds()))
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
