//! The npm package's types, as TypeScript.

use std::fmt::Display;

use clewdoku::job::{Filter, Generate, Sort, SortKey, StatedRules, Status};
use ts_rs::{Config, TS};

use crate::failure::Code;
use crate::game::GameJson;
use crate::print::{BookCover, BookDesign, BookSection, BookText};

/// A module that declares every request and reply.
pub fn declarations() -> String {
    let config = &Config::new().with_large_int("number");
    let statuses = Status::ALL.iter().filter(|&&status| status != Status::Converted);
    let mut parts = vec![
        "// Written by scripts/generate-types from the Rust types. Do not edit.".to_owned(),
        "import type { Range } from \"./types.js\";".to_owned(),
        union("Level", "The levels, easiest first.", clewdoku::Level::ALL),
        union("SortKey", "What puzzles can be ordered by.", SortKey::ALL),
        union("Status", "How a puzzle turned out. A later release may add more.", statuses),
        union(
            "ErrorCode",
            "Why a call has no answer. A later release may add codes.",
            Code::ALL.map(Code::name),
        ),
        declaration::<GameJson>(config),
        declaration::<StatedRules>(config),
        declaration::<Generate>(config),
        declaration::<Filter>(config),
        declaration::<Sort>(config),
        declaration::<BookDesign>(config),
        declaration::<BookCover>(config),
        declaration::<BookSection>(config),
        declaration::<BookText>(config),
    ];
    parts.extend(crate::json::declarations(config));
    parts.join("\n\n") + "\n"
}

pub(crate) fn declaration<T: TS>(config: &Config) -> String {
    format!("{}export {}", T::docs().unwrap_or_default(), T::decl(config))
}

fn union(name: &str, about: &str, values: impl IntoIterator<Item: Display>) -> String {
    let values = Vec::from_iter(values.into_iter().map(|value| format!("\"{value}\"")));
    format!("/** {about} */\nexport type {name} = {};", values.join(" | "))
}
