//! Tests of the techniques, against a plain solver and the checker.

mod chains;
mod forcing;
mod forgeries;
mod methods;
mod oracle;
mod paths;
mod patterns;
mod positions;
mod soundness;
mod support;
