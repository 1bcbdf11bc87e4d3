//! Claims as text.
//!
//! ```text
//! statement = cells relation digits           r1c2=5    r1c2,r1c7<>45    (3,4) is not 7
//!           | ("+" | "-") digits cells        -7r3c4
//!           | verb digits preposition cells   remove 4 and 5 from r1c2
//!           | negation statement              do not place 5 in r1c2
//! ```
//!
//! Each parser takes the text that is left, and returns what it read with the text after that.

use super::{ClaimList, Kind};
use crate::{Alphabet, Coordinates, Digit};

const IS_NOT: &[&str] = &[
    "<>",
    "!=",
    "≠",
    "=/=",
    "/=",
    "\\neq",
    "\\ne",
    "is not",
    "isn't",
    "cannot be",
    "can not be",
    "can't be",
];
const IS: &[&str] = &["==", "=", ":=", "is", "must be"];
const REMOVE: &[&str] = &["remove", "eliminate", "-"];
const PLACE: &[&str] = &["place", "put", "+"];
const PREPOSITIONS: &[&str] = &["from", "into", "in", "at"];
const NOT: &[&str] = &["not", "cannot", "can't", "don't", "never"];
/// These may come before digits, in this order.
const FILLERS: [&[&str]; 2] =
    [&["a", "an", "the"], &["digit", "digits", "candidate", "candidates", "number"]];
/// What comes before one of these is the evidence for what follows.
const ARROWS: &[&str] = &["=>", "⇒", "->", "→"];
const AND: &[&str] = &[", and", ",", "and", "&"];
/// After these, the digits are options and no claim.
const OR: &[&str] = &["or", "/", "|"];

type Parsed<'a, T> = Option<(T, &'a str)>;
type Statement = (Kind, Vec<Coordinates>, Vec<Digit>);

/// A part of a line such as `Naked pair: 1,8 in r1c1,r2c1 => r1c3<>8`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// It may name cells without claiming anything of them.
    Evidence,
    Conclusion,
}

impl ClaimList {
    pub(super) fn read_text(&mut self, text: &str) {
        for line in text.lines() {
            // Models set their answers in Markdown and TeX.
            let words = line.split(|sign: char| sign.is_whitespace() || "*`$".contains(sign));
            let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            let line = without_numbering(&line.replace('’', "'"));
            let (evidence, conclusion) = self.split_at_arrow(&line).unwrap_or(("", &line));
            self.read_pieces(evidence, Part::Evidence);
            self.read_pieces(conclusion, Part::Conclusion);
        }
    }

    /// The text before and after the last arrow that leads to a statement.
    fn split_at_arrow<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        line.rmatch_indices(['=', '⇒', '-', '→']).find_map(|(at, _)| {
            let conclusion = after_any(&line[at..], ARROWS)?;
            self.statement(conclusion)?;
            Some((line[..at].trim_end_matches(['=', '-']), conclusion))
        })
    }

    fn read_pieces(&mut self, mut text: &str, part: Part) {
        while !text.is_empty() {
            text = self.read_piece(text, part).trim_start();
        }
    }

    /// Takes a statement, something that fails to be one, a remark in brackets, a word or a sign.
    fn read_piece<'a>(&mut self, text: &'a str, part: Part) -> &'a str {
        if let Some(((kind, cells, digits), rest)) = self.statement(text) {
            self.add(kind, &cells, &digits);
            return rest;
        }
        // What is left of negations: that a candidate cannot be removed, which is no claim.
        if let Some((_, rest)) = self.negated(text) {
            self.add_unreadable(&text[..text.len() - rest.len()]);
            return rest;
        }
        if looks_like_a_claim(text) {
            let end = self.end_of_unreadable(text);
            if part == Part::Conclusion {
                self.add_unreadable(text[..end].trim_end_matches([',', ' ']));
            }
            return &text[end..];
        }
        if let Some(inside) = text.strip_prefix('(')
            && let Some(end) = inside.find(['(', ')'])
            && self.statement(inside.trim_start()).is_none()
            && !looks_like_a_claim(inside.trim_start())
        {
            return &inside[end..];
        }
        after_token(text)
    }

    /// The end of the clause, or else the start of the next claim.
    fn end_of_unreadable(&self, text: &str) -> usize {
        let ends = |&(at, sign): &(usize, char)| {
            let is_claim = |next| looks_like_a_claim(next) || self.statement(next).is_some();
            sign == ';' || (matches!(sign, ' ' | ',') && is_claim(&text[at + 1..]))
        };
        let cells = self.list(text, AND, |text| self.cells(text));
        let start = cells.map_or(1, |(_, rest)| text.len() - rest.len());
        text.char_indices()
            .skip_while(|&(at, _)| at < start)
            .find(ends)
            .map_or(text.len(), |(at, _)| at)
    }

    fn statement<'a>(&self, text: &'a str) -> Parsed<'a, Statement> {
        match self.negated(text) {
            Some(((Kind::Placement, cells, digits), rest)) => {
                Some(((Kind::Elimination, cells, digits), rest))
            }
            _ => self.affirmed(text),
        }
    }

    /// The statement that follows a negation.
    fn negated<'a>(&self, text: &'a str) -> Parsed<'a, Statement> {
        self.affirmed(after_any(text, NOT)?)
    }

    fn affirmed<'a>(&self, text: &'a str) -> Parsed<'a, Statement> {
        let read = self.relation(text).or_else(|| self.command(text));
        read.filter(|((kind, _, digits), _)| *kind == Kind::Elimination || digits.len() == 1)
    }

    fn after_fillers<'a>(&self, text: &'a str) -> &'a str {
        // On a large grid, `A` is a digit.
        let skip = |text, words| after_any(text, words).filter(|_| self.digits(text).is_none());
        FILLERS.iter().fold(text, |text, words| skip(text, words).unwrap_or(text))
    }

    fn relation<'a>(&self, text: &'a str) -> Parsed<'a, Statement> {
        let (cells, rest) = self.list(text, AND, |text| self.cells(text))?;
        if let Some(rest) = after_any(rest, IS_NOT) {
            let rest = self.after_fillers(rest);
            let (digits, rest) = self.list(rest, &[AND, OR].concat(), |text| self.digits(text))?;
            return Some(((Kind::Elimination, cells, digits), rest));
        }
        let (digits, rest) = self.digits(self.after_fillers(after_any(rest, IS)?))?;
        let is_option = |signs| after_any(rest, signs).and_then(|rest| self.digits(rest)).is_some();
        // As in the link `r1c2 =5= r1c7`, and in `r1c2 is a 3-candidate cell`.
        let runs_on = rest.starts_with(['=', '-']) && after_any(rest, ARROWS).is_none();
        let is_one = !is_option(OR) && !is_option(&[","]) && !runs_on;
        is_one.then_some(((Kind::Placement, cells, digits), rest))
    }

    fn command<'a>(&self, text: &'a str) -> Parsed<'a, Statement> {
        let (kind, rest): (Kind, _) = match after_any(text, REMOVE) {
            Some(rest) => (Kind::Elimination, rest),
            None => (Kind::Placement, after_any(text, PLACE)?),
        };
        let (digits, rest) = match text.starts_with(['+', '-']) {
            // A sign with a space after it is the bullet of a list.
            true => {
                let (symbols, rest) = text[1..].split_at(word(&text[1..]).0.find('r')?);
                (self.digits(symbols)?.0, rest)
            }
            false => {
                let rest = self.after_fillers(rest);
                let (digits, rest) = self.list(rest, AND, |text| self.digits(text))?;
                (digits, after_any(rest, PREPOSITIONS)?)
            }
        };
        // A cell that is the subject of the next statement is none of this one's.
        let own = |text| self.cells(text).filter(|(_, rest)| !starts_with_relation(rest));
        let (cells, rest) = self.list(rest, AND, own)?;
        Some(((kind, cells, digits), rest))
    }

    /// One or more items, with any of `separators` between them.
    fn list<'a, T>(
        &self,
        text: &'a str,
        separators: &[&str],
        item: impl Fn(&'a str) -> Parsed<'a, Vec<T>>,
    ) -> Parsed<'a, Vec<T>> {
        let (mut all, mut rest) = item(text)?;
        // The bound keeps a long list that leads to no statement from taking quadratic time.
        while all.len() < self.size * self.size
            && let Some((more, after)) = after_any(rest, separators).and_then(&item)
        {
            all.extend(more);
            rest = after;
        }
        Some((all, rest))
    }

    /// Up to 9x9, `r12c3` is two cells, but `r11c3` is none.
    fn cells<'a>(&self, text: &'a str) -> Parsed<'a, Vec<Coordinates>> {
        let ([rows, columns], rest) = cell_name(text)?;
        let indices = |numbers: &str| -> Option<Vec<usize>> {
            match self.size <= 9 && self.could_be_a_set(numbers) && text.starts_with(['r', 'R']) {
                true => numbers.bytes().map(|byte| self.index((byte - b'0').into())).collect(),
                false => Some(vec![self.index(numbers.parse().ok()?)?]),
            }
        };
        let (rows, columns) = (indices(rows)?, indices(columns)?);
        let cells = rows
            .iter()
            .flat_map(|&row| columns.iter().map(move |&column| Coordinates { row, column }));
        Some((cells.collect(), rest))
    }

    /// A word of digits, or some in braces. Up to 9x9, `45` is two digits.
    fn digits<'a>(&self, text: &'a str) -> Parsed<'a, Vec<Digit>> {
        let Some(inside) = text.strip_prefix('{') else { return self.word_of_digits(text) };
        let (digits, rest) =
            self.list(inside.trim_start(), AND, |text| self.word_of_digits(text))?;
        Some((digits, after_any(rest, &["}"])?))
    }

    fn word_of_digits<'a>(&self, text: &'a str) -> Parsed<'a, Vec<Digit>> {
        let (symbols, rest) = word(text);
        let digits = match self.digit_named(symbols) {
            Some(digit) => vec![digit],
            None if self.size > 9 || !self.could_be_a_set(symbols) => return None,
            None => (0..symbols.len())
                .map(|at| self.digit_named(&symbols[at..=at]))
                .collect::<Option<_>>()?,
        };
        Some((digits, rest))
    }

    /// Whether these are symbols for some of the rows or digits, none of them twice.
    fn could_be_a_set(&self, symbols: &str) -> bool {
        (1..=self.size).contains(&symbols.len())
            && symbols.char_indices().all(|(at, symbol)| !symbols[..at].contains(symbol))
    }

    /// The digit that has this symbol. Where the symbols start as numbers do, `10` will do for `A`.
    pub(super) fn digit_named(&self, symbol: &str) -> Option<Digit> {
        let mut digits = (0..self.size).map(Digit::from_index);
        let counts_from_one = !matches!(self.alphabet, Alphabet::Hex | Alphabet::Letters);
        let number = || self.index(symbol.parse().ok()?).filter(|_| counts_from_one);
        digits
            .find(|&digit| self.alphabet.symbol(digit) == symbol)
            .or_else(|| number().map(Digit::from_index))
    }
}

/// In `1) r1c1<>8, 2) r2c2=3` the second number is no digit. It is known by the first, which comes
/// before any claim.
fn without_numbering(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    let first = number(line.trim_start_matches(|sign: char| !sign.is_ascii_digit()));
    if let Some((Ok(first), after)) = first.map(|(first, after)| (first.parse::<u16>(), after))
        && let Some(mark) = [") ", ". ", ": "].into_iter().find(|mark| after.starts_with(mark))
    {
        for next in u32::from(first) + 1.. {
            let Some((claim, others)) = rest.split_once(&format!(", {next}{mark}")) else { break };
            kept.extend([claim, "; "]);
            rest = others;
        }
    }
    kept + rest
}

/// The numbers in `r1c2`, `(1, 2)` or `row 1, column 2`, whether or not the grid has them.
fn cell_name(text: &str) -> Parsed<'_, [&str; 2]> {
    if let Some(rest) = text.strip_prefix('(') {
        let (row, rest) = number(rest.trim_start())?;
        let (column, rest) = number(after_any(rest, &[","])?)?;
        return Some(([row, column], after_any(rest, &[")"])?));
    }
    let (row, rest) =
        number(text.strip_prefix(['r', 'R'])?).or_else(|| number(after_any(text, &["row"])?))?;
    let rest = match rest.strip_prefix(['c', 'C']) {
        Some(rest) => rest,
        None => after_any(after_any(rest, &[","]).unwrap_or(rest), &["column", "col"])?,
    };
    let (column, rest) = number(rest)?;
    Some(([row, column], rest))
}

/// Whether it starts with a cell, or with a word and a sign of equality.
fn looks_like_a_claim(text: &str) -> bool {
    let (name, rest) = word(text);
    let has_cell = (0..name.len().min(12)).any(|at| cell_name(&name[at..]).is_some());
    let is_equation =
        after_any(rest, &["=", "<>", "!=", "≠"]).is_some() && after_any(rest, &["=>"]).is_none();
    cell_name(text).is_some() || has_cell || (!name.is_empty() && is_equation)
}

fn starts_with_relation(text: &str) -> bool {
    after_any(text, IS_NOT).or(after_any(text, IS)).is_some() && after_any(text, &["=>"]).is_none()
}

/// The text after the first of some signs or whole words that it starts with, in any case.
fn after_any<'a>(text: &'a str, options: &[&str]) -> Option<&'a str> {
    let text = text.trim_start();
    options.iter().find_map(|option| {
        let (start, rest) = text.split_at_checked(option.len())?;
        let is_cut = option.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        (start.eq_ignore_ascii_case(option) && !is_cut).then(|| rest.trim_start())
    })
}

fn number(text: &str) -> Parsed<'_, &str> {
    let end = text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|sign: char| !sign.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// The text after a word, or else after one character.
fn after_token(text: &str) -> &str {
    match word(text) {
        ("", _) => &text[text.ceil_char_boundary(1)..],
        (_, rest) => rest,
    }
}
