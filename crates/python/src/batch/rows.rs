//! The rows of a batch. They are read where they lie, by the thread that needs them.

use clewdoku::{Geometry, Grid, Puzzle, Shape};
use numpy::ndarray::{ArrayView2, Axis};
use numpy::{Element, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};

use crate::failure::cause;
use crate::read::Reading;
use crate::record::Record;

/// A row's record, or what is wrong with it.
pub(super) type Row = Result<clewdoku::Record, String>;

/// Rows that any thread can read.
pub(super) struct Rows<'a> {
    pub(super) count: usize,
    pub(super) read: Box<dyn Fn(usize) -> Row + Sync + 'a>,
}

/// A number that an array may hold.
trait Value: Element + Copy + Sync + ToString {
    /// This number if it is a byte, and otherwise 255, which is no digit.
    fn byte(self) -> u8;

    /// Whether it is one of the other ways to write a blank: -1, or NaN.
    fn is_missing(self) -> bool;
}

macro_rules! input {
    ($($variant:ident: $type:ty),*) => {
        /// Square grids of any stride, or a list of text, records, and exceptions for the rest.
        #[derive(FromPyObject)]
        pub(crate) enum Input<'py> {
            List(Bound<'py, PyList>),
            $($variant(PyReadonlyArray3<'py, $type>),)*
        }

        impl Input<'_> {
            pub(super) fn open<'a>(&'a self, reading: &'a Reading) -> PyResult<Rows<'a>> {
                match self {
                    Input::List(list) => Ok(of_list(list, reading)),
                    $(Input::$variant(array) => of_array(array, reading),)*
                }
            }
        }

        $(#[allow(clippy::unnecessary_cast, reason = "it is needed for the other types")]
        impl Value for $type {
            #[inline]
            fn byte(self) -> u8 {
                if self as u8 as $type == self { self as u8 } else { u8::MAX }
            }

            fn is_missing(self) -> bool {
                self as f64 == -1.0 || (self as f64).is_nan()
            }
        })*
    };
}

input!(U8: u8, I8: i8, I64: i64, I32: i32, I16: i16, U16: u16, U32: u32, U64: u64, F32: f32, F64: f64);

fn of_array<'a, T: Value>(array: &'a PyReadonlyArray3<T>, reading: &Reading) -> PyResult<Rows<'a>> {
    let grids = array.as_array();
    let geometry = reading.geometry(grids.len_of(Axis(1)))?;
    let read = move |index| {
        let cells = grids.index_axis(Axis(0), index);
        let givens = match plain_grid(cells) {
            Some(givens) => givens,
            None => doubtful_grid(cells, &geometry)?,
        };
        Puzzle::new(geometry.clone(), givens).map(clewdoku::Record::new).map_err(|e| e.to_string())
    };
    Ok(Rows { count: grids.len_of(Axis(0)), read: Box::new(read) })
}

/// The grid, if there are only digits and zeros.
#[inline]
fn plain_grid<T: Value>(cells: ArrayView2<T>) -> Option<Grid> {
    const CLASSIC: usize = Shape::CLASSIC.cell_count();
    match cells.as_slice().and_then(<[T]>::as_array::<CLASSIC>) {
        // A fixed length makes this a few vector instructions.
        Some(cells) => {
            Grid::from_values(&std::array::from_fn::<_, CLASSIC, _>(|i| cells[i].byte()))
        }
        None => {
            let mut values = Vec::with_capacity(cells.len());
            cells.iter().for_each(|cell| values.push(cell.byte()));
            Grid::from_values(&values)
        }
    }
}

/// As in the arrays that the reader takes, -1 or NaN may be the blank, but not beside a zero: the
/// digits might then run from 0.
#[cold]
fn doubtful_grid<T: Value>(cells: ArrayView2<T>, geometry: &Geometry) -> Result<Grid, String> {
    let (shape, has_zeros) = (geometry.shape(), cells.iter().any(|cell| cell.byte() == 0));
    let mut grid = Grid::blank(shape);
    for (cell, &value) in shape.cells().zip(cells) {
        if usize::from(value.byte()) <= shape.size() {
            grid.set(cell, clewdoku::Digit::new(value.byte()));
        } else if has_zeros || !value.is_missing() {
            let (cell, value, size) = (shape.coordinates(cell), value.to_string(), shape.size());
            return Err(format!(
                "{cell} is {value:.20}, need a digit from 1 to {size} or 0 for a blank"
            ));
        }
    }
    Ok(grid)
}

enum Item {
    Text(PyBackedStr),
    Record(Py<Record>),
    Fault(Box<str>),
}

fn of_list<'a>(list: &Bound<PyList>, reading: &'a Reading) -> Rows<'a> {
    let item = |item: Bound<PyAny>| match (item.cast::<PyString>(), item.cast::<Record>()) {
        (Ok(text), _) => PyBackedStr::try_from(text.clone())
            .map_or_else(|error| Item::Fault(error.to_string().into()), Item::Text),
        (_, Ok(record)) => Item::Record(record.clone().unbind()),
        _ => Item::Fault(item.to_string().into()),
    };
    let items = Vec::from_iter(list.iter().map(item));
    let count = items.len();
    let read = move |index: usize| match &items[index] {
        Item::Text(text) => clewdoku::parse_record(text, &reading.0).map_err(|e| cause(&e)),
        Item::Record(record) => Ok(record.get().0.clone()),
        Item::Fault(fault) => Err(fault.to_string()),
    };
    Rows { count, read: Box::new(read) }
}
