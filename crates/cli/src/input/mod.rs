//! The command's inputs, one after another, as chunks of records.

mod origin;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use clewdoku::pipeline::Source;
use clewdoku::{ReadError, ReadOptions, Reader, Record};
use same_file::Handle;

use origin::Origin;

/// Consecutive records of one input. A failure or warnings, which concern that input as a whole,
/// count as one more item.
#[derive(Default)]
pub(crate) struct Chunk {
    pub(crate) name: String,
    pub(crate) records: Vec<Result<Record, ReadError>>,
    pub(crate) failure: Option<String>,
    pub(crate) warnings: Vec<String>,
    /// No record came before it.
    pub(crate) is_first: bool,
    /// It has one record, and as far as can be told there is no other.
    pub(crate) is_lone: bool,
    /// The bytes of all inputs that were read before it, and with it.
    bytes: (u64, u64),
}

impl Chunk {
    fn len(&self) -> usize {
        self.records.len() + usize::from(self.failure.is_some() || !self.warnings.is_empty())
    }

    /// About how many bytes of input lie before the record at `index`.
    pub(crate) fn bytes_before(&self, index: usize) -> u64 {
        let (start, end) = self.bytes;
        start + (end - start) * index as u64 / self.records.len().max(1) as u64
    }
}

pub(crate) struct Inputs {
    waiting: VecDeque<Origin>,
    open: Option<Open>,
    options: ReadOptions,
    bytes_read: Arc<AtomicU64>,
    started: bool,
}

struct Open {
    origin: Origin,
    reader: Reader,
    had_records: bool,
}

impl Inputs {
    pub(crate) fn new(arguments: &[PathBuf], options: ReadOptions) -> Inputs {
        let waiting = match arguments {
            [] => VecDeque::from([Origin::Stdin]),
            _ => arguments.iter().map(|argument| Origin::of(argument, &options)).collect(),
        };
        Inputs { waiting, open: None, options, bytes_read: Arc::default(), started: false }
    }

    /// The size of all inputs together, if that is known.
    pub(crate) fn total_bytes(&self) -> Option<u64> {
        self.waiting.iter().map(Origin::size).sum()
    }

    pub(crate) fn reads_terminal(&self) -> bool {
        self.waiting.iter().any(Origin::is_terminal)
    }

    /// The name of the input that is this very file, by whatever path.
    pub(crate) fn name_of(&self, file: &Handle) -> Option<String> {
        self.waiting.iter().find(|origin| origin.is(file)).map(Origin::name)
    }

    fn open(&mut self, origin: Origin, chunk: &mut Chunk) {
        chunk.name = origin.name();
        match origin.open() {
            Ok(inner) => {
                let bytes = Counted { inner, count: Arc::clone(&self.bytes_read) };
                let reader = Reader::new(&chunk.name, bytes, &self.options);
                self.open = Some(Open { origin, reader, had_records: false });
            }
            Err(error) => chunk.failure = Some(format!("cannot read {}: {error}", chunk.name)),
        }
    }

    /// Adds what the open input has next, which may be nothing.
    fn read(&mut self, mut open: Open, chunk: &mut Chunk) {
        chunk.name = open.origin.name();
        let mut goes_on = open.reader.read_some(&mut chunk.records);
        // To tell a lone puzzle from the first of many, look further where that cannot stall.
        if goes_on && !self.started && chunk.records.len() == 1 && open.origin.size().is_some() {
            goes_on = open.reader.read_some(&mut chunk.records);
        }
        open.had_records |= !chunk.records.is_empty();
        if goes_on {
            self.open = Some(open);
            return;
        }
        chunk.warnings = open.reader.warnings().to_vec();
        if !open.had_records && !open.origin.may_be_empty() {
            chunk.failure =
                Some(format!("{} has no puzzle: it is empty, or has only comments", chunk.name));
        }
    }
}

impl Source for Inputs {
    type Chunk = Chunk;

    fn fill(&mut self, chunk: &mut Chunk) -> usize {
        chunk.records.clear();
        chunk.warnings.clear();
        chunk.failure = None;
        let start = self.bytes_read.load(Ordering::Relaxed);
        while chunk.len() == 0 {
            if let Some(open) = self.open.take() {
                self.read(open, chunk);
            } else if let Some(origin) = self.waiting.pop_front() {
                self.open(origin, chunk);
            } else {
                break;
            }
        }
        chunk.bytes = (start, self.bytes_read.load(Ordering::Relaxed));
        chunk.is_first = !self.started;
        chunk.is_lone = chunk.is_first && chunk.records.len() == 1 && self.waiting.is_empty();
        self.started |= !chunk.records.is_empty();
        chunk.len()
    }

    fn may_stall(&self) -> bool {
        self.total_bytes().is_none()
    }
}

/// Counts the bytes that pass, for the progress bar.
struct Counted<R> {
    inner: R,
    count: Arc<AtomicU64>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.inner.read(buffer)?;
        self.count.fetch_add(len as u64, Ordering::Relaxed);
        Ok(len)
    }
}
