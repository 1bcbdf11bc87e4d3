//! All that can be seen of a grid, before any solving.

use clewdoku_core::Shape;

use crate::grid::{self, Boxes, Found};
use crate::statistics::probability;
use crate::{Picture, Refusal, cells, ink};

/// A grid that was found in a picture, and what each of its cells may hold.
#[derive(Debug)]
pub struct Scan {
    pub(crate) shape: Shape,
    pub(crate) cells: Vec<Likelihoods>,
    /// The cells in which a cage, a line or a dot is drawn.
    pub(crate) cells_with_rules: usize,
    pub(crate) has_regions: bool,
    pub(crate) has_rival: bool,
    pub(crate) straightened: Picture,
}

/// What a cell may hold.
#[derive(Debug)]
pub(crate) struct Likelihoods {
    /// The probability of a blank, and then of each digit.
    pub(crate) values: [f32; 10],
    /// The probabilities that its digit is print, and that it is a player's.
    pub(crate) given: f32,
    pub(crate) entry: f32,
}

impl Scan {
    /// Finds the largest grid in a picture, and looks at its cells.
    pub fn of(picture: &Picture) -> Result<Scan, Refusal> {
        let Found { mesh, has_rival } = grid::find(picture)?;
        let usual = Shape::of_size(mesh.size).map_err(|_| Refusal::OtherGrid)?;
        let straightened = cells::upright(mesh.straighten(picture), mesh.size);
        let plane = straightened.grey();
        let Boxes { shape, are_irregular } = grid::boxes(&plane, usual);
        let looks = cells::looks(&plane, mesh.size);
        let cells = looks.iter().zip(ink::entry_odds(&straightened, &looks)).map(|(look, odds)| {
            Likelihoods { values: look.digits, given: probability(-odds), entry: probability(odds) }
        });
        Ok(Scan {
            shape,
            cells: cells.collect(),
            cells_with_rules: looks.iter().filter(|look| look.rule > 2.0).count(),
            has_regions: are_irregular,
            has_rival,
            straightened,
        })
    }

    /// The grid's size, and the boxes that its heavy lines show.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether the picture has another grid that is about as large.
    pub fn has_rival(&self) -> bool {
        self.has_rival
    }

    /// The grid alone, upright and with square cells. A quarter of a cell shows on each side.
    pub fn straightened(&self) -> &Picture {
        &self.straightened
    }
}
