//! The templates of `--format`.

use anyhow::{Context, bail};
use clewdoku::internal::{csv_field, printable};
use serde_json::Value;

/// Text with `{field}`, `{field.part}` or `{field:csv}` in it. `{{`, `}}`, `\t`, `\n` and `\\` are escapes.
pub(super) struct Template(Vec<Part>);

enum Part {
    Text(char),
    Field { name: String, as_csv: bool },
}

impl Template {
    pub(super) fn parse(mut text: &str, known: &[&str]) -> anyhow::Result<Template> {
        const ESCAPES: [(&str, char); 5] =
            [("{{", '{'), ("}}", '}'), (r"\t", '\t'), (r"\n", '\n'), (r"\\", '\\')];
        let mut parts = Vec::new();
        while let Some(first) = text.chars().next() {
            let escape = ESCAPES
                .iter()
                .find_map(|&(from, to)| Some((Part::Text(to), text.strip_prefix(from)?)));
            let (part, rest) = match escape {
                Some(escape) => escape,
                None if first == '{' => {
                    let (field, rest) = text[1..]
                        .split_once('}')
                        .context("--format has a { with no }; write {{ for a brace")?;
                    (Part::field(field, known)?, rest)
                }
                None => (Part::Text(first), &text[first.len_utf8()..]),
            };
            parts.push(part);
            text = rest;
        }
        Ok(Template(parts))
    }

    /// A row of a CSV table.
    pub(super) fn row(columns: &[&str]) -> Template {
        let cell =
            |name: &&str| [Part::Text(','), Part::Field { name: name.to_string(), as_csv: true }];
        Template(columns.iter().flat_map(cell).skip(1).collect())
    }

    /// A field that an answer lacks is empty.
    pub(super) fn fill(&self, fields: &Value, out: &mut Vec<u8>) {
        for part in &self.0 {
            match part {
                Part::Text(text) => out.extend(text.encode_utf8(&mut [0; 4]).as_bytes()),
                Part::Field { name, as_csv } => {
                    let value = name.split('.').try_fold(fields, |within, key| within.get(key));
                    let value = value.map(text_of).unwrap_or_default();
                    let value = printable(&value);
                    out.extend(
                        if *as_csv { csv_field(&value) } else { value.as_ref().into() }.as_bytes(),
                    );
                }
            }
        }
    }
}

impl Part {
    fn field(text: &str, known: &[&str]) -> anyhow::Result<Part> {
        let name = text.strip_suffix(":csv").unwrap_or(text);
        if !name.split('.').next().is_some_and(|outer| known.contains(&outer)) {
            bail!(
                "--format has the unknown field {{{text}}}; this command has {}",
                known.join(", ")
            );
        }
        Ok(Part::Field { name: name.to_owned(), as_csv: name != text })
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text_of).collect::<Vec<_>>().join(" "),
        Value::Bool(_) | Value::Number(_) | Value::Object(_) => value.to_string(),
    }
}
