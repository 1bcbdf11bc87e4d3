//! The streaming reader.

use std::io::Read;
use std::{fmt, mem, vec};

use clewdoku_core::{Geometry, Puzzle};

use crate::collector::Collector;
use crate::detect::Detector;
use crate::error::Fault;
use crate::fields;
use crate::input::{Buffer, Next};
use crate::limits::{self, MIB};
use crate::{ReadError, ReadOptions, Record, symbols};

/// Reads the puzzles of a file, a pipe or a string, in any [`Format`](crate::Format).
///
/// A record that cannot be read is an error in its place, and reading goes on. Memory is bounded
/// whatever the input, and the results do not depend on how its bytes were split across reads.
/// Input with nothing but blank lines and comments yields nothing.
pub struct Reader {
    buffer: Buffer,
    detector: Detector,
    collector: Collector,
    barren: Barren,
    has_ended: bool,
    /// What the iterator has read and not yet yielded.
    ready: vec::IntoIter<Result<Record, ReadError>>,
}

/// The input that has gone by since the last record.
#[derive(Default)]
struct Barren {
    after_records: u64,
    lines: u64,
    bytes: usize,
    fields: usize,
}

impl Reader {
    /// A reader of `source`, which errors call `name`. Nothing is read yet.
    pub fn new(name: &str, source: impl Read + Send + 'static, options: &ReadOptions) -> Reader {
        let mut collector = Collector::new(name, options);
        if let Some(fault) = options.conflict() {
            collector.fail(fault.on_line(1));
        }
        Reader {
            ready: mem::take(&mut collector.results).into_iter(),
            buffer: Buffer::new(Box::new(source)),
            detector: Detector::new(options.format),
            collector,
            barren: Barren::default(),
            has_ended: false,
        }
    }

    fn read_some(&mut self, into: &mut Vec<Result<Record, ReadError>>) -> bool {
        let before = into.len();
        into.extend(&mut self.ready);
        // The collector borrows the caller's vector, so that no record is moved twice.
        mem::swap(&mut self.collector.results, into);
        self.collector.load = 0;
        while !self.has_ended && !self.collector.has_failed && self.collector.load < limits::BATCH {
            if self.step() {
                continue;
            }
            if self.collector.results.len() > before {
                break;
            }
            if let Err(error) = self.buffer.fill() {
                let fault = Fault::new(format!("cannot read the input: {error}"));
                self.collector.fail(fault.on_line(self.buffer.lines() + 1));
            }
        }
        mem::swap(&mut self.collector.results, into);
        into.len() > before
    }

    /// Warnings that came too late for any record to carry them, such as that a count on the
    /// first line was wrong. Ask when the input has ended.
    pub fn warnings(&self) -> &[String] {
        &self.collector.warnings
    }

    /// Deals with the next line or more. Returns `false` if it has not arrived.
    fn step(&mut self) -> bool {
        if self.detector.expects_lines() && self.collector.expects_classic() {
            self.take_plain_lines();
        }
        let bytes = match self.buffer.next() {
            Next::Pending => return false,
            Next::End => {
                self.detector.finish(&mut self.collector);
                self.has_ended = true;
                return true;
            }
            Next::Line(line) => {
                self.detector.read(&line, &mut self.collector);
                let is_barren = self.collector.records == self.barren.after_records;
                if is_barren && !self.detector.holds_document() {
                    self.barren.fields += fields::count(line.text());
                }
                line.raw().len()
            }
            Next::TooLong(line) => {
                let fault = Fault::new(format!("the line has {} MiB or more", limits::LINE / MIB));
                self.detector.lose(fault.on_line(line), &mut self.collector);
                limits::LINE
            }
            Next::StillTooLong => limits::LINE,
        };
        self.watch_for_bombs(bytes);
        true
    }

    /// The fast path: bare 9x9 puzzles go from the buffer to the results and nowhere else.
    fn take_plain_lines(&mut self) {
        let Reader { buffer, collector, barren, .. } = self;
        buffer.take_while(|line, cells| {
            // A push that cannot grow the vector lets the record be built in place.
            if collector.results.len() == collector.results.capacity() {
                return false;
            }
            let Some(givens) = symbols::decode_plain(cells) else { return false };
            collector.add_classic(line, givens, None);
            true
        });
        barren.end_at(collector.records);
    }

    /// Ends an input that goes on and on without a puzzle.
    fn watch_for_bombs(&mut self, bytes: usize) {
        self.barren.lines += 1;
        self.barren.bytes += bytes;
        self.barren.end_at(self.collector.records);
        let stretch = if self.barren.lines > limits::BARREN_LINES {
            format!("{} lines", limits::BARREN_LINES)
        } else if self.barren.bytes > limits::BARREN_BYTES {
            format!("{} MiB", limits::BARREN_BYTES / MIB)
        } else if self.barren.fields > limits::BARREN_FIELDS {
            format!("{} words or fields", limits::BARREN_FIELDS)
        } else {
            return;
        };
        let fault = Fault::new(format!("no puzzle in over {stretch}; the rest was not read"));
        self.collector.fail(fault.on_line(self.buffer.lines()));
    }
}

/// Appends the records that have arrived, a few thousand at most unless one line holds more,
/// and waits for input only while there is none.
///
/// Returns `false` once the input has ended, and then it has appended nothing.
pub fn read_some(reader: &mut Reader, into: &mut Vec<Result<Record, ReadError>>) -> bool {
    reader.read_some(into)
}

/// The record that a [`Reader`] would find, if `text` is a bare 9x9 line and no option bears on it.
/// This takes a small part of the time.
#[inline]
pub fn plain_record(text: &str, options: &ReadOptions) -> Option<Record> {
    let ReadOptions {
        format: None,
        size: None,
        shape: None,
        variants,
        regions: None,
        alphabet: None,
    } = options
    else {
        return None;
    };
    let cells = text.trim_end_matches(['\r', '\n']).as_bytes().as_array()?;
    let givens = symbols::decode_plain(cells).filter(|_| variants.is_empty())?;
    Puzzle::new(Geometry::CLASSIC, givens).ok().map(Record::new)
}

impl Barren {
    /// Starts afresh if there has been a record since.
    fn end_at(&mut self, records: u64) {
        if records != self.after_records {
            *self = Barren { after_records: records, ..Barren::default() };
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            let mut results = Vec::new();
            self.read_some(&mut results);
            self.ready = results.into_iter();
        }
        self.ready.next()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.buffer.lines()).finish_non_exhaustive()
    }
}
