//! From the symbols of a grid's cells to its digits, in whichever alphabet they are.

use std::ops::Range;

use clewdoku_core::{Digit, Grid};

use crate::Alphabet;
use crate::error::Fault;

/// The sizes that are recognised without being asked for.
pub(crate) const SIZES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 25];

/// What stands in one cell, before the alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// A digit, a capital letter, a blank mark or a mistake.
    Char(char),
    /// A number of two digits.
    Number(u8),
    /// Nothing at all, or a word for it such as `null`.
    Empty,
}

/// A symbol and the bytes of its line that it came from.
pub(crate) type Located = (Symbol, Range<usize>);

impl Symbol {
    pub(crate) fn of(c: char) -> Symbol {
        Symbol::Char(c.to_ascii_uppercase())
    }

    /// A cell that has a field to itself, read whole: `-1` is one blank and `6.0` one digit.
    pub(crate) fn of_field(field: &str) -> Option<Symbol> {
        const NOTHING: [&str; 7] = ["", "-1", "null", "none", "nil", "nan", "na"];
        let mut chars = field.chars();
        if let (Some(c), None) = (chars.next(), chars.next()) {
            return Some(Symbol::of(c));
        }
        if field == ".." || NOTHING.iter().any(|word| word.eq_ignore_ascii_case(field)) {
            return Some(Symbol::Empty);
        }
        match field.parse::<f64>().ok().filter(|number| number.fract() == 0.0)? {
            -1.0 => Some(Symbol::Empty),
            digit @ 0.0..10.0 => Some(Symbol::Char(char::from(b'0' + digit as u8))),
            number @ 10.0..100.0 => Some(Symbol::Number(number as u8)),
            _ => None,
        }
    }

    /// Whether it is a blank in some alphabet.
    pub(crate) fn may_be_blank(self) -> bool {
        match self {
            Symbol::Char(c) => is_blank_mark(c) || c == ' ',
            Symbol::Number(_) => false,
            Symbol::Empty => true,
        }
    }

    /// Whether some alphabet of that size has it, as a digit or as a blank.
    #[inline]
    pub(crate) fn fits(self, size: usize) -> bool {
        if size >= 9 && matches!(self, Symbol::Char('.' | '0'..='9')) {
            return true;
        }
        let alphabets = [Alphabet::Digits, Alphabet::Numbers, Alphabet::Letters];
        let usual = &alphabets[..if size > 9 { 3 } else { 1 }];
        self.may_be_blank() || usual.iter().any(|&alphabet| self.value(alphabet, size).is_some())
    }

    /// The digit that it stands for, from 1.
    pub(crate) fn value(self, alphabet: Alphabet, size: usize) -> Option<u8> {
        let value = match (self, alphabet) {
            (Symbol::Char(c), Alphabet::Digits) => c.to_digit(36)?,
            (Symbol::Char(c), Alphabet::Hex) => c.to_digit(36)? + 1,
            (Symbol::Char(c), Alphabet::Letters) => c.to_digit(36)?.checked_sub(9)?,
            (Symbol::Char(c), Alphabet::Numbers | Alphabet::Pairs) => c.to_digit(10)?,
            (Symbol::Number(number), Alphabet::Numbers | Alphabet::Pairs) => number.into(),
            (Symbol::Number(_) | Symbol::Empty, _) => return None,
        };
        (1..=size).contains(&(value as usize)).then_some(value as u8)
    }
}

pub(crate) fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '0' | '_' | '*' | '-' | '?' | 'x' | 'X')
}

/// Whether a 9x9 puzzle may have this character.
pub(crate) fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || is_blank_mark(c)
}

/// Each character of a part of `text`. A `+` before a digit marks a player's entry, and is a part
/// of that cell.
pub(crate) fn characters(text: &str, span: Range<usize>) -> impl Iterator<Item = Located> {
    let (start, part) = (span.start, &text[span]);
    let marks_entry = move |at: usize| matches!(part.as_bytes()[at..], [b'+', b'1'..=b'9', ..]);
    part.char_indices().filter(move |&(at, _)| !marks_entry(at)).map(move |(at, c)| {
        let from = at - usize::from(at > 0 && marks_entry(at - 1));
        (Symbol::of(c), start + from..start + at + c.len_utf8())
    })
}

/// Each two characters of a part of `text`, if all are numbers up to `size`.
pub(crate) fn pairs(text: &str, span: Range<usize>, size: usize) -> Option<Vec<Located>> {
    let pair = |start: usize| {
        let pair = text.get(start..start + 2).filter(|pair| *pair == ".." || is_number(pair))?;
        Some((Symbol::of_field(pair).filter(|symbol| symbol.fits(size))?, start..start + 2))
    };
    span.step_by(2).map(pair).collect()
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The alphabet that a grid's symbols show. `None` for a 16x16 that could be `0-F` or `1-G`.
pub(crate) fn infer(symbols: &[Symbol]) -> Option<Alphabet> {
    let size = symbols.len().isqrt();
    let has = |test: &dyn Fn(Symbol) -> bool| symbols.iter().any(|&symbol| test(symbol));
    if size <= 9 || !has(&|symbol| !symbol.may_be_blank()) {
        return Some(Alphabet::Digits);
    }
    if has(&|symbol| matches!(symbol, Symbol::Number(_))) {
        return Some(Alphabet::Numbers);
    }
    let is_in = |symbol: Symbol, alphabet| symbol.value(alphabet, size).is_some();
    if has(&|symbol| is_in(symbol, Alphabet::Letters) && !is_in(symbol, Alphabet::Digits))
        && !has(&|symbol| is_in(symbol, Alphabet::Numbers))
    {
        return Some(Alphabet::Letters);
    }
    if has(&|symbol| is_in(symbol, Alphabet::Digits) && !is_in(symbol, Alphabet::Hex)) {
        return Some(Alphabet::Digits);
    }
    let zero = Symbol::Char('0');
    let zeros = |row: &[Symbol]| row.iter().filter(|&&symbol| symbol == zero).count();
    let has_other_blank = has(&|symbol| symbol != zero && symbol.may_be_blank());
    match symbols.chunks(size).map(zeros).max() {
        Some(0) => (size != 16).then_some(Alphabet::Digits),
        Some(2..) if !has_other_blank => Some(Alphabet::Digits),
        _ => Some(Alphabet::Hex),
    }
}

/// What is known of the alphabet before a grid is read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Expected {
    /// The alphabet that an option or a tag names.
    pub(crate) stated: Option<Alphabet>,
    /// Whether the grid before this one was in `0-F`.
    pub(crate) follows_hex: bool,
}

/// The grid that a square number of symbols spell, or the index of the one at fault.
pub(crate) fn decode(symbols: &[Symbol], alphabet: Alphabet) -> Result<Grid, (usize, Fault)> {
    let size = symbols.len().isqrt();
    let blank = blank_mark(symbols, alphabet);
    let value = |(index, &symbol): (usize, &Symbol)| match symbol.value(alphabet, size) {
        Some(value) => Ok(value),
        None if Some(symbol) == blank => Ok(0),
        None => Err((index, bad_symbol(symbol, index, alphabet, size, blank))),
    };
    let values = symbols.iter().enumerate().map(value).collect::<Result<Vec<_>, _>>()?;
    let unfit = || (0, Fault::new(format!("no grid has {} cells", symbols.len())));
    Grid::from_values(&values).ok_or_else(unfit)
}

/// A puzzle has one blank mark: the most frequent. Any other is likelier a slip than a blank.
fn blank_mark(symbols: &[Symbol], alphabet: Alphabet) -> Option<Symbol> {
    let size = symbols.len().isqrt();
    let marks = " ?X-*_0.".chars().map(Symbol::Char).chain([Symbol::Empty]);
    let marks = marks.filter(|mark| mark.value(alphabet, size).is_none());
    let counts = marks.map(|mark| (symbols.iter().filter(|&&symbol| symbol == mark).count(), mark));
    counts.max_by_key(|&(count, _)| count).filter(|&(count, _)| count > 0).map(|(_, mark)| mark)
}

fn bad_symbol(
    symbol: Symbol,
    index: usize,
    alphabet: Alphabet,
    size: usize,
    blank: Option<Symbol>,
) -> Fault {
    let name = |symbol| match symbol {
        Symbol::Char(c) if c.is_alphabetic() => format!("the letter {c:?}"),
        Symbol::Char(c) => format!("{c:?}"),
        Symbol::Number(number) => number.to_string(),
        Symbol::Empty => "an empty value".into(),
    };
    let [first, last] = [0, size - 1].map(|index| alphabet.symbol(Digit::from_index(index)));
    let fault = Fault::new(format!(
        "{} in cell {} (r{}c{}), need {first} to {last} or {}",
        name(symbol),
        index + 1,
        index / size + 1,
        index % size + 1,
        blank.map_or("a blank".into(), |mark| format!("{} for a blank", name(mark))),
    ));
    match symbol {
        Symbol::Char('O') => fault.help("is it a mistyped zero?"),
        Symbol::Char('I' | 'L') => fault.help("is it a mistyped 1?"),
        _ if symbol.may_be_blank() => fault.help("a puzzle uses one mark for all its blanks"),
        Symbol::Char('1'..='9') | Symbol::Number(_) => {
            fault.help(format!("this many cells make a {size}x{size} grid; are some missing?"))
        }
        _ => fault,
    }
}

/// The grid that 81 digits and dots, or 81 digits with zeros, spell.
#[inline(always)]
pub(crate) fn decode_plain(cells: &[u8; 81]) -> Option<Grid> {
    is_plain(cells).then(|| Grid::from_values(&plain_values(cells)))?
}

/// Nearly all puzzles come this way. The loops have no early exit, so they become vector code.
#[inline(always)]
pub(crate) fn is_plain(cells: &[u8; 81]) -> bool {
    let is_nonzero = |cell: u8| (cell.wrapping_sub(b'1') < 9) | (cell == b'.');
    cells.iter().fold(true, |all, &cell| all & is_nonzero(cell))
        || cells.iter().fold(true, |all, cell| all & cell.is_ascii_digit()) && !looks_rounded(cells)
}

/// The values of cells that are [plain](is_plain). A dot comes before the digits in ASCII.
#[inline(always)]
pub(crate) fn plain_values(cells: &[u8; 81]) -> [u8; 81] {
    let mut values = [0; 81];
    for (value, &cell) in values.iter_mut().zip(cells) {
        *value = cell.saturating_sub(b'0');
    }
    values
}

/// Whether this is a number that was cut to a float's 17 digits or fewer, then printed in full.
#[inline]
pub(crate) fn looks_rounded(cells: &[u8]) -> bool {
    const PRECISION: usize = 17;
    if !cells.ends_with(&[b'0'; 16]) {
        return false;
    }
    let first = cells.iter().position(|&cell| cell != b'0');
    let last = cells.iter().rposition(|&cell| cell != b'0');
    first.zip(last).is_some_and(|(first, last)| last - first < PRECISION)
}
