//! A person in one event.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::domain::country::Country;
use crate::domain::id::{EntrantId, PlayerId};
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
    /// For seeding.
    pub rating: Option<u16>,
    pub categories: BTreeSet<Category>,
    /// The first round this entrant could be paired in.
    pub joined: u16,
    /// Left out of the rounds still to be paired.
    pub withdrawn: bool,
    pub checked_in: bool,
    pub fixed_table: Option<u32>,
    /// By round: byes given, and byes booked ahead. A round with neither a board nor a bye is an absence.
    pub byes: BTreeMap<u16, ByeKind>,
    /// Fixed when the event is finished.
    pub placing: Option<Placing>,
}

impl Entrant {
    pub fn new(id: EntrantId, player: PlayerId, name: String) -> Self {
        Self {
            id,
            player,
            name,
            country: None,
            club: None,
            family: None,
            rating: None,
            categories: BTreeSet::new(),
            joined: 1,
            withdrawn: false,
            checked_in: false,
            fixed_table: None,
            byes: BTreeMap::new(),
            placing: None,
        }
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
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}
