//! A magnified grid of pixels, with ideal shapes drawn over it.

use std::f64::consts::TAU;

use roundel::{Canvas, Color, Point, Rect, Vec2, math};

use crate::steps::Shape;

pub const PAPER: Color = Color::hex(0x12152b);
pub const FILLED: [Color; 2] = [Color::hex(0x2f6fd0), Color::hex(0x2a9d68)];
pub const NEW: Color = Color::hex(0x7fd0ff);
pub const WALKER: Color = Color::hex(0xffe05a);
pub const TESTED: Color = Color::hex(0xff3d6e);

#[derive(Clone, Copy)]
pub struct Grid {
    /// Its top left on screen.
    pub corner: Point,
    /// Columns and rows.
    pub cells: Point,
    /// Screen pixels from one cell to the next.
    pub cell: i32,
}

impl Grid {
    /// The grid with its outer lines.
    pub fn area(self) -> Rect {
        Rect::at(self.corner, self.cells * self.cell + 1)
    }

    pub fn to_screen(self, cells: Vec2) -> Vec2 {
        self.corner.as_dvec2() + cells * f64::from(self.cell)
    }

    pub fn to_cells(self, screen: Point) -> Vec2 {
        (screen.as_dvec2() - self.corner.as_dvec2()) / f64::from(self.cell)
    }

    pub fn draw(self, canvas: &mut Canvas) {
        canvas.fill_rect(self.area(), Color::hex(0x303657));
        self.fill(canvas, Rect::at((0, 0), self.cells), Color::hex(0x1b1f3b));
    }

    /// Colours a box of cells.
    pub fn fill(self, canvas: &mut Canvas, cells: Rect, color: Color) {
        let cells = cells.intersection(Rect::at((0, 0), self.cells));
        for index in 0..cells.width * cells.height {
            let cell = cells.top_left() + Point::new(index % cells.width, index / cells.width);
            canvas.fill_rect(
                Rect::at(self.corner + cell * self.cell + 1, Point::splat(self.cell - 1)),
                color,
            );
        }
    }

    /// Marks a point under test.
    pub fn mark(self, canvas: &mut Canvas, at: Vec2) {
        canvas.fill_circle(self.to_screen(at), 3, PAPER);
        canvas.fill_circle(self.to_screen(at), 2, TESTED);
    }

    /// Draws the true curve or edges that a shape's pixels stand for.
    pub fn draw_ideal(self, canvas: &mut Canvas, shape: Shape) {
        let ellipse = |center: Vec2, radii: Vec2| {
            Vec::from_iter(
                (0..=96).map(|step| center + radii * math::direction(TAU * f64::from(step) / 96.0)),
            )
        };
        let path = match shape {
            Shape::Circle(center, radius) => {
                ellipse(center.as_dvec2() + 0.5, Vec2::splat(radius.into()))
            }
            Shape::Ellipse(rect) => ellipse(
                rect.top_left().as_dvec2() + rect.size().as_dvec2() / 2.0,
                (rect.size() - 1).as_dvec2() / 2.0,
            ),
            Shape::Line(from, to) => vec![from.as_dvec2() + 0.5, to.as_dvec2() + 0.5],
            Shape::Triangle([a, b, c]) => [a, b, c, a].map(|vertex| vertex.as_dvec2()).into(),
        };
        let on_screen: Vec<Vec2> = path.into_iter().map(|point| self.to_screen(point)).collect();
        canvas.clipped(self.area()).polyline(&on_screen, 1, Color::WHITE);
    }
}
