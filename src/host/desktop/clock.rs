//! Turning real time into whole ticks.

use std::time::{Duration, Instant};

use game_loop::{GameLoop, TimeTrait};

/// The most time to catch up after a stall, and the most to spend doing so.
pub(super) const CATCH_UP: Duration = Duration::from_millis(250);

/// game-loop's accumulator, counting in ticks and not in seconds. So a rate can be a fraction,
/// and a change of rate keeps how far the next tick has come.
pub(super) struct Clock {
    accumulator: GameLoop<(), Unbounded, ()>,
    last_reading: Instant,
    is_paused: bool,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { accumulator: GameLoop::new((), 1, 0.0, ()), last_reading: now, is_paused: false }
    }

    /// How many ticks have fallen due by `now`.
    pub fn advance(&mut self, now: Instant, tick_rate: f64, frame_rate: f64) -> u32 {
        // Time past this limit is dropped, so it must be longer than an ordinary tick or frame.
        let limit = CATCH_UP.as_secs_f64().max(2.0 / tick_rate).max(2.0 / frame_rate);
        let mut elapsed = (now - self.last_reading).as_secs_f64().min(limit) * tick_rate;
        if self.is_paused {
            // A pause shows the whole of the last tick, so play goes on from the next one's start.
            (*self, elapsed) = (Self::new(now), 1.0);
        }
        let mut due = 0;
        (self.last_reading, self.accumulator.max_frame_time) = (now, elapsed);
        self.accumulator.next_frame(|_| due += 1, |_| {});
        due
    }

    /// Stops time until the next [`advance`](Self::advance).
    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    /// The moment to draw, from the tick before last (0) to the last tick (1).
    pub fn between(&self) -> f64 {
        if self.is_paused { 1.0 } else { self.accumulator.blending_factor() }
    }
}

/// A time source by which every frame takes for ever. game-loop then takes `max_frame_time` as
/// the frame's length, which lets the caller say how much time has passed.
#[derive(Clone, Copy)]
struct Unbounded;

impl TimeTrait for Unbounded {
    fn now() -> Self {
        Self
    }

    fn sub(&self, _: &Self) -> f64 {
        f64::INFINITY
    }

    fn supports_sleep() -> bool {
        false
    }

    fn sleep(_: f64) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(seconds: f64) -> Duration {
        Duration::from_secs_f64(seconds)
    }

    #[test]
    fn ticks_and_their_fraction_follow_real_time_at_any_rates() {
        for frame_rate in [1.0, 48.0, 59.94, 144.0, 240.0] {
            for tick_rate in [1.0, 1.5, 5.0, 59.73, 60.0, 100.0, 1000.0] {
                let start = Instant::now();
                let (mut clock, mut total) = (Clock::new(start), 0);
                for frame in 1..=2000 {
                    let elapsed = f64::from(frame) / frame_rate;
                    total += clock.advance(start + seconds(elapsed), tick_rate, frame_rate);
                    assert!((0.0..1.0).contains(&clock.between()));
                    assert!(
                        (f64::from(total) + clock.between() - elapsed * tick_rate).abs() < 1e-4,
                        "{tick_rate} Hz at {frame_rate} fps"
                    );
                }
            }
        }
    }

    #[test]
    fn a_stall_is_caught_up_by_a_bounded_amount() {
        for (tick_rate, caught_up) in [(1.0, 2), (2.0, 2), (64.0, 16), (512.0, 128)] {
            let start = Instant::now();
            let (mut clock, later) = (Clock::new(start), start + seconds(3600.0));
            assert_eq!(clock.advance(later, tick_rate, 60.0), caught_up);
            assert_eq!(clock.advance(later + seconds(1.0 / tick_rate), tick_rate, 60.0), 1);
        }
    }

    #[test]
    fn the_moment_shown_never_goes_back_or_leaps_at_a_pause_or_a_change_of_rate() {
        let (mut rng, mut now) = (fastrand::Rng::with_seed(1), Instant::now());
        let (mut clock, mut ticks, mut shown) = (Clock::new(now), 0, 0.0);
        for _ in 0..5000 {
            now += seconds(1.0 / 60.0);
            let tick_rate = rng.choice([1.0, 5.0, 30.0, 59.73]).unwrap();
            let most = if rng.u8(..10) == 0 {
                clock.pause();
                1.0
            } else {
                ticks += clock.advance(now, tick_rate, 60.0);
                tick_rate / 60.0 + 1e-6
            };
            let moment = f64::from(ticks) + clock.between();
            assert!((0.0..=most).contains(&(moment - shown)), "from {shown} to {moment}");
            shown = moment;
        }
    }
}
