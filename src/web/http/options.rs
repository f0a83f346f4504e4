//! What the operator has told the server about its network.

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Believe what a proxy's headers say of the client's address and of TLS.
    pub behind_proxy: bool,
    /// Accept passwords over plain HTTP from any device.
    pub trusted_network: bool,
}
