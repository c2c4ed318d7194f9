//! Random numbers that are the same on every platform.

use std::ops::{Bound, Deref, DerefMut, Range, RangeBounds, RangeInclusive};

/// A seeded sequence of random numbers, the same on 32-bit, 64-bit and wasm targets.
///
/// It has every method of [`fastrand::Rng`], such as `i32(range)`, `f64()` and `bool()`. Those
/// that would depend on the width of a `usize` are replaced by the ones below.
///
/// ```
/// let mut rng = roundel::Rng::with_seed(1);
/// assert!((1..=6).contains(&rng.i32(1..=6)));
/// assert!(rng.choice(["rock", "paper", "scissors"]).is_some());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rng(fastrand::Rng);

impl Rng {
    /// A sequence that differs from run to run, so a game that uses it cannot be replayed.
    pub fn new() -> Self {
        Self::default()
    }

    /// The sequence that `seed` names.
    pub const fn with_seed(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number of any type in `range`. A range of integers must not be empty.
    ///
    /// ```
    /// let mut rng = roundel::Rng::with_seed(1);
    /// assert!((-2.5..2.5).contains(&rng.range(-2.5..2.5)));
    /// assert!((1..=6).contains(&rng.range(1..=6)));
    /// ```
    pub fn range<R: Uniform<T>, T>(&mut self, range: R) -> T {
        range.pick(self)
    }

    /// A second sequence, seeded from this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self(self.0.fork())
    }

    /// A number in `range`, which must not be empty. An open end differs between platforms.
    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let start = range.start_bound().map(|&start| start as u64);
        let end = closed(range.end_bound(), usize::MAX).map(|end| end as u64);
        self.u64((start, end)) as usize
    }

    /// A number in `range`, which must not be empty. An open end differs between platforms.
    pub fn isize(&mut self, range: impl RangeBounds<isize>) -> isize {
        let start = closed(range.start_bound(), isize::MIN).map(|start| start as i64);
        let end = closed(range.end_bound(), isize::MAX).map(|end| end as i64);
        self.i64((start, end)) as isize
    }

    /// One of `items`, unless there are none.
    pub fn choice<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: ExactSizeIterator>,
    {
        let mut items = items.into_iter();
        let last = items.len().checked_sub(1)?;
        items.nth(self.usize(..=last))
    }

    /// `amount` of `items`, or all of them if there are fewer.
    pub fn choose_multiple<I: IntoIterator>(&mut self, items: I, amount: usize) -> Vec<I::Item> {
        // Reservoir sampling: each later item may take the place of one that was chosen.
        let mut chosen = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            if index < amount {
                chosen.push(item);
            } else if let Some(place) = chosen.get_mut(self.usize(..=index)) {
                *place = item;
            }
        }
        chosen
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.usize(..=index)));
    }

    /// A letter from `a` to `z`.
    pub fn lowercase(&mut self) -> char {
        self.character(26..52)
    }

    /// A letter from `A` to `Z`.
    pub fn uppercase(&mut self) -> char {
        self.character(0..26)
    }

    /// A letter from `a` to `z`, in either case.
    pub fn alphabetic(&mut self) -> char {
        self.character(0..52)
    }

    /// A digit, or a letter from `a` to `z` in either case.
    pub fn alphanumeric(&mut self) -> char {
        self.character(0..62)
    }

    fn character(&mut self, places: Range<usize>) -> char {
        b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"[self.usize(places)].into()
    }
}

/// A range that [`Rng::range`] can pick a `T` from: `a..b` or `a..=b`, of integers or floats.
pub trait Uniform<T> {
    /// Any one value in it.
    fn pick(self, rng: &mut Rng) -> T;
}

macro_rules! uniform {
    ($($whole:ident)*; $($float:ident)*) => {
        $(impl Uniform<$whole> for Range<$whole> {
            fn pick(self, rng: &mut Rng) -> $whole {
                rng.$whole(self)
            }
        }

        impl Uniform<$whole> for RangeInclusive<$whole> {
            fn pick(self, rng: &mut Rng) -> $whole {
                rng.$whole(self)
            }
        })*

        $(impl Uniform<$float> for Range<$float> {
            fn pick(self, rng: &mut Rng) -> $float {
                // Rounding may carry a value up to the end, which this range leaves out.
                let value = (self.start..=self.end).pick(rng);
                if value == self.end { self.start } else { value }
            }
        }

        impl Uniform<$float> for RangeInclusive<$float> {
            fn pick(self, rng: &mut Rng) -> $float {
                self.start() + (self.end() - self.start()) * rng.$float()
            }
        })*
    };
}

uniform!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize; f32 f64);

/// A bound that stops at `limit` if it is open.
fn closed<T: Copy>(bound: Bound<&T>, limit: T) -> Bound<T> {
    if matches!(bound, Bound::Unbounded) { Bound::Included(limit) } else { bound.cloned() }
}

impl Deref for Rng {
    type Target = fastrand::Rng;

    #[inline]
    fn deref(&self) -> &fastrand::Rng {
        &self.0
    }
}

impl DerefMut for Rng {
    #[inline]
    fn deref_mut(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}
