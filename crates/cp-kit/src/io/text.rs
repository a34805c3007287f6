//! Text as editors, shells and browsers save it.

use std::convert::TryInto;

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
    text.replace(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}', " ")
}
