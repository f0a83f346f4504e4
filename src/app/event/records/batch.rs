//! A file of many games, matched to an event's boards.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{Scoresheet, change, store, verdict};
use crate::app::site::events;
use crate::app::{Caller, Result};
use crate::domain::event::{Event, GameAddress};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::player::match_key;
use crate::domain::record::Verdict;
use crate::domain::role::Role;
use crate::formats::records::{self as files, Entry, Rules};
use crate::formats::text;
use crate::message;
use crate::store::players;

const MOST_GAMES: usize = 10_000;

pub struct Matched {
    /// As the file names them.
    pub players: [Option<String>; 2],
    /// Its game and its verdict there, or why it has none.
    pub place: Result<(GameAddress, Verdict), Message>,
    text: String,
}

pub fn match_file(caller: &Caller, slug: &str, bytes: &[u8]) -> Result<Vec<Matched>> {
    let (event, text) = (
        events::view_as(caller, slug, Role::Helper)?.event,
        text::decode(bytes),
    );
    let rules = Rules::AsWritten {
        game: event.settings().games.first(),
        options: &[],
    };
    let entries = files::read(&text, rules).take(MOST_GAMES + 1).collect_vec();
    if !(1..=MOST_GAMES).contains(&entries.len()) {
        return Err(message!("record-file-size", limit = MOST_GAMES).into());
    }
    let mut finder = Finder::new(caller, &event)?;
    let matched = |entry: Entry<'_>| Matched {
        place: finder
            .find(&entry)
            .map(|address| (address, verdict(&event, address, entry.text))),
        text: entry.text.trim().replace('\0', ""),
        players: entry
            .players
            .map(|name| Some(crate::domain::name::tidy(&name?))),
    };
    Ok(entries.into_iter().map(matched).collect())
}

/// Attaches every game that has a board, or none.
pub fn attach_file(caller: &Caller, slug: &str, bytes: &[u8]) -> Result<()> {
    let seen = events::view_as(caller, slug, Role::Helper)?.event;
    let games = match_file(caller, slug, bytes)?;
    change(caller, slug, |event, write| {
        for Matched { place, text, .. } in games {
            if let Some((address, seats)) = place
                .ok()
                .and_then(|(address, _)| Some((address, seen.seats_at(address)?)))
            {
                store(
                    write,
                    event,
                    address,
                    seats,
                    Scoresheet {
                        moves: text,
                        original: None,
                    },
                )?;
            }
        }
        Ok(())
    })
}

struct Finder<'a> {
    event: &'a Event,
    by_name: HashMap<String, Vec<EntrantId>>,
    /// Each published game, by who moves first and second.
    by_seats: HashMap<[EntrantId; 2], Vec<GameAddress>>,
    taken: HashSet<GameAddress>,
}

impl<'a> Finder<'a> {
    fn new(caller: &Caller, event: &'a Event) -> Result<Self> {
        let known = caller.read(|db| {
            Ok(players::by_ids(
                db,
                event.entrants().iter().map(|entrant| entrant.player),
            )?)
        })?;
        let names = event.entrants().iter().flat_map(|entrant| {
            let spellings = known
                .get(&entrant.player)
                .into_iter()
                .flat_map(|player| player.details.spellings());
            spellings
                .chain([&entrant.name])
                .map(|name| (match_key(name), entrant.id))
                .unique()
        });
        let games = event.issued_rounds().flat_map(|round| round.games());
        let by_seats = games
            .map(|(address, board, game)| (board.seats_in(game), address))
            .into_group_map();
        Ok(Self {
            event,
            by_name: names.into_group_map(),
            by_seats,
            taken: HashSet::new(),
        })
    }

    /// The names decide; the round and the board settle what they leave open, or stand in for them.
    fn find(&mut self, entry: &Entry<'_>) -> Result<GameAddress, Message> {
        let named = entry
            .players
            .each_ref()
            .map(|name| self.by_name.get(&match_key(name.as_deref()?)));
        let between = |first: &[EntrantId], second: &[EntrantId]| {
            let pairs = first
                .iter()
                .cartesian_product(second)
                .filter_map(|(first, second)| self.by_seats.get(&[*first, *second]));
            pairs.flatten().copied().sorted().collect_vec()
        };
        let mut games = match (named, entry.round.zip(entry.board)) {
            ([Some(first), Some(second)], _) => match between(first, second) {
                none if none.is_empty() && !between(second, first).is_empty() => {
                    return Err(message!("record-match-sides"));
                }
                games => games,
            },
            ([None, None], Some((round, board))) => {
                let on_board = (1..=u16::MAX).map(|game| GameAddress { round, board, game });
                on_board
                    .take_while(|address| self.event.seats_at(*address).is_some())
                    .collect()
            }
            _ => return Err(message!("record-match-unknown")),
        };
        if games.iter().any(|game| Some(game.round) == entry.round) {
            games.retain(|game| Some(game.round) == entry.round);
        }
        if !games
            .iter()
            .map(|game| (game.round, game.board))
            .all_equal()
        {
            return Err(message!("record-match-several"));
        }
        let problem = if games.is_empty() {
            message!("record-match-no-board")
        } else {
            message!("record-match-taken")
        };
        games
            .into_iter()
            .find(|game| self.taken.insert(*game))
            .ok_or(problem)
    }
}
