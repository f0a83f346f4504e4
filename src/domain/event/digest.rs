//! What lasts of a finished event: all that ratings, medal tables and careers need to know of it.

use std::collections::{BTreeSet, HashSet};

use chrono::NaiveDate;
use itertools::Itertools;

use super::{Category, Entrant, Event, GameAddress, GameResult, Medal, Placing};
use crate::domain::country::Country;
use crate::domain::id::{EntrantId, EventId, FestivalId, PlayerId};
use crate::domain::outcome::Outcome;
use crate::domain::points::Points;
use crate::domain::rating::{self, ListId};
use crate::domain::rules::Ruleset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub id: EventId,
    pub slug: String,
    pub name: String,
    pub date: Option<NaiveDate>,
    pub festival: Option<FestivalId>,
    pub series: Option<String>,
    /// Each once.
    pub games: Vec<Ruleset>,
    pub is_knock_out: bool,
    /// In order of rank.
    pub places: Vec<Place>,
    /// Byes and forfeits are not among them.
    pub played: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub player: PlayerId,
    pub entrant: EntrantId,
    /// As entered at the time.
    pub country: Option<Country>,
    pub categories: BTreeSet<Category>,
    /// `None` for someone who has no place, though their games are rated.
    pub placing: Option<Placing>,
    pub withdrawn: bool,
    /// False for someone who was entered and never played.
    pub took_part: bool,
    /// Where the player starts in a list in which this is their first rated event. Fixed at the finish.
    pub starting_rating: Option<u16>,
    /// Whether Elo gives the player a junior's K here. Fixed at the finish.
    pub rated_as_junior: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub address: GameAddress,
    pub players: [PlayerId; 2],
    pub outcome: Outcome,
    pub sides_known: bool,
    /// An index into the digest's games.
    game: Option<u16>,
    /// The day it is rated on, if it is rated.
    rated: Option<NaiveDate>,
}

impl Event {
    pub fn digest(&self) -> Digest {
        let (settings, indices) = (&self.settings, self.indices());
        let in_rounds = self.all_rounds().filter_map(|round| round.ruleset.as_ref());
        let games = in_rounds
            .chain(settings.games.iter().filter(|_| !self.has_games()))
            .unique()
            .cloned()
            .collect_vec();
        let mut played = Vec::new();
        for round in self.all_rounds() {
            let index = games
                .iter()
                .position(|game| Some(game) == round.ruleset.as_ref());
            played.extend(round.games().filter_map(|(address, board, game)| {
                let on_the_board = if let Some(GameResult::Played(outcome)) = game.result {
                    Some(outcome)
                } else {
                    None
                };
                let [first, second] = board
                    .seats_in(game)
                    .map(|seat| Some(self.entrants[*indices.get(&seat)?].player));
                Some(Played {
                    address,
                    players: [first?, second?],
                    outcome: game.rated_as.or(on_the_board)?,
                    sides_known: board.sides_known,
                    game: index.and_then(|index| index.try_into().ok()),
                    rated: board
                        .date
                        .or(settings.date)
                        .filter(|_| settings.rated && game.rated_outcome().is_some()),
                })
            }));
        }
        let active: HashSet<PlayerId> = played.iter().flat_map(|game| game.players).collect();
        let has_entry =
            |entrant: &&Entrant| entrant.placing.is_some() || active.contains(&entrant.player);
        let places = self.entrants.iter().filter(has_entry).map(|entrant| Place {
            player: entrant.player,
            entrant: entrant.id,
            country: entrant.country.clone(),
            categories: entrant.categories.clone(),
            placing: entrant.placing.clone(),
            withdrawn: entrant.has_left(),
            took_part: !self.has_games() || active.contains(&entrant.player),
            starting_rating: entrant.starting_rating,
            rated_as_junior: entrant.rated_as_junior,
        });
        Digest {
            id: self.id,
            slug: self.slug.clone(),
            name: settings.name.clone(),
            date: settings.date,
            festival: settings.festival,
            series: settings.series.clone(),
            games,
            is_knock_out: self.format().elimination().is_some(),
            places: places
                .sorted_by_key(|place| place.rank().unwrap_or(u32::MAX))
                .collect(),
            played,
        }
    }
}

impl Place {
    pub fn rank(&self) -> Option<u32> {
        Some(self.placing.as_ref()?.rank)
    }

    pub fn points(&self) -> Option<Points> {
        self.placing.as_ref()?.points
    }

    pub fn medal(&self) -> Option<Medal> {
        self.placing.as_ref()?.medal
    }

    /// The main medal, then those of categories.
    pub fn medals(&self) -> impl Iterator<Item = (Medal, Option<&Category>)> {
        let in_categories = self
            .placing
            .iter()
            .flat_map(|placing| &placing.category_medals);
        let main = self.medal().map(|medal| (medal, None));
        main.into_iter()
            .chain(in_categories.map(|(category, medal)| (*medal, Some(category))))
    }
}

impl Digest {
    pub fn game_of(&self, played: &Played) -> Option<&Ruleset> {
        self.games.get(usize::from(played.game?))
    }

    /// The lists of single games that this event counts for.
    pub fn lists(&self) -> impl Iterator<Item = ListId> {
        let rated = self
            .played
            .iter()
            .filter(|played| played.rated.is_some())
            .map(|played| played.game)
            .dedup();
        rated
            .filter_map(|game| self.games.get(usize::from(game?)))
            .map(ListId::of)
    }

    /// A game of no known kind counts in the overall list alone.
    pub fn rated_games(&self, list: &ListId) -> impl Iterator<Item = rating::Game> {
        let counts = self
            .games
            .iter()
            .map(|game| list.game() == Some(game.game_id()))
            .collect_vec();
        let in_list = self.played.iter().filter(move |played| {
            *list == ListId::Overall
                || played
                    .game
                    .is_some_and(|game| counts.get(usize::from(game)) == Some(&true))
        });
        in_list.filter_map(
            |&Played {
                 players,
                 outcome,
                 sides_known,
                 rated,
                 ..
             }| {
                Some(rating::Game {
                    date: rated?,
                    event: Some(self.id),
                    players,
                    outcome,
                    sides_known,
                })
            },
        )
    }

    /// For putting events in order. One with no date goes by a year in its name.
    pub fn when(&self) -> Option<NaiveDate> {
        let numbers = self
            .name
            .split(|letter: char| !letter.is_ascii_digit())
            .filter_map(|word| word.parse().ok());
        let year = || {
            numbers
                .into_iter()
                .find(|year| (1800..=2200).contains(year))
        };
        self.date.or_else(|| NaiveDate::from_ymd_opt(year()?, 1, 1))
    }
}
