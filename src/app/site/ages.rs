//! Who is a junior or a senior, by a festival's age limits.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::{Datelike, NaiveDate};

use crate::app::{Result, today};
use crate::domain::event::{Category, Entrant, Event};
use crate::domain::id::{EntrantId, FestivalId, PlayerId};
use crate::domain::medals::AgeLimits;
use crate::domain::rating;
use crate::message;
use crate::store::{Db, festivals, players};

pub(in crate::app) struct Ages {
    /// `None` outside a festival.
    limits: Option<AgeLimits>,
    born: HashMap<PlayerId, NaiveDate>,
}

impl Ages {
    /// Refuses a festival that does not exist.
    pub fn of(db: &mut Db, festival: Option<FestivalId>, entrants: &[Entrant]) -> Result<Self> {
        let Some(festival) = festival else {
            return Ok(Self {
                limits: None,
                born: HashMap::new(),
            });
        };
        let festival = festivals::find(db, festival)?.ok_or(message!("refused-no-festival"))?;
        let people = players::by_ids(db, entrants.iter().map(|entrant| entrant.player))?;
        let born = people
            .into_iter()
            .filter_map(|(id, player)| Some((id, player.details.birth_date?)));
        Ok(Self {
            limits: Some(festival.plan.ages),
            born: born.collect(),
        })
    }

    /// Where the date of birth is known, it decides each category that has a limit.
    pub fn categories_of(&self, entrant: &Entrant) -> BTreeSet<Category> {
        let mut categories = entrant.categories.clone();
        if let Some((limits, born)) = self.limits.zip(self.born.get(&entrant.player)) {
            if limits.junior_up_to.is_some() {
                categories.remove(&Category::Junior);
            }
            if limits.senior_from.is_some() {
                categories.remove(&Category::Senior);
            }
            categories.extend(limits.category(*born));
        }
        categories
    }
}

/// Gives every entrant of an unfinished event the categories of their age.
pub(in crate::app) fn apply(db: &mut Db, event: &mut Event) -> Result<()> {
    let ages = Ages::of(db, event.settings().festival, event.entrants())?;
    event.set_categories(|entrant| ages.categories_of(entrant));
    Ok(())
}

/// Elo counts juniors by year of birth or, where none is known, by their entry. Whoever was placed by an earlier
/// finish keeps their mark, so that a correction moves no other rating.
pub(in crate::app) fn mark_juniors(
    db: &mut Db,
    event: &mut Event,
    before: Option<&Event>,
) -> Result<()> {
    let placed_before = before
        .into_iter()
        .flat_map(Event::entrants)
        .filter(|entrant| entrant.placing.is_some());
    let placed_before: HashSet<EntrantId> = placed_before.map(|entrant| entrant.id).collect();
    let register = players::by_ids(db, event.entrants().iter().map(|entrant| entrant.player))?;
    let played = event.settings().date.unwrap_or_else(today);
    event.mark_juniors(|entrant| {
        if placed_before.contains(&entrant.id) {
            return entrant.rated_as_junior;
        }
        let player = register.get(&entrant.player);
        match player.and_then(|player| player.details.born_by()) {
            Some(born) => rating::is_junior_by_age(born.year(), played),
            None => entrant.categories.contains(&Category::Junior),
        }
    });
    Ok(())
}
