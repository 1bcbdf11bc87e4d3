//! Turns the table in `techniques` into the enums and the arrays that the rest of the crate uses.

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal [$($alias:literal),*]
        $level:ident $value:literal $premise:ident $sizes:ident $finder:path
        $(=> $pattern:ident($evidence:path))?;)*) => {
        use $crate::catalogue::{Declaration, Premise};

        /// A kind of step. Easier ones compare as less.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ".")] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Technique] = &[$(Technique::$variant),*];
        }

        pub(crate) static TABLE: &[Declaration] = &[$(Declaration {
            id: $id,
            name: $name,
            aliases: &[$($alias),*],
            level: $crate::Level::$level,
            value: $value,
            premise: Premise::$premise,
            finder: $crate::catalogue::finder!($sizes $finder),
        }),*];

        /// Apart from [`TABLE`], so that a program that never teaches links no lesson.
        pub(crate) static LESSONS: &[&str] = &[$($crate::catalogue::embed_lesson!($id)),*];

        $crate::catalogue::evidence!($($($pattern($evidence))?)*);
    };
}

macro_rules! finder {
    (any $finder:path) => {
        $crate::find::Finder { small: $finder, large: Some($finder) }
    };
    (small $finder:path) => {
        $crate::find::Finder { small: $finder, large: None }
    };
}

macro_rules! evidence {
    ($($pattern:ident($evidence:path))*) => {
        /// The whole reason for a step.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(tag = "pattern", rename_all = "kebab-case")]
        pub(crate) enum Evidence {
            $($pattern($evidence),)*
        }

        impl Evidence {
            pub(crate) fn pattern(&self) -> &dyn $crate::step::Pattern {
                match self {
                    $(Evidence::$pattern(pattern) => pattern,)*
                }
            }

            /// Apart from [`Evidence::pattern`], so that a program that never verifies links no
            /// checker.
            pub(crate) fn as_check(&self) -> &dyn $crate::verify::Check {
                match self {
                    $(Evidence::$pattern(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$evidence> for Evidence {
            fn from(pattern: $evidence) -> Evidence {
                Evidence::$pattern(pattern)
            }
        })*
    };
}

pub(crate) use {evidence, finder, techniques};
