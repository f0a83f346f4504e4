//! A person in one event.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Refusal, Seeding};
use crate::domain::country::Country;
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::name;
use crate::domain::outcome::ByeKind;
use crate::domain::points::Points;
use crate::{choice, declare};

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
    /// Took the last start number after play began. A Swiss pairs them as their seeding says all the same.
    pub entered_late: bool,
    /// Left out of the rounds still to be paired.
    pub withdrawn: bool,
    pub checked_in: bool,
    pub fixed_table: Option<u32>,
    /// By round: byes given, and byes booked ahead. A round with neither a board nor a bye is an absence.
    pub byes: BTreeMap<u16, ByeKind>,
    /// Fixed when the event is finished, and counts only while it stays so.
    pub placing: Option<Placing>,
    pub rulings: Rulings,
    pub tie_order: Option<TieOrder>,
    /// Fixed when the event is finished. It counts if this is the player's first rated event.
    pub starting_rating: Option<u16>,
    /// Fixed when the event is finished. Elo moves a junior's rating faster.
    pub rated_as_junior: bool,
}

declare! {
    /// What is known of someone at entry.
    pub struct Particulars {
        name: String = String::new() => "name" in General,
        country: Option<Country> = None => "country" in General,
        club: Option<String> = None => "club" in General,
        family: Option<String> = None => "family" in Pairing,
        rating: Option<u16> = None => "rating" in Pairing,
        fixed_table: Option<u32> = None => "fixed-table" in Pairing,
        categories: BTreeSet<Category> = BTreeSet::new() => "categories" in Ranking,
    }
}

declare! {
    /// What an arbiter has decided about an entrant.
    pub struct Rulings {
        /// Added to the total. It may be negative.
        adjustment: Option<Points> = None => "adjustment" in Ranking,
        medal: Option<MedalRuling> = None => "medal-ruling" in Ranking,
        /// Keeps a place, while every medal passes down.
        guest: bool = false => "guest" in Ranking,
        /// Is not paired again, and has no place. Opponents keep their points.
        expelled: bool = false => "expelled" in Ranking,
    }
}

/// Where a play-off or a lot put an entrant among those level with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TieOrder {
    pub by: TieSettler,
    /// The same for all who were in it: the lowest of their ids.
    pub tie: EntrantId,
    pub place: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TieSettler {
    PlayOff,
    Lot,
}

impl Particulars {
    pub fn check(&self) -> Result<(), Refusal> {
        let categories = itertools::join(&self.categories, ",");
        let country = self.country.as_ref().map(Country::typed);
        let texts = [
            Some(self.name.as_str()),
            self.club.as_deref(),
            self.family.as_deref(),
            country,
            Some(&categories),
        ];
        let is_long = |text: &str| text.chars().count() > name::LONGEST;
        if self.name.is_empty() || texts.into_iter().flatten().any(is_long) {
            return Err(Refusal::BadName);
        }
        Ok(())
    }
}

impl Rulings {
    /// Whether every medal passes this entrant by.
    pub fn bars_medals(&self) -> bool {
        self.guest || self.expelled || self.medal == Some(MedalRuling::NoMedal)
    }
}

impl Entrant {
    /// It gets its id when an event takes it.
    pub fn new(player: PlayerId, name: String) -> Self {
        Self {
            id: EntrantId(0),
            player,
            name: name::legible(&name, player),
            country: None,
            club: None,
            family: None,
            rating: None,
            site_rating: None,
            categories: BTreeSet::new(),
            joined: 1,
            entered_late: false,
            withdrawn: false,
            checked_in: false,
            fixed_table: None,
            byes: BTreeMap::new(),
            placing: None,
            rulings: Rulings::default(),
            tie_order: None,
            starting_rating: None,
            rated_as_junior: false,
        }
    }

    pub fn particulars(&self) -> Particulars {
        Particulars {
            name: self.name.clone(),
            country: self.country.clone(),
            club: self.club.clone(),
            family: self.family.clone(),
            rating: self.rating,
            fixed_table: self.fixed_table,
            categories: self.categories.clone(),
        }
    }

    pub fn set_particulars(&mut self, particulars: Particulars) {
        let Particulars {
            name,
            country,
            club,
            family,
            rating,
            fixed_table,
            categories,
        } = particulars;
        *self = Self {
            name,
            country,
            club,
            family,
            rating,
            fixed_table,
            categories,
            ..self.clone()
        };
    }

    /// Everyone is in `None`.
    pub fn is_in(&self, category: Option<&Category>) -> bool {
        category.is_none_or(|category| self.categories.contains(category))
    }

    pub fn has_left(&self) -> bool {
        self.withdrawn || self.rulings.expelled
    }

    pub(super) fn set_bye(&mut self, round: u16, kind: Option<ByeKind>) {
        match kind {
            Some(kind) => self.byes.insert(round, kind),
            None => self.byes.remove(&round),
        };
    }

    /// The number that this entrant draws in a lot.
    pub(super) fn lot(&self, lot: u32) -> u64 {
        let seed = u64::from(lot) << 32 | u64::from(self.id.0.unsigned_abs());
        fastrand::Rng::with_seed(seed).u64(..)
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
        self.joined <= round && !self.has_left() && !booked_out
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

impl Placing {
    /// With `None`, the main medal.
    pub fn medal_in(&self, category: Option<&Category>) -> Option<Medal> {
        match category {
            Some(category) => self.category_medals.get(category).copied(),
            None => self.medal,
        }
    }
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

choice!(MedalRuling, "medal");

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
