//! For many points at once, which of many linear functions can be the greatest there.
//!
//! A function that stays below another all over a box of points is dropped for that box. Then the
//! box is split, and its parts go on with the few that are left.

use core::ops::Range;

use fearless_simd::prelude::*;
use glam::Vec3;

use crate::draw::rows::lanes::{MAX_LANES, first_lanes};
use crate::raster::set_bits;

/// With this few functions, or this few pairs of a point and a function, a box is not worth
/// splitting.
const FEW_FUNCTIONS: usize = 4;
const FEW_PAIRS: usize = 1024;

type Floats<S> = <S as Simd>::f32s;

/// Records of `N` floats, stored a field at a time so that a vector holds one field of several.
pub(super) struct Columns<const N: usize>([Vec<f32>; N]);

impl<const N: usize> Default for Columns<N> {
    fn default() -> Self {
        Self([const { Vec::new() }; N])
    }
}

impl<const N: usize> Columns<N> {
    /// Makes room for `count` records, and for a vector that starts after them.
    pub fn make_room(&mut self, count: usize) {
        if self.0[0].len() < count + MAX_LANES {
            self.0.iter_mut().for_each(|column| column.resize(count + MAX_LANES, 0.0));
        }
    }

    #[inline(always)]
    fn padded<S: Simd>(&self, records: Range<usize>) -> [&[f32]; N] {
        let (mut slices, len) = ([&[][..]; N], records.len().next_multiple_of(Floats::<S>::LEN));
        for (slice, column) in slices.iter_mut().zip(&self.0) {
            *slice = &column[records.start..][..len];
        }
        slices
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, record: [f32; N]) {
        self.0.iter_mut().zip(record).for_each(|(column, field)| column[at] = field);
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, at: usize) -> [Floats<S>; N] {
        load(simd, self.padded::<S>(at..at + 1), 0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, at: usize, fields: [Floats<S>; N]) {
        for (column, field) in self.0.iter_mut().zip(fields) {
            field.store_slice(&mut column[at..at + Floats::<S>::LEN]);
        }
    }
}

/// A function is `[x, y, z, offset, doubt, name]`, and scores `point · (x, y, z) + offset`.
///
/// Its `doubt` is how far the real thing may fall short of that: where it scores `s`, it is sure
/// of `√(s² - doubt²)`.
pub(super) type Functions = Columns<6>;

pub(super) struct Search<'a> {
    pub points: &'a Columns<3>,
    /// The functions, and after them the shorter lists of the boxes that are being searched.
    pub functions: &'a mut Functions,
    /// Scores that are nearer than this cannot be told apart.
    pub tolerance: f32,
    /// Gets the name of each point's greatest function.
    pub winners: &'a mut [u32],
    /// Chooses for a point among the names of some functions, in their order.
    pub break_tie: &'a dyn Fn(usize, &[usize]) -> usize,
    pub rivals: &'a mut Vec<usize>,
}

impl Search<'_> {
    /// The search is quick if `points` that are listed together lie together. It may write
    /// winners for up to a vector past their end.
    pub fn run<S: Simd>(&mut self, simd: S, points: Range<usize>, functions: Range<usize>) {
        simd.vectorize(
            #[inline(always)]
            move || {
                let functions = self.shorten(simd, points.clone(), functions);
                let (lanes, pairs) = (Floats::<S>::LEN, points.len() * functions.len());
                if points.len() <= 4 * lanes
                    || functions.len() <= FEW_FUNCTIONS
                    || pairs <= FEW_PAIRS
                {
                    return self.compare_all(simd, points, functions);
                }
                let quarter = points.len().div_ceil(4).next_multiple_of(lanes);
                for start in points.clone().step_by(quarter) {
                    self.run(simd, start..points.end.min(start + quarter), functions.clone());
                }
            },
        )
    }

    /// Copies the functions that may win at one of `points` to the end of the list.
    #[inline(always)]
    fn shorten<S: Simd>(
        &mut self,
        simd: S,
        points: Range<usize>,
        functions: Range<usize>,
    ) -> Range<usize> {
        let (center, reach) = self.box_around(simd, points);
        let leader = self.greatest_at(simd, center, functions.clone());
        let leader = self.functions.0.each_ref().map(|column| column[leader]);
        let slope = Vec3::from_slice(&leader);
        let least_score = slope.dot(center) - slope.abs().dot(reach) + leader[3];
        let margin = self.margin::<S>(least_score.simd_into(simd), leader[4].simd_into(simd));
        self.functions.make_room(functions.end + MAX_LANES + functions.len());
        let start = functions.end + MAX_LANES;
        let mut end = start;
        for at in functions.clone().step_by(Floats::<S>::LEN) {
            let mut fields = self.functions.load(simd, at);
            // Its greatest lead over the leader, which is at a corner of the box.
            let mut lead = fields[3] - leader[3];
            for axis in 0..3 {
                let slope = fields[axis] - leader[axis];
                lead = slope.abs().mul_add(reach[axis], slope.mul_add(center[axis], lead));
            }
            let is_kept = lead.simd_ge(-margin) & first_lanes(simd, functions.end - at);
            for field in &mut fields {
                *field = field.compress(is_kept);
            }
            self.functions.store::<S>(end, fields);
            end += is_kept.to_bitmask().count_ones() as usize;
        }
        start..end
    }

    /// The box's centre, and half its size.
    #[inline(always)]
    fn box_around<S: Simd>(&self, simd: S, points: Range<usize>) -> (Vec3, Vec3) {
        let (mut center, mut reach) = (Vec3::ZERO, Vec3::ZERO);
        for (axis, column) in self.points.0.iter().enumerate() {
            let first = Floats::<S>::splat(simd, column[points.start]);
            let (mut low, mut high) = (first, first);
            for at in points.clone().step_by(Floats::<S>::LEN) {
                let values = Floats::<S>::from_slice(simd, &column[at..at + Floats::<S>::LEN]);
                let values = first_lanes(simd, points.end - at).select(values, first);
                (low, high) = (low.min(values), high.max(values));
            }
            let (low, high) = (low.reduce_min(), high.reduce_max());
            (center[axis], reach[axis]) = ((high + low) / 2.0, (high - low) / 2.0);
        }
        (center, reach)
    }

    /// Where the function that scores most at `point` is listed.
    #[inline(always)]
    fn greatest_at<S: Simd>(&self, simd: S, point: Vec3, functions: Range<usize>) -> usize {
        let (mut best, mut best_at) = (Floats::<S>::splat(simd, f32::MIN), S::u32s::splat(simd, 0));
        for at in functions.clone().step_by(Floats::<S>::LEN) {
            let [x, y, z, offset, ..] = self.functions.load(simd, at);
            let score = x.mul_add(point.x, y.mul_add(point.y, z.mul_add(point.z, offset)));
            let is_better = score.simd_gt(best) & first_lanes(simd, functions.end - at);
            best = is_better.select(score, best);
            best_at = is_better.select(S::u32s::splat(simd, at as u32), best_at);
        }
        let lane = best.simd_eq(best.reduce_max()).to_bitmask().trailing_zeros() as usize;
        best_at.as_slice()[lane] as usize + lane
    }

    #[inline(always)]
    fn compare_all<S: Simd>(&mut self, simd: S, points: Range<usize>, functions: Range<usize>) {
        for at in points.clone().step_by(Floats::<S>::LEN) {
            let [xs, ys, zs, offsets, doubts, names] =
                self.functions.padded::<S>(functions.clone());
            let [x, y, z] = self.points.load(simd, at);
            let [mut best, mut second, mut doubt, mut name] = [Floats::<S>::splat(simd, -1e9); 4];
            for index in 0..functions.len() {
                let score = z.mul_add(zs[index], offsets[index]);
                let score = x.mul_add(xs[index], y.mul_add(ys[index], score));
                let is_better = score.simd_gt(best);
                (best, second) = (best.max(score), second.max(best.min(score)));
                doubt = is_better.select(Floats::<S>::splat(simd, doubts[index]), doubt);
                name = is_better.select(Floats::<S>::splat(simd, names[index]), name);
            }
            let winners: S::i32s = name.to_int();
            winners.cast_unsigned().store_slice(&mut self.winners[at..at + Floats::<S>::LEN]);

            let enough = best - self.margin::<S>(best, doubt);
            let is_close = second.simd_ge(enough) & first_lanes(simd, points.end - at);
            for lane in set_bits(is_close.to_bitmask()) {
                let [x, y, z, enough] = [x, y, z, enough].map(|field| field.as_slice()[lane]);
                self.list_rivals(simd, Vec3::new(x, y, z), enough, functions.clone());
                self.winners[at + lane] = (self.break_tie)(at + lane, self.rivals) as u32;
            }
        }
    }

    /// Lists the functions that score `enough` at `point`.
    #[inline(always)]
    fn list_rivals<S: Simd>(&mut self, simd: S, point: Vec3, enough: f32, functions: Range<usize>) {
        self.rivals.clear();
        let [xs, ys, zs, offsets, _, names] = self.functions.padded::<S>(functions.clone());
        for at in (0..functions.len()).step_by(Floats::<S>::LEN) {
            let [x, y, z, offset] = load(simd, [xs, ys, zs, offsets], at);
            let score = x.mul_add(point.x, y.mul_add(point.y, z.mul_add(point.z, offset)));
            for lane in set_bits(score.simd_ge(enough).to_bitmask()) {
                self.rivals
                    .extend((at + lane < functions.len()).then(|| names[at + lane] as usize));
            }
        }
    }

    /// How far behind another function must be to lose for sure to one with this score and doubt.
    #[inline(always)]
    fn margin<S: Simd>(&self, score: Floats<S>, doubt: Floats<S>) -> Floats<S> {
        // `s - √(s² - doubt²)` is at most `doubt² / s`, and at most `doubt`.
        doubt.min(doubt * doubt / score.max(1e-9)) + self.tolerance
    }
}

#[inline(always)]
fn load<S: Simd, const N: usize>(simd: S, columns: [&[f32]; N], at: usize) -> [Floats<S>; N] {
    let mut fields = [Floats::<S>::splat(simd, 0.0); N];
    for (field, column) in fields.iter_mut().zip(columns) {
        *field = Floats::<S>::from_slice(simd, &column[at..at + Floats::<S>::LEN]);
    }
    fields
}
