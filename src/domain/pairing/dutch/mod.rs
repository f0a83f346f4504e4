//! The FIDE Dutch system (C.04.3), in the edition of 2026. `docs/pairing.md` explains the method.

mod baku;

pub use baku::{baku, baku_group};
