//! The puzzle in a photograph or a screenshot, under the rules that its user has stated.

use clewdoku_formats::Pictured;
use clewdoku_photo::{Picture, Reading, Scan, Solutions};

use crate::{ReadOptions, Shape};

pub(crate) fn read(file: &[u8], options: &ReadOptions) -> Result<Pictured, String> {
    let scan = Picture::decode(file).and_then(|picture| Scan::of(&picture));
    let scan = scan.map_err(|refusal| refusal.to_string())?;
    let mut options = options.clone();
    let shape = *options.shape.get_or_insert(scan.shape());
    let geometry =
        options.geometry(Some(scan.shape().size())).map_err(|error| error.to_string())?;
    let reading = scan.read(&geometry).map_err(|refusal| refusal.to_string())?;
    let warnings = warnings(&reading, shape, scan.has_rival());
    let Reading { givens, entries, doubts, .. } = reading;
    Ok(Pictured { shape, givens, entries, doubts: doubts.iter().collect(), warnings })
}

fn warnings(reading: &Reading, shape: Shape, has_rival: bool) -> Vec<String> {
    let mut warnings = Vec::new();
    if has_rival {
        warnings.push("the picture has several grids; the largest was read".to_owned());
    }
    let flaw = match reading.solutions {
        Solutions::One(_) => None,
        Solutions::None => Some("has no solution"),
        Solutions::Several => Some("has several solutions"),
        Solutions::Unknown => Some("could not be solved in time"),
    };
    warnings
        .extend(flaw.map(|flaw| format!("the print as read {flaw}; compare it with the picture")));
    let names =
        Vec::from_iter(reading.doubts.iter().map(|cell| shape.coordinates(cell).to_string()));
    if !names.is_empty() {
        warnings.push(format!("{} could be read otherwise", names.join(", ")));
    }
    warnings
}
