//! Working memory, kept between drawing calls so that none allocates once warm.

use std::cell::Cell;
use std::thread::LocalKey;

use crate::raster::{BitGrid, SpanList, WidePoint};

/// What the rasterisers need for one shape.
#[derive(Default)]
pub(super) struct Scratch {
    pub insets: Vec<u32>,
    pub grid: BitGrid,
    pub points: Vec<WidePoint>,
}

/// A place for one thread to keep a `T` between calls.
pub(super) type Shelf<T> = Cell<Option<Box<T>>>;

thread_local! {
    pub(super) static SPANS: Shelf<SpanList> = const { Cell::new(None) };
    pub(super) static SCRATCH: Shelf<Scratch> = const { Cell::new(None) };
}

/// Lends what is on a shelf to `work`. A nested call finds it empty and makes its own, and so
/// does a call from a thread that is exiting.
#[inline(always)]
pub(super) fn borrow<T: Default>(shelf: &'static LocalKey<Shelf<T>>, work: impl FnOnce(&mut T)) {
    let mut value = shelf.try_with(Cell::take).ok().flatten().unwrap_or_default();
    work(&mut value);
    let _ = shelf.try_with(|shelf| shelf.set(Some(value)));
}
