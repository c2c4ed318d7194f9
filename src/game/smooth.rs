//! Smooth motion between ticks.

use std::ops::{Add, Mul, Sub};

use super::{Frame, Tick};

/// A position or an angle that remembers where it was a tick ago, so that it can be drawn in
/// between.
///
/// In a tick that does not set it, it stands still.
///
/// ```
/// use roundel::{Canvas, Color, Frame, Game, Smooth, Tick, Vec2};
///
/// struct Comet(Smooth<Vec2>);
///
/// impl Game for Comet {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0.set(tick, self.0.get() + Vec2::new(30.0, 0.0) * tick.dt);
///     }
///     fn draw(&self, canvas: &mut Canvas, frame: Frame) {
///         canvas.fill_circle(self.0.at(frame), 4, Color::WHITE);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Smooth<T> {
    before: T,
    now: T,
    /// The tick in which it moved from `before` to `now`.
    moved_in: u64,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>> Smooth<T> {
    /// A value at rest.
    pub const fn new(value: T) -> Self {
        Self { before: value, now: value, moved_in: 0 }
    }

    /// The value as of the last tick. This is the one to simulate with.
    pub fn get(&self) -> T {
        self.now
    }

    /// Glides to `value` over this tick. It may be set again in the same tick.
    pub fn set(&mut self, tick: &Tick, value: T) {
        if self.moved_in != tick.number {
            (self.before, self.moved_in) = (self.now, tick.number);
        }
        self.now = value;
    }

    /// Goes to `value` at once, and is never drawn on the way.
    pub fn jump(&mut self, value: T) {
        *self = Self::new(value);
    }

    /// The value at the moment that `frame` shows. This is the one to draw with.
    pub fn at(&self, frame: Frame) -> T {
        if self.moved_in == frame.tick {
            self.now + (self.before - self.now) * (1.0 - frame.between)
        } else {
            self.now
        }
    }
}
