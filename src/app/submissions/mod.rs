//! Results that players send from their phones. They wait for an arbiter, and change nothing by themselves.

mod slips;

pub use slips::Slips;
