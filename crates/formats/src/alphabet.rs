//! The symbols that stand for digits.

use clewdoku_core::{Digit, Grid};

clewdoku_core::named! {
    /// The symbols that stand for a grid's digits.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Alphabet as "alphabet" {
        /// `1` to `9`, then letters: `1-9A-G` for a 16x16.
        #[default]
        Digits = "digits",
        /// `0` to `9`, then letters: `0-9A-F` for a 16x16.
        Hex = "hex",
        /// Letters alone: `A-P` for a 16x16.
        Letters = "letters",
        /// Numbers with spaces between them: `1` to `16` for a 16x16.
        Numbers = "numbers",
        /// Numbers of two characters each, with `00` for a blank.
        Pairs = "pairs",
    }
}

impl Alphabet {
    /// The symbol for a digit.
    pub fn symbol(self, digit: Digit) -> &'static str {
        const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY";
        const PAIRS: &str = "01020304050607080910111213141516171819202122232425";
        let index = digit.index();
        match self {
            Alphabet::Digits => &CHARACTERS[index + 1..][..1],
            Alphabet::Hex => &CHARACTERS[index..][..1],
            Alphabet::Letters => &CHARACTERS[index + 10..][..1],
            Alphabet::Numbers => PAIRS[2 * index..][..2].trim_start_matches('0'),
            Alphabet::Pairs => &PAIRS[2 * index..][..2],
        }
    }

    /// Appends a grid as one line with dots for blanks, and no line end.
    #[inline(always)]
    pub fn write(self, grid: &Grid, out: &mut Vec<u8>) {
        match (self, grid.values().as_array::<81>()) {
            (Alphabet::Digits, Some(values)) => {
                // A fixed length makes this a few vector instructions.
                let mut text = [0; 81];
                for (symbol, &value) in text.iter_mut().zip(values) {
                    *symbol = value + if value == 0 { b'.' } else { b'0' };
                }
                out.extend_from_slice(&text);
            }
            _ => self.for_size(grid.size()).write_each(grid, out),
        }
    }

    pub(crate) fn line(self, grid: &Grid) -> String {
        let mut line = Vec::new();
        self.write(grid, &mut line);
        String::from_utf8(line).unwrap_or_default()
    }

    #[inline(never)]
    fn write_each(self, grid: &Grid, out: &mut Vec<u8>) {
        for (index, &value) in grid.values().iter().enumerate() {
            if self == Alphabet::Numbers && index > 0 {
                out.push(b' ');
            }
            out.extend(self.cell(Digit::new(value)).bytes());
        }
    }

    /// The symbol for a digit or a blank.
    pub(crate) fn cell(self, digit: Option<Digit>) -> &'static str {
        let blank = if self == Alphabet::Pairs { "00" } else { "." };
        digit.map_or(blank, |digit| self.symbol(digit))
    }

    /// Up to 9x9 every number is one digit, and needs neither spaces nor padding.
    pub(crate) fn for_size(self, size: usize) -> Alphabet {
        match self {
            Alphabet::Numbers | Alphabet::Pairs if size <= 9 => Alphabet::Digits,
            _ => self,
        }
    }
}
