//! A printed page, a player's pen, and a camera.

use image::{Rgb, RgbImage, imageops};

use crate::common::clew;

type Point = (f32, f32);

/// The path of the pen for each digit, in a square of ten. The model has seen no such writing.
const STROKES: [&[(u8, u8)]; 9] = [
    &[(6, 0), (5, 5), (4, 10)],
    &[(2, 2), (4, 0), (7, 1), (7, 4), (4, 8), (1, 10), (5, 9), (9, 10)],
    &[(2, 1), (5, 0), (7, 2), (4, 5), (7, 6), (7, 8), (4, 10), (1, 9)],
    &[(3, 0), (1, 6), (8, 5), (7, 5), (8, 1), (6, 10)],
    &[(9, 0), (4, 1), (3, 4), (6, 5), (7, 8), (4, 10), (1, 9)],
    &[(7, 0), (4, 2), (2, 7), (3, 10), (6, 10), (8, 7), (6, 5), (3, 8)],
    &[(1, 1), (5, 1), (8, 0), (6, 5), (4, 10)],
    &[(8, 1), (5, 0), (3, 2), (6, 7), (5, 10), (2, 10), (2, 7), (6, 4), (8, 1)],
    &[(7, 1), (4, 0), (2, 3), (3, 5), (6, 4), (7, 1), (7, 5), (5, 10)],
];

pub(crate) struct Page {
    pub(crate) image: RgbImage,
    /// The grid's top left corner and its side, in pixels.
    corner: Point,
    side: f32,
}

impl Page {
    /// What `clew render` draws.
    pub(crate) fn of(record: &str, options: &[&str]) -> Page {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("page.png");
        let args = [&["render", "--width", "520", "-o", file.to_str().unwrap()], options].concat();
        let run = clew(&args, &[record]);
        assert_eq!(run.exit, 0, "{}", run.err);
        let image = image::open(file).unwrap().into_rgb8();
        // The grid's top border is the first row that is mostly ink.
        let inked = |y| Vec::from_iter((0..520).filter(|&x| image.get_pixel(x, y)[1] < 128));
        let (top, row) = (0..).map(|y| (y, inked(y))).find(|(_, row)| row.len() > 350).unwrap();
        Page { corner: (row[0] as f32, top as f32), side: row.len() as f32, image }
    }

    /// Writes a digit in a cell of a 9x9. Its height and place are shares of the cell.
    pub(crate) fn write(
        &mut self,
        cell: usize,
        digit: u8,
        (x, y): Point,
        height: f32,
        ink: [u8; 3],
    ) {
        let points = STROKES[usize::from(digit) - 1].iter().map(|&(u, v)| {
            (
                x + (f32::from(u) / 10.0 - 0.5) * height * 0.8,
                y + (f32::from(v) / 10.0 - 0.5) * height,
            )
        });
        for pair in Vec::from_iter(points).windows(2) {
            let [(x, y), (u, v)] = [pair[0], pair[1]];
            for share in (0..=20).map(|step| step as f32 / 20.0) {
                self.dot(cell, (x + (u - x) * share, y + (v - y) * share), 0.055 * height, ink);
            }
        }
    }

    /// Puts a round dot of ink in a cell of a 9x9.
    pub(crate) fn dot(&mut self, cell: usize, (x, y): Point, radius: f32, ink: [u8; 3]) {
        let unit = self.side / 9.0;
        let x = self.corner.0 + ((cell % 9) as f32 + x) * unit;
        let y = self.corner.1 + ((cell / 9) as f32 + y) * unit;
        let radius = radius * unit;
        for v in (y - radius) as u32..=(y + radius) as u32 {
            for u in (x - radius) as u32..=(x + radius) as u32 {
                if (u as f32 + 0.5 - x).hypot(v as f32 + 0.5 - y) <= radius {
                    self.image.put_pixel(u, v, Rgb(ink));
                }
            }
        }
    }
}

/// A page on a table: turned by `angle`, seen at a slant, curled, blurred, grainy and half in shadow.
pub(crate) fn photograph(page: &RgbImage, angle: f32) -> RgbImage {
    const SIDE: u32 = 640;
    let (width, height) = (page.width() as f32, page.height() as f32);
    let (sin, cos) = angle.sin_cos();
    let mut noise = 1u32;
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let (x, y) = (x as f32 / SIDE as f32 - 0.5, y as f32 / SIDE as f32 - 0.5);
        let zoom = 1.5 * width.max(height) / (1.0 + 0.35 * y + 0.1 * x);
        let (u, v) = ((x * cos + y * sin) * zoom, (y * cos - x * sin) * zoom);
        let (u, v) = (u + width / 2.0, v + height / 2.0 + 9.0 * (4.0 * u / width).cos());
        let seen = [-0.6, 0.6].map(|blur| imageops::interpolate_bilinear(page, u + blur, v + blur));
        let [a, b] = seen.map(|pixel| pixel.unwrap_or(Rgb([110, 80, 60])));
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let light = 0.62 + 0.2 * (20.0 * (x + 0.4 * y)).tanh();
        let level = |i: usize| (f32::from(a[i]) + f32::from(b[i])) * 0.42 + 35.0;
        Rgb([0, 1, 2]
            .map(|i| (level(i) * light * [1.0, 0.96, 0.85][i]) as u8 + (noise >> 29) as u8))
    })
}
