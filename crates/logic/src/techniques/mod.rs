//! Every technique, and the one table of them.
//!
//! A technique, or a family that shares its evidence, is one file here. A large family is a folder.
//!
//! | Part | Is | Works on |
//! |---|---|---|
//! | Evidence | The pattern as data: the `"evidence"` of a step in JSON | |
//! | Finder | A function that reports steps to a `Sink` | A `Board` |
//! | Picture, legend and wording | `impl Pattern` and `impl Say` | The evidence |
//! | Check | `impl Check`, which works out the conclusions afresh | A `CheckerGrid` |
//!
//! Users store evidence, so a field that has been released keeps its name and meaning. Evidence
//! that is read back is untrusted: no value in it may make any part panic or run long.
//!
//! Code in here can make neither kind of grid, as their constructors are private to `reasoning` and
//! to `verify`. So a check has no board on which to run a finder.

// A `Position` would lead to a board, by way of the crate's public functions.
#![forbid(clippy::disallowed_types)]

pub(crate) mod als;
pub(crate) mod chain;
mod coloring;
mod conjugate;
mod contingency;
mod empty_rectangle;
mod exocet;
mod fish;
pub(crate) mod forcing;
pub(crate) mod lemmas;
mod multi_sector;
mod pattern_net;
mod remote_pair;
pub(crate) mod rules;
mod set;
pub(crate) mod single;
mod sue_de_coq;
pub(crate) mod template;
mod tridagon;
mod turbot;
pub(crate) mod uniqueness;
mod what_if;
mod wing;

// Techniques are tried in this order. A row has:
// - the variant of `Technique`, the id (which names `lessons/ID.md`), the name, and any aliases;
// - the level, the value for the score, and the `Premise`;
// - `small` for grids up to 9x9, or `any`, and the finder;
// - in the first row that uses a kind of evidence, `=> Name(type)`. The name, in kebab case, is its
//   `"pattern"` in JSON.
crate::catalogue::techniques! {
    FullHouse "full-house" "Full house" ["last-digit"]
        Easy 2 Rules any single::full_house => LastCell(single::LastCell);
    HiddenSingle "hidden-single" "Hidden single" ["cross-hatching"]
        Easy 4 Rules any single::hidden => OnlyPlace(single::OnlyPlace);
    NakedSingle "naked-single" "Naked single" ["sole-candidate"]
        Easy 8 Rules any single::naked => OnlyDigit(single::OnlyDigit);
    CageCombination "cage-combination" "Cage combination" []
        Easy 10 Clues any rules::find::cage_combination
        => Fillings(rules::fillings::Fillings);
    MarkedCells "marked-cells" "Marked cells" ["dot"]
        Easy 10 Clues any rules::find::marked_cells;
    Thermometer "thermometer" "Thermometer" []
        Easy 12 Clues any rules::find::thermometer;
    LineDigits "line-digits" "Digits on a line" []
        Easy 14 Clues any rules::find::line_digits;
    SumBounds "sum-bounds" "Bounds on a sum" ["min-max"]
        Easy 16 Clues any rules::bounds::sum_bounds => Bounds(rules::bounds::Bounds);
    InnieOutie "innie-outie" "Innie or outie" ["rule-of-45"]
        Easy 20 Clues any rules::find::innie_outie;
    OutsideClue "outside-clue" "Outside clue" []
        Easy 24 Clues any rules::find::outside_clue;

    Pointing "pointing" "Pointing" ["pointing-pair", "pointing-triple", "locked-candidates"]
        Medium 30 Rules any contingency::pointing => Contingency(contingency::Contingency);
    Claiming "claiming" "Claiming" ["box-line-reduction"]
        Medium 35 Rules any contingency::claiming;
    RequiredDigit "required-digit" "Required digit" []
        Medium 40 Clues any rules::find::required_digit;
    NakedPair "naked-pair" "Naked pair" ["locked-pair"]
        Medium 45 Rules any set::naked_pair => NakedSet(set::NakedSet);
    HiddenPair "hidden-pair" "Hidden pair" []
        Medium 55 Rules any set::hidden_pair => HiddenSet(set::HiddenSet);
    RuleFillings "rule-fillings" "Ways to fill a rule" []
        Medium 60 Clues any rules::find::rule_fillings;
    HiddenCage "hidden-cage" "Hidden cage" []
        Medium 65 Clues any rules::find::hidden_cage;

    NakedTriple "naked-triple" "Naked triple" ["locked-triple"]
        Hard 75 Rules any set::naked_triple;
    ConfinedDigit "confined-digit" "Confined digit" []
        Hard 80 Clues any rules::find::confined_digit;
    InnieOutieDifference "innie-outie-difference" "Innies less outies" []
        Hard 85 Clues any rules::find::difference;
    HiddenTriple "hidden-triple" "Hidden triple" []
        Hard 90 Rules any set::hidden_triple;
    CageSplitting "cage-splitting" "Cage splitting" []
        Hard 95 Clues any rules::find::cage_splitting;
    NoFilling "no-filling" "No filling left" ["cage-blocker"]
        Hard 95 Clues any rules::find::no_filling;
    XWing "x-wing" "X-wing" []
        Hard 100 Rules small fish::x_wing => Fish(fish::Fish);
    Skyscraper "skyscraper" "Skyscraper" []
        Hard 110 Rules small turbot::skyscraper => Turbot(turbot::Turbot);
    TwoStringKite "two-string-kite" "Two-string kite" ["2-string-kite", "kite"]
        Hard 115 Rules small turbot::two_string_kite;
    TurbotFish "turbot-fish" "Turbot fish" ["crane"]
        Hard 120 Rules small turbot::turbot_fish;
    XyWing "xy-wing" "XY-wing" ["y-wing"]
        Hard 130 Rules small wing::xy_wing => Wing(wing::Wing);
    EmptyRectangle "empty-rectangle" "Empty rectangle" []
        Hard 135 Rules small empty_rectangle::empty_rectangle
        => EmptyRectangle(empty_rectangle::EmptyRectangle);
    WWing "w-wing" "W-wing" []
        Hard 140 Rules small wing::w_wing => WWing(wing::WWing);
    XyzWing "xyz-wing" "XYZ-wing" []
        Hard 145 Rules small wing::xyz_wing;
    Swordfish "swordfish" "Swordfish" []
        Hard 150 Rules small fish::swordfish;
    NakedQuad "naked-quad" "Naked quad" ["naked-quadruple"]
        Hard 155 Rules any set::naked_quad;
    HiddenQuad "hidden-quad" "Hidden quad" ["hidden-quadruple"]
        Hard 170 Rules any set::hidden_quad;
    Jellyfish "jellyfish" "Jellyfish" []
        Hard 180 Rules small fish::jellyfish;

    UniqueRectangle "unique-rectangle" "Unique rectangle" ["ur", "deadly-pattern"]
        Expert 190 OneSolution small uniqueness::rectangle::unique
        => Rectangle(uniqueness::rectangle::Rectangle);
    Bug "bug" "Bivalue universal grave" ["bug+1"]
        Expert 190 OneSolution small uniqueness::bug::bug => Grave(uniqueness::bug::Grave);
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" ["hidden-unique-rectangle"]
        Expert 200 OneSolution small uniqueness::rectangle::hidden;
    AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" []
        Expert 200 OneSolution small uniqueness::avoidable::avoidable_rectangle
        => AvoidableRectangle(uniqueness::avoidable::AvoidableRectangle);
    LargeHiddenCage "large-hidden-cage" "Large hidden cage" []
        Expert 200 Clues any rules::find::large_sum;
    RemotePair "remote-pair" "Remote pair" []
        Expert 210 Rules small remote_pair::remote_pair => RemotePair(remote_pair::RemotePair);
    FinnedFish "finned-fish" "Finned fish" ["sashimi-fish", "finned-x-wing", "finned-swordfish",
        "finned-jellyfish", "sashimi-x-wing", "sashimi-swordfish"]
        Expert 220 Rules small fish::finned;
    Coloring "coloring" "Coloring" ["colouring", "simple-colors", "multi-colors",
        "simple-colouring", "singles-chain"]
        Expert 230 Rules small coloring::coloring => Coloring(coloring::Coloring);
    RulePair "rule-pair" "Two rules together" []
        Expert 240 Clues any rules::find::rule_pair;
    XChain "x-chain" "X-chain" ["x-cycle"]
        Expert 250 Rules small chain::find::x_chain => Chain(chain::Chain);
    XyChain "xy-chain" "XY-chain" []
        Expert 260 Rules small chain::find::xy_chain;
    Aic "aic" "Alternating inference chain" ["nice-loop", "3d-medusa"]
        Expert 290 Rules small chain::find::aic;
    RuleChain "rule-chain" "Chain through rules" []
        Expert 300 Clues small rules::chain::rule_chain => RuleChain(rules::chain::RuleChain);

    SueDeCoq "sue-de-coq" "Sue de Coq" []
        Master 330 Rules small sue_de_coq::sue_de_coq => SueDeCoq(sue_de_coq::SueDeCoq);
    GroupedAic "grouped-aic" "Grouped chain" []
        Master 340 Rules small chain::find::grouped_aic;
    AlsXz "als-xz" "ALS-XZ" ["almost-locked-sets", "wxyz-wing"]
        Master 350 Rules small als::chain::als_xz => SetChain(als::chain::SetChain);
    AlsXyWing "als-xy-wing" "ALS-XY-wing" []
        Master 380 Rules small als::chain::als_xy_wing;
    DeathBlossom "death-blossom" "Death blossom" []
        Master 400 Rules small als::death_blossom::death_blossom
        => DeathBlossom(als::death_blossom::DeathBlossom);
    AlsChain "als-chain" "ALS chain" []
        Master 420 Rules small als::chain::als_chain;
    AlsAic "als-aic" "Chain with almost locked sets" []
        Master 440 Rules small chain::find::als_aic;
    FrankenFish "franken-fish" "Franken fish" []
        Master 460 Rules small fish::franken;
    MutantFish "mutant-fish" "Mutant fish" []
        Master 500 Rules small fish::mutant;

    Nishio "nishio" "Nishio" []
        Extreme 600 Rules small forcing::find::nishio => Forcing(forcing::Forcing);
    Template "template" "Template" ["pattern-overlay"]
        Extreme 650 Rules small template::template => Template(template::Template);
    ForcingChain "forcing-chain" "Forcing chain" []
        Extreme 700 Rules small forcing::find::chain;
    Tridagon "tridagon" "Tridagon" ["trivalue-oddagon", "thors-hammer"]
        Extreme 750 Rules small tridagon::tridagon => Tridagon(tridagon::Tridagon);
    ForcingNet "forcing-net" "Forcing net" []
        Extreme 900 Rules small forcing::find::net;
    MultiSectorLockedSet "multi-sector-locked-set" "Multi-sector locked set" ["msls", "sk-loop"]
        Extreme 950 Rules small multi_sector::multi_sector => MultiSector(multi_sector::MultiSector);
    Exocet "exocet" "Exocet" ["junior-exocet", "senior-exocet"]
        Extreme 1000 Rules small exocet::find::exocet => Exocet(exocet::ExocetStep);
    PatternNet "pattern-net" "Net with patterns" ["kraken-fish"]
        Extreme 1100 Rules small pattern_net::find::pattern_net => PatternNet(pattern_net::PatternNet);
    WhatIf "what-if" "What-if" ["ariadnes-thread"]
        Extreme 1500 Rules any what_if::what_if => Lemmas(lemmas::Lemmas);
}
