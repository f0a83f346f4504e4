//! Where a request comes from, and whether others can read it on the way.

use std::net::{IpAddr, Ipv4Addr};

use crate::app::Result;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub address: IpAddr,
    pub channel: Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// The server's own computer: nothing crosses a network.
    Local,
    /// Through a proxy that provides TLS.
    Tls,
    /// Plain HTTP, on a network that the operator vouches for.
    Trusted,
    /// Plain HTTP that anyone on the network can read, as on a hall's Wi-Fi.
    Open,
}

impl Device {
    pub const LOCAL: Self = Self {
        address: IpAddr::V4(Ipv4Addr::LOCALHOST),
        channel: Channel::Local,
    };

    /// Whether a password, or another secret that lasts, may travel to or from it.
    pub fn is_protected(self) -> bool {
        self.channel != Channel::Open
    }

    /// For sending it a secret that lasts.
    pub fn require_protected(self) -> Result<()> {
        if !self.is_protected() {
            return Err(message!("device-no-secrets").into());
        }
        Ok(())
    }

    /// Comes before any look at the password, so that the answer tells a listener nothing.
    pub(in crate::app) fn admit_password(self) -> Result<()> {
        if !self.is_protected() {
            return Err(message!("device-password-refused").into());
        }
        Ok(())
    }
}
