//! Transformed textures, with a vector taking the same fixed-point steps as the plain route takes a
//! pixel at a time. It is 2 to 3 times as fast.

use fearless_simd::prelude::*;

use super::batch::{Batch, Run, Vectors};
use super::coordinates::{Coordinates, fits};
use super::short_cut::note;
use super::texels::{Texels, has_small_indices, is_cut_out};
use crate::draw::Texture;
use crate::draw::rows::lanes::Lanes;
use crate::draw::rows::{Job, Target};
use crate::draw::sprite::{Axis, Mapping, wrapped};
use crate::raster::{Span, WidePoint, divide};

pub(super) fn fill_affine(
    target: &mut Target,
    spans: &[Span],
    texture: &Texture,
    origin: WidePoint,
) -> bool {
    let Texture { sprite, anchor, mapping: Mapping::Affine { axes, repeats } } = texture else {
        return false;
    };
    let (anchor, level) = (origin + anchor, target.level);
    let suits = |axis: &Axis| axis.extent > 0 && (*repeats || fits(axis, target.clip, anchor));
    if sprite.size.min_element() <= 0
        || !sprite.is_inside_picture()
        || !has_small_indices(sprite)
        || !axes.iter().all(suits)
    {
        return false;
    }
    // The middle span is taken to be as long as most.
    let area =
        spans.get(spans.len() / 2).map_or(0, |span| i64::from(span.len) * spans.len() as i64);
    let mut table = None;
    let batch = &mut Batch::new(target, Texels::new(sprite, &mut table), is_cut_out(sprite, area));
    if *repeats {
        note("repeating affine");
        level.run(Fill::<true> { batch, spans, axes, anchor });
    } else {
        note("clamped affine");
        level.run(Fill::<false> { batch, spans, axes, anchor });
    }
    true
}

/// The texture either `REPEATS`, or its edge texels carry on.
struct Fill<'a, 'b, 'c, const REPEATS: bool> {
    batch: &'a mut Batch<'b, 'c>,
    spans: &'a [Span],
    axes: &'a [Axis; 2],
    /// The buffer's pixel that the axes count from.
    anchor: WidePoint,
}

impl<const REPEATS: bool> Job for Fill<'_, '_, '_, REPEATS> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { batch, spans, axes, anchor } = self;
        let (stride, width) = (batch.target.stride, batch.texels.sprite.picture.size().x as u32);
        let walks = [Walk::<S, REPEATS>::new(simd, axes[0]), Walk::new(simd, axes[1])];
        batch.draw(simd, AlongSpans { spans: spans.iter(), walks, anchor, stride, width });
    }
}

struct AlongSpans<'a, S: Simd, const REPEATS: bool> {
    spans: core::slice::Iter<'a, Span>,
    walks: [Walk<S, REPEATS>; 2],
    anchor: WidePoint,
    /// The pixels in a row of the buffer, and in one of the picture.
    stride: u32,
    width: u32,
}

impl<S: Simd, const REPEATS: bool> Vectors<S> for AlongSpans<'_, S, REPEATS> {
    #[inline(always)]
    fn next_run(&mut self) -> Option<Run> {
        let (span, lanes) = (self.spans.next()?, Lanes::<S>::LEN as u32);
        self.walks[0].start(span.start() - self.anchor);
        self.walks[1].start(span.start() - self.anchor);
        let (start, count) = (span.index(self.stride) as u32, span.len.div_ceil(lanes));
        Some(Run { count, start, width: span.len, stride: lanes, narrowing: lanes })
    }

    #[inline(always)]
    fn next_texels(&mut self) -> Lanes<S> {
        self.walks[1].step() * self.width + self.walks[0].step()
    }
}

/// One texel coordinate along a span.
struct Walk<S: Simd, const REPEATS: bool> {
    axis: Axis,
    texels: u32,
    /// What each lane has more than the first, and what a whole vector adds.
    leads: Coordinates<S>,
    stride: i64,
    lanes: Coordinates<S>,
    /// The first lane. Wrapping this one number at the texture's edge is quicker than wrapping all.
    first: i64,
}

impl<S: Simd, const REPEATS: bool> Walk<S, REPEATS> {
    #[inline(always)]
    fn new(simd: S, axis: Axis) -> Self {
        let step = if REPEATS { axis.gradient.x.rem_euclid(axis.extent) } else { axis.gradient.x };
        let (leads, stride) = Coordinates::counted(simd, |lead| match REPEATS {
            true => wrapped(lead + step, axis.extent),
            false => lead + step,
        });
        let texels = (axis.extent >> axis.fraction) as u32;
        Self { axis, texels, leads, stride, lanes: leads, first: 0 }
    }

    #[inline(always)]
    fn start(&mut self, offset: WidePoint) {
        let value = self.axis.at(offset);
        self.first = if REPEATS { divide(value, self.axis.extent).1 } else { value as i64 };
        self.lanes = self.leads.plus(self.first);
    }

    /// The texel in each lane.
    #[inline(always)]
    fn step(&mut self) -> Lanes<S> {
        let whole = self.lanes.whole(&self.axis);
        if REPEATS {
            self.first = wrapped(self.first + self.stride, self.axis.extent);
            self.lanes = self.leads.plus(self.first);
            whole.cast_unsigned().min(whole.cast_unsigned() - self.texels)
        } else {
            self.lanes = self.lanes.plus(self.stride);
            whole.max(0).cast_unsigned().min(self.texels - 1)
        }
    }
}
