//! The vocabulary in JSON: a cell is `"r1c2"`, a house `"row 3"`, a digit `5`, a set `[1,5]`.

use std::borrow::Cow;

use serde::de::{Deserialize, Deserializer, Error, Unexpected};
use serde::ser::{Serialize, Serializer};

use crate::{Coordinates, Digit, DigitSet, HouseName};

impl Serialize for Coordinates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.short_name() {
            Some(name) => serializer.serialize_str(name),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Coordinates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Coordinates, D::Error> {
        named(deserializer, Coordinates::parse, "a cell such as r1c2")
    }
}

impl Serialize for HouseName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for HouseName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<HouseName, D::Error> {
        named(deserializer, HouseName::parse, "a house such as row 3")
    }
}

fn named<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    parse: fn(&str) -> Option<T>,
    expected: &str,
) -> Result<T, D::Error> {
    let name = Cow::<str>::deserialize(deserializer)?;
    parse(&name).ok_or_else(|| Error::invalid_value(Unexpected::Str(&name), &expected))
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Digit, D::Error> {
        let value = u8::deserialize(deserializer)?;
        let unexpected = Unexpected::Unsigned(value.into());
        Digit::new(value).ok_or_else(|| Error::invalid_value(unexpected, &"a digit from 1 to 25"))
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<DigitSet, D::Error> {
        Vec::<Digit>::deserialize(deserializer).map(DigitSet::from_iter)
    }
}
