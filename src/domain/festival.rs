//! A dated edition that groups events, and the overall contest across them.

use chrono::{NaiveDate, NaiveTime};
use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

use super::date;
use super::event::{Digest, Place};
use super::id::FestivalId;
use super::medals::AgeLimits;
use super::medals::series::{self, Counting, Finisher, PointsTable, Scheme, Score, Total};
use super::message::Message;
use super::name;
use super::points::Points;
use crate::message;

const MOST_PLACES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Festival {
    pub id: FestivalId,
    pub slug: String,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: String,
    pub starts: NaiveDate,
    pub venue: Option<String>,
    pub ages: AgeLimits,
    pub contest: Option<Contest>,
    /// How many of a player's scores count in a Grand Prix. `None` for all.
    pub best: Option<u8>,
    /// For [`Contest::PointsTable`], from first place down.
    pub place_points: Vec<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Contest {
    /// The best five scores from five different games.
    Pentamind,
    /// The best scores by the Pentamind formula, from any events.
    GrandPrix,
    PointsTable,
    /// The table and the bonuses of the Olympiad's online Grand Prix of 2022.
    Breadth,
}

/// An event's place in its festival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub starts: Option<NaiveTime>,
    /// In per cent.
    pub weight: u16,
    /// The kind of game, where the contest limits or rewards scores by kind.
    pub category: Option<String>,
    /// How many played, if only some of the placings are known.
    pub field: Option<u16>,
}

impl Default for Slot {
    fn default() -> Self {
        Self {
            starts: None,
            weight: 100,
            category: None,
            field: None,
        }
    }
}

impl Plan {
    pub fn check(&self) -> Result<(), Message> {
        date::check(self.starts)?;
        date::check(self.ages.on)?;
        if [&self.name]
            .into_iter()
            .chain(&self.venue)
            .any(|text| !(1..=name::LONGEST).contains(&text.chars().count()))
        {
            Err(message!("refused-name", limit = name::LONGEST))
        } else if self.contest == Some(Contest::PointsTable)
            && !(1..=MOST_PLACES).contains(&self.place_points.len())
        {
            Err(message!("refused-points-table", limit = MOST_PLACES))
        } else {
            Ok(())
        }
    }

    /// The contest's standings among those whom `eligible` admits. Their scores come from the whole field.
    pub fn standings(
        &self,
        events: &[(&Digest, Slot)],
        eligible: impl Fn(&Place) -> bool,
    ) -> Vec<Total> {
        let best = Counting {
            best: self.best.map(usize::from),
            ..Counting::default()
        };
        let (scheme, counting) = match self.contest {
            None => return Vec::new(),
            Some(Contest::Pentamind) => (Scheme::Pentamind, Counting::PENTAMIND),
            Some(Contest::GrandPrix) => (Scheme::Pentamind, best),
            Some(Contest::PointsTable) => (
                Scheme::Table(PointsTable::by_place(self.place_points.clone())),
                best,
            ),
            Some(Contest::Breadth) => (
                Scheme::Table(PointsTable::grand_prix_2022()),
                Counting::GRAND_PRIX_2022,
            ),
        };
        let scores = events.iter().flat_map(|(event, slot)| {
            let places = event
                .places
                .iter()
                .filter(|place| place.took_part && place.placing.is_some())
                .collect_vec();
            let finisher = |place: &&Place| Finisher {
                rank: place.rank().unwrap_or(u32::MAX),
                points: if event.is_knock_out {
                    None
                } else {
                    place.points()
                },
                withdrawn: place.withdrawn,
            };
            let points = scheme.scores(
                &places.iter().map(finisher).collect_vec(),
                slot.field.map(u32::from),
                slot.weight,
            );
            // An event that names no game, or several, is a game of its own.
            let (game, variant) = match event.games.as_slice() {
                [only] => (only.game_id().to_owned(), only.to_string()),
                _ => (event.slug.clone(), event.slug.clone()),
            };
            places
                .into_iter()
                .zip(points)
                .filter(|(place, _)| eligible(place))
                .map(move |(place, points)| Score {
                    player: place.player,
                    event: event.id,
                    points,
                    variant: variant.clone(),
                    game: game.clone(),
                    category: slot.category.as_deref().map(name::search_key),
                })
        });
        series::standings(&scores.collect_vec(), counting)
    }
}
