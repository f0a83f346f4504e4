//! The addresses at which this server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

#[derive(Clone, Copy, Debug)]
pub struct Origin(SocketAddr);

impl Origin {
    pub fn new(listening: SocketAddr) -> Self {
        Self(listening)
    }

    /// For a browser on this machine.
    pub fn local(self) -> String {
        self.at(if self.0.ip().is_unspecified() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            self.0.ip()
        })
    }

    /// For other devices, unless the server listens on this machine only.
    /// Looked up each time, as a laptop may join the hall's network after the server has started.
    pub fn for_phones(self) -> Option<String> {
        let listening = self.0.ip();
        let address = if listening.is_unspecified() {
            network_address()
        } else {
            Some(listening)
        };
        address
            .filter(|address| !address.is_loopback())
            .map(|address| self.at(address))
    }

    fn at(self, address: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(address, self.0.port()))
    }
}

/// The likeliest to be the hall's network: not a container's bridge or a tunnel, and a home router's range first.
fn network_address() -> Option<IpAddr> {
    const VIRTUAL: [&str; 8] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vEthernet",
        "tun",
        "utun",
    ];
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|interface| {
        interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local()
    });
    let best = usable.min_by_key(|interface| {
        let is_virtual = VIRTUAL.iter().any(|prefix| interface.name.starts_with(prefix));
        (is_virtual, !matches!(interface.ip(), IpAddr::V4(address) if address.octets().starts_with(&[192, 168])))
    });
    best.map(|interface| interface.ip())
}
