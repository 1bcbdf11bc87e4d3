//! Rules as tables: which cells form houses, and which must differ.

use std::fmt;
use std::sync::{Arc, LazyLock};

use crate::{Cell, CellSet, House, Rules, RulesError, Shape, Variant};

/// The houses and peers of a grid. A variant or a jigsaw is another table, not other code.
///
/// Clones share the tables.
#[derive(Clone, Default)]
pub struct Geometry {
    /// `None` is the classic 9x9, so that millions of such puzzles share no reference count.
    tables: Option<Arc<Tables>>,
}

struct Tables {
    rules: Rules,
    houses: Vec<House>,
    houses_of: Vec<Vec<usize>>,
    peers: Vec<Vec<Cell>>,
}

const CLASSIC_RULES: Rules = Rules::new(Shape::CLASSIC);
static CLASSIC_TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::new(CLASSIC_RULES));

impl Geometry {
    /// The 9x9 grid with rows, columns and boxes.
    pub const CLASSIC: Geometry = Geometry { tables: None };

    /// Checks that the rules fit together, and builds their tables.
    pub fn new(rules: Rules) -> Result<Geometry, RulesError> {
        let shape = rules.shape;
        if let Some(regions) = &rules.regions
            && regions.size() != shape.size()
        {
            return Err(RulesError::RegionMapSize { map: regions.size(), grid: shape.size() });
        }
        if rules.variants.contains(&Variant::Windoku) && shape.box_height() != shape.box_width() {
            return Err(RulesError::Windows(shape));
        }
        Ok(Geometry { tables: (rules != CLASSIC_RULES).then(|| Arc::new(Tables::new(rules))) })
    }

    /// Whether this is [`Geometry::CLASSIC`].
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.tables.is_none()
    }

    /// The rules that it was built from.
    pub fn rules(&self) -> &Rules {
        // A run that only solves never needs the classic tables.
        static CLASSIC: Rules = CLASSIC_RULES;
        self.tables.as_ref().map_or(&CLASSIC, |tables| &tables.rules)
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.tables.as_ref().map_or(Shape::CLASSIC, |tables| tables.rules.shape)
    }

    /// The rows, the columns, the boxes or regions, then the houses of the variants.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.tables().houses
    }

    /// The houses that hold `cell`, as indices into [`Geometry::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.tables().houses_of[cell.index()]
    }

    /// The cells that must differ from `cell`, in typewriter order: the rest of its houses, and
    /// those that a chess rule adds.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.tables().peers[cell.index()]
    }

    /// The first house that holds both cells. Peers by a chess rule alone have none.
    pub fn common_house(&self, a: Cell, b: Cell) -> Option<&House> {
        let common = self.houses_of(a).iter().find(|house| self.houses_of(b).contains(house));
        common.map(|&house| &self.houses()[house])
    }

    #[inline]
    fn tables(&self) -> &Tables {
        self.tables.as_deref().unwrap_or_else(|| &CLASSIC_TABLES)
    }
}

impl Tables {
    fn new(rules: Rules) -> Tables {
        let houses = House::all(&rules);
        let mut houses_of = vec![Vec::new(); rules.shape.cell_count()];
        for (index, house) in houses.iter().enumerate() {
            house.cells().iter().for_each(|cell| houses_of[cell.index()].push(index));
        }
        let peers_of = |cell: Cell| {
            let housemates = houses_of[cell.index()].iter().flat_map(|&h| houses[h].cells());
            let mut peers: CellSet = housemates.copied().chain(chess_moves(&rules, cell)).collect();
            peers.remove(cell);
            peers.iter().collect()
        };
        let peers = rules.shape.cells().map(peers_of).collect();
        Tables { rules, houses, houses_of, peers }
    }
}

/// The cells that the anti-knight and anti-king rules keep different from `cell`.
fn chess_moves(rules: &Rules, cell: Cell) -> impl Iterator<Item = Cell> {
    let (shape, from) = (rules.shape, rules.shape.coordinates(cell));
    let near = move |line: usize| line.saturating_sub(2)..shape.size().min(line + 3);
    let square = near(from.row).flat_map(move |row| near(from.column).map(move |col| (row, col)));
    square
        .filter(move |&(row, column)| {
            match (row.abs_diff(from.row), column.abs_diff(from.column)) {
                (1, 2) | (2, 1) => rules.variants.contains(&Variant::AntiKnight),
                (1, 1) => rules.variants.contains(&Variant::AntiKing),
                _ => false,
            }
        })
        .map(move |(row, column)| shape.cell(row, column))
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Geometry) -> bool {
        std::ptr::eq(self.rules(), other.rules()) || self.rules() == other.rules()
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Geometry").field(self.rules()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variant: Variant) -> Geometry {
        Geometry::new(CLASSIC_RULES.with_variant(variant)).unwrap()
    }

    fn house(geometry: &Geometry, name: &str) -> Vec<usize> {
        let house = geometry.houses().iter().find(|house| house.to_string() == name).unwrap();
        house.cells().iter().map(|cell| cell.index()).collect()
    }

    #[test]
    fn houses_lie_where_the_rules_say() {
        assert_eq!(house(&Geometry::CLASSIC, "box 6"), [33, 34, 35, 42, 43, 44, 51, 52, 53]);
        assert_eq!(
            house(&with(Variant::Diagonal), "diagonal 2"),
            [8, 16, 24, 32, 40, 48, 56, 64, 72]
        );
        assert_eq!(
            house(&with(Variant::Windoku), "window 3"),
            [46, 47, 48, 55, 56, 57, 64, 65, 66]
        );
        let disjoint = with(Variant::Disjoint);
        assert_eq!(house(&disjoint, "disjoint group 2"), [1, 4, 7, 28, 31, 34, 55, 58, 61]);
        let six = Geometry::new(Rules::new(Shape::of_size(6).unwrap())).unwrap();
        assert_eq!(house(&six, "box 4"), [15, 16, 17, 21, 22, 23]);
    }

    #[test]
    fn the_centre_has_the_known_number_of_peers() {
        let peers = |geometry: Geometry| geometry.peers(Cell::from_index(40)).len();
        assert_eq!(peers(Geometry::CLASSIC), 20);
        assert_eq!(
            Variant::ALL.iter().map(|&v| peers(with(v))).collect::<Vec<_>>(),
            [32, 20, 24, 28, 20]
        );
        assert_eq!(with(Variant::AntiKing).peers(Cell::from_index(30)).len(), 23);
    }

    #[test]
    fn every_house_of_every_shape_has_a_cell_for_each_digit() {
        let shapes = (2..13).flat_map(|h| (2..13).filter_map(move |w| Shape::with_box(h, w).ok()));
        for shape in shapes {
            let rules =
                Rules::new(shape).with_variant(Variant::Diagonal).with_variant(Variant::Disjoint);
            let geometry = Geometry::new(rules.clone().with_variant(Variant::Windoku));
            assert_eq!(geometry.is_ok(), shape.box_height() == shape.box_width());
            let geometry = geometry.or_else(|_| Geometry::new(rules)).unwrap();
            assert!(geometry.houses().iter().all(|house| house.cells().len() == shape.size()));
        }
    }

    #[test]
    fn regions_must_fit_the_shape() {
        let rules = CLASSIC_RULES.with_regions("aaab cabb ccdb cddd".parse().unwrap());
        assert_eq!(Geometry::new(rules), Err(RulesError::RegionMapSize { map: 4, grid: 9 }));
    }
}
