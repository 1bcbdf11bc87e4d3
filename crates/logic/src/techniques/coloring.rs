//! Colouring: conjugate pairs of one digit that share cells form a cluster. Colour its cells
//! alternately, and all of one colour are the digit and none of the other.

use std::fmt::{self, Formatter};

use clewdoku_core::{Coordinates, Digit};
use serde::{Deserialize, Serialize};

use super::conjugate::{ConjugatePair, Pair};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, houses};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// A cluster of `digit`, and what its colours run into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Coloring {
    digit: Digit,
    cluster: Cluster,
    #[serde(flatten)]
    variety: Variety,
}

/// Cells that `pairs` join, so that all of one colour are the digit and none of the other. Each
/// pair leads from a cell that has been reached to a new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Cluster {
    colors: [Vec<Coordinates>; 2],
    pairs: Vec<ConjugatePair>,
}

/// A clash is two cells that see each other. Its first is of the cluster's first colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety", rename_all = "kebab-case")]
enum Variety {
    /// What sees both colours is false.
    Trap,
    /// The first colour clashes with itself, and so is false.
    Wrap { clash: [Coordinates; 2] },
    /// The first colours of two clusters clash, so what sees both second colours is false.
    MultiTrap { other: Cluster, clash: [Coordinates; 2] },
    /// The first colour clashes with each colour of another cluster in turn, and so is false.
    MultiWrap { other: Cluster, clashes: [[Coordinates; 2]; 2] },
}

// Finder

pub(crate) fn coloring(board: &Board, sink: &mut Sink) -> Flow {
    let mut clusters = Vec::new();
    for digit in sink.digits_with_eliminations(board)? {
        BoardCluster::collect(board, digit, &mut clusters);
    }
    clusters.sort_by_key(|cluster| cluster.cells().len());
    for cluster in &clusters {
        cluster.alone(board, sink)?;
    }
    for (index, larger) in clusters.iter().enumerate() {
        for smaller in clusters[..index].iter().filter(|other| other.digit == larger.digit) {
            larger.beside(smaller, board, sink)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Color {
    cells: Bitboard,
    /// The digit's places that see one of the cells.
    seen: Bitboard,
}

#[derive(Clone, Copy)]
struct BoardCluster {
    digit: Digit,
    colors: [Color; 2],
}

impl BoardCluster {
    /// Adds every cluster of a digit.
    fn collect(board: &Board, digit: Digit, clusters: &mut Vec<BoardCluster>) {
        let mut left = board.places(digit);
        while let Some(start) = left.iter().next() {
            let mut cluster = BoardCluster { digit, colors: Default::default() };
            let (mut front, mut side) = (Bitboard::of(start), 0);
            while !front.is_empty() {
                left -= front;
                let color = &mut cluster.colors[side];
                color.cells |= front;
                for cell in std::mem::take(&mut front).iter() {
                    color.seen |= board.peers(cell) & board.places(digit);
                    front |= left & Pair::starting(board, digit, cell).map(|p| p.far).collect();
                }
                side = 1 - side;
            }
            if !cluster.colors[1].cells.is_empty() {
                clusters.push(cluster);
            }
        }
    }

    fn cells(&self) -> Bitboard {
        self.colors[0].cells | self.colors[1].cells
    }

    /// The cluster with each of its colours first.
    fn both_ways(self) -> [BoardCluster; 2] {
        [self, BoardCluster { colors: [self.colors[1], self.colors[0]], ..self }]
    }

    fn alone(&self, board: &Board, sink: &mut Sink) -> Flow {
        for cluster in self.both_ways() {
            let first = cluster.colors[0];
            if let Some(clash) = clash(board, first, first) {
                cluster.report(board, sink, first.cells, || Variety::Wrap { clash })?;
            }
        }
        let trapped = (self.colors[0].seen & self.colors[1].seen) - self.cells();
        self.report(board, sink, trapped, || Variety::Trap)
    }

    fn beside(&self, other: &BoardCluster, board: &Board, sink: &mut Sink) -> Flow {
        for (cluster, other) in [(self, other), (other, self)] {
            for cluster in cluster.both_ways() {
                let first = cluster.colors[0];
                if let [Some(a), Some(b)] = other.colors.map(|color| clash(board, first, color)) {
                    let variety =
                        || Variety::MultiWrap { other: other.evidence(board), clashes: [a, b] };
                    cluster.report(board, sink, first.cells, variety)?;
                }
            }
        }
        for cluster in self.both_ways() {
            for other in other.both_ways() {
                if let Some(clash) = clash(board, cluster.colors[0], other.colors[0]) {
                    let seen = cluster.colors[1].seen & other.colors[1].seen;
                    let variety = || Variety::MultiTrap { other: other.evidence(board), clash };
                    cluster.report(board, sink, seen - cluster.cells() - other.cells(), variety)?;
                }
            }
        }
        Ok(())
    }

    fn report(
        &self,
        board: &Board,
        sink: &mut Sink,
        victims: Bitboard,
        variety: impl Fn() -> Variety,
    ) -> Flow {
        let digit = self.digit;
        let evidence = || Coloring { digit, cluster: self.evidence(board), variety: variety() };
        sink.report(Effect::removing(CandidateSet::of(victims, digit)), evidence)
    }

    /// The colours, and just enough pairs to join them.
    fn evidence(&self, board: &Board) -> Cluster {
        let is_first = |cell| self.colors[0].cells.contains(cell);
        let mut reached: Vec<_> = self.cells().iter().take(1).collect();
        let (mut pairs, mut next) = (Vec::new(), 0);
        while let Some(&near) = reached.get(next) {
            for pair in Pair::starting(board, self.digit, near) {
                if !reached.contains(&pair.far) && is_first(near) != is_first(pair.far) {
                    reached.push(pair.far);
                    pairs.push(pair.evidence(board));
                }
            }
            next += 1;
        }
        Cluster { colors: self.colors.map(|color| board.names(color.cells)), pairs }
    }
}

/// A cell of each colour, such that the two see each other.
fn clash(board: &Board, ours: Color, theirs: Color) -> Option<[Coordinates; 2]> {
    let cell = (ours.cells & theirs.seen).iter().next()?;
    let other = (theirs.cells & board.peers(cell)).iter().next()?;
    Some([board.name(cell), board.name(other)])
}

// Picture and wording

impl Pattern for Coloring {
    fn highlight(&self, highlights: &mut Highlights) {
        let mut show = |cluster: &Cluster, roles: [Role; 2]| {
            for (cells, role) in cluster.colors.iter().zip(roles) {
                highlights.digit(cells, self.digit, role);
            }
            cluster.pairs.iter().for_each(|pair| pair.highlight_link(self.digit, highlights));
        };
        show(&self.cluster, [Role::Counter, Role::Main]);
        match &self.variety {
            Variety::Trap | Variety::Wrap { .. } => {}
            Variety::MultiTrap { other, .. } => show(other, [Role::Counter, Role::Special]),
            Variety::MultiWrap { other, .. } => show(other, [Role::Special; 2]),
        }
    }

    fn parts(&self) -> &'static [Part] {
        match self.variety {
            Variety::Trap | Variety::Wrap { .. } => &[
                Part::Candidates(Role::Counter, "colour called red"),
                Part::Candidates(Role::Main, "colour called blue"),
                Part::Houses(Role::Main, "houses with two places"),
                Part::STRONG_LINKS,
            ],
            Variety::MultiTrap { .. } => &[
                Part::Candidates(Role::Counter, "colours called red and yellow"),
                Part::Candidates(Role::Main, "colour called blue"),
                Part::Candidates(Role::Special, "colour called green"),
                Part::Houses(Role::Main, "houses with two places"),
                Part::STRONG_LINKS,
            ],
            Variety::MultiWrap { .. } => &[
                Part::Candidates(Role::Counter, "colour called red"),
                Part::Candidates(Role::Main, "colour called blue"),
                Part::Candidates(Role::Special, "colours called yellow and green"),
                Part::Houses(Role::Main, "houses with two places"),
                Part::STRONG_LINKS,
            ],
        }
    }
}

impl Say for Coloring {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let digit = words.digit(self.digit);
        self.cluster.say(digit, ["red", "blue"], f)?;
        write!(f, "Either every red cell is {digit}, or every blue one is. ")?;
        if let Variety::MultiTrap { other, .. } | Variety::MultiWrap { other, .. } = &self.variety {
            other.say(digit, ["yellow", "green"], f)?;
            write!(f, "The same goes for those two colours. ")?;
        }
        match &self.variety {
            Variety::Trap => write!(f, "So no cell that sees both colours is {digit} (a trap). "),
            Variety::Wrap { clash: [a, b] } => {
                write!(f, "But red {a} sees red {b}, so no red cell is {digit} (a wrap). ")
            }
            Variety::MultiTrap { clash: [a, b], .. } => write!(
                f,
                "Red {a} sees yellow {b}, so the blue cells or the green cells are {digit}, and no \
                 cell that sees both blue and green can be (a multi-colour trap). ",
            ),
            Variety::MultiWrap { clashes: [[a, b], [c, d]], .. } => write!(
                f,
                "But red {a} sees yellow {b}, and red {c} sees green {d}, so no red cell is \
                 {digit} (a multi-colour wrap). ",
            ),
        }?;
        write!(f, "{}", words.conclusion())
    }
}

impl Cluster {
    fn say(&self, digit: &str, [one, other]: [&str; 2], f: &mut Formatter<'_>) -> fmt::Result {
        let mut names: Vec<_> = self.pairs.iter().map(|pair| pair.house).collect();
        names.sort();
        write!(
            f,
            "There are just two places for {digit} in {}{}. Colour {} {one} and {} {other}, so \
             that {} one of each. ",
            if names.len() > 1 { "each of " } else { "" },
            houses(&names),
            all_of(&self.colors[0]),
            all_of(&self.colors[1]),
            if names.len() > 1 { "every such pair has" } else { "the pair has" },
        )
    }
}

// Check

impl Check for Coloring {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Coloring)?;
        let digit = self.digit;
        let [first, second] = self.cluster.confirm(digit, grid)?;
        let confirm_other = |other: &Cluster| {
            let colors = other.confirm(digit, grid)?;
            let is_apart = colors.iter().all(|color| color.is_disjoint(&(&first | &second)));
            require!(is_apart, "the two clusters share a cell");
            Ok(colors)
        };
        let confirm_clash = |[a, b]: [Coordinates; 2], color: &CellNames| {
            require!(first.contains(&a) && color.contains(&b), "{a} or {b} has another colour");
            require!(grid.sees(a, b), "{a} does not see {b}");
            Ok(())
        };
        let seen =
            |color: &CellNames| CellNames::from_iter(color.iter().flat_map(|&c| grid.peers(c)));
        let victims = match &self.variety {
            Variety::Trap => &seen(&first) & &seen(&second),
            Variety::Wrap { clash } => {
                confirm_clash(*clash, &first)?;
                first.clone()
            }
            Variety::MultiTrap { other, clash } => {
                let [third, fourth] = confirm_other(other)?;
                confirm_clash(*clash, &third)?;
                &seen(&second) & &seen(&fourth)
            }
            Variety::MultiWrap { other, clashes } => {
                let [third, fourth] = confirm_other(other)?;
                confirm_clash(clashes[0], &third)?;
                confirm_clash(clashes[1], &fourth)?;
                first.clone()
            }
        };
        Ok(Proven::removing(victims.into_iter().map(|cell| Candidate { cell, digit })))
    }
}

impl Cluster {
    /// The two colours, if the pairs join them all and each pair has one cell of each.
    fn confirm(&self, digit: Digit, grid: &CheckerGrid) -> Result<[CellNames; 2], Fault> {
        let all = distinct(&self.colors.concat())?;
        let colors = self.colors.clone().map(CellNames::from_iter);
        let mut reached = CellNames::from_iter(self.pairs.first().map(|pair| pair.cells[0]));
        for pair in &self.pairs {
            pair.confirm(digit, grid)?;
            let [from, to] = pair.cells;
            require!(reached.contains(&from) && reached.insert(to), "{from} does not lead on");
            let differ = colors[0].contains(&from) != colors[0].contains(&to);
            require!(differ, "{from} and {to} have the same colour");
        }
        require!(!reached.is_empty() && reached == all, "the pairs join other cells");
        Ok(colors)
    }
}
