//! When ticks and frames are due.

use std::time::{Duration, Instant};

use game_loop::{GameLoop, Time, TimeTrait};

/// The most seconds to catch up after a stall, and the most to spend doing so.
const CATCH_UP: f64 = 0.25;

/// Turns real time into whole ticks.
pub(crate) struct Clock<T: TimeTrait = Time>(GameLoop<(), T, ()>);

impl<T: TimeTrait> Clock<T> {
    /// `game-loop` keeps time owed at an old rate, so a new rate needs a new clock.
    pub fn new(tick_rate: u32, frame_rate: f64) -> Self {
        // Time past this limit is dropped, so it must be longer than an ordinary tick or frame.
        let limit = CATCH_UP.max(2.0 / f64::from(tick_rate)).max(2.0 / frame_rate);
        Self(GameLoop::new((), tick_rate, limit, ()))
    }

    pub fn tick_rate(&self) -> u32 {
        self.0.updates_per_second
    }

    /// Calls `tick` for each tick that is due, and gives how far the next has come, from 0 to 1.
    pub fn advance(&mut self, mut tick: impl FnMut()) -> f64 {
        // If ticks take longer than they last, catching up never ends. The game slows down instead.
        let update = |state: &mut GameLoop<(), T, ()>| {
            if T::now().sub(&state.current_instant()) < CATCH_UP {
                tick();
            }
        };
        self.0.next_frame(update, |_| {});
        self.0.blending_factor()
    }
}

/// Spaces frames evenly. Vsync cannot be relied on for that: some displays have none.
pub(crate) struct Pacer {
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

    #[derive(Clone, Copy)]
    struct FakeTime(f64);

    impl TimeTrait for FakeTime {
        fn now() -> Self {
            Self(NOW.get())
        }
        fn sub(&self, other: &Self) -> f64 {
            self.0 - other.0
        }
        fn supports_sleep() -> bool {
            true
        }
        fn sleep(seconds: f64) {
            NOW.set(NOW.get() + seconds);
        }
    }

    fn ticks_after(clock: &mut Clock<FakeTime>, seconds: f64) -> (u32, f64) {
        FakeTime::sleep(seconds);
        let mut ticks = 0;
        let between = clock.advance(|| ticks += 1);
        (ticks, between)
    }

    #[test]
    fn ticks_and_their_fraction_follow_real_time_at_any_frame_rate() {
        for frame_rate in [1.0, 48.0, 59.94, 144.0, 240.0] {
            for tick_rate in [1, 2, 5, 60, 100, 1000] {
                let (mut clock, mut total) = (Clock::new(tick_rate, frame_rate), 0);
                for frame in 1..=2000 {
                    let (ticks, between) = ticks_after(&mut clock, 1.0 / frame_rate);
                    total += ticks;
                    let due = f64::from(frame) * f64::from(tick_rate) / frame_rate;
                    assert!((0.0..1.0).contains(&between));
                    assert!(
                        (f64::from(total) + between - due).abs() < 1e-4,
                        "{tick_rate} Hz at {frame_rate} fps"
                    );
                }
            }
        }
    }

    #[test]
    fn a_stall_is_caught_up_by_a_bounded_amount() {
        for (tick_rate, caught_up) in [(1, 2), (2, 2), (64, 16), (512, 128)] {
            let mut clock = Clock::new(tick_rate, 60.0);
            assert_eq!(ticks_after(&mut clock, 3600.0).0, caught_up);
            assert_eq!(ticks_after(&mut clock, 1.0 / f64::from(tick_rate)).0, 1);
        }
    }

    #[test]
    fn slow_ticks_still_leave_time_for_frames() {
        let (mut clock, mut ticks) = (Clock::<FakeTime>::new(1000, 60.0), 0);
        FakeTime::sleep(1.0);
        clock.advance(|| {
            ticks += 1;
            FakeTime::sleep(0.1);
        });
        assert_eq!(ticks, 3);
    }

    #[test]
    fn late_wake_ups_do_not_lower_the_frame_rate() {
        let start = Instant::now();
        let mut pacer = Pacer { rate: 60.0, next: start };
        let wake_ups = (0..3333).map(|index| start + Duration::from_millis(3 * index));
        assert_eq!(wake_ups.filter(|&now| pacer.is_due(now)).count(), 600);
    }
}
