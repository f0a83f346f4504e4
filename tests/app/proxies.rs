//! Requests that come through a proxy, with or without TLS.

use crate::client::{Client, PASSWORD, encode};
use crate::site::{Server, Site};

type Headers = [(&'static str, &'static str)];

const FROM: (&str, &str) = ("x-forwarded-for", "192.0.2.7");
const HOST: (&str, &str) = ("host", "results.example");
const HTTPS: (&str, &str) = ("x-forwarded-proto", "https");
const HTTP: (&str, &str) = ("x-forwarded-proto", "http");
const OPENS_A_PAGE: (&str, &str) = ("upgrade-insecure-requests", "1");

fn serve(site: &Site, flags: &[&str]) -> Server {
    Server::start(site.command(&[&["serve", "--listen", "127.0.0.1:0"], flags].concat()))
}

fn with_headers(client: Client, headers: &Headers) -> Client {
    headers.iter().fold(client, |client, (name, value)| {
        client.with_header(name, value)
    })
}

/// The cookie that the right password earns. Checks that the form is offered only where it is accepted.
fn cookie_for_password(server: &Server, headers: &Headers) -> Option<String> {
    let client = with_headers(Client::visitor(&server.address), headers);
    let is_offered = client.get("/sign-in").asks_for_password();
    let form = encode(&[("login", "Chief"), ("password", PASSWORD)]);
    let kind = "application/x-www-form-urlencoded";
    let answer = client
        .try_send("POST", "/sign-in", kind, form.as_bytes())
        .unwrap();
    assert_eq!(
        answer.status,
        if is_offered { 303 } else { 422 },
        "{headers:?}"
    );
    let cookie = answer.headers.get("set-cookie")?;
    Some(cookie.to_str().unwrap().to_owned())
}

#[test]
fn behind_a_proxy_a_password_needs_tls_and_earns_a_secure_cookie() {
    let site = Site::new();
    let server = serve(&site, &["--behind-proxy"]);
    Client::administrator(&server);
    let with_tls: [&Headers; 5] = [
        &[FROM, HTTPS],
        &[("forwarded", "for=192.0.2.7;proto=https")],
        // A proxy that names no scheme, as in the first manual.
        &[FROM, HOST],
        &[FROM, HOST, ("origin", "https://results.example")],
        &[FROM, HOST, OPENS_A_PAGE, ("sec-fetch-site", "none")],
    ];
    for headers in with_tls {
        let cookie = cookie_for_password(&server, headers).unwrap();
        assert!(cookie.contains("; Secure"), "{headers:?}");
    }
    let plain: [&Headers; 5] = [
        &[FROM, HTTP],
        &[("x-forwarded-for", "127.0.0.1"), HTTP],
        &[("forwarded", "for=192.0.2.7;proto=http")],
        &[FROM, HOST, ("origin", "http://results.example")],
        &[FROM, HOST, OPENS_A_PAGE],
    ];
    for headers in plain {
        assert_eq!(cookie_for_password(&server, headers), None, "{headers:?}");
    }
    assert!(
        !cookie_for_password(&server, &[])
            .unwrap()
            .contains("Secure")
    );
}

#[test]
fn an_undeclared_proxy_on_this_computer_does_not_make_its_clients_local() {
    let site = Site::new();
    let server = site.serve();
    Client::administrator(&server);
    let proxied: [&Headers; 5] = [
        &[FROM],
        &[FROM, HTTPS],
        &[("x-real-ip", "192.0.2.7")],
        &[("forwarded", "for=192.0.2.7;proto=https")],
        &[HOST],
    ];
    for headers in proxied {
        assert_eq!(cookie_for_password(&server, headers), None, "{headers:?}");
    }
}

#[test]
fn behind_a_proxy_a_sign_in_by_link_is_tied_to_the_address_that_the_proxy_saw() {
    let site = Site::new();
    let server = serve(&site, &["--behind-proxy"]);
    let chief = Client::administrator(&server);
    let phone = with_headers(Client::visitor(&server.address), &[FROM, HTTP]);
    let link = chief.post("/account/devices", &[("", "")]).secret();
    phone.accept(&link, "", "").ok();
    for (addresses, holds) in [
        ("192.0.2.7", true),
        ("::ffff:192.0.2.7", true),
        ("192.0.2.7:50000", true),
        ("192.0.2.7, 192.0.2.8", false),
        ("2001:db8::7", false),
        ("unknown", false),
    ] {
        let moved = phone.at(&server.address).with_header(FROM.0, addresses);
        assert_eq!(moved.is_signed_in(), holds, "{addresses}");
    }
}
