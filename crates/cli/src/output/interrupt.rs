//! SIGINT and SIGTERM have their usual effect, but only between writes, and after the bar is erased.

use std::sync::Mutex;

static WRITING: Mutex<()> = Mutex::new(());

/// Runs a write that an interrupt waits for, and which must therefore never block.
pub(super) fn uninterrupted<R>(write: impl FnOnce() -> R) -> R {
    let _writing = WRITING.lock();
    write()
}

/// Call it before any other thread starts, since threads inherit the blocking of signals.
///
/// No handler is installed. A signal is waited for and then raised again, so one that the parent
/// process has set to be ignored, as a shell does for a background job, stays ignored.
#[cfg(unix)]
pub(crate) fn watch() {
    use nix::sys::signal::{SigSet, Signal, raise};

    let signals = SigSet::from_iter([Signal::SIGINT, Signal::SIGTERM]);
    let listen = move || {
        while let Ok(signal) = signals.wait() {
            let deliver =
                || signals.thread_unblock().and(raise(signal)).and(signals.thread_block());
            let _ = uninterrupted(|| super::progress::with_bar_hidden(deliver));
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(listen).is_err() {
        let _ = signals.thread_unblock();
    }
}

#[cfg(not(unix))]
pub(crate) fn watch() {}
