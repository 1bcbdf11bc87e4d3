//! The table of contents.

use super::frame::Frame;
use super::plan::Part;
use super::prose::TextColumns;
use crate::drawing::{Align, Drawing, Point, Style};

/// It is set closer if that saves a page.
pub(super) fn list(frame: &Frame, parts: &[Part]) -> TextColumns {
    let open = spaced(frame, parts, 3.2, "\n");
    let closer = [2.6, 2.1].into_iter().map(|height| spaced(frame, parts, height, " · "));
    closer.fold(open, |best, next| if next.page_count() < best.page_count() { next } else { best })
}

/// Each title takes a `height` in ems, and the lines under it are parted by the `separator`.
fn spaced(frame: &Frame, parts: &[Part], height: f32, separator: &str) -> TextColumns {
    let (mut prose, em) = (TextColumns::new(frame, 1), frame.em);
    // Dots beside only some sections would single those out.
    let mut sections = parts.iter().filter(|part| !part.about.is_empty());
    let has_dots = sections.all(|part| part.rank.is_some());
    for part in parts {
        let (mut line, baseline) = (Drawing::new(prose.width, height * em), (height - 0.5) * em);
        prose.keep(line.height + part.about.lines().count() as f32 * frame.small.leading());
        let dots_end = Point::new(prose.width - 3.5 * em, baseline);
        let dots = part
            .rank
            .filter(|_| has_dots)
            .map_or(0.0, |rank| frame.dots(&mut line, rank, dots_end, em));
        let (title, style) =
            frame.fit(&part.title, Style::bold(1.25 * em), dots_end.x - dots - 0.5 * em);
        line.text(title, Point::new(0.0, baseline), Align::Left, style);
        let end = Point::new(prose.width, baseline);
        line.text(part.folio.to_string(), end, Align::Right, Style::regular(1.25 * em));
        prose.push(line);
        prose.paragraph(frame, &part.about.replace('\n', separator), frame.small);
    }
    prose
}
