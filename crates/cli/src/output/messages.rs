//! What goes to standard error.

use std::fmt::{Display, Write as _};
use std::io::Write as _;

use anstyle::{AnsiColor, Style};
use clewdoku::internal::printable;

#[derive(Clone, Copy)]
pub(super) enum Level {
    Error,
    Warning,
    Note,
}

/// Appends a labelled message, made safe for a terminal.
pub(super) fn compose(level: Level, message: &dyn Display, out: &mut String) {
    let (label, colour) = match level {
        Level::Error => ("error", AnsiColor::Red),
        Level::Warning => ("warning", AnsiColor::Yellow),
        Level::Note => ("note", AnsiColor::Cyan),
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let _ = write!(out, "{style}{label}:{style:#} ");
    for line in message.to_string().lines() {
        let _ = writeln!(out, "{}", printable(line));
    }
}

/// A failed write to standard error is ignored, since it could not be reported anywhere.
pub(super) fn print(messages: &str) {
    super::progress::with_bar_hidden(|| {
        let mut stderr = anstream::stderr().lock();
        let _ = match stderr.current_choice() {
            // One write, where the stream would make one for each stretch between styles.
            anstream::ColorChoice::Never => {
                stderr.write_all(anstream::adapter::strip_str(messages).to_string().as_bytes())
            }
            _ => stderr.write_all(messages.as_bytes()),
        };
    });
}

pub(super) fn report(level: Level, message: &dyn Display) {
    let mut text = String::new();
    compose(level, message, &mut text);
    print(&text);
}

pub(crate) fn report_failure(error: &anyhow::Error) {
    report(Level::Error, &format_args!("{error:#}"));
}

pub(crate) fn report_note(note: &str) {
    report(Level::Note, &note);
}

pub(crate) fn report_warning(warning: &str) {
    report(Level::Warning, &warning);
}
