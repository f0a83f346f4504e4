//! The lines of a rating list, live or published, and choosing and ranking them.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use chrono::{Months, NaiveDate};

use super::collection::Archive;
use super::list::List;
use super::profile::Profile;
use crate::domain::country::Country;
use crate::domain::event::Category;
use crate::domain::id::PlayerId;
use crate::domain::rating::Status;
use crate::domain::standings::shared_ranks;

/// How long an entry as a junior, or in an organiser's own category, outweighs later entries without it.
const SEASON: Months = Months::new(12);

/// All that decides where a player stands in any view of a list. Publishing freezes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub player: PlayerId,
    pub status: Status,
    pub country: Option<Country>,
    pub categories: BTreeSet<Category>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// Shared by players whose ratings round to the same number.
    pub rank: u32,
    pub player: PlayerId,
    pub status: Status,
    pub country: Option<Country>,
}

/// A view of a list. By default, everyone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection<'a> {
    pub country: Option<&'a Country>,
    pub category: Option<&'a Category>,
    pub only_active: bool,
}

impl Selection<'_> {
    /// The lines that belong to this view, best first.
    pub fn rank(self, mut lines: Vec<Line>) -> Vec<Listed> {
        lines.sort_by(|one, other| other.status.rating.total_cmp(&one.status.rating));
        let fullest = fullest_lines(&lines);
        let mut lines = lines.into_iter().zip(fullest).collect::<Vec<_>>();
        lines.retain(|(line, _)| self.admits(line));
        let ranks = shared_ranks(&lines, |(one, _), (other, _)| {
            one.status.rating.round() == other.status.rating.round()
        });
        let shown = lines
            .into_iter()
            .zip(ranks)
            .filter(|((_, is_fullest), _)| *is_fullest);
        let listed = shown.map(|((line, _), rank)| Listed {
            rank,
            player: line.player,
            status: line.status,
            country: line.country,
        });
        listed.collect()
    }

    fn admits(self, line: &Line) -> bool {
        let is_from = |wanted: &Country| {
            line.country
                .as_ref()
                .is_some_and(|own| own == wanted || own.united() == *wanted)
        };
        let is_left_out_as_inactive = self.only_active && line.status.inactive;
        !is_left_out_as_inactive
            && self.country.is_none_or(is_from)
            && self
                .category
                .is_none_or(|wanted| line.categories.contains(wanted))
    }
}

/// A list published before a merge has two lines for one person. The one with more games is shown, and all keep the
/// rank that was announced. Says for each line whether it is the one.
fn fullest_lines(lines: &[Line]) -> Vec<bool> {
    let mut shown = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        let this = (Reverse(line.status.games), index);
        let fullest = shown.entry(line.player).or_insert(this);
        *fullest = this.min(*fullest);
    }
    let numbered = lines.iter().enumerate();
    numbered
        .map(|(index, line)| shown[&line.player].1 == index)
        .collect()
}

impl Archive {
    /// A line for everyone who has a rating at the end of that day.
    pub fn lines(&self, list: &List, date: NaiveDate) -> Vec<Line> {
        let line = |(player, status)| {
            let profile = self.profile(player)?;
            Some(Line {
                player,
                status,
                country: profile.country.clone(),
                categories: self.categories(profile, date),
            })
        };
        list.on(date).filter_map(line).collect()
    }

    /// Not every event asks for categories, so one entry without a tick takes nobody off a list.
    fn categories(&self, profile: &Profile, date: NaiveDate) -> BTreeSet<Category> {
        let date = date.min(self.today);
        let entries = profile.places.iter().map(|index| self.place(*index));
        let latest = entries
            .clone()
            .filter_map(|(event, _)| event.when())
            .find(|day| *day <= date);
        let season_start = latest.and_then(|day| day.checked_sub_months(SEASON));
        let mut categories = BTreeSet::new();
        for (event, place) in entries {
            for category in &place.categories {
                let entered = event.when();
                let is_past = entered <= Some(date);
                let holds = match category {
                    Category::Women => true,
                    Category::Senior => is_past,
                    Category::Junior | Category::Named(_) => is_past && entered >= season_start,
                };
                if holds {
                    categories.insert(category.clone());
                }
            }
        }
        categories
    }
}
