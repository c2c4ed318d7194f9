//! Which cell of a sheet to show at a tick.

use core::ops::{Range, RangeInclusive};

use typewit::TypeEq;

/// The most cells that an animation can list one by one.
const MAX_LISTED: usize = 32;

/// Cells of a [`Sheet`](crate::Sheet), each shown for some ticks.
///
/// ```
/// use roundel::Animation;
/// const WALK: Animation = Animation::looping([0, 1, 2, 1], 6);
/// assert_eq!([0, 6, 12, 18, 24].map(|tick| WALK.frame(tick)), [0, 1, 2, 1, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Animation {
    cells: Cells,
    count: u64,
    ticks_per_frame: u32,
    loops: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cells {
    From(u32),
    Listed([u32; MAX_LISTED]),
}

impl Animation {
    /// Shows `frames` in turn, over and over.
    pub const fn looping<F: Frames<N>, const N: usize>(frames: F, ticks_per_frame: u32) -> Self {
        const { assert!(N <= MAX_LISTED, "an animation can list at most 32 cells; use a range") };
        let (cells, count) = match F::TYPE {
            FramesType::Range(same) => {
                let Range { start, end } = same.to_right(frames);
                (Cells::From(start), end.saturating_sub(start) as u64)
            }
            FramesType::Inclusive(same) => {
                let range = same.to_right(frames);
                (Cells::From(*range.start()), range.end().saturating_sub(*range.start()) as u64 + 1)
            }
            FramesType::List(same) => {
                let mut cells = [0; MAX_LISTED];
                cells.split_at_mut(N).0.copy_from_slice(&same.to_right(frames));
                (Cells::Listed(cells), N as u64)
            }
        };
        Self { cells, count, ticks_per_frame, loops: true }
    }

    /// Shows `frames` in turn, and stays on the last.
    pub const fn once<F: Frames<N>, const N: usize>(frames: F, ticks_per_frame: u32) -> Self {
        Self { loops: false, ..Self::looping(frames, ticks_per_frame) }
    }

    /// The cell to show `ticks` after the start.
    pub fn frame(self, ticks: u64) -> u32 {
        let (shown, count) = (ticks / u64::from(self.ticks_per_frame.max(1)), self.count.max(1));
        let step = if self.loops { shown % count } else { shown.min(count - 1) } as u32;
        match self.cells {
            Cells::From(first) => first + step,
            Cells::Listed(cells) => cells[step as usize],
        }
    }
}

/// The cells of an [`Animation`]: a range such as `4..8`, or an array of `N`, up to 32.
pub trait Frames<const N: usize>: Sized {
    /// Which type this is. A `const fn` cannot call a trait's methods, but it can match on this.
    #[doc(hidden)]
    const TYPE: FramesType<Self, N>;
}

pub enum FramesType<F, const N: usize> {
    Range(TypeEq<F, Range<u32>>),
    Inclusive(TypeEq<F, RangeInclusive<u32>>),
    List(TypeEq<F, [u32; N]>),
}

impl Frames<0> for Range<u32> {
    const TYPE: FramesType<Self, 0> = FramesType::Range(TypeEq::NEW);
}

impl Frames<0> for RangeInclusive<u32> {
    const TYPE: FramesType<Self, 0> = FramesType::Inclusive(TypeEq::NEW);
}

impl<const N: usize> Frames<N> for [u32; N] {
    const TYPE: FramesType<Self, N> = FramesType::List(TypeEq::NEW);
}
