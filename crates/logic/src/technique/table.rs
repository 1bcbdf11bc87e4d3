//! The one table of techniques, in the order in which they are tried.

use super::{Declaration, Premise};
use crate::Level;
use crate::find::{self, Finder};

/// A finder for grids of every size.
macro_rules! any {
    ($($name:ident)::+) => {
        Finder { small: find::$($name)::+, large: Some(find::$($name)::+) }
    };
}

/// A finder for grids up to 9x9.
macro_rules! small {
    ($($name:ident)::+) => {
        Finder { small: find::$($name)::+, large: None }
    };
}

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal [$($alias:literal),*]
        $level:ident $value:literal $premise:ident $finder:expr;)*) => {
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

        pub(super) static TABLE: &[Declaration] = &[$(Declaration {
            id: $id,
            name: $name,
            aliases: &[$($alias),*],
            level: Level::$level,
            value: $value,
            premise: Premise::$premise,
            finder: $finder,
            lesson: include_str!(concat!("../../lessons/", $id, ".md")),
        }),*];
    };
}

// The variant, id, name and aliases; then the level, value, premise and finder.
techniques! {
    FullHouse "full-house" "Full house" ["last-digit"]
        Easy 2 Rules any!(single::full_house);
    HiddenSingle "hidden-single" "Hidden single" []
        Easy 4 Rules any!(single::hidden);
    NakedSingle "naked-single" "Naked single" ["sole-candidate"]
        Easy 8 Rules any!(single::naked);

    Pointing "pointing" "Pointing" ["pointing-pair", "pointing-triple"]
        Medium 30 Rules any!(contingency::pointing);
    Claiming "claiming" "Claiming" ["box-line-reduction"]
        Medium 35 Rules any!(contingency::claiming);
    NakedPair "naked-pair" "Naked pair" ["locked-pair"]
        Medium 45 Rules any!(set::naked_pair);
    HiddenPair "hidden-pair" "Hidden pair" []
        Medium 55 Rules any!(set::hidden_pair);

    NakedTriple "naked-triple" "Naked triple" ["locked-triple"]
        Hard 75 Rules any!(set::naked_triple);
    HiddenTriple "hidden-triple" "Hidden triple" []
        Hard 90 Rules any!(set::hidden_triple);
    XWing "x-wing" "X-wing" []
        Hard 100 Rules small!(fish::x_wing);
    Skyscraper "skyscraper" "Skyscraper" []
        Hard 110 Rules small!(turbot::skyscraper);
    TwoStringKite "two-string-kite" "Two-string kite" ["2-string-kite", "kite"]
        Hard 115 Rules small!(turbot::two_string_kite);
    TurbotFish "turbot-fish" "Turbot fish" ["crane"]
        Hard 120 Rules small!(turbot::turbot_fish);
    XyWing "xy-wing" "XY-wing" ["y-wing"]
        Hard 130 Rules small!(wing::xy_wing);
    EmptyRectangle "empty-rectangle" "Empty rectangle" []
        Hard 135 Rules small!(turbot::empty_rectangle);
    WWing "w-wing" "W-wing" []
        Hard 140 Rules small!(wing::w_wing);
    XyzWing "xyz-wing" "XYZ-wing" []
        Hard 145 Rules small!(wing::xyz_wing);
    Swordfish "swordfish" "Swordfish" []
        Hard 150 Rules small!(fish::swordfish);
    NakedQuad "naked-quad" "Naked quad" ["naked-quadruple"]
        Hard 155 Rules any!(set::naked_quad);
    HiddenQuad "hidden-quad" "Hidden quad" ["hidden-quadruple"]
        Hard 170 Rules any!(set::hidden_quad);
    Jellyfish "jellyfish" "Jellyfish" []
        Hard 180 Rules small!(fish::jellyfish);

    UniqueRectangle "unique-rectangle" "Unique rectangle" ["ur"]
        Expert 190 OneSolution small!(uniqueness::unique_rectangle);
    Bug "bug" "Bivalue universal grave" ["bug+1"]
        Expert 190 OneSolution small!(uniqueness::bug);
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" ["hidden-unique-rectangle"]
        Expert 200 OneSolution small!(uniqueness::hidden_rectangle);
    AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" []
        Expert 200 OneSolution small!(uniqueness::avoidable_rectangle);
    RemotePair "remote-pair" "Remote pair" []
        Expert 210 Rules small!(remote_pair::remote_pair);
    FinnedFish "finned-fish" "Finned fish" ["sashimi-fish"]
        Expert 220 Rules small!(fish::finned);
    Coloring "coloring" "Coloring" ["colouring", "simple-colors", "multi-colors"]
        Expert 230 Rules small!(coloring::coloring);
    XChain "x-chain" "X-chain" ["x-cycle"]
        Expert 250 Rules small!(chain::x_chain);
    XyChain "xy-chain" "XY-chain" []
        Expert 260 Rules small!(chain::xy_chain);
    Aic "aic" "Alternating inference chain" ["nice-loop"]
        Expert 290 Rules small!(chain::aic);

    SueDeCoq "sue-de-coq" "Sue de Coq" []
        Master 330 Rules small!(sue_de_coq::sue_de_coq);
    GroupedAic "grouped-aic" "Grouped chain" []
        Master 340 Rules small!(chain::grouped_aic);
    AlsXz "als-xz" "ALS-XZ" []
        Master 350 Rules small!(als::als_xz);
    AlsXyWing "als-xy-wing" "ALS-XY-wing" []
        Master 380 Rules small!(als::als_xy_wing);
    DeathBlossom "death-blossom" "Death blossom" []
        Master 400 Rules small!(death_blossom::death_blossom);
    AlsChain "als-chain" "ALS chain" []
        Master 420 Rules small!(als::als_chain);
    AlsAic "als-aic" "Chain with almost locked sets" []
        Master 440 Rules small!(chain::als_aic);
    FrankenFish "franken-fish" "Franken fish" []
        Master 460 Rules small!(fish::franken);
    MutantFish "mutant-fish" "Mutant fish" []
        Master 500 Rules small!(fish::mutant);

    Nishio "nishio" "Nishio" []
        Extreme 600 Rules small!(forcing::nishio);
    Template "template" "Template" ["pattern-overlay"]
        Extreme 650 Rules small!(template::template);
    ForcingChain "forcing-chain" "Forcing chain" []
        Extreme 700 Rules small!(forcing::chain);
    ForcingNet "forcing-net" "Forcing net" []
        Extreme 900 Rules small!(forcing::net);
    WhatIf "what-if" "What-if" ["ariadnes-thread"]
        Extreme 1500 Rules any!(forcing::what_if::find);
}
