//! The form that answers take.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use anyhow::{anyhow, bail};
use clewdoku::job::{COMMON_FIELDS, Template};
use clewdoku::{Notation, Record, Target, Writer};

use super::Page;
use crate::args::OutputArgs;
use crate::input::ChunkInfo;

pub(crate) struct Look {
    pub(super) form: Form,
    /// A lone puzzle is drawn, whatever the form.
    draws_lone: bool,
    colour: bool,
    pub(crate) notation: Notation,
    pub(super) names_files: bool,
    pub(crate) keep: bool,
    /// The format of a list of puzzles, if it is not lines.
    pub(crate) writer: Option<(Target, Writer)>,
    /// What comes before the first answer.
    pub(crate) prologue: Vec<u8>,
}

pub(super) enum Form {
    Line,
    Pretty,
    Json,
    Template(Template),
}

impl Look {
    /// The look for answers that have these fields of their own.
    pub(crate) fn new(
        args: &OutputArgs,
        fields: &[&str],
        several_inputs: bool,
    ) -> anyhow::Result<Look> {
        let known = [COMMON_FIELDS, fields].concat();
        let mut prologue = String::new();
        let form = match (&args.format, args.target()) {
            (Some(template), _) => Form::Template(
                Template::parse(template, &known).map_err(|why| anyhow!("--format {why}"))?,
            ),
            (None, Some(Target::Csv)) => {
                let is_shown = |field: &&str| several_inputs || *field != "file";
                let columns = Vec::from_iter(known.iter().copied().filter(is_shown));
                prologue = columns.join(",") + "\n";
                Form::Template(Template::row(&columns))
            }
            _ if args.is_json() => Form::Json,
            (None, Some(target)) => {
                bail!("this writes answers, not puzzles as {target}; `clew convert` writes those")
            }
            _ if args.pretty => Form::Pretty,
            _ => Form::Line,
        };
        Ok(Look { prologue: prologue.into(), ..Look::of(form, args, several_inputs) })
    }

    /// The look for a command that lists puzzles. They take the format that the file's name asks for.
    pub(crate) fn listing(
        args: &OutputArgs,
        fields: &[&str],
        several_inputs: bool,
    ) -> anyhow::Result<Look> {
        let Some(target) = args.target() else { return Look::new(args, fields, several_inputs) };
        let (writer, prologue) =
            (Some((target, Writer::new(target, None))), target.prologue().into());
        Ok(Look { writer, prologue, ..Look::of(Form::Line, args, several_inputs) })
    }

    fn of(form: Form, args: &OutputArgs, several_inputs: bool) -> Look {
        let on_terminal = args.output.is_none() && io::stdout().is_terminal();
        Look {
            draws_lone: on_terminal && !args.plain && matches!(form, Form::Line),
            form,
            colour: on_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            notation: Notation::default(),
            names_files: several_inputs,
            keep: args.keep,
            writer: None,
            prologue: Vec::new(),
        }
    }

    /// This look, but drawing every puzzle if it would draw a lone one.
    pub(crate) fn drawing_all(self) -> Look {
        if self.draws_lone { Look { form: Form::Pretty, ..self } } else { self }
    }

    pub(super) fn form_for(&self, chunk: &ChunkInfo) -> &Form {
        if self.draws_lone && chunk.is_lone { &Form::Pretty } else { &self.form }
    }

    /// Whether the answers to several puzzles take the form of a pipe.
    pub(crate) fn has_lines(&self) -> bool {
        matches!(self.form, Form::Line)
    }

    #[inline]
    pub(crate) fn target(&self) -> Option<Target> {
        self.writer.as_ref().map(|&(target, _)| target)
    }

    /// Gives a table of puzzles the columns of its first record.
    pub(crate) fn fit_to(&mut self, first: Option<&Record>) {
        if let Some((target, writer)) = &mut self.writer {
            *writer = Writer::new(*target, first);
            self.prologue = writer.prologue();
        }
    }

    /// What comes after the last answer.
    pub(crate) fn epilogue(&self) -> &'static str {
        self.target().map_or("", Target::epilogue)
    }

    /// A page to draw on.
    pub(crate) fn page<'a>(&self, out: &'a mut Vec<u8>) -> Page<'a> {
        Page::new(out, self.colour, self.notation)
    }

    /// Whether answers are written as JSON or into a template, not in the command's own words.
    pub(crate) fn uses_fields(&self) -> bool {
        matches!(self.form, Form::Json | Form::Template(_))
    }
}
