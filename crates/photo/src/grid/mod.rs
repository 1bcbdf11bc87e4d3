//! Finding a grid: from `seeds` grows a `lattice`, whose `extent` is the grid's `mesh`.

mod boxes;
mod extent;
mod lattice;
mod lines;
mod mesh;
mod seeds;

pub(crate) use boxes::{Boxes, boxes};
pub(crate) use mesh::{CELL, Mesh, straight};

use crate::plane::Plane;
use crate::view::Polarity;
use crate::{Picture, Refusal};
use extent::BOXES;
use lattice::Lattice;
use lines::LineFinder;
use seeds::{Seed, seeds};

/// A picture with a shorter side than this cannot show a grid.
const SMALLEST: usize = 48;
/// Seeds are sought in the levels of the pyramid that have at most this many pixels.
const SEED_PIXELS: usize = 1_300_000;
/// The most seeds that are tried in one level, and the most lattices that are grown in all.
const SEEDS: usize = 120;
const LATTICES: usize = 60;

/// The most prominent grid of a picture.
pub(crate) struct Found {
    pub(crate) mesh: Mesh,
    /// Whether the picture has another that is about as large.
    pub(crate) has_rival: bool,
}

pub(crate) fn find(picture: &Picture) -> Result<Found, Refusal> {
    if picture.width.min(picture.height) < SMALLEST {
        return Err(Refusal::NoGrid);
    }
    let mut pyramid = vec![picture.grey()];
    while let Some(last) = pyramid.last().filter(|last| last.width.min(last.height) >= 2 * SMALLEST)
    {
        pyramid.push(last.halved());
    }
    let mut search = Search { pyramid: &pyramid, grown: Vec::new(), meshes: Vec::new() };
    for (level, plane) in pyramid.iter().enumerate().rev() {
        if plane.values.len() > SEED_PIXELS {
            break;
        }
        let surroundings = plane.blurred(5);
        for polarity in [Polarity::DarkOnLight, Polarity::LightOnDark] {
            let seeds = seeds(plane, &surroundings, polarity).into_iter();
            let seeds = seeds.map(|seed| seed.map(|corner| corner * (1 << level) as f32));
            search.try_seeds(seeds, polarity);
        }
    }
    search.best()
}

struct Search<'a> {
    /// The picture, and then each time half the size.
    pyramid: &'a [Plane],
    grown: Vec<Grown>,
    meshes: Vec<Mesh>,
}

/// A lattice that has been tried.
struct Grown {
    lattice: Lattice,
    /// The side of its cells, in pixels.
    cell: f32,
    is_grid: bool,
}

impl Search<'_> {
    fn try_seeds(&mut self, seeds: impl Iterator<Item = Seed>, polarity: Polarity) {
        let mut tried = 0;
        for seed in seeds {
            if tried == SEEDS || self.grown.len() == LATTICES {
                return;
            }
            let centre = seed[0].towards(seed[2], 0.5);
            let cell = 1.14 * (seed[1] - seed[0]).cross(seed[3] - seed[0]).abs().sqrt();
            // A lattice can go astray, so a place gets a few tries.
            let earlier = self.grown.iter().filter(|grown| {
                let is_alike = (0.8..1.25).contains(&(cell / grown.cell));
                (is_alike || grown.is_grid) && grown.lattice.covers(centre, grown.cell)
            });
            if earlier.map(|grown| if grown.is_grid { 3 } else { 1 }).sum::<u32>() < 3 {
                tried += 1;
                self.try_seed(seed, cell, polarity);
            }
        }
    }

    fn try_seed(&mut self, seed: Seed, cell: f32, polarity: Polarity) {
        // The level in which a cell has 24 to 48 pixels a side.
        let level = (((cell / 24.0) as usize).max(1).ilog2() as usize).min(self.pyramid.len() - 1);
        let scale = 1.0 / (1 << level) as f32;
        let lines = LineFinder { plane: &self.pyramid[level], scale, polarity };
        let Some((mut lattice, contrast)) = Lattice::of_seed(&lines, seed) else { return };
        // The paper beside a dark line can pass for a faint light one.
        let opposite = LineFinder { polarity: polarity.opposite(), ..lines };
        if Lattice::of_seed(&opposite, seed).is_some_and(|(_, other)| other > contrast) {
            return;
        }
        lattice.grow(&lines);
        if lattice.len() < 9 {
            return;
        }
        let mesh = extent::extent(&lattice, &lines).map(|(corner, size)| {
            let crossings = lattice.clone().settle(&lines, corner, size);
            Mesh { size: size as usize, crossings }.levelled()
        });
        let mesh = mesh.filter(|mesh| self.shows_every_cell(mesh));
        let is_grid = mesh.as_ref().is_some_and(|mesh| mesh.size == 9);
        self.grown.push(Grown { lattice, cell, is_grid });
        self.meshes.extend(mesh);
    }

    /// Whether no digit can be out of the picture.
    fn shows_every_cell(&self, mesh: &Mesh) -> bool {
        let (near, far) = (0.35, mesh.size as f32 - 0.35);
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        mesh.area() > 0.0 && corners.iter().all(|&(x, y)| self.pyramid[0].contains(mesh.at(x, y)))
    }

    fn best(mut self) -> Result<Found, Refusal> {
        self.meshes.sort_by(|a, b| a.area().total_cmp(&b.area()));
        let (boxes, mut meshes): (Vec<_>, Vec<_>) =
            self.meshes.into_iter().partition(|mesh| mesh.size == BOXES as usize);
        // Cages can hide the thin lines of a 9x9, but not its heavy ones.
        let by_boxes = boxes.last().map(|boxes| boxes.divided(BOXES as usize));
        let Some(mesh) = meshes.pop().or(by_boxes) else {
            let has_lattice = self.grown.iter().any(|grown| grown.lattice.len() >= 36);
            return Err(if has_lattice { Refusal::OtherGrid } else { Refusal::NoGrid });
        };
        let centre = |mesh: &Mesh| mesh.at(mesh.size as f32 / 2.0, mesh.size as f32 / 2.0);
        let has_rival = meshes.iter().any(|other| {
            let is_apart = (centre(other) - centre(&mesh)).length() > 0.7 * mesh.area().sqrt();
            is_apart && other.area() > 0.5 * mesh.area()
        });
        Ok(Found { mesh, has_rival })
    }
}
