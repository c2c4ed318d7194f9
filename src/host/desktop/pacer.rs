//! When frames are due.

use std::time::{Duration, Instant};

/// Spaces frames evenly. Vsync alone cannot be relied on for that: some displays have none.
pub(super) struct Pacer {
    pub rate: f64,
    pub next: Instant,
}

impl Pacer {
    /// Whether a frame is due at `now`. If so, the next is scheduled.
    pub fn is_due(&mut self, now: Instant) -> bool {
        let due = now >= self.next;
        if due {
            // Counting from the deadline keeps the rate true. Missed frames are not made up.
            let period = Duration::from_secs_f64(1.0 / self.rate);
            self.next = (self.next + period).max(now + period / 2);
        }
        due
    }
}

/// The pacer's rate for a monitor whose `refresh_rate` may be unknown.
///
/// Where vsync may work, it must be what sets the pace, or the two would fight and a frame would
/// repeat. So the timer is only a ceiling there. Windows rounds 59.94 down to 59, hence the 1.
pub(super) fn rate_for(refresh_rate: Option<f64>, may_have_vsync: bool) -> f64 {
    refresh_rate.map_or(60.0, |rate| if may_have_vsync { rate + 1.0 } else { rate })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_wake_ups_do_not_lower_the_frame_rate() {
        let start = Instant::now();
        let mut pacer = Pacer { rate: 60.0, next: start };
        let wake_ups = (0..3333).map(|index| start + Duration::from_millis(3 * index));
        assert_eq!(wake_ups.filter(|&now| pacer.is_due(now)).count(), 600);
    }

    #[test]
    fn under_vsync_every_refresh_gets_a_frame_even_if_the_rate_is_reported_low() {
        for (real, reported) in [(59.94, 59.0), (60.0, 60.0), (143.98, 143.0), (239.76, 239.0)] {
            let start = Instant::now();
            let mut pacer = Pacer { rate: rate_for(Some(reported), true), next: start };
            let mut refreshes = (0..10_000).map(|n| Duration::from_secs_f64(f64::from(n) / real));
            assert!(refreshes.all(|since| pacer.is_due(start + since)), "at {real} Hz");
        }
    }
}
