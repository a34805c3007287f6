//! Text as editors, shells and browsers save it.

use std::convert::TryInto;

/// The byte order mark and the zero-width space.
const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];

/// Whether `byte` is ASCII white space.
#[inline]
pub(super) fn is_space(byte: u8) -> bool {
    // The bits 9 to 13 are tab to carriage return. Testing a bit saves a branch.
    byte <= b' ' && (1u64 << b' ' | 0b11111 << 9) >> byte & 1 == 1
}

/// Whether `bytes` can be decoded without waiting for more. UTF-8 can if it ends in ASCII, since no
/// character is then cut in two. UTF-16 is never interactive, so it is decoded whole.
#[inline]
pub(super) fn can_decode_now(bytes: &[u8]) -> bool {
    // The byte order mark of UTF-16 starts with one of two bytes that UTF-8 never has.
    !matches!(bytes, [0xfe | 0xff, ..]) && bytes.last().is_some_and(u8::is_ascii)
}

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. Marks, zero-width spaces and
/// all white space become plain spaces; what cannot be decoded becomes U+FFFD.
#[inline]
pub(super) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    text.replace(|c: char| c.is_whitespace() || INVISIBLE.contains(&c), " ")
}
