//! Wrong: when L = R and the parity is wrong, no move leaves equal halves, and the first player can
//! be lost. This takes the first free cards in any case.

use cp_kit::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let (n, least, _): (usize, usize, usize) = input.read();
    let mut free = vec![true; n];
    println!("First");
    while let Some(start) = free.windows(least).position(|cards| !cards.contains(&false)) {
        println!("{} {least}", start + 1);
        free[start..start + least].fill(false);
        let (first @ 1.., count) = input.read::<(isize, isize)>() else { return };
        free[first as usize - 1..][..count as usize].fill(false);
    }
}
