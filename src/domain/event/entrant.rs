//! A person in one event.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Seeding;
use crate::domain::country::Country;
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::name;
use crate::domain::outcome::ByeKind;
use crate::domain::points::Points;

/// Name, country and rating are as at entry: a later change to the player does not rewrite history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntrantId,
    pub player: PlayerId,
    pub name: String,
    pub country: Option<Country>,
    pub club: Option<String>,
    /// Any label that relatives share, to keep them apart.
    pub family: Option<String>,
    /// Typed or imported.
    pub rating: Option<u16>,
    /// This site's own rating in the event's game.
    pub site_rating: Option<u16>,
    pub categories: BTreeSet<Category>,
    /// The first round this entrant could be paired in.
    pub joined: u16,
    /// Left out of the rounds still to be paired.
    pub withdrawn: bool,
    pub checked_in: bool,
    pub fixed_table: Option<u32>,
    /// By round: byes given, and byes booked ahead. A round with neither a board nor a bye is an absence.
    pub byes: BTreeMap<u16, ByeKind>,
    /// Fixed when the event is finished, and counts only while it stays so.
    pub placing: Option<Placing>,
    pub medal_ruling: Option<MedalRuling>,
}

impl Entrant {
    pub fn new(id: EntrantId, player: PlayerId, name: String) -> Self {
        Self {
            id,
            player,
            name: name::legible(&name, player),
            country: None,
            club: None,
            family: None,
            rating: None,
            site_rating: None,
            categories: BTreeSet::new(),
            joined: 1,
            withdrawn: false,
            checked_in: false,
            fixed_table: None,
            byes: BTreeMap::new(),
            placing: None,
            medal_ruling: None,
        }
    }

    /// The rating that the event goes by, or the other one if that is all there is.
    pub fn seeding_rating(&self, seeding: Seeding) -> Option<u16> {
        match seeding {
            Seeding::SiteRating => self.site_rating.or(self.rating),
            Seeding::EnteredRating | Seeding::Lot | Seeding::Hand => {
                self.rating.or(self.site_rating)
            }
        }
    }

    /// Whether a round that is being paired should include this entrant.
    pub fn is_available(&self, round: u16) -> bool {
        let booked_out = self
            .byes
            .get(&round)
            .is_some_and(|kind| *kind != ByeKind::Allocated);
        self.joined <= round && !self.withdrawn && !booked_out
    }
}

/// A group with standings of its own, drawn from the event's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Category {
    Junior,
    Women,
    Senior,
    /// The organiser's own.
    #[strum(default)]
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Entrants who are level after every tie-break share the best of their places.
    pub rank: u32,
    /// Unknown when only places or medallists were imported.
    pub points: Option<Points>,
    pub medal: Option<Medal>,
    pub category_medals: BTreeMap<Category, Medal>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

/// An arbiter's decision, which stands whatever the entrant's rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MedalRuling {
    Gold,
    Silver,
    Bronze,
    NoMedal,
}

impl MedalRuling {
    pub fn medal(self) -> Option<Medal> {
        match self {
            Self::Gold => Some(Medal::Gold),
            Self::Silver => Some(Medal::Silver),
            Self::Bronze => Some(Medal::Bronze),
            Self::NoMedal => None,
        }
    }
}
