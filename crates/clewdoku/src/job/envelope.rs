//! A reply with the fields that say which record it answers.

use serde::Serialize;
use serde_json::Value;

use super::{GridText, Reply, Status};
use crate::Record;
use crate::internal::rules_text;

/// One object of `clew --json`.
#[derive(Serialize)]
pub struct Envelope<'a, R> {
    status: Status,
    /// The name of the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    line: u64,
    puzzle: Option<GridText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    annotation: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    fields: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(flatten)]
    reply: Option<&'a R>,
    #[serde(skip)]
    pub(super) record: Option<&'a Record>,
}

/// The names of the fields that any reply has around it.
pub const COMMON_FIELDS: &[&str] =
    &["status", "file", "line", "puzzle", "rules", "annotation", "fields"];

impl<'a, R: Reply> Envelope<'a, R> {
    pub fn new(record: &'a Record, reply: &'a R) -> Self {
        let record = reply.subject().unwrap_or(record);
        Envelope {
            status: reply.status(),
            file: None,
            line: record.line(),
            puzzle: Some(GridText::new(record.puzzle().givens(), record)),
            rules: rules_text(record),
            annotation: record.annotation(),
            fields: record.fields().and_then(|json| serde_json::from_str(&json).ok()),
            error: None,
            reply: Some(reply),
            record: Some(record),
        }
    }
}

impl<'a> Envelope<'a, ()> {
    /// For a record that could not be read or answered.
    pub fn error(line: u64, cause: &'a str) -> Self {
        Envelope {
            status: Status::Error,
            file: None,
            line,
            puzzle: None,
            rules: None,
            annotation: "",
            fields: None,
            error: Some(cause),
            reply: None,
            record: None,
        }
    }
}
