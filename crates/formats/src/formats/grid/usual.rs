//! Shortcuts for the rows and borders of which long files are made. They read what the long way in
//! `row` would.

use super::{Field, Hints, Row, Style};
use crate::input::Line;
use crate::symbols::Symbol;

/// A way to write nine cells, each a digit or a dot.
struct Layout {
    /// An empty row.
    blank: &'static [u8],
    /// Where that has its dots.
    places: [usize; 9],
    style: Style,
    group: Option<usize>,
}

const LAYOUTS: [Layout; 15] = [
    Layout::text(".........", None),
    Layout::text("... ... ...", Some(3)),
    Layout::text("...|...|...", Some(3)),
    Layout::text("|...|...|...|", Some(3)),
    Layout::text("... | ... | ...", Some(3)),
    Layout::text(". . . . . . . . .", None),
    Layout::text(". . .|. . .|. . .", Some(3)),
    Layout::text(". . .  . . .  . . .", None),
    Layout::text(". . . |. . . |. . .", Some(3)),
    Layout::text(". . .   . . .   . . .", None),
    Layout::text(". . . | . . . | . . .", Some(3)),
    Layout::text("| . . . | . . . | . . . |", Some(3)),
    Layout::sheet(".,.,.,.,.,.,.,.,."),
    Layout::sheet(".;.;.;.;.;.;.;.;."),
    Layout::sheet(".\t.\t.\t.\t.\t.\t.\t.\t."),
];

impl Layout {
    const fn text(blank: &'static str, group: Option<usize>) -> Layout {
        let (blank, mut places) = (blank.as_bytes(), [0; 9]);
        let (mut at, mut count) = (0, 0);
        while at < blank.len() {
            if blank[at] == b'.' {
                places[count] = at;
                count += 1;
            }
            at += 1;
        }
        Layout { blank, places, style: Style::Text, group }
    }

    const fn sheet(blank: &'static str) -> Layout {
        Layout { style: Style::Sheet, ..Layout::text(blank, None) }
    }

    #[inline]
    fn fits(&self, bytes: &[u8]) -> bool {
        // Which cells are blank is unpredictable, so there is no branch on it.
        let fits =
            |(&byte, &mark): (&u8, &u8)| (byte == mark) | ((mark == b'.') & byte.is_ascii_digit());
        bytes.len() == self.blank.len()
            && bytes.iter().zip(self.blank).fold(true, |all, pair| all & fits(pair))
    }
}

/// The row of a 9x9 in one of the [`LAYOUTS`], with any spaces around it.
#[inline]
pub(crate) fn row(line: &Line, hints: Hints) -> Option<Row> {
    const WIDEST: usize = 64;
    let text = Some(line.text()).filter(|text| text.len() <= WIDEST)?;
    let indent = text.len() - text.trim_start_matches(' ').len();
    let bytes = text[indent..].trim_end_matches(' ').as_bytes();
    let layout = LAYOUTS.iter().find(|layout| layout.fits(bytes))?;
    let is_date = || hints.width.is_none() && bytes.len() == 9 && super::row::is_date(text);
    if hints.likely_width() != 9 || is_date() {
        return None;
    }
    let cell =
        |at: usize| Field::from((Symbol::Char(bytes[at].into()), indent + at..indent + at + 1));
    let mut cells = Vec::with_capacity(9);
    cells.extend(layout.places.iter().map(|&at| cell(at)));
    Some(Row::new(line, cells, layout.style, layout.group))
}

/// The last few lines that have turned out to be borders, and not empty rows.
#[derive(Default)]
pub(crate) struct Borders(Vec<(String, Hints)>);

impl Borders {
    pub(crate) fn contains(&self, text: &str, hints: Hints) -> bool {
        self.0.iter().any(|known| known.0 == text && known.1 == hints)
    }

    /// Keeps a border, unless it has a mark that another format or a comment may claim.
    pub(crate) fn keep(&mut self, text: &str, hints: Hints) {
        const MOST: usize = 12;
        const LONGEST: usize = 200;
        if text.len() <= LONGEST && text.bytes().all(|byte| b"+-=*|.:' ".contains(&byte)) {
            self.0.truncate(MOST - 1);
            self.0.insert(0, (text.into(), hints));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(6000) })]

        #[test]
        fn the_shortcut_reads_what_the_long_way_does(
            layout in 0..LAYOUTS.len(),
            cells in r"[0-9.]{9}|[.1-3]{9}|[01]{9}|[1-9]{9}|20[0-9]{2}\.1\.[0-9]{2}",
            (before, after) in (" {0,3}", " {0,2}"),
            size in prop::sample::select(&[None, Some(4), Some(8), Some(9), Some(16)]),
            width in prop::option::of(Just(9)),
        ) {
            let mut drawn = LAYOUTS[layout].blank.to_vec();
            LAYOUTS[layout].places.iter().zip(cells.bytes()).for_each(|(&at, cell)| drawn[at] = cell);
            let line = Line::new(1, before + str::from_utf8(&drawn).unwrap() + &after);
            let hints = Hints { size, alphabet: None, width };
            let outline = |row: Row| {
                let cells = Vec::from_iter(row.cells.into_iter().map(|cell| (cell.content, cell.span)));
                (cells, row.style, row.group, row.is_labelled)
            };
            let long_way = Row::read_any(&line, hints).filter(|_| hints.likely_width() == 9);
            prop_assert_eq!(row(&line, hints).map(outline), long_way.map(outline));
        }
    }
}
