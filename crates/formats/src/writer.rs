//! Writing many records as one file.

use crate::dropped::Dropped;
use crate::formats::table;
use crate::record::Record;
use crate::target::{Target, Unwritable};

/// Writes one file: the [`prologue`](Writer::prologue), the records with the target's
/// [`separator`](Target::separator) between them, and its [`epilogue`](Target::epilogue).
///
/// Unlike [`Target::write`], it gives a table a column for the solution and for each other field of
/// the first record. What a later record has beyond those goes into its annotation.
#[derive(Clone, Debug)]
pub struct Writer {
    target: Target,
    layout: table::Layout,
}

impl Writer {
    /// A writer for the file that starts with `first`.
    pub fn new(target: Target, first: Option<&Record>) -> Writer {
        Writer { target, layout: first.map(table::Layout::of).unwrap_or_default() }
    }

    /// A whole file that has one record, and what would not read back.
    pub fn file(target: Target, record: &Record) -> Result<(Vec<u8>, Dropped), Unwritable> {
        let writer = Writer::new(target, Some(record));
        let mut file = writer.prologue();
        let dropped = writer.write(record, &mut file)?;
        file.extend(target.epilogue().bytes());
        Ok((file, dropped))
    }

    /// What comes before the first record.
    pub fn prologue(&self) -> Vec<u8> {
        match self.target {
            Target::Csv => self.layout.header(),
            target => target.prologue().into(),
        }
    }

    /// Appends a record as [`Target::write`] does.
    pub fn write(&self, record: &Record, out: &mut Vec<u8>) -> Result<Dropped, Unwritable> {
        if self.target != Target::Csv {
            return self.target.write(record, out);
        }
        self.layout.write(record, out);
        Ok(Dropped::by(self.target, record))
    }
}
