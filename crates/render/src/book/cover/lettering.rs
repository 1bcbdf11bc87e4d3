//! Type that is as large as its room allows.

use crate::drawing::{Align, Drawing, MeasureText, Point, Style};
use crate::fonts::Typesetter;

/// The least size of type on the front and the back.
const SMALLEST: f32 = 7.0;

/// Lines of one style.
pub(super) struct Lines {
    lines: Vec<String>,
    style: Style,
    /// From one baseline to the next, at a size of 1.
    leading: f32,
}

/// The width and the height that some text may take.
#[derive(Clone, Copy)]
pub(super) struct Room(pub(super) f32, pub(super) f32);

impl Lines {
    /// A heading at the size of `largest`, or at the next that fits, in lines of about one length.
    pub(super) fn heading(
        ruler: &Typesetter,
        text: &str,
        largest: Style,
        room: Room,
    ) -> Option<Lines> {
        let fitted = Lines::fit(ruler, text, largest, 1.14, room)?;
        let least = longest_word(ruler, text, fitted.style);
        let widths =
            (10..20_u8).map(|part| room.0 * f32::from(part) / 20.0).filter(|&it| it >= least);
        let mut narrower = widths.map(|width| ruler.wrap(text, fitted.style, width));
        let lines = narrower.find(|lines| lines.len() == fitted.lines.len());
        Some(Lines { lines: lines.unwrap_or(fitted.lines), ..fitted })
    }

    /// Running text at the size of `largest`, or at the next that fits.
    pub(super) fn prose(
        ruler: &Typesetter,
        text: &str,
        largest: Style,
        room: Room,
    ) -> Option<Lines> {
        Lines::fit(ruler, text, largest, 1.42, room)
    }

    fn fit(
        ruler: &Typesetter,
        text: &str,
        largest: Style,
        leading: f32,
        room: Room,
    ) -> Option<Lines> {
        let sizes = std::iter::successors(Some(largest.size), |size| Some(0.96 * size));
        let styles = sizes.take_while(|&size| size > SMALLEST).chain([SMALLEST]);
        let styles = styles.map(|size| Style { size, ..largest });
        let whole = styles.filter(|&style| longest_word(ruler, text, style) <= room.0);
        let set = |style| Lines { lines: ruler.wrap(text.trim(), style, room.0), style, leading };
        whole.map(set).find(|lines| lines.height() <= room.1)
    }

    /// From the top of the first line's capitals to the last baseline.
    pub(super) fn height(&self) -> f32 {
        let Some(below) = self.lines.len().checked_sub(1) else { return 0.0 };
        self.style.cap_height() + below as f32 * self.leading * self.style.size
    }

    /// That height and a gap, unless there is no text.
    pub(super) fn height_with(&self, gap: f32) -> f32 {
        if self.lines.is_empty() { 0.0 } else { self.height() + gap }
    }

    pub(super) fn size(&self) -> f32 {
        self.style.size
    }

    pub(super) fn width(&self, ruler: &Typesetter) -> f32 {
        self.lines.iter().map(|line| ruler.width(line, self.style)).fold(0.0, f32::max)
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, top: Point, align: Align) {
        for (index, line) in self.lines.iter().enumerate() {
            let down = self.style.cap_height() + index as f32 * self.leading * self.style.size;
            drawing.text(line.clone(), top.moved(0.0, down), align, self.style);
        }
    }
}

fn longest_word(ruler: &Typesetter, text: &str, style: Style) -> f32 {
    let words = ruler.words(text).into_iter();
    words.map(|word| ruler.width(word.trim_end(), style)).fold(0.0, f32::max)
}
