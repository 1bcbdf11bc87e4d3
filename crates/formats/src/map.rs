//! A jigsaw's regions, written as a grid with a name in each cell.

use std::ops::Range;

use clewdoku_core::{Regions, Shape};

use crate::error::Fault;
use crate::fields::{is_separator, words};
use crate::tag::Tag;

/// Whether the cells of a square are a map, whole or slightly damaged. In a puzzle or a solution no
/// digit is next to itself, and in a map most names are.
pub(crate) fn is_map(names: &[u8]) -> bool {
    let size = names.len().isqrt();
    let mut counts = [0_u16; 256];
    names.iter().for_each(|&name| counts[usize::from(name)] += 1);
    let largest = usize::from(counts.into_iter().max().unwrap_or(0));
    if size < 4 || size * size != names.len() || largest > size + size / 9 * 3 {
        return false;
    }
    let pairs = |row: &[u8]| row.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let across: usize = names.chunks(size).map(pairs).sum();
    let down = names.iter().zip(&names[size..]).filter(|(above, below)| above == below).count();
    let need = if size < 9 { size * (size - 1) } else { names.len() / 2 };
    across.min(down) >= size / 2 && across + down >= need
}

/// The rule that a map states. One of plain boxes states only their shape.
pub(crate) fn tag(names: &[u8]) -> Result<Tag, Fault> {
    let spell = |name: u8| if name.is_ascii_graphic() { name } else { b'0' + name % 64 };
    let parse =
        |names: &[u8]| String::from_iter(names.iter().map(|&n| char::from(spell(n)))).parse();
    let regions: Regions = parse(names).map_err(|error| {
        Fault::new(format!("a map of regions or cages that makes no jigsaw: {error}"))
            .help("each region needs as many cells as a row has")
    })?;
    let size = regions.size();
    let is_drawn = |shape: &Shape| {
        let (height, width) = (shape.box_height(), shape.box_width());
        let name = |cell: usize| (cell / size / height * height + cell % size / width) as u8;
        parse(&Vec::from_iter((0..names.len()).map(name))).as_ref() == Ok(&regions)
    };
    let heights = (2..size).filter(|&height| size.is_multiple_of(height));
    let shape =
        heights.filter_map(|height| Shape::with_box(height, size / height).ok()).find(is_drawn);
    Ok(Tag { shape, regions: shape.is_none().then_some(regions), ..Tag::default() })
}

/// The names in a text that is nothing but a map: a character or a word for each cell, or for
/// each region the numbers of its cells.
pub(crate) fn names(text: &str) -> Option<Vec<u8>> {
    let words =
        Vec::from_iter(text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty()));
    let size = words.len().isqrt();
    let is_square = |count: usize| (16..=625).contains(&count) && count.isqrt().pow(2) == count;
    if !is_square(words.len()) || words.iter().all(|word| word.len() == words.len()) {
        return Some(words.concat().into_bytes()).filter(|names| is_square(names.len()));
    }
    let mut sorted = words.clone();
    sorted.sort_unstable();
    sorted.dedup();
    if sorted.len() < words.len() {
        return words
            .iter()
            .map(|word| u8::try_from(sorted.binary_search(word).ok()?).ok())
            .collect();
    }
    let cells: Vec<usize> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (first, mut names) =
        (*cells.iter().min().filter(|&&first| first <= 1)?, vec![0; cells.len()]);
    for (index, cell) in cells.iter().enumerate() {
        *names.get_mut(cell - first)? = (index / size) as u8;
    }
    Some(names)
}

/// A quick test that most text with no map in it fails.
#[inline]
pub(crate) fn may_be_in(text: &str) -> bool {
    let bytes = text.as_bytes();
    if bytes.len() < 16 {
        return false;
    }
    // Names that equal the next or the next but one, in whole blocks so that this is vector code.
    let count = |start: usize, length: usize| {
        let [a, b, c] = [0, 1, 2].map(|offset| &bytes[start + offset..][..length]);
        let is_repeat = |i: usize| ((a[i] == b[i]) | (a[i] == c[i])) & (a[i] > b'0');
        usize::from((0..length).fold(0, |count: u8, i| count + u8::from(is_repeat(i))))
    };
    let places = (bytes.len() - 2) / 16 * 16;
    let repeats: usize = (0..places).step_by(128).map(|at| count(at, (places - at).min(128))).sum();
    // A few digits of any solution do so, across the end of a row.
    match bytes.len() {
        ..81 => repeats + count(places, bytes.len() - 2 - places) >= 2 && has_common_names(bytes),
        _ => repeats >= 9,
    }
}

/// Whether it has enough for the smallest map: four names, four times each.
fn has_common_names(short: &[u8]) -> bool {
    let mut counts = [0_u8; 128];
    short.iter().for_each(|&byte| counts[usize::from(byte & 127)] += 1);
    counts[usize::from(b'0')..].iter().map(|&count| u8::from(count >= 4)).sum::<u8>() >= 4
}

/// Where a line has a map: a word, the half of one, or a run of its rows or cells.
pub(crate) fn find(text: &str) -> Option<(Range<usize>, Vec<u8>)> {
    if !may_be_in(text) {
        return None;
    }
    let words = Vec::from_iter(words(text, |c| is_separator(c) || c == '/' || c == '#'));
    let halves = words.iter().filter(|word| word.len() % 2 == 0).flat_map(|word| {
        let middle = word.start + word.len() / 2;
        [middle..word.end, word.start..middle]
    });
    let runs = words.chunk_by(|a, b| a.len() == b.len()).flat_map(|run| {
        let (head, tail) = run.split_at(run.len() / 2);
        [run, tail, head].into_iter().filter_map(|run| Some(run.first()?.start..run.last()?.end))
    });
    words.iter().cloned().chain(halves).chain(runs).find_map(|span| {
        let part = text.get(span.clone()).filter(|part| part.len() >= 16 && !part.contains('.'))?;
        Some((span, names(part).filter(|names| is_map(names))?))
    })
}

/// The rows of a map in letters, which are no rows of a grid.
#[derive(Default)]
pub(crate) struct Rows {
    names: Vec<u8>,
    width: usize,
}

impl Rows {
    /// Takes a line of prose, and gives the map that it completes.
    pub(crate) fn push(&mut self, text: &str) -> Option<Vec<u8>> {
        let row = Vec::from_iter(text.bytes().filter(u8::is_ascii_alphanumeric));
        if row.len() != self.width {
            *self = Rows { names: Vec::new(), width: row.len() };
        }
        self.names.extend(row.iter().filter(|_| self.width <= Shape::MAX_SIZE));
        let extra = self.names.len().checked_sub(self.width * self.width)?;
        self.names.drain(..extra);
        is_map(&self.names).then(|| std::mem::take(&mut self.names))
    }
}
