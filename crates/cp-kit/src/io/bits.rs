//! Reading and writing a [`BitVector`] as a word of `0` and `1`.

use super::reader::{Readable, Reader};
use super::refusal::{quoted, refuse};
use super::writable::Writable;
use crate::xor::bit_vector::BitVector;
use std::io::Read;

impl Readable for BitVector {
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
        let word = input.word();
        Self::parse(word).unwrap_or_else(|| {
            let shown = quoted(&String::from_utf8_lossy(word));
            refuse(format!("a value = {shown} is not a word of 0 and 1"))
        })
    }
}

impl Writable for BitVector {
    #[inline]
    fn write_to(&self, buffer: &mut Vec<u8>) {
        self.append_digits(buffer);
    }
}
