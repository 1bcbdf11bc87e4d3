//! `clew analyze`.

use std::io::Write;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Analysis, Count, Outcome, Rater, Record};

use super::judged::Judged;
use crate::args::{BudgetArgs, JobArgs};
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    job::run(&Analyze(Rater::default().with_budget(args.budget.budget())), &args.job)
}

struct Analyze(Rater);

impl Command for Analyze {
    const FIELDS: &'static [&'static str] = &[
        "reason",
        "solutions",
        "clues",
        "minimal",
        "symmetry",
        "backdoor",
        "backdoor_exact",
        "depth",
        "depth_exact",
        "automorphisms",
    ];

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        reply.send(record, &Judged { finding: self.0.analyze(record.puzzle()), solution: None });
        Ok(())
    }
}

impl Answer for Analysis {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let Analysis { clues, is_minimal, symmetry, backdoor, depth, automorphisms, .. } = self;
        let _ = write!(
            out,
            "clues={clues} minimal={is_minimal} symmetry={symmetry} backdoor={backdoor} depth={depth} \
             automorphisms={automorphisms}"
        );
    }

    fn fields(&self, _: &Record, fields: &mut Fields) {
        fields.insert("clues".into(), self.clues.into());
        fields.insert("minimal".into(), self.is_minimal.into());
        fields.insert("symmetry".into(), self.symmetry.name().into());
        for (name, measure) in [("backdoor", self.backdoor), ("depth", self.depth)] {
            let (Count::Exactly(size) | Count::AtLeast(size)) = measure;
            fields.insert(name.into(), size.into());
            fields.insert(format!("{name}_exact"), matches!(measure, Count::Exactly(_)).into());
        }
        fields.insert("automorphisms".into(), self.automorphisms.into());
    }

    fn pretty(&self, _: &Record, page: &mut Page) {
        let Analysis { clues, symmetry, backdoor, depth, automorphisms, .. } = self;
        let needed = if self.is_minimal {
            "all needed"
        } else {
            "not all needed (`clew check --minimal` says which)"
        };
        page.say(format_args!("Clues:    {clues}, {needed}"));
        page.say(format_args!("Symmetry: {symmetry}"));
        page.say(format_args!(
            "Backdoor: {backdoor} (the fewest lucky guesses after which singles finish it)"
        ));
        page.say(format_args!(
            "Depth:    {depth} (how deeply trial and error with singles must nest)"
        ));
        page.say(format_args!(
            "Automorphisms: {automorphisms} (the ways to move its cells that only relabel its digits)"
        ));
    }
}
