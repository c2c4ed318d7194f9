//! Answering a table's questions, many at once.
//!
//! Both of the [`Matcher`]'s choices come down to which of some linear functions is greatest, and
//! `shortlist.rs` finds that. Close calls go back to the matcher, so the answers are its own.

use fearless_simd::prelude::*;

use super::shortlist::{Columns, Functions, Search};
use super::table::{Table, dither_entry};
use crate::draw::Color;
use crate::draw::light::to_light;
use crate::draw::palette::{CONES_FROM_LIGHT, Matcher, OKLAB_FROM_CONES};
use crate::draw::rows::{Job, MAX_LANES, SimdLevel};

/// So many questions at a time keep the buffers small.
const BATCH: usize = 1 << 16;

/// The buffers that answering takes.
#[derive(Default)]
pub(super) struct Solver {
    /// Each question: from the top, 12 bits for its base, 24 to sort it by, and 24 of colour.
    keys: Vec<u64>,
    points: Columns<3>,
    winners: Vec<u32>,
    rivals: Vec<usize>,
    /// The functions for the nearest colour, and for the partner of one base.
    functions: [Functions; 2],
}

impl Solver {
    pub fn answer(&mut self, table: &mut Table, level: SimdLevel) {
        while !table.questions.is_empty() {
            let batch = table.questions.drain(table.questions.len().saturating_sub(BATCH)..);
            self.keys.clear();
            self.keys.extend(batch.map(key));
            level.run(Answer(self, table));
        }
    }

    /// Sorts the questions, and puts each where the matcher would place it.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, dithers: bool) {
        self.keys.sort_unstable();
        self.points.make_room(self.keys.len());
        self.winners.resize(self.keys.len() + MAX_LANES, 0);
        for (at, Color { r, g, b, .. }) in self.keys.iter().copied().map(color).enumerate() {
            let channels = [r, g, b];
            self.points
                .set(at, if dithers { channels.map(f32::from) } else { channels.map(to_light) });
        }
        if !dithers {
            for at in (0..self.keys.len()).step_by(S::f32s::LEN) {
                self.points.store::<S>(at, oklab::<S>(self.points.load(simd, at)));
            }
        }
    }

    /// `c` is nearest to `p` where `p · c - c · c / 2` is greatest.
    fn find_nearest<S: Simd>(&mut self, simd: S, matcher: &Matcher) {
        let Self { keys, points, winners, rivals, functions: [functions, _] } = self;
        functions.make_room(matcher.places.len());
        for (at, place) in matcher.places.iter().enumerate() {
            let offset = -place.length_squared() / 2.0;
            functions.set(at, [place.x, place.y, place.z, offset, 0.0, at as f32]);
        }
        // Scores in RGB are exact halves. Those in OKLab have the errors of `f32` and of `oklab`.
        let tolerance = if matcher.dithers { 0.25 } else { 5e-6 };
        let break_tie =
            &|at, names: &[usize]| matcher.nearest(color(keys[at]), names.iter().copied());
        Search { points, functions, tolerance, winners, break_tie, rivals }.run(
            simd,
            0..keys.len(),
            0..matcher.places.len(),
        );
    }

    /// Take a colour at `w` from its base, and a partner at `s`, and let
    /// `g = w · s / |s| - |s| / 128`. They mix only if `g` is above 0, and the matcher's cost is
    /// then `(d² - g²) * 4096 * 64 / 63`.
    /// `d` comes from rounding the share, and is at most `|s| / 64`. Rounding the cost adds 0.016.
    #[inline(always)]
    fn find_partners<S: Simd>(&mut self, simd: S, matcher: &Matcher) {
        let Self { keys, points, winners, rivals, functions: [colors, functions] } = self;
        let (count, mut start) = (matcher.places.len(), 0);
        functions.make_room(count);
        for group in keys.chunk_by(|&a, &b| base(a) == base(b)) {
            let (base, from) = (base(group[0]), matcher.places[base(group[0])]);
            for at in (0..count).step_by(S::f32s::LEN) {
                let [x, y, z, _, _, name] = colors.load(simd, at);
                let [x, y, z] = [x - from.x, y - from.y, z - from.z];
                let length = (x * x + y * y + z * z).sqrt();
                let shrink = length.max(1.0).recip();
                let [x, y, z] = [x * shrink, y * shrink, z * shrink];
                let offset = -(x * from.x + y * from.y + z * from.z + length / 128.0);
                functions.store::<S>(at, [x, y, z, offset, length / 64.0 + 0.016, name]);
            }
            let break_tie = &|at, names: &[usize]| {
                matcher.partner(color(keys[at]), base, names.iter().copied()).0
            };
            Search { points, functions, tolerance: 1e-3, winners, break_tie, rivals }.run(
                simd,
                start..start + group.len(),
                0..count,
            );
            start += group.len();
        }
    }
}

struct Answer<'a>(&'a mut Solver, &'a mut Table);

impl Job for Answer<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(solver, table) = self;
        solver.place(simd, table.matcher.dithers);
        solver.find_nearest(simd, &table.matcher);
        if table.matcher.dithers {
            for (key, &base) in solver.keys.iter_mut().zip(&solver.winners) {
                *key |= u64::from(base) << 48;
            }
            solver.place(simd, true);
            solver.find_partners(simd, &table.matcher);
        }
        for (&key, &winner) in solver.keys.iter().zip(&solver.winners) {
            let (matcher, winner) = (&table.matcher, winner as usize);
            *table.entry(color(key)) = if matcher.dithers {
                let (other, share) = matcher.partner(color(key), base(key), [winner]);
                dither_entry(base(key), other, share)
            } else {
                matcher.colors[winner].packed()
            };
        }
    }
}

/// It sorts by the channels' bits taken in turn (Morton order), which keeps like colours together.
fn key(color: Color) -> u64 {
    let spread = |level: u8| {
        let fours = (u64::from(level) * 0x101) & 0x0f00f;
        let twos = (fours * 0x11) & 0xc30c3;
        (twos * 0x5) & 0x24_9249
    };
    let order = spread(color.r) << 1 | spread(color.g) << 2 | spread(color.b);
    order << 24 | u64::from(color.with_alpha(0).packed())
}

fn color(key: u64) -> Color {
    Color::from((key as u32).to_le_bytes()).with_alpha(255)
}

fn base(key: u64) -> usize {
    (key >> 48) as usize
}

/// From linear light, to within 2e-6 of the matcher's own.
#[inline(always)]
fn oklab<S: Simd>(light: [S::f32s; 3]) -> [S::f32s; 3] {
    let [long, medium, short] = transform::<S>(CONES_FROM_LIGHT, light);
    transform::<S>(OKLAB_FROM_CONES, [cbrt::<S>(long), cbrt::<S>(medium), cbrt::<S>(short)])
}

#[inline(always)]
fn transform<S: Simd>(rows: [glam::Vec3; 3], [x, y, z]: [S::f32s; 3]) -> [S::f32s; 3] {
    let mut result = [x; 3];
    for (value, row) in result.iter_mut().zip(rows) {
        *value = x * row.x + y * row.y + z * row.z;
    }
    result
}

/// A float's bits are nearly its logarithm, so a third of them is a fair guess. A step of Halley's
/// method and one of Newton's finish it.
#[inline(always)]
fn cbrt<S: Simd>(value: S::f32s) -> S::f32s {
    let value = value.max(1e-24);
    let bits: S::f32s = value.bitcast::<S::i32s>().to_float();
    let guess: S::i32s = bits.mul_add(1.0 / 3.0, 1_f32.to_bits() as f32 * (2.0 / 3.0)).to_int();
    let guess: S::f32s = guess.bitcast();
    let cube = guess * guess * guess;
    let root = guess * ((cube + value + value) / (cube + cube + value));
    (value / (root * root) - root).mul_add(1.0 / 3.0, root)
}

#[cfg(test)]
#[test]
fn the_quick_oklab_is_as_near_as_it_claims() {
    struct Compare;
    impl Job for Compare {
        #[inline(always)]
        fn run<S: Simd>(self, simd: S) {
            for color in (0..5000).chain((0..1 << 24).step_by(89)).map(Color::hex) {
                let light =
                    [color.r, color.g, color.b].map(|level| to_light(level).simd_into(simd));
                let quick = glam::Vec3::from(oklab::<S>(light).map(|lanes| lanes.as_slice()[0]));
                assert!(quick.distance(crate::draw::palette::oklab(color)) < 2e-6, "{color}");
            }
        }
    }
    SimdLevel::available().into_iter().for_each(|level| level.run(Compare));
}
