//! Checks files in parallel, one thread for each core.

mod formatter;

pub(super) use formatter::FileCheckResult;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use formatter::ResultFormatter;

use crate::analysis::SourceFile;
use crate::check::{CheckInput, CheckOptions};
use crate::i18n::{Diagnostic, Message, msg};
use crate::job::{Job, JobStatus};
use crate::terminal::TerminalHost;
use crate::view::report::build_check_diagnostic;

/// The stack size of a worker thread. It exceeds the maximum usage under the nesting limits.
const STACK_BYTES: usize = 16 << 20;

/// The interval at which the progress bar is updated and Ctrl-C is detected.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The factor between a progress fraction and its stored integer form.
const PERMILLE: f64 = 1000.0;

pub(super) struct BatchChecker {
    options: CheckOptions,
    pub formatter: ResultFormatter,
}

/// The contents of a file to check.
#[derive(Default)]
pub(super) struct SubmittedText {
    pub text: String,
    /// The first call that the user has specified. It applies only to a program.
    pub call: Option<String>,
}

/// The state that the main thread and the workers share.
#[derive(Default)]
struct BatchProgress {
    is_canceled: AtomicBool,
    /// The progress of the worker that reported last, in thousandths.
    progress_permille: AtomicU64,
}

impl BatchChecker {
    /// Returns a checker that formats its results with the language and screen settings of `host`.
    pub fn new(options: CheckOptions, host: &TerminalHost) -> Self {
        Self { options, formatter: ResultFormatter::new(host) }
    }

    /// Returns a result for each of `paths`, in the same order, or an error if the user interrupts.
    /// `read_file` is called once for each path, in order, on the calling thread.
    pub fn check_files(
        &self,
        host: &mut TerminalHost,
        paths: &[PathBuf],
        mut read_file: impl FnMut(&mut TerminalHost, &Path) -> Result<SubmittedText, Diagnostic>,
    ) -> Result<Vec<FileCheckResult>, Diagnostic> {
        let core_count = thread::available_parallelism().map_or(1, usize::from);
        let progress = &BatchProgress::default();
        let (sender, receiver) = mpsc::channel();
        let mut results: BTreeMap<usize, FileCheckResult> = BTreeMap::new();
        let mut next_index = 0;
        thread::scope(|scope| {
            while results.len() < paths.len() {
                while next_index < paths.len().min(results.len() + core_count) {
                    let index = next_index;
                    let path = &paths[index];
                    let sender = sender.clone();
                    let read_result = read_file(host, path);
                    let run_worker = move || {
                        let result = match read_result {
                            Ok(submitted_text) => {
                                self.check_file_catching_panic(path, submitted_text, progress)
                            }
                            Err(diagnostic) => Some(self.formatter.format_error(path, &diagnostic)),
                        };
                        _ = sender.send((index, result));
                    };
                    let builder = thread::Builder::new().stack_size(STACK_BYTES);
                    builder
                        .spawn_scoped(scope, run_worker)
                        .expect("failed to spawn a worker thread");
                    next_index += 1;
                }
                if let Ok((index, Some(result))) = receiver.recv_timeout(POLL_INTERVAL) {
                    results.insert(index, result);
                }
                let completed_fraction = match paths.len() {
                    1 => progress.progress_permille.load(Ordering::Relaxed) as f64 / PERMILLE,
                    file_count => results.len() as f64 / file_count as f64,
                };
                if let Err(interrupt) = host.console.report_progress(completed_fraction) {
                    progress.is_canceled.store(true, Ordering::Relaxed);
                    return Err(interrupt);
                }
            }
            Ok(())
        })?;
        Ok(results.into_values().collect())
    }

    /// Calls [`Self::check_file`] and converts a panic to an error result, so that one file cannot
    /// prevent the results for all others.
    fn check_file_catching_panic(
        &self,
        path: &Path,
        submitted_text: SubmittedText,
        progress: &BatchProgress,
    ) -> Option<FileCheckResult> {
        match panic::catch_unwind(AssertUnwindSafe(|| {
            self.check_file(path, submitted_text, progress)
        })) {
            Ok(result) => result,
            Err(payload) => {
                let error = describe_panic(payload.as_ref());
                Some(self.formatter.format_error(path, &error.into()))
            }
        }
    }

    /// Checks the file at `path`, which is `-` for standard input. Returns `None` if the batch is canceled.
    fn check_file(
        &self,
        path: &Path,
        submitted_text: SubmittedText,
        progress: &BatchProgress,
    ) -> Option<FileCheckResult> {
        let file_name =
            if path == "-" { None } else { path.file_name().map(|name| name.to_string_lossy()) };
        let mut input = CheckInput::from_text(file_name.as_deref(), submitted_text.text);
        if let CheckInput::Program(source) = &mut input {
            *source = SourceFile::new(
                &source.name,
                source.language,
                source.text.clone(),
                submitted_text.call,
            );
        }
        let mut job = Job::new(input.run_check(&self.options));
        let outcome = loop {
            match job.run_time_slice() {
                JobStatus::Done(outcome) => break outcome,
                JobStatus::Paused(_) if progress.is_canceled.load(Ordering::Relaxed) => {
                    return None;
                }
                JobStatus::Paused(fraction) => {
                    progress
                        .progress_permille
                        .store((fraction * PERMILLE) as u64, Ordering::Relaxed);
                }
            }
        };
        match outcome {
            Ok(report) => Some(self.formatter.format_report(path, &report)),
            Err(error) => {
                let mut diagnostic = build_check_diagnostic(error);
                // A diagnostic names a file by its whole path, and does not name standard input.
                diagnostic.file_name =
                    if file_name.is_some() { Some(path.display().to_string()) } else { None };
                Some(self.formatter.format_error(path, &diagnostic))
            }
        }
    }
}

/// Describes a panic with `payload` as an internal error.
fn describe_panic(payload: &(dyn std::any::Any + Send)) -> Message {
    let detail = match payload.downcast_ref::<String>() {
        Some(text) => text.as_str(),
        None => payload.downcast_ref::<&str>().copied().unwrap_or("panic"),
    };
    msg!("internal-error", detail)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn panic_is_reported_as_internal_error_with_its_text() {
        let expected = msg!("internal-error", detail = "index 3");
        assert_eq!(describe_panic(&"index 3"), expected);
        assert_eq!(describe_panic(&"index 3".to_owned()), expected);
    }
}
