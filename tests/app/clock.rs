//! What was stored while the clock was wrong, or long ago.

use chrono::{TimeDelta, Utc};

use crate::client::{Client, PASSWORD};
use crate::hall::Hall;

pub fn hours_from_now(hours: i64) -> String {
    let time = Utc::now() + TimeDelta::hours(hours);
    time.format("%Y-%m-%d %H:%M:%S").to_string()
}

fn set_expiry(hall: &Hall, table: &str, hours: i64) {
    let update = format!("UPDATE {table} SET expires = '{}'", hours_from_now(hours));
    hall.site.connect().batch_execute(&update).unwrap();
}

#[test]
fn wrong_passwords_typed_while_the_clock_ran_fast_do_not_block() {
    let hall = Hall::empty();
    let use_up_the_tries = || {
        for _ in 0..10 {
            assert_eq!(hall.visitor.sign_in("Chief", "wrong").status, 422);
        }
        assert_eq!(hall.visitor.sign_in("Chief", PASSWORD).status, 429);
    };
    use_up_the_tries();
    set_expiry(&hall, "attempts", 1);
    hall.visitor.sign_in("Chief", PASSWORD).ok();
    use_up_the_tries();
}

#[test]
fn a_sign_in_holds_only_within_its_lifetime() {
    let hall = Hall::empty();
    let by_link = Client::visitor(&hall.server.address);
    let link = hall.chief.post("/account/devices", &[("", "")]).secret();
    by_link.accept(&link, "", "").ok();
    for (hours, password_holds, link_holds) in [
        (-1, false, false),
        (24, true, true),
        (25, true, false),
        (14 * 24, true, false),
        (14 * 24 + 1, false, false),
    ] {
        set_expiry(&hall, "sign_ins", hours);
        assert_eq!(hall.chief.is_signed_in(), password_holds, "{hours}");
        assert_eq!(by_link.is_signed_in(), link_holds, "{hours}");
    }
}

#[test]
fn a_link_holds_only_within_its_lifetime() {
    let hall = Hall::empty();
    let invitation = hall.chief.post("/admin/invitations", &[("", "")]).secret();
    let sign_in = hall.chief.post("/account/devices", &[("", "")]).secret();
    for (hours, holds) in [(-1, false), (1, true), (7 * 24, true), (7 * 24 + 1, false)] {
        set_expiry(&hall, "invitations", hours);
        assert_eq!(hall.visitor.finds_live(&invitation), holds, "{hours}");
        assert!(!hall.visitor.finds_live(&sign_in), "{hours}");
    }
}

#[test]
fn what_was_made_while_the_clock_ran_fast_does_not_wake_when_its_time_comes() {
    let hall = Hall::empty();
    let link = hall.chief.post("/admin/invitations", &[("", "")]).secret();
    for table in ["sign_ins", "invitations"] {
        set_expiry(&hall, table, 1000);
    }
    hall.visitor.sign_in("Chief", PASSWORD).ok();
    for table in ["sign_ins", "invitations"] {
        set_expiry(&hall, table, 1);
    }
    assert!(!hall.chief.is_signed_in());
    assert!(!hall.visitor.finds_live(&link));
}
