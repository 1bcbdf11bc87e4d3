//! SIGINT and SIGTERM have their usual effect, but only between writes, and after the bar is erased.
//! They leave no empty partial file behind.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use clewdoku::internal::StagedFile;

static WRITING: Mutex<()> = Mutex::new(());
static STAGED: Mutex<Vec<Weak<Mutex<Option<StagedFile>>>>> = Mutex::new(Vec::new());

/// A partial file that an interrupt can reach.
pub(crate) struct Watched(Arc<Mutex<Option<StagedFile>>>);

impl Watched {
    pub(super) fn new(file: StagedFile) -> Watched {
        let (file, mut all) = (Arc::new(Mutex::new(Some(file))), lock(&STAGED));
        all.retain(|other| other.strong_count() > 0);
        all.push(Arc::downgrade(&file));
        Watched(file)
    }

    pub(super) fn with<R>(&self, act: impl FnOnce(&StagedFile) -> R) -> R {
        act(lock(&self.0).as_ref().expect("only `take` empties it"))
    }

    pub(super) fn take(self) -> StagedFile {
        lock(&self.0).take().expect("only `take` empties it")
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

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
                || _ = signals.thread_unblock().and(raise(signal)).and(signals.thread_block());
            uninterrupted(|| {
                let files = Vec::from_iter(lock(&STAGED).iter().filter_map(Weak::upgrade));
                super::progress::with_bar_hidden(|| without_empty_files(&files, &deliver));
            });
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(listen).is_err() {
        let _ = signals.thread_unblock();
    }
}

/// If the signal turns out to be ignored, the files are put back.
#[cfg(unix)]
fn without_empty_files(files: &[Arc<Mutex<Option<StagedFile>>>], deliver: &dyn Fn()) {
    let [first, others @ ..] = files else { return deliver() };
    match lock(first).as_mut() {
        Some(file) => file.while_away(|| without_empty_files(others, deliver)),
        None => without_empty_files(others, deliver),
    }
}

#[cfg(not(unix))]
pub(crate) fn watch() {}
