//! Following a supposition from single to single.

use clewdoku_core::Digit;

use super::log::{Entry, Fact, LineNumber, Log};
use crate::reasoning::board::{Board, Cells, Choice};

/// How many of the dead ends that turn up together are compared for the shortest proof.
const DEAD_ENDS_COMPARED: usize = 4;

/// A board on which something is supposed.
#[derive(Clone)]
pub(super) struct Trial<'a, C: Cells> {
    pub(super) board: Board<'a, C>,
    /// The line of the innermost supposition.
    pub(super) supposition: LineNumber,
    pub(super) last: LineNumber,
    /// The cells that have lost candidates since the last look for singles.
    touched: C,
}

/// Which singles a trial may use.
pub(super) enum AllowedSingles<'r> {
    /// The hidden singles of one digit.
    Digit(Digit),
    /// Those that one line of the trial forces by itself.
    Chain(&'r mut Consequences),
    All,
}

impl AllowedSingles<'_> {
    fn includes(&self, choice: Choice) -> bool {
        match (self, choice) {
            (AllowedSingles::Digit(own), Choice::Place(_, digit)) => digit == *own,
            (AllowedSingles::Digit(_), Choice::Cell(_)) => false,
            (AllowedSingles::Chain(_) | AllowedSingles::All, _) => true,
        }
    }
}

/// For each fact met so far, the singles that it alone makes on the starting board.
#[derive(Default)]
pub(super) struct Consequences(Vec<Option<Vec<(Choice, Fact)>>>);

impl Consequences {
    fn of<C: Cells>(&mut self, fact: Fact, start: &Board<C>) -> &[(Choice, Fact)] {
        let Fact { cell, digit, holds } = fact;
        let index = 2 * (cell.index() * start.shape().size() + digit.index()) + usize::from(holds);
        if index >= self.0.len() {
            self.0.resize(index + 1, None);
        }
        self.0[index].get_or_insert_with(|| {
            let (mut after, mut singles) = (start.clone(), Vec::new());
            let touched = fact.apply(&mut after);
            after.each_narrow_choice(touched, |choice, option| {
                let is_new = start.options(choice).nth(1).is_some();
                singles.extend(option.filter(|_| is_new).map(|one| (choice, Fact::placed(one))));
            });
            singles
        })
    }
}

impl<'a, C: Cells> Trial<'a, C> {
    pub(super) fn new(supposition: Fact, log: &mut Log<'a, C>) -> Trial<'a, C> {
        let mut board = log.start.clone();
        let touched = Trial::apply(supposition, &mut board, log) | log.unsettled;
        let first = log.write(Entry::Supposed(supposition), None);
        Trial { board, supposition: first, last: first, touched }
    }

    pub(super) fn enter(&mut self, entry: Entry, log: &mut Log<C>) {
        if let Some(fact) = entry.fact() {
            self.touched = self.touched | Trial::apply(fact, &mut self.board, log);
        }
        self.last = log.write(entry, Some(self.last));
        if let Entry::Supposed(_) = entry {
            self.supposition = self.last;
        }
    }

    fn apply(fact: Fact, board: &mut Board<C>, log: &mut Log<C>) -> C {
        log.observer.iter_mut().for_each(|observer| observer(board, fact));
        fact.apply(board)
    }

    /// Enters singles until there are no more, or up to a dead end, whose line it returns. It goes
    /// in rounds, each of all the singles in view, which keeps every line's reasons shallow.
    pub(super) fn follow(
        &mut self,
        allowed: &mut AllowedSingles,
        log: &mut Log<C>,
    ) -> Option<LineNumber> {
        let (mut singles, mut dead_ends) = (Vec::with_capacity(32), Vec::new());
        let mut round = self.last;
        loop {
            match allowed {
                AllowedSingles::Chain(_) => {
                    self.board.each_dead_end(self.touched, |end| dead_ends.push(end))
                }
                _ => self.board.each_narrow_choice(self.touched, |choice, option| match option {
                    _ if !allowed.includes(choice) => {}
                    None => dead_ends.push(choice),
                    Some(option) => singles.push((choice, Fact::placed(option), None)),
                }),
            }
            if !dead_ends.is_empty() {
                return self.nearest(&dead_ends, log);
            }
            self.touched = C::EMPTY;
            if let AllowedSingles::Chain(consequences) = allowed {
                for (number, fact) in log.facts(self.last).take_while(|&(n, _)| n >= round) {
                    let forced = consequences.of(fact, log.start).iter();
                    singles.extend(forced.map(|&(choice, fact)| (choice, fact, Some(number))));
                }
            }
            round = log.len();
            for (choice, fact, premise) in singles.drain(..) {
                // One that has gone meanwhile is entered already, or has left a dead end.
                if self.board.candidates(fact.cell).contains(fact.digit) {
                    self.enter(Entry::Forced(choice, fact), log);
                    premise.into_iter().for_each(|premise| log.rest_on(self.last, &[premise]));
                }
            }
            if log.len() == round {
                return None;
            }
        }
    }

    fn nearest(&self, dead_ends: &[Choice], log: &mut Log<C>) -> Option<LineNumber> {
        let written = dead_ends.iter().take(DEAD_ENDS_COMPARED).map(|&choice| {
            let line = log.write(Entry::DeadEnd(choice), Some(self.last));
            (log.needed(line, self.supposition).len(), line)
        });
        written.min().map(|(_, line)| line)
    }
}
