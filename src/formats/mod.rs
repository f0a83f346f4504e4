//! Outside formats: bytes to plain values and a list of problems, and back.

pub mod text;

pub mod trf;
