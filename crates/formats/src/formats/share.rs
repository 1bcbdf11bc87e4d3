//! Links to our own web page. All is after the `#`, which a browser sends to no server.
//!
//! ```text
//! https://example.org/#clewdoku=1&rules=diagonal&puzzle=0619…&entries=3000…&notes=00a4…
//! ```
//!
//! The number is the version. A cell is one digit of base 32, with 0 for a blank. A cell's
//! candidates are a number of base 32, with a bit for each digit and 1 in the lowest. The keys are
//! those of our JSON. More may come within a version, so unknown ones are passed over,
//! unless they look like rules.

use clewdoku_core::{Candidates, DigitSet, Grid};
use percent_encoding::percent_decode_str;

use super::line;
use super::link;
use crate::context::Context;
use crate::draft::{Attempt, Draft};
use crate::error::{Fault, PERHAPS_NEWER};
use crate::fields::words;
use crate::input::Line;
use crate::marks::Marks;
use crate::metadata::{CREDITS, Field, around};
use crate::tag::Tag;
use crate::text::clipped;
use crate::{Alphabet, Notes, Record, rules_text};

const MARK: &str = "#clewdoku=";
const VERSION: &str = "1";
const KEYS: [&str; 6] = ["rules", "puzzle", "entries", "candidates", "notes", "partial-notes"];
const BITS: usize = 5;
const BASE: u32 = 1 << BITS;

/// Reads a line that has such a link. One that follows another puzzle is only part of its annotation.
pub(crate) fn attempt(line: &Line, context: Context) -> Option<Attempt> {
    let text = line.text();
    memchr::memchr(b'#', text.as_bytes())?;
    let mark = text.find(MARK)?;
    let before = Line::new(line.number(), &text[..mark]);
    if link::attempt(&before, context).or_else(|| line::attempt(&before, context)).is_some() {
        return None;
    }
    let mut links = words(text, |c| c.is_whitespace() || "\"'<>()[]`".contains(c));
    let link = links.find(|link| link.contains(&mark))?;
    let fields = text[mark + MARK.len()..link.end].trim_end_matches(['.', ',']);
    let fields = percent_decode_str(fields).decode_utf8_lossy();
    Some(Fields(&fields).read().map(|draft| draft.with_text(around(line, link))))
}

/// The version, and the `key=value` pairs after it.
struct Fields<'a>(&'a str);

impl Fields<'_> {
    fn check_version(&self) -> Result<(), Fault> {
        match self.0.split('&').next().unwrap_or_default() {
            VERSION => Ok(()),
            other => {
                let other = clipped(other);
                Err(Fault::new(format!(
                    "a link of version {other:?}, need {VERSION}; {PERHAPS_NEWER}"
                )))
            }
        }
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    fn read(&self) -> Attempt {
        self.check_version()?;
        let tag = Tag::parse(self.get("rules").unwrap_or(""))?;
        let givens = self.grid("puzzle")?.ok_or_else(|| cut_short("the link has no puzzle"))?;
        let (size, mut draft) = (givens.size(), Draft::new(givens));
        if let Some(entries) = self.grid("entries")? {
            draft.enter_all(&entries)?;
        }
        draft.candidates = self.sets("candidates", size)?.map(Marks::Complete);
        let partial = self.sets("partial-notes", size)?.map(Marks::Partial);
        draft.notes = self.sets("notes", size)?.map(Marks::Complete).or(partial);
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        let others = pairs
            .filter(|(key, _)| !KEYS.contains(key) && !CREDITS.contains(key))
            .map(|(key, value)| Field::of_text(key, value));
        // These are encoded twice, so that they can have an `&`.
        let credit = |&key: &&str| {
            let text = percent_decode_str(self.get(key)?).decode_utf8_lossy();
            Some(Field { name: key.into(), json: serde_json::Value::from(text).to_string() })
        };
        let credits = Vec::from_iter(CREDITS.iter().filter_map(credit));
        draft.unread.fields = (!credits.is_empty()).then_some(credits);
        draft.unread.is_ours = true;
        let alphabet = tag.alphabet.unwrap_or_default();
        Ok(Draft { tag, alphabet, is_exact: true, ..draft }.under(others.collect()))
    }

    fn digits(&self, key: &str) -> Result<Option<Vec<u8>>, Fault> {
        let digit = |c: char| {
            let fault = || Fault::new(format!("{c:?} in the link's {key}, need 0-9 or a-v"));
            c.to_digit(BASE).map(|digit| digit as u8).ok_or_else(fault)
        };
        self.get(key).map(|text| text.chars().map(digit).collect()).transpose()
    }

    fn grid(&self, key: &str) -> Result<Option<Grid>, Fault> {
        let Some(values) = self.digits(key)? else { return Ok(None) };
        let fault =
            || cut_short(&format!("the {} cells of the link's {key} make no grid", values.len()));
        Grid::from_values(&values).map(Some).ok_or_else(fault)
    }

    fn sets(&self, key: &str, size: usize) -> Result<Option<Vec<DigitSet>>, Fault> {
        let Some(digits) = self.digits(key)? else { return Ok(None) };
        let width = size.div_ceil(BITS);
        let (found, need) = (digits.len(), size * size * width);
        if found != need {
            return Err(cut_short(&format!(
                "the link's {key} have {found} characters, need {need}"
            )));
        }
        let number = |digits: &[u8]| digits.iter().fold(0, |sum, &d| sum * BASE + u32::from(d));
        let sets = Vec::from_iter(digits.chunks(width).map(number));
        if sets.iter().any(|bits| bits >> size != 0) {
            return Err(Fault::new(format!("the link's {key} have a digit above {size}")));
        }
        Ok(Some(sets.into_iter().map(DigitSet::from_bits).collect()))
    }
}

fn cut_short(cause: &str) -> Fault {
    Fault::new(cause).help("was all of it copied?")
}

/// A link that opens a record, all but its annotation, in the web page that is at `address`.
pub fn page_link(record: &Record, address: &str) -> String {
    let (puzzle, size) = (record.puzzle(), record.puzzle().givens().size());
    let digit = |number: u32| char::from_digit(number % BASE, BASE);
    let cells =
        |grid: &Grid| grid.values().iter().filter_map(|&value| digit(value.into())).collect();
    let sets = |candidates: &Candidates| {
        let places = (0..size.div_ceil(BITS)).rev();
        let number = |set: DigitSet| places.clone().map(move |place| set.bits() >> (BITS * place));
        candidates.sets().iter().copied().flat_map(number).filter_map(digit).collect()
    };
    // A line shows its alphabet by its symbols, and a link cannot.
    let alphabet = Some(format!("alphabet:{}", record.alphabet()))
        .filter(|_| record.alphabet() != Alphabet::Digits);
    let stated = rules_text(record).unwrap_or_default();
    let rules = stated.split(',').filter(|rule| !rule.is_empty() && !rule.starts_with("alphabet:"));
    let rules = Vec::from_iter(rules.chain(alphabet.as_deref())).join(",");
    let notes = if record.notes_are() == Notes::Partial { "partial-notes" } else { "notes" };
    let mut written = record.notes().cloned();
    if let Some(written) = &mut written {
        let unmarked = puzzle.geometry().shape().cells().filter(|&cell| record.is_unmarked(cell));
        unmarked.for_each(|cell| written[cell] = DigitSet::EMPTY);
    }
    let fields: [(_, Option<String>); _] = [
        // What changes the puzzle comes before it, so that a link that was cut short is refused.
        ("rules", Some(rules).filter(|rules| !rules.is_empty())),
        ("candidates", puzzle.candidates().map(sets)),
        ("puzzle", Some(cells(puzzle.givens()))),
        ("entries", record.entries().map(cells)),
        (notes, written.as_ref().map(sets)),
    ];
    let pairs = fields.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?)));
    let page = address.split('#').next().unwrap_or(address);
    format!("{page}{MARK}{VERSION}{}", String::from_iter(pairs))
}
