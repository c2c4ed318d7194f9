//! `roundel explain`: a rasteriser's steps as a table, and then its picture.

use std::io::Write;
use std::process::ExitCode;

use roundel::{Color, Error, Image, Point, Rect, Result};

use crate::steps::Shape;

/// The most pixels a side that a terminal can show.
const LARGEST: i64 = 200;

#[derive(clap::Subcommand, Clone, Copy)]
pub enum Request {
    /// The midpoint circle of radius R, centred on (0, 0)
    #[command(allow_negative_numbers = true)]
    Circle { r: i32 },
    /// The ellipse in a box of W by H at (0, 0)
    #[command(allow_negative_numbers = true)]
    Ellipse { w: i32, h: i32 },
    /// Bresenham's line between two pixels
    #[command(allow_negative_numbers = true)]
    Line { x0: i32, y0: i32, x1: i32, y1: i32 },
    /// The triangle between three pixel corners
    #[command(allow_negative_numbers = true)]
    Triangle { x0: i32, y0: i32, x1: i32, y1: i32, x2: i32, y2: i32 },
}

pub fn print(request: Request) -> ExitCode {
    let printed =
        explain(request).and_then(|text| match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(Error::new(
                roundel::ErrorKind::System,
                format!("cannot write the table: {error}"),
            )),
            _ => Ok(()),
        });
    printed.map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
}

pub fn explain(request: Request) -> Result<String> {
    let around = |points: &[Point], extra: i64| {
        let (min, max) = points
            .iter()
            .fold((Point::MAX, Point::MIN), |(min, max), &at| (min.min(at), max.max(at)));
        (min, (max.as_i64vec2() - min.as_i64vec2() + extra).to_array())
    };
    let (shape, (corner, size)) = match request {
        Request::Circle { r } => (
            Shape::Circle(Point::ZERO, r),
            (Point::splat(r.saturating_neg()), [2 * i64::from(r) + 1; 2]),
        ),
        Request::Ellipse { w, h } => {
            (Shape::Ellipse(Rect::new(0, 0, w, h)), (Point::ZERO, [w.into(), h.into()]))
        }
        Request::Line { x0, y0, x1, y1 } => {
            let ends = [Point::new(x0, y0), Point::new(x1, y1)];
            (Shape::Line(ends[0], ends[1]), around(&ends, 1))
        }
        Request::Triangle { x0, y0, x1, y1, x2, y2 } => {
            let vertices = [(x0, y0), (x1, y1), (x2, y2)].map(Point::from);
            (Shape::Triangle(vertices), around(&vertices, 0))
        }
    };
    let [width, height] = size;
    if width.min(height) < 1 {
        return Ok("That shape has no area, so it takes no steps and covers no pixel\n".into());
    }
    if width.max(height) > LARGEST {
        return Err(Error::invalid(format!(
            "that shape is {width} by {height} pixels, too large for a terminal; keep each side to {LARGEST}"
        )));
    }
    let mut image = Image::new(width as u32, height as u32)?;
    // In two views, because the most negative `i32` has no opposite.
    shape.fill(&mut image.canvas().translated(!corner).translated(Point::ONE), Color::WHITE);
    let symbols: Vec<char> =
        image.colors().map(|color| if color == Color::WHITE { '#' } else { '.' }).collect();
    let rows: Vec<String> = symbols.chunks(width as usize).map(String::from_iter).collect();
    Ok(format!("{}\n\n{}\n{}\n", shape.legend(), table(shape), rows.join("\n")))
}

fn table(shape: Shape) -> String {
    let span_text = |span: &Rect| match span.width {
        1 => format!("y {}: x {}", span.y, span.x),
        _ => format!("y {}: x {} to {}", span.y, span.x, span.x + (span.width - 1)),
    };
    let mut rows = vec![["step", "position", "decision", "choice", "spans"].map(String::from)];
    for (number, step) in (1..).zip(shape.steps()) {
        let spans: Vec<String> = step.spans.iter().map(span_text).collect();
        rows.push([
            format!("{number}"),
            step.position,
            step.decision,
            step.choice.into(),
            spans.join("; "),
        ]);
    }
    let widths =
        [0, 1, 2, 3, 4].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let line = |row: &[String; 5]| {
        let cells: Vec<String> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
