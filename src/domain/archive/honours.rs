//! Medal tables, rolls of honour and titles.

use itertools::Itertools;

use super::collection::Archive;
use super::profile::Profile;
use crate::domain::country::Country;
use crate::domain::event::{Category, Digest, Medal, Place};
use crate::domain::id::{FestivalId, PlayerId};
use crate::domain::medals::{self, Award, Count, Row, Title};
use crate::domain::name;

/// Which events a table counts. By default, all.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub festival: Option<FestivalId>,
    /// A game's id.
    pub game: Option<String>,
    pub series: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Honour<'a> {
    pub event: &'a Digest,
    pub place: &'a Place,
    pub medal: Medal,
    /// `None` on the main podium.
    pub category: Option<&'a Category>,
}

impl Scope {
    pub fn covers(&self, event: &Digest) -> bool {
        self.festival
            .is_none_or(|festival| event.festival == Some(festival))
            && self
                .game
                .as_ref()
                .is_none_or(|id| event.games.iter().any(|game| game.game_id() == id))
            && (self.series.is_none() || self.series == event.series)
    }
}

impl<'a> Honour<'a> {
    pub fn all_of(event: &'a Digest, place: &'a Place) -> impl Iterator<Item = Self> {
        place.medals().map(move |(medal, category)| Self {
            event,
            place,
            medal,
            category,
        })
    }

    /// Tables count the main podium and the juniors'.
    fn award<K>(&self, key: K) -> Option<Award<K>> {
        let junior = match self.category {
            None => false,
            Some(Category::Junior) => true,
            Some(_) => return None,
        };
        Some(Award {
            key,
            medal: self.medal,
            junior,
        })
    }
}

impl Archive {
    /// By event, the latest first.
    pub fn honours(&self, scope: &Scope) -> impl Iterator<Item = Honour<'_>> {
        let places = self
            .medallists
            .iter()
            .map(|at| self.place(*at))
            .filter(|(event, _)| scope.covers(event));
        places.flat_map(|(event, place)| Honour::all_of(event, place))
    }

    /// With `united`, the home nations count as Great Britain.
    pub fn medals_by_country(&self, scope: &Scope, united: bool) -> Vec<Row<Option<Country>>> {
        let country = |country: &Country| {
            if united {
                country.united()
            } else {
                country.clone()
            }
        };
        let awards = self
            .honours(scope)
            .filter_map(|honour| honour.award(honour.place.country.as_ref().map(country)));
        medals::table(awards, |one, other| match (one, other) {
            (Some(one), Some(other)) => name::order(one.english(), other.english()),
            _ => one.is_none().cmp(&other.is_none()),
        })
    }

    pub fn medals_by_player(&self, scope: &Scope) -> Vec<Row<PlayerId>> {
        let award = |honour: Honour<'_>| {
            honour.award((
                self.profile(honour.place.player)?.alphabetical,
                honour.place.player,
            ))
        };
        let rows = medals::table(self.honours(scope).filter_map(award), Ord::cmp).into_iter();
        rows.map(|row| row.with_key(row.key.1)).collect()
    }

    /// The titles of the recurring events, in alphabetical order.
    pub fn series(&self) -> Vec<&str> {
        let titles = self
            .events
            .iter()
            .filter_map(|event| event.series.as_deref())
            .unique();
        titles
            .sorted_by(|one, other| name::order(one, other))
            .collect()
    }

    /// A player's title in each recurring event that has earned them one.
    pub fn titles(&self, profile: &Profile) -> Vec<(&str, Title)> {
        let places = profile.places.iter().map(|at| self.place(*at));
        let medals =
            places.filter_map(|(event, place)| Some((event.series.as_deref()?, place.medal()?)));
        let by_series = medals.into_group_map().into_iter();
        by_series
            .filter_map(|(series, medals)| Some((series, Title::earned(Count::from_iter(medals))?)))
            .sorted()
            .collect()
    }
}
