//! `clewdoku._engine`, the native half of the Python package. It only translates.
//!
//! It is private, and speaks in records, bytes, tuples and JSON. The classes that users see are in
//! `python/clewdoku`, and `_engine.pyi` there declares all that is here.

mod batch;
mod book;
mod climb;
mod daily;
mod digits;
mod draw;
mod explain;
mod failure;
mod files;
mod make;
mod names;
mod rate;
mod read;
mod record;
mod request;
mod solve;
mod watch;

/// The native half of the package. It is private.
#[pyo3::pymodule]
mod _engine {
    #[pymodule_export]
    use crate::{
        batch::{Task, failure_statuses, records, run},
        book::{Book, check_design},
        climb::Climber,
        daily::{daily, label},
        draw::{Picture, walkthrough},
        explain::{after, explain, heading, hint, judge, steps, verify},
        files::Output,
        make::{Generator, canonical, fingerprint, minimize, near, shuffle, suggest},
        names::{engines, levels, techniques},
        rate::{analyze, rate, values},
        read::{Reader, Reading},
        record::Record,
        solve::{Solutions, check, compare, count, solutions, solve, true_candidates},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
