//! Every union-find against a partition kept as plain labels.

mod data;
mod dynamic;
mod history;
mod keyed;
mod naive;
mod persistent;
mod plain;
mod potential;
mod range;
mod rollback;
