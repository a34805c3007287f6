//! Finding the first difference between two texts, in constant memory.

use super::Text;
use super::clean::{CHUNK, for_chunks};
use anyhow::Result;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

/// A longer token is never read as a number.
const LONGEST_NUMBER: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    pub(crate) expected: Place,
    pub(crate) actual: Place,
}

/// A byte of a text, or its end.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) text: Text,
    pub(crate) offset: u64,
}

impl Place {
    /// The number of its line, from 1.
    pub(crate) fn line(&self) -> Result<usize> {
        let mut line = 1;
        for_chunks(self.text.open()?.take(self.offset), |chunk| {
            line += chunk.iter().filter(|&&byte| byte == b'\n').count();
            Ok(())
        })?;
        Ok(line)
    }
}

impl Difference {
    fn new(texts: [&Text; 2], offsets: [u64; 2]) -> Self {
        let place = |side: usize| Place { text: texts[side].clone(), offset: offsets[side] };
        Self { expected: place(0), actual: place(1) }
    }
}

/// Compares line by line, ignoring only blanks at the ends of lines and of the text.
pub(super) fn lines(expected: &Text, actual: &Text) -> Result<Option<Difference>> {
    if common_start(expected, actual)?.is_none() {
        return Ok(None);
    }
    let (expected, actual) = (expected.trimmed()?, actual.trimmed()?);
    let common = common_start(&expected, &actual)?;
    Ok(common.map(|common| Difference::new([&expected, &actual], [common.length; 2])))
}

/// Compares token by token. With a `tolerance`, numbers may differ by that much, absolutely or
/// relative to the expected one.
pub(super) fn tokens(
    expected: &Text,
    actual: &Text,
    tolerance: Option<f64>,
) -> Result<Option<Difference>> {
    let Some(common) = common_start(expected, actual)? else { return Ok(None) };
    let start = common.whole_tokens;
    let (mut wanted, mut got) = (Cursor::new(expected, start)?, Cursor::new(actual, start)?);
    loop {
        let alike = alike_tokens(wanted.rest()?, got.rest()?);
        wanted.skip(alike);
        got.skip(alike);
        wanted.skip_blanks()?;
        got.skip_blanks()?;
        if wanted.rest()?.is_empty() && got.rest()?.is_empty() {
            return Ok(None);
        }
        let (next_wanted, next_got) = loop {
            let (a, b) = (wanted.rest()?, got.rest()?);
            let same = |(a, b): &(&u8, &u8)| a == b && !a.is_ascii_whitespace();
            let length = a.iter().zip(b).take_while(same).count();
            if length == 0 {
                break (a.first().copied(), b.first().copied());
            }
            wanted.take(length);
            got.take(length);
        };
        let ended = |next: Option<u8>| next.is_none_or(|byte| byte.is_ascii_whitespace());
        if ended(next_wanted) && ended(next_got) {
            continue;
        }
        let offsets = [wanted.offset, got.offset];
        if let Some(tolerance) = tolerance
            && let (Some(wanted), Some(got)) = (wanted.number()?, got.number()?)
            && is_close(wanted, got, tolerance)
        {
            continue;
        }
        return Ok(Some(Difference::new([expected, actual], offsets)));
    }
}

/// The length of the whole tokens that `a` and `b` start with, in step and alike.
fn alike_tokens(a: &[u8], b: &[u8]) -> usize {
    let alike = |(a, b): &(&u8, &u8)| a == b || a.is_ascii_whitespace() && b.is_ascii_whitespace();
    let length = a.iter().zip(b).take_while(alike).count();
    a[..length].iter().rposition(u8::is_ascii_whitespace).map_or(0, |blank| blank + 1)
}

fn is_close(expected: f64, actual: f64, tolerance: f64) -> bool {
    // Without the epsilon, rounding would decide an error that equals the tolerance.
    let slack = if tolerance > 0.0 { f64::EPSILON } else { 0.0 };
    (expected - actual).abs() <= (tolerance + slack) * expected.abs().max(1.0)
}

struct CommonStart {
    length: u64,
    /// The length up to and including its last blank.
    whole_tokens: u64,
}

/// What two texts start with alike, or `None` if they are the same bytes.
fn common_start(a: &Text, b: &Text) -> Result<Option<CommonStart>> {
    let (mut a, mut b) = (Cursor::new(a, 0)?, Cursor::new(b, 0)?);
    let mut whole_tokens = 0;
    loop {
        let offset = a.offset;
        let (x, y) = (a.rest()?, b.rest()?);
        let mut length = x.len().min(y.len());
        if x[..length] != y[..length] {
            length = x.iter().zip(y).take_while(|(x, y)| x == y).count();
        }
        if length == 0 {
            let same = x.is_empty() && y.is_empty();
            return Ok((!same).then_some(CommonStart { length: offset, whole_tokens }));
        }
        if let Some(blank) = x[..length].iter().rposition(u8::is_ascii_whitespace) {
            whole_tokens = offset + blank as u64 + 1;
        }
        a.skip(length);
        b.skip(length);
    }
}

struct Cursor {
    reader: BufReader<File>,
    offset: u64,
    /// The current token so far, unless it outgrew [`LONGEST_NUMBER`].
    token: Vec<u8>,
}

impl Cursor {
    fn new(text: &Text, offset: u64) -> Result<Self> {
        let mut file = text.open()?;
        file.seek(SeekFrom::Start(offset))?;
        Ok(Self { reader: BufReader::with_capacity(CHUNK, file), offset, token: Vec::new() })
    }

    /// Some of what follows; empty only at the end.
    fn rest(&mut self) -> io::Result<&[u8]> {
        self.reader.fill_buf()
    }

    fn skip(&mut self, length: usize) {
        self.reader.consume(length);
        self.offset += length as u64;
    }

    /// Moves `length` bytes of [`Self::rest`] to the current token.
    fn take(&mut self, length: usize) {
        if self.token.len() <= LONGEST_NUMBER {
            self.token.extend_from_slice(&self.reader.buffer()[..length]);
        }
        self.skip(length);
    }

    /// Goes to the start of the next token.
    fn skip_blanks(&mut self) -> io::Result<()> {
        self.token.clear();
        loop {
            match self.rest()?.iter().take_while(|byte| byte.is_ascii_whitespace()).count() {
                0 => return Ok(()),
                length => self.skip(length),
            }
        }
    }

    /// Reads the current token to its end, as a finite number.
    fn number(&mut self) -> io::Result<Option<f64>> {
        while self.token.len() <= LONGEST_NUMBER {
            match self.rest()?.iter().take_while(|byte| !byte.is_ascii_whitespace()).count() {
                0 => {
                    let number = str::from_utf8(&self.token).ok().and_then(|t| t.parse().ok());
                    return Ok(number.filter(|number: &f64| number.is_finite()));
                }
                length => self.take(length),
            }
        }
        Ok(None)
    }
}
