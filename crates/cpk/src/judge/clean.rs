//! Undoing what editors and shells do to a text file, a chunk at a time.

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

pub(super) const CHUNK: usize = 1 << 16;

/// Calls `visit` on each piece of `source`, none of them empty.
pub(super) fn for_chunks(
    source: impl Read,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let mut source = BufReader::with_capacity(CHUNK, source);
    loop {
        let chunk = source.fill_buf()?;
        let length = chunk.len();
        if length == 0 {
            return Ok(());
        }
        visit(chunk)?;
        source.consume(length);
    }
}

/// The encoding that a file's first bytes announce, and the length of its BOM. UTF-16 without a
/// BOM is a stored format too, and the decoder does not look for it.
fn encoding(start: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(start).or(match start {
        [1..=127, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=127, ..] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

/// Whether [`decode`] would change nothing.
pub(super) fn is_clean(source: impl Read) -> io::Result<bool> {
    let (mut clean, mut last) = (true, None);
    for_chunks(source, |chunk| {
        let marked = last.is_none() && (encoding(chunk).is_some() || chunk[0] == 0);
        clean &= !marked && !chunk.contains(&b'\r');
        last = chunk.last().copied();
        Ok(())
    })?;
    Ok(clean && last.is_none_or(|last| last == b'\n'))
}

/// Copies `source` as UTF-8 without a BOM, with `\n` after each line.
pub(super) fn decode(mut source: impl Read, sink: &mut impl Write) -> Result<()> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    if let [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] = start[..] {
        bail!("it is UTF-32; save it as UTF-8");
    }
    let (encoding, bom) = encoding(&start).unwrap_or((UTF_8, 0));
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding((encoding != UTF_8).then_some(encoding))
        .bom_sniffing(false)
        .build(start[bom..].chain(source));

    // A line break is written with the byte after it, when `\r`, `\r\n` and `\r\r\n` (which is
    // what converting a file twice gives) can be told apart.
    let (mut returns, mut last) = (0, b'\n');
    for_chunks(decoded, |chunk| {
        for (index, piece) in chunk.split(|&byte| byte == b'\r').enumerate() {
            returns += u64::from(index > 0);
            let Some(&end) = piece.last() else { continue };
            if returns > 0 && piece[0] != b'\n' {
                io::copy(&mut io::repeat(b'\n').take(returns), sink)?;
            }
            (returns, last) = (0, end);
            sink.write_all(piece)?;
        }
        Ok(())
    })?;
    io::copy(&mut io::repeat(b'\n').take(returns.max((last != b'\n').into())), sink)?;
    Ok(())
}

/// Copies `source` without blanks at the ends of lines or blank lines at the end.
pub(super) fn trim(source: impl Read, sink: &mut BufWriter<File>) -> io::Result<()> {
    // Blanks are written as they come, and taken back if the line ends with them.
    let (mut written, mut line_end, mut text_end) = (0, 0, 0);
    for_chunks(source, |chunk| {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            let (ends_line, content) = (piece.ends_with(b"\n"), piece.trim_ascii_end());
            if !content.is_empty() {
                line_end = written + content.len() as u64;
                text_end = line_end;
            }
            let kept = if ends_line { content } else { piece };
            sink.write_all(kept)?;
            written += kept.len() as u64;
            if ends_line {
                if written != line_end {
                    sink.seek(SeekFrom::Start(line_end))?;
                }
                sink.write_all(b"\n")?;
                line_end += 1;
                written = line_end;
            }
        }
        Ok(())
    })?;
    sink.seek(SeekFrom::Start(text_end))?;
    sink.get_ref().set_len(text_end)?;
    if text_end > 0 { sink.write_all(b"\n") } else { Ok(()) }
}
