//! The app in a real browser. `cargo test --test browser`
