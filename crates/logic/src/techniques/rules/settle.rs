//! Filling in singles under rules, for searches that need no steps to show for them.

use crate::reasoning::board::{Board, Cells, Contradiction};

/// How many digits the searches of one clue may try, each time that it is looked at.
const WORK: u32 = 2_000;

impl<C: Cells> Board<'_, C> {
    /// Places singles, and has each rule narrow its cells and claim the digits that it must hold,
    /// until nothing changes.
    pub(crate) fn fill_singles_under_rules(&mut self) -> Result<(), Contradiction> {
        self.fill_singles()?;
        let mut changed: C = self.shape().cells().collect();
        while !changed.is_empty() {
            let before = self.clone();
            for filler in before.clues().each_basic().filter(|it| it.set.meets(changed)) {
                let fits = filler.narrow(&filler.domains(self), WORK);
                if fits.iter().any(|digits| digits.is_empty()) {
                    return Err(Contradiction);
                }
                filler.cells.iter().zip(&fits).for_each(|(&cell, &fits)| self.keep(cell, fits));
                for digit in filler.required(&fits, WORK) {
                    let places = self.places(digit);
                    self.remove(self.seeing_all(places & filler.set, places - filler.set), digit);
                }
            }
            self.fill_singles()?;
            let lost = *before.all_candidates() - *self.all_candidates();
            changed = lost.by_digit().fold(C::EMPTY, |all, (_, cells)| all | cells);
        }
        Ok(())
    }
}
