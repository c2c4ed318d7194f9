//! The host with no window: it ticks as fast as it can.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use super::config::Outputs;
use super::console::{erase_progress, show_progress};
use super::screenshot::Screenshot;
use super::session::{Session, Stop};
use crate::draw::Image;
use crate::error::Result;

/// Runs `ticks` more ticks, or fewer if the session ends or is paused, and calls `after_tick`
/// after each. Programs and tests share this loop.
#[inline]
pub(crate) fn play(
    session: &mut Session,
    ticks: u64,
    mut after_tick: impl FnMut(&mut Session),
) -> Result<()> {
    let mut frame = None;
    for _ in 0..ticks {
        if !session.is_ready() {
            break;
        }
        session.tick()?;
        if session.stats.is_some() {
            time_a_draw(session, &mut frame)?;
        }
        after_tick(session);
    }
    Ok(())
}

fn time_a_draw(session: &mut Session, kept: &mut Option<Image>) -> Result<()> {
    let size = session.simulation.current().size;
    let frame = match kept {
        Some(frame) if frame.size() == size => frame,
        _ => kept.insert(Image::new(size.x as u32, size.y as u32)?),
    };
    let started = Instant::now();
    session.draw(&mut frame.canvas(), 1.0);
    session.stats.iter_mut().for_each(|stats| stats.draw.add(started));
    Ok(())
}

/// Plays a program's whole run, until it is over or `is_interrupted`.
pub(crate) fn run(
    mut session: Session,
    outputs: &Outputs,
    is_interrupted: impl Fn() -> bool,
) -> Result<()> {
    let screenshot = outputs.screenshot.clone().map(Screenshot::new);
    let screenshot =
        screenshot.map(|shot| shot.prepared(&session.appearance.effect)).transpose()?;
    session.begin(outputs, false)?;
    // When to show progress next; never, if nobody watches or the trace is in the way.
    let shows_progress = stderr().is_terminal() && !outputs.trace;
    let mut progress_due = shows_progress.then(|| Instant::now() + Duration::from_secs(1));
    let played = play(&mut session, u64::MAX, |session| {
        if is_interrupted() {
            session.stop(Stop::Signal);
        }
        if progress_due.is_some_and(|due| Instant::now() >= due) {
            let ticks = session.simulation.ticks();
            let last = session.last_tick().unwrap_or(ticks);
            let percent = 100.0 * ticks as f64 / last as f64;
            show_progress(format_args!("tick {ticks} of {last} ({percent:.0}%)"));
            progress_due = Some(Instant::now() + Duration::from_millis(200));
        }
    });
    erase_progress();
    played.and(session.finish(screenshot))
}
