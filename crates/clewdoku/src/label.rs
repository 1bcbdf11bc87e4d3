//! Titles and file names with fields in them.

use std::str::FromStr;

use crate::{Date, Obstacle, Rater, Record};

/// The most digits that `{n:0W}` pads to.
const WIDEST_NUMBER: usize = 20;
/// The most bytes of a file's name that an annotation takes, of the 255 that file systems allow.
const LONGEST_STEM: usize = 100;

/// A title or a file's name, with fields that each puzzle fills.
///
/// | Field | Is |
/// |---|---|
/// | `{n}`, `{n:03}` | The puzzle's number, or that with zeros up to three digits |
/// | `{date}`, `{date:%d.%m.%Y}` | Its date, or that by the codes of `strftime` |
/// | `{annotation}` | What follows it on its line |
/// | `{grade}`, `{level}` | Its rating |
///
/// Other braces are text, and `{{n}}` is the text `{n}`.
///
/// ```
/// use clewdoku::{Label, LabelFields, ReadOptions, parse_record};
///
/// let record = parse_record("1234341221434..1 ../Week 1", &ReadOptions::default())?;
/// let fields = LabelFields::new(&record).with_number(7);
/// let label: Label = "{n:03} {annotation}".parse()?;
/// assert_eq!(label.text(&fields)?, "007 ../Week 1");
/// assert_eq!(label.file_name(&fields)?, "007 Week-1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Number { digits: usize },
    Date { format: String },
    Annotation,
    Grade,
    Level,
}

/// What a [`Label`] is filled from.
#[derive(Clone, Debug)]
pub struct LabelFields<'a> {
    record: &'a Record,
    number: u64,
    date: Option<Date>,
    rater: Rater,
}

/// Why a label cannot be read, or filled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabelError {
    /// What follows a field's colon means nothing.
    #[error("{0}")]
    Format(String),
    /// It has `{date}`, and the puzzle has none.
    #[error("{{date}} needs a date")]
    NoDate,
    /// It has `{grade}` or `{level}`, and the puzzle cannot be rated.
    #[error(transparent)]
    Unrated(#[from] Obstacle),
}

impl<'a> LabelFields<'a> {
    /// The fields of a record. Its number is 1, and it has no date.
    pub fn new(record: &'a Record) -> LabelFields<'a> {
        LabelFields { record, number: 1, date: None, rater: Rater::default() }
    }

    /// These fields with another `{n}`.
    #[must_use]
    pub fn with_number(self, number: u64) -> LabelFields<'a> {
        LabelFields { number, ..self }
    }

    /// These fields with a `{date}`.
    #[must_use]
    pub fn with_date(self, date: Date) -> LabelFields<'a> {
        LabelFields { date: Some(date), ..self }
    }

    /// These fields with the rater, and so the budget, for `{grade}` and `{level}`.
    #[must_use]
    pub fn with_rater(self, rater: Rater) -> LabelFields<'a> {
        LabelFields { rater, ..self }
    }
}

impl Label {
    /// Whether it has any field.
    pub fn has_fields(&self) -> bool {
        self.0.iter().any(|part| !matches!(part, Part::Text(_)))
    }

    /// Whether it has `{date}`.
    pub fn needs_date(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Date { .. }))
    }

    /// The label as a title.
    pub fn text(&self, fields: &LabelFields) -> Result<String, LabelError> {
        self.fill(fields, fields.record.annotation())
    }

    /// The label as a path. Of the annotation only letters, digits and `_` are kept, with a hyphen
    /// for each run of anything else, so it can name no other folder. If nothing is left, the number
    /// stands in. Two puzzles may still get one name.
    pub fn file_name(&self, fields: &LabelFields) -> Result<String, LabelError> {
        let stem = Some(file_stem(fields.record.annotation())).filter(|stem| !stem.is_empty());
        self.fill(fields, &stem.unwrap_or_else(|| fields.number.to_string()))
    }

    fn fill(&self, fields: &LabelFields, annotation: &str) -> Result<String, LabelError> {
        let (rater, puzzle) = (&fields.rater, fields.record.puzzle());
        let text = |part: &Part| match part {
            Part::Annotation => Ok(annotation.to_owned()),
            Part::Grade => Ok(rater.grade(puzzle)?.to_string()),
            Part::Level => Ok(rater.level(puzzle)?.to_string()),
            _ => part.without_puzzle(fields.number, fields.date).ok_or(LabelError::NoDate),
        };
        self.0.iter().map(text).collect()
    }
}

/// The path that a label gives any puzzle with this number and date, if there is just one.
pub fn file_name_ahead(label: &Label, number: u64, date: Option<Date>) -> Option<String> {
    label.0.iter().map(|part| part.without_puzzle(number, date)).collect()
}

impl Part {
    /// The field that is written between braces as `inner`, if that names one.
    fn field(inner: &str) -> Result<Option<Part>, LabelError> {
        let refuse = |hint: &str| LabelError::Format(format!("{{{inner}}} is no field; {hint}"));
        let (name, format) = inner.split_once(':').map_or((inner, None), |(a, b)| (a, Some(b)));
        Ok(Some(match (name, format) {
            ("n", None) => Part::Number { digits: 0 },
            ("n", Some(format)) => {
                let digits = format.strip_prefix('0').and_then(|digits| digits.parse().ok());
                let digits = digits.filter(|&digits| digits <= WIDEST_NUMBER);
                Part::Number { digits: digits.ok_or_else(|| refuse("{n:03} has three digits"))? }
            }
            ("date", None) => Part::Date { format: "%F".to_owned() },
            ("date", Some(format))
                if format.contains('%') && Date::SAMPLE.formatted(format).is_some() =>
            {
                Part::Date { format: format.to_owned() }
            }
            ("date", _) => return Err(refuse("a date's format is such as {date:%d.%m.%Y}")),
            ("annotation", None) => Part::Annotation,
            ("grade", None) => Part::Grade,
            ("level", None) => Part::Level,
            ("annotation" | "grade" | "level", _) => return Err(refuse("it takes no format")),
            _ => return Ok(None),
        }))
    }

    fn without_puzzle(&self, number: u64, date: Option<Date>) -> Option<String> {
        match self {
            Part::Text(text) => Some(text.clone()),
            Part::Number { digits } => Some(format!("{number:0digits$}")),
            Part::Date { format } => date?.formatted(format),
            Part::Annotation | Part::Grade | Part::Level => None,
        }
    }
}

impl FromStr for Label {
    type Err = LabelError;

    fn from_str(mut text: &str) -> Result<Label, LabelError> {
        let mut parts = Vec::new();
        while let Some((head, rest)) = text.split_once('}') {
            let field = match head.rsplit_once('{') {
                Some((before, inner)) => Part::field(inner)?.map(|field| (before, field)),
                None => None,
            };
            text = rest;
            match field {
                Some((before, _)) if before.ends_with('{') && rest.starts_with('}') => {
                    parts.push(Part::Text(format!("{before}{}", &head[before.len() + 1..])));
                }
                Some((before, field)) => parts.extend([Part::Text(before.to_owned()), field]),
                None => parts.push(Part::Text(format!("{head}}}"))),
            }
        }
        parts.push(Part::Text(text.to_owned()));
        Ok(Label(parts))
    }
}

fn file_stem(annotation: &str) -> String {
    let words = annotation.split(|c: char| !c.is_alphanumeric() && c != '_');
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].trim_end_matches('-');
    // On Windows these name a device, whatever ending follows.
    let bare = stem.trim_end_matches(char::is_numeric);
    let is_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].iter().any(|it| bare.eq_ignore_ascii_case(it));
    format!("{stem}{}", if is_device { "_" } else { "" })
}
