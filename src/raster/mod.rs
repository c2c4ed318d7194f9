//! Shapes to spans, one algorithm a file. Integers only: no colour, no buffer, no SIMD.
//!
//! To draw, use [`Canvas`](crate::Canvas). This module is for looking inside:
//! its iterators are the loops that draw, and each item is one step of one.
//!
//! ```
//! use roundel::raster::CircleWalk;
//! let decisions: Vec<i64> = CircleWalk::new(9).map(|step| step.decision).collect();
//! assert_eq!(decisions, [-11, 1, -3, 25]);
//! ```

mod bezier;
mod bit_grid;
mod boxes;
mod circle;
mod edge;
mod ellipse;
mod flood;
mod line;
mod polygon;
mod polyline;
mod profile;
mod row;
mod sector;
mod shape;
mod span;
mod strip;
mod thick_line;
mod triangle;
mod wu_line;

pub use circle::{CircleStep, CircleWalk};
pub use ellipse::{EllipseStep, EllipseWalk};
pub use line::{LineStep, LineWalk};
pub use row::Row;
pub use triangle::{TriangleStep, TriangleWalk};

pub(crate) use bezier::Bezier;
pub(crate) use boxes::{BoxOutline, Dot};
pub(crate) use edge::divide;
pub(crate) use flood::flood;
pub(crate) use polygon::Polygon;
pub(crate) use polyline::{Line, Polyline};
pub(crate) use profile::{Profile, Round, RoundOutline, Roundness};
pub(crate) use sector::Sector;
pub(crate) use shape::{Shape, Workspace};
pub(crate) use span::{Bounds, Span, SpanList, WidePoint, runs, set_bits};
pub(crate) use strip::Strip;
pub(crate) use triangle::Triangle;
pub(crate) use wu_line::WuLine;
