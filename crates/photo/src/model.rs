//! The digit model: a small convolutional network. `training/train.py` writes its weights.

use std::array;
use std::sync::LazyLock;

use crate::view::{SIDE, View};

/// What the model makes of one view.
#[derive(Clone, Copy)]
pub(crate) struct Prediction {
    /// For a blank and then each digit, its log probability plus some constant.
    pub(crate) digits: [f32; 10],
    /// The log odds that the digit is handwritten.
    pub(crate) written: f32,
    /// The log odds that the digit is the right way up.
    pub(crate) upright: f32,
    /// The log odds that a cage, a line or a dot is drawn in the cell.
    pub(crate) rule: f32,
    /// The digit's centre and height, as shares of the view, from its centre.
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) height: f32,
}

pub(crate) fn predict(view: &View) -> Prediction {
    static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);
    const BOX_SCALE: f32 = 8.0;
    let [digits @ .., written, upright, rule, x, y, height] = NETWORK.run(view);
    let [x, y, height] = [x, y, height].map(|value| value / BOX_SCALE);
    Prediction { digits, written, upright, rule, x, y, height }
}

/// As `LAYERS` in `training/train.py`, and then the outputs.
struct Network(
    Layer<1, 16>,
    Layer<16, 24>,
    Layer<24, 48>,
    Layer<48, 48>,
    Layer<48, 64>,
    Layer<64, 96>,
    Layer<96, 16>,
);

impl Network {
    fn load() -> Network {
        let file = &mut &include_bytes!("digits.weights")[..];
        Network(
            Layer::load(file, 5, 2, 2),
            Layer::load(file, 3, 1, 1),
            Layer::load(file, 3, 1, 1),
            Layer::load(file, 3, 1, 1),
            Layer::load(file, 3, 1, 0),
            Layer::load(file, 2, 1, 0),
            Layer::load(file, 1, 1, 0),
        )
    }

    fn run(&self, view: &View) -> [f32; 16] {
        let map = Map { side: SIDE, pixels: view.iter().map(|&value| [value]).collect() };
        let map = self.0.apply(&map).rectified();
        let map = self.1.apply(&map).pooled().rectified();
        let map = self.2.apply(&map).rectified();
        let map = self.3.apply(&map).pooled().rectified();
        let map = self.4.apply(&map).rectified();
        let map = self.5.apply(&map).rectified();
        self.6.apply(&map).pixels[0]
    }
}

/// A square of pixels with `N` channels.
struct Map<const N: usize> {
    side: usize,
    pixels: Vec<[f32; N]>,
}

impl<const N: usize> Map<N> {
    fn rectified(mut self) -> Map<N> {
        self.pixels.as_flattened_mut().iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    /// The greatest of each square of four.
    fn pooled(self) -> Map<N> {
        let side = self.side / 2;
        let pixel = |index: usize| {
            let corner = 2 * (index / side * self.side + index % side);
            let [a, b, c, d] = [0, 1, self.side, self.side + 1].map(|i| &self.pixels[corner + i]);
            array::from_fn(|i| a[i].max(b[i]).max(c[i]).max(d[i]))
        };
        Map { side, pixels: (0..side * side).map(pixel).collect() }
    }

    /// The channels that are not zero, with their values, and where each pixel's begin.
    fn sparse(&self) -> (Vec<(u32, f32)>, Vec<usize>) {
        let (mut entries, mut starts) = (vec![(0, 0.0); N * self.pixels.len()], vec![0]);
        let mut count = 0;
        for pixel in &self.pixels {
            for (channel, &value) in (0..).zip(pixel) {
                entries[count] = (channel, value);
                count += usize::from(value != 0.0);
            }
            starts.push(count);
        }
        (entries, starts)
    }
}

/// A convolution from `IN` channels to `OUT`.
struct Layer<const IN: usize, const OUT: usize> {
    kernel: usize,
    stride: usize,
    padding: usize,
    offsets: [f32; OUT],
    /// By row and column of the kernel, and then by channel in.
    weights: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// Takes a layer off the front of the file: scales, offsets, and weights of one byte each.
    fn load(file: &mut &[u8], kernel: usize, stride: usize, padding: usize) -> Self {
        let (floats, rest) = file.split_at(2 * OUT * size_of::<f32>());
        let (weights, rest) = rest.split_at(kernel * kernel * IN * OUT);
        *file = rest;
        let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
        let scaled = |row: &[u8]| array::from_fn(|i| f32::from(row[i].cast_signed()) * float(i));
        let weights = weights.chunks_exact(OUT).map(scaled).collect();
        Layer { kernel, stride, padding, offsets: array::from_fn(|i| float(OUT + i)), weights }
    }

    /// Over half of the inputs are zero, so it pays to list the others first.
    fn apply(&self, map: &Map<IN>) -> Map<OUT> {
        let side = (map.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let (entries, starts) = map.sparse();
        // The rows or columns of the kernel that fall on the map, each with the map's.
        let taps = |place: usize| {
            let inputs = (0..self.kernel).map(move |tap| place * self.stride + tap);
            let inputs = inputs.map(|padded| padded.wrapping_sub(self.padding));
            inputs.enumerate().filter(|&(_, input)| input < map.side)
        };
        let mut pixels = Vec::with_capacity(side * side);
        for place in 0..side * side {
            let mut sums = self.offsets;
            for (row, y) in taps(place / side) {
                for (column, x) in taps(place % side) {
                    let weights = &self.weights[(row * self.kernel + column) * IN..][..IN];
                    let pixel = y * map.side + x;
                    for &(channel, value) in &entries[starts[pixel]..starts[pixel + 1]] {
                        let weights = &weights[channel as usize];
                        for i in 0..OUT {
                            sums[i] += value * weights[i];
                        }
                    }
                }
            }
            pixels.push(sums);
        }
        Map { side, pixels }
    }
}
