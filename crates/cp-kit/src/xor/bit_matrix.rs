//! Linear equations modulo 2. For products, powers, inverses, determinants and transposes, paste
//! `bit_algebra.rs` too.

use super::bit_rows::BitRows;
use super::bit_vector::BitVector;
use super::echelon::Echelon;
use crate::sequence::{Direct, Sequence};
use std::fmt;

/// A matrix over F2: a row for each equation and a column for each unknown.
///
/// With h rows and w columns it takes h w bits, and less than twice that with padding. With rank r,
/// [`rank`](Self::rank), [`solve`](Self::solve) and [`kernel`](Self::kernel) each eliminate a copy,
/// by the method of the Four Russians, in O(r h w / 64) time at worst and an eighth of that when
/// pivots fill their columns. A kernel takes O((w - r) (r + w / 64)) more, and (w - r) w bits.
///
/// # Panics
/// If an index is outside the matrix, or a vector's length does not match it.
///
/// ```
/// use cp_kit::xor::{BitMatrix, BitVector};
///
/// // x0 ^ x1 = 1 and x1 ^ x2 = 0
/// let matrix = BitMatrix::from_rows([b"110", b"011"].map(|s| BitVector::from_digits(s)), 3);
/// let solutions = matrix.solve(&BitVector::from_digits(b"10")).unwrap();
/// assert_eq!(solutions.particular.to_string(), "100");
/// assert_eq!(solutions.kernel, [BitVector::from_digits(b"111")]);
/// assert_eq!(matrix.rank(), 2);
/// ```
///
/// Used by `problems/lc-system-of-linear-equations-mod-2`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    pub(super) rows: BitRows,
}

/// All solutions of a system: `particular` XOR any subset of `kernel`, each exactly once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// The solution in which every free unknown is 0.
    pub particular: BitVector,
    /// A basis of the solutions with a right side of zeros: width - rank vectors.
    pub kernel: Vec<BitVector>,
}

impl BitMatrix {
    /// `height` rows of `width` zeros. Either may be 0.
    #[inline]
    pub fn new(height: usize, width: usize) -> Self {
        Self { rows: BitRows::new(height, width) }
    }

    /// The matrix of these `rows`, each of `width` bits.
    pub fn from_rows<M>(rows: impl Sequence<BitVector, Direct<M>>, width: usize) -> Self {
        let mut matrix = Self::new(0, width);
        rows.into_values().for_each(|row| matrix.push_row(row));
        matrix
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.rows.height
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.rows.width
    }

    /// One entry. O(1).
    #[inline]
    pub fn get(&self, row: usize, column: usize) -> bool {
        assert!(column < self.width(), "the index {column} must be below {}", self.width());
        (self.rows.word(row, column / 64) >> (column % 64)) & 1 == 1
    }

    /// Changes one entry. O(1).
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, bit: bool) {
        let change = u64::from(self.get(row, column) != bit) << (column % 64);
        self.rows.add(row, column / 64, &[change]);
    }

    /// The rows. The first call of this or of [`row`](Self::row) copies each row to a vector that
    /// the matrix keeps, which takes about 64 bytes more than its bits. Later calls take O(1).
    #[inline]
    pub fn rows(&self) -> &[BitVector] {
        self.rows.vectors()
    }

    /// One of the [`rows`](Self::rows).
    #[inline]
    pub fn row(&self, row: usize) -> &BitVector {
        &self.rows()[row]
    }

    /// A copy of one row, for which the matrix keeps nothing. O(w / 64).
    #[inline]
    pub fn copy_row(&self, row: usize) -> BitVector {
        self.rows.vector(row)
    }

    /// Replaces one row. O(w / 64).
    #[inline]
    pub fn set_row(&mut self, row: usize, mut bits: BitVector) {
        bits ^= &self.copy_row(row);
        self.rows.add(row, 0, &bits.words);
    }

    /// Appends a row. O(w / 64).
    #[inline]
    pub fn push_row(&mut self, bits: BitVector) {
        bits.check_len(self.width());
        self.rows.grow();
        self.rows.add(self.height() - 1, 0, &bits.words);
    }

    /// Exchanges two rows. O(w / 64).
    #[inline]
    pub fn swap_rows(&mut self, a: usize, b: usize) {
        let mut difference = self.copy_row(a);
        difference ^= &self.copy_row(b);
        self.rows.add(a, 0, &difference.words);
        self.rows.add(b, 0, &difference.words);
    }

    /// XORs the row `source` into the row `target`. O(w / 64).
    #[inline]
    pub fn xor_row(&mut self, target: usize, source: usize) {
        self.rows.add(target, 0, &self.copy_row(source).words);
    }

    /// The product with the column vector `x`. O(h w / 64).
    #[inline]
    pub fn apply(&self, x: &BitVector) -> BitVector {
        x.check_len(self.width());
        let common =
            |row| self.rows.words(row, 0).zip(&x.words).fold(0, |sum, (a, b)| sum ^ (a & b));
        (0..self.height()).map(|row| common(row).count_ones() % 2 == 1).collect()
    }

    /// The greatest number of independent rows.
    #[inline]
    pub fn rank(&self) -> usize {
        self.eliminate(&BitVector::new(self.height())).pivots.len()
    }

    /// A basis of the x with `apply(x)` all zeros.
    #[inline]
    pub fn kernel(&self) -> Vec<BitVector> {
        self.kernel_from(&self.eliminate(&BitVector::new(self.height())))
    }

    /// One x with `apply(x) == right`, or `None`. Unlike [`solve`](Self::solve) it builds no
    /// kernel, which for few equations in many unknowns is far larger than the matrix.
    #[inline]
    pub fn solve_one(&self, right: &BitVector) -> Option<BitVector> {
        self.particular_from(&self.eliminate(right))
    }

    /// Every x with `apply(x) == right`, or `None` if there is none.
    #[inline]
    pub fn solve(&self, right: &BitVector) -> Option<Solutions> {
        let echelon = self.eliminate(right);
        let particular = self.particular_from(&echelon)?;
        Some(Solutions { particular, kernel: self.kernel_from(&echelon) })
    }

    /// The echelon form of this matrix with `right` as one more column.
    #[inline]
    fn eliminate(&self, right: &BitVector) -> Echelon {
        right.check_len(self.height());
        let (height, width) = (self.height(), self.width());
        // Here even a short row takes a word. So a tall matrix comes in batches, each of which
        // joins the few non-zero rows that the earlier ones leave.
        let (stride, batch) = (width / 64 + 1, width.max(64).saturating_mul(64));
        let mut echelon = Echelon::new(Vec::new(), stride);
        let most_pivots = width + usize::from(right.ones().next().is_some());
        for start in (0..height).step_by(batch) {
            if echelon.pivots.len() == most_pivots {
                break;
            }
            let rows = start..start + batch.min(height - start);
            let mut words = vec![0; (rows.len() + echelon.pivots.len()) * stride];
            let mut copies = words.chunks_exact_mut(stride);
            for (row, copy) in rows.zip(&mut copies) {
                copy.iter_mut().zip(self.rows.words(row, 0)).for_each(|(x, word)| *x = word);
                copy[stride - 1] |= u64::from(right.get(row)) << (width % 64);
            }
            copies.zip(echelon.rows()).for_each(|(copy, row)| copy.copy_from_slice(row));
            echelon = Echelon::new(words, stride);
        }
        echelon
    }

    #[inline]
    fn particular_from(&self, echelon: &Echelon) -> Option<BitVector> {
        // A pivot in the right side is the equation 0 = 1.
        (!echelon.pivots.contains(&self.width())).then(|| self.combination(echelon, self.width()))
    }

    #[inline]
    fn kernel_from(&self, echelon: &Echelon) -> Vec<BitVector> {
        let mut free = vec![true; self.width()];
        echelon.pivots.iter().for_each(|&pivot| free[pivot] = false);
        let cancelling = |column| {
            let mut x = self.combination(echelon, column);
            x.set(column, true);
            x
        };
        (0..self.width()).filter(|&column| free[column]).map(cancelling).collect()
    }

    /// The pivot columns that XOR to `column`.
    #[inline]
    fn combination(&self, echelon: &Echelon, column: usize) -> BitVector {
        let mut x = BitVector::new(self.width());
        for (bit, &pivot) in echelon.column(column).zip(&echelon.pivots) {
            x.words[pivot / 64] |= bit << (pivot % 64);
        }
        x
    }
}

impl fmt::Debug for BitMatrix {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = (0..self.height()).map(|row| self.copy_row(row)).collect();
        formatter
            .debug_struct("BitMatrix")
            .field("rows", &rows)
            .field("width", &self.width())
            .finish()
    }
}
