//! The depth buffer, which remembers how near each pixel's surface is.

use alloc::vec::Vec;

use crate::draw::BlendMode;
use crate::draw::rows::{MAX_LANES, Target};

/// What a drawing call does with the depth buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::draw) enum DepthUse {
    Ignore,
    Test,
    TestAndWrite,
}

impl DepthUse {
    /// Light and shadow are hidden by what is nearer, but hide nothing themselves.
    pub(super) fn new(is_tested: bool, mode: BlendMode) -> Self {
        match mode {
            _ if !is_tested => Self::Ignore,
            BlendMode::Normal | BlendMode::Replace => Self::TestAndWrite,
            _ => Self::Test,
        }
    }
}

/// A depth for each pixel of the clip. A depth is one over the distance, so greater is nearer, and
/// 0 is where nothing has been drawn.
pub(in crate::draw) struct DepthBuffer<'a> {
    /// They are laid out as the clip's rows are, with a spare vector after them.
    pub depths: &'a mut [f32],
    /// The index in the picture of the pixel that has the first depth.
    pub first: usize,
}

impl<'a> DepthBuffer<'a> {
    /// A pixel that is fainter than this does not hide what is drawn behind it later.
    pub const LEAST_ALPHA: u8 = 128;

    pub(super) fn cleared(storage: &'a mut Vec<f32>, target: &Target) -> Self {
        let (clip, stride) = (target.clip, target.stride as usize);
        let (first, length) = (clip.top as usize * stride, clip.height() as usize * stride);
        if storage.len() < length + MAX_LANES {
            *storage = alloc::vec![0.0; length + MAX_LANES];
        } else {
            for row in clip.rows().map(|y| target.row_range(clip, y)) {
                storage[row.start - first..row.end - first].fill(0.0);
            }
        }
        Self { depths: storage, first }
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> f32 {
        self.depths[index - self.first]
    }

    #[inline]
    pub(super) fn set(&mut self, index: usize, depth: f32) {
        self.depths[index - self.first] = depth;
    }

    #[inline]
    pub fn view(&mut self) -> DepthBuffer<'_> {
        DepthBuffer { depths: self.depths, first: self.first }
    }
}
