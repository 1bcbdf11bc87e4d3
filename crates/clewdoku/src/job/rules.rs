//! The rules that a caller states beside a puzzle, or wants of a new one.

use serde::{Deserialize, Serialize};

use super::wire;
use crate::{OptionsError, ReadOptions, Regions, Rules, Shape, Variant};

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
    /// A jigsaw, with one symbol for each cell.
    #[serde(serialize_with = "wire::shown_option", deserialize_with = "wire::parsed_option")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "string"))]
    pub regions: Option<Regions>,
    /// More rules, as they follow `#rules=` on a line: `"diagonal,cage:10:r1c1-r1c2"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub text: Option<String>,
}

impl StatedRules {
    /// The options that read puzzles under these rules, and that give their [`ReadOptions::geometry`].
    pub fn options(&self) -> Result<ReadOptions, OptionsError> {
        let mut options = ReadOptions::default();
        (options.size, options.shape) = (self.size, self.shape);
        (options.variants, options.regions) = (self.variants.clone(), self.regions.clone());
        options.with_rules(self.text.as_deref().unwrap_or_default())
    }
}

impl From<&Rules> for StatedRules {
    fn from(rules: &Rules) -> StatedRules {
        let constraints = Vec::from_iter(rules.constraints.iter().map(ToString::to_string));
        StatedRules {
            size: Some(rules.shape.size()),
            shape: rules.shape.has_boxes().then_some(rules.shape),
            variants: rules.variants.iter().copied().collect(),
            regions: rules.regions.clone(),
            text: (!constraints.is_empty()).then(|| constraints.join(",")),
        }
    }
}
