//! Entrants as the XML that Swiss-Manager imports.

use quick_xml::escape::escape;

use crate::domain::event::Event;
use crate::domain::name;

pub fn swiss_manager(event: &Event) -> String {
    let players = event.entrants().iter().enumerate().map(|(index, entrant)| {
        let turned = entrant
            .name
            .split_once(',')
            .map(|(surname, given)| (given.trim(), surname));
        let (given, surname) = turned
            .or_else(|| entrant.name.rsplit_once(' '))
            .unwrap_or(("", &entrant.name));
        let attributes = [
            ("PlayerUniqueId", Some((index + 1).to_string())),
            ("NatId", Some(entrant.player.to_string())),
            ("Lastname", Some(surname.to_owned())),
            ("Firstname", Some(given.to_owned())),
            (
                "Federation",
                entrant
                    .country
                    .as_ref()
                    .map(|country| country.code().to_owned()),
            ),
            ("Club", entrant.club.clone()),
            (
                "NatRating",
                entrant
                    .seeding_rating(event.settings().seeding)
                    .map(|rating| rating.to_string()),
            ),
        ];
        let attributes = attributes.into_iter().filter_map(|(name, value)| {
            Some(format!(" {name}=\"{}\"", escape(name::tidy(&value?))))
        });
        format!("  <Player{}/>\n", attributes.collect::<String>())
    });
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Players>\n{}</Players>\n",
        players.collect::<String>()
    )
}
