//! Handling of Ctrl-C and of the termination signals.
//!
//! By default they terminate the process immediately. Code that needs cleanup, such as a partly
//! written file or the alternate screen, holds a [`SignalGuard`], which defers them.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// The shell's exit status for a process terminated by `SIGINT`.
pub const INTERRUPTED_EXIT_CODE: u8 = 130;

/// The process-wide signal state. The fields in an [`Arc`] are shared with the signal handlers.
#[derive(Default)]
struct SignalFlags {
    /// The number of live [`SignalGuard`]s.
    guard_count: AtomicUsize,
    /// Whether the prompt is interactive, where Ctrl-C cancels a command and never exits.
    is_interactive: AtomicBool,
    is_interrupt_pending: Arc<AtomicBool>,
    /// Whether `SIGINT` terminates the process immediately.
    is_interrupt_fatal: Arc<AtomicBool>,
    /// The number of the deferred termination signal, or 0 if there is none.
    pending_signal: Arc<AtomicUsize>,
    /// Whether a termination signal has its default action immediately.
    is_termination_enabled: Arc<AtomicBool>,
}

static SIGNAL_FLAGS: LazyLock<SignalFlags> = LazyLock::new(register_signal_handlers);

/// Installs the handlers. A signal whose registration fails keeps its previous disposition.
fn register_signal_handlers() -> SignalFlags {
    let flags = SignalFlags::default();
    let _ = flag::register_conditional_shutdown(
        SIGINT,
        INTERRUPTED_EXIT_CODE.into(),
        flags.is_interrupt_fatal.clone(),
    );
    let _ = flag::register(SIGINT, flags.is_interrupt_pending.clone());
    for signal in list_termination_signals() {
        let _ = flag::register_conditional_default(signal, flags.is_termination_enabled.clone());
        let _ = flag::register_usize(signal, flags.pending_signal.clone(), signal as usize);
    }
    flags
}

/// Returns `SIGTERM`, and each of `SIGHUP` and `SIGQUIT` that `nohup` or the shell has not set
/// to be ignored.
#[cfg(unix)]
fn list_termination_signals() -> Vec<i32> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    let ignored_mask = read_ignored_signal_mask().unwrap_or(0);
    let mut signals = vec![SIGTERM];
    for signal in [SIGHUP, SIGQUIT] {
        if ignored_mask & (1 << (signal - 1)) == 0 {
            signals.push(signal);
        }
    }
    signals
}

#[cfg(not(unix))]
fn list_termination_signals() -> Vec<i32> {
    vec![SIGTERM]
}

/// Returns a mask in which bit `n - 1` is set if signal `n` is ignored, or `None` outside Linux.
#[cfg(unix)]
fn read_ignored_signal_mask() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let hex_digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(hex_digits.trim(), 16).ok()
}

/// Updates the handlers' flags, and terminates the process if a deferred signal now applies.
fn apply_signal_state() {
    let is_unguarded = SIGNAL_FLAGS.guard_count.load(SeqCst) == 0;
    let is_interrupt_fatal = is_unguarded && !SIGNAL_FLAGS.is_interactive.load(SeqCst);
    SIGNAL_FLAGS.is_termination_enabled.store(is_unguarded, SeqCst);
    SIGNAL_FLAGS.is_interrupt_fatal.store(is_interrupt_fatal, SeqCst);

    let pending_signal = SIGNAL_FLAGS.pending_signal.load(SeqCst);
    if is_unguarded && pending_signal != 0 {
        let _ = low_level::emulate_default_handler(pending_signal as i32);
    }
    if is_interrupt_fatal && SIGNAL_FLAGS.is_interrupt_pending.load(SeqCst) {
        std::process::exit(INTERRUPTED_EXIT_CODE.into());
    }
}

/// Makes Ctrl-C cancel the running command instead of terminating the process.
pub(super) fn enable_interactive_mode() {
    SIGNAL_FLAGS.is_interactive.store(true, SeqCst);
    apply_signal_state();
}

/// Returns whether the running job must be cancelled. A Ctrl-C is reported once; a termination
/// signal is reported on every call.
pub(super) fn take_cancel_request() -> bool {
    SIGNAL_FLAGS.is_interrupt_pending.swap(false, SeqCst)
        || SIGNAL_FLAGS.pending_signal.load(SeqCst) != 0
}

/// Defers termination by a signal until the last guard is dropped.
pub(super) struct SignalGuard(());

impl SignalGuard {
    pub fn new() -> Self {
        SIGNAL_FLAGS.guard_count.fetch_add(1, SeqCst);
        apply_signal_state();
        Self(())
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        SIGNAL_FLAGS.guard_count.fetch_sub(1, SeqCst);
        apply_signal_state();
    }
}
