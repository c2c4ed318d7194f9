//! Telling a game's author, once, that an unoptimised build is why frames are missed.

use std::time::Duration;

pub(super) const ADVICE: &str = "\
This build is not optimised, and it is missing frames. Add this to your Cargo.toml:

[profile.dev]
opt-level = 1

[profile.dev.package.roundel]
opt-level = 3
";

/// So many more slow frames than quick ones are no accident, such as a level that is loading.
const PATIENCE: u32 = 10;

#[derive(Default)]
pub(super) struct SlowFrames {
    /// The work of the frame so far.
    pub work: Duration,
    excess: u32,
}

impl SlowFrames {
    /// Ends a frame, and says whether the time for the advice has just come.
    pub fn end_frame(&mut self, frame_rate: f64) -> bool {
        // A faster monitor than most is no reason to complain.
        let is_slow = std::mem::take(&mut self.work).as_secs_f64() * frame_rate.min(60.0) > 1.0;
        if self.excess == PATIENCE {
            return false;
        }
        self.excess = if is_slow { self.excess + 1 } else { self.excess.saturating_sub(1) };
        self.excess == PATIENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice_given(milliseconds: &[u64], frame_rate: f64) -> usize {
        let mut frames = SlowFrames::default();
        let is_given = |&&work: &&u64| {
            frames.work += Duration::from_millis(work);
            frames.end_frame(frame_rate)
        };
        milliseconds.iter().cycle().take(1000).filter(is_given).count()
    }

    #[test]
    fn the_advice_comes_once_and_only_if_most_frames_are_slow() {
        assert_eq!(advice_given(&[18, 18, 3], 60.0), 1);
        assert_eq!(advice_given(&[900, 3, 3], 60.0), 0);
        assert_eq!(advice_given(&[10], 240.0), 0);
        assert_eq!(advice_given(&[18], 30.0), 0);
    }

    #[test]
    fn the_docs_give_the_same_advice() {
        let (_, lines) = ADVICE.split_once("\n\n").unwrap();
        assert!(include_str!("../../../docs/games.md").contains(lines));
    }
}
