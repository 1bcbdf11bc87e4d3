//! A picture in grey.

use crate::point::Point;

/// Grey levels from 0 for black to 255, row by row. It has at least one pixel.
pub(crate) struct Plane {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) values: Vec<f32>,
}

/// The four pixels around a point, each with its share. Past an edge, the edge goes on.
#[inline]
pub(crate) fn around(at: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let split = |place: f32, length: usize| {
        let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
        let before = place as u32 as usize;
        (before, (before + 1).min(length - 1), place - before as f32)
    };
    let ((left, right, x), (top, bottom, y)) = (split(at.x, width), split(at.y, height));
    [
        (top * width + left, (1.0 - x) * (1.0 - y)),
        (top * width + right, x * (1.0 - y)),
        (bottom * width + left, (1.0 - x) * y),
        (bottom * width + right, x * y),
    ]
}

impl Plane {
    #[inline]
    pub(crate) fn at(&self, point: Point) -> f32 {
        around(point, self.width, self.height)
            .iter()
            .map(|&(i, share)| self.values[i] * share)
            .sum()
    }

    pub(crate) fn contains(&self, Point { x, y }: Point) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// Half as wide and high. It must have two rows and columns.
    pub(crate) fn halved(&self) -> Plane {
        let mut values = Vec::with_capacity(self.values.len() / 4);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.chunks_exact(2).zip(lower.chunks_exact(2));
            values.extend(squares.map(|(a, b)| (a[0] + a[1] + b[0] + b[1]) / 4.0));
        }
        Plane { width: self.width / 2, height: self.height / 2, values }
    }

    /// Each pixel as the mean of the square around it.
    pub(crate) fn blurred(&self, radius: usize) -> Plane {
        self.blurred_across(radius).blurred_across(radius)
    }

    /// Each pixel as the one that `pick` prefers in the square of five pixels a side around it.
    pub(crate) fn spread(&self, pick: impl Fn(f32, f32) -> f32) -> Plane {
        let mut values = self.values.clone();
        for step in [1, 1, self.width, self.width] {
            // The end of a row takes the start of the next for its neighbour, which does no harm.
            let before = values.clone();
            values.iter_mut().zip(&before[step..]).for_each(|(a, &b)| *a = pick(*a, b));
            values[step..].iter_mut().zip(&before).for_each(|(a, &b)| *a = pick(*a, b));
        }
        Plane { values, ..*self }
    }

    /// Blurs the rows, and writes them as columns.
    fn blurred_across(&self, radius: usize) -> Plane {
        let mut values = vec![0.0; self.values.len()];
        let mut sums = vec![0.0; self.width + 1];
        for (y, row) in self.values.chunks_exact(self.width).enumerate() {
            row.iter().enumerate().for_each(|(x, value)| sums[x + 1] = sums[x] + value);
            for x in 0..self.width {
                let (start, end) = (x.saturating_sub(radius), self.width.min(x + radius + 1));
                values[x * self.height + y] = (sums[end] - sums[start]) / (end - start) as f32;
            }
        }
        Plane { width: self.height, height: self.width, values }
    }
}
