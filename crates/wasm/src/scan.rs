//! Reading a photograph that the browser has decoded.

use clewdoku::{Cell, Geometry, Rules};
use clewdoku_photo::{Picture, Scan};
use serde::{Deserialize, Serialize};

use crate::{Result, reply, request};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The width and height of a file that is yet to be decoded.
    CheckSize(u32, u32),
    /// The pixels follow the request, and those of the straightened grid follow the reply.
    Read { width: usize },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scanned<'a> {
    r#box: String,
    givens: &'a [u8],
    entries: &'a [u8],
    doubts: Vec<usize>,
    has_rival: bool,
    /// Of the straightened grid, in pixels.
    side: usize,
}

/// Answers a line of JSON and any pixels after it, in the same way.
pub fn scanner(message: &[u8]) -> Result<Vec<u8>> {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    match request(parts.next().unwrap_or_default())? {
        Request::CheckSize(width, height) => reply(Picture::check_size(width, height)?),
        Request::Read { width } => {
            read(&Picture::from_rgba(width, parts.next().unwrap_or_default()))
        }
    }
}

fn read(picture: &Picture) -> Result<Vec<u8>> {
    let scan = Scan::of(picture)?;
    let shape = scan.shape();
    let reading = scan.read(&Geometry::new(Rules::new(shape))?)?;
    let line = reply(Scanned {
        r#box: format!("{}x{}", shape.box_height(), shape.box_width()),
        givens: reading.givens.values(),
        entries: reading.entries.values(),
        doubts: reading.doubts.iter().map(Cell::index).collect(),
        has_rival: scan.has_rival(),
        side: scan.straightened().width(),
    })?;
    Ok([line, vec![b'\n'], scan.straightened().to_rgba()].concat())
}
