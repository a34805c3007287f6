//! XOR and linear algebra over F2.
