//! A drawing as SVG. It has no ids and no style sheet, so any number can share a web page.

use std::fmt::{self, Display, Formatter};

use crate::drawing::{
    Align, Colour, Drawing, Item, Path, Pen, Point, Segment, Text, Weight, on_one_line, rounded,
};
use crate::paper::MILLIMETRE;

pub(crate) const FONT_FAMILY: &str =
    "'Noto Sans','Open Sans','Segoe UI',Helvetica,Arial,sans-serif";

/// With a pixel for each point.
pub(crate) fn write(drawing: &Drawing, description: &str) -> String {
    write_sized(drawing, description, |length| rounded(length).to_string())
}

/// With its size on paper, which every program then agrees on.
pub(crate) fn write_for_paper(drawing: &Drawing, description: &str) -> String {
    write_sized(drawing, description, |length| format!("{}mm", rounded(length / MILLIMETRE)))
}

fn write_sized(drawing: &Drawing, description: &str, stated: impl Fn(f32) -> String) -> String {
    let (outer_width, outer_height) = (stated(drawing.width), stated(drawing.height));
    let (width, height) = (rounded(drawing.width), rounded(drawing.height));
    let items = fmt::from_fn(|f| drawing.items.iter().try_for_each(|one| item(one, f)));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{outer_width}\" height=\"{outer_height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT_FAMILY}\" \
         text-anchor=\"middle\">\n\
         <title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         {items}</svg>\n",
        escaped(description),
    )
}

/// Text that stays text in XML and HTML.
pub(crate) fn escaped(text: &str) -> String {
    let text = on_one_line(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn item(item: &Item, f: &mut Formatter<'_>) -> fmt::Result {
    match item {
        Item::Fill(path, colour) => {
            writeln!(f, r#"<path d="{}" fill="{}"/>"#, data(path), hex(*colour))
        }
        Item::Stroke(path, Pen { width, colour, dashes, is_round }) => {
            let (path, colour, width) = (data(path), hex(*colour), rounded(*width));
            write!(f, r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}""#)?;
            if let Some([dash, gap]) = dashes {
                write!(f, r#" stroke-dasharray="{dash} {gap}""#)?;
            }
            match is_round {
                true => writeln!(f, r#" stroke-linecap="round" stroke-linejoin="round"/>"#),
                false => writeln!(f, r#" stroke-linecap="square"/>"#),
            }
        }
        Item::Text(Text { text, at, align, style }) => {
            let [x, y, size] = [at.x, at.y, style.size].map(rounded);
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, hex(style.colour))?;
            let weight = if style.weight == Weight::Bold { r#" font-weight="bold""# } else { "" };
            let anchor = match align {
                Align::Left => r#" text-anchor="start""#,
                Align::Centre => "",
                Align::Right => r#" text-anchor="end""#,
            };
            writeln!(f, "{weight}{anchor}>{}</text>", escaped(text))
        }
    }
}

fn data(path: &Path) -> impl Display {
    let pair = |Point { x, y }| fmt::from_fn(move |f| write!(f, "{} {}", rounded(x), rounded(y)));
    fmt::from_fn(move |f| {
        path.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(to) => write!(f, "M{}", pair(to)),
            Segment::Line(to) => write!(f, "L{}", pair(to)),
            Segment::Curve([a, b, to]) => write!(f, "C{} {} {}", pair(a), pair(b), pair(to)),
            Segment::Close => f.write_str("Z"),
        })
    })
}

fn hex(Colour([red, green, blue]): Colour) -> impl Display {
    fmt::from_fn(move |f| write!(f, "#{red:02x}{green:02x}{blue:02x}"))
}
