//! Wrong: an XOR of the second basis's vectors can lie in the first span when none of them does.

use cp_kit::io::Reader;
use cp_kit::xor::XorBasis;

fn main() {
    let mut input = Reader::stdin();
    for _ in 0..input.read::<usize>() {
        let first: XorBasis = (0..input.read::<usize>()).map(|_| input.read()).collect();
        let second = (0..input.read::<usize>()).map(|_| input.read());
        let shared: Vec<u64> = second.filter(|&word| first.contains(word)).collect();
        print!("{}", cp_jury::line([shared.len() as u64].iter().chain(&shared)));
    }
}
