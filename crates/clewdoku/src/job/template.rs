//! A reply's fields in a text of the user's own.

use serde_json::Value;

use super::Envelope;
use crate::internal::{raw_annotation, raw_fields, write_value};

/// Text with `{field}`, `{field.part}` or `{field:csv}` in it. `{{`, `}}`, `\t`, `\n` and `\\` are escapes.
pub struct Template(Vec<Part>);

enum Part {
    Text(char),
    Field { name: String, as_csv: bool },
}

impl Template {
    /// `known` are the fields that it may name. An error goes on from the template as its subject.
    pub fn parse(mut text: &str, known: &[&str]) -> Result<Template, String> {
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
                        .ok_or("has a { with no }; write {{ for a brace")?;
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
    pub fn row(columns: &[&str]) -> Template {
        let cell =
            |name: &&str| [Part::Text(','), Part::Field { name: name.to_string(), as_csv: true }];
        Template(columns.iter().flat_map(cell).skip(1).collect())
    }

    /// Appends a line. A field that the reply lacks is empty.
    pub fn fill(&self, reply: &Envelope<impl serde::Serialize>, out: &mut Vec<u8>) {
        let mut fields = serde_json::to_value(reply).expect("every reply has a JSON form");
        // JSON has lost the bytes that are not UTF-8.
        if let Some(record) = reply.record {
            if let Some(annotation) = fields.get_mut("annotation") {
                *annotation = raw_annotation(record).into();
            }
            if let Some(own) = fields.get_mut("fields") {
                let raw = raw_fields(record).and_then(|json| serde_json::from_str(&json).ok());
                *own = raw.unwrap_or_default();
            }
        }
        for part in &self.0 {
            match part {
                Part::Text(text) => out.extend(text.encode_utf8(&mut [0; 4]).as_bytes()),
                Part::Field { name, as_csv } => {
                    let value = name.split('.').try_fold(&fields, |within, key| within.get(key));
                    write_value(&value.map(text_of).unwrap_or_default(), *as_csv, out);
                }
            }
        }
        out.push(b'\n');
    }
}

impl Part {
    fn field(text: &str, known: &[&str]) -> Result<Part, String> {
        let name = text.strip_suffix(":csv").unwrap_or(text);
        if !name.split('.').next().is_some_and(|outer| known.contains(&outer)) {
            return Err(format!(
                "has the unknown field {{{text}}}; this command has {}",
                known.join(", ")
            ));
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
