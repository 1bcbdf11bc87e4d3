//! Ctrl-C and its kin end the process as they would anyway, but between writes and with no bar left.

use std::sync::Mutex;

static WRITING: Mutex<()> = Mutex::new(());

/// Runs a write that an interrupt waits for, and which must therefore never block.
pub(super) fn held_off<R>(write: impl FnOnce() -> R) -> R {
    let _writing = WRITING.lock();
    write()
}

#[cfg(unix)]
pub(super) fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    static STARTED: std::sync::Once = std::sync::Once::new();
    // The thread asks for the signals itself, so that they stay as they are if it cannot start.
    let listen = || {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
        for signal in signals.forever() {
            super::progress::erase();
            let _ = held_off(|| emulate_default_handler(signal));
        }
    };
    STARTED.call_once(|| drop(std::thread::Builder::new().spawn(listen)));
}

#[cfg(not(unix))]
pub(super) fn watch() {}
