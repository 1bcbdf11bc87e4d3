//! The quick way to the grid in some lists or an array. The reader takes all the others.

use clewdoku::Grid;
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyTuple};

/// The grid, if `source` is a square or a line of integers that are digits and zeros.
pub(crate) fn plain_grid(source: &Bound<PyAny>) -> Option<Grid> {
    // A subclass, such as a masked array, may mean something else by its bytes.
    let values = match source.cast_exact::<PyUntypedArray>() {
        Ok(array) => of_array(array),
        Err(_) => of_lists(source),
    };
    Grid::from_values(&values?)
}

fn of_array(array: &Bound<PyUntypedArray>) -> Option<Vec<u8>> {
    let dtype = array.dtype();
    let is_integer = b"iu".contains(&dtype.kind()) && dtype.is_native_byteorder() != Some(false);
    let is_grid = match array.shape() {
        [_] => true,
        [rows, columns] => rows == columns,
        _ => false,
    };
    if !is_integer || !is_grid {
        return None;
    }
    let bytes = array.call_method0(intern!(array.py(), "tobytes")).ok()?;
    let bytes = bytes.cast::<PyBytes>().ok()?.as_bytes();
    match dtype.itemsize() {
        1 => Some(bytes.to_vec()),
        2 => Some(narrowed(bytes, |value| u16::from_ne_bytes(value).into())),
        4 => Some(narrowed(bytes, |value| u32::from_ne_bytes(value).into())),
        8 => Some(narrowed(bytes, u64::from_ne_bytes)),
        _ => None,
    }
}

/// What is too large for a byte becomes 255, which is no digit.
fn narrowed<const N: usize>(bytes: &[u8], value: impl Fn([u8; N]) -> u64) -> Vec<u8> {
    bytes.as_chunks().0.iter().map(|&item| value(item).min(255) as u8).collect()
}

fn of_lists(source: &Bound<PyAny>) -> Option<Vec<u8>> {
    let mut values = Vec::with_capacity(81);
    let mut push = |item: Bound<PyAny>| {
        values.push(item.cast_exact::<PyInt>().ok()?.extract().ok()?);
        Some(())
    };
    if each(source, &mut push).is_none() {
        let rows = each(source, |_| Some(()))?;
        each(source, |row| each(&row, &mut push).filter(|&columns| columns == rows).map(drop))?;
    }
    Some(values)
}

/// Visits the items of a list or a tuple until a visit fails, and counts them.
fn each<'py>(
    items: &Bound<'py, PyAny>,
    visit: impl FnMut(Bound<'py, PyAny>) -> Option<()>,
) -> Option<usize> {
    match items.cast::<PyList>() {
        Ok(list) => list.iter().try_for_each(visit).map(|()| list.len()),
        Err(_) => {
            let tuple = items.cast::<PyTuple>().ok()?;
            tuple.iter().try_for_each(visit).map(|()| tuple.len())
        }
    }
}
