//! The replies as JavaScript has them, with cells as indices and grids as arrays. TypeScript's
//! declarations are generated from these types, so their comments are the package's reference.

use clewdoku::DigitSet;
use serde::Serialize;

/// Makes each type serialisable, and lists it for TypeScript.
macro_rules! replies {
    ($($(#[$meta:meta])* $kind:ident $name:ident $body:tt)*) => {
        $(
            #[derive(serde::Serialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub(crate) $kind $name $body
        )*

        #[cfg(feature = "typescript")]
        pub(super) fn own_declarations(config: &ts_rs::Config) -> Vec<String> {
            vec![$(crate::typescript::declaration::<$name>(config)),*]
        }
    };
}

/// The same for types that only give a value its name.
macro_rules! values {
    ($($(#[$meta:meta])* $name:ident($inner:ty) = $typescript:literal;)*) => {
        $(
            #[derive(Serialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = $typescript))]
            $(#[$meta])*
            pub(crate) struct $name(pub(crate) $inner);
        )*

        #[cfg(feature = "typescript")]
        fn own_declarations(config: &ts_rs::Config) -> Vec<String> {
            vec![$(crate::typescript::declaration::<$name>(config)),*]
        }
    };
}

mod board;
mod catalogue;
mod rating;
mod setting;
mod solving;
mod steps;

pub(crate) use board::*;
pub(crate) use catalogue::*;
pub(crate) use rating::*;
pub(crate) use setting::*;
pub(crate) use solving::*;
pub(crate) use steps::*;

values! {
    /// A cell's index, from 0, row by row.
    Cell(usize) = "number";
    /// From 1 to the size of the grid.
    Digit(clewdoku::Digit) = "number";
    /// A digit for each cell, or 0 for a blank.
    Grid(Vec<u8>) = "number[]";
    /// Some digits for each cell.
    Marks(Vec<DigitSet>) = "Digit[][]";
    /// One of the catalogue's `variants`, such as `"diagonal"`.
    Variant(&'static str) = "string";
    /// The id of one of the catalogue's `techniques`, such as `"x-wing"`.
    Technique(clewdoku::Technique) = "string";
    /// One of the catalogue's `engines`, such as `"dlx"`.
    EngineName(&'static str) = "string";
    /// What a pattern is made of, its other side, and what sets it apart, such as a fin or a pivot.
    Role(clewdoku::Role) = r#""main" | "counter" | "special""#;
}

/// Its declaration lists the levels, so it is not written from this type.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Level(&'static str);

#[cfg(feature = "typescript")]
pub(crate) fn declarations(config: &ts_rs::Config) -> Vec<String> {
    let modules = [
        own_declarations,
        catalogue::own_declarations,
        board::own_declarations,
        solving::own_declarations,
        steps::own_declarations,
        rating::own_declarations,
        setting::own_declarations,
    ];
    modules.iter().flat_map(|declare| declare(config)).collect()
}

pub(crate) fn cells(cells: impl IntoIterator<Item = clewdoku::Cell>) -> Vec<Cell> {
    cells.into_iter().map(|cell| Cell(cell.index())).collect()
}

impl Cell {
    pub(crate) fn at(at: clewdoku::Coordinates, shape: clewdoku::Shape) -> Cell {
        Cell(shape.cell(at.row, at.column).index())
    }
}

impl From<&clewdoku::Grid> for Grid {
    fn from(grid: &clewdoku::Grid) -> Grid {
        Grid(grid.values().to_vec())
    }
}

impl From<clewdoku::Level> for Level {
    fn from(level: clewdoku::Level) -> Level {
        Level(level.name())
    }
}
