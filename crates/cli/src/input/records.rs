//! The inputs one record at a time, for a command that is no batch job.

use std::sync::Arc;

use anyhow::anyhow;
use clewdoku::Record;
use clewdoku::internal::pipeline::Source;

use super::{Chunk, Inputs};
use crate::output::report_warning;

impl Inputs {
    /// Each record with the name of its input, or why it cannot be read. Warnings are reported.
    pub(crate) fn records(mut self) -> impl Iterator<Item = anyhow::Result<(Arc<str>, Record)>> {
        self.announce();
        let chunks = std::iter::from_fn(move || {
            let mut chunk = Chunk::default();
            (self.fill(&mut chunk) > 0).then_some(chunk)
        });
        chunks.flat_map(|Chunk { records, info, .. }| {
            let name = Arc::<str>::from(info.name);
            info.warnings.iter().for_each(|warning| report_warning(&format!("{name}: {warning}")));
            let named = records.into_iter().map(move |record| {
                let record = record?;
                for warning in record.warnings() {
                    report_warning(&format!("{name}:{}: {warning}", record.line()));
                }
                Ok((Arc::clone(&name), record))
            });
            named.chain(info.failure.map(|failure| Err(anyhow!(failure))))
        })
    }
}
