//! Where results go. However the run ends, they are whole lines, and a file has its name only if it
//! has them all.

use std::fs::File;
use std::io::{self, IoSlice, IsTerminal, Write};
use std::path::{self, Component, Path, Prefix};

use anyhow::{Context, bail, ensure};
use clewdoku::internal::{StagedFile, StagingError, staging_paths};
use same_file::Handle;

use super::interrupt::Watched;
use super::messages::report_note;
use super::{interrupt, progress};
use crate::disk;
use crate::input::protected;
use crate::resume::receipt_of;

/// A pipe takes a write of up to this many bytes whole or not at all.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

pub(crate) enum Destination {
    Terminal,
    Pipe(Box<dyn Write + Send>),
    /// A file that the shell opened, or a device.
    Direct(Box<dyn Write + Send>),
    Staged(Watched),
}

impl Destination {
    /// Opens a file to write from its start, or else standard output.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Destination> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return match Handle::stdout() {
                _ if io::stdout().is_terminal() => Ok(Destination::Terminal),
                Ok(stdout) => Destination::stream(stdout.as_file(), Box::new(io::stdout())),
                Err(_) => Ok(Destination::Direct(Box::new(io::stdout()))),
            };
        };
        if !is_staged(path) {
            let file =
                File::options().append(true).open(path).with_context(|| cannot_write(path))?;
            return Destination::stream(&file.try_clone()?, Box::new(file));
        }
        let mut file = Destination::lock(path)?;
        ensure!(
            file.is_empty() || !receipt_of(file.partial()).exists(),
            "{} has the answers of an earlier `clew rate`; go on from them with --resume, or delete it",
            file.partial().display()
        );
        if let Some(kept) = file.start_afresh()? {
            report_note(&format!("what an earlier run left unfinished is now {}", kept.display()));
        }
        Ok(Destination::Staged(Watched::new(file)))
    }

    /// The partial file of `path`, with whatever an earlier run left in it.
    pub(crate) fn lock(path: &Path) -> anyhow::Result<StagedFile> {
        for existing in staging_paths(path).iter().filter(|path| path.is_file()) {
            Handle::from_path(existing).map_or(Ok(()), |file| refuse_input(&file))?;
        }
        Ok(StagedFile::open(path, &[])?)
    }

    fn stream(file: &File, out: Box<dyn Write + Send>) -> anyhow::Result<Destination> {
        if disk::length(file).is_some() {
            refuse_input(&Handle::from_file(file.try_clone()?)?)?;
            return Ok(Destination::Direct(out));
        }
        #[cfg(unix)]
        if std::os::unix::fs::FileTypeExt::is_char_device(&file.metadata()?.file_type()) {
            return Ok(Destination::Direct(out));
        }
        Ok(Destination::Pipe(out))
    }

    /// Whether it is a file or a device, where nobody waits for each line.
    pub(super) fn is_file(&self) -> bool {
        matches!(self, Destination::Direct(_) | Destination::Staged(_))
    }

    pub(super) fn name(&self) -> String {
        match self {
            Destination::Staged(file) => file.with(|file| file.partial().display().to_string()),
            _ => "the output".to_owned(),
        }
    }

    /// Writes binary output, such as a PDF.
    pub(super) fn write_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Destination::Terminal => io::stdout().write_all(bytes).and(io::stdout().flush()),
            Destination::Pipe(out) | Destination::Direct(out) => {
                out.write_all(bytes).and(out.flush())
            }
            Destination::Staged(file) => file.with(|file| file.file().write_all(bytes)),
        }
    }

    pub(super) fn write_lines(&mut self, lines: &[u8]) -> io::Result<()> {
        match self {
            Destination::Terminal => {
                progress::with_bar_hidden(|| write_in_atomic_parts(&mut io::stdout(), lines))
            }
            Destination::Pipe(out) => write_in_atomic_parts(out, lines),
            Destination::Direct(out) => interrupt::uninterrupted(|| out.write_all(lines)),
            Destination::Staged(file) => {
                interrupt::uninterrupted(|| file.with(|file| file.file().write_all(lines)))
            }
        }
    }

    /// Writes several texts of whole lines, to a file in one call.
    pub(super) fn write_together(&mut self, texts: &[Vec<u8>]) -> io::Result<()> {
        match self {
            Destination::Direct(out) => interrupt::uninterrupted(|| write_all_vectored(out, texts)),
            Destination::Staged(file) => interrupt::uninterrupted(|| {
                file.with(|file| write_all_vectored(&mut file.file(), texts))
            }),
            _ => texts.iter().try_for_each(|lines| self.write_lines(lines)),
        }
    }

    /// Gives a file its name.
    pub(super) fn complete(self) -> anyhow::Result<()> {
        let Destination::Staged(file) = self else { return Ok(()) };
        Ok(file.take().complete()?)
    }

    /// Removes a file that is of no use unless it is whole.
    pub(super) fn discard(self) {
        if let Destination::Staged(file) = self {
            file.take().discard();
        }
    }

    /// Leaves a file that lacks some results under its partial name, or removes it if it has none.
    pub(super) fn abandon(self) {
        if matches!(&self, Destination::Staged(file) if !file.with(StagedFile::is_empty)) {
            report_note(&format!("some results are missing, so the rest stay in {}", self.name()));
        }
    }
}

/// A write to a pipe can block for ever, so an interrupt cannot wait for it. Instead each write is
/// whole lines, and small enough to be atomic.
fn write_in_atomic_parts(out: &mut dyn Write, mut lines: &[u8]) -> io::Result<()> {
    while !lines.is_empty() {
        let fitting = lines.get(..PIPE_BUF).and_then(|most| most.iter().rposition(|&b| b == b'\n'));
        let (now, later) = lines.split_at(fitting.map_or(lines.len(), |end| end + 1));
        out.write_all(now)?;
        lines = later;
    }
    Ok(())
}

/// Whether output to this path grows under another name. To replace a file that the shell has opened
/// would lose what else goes there.
pub(crate) fn is_staged(path: &Path) -> bool {
    let streams = ["-", "/dev/stdout", "/dev/stderr"].map(Path::new);
    let is_open =
        streams.contains(&path) || path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd");
    !is_open && !is_windows_device(path) && (path.is_file() || !path.exists())
}

/// Such as `NUL`, which has no metadata to show that it exists.
fn is_windows_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

pub(super) fn cannot_write(path: &Path) -> String {
    match path == Path::new("-") {
        true => "cannot write the output".to_owned(),
        false => format!("cannot write {}", path.display()),
    }
}

fn refuse_input(output: &Handle) -> anyhow::Result<()> {
    protected::name_of(output).map_or(Ok(()), |name| bail!(StagingError::IsInput(name)))
}

fn write_all_vectored(out: &mut impl Write, texts: &[Vec<u8>]) -> io::Result<()> {
    let mut slices = Vec::from_iter(texts.iter().map(|text| IoSlice::new(text)));
    let (written, mut rest) = (out.write_vectored(&slices)?, &mut slices[..]);
    IoSlice::advance_slices(&mut rest, written);
    rest.iter().try_for_each(|slice| out.write_all(slice))
}
