//! Searches every set of cards, for N up to 20. Run it with `cpk test --solution brute`.

use cp_kit::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let (n, least, most): (usize, usize, usize) = input.read();
    let cards = |(first, count): (usize, usize)| ((1usize << count) - 1) << (first - 1);
    let moves =
        || (least..=most).flat_map(|count| (1..=n + 1 - count).map(move |first| (first, count)));
    let mut winning: Vec<Option<(usize, usize)>> = Vec::new();
    for left in 0..1 << n {
        winning.push(
            moves().find(|&m| left & cards(m) == cards(m) && winning[left ^ cards(m)].is_none()),
        );
    }
    let mut left = (1 << n) - 1;
    println!("{}", if winning[left].is_some() { "First" } else { "Second" });
    loop {
        if let Some((first, count)) = winning[left] {
            println!("{first} {count}");
            left ^= cards((first, count));
        }
        let (first @ 1.., count) = input.read::<(isize, isize)>() else { return };
        left ^= cards((first as usize, count as usize));
    }
}
