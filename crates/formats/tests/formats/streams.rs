//! Pipes, compression and limits.

use std::io::{self, Cursor, Read};

use clewdoku_formats::{
    ReadError, ReadOptions, Reader, Record, Target, read_bare_or_some, read_some,
};

use crate::*;

/// A pipe with nothing more in it for now.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("stalled"))
    }
}

/// Some text over and over, for ever.
struct Endless(Cursor<Vec<u8>>);

impl Endless {
    fn of(text: &str) -> Endless {
        Endless(Cursor::new(text.repeat(1 + 4096 / text.len()).into()))
    }
}

impl Read for Endless {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
        self.0.read(into)
    }
}

fn reader(source: impl Read + Send + 'static) -> Reader {
    Reader::new("input", source, &ReadOptions::default())
}

#[test]
fn a_complete_puzzle_is_handed_over_without_another_read() {
    let record = &records(PUZZLE)[0];
    let texts =
        [Target::Line, Target::Sukaku, Target::Grid, Target::Pencil, Target::Json, Target::Url];
    let others =
        [format!("{PUZZLE}\r"), "1..4........4..1\n".into(), format!("puzzle,id\n{PUZZLE},1\n")];
    for text in texts.map(|target| written(record, target)).into_iter().chain(others) {
        let mut results = Vec::new();
        assert!(read_some(&mut reader(Cursor::new(text.clone()).chain(Stalled)), &mut results));
        assert!(matches!(results[..], [Ok(_)]), "{text}: {results:?}");
    }
}

#[test]
fn a_failed_read_ends_the_input_after_the_records_before_it() {
    let results: Vec<_> =
        reader(Cursor::new(format!("{PUZZLE}\n{OTHER}")).chain(Stalled)).collect();
    let [Ok(_), Err(error)] = &results[..] else { panic!("{results:?}") };
    assert_eq!((error.cause(), error.is_record()), ("cannot read the input: stalled", false));
}

#[test]
fn endless_puzzles_come_in_bounded_batches() {
    let grid = pieces(PUZZLE, 9).join("\n");
    for (head, body) in [("", PUZZLE), ("", &grid), ("[", &format!("'{PUZZLE}',")), (PUZZLE, "x")] {
        let mut reader =
            reader(Cursor::new(format!("{head}\n")).chain(Endless::of(&format!("{body}\n"))));
        for _ in 0..20 {
            let mut results = Vec::new();
            assert!(read_some(&mut reader, &mut results) && results.len() < 8192, "{body}");
        }
    }
}

#[test]
fn bare_lines_read_as_their_records_do() {
    let (run, zeros) = (format!("{PUZZLE}\n{OTHER}\r\n").repeat(200), PUZZLE.replace('.', "0"));
    let annotated = format!("{OTHER} # a note");
    for odd in
        ["", "# a remark", "# anti-knight", "rules: diagonal", &PUZZLE[1..], &zeros, &annotated]
    {
        let text = format!("{run}{odd}\n{run}{odd}\n{run}");
        let brief = |result: Result<Record, ReadError>| {
            let record = result.map_err(|error| error.to_string())?;
            Ok((
                record.puzzle().givens().values().to_vec(),
                record.puzzle().geometry().is_classic(),
            ))
        };
        let expected: Vec<Result<_, String>> =
            reader(Cursor::new(text.clone())).map(brief).collect();

        let (mut reader, mut found, mut spared) = (reader(Cursor::new(text)), Vec::new(), 0);
        let (mut bare, mut results) = (Vec::new(), Vec::new());
        while read_bare_or_some(&mut reader, &mut bare, &mut results) {
            assert!(bare.is_empty() != results.is_empty());
            spared += bare.len();
            found.extend(bare.drain(..).map(|values| Ok((values.to_vec(), true))));
            found.extend(results.drain(..).map(brief));
        }
        assert_eq!(found, expected, "{odd}");
        assert!(spared > 100, "{odd}");
    }
}

#[test]
fn endless_input_without_puzzles_is_refused() {
    for (head, body, cause) in [
        ("", "\n", "no puzzle in over 200000 lines"),
        ("", "1", "no puzzle in over 32 MiB"),
        ("", &("1 2 3 ".repeat(10_000) + "\n"), "no puzzle in over 1000000 words"),
        ("", "[\n", "nested over 64 deep"),
        ("[", "[0,0,0,0,0,0,0,0,0],[[\n", "nested over 64 deep"),
        (
            "[\n",
            &format!("[{}],\n", "0,".repeat(32))
                .repeat(999)
                .replace(",\n", &format!("{:4000}\n", "")),
            "takes over 4 MiB",
        ),
        ("<opensudoku><!--", &format!("{:999}\n", ""), "over 4 MiB"),
    ] {
        let last = reader(Cursor::new(head.to_owned()).chain(Endless::of(body)))
            .last()
            .unwrap()
            .unwrap_err();
        assert!(last.cause().contains(cause) && !last.is_record(), "{last}");
    }
}

#[test]
fn a_line_that_is_too_long_costs_only_itself() {
    for (length, cause) in [(70_000, "over 64 KiB"), (5 << 20, "4 MiB or more")] {
        let input = format!("{PUZZLE}\n{}\n{OTHER}\n", "1".repeat(length));
        let results: Vec<_> = reader(Cursor::new(input)).collect();
        let [Ok(_), Err(error), Ok(last)] = &results[..] else { panic!("{results:?}") };
        assert!(error.cause().contains(cause) && last.line() == 3, "{error}");
    }
}

#[test]
fn other_kinds_of_file_are_refused_by_name() {
    assert_refused(b"PK\x03\x04....", "a zip archive or a workbook");
    assert_refused(b"%PDF-1.7", "a PDF");
}

#[test]
fn results_are_small() {
    assert!(size_of::<Result<Record, ReadError>>() <= 144);
}

#[cfg(feature = "compression")]
mod compressed {
    use flate2::Compression;
    use flate2::read::GzEncoder;
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::*;

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packed = Vec::new();
        GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).unwrap();
        packed
    }

    fn zstd(bytes: &[u8]) -> Vec<u8> {
        compress_to_vec(bytes, CompressionLevel::Fastest)
    }

    #[test]
    fn all_members_and_frames_are_read() {
        let text = format!("{PUZZLE}\n{OTHER}\n");
        let (head, tail) = text.as_bytes().split_at(100);
        let skippable = b"\x50\x2a\x4d\x18\x01\0\0\0?".to_vec();
        assert_eq!(outline([gzip(head), gzip(tail)].concat()), [PUZZLE, OTHER]);
        assert_eq!(outline([zstd(head), skippable, zstd(tail)].concat()), [PUZZLE, OTHER]);
        assert_eq!(records(gzip(&samples::sample("utf16le-bom.txt"))).len(), 2);
    }

    #[test]
    fn damage_is_reported() {
        for packed in [gzip, zstd].map(|pack| pack(format!("{PUZZLE}\n").as_bytes())) {
            let (last, rest) = packed.split_last().unwrap();
            for damaged in [rest.to_vec(), [rest, &[!last]].concat()] {
                assert!(outline(damaged).last().unwrap().contains("cannot unpack"));
            }
        }
        assert_refused(gzip(&gzip(PUZZLE.as_bytes())), "compressed twice");
        assert_refused(b"\x28\xb5\x2f\xfd\x00\x88\x01\0\0", "window is over 16 MiB");
    }
}

#[test]
fn an_opensudoku_file_has_a_name_and_reads_back_at_any_length() {
    let (prologue, game) =
        (Target::OpenSudoku.prologue(), written(&records(PUZZLE)[0], Target::OpenSudoku));
    assert!(prologue.ends_with("</name>\n"));
    let games = Endless::of(&format!("{game}{:4000}\n", ""));
    assert_eq!(
        reader(Cursor::new(prologue).chain(games)).map_while(Result::ok).take(5000).count(),
        5000
    );
}
