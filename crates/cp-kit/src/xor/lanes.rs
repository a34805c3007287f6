//! The innermost step of a subset convolution, on eight masks at once.
//!
//! The masks differ only in their lowest three bits, the *lane bits*. `ranked.rs` says how the
//! terms of a polynomial are counted.

use std::array::from_fn;

pub(super) const LANE_BITS: usize = 3;
/// This many `u32`s fill an AVX2 register.
pub(super) const LANES: usize = 1 << LANE_BITS;

/// A value for each of the eight masks.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Lanes<T>(pub(super) [T; LANES]);

impl<T: Copy + Default> Lanes<T> {
    /// The first of `values`, with zeros if there are too few.
    #[inline(always)]
    pub(super) fn padded(values: &[T]) -> Self {
        Self(from_fn(|i| values.get(i).copied().unwrap_or_default()))
    }

    /// Each lane that has `bit` gets the value of the lane without it, and the others get zero.
    #[inline(always)]
    fn raised(self, bit: usize) -> Self {
        Self(from_fn(|i| if i >> bit & 1 == 1 { self.0[i ^ 1 << bit] } else { T::default() }))
    }

    /// The lanes of `self` that have `bit`, and the other lanes of `other`.
    #[inline(always)]
    fn mixed(self, other: Self, bit: usize) -> Self {
        Self(from_fn(|i| if i >> bit & 1 == 1 { self.0[i] } else { other.0[i] }))
    }
}

/// Arithmetic in each lane. Its zero is `T::default()`.
pub(super) trait Ring<T>: Copy {
    fn add(self, x: Lanes<T>, y: Lanes<T>) -> Lanes<T>;
    fn subtract(self, x: Lanes<T>, y: Lanes<T>) -> Lanes<T>;
    /// The sum of the products of `xs` with the reverse of `ys`, which has the same length.
    fn reversed_dot(self, xs: &[Lanes<T>], ys: &[Lanes<T>]) -> Lanes<T>;
}

/// The ring of three functions of single values: their sum, their difference and their product.
impl<T: Copy + Default, A, S, M> Ring<T> for (A, S, M)
where
    A: Fn(T, T) -> T + Copy,
    S: Fn(T, T) -> T + Copy,
    M: Fn(T, T) -> T + Copy,
{
    #[inline(always)]
    fn add(self, x: Lanes<T>, y: Lanes<T>) -> Lanes<T> {
        Lanes(from_fn(|i| self.0(x.0[i], y.0[i])))
    }

    #[inline(always)]
    fn subtract(self, x: Lanes<T>, y: Lanes<T>) -> Lanes<T> {
        Lanes(from_fn(|i| self.1(x.0[i], y.0[i])))
    }

    #[inline(always)]
    fn reversed_dot(self, xs: &[Lanes<T>], ys: &[Lanes<T>]) -> Lanes<T> {
        let mut sum = Lanes::default();
        for (x, y) in xs.iter().zip(ys.iter().rev()) {
            sum = self.add(sum, Lanes(from_fn(|i| self.2(x.0[i], y.0[i]))));
        }
        sum
    }
}

/// Room for two factors and their product.
pub(super) struct LaneProduct<T>([Vec<Lanes<T>>; 3]);

impl<T: Copy + Default> LaneProduct<T> {
    /// For polynomials of at most this many terms.
    pub(super) fn new(terms: usize) -> Self {
        Self(from_fn(|_| vec![Lanes::default(); terms + LANE_BITS]))
    }

    /// Takes the first `known` terms of each factor through the zeta transform of the lane bits,
    /// the product and the Möbius transform. The first `wanted` terms replace those of `left`.
    #[inline(always)]
    pub(super) fn multiply(
        &mut self,
        ring: impl Ring<T>,
        left: &mut [Lanes<T>],
        right: &[Lanes<T>],
        known: usize,
        wanted: usize,
    ) {
        let ([xs, ys, product], len) = (&mut self.0, known + LANE_BITS);
        zeta(ring, &left[..known], &mut xs[..len]);
        zeta(ring, &right[..known], &mut ys[..len]);
        // The terms are counted from the size of the last lane, so a lane's term e is at e + the
        // number of lane bits that it lacks.
        let product = &mut product[..len.min(wanted + 2 * LANE_BITS)];
        for (t, term) in product.iter_mut().enumerate() {
            *term = ring.reversed_dot(&xs[..len - t], &ys[..len - t]);
        }
        mobius(ring, product);
        for (e, term) in left[..wanted].iter_mut().enumerate() {
            *term = product.get(e).copied().unwrap_or_default();
        }
    }
}

/// For each lane bit, a lane that has it adds the term before of the lane that lacks it.
#[inline(always)]
fn zeta<T: Copy + Default>(ring: impl Ring<T>, terms: &[Lanes<T>], result: &mut [Lanes<T>]) {
    let mut before = [Lanes::default(); LANE_BITS];
    for (d, term) in result.iter_mut().enumerate() {
        let mut x = terms.get(d).copied().unwrap_or_default();
        for (bit, before) in before.iter_mut().enumerate() {
            (*before, x) = (x, ring.add(x, before.raised(bit)));
        }
        *term = x;
    }
}

/// For each lane bit, a lane that lacks it moves its terms down by one. Then a lane that has it
/// subtracts the next term of that lane. So each result depends on the six terms after it.
#[inline(always)]
fn mobius<T: Copy + Default>(ring: impl Ring<T>, terms: &mut [Lanes<T>]) {
    let mut after = [[Lanes::default(); 2]; LANE_BITS];
    for term in terms.iter_mut().rev() {
        let mut x = *term;
        for (bit, after) in after.iter_mut().enumerate() {
            let [next, second] = *after;
            (*after, x) = ([x, next], ring.subtract(x.mixed(next, bit), second.raised(bit)));
        }
        *term = x;
    }
}
