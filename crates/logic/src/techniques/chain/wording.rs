//! Chains in words, link by link.

use std::fmt::{self, Display, Formatter, from_fn};
use std::slice;

use clewdoku_core::DigitSet;

use super::{Chain, Node, SetAndCell, StrongLink, Variety, Within};
use crate::techniques::als::AlmostLockedSet;
use crate::wording::{Say, Words, all_of, eureka, number, one_of};

impl Say for Chain {
    fn also_called(&self) -> Option<&'static str> {
        self.medusa.then_some("3D Medusa")
    }

    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (Some(first), Some(last)) = (self.links.first(), self.links.last()) else {
            return words.conclusion().fmt(f);
        };
        write!(f, "If {}, then {}. ", denied(words, &first.from), outcome(words, first))?;
        for link in &self.links[1..] {
            write!(f, "Then {}, so {}. ", denied(words, &link.from), outcome(words, link))?;
        }
        let (one, other) = (affirmed(words, &first.from), affirmed(words, &last.to));
        match self.variety {
            Variety::SameDigit => {
                let is_plain = first.from.cells.len() == 1 && last.to.cells.len() == 1;
                let ends = if is_plain { "both" } else { "all those cells" };
                let digit = words.digit(last.to.digit);
                write!(f, "So either {one} or {other}, and a cell that sees {ends} is not {digit}.")
            }
            Variety::DifferentDigits => {
                write!(
                    f,
                    "So either {one} or {other}, and a candidate that clashes with both must go."
                )
            }
            Variety::Contradiction => write!(f, "That contradicts the start, so {one} after all."),
            Variety::Loop => self.say_loop(words, &first.from, f),
        }?;
        write!(f, " {}", words.conclusion())
    }

    fn eureka(&self, words: &Words) -> Option<String> {
        let node =
            |node: &Node| format!("({}){}", words.digit(node.digit), eureka::cells(&node.cells));
        let link = |StrongLink { from, to, within }: &StrongLink| match within {
            Within::House(_) => format!("{} = {}", node(from), node(to)),
            Within::SetAndCell(SetAndCell { set, cell, candidates }) => {
                let (outer, inner) = if from.cells == [*cell] { (from, to) } else { (to, from) };
                let (outer, inner) = (DigitSet::from(outer.digit), DigitSet::from(inner.digit));
                let between = *candidates - outer;
                let parts = match from.cells == [*cell] {
                    true => [(outer, between, slice::from_ref(cell)), (between, inner, &set.cells)],
                    false => {
                        [(inner, between, &set.cells[..]), (between, outer, slice::from_ref(cell))]
                    }
                };
                parts.map(|(from, to, cells)| eureka::within(words, from, to, cells)).join(" - ")
            }
            Within::Cell => eureka::within(words, from.digit.into(), to.digit.into(), &to.cells),
            Within::Set(set) => {
                eureka::within(words, from.digit.into(), to.digit.into(), &set.cells)
            }
        };
        Some(eureka::chain(words, self.links.iter().map(link), self.variety == Variety::Loop))
    }
}

impl Chain {
    /// Closes a loop, and states those of its consequences that bear on the step's conclusions.
    fn say_loop(&self, words: &Words, start: &Node, f: &mut Formatter<'_>) -> fmt::Result {
        let victims = &words.step.eliminations;
        let removed: DigitSet = victims.iter().map(|victim| victim.digit).collect();
        let mut facts = Vec::new();
        for (a, b) in self.weak_links() {
            let (cells, [x, y]) =
                ([&a.cells[..], &b.cells].concat(), [a, b].map(|n| words.digit(n.digit)));
            if a.digit == b.digit && removed.contains(a.digit) {
                facts.push(format!("{x} is in {}", one_of(&cells)));
            } else if a.digit != b.digit && victims.iter().any(|one| cells.contains(&one.cell)) {
                facts.push(format!("{} is {x} or {y}", one_of(&a.cells)));
            }
        }
        for (set, locked) in self.links.iter().filter_map(StrongLink::locked) {
            if !(locked & removed).is_empty() {
                let digits = words.all_digits(locked & removed);
                facts.push(format!("{} use up {digits}", all_of(&set.cells)));
            }
        }
        write!(
            f,
            "Then {}, which closes a loop. If instead {}, the loop runs backwards. Either way, {}.",
            denied(words, start),
            affirmed(words, start),
            facts.join("; "),
        )
    }
}

/// `r1c2 is 5`, or `5 is in r1c2 or r1c3`
fn affirmed(words: &Words, node: &Node) -> impl Display {
    claim(words, node, "is")
}

/// `r1c2 is not 5`, or `5 is not in r1c2 or r1c3`
fn denied(words: &Words, node: &Node) -> impl Display {
    claim(words, node, "is not")
}

fn claim(words: &Words, node: &Node, verb: &'static str) -> impl Display {
    let digit = words.digit(node.digit);
    from_fn(move |f| match &node.cells[..] {
        [cell] => write!(f, "{cell} {verb} {digit}"),
        cells => write!(f, "{digit} {verb} in {}", one_of(cells)),
    })
}

/// What follows when the start of a link is false, and why.
fn outcome(words: &Words, StrongLink { from, to, within }: &StrongLink) -> impl Display {
    let digit = words.digit(to.digit);
    from_fn(move |f| match within {
        Within::Cell => write!(f, "it is {digit}"),
        Within::House(house) => write!(f, "the {digit} of {house} is in {}", one_of(&to.cells)),
        Within::Set(set) => write!(f, "{}, and {}", filled(words, set, from), affirmed(words, to)),
        Within::SetAndCell(SetAndCell { set, cell, candidates }) if from.cells == [*cell] => {
            write!(
                f,
                "it is {}, and takes that digit from {}. Those cells need the rest of {}, so {}",
                one_of((*candidates - from.digit.into()).iter().map(|digit| words.digit(digit))),
                all_of(&set.cells),
                words.all_digits(set.digits),
                affirmed(words, to),
            )
        }
        Within::SetAndCell(SetAndCell { set, cell, .. }) => {
            write!(f, "{}, which leaves only {digit} for {cell}", filled(words, set, from))
        }
    })
}

/// `the two cells r1c2 and r1c3 must share 1 and 2`
fn filled(words: &Words, set: &AlmostLockedSet, lacking: &Node) -> impl Display {
    from_fn(move |f| {
        let (count, cells) = (number(set.cells.len()), all_of(&set.cells));
        let digits = words.all_digits(set.digits - lacking.digit.into());
        write!(f, "the {count} cells {cells} must share {digits}")
    })
}
