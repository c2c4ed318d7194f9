//! Ending a wait for the display that would last for ever.
//!
//! pixels retries without limit while a surface is suboptimal, outdated or lost, and its surface
//! is private. Destroying the device from another thread makes that loop return an error.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pixels::wgpu::Device;

/// Time is counted in these steps, so that time asleep or stopped does not count.
const STEP: Duration = Duration::from_millis(100);
const DISARMED: i32 = -1;

pub(super) struct Watchdog {
    /// How many steps are left. At zero the device is destroyed.
    countdown: Arc<AtomicI32>,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Watchdog {
    pub fn new(device: Device) -> Self {
        let countdown = Arc::new(AtomicI32::new(DISARMED));
        let (steps, (stop, stopped)) = (countdown.clone(), mpsc::channel());
        let thread = thread::spawn(move || {
            let count_down = |steps: i32| (steps > 0).then_some(steps - 1);
            while stopped.recv_timeout(STEP) == Err(RecvTimeoutError::Timeout) {
                if steps.fetch_update(Ordering::Relaxed, Ordering::Relaxed, count_down) == Ok(1) {
                    device.destroy();
                }
            }
        });
        Self { countdown, stop, thread: Some(thread) }
    }

    pub fn arm(&self, limit: Duration) {
        self.countdown.store(limit.div_duration_f32(STEP) as i32 + 1, Ordering::Relaxed);
    }

    /// Gives true if the time had run out.
    pub fn disarm(&self) -> bool {
        self.countdown.swap(DISARMED, Ordering::Relaxed) == 0
    }
}

/// The thread holds the device, which must go before the connection to the display does.
impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
