//! A puzzle as an entry of a collection.

use clewdoku::internal::moved;
use clewdoku::{CellSet, Dropped, Grid, Record, Target, Unwritable};

use crate::output::{Answer, Fields, Page, Reply, Status, grid_text, record_fields};

pub(super) struct Listing<'a> {
    pub(super) status: Status,
    /// What to write in the place of the record, and the name of its field.
    pub(super) isomorph: Option<(&'static str, &'a Record)>,
    /// Adds the command's other fields.
    pub(super) fields: &'a dyn Fn(&mut Fields),
}

impl Listing<'_> {
    /// The record's own puzzle, with nothing said about it.
    pub(super) const PLAIN: Listing<'static> =
        Listing { status: Status::Converted, isomorph: None, fields: &|_| {} };

    /// Writes it with its annotation, whether or not `--keep` asks for that.
    pub(super) fn send(&self, record: &Record, reply: &mut Reply) {
        if !reply.wants_lines() {
            // The answer has the record's own puzzle, beside the isomorph's solution and annotation.
            let both = self
                .isomorph
                .map(|(_, isomorph)| moved(isomorph, record.puzzle().clone(), Grid::clone));
            return reply.send(both.as_ref().unwrap_or(record), self);
        }
        reply.piece().worsen(self.exit());
        if reply.look().target().is_some() {
            reply.send_as_target(&self.shown(record));
        } else if let Err(why) = write(&self.shown(record), &mut reply.piece().text) {
            reply.refuse(record, &why.to_string(), "error\n");
        }
    }

    fn shown(&self, record: &Record) -> Record {
        match self.isomorph {
            Some((_, isomorph)) => isomorph.clone(),
            None => record.with_puzzle(record.puzzle().clone()),
        }
    }
}

/// A line of givens, or a Sukaku if there are eliminations to keep.
fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Unwritable> {
    let start = out.len();
    if Target::Line.write(record, out)?.contains(Dropped::CANDIDATES) {
        out.truncate(start);
        Target::Sukaku.write(record, out)?;
    }
    Ok(())
}

impl Answer for Listing<'_> {
    fn status(&self) -> Status {
        self.status
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        if write(&self.shown(record).without_annotation(), out).is_ok() {
            out.pop();
        }
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        if record.puzzle().candidates().is_some() {
            fields.extend(record_fields(&record.with_puzzle(record.puzzle().clone())));
        }
        fields.extend(
            record.solution().map(|grid| ("solution".into(), grid_text(record, grid).into())),
        );
        if let Some((name, _)) = self.isomorph {
            let mut line = Vec::new();
            self.line(record, &mut line);
            fields.insert(name.into(), String::from_utf8_lossy(&line).into());
        }
        (self.fields)(fields);
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let shown = self.shown(record);
        page.grid(&shown, shown.puzzle().givens(), CellSet::EMPTY);
        // Nothing else parts the drawings of a command that selects.
        if self.isomorph.is_none() {
            page.say("");
        }
    }
}
