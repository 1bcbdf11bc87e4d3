//! What each kind of step adds to the score.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use clewdoku_logic::Technique;
use serde::Deserialize;

const VERSION: u32 = 1;

/// A value for each technique. The default has those of the catalogue.
///
/// It parses from TOML, in which any technique may be left out, and prints as that:
///
/// ```toml
/// version = 1
///
/// [values]
/// x-wing = 140
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values {
    replaced: BTreeMap<Technique, u32>,
}

/// Why some text is no table of values. It shows the line at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ValuesError(String);

impl Values {
    /// What one step of this technique adds.
    pub fn of(&self, technique: Technique) -> u32 {
        self.replaced.get(&technique).copied().unwrap_or(technique.value())
    }

    /// These values, with one replaced.
    #[must_use]
    pub fn with(mut self, technique: Technique, value: u32) -> Values {
        self.replaced.insert(technique, value);
        self
    }
}

impl FromStr for Values {
    type Err = ValuesError;

    fn from_str(text: &str) -> Result<Values, ValuesError> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File {
            #[serde(rename = "version")]
            _version: Option<u32>,
            values: BTreeMap<Technique, u32>,
        }

        let refuse = |error: toml::de::Error| ValuesError(error.to_string());
        // A later version may have keys that this one would stumble over first.
        match toml::from_str::<Header>(text).map_err(refuse)?.version {
            None | Some(VERSION) => {
                Ok(Values { replaced: toml::from_str::<File>(text).map_err(refuse)?.values })
            }
            Some(version) => {
                Err(ValuesError(format!("values of version {version}, need {VERSION}")))
            }
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = {VERSION}\n\n[values]")?;
        Technique::ALL
            .iter()
            .try_for_each(|&technique| writeln!(f, "{technique} = {}", self.of(technique)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_replaces_only_the_values_that_it_names() {
        let values: Values = "\u{feff}[values]\r\nX-Wing = 7\r\n".parse().unwrap();
        assert_eq!(values, Values::default().with(Technique::XWing, 7));
        let again: Values = values.to_string().parse().unwrap();
        assert!(
            Technique::ALL.iter().all(|&technique| again.of(technique) == values.of(technique))
        );
    }

    #[test]
    fn a_bad_file_is_refused_with_its_line_and_cause() {
        let cause = |text: &str| text.parse::<Values>().unwrap_err().to_string();
        let unknown = cause("[values]\nx-wing = 1\nz-wing = 2");
        assert!(unknown.contains("line 3") && unknown.contains("unknown technique"), "{unknown}");
        assert!(cause("[values]\nx-wing = -1").contains("line 2"));
        assert!(cause("x-wing = 1").contains("`values`"));
        assert_eq!(cause("version = 2\nnew = true"), "values of version 2, need 1");
    }
}
