//! The progress bar of a long-running job, and its cancellation by Ctrl-C.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::signals::{self, SignalGuard};
use crate::i18n::Diagnostic;

/// A job that finishes within this time shows no progress bar.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(300);

/// The position of a full bar. indicatif counts in integers.
const PROGRESS_BAR_LENGTH: u64 = 1000;

/// Tracks one running job. While it exists, Ctrl-C cancels the job instead of ending the process.
pub(super) struct ProgressIndicator {
    start_time: Instant,
    /// `None` until [`PROGRESS_BAR_DELAY`] has elapsed.
    bar: Option<ProgressBar>,
    _signal_guard: SignalGuard,
}

impl ProgressIndicator {
    pub fn new() -> Self {
        Self { start_time: Instant::now(), bar: None, _signal_guard: SignalGuard::new() }
    }

    /// Displays `progress`, a fraction from 0 to 1. Fails if a signal has cancelled the job.
    pub fn set_progress(&mut self, progress: f64) -> Result<(), Diagnostic> {
        if signals::take_cancel_request() {
            return Err(Diagnostic::from_interrupt());
        }
        if self.start_time.elapsed() > PROGRESS_BAR_DELAY {
            let bar = self.bar.get_or_insert_with(create_progress_bar);
            bar.set_position((progress * PROGRESS_BAR_LENGTH as f64) as u64);
        }
        Ok(())
    }

    /// Erases the bar, and then restores the previous handling of signals.
    pub fn clear(self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

fn create_progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}%  {elapsed}  Ctrl-C")
        .expect("the progress bar template is valid");
    ProgressBar::new(PROGRESS_BAR_LENGTH).with_style(style.progress_chars("=> "))
}
