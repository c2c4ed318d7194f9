//! Work that must be done even if the process ends without unwinding.
//!
//! Xlib calls `exit` when its server closes, and a game may call it too. On Unix that still
//! drops the calling thread's thread-locals, which is the one way to hook it in safe Rust.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::{Rc, Weak};
use std::sync::Once;

thread_local!(static HOOKS: Hooks = const { Hooks(RefCell::new(Vec::new())) });

struct Hooks(RefCell<Vec<Weak<dyn Fn()>>>);

impl Hooks {
    fn run(&self) {
        for hook in self.0.take().iter().rev().filter_map(Weak::upgrade) {
            // One that fails must not keep the others from running.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| hook()));
        }
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        // Windows has already killed the other threads by now, and a hook may wait for one.
        if cfg!(unix) {
            self.run();
        }
    }
}

/// While this lives, its work is done if this thread calls `exit`, or panics in a program
/// whose panics abort. The latest hook runs first.
pub(crate) struct ExitHook {
    _work: Rc<dyn Fn()>,
}

impl ExitHook {
    pub fn new(work: impl Fn() + 'static) -> Self {
        static ON_ABORT: Once = Once::new();
        if cfg!(panic = "abort") {
            ON_ABORT.call_once(|| {
                let print = panic::take_hook();
                panic::set_hook(Box::new(move |panic| {
                    print(panic);
                    let _ = HOOKS.try_with(Hooks::run);
                }));
            });
        }
        let work: Rc<dyn Fn()> = Rc::new(work);
        HOOKS.with(|hooks| hooks.0.borrow_mut().push(Rc::downgrade(&work)));
        Self { _work: work }
    }
}
