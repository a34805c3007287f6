//! Grows the tree by its lightest edge, looking at all pairs each time.

use cp_kit::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let n = input.read();
    let mut outside: Vec<u64> = input.vec(n);
    let (mut inside, mut total) = (vec![outside.remove(0)], 0);
    while let Some((weight, i)) = (0..outside.len())
        .flat_map(|i| inside.iter().map(move |a| (a, i)))
        .map(|(a, i)| (a ^ outside[i], i))
        .min()
    {
        total += weight;
        inside.push(outside.remove(i));
    }
    println!("{total}");
}
