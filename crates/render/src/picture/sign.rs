//! How the parts of a step stand out. Each has a shape of its own, so colour only adds to what can
//! be read without. The hues are Okabe and Ito's, which the colour-blind can tell apart.

use clewdoku_logic::Role;

use crate::drawing::{Colour, Drawing, Path, Pen, Point, Rect, Style};

pub(super) const BLUE: Colour = Colour::hex(0x0b62a4);
const ORANGE: Colour = Colour::hex(0xb86e00);
const PURPLE: Colour = Colour::hex(0x96407f);
const RED: Colour = Colour::hex(0xb02600);
pub(super) const GREEN: Colour = Colour::hex(0x00694d);
const LINK: Colour = Colour::hex(0x33414f);

/// The shape that shows a candidate's role in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    /// A disc.
    Main,
    /// A ring.
    Counter,
    /// A diamond.
    Special,
    /// A slash.
    Removed,
    /// A square.
    Placed,
}

/// Where a digit is written, and the room that it has.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) centre: Point,
    pub(super) radius: f32,
}

impl Spot {
    /// The size of type that fills it.
    pub(super) fn size_for(self, symbol: &str) -> f32 {
        self.radius * if symbol.len() > 1 { 1.25 } else { 1.62 }
    }
}

impl Sign {
    pub(super) fn of(role: Role) -> Sign {
        match role {
            Role::Counter => Sign::Counter,
            Role::Special => Sign::Special,
            _ => Sign::Main,
        }
    }

    pub(super) fn draw(self, drawing: &mut Drawing, spot: Spot, symbol: &'static str) {
        let Spot { centre, radius } = spot;
        let mut outlined = |path: Path, inside, edge| {
            drawing.fill(path.clone(), inside);
            drawing.stroke(path, Pen::round(1.2, edge));
        };
        let disc = Path::circle(centre, radius - 0.5);
        let ink = match self {
            Sign::Main => {
                outlined(disc, BLUE, BLUE);
                Colour::WHITE
            }
            Sign::Counter => {
                outlined(disc, Colour::hex(0xfff1cf), ORANGE);
                Colour::BLACK
            }
            Sign::Special => {
                let corners = [(0.0, -1.2), (1.12, 0.0), (0.0, 1.2), (-1.12, 0.0)];
                let corners = corners.map(|(x, y)| centre + Point::new(x, y) * radius);
                outlined(Path::polygon(corners), Colour::hex(0xf3d9ec), PURPLE);
                Colour::BLACK
            }
            Sign::Removed => {
                drawing.fill(Path::circle(centre, radius), Colour::hex(0xffcdbd));
                Colour::hex(0x7d1a00)
            }
            Sign::Placed => {
                outlined(Path::rect(Rect::around(centre, 0.88 * radius)), GREEN, GREEN);
                Colour::WHITE
            }
        };
        let size = spot.size_for(symbol) * if self == Sign::Removed { 1.0 } else { 0.92 };
        drawing.symbol(symbol, centre, Style::bold(size).coloured(ink));
        if self == Sign::Removed {
            let reach = Point::new(1.0, -0.88) * radius;
            drawing.stroke(Path::line(centre - reach, centre + reach), Pen::round(1.15, RED));
        }
    }

    /// The background of a cell of the pattern.
    pub(super) fn cell_tint(self) -> Colour {
        match self {
            Sign::Counter => Colour::hex(0xfbe7bf),
            Sign::Special => Colour::hex(0xefdcea),
            Sign::Main | Sign::Removed | Sign::Placed => Colour::hex(0xc6def2),
        }
    }

    /// The border of a house. The main ones are tinted instead.
    pub(super) fn house_pen(self) -> Option<Pen> {
        match self {
            Sign::Counter => Some(Pen::round(1.7, ORANGE).dashed(7.0, 4.5)),
            Sign::Special => Some(Pen::round(2.1, PURPLE).dashed(0.1, 4.2)),
            Sign::Main | Sign::Removed | Sign::Placed => None,
        }
    }
}

pub(super) const HOUSE_TINT: Colour = Colour::hex(0xe1eef9);

/// Draws a link as an arrow that bends `towards` a point: whole if strong, and dashed if weak.
pub(super) fn arrow(drawing: &mut Drawing, [from, towards, to]: [Point; 3], is_strong: bool) {
    const HEAD: f32 = 6.0;
    let back = (towards - to).unit() * HEAD;
    let (neck, barb) = (to + back * 0.8, back.turned() * 0.48);
    let pen =
        if is_strong { Pen::round(1.6, LINK) } else { Pen::round(1.3, LINK).dashed(2.6, 3.4) };
    drawing.stroke(Path::arc(from, towards, neck), pen);
    drawing.fill(Path::polygon([to, to + back + barb, neck, to + back - barb]), LINK);
}
