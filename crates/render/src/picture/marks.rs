//! Pencil marks. In every notation a digit has its own part of the cell, as on a telephone's keypad.

use clewdoku_core::{Cell, Digit};
use clewdoku_logic::Notation;

use super::sign::Spot;
use crate::board::Board;
use crate::drawing::{Colour, Drawing, Path, Pen, Point, Style};

const PENCIL: Colour = Colour::grey(70);

/// The columns of the keypad for a grid of this size.
pub(super) fn keypad_columns(size: usize) -> usize {
    size.saturating_sub(1).isqrt() + 1
}

pub(super) fn spot(board: &Board, cell: Cell, digit: Digit) -> Spot {
    let size = board.geometry.shape().size();
    let columns = keypad_columns(size);
    let pad = board.pad(cell, board.thick);
    let (across, down) =
        (pad.width() / columns as f32, pad.height() / size.div_ceil(columns) as f32);
    let (column, row) = ((digit.index() % columns) as f32, (digit.index() / columns) as f32);
    let centre = Point::new(pad.left + (column + 0.5) * across, pad.top + (row + 0.5) * down);
    Spot { centre, radius: (across / 2.0).min(9.0) }
}

pub(super) fn write(drawing: &mut Drawing, notation: Notation, spot: Spot, symbol: &'static str) {
    let Spot { centre, radius } = spot;
    let style = Style::regular(spot.size_for(symbol)).coloured(PENCIL);
    match notation {
        Notation::Dots => drawing.fill(Path::circle(centre, 0.36 * radius), PENCIL),
        // A bar above is logic's "not". A stroke through the digit would read as a step's removal.
        Notation::Negative => {
            let bar = Path::line(Point::new(-0.38, -0.66), Point::new(0.38, -0.66));
            drawing.stroke(bar.map(|end| centre + end * radius), Pen::square(0.8, PENCIL));
            let style = Style { size: 0.88 * style.size, ..style };
            drawing.symbol(symbol, centre.moved(0.0, 0.14 * radius), style);
        }
        _ => drawing.symbol(symbol, centre, style),
    }
}
