//! The library's requests and replies, which cross as JSON.

use clewdoku::Budget;
use clewdoku::job::{Job, Reply, Status, parse_request};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::invalid;
use crate::record::Record;
use crate::watch::{Limits, watch};

pub(crate) fn request<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    parse_request(json.as_bytes()).map_err(invalid)
}

pub(crate) fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("every reply has a JSON form")
}

/// A reply's JSON, with its status.
pub(crate) fn with_status<R: Reply>(reply: &R) -> String {
    #[derive(Serialize)]
    struct Fields<'a, R> {
        status: Status,
        #[serde(flatten)]
        reply: &'a R,
    }
    json(&Fields { status: reply.status(), reply })
}

/// The reply to a job, which Ctrl-C can end.
pub(crate) fn run<J: Job<Reply: Send>>(
    py: Python<'_>,
    job: &J,
    record: &Record,
    limits: Limits,
) -> PyResult<J::Reply> {
    watch(py, limits, |budget: Budget| job.run(&record.0, &budget))
}
