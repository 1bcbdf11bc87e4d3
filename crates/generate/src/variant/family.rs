//! The kinds of rule that the generator can lay out, and which of their rules a solution obeys.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use clewdoku_core::{Cell, Constraint, Grid, RuleKind, Shape};

clewdoku_core::named! {
    /// A kind of rule that new puzzles can be made with, or two kinds that go together.
    #[derive(PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum RuleFamily as "kind of rule" {
        /// Killer cages. With no other family they cover the grid.
        Cage = "cage",
        /// Thermometers.
        Thermo = "thermo",
        /// Arrows.
        Arrow = "arrow",
        /// White and black dots. Not all are marked.
        Kropki = "kropki",
        /// X and V. Not all are marked.
        Xv = "xv",
        /// Whisper lines.
        Whisper = "whisper",
        /// Renban lines.
        Renban = "renban",
        /// Palindrome lines.
        Palindrome = "palindrome",
        /// Greater-than signs.
        GreaterThan = "greater-than",
        /// Sandwich clues.
        Sandwich = "sandwich",
        /// Little killer clues.
        LittleKiller = "little-killer",
        /// Odd and even cells.
        OddEven = "odd-even",
    }
}

/// Where the rules of a family lie.
pub(super) enum Place {
    /// On a path of so many cells.
    Path(RangeInclusive<usize>),
    Cell,
    /// Between two cells that share a side.
    Side,
    RowOrColumn,
    /// Along a diagonal of at most so many cells.
    Diagonal(usize),
}

impl RuleFamily {
    /// The kinds of rule that it lays out.
    pub fn kinds(self) -> impl Iterator<Item = RuleKind> {
        RuleKind::ALL.iter().copied().filter(move |&kind| RuleFamily::of(kind) == Some(self))
    }

    /// The family that draws a kind of rule, if one does.
    #[doc(hidden)]
    pub fn of(kind: RuleKind) -> Option<RuleFamily> {
        Some(match kind {
            RuleKind::Cage => RuleFamily::Cage,
            RuleKind::Thermo => RuleFamily::Thermo,
            RuleKind::Arrow => RuleFamily::Arrow,
            RuleKind::WhiteDot | RuleKind::BlackDot => RuleFamily::Kropki,
            RuleKind::X | RuleKind::V => RuleFamily::Xv,
            RuleKind::Whisper => RuleFamily::Whisper,
            RuleKind::Renban => RuleFamily::Renban,
            RuleKind::Palindrome => RuleFamily::Palindrome,
            RuleKind::GreaterThan => RuleFamily::GreaterThan,
            RuleKind::Sandwich => RuleFamily::Sandwich,
            RuleKind::LittleKiller => RuleFamily::LittleKiller,
            RuleKind::Odd | RuleKind::Even => RuleFamily::OddEven,
            _ => return None,
        })
    }

    /// The family of marks that a rule says are all there.
    pub(crate) fn completed_by(kind: RuleKind) -> Option<RuleFamily> {
        match kind {
            RuleKind::AllWhiteDots | RuleKind::AllBlackDots => Some(RuleFamily::Kropki),
            RuleKind::AllXv => Some(RuleFamily::Xv),
            _ => None,
        }
    }

    /// One of its rules, to stand for them all before they are laid out.
    #[doc(hidden)]
    pub fn example(self, shape: Shape) -> Constraint {
        let text = match self {
            RuleFamily::Cage => "cage:3:r1c1-r1c2".to_owned(),
            RuleFamily::Kropki => "white-dot:r1c1-r1c2".to_owned(),
            RuleFamily::Xv => "v:r1c1-r1c2".to_owned(),
            RuleFamily::GreaterThan => "greater-than:r1c1-r1c2".to_owned(),
            RuleFamily::Sandwich => format!("sandwich:0:r1c1-r1c{}", shape.size()),
            RuleFamily::LittleKiller => "little-killer:3:r1c2-r2c1".to_owned(),
            RuleFamily::OddEven => "odd:r1c1".to_owned(),
            line => format!("{line}:r2c2-r3c3-r4c4"),
        };
        text.parse().expect("the examples are well formed")
    }

    pub(super) fn place(self, shape: Shape) -> Place {
        let up_to = |longest: usize| longest.min(shape.size() * 3 / 4).max(3);
        match self {
            RuleFamily::Cage => Place::Path(2..=up_to(4)),
            RuleFamily::Arrow => Place::Path(3..=up_to(5)),
            RuleFamily::Thermo | RuleFamily::Renban => Place::Path(3..=up_to(7)),
            RuleFamily::Whisper | RuleFamily::Palindrome => Place::Path(3..=shape.size().min(7)),
            RuleFamily::Kropki | RuleFamily::Xv | RuleFamily::GreaterThan => Place::Side,
            RuleFamily::Sandwich => Place::RowOrColumn,
            // A longer sum says little, and makes a proof a hundred times slower.
            RuleFamily::LittleKiller => Place::Diagonal(shape.size() / 2 + 1),
            RuleFamily::OddEven => Place::Cell,
        }
    }

    /// How much of it a draft starts with: cells for paths, and otherwise rules. More would leave
    /// fewer givens, but crowd the grid and make each proof slower.
    pub(super) fn quota(self, shape: Shape) -> usize {
        let (size, cells) = (shape.size(), shape.cell_count());
        match self {
            RuleFamily::Kropki | RuleFamily::Xv => cells * 2 / 3,
            RuleFamily::GreaterThan => cells * 4 / 3,
            RuleFamily::OddEven => cells * 2 / 5,
            RuleFamily::Sandwich => 2 * size,
            RuleFamily::LittleKiller => 2 * size - 2,
            _ => cells * 2 / 3,
        }
    }

    /// Whether it has a rule for nearly any digits, as a total does. If not, a grid that is filled
    /// first seldom obeys a rule and all its images.
    pub(super) fn suits_any_digits(self) -> bool {
        use RuleFamily::{Cage, GreaterThan, LittleKiller, OddEven, Sandwich};
        matches!(self, Cage | GreaterThan | Sandwich | LittleKiller | OddEven)
    }

    /// Whether the digits decide what its rule on some cells says: which total, dot or sign.
    pub(crate) fn reads_off_digits(self) -> bool {
        self.suits_any_digits() || matches!(self, RuleFamily::Kropki | RuleFamily::Xv)
    }

    /// The clues that puzzles with only these families need, since none of their rules tells some
    /// digits from others.
    pub(crate) fn fewest_clues(families: &BTreeSet<RuleFamily>, size: usize) -> usize {
        use RuleFamily::{OddEven, Palindrome, Renban, Sandwich, Whisper, Xv};
        let are_among =
            |some: &[RuleFamily]| families.iter().all(|it| some.contains(it) || *it == Palindrome);
        // The smallest and the largest digit are both odd only if the size is.
        let parity = if size % 2 == 1 { OddEven } else { Palindrome };
        if are_among(&[OddEven]) {
            // Two odd digits that are both missing could swap, and so could two even ones.
            size - 2
        } else {
            // The digits could be counted from the top, or the crusts could swap, or 2 and 3 could
            // swap along with 8 and 7.
            let is_open = are_among(&[Whisper, Renban, parity]) || are_among(&[Sandwich, parity]);
            usize::from(is_open || are_among(&[Xv]))
        }
    }

    /// Whether its two ends look different.
    pub(crate) fn is_directed_line(self) -> bool {
        matches!(self, RuleFamily::Thermo | RuleFamily::Arrow)
    }

    /// Whether a path of `length` cells may go on from `before` to the value `next`.
    pub(super) fn allows_step(self, before: &[u32], next: u32, length: usize, size: usize) -> bool {
        let Some(&last) = before.last() else { return true };
        let left = length - before.len() - 1;
        match self {
            RuleFamily::Thermo => last < next && next as usize + left <= size,
            RuleFamily::Arrow => {
                let sum = before[1..].iter().sum::<u32>() + next;
                if left == 0 { sum == before[0] } else { sum < before[0] }
            }
            RuleFamily::Whisper => last.abs_diff(next) as usize >= size.div_ceil(2),
            RuleFamily::Renban => {
                before.iter().all(|value| (1..length as u32).contains(&value.abs_diff(next)))
            }
            RuleFamily::Palindrome => before.get(left).is_none_or(|&twin| twin == next),
            RuleFamily::Cage => !before.contains(&next),
            _ => true,
        }
    }

    /// Its rule on these cells that a solution obeys, if there is one. For a clue outside the grid
    /// they are all the cells of its line.
    pub(crate) fn rule_on(
        self,
        cells: &[Cell],
        solution: &Grid,
        shape: Shape,
    ) -> Option<Constraint> {
        let size = shape.size();
        let values = Vec::from_iter(cells.iter().map(|c| u32::from(solution.values()[c.index()])));
        let allows = |i: usize| self.allows_step(&values[..i], values[i], values.len(), size);
        if !(0..values.len()).all(allows) {
            return None;
        }
        let mut named = Vec::from_iter(cells.iter().map(|&cell| shape.coordinates(cell)));
        let (total, ends) = (values.iter().sum(), [named[0], named[named.len() - 1]]);
        let (kind, number) = match (self, &values[..]) {
            (RuleFamily::Cage, _) => (RuleKind::Cage, Some(total)),
            (RuleFamily::Thermo, _) => (RuleKind::Thermo, None),
            (RuleFamily::Arrow, _) => (RuleKind::Arrow, None),
            (RuleFamily::Whisper, _) => (RuleKind::Whisper, None),
            (RuleFamily::Renban, _) => (RuleKind::Renban, None),
            (RuleFamily::Palindrome, _) => (RuleKind::Palindrome, None),
            (RuleFamily::Kropki, &[a, b]) if a == 2 * b || b == 2 * a => (RuleKind::BlackDot, None),
            (RuleFamily::Kropki, &[a, b]) if a.abs_diff(b) == 1 => (RuleKind::WhiteDot, None),
            (RuleFamily::Xv, _) if total == 10 => (RuleKind::X, None),
            (RuleFamily::Xv, _) if total == 5 => (RuleKind::V, None),
            (RuleFamily::GreaterThan, &[a, b]) => {
                named.rotate_left(usize::from(a < b));
                (RuleKind::GreaterThan, None)
            }
            (RuleFamily::Sandwich, _) => {
                // By custom the clues are on the left and on top.
                named = vec![ends[0].min(ends[1]), ends[0].max(ends[1])];
                let filling = values.split(|&value| value == 1 || value as usize == size).nth(1)?;
                (RuleKind::Sandwich, Some(filling.iter().sum()))
            }
            (RuleFamily::LittleKiller, _) => {
                named = ends.to_vec();
                (RuleKind::LittleKiller, Some(total))
            }
            (RuleFamily::OddEven, _) if values.iter().all(|v| v % 2 == 1) => (RuleKind::Odd, None),
            (RuleFamily::OddEven, _) if values.iter().all(|v| v % 2 == 0) => (RuleKind::Even, None),
            _ => return None,
        };
        if matches!(self, RuleFamily::Cage | RuleFamily::Kropki | RuleFamily::Xv) {
            named.sort_unstable();
        }
        Constraint::new(kind, Vec::from_iter(number), named).ok()
    }
}
