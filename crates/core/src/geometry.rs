//! Rules as tables: which cells form houses, and which must differ.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::rules::Model;
use crate::{Cell, CellSet, House, Rules, RulesError, Shape};

/// Rules that fit together, with the houses and peers that they make.
///
/// Clones share the tables.
#[derive(Clone, Default)]
pub struct Geometry {
    /// `None` is the classic 9x9, so that millions of such puzzles share no reference count.
    tables: Option<Arc<Tables>>,
}

/// Each table is built when it is first needed, since most runs need few of them.
struct Tables {
    rules: Rules,
    model: OnceLock<Model>,
    neighbourhoods: OnceLock<Vec<Neighbourhood>>,
}

/// What one cell has to do with the others.
#[derive(Clone, Default)]
struct Neighbourhood {
    houses: Vec<usize>,
    peers: Vec<Cell>,
}

static CLASSIC_TABLES: Tables = Tables::new(Rules::new(Shape::CLASSIC));

impl Geometry {
    /// The 9x9 grid with rows, columns and boxes.
    pub const CLASSIC: Geometry = Geometry { tables: None };

    /// Checks that the rules fit together.
    pub fn new(rules: Rules) -> Result<Geometry, RulesError> {
        let rules = rules.checked()?;
        let is_classic = rules == CLASSIC_TABLES.rules;
        Ok(Geometry { tables: (!is_classic).then(|| Arc::new(Tables::new(rules))) })
    }

    /// Whether this is [`Geometry::CLASSIC`].
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.tables.is_none()
    }

    /// The rules that it was built from.
    pub fn rules(&self) -> &Rules {
        &self.tables().rules
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.tables.as_ref().map_or(Shape::CLASSIC, |tables| tables.rules.shape)
    }

    /// The rows, the columns, the boxes or regions, then the houses of the further rules.
    #[inline]
    pub fn houses(&self) -> &[House] {
        self.model().houses()
    }

    /// The houses that hold `cell`, as indices into [`Geometry::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.neighbourhood(cell).houses
    }

    /// The cells that must differ from `cell`, in typewriter order: the rest of its houses, and
    /// those that a rule such as anti-knight or a cage adds.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.neighbourhood(cell).peers
    }

    /// The first house that holds both cells. Peers by a chess move or a cage may have none.
    pub fn common_house(&self, a: Cell, b: Cell) -> Option<&House> {
        let common = self.houses_of(a).iter().find(|house| self.houses_of(b).contains(house));
        common.map(|&house| &self.houses()[house])
    }

    #[inline]
    pub(crate) fn model(&self) -> &Model {
        let tables = self.tables();
        tables.model.get_or_init(|| Model::new(&tables.rules))
    }

    #[inline]
    fn neighbourhood(&self, cell: Cell) -> &Neighbourhood {
        &self.tables().neighbourhoods.get_or_init(|| self.neighbourhoods())[cell.index()]
    }

    fn neighbourhoods(&self) -> Vec<Neighbourhood> {
        let mut all = vec![Neighbourhood::default(); self.shape().cell_count()];
        for (index, house) in self.houses().iter().enumerate() {
            house.cells().iter().for_each(|cell| all[cell.index()].houses.push(index));
        }
        let mut peers = vec![CellSet::EMPTY; all.len()];
        for cells in self.model().distinct_groups() {
            let group: CellSet = cells.iter().copied().collect();
            cells.iter().for_each(|cell| peers[cell.index()] = peers[cell.index()] | group);
        }
        for (cell, mut peers) in self.shape().cells().zip(peers) {
            peers.remove(cell);
            all[cell.index()].peers = peers.iter().collect();
        }
        all
    }

    #[inline]
    fn tables(&self) -> &Tables {
        self.tables.as_deref().unwrap_or(&CLASSIC_TABLES)
    }
}

impl Tables {
    const fn new(rules: Rules) -> Tables {
        Tables { rules, model: OnceLock::new(), neighbourhoods: OnceLock::new() }
    }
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
    use crate::Variant;

    const CLASSIC_RULES: Rules = Rules::new(Shape::CLASSIC);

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
