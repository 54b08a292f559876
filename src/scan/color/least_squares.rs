//! Weighted least squares in a few dozen unknowns.

/// The normal equations of `N` unknowns. Only the lower triangle is kept.
pub struct LeastSquares<const N: usize> {
    matrix: [[f32; N]; N],
    sums: [f32; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        LeastSquares { matrix: [[0.0; N]; N], sums: [0.0; N] }
    }

    /// Adds the equation that the sum of `terms` is `target`. A term is an unknown's index and its coefficient. The
    /// indices must ascend.
    pub fn add(&mut self, terms: &[(usize, f32)], target: f32, weight: f32) {
        for (at, &(row, factor)) in terms.iter().enumerate() {
            self.sums[row] += weight * factor * target;
            for &(column, other) in &terms[..=at] {
                self.matrix[row][column] += weight * factor * other;
            }
        }
    }

    /// Solves by Cholesky decomposition. `damping` is a ridge penalty that pulls each value towards zero.
    pub fn solve(self, damping: f32) -> [f32; N] {
        let LeastSquares { mut matrix, sums: mut values } = self;
        let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
        for row in 0..N {
            for column in 0..=row {
                let rest = matrix[row][column] - dot(&matrix[row][..column], &matrix[column]);
                matrix[row][column] = if column < row {
                    rest / matrix[column][column]
                } else {
                    (rest.max(0.0) + damping).sqrt()
                };
            }
            values[row] = (values[row] - dot(&matrix[row][..row], &values)) / matrix[row][row];
        }
        for row in (0..N).rev() {
            values[row] /= matrix[row][row];
            for column in 0..row {
                values[column] -= matrix[row][column] * values[row];
            }
        }
        values
    }
}
