//! Sets of techniques.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::Premise;
use crate::techniques::TABLE;
use crate::{Level, Technique};

/// A set of techniques. It iterates easiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize, "`Techniques` needs more bits");

impl Techniques {
    /// The whole catalogue.
    pub const ALL: Techniques = Techniques::first(Technique::ALL.len());

    /// The techniques of a tier and of those before it.
    pub fn up_to(level: Level) -> Techniques {
        Techniques::first(Technique::ALL.partition_point(|technique| technique.level() <= level))
    }

    /// The three singles.
    pub(crate) const SINGLES: Techniques = Techniques::as_easy_as(Technique::NakedSingle);

    /// Those that [need rules](Technique::needs_rules).
    pub(crate) const OF_RULES: Techniques = {
        let (mut bits, mut row) = (0, 0);
        while row < TABLE.len() {
            bits |= (matches!(TABLE[row].premise, Premise::Clues) as u128) << row;
            row += 1;
        }
        Techniques(bits)
    };

    /// A technique and all that are easier.
    pub(crate) const fn as_easy_as(technique: Technique) -> Techniques {
        Techniques::first(technique as usize + 1)
    }

    /// The first `count` rows of the table.
    const fn first(count: usize) -> Techniques {
        Techniques(!u128::MAX.unbounded_shl(count as u32))
    }

    /// Whether `technique` is in the set.
    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// The techniques, easiest first.
    pub fn iter(mut self) -> impl Iterator<Item = Technique> {
        std::iter::from_fn(move || {
            let first = *Technique::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Techniques {
        Techniques(1 << technique as u32)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Techniques {
        techniques.into_iter().fold(Techniques::default(), |set, one| set | one.into())
    }
}

impl BitAnd for Techniques {
    type Output = Techniques;

    fn bitand(self, other: Techniques) -> Techniques {
        Techniques(self.0 & other.0)
    }
}

impl BitOr for Techniques {
    type Output = Techniques;

    fn bitor(self, other: Techniques) -> Techniques {
        Techniques(self.0 | other.0)
    }
}

impl Sub for Techniques {
    type Output = Techniques;

    fn sub(self, other: Techniques) -> Techniques {
        Techniques(self.0 & !other.0)
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_has_room_for_128() {
        for count in [0, 1, 64, 65, 127, 128] {
            assert_eq!(Techniques::first(count).0.trailing_ones() as usize, count);
        }
    }

    #[test]
    fn a_tier_has_the_techniques_of_its_level_and_below() {
        for &level in Level::ALL {
            let expected = Technique::ALL.iter().copied().filter(|one| one.level() <= level);
            assert!(Techniques::up_to(level).iter().eq(expected), "{level}");
        }
    }
}
