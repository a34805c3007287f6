use cp_kit::io::Reader;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use std::io::{self, Read};

/// Hands out its bytes in pieces of random sizes, and is interrupted now and then, as a pipe is.
struct Pipe {
    bytes: io::Cursor<Vec<u8>>,
    most: usize,
    rng: StdRng,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rng.random_ratio(1, 10) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let length = self.rng.random_range(1..=self.most).min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn encode(text: &str, encoding: u32) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn random_token(rng: &mut StdRng) -> String {
    let magnitude = rng.random::<u128>() >> rng.random_range(1..128);
    match rng.random_range(0..12) {
        0 => ["日本語", "é", "a.b", "#", "😀x", "12x", "-", "x1"].choose(rng).unwrap().to_string(),
        1 => format!("+{magnitude}"),
        2 => format!("{:030}", magnitude % 1000),
        3 => (u128::from(u64::MAX) + magnitude % 3 - 1).to_string(),
        4 => (10u128.pow(rng.random_range(0..26)) - magnitude % 2).to_string(),
        5..=7 => format!("-{}", magnitude as u64 >> rng.random_range(0..64)),
        _ => (magnitude as u64 >> rng.random_range(0..64)).to_string(),
    }
}

#[test]
fn any_layout_encoding_and_chunking_gives_the_same_tokens() {
    let spaces =
        ["\r\n", "\t", "\n\n", "  ", " \r\n", "\r", "\x0b", "\u{a0}", "\u{3000}", "\u{200b}"];
    for seed in 0..600 {
        let mut rng = StdRng::seed_from_u64(seed);
        let count = if seed % 100 == 0 { 20_000 } else { rng.random_range(0..60) };
        let tokens: Vec<String> = (0..count).map(|_| random_token(&mut rng)).collect();
        let mut text = String::new();
        for token in &tokens {
            text += if rng.random() { " " } else { spaces.choose(&mut rng).unwrap() };
            text += token;
        }
        let text = if rng.random() { text.trim_start().to_owned() } else { text + "\n" };
        let bytes = io::Cursor::new(encode(&text, rng.random_range(0..4)));
        let most = *[1, 3, 100, 1 << 20].choose(&mut rng).unwrap();
        let most = if count > 100 { 1 << 17 } else { most };
        let mut input = Reader::new(Pipe { bytes, most, rng });
        for token in &tokens {
            match token.parse::<i128>() {
                Ok(value) => assert_eq!(input.read::<i128>(), value, "seed {seed}"),
                Err(_) => assert_eq!(input.word(), token.as_bytes(), "seed {seed}"),
            }
        }
        assert!(input.at_end(), "seed {seed}");
    }
}

#[test]
fn each_type_reads_every_length_sign_and_place_in_a_line() {
    macro_rules! check {
        ($($type:ty)*) => {$(
            let mut rng = StdRng::seed_from_u64(1);
            let (mut values, mut text) = (Vec::new(), String::new());
            for _ in 0..30_000 {
                let value = rng.random::<u64>() as $type >> rng.random_range(0..<$type>::BITS);
                let width = if rng.random() { 0 } else { rng.random_range(0..28) };
                text += &format!("{value:0width$}");
                text += [" ", " ", "\n", "\n", "\r\n", " \t"].choose(&mut rng).unwrap();
                values.push(value);
            }
            let mut input = Reader::new(Pipe { bytes: io::Cursor::new(text.into()), most: 1 << 17, rng });
            assert_eq!(input.vec::<$type>(values.len()), values);
            assert!(input.at_end());
        )*};
    }
    check!(u8 u16 u32 u64 usize i8 i16 i32 i64);
}

#[test]
fn every_type_reads_its_extremes() {
    macro_rules! check {
        ($($type:ty)*) => {$(
            // With and without room after the token, since the reader has a path for each. The
            // first token always takes the slow one.
            for padding in [0, 80] {
                let text = format!("0 {} {}{:padding$}", <$type>::MIN, <$type>::MAX, "");
                let values: [$type; 3] = Reader::new(text.as_bytes()).read();
                assert_eq!(values[1..], [<$type>::MIN, <$type>::MAX]);
            }
        )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
}

#[test]
fn compound_values_read_in_order() {
    let mut input = Reader::new("1 -2 あ text 0.5 3 4 5 6 7 8".as_bytes());
    assert_eq!(input.read::<(u8, i8, char, String, f64)>(), (1, -2, 'あ', "text".into(), 0.5));
    assert!(!input.at_end());
    assert_eq!(input.vec::<(u8, u8)>(2), [(3, 4), (5, 6)]);
    assert!(input.vec::<u8>(0).is_empty());
    assert_eq!((input.within("x", 7..=9), input.within("y", 0..=8u8)), (7, 8));
}

#[test]
fn a_token_may_outgrow_the_buffer() {
    let word = "ab".repeat(500_000);
    let text = format!("1 {word} 2");
    let mut input = Reader::new(text.as_bytes());
    assert_eq!(input.read::<(u8, String, u8)>(), (1, word.clone(), 2));

    // A control character is no space, and the last word needs none after it.
    let words = [&word, "3", &format!("{word}\x01{word}"), &word];
    let text = words.join("\n");
    let mut input = Reader::new(text.as_bytes());
    assert!(words.iter().all(|word| input.word() == word.as_bytes()) && input.at_end());
}

#[test]
fn a_finished_line_is_read_without_waiting_for_more() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for input that would never come");
        }
    }
    for line in ["12 ab\n", "\u{feff}12\u{3000}ab\r\n"] {
        let mut input = Reader::new(line.as_bytes().chain(Silent));
        assert_eq!(input.read::<(u32, String)>(), (12, "ab".into()));
    }
}

#[test]
fn a_long_input_is_not_read_ahead() {
    let text = "1234567 ".repeat(100_000);
    let mut rest = text.as_bytes();
    assert_eq!(Reader::new(&mut rest).read::<u32>(), 1_234_567);
    assert_eq!(text.len() - rest.len(), 1 << 16);
}

#[test]
fn indices_count_from_one_and_grids_and_bits_are_words() {
    let mut input =
        Reader::new("7\r\n1 3\r\n2 1\r\n4 5 -6\r\n3 3\r\n#.\r\n.#\r\n0110\r\n".as_bytes());
    assert_eq!((input.index(), input.indices(2), input.edges(1)), (6, vec![0, 2], vec![(1, 0)]));
    assert_eq!((input.weighted_edges(1), input.range()), (vec![(3, 4, -6)], 2..3));
    assert_eq!(input.grid(2), [b"#.", b".#"]);
    assert!(input.read::<cp_kit::xor::BitVector>().ones().eq([1, 2]));
}
