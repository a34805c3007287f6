//! What the union-finds with potentials share: the groups, and the result of a claim.

/// A group for [`PotentialUnionFind`](super::PotentialUnionFind). It need not be commutative.
///
/// The group is a value separate from its elements, so it can hold a modulus or a size that is
/// read from the input.
///
/// ```
/// use cp_kit::union_find::{Group, PotentialUnionFind};
///
/// /// The maps x -> sign * x + shift, as (sign, shift).
/// struct Mirrors;
///
/// impl Group for Mirrors {
///     type Value = (i64, i64);
///     fn identity(&self) -> (i64, i64) {
///         (1, 0)
///     }
///     fn combine(&self, first: &(i64, i64), then: &(i64, i64)) -> (i64, i64) {
///         (then.0 * first.0, then.0 * first.1 + then.1)
///     }
///     fn inverse(&self, &(sign, shift): &(i64, i64)) -> (i64, i64) {
///         (sign, -sign * shift)
///     }
/// }
///
/// let mut x = PotentialUnionFind::new(3, Mirrors);
/// x.merge(1, 0, (-1, 10)); // x1 = 10 - x0
/// x.merge(2, 1, (1, 5)); // x2 = x1 + 5
/// assert_eq!(x.difference(2, 0), Some((-1, 15)));
/// ```
///
/// Used by `problems/lc-unionfind-with-potential-non-commutative-group`.
pub trait Group {
    /// An element of the group.
    type Value: Clone + PartialEq;

    /// The element that changes nothing.
    fn identity(&self) -> Self::Value;

    /// The product x·y, which must be associative.
    fn combine(&self, x: &Self::Value, y: &Self::Value) -> Self::Value;

    /// The element whose product with `x` is the identity.
    fn inverse(&self, x: &Self::Value) -> Self::Value;

    /// The form of `x` that `==` can compare, for a group whose elements can be written in
    /// several ways. Every claim passes through it. By default, `x` itself.
    fn reduce(&self, x: Self::Value) -> Self::Value {
        x
    }
}

/// The result of a claim: see [`PotentialUnionFind::merge`](super::PotentialUnionFind::merge).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It was new, and joined two sets.
    Merged,
    /// It follows from the earlier claims.
    Implied,
    /// It conflicts with the earlier claims, and was dropped.
    Contradictory,
}

impl Claim {
    /// Whether the claim agrees with the earlier ones.
    #[inline]
    pub fn is_consistent(self) -> bool {
        self != Self::Contradictory
    }
}

/// `i64` under addition: `merge(a, b, d)` claims that a - b = d.
///
/// # Panics
/// On overflow, which cannot happen while every difference within a set fits `i64`.
#[derive(Clone, Copy, Debug)]
pub struct Additive;

const OVERFLOW: &str = "every difference of potentials must fit i64";

impl Group for Additive {
    type Value = i64;

    #[inline]
    fn identity(&self) -> i64 {
        0
    }

    #[inline]
    fn combine(&self, x: &i64, y: &i64) -> i64 {
        x.checked_add(*y).expect(OVERFLOW)
    }

    #[inline]
    fn inverse(&self, x: &i64) -> i64 {
        x.checked_neg().expect(OVERFLOW)
    }
}

/// `u64` under addition modulo the given number: `merge(a, b, d)` claims that a - b ≡ d.
///
/// A claim may be any `u64`; differences come back below the modulus.
///
/// # Panics
/// If the modulus is 0.
///
/// Used by `problems/lc-unionfind-with-potential`.
#[derive(Clone, Copy, Debug)]
pub struct Modular(pub u64);

impl Group for Modular {
    type Value = u64;

    #[inline]
    fn identity(&self) -> u64 {
        assert!(self.0 > 0, "the modulus must be positive");
        0
    }

    #[inline]
    fn combine(&self, x: &u64, y: &u64) -> u64 {
        // In this form it compiles without a branch, which would be unpredictable.
        let (difference, borrowed) = x.overflowing_sub(self.0 - y);
        difference.wrapping_add(if borrowed { self.0 } else { 0 })
    }

    #[inline]
    fn inverse(&self, x: &u64) -> u64 {
        if *x == 0 { 0 } else { self.0 - x }
    }

    #[inline]
    fn reduce(&self, x: u64) -> u64 {
        // Most claims are reduced already, and a division is slow.
        if x < self.0 { x } else { x % self.0 }
    }
}

/// `u64` under XOR: `merge(a, b, x)` claims that a ^ b = x.
#[derive(Clone, Copy, Debug)]
pub struct Xor;

impl Group for Xor {
    type Value = u64;

    #[inline]
    fn identity(&self) -> u64 {
        0
    }

    #[inline]
    fn combine(&self, x: &u64, y: &u64) -> u64 {
        x ^ y
    }

    #[inline]
    fn inverse(&self, x: &u64) -> u64 {
        *x
    }
}

/// Two colours: `merge(a, b, true)` claims that a and b differ, and `false` that they agree.
#[derive(Clone, Copy, Debug)]
pub struct Parity;

impl Group for Parity {
    type Value = bool;

    #[inline]
    fn identity(&self) -> bool {
        false
    }

    #[inline]
    fn combine(&self, x: &bool, y: &bool) -> bool {
        x != y
    }

    #[inline]
    fn inverse(&self, x: &bool) -> bool {
        *x
    }
}
