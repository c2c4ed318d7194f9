//! Scratch buffers, kept between drawing calls so that none allocates once warm.
//!
//! Each thread has its own. Without `std` there is nowhere to keep them, so a call that needs one
//! allocates it.

use alloc::vec::Vec;

use super::Pixel;
use crate::raster::{Span, SpanList, WidePoint, Workspace};

/// Memory that is worth keeping, unless one huge job has bloated it.
pub(super) trait Scratch: Default + 'static {
    fn is_bloated(&self) -> bool {
        false
    }
}

impl<T: 'static> Scratch for Vec<T> {
    /// The limit leaves room for a layer of 3840 by 2160.
    fn is_bloated(&self) -> bool {
        self.capacity() * size_of::<T>() > 32 << 20
    }
}

/// What it takes to rasterise one shape.
#[derive(Default)]
pub(super) struct Raster {
    pub list: SpanList,
    pub work: Workspace,
}

impl Scratch for Raster {
    fn is_bloated(&self) -> bool {
        self.list.spans.capacity() * size_of::<Span>() + self.work.grid.bytes() > 4 << 20
    }
}

/// Declares a place to keep a scratch buffer in, for [`borrow`].
macro_rules! scratch {
    ($visibility:vis static $name:ident: $type:ty) => {
        #[cfg(feature = "std")]
        std::thread_local! {
            $visibility static $name: core::cell::Cell<Option<Box<$type>>> = const { core::cell::Cell::new(None) };
        }
        #[cfg(not(feature = "std"))]
        $visibility static $name: core::marker::PhantomData<$type> = core::marker::PhantomData;
    };
}
pub(super) use scratch;

scratch!(pub(super) static RASTER: Raster);
scratch!(pub(super) static POINTS: Vec<WidePoint>);
scratch!(pub(super) static ROW: Vec<Pixel>);

/// Lends a scratch buffer to `work`. A nested call finds the place empty and makes its own, and so
/// does a call from a thread that is exiting.
#[cfg(feature = "std")]
#[inline(always)]
pub(super) fn borrow<T: Scratch, R>(
    place: &'static std::thread::LocalKey<core::cell::Cell<Option<Box<T>>>>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    let mut buffer = place.try_with(core::cell::Cell::take).ok().flatten().unwrap_or_default();
    let result = work(&mut buffer);
    if !buffer.is_bloated() {
        let _ = place.try_with(|place| place.set(Some(buffer)));
    }
    result
}

#[cfg(not(feature = "std"))]
pub(super) fn borrow<T: Scratch, R>(
    _: &core::marker::PhantomData<T>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    work(&mut T::default())
}
