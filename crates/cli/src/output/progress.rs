//! A progress bar on standard error, for work that lasts.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fmt, thread};

use console::Term;
use indicatif::{
    HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle,
    TermLike,
};

use crate::input::{Decoder, Inputs};

/// Shorter work shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The bar that is showing. It is global, since every message has to hide it while it prints.
static LATEST: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Dropping it erases the bar.
pub(crate) struct Progress {
    bar: Option<ProgressBar>,
    records: u64,
}

impl Progress {
    pub(crate) fn through(inputs: &Inputs<impl Decoder>) -> Progress {
        match inputs.reads_terminal() {
            true => Progress::hidden(),
            false => Progress::up_to(inputs.total_bytes()),
        }
    }

    /// For work that is always short.
    pub(crate) fn hidden() -> Progress {
        Progress { bar: None, records: 0 }
    }

    /// For work of so many parts, if that is known.
    pub(crate) fn up_to(total: Option<u64>) -> Progress {
        let is_shown = io::stderr().is_terminal() && !console::is_dumb();
        Progress { bar: is_shown.then(|| delayed_bar(total)), records: 0 }
    }

    pub(crate) fn advance(&mut self, records: u64, parts_done: u64) {
        self.records += records;
        if let Some(bar) = &self.bar {
            bar.set_position(parts_done.max(bar.position()));
            bar.set_message(HumanCount(self.records).to_string());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// Runs `write` with the bar out of the way.
pub(super) fn with_bar_hidden<R>(write: impl FnOnce() -> R) -> R {
    match latest() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Erases the bar before `process::exit`, which runs no destructors.
pub(super) fn erase() {
    latest().iter().for_each(ProgressBar::finish_and_clear);
}

fn latest() -> Option<ProgressBar> {
    LATEST.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

fn delayed_bar(total: Option<u64>) -> ProgressBar {
    let template = match total {
        Some(_) => "{wide_bar} {percent:>3}%  {msg} done in {elapsed}{rest}",
        None => "{spinner} {msg} done in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(style.with_key("rest", time_left))
        .with_message("0");
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.clone());
    let shown = bar.clone();
    // Without a thread there is just no bar.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(DELAY);
        let line = Box::new(ShortLine(Term::buffered_stderr()));
        shown.set_draw_target(ProgressDrawTarget::term_like_with_hz(line, 20));
        while !shown.is_finished() {
            shown.tick();
            thread::sleep(TICK);
        }
    });
    bar
}

/// Writes the estimated time to go, once some work is done to estimate it from.
fn time_left(state: &ProgressState, out: &mut dyn fmt::Write) {
    if state.pos() > 0 {
        let _ = write!(out, ", {:#} to go", HumanDuration(state.eta()));
    }
}

/// A terminal less its last columns. After a full line, the `^C` that it echoes would take the cursor
/// to the next, and that one would be erased in the place of the bar.
#[derive(Debug)]
struct ShortLine(Term);

impl TermLike for ShortLine {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(4).max(1)
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_up(lines)
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_down(lines)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_right(columns)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_left(columns)
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.0.write_line(text)
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.0.write_str(text)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.0.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.0.flush()
    }
}
