//! The steps of each rasteriser, put into words for `explain` and the lab.
//!
//! Nothing here decides a pixel. It all comes from the walks that draw the game.

use roundel::raster::{CircleWalk, EllipseWalk, LineWalk, Row, TriangleWalk};
use roundel::{Canvas, Color, Point, Rect, Vec2};

const CIRCLE_END: &str = "The next pixel would be past the diagonal, and mirror images have \
    given every other row.";
const CIRCLE_INSIDE: &str = "The midpoint is inside the circle, so the next pixel stays in this \
    row.";
const CIRCLE_OUTSIDE: &str = "The midpoint is outside the circle, so the next pixel is a row \
    lower, and this row is complete.";
const ELLIPSE_END: &str = "This is the middle row, and mirror images have given the other \
    three quarters.";
const ELLIPSE_INSIDE: &str = "A midpoint of the pixel to the right is inside the ellipse, so the \
    row grows to take it.";
const ELLIPSE_OUTSIDE: &str = "Both midpoints of the pixel to the right are outside, so this row \
    is complete.";
const ELLIPSE_SIDE: &str = "The row has reached the side of the box, so it is complete.";
const LINE_BEYOND: &str = "The line passes beyond the midpoint, so the next pixel is the \
    diagonal one.";
const LINE_END: &str = "This pixel is the line's other end, and both ends are included.";
const LINE_SHORT: &str = "The line falls short of the midpoint, so the next pixel is \
    straight ahead.";
const LINE_TIE: &str = "The line passes exactly through the midpoint, and a tie goes to \
    the larger coordinate.";

/// A shape to step through.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Circle(Point, i32),
    Ellipse(Rect),
    Line(Point, Point),
    Triangle([Point; 3]),
}

/// One turn of a rasteriser's loop.
pub struct Step {
    /// Where the walk is, in the algorithm's own coordinates.
    pub position: String,
    /// The pixel that it is on, if it has one.
    pub pixel: Option<Point>,
    /// The points under test. Pixel (0, 0) has its centre at (0.5, 0.5).
    pub tested: Vec<Vec2>,
    pub decision: String,
    pub choice: &'static str,
    /// The spans that this step gives, each a box one pixel high.
    pub spans: Vec<Rect>,
    /// One sentence on the choice.
    pub why: String,
}

impl Shape {
    /// What the position and the decision variable mean for this shape.
    pub fn legend(self) -> &'static str {
        match self {
            Self::Circle(..) => {
                "Positions are pixels right of and above the centre.\n\
                 The decision is above 0 when the next midpoint is outside.\n\
                 It is kept in half pixels; in brackets is the textbook's d, which starts at 1 - r."
            }
            Self::Ellipse(_) => {
                "Positions are pixels right of and above the centre.\n\
                 The decision is above 0 when both inward midpoints of the next pixel are outside."
            }
            Self::Line(..) => {
                "The decision is 0 or more when the line passes beyond the next midpoint.\n\
                 If the shorter coordinate falls, it is 1 less, so that a tie goes straight."
            }
            Self::Triangle(_) => {
                "The position is the row. The decision is the remainders of the long and\n\
                 the short edge: one that reaches twice its edge's height carries a pixel."
            }
        }
    }

    /// Draws it as a game would.
    pub fn fill(self, canvas: &mut Canvas, color: Color) {
        match self {
            Self::Circle(center, radius) => canvas.fill_circle(center, radius, color),
            Self::Ellipse(rect) => canvas.fill_ellipse(rect, color),
            Self::Line(from, to) => canvas.line(from, to, color),
            Self::Triangle(vertices) => canvas.fill_triangle(vertices, color),
        }
    }

    pub fn steps(self) -> Vec<Step> {
        match self {
            Self::Circle(center, radius) => circle(center, radius),
            Self::Ellipse(rect) => ellipse(rect),
            Self::Line(from, to) => line(from, to),
            Self::Triangle(vertices) => triangle(vertices),
        }
    }
}

/// The centre of a round shape, from which its walk counts in half pixels with `y` upward.
#[derive(Clone, Copy)]
struct Center(Vec2);

impl Center {
    fn point(self, x: i64, y: i64) -> Vec2 {
        self.0 + Vec2::new(x as f64, -y as f64) / 2.0
    }

    fn pixel(self, x: i64, y: i64) -> Point {
        self.point(x, y).floor().as_ivec2()
    }

    /// A step with its place and its spans filled in.
    fn step(self, x: i64, y: i64, rows: impl IntoIterator<Item = Row>) -> Step {
        let span =
            |row: Row, y: i64| Rect::at(self.pixel(-row.reach, y), (row.reach as i32 + 1, 1));
        let mut spans: Vec<Rect> =
            rows.into_iter().flat_map(|row| [span(row, row.y), span(row, -row.y)]).collect();
        spans.dedup();
        let position = format!("({}, {})", x as f64 / 2.0, y as f64 / 2.0);
        Step {
            position,
            pixel: Some(self.pixel(x, y)),
            tested: Vec::new(),
            decision: String::new(),
            choice: "",
            spans,
            why: String::new(),
        }
    }
}

fn ending(mut steps: Vec<Step>, why: &str) -> Vec<Step> {
    if let Some(last) = steps.last_mut() {
        (last.choice, last.why) = ("stop", why.into());
    }
    steps
}

fn circle(center: Point, radius: i32) -> Vec<Step> {
    let center = Center(center.as_dvec2() + 0.5);
    let steps = CircleWalk::new(2 * radius as u32 + 1).map(|step| {
        let (choice, why) = match step.goes_down() {
            true => ("right and down", CIRCLE_OUTSIDE),
            false => ("right", CIRCLE_INSIDE),
        };
        Step {
            tested: vec![center.point(step.x + 2, step.y - 1)],
            decision: format!("{} (d = {})", step.decision, (step.decision - 1) / 4),
            choice,
            why: why.into(),
            ..center.step(step.x, step.y, step.rows().into_iter().flatten())
        }
    });
    ending(steps.collect(), CIRCLE_END)
}

fn ellipse(rect: Rect) -> Vec<Step> {
    let center = Center(rect.top_left().as_dvec2() + rect.size().as_dvec2() / 2.0);
    let steps = EllipseWalk::new(rect.width as u16, rect.height as u16).map(|step| {
        let (choice, why) = match step.row {
            None => ("right", ELLIPSE_INSIDE),
            Some(_) if step.decision > 0 => ("down", ELLIPSE_OUTSIDE),
            Some(_) => ("down", ELLIPSE_SIDE),
        };
        Step {
            tested: vec![center.point(step.x + 1, step.y), center.point(step.x + 2, step.y - 1)],
            decision: step.decision.to_string(),
            choice,
            why: why.into(),
            ..center.step(step.x, step.y, step.row)
        }
    });
    ending(steps.collect(), ELLIPSE_END)
}

fn line(from: Point, to: Point) -> Vec<Step> {
    let walk = LineWalk::new(from, to);
    let [major, minor] = walk.axes().map(|axis| axis.as_dvec2());
    let steps = walk.map(|step| {
        let pixel = Point::new(step.x as i32, step.y as i32);
        let choice = if step.goes_diagonally() { "diagonal" } else { "straight" };
        let why = match step.decision {
            tie if tie == minor.min_element() as i64 => LINE_TIE,
            0.. => LINE_BEYOND,
            _ => LINE_SHORT,
        };
        Step {
            position: format!("({}, {})", step.x, step.y),
            pixel: Some(pixel),
            tested: vec![pixel.as_dvec2() + 0.5 + major + minor / 2.0],
            decision: step.decision.to_string(),
            choice,
            spans: vec![Rect::at(pixel, (1, 1))],
            why: why.into(),
        }
    });
    ending(steps.collect(), LINE_END)
}

fn triangle(vertices: [Point; 3]) -> Vec<Step> {
    let steps = TriangleWalk::new(vertices).map(|row| {
        let (start, end, y) = (row.columns.start, row.columns.end, row.y);
        let span =
            (start < end).then(|| Rect::new(start as i32, y as i32, (end - start) as i32, 1));
        Step {
            position: format!("y = {y}"),
            pixel: span.map(Rect::top_left),
            tested: [start, end].map(|x| Vec2::new(x as f64, y as f64) + 0.5).into(),
            decision: format!("{} and {}", row.remainders[0], row.remainders[1]),
            choice: if span.is_some() { "fill" } else { "skip" },
            spans: Vec::from_iter(span),
            why: match span {
                Some(_) => format!(
                    "Centre {start} is the first on or right of the left edge, so it is in; \
                     centre {end} is the first on or right of the right edge, so it is out."
                ),
                None => "No pixel centre lies between the two edges in this row.".into(),
            },
        }
    });
    steps.collect()
}
