//! Rules that stand beside or above their puzzles: tags, headings and maps. Which puzzles are they for?

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::draft::Draft;
use crate::error::{Fault, ReadError};
use crate::formats::table::Table;
use crate::formats::{header, line, miscount};
use crate::input::Line;
use crate::mention::{self, Mention};
use crate::unread::Stated;
use crate::{Format, map};

#[derive(Default)]
pub(super) struct Tags {
    /// The last rules that had a line of their own.
    last: Option<Above>,
    /// Those on the titles and rows of grids that are not yet complete, with their lines.
    within: Vec<(u64, Result<Stated, Fault>)>,
    /// The last line that mentioned a rule, and the collector's count at that time.
    mentioned: Option<(u64, u64)>,
}

struct Above {
    line: u64,
    /// The collector's count at that time.
    count: u64,
    /// Whether it is not a `#rules=` tag, and so may also stand below its puzzle.
    is_heading: bool,
}

impl Tags {
    /// Gives the grid that ends on this line the tags of its title and its rows.
    pub(super) fn apply(
        &mut self,
        mut draft: Result<Draft, ReadError>,
        end: u64,
    ) -> Result<Draft, ReadError> {
        for (line, stated) in self.within.extract_if(.., |(line, _)| *line <= end) {
            match (&mut draft, stated) {
                (Ok(draft), Ok(stated)) => draft.tag.join(stated.tag),
                (_, Err(fault)) => draft = Err(fault.on_line(line)),
                (Err(_), Ok(_)) => {}
            }
        }
        draft
    }
}

impl Detector {
    /// A tag on a line of its own holds until the next. One beside a puzzle, a title or a row is for
    /// that puzzle alone.
    pub(super) fn read_tagged(
        &mut self,
        rest: &Line,
        stated: Result<Stated, Fault>,
        out: &mut Collector,
    ) {
        let is_within_grid = self.rows.open_width().is_some() && !self.rows.may_be_lines();
        if !is_within_grid {
            self.close(out);
        }
        if rest.text().trim().is_empty() && !is_within_grid {
            return self.stand(rest.number(), stated, false, out);
        }
        let (standing, count) = (out.standing.clone(), out.count());
        out.add_standing(stated.clone());
        self.tags.within.push((rest.number(), stated));
        if !rest.text().trim().is_empty() && !self.read_map(rest, out) {
            self.classify(rest, true, out);
        }
        if out.count() > count {
            self.tags.within.clear();
        }
        out.standing = standing;
    }

    /// Rules with no puzzle between them add up.
    fn stand(
        &mut self,
        line: u64,
        stated: Result<Stated, Fault>,
        is_heading: bool,
        out: &mut Collector,
    ) {
        let is_classic = stated.as_ref().is_ok_and(Stated::is_empty);
        if is_classic || self.tags.last.as_ref().is_some_and(|last| last.count < out.count()) {
            (out.standing, self.tags.last) = (None, None);
        }
        if !is_classic {
            self.tags.last = Some(Above { line, count: out.count(), is_heading });
            out.add_standing(stated);
        }
    }

    /// Reads a line such as `Variant: diagonal`.
    pub(super) fn read_heading(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.text().trim();
        // The rules of a puzzle that is commented out are its own.
        let is_puzzle = || text.split(['=', ':']).next().is_some_and(miscount::has_puzzle_field);
        let Some(stated) = Stated::of_heading(text).filter(|_| !is_puzzle()) else { return false };
        if let Ok(stated) = &stated
            && !stated.mentions.is_empty()
            && stated.is_empty()
        {
            self.mention(line, stated.mentions.clone(), out);
            return false;
        }
        self.close(out);
        self.stand(line.number(), stated, true, out);
        true
    }

    /// Reads a title, a comment or other prose for the rules that it mentions.
    pub(super) fn read_prose(&mut self, line: &Line, out: &mut Collector) {
        let mentions = Mention::all_in(line.text());
        // The remarks of a puzzle that is commented out are its own.
        if !mentions.is_empty() && !miscount::has_puzzle_field(line.text()) {
            self.mention(line, mentions, out);
        }
    }

    /// Mentions are for the puzzles below them. Cages and captions may be for the one above as well.
    fn mention(&mut self, line: &Line, mentions: Vec<Mention>, out: &mut Collector) {
        let is_caption = self.seen == Seen::Grids && out.count() > self.count_at_empty_line;
        if is_caption || mention::is_cage(line.text()) {
            out.mention_below(line.number(), &mentions);
        }
        if std::mem::take(&mut out.titles_unneeded) > 0 {
            out.titles.clear();
        }
        mention::add(&mut out.titles, mentions);
        self.tags.mentioned = Some((line.number(), out.count()));
    }

    /// A comment may state rules, or be the header of a table that has a column for them.
    pub(super) fn read_comment(&mut self, line: &Line, out: &mut Collector) {
        if self.read_heading(line, out) {
            return;
        }
        self.read_prose(line, out);
        if self.seen == Seen::Nothing && self.table.is_none() {
            let table = Table::open(line.text().trim_start_matches(['#', '/', ' ']));
            self.table = table.filter(|table| {
                table.may_state_rules() && table.names_grids() && self.allows(&[Format::Csv])
            });
        }
    }

    /// Reads the size or the boxes above a grid.
    pub(super) fn read_header(&mut self, text: &str, out: &mut Collector) -> bool {
        let Some(shape) = header::read(text).filter(|_| self.rows.open_width().is_none()) else {
            return false;
        };
        self.close(out);
        out.header = shape;
        true
    }

    /// Reads a line that has a whole map of regions, alone or beside a puzzle.
    pub(super) fn read_map(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.raw();
        if self.table.is_some()
            || self.rows.open_width().is_some() && !self.rows.may_be_lines()
            || text.contains(['?', '{'])
        {
            return false;
        }
        let Some((span, names)) = map::find(text) else { return false };
        let stated = map::tag(&names).map(Stated::from);
        let before = text[..span.start].trim_end_matches([' ', '=', ':']);
        let is_named = before.len() < span.start
            && text[..span.start].contains(['=', ':'])
            && before.ends_with(char::is_alphabetic);
        let rest = Line::new(line.number(), [&text[..span.start], " ", &text[span.end..]].concat());
        let context =
            stated.as_ref().map_or(out.context(), |stated| out.context().under(&stated.tag));
        match self.one_line(&rest, out).or_else(|| line::attempt(&rest, context)) {
            // The annotation has it, or it is a heading.
            Some(_) if is_named => return false,
            Some(_) => self.read_tagged(&rest, stated, out),
            None if miscount::is_attempt(rest.text()) => return false,
            None => {
                self.close(out);
                self.prose.note(line);
                out.add_apart(line.number(), stated);
            }
        }
        true
    }

    /// Whether something has begun that may turn out to be a map or a rule for the last puzzle.
    pub(crate) fn may_amend(&self, out: &Collector) -> bool {
        let is_unused = |last: &Above| last.is_heading && last.count == out.count();
        self.rows.is_busy()
            || self.literal.is_rule()
            || self.tags.mentioned.is_some_and(|(_, count)| count == out.count())
            || self.tags.last.as_ref().is_some_and(is_unused)
    }

    /// At the end of the input, deals with rules that no puzzle has followed.
    pub(super) fn finish_tags(&mut self, out: &mut Collector) {
        if let Some((line, _)) = self.tags.mentioned.filter(|&(_, count)| count == out.count()) {
            out.mention_below(line, &out.titles.clone());
        }
        let unused = self.tags.last.take().filter(|last| last.count == out.count());
        if let Some(Above { line, count: 1, is_heading: true }) = unused
            && let Some(stated) = out.standing.take()
        {
            return out.amend(line, stated);
        }
        let unused = unused.filter(|last| !last.is_heading || last.count > 0).map(|last| last.line);
        if let Some(line) = unused.or(self.tags.within.first().map(|(line, _)| *line)) {
            let fault = Fault::new("a #rules= tag or a rule with no puzzle after it");
            out.fail(fault.help("put it above a grid, or on a puzzle's own line").on_line(line));
        }
    }
}
