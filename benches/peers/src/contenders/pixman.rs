//! pixman, the C library. It has no circles or text, so those go through masks made beforehand.

use pixman::{Box32, FormatCode, Image, Operation, Solid, Triangle};

use super::{Job, glyph_atlas, premultiplied};
use crate::workloads::{Kind, Pose, SENTENCE, Workload};

/// A picture's alpha as a mask, whose rows pixman wants in whole words.
fn mask_words(picture: &roundel::Image) -> Vec<u32> {
    let alphas: Vec<u8> = picture.colors().map(|color| color.a).collect();
    let word = |four: &[u8]| four.iter().rev().fold(0, |word, &alpha| word << 8 | u32::from(alpha));
    alphas.chunks(picture.width() as usize).flat_map(|row| row.chunks(4).map(word)).collect()
}

pub fn job(workload: &Workload) -> Option<Job<'_>> {
    let (kind, first) = (workload.kind, &workload.shapes[0]);
    let picture = match kind {
        _ if workload.mode != roundel::BlendMode::Normal => return None,
        Kind::Circle
            if workload.shapes.iter().all(|shape| shape.rect.size() == first.rect.size()) =>
        {
            let mut disc =
                roundel::Image::new(first.rect.width as u32, first.rect.height as u32).ok()?;
            disc.canvas()
                .fill_ellipse(roundel::Rect::at((0, 0), first.rect.size()), roundel::Color::WHITE);
            disc
        }
        Kind::Text => glyph_atlas(roundel::Font::built_in()),
        Kind::Polygon if first.points.len() == 3 => workload.picture.clone(),
        Kind::Clear | Kind::Rect | Kind::Sprite(Pose::Plain) => workload.picture.clone(),
        _ => return None,
    };
    let (format, mut words) = match kind {
        Kind::Sprite(_) => (
            FormatCode::A8B8G8R8,
            premultiplied(&picture).as_chunks().0.iter().copied().map(u32::from_le_bytes).collect(),
        ),
        _ => (FormatCode::A8, mask_words(&picture)),
    };
    let (columns, rows) = (picture.width() as usize, picture.height() as usize);
    Some(Box::new(move |screen, range| {
        let (width, height, row_bytes) =
            (usize::from(screen.width), usize::from(screen.height), 4 * words.len() / rows);
        let mut target = Image::from_slice_mut(
            FormatCode::A8B8G8R8,
            width,
            height,
            screen.pixels(),
            4 * width,
            false,
        )
        .unwrap();
        let source =
            Image::from_slice_mut(format, columns, rows, &mut words, row_bytes, false).unwrap();
        for shape in &workload.shapes[range] {
            let dark = shape.color.over(roundel::Color::BLACK);
            let color =
                [dark.r, dark.g, dark.b, shape.color.a].map(|channel| u16::from(channel) * 257);
            let (at, size, solid) =
                (shape.rect.top_left(), shape.rect.size().into(), || Solid::new(color).unwrap());
            match kind {
                Kind::Circle => target.composite32(
                    Operation::Over,
                    &solid(),
                    Some(&source),
                    (0, 0),
                    (0, 0),
                    at.into(),
                    size,
                ),
                Kind::Sprite(_) => target.composite32(
                    Operation::Over,
                    &source,
                    None,
                    (0, 0),
                    (0, 0),
                    at.into(),
                    size,
                ),
                Kind::Text => {
                    let solid = solid();
                    for (x, byte) in (at.x..).step_by(8).zip(SENTENCE.bytes()) {
                        target.composite32(
                            Operation::Over,
                            &solid,
                            Some(&source),
                            (0, 0),
                            (0, 8 * i32::from(byte - 32)),
                            (x, at.y),
                            (8, 8),
                        );
                    }
                }
                Kind::Polygon => {
                    let triangle = Triangle::from(
                        [0, 1, 2].map(|index| <(i32, i32)>::from(shape.points[index])),
                    );
                    target.composite_triangles(
                        Operation::Over,
                        &solid(),
                        FormatCode::A1,
                        (0, 0),
                        (0, 0),
                        &[triangle],
                    );
                }
                _ => {
                    let area = shape.rect.intersection(roundel::Rect::new(
                        0,
                        0,
                        width as i32,
                        height as i32,
                    ));
                    let area = Box32 {
                        x1: area.x,
                        y1: area.y,
                        x2: area.x + area.width,
                        y2: area.y + area.height,
                    };
                    target.fill_boxes(Operation::Over, color, &[area]).unwrap();
                }
            }
        }
    }))
}
