//! The engines and the formats, without a database.

mod architecture;
mod cycles;
mod dutch;
mod enumeration;
mod events;
mod medals;
mod options;
mod parsers;
mod perft;
mod ratings;
mod records;
#[path = "../support/simulation.rs"]
mod simulation;
mod tiebreaks;
mod translations;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more, or for others.
fn seeded(cases: u32) -> Config {
    let asked = Config::default();
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() {
        asked.cases
    } else {
        cases
    };
    let rng_seed = if asked.rng_seed == RngSeed::Random {
        RngSeed::Fixed(48)
    } else {
        asked.rng_seed
    };
    Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..asked
    }
}
