//! `clew compare`.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use clewdoku::internal::pipeline::Stopped;
use clewdoku::job::{Compare, Compared, EngineRun, Job, Reply, Status, Task};
use clewdoku::{Engine, Record};

use crate::args::{EffortArgs, JobArgs, one_of};
use crate::job::{self, Command};
use crate::output::{Exit, Look, Page, Piece, Pretty, Printer};

#[derive(clap::Args)]
#[command(
    after_help = "Without --budget or --timeout, an engine gives a puzzle up after 10 seconds."
)]
pub(crate) struct Args {
    /// Compare only these engines; may be repeated [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Engine::ALL))]
    engine: Vec<Engine>,

    /// Take any solution, without proving it the only one
    #[arg(long)]
    any: bool,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    effort: EffortArgs,
}

pub(crate) fn run(Args { engine, any, mut job, effort }: Args) -> anyhow::Result<Exit> {
    // The table is the same on a terminal and in a pipe.
    job.output.pretty = false;
    job.output.plain |= job.output.output.is_none();
    let compare = Compare { engines: engine, any, vector: effort.vector };
    let table = Table { compare, is_wanted: !job.output.uses_fields(), totals: Mutex::default() };
    job::run(&table, &effort.bounds.budget(), &job)
}

struct Table {
    compare: Compare,
    /// If not, each puzzle gets its own line.
    is_wanted: bool,
    /// By the place of the engine in a reply.
    totals: Mutex<BTreeMap<usize, Total>>,
}

#[derive(Default)]
struct Total {
    engine: Engine,
    puzzles: u64,
    seconds: f64,
    /// Nodes, guesses and propagations.
    work: [u64; 3],
    gave_up: u64,
    agreed: u64,
}

impl Command for Table {
    const FIELDS: &'static [&'static str] = Compare::FIELDS;

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let (record, reply) = (task.record, self.compare.reply(task));
        if !self.is_wanted {
            out.send(record, &reply);
            return Ok(());
        }
        out.acknowledge(record, &reply);
        let mut totals = self.totals.lock().unwrap_or_else(PoisonError::into_inner);
        (0..)
            .zip(&reply.engines)
            .for_each(|(place, run)| totals.entry(place).or_default().add(run));
        Ok(())
    }

    fn placeholder(&self) -> &str {
        if self.is_wanted { "" } else { "error\n" }
    }

    fn close(&self, _: &Look, piece: &mut Piece) {
        let totals = self.totals.lock().unwrap_or_else(PoisonError::into_inner);
        let heading = "engine seconds µs/puzzle nodes guesses propagations gave-up agree";
        let mut rows = vec![Vec::from_iter(heading.split(' ').map(str::to_owned))];
        rows.extend(totals.values().map(Total::row));
        if !totals.is_empty() {
            write_table(&rows, &mut piece.text);
        }
    }
}

impl Total {
    fn add(&mut self, run: &EngineRun) {
        let (gave_up, [nodes, guesses, propagations]) = (run.status == Status::GaveUp, self.work);
        (self.engine, self.puzzles, self.seconds) =
            (run.engine, self.puzzles + 1, self.seconds + run.seconds);
        self.work = [
            nodes + run.work.nodes,
            guesses + run.work.guesses,
            propagations + run.work.propagations,
        ];
        self.gave_up += u64::from(gave_up);
        self.agreed += u64::from(run.agrees && !gave_up);
    }

    fn row(&self) -> Vec<String> {
        let each = 1e6 * self.seconds / self.puzzles as f64;
        let mut row =
            vec![self.engine.to_string(), format!("{:.3}", self.seconds), format!("{each:.1}")];
        row.extend(self.work.iter().chain([&self.gave_up]).map(u64::to_string));
        row.push(format!("{}/{}", self.agreed, self.puzzles - self.gave_up));
        row
    }
}

/// The first column is set to the left, and the rest to the right.
fn write_table(rows: &[Vec<String>], out: &mut Vec<u8>) {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in rows {
        let _ = write!(out, "{:<1$}", row[0], width(0));
        for (column, text) in row.iter().enumerate().skip(1) {
            let _ = write!(out, "  {text:>0$}", width(column));
        }
        out.push(b'\n');
    }
}

impl Pretty for Compared {
    fn pretty(&self, _: &Record, page: &mut Page) {
        page.say(self.status());
    }
}
