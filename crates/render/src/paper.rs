//! Sizes of paper.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

pub(crate) const INCH: f32 = 72.0;
pub(crate) const MILLIMETRE: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 4] =
    [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];

/// A length on paper. It parses from a number and `in`, `mm`, `cm` or `pt`, as in `0.75in`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "String")]
pub struct Length(pub(crate) f32);

/// The size of a page. It parses from `a4`, `a5`, `a6`, `b5` or `letter`, or from a width and a
/// height of 2 to 50 inches: `6x9`, or with another unit `148x210mm`. The default is A4.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct PageSize {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

/// Why some text is no length, no size of page, or no design for a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DesignError(pub(crate) String);

impl PageSize {
    const NAMED: [(&str, PageSize); 5] = [
        ("a4", PageSize::of(210.0, 297.0, MILLIMETRE)),
        ("a5", PageSize::of(148.0, 210.0, MILLIMETRE)),
        ("a6", PageSize::of(105.0, 148.0, MILLIMETRE)),
        ("b5", PageSize::of(176.0, 250.0, MILLIMETRE)),
        ("letter", PageSize::of(8.5, 11.0, INCH)),
    ];

    const fn of(width: f32, height: f32, unit: f32) -> PageSize {
        PageSize { width: width * unit, height: height * unit }
    }
}

impl Default for PageSize {
    fn default() -> PageSize {
        PageSize::NAMED[0].1
    }
}

/// Some text without its unit, and that unit in points.
fn split_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))
}

fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number| (0.0..1e6).contains(number))
}

impl FromStr for Length {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Length, DesignError> {
        let lower = text.trim().to_ascii_lowercase();
        let length = split_unit(&lower).and_then(|(amount, unit)| Some(number(amount)? * unit));
        let cause = || "a length is a number and in, mm, cm or pt, such as 0.75in".to_owned();
        length.map(Length).ok_or_else(|| DesignError(cause()))
    }
}

impl FromStr for PageSize {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<PageSize, DesignError> {
        let lower = text.trim().to_ascii_lowercase();
        if let Some(&(_, size)) = PageSize::NAMED.iter().find(|(name, _)| *name == lower) {
            return Ok(size);
        }
        let (sides, unit) = split_unit(&lower).unwrap_or((&lower, INCH));
        let sides = sides.split_once(['x', '×']).and_then(|(a, b)| number(a).zip(number(b)));
        let Some((width, height)) = sides else {
            let names = PageSize::NAMED.map(|(name, _)| name).join(", ");
            let cause =
                format!("a page is {names}, inches such as 6x9, or a size such as 148x210mm");
            return Err(DesignError(cause));
        };
        if [width, height].iter().any(|side| !(2.0 * INCH..=50.0 * INCH).contains(&(side * unit))) {
            let cause =
                "a page's sides are 2 to 50 inches; other units need a name, as in 148x210mm";
            return Err(DesignError(cause.to_owned()));
        }
        Ok(PageSize::of(width, height, unit))
    }
}

impl TryFrom<String> for Length {
    type Error = DesignError;

    fn try_from(text: String) -> Result<Length, DesignError> {
        text.parse()
    }
}

impl TryFrom<String> for PageSize {
    type Error = DesignError;

    fn try_from(text: String) -> Result<PageSize, DesignError> {
        text.parse()
    }
}

/// In inches, as printers state their rules.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}in", (self.0 / INCH * 1000.0).round() / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_named_or_measured() {
        let points = |text: &str| {
            text.parse().map(|page: PageSize| [page.width, page.height].map(f32::round))
        };
        assert_eq!(points("A4"), Ok([595.0, 842.0]));
        assert_eq!(points("6x9"), Ok([432.0, 648.0]));
        assert_eq!(points("8.5 × 11 in"), points("letter"));
        assert_eq!(points("14.8x21cm"), points("a5"));
        for bad in ["", "a9", "6x", "6x9x2", "148x210", "1x9", "nanxinf", "-6x9"] {
            assert!(points(bad).is_err(), "{bad}");
        }
        assert_eq!("12.7mm".parse::<Length>().unwrap().to_string(), "0.5in");
        assert!(["0.5", "-1in", "infin"].iter().all(|bad| bad.parse::<Length>().is_err()));
    }
}
