//! Examples and seeded property tests of the engines and file formats.
