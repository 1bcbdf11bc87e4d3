//! Enums whose values have names on the command line.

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

        clewdoku_core::parse_by_name!($type, $kind);
    };
}

pub(crate) use named;
