//! The form that answers take.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

use super::Page;
use super::reply::COMMON_FIELDS;
use super::template::Template;
use crate::args::OutputArgs;
use crate::input::About;

pub(crate) struct Look {
    pub(super) form: Form,
    /// A lone puzzle is drawn, whatever the form.
    draws_lone: bool,
    pub(super) colour: bool,
    pub(super) names_files: bool,
    pub(crate) keep: bool,
}

pub(super) enum Form {
    Line,
    Pretty,
    Json,
    Template(Template),
}

impl Look {
    pub(crate) fn new(
        args: &OutputArgs,
        fields: &[&str],
        several_inputs: bool,
    ) -> anyhow::Result<Look> {
        let form = match &args.format {
            Some(template) => {
                Form::Template(Template::parse(template, &[COMMON_FIELDS, fields].concat())?)
            }
            None if args.json => Form::Json,
            None if args.pretty => Form::Pretty,
            None => Form::Line,
        };
        let on_terminal = args.output.is_none() && io::stdout().is_terminal();
        Ok(Look {
            draws_lone: on_terminal && !args.plain && matches!(form, Form::Line),
            form,
            colour: on_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            names_files: several_inputs,
            keep: args.keep,
        })
    }

    /// This look, but drawing every puzzle if it would draw a lone one.
    pub(crate) fn drawing_all(self) -> Look {
        if self.draws_lone { Look { form: Form::Pretty, ..self } } else { self }
    }

    pub(super) fn form_for(&self, chunk: &About) -> &Form {
        if self.draws_lone && chunk.is_lone { &Form::Pretty } else { &self.form }
    }

    /// Whether the answers to a chunk take the form of a pipe.
    pub(crate) fn has_lines_for(&self, chunk: &About) -> bool {
        matches!(self.form_for(chunk), Form::Line)
    }

    /// A page to draw on.
    pub(crate) fn page<'a>(&self, out: &'a mut Vec<u8>) -> Page<'a> {
        Page::new(out, self.colour)
    }

    /// Whether answers are written as JSON or into a template, not in the command's own words.
    pub(crate) fn uses_fields(&self) -> bool {
        matches!(self.form, Form::Json | Form::Template(_))
    }
}
