use cp_kit::io::{Shown, Writer};
use cp_kit::xor::BitVector;
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::cell::RefCell;
use std::io::{self, BufWriter, Write};

fn written(write: impl FnOnce(&mut Writer<&mut Vec<u8>>)) -> String {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes));
    String::from_utf8(bytes).unwrap()
}

#[test]
fn integers_match_the_standard_formatter() {
    let mut rng = StdRng::seed_from_u64(1);
    let random = (0..50_000).map(|_| rng.random::<u64>() >> rng.random_range(0..64));
    let round = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
    let values: Vec<u64> = (0..20_000).chain(round).chain(random).chain([1 << 63, !0]).collect();
    let text = written(|out| values.iter().for_each(|&n| out.line((n, n as i64, n as i32))));
    assert_eq!(text.lines().count(), values.len());
    for (line, &n) in text.lines().zip(&values) {
        assert_eq!(line, format!("{n} {} {}", n as i64, n as i32));
    }
}

#[test]
fn every_kind_of_value_is_written() {
    let text = written(|out| {
        out.put("あ");
        out.line((String::from("b"), 'c', 0.25));
        out.words(Vec::<u8>::new());
        out.words([255u8, 0].iter());
        out.line((u128::MAX, i128::MIN));
        out.put(format_args!("{:03}", 7));
    });
    assert_eq!(text, format!("あb c 0.25\n\n255 0\n{} {}\n007", u128::MAX, i128::MIN));
}

#[test]
fn output_leaves_on_flush_or_when_the_buffer_is_full() {
    struct Shared<'a>(&'a RefCell<Vec<u8>>);
    impl Write for Shared<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().write(bytes)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let sent = RefCell::new(Vec::new());
    let mut out = Writer::new(BufWriter::new(Shared(&sent)));
    out.line("? 1");
    out.line("? 2");
    assert!(sent.borrow().is_empty());
    out.flush();
    assert_eq!(*sent.borrow(), b"? 1\n? 2\n");
    (0..10_000).for_each(|_| out.line("1234567"));
    assert_eq!(sent.borrow().len(), 8 + (1 << 16));
}

#[test]
fn collections_are_words_and_anything_displayed_can_be_shown() {
    let text = written(|out| {
        out.line(vec![1, -2]);
        out.line((2, &["a", "b"][..], [0u8; 1], Shown(true)));
        out.line(Vec::<u8>::new());
        out.lines([vec![1, 2], vec![3]]);
        out.line(BitVector::from_digits(&b"011".repeat(30)));
        out.text(b"#.");
        [true, false].into_iter().for_each(|yes| out.yes_no(yes));
    });
    assert_eq!(text, format!("1 -2\n2 a b 0 true\n\n1 2\n3\n{}\n#.\nYes\nNo\n", "011".repeat(30)));
}
