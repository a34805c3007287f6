//! Linear equations modulo 2. For products, powers, inverses, determinants and transposes, paste
//! `bit_algebra.rs` too.

use super::bit_vector::BitVector;
use super::echelon::Echelon;

/// A matrix over F2: a row for each equation and a column for each unknown.
///
/// With h rows, w columns and rank r, [`rank`](Self::rank), [`solve`](Self::solve) and
/// [`kernel`](Self::kernel) each eliminate a copy, by the method of the Four Russians, in
/// O(r h w / 64) time at worst and an eighth of that when pivots fill their columns. A kernel
/// takes O((w - r) (r + w / 64)) more, and (w - r) w bits.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    pub(super) rows: Vec<BitVector>,
    width: usize,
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
        Self { rows: vec![BitVector::new(width); height], width }
    }

    /// The matrix of these `rows`, each of `width` bits.
    pub fn from_rows(rows: impl IntoIterator<Item = BitVector>, width: usize) -> Self {
        Self { rows: rows.into_iter().inspect(|row| row.check_len(width)).collect(), width }
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// One entry. O(1).
    #[inline]
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.rows[row].get(column)
    }

    /// Changes one entry. O(1).
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, bit: bool) {
        self.rows[row].set(column, bit);
    }

    /// The rows.
    #[inline]
    pub fn rows(&self) -> &[BitVector] {
        &self.rows
    }

    /// One row.
    #[inline]
    pub fn row(&self, row: usize) -> &BitVector {
        &self.rows[row]
    }

    /// Replaces one row.
    #[inline]
    pub fn set_row(&mut self, row: usize, bits: BitVector) {
        bits.check_len(self.width);
        self.rows[row] = bits;
    }

    /// Appends a row.
    #[inline]
    pub fn push_row(&mut self, bits: BitVector) {
        bits.check_len(self.width);
        self.rows.push(bits);
    }

    /// Exchanges two rows. O(1).
    #[inline]
    pub fn swap_rows(&mut self, a: usize, b: usize) {
        self.rows.swap(a, b);
    }

    /// XORs the row `source` into the row `target`. O(w / 64).
    #[inline]
    pub fn xor_row(&mut self, target: usize, source: usize) {
        let source = self.rows[source].clone();
        self.rows[target] ^= &source;
    }

    /// The product with the column vector `x`. O(h w / 64).
    #[inline]
    pub fn apply(&self, x: &BitVector) -> BitVector {
        x.check_len(self.width);
        self.rows.iter().map(|row| row.dot(x)).collect()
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
        let stride = self.width / 64 + 1;
        let mut words = vec![0; self.height() * stride];
        for (index, (copy, row)) in words.chunks_exact_mut(stride).zip(&self.rows).enumerate() {
            copy[..row.words.len()].copy_from_slice(&row.words);
            copy[stride - 1] |= u64::from(right.get(index)) << (self.width % 64);
        }
        Echelon::new(words, stride)
    }

    #[inline]
    fn particular_from(&self, echelon: &Echelon) -> Option<BitVector> {
        // A pivot in the right side is the equation 0 = 1.
        (!echelon.pivots.contains(&self.width)).then(|| self.combination(echelon, self.width))
    }

    #[inline]
    fn kernel_from(&self, echelon: &Echelon) -> Vec<BitVector> {
        let mut free = vec![true; self.width];
        echelon.pivots.iter().for_each(|&pivot| free[pivot] = false);
        let cancelling = |column| {
            let mut x = self.combination(echelon, column);
            x.set(column, true);
            x
        };
        (0..self.width).filter(|&column| free[column]).map(cancelling).collect()
    }

    /// The pivot columns that XOR to `column`.
    #[inline]
    fn combination(&self, echelon: &Echelon, column: usize) -> BitVector {
        let mut x = BitVector::new(self.width);
        for (bit, &pivot) in echelon.column(column).zip(&echelon.pivots) {
            x.words[pivot / 64] |= bit << (pivot % 64);
        }
        x
    }
}
