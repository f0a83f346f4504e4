//! The site's own settings.

use crate::app::storage::write::Reach;
use crate::app::{Caller, Result};
use crate::domain::event::{Change, Topic};
use crate::message;
use crate::store::site;

/// The address that phones use, if an administrator has given one.
pub fn public_address(caller: &Caller) -> Result<Option<String>> {
    caller.read(|db| Ok(site::load(db)?.public_address))
}

/// Takes a scheme and a host, such as `https://mancala.example`. Blank clears it.
pub fn set_public_address(caller: &Caller, typed: &str) -> Result<()> {
    caller.actor.require_administrator()?;
    let address = typed.trim().trim_end_matches('/').to_lowercase();
    let host = address
        .strip_prefix("https://")
        .or_else(|| address.strip_prefix("http://"));
    let is_host = |host: &str| {
        (1..=200).contains(&host.len())
            && host
                .chars()
                .all(|letter| letter.is_alphanumeric() || ".-:[]".contains(letter))
    };
    if !address.is_empty() && !host.is_some_and(is_host) {
        return Err(message!("site-address-invalid").into());
    }
    caller.write(Reach::Broad, |write| {
        let before = site::load(write.db)?.public_address.unwrap_or_default();
        if before != address {
            write.log(
                None,
                Change::new(Topic::Site).of("public-address", before, address.clone()),
            );
        }
        Ok(site::save(
            write.db,
            &site::Site {
                public_address: Some(address).filter(|address| !address.is_empty()),
            },
        )?)
    })
}
