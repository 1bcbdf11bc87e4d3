//! A picture for a press: its size on paper, its lines and its ink.

use std::ops::RangeInclusive;

use crate::drawing::{Colour, Drawing, Item};
use crate::paper::INCH;
use crate::{DesignError, Length};

const WIDTHS: RangeInclusive<f32> = INCH..=50.0 * INCH;
const LINE_WEIGHTS: RangeInclusive<f32> = 0.1..=6.0;
const RESOLUTIONS: RangeInclusive<u32> = 36..=4800;
/// The lines between cells and between boxes, in a picture that is not scaled.
const USUAL_LINES: [f32; 2] = [1.0, 3.0];
/// Newsprint loses a finer line than the first, unless it is asked for.
const FINEST_LINES: [f32; 2] = [0.3, 0.9];
/// The half puts lines of odd width on whole pixels.
const SCREEN_MARGIN: f32 = 12.5;

/// How a [`Picture`](crate::Picture) is to be printed. The default is for a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PrintStyle {
    pub(super) width: Option<Length>,
    lines: Option<[Length; 2]>,
    dpi: Option<u32>,
    pub(super) is_black: bool,
}

/// The lengths of a picture before it is scaled to its size on paper.
pub(super) struct Measures {
    pub(super) scale: f32,
    pub(super) margin: f32,
    pub(super) thin: f32,
    pub(super) thick: f32,
}

impl PrintStyle {
    /// This style at a width of 1 to 50 inches. The picture then has no margin, and fills a column
    /// of that width.
    pub fn with_width(self, width: Length) -> Result<PrintStyle, DesignError> {
        let style = WIDTHS.contains(&width.0).then_some(PrintStyle { width: Some(width), ..self });
        style.ok_or_else(|| DesignError("a picture is 1 to 50 inches (25.4 to 1270mm) wide".into()))
    }

    /// This style with lines of 0.1 to 6 points between the cells, and between the boxes.
    pub fn with_lines(self, thin: Length, thick: Length) -> Result<PrintStyle, DesignError> {
        if ![thin, thick].iter().all(|line| LINE_WEIGHTS.contains(&line.0)) {
            return Err(DesignError("a line is 0.1pt to 6pt wide".into()));
        }
        let style = (thin < thick).then_some(PrintStyle { lines: Some([thin, thick]), ..self });
        style.ok_or_else(|| DesignError("the first line must be thinner than the second".into()))
    }

    /// This style with 36 to 4,800 pixels an inch in a PNG. With a width, the default is 300.
    pub fn with_dpi(self, dpi: u32) -> Result<PrintStyle, DesignError> {
        let style = RESOLUTIONS.contains(&dpi).then_some(PrintStyle { dpi: Some(dpi), ..self });
        style.ok_or_else(|| DesignError("a resolution is 36 to 4800 pixels an inch".into()))
    }

    /// This style in black ink alone. Lines and type are solid, and only a variant's shading and a
    /// step's signs are tints. A PDF has them as `DeviceGray`, and a PNG is greyscale.
    #[must_use]
    pub fn in_black(self) -> PrintStyle {
        PrintStyle { is_black: true, ..self }
    }

    /// The resolution of a PNG, if it has a size on paper.
    #[cfg(feature = "png")]
    pub(super) fn dpi(&self) -> Option<u32> {
        self.dpi.or(self.width.map(|_| 300))
    }

    /// For a grid that, unscaled, is `natural` wide between the middles of its frame's lines.
    pub(super) fn measures(&self, natural: f32) -> Measures {
        let stated = self.lines.map(|lines| lines.map(|line| line.0));
        let Some(Length(width)) = self.width else {
            let [thin, thick] = stated.unwrap_or(USUAL_LINES);
            return Measures { scale: 1.0, margin: SCREEN_MARGIN, thin, thick };
        };
        let usual = |line: usize| (USUAL_LINES[line] * width / natural).max(FINEST_LINES[line]);
        let [thin, thick] = stated.unwrap_or([0, 1].map(usual));
        let scale = (width - thick) / natural;
        Measures { scale, margin: thick / 2.0 / scale, thin: thin / scale, thick: thick / scale }
    }

    /// The style of a picture within this one, which is `width` wide on paper.
    pub(super) fn for_inset(&self, width: f32) -> PrintStyle {
        let lines = self.lines.map(|[thin, thick]| [thin, Length((thin.0 + thick.0) / 2.0)]);
        PrintStyle { width: Some(Length(width)), lines, ..*self }
    }
}

/// Makes type black, and each colour the grey that is as light.
pub(super) fn blacken(drawing: &mut Drawing) {
    let grey = |colour: &mut Colour| *colour = Colour::grey(colour.lightness());
    for item in &mut drawing.items {
        match item {
            Item::Fill(_, colour) => grey(colour),
            Item::Stroke(_, pen) => grey(&mut pen.colour),
            Item::Text(text) if text.style.colour == Colour::WHITE => {}
            Item::Text(text) => text.style.colour = Colour::BLACK,
        }
    }
}
