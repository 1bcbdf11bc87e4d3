//! `clew rate`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::ensure;
use clewdoku::internal::pipeline::Stopped;
use clewdoku::internal::{Batch, staging_paths};
use clewdoku::job::{
    Job, Rate, Rated, Reply, SE_IS_FOR_CLASSIC, Scale, Score, Status, Summary, Task,
};
use clewdoku::se::{Rating, Spread, Until};
use clewdoku::{Budget, Record, Technique, Values};

use crate::args::{BudgetArgs, JobArgs, name_of, one_of};
use crate::input::parse_file;
use crate::job::{self, Command};
use crate::output::{Exit, Look, Page, Piece, Pretty, Printer, write_json};
use crate::resume::{self, Resumable};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to measure: level, grade, score and effort; the level alone, which is much quicker; the
    /// grade alone; or ER/EP/ED, exactly as Sudoku Explainer 1.2.1 gives them. `se` may go with
    /// one of the others, as in level,se
    #[arg(long, value_delimiter = ',', default_value = "clew", ignore_case = true, value_parser = one_of(Scale::ALL))]
    scale: Vec<Scale>,

    /// Score with the values in this TOML file; `clew techniques --values` prints one to edit
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,

    /// Draw the distribution of the ratings, in the place of a line for each puzzle
    #[arg(long, conflicts_with_all = ["format", "path"])]
    summary: bool,

    /// Go on from the FILE.partial that an earlier run with these options and -o FILE left
    #[arg(long, requires = "output", conflicts_with_all = ["summary", "pretty"])]
    resume: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    se: SeArgs,
}

#[derive(clap::Args)]
#[group(id = "se")]
#[command(next_help_heading = "With --scale se")]
struct SeArgs {
    /// Stop once this rating is known
    #[arg(long, value_name = "FIGURE", value_enum, ignore_case = true)]
    until: Option<LastFigure>,

    /// Stop once ER is sure to be above this
    #[arg(long, value_name = "RATING")]
    ceiling: Option<Rating>,

    /// Print the steps that the ratings come from
    #[arg(long)]
    path: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LastFigure {
    /// The first step
    Ed,
    /// The hardest step up to the first digit
    Ep,
}

/// The options that the answers depend on, for the receipt of a run.
#[derive(serde::Serialize)]
struct NotedOptions {
    scale: String,
    values: Vec<String>,
    budget: Option<u64>,
    timeout: Option<f64>,
    until: Option<String>,
    ceiling: Option<f64>,
    path: bool,
}

impl Args {
    /// The scale that is not `se`, if there is one.
    fn main_scale(&self) -> Scale {
        self.scale.iter().copied().find(|&scale| scale != Scale::Se).unwrap_or(Scale::Se)
    }

    fn has_se(&self) -> bool {
        self.scale.contains(&Scale::Se)
    }

    fn check(&self) -> anyhow::Result<()> {
        let (Args { values, se, job: JobArgs { output, .. }, .. }, scale) =
            (self, self.main_scale());
        ensure!(
            self.scale.iter().all(|it| [scale, Scale::Se].contains(it)),
            "only se goes with another scale; clew has the level and the grade together"
        );
        ensure!(!self.summary || scale == Scale::Se || !self.has_se(), "a summary is of one scale");
        let has_se_options = se.until.is_some() || se.ceiling.is_some() || se.path;
        ensure!(self.has_se() || !has_se_options, "--until, --ceiling and --path need --scale se");
        ensure!(
            scale == Scale::Clew || values.is_none(),
            "--values is for the score, which this scale lacks"
        );
        let is_missing = |field: &&&str| !self.scale.iter().any(|it| it.fields().contains(field));
        for other in [Scale::Clew, Scale::Se] {
            for field in other.fields().iter().filter(is_missing) {
                ensure!(
                    !output.asks_for(field),
                    "{{{field}}} needs --scale {other}, or clew,se for both"
                );
            }
        }
        ensure!(!(self.summary && output.is_table()), "a summary is written as text or JSON");
        Ok(())
    }

    /// Also starts the threads that share a very hard puzzle, if they will be needed.
    fn request(&self) -> anyhow::Result<Rate> {
        let (output, threads, mut rate) =
            (&self.job.output, self.job.threads.count, Rate::on(self.main_scale()));
        rate.also_se = self.has_se();
        let needs_path =
            Scale::Clew.fields().iter().any(|&field| field != "level" && output.shows(field));
        if rate.scale == Scale::Clew && (self.summary || !needs_path) {
            rate.scale = Scale::Level;
        }
        if let Some(path) = &self.values {
            rate.values = parse_file(path, str::parse::<Values>)?;
        }
        rate.omits_grade = self.resumes_without_grades();
        rate.solution = output.uses_fields() && output.shows("solution");
        (rate.se.ceiling, rate.path) = (self.se.ceiling, self.se.path);
        rate.se.until = match self.se.until {
            Some(LastFigure::Ed) => Until::Ed,
            Some(LastFigure::Ep) => Until::Ep,
            None => Until::Er,
        };
        if self.has_se() && threads != Some(1) {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads.unwrap_or(0).into())
                .build_global()?;
            rate.se.spread = Spread::AllThreads;
        }
        Ok(rate)
    }

    /// Whether the run to resume began before there were grades, by its first line with a rating's fields.
    fn resumes_without_grades(&self) -> bool {
        let output = &self.job.output;
        let has_all_fields = output.uses_fields() && output.format.is_none();
        let path = output.output.as_deref().filter(|_| self.resume && has_all_fields);
        let partial = path.and_then(|path| File::open(&staging_paths(path)[0]).ok());
        let lines = partial.into_iter().flat_map(|file| BufReader::new(file).split(b'\n'));
        let (rated, graded) = match output.is_table() {
            true => (",techniques,se,above,path", ",grade"),
            false => (r#","techniques":{"#, r#","grade":"#),
        };
        let shows = |line: &[u8], field| String::from_utf8_lossy(line).contains(field);
        let first = lines.map_while(Result::ok).find(|line| shows(line, rated));
        first.is_some_and(|line| !shows(&line, graded))
    }

    fn resumable(&self, values: &Values) -> Resumable {
        let changed = Technique::ALL.iter().filter(|&&one| values.of(one) != one.value());
        let options = resume::given(NotedOptions {
            scale: Vec::from_iter(
                Scale::ALL.iter().filter(|it| self.scale.contains(it)).map(|it| it.name()),
            )
            .join(","),
            values: changed.map(|&one| format!("{one}={}", values.of(one))).collect(),
            budget: self.budget.budget,
            timeout: self.budget.timeout.map(|time| time.as_secs_f64()),
            until: self.se.until.map(name_of),
            ceiling: self.se.ceiling.map(f64::from),
            path: self.se.path,
        });
        Resumable { is_asked: self.resume, options }
    }
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<Exit> {
    args.check()?;
    let rate = args.request()?;
    if args.summary {
        args.job.output.pretty = false;
        args.job.output.plain |= args.job.output.output.is_none();
    }
    let summary = args.summary.then(|| Mutex::new(Summary::new(args.main_scale())));
    let (resumable, budget) = (args.resumable(&rate.values), args.budget.budget());
    match rate.omits_grade {
        true => job::run(&RateCommand::<false> { rate, summary, resumable }, &budget, &args.job),
        false => job::run(&RateCommand::<true> { rate, summary, resumable }, &budget, &args.job),
    }
}

struct RateCommand<const HAS_GRADE: bool> {
    rate: Rate,
    summary: Option<Mutex<Summary>>,
    resumable: Resumable,
}

impl<const HAS_GRADE: bool> RateCommand<HAS_GRADE> {
    fn summary(&self) -> Option<MutexGuard<'_, Summary>> {
        Some(self.summary.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<const HAS_GRADE: bool> Command for RateCommand<HAS_GRADE> {
    /// The grade is the last field.
    const FIELDS: &'static [&'static str] =
        Rate::FIELDS.split_at(Rate::FIELDS.len() - !HAS_GRADE as usize).0;

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        self.rate.batch(budget)
    }

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let (record, reply) = (task.record, self.rate.reply(task));
        self.summary().iter_mut().for_each(|summary| summary.add(&reply));
        match reply.status() {
            Status::Error => out.refuse(record, SE_IS_FOR_CLASSIC, self.placeholder()),
            _ if self.summary.is_some() => out.acknowledge(record, &reply),
            _ => out.send(record, &reply),
        }
        Ok(())
    }

    fn placeholder(&self) -> &str {
        if self.summary.is_some() { "" } else { "error\n" }
    }

    fn note_unreadable(&self) {
        self.summary().iter_mut().for_each(|summary| summary.add_unreadable());
    }

    fn resumable(&self) -> Option<&Resumable> {
        self.summary.is_none().then_some(&self.resumable)
    }

    fn close(&self, look: &Look, piece: &mut Piece) {
        match self.summary() {
            Some(summary) if look.uses_fields() => write_json(&*summary, &mut piece.text),
            Some(summary) => look.page(&mut piece.text).say(summary),
            None => {}
        }
    }
}

impl Pretty for Rated {
    fn pretty(&self, record: &Record, page: &mut Page) {
        page.givens(record);
        if let Some(grade) = self.grade {
            page.say(format_args!("Grade: {grade}, where newspapers print 1 to 5."));
        }
        match (self.level, &self.score) {
            (Some(level), Some(Score { score, effort: Some(effort), techniques, .. })) => {
                page.say(format_args!("Level: {level}. Score: {score}."));
                page.say(format_args!(
                    "Effort: about {effort:.1} times as long as a typical easy puzzle."
                ));
                techniques
                    .iter()
                    .for_each(|(one, count)| page.say(format_args!("{count:>5} {one}")));
            }
            (Some(level), _) => page.say(format_args!("Level: {level}.")),
            (None, _) => {}
        }
        self.path.iter().flatten().for_each(|step| page.paragraph("  ", step));
        if let Some([er, ep, ed]) = self.se.map(|se| se.texts(self.above)) {
            page.say("On the scale of Sudoku Explainer 1.2.1:");
            page.say(format_args!("  ER {er:>5}  the hardest step"));
            page.say(format_args!("  EP {ep:>5}  the hardest up to the first digit"));
            page.say(format_args!("  ED {ed:>5}  the first step"));
        }
    }
}
