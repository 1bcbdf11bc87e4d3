//! The rules that a caller states beside a puzzle, or wants of a new one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::wire;
use crate::{OptionsError, ReadOptions, Regions, Rules, RulesError, Shape, Variant};

/// The default is the classic 9x9 grid.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(rename = "Rules"))]
pub struct StatedRules {
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub size: Option<usize>,
    /// The rows and columns of a box, such as `"2x3"`.
    #[serde(
        rename = "box",
        serialize_with = "wire::shown_option",
        deserialize_with = "wire::parsed_option"
    )]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(rename = "box", optional, type = "string"))]
    pub shape: Option<Shape>,
    #[serde(serialize_with = "wire::shown_list", deserialize_with = "wire::parsed_list")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Variant[]"))]
    pub variants: Vec<Variant>,
    /// A jigsaw, with one symbol for each cell. In a wish, `"random"` draws one for each puzzle.
    #[serde(serialize_with = "wire::shown_option", deserialize_with = "wire::parsed_option")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "string"))]
    pub regions: Option<StatedRegions>,
    /// More rules, as they follow `#rules=` on a line: `"diagonal,cage:10:r1c1-r1c2"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub text: Option<String>,
}

/// A jigsaw's map, or the word `random`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatedRegions {
    Map(Regions),
    Random,
}

impl FromStr for StatedRegions {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<StatedRegions, RulesError> {
        if text == "random" {
            Ok(StatedRegions::Random)
        } else {
            text.parse().map(StatedRegions::Map)
        }
    }
}

impl fmt::Display for StatedRegions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StatedRegions::Map(map) => map.fmt(f),
            StatedRegions::Random => f.write_str("random"),
        }
    }
}

impl StatedRules {
    pub fn has_random_regions(&self) -> bool {
        self.regions == Some(StatedRegions::Random)
    }

    /// The options that read puzzles under these rules, and that give their [`ReadOptions::geometry`].
    pub fn options(&self) -> Result<ReadOptions, OptionsError> {
        if self.has_random_regions() {
            return Err(random_regions_fault("is only for making puzzles"));
        }
        self.fixed_options()
    }

    /// The same for the rules of a wish, less any regions that are still to be drawn.
    pub fn fixed_options(&self) -> Result<ReadOptions, OptionsError> {
        let mut options = ReadOptions::default();
        (options.size, options.shape) = (self.size, self.shape);
        options.variants = self.variants.clone();
        if let Some(StatedRegions::Map(map)) = &self.regions {
            options.regions = Some(map.clone());
        }
        options.with_rules(self.text.as_deref().unwrap_or_default())
    }
}

pub(super) fn random_regions_fault(fault: &str) -> OptionsError {
    RulesError::BadRule { rule: "regions:random".to_owned(), fault: fault.to_owned() }.into()
}

impl From<&Rules> for StatedRules {
    fn from(rules: &Rules) -> StatedRules {
        let constraints = Vec::from_iter(rules.constraints.iter().map(ToString::to_string));
        StatedRules {
            size: Some(rules.shape.size()),
            shape: rules.shape.has_boxes().then_some(rules.shape),
            variants: rules.variants.iter().copied().collect(),
            regions: rules.regions.clone().map(StatedRegions::Map),
            text: (!constraints.is_empty()).then(|| constraints.join(",")),
        }
    }
}
