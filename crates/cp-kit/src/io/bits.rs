//! Reading and writing a [`BitVector`] as a word of `0` and `1`.

use super::readable::Readable;
use super::reader::Reader;
use super::refusal::refuse;
use super::writable::Writable;
use crate::xor::bit_vector::BitVector;
use std::io::Read;

impl Readable for BitVector {
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
        let word = input.word();
        Self::parse(word).unwrap_or_else(|| {
            let shown = format!("{:.40}", String::from_utf8_lossy(word));
            refuse(format!("a value = {shown:?} is not a word of 0 and 1"))
        })
    }
}

impl Writable for BitVector {
    #[inline]
    fn write_to(&self, buffer: &mut Vec<u8>) {
        self.append_digits(buffer);
    }
}
