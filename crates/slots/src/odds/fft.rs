//! A Fourier transform for multiplying real polynomials.
//!
//! It is our own because it must give the same bits on every platform, and because a product
//! needs no reordering. A real polynomial of 2n terms is folded into a complex one modulo
//! xⁿ − i, which is then split into its remainders modulo ever smaller factors.

use std::f64::consts::PI;

use num_complex::Complex64;

pub(crate) struct Fft {
    /// Block b of the splitting is modulo xᵐ − roots[b]²; its halves are blocks 2b and 2b + 1.
    roots: Vec<Complex64>,
}

impl Fft {
    /// A transform for polynomials of at least so many terms.
    pub(crate) fn new(terms: usize) -> Self {
        let points = terms.div_ceil(2).next_power_of_two().max(2);
        // Angles are halved, not multiplied up, so each is exact.
        let mut turns = vec![0.0, 0.25];
        for block in 2..points {
            turns.push((turns[block / 2] + (block % 2) as f64) / 2.0);
        }
        let root = |&turn: &f64| Complex64::new(libm::cos(PI * turn), libm::sin(PI * turn));
        Self { roots: turns.iter().map(root).collect() }
    }

    /// The most terms that a polynomial may have. Higher ones wrap round.
    pub(crate) fn terms(&self) -> usize {
        2 * self.roots.len()
    }

    /// The polynomial's values at points of the unit circle.
    pub(crate) fn values(&self, terms: &[f64]) -> Vec<Complex64> {
        let term = |power: usize| terms.get(power).copied().unwrap_or(0.0);
        let points = self.roots.len();
        self.split((0..points).map(|at| Complex64::new(term(at), term(at + points))).collect(), 1)
    }

    /// One of so many equal parts of those values, a power of two, in no more memory than it takes.
    pub(crate) fn part(
        &self,
        terms: impl Iterator<Item = (usize, f64)>,
        part: usize,
        parts: usize,
    ) -> Vec<Complex64> {
        let (block, points) = (parts + part, self.roots.len() / parts);
        let sign = if block % 2 == 0 { 1.0 } else { -1.0 };
        let wrap = if parts == 1 { Complex64::I } else { self.roots[block / 2] * sign };
        let wraps: Vec<_> = (0..2 * parts as u32).map(|times| wrap.powu(times)).collect();
        let mut values = vec![Complex64::ZERO; points];
        for (power, term) in terms {
            values[power & (points - 1)] += wraps[power >> points.ilog2()] * term;
        }
        self.split(values, block)
    }

    /// Splits the remainder of one block all the way down to its values.
    fn split(&self, mut values: Vec<Complex64>, block: usize) -> Vec<Complex64> {
        for level in 0..values.len().ilog2() {
            self.each_pair(&mut values, 1 << level, block << level, |low, high, root| {
                let turned = *high * root;
                (*low, *high) = (*low + turned, *low - turned);
            });
        }
        values
    }

    /// The polynomial that has these values.
    pub(crate) fn polynomial(&self, mut values: Vec<Complex64>) -> Vec<f64> {
        let points = self.roots.len();
        for blocks in (0..points.ilog2()).rev().map(|level| 1 << level) {
            self.each_pair(&mut values, blocks, blocks, |low, high, root| {
                (*low, *high) = (*low + *high, (*low - *high) * root.conj());
            });
        }
        let terms = values.iter().map(|value| value.re).chain(values.iter().map(|value| value.im));
        let scale = 1.0 / points as f64;
        terms.map(|term| term * scale).collect()
    }

    /// A bound on the summed error that a product of distributions leaves in so many terms.
    pub(crate) fn error(&self, terms: usize) -> f64 {
        4.0 * f64::EPSILON * f64::from(self.terms().ilog2()) * (terms as f64).sqrt()
    }

    fn each_pair(
        &self,
        values: &mut [Complex64],
        blocks: usize,
        first: usize,
        butterfly: impl Fn(&mut Complex64, &mut Complex64, Complex64),
    ) {
        let half = values.len() / blocks / 2;
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(&self.roots[first..]) {
            let (low, high) = block.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(low, high)| butterfly(low, high, root));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_values_multiplies_polynomials() {
        let fft = Fft::new(8);
        let (a, b) = (fft.values(&[1.0, 2.0, 3.0, 4.0, 5.0]), fft.values(&[1.0, 0.0, -1.0]));
        let product = fft.polynomial(a.iter().zip(b).map(|(a, b)| a * b).collect());
        for (found, due) in product.iter().zip([1.0, 2.0, 2.0, 2.0, 2.0, -4.0, -5.0, 0.0]) {
            assert!((found - due).abs() < 1e-12, "{product:?}");
        }
    }

    #[test]
    fn the_parts_of_a_transform_make_up_the_whole() {
        let (fft, terms) = (Fft::new(32), (1..=30).map(f64::from).collect::<Vec<_>>());
        let parts = (0..4).flat_map(|part| fft.part(terms.iter().copied().enumerate(), part, 4));
        assert!(parts.zip(fft.values(&terms)).all(|(part, whole)| (part - whole).norm() < 1e-9));
    }
}
