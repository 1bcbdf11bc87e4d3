//! The rules of print on demand, which the large services share.

use super::Design;
use super::frame::Frame;
use super::plan::Plan;
use super::slots::MOST_PER_PAGE;
use crate::fonts::Typesetter;
use crate::paper::INCH;
use crate::{Length, RenderError};

pub(super) const THINNEST_LINE: f32 = 0.75;
pub(super) const SMALLEST_TYPE: f32 = 7.0;
const LEAST_MARGIN: Length = Length(0.25 * INCH);
const MOST_PAGES: usize = 700;
/// The least gutter for up to so many pages.
const GUTTERS: [(usize, Length); 4] = [
    (150, Length(0.375 * INCH)),
    (300, Length(0.5 * INCH)),
    (500, Length(0.625 * INCH)),
    (MOST_PAGES, Length(0.75 * INCH)),
];
/// Added to the least gutter, since writing needs more room at the spine than reading does.
const ROOM_TO_WRITE: f32 = 0.25 * INCH;

/// Plans a book in margins that suit its length.
pub(super) fn plan<'a>(
    design: &'a Design,
    plan_in: impl Fn(Frame<'a>) -> Result<Plan<'a>, RenderError>,
    typesetter: &'a Typesetter<'a>,
) -> Result<Plan<'a>, RenderError> {
    let usual = (0.085 * design.page.width.min(design.page.height)).max(LEAST_MARGIN.0);
    let margin = design.margin.unwrap_or(Length(usual));
    let plan_with = |usual_gutter| {
        let gutter = design.gutter.map_or(usual_gutter, |gutter| gutter.0);
        plan_in(Frame::new(design, typesetter, margin.0, gutter)?)
    };
    if !design.printer {
        return plan_with(margin.0);
    }
    let refuse = |cause| Err(RenderError::Unprintable(cause));
    if falls_short(margin, LEAST_MARGIN) {
        return refuse(format!(
            "a margin of {margin} is too narrow; make it at least {LEAST_MARGIN}"
        ));
    }
    // A wider gutter can make more pages, so each is tried in turn.
    let mut pages = 0;
    for (most_pages, least) in GUTTERS {
        let plan = plan_with(margin.0.max(least.0 + ROOM_TO_WRITE))?;
        pages = plan.page_numbers.total;
        match design.gutter.filter(|&gutter| falls_short(gutter, least)) {
            _ if pages > most_pages => {}
            Some(gutter) => {
                return refuse(format!(
                    "a gutter of {gutter} is too narrow for {pages} pages; make it at least {least}"
                ));
            }
            None => return Ok(plan),
        }
    }
    Err(too_thick(&pages.to_string()))
}

/// Refuses a number of puzzles whose pages alone are too many, before any is made or rated.
pub fn check_count(design: &Design, puzzles: usize) -> Result<(), RenderError> {
    let pages = puzzles.div_ceil(design.per_page.unwrap_or(MOST_PER_PAGE).max(1));
    if design.printer && pages > MOST_PAGES {
        Err(too_thick(&format!("over {pages}")))
    } else {
        Ok(())
    }
}

fn too_thick(pages: &str) -> RenderError {
    RenderError::Unprintable(format!(
        "{pages} pages are more than the {MOST_PAGES} that can be bound; \
         use fewer puzzles, or more on a page"
    ))
}

/// The same length in other units may differ in its last bits.
fn falls_short(length: Length, least: Length) -> bool {
    length.0 < least.0 - 0.001
}
