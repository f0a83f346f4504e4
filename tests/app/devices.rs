//! Other devices on a hall's network, which is plain HTTP.

use std::io;
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread;

use crate::client::{Client, PASSWORD, link_path};
use crate::hall::{EVENT, Hall};
use crate::site::{Server, Site};

/// The id of the first account after the chief's.
const SECOND: &str = "2";

/// An address whose connections reach the server from 127.0.0.`number`.
fn network_of(server: &Server, number: u8) -> String {
    let to = server
        .address
        .trim_start_matches("http://")
        .parse()
        .unwrap();
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", relay.local_addr().unwrap());
    thread::spawn(move || {
        for near in relay.incoming().flatten() {
            let far = connect_from(Ipv4Addr::new(127, 0, 0, number), to).unwrap();
            pass_on(near.try_clone().unwrap(), far.try_clone().unwrap());
            pass_on(far, near);
        }
    });
    address
}

fn connect_from(source: Ipv4Addr, to: SocketAddr) -> io::Result<TcpStream> {
    let socket = tokio::net::TcpSocket::new_v4()?;
    socket.bind((source, 0).into())?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()?;
    let stream = runtime.block_on(socket.connect(to))?.into_std()?;
    stream.set_nonblocking(false)?;
    Ok(stream)
}

fn pass_on(mut from: TcpStream, mut to: TcpStream) {
    thread::spawn(move || {
        // Either end may hang up first.
        let _ = io::copy(&mut from, &mut to);
        let _ = to.shutdown(Shutdown::Both);
    });
}

fn phone(server: &Server, number: u8) -> Client {
    Client::visitor(&network_of(server, number))
}

/// Opens a link and sends its form, which must not ask for a password.
#[track_caller]
fn scan(phone: &Client, link: &str, typed: &[(&str, &str)]) {
    let page = phone.get(link_path(link)).ok();
    assert!(!page.asks_for_password());
    let welcome = phone.submit(&page, "main form:last-of-type", typed);
    welcome.expect(200, "You are signed in");
}

fn helper_on_a_phone(hall: &Hall) -> Client {
    let helper = phone(&hall.server, 2);
    let link = hall
        .post("/staff/invitations", &[("role", "helper")])
        .secret();
    scan(&helper, &link, &[("login", "Helper")]);
    helper
}

fn chief_on_a_phone(hall: &Hall) -> Client {
    let chief = phone(&hall.server, 2);
    let link = hall.chief.post("/account/devices", &[("", "")]).secret();
    scan(&chief, &link, &[]);
    chief
}

#[test]
fn the_password_form_is_for_this_computer_whoever_asked_first() {
    let hall = Hall::empty();
    let phone = phone(&hall.server, 2);
    for _ in 0..2 {
        assert!(hall.visitor.get("/sign-in").asks_for_password());
        assert!(
            !phone
                .get("/sign-in")
                .expect(200, "QR code")
                .asks_for_password()
        );
    }
}

#[test]
fn no_password_is_accepted_from_another_device() {
    let hall = Hall::empty();
    let stranger = phone(&hall.server, 3).with_header("x-forwarded-proto", "https");
    let (chief, refusal) = (chief_on_a_phone(&hall), "Passwords are not accepted");
    for password in [PASSWORD, "wrong"] {
        stranger.sign_in("Chief", password).expect(422, refusal);
    }
    assert!(!stranger.is_signed_in());

    assert!(!chief.get("/account").ok().asks_for_password());
    let change = [("password", PASSWORD), ("new-password", "a newer password")];
    chief
        .post("/account/password", &change)
        .expect(422, refusal);

    let invitation = hall.chief.post("/admin/invitations", &[("", "")]).secret();
    for link in [invitation, hall.site.run(&["recover", "Chief"])] {
        stranger
            .accept(&link, "Second", "a newer password")
            .expect(422, refusal);
        assert!(hall.visitor.finds_live(&link));
    }
    hall.visitor.sign_in("Chief", PASSWORD).ok();
}

#[test]
fn a_cookie_earned_with_a_password_is_nothing_on_the_halls_network() {
    let hall = Hall::empty();
    assert!(!hall.chief.at(&network_of(&hall.server, 2)).is_signed_in());
    assert!(hall.chief.is_signed_in());
}

#[test]
fn a_helper_joins_with_no_password_and_works_from_that_address_alone() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    let helper = helper_on_a_phone(&hall);
    helper
        .get(&format!("{EVENT}/rounds/1/desk"))
        .expect(200, "Baraka");
    assert!(helper.at(&network_of(&hall.server, 2)).is_signed_in());
    assert!(!helper.at(&network_of(&hall.server, 3)).is_signed_in());
    assert!(!helper.at(&hall.server.address).is_signed_in());
    hall.visitor.sign_in("Helper", "").expect(422, "is wrong");
}

#[test]
fn an_organiser_gets_a_helper_in_again_from_the_staff_page() {
    let hall = Hall::new(2, &[]);
    hall.chief
        .post(
            "/admin/address",
            &[("public-address", "http://hall.example")],
        )
        .ok();
    helper_on_a_phone(&hall);
    let organiser = hall.invite("organiser", "Organiser");
    let staff = organiser.get(&format!("{EVENT}/staff"));
    let helpers_form = format!("form[action$='/devices']:has([value='{SECOND}'])");
    let shown = organiser.submit(&staff, &helpers_form, &[]);
    let code = shown.attributes(".qr", "data-address");
    assert_eq!(code, [shown.secret()]);
    let moved = phone(&hall.server, 3);
    scan(&moved, &code[0], &[]);
    assert_eq!(moved.get("/account").texts("h1"), ["Helper"]);
}

#[test]
fn an_organiser_cannot_sign_in_as_someone_with_a_password_or_other_rights() {
    let hall = Hall::new(2, &[]);
    let helper = helper_on_a_phone(&hall);
    let organiser = hall.invite("organiser", "Organiser");
    hall.invite("helper", "Has A Password");
    let make = |id: &str| organiser.post(&format!("{EVENT}/staff/devices"), &[("account", id)]);
    for id in ["1", "4", "99"] {
        assert_eq!(make(id).status, 403, "{id}");
    }
    for (standing, status) in [("administrator", 403), ("member", 200)] {
        let fields = [("account", SECOND), ("standing", standing)];
        hall.chief.post("/admin/accounts", &fields).ok();
        assert_eq!(make(SECOND).status, status);
    }

    let made_earlier = make(SECOND).secret();
    hall.create(&[("name", "Other")]);
    let elsewhere = hall
        .chief
        .post("/events/other/staff/invitations", &[("role", "helper")])
        .secret();
    helper
        .post(link_path(&elsewhere), &[("as-myself", "on")])
        .ok();
    assert_eq!(make(SECOND).status, 403);
    assert!(!hall.visitor.finds_live(&made_earlier));
}

#[test]
fn someone_who_joined_by_link_can_set_a_password_on_this_computer() {
    let hall = Hall::new(2, &[]);
    let helper = helper_on_a_phone(&hall);
    let set = [("new-password", PASSWORD)];
    helper
        .post("/account/password", &set)
        .expect(422, "not accepted");
    let at_the_laptop = Client::visitor(&hall.server.address);
    scan(
        &at_the_laptop,
        &helper.post("/account/devices", &[("", "")]).secret(),
        &[],
    );
    at_the_laptop.post("/account/password", &set).ok();
    hall.visitor.sign_in("Helper", PASSWORD).ok();
    at_the_laptop
        .post("/account/password", &set)
        .expect(422, "is wrong");
}

#[test]
fn a_server_with_no_screen_is_reached_by_the_links_that_it_prints() {
    let site = Site::new();
    let server = site.serve();
    let (today, tomorrow) = (phone(&server, 2), phone(&server, 3));
    scan(
        &today,
        &server.printed_after("one-time link: "),
        &[("login", "Chief")],
    );
    scan(&tomorrow, &site.run(&["recover", "Chief"]), &[]);
    tomorrow.get("/admin").expect(200, "Administration");
}

#[test]
fn no_lasting_secret_is_sent_over_the_halls_network() {
    let hall = Hall::empty();
    let chief = chief_on_a_phone(&hall);
    let offers = "[href='/admin/backup'], [action='/admin/tokens'], [action='/admin/invitations']";
    assert_eq!(hall.chief.get("/admin").texts(offers).len(), 4);
    assert_eq!(chief.get("/admin").ok().texts(offers).len(), 0);
    for refused in [
        chief.get("/admin/backup"),
        chief.post("/admin/tokens", &[("token-name", "scores")]),
        chief.post("/admin/invitations", &[("login", "Chief")]),
        chief.post("/admin/invitations", &[("", "")]),
    ] {
        refused.expect(422, "can read this connection");
    }
    assert_eq!(hall.site.run(&["token", "list"]), "");
}

#[test]
fn on_a_trusted_network_every_device_uses_passwords() {
    let site = Site::new();
    let server =
        Server::start(site.command(&["serve", "--listen", "127.0.0.1:0", "--trusted-network"]));
    let link = server.printed_after("one-time link: ");
    Client::joining(&network_of(&server, 2), &link, "Chief");
    let chief = phone(&server, 3);
    assert!(chief.get("/sign-in").asks_for_password());
    chief.sign_in("Chief", PASSWORD).ok();
    assert!(chief.at(&network_of(&server, 4)).is_signed_in());
    assert_eq!(chief.get("/admin/backup").status, 200);
}

#[test]
fn the_demo_keeps_the_same_rule_and_takes_the_same_flag() {
    let site = Site::on_sqlite();
    for (flags, status) in [(&[][..], 422), (&["--trusted-network"], 200)] {
        let arguments = [&["demo", "--listen", "127.0.0.1:0"], flags].concat();
        let server = Server::start(site.command(&arguments));
        let answer = phone(&server, 2).sign_in("demo", &server.printed_after("password "));
        assert_eq!(answer.status, status);
    }
}
