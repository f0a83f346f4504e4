//! A dated edition that groups events, and the overall contest across them.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime};
use itertools::Itertools;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::date;
use super::event::{Digest, Place};
use super::id::{EventId, FestivalId};
use super::medals::AgeLimits;
use super::medals::series::{self, Counting, Finisher, PointsTable, Scheme, Score, Total};
use super::message::Message;
use super::name;
use super::points::Points;
use super::setting::{Declaration, Declared, Unreadable, Values};
use crate::{choice, declare, message};

const MOST_PLACES: usize = 200;
const HEAVIEST: u16 = 255;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Festival {
    pub id: FestivalId,
    pub slug: String,
    pub plan: Plan,
}

declare! {
    pub struct Plan {
        name: String = String::new() => "title" in General,
        starts: NaiveDate = NaiveDate::default() => "starts" in General,
        venue: Option<String> = None => "venue" in General,
        ages: AgeLimits = AgeLimits::default() => "ages" in Ranking,
        contest: Option<Contest> = None => "contest" in Ranking,
        /// How many of a player's scores count in a Grand Prix. `None` for all.
        best: Option<u8> = None => "best" in Ranking,
        /// For [`Contest::PointsTable`], from first place down.
        place_points: Vec<Points> = Vec::new() => "place-points" in Ranking,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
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

choice!(Contest, "contest");

declare! {
    /// An event's place in its festival.
    pub struct Slot {
        starts: Option<NaiveTime> = None => "starts-at" in General,
        /// In per cent.
        weight: u16 = 100 => "weight" in Ranking,
        /// The kind of game, where the contest limits or rewards scores by kind.
        category: Option<String> = None => "kind-of-game" in Ranking,
        /// How many played, if only some of the placings are known.
        field: Option<u16> = None => "field-size" in Ranking,
    }
}

/// All that can be set of a festival. A slot's keys end in its event's id, as in `weight.12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Programme {
    pub plan: Plan,
    pub slots: BTreeMap<EventId, Slot>,
}

impl Declared for Programme {
    fn declarations() -> Vec<Declaration> {
        [Plan::declarations(), AgeLimits::declarations()].concat()
    }

    fn values(&self) -> Values {
        let mut values = self.plan.values();
        for (event, slot) in &self.slots {
            for (key, text) in slot.values().iter() {
                values.set(&format!("{key}.{event}"), text);
            }
        }
        values
    }

    fn take(&mut self, values: &Values) -> Result<(), Unreadable> {
        self.plan.take(values)?;
        for (event, slot) in &mut self.slots {
            let suffix = format!(".{event}");
            let own = values
                .iter()
                .filter_map(|(key, text)| Some((key.strip_suffix(&suffix)?, text)));
            slot.take(&own.collect())?;
        }
        Ok(())
    }
}

impl Programme {
    pub fn check(&self) -> Result<(), Message> {
        self.plan.check()?;
        for slot in self.slots.values() {
            if slot.weight > HEAVIEST {
                return Err(message!("refused-weight", limit = HEAVIEST));
            }
            if slot
                .category
                .as_ref()
                .is_some_and(|kind| kind.chars().count() > name::LONGEST)
            {
                return Err(message!("refused-name", limit = name::LONGEST));
            }
        }
        Ok(())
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
