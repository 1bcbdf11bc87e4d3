//! Enums whose values have names on the command line.

/// A name that no format, target or alphabet has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {name:?}; there are {known}")]
pub struct UnknownName {
    pub(crate) kind: &'static str,
    pub(crate) name: String,
    pub(crate) known: String,
}

/// Declares an enum with `ALL`, `name`, `Display` and `FromStr`, so that each name is stated once.
macro_rules! named {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $kind:literal { $($(#[$doc:meta])* $value:ident = $name:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type { $($(#[$doc])* $value,)* }

        impl $type {
            #[doc = concat!("Every ", $kind, ".")]
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// The name that it has on the command line.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)* }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| $crate::UnknownName {
                    kind: $kind,
                    name: $crate::text::clipped(name).into(),
                    known: [$($name),*].join(", "),
                })
            }
        }
    };
}

pub(crate) use named;
