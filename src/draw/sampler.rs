//! The one sampler: it fetches the texels for a span of any [`Texture`].

use super::rows::{MAX_LANES, Recolor};
use super::scratch::{Shelf, borrow};
use super::texture::Axis;
use super::{Pixel, Texture};
use crate::raster::{Span, WidePoint};

thread_local! {
    static ROW: Shelf<Vec<Pixel>> = const { Shelf::new(None) };
}

pub(super) struct Sampler<'a> {
    texture: &'a Texture<'a>,
    /// The buffer's pixel at the texture's anchor.
    anchor: WidePoint,
    row: &'a mut Vec<Pixel>,
    /// What `row` holds. An enlarged picture needs the same texels for several rows.
    fetched: Option<(i128, i128, usize)>,
}

impl Sampler<'_> {
    /// Calls `draw` with a sampler for a view at `origin`, unless the texture is empty.
    #[inline(never)]
    pub fn with(texture: &Texture, origin: WidePoint, draw: impl FnOnce(Sampler)) {
        if texture.axes.iter().all(|axis| axis.extent > 0) {
            borrow(&ROW, |row| {
                draw(Sampler { texture, anchor: origin + texture.anchor, row, fetched: None })
            });
        }
    }

    #[inline(always)]
    pub fn recolor<'t>(&self) -> Recolor<'t>
    where
        Self: 't,
    {
        self.texture.sprite.recolor
    }

    /// The texels of `span`, then at least a vector's worth of spare ones.
    pub fn texels(&mut self, span: Span) -> &[Pixel] {
        let Texture { sprite, axes, repeats, .. } = self.texture;
        let len = span.len as usize;
        let [across, down] =
            axes.each_ref().map(|axis| Walk { value: axis.at(span.start() - self.anchor), axis });
        // Along a row of an upright picture, only the whole part of `down` matters.
        let upright = down.axis.gradient.x == 0;
        let wanted = upright.then_some((across.value, down.value >> 32, len));
        if upright && self.fetched == wanted {
            return self.row;
        }
        self.fetched = wanted;
        if self.row.len() < len + MAX_LANES {
            self.row.resize(len + MAX_LANES, [0; 4]);
        }
        let (source, first) = sprite.image.padded(sprite.region.top_left());
        let (source, stride) = (&source[first..], sprite.image.width() as usize);
        let texel = move |u: i64, v: i64| source[(v >> 32) as usize * stride + (u >> 32) as usize];
        let row = &mut self.row[..len];

        if across.stays_inside(len) && down.stays_inside(len) {
            let (mut u, mut v) = (across.value as i64, down.value as i64);
            let (step_u, step_v) = (across.axis.gradient.x, down.axis.gradient.x);
            for pixel in row {
                *pixel = texel(u, v);
                u += step_u;
                v += step_v;
            }
        } else if *repeats {
            let (mut u, mut v) = (across.repeating(), down.repeating());
            row.fill_with(|| texel(u(), v()));
        } else {
            let (mut u, mut v) = (across.clamped(), down.clamped());
            row.fill_with(|| texel(u(), v()));
        }
        self.row
    }
}

/// One texel coordinate along a span.
struct Walk<'a> {
    value: i128,
    axis: &'a Axis,
}

impl Walk<'_> {
    #[inline]
    fn stays_inside(&self, len: usize) -> bool {
        let inside = 0..i128::from(self.axis.extent);
        let last = self.value + i128::from(self.axis.gradient.x) * (len as i128 - 1);
        inside.contains(&self.value) && inside.contains(&last)
    }

    #[inline]
    fn repeating(self) -> impl FnMut() -> i64 {
        let extent = self.axis.extent;
        let step = self.axis.gradient.x.rem_euclid(extent);
        let mut next = crate::raster::divide(self.value, extent).1;
        move || {
            let value = next;
            // Below `extent` the difference wraps to a huge number, so the smaller one is right.
            next = ((value + step) as u64).min((value + step - extent) as u64) as i64;
            value
        }
    }

    #[inline]
    fn clamped(mut self) -> impl FnMut() -> i64 {
        move || {
            let value = self.value.clamp(0, i128::from(self.axis.extent) - 1);
            self.value += i128::from(self.axis.gradient.x);
            value as i64
        }
    }
}
