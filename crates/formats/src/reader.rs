//! The streaming reader.

use std::io::Read;
use std::{fmt, iter, mem, vec};

use clewdoku_core::{Geometry, Grid, Puzzle};

use crate::collector::Collector;
use crate::detect::Detector;
use crate::error::Fault;
use crate::fields;
use crate::formats::line;
use crate::input::{Buffer, Line, Next};
use crate::limits::{self, MIB};
use crate::metadata::Metadata;
use crate::picture::{self, ReadPicture};
use crate::{Judge, ReadError, ReadOptions, Record, symbols};

/// Reads the puzzles of a file, a pipe or a string. The library's `Reader` wraps it, and says what
/// it promises.
pub struct Reader {
    buffer: Buffer,
    detector: Detector,
    collector: Collector,
    read_picture: ReadPicture,
    since_record: SinceRecord,
    has_ended: bool,
    /// The result that was kept back.
    last: Option<Result<Record, ReadError>>,
    /// What the iterator has read and not yet yielded.
    ready: vec::IntoIter<Result<Record, ReadError>>,
}

/// The input that has gone by since the last record.
#[derive(Default)]
struct SinceRecord {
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
            read_picture: picture::unsupported,
            since_record: SinceRecord::default(),
            has_ended: false,
            last: None,
        }
    }

    /// This reader with a judge, without which it refuses any puzzle that has a stray drawing, and
    /// passes over any mention of a rule.
    #[must_use]
    pub fn with_judge(mut self, judge: Judge) -> Reader {
        self.collector.judge = judge;
        self
    }

    /// This reader with a way to read pictures, without which it refuses them.
    #[must_use]
    pub fn with_pictures(self, read_picture: ReadPicture) -> Reader {
        Reader { read_picture, ..self }
    }

    fn read_some(
        &mut self,
        into: &mut Vec<Result<Record, ReadError>>,
        mut bare: Option<&mut Vec<[u8; 81]>>,
    ) -> bool {
        // What the caller has already is not ours to amend.
        if !into.is_empty() {
            let mut more = Vec::new();
            let has_more = self.read_some(&mut more, None);
            into.append(&mut more);
            return has_more;
        }
        into.extend(&mut self.ready);
        into.extend(self.last.take());
        // The collector borrows the caller's vector, so that no record is moved twice.
        mem::swap(&mut self.collector.results, into);
        self.collector.load = 0;
        let has_room = |out: &Collector| out.load < limits::BATCH || out.results.len() < 2;
        while !self.has_ended && !self.collector.has_failed && has_room(&self.collector) {
            if self.detector.deliver_literal(&mut self.collector) {
                continue;
            }
            if bare.as_mut().is_some_and(|bare| self.take_bare_lines(bare)) {
                mem::swap(&mut self.collector.results, into);
                self.last = into.pop();
                return true;
            }
            if self.step() {
                continue;
            }
            if self.collector.results.len() > usize::from(self.holds_last()) {
                break;
            }
            let filled = self.buffer.fill().and_then(|picture| {
                let Some(file) = picture else { return Ok(()) };
                let (draft, warnings) =
                    picture::read(file, self.read_picture, &self.collector.options)?;
                self.collector.warnings.extend(warnings);
                self.collector.add(&Line::new(1, ""), draft);
                Ok(())
            });
            if let Err(error) = filled {
                let fault = Fault::new(format!("cannot read the input: {error}"));
                self.collector.fail(fault.on_line(self.buffer.lines() + 1));
            }
        }
        mem::swap(&mut self.collector.results, into);
        if self.holds_last() && into.len() > 1 {
            self.last = into.pop();
        }
        if let Some(last) = into.last() {
            self.collector.yielded = last.as_ref().ok().cloned();
        }
        !into.is_empty()
    }

    /// Whether to keep the last result back, since the lines after it may give it a map or a rule.
    /// For the sake of pipes, that is so only if they have begun to arrive or are sure to.
    fn holds_last(&self) -> bool {
        let has_more = self.buffer.has_waiting() && self.detector.may_add_to(self.buffer.lines());
        let is_open = !self.has_ended && !self.collector.has_failed;
        is_open
            && (has_more || self.collector.awaits_map() || self.detector.may_amend(&self.collector))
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
        } else if self.collector.expects_classic() {
            self.take_plain_rows();
        }
        let bytes = match self.buffer.next() {
            Next::Pending => return false,
            Next::End => {
                self.has_ended = self.detector.finish(&mut self.collector);
                return true;
            }
            Next::Line(line) => {
                self.detector.read(&line, &mut self.collector);
                let has_no_puzzle = self.collector.records + self.detector.drafts()
                    == self.since_record.after_records;
                if has_no_puzzle && !self.detector.holds_document() {
                    self.since_record.fields += fields::count(line.text());
                }
                let (bytes, is_lost) =
                    (line.raw().len(), line.is_cut() && !self.detector.takes_pieces());
                if is_lost {
                    self.buffer.skip_rest();
                }
                bytes
            }
            Next::TooLong(line) => {
                let fault = Fault::new(format!("the line has {} MiB or more", limits::LINE / MIB));
                self.detector.lose(fault.on_line(line), &mut self.collector);
                limits::LINE
            }
            Next::StillTooLong => limits::LINE,
        };
        self.limit_idle_input(bytes);
        true
    }

    /// The fastest path: the values of bare lines, and no records. Returns whether there were any.
    fn take_bare_lines(&mut self, bare: &mut Vec<[u8; 81]>) -> bool {
        let Reader { buffer, collector, since_record, detector, .. } = self;
        if !(collector.results.is_empty()
            && detector.expects_lines()
            && collector.expects_classic())
        {
            return false;
        }
        let before = bare.len();
        buffer.take_while(|_, cells| {
            let is_plain = symbols::is_plain(cells);
            if is_plain {
                bare.extend(iter::once_with(|| symbols::plain_values(cells)));
            }
            is_plain
        });
        let Some(last) = bare[before..].last().and_then(|values| Grid::from_values(values)) else {
            return false;
        };
        // A line of another kind may bear on the puzzle above it, which must then be a record.
        collector.add_classic(buffer.lines(), last, None);
        collector.records += (bare.len() - before - 1) as u64;
        if buffer.has_line() {
            bare.pop();
        } else {
            collector.yielded = collector.results.pop().and_then(Result::ok);
        }
        since_record.end_at(collector.records + detector.drafts());
        bare.len() > before
    }

    /// The fast path: 9x9 puzzles, bare or with a plain annotation, go from the buffer to the results and nowhere else.
    fn take_plain_lines(&mut self) {
        let Reader { buffer, collector, since_record, detector, .. } = self;
        buffer.take_while(|line, cells| {
            // A push that cannot grow the vector lets the record be built in place.
            if collector.results.len() == collector.results.capacity() {
                return false;
            }
            let Some(givens) = symbols::decode_plain(cells) else { return false };
            collector.add_classic(line, givens, None);
            true
        });
        buffer.take_lines_while(|line, bytes| {
            let has_room = collector.results.len() < collector.results.capacity();
            let read = has_room.then(|| line::read_annotated(bytes)).flatten();
            let Some((givens, text)) = read else { return false };
            collector.add_classic(line, givens, Some(Metadata::of_line(text.into())));
            true
        });
        since_record.end_at(collector.records + detector.drafts());
    }

    /// The same for the rows of a table.
    fn take_plain_rows(&mut self) {
        let Reader { buffer, collector, since_record, detector, .. } = self;
        let Some(table) = detector.plain_table() else { return };
        buffer.take_lines_while(|line, bytes| {
            let has_room = collector.results.len() < collector.results.capacity();
            let read = has_room.then(|| table.read_plain(&Line::decode(line, bytes))).flatten();
            let Some((givens, row)) = read else { return false };
            collector.add_classic(line, givens, Some(row));
            true
        });
        since_record.end_at(collector.records + detector.drafts());
    }

    /// Ends an input that goes on and on without a puzzle.
    fn limit_idle_input(&mut self, bytes: usize) {
        self.since_record.lines += 1;
        self.since_record.bytes += bytes;
        self.since_record.end_at(self.collector.records + self.detector.drafts());
        let stretch = if self.since_record.lines > limits::IDLE_LINES {
            format!("{} lines", limits::IDLE_LINES)
        } else if self.since_record.bytes > limits::IDLE_BYTES {
            format!("{} MiB", limits::IDLE_BYTES / MIB)
        } else if self.since_record.fields > limits::IDLE_FIELDS {
            format!("{} words or fields", limits::IDLE_FIELDS)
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
    reader.read_some(into, None)
}

/// Like [`read_some`], but if bare lines come next, it appends their values to `bare` and makes no
/// records at all. It never appends to both.
pub fn read_bare_or_some(
    reader: &mut Reader,
    bare: &mut Vec<[u8; 81]>,
    into: &mut Vec<Result<Record, ReadError>>,
) -> bool {
    reader.read_some(into, Some(bare))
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
        constraints,
        regions: None,
        alphabet: None,
    } = options
    else {
        return None;
    };
    let cells = text.trim_end_matches(['\r', '\n']).as_bytes().as_array()?;
    let givens =
        symbols::decode_plain(cells).filter(|_| variants.is_empty() && constraints.is_empty())?;
    Puzzle::new(Geometry::CLASSIC, givens).ok().map(Record::new)
}

impl SinceRecord {
    /// Starts afresh if there has been a record since.
    fn end_at(&mut self, records: u64) {
        if records != self.after_records {
            *self = SinceRecord { after_records: records, ..SinceRecord::default() };
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            let mut results = Vec::new();
            self.read_some(&mut results, None);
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
