use crate::assert_panics;
use cp_kit::xor::{bits_of, k_subsets, submasks, supermasks};

#[test]
fn agree_with_filtering_all_masks() {
    for n in 0..=7 {
        let all = || 0..1usize << n;
        for mask in all() {
            assert!(bits_of(mask).eq((0..n).filter(|bit| mask >> bit & 1 == 1)));
            assert!(submasks(mask).eq(all().rev().filter(|sub| sub & !mask == 0)));
            assert!(supermasks(mask, n).eq(all().filter(|sup| mask & !sup == 0)));
        }
        for k in 0..n + 2 {
            assert!(k_subsets(n, k).eq(all().filter(|mask| mask.count_ones() as usize == k)));
        }
    }
}

#[test]
fn all_64_bits() {
    assert_eq!([0, 1, 2, 63, 64, 65].map(|k| k_subsets(64, k).count()), [1, 64, 2016, 64, 1, 0]);
    assert!(bits_of(usize::MAX).eq(0..64) && submasks(1 << 63).eq([1 << 63, 0]));
    assert!(supermasks(usize::MAX - 1, 64).eq([usize::MAX - 1, usize::MAX]));
    assert_panics("at most 64 bits, not 65", || k_subsets(65, 1));
    assert_panics("the mask 0b100 must have at most 2 bits", || supermasks(4, 2));
}
