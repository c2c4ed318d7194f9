//! Which short cut a circle, an ellipse or a rounded box takes.

use super::profile_cache;
use super::short_cut::ShortCut;
use super::small_circles::fill_small_circle;
use crate::draw::Color;
use crate::draw::rows::{Target, is_unoptimised};
use crate::raster::{Round, RoundOutline};

impl ShortCut for Round {
    #[inline(always)]
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        (!is_unoptimised!() && fill_small_circle(self, target, color))
            || profile_cache::fill(self, target, color)
    }
}

impl ShortCut for RoundOutline {
    #[inline]
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        profile_cache::outline(self, target, color)
    }
}
