//! gzip and zstd, with any number of members or frames.
//!
//! niffler would tell and unpack both, but its zstd is a C library, with which the crate no longer
//! builds for WebAssembly without clang.

use std::io::{self, BufRead, BufReader, Read};

use flate2::read::MultiGzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::Source;
use crate::limits::{MIB, WINDOW};

pub(super) fn gunzip(source: Source) -> io::Result<Source> {
    Ok(Box::new(Named("gzip", MultiGzDecoder::new(source))))
}

pub(super) fn unzstd(source: Source) -> io::Result<Source> {
    let mut frame = FrameDecoder::new();
    frame.set_max_window_size(WINDOW as u64);
    Ok(Box::new(Named("zstd", Zstd { source: BufReader::new(source), frame, in_frame: false })))
}

/// A decoder whose errors say which it is.
struct Named<R>(&'static str, R);

impl<R: Read> Read for Named<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.1.read(into).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot unpack the {} data: {error}", self.0))
        })
    }
}

/// The library's own stream stops after one frame, and checks no checksum.
struct Zstd {
    source: BufReader<Source>,
    frame: FrameDecoder,
    in_frame: bool,
}

impl Zstd {
    fn start_frame(&mut self) -> io::Result<()> {
        match self.frame.reset(&mut self.source) {
            Ok(()) => self.in_frame = true,
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                let mut skipped = self.source.by_ref().take(length.into());
                if io::copy(&mut skipped, &mut io::sink())? < length.into() {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
            }
            Err(FrameDecoderError::WindowSizeTooBig { .. }) => {
                return Err(io::Error::other(format!("its window is over {} MiB", WINDOW / MIB)));
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        Ok(())
    }

    fn end_frame(&mut self) -> io::Result<()> {
        self.in_frame = false;
        match self.frame.get_checksum_from_data() {
            Some(sum) if Some(sum) != self.frame.get_calculated_checksum() => {
                Err(io::Error::other("its checksum is wrong"))
            }
            _ => Ok(()),
        }
    }
}

impl Read for Zstd {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.in_frame {
                if self.source.fill_buf()?.is_empty() {
                    return Ok(0);
                }
                self.start_frame()?;
            } else if self.frame.can_collect() > 0 {
                return self.frame.read(into);
            } else if self.frame.is_finished() {
                self.end_frame()?;
            } else {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                self.frame.decode_blocks(&mut self.source, one_block).map_err(io::Error::other)?;
            }
        }
    }
}
