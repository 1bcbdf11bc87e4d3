//! Serde helpers for the values that cross as text: names, ratings, patterns and the like.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use serde_json::Value;

/// What can be parsed, and says why not.
pub trait Parsed: FromStr<Err: Display> {}

impl<T: FromStr<Err: Display>> Parsed for T {}

/// Parses a string, or a number as it is written.
pub(super) fn parse<T: Parsed, E: Error>(value: Value) -> Result<T, E> {
    match value {
        Value::String(text) => text.parse().map_err(E::custom),
        Value::Number(number) => number.to_string().parse().map_err(E::custom),
        other => Err(E::custom(format_args!("need a string, not {:.40}", other.to_string()))),
    }
}

pub fn parsed<'de, D: Deserializer<'de>, T: Parsed>(from: D) -> Result<T, D::Error> {
    parse(Value::deserialize(from)?)
}

pub fn parsed_option<'de, D: Deserializer<'de>, T: Parsed>(from: D) -> Result<Option<T>, D::Error> {
    Option::deserialize(from)?.map(parse).transpose()
}

pub fn parsed_list<'de, D: Deserializer<'de>, T: Parsed>(from: D) -> Result<Vec<T>, D::Error> {
    Vec::deserialize(from)?.into_iter().map(parse).collect()
}

pub fn shown<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub fn shown_option<S: Serializer>(value: &Option<impl Display>, to: S) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => to.collect_str(value),
        None => to.serialize_none(),
    }
}

pub fn shown_list<S: Serializer>(values: &[impl Display], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(values.iter().map(ToString::to_string))
}
