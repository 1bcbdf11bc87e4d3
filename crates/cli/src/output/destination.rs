//! Where results go. However the run ends, they are whole lines, and a file has its name only if it
//! has them all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use same_file::Handle;

use super::messages::report_note;
use super::{interrupt, progress};
use crate::input::{Decoder, Inputs};

/// A pipe takes a write of up to this many bytes whole or not at all.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

pub(super) struct Destination {
    out: Box<dyn Write + Send>,
    kind: Kind,
}

enum Kind {
    Terminal,
    Pipe,
    /// A file that the shell opened, or a device.
    Direct,
    /// A file that grows as `partial` and then takes the place of `whole`.
    Staged {
        partial: PathBuf,
        whole: PathBuf,
    },
}

impl Destination {
    pub(super) fn open(
        path: Option<&Path>,
        inputs: &Inputs<impl Decoder>,
    ) -> anyhow::Result<Destination> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let kind = match Handle::stdout() {
                _ if io::stdout().is_terminal() => Kind::Terminal,
                Ok(stdout) => kind_of(&stdout, inputs)?,
                Err(_) => Kind::Direct,
            };
            return Ok(Destination { out: Box::new(io::stdout()), kind });
        };
        if !is_staged(path) {
            let file =
                File::options().append(true).open(path).with_context(|| cannot_write(path))?;
            let kind = kind_of(&Handle::from_file(file.try_clone()?)?, inputs)?;
            return Ok(Destination { out: Box::new(file), kind });
        }
        let (partial, whole) = staging(path, inputs)?;
        let file = File::create(&partial).with_context(|| cannot_write(&partial))?;
        if let Ok(replaced) = whole.metadata() {
            // Some file systems have no permissions to keep.
            let _ = file.set_permissions(replaced.permissions());
        }
        Ok(Destination { out: Box::new(file), kind: Kind::Staged { partial, whole } })
    }

    /// Goes on writing to the partial file of `path`, after its first `length` bytes.
    pub(super) fn reopen(path: &Path, length: u64, inputs: &Inputs) -> anyhow::Result<Destination> {
        let (partial, whole) = staging(path, inputs)?;
        let file = File::options().append(true).open(&partial);
        let file = file.and_then(|file| file.set_len(length).map(|()| file));
        let file = file.with_context(|| cannot_write(&partial))?;
        Ok(Destination { out: Box::new(file), kind: Kind::Staged { partial, whole } })
    }

    pub(super) fn name(&self) -> String {
        match &self.kind {
            Kind::Staged { partial, .. } => partial.display().to_string(),
            Kind::Terminal | Kind::Pipe | Kind::Direct => "the output".to_owned(),
        }
    }

    /// Writes what is not made of lines.
    pub(super) fn write_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes).and_then(|()| self.out.flush())
    }

    pub(super) fn write_lines(&mut self, lines: &[u8]) -> io::Result<()> {
        match self.kind {
            Kind::Direct | Kind::Staged { .. } => interrupt::held_off(|| self.out.write_all(lines)),
            Kind::Terminal => progress::aside(|| self.write_in_atoms(lines)),
            Kind::Pipe => self.write_in_atoms(lines),
        }
    }

    /// These writes can block for ever, so an interrupt must not wait for one.
    fn write_in_atoms(&mut self, mut lines: &[u8]) -> io::Result<()> {
        while !lines.is_empty() {
            let fitting =
                lines.get(..PIPE_BUF).and_then(|most| most.iter().rposition(|&b| b == b'\n'));
            let (now, later) = lines.split_at(fitting.map_or(lines.len(), |end| end + 1));
            self.out.write_all(now)?;
            lines = later;
        }
        Ok(())
    }

    /// Gives a file its name.
    pub(super) fn complete(self) -> anyhow::Result<()> {
        drop(self.out);
        let Kind::Staged { partial, whole } = self.kind else { return Ok(()) };
        fs::rename(&partial, &whole)
            .with_context(|| format!("cannot rename {} to {}", partial.display(), whole.display()))
    }

    /// Removes a file that is of no use unless it is whole.
    pub(super) fn discard(self) {
        drop(self.out);
        if let Kind::Staged { partial, .. } = self.kind {
            let _ = fs::remove_file(partial);
        }
    }

    /// Leaves a file that lacks some results under its partial name, or removes it if it has none.
    pub(super) fn abandon(self) {
        drop(self.out);
        let Kind::Staged { partial, .. } = self.kind else { return };
        if partial.metadata().is_ok_and(|file| file.len() > 0) || fs::remove_file(&partial).is_err()
        {
            report_note(&format!(
                "some results are missing, so the rest stay in {}",
                partial.display()
            ));
        }
    }
}

/// The name that an output file has while it grows, and the one that it gets. Neither is an input.
pub(crate) fn staging(
    path: &Path,
    inputs: &Inputs<impl Decoder>,
) -> anyhow::Result<(PathBuf, PathBuf)> {
    // A link stays a link: it is the file behind it that is replaced.
    let whole =
        if path.is_symlink() { path.canonicalize().unwrap_or(path.into()) } else { path.into() };
    let partial = whole.with_added_extension("partial");
    for existing in [&whole, &partial].into_iter().filter(|path| path.is_file()) {
        Handle::from_path(existing).map_or(Ok(()), |file| spare_inputs(&file, inputs))?;
    }
    Ok((partial, whole))
}

/// Whether output to this path grows under another name. To replace a file that the shell has opened
/// would lose what else goes there.
pub(super) fn is_staged(path: &Path) -> bool {
    let streams = ["-", "/dev/stdout", "/dev/stderr"].map(Path::new);
    let is_open =
        streams.contains(&path) || path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd");
    !is_open && (path.is_file() || !path.exists())
}

pub(super) fn cannot_write(path: &Path) -> String {
    match path == Path::new("-") {
        true => "cannot write the output".to_owned(),
        false => format!("cannot write {}", path.display()),
    }
}

fn kind_of(output: &Handle, inputs: &Inputs<impl Decoder>) -> anyhow::Result<Kind> {
    let file_type = output.as_file().metadata()?.file_type();
    if file_type.is_file() {
        spare_inputs(output, inputs)?;
    }
    #[cfg(unix)]
    let never_blocks =
        file_type.is_file() || std::os::unix::fs::FileTypeExt::is_char_device(&file_type);
    #[cfg(not(unix))]
    let never_blocks = file_type.is_file();
    Ok(if never_blocks { Kind::Direct } else { Kind::Pipe })
}

fn spare_inputs(output: &Handle, inputs: &Inputs<impl Decoder>) -> anyhow::Result<()> {
    match inputs.name_of(output) {
        Some(name) => {
            bail!("{name} is an input, so it cannot also take the output; choose another file")
        }
        None => Ok(()),
    }
}
