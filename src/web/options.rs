//! What the operator has told the server about its network.

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Believe the last address in `X-Forwarded-For`.
    pub behind_proxy: bool,
}
