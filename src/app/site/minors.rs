//! Which players the site has reason to think are under 18.

use std::collections::HashSet;

use itertools::Itertools;

use crate::app::{Caller, Result, today};
use crate::domain::id::PlayerId;
use crate::domain::minor;
use crate::domain::player::Player;
use crate::store::{Db, players};

/// Their pages are kept from search engines.
pub fn includes(caller: &Caller, id: PlayerId) -> Result<bool> {
    caller.read(|db| {
        let player = players::find(db, id)?;
        Ok(among(db, &player)?.contains(&id))
    })
}

/// A date or year of birth decides. Without one, a recent entry as a junior does, even in a private or removed event.
pub(in crate::app) fn among<'a>(
    db: &mut Db,
    people: impl IntoIterator<Item = &'a Player>,
) -> Result<HashSet<PlayerId>> {
    let today = today();
    let mut minors = HashSet::new();
    let mut of_unknown_age = Vec::new();
    for player in people {
        match player.details.born_by() {
            Some(born) if minor::is_under_age(born, today) => {
                minors.insert(player.id);
            }
            Some(_) => {}
            None => of_unknown_age.push(player.id),
        }
    }
    let since = minor::earliest_telling_entry(today);
    let labels = players::entry_labels(db, &of_unknown_age, since)?;
    for (label, entered) in labels.into_iter().into_group_map() {
        if minor::speaks_of_youth(&label) {
            minors.extend(entered);
        }
    }
    Ok(minors)
}
