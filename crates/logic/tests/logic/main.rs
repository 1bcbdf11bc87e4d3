//! Tests of the techniques, against a plain solver and the checker.
#![allow(clippy::disallowed_types, reason = "the list is meant for `src/techniques`")]

mod chains;
mod counterexample;
mod forcing;
mod forgeries;
mod hardest;
mod lemmas;
mod lessons;
mod methods;
mod oracle;
mod paths;
mod patterns;
mod positions;
mod rules;
mod soundness;
mod support;
