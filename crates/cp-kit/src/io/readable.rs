//! The types that a [`Reader`] reads.

use super::reader::Reader;
use super::refusal::refuse;
use std::any::type_name;
use std::convert::TryFrom;
use std::io::Read;

/// A value that [`Reader::read`] can read. Implement it for a type of your own by reading its
/// parts.
pub trait Readable: Sized {
    /// Reads one value.
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self;
}

macro_rules! read_integers {
    ($($type:ty)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
                let value = input.integer("a value");
                Self::try_from(value).unwrap_or_else(|_| does_not_fit(value, type_name::<Self>()))
            }
        }
    )*};
}
read_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128);

#[inline]
#[cold]
fn does_not_fit(value: i128, kind: &str) -> ! {
    refuse(format!("{value} does not fit {kind}"))
}

macro_rules! read_by_parsing {
    ($($type:ty: $kind:literal),*) => {$(
        impl Readable for $type {
            fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
                input.parse("a value", $kind)
            }
        }
    )*};
}
read_by_parsing!(u128: "a u128", f32: "a number", f64: "a number", char: "one character", String: "text");

macro_rules! read_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            #[inline(always)]
            fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
                ($($part::read_from(input),)*)
            }
        }
    )*};
}
read_tuples!((A B) (A B C) (A B C D) (A B C D E));

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
        [(); N].map(|()| input.read())
    }
}
