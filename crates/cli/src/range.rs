//! Ranges as they are typed: `22..26`, `hard..`, `..8.0`, or one value alone.

use std::ops::RangeInclusive;

use anyhow::{Context, ensure};
use clewdoku::Level;
use clewdoku::se::Rating;

/// What a range can be of.
pub(crate) trait Bound: Ord + Sized {
    /// What an open end stands for.
    const WIDEST: RangeInclusive<Self>;

    fn parse(text: &str) -> anyhow::Result<Self>;
}

/// Parses a range that includes both its ends. It serves as a `value_parser`.
pub(crate) fn range<T: Bound>(text: &str) -> anyhow::Result<RangeInclusive<T>> {
    let Some((low, high)) = text.split_once("..") else {
        return Ok(T::parse(text.trim())?..=T::parse(text.trim())?);
    };
    let end = |text: &str, open: T| match text.trim() {
        "" => Ok(open),
        text => T::parse(text),
    };
    let high = high.strip_prefix('=').unwrap_or(high);
    let (least, most) = T::WIDEST.into_inner();
    let range = end(low, least)?..=end(high, most)?;
    ensure!(!range.is_empty(), "the lower end comes first, as in {high}..{low}");
    Ok(range)
}

impl Bound for usize {
    const WIDEST: RangeInclusive<usize> = 0..=usize::MAX;

    fn parse(text: &str) -> anyhow::Result<usize> {
        text.parse().ok().context("this takes a whole number, or a range such as 22..26")
    }
}

impl Bound for Level {
    const WIDEST: RangeInclusive<Level> = Level::Easy..=Level::Extreme;

    fn parse(text: &str) -> anyhow::Result<Level> {
        let mut levels = Level::ALL.iter().copied();
        levels.find(|level| level.name().eq_ignore_ascii_case(text)).with_context(|| {
            let names = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
            format!("the levels are {names}; a range is written hard..master")
        })
    }
}

impl Bound for Rating {
    const WIDEST: RangeInclusive<Rating> = Rating::ZERO..=Rating::UNSOLVED;

    fn parse(text: &str) -> anyhow::Result<Rating> {
        Ok(text.parse()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_end_may_be_open_and_one_value_is_both() {
        let parsed = ["22..26", "22..=26", "22..", "..26", "24"].map(|text| range(text).unwrap());
        assert_eq!(parsed, [22..=26, 22..=26, 22..=usize::MAX, 0..=26, 24..=24]);
        assert_eq!(range("Hard..").unwrap(), Level::Hard..=Level::Extreme);
        assert_eq!(range("7..8.5").unwrap(), Rating::from_tenths(70)..=Rating::from_tenths(85));
    }

    #[test]
    fn a_bad_range_is_refused() {
        for text in ["", "22-26", "22...26", "1..2..3", "-1..", "hard"] {
            assert!(range::<usize>(text).is_err(), "{text}");
        }
        let backwards = range::<Level>("master..hard").unwrap_err();
        assert_eq!(backwards.to_string(), "the lower end comes first, as in hard..master");
    }
}
