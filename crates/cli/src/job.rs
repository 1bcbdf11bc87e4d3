//! Running a command on every record of the inputs.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::{io, mem, thread};

use clewdoku::internal::Batch;
use clewdoku::internal::pipeline::{self, Begun, Outlet, Stopped};
use clewdoku::job::{Job, Task};
use clewdoku::{Budget, Notation, Notes, ReadError, Record, Target};

use crate::args::JobArgs;
use crate::input::{Chunk, Decoder, Inputs};
use crate::output::{Exit, Look, Piece, Pretty, Printer, Progress, Sink};
use crate::resume::{Resumable, Stamper};

pub(crate) type BareLine = fn(&mut Batch, &mut Vec<u8>) -> Exit;

/// How a command writes the replies of a job. Most need no more than [`Simple`].
pub(crate) trait Command: Sync {
    /// The fields that its answers add to those of every command.
    const FIELDS: &[&str];

    /// Whether its answers are too long for a line each on a terminal, however many they are.
    const IS_FOR_READING: bool = false;

    /// Whether answers may be left out or moved. Each drawing then ends with its own empty line.
    const SELECTS: bool = false;

    /// Whether its answers are puzzles, which can be written in any format.
    const LISTS_PUZZLES: bool = false;

    /// Writes the answer to a bare line from the batch's next outcome alone, if that can be done. It
    /// spares the job making records of such lines, and they are nearly all that it ever meets.
    const BARE_LINE: Option<BareLine> = None;

    /// A batch to solve the puzzles ahead of [`Command::answer`], if their outcomes are of use.
    fn batch(&self, _budget: &Budget) -> Option<Batch> {
        None
    }

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped>;

    /// How pencil marks are drawn.
    fn notation(&self) -> Notation {
        Notation::default()
    }

    /// The text that parts one record's lines from the next's.
    fn separator(&self) -> &str {
        ""
    }

    /// The line that stands for an unreadable record.
    fn placeholder(&self) -> &str {
        "error\n"
    }

    /// Hears of each unreadable record.
    fn note_unreadable(&self) {}

    /// How a run that was cut off can go on, if it writes a line for each record.
    fn resumable(&self) -> Option<&Resumable> {
        None
    }

    /// Whether [`Command::open`] must see the first record.
    fn looks_ahead(&self) -> bool {
        false
    }

    /// Writes what comes before the first answer.
    fn open(&self, _first: Option<&Record>, _piece: &mut Piece) {}

    /// Sees each piece in input order, and may take answers out of it before it is written.
    fn in_order(&self, _piece: &mut Piece) {}

    /// What it took out, to be written after the last answer.
    fn held_back(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }

    /// Writes what comes after the last answer.
    fn close(&self, _look: &Look, _piece: &mut Piece) {}
}

/// A command that writes one reply for each record.
pub(crate) struct Simple<J> {
    pub(crate) job: J,
    /// How a player's notes are meant, if the user says so.
    pub(crate) notes: Option<Notes>,
    pub(crate) notation: Notation,
    pub(crate) separator: &'static str,
}

impl<J> Simple<J> {
    pub(crate) fn new(job: J) -> Simple<J> {
        Simple { job, notes: None, notation: Notation::default(), separator: "" }
    }
}

impl<J: Job<Reply: Pretty>> Command for Simple<J> {
    const FIELDS: &'static [&'static str] = J::FIELDS;
    const IS_FOR_READING: bool = J::Reply::IS_FOR_READING;
    const LISTS_PUZZLES: bool = J::LISTS_PUZZLES;

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        self.job.batch(budget)
    }

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let meant = self.notes.map(|notes| task.record.clone().with_notes_as(notes));
        let record = meant.as_ref().unwrap_or(task.record);
        out.send(record, &self.job.reply(Task { record, ..task }));
        Ok(())
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn separator(&self) -> &str {
        self.separator
    }
}

pub(crate) fn run<C: Command>(
    command: &C,
    budget: &Budget,
    args: &JobArgs,
) -> anyhow::Result<Exit> {
    let several_inputs = args.inputs.len() > 1;
    let new_look = if C::LISTS_PUZZLES { Look::listing } else { Look::new };
    let look = new_look(&args.output, C::FIELDS, several_inputs)?;
    let mut look = if C::IS_FOR_READING { look.drawing_all() } else { look };
    look.notation = command.notation();
    let mut inputs = Inputs::new(&args.inputs, args.read.options()?);
    let (mut sink, has_begun) = match command.resumable() {
        Some(resumable) => resumable.open(args, &mut inputs)?,
        None => (Sink::open(args.output.output.as_deref(), Progress::through(&inputs))?, false),
    };
    let is_journalled = command.resumable().and(args.output.output.as_ref()).is_some();
    let stamper = is_journalled.then(|| Stamper::new(&args.output, several_inputs));

    let mut piece = Piece::default();
    let looks_ahead = command.looks_ahead() || look.target() == Some(Target::Csv);
    let first = looks_ahead.then(|| inputs.peek()).flatten();
    look.fit_to(first.as_ref());
    if !has_begun {
        piece.text.extend(&look.prologue);
    }
    command.open(first.as_ref(), &mut piece);
    sink.write(&mut piece)?;

    let has_lanes = command.batch(budget).is_some_and(|batch| batch.has_lanes());
    if C::BARE_LINE.is_some() && has_lanes && look.has_lines() {
        inputs.spare_records();
    }
    let new_worker = || Worker {
        command,
        budget,
        look: &look,
        stamper: stamper.as_ref(),
        batch: command.batch(budget),
        shares: VecDeque::new(),
    };
    stream(inputs, args.threads.count, new_worker, |piece| {
        command.in_order(piece);
        sink.write(piece)
    })?;

    for text in command.held_back() {
        piece.text = text;
        sink.write(&mut piece)?;
    }
    command.close(&look, &mut piece);
    piece.text.extend(look.epilogue().bytes());
    sink.write(&mut piece)?;
    sink.close()
}

/// Sends all the inputs through workers, and their pieces to `write`.
pub(crate) fn stream<D: Decoder, W: pipeline::Worker<Chunk<D::Item>, Output = Piece>>(
    inputs: Inputs<D>,
    wanted_threads: Option<u16>,
    new_worker: impl Fn() -> W + Sync,
    write: impl FnMut(&mut Piece) -> io::Result<()> + Send,
) -> io::Result<()> {
    inputs.announce();
    let threads = threads(wanted_threads, inputs.total_bytes());
    pipeline::run(inputs, threads, new_worker, write)
}

/// By default a thread for each core, but no more than the input can have puzzles.
pub(crate) fn threads(wanted: Option<u16>, input_bytes: Option<u64>) -> NonZeroUsize {
    const SMALLEST_PUZZLE: u64 = 16;
    let most = input_bytes.and_then(|bytes| usize::try_from(bytes / SMALLEST_PUZZLE).ok());
    let cores =
        || thread::available_parallelism().map_or(1, usize::from).min(most.unwrap_or(usize::MAX));
    let threads = wanted.map(usize::from).filter(|&threads| threads > 0).unwrap_or_else(cores);
    NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN)
}

struct Worker<'a, C> {
    command: &'a C,
    budget: &'a Budget,
    look: &'a Look,
    stamper: Option<&'a Stamper>,
    batch: Option<Batch>,
    /// Those that are begun and not finished.
    shares: VecDeque<Share>,
}

struct Share {
    /// How many of its puzzles are in the batch.
    batched: usize,
    begun: Begun,
    /// How far into the inputs it reaches.
    bytes_done: u64,
}

impl<C: Command> pipeline::Worker<Chunk> for Worker<'_, C> {
    type Output = Piece;

    fn begin(&mut self, chunk: &Chunk, items: Range<usize>) -> Begun {
        if let Some((batch, bare)) = self.batch.as_mut().zip(chunk.bare.get(items.clone())) {
            batch.push_classics(bare);
            let (begun, bytes_done) = (Begun::Absorbed, chunk.bytes_before(items.end));
            self.shares.push_back(Share { batched: bare.len(), begun, bytes_done });
            return begun;
        }
        let end = items.end.min(chunk.records.len());
        let (mut batched, mut is_all_queued) = (0, self.batch.is_some());
        if let Some(batch) = &mut self.batch {
            for record in chunk.records[items.start..end].iter().flatten() {
                if batch.speeds_up(record.puzzle()) {
                    batched += 1;
                    batch.push(record.puzzle());
                } else {
                    is_all_queued = false;
                }
            }
        }
        let begun = if is_all_queued { Begun::Queued } else { Begun::Deferred };
        self.shares.push_back(Share { batched, begun, bytes_done: chunk.bytes_before(end) });
        begun
    }

    fn is_ready(&mut self) -> bool {
        let oldest = self.batch.as_mut().zip(self.shares.front());
        oldest.is_none_or(|(batch, share)| batch.ready() >= share.batched)
    }

    fn finish(
        &mut self,
        chunk: &Chunk,
        items: Range<usize>,
        outlet: &mut Outlet<Piece>,
    ) -> Result<(), Stopped> {
        let Some(Share { batched, begun, bytes_done }) = self.shares.pop_front() else {
            return Ok(());
        };
        outlet.bytes_done = bytes_done;
        match (begun, &mut self.batch, C::BARE_LINE) {
            (Begun::Absorbed, Some(batch), Some(line)) => {
                outlet.add_lines(batched, |text| line(batch, text));
                outlet.is_followed = self.shares.front().is_some_and(|next| next.begun == begun);
                Ok(())
            }
            _ => self.answer_each(chunk, items, outlet),
        }
    }
}

impl<C: Command> Worker<'_, C> {
    fn answer_each(
        &mut self,
        chunk: &Chunk,
        items: Range<usize>,
        outlet: &mut Outlet<Piece>,
    ) -> Result<(), Stopped> {
        let mut out = Printer::new(self.look, &chunk.info, outlet);
        for index in items.clone() {
            if out.hands_back(index) {
                out.piece().bytes_done = chunk.bytes_before(index.min(chunk.records.len()));
                self.forget(chunk, index..items.end);
                break;
            }
            let separator = if C::SELECTS || chunk.info.is_first && index == 0 {
                None
            } else {
                Some(self.command.separator())
            };
            let before =
                self.stamper.map(|_| (mem::take(&mut out.piece().exit), out.piece().text.len()));
            match chunk.records.get(index) {
                Some(Ok(record)) => {
                    let batch =
                        self.batch.as_mut().filter(|batch| batch.speeds_up(record.puzzle()));
                    let index = chunk.info.records_before + index as u64;
                    out.begin(record, separator);
                    let outcome = batch.and_then(Batch::pop);
                    self.command
                        .answer(Task { record, budget: self.budget, outcome, index }, &mut out)?;
                }
                Some(Err(error)) if error.is_record() => {
                    self.command.note_unreadable();
                    out.separate(separator);
                    out.unreadable(error.line(), error.cause(), error, self.command.placeholder());
                }
                Some(Err(error)) => out.input_failed(error.line(), error.cause(), error),
                None => out.input_ended(),
            }
            if let Some((stamper, (exit, length))) = self.stamper.zip(before) {
                let (piece, record) = (out.piece(), chunk.records.get(index));
                let line =
                    record.map_or(0, |it| it.as_ref().map_or_else(ReadError::line, Record::line));
                if piece.text.len() > length {
                    let record = record.and_then(|record| record.as_ref().ok());
                    let stamp = stamper.stamp(&chunk.info.name, line, record, piece.exit);
                    piece.stamps.extend(stamp.to_le_bytes());
                }
                piece.worsen(exit);
            }
        }
        Ok(())
    }

    /// Drops the batch's outcomes for items that were handed back.
    fn forget(&mut self, chunk: &Chunk, items: Range<usize>) {
        let Some(batch) = &mut self.batch else { return };
        for record in items.filter_map(|index| chunk.records.get(index)).flatten() {
            if batch.speeds_up(record.puzzle()) {
                batch.pop();
            }
        }
    }
}
