//! What is known about a picture's alphas. The less they vary, the less drawing it has to do.

use core::sync::atomic::Ordering::Relaxed;

use crate::draw::Image;
use crate::geometry::Rect;

/// Their order matters: it numbers an image's memo, and the loops for small blits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draw) enum Alphas {
    Opaque,
    /// Each is 0 or 255.
    OnOrOff,
    Soft,
    Empty,
    Unknown,
}

impl Alphas {
    /// Those of a region that is inside `image`.
    pub fn of(image: &Image, region: Rect) -> Self {
        let (mut common, mut any, mut soft) = (255, 0, 0);
        for y in region.y..region.bottom() {
            let first = (y * image.size().x + region.x) as usize;
            for &[_, _, _, alpha] in &image.pixels()[first..first + region.width as usize] {
                (common, any) = (common & alpha, any | alpha);
                soft |= alpha ^ (alpha as i8 >> 7) as u8;
            }
        }
        match (common, any, soft) {
            (255, ..) => Self::Opaque,
            (_, 0, _) => Self::Empty,
            (.., 0) => Self::OnOrOff,
            _ => Self::Soft,
        }
    }

    /// These, or else those of all of `image`, for a caller about to draw `area` pixels of it.
    #[inline(always)]
    pub fn or_those_of(self, image: &Image, area: i64) -> Self {
        if !matches!(self, Self::Unknown) {
            return self;
        }
        match !image.memo().load(Relaxed) {
            0 => Self::Opaque,
            1 => Self::OnOrOff,
            2 => Self::Soft,
            3 => Self::Empty,
            flipped => Self::learn(image, !flipped, area),
        }
    }

    /// Looking takes a pass over the image. That waits until enough has been drawn to dwarf it, so
    /// a corner of a large, changing image stays cheap to draw. Until then, the memo counts those
    /// pixels. Afterwards it holds the answer, with its bits flipped.
    #[inline(never)]
    fn learn(image: &Image, drawn: usize, area: i64) -> Self {
        if drawn <= 4 * image.pixels().len() {
            image.memo().store(drawn + area as usize, Relaxed);
            return Self::Unknown;
        }
        let alphas = Self::of(image, image.bounds());
        image.memo().store(!(alphas as usize), Relaxed);
        alphas
    }

    #[inline(always)]
    pub fn need_no_blending(self) -> bool {
        matches!(self, Self::Opaque | Self::OnOrOff)
    }
}
