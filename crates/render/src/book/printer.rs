//! The rules of print on demand, and the margins that meet them.
//!
//! The figures are those of KDP's paperbacks in black ink, from its help page "Set Trim Size, Bleed,
//! and Margins".

use std::fmt;

use super::frame::Frame;
use super::plan::Plan;
use super::slots::MOST_PER_PAGE;
use super::{Design, Manuscript};
use crate::fonts::Typesetter;
use crate::paper::INCH;
use crate::{Length, PageSize, RenderError};

pub(super) const THINNEST_LINE: f32 = 0.75;
pub(super) const SMALLEST_TYPE: f32 = 7.0;
const LEAST_MARGIN: Length = Length(0.25 * INCH);
const LEAST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
/// The least gutter for up to so many pages.
const GUTTERS: [(usize, Length); 5] = [
    (150, Length(0.375 * INCH)),
    (300, Length(0.5 * INCH)),
    (500, Length(0.625 * INCH)),
    (700, Length(0.75 * INCH)),
    (MOST_PAGES, Length(0.875 * INCH)),
];
/// Added to the least gutter, since writing needs more room at the spine than reading does.
const ROOM_TO_WRITE: f32 = 0.25 * INCH;
/// The least width and height of a page, in inches.
const SMALLEST_TRIM: [f32; 2] = [4.0, 6.0];
/// For pages up to a width and a height, the most of them on white paper and on cream. A size that
/// KDP does not list goes by the first that holds it.
const TRIMS: [([f32; 2], [usize; 2]); 4] = [
    ([8.0, 10.0], [MOST_PAGES, 776]),
    ([8.25, 8.25], [800, 750]),
    ([8.27, 11.69], [780, 730]),
    ([8.5, 11.69], [590, 550]),
];
/// KDP states sizes to a hundredth of an inch, so that A4 is 8.27 by 11.69.
const TRIM_TOLERANCE: f32 = 0.005;

clewdoku_core::named! {
    /// A service that prints and binds books.
    #[non_exhaustive]
    pub enum Printer as "printer" {
        /// Amazon's Kindle Direct Publishing: a paperback in black ink.
        Kdp = "kdp",
    }
}

clewdoku_core::named! {
    /// What a book is printed on. Cream is thicker, so fewer pages of it can be bound.
    #[non_exhaustive]
    pub enum Paper as "paper" {
        /// White.
        White = "white",
        /// Cream.
        Cream = "cream",
    }
}

impl Paper {
    /// What each page adds to the width of the spine.
    pub(super) fn thickness_of_a_page(self) -> f32 {
        match self {
            Paper::White => 0.002_252 * INCH,
            Paper::Cream => 0.0025 * INCH,
        }
    }
}

/// How many pages a book has, and whether a printer can bind them. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// The number of pages.
    pub pages: usize,
    /// Why it cannot be bound, and what to change.
    pub obstacle: Option<String>,
}

impl Binding {
    pub(super) fn of(design: &Design, pages: usize) -> Binding {
        let obstacle = match most_pages(design) {
            _ if !design.printer => Some("they are not laid out for a printer".to_owned()),
            None => Some(wrong_trim(design.page)),
            Some(_) if pages < LEAST_PAGES => Some(format!(
                "KDP needs at least {LEAST_PAGES}; use more puzzles, or fewer on a page"
            )),
            Some(most) => (pages > most).then(|| too_many(design, most)),
        };
        Binding { pages, obstacle }
    }

    /// Whether there is no obstacle.
    pub fn can_be_bound(&self) -> bool {
        self.obstacle.is_none()
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.obstacle {
            None => write!(f, "{} pages, which KDP can bind", self.pages),
            Some(cause) => write!(f, "{} pages, which cannot be bound: {cause}", self.pages),
        }
    }
}

/// Refuses a margin or a page that is wrong whatever the book's length.
pub(super) fn check(design: &Design) -> Result<(), RenderError> {
    let cause = match design.margin.filter(|&margin| falls_short(margin, LEAST_MARGIN)) {
        _ if !design.printer => return Ok(()),
        Some(margin) => format!("margin: {margin} is too narrow; make it at least {LEAST_MARGIN}"),
        None if design.printer_name.is_some() && most_pages(design).is_none() => {
            format!("page: {}", wrong_trim(design.page))
        }
        None => return Ok(()),
    };
    Err(RenderError::Unprintable(cause))
}

/// Refuses a number of puzzles whose pages alone are too many, before any is made or rated.
pub fn check_count(design: &Design, puzzles: usize) -> Result<(), RenderError> {
    let of_sections = design.sections.iter().filter_map(|section| section.per_page);
    let per_page = of_sections.fold(design.per_page.unwrap_or(MOST_PER_PAGE), usize::max);
    let pages = puzzles.div_ceil(per_page.max(1));
    check_length(design, pages, "over ")
}

/// Plans a book in margins that suit its length.
pub(super) fn plan<'a>(
    manuscript: &'a Manuscript<'a>,
    typesetter: &'a Typesetter<'a>,
) -> Result<Plan<'a>, RenderError> {
    let design = manuscript.design;
    let usual = (0.085 * design.page.width.min(design.page.height)).max(LEAST_MARGIN.0);
    let margin = design.margin.map_or(usual, |margin| margin.0);
    let gutter_for = |pages| match design.gutter {
        Some(gutter) => gutter.0,
        None if design.printer => margin.max(least_gutter(pages).0 + ROOM_TO_WRITE),
        None => margin,
    };
    // A wider gutter can make more pages, which may need a wider one still.
    let mut gutter = gutter_for(manuscript.entries.len() / 6);
    loop {
        let plan = Plan::new(Frame::new(manuscript, typesetter, margin, gutter)?, manuscript)?;
        let pages = plan.pages.len();
        check_length(design, pages, "")?;
        if gutter < gutter_for(pages) {
            gutter = gutter_for(pages);
            continue;
        }
        let (gutter, least) = (Length(gutter), least_gutter(pages));
        if design.printer && falls_short(gutter, least) {
            return Err(RenderError::Unprintable(format!(
                "gutter: {gutter} is too narrow for {pages} pages; make it at least {least}"
            )));
        }
        return Ok(plan);
    }
}

/// A design that names no printer may have as many pages as any size of book can.
fn check_length(design: &Design, pages: usize, qualifier: &str) -> Result<(), RenderError> {
    let of_size = most_pages(design);
    let most = of_size.filter(|_| design.printer_name.is_some()).unwrap_or(MOST_PAGES);
    if !design.printer || pages <= most {
        return Ok(());
    }
    let cause = too_many(design, of_size.unwrap_or(most));
    Err(RenderError::Unprintable(format!(
        "puzzles: they make {qualifier}{pages} pages, and {cause}"
    )))
}

fn least_gutter(pages: usize) -> Length {
    GUTTERS.iter().find(|&&(most, _)| pages <= most).unwrap_or(&GUTTERS[GUTTERS.len() - 1]).1
}

/// `None` if the printer has no such page.
fn most_pages(design: &Design) -> Option<usize> {
    let sides = [design.page.width / INCH, design.page.height / INCH];
    let holds = |outer: [f32; 2], inner: [f32; 2]| {
        (0..2).all(|side| inner[side] <= outer[side] + TRIM_TOLERANCE)
    };
    let (_, most) = TRIMS.iter().find(|(largest, _)| holds(*largest, sides))?;
    holds(sides, SMALLEST_TRIM).then_some(most[design.paper as usize])
}

fn wrong_trim(page: PageSize) -> String {
    let [width, height] = [page.width, page.height].map(Length);
    format!("KDP has no page of {width} by {height}; use one from 4x6 to 8.5x11.69")
}

fn too_many(design: &Design, most: usize) -> String {
    format!(
        "KDP takes at most {most} of this size on {} paper; use fewer puzzles, or more on a page",
        design.paper
    )
}

/// The same length in other units may differ in its last bits.
fn falls_short(length: Length, least: Length) -> bool {
    length.0 < least.0 - 0.001
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trim_and_paper_has_the_printer_s_range_of_pages() {
        for (page, white, cream) in [
            ("4x6", 828, 776),
            ("6x9", 828, 776),
            ("a5", 828, 776),
            ("8x10", 828, 776),
            ("8.25x6", 800, 750),
            ("8.25x8.25", 800, 750),
            ("a4", 780, 730),
            ("8.5x8.5", 590, 550),
            ("letter", 590, 550),
            ("a6", 0, 0),
            ("11x8.5", 0, 0),
            ("8.5x11.75", 0, 0),
        ] {
            for (paper, most) in [("white", white), ("cream", cream)] {
                let design = format!("version = 2\npage = '{page}'\npaper = '{paper}'");
                let design: Design = design.parse().unwrap();
                let bound = (0..900).filter(|&pages| Binding::of(&design, pages).can_be_bound());
                assert!(bound.eq(24..=most), "{page} {paper}");
            }
        }
    }
}
