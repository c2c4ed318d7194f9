//! Ctrl-C and its relatives. A signal asks the run to stop, so that it can finish its files.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::host::SharedFiles;
use crate::host::console::say;

const POLL: Duration = Duration::from_millis(100);
/// How many polls a game has to come back from its tick after a signal. More signals do not
/// hurry this: closing a terminal sends two at once.
const PATIENCE: u32 = 30;
/// The same for a run that is writing its files, which may be large, or a pipe that nobody reads.
const PATIENCE_WHILE_WRITING: u32 = 100;

/// What the signal handlers share with the run.
#[derive(Default)]
struct Flags {
    /// The number of the last signal, or 0.
    last: Arc<AtomicUsize>,
    /// Set by a signal, and cleared when the run has seen it.
    is_unanswered: Arc<AtomicBool>,
    is_stopping: AtomicBool,
    /// Handlers cannot be taken out again, so between runs they do what the system would.
    is_between_runs: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(Flags::default);

/// Handles signals for as long as it lives.
pub(super) struct SignalWatch {
    flags: &'static Flags,
    /// Dropping it ends the thread that watches for a stuck game.
    _watchdog: Sender<()>,
}

impl SignalWatch {
    /// If the game is stuck when a signal comes, this finishes `files` and ends the process.
    pub fn start(files: SharedFiles) -> Self {
        let flags = &*FLAGS;
        flags.last.store(0, Relaxed);
        flags.is_unanswered.store(false, Relaxed);
        flags.is_stopping.store(false, Relaxed);
        flags.is_between_runs.store(false, Relaxed);
        #[cfg(any(unix, windows))]
        handlers::install(flags);

        let (_watchdog, run) = mpsc::channel();
        std::thread::spawn(move || {
            let mut waited = 0;
            while run.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                waited = if flags.is_unanswered.load(Relaxed) { waited + 1 } else { 0 };
                let is_stuck =
                    waited >= PATIENCE && !flags.is_stopping.load(Relaxed) && files.rescue();
                if is_stuck || waited >= PATIENCE_WHILE_WRITING {
                    say("error: the game is stuck, so it was ended");
                    std::process::exit(exit_status().into());
                }
            }
        });
        Self { flags, _watchdog }
    }

    /// Whether a signal has come since the last call. The caller must then end the run.
    #[inline]
    pub fn acknowledge(&self) -> bool {
        let has_come = self.flags.is_unanswered.load(Relaxed);
        if has_come {
            self.flags.is_stopping.store(true, Relaxed);
            self.flags.is_unanswered.store(false, Relaxed);
        }
        has_come
    }
}

impl Drop for SignalWatch {
    fn drop(&mut self) {
        self.flags.is_between_runs.store(true, Relaxed);
    }
}

/// The status by which a shell reports the last signal.
pub(super) fn exit_status() -> u8 {
    128 + FLAGS.last.load(Relaxed) as u8
}

#[cfg(any(unix, windows))]
mod handlers {
    use std::sync::Once;

    use signal_hook::{consts, flag};

    use super::Flags;

    #[cfg(unix)]
    const SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
    #[cfg(windows)]
    const SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

    pub(super) fn install(flags: &Flags) {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| {
            for signal in SIGNALS.into_iter().filter(|&signal| !is_spoken_for(signal)) {
                // If this fails, the signal keeps its usual meaning.
                let _ = flag::register_conditional_default(signal, flags.is_between_runs.clone())
                    .and_then(|_| flag::register_usize(signal, flags.last.clone(), signal as usize))
                    .and_then(|_| flag::register(signal, flags.is_unanswered.clone()));
            }
        });
    }

    /// Whether a signal is ignored, as under `nohup`, or has a handler of the program's own.
    /// Asking the system for that is `unsafe`, but Linux also lists it in a file.
    #[cfg(target_os = "linux")]
    fn is_spoken_for(signal: i32) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let masks = status.lines().filter_map(|line| {
            let mask = line.strip_prefix("SigIgn:").or(line.strip_prefix("SigCgt:"))?;
            u128::from_str_radix(mask.trim(), 16).ok()
        });
        masks.into_iter().any(|mask| mask >> (signal - 1) & 1 == 1)
    }

    /// `nohup` takes the terminal away from the output, so with none a hang-up is left alone.
    #[cfg(not(target_os = "linux"))]
    fn is_spoken_for(signal: i32) -> bool {
        use std::io::IsTerminal;
        const HANG_UP: i32 = 1;
        signal == HANG_UP && !std::io::stderr().is_terminal()
    }
}
