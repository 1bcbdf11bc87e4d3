//! Ranges that include both their ends. They are typed as `22..26`, `hard..`, `..8.0` or one value
//! alone, and in JSON they are one value, or a pair in which null is an open end.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::se::Rating;
use crate::{Grade, Level};

/// What a range can be of.
pub trait Bound: Ord + Sized {
    /// What an open end stands for.
    const WIDEST: RangeInclusive<Self>;

    fn parse(text: &str) -> Result<Self, String>;
}

/// Parses a range as it is typed.
pub fn parse_range<T: Bound>(text: &str) -> Result<RangeInclusive<T>, String> {
    match text.split_once("..") {
        Some((low, high)) => between(low, high.strip_prefix('=').unwrap_or(high)),
        None => Ok(T::parse(text.trim())?..=T::parse(text.trim())?),
    }
}

/// An empty end is open.
fn between<T: Bound>(low: &str, high: &str) -> Result<RangeInclusive<T>, String> {
    let end = |text: &str, open: T| match text.trim() {
        "" => Ok(open),
        text => T::parse(text),
    };
    let (least, most) = T::WIDEST.into_inner();
    let range = end(low, least)?..=end(high, most)?;
    if range.is_empty() {
        Err(format!("the lower end comes first, as in {high}..{low}"))
    } else {
        Ok(range)
    }
}

pub(super) fn deserialize<'de, D: Deserializer<'de>, T: Bound>(
    from: D,
) -> Result<Option<RangeInclusive<T>>, D::Error> {
    let text = |end: &Value| match end {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let range = match Value::deserialize(from)? {
        Value::Null => return Ok(None),
        Value::Array(ends) if ends.len() == 2 => between(&text(&ends[0]), &text(&ends[1])),
        one => parse_range(&text(&one)),
    };
    range.map(Some).map_err(D::Error::custom)
}

impl Bound for usize {
    const WIDEST: RangeInclusive<usize> = 0..=usize::MAX;

    fn parse(text: &str) -> Result<usize, String> {
        text.parse().map_err(|_| "this takes a whole number, or a range such as 22..26".to_owned())
    }
}

impl Bound for Level {
    const WIDEST: RangeInclusive<Level> = Level::Easy..=Level::Extreme;

    fn parse(text: &str) -> Result<Level, String> {
        text.parse().map_err(|_| {
            let names = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
            format!("the levels are {names}; a range is written hard..master")
        })
    }
}

impl Bound for Grade {
    const WIDEST: RangeInclusive<Grade> = Grade::MIN..=Grade::MAX;

    fn parse(text: &str) -> Result<Grade, String> {
        text.parse().map_err(|error| format!("{error}; a range is written 1..3"))
    }
}

impl Bound for Rating {
    const WIDEST: RangeInclusive<Rating> = Rating::ZERO..=Rating::UNSOLVED;

    fn parse(text: &str) -> Result<Rating, String> {
        text.parse::<Rating>().map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_end_may_be_open_and_one_value_is_both() {
        let parsed =
            ["22..26", "22..=26", "22..", "..26", "24"].map(|text| parse_range(text).unwrap());
        assert_eq!(parsed, [22..=26, 22..=26, 22..=usize::MAX, 0..=26, 24..=24]);
        assert_eq!(parse_range("Hard..").unwrap(), Level::Hard..=Level::Extreme);
        assert_eq!(
            parse_range("7..8.5").unwrap(),
            Rating::from_tenths(70)..=Rating::from_tenths(85)
        );
    }

    #[test]
    fn a_bad_range_is_refused() {
        for text in ["", "22-26", "22...26", "1..2..3", "-1..", "hard"] {
            assert!(parse_range::<usize>(text).is_err(), "{text}");
        }
        let backwards = parse_range::<Level>("master..hard").unwrap_err();
        assert_eq!(backwards, "the lower end comes first, as in hard..master");
    }
}
