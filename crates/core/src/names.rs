//! Enums whose values have names in files and on the command line.

use std::fmt::Display;

/// A name that no level, variant, format, technique or the like has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {name:?}{choices}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

/// The one of `all` that prints as `name`, in any case.
pub fn by_name<T: Copy + Display>(
    kind: &'static str,
    all: &[T],
    name: &str,
) -> Result<T, UnknownName> {
    let names = || all.iter().map(T::to_string);
    names().position(|known| known.eq_ignore_ascii_case(name)).map(|at| all[at]).ok_or_else(|| {
        let choices = format!("; there are {}", Vec::from_iter(names()).join(", "));
        UnknownName { choices, ..unknown_name(kind, name) }
    })
}

/// The error for a kind that has too many names to list.
pub fn unknown_name(kind: &'static str, name: &str) -> UnknownName {
    UnknownName { kind, name: name.chars().take(40).collect(), choices: String::new() }
}

/// Lets an enum that has `ALL` be parsed from what it prints as.
#[macro_export]
macro_rules! parse_by_name {
    ($type:ty, $kind:literal) => {
        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::by_name($kind, Self::ALL, name)
            }
        }
    };
}

/// Declares an enum with `ALL`, `name`, `Display` and `FromStr`, so that each name is stated once.
/// It derives `Clone`, `Copy`, `Debug`, `PartialEq`, `Eq` and `Hash`.
#[macro_export]
macro_rules! named {
    (
        $(#[$meta:meta])*
        $vis:vis enum $type:ident as $kind:literal {
            $($(#[$doc:meta])* $value:ident = $name:literal $(if $only:meta)?,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $type { $($(#[$doc])* $(#[cfg($only)])? $value,)* }

        impl $type {
            #[doc = concat!("Every ", $kind, ", in the order above.")]
            $vis const ALL: &[$type] = &[$($(#[cfg($only)])? $type::$value),*];

            /// The name that it has in files and on the command line.
            $vis const fn name(self) -> &'static str {
                match self { $($(#[cfg($only)])? $type::$value => $name,)* }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        $crate::parse_by_name!($type, $kind);
    };
}

#[cfg(test)]
mod tests {
    use crate::{Symmetry, Variant};

    #[test]
    fn a_name_is_found_in_any_case_or_the_choices_are_listed() {
        assert_eq!("Rotate-180".parse(), Ok(Symmetry::Rotate180));
        assert_eq!(
            "x".parse::<Variant>().unwrap_err().to_string(),
            r#"unknown variant "x"; there are diagonal, windoku, disjoint, anti-knight, anti-king"#
        );
    }
}
