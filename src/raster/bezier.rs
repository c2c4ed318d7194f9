//! Bézier curves, one pixel thin.
//!
//! De Casteljau's algorithm halves the curve until each piece is as good as straight. Each piece
//! then takes the nearest pixel at every step along its longer axis, as a line does. Where the
//! curve turns, that can leave a pixel in the corner between two that touch, and it is dropped.
//!
//! The halving does not depend on the clip, which only skips pieces. So clipping equals cropping.

use super::shape::{Shape, Workspace};
use super::span::{Bounds, SpanList, WidePoint};

/// Pieces are in fixed point, with this many bits of fraction.
const FRACTION: u32 = 24;
const PIXEL: i64 = 1 << FRACTION;
/// How far a piece may stray from its chord.
const TOLERANCE: i64 = PIXEL / 8;
/// A longer piece is halved even if it is straight, so that the clip can skip most of it.
const LONGEST: i64 = 64 * PIXEL;
/// Whether a pixel is dropped depends on those before it, so the walk starts outside the clip.
const MARGIN: i64 = 8;

/// A curve by its control points: three for a quadratic, and four for a cubic.
#[derive(Clone, Copy)]
pub(crate) struct Bezier<const N: usize>(pub [WidePoint; N]);

impl<const N: usize> Bezier<N> {
    /// Gives its pixels in `clip`, in order. Where it crosses itself, a pixel comes twice.
    #[inline]
    pub fn for_each(&self, clip: Bounds, mut emit: impl FnMut(WidePoint)) {
        // Always walking from the same end gives the same pixels for either order.
        let (mut points, mut reversed) = (self.0, self.0);
        reversed.reverse();
        if reversed.map(|at| at.to_array()) < points.map(|at| at.to_array()) {
            points = reversed;
        }
        let start = points[0];
        let emit = |at: WidePoint| {
            if clip.contains(start + at) {
                emit(start + at);
            }
        };
        let mut chain = Chain { emit, kept: None, newest: None, heading: WidePoint::ZERO };
        let near = (!clip.holds(Bounds::around(&points))).then(|| clip.moved(-start).grown(MARGIN));
        let fixed = points.map(|at| (at - start) * PIXEL);
        halve(fixed, halvings(&fixed), near.as_ref(), &mut chain);
        chain.add(points[N - 1] - start);
        chain.end();
    }
}

impl<const N: usize> Shape for Bezier<N> {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        let Some(area) = Bounds::around(&self.0).overlap(out.clip) else { return };
        work.grid.reset(area);
        self.for_each(area, |at| work.grid.set(at.y, at.x..at.x + 1, true));
        work.grid.spans_of_runs(out);
    }
}

/// How often a curve must be halved. Each time, its length halves and its bend falls to a quarter.
fn halvings(points: &[WidePoint]) -> u32 {
    let (degree, size) = (points.len() as i64 - 1, |vector: WidePoint| vector.abs().max_element());
    let bends = points.windows(3).map(|three| size(three[0] - 2 * three[1] + three[2]));
    let steps = points.windows(2).map(|two| size(two[1] - two[0]));
    // These are bounds on how far it strays from its chord, and on how far it goes along an axis.
    let stray = bends.max().unwrap_or(0) / 8 * degree * (degree - 1);
    let length = steps.max().unwrap_or(0) * degree;
    (0..).find(|times| stray >> (2 * times) <= TOLERANCE && length >> times <= LONGEST).unwrap_or(0)
}

/// Adds the pieces that are `near` the clip, or all of them if that is `None`.
fn halve<const N: usize>(
    mut points: [WidePoint; N],
    times: u32,
    near: Option<&Bounds>,
    chain: &mut Chain<impl FnMut(WidePoint)>,
) {
    // A curve stays inside the box of its control points.
    if near.is_some_and(|near| {
        Bounds::around(&points.map(|at| at >> FRACTION)).overlap(*near).is_none()
    }) {
        return chain.end();
    }
    // Where a huge curve moves slowly, its pieces need far fewer halvings than the whole does.
    let times = if times > 5 { halvings(&points) } else { times };
    if times == 0 {
        return chain.add_line(points[0], points[N - 1]);
    }
    // Each round takes the middles of the round before. Their first points make the first half,
    // and their last points, which stay in `points`, make the second.
    let mut first_half = points;
    for (round, first) in first_half.iter_mut().enumerate().skip(1) {
        for index in 0..N - round {
            points[index] = (points[index] + points[index + 1]) >> 1;
        }
        *first = points[0];
    }
    halve(first_half, times - 1, near, chain);
    halve(points, times - 1, near, chain);
}

/// Pixels that each touch the one before. The newest is held back, in case it is a corner.
struct Chain<F> {
    emit: F,
    kept: Option<WidePoint>,
    newest: Option<WidePoint>,
    /// One step along the longer axis of the last piece.
    heading: WidePoint,
}

impl<F: FnMut(WidePoint)> Chain<F> {
    /// Adds the nearest pixel at each whole coordinate that a straight piece reaches.
    fn add_line(&mut self, from: WidePoint, to: WidePoint) {
        let nearest = |at: WidePoint| (at + PIXEL / 2) >> FRACTION;
        let (extent, length) = (to - from, (to - from).abs().max_element());
        if length == 0 {
            return;
        }
        let heading =
            extent.signum() * if extent.x.abs() == length { WidePoint::X } else { WidePoint::Y };
        if core::mem::replace(&mut self.heading, heading) != heading {
            // The steps along one axis end here, and those along another start.
            self.add(nearest(from));
        }
        let across = extent.dot(heading.perp()) * PIXEL / length;
        let step = heading * PIXEL + heading.perp() * across;
        let mut distance = PIXEL - from.dot(heading).rem_euclid(PIXEL);
        let mut at = from + ((step * distance) >> FRACTION);
        while distance <= length {
            self.add(nearest(at));
            (at, distance) = (at + step, distance + PIXEL);
        }
    }

    #[inline(always)]
    fn add(&mut self, pixel: WidePoint) {
        let Some(newest) = self.newest.replace(pixel).filter(|&newest| newest != pixel) else {
            return;
        };
        // Between two pixels that touch diagonally, a third can only be the corner of an L.
        if self.kept.is_none_or(|kept| (pixel - kept).abs() != WidePoint::ONE) {
            (self.emit)(newest);
            self.kept = Some(newest);
        }
        if (pixel - newest).abs().max_element() > 1 {
            self.bridge(newest, pixel);
        }
    }

    /// On an exact diagonal, rounding between two pieces can skip a pixel.
    #[cold]
    fn bridge(&mut self, from: WidePoint, to: WidePoint) {
        self.newest = Some(from + (to - from).signum());
        self.add(to);
    }

    fn end(&mut self) {
        self.newest.take().into_iter().for_each(&mut self.emit);
        (self.kept, self.heading) = (None, WidePoint::ZERO);
    }
}
