//! A progress bar on standard error, for work that lasts.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::input::{Decoder, Inputs};

/// Shorter work shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

pub(crate) struct Progress {
    bar: Option<ProgressBar>,
    records: u64,
}

impl Progress {
    pub(super) fn through(inputs: &Inputs<impl Decoder>) -> Progress {
        match inputs.reads_terminal() {
            true => Progress { bar: None, records: 0 },
            false => Progress::start(inputs.total_bytes()),
        }
    }

    pub(super) fn start(total: Option<u64>) -> Progress {
        Progress { bar: io::stderr().is_terminal().then(|| delayed_bar(total)), records: 0 }
    }

    /// For work of so many parts.
    pub(crate) fn up_to(total: u64) -> Progress {
        Progress { bar: io::stderr().is_terminal().then(|| delayed_bar(Some(total))), records: 0 }
    }

    pub(crate) fn advance(&mut self, records: u64, bytes_done: u64) {
        self.records += records;
        if let Some(bar) = &self.bar {
            bar.set_position(bytes_done.max(bar.position()));
            bar.set_message(HumanCount(self.records).to_string());
        }
    }

    /// Runs `write`, with the bar out of the way if that goes to the terminal.
    pub(super) fn aside<R>(&self, on_terminal: bool, write: impl FnOnce() -> R) -> R {
        match &self.bar {
            Some(bar) if on_terminal => bar.suspend(write),
            _ => write(),
        }
    }

    /// A function that takes the bar away for good.
    pub(crate) fn eraser(&self) -> impl Fn() + Send + 'static {
        let bar = self.bar.clone();
        move || bar.iter().for_each(ProgressBar::finish_and_clear)
    }
}

fn delayed_bar(total: Option<u64>) -> ProgressBar {
    let template = match total {
        Some(_) => "{wide_bar} {percent:>3}%  {msg} done in {elapsed}, {eta} to go",
        None => "{spinner} {msg} done in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
    let shown = bar.clone();
    // Without a thread there is just no bar.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(DELAY);
        shown.set_draw_target(ProgressDrawTarget::stderr());
        while !shown.is_finished() {
            shown.tick();
            thread::sleep(TICK);
        }
    });
    bar
}
