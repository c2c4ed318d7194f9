//! Whether this build is optimised. If it is not, each step on a vector is a chain of calls, and a
//! simple loop over pixels is several times as fast.

/// It is a macro so that an unoptimised build does not even compile the code that it rules out.
#[cfg(not(test))]
macro_rules! is_unoptimised {
    () => {
        cfg!(unoptimised)
    };
}

#[cfg(test)]
macro_rules! is_unoptimised {
    () => {
        $crate::draw::rows::UNOPTIMISED.get()
    };
}
pub(in crate::draw) use is_unoptimised;

#[cfg(test)]
thread_local! {
    /// The tests try both kinds of build.
    pub(in crate::draw) static UNOPTIMISED: core::cell::Cell<bool> = Default::default();
}
