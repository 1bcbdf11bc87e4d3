//! The command's inputs, one after another, as chunks of records.

mod origin;
pub(crate) mod protected;
mod records;
mod whole;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use clewdoku::internal::pipeline::Source;
use clewdoku::{ReadError, ReadOptions, Reader, Record};

use crate::output::report_note;
use origin::Origin;
pub(crate) use whole::{parse_file, read_file};

/// Makes items of the bytes of one input.
pub(crate) trait Decoder: Send + 'static {
    type Item: Send + Sync + 'static;

    fn open(name: &str, bytes: impl Read + Send + 'static, options: &ReadOptions) -> Self;

    /// Adds the next few items, and says whether there may be more.
    fn read_some(&mut self, items: &mut Vec<Self::Item>) -> bool;

    /// The same, but it may add the values of bare lines to `bare` instead.
    fn read_bare_or_some(
        &mut self,
        _bare: &mut Vec<[u8; 81]>,
        items: &mut Vec<Self::Item>,
    ) -> bool {
        self.read_some(items)
    }

    /// Warnings that concern the whole input.
    fn warnings(&self) -> &[String] {
        &[]
    }
}

impl Decoder for Reader {
    type Item = Result<Record, ReadError>;

    fn open(name: &str, bytes: impl Read + Send + 'static, options: &ReadOptions) -> Reader {
        Reader::new(name, bytes, options)
    }

    fn read_some(&mut self, items: &mut Vec<Self::Item>) -> bool {
        clewdoku::internal::read_some(self, items)
    }

    fn read_bare_or_some(&mut self, bare: &mut Vec<[u8; 81]>, items: &mut Vec<Self::Item>) -> bool {
        clewdoku::internal::read_bare_or_some(self, bare, items)
    }

    fn warnings(&self) -> &[String] {
        Reader::warnings(self)
    }
}

/// Consecutive records of one input. If that input as a whole has failed or has warnings, the
/// pipeline gets one more item after the records, in whose place they are reported.
pub(crate) struct Chunk<T = Result<Record, ReadError>> {
    pub(crate) records: Vec<T>,
    /// In the place of records, the values of bare lines, for a job that [asks](Inputs::spare_records).
    pub(crate) bare: Vec<[u8; 81]>,
    pub(crate) info: ChunkInfo,
}

#[derive(Default)]
pub(crate) struct ChunkInfo {
    pub(crate) name: String,
    pub(crate) failure: Option<String>,
    pub(crate) warnings: Vec<String>,
    /// No record came before the chunk.
    pub(crate) is_first: bool,
    /// The records that came before the chunk, readable or not.
    pub(crate) records_before: u64,
    /// It has one record, and as far as can be told there is no other.
    pub(crate) is_lone: bool,
    /// The bytes of all inputs that were read before it, and with it.
    bytes: (u64, u64),
}

impl<T> Default for Chunk<T> {
    fn default() -> Chunk<T> {
        Chunk { records: Vec::new(), bare: Vec::new(), info: ChunkInfo::default() }
    }
}

impl<T> Chunk<T> {
    fn len(&self) -> usize {
        let ChunkInfo { failure, warnings, .. } = &self.info;
        self.record_count() + usize::from(failure.is_some() || !warnings.is_empty())
    }

    fn record_count(&self) -> usize {
        self.records.len() + self.bare.len()
    }

    /// About how many bytes of input lie before the record at `index`.
    pub(crate) fn bytes_before(&self, index: usize) -> u64 {
        let (start, end) = self.info.bytes;
        start + (end - start) * index as u64 / self.record_count().max(1) as u64
    }
}

pub(crate) struct Inputs<D: Decoder = Reader> {
    waiting: VecDeque<Origin>,
    open: Option<Open<D>>,
    /// A chunk that was read ahead of the job.
    returned: Option<Chunk<D::Item>>,
    total_bytes: Option<u64>,
    options: ReadOptions,
    bytes_read: Arc<AtomicU64>,
    records_read: u64,
    spares_records: bool,
}

struct Open<D> {
    origin: Origin,
    reader: D,
    had_records: bool,
}

impl<D: Decoder> Inputs<D> {
    pub(crate) fn new(arguments: &[PathBuf], options: ReadOptions) -> Inputs<D> {
        let waiting = match arguments {
            [] => VecDeque::from([Origin::Stdin]),
            _ => arguments.iter().map(|argument| Origin::of(argument, &options)).collect(),
        };
        arguments.iter().for_each(|path| protected::add(path));
        let total_bytes = waiting.iter().map(Origin::size).sum();
        Inputs {
            waiting,
            open: None,
            returned: None,
            total_bytes,
            options,
            bytes_read: Arc::default(),
            records_read: 0,
            spares_records: false,
        }
    }

    /// Lets bare lines come as [`Chunk::bare`].
    pub(crate) fn spare_records(&mut self) {
        self.spares_records = true;
    }

    /// The size of all inputs together, if that is known.
    pub(crate) fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    /// Makes `chunk` the next to be read.
    pub(crate) fn put_back(&mut self, chunk: Chunk<D::Item>) {
        self.returned = Some(chunk);
    }

    pub(crate) fn reads_terminal(&self) -> bool {
        self.waiting.iter().any(Origin::is_terminal)
    }

    /// Tells the user if the run is about to wait for typing.
    pub(crate) fn announce(&self) {
        if self.reads_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            report_note(&format!(
                "reading puzzles from the terminal: type or paste them, and end with {end}"
            ));
        }
    }

    fn open(&mut self, origin: Origin, chunk: &mut Chunk<D::Item>) {
        chunk.info.name = origin.name();
        match origin.open() {
            Ok(inner) => {
                let bytes = Counted { inner, count: Arc::clone(&self.bytes_read) };
                let reader = D::open(&chunk.info.name, bytes, &self.options);
                self.open = Some(Open { origin, reader, had_records: false });
            }
            Err(error) => {
                chunk.info.failure = Some(format!("cannot read {}: {error}", chunk.info.name))
            }
        }
    }

    /// Adds what the open input has next, which may be nothing.
    fn read(&mut self, mut open: Open<D>, chunk: &mut Chunk<D::Item>) {
        chunk.info.name = open.origin.name();
        let mut goes_on = match self.spares_records {
            true => open.reader.read_bare_or_some(&mut chunk.bare, &mut chunk.records),
            false => open.reader.read_some(&mut chunk.records),
        };
        // To tell a lone puzzle from the first of many, look further where that cannot stall.
        if goes_on
            && self.records_read == 0
            && chunk.records.len() == 1
            && open.origin.size().is_some()
        {
            goes_on = open.reader.read_some(&mut chunk.records);
        }
        open.had_records |= chunk.record_count() > 0;
        if goes_on {
            self.open = Some(open);
            return;
        }
        chunk.info.warnings = open.reader.warnings().to_vec();
        if !open.had_records && !open.origin.may_be_empty() {
            chunk.info.failure = Some(format!(
                "{} has no puzzle: it is empty, or has only comments",
                chunk.info.name
            ));
        }
    }
}

impl Inputs {
    /// The first good record of the next chunk, which is still to be read.
    pub(crate) fn peek(&mut self) -> Option<Record> {
        let mut chunk = Chunk::default();
        self.fill(&mut chunk);
        let first = chunk.records.iter().flatten().next().cloned();
        self.put_back(chunk);
        first
    }
}

impl<D: Decoder> Source for Inputs<D> {
    type Chunk = Chunk<D::Item>;

    fn fill(&mut self, chunk: &mut Chunk<D::Item>) -> usize {
        if let Some(returned) = self.returned.take() {
            *chunk = returned;
            return chunk.len();
        }
        chunk.records.clear();
        chunk.bare.clear();
        chunk.info.warnings.clear();
        chunk.info.failure = None;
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
        chunk.info.bytes = (start, self.bytes_read.load(Ordering::Relaxed));
        chunk.info.is_first = self.records_read == 0;
        chunk.info.records_before = self.records_read;
        chunk.info.is_lone =
            chunk.info.is_first && chunk.records.len() == 1 && self.waiting.is_empty();
        self.records_read += chunk.record_count() as u64;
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
