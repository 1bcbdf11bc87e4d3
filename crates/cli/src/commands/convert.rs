//! `clew convert`.

use std::fmt;
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use clewdoku::internal::pipeline::Stopped;
use clewdoku::job::{Converted, Task};
use clewdoku::{Budget, CellSet, Cnf, Dropped, Record, Target, Writer};

use crate::args::{QuickArgs, one_of};
use crate::job::{self, Command};
use crate::output::{Exit, Look, Page, Piece, Pretty, Printer, ending};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The format to write [default: the one that -o FILE ends in, or else line]
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        value_parser = one_of(&To::all()),
        conflicts_with_all = ["json", "format", "pretty"]
    )]
    to: Option<To>,

    #[command(flatten)]
    quick: QuickArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum To {
    Text(Target),
    Dimacs,
}

impl To {
    fn all() -> Vec<To> {
        Target::ALL.iter().copied().map(To::Text).chain([To::Dimacs]).collect()
    }
}

impl fmt::Display for To {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            To::Text(target) => target.fmt(f),
            To::Dimacs => f.pad("dimacs"),
        }
    }
}

pub(crate) fn run(Args { to, quick: QuickArgs { mut job, .. } }: Args) -> anyhow::Result<Exit> {
    let output = &mut job.output;
    // A format that was asked for is written, on a terminal too.
    output.plain |= to.is_some();
    let has_look = output.json || output.pretty || output.format.is_some();
    let ending = output.output.as_deref().filter(|_| !has_look).map(ending);
    let named = To::all().into_iter().find(|to| ending == Some(to.to_string()));
    let to = to.or(named).or(output.target().map(To::Text)).unwrap_or(To::Text(Target::Line));
    output.plain |= output.output.is_some() && !has_look;
    let (writer, dropped, surplus) = Default::default();
    job::run(&Convert { to, writer, dropped, surplus }, &Budget::default(), &job)
}

struct Convert {
    to: To,
    /// For a target of text, once the first record has been seen.
    writer: OnceLock<Writer>,
    /// The puzzles after the one that a DIMACS file holds.
    surplus: AtomicU64,
    /// What was lost, and from how many records.
    dropped: Mutex<(Dropped, u64)>,
}

impl Command for Convert {
    const FIELDS: &'static [&'static str] = Converted::FIELDS;

    fn answer(&self, Task { record, index, .. }: Task, out: &mut Printer) -> Result<(), Stopped> {
        if !out.wants_lines() {
            out.send(record, &Converted(record));
            return Ok(());
        }
        if self.to == To::Dimacs && index > 0 {
            self.surplus.fetch_add(1, Ordering::Relaxed);
            return Ok(());
        }
        let is_bare = self.leaves_out_annotations(out.look());
        let left_out = if is_bare { Dropped::with_annotation_of(record) } else { Dropped::NOTHING };
        let bare = (!left_out.is_empty()).then(|| record.clone().without_annotation());
        let (record, text) = (bare.as_ref().unwrap_or(record), &mut out.piece().text);
        let written = match self.writer.get() {
            Some(writer) => writer.write(record, text).map(|dropped| dropped | left_out),
            None => {
                let _ = write!(text, "{}", Cnf::new(record.puzzle()));
                let entries = record.entries().map_or(Dropped::NOTHING, |_| Dropped::ENTRIES);
                let notes = record.notes().map_or(Dropped::NOTHING, |_| Dropped::CANDIDATES);
                Ok(entries | notes | Dropped::with_annotation_of(record))
            }
        };
        match written {
            Ok(dropped) if dropped.is_empty() => {}
            Ok(dropped) => {
                let mut so_far = self.dropped.lock().unwrap_or_else(PoisonError::into_inner);
                *so_far = (so_far.0 | dropped, so_far.1 + 1);
            }
            Err(why) => out.refuse(record, &why.to_string(), self.placeholder()),
        }
        // A formula can run to megabytes.
        if self.to == To::Dimacs { out.keep_flowing() } else { Ok(()) }
    }

    fn separator(&self) -> &str {
        match self.to {
            To::Text(target) => target.separator(),
            To::Dimacs => "",
        }
    }

    fn placeholder(&self) -> &str {
        match self.to {
            To::Text(Target::OpenSudoku) => "<!-- error -->\n",
            To::Text(Target::Json) => "{\"status\":\"error\"}\n",
            To::Dimacs => "c error\n",
            To::Text(_) => "error\n",
        }
    }

    fn looks_ahead(&self) -> bool {
        self.to == To::Text(Target::Csv)
    }

    fn open(&self, first: Option<&Record>, piece: &mut Piece) {
        if let To::Text(target) = self.to {
            piece.text.extend(self.writer.get_or_init(|| Writer::new(target, first)).prologue());
        }
    }

    fn close(&self, look: &Look, piece: &mut Piece) {
        if let surplus @ 1.. = self.surplus.load(Ordering::Relaxed) {
            *piece = Piece::cut_short(&format!(
                "a DIMACS file holds one puzzle, and the input has {surplus} more; convert each on its own"
            ));
            piece.worsen(Exit::Trouble);
        }
        if let To::Text(target) = self.to {
            piece.text.extend(target.epilogue().as_bytes());
        }
        let (dropped, records) = *self.dropped.lock().unwrap_or_else(PoisonError::into_inner);
        let can_keep = [Dropped::ANNOTATION, Dropped::SOLUTION, Dropped::FIELDS];
        let needs_keep = self.leaves_out_annotations(look)
            && can_keep.iter().any(|&part| dropped.contains(part));
        let unless = if needs_keep { " without --keep" } else { "" };
        match records {
            0 => {}
            1 => piece.warn(&format!("{}{unless} cannot hold {dropped}", self.to)),
            _ => piece
                .warn(&format!("{}{unless} cannot hold {dropped} ({records} puzzles)", self.to)),
        }
    }
}

impl Convert {
    /// A line has only the puzzle, unless its annotation is asked for.
    fn leaves_out_annotations(&self, look: &Look) -> bool {
        matches!(self.to, To::Text(Target::Line | Target::Sukaku)) && !look.keep
    }
}

impl Pretty for Converted<'_> {
    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(record, &record.placed(), CellSet::EMPTY);
    }
}
