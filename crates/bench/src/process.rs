//! Running programs and reading what they used.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use tempfile::TempDir;
use wait4::Wait4;

pub(crate) struct Bench {
    clew: PathBuf,
    runs: u16,
    scratch: TempDir,
}

#[derive(Clone, Copy)]
pub(crate) struct Usage {
    /// Seconds in the program and in the kernel for it.
    pub(crate) cpu: f64,
    pub(crate) wall: f64,
    /// Linux starts a child's peak at the size of its parent, so this is right only while the
    /// benchmark itself is small.
    pub(crate) peak_megabytes: f64,
}

pub(crate) type Trial<'a> = &'a mut dyn FnMut() -> anyhow::Result<Usage>;

impl Bench {
    pub(crate) fn new(clew: PathBuf, runs: u16) -> anyhow::Result<Bench> {
        Ok(Bench { clew, runs, scratch: TempDir::new()? })
    }

    pub(crate) fn input(&self) -> PathBuf {
        self.scratch.path().join("input")
    }

    /// Runs `clew` on the input file.
    pub(crate) fn clew(&self, args: &[&str]) -> anyhow::Result<Usage> {
        self.run(Command::new(&self.clew).args(args).arg(self.input()))
    }

    /// Runs `clew` with no input.
    pub(crate) fn clew_alone(&self, args: &[&str]) -> anyhow::Result<Usage> {
        self.run(Command::new(&self.clew).args(args))
    }

    /// Runs a command line in which `{file}` stands for the input file, and `{limit}` for `limit`.
    pub(crate) fn rival(&self, command: &str, limit: u64) -> anyhow::Result<Usage> {
        let words = shlex::split(command).context("the rival's command has an open quote")?;
        let (file, limit) = (self.input().display().to_string(), limit.to_string());
        let mut words =
            words.iter().map(|word| word.replace("{file}", &file).replace("{limit}", &limit));
        self.run(Command::new(words.next().context("the rival's command is empty")?).args(words))
    }

    /// The lines that the last program printed.
    pub(crate) fn output(&self) -> anyhow::Result<impl Iterator<Item = String> + use<>> {
        Ok(BufReader::new(File::open(self.output_path())?).lines().map_while(Result::ok))
    }

    /// Each trial's least times and greatest memory. The trials are interleaved, so that noise
    /// affects all alike.
    pub(crate) fn best<const N: usize>(
        &self,
        mut trials: [Trial; N],
    ) -> anyhow::Result<[Usage; N]> {
        let mut best = [Usage { cpu: f64::MAX, wall: f64::MAX, peak_megabytes: 0.0 }; N];
        for _ in 0..self.runs {
            for (trial, best) in trials.iter_mut().zip(&mut best) {
                let usage = trial()?;
                best.cpu = best.cpu.min(usage.cpu);
                best.wall = best.wall.min(usage.wall);
                best.peak_megabytes = best.peak_megabytes.max(usage.peak_megabytes);
            }
        }
        Ok(best)
    }

    fn output_path(&self) -> PathBuf {
        self.scratch.path().join("output")
    }

    fn run(&self, command: &mut Command) -> anyhow::Result<Usage> {
        command.stdin(Stdio::null()).stdout(File::create(self.output_path())?);
        let program = Path::new(command.get_program()).display().to_string();
        let start = Instant::now();
        let used = command.spawn().with_context(|| format!("cannot run {program}"))?.wait4()?;
        let wall = start.elapsed().as_secs_f64();
        // Status 1 only says that some puzzle has several solutions, or none.
        ensure!(matches!(used.status.code(), Some(0 | 1)), "{program} failed: {}", used.status);
        let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Usage { cpu, wall, peak_megabytes: used.rusage.maxrss as f64 / 1e6 })
    }
}
