//! An image, scaled for finding a face in it. Pixel `(x, y)` covers the square from `(x, y)` to `(x + 1, y + 1)`.

use wide::f32x4;

use super::grid::Point;

/// Red, green and blue from 0 to 255, and a zero.
pub type Pixel = f32x4;

/// An image is reduced until its short side has this many pixels. If a face spans a quarter of that side, each sticker
/// is 21 pixels wide.
const SHORT_SIDE: f32 = 256.0;
/// A very wide image is reduced further, to this area, which limits the time to find a face.
const MAX_PIXELS: f32 = 3.0 * SHORT_SIDE * SHORT_SIDE;
/// A pixel averages at most this many source pixels in each direction, so the time does not grow with the image.
const MAX_SAMPLES_PER_AXIS: usize = 3;

/// An image, scaled to the size at which a face is looked for.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Pixel>,
    /// The width of one of these pixels, in the original image's pixels.
    pub(super) scale: f32,
}

impl Picture {
    /// An image whose RGBA bytes are in memory, row by row. `None` unless there are four for each pixel.
    pub fn from_rgba(bytes: &[u8], width: usize, height: usize) -> Option<Picture> {
        (width.checked_mul(height)?.checked_mul(4)? == bytes.len()).then(|| {
            Picture::from_reader(width, height, |offset, part| {
                part.copy_from_slice(&bytes[offset..][..part.len()])
            })
        })
    }

    /// An image that is too large to copy: `read` fills a buffer with its RGBA bytes from an offset on.
    pub fn from_reader(width: usize, height: usize, mut read: impl FnMut(usize, &mut [u8])) -> Picture {
        let scale =
            (width.min(height) as f32 / SHORT_SIDE).max((width as f32 * height as f32 / MAX_PIXELS).sqrt());
        // A small image is enlarged towards three quarters of `SHORT_SIDE`, by a factor of at most 3.
        let scale = if scale < 0.75 { scale.max(0.25) / 0.75 } else { scale.max(1.0) };
        let [scaled_width, scaled_height] = [width, height].map(|size| (size as f32 / scale) as usize);
        let samples_per_axis =
            if scale == 1.0 { 1 } else { (scale.ceil() as usize).clamp(2, MAX_SAMPLES_PER_AXIS) };
        let source_coordinate = |sample: usize, size: usize| {
            (((sample as f32 + 0.5) * scale / samples_per_axis as f32) as usize).min(size - 1)
        };
        let mut pixels = vec![Pixel::ZERO; scaled_width * scaled_height];
        if !pixels.is_empty() {
            let columns: Vec<usize> = (0..scaled_width * samples_per_axis)
                .map(|sample| 4 * source_coordinate(sample, width))
                .collect();
            let weight = Pixel::from([1.0, 1.0, 1.0, 0.0]) / (samples_per_axis * samples_per_axis) as f32;
            let mut row = vec![0; 4 * width];
            for sample in 0..scaled_height * samples_per_axis {
                read(4 * width * source_coordinate(sample, height), &mut row);
                for (pixel, columns) in pixels[sample / samples_per_axis * scaled_width..]
                    .iter_mut()
                    .zip(columns.chunks_exact(samples_per_axis))
                {
                    for &offset in columns {
                        let bytes = &row[offset..offset + 3];
                        *pixel +=
                            weight * Pixel::from([bytes[0].into(), bytes[1].into(), bytes[2].into(), 0.0]);
                    }
                }
            }
        }
        Picture { width: scaled_width, height: scaled_height, pixels, scale }
    }

    pub(super) fn halved(&self) -> Picture {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let (upper, lower) = self.pixels[2 * y * self.width..].split_at(self.width);
            let pairs = upper.chunks_exact(2).zip(lower.chunks_exact(2));
            pixels.extend(pairs.map(|(upper, lower)| (upper[0] + upper[1] + lower[0] + lower[1]) * 0.25));
        }
        Picture { width, height, pixels, scale: 2.0 * self.scale }
    }

    pub(super) fn contains(&self, [x, y]: Point) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The colour at a point, by bilinear interpolation. A point outside the picture gets the nearest border's colour.
    pub(super) fn at(&self, [x, y]: Point) -> Pixel {
        let whole_and_fraction = |coordinate: f32, size: usize| {
            let coordinate = (coordinate - 0.5).clamp(0.0, size as f32 - 1.001);
            (coordinate as i32 as usize, coordinate - coordinate as i32 as f32)
        };
        let ((x, x_fraction), (y, y_fraction)) =
            (whole_and_fraction(x, self.width), whole_and_fraction(y, self.height));
        let blend_in_row = |at: usize| self.pixels[at] + (self.pixels[at + 1] - self.pixels[at]) * x_fraction;
        let (upper, lower) = (blend_in_row(y * self.width + x), blend_in_row((y + 1) * self.width + x));
        upper + (lower - upper) * y_fraction
    }
}

/// How different two colours are.
pub fn contrast(one: Pixel, other: Pixel) -> f32 {
    squared_contrast((one - other) * (one - other), one + other).sqrt()
}

/// A squared contrast, weighted up where the colours' `sum` is dark. So edges in a dim picture score as well as any.
pub fn squared_contrast(squared_differences: Pixel, sum: Pixel) -> f32 {
    squared_differences.reduce_add() * 900.0 / (sum.reduce_add() + 120.0)
}
