//! The addresses outside any event.

use std::borrow::Borrow;

use askama::filters::urlencode_strict;

use super::url::Url;
use crate::domain::id::PlayerId;
use crate::domain::rating::ListId;

pub fn home() -> Url {
    Url::new("/")
}

pub fn live() -> Url {
    Url::new("/live")
}

pub fn events() -> Url {
    Url::new("/events")
}

pub fn new_event() -> Url {
    Url::new("/events/new")
}

pub fn festivals() -> Url {
    Url::new("/festivals")
}

pub fn new_festival() -> Url {
    Url::new("/festivals/new")
}

pub fn players() -> Url {
    Url::new("/players")
}

pub fn games() -> Url {
    Url::new("/games")
}

pub fn check_record() -> Url {
    Url::new("/games/check")
}

pub fn medals() -> Url {
    Url::new("/medals")
}

pub fn ratings() -> Url {
    Url::new("/ratings")
}

pub fn rating_systems() -> Url {
    Url::new("/ratings/systems")
}

pub fn publish_list() -> Url {
    Url::new("/ratings/publish")
}

pub fn withdraw_list() -> Url {
    Url::new("/ratings/withdraw")
}

pub fn restore_list() -> Url {
    Url::new("/ratings/restore")
}

pub fn import() -> Url {
    Url::new("/import")
}

pub fn import_olympiad_medals() -> Url {
    Url::new("/import/olympiad-medals")
}

pub fn sign_in() -> Url {
    Url::new("/sign-in")
}

pub fn sign_out() -> Url {
    Url::new("/sign-out")
}

pub fn account() -> Url {
    Url::new("/account")
}

pub fn change_password() -> Url {
    Url::new("/account/password")
}

pub fn invite_own_device() -> Url {
    Url::new("/account/devices")
}

pub fn backup() -> Url {
    Url::new("/admin/backup")
}

pub fn site_history() -> Url {
    Url::new("/admin/history")
}

pub fn public_address() -> Url {
    Url::new("/admin/address")
}

pub fn accounts() -> Url {
    Url::new("/admin/accounts")
}

pub fn tokens() -> Url {
    Url::new("/admin/tokens")
}

pub fn revoke_token() -> Url {
    Url::new("/admin/tokens/revoke")
}

pub fn rating_list(list: &ListId) -> Url {
    ratings().with("list", list)
}

pub fn honours(series: &str) -> String {
    let Ok(series) = urlencode_strict(series);
    format!("/medals/honours?series={series}")
}

pub fn rules(game: &str) -> Url {
    games().join(game)
}

pub fn import_template(kind: &str) -> Url {
    import().join("templates").join(kind)
}

/// Short, to keep its QR code coarse.
pub fn slip(code: &str) -> Url {
    Url::new("/s").join(code)
}

pub fn invitation(secret: &str) -> Url {
    Url::new("/join").join(secret)
}

pub fn admin() -> AccessUrls {
    AccessUrls(Url::new("/admin"))
}

pub fn festival(slug: &str) -> FestivalUrls {
    FestivalUrls(festivals().join(slug))
}

pub fn player(id: impl Borrow<PlayerId>) -> PlayerUrls {
    PlayerUrls(players().join(id.borrow()))
}

/// A page that lets people in: the administrator's, or an event's staff.
pub struct AccessUrls(pub(super) Url);

impl AccessUrls {
    pub fn page(&self) -> Url {
        self.0.clone()
    }

    pub fn invite(&self) -> Url {
        self.0.join("invitations")
    }

    pub fn invite_device(&self) -> Url {
        self.0.join("devices")
    }

    pub fn cancel_link(&self) -> Url {
        self.0.join("links/cancel")
    }
}

pub struct FestivalUrls(Url);

impl FestivalUrls {
    pub fn schedule(&self) -> Url {
        self.0.clone()
    }

    pub fn medals(&self) -> Url {
        self.0.join("medals")
    }

    pub fn contest(&self) -> Url {
        self.0.join("contest")
    }

    pub fn settings(&self) -> Url {
        self.0.join("settings")
    }

    pub fn delete(&self) -> Url {
        self.0.join("delete")
    }

    pub fn export_site(&self) -> Url {
        self.0.join("export/site")
    }
}

pub struct PlayerUrls(Url);

impl PlayerUrls {
    pub fn profile(&self) -> Url {
        self.0.clone()
    }

    pub fn edit(&self) -> Url {
        self.0.join("edit")
    }

    pub fn merge(&self) -> Url {
        self.0.join("merge")
    }

    pub fn erase(&self) -> Url {
        self.0.join("erase")
    }
}
