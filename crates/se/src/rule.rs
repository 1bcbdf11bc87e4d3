//! The names of the steps, and where their ratings start.

use std::fmt;

use crate::Rating;

macro_rules! rules {
    ($($rule:ident $name:literal $tenths:literal,)*) => {
        /// The kind of a step. It prints as its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!($name, ".")] $rule,)*
        }

        impl Rule {
            /// Every rule, in the order in which they are consulted.
            pub const ALL: &[Rule] = &[$(Rule::$rule),*];

            /// Its name, such as `Naked pair`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Rule::$rule => $name,)*
                }
            }

            /// The least rating that a step of this kind can have.
            pub const fn base(self) -> Rating {
                Rating::from_tenths(match self {
                    $(Rule::$rule => $tenths,)*
                })
            }
        }
    };
}

rules! {
    FullHouse "Full house" 10,
    HiddenSingleInBox "Hidden single in a box" 12,
    HiddenSingleInLine "Hidden single in a line" 15,
    DirectPointing "Direct pointing" 17,
    DirectClaiming "Direct claiming" 19,
    DirectHiddenPair "Direct hidden pair" 20,
    NakedSingle "Naked single" 23,
    DirectHiddenTriplet "Direct hidden triplet" 25,
    Pointing "Pointing" 26,
    Claiming "Claiming" 28,
    NakedPair "Naked pair" 30,
    XWing "X-wing" 32,
    HiddenPair "Hidden pair" 34,
    NakedTriplet "Naked triplet" 36,
    Swordfish "Swordfish" 38,
    HiddenTriplet "Hidden triplet" 40,
    XyWing "XY-wing" 42,
    XyzWing "XYZ-wing" 44,
    UniqueRectangle "Unique rectangle" 45,
    UniqueLoop "Unique loop" 46,
    NakedQuad "Naked quad" 50,
    Jellyfish "Jellyfish" 52,
    HiddenQuad "Hidden quad" 54,
    Bug "Bivalue universal grave" 56,
    AlignedPair "Aligned pair exclusion" 62,
    XCycle "X-cycle" 65,
    YCycle "Y-cycle" 65,
    XChain "Forcing X-chain" 66,
    XyCycle "XY-cycle" 70,
    XyChain "Forcing chain" 70,
    AlignedTriplet "Aligned triplet exclusion" 75,
    Nishio "Nishio forcing chains" 75,
    Multiple "Multiple forcing chains" 80,
    Dynamic "Dynamic forcing chains" 85,
    DynamicPlus "Dynamic forcing chains (+)" 90,
    NestedSingle "Dynamic forcing chains (+ forcing chains)" 95,
    NestedMultiple "Dynamic forcing chains (+ multiple forcing chains)" 100,
    NestedDynamic "Dynamic forcing chains (+ dynamic forcing chains)" 105,
    NestedTwice "Dynamic forcing chains (+ nested forcing chains)" 110,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
