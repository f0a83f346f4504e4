//! Telling which device a request comes from, and by what channel.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::HeaderMap;
use actix_web::http::uri::Authority;

use super::headers;
use super::options::Options;
use crate::app::access::device::{Channel, Device};

/// Any of these shows that the peer is a proxy, and the browser is somewhere else.
const PROXY_HEADERS: [&str; 6] = [
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
];

pub fn of(request: &HttpRequest, options: Options) -> Device {
    let headers = request.headers();
    // A socket that serves both families shows an IPv4 peer as `::ffff:a.b.c.d`.
    let peer = match request.peer_addr() {
        Some(peer) => peer.ip().to_canonical(),
        None => Ipv4Addr::UNSPECIFIED.into(),
    };
    let is_proxied = PROXY_HEADERS.iter().any(|name| headers.contains_key(*name));
    let is_our_proxy = is_proxied && options.behind_proxy;
    let channel = if is_our_proxy && is_tls(request) {
        Channel::Tls
    } else if !is_proxied && is_local(request.connection_info().host(), peer, is_our_address) {
        Channel::Local
    } else if options.trusted_network {
        Channel::Trusted
    } else {
        Channel::Open
    };
    let address = if is_our_proxy {
        forwarded_for(headers).unwrap_or(peer)
    } else {
        peer
    };
    Device { address, channel }
}

/// A proxy adds the address that it saw last. Anything before that is the client's own claim.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let addresses = headers.get_all("x-forwarded-for").last()?.to_str().ok()?;
    let last = addresses.rsplit(',').next()?.trim();
    let address = match last.parse::<SocketAddr>() {
        Ok(with_port) => with_port.ip(),
        Err(_) => last.parse().ok()?,
    };
    Some(address.to_canonical())
}

/// A proxy that names no scheme is taken to provide TLS, unless the browser shows that it does not.
fn is_tls(request: &HttpRequest) -> bool {
    let headers = request.headers();
    if headers.contains_key("x-forwarded-proto") || headers.contains_key("forwarded") {
        let connection = request.connection_info();
        return connection.scheme().eq_ignore_ascii_case("https");
    }
    if let Some(origin) = headers::text(headers, "origin") {
        return origin.starts_with("https://");
    }
    // Browsers send the first header when they open a page, and the second only over TLS.
    let opens_a_page = headers.contains_key("upgrade-insecure-requests");
    !opens_a_page || headers.contains_key("sec-fetch-site")
}

/// A browser on this computer comes from the address that it asked for.
/// One that asked for another was passed on by a proxy or a forwarded port.
fn is_local(host: &str, peer: IpAddr, is_ours: impl Fn(IpAddr) -> bool) -> bool {
    let Some(asked_for) = address_of(host) else {
        return false;
    };
    if peer == Ipv4Addr::LOCALHOST || peer == Ipv6Addr::LOCALHOST {
        return asked_for.is_loopback() || asked_for.is_unspecified();
    }
    asked_for == peer && is_ours(peer)
}

/// `None` for a name that only DNS could resolve.
fn address_of(host: &str) -> Option<IpAddr> {
    let authority: Authority = host.parse().ok()?;
    let name = authority.host().to_ascii_lowercase();
    if name == "localhost" || name.ends_with(".localhost") {
        return Some(Ipv4Addr::LOCALHOST.into());
    }
    let address: IpAddr = name.trim_matches(['[', ']']).parse().ok()?;
    Some(address.to_canonical())
}

fn is_our_address(address: IpAddr) -> bool {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.iter().any(|interface| interface.ip() == address)
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::*;

    #[test]
    fn a_browser_is_local_only_if_it_comes_from_our_address_that_it_asked_for() {
        let ours: [IpAddr; 2] = ["192.168.1.5", "fd00::5"].map(|text| text.parse().unwrap());
        for (host, peer, expected) in [
            ("127.0.0.1:8080", "127.0.0.1", true),
            ("LocalHost:8080", "::1", true),
            ("[::1]:8080", "::1", true),
            ("0.0.0.0:8080", "127.0.0.1", true),
            ("192.168.1.5:8080", "192.168.1.5", true),
            ("[::ffff:192.168.1.5]", "192.168.1.5", true),
            ("[fd00::5]:8080", "fd00::5", true),
            ("192.168.1.5:8080", "192.168.1.9", false),
            ("192.168.1.9:8080", "192.168.1.9", false),
            ("localhost:8080", "192.168.1.9", false),
            ("192.168.1.5:8080", "127.0.0.1", false),
            ("localhost.example", "127.0.0.1", false),
            ("", "127.0.0.1", false),
        ] {
            let local = is_local(host, peer.parse().unwrap(), |peer| ours.contains(&peer));
            assert_eq!(local, expected, "{host} from {peer}");
        }
    }

    #[test]
    fn an_ipv4_peer_of_an_ipv6_socket_is_its_ipv4_address() {
        let request = TestRequest::default()
            .peer_addr("[::ffff:127.0.0.1]:50000".parse().unwrap())
            .insert_header(("host", "127.0.0.1:8080"))
            .to_http_request();
        assert_eq!(of(&request, Options::default()), Device::LOCAL);
    }
}
