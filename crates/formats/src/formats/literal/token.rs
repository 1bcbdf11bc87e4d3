//! The words and punctuation that the array literals of most languages share.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Open(char),
    Close(char),
    /// The end of a row in MATLAB or MiniZinc.
    Semicolon,
    /// A word or a string with `:` or `=` after it.
    Key(Range<usize>),
    Word(Range<usize>),
    /// The inside of a string.
    Quoted(Range<usize>),
    /// A `/*` that does not end on its line.
    OpenComment,
}

/// The tokens of a line from `position` on. Commas and comments are passed over.
pub(super) struct Tokens<'a> {
    pub(super) text: &'a str,
    pub(super) position: usize,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        loop {
            let start = self.position;
            let rest = &self.text[start..];
            let first = rest.chars().next()?;
            self.position += first.len_utf8();
            match first {
                '[' | '{' | '(' => return Some(Token::Open(first)),
                ']' | '}' | ')' => return Some(Token::Close(first)),
                ',' | ' ' => {}
                ';' | '|' => return Some(Token::Semicolon),
                '"' | '\'' => return Some(self.string(first)),
                '#' | '%' => return None,
                '/' if rest.starts_with("//") => return None,
                '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
                    Some(length) => self.position = start + length + 4,
                    None => {
                        self.position = self.text.len();
                        return Some(Token::OpenComment);
                    }
                },
                _ if ends_word(first) => {}
                _ => {
                    self.position = start + rest.find(ends_word).unwrap_or(rest.len());
                    // `array(` is a call, and `...` continues a line.
                    let word = start..self.position;
                    if !self.text[word.end..].starts_with('(') && &self.text[word.clone()] != "..."
                    {
                        return Some(self.key_or(Token::Word, word));
                    }
                }
            }
        }
    }
}

impl Tokens<'_> {
    /// The next word, if it is plainly a number from 0 to 25. Otherwise nothing is taken.
    #[inline]
    pub(super) fn next_small_number(&mut self) -> Option<(&'static str, Range<usize>)> {
        const NUMBERS: [&str; 26] = [
            "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
            "16", "17", "18", "19", "20", "21", "22", "23", "24", "25",
        ];
        let bytes = self.text.as_bytes();
        let start = self.position
            + bytes[self.position..].iter().position(|byte| !matches!(byte, b',' | b' '))?;
        let (value, rest) = match &bytes[start..] {
            [tens, units @ b'0'..=b'9', rest @ ..] if matches!(tens, b'1' | b'2') => {
                (10 * (tens - b'0') + (units - b'0'), rest)
            }
            [units @ b'0'..=b'9', rest @ ..] => (units - b'0', rest),
            _ => return None,
        };
        // Anything else may go on with the word, or make it a key or a call.
        let has_ended =
            matches!(rest, [] | [b',' | b']' | b'}' | b';', ..] | [b' ', b'0'..=b'9', ..]);
        let number = NUMBERS.get(usize::from(value)).filter(|_| has_ended)?;
        self.position = start + number.len();
        Some((number, start..self.position))
    }

    /// A string that is not closed ends with its line.
    fn string(&mut self, quote: char) -> Token {
        let start = self.position;
        let rest = &self.text.as_bytes()[start..];
        let is_end = |&at: &usize| {
            let backslashes = rest[..at].iter().rev().take_while(|&&byte| byte == b'\\').count();
            backslashes % 2 == 0
        };
        let end = start + memchr::memchr_iter(quote as u8, rest).find(is_end).unwrap_or(rest.len());
        self.position = self.text.len().min(end + 1);
        self.key_or(Token::Quoted, start..end)
    }

    fn key_or(&self, value: fn(Range<usize>) -> Token, span: Range<usize>) -> Token {
        let is_key = self.text[self.position..].trim_start().starts_with([':', '=']);
        if is_key { Token::Key(span) } else { value(span) }
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ':' | '=' | ';' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'')
}
