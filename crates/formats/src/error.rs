//! Saying what is wrong, and where.

use std::fmt;
use std::ops::Range;

use crate::input::Line;
use crate::text::{printable, repaired};

/// What a parser found wrong with a line.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    cause: String,
    help: Option<String>,
    /// The bytes of [`Line::text`] to put a mark under.
    span: Option<Range<usize>>,
    is_of_size: bool,
}

impl Fault {
    pub(crate) fn new(cause: impl ToString) -> Fault {
        Fault { cause: cause.to_string(), help: None, span: None, is_of_size: false }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Fault {
        Fault { help: Some(help.into()), ..self }
    }

    /// The cause, and the help after it.
    pub(crate) fn in_one_line(self) -> String {
        Vec::from_iter([self.cause].into_iter().chain(self.help)).join("; ")
    }

    pub(crate) fn at(self, span: Range<usize>) -> Fault {
        Fault { span: Some(span), ..self }
    }

    /// Marks the fault of a grid that would do, were another size expected.
    pub(crate) fn of_size(self) -> Fault {
        Fault { is_of_size: true, ..self }
    }

    /// This fault, shown in its line.
    pub(crate) fn on(self, line: &Line) -> ReadError {
        let span = self.span.clone().unwrap_or(0..line.text().len());
        let mut error = self.on_line(line.number());
        error.0.excerpt = (!line.text().is_empty()).then(|| Excerpt::new(line, span));
        error
    }

    /// This fault, in a line whose text is not at hand.
    pub(crate) fn on_line(self, line: u64) -> ReadError {
        ReadError(Box::new(Report {
            cause: printable(&repaired(&self.cause)).replace('\t', " "),
            help: self.help,
            file: String::new(),
            line,
            excerpt: None,
            is_record: true,
            is_of_size: self.is_of_size,
        }))
    }
}

/// Ends the cause of a version that is not known.
pub(crate) const PERHAPS_NEWER: &str = "a newer Clewdoku may have written it";

/// A record, or a file, that could not be read. It prints as a compiler's error does:
///
/// ```text
/// the letter 'O' at cell 5, need a digit from 1 to 9 or a blank
///  --> puzzles.txt:3:5
///   |
/// 3 | 2000O0000307900080800430000000009800000312000000070300980000700040008501050100400
///   |     ^
///   |
///   = help: is it a mistyped zero?
/// ```
///
/// Whatever the input and its name hold, the message has no control characters but its line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    cause: String,
    help: Option<String>,
    file: String,
    line: u64,
    excerpt: Option<Excerpt>,
    is_record: bool,
    is_of_size: bool,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// What was found and what was expected, in one line.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What may have gone wrong, or what to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Whether it stands in the place of one record. If not, it concerns the whole input, and
    /// nothing follows it.
    pub fn is_record(&self) -> bool {
        self.0.is_record
    }

    pub(crate) fn in_file(mut self, name: &str) -> ReadError {
        self.0.file = printable(name).replace('\t', " ");
        self
    }

    /// Names what stated the size, if the size is what is wrong.
    pub(crate) fn with_size_from(mut self, source: &str, size: usize) -> ReadError {
        if self.0.is_of_size {
            self.0.cause += &format!(", as {source} is for {size}x{size} grids");
            self.0.help = None;
        }
        self
    }

    pub(crate) fn fatal(mut self) -> ReadError {
        self.0.is_record = false;
        self
    }
}

impl fmt::Display for ReadError {
    #[cfg(not(target_os = "unknown"))]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

        let Report { cause, help, file, line, excerpt, .. } = &*self.0;
        let report = Group::with_title(Level::ERROR.no_name().primary_title(cause));
        let report = match excerpt {
            Some(Excerpt { text, mark }) => {
                let snippet = Snippet::source(text).path(file).line_start(*line as usize);
                report.element(snippet.annotation(AnnotationKind::Primary.span(mark.clone())))
            }
            None => report.element(Origin::path(file).line(*line as usize)),
        };
        let report = report.elements(help.iter().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().render(&[report]))
    }

    #[cfg(target_os = "unknown")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { cause, help, file, line, .. } = &*self.0;
        write!(f, "{file}:{line}: {cause}")?;
        help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for ReadError {}

/// The text around a fault, safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    /// The bytes of `text` that are at fault.
    mark: Range<usize>,
}

impl Excerpt {
    /// The bytes kept from the fault on: a whole 9x9 puzzle and a little more.
    const WIDTH: usize = 90;

    fn new(line: &Line, span: Range<usize>) -> Excerpt {
        let (before, marked) = (line.original(0..span.start), line.original(span));
        let rest = &line.raw()[before.len()..];
        let shown = &rest[..rest.floor_char_boundary(Self::WIDTH)];
        let (marked, after) = shown.split_at(marked.len().min(shown.len()));
        let [before, marked, after] =
            [before, marked, after].map(|text| printable(&repaired(text)).replace('\t', " "));
        let tail = if shown.len() < rest.len() { "…" } else { "" };
        Excerpt {
            mark: before.len()..before.len() + marked.len(),
            text: before + &marked + &after + tail,
        }
    }
}
