//! The days of a dated series.

use std::fmt::{self, Write};
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};

/// A day of the years 1000 to 9999. It parses from, and prints as, `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

/// Some text is no day of the calendar.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a year, a month and a day of that month, such as 2027-01-31")]
#[non_exhaustive]
pub struct DateError;

impl Date {
    /// Any date, for trying a format on.
    pub(crate) const SAMPLE: Date = Date(NaiveDate::from_ymd_opt(2027, 1, 31).unwrap());

    fn within_range(date: NaiveDate) -> Option<Date> {
        (1000..=9999).contains(&date.year()).then_some(Date(date))
    }

    /// The date so many days later, or if that is negative, earlier. `None` outside the years of a date.
    pub fn plus_days(self, days: i64) -> Option<Date> {
        Date::within_range(self.0.checked_add_signed(TimeDelta::try_days(days)?)?)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// Counts the first of January of the year 1 as day 1.
    pub(crate) fn number(self) -> u64 {
        self.0.num_days_from_ce().unsigned_abs().into()
    }

    /// By the codes of `strftime`. `None` if one is unknown, or is for a time of day.
    pub(crate) fn formatted(self, format: &str) -> Option<String> {
        let mut text = String::new();
        write!(text, "{}", self.0.format(format)).ok().map(|()| text)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Date, DateError> {
        text.parse().ok().and_then(Date::within_range).ok_or(DateError)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
