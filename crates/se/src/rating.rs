//! A point on the scale.

use std::fmt;
use std::str::FromStr;

/// A rating, in whole tenths. It prints and parses as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// 0.0: no step was taken.
    pub const ZERO: Rating = Rating(0);
    /// 20.0: the rules cannot finish the puzzle.
    pub const UNSOLVED: Rating = Rating(200);

    /// The rating of so many tenths: 72 is 7.2.
    pub const fn from_tenths(tenths: u8) -> Rating {
        Rating(tenths)
    }

    /// The inverse of [`Rating::from_tenths`].
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> f64 {
        f64::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Text that is not a [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number from 0 to 20 with at most one decimal, such as 7.2")]
#[non_exhaustive]
pub struct RatingError;

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Rating, RatingError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        match (whole.parse::<u8>(), tenth.as_bytes()) {
            (Ok(whole @ 0..20), &[tenth @ b'0'..=b'9']) => Ok(Rating(10 * whole + (tenth - b'0'))),
            (Ok(20), b"0") => Ok(Rating::UNSOLVED),
            _ => Err(RatingError),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_print_and_parse_as_decimals() {
        for rating in (0..=200).map(Rating) {
            assert_eq!(rating.to_string(), format!("{:.1}", f64::from(rating)));
            assert_eq!(rating.to_string().parse(), Ok(rating));
        }
        assert_eq!("7".parse(), Ok(Rating(70)));
        for text in ["", ".", "7.", ".5", "7.25", "-1", "20.1", "26", "1e1", "7.é"] {
            assert_eq!(text.parse::<Rating>(), Err(RatingError), "{text}");
        }
    }
}
