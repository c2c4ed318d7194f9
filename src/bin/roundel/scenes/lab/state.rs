//! The lab's shapes and steps, and how the keys and the mouse change them.

use roundel::{Key, Point, Rect, Tick, Vec2};

use super::grid::Grid;
use crate::steps::{Shape, Step};

pub const GRID: Grid = Grid { corner: Point::new(8, 26), cells: Point::new(25, 19), cell: 12 };
/// Steps a second while it plays.
const PACE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Circle,
    Ellipse,
    Line,
    Triangles,
}

impl Topic {
    pub(super) const ALL: [Self; 4] = [Self::Circle, Self::Ellipse, Self::Line, Self::Triangles];

    /// Its tab at the top of the screen.
    pub(super) fn tab(self) -> Rect {
        Rect::new(8 + 117 * self as i32, 5, 113, 15)
    }

    /// Where in its cell a handle sits: triangles have their vertices on pixel corners.
    fn handle_offset(self) -> f64 {
        if self == Self::Triangles { 0.0 } else { 0.5 }
    }
}

pub struct Lab {
    pub topic: Topic,
    /// Each topic's handles, in grid cells.
    pub handles: [Vec<Point>; 4],
    /// Each step, with the index of the shape that it belongs to.
    pub steps: Vec<(usize, Step)>,
    pub current: usize,
    /// How far the next step has come, while it plays.
    pub(super) playing: Option<f64>,
    dragged: Option<usize>,
    pub(super) hovered: Option<usize>,
}

impl Lab {
    pub(super) fn new() -> Self {
        let handles = [
            &[(12, 9), (20, 9)][..],
            &[(2, 3), (22, 15)],
            &[(2, 15), (22, 6)],
            &[(4, 2), (22, 4), (19, 17), (2, 14)],
        ];
        let handles = handles.map(|points| points.iter().copied().map(Point::from).collect());
        let mut lab = Self {
            topic: Topic::Circle,
            handles,
            steps: Vec::new(),
            current: 0,
            playing: None,
            dragged: None,
            hovered: None,
        };
        lab.walk();
        lab
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let at = &self.handles[self.topic as usize];
        match self.topic {
            Topic::Circle => {
                vec![Shape::Circle(at[0], (at[1] - at[0]).as_dvec2().length().round() as i32)]
            }
            Topic::Ellipse => {
                vec![Shape::Ellipse(Rect::at(at[0].min(at[1]), (at[1] - at[0]).abs() + 1))]
            }
            Topic::Line => vec![Shape::Line(at[0], at[1])],
            Topic::Triangles => {
                vec![Shape::Triangle([at[0], at[1], at[2]]), Shape::Triangle([at[0], at[2], at[3]])]
            }
        }
    }

    /// Runs the rasterisers again. At the last step it stays at the last, so a finished shape
    /// stays whole.
    fn walk(&mut self) {
        let finished = self.current > 0 && self.current == self.last();
        let shapes = self.shapes().into_iter().enumerate();
        self.steps = shapes
            .flat_map(|(index, shape)| shape.steps().into_iter().map(move |step| (index, step)))
            .collect();
        self.current = if finished { self.last() } else { self.current.min(self.last()) };
    }

    fn last(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// Where a handle is on screen.
    pub fn handle_position(&self, index: usize) -> Vec2 {
        GRID.to_screen(
            self.handles[self.topic as usize][index].as_dvec2() + self.topic.handle_offset(),
        )
    }

    fn handle_near(&self, pointer: Point) -> Option<usize> {
        let distance = |&index: &usize| self.handle_position(index).distance(pointer.as_dvec2());
        // Of two handles in one place the later is taken, so a circle of radius 0 can grow again.
        let near = (0..self.handles[self.topic as usize].len())
            .rev()
            .filter(|index| distance(index) <= 9.0);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn drag(&mut self, mouse: Point, tick: &Tick) {
        if let Some(click) = tick.input.click(Key::MouseLeft) {
            self.dragged = self.handle_near(click);
        }
        self.hovered = self.dragged.or(self.handle_near(mouse));
        if let Some(index) = self.dragged {
            let last_cell = GRID.cells - i32::from(self.topic != Topic::Triangles);
            let cell = (GRID.to_cells(mouse) - self.topic.handle_offset())
                .round()
                .as_ivec2()
                .clamp(Point::ZERO, last_cell);
            let handles = &mut self.handles[self.topic as usize];
            if (self.topic, index) == (Topic::Circle, 0) {
                // The radius moves with the centre, and flips to the other side rather than
                // leave the grid.
                let arm = handles[1] - handles[0];
                let fits = (cell + arm).clamp(Point::ZERO, last_cell).cmpeq(cell + arm);
                handles[1] = (cell + Point::select(fits, arm, -arm)).clamp(Point::ZERO, last_cell);
            }
            handles[index] = cell;
            self.walk();
        }
        self.dragged = self
            .dragged
            .filter(|_| tick.input.held(Key::MouseLeft) && !tick.input.released(Key::MouseLeft));
    }

    /// Follows one tick's keys and mouse.
    pub(super) fn control(&mut self, tick: &Tick) {
        let input = tick.input;
        for (topic, key) in
            Topic::ALL.into_iter().zip([Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4])
        {
            if input.pressed(key) || topic.tab().contains(input.click(Key::MouseLeft)) {
                (self.topic, self.current, self.dragged) = (topic, 0, None);
                self.walk();
            }
        }
        if let Some(mouse) = input.released_at(Key::MouseLeft).or(input.mouse()) {
            self.drag(mouse, tick);
        }

        let jump = |key: Key| i64::from(input.presses(key)) * self.steps.len() as i64;
        let mut moves = i64::from(input.presses(Key::Right)) - i64::from(input.presses(Key::Left))
            + jump(Key::End)
            - jump(Key::Home);
        if moves != 0 {
            self.playing = None;
        }
        if input.pressed(Key::Space) {
            self.playing = self.playing.is_none().then_some(0.0);
            if self.current == self.last() {
                self.current = 0;
            }
        }
        if let Some(progress) = &mut self.playing {
            *progress += PACE * tick.dt;
            moves += *progress as i64;
            *progress = progress.fract();
        }
        self.current = self.current.saturating_add_signed(moves as isize).min(self.last());
        self.playing = self.playing.filter(|_| self.current < self.last());
    }
}
