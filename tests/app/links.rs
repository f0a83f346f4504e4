//! When a one-time link dies, and who may list and cancel it.

use crate::client::{Answer, Client, PASSWORD};
use crate::hall::{EVENT, Hall};

/// The id of the first account after the chief's.
const SECOND: &str = "2";

fn password_link(hall: &Hall, name: &str) -> String {
    let made = hall.chief.post("/admin/invitations", &[("login", name)]);
    made.secret()
}

fn sign_in_link(hall: &Hall) -> String {
    let made = hall.chief.post("/admin/devices", &[("account", SECOND)]);
    made.secret()
}

fn set_standing(hall: &Hall, standing: &str) {
    let fields = [("account", SECOND), ("standing", standing)];
    hall.chief.post("/admin/accounts", &fields).ok();
}

fn listed(page: &Answer) -> Vec<String> {
    let mut titles = page.texts("#links strong");
    titles.sort();
    titles
}

#[test]
fn a_newer_link_replaces_the_older_of_its_kind() {
    let hall = Hall::new(2, &[]);
    hall.invite("helper", "Helper");
    let older = [password_link(&hall, "Helper"), sign_in_link(&hall)];
    let for_another = password_link(&hall, "Chief");
    let newer = [hall.site.run(&["recover", "helper"]), sign_in_link(&hall)];
    for link in older {
        let refused = hall.visitor.accept(&link, "", PASSWORD);
        refused.expect(422, "has been used or has expired");
    }
    assert!(newer.iter().all(|link| hall.visitor.finds_live(link)));
    assert!(hall.visitor.finds_live(&for_another));
}

#[test]
fn changing_the_password_or_signing_out_everywhere_ends_the_links_into_the_account() {
    let hall = Hall::new(2, &[]);
    let helper = hall.invite("helper", "Helper");
    let change = [("password", PASSWORD), ("new-password", "a newer password")];
    for (path, fields) in [
        ("/account/password", &change[..]),
        ("/sign-out", &[("everywhere", "on")]),
    ] {
        let links = [password_link(&hall, "Helper"), sign_in_link(&hall)];
        helper.post(path, fields).ok();
        assert!(
            !links.iter().any(|link| hall.visitor.finds_live(link)),
            "{path}"
        );
    }
}

#[test]
fn no_link_opens_or_enables_a_disabled_account() {
    let hall = Hall::new(2, &[]);
    let organiser = hall.invite("organiser", "Organiser");
    let invite = format!("{EVENT}/staff/invitations");
    let links = [
        password_link(&hall, "Organiser"),
        sign_in_link(&hall),
        organiser.post(&invite, &[("role", "helper")]).secret(),
    ];
    set_standing(&hall, "disabled");
    for link in &links {
        assert_eq!(hall.visitor.accept(link, "Late", PASSWORD).status, 422);
    }
    hall.visitor
        .sign_in("Organiser", PASSWORD)
        .expect(422, "is wrong");
    let refused = hall.site.run_on("", &["recover", "Organiser"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("is disabled"),
        "{refused:?}"
    );
    hall.chief
        .post("/admin/devices", &[("account", SECOND)])
        .expect(422, "is disabled");

    set_standing(&hall, "member");
    assert!(!links.iter().any(|link| hall.visitor.finds_live(link)));
    hall.visitor.sign_in("Organiser", PASSWORD).ok();
}

#[test]
fn an_invitation_dies_for_good_when_its_maker_loses_the_right() {
    let hall = Hall::new(2, &[]);
    let organiser = hall.invite("organiser", "Organiser");
    let invite = format!("{EVENT}/staff/invitations");
    let link = organiser.post(&invite, &[("role", "organiser")]).secret();
    for role in ["helper", "organiser"] {
        hall.post("/staff", &[("account", SECOND), ("role", role)])
            .ok();
        assert!(!hall.visitor.finds_live(&link), "{role}");
    }
}

#[test]
fn an_administrator_lists_and_cancels_any_link() {
    let hall = Hall::new(2, &[]);
    hall.invite("helper", "Helper");
    let links = [
        hall.chief.post("/admin/invitations", &[("", "")]).secret(),
        hall.post("/staff/invitations", &[("role", "helper")])
            .secret(),
        hall.site.run(&["recover", "Helper"]),
        sign_in_link(&hall),
    ];
    let first_page = hall.chief.get("/admin");
    assert_eq!(
        listed(&first_page),
        [
            "Invitation: Helper, Invented Open",
            "Invitation: administrator",
            "Password link for Helper",
            "Sign-in link for Helper"
        ]
    );
    for id in first_page.attributes("#links [name=link]", "value") {
        assert!(!hall.visitor.finds_live(&format!("/join/{id}")));
        let cancelled = hall.chief.post("/admin/links/cancel", &[("link", &id)]);
        cancelled.expect(200, "The link is cancelled");
    }
    assert!(!links.iter().any(|link| hall.visitor.finds_live(link)));
    hall.chief
        .submit(&first_page, "#links form", &[])
        .expect(422, "nothing to cancel");
    hall.chief
        .get("/admin/history")
        .expect(200, "link cancelled");
}

#[test]
fn an_organiser_lists_and_cancels_only_the_links_of_their_event() {
    let hall = Hall::new(2, &[]);
    hall.create(&[("name", "Other")]);
    let organiser = hall.invite("organiser", "Organiser");
    let others = [
        hall.chief
            .post("/events/other/staff/invitations", &[("role", "helper")])
            .secret(),
        password_link(&hall, "Organiser"),
    ];
    for id in hall.chief.get("/admin").attributes("[name=link]", "value") {
        let cancel = format!("{EVENT}/staff/links/cancel");
        assert_eq!(organiser.post(&cancel, &[("link", &id)]).status, 403);
    }
    let own = hall
        .post("/staff/invitations", &[("role", "helper")])
        .secret();
    let page = organiser.get(&format!("{EVENT}/staff"));
    assert_eq!(listed(&page), ["Invitation: Helper, Invented Open"]);
    organiser.submit(&page, "#links form", &[]).ok();
    assert!(!hall.visitor.finds_live(&own));
    assert!(others.iter().all(|link| hall.visitor.finds_live(link)));
    hall.page("/history").expect(200, "link cancelled");
}

#[test]
fn looking_at_a_link_does_not_use_it_up() {
    let hall = Hall::new(2, &[]);
    hall.invite("helper", "Helper");
    let link = sign_in_link(&hall);
    assert!(hall.visitor.finds_live(&link) && !hall.visitor.is_signed_in());
    let helper = Client::visitor(&hall.server.address);
    helper
        .accept(&link, "", "")
        .expect(200, "You are signed in");
    assert!(!hall.visitor.finds_live(&link));
}
