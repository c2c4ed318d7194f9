//! A great many balls: the work is shared between threads, and only those that show are drawn.
//!
//! In a crowd, the balls in front hide all of the screen but its rim. So they are drawn first,
//! aside, and a ball behind them is left out if it lies wholly under what they cover.

use std::f64::consts::PI;
use std::thread;

use roundel::{Canvas, Frame, Image, Point, Rect, Vec2};

use super::motion::Ball;

/// Balls that could cover the world this many times over seldom leave a gap.
const LAYERS: f64 = 14.0;
/// Fewer balls than this do not repay starting a thread.
const FEWEST_FOR_A_THREAD: usize = 50_000;
/// More threads than this would only wait for memory.
const MOST_THREADS: usize = 4;

pub struct Crowd {
    /// They are opaque, and are drawn in this order.
    pub balls: Vec<Ball>,
    pub threads: usize,
    /// How many are behind those that it takes to cover the world.
    behind: usize,
    world: Vec2,
}

impl Crowd {
    pub fn new(balls: Vec<Ball>, world: Vec2) -> Self {
        let mut uncovered = LAYERS * world.element_product();
        let behind = balls.iter().rposition(|ball| {
            uncovered -= PI * ball.radius * ball.radius;
            uncovered <= 0.0
        });
        // Counting the cores reads files, which a few balls need not wait for.
        let threads = match (balls.len() / FEWEST_FOR_A_THREAD).min(MOST_THREADS) {
            0 | 1 => 1,
            wanted => thread::available_parallelism().map_or(1, usize::from).min(wanted),
        };
        Self { balls, threads, behind: behind.unwrap_or(0), world }
    }

    pub fn advance(&mut self, seconds: f64) {
        let (world, share) = (self.world, self.balls.len().div_ceil(self.threads).max(1));
        on_threads(self.balls.chunks_mut(share), |balls| {
            balls.iter_mut().for_each(|ball| *ball = ball.after(seconds, world))
        });
    }

    /// Gives the same picture as drawing every ball in order.
    pub fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        if self.behind == 0 && self.threads == 1 {
            return self.balls.iter().for_each(|ball| ball.draw(canvas, frame, self.world));
        }
        let (behind, in_front) = self.balls.split_at(self.behind);
        let cover = self.draw_aside(in_front, canvas.size(), frame, |_| true);

        // Rounding may move a ball's far side by a pixel.
        let hidden = covered_middle(&cover).inset(1);
        let low = frame.camera.world(hidden.top_left());
        let high = frame.camera.world(hidden.top_left() + hidden.size());
        let rim = self.draw_aside(behind, canvas.size(), frame, move |ball| {
            // A ball that was this far from the walls has not bounced since.
            let center = ball.position - ball.velocity * frame.lag;
            (center - low).min(high - center).min_element() < ball.radius
        });
        canvas.sprite((0, 0), &rim);
        canvas.sprite((0, 0), &cover);
    }

    /// Each thread draws a share of the balls that `may_show` on a picture of its own.
    fn draw_aside(
        &self,
        balls: &[Ball],
        size: Point,
        frame: Frame,
        may_show: impl Fn(&Ball) -> bool + Sync,
    ) -> Image {
        let blank = || Image::new(size.x, size.y).expect("a canvas has this size");
        let pictures =
            on_threads(balls.chunks(balls.len().div_ceil(self.threads).max(1)), |balls| {
                let mut picture = blank();
                let mut canvas = picture.canvas();
                let shown = balls.iter().filter(|ball| may_show(ball));
                shown.for_each(|ball| ball.draw(&mut canvas, frame, self.world));
                picture
            });
        let stacked = pictures.into_iter().reduce(|mut lower, upper| {
            lower.canvas().sprite((0, 0), &upper);
            lower
        });
        stacked.unwrap_or_else(blank)
    }
}

/// Does the first job on this thread and each other on one of its own. Gives the results in order.
fn on_threads<J: Send, R: Send>(
    mut jobs: impl ExactSizeIterator<Item = J>,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let first = jobs.next();
    if jobs.len() == 0 {
        return Vec::from_iter(first.map(work));
    }
    thread::scope(|scope| {
        let others = Vec::from_iter(jobs.map(|job| scope.spawn(|| work(job))));
        let others = others.into_iter().map(|thread| thread.join().expect("a ball cannot panic"));
        first.map(&work).into_iter().chain(others).collect()
    })
}

/// What is left of `cover` when a rim is taken off that holds all of its gaps.
fn covered_middle(cover: &Image) -> Rect {
    let (size, mut rim) = (cover.size(), 0);
    for (y, row) in (0..).zip(cover.bytes().chunks(4 * size.x as usize)) {
        for (x, _) in (0..).zip(row.chunks(4)).filter(|(_, pixel)| pixel[3] < 255) {
            rim = rim.max((x + 1).min(y + 1).min(size.x - x).min(size.y - y));
        }
    }
    cover.bounds().inset(rim)
}
