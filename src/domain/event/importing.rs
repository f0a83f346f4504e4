//! Laying a file over an event. What the file says replaces; what it leaves out stays, unless it is removed by name.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use itertools::{EitherOrBoth, Itertools};

use super::rulings::LARGEST_ADJUSTMENT;
use super::{
    Board, Category, Entrant, Event, Format, Game, MOST_ENTRANTS, MOST_ROUNDS, MedalRuling,
    Placing, Refusal, Round, RoundState, Rulings, Seeding, TieOrder, TieSettler, UNKNOWN_ROUND,
};
use crate::domain::country::Country;
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::outcome::ByeKind;
use crate::domain::points::Points;
use crate::domain::rules::Ruleset;

/// What a file says of a person. A blank takes nothing away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Described {
    pub player: PlayerId,
    pub name: String,
    pub country: Option<Country>,
    pub club: Option<String>,
    pub rating: Option<u16>,
    pub categories: BTreeSet<Category>,
    pub joined: Option<u16>,
    pub withdrawn: bool,
    pub rulings: Rulings,
}

impl Rulings {
    /// Takes what a file states. A blank takes nothing away.
    pub fn overlay(&mut self, stated: &Self) {
        self.adjustment = stated.adjustment.or(self.adjustment);
        self.medal = stated.medal.or(self.medal);
        self.guest |= stated.guest;
        self.expelled |= stated.expelled;
    }

    /// Whether both state an adjustment or a medal, and not the same one.
    pub fn contradict(&self, other: &Self) -> bool {
        fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
            one.is_some() && other.is_some() && one != other
        }
        differ(self.adjustment, other.adjustment) || differ(self.medal, other.medal)
    }
}

/// What a file says of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportedRound {
    pub ruleset: Option<Ruleset>,
    /// One numbered 0 takes its stored table, or a free one.
    pub boards: Vec<Board>,
    pub byes: Vec<(EntrantId, ByeKind)>,
}

impl Event {
    /// Takes an entry list.
    pub fn import_entries(&mut self, people: &[Described]) -> Result<(), Refusal> {
        let before = self.entrants.clone();
        let newcomers = self.describe(people);
        if self.entrants != before {
            self.reseed();
            self.outdate_draft();
            self.award_category_medals();
        }
        self.enter(newcomers)
    }

    /// Takes the players of a file's games, in the order of their start numbers. Returns each player's entry.
    /// With `are_numbered`, an event that had no entrants keeps that order whatever their ratings.
    pub fn import_field(
        &mut self,
        people: &[Described],
        are_numbered: bool,
    ) -> Result<HashMap<PlayerId, EntrantId>, Refusal> {
        self.ensure_open()?;
        if self.entrants.is_empty() && are_numbered {
            self.settings.seeding = Seeding::Hand;
        }
        let newcomers = self.describe(people);
        self.append_all(newcomers)?;
        Ok(self
            .entrants
            .iter()
            .map(|entrant| (entrant.player, entrant.id))
            .collect())
    }

    /// The file's placings take the place of any that the event had.
    pub fn import_placings(
        &mut self,
        people: &[Described],
        mut placings: HashMap<PlayerId, Placing>,
    ) -> Result<(), Refusal> {
        let newcomers = self.describe(people);
        let in_file: HashSet<PlayerId> = people.iter().map(|person| person.player).collect();
        self.discard_draft();
        self.remove_entrants(|entrant| {
            entrant.placing.is_some() && !in_file.contains(&entrant.player)
        });
        self.append_all(newcomers)?;
        self.take_rulings(people)?;
        for entrant in &mut self.entrants {
            entrant.placing = placings.remove(&entrant.player);
            if let Some(placing) = &mut entrant.placing {
                placing.medal = entrant
                    .rulings
                    .medal
                    .map_or(placing.medal, MedalRuling::medal);
            }
        }
        Ok(())
    }

    /// Takes the rulings and withdrawals of people who are entered. A finished event's placings follow.
    pub fn import_rulings(&mut self, people: &[Described]) -> Result<(), Refusal> {
        let before = self.entrants.clone();
        self.take_rulings(people)?;
        if self.entrants == before {
            return Ok(());
        }
        self.outdate_draft();
        self.cancel_impossible_bookings();
        self.fit_draft_to_field();
        self.follow_rulings(&before);
        Ok(())
    }

    /// Orders each tie for which the file gives everyone's place. Returns how many people that puts in order.
    pub fn import_tie_orders(&mut self, stated: &HashMap<PlayerId, (TieSettler, u16)>) -> usize {
        let mut orders: HashMap<EntrantId, TieOrder> = HashMap::new();
        for (_, tied) in self.ties() {
            let is_whole = tied
                .iter()
                .all(|entrant| stated.contains_key(&entrant.player));
            if is_whole && let Some(tie) = tied.iter().map(|entrant| entrant.id).min() {
                for entrant in tied {
                    let (by, place) = stated[&entrant.player];
                    orders.insert(entrant.id, TieOrder { by, tie, place });
                }
            }
        }
        let before = self.entrants.clone();
        for entrant in &mut self.entrants {
            // An earlier ruling under the same id no longer orders one whole tie.
            let is_superseded = |earlier: &mut TieOrder| {
                orders
                    .get(&earlier.tie)
                    .is_some_and(|order| order.tie == earlier.tie)
            };
            entrant.tie_order.take_if(is_superseded);
            if let Some(order) = orders.get(&entrant.id) {
                entrant.tie_order = Some(*order);
            }
        }
        if self.entrants != before {
            self.follow_rulings(&before);
        }
        orders.len()
    }

    /// Takes a file's rounds, by number. Returns the round and table of each stored result that the file says nothing of.
    pub fn import_rounds(
        &mut self,
        rounds: BTreeMap<u16, ImportedRound>,
    ) -> Result<Vec<(u16, u32)>, Refusal> {
        self.ensure_open()?;
        let was_paired = |round: &ImportedRound| {
            !round.boards.is_empty()
                || round
                    .byes
                    .iter()
                    .any(|(_, kind)| *kind == ByeKind::Allocated)
        };
        let paired = rounds
            .iter()
            .filter(|(_, round)| was_paired(round))
            .map(|(number, _)| *number);
        let last = paired.max().unwrap_or(UNKNOWN_ROUND);
        if last > MOST_ROUNDS {
            return Err(Refusal::TooManyRounds);
        }
        let has_unnumbered = rounds
            .get(&UNKNOWN_ROUND)
            .is_some_and(|round| !round.boards.is_empty() || !round.byes.is_empty());
        self.open_rounds(last, has_unnumbered);

        let indices = self.indices();
        let mut left_out = Vec::new();
        for (number, imported) in rounds {
            let mut seated = HashSet::new();
            if let Some(round) = self.round_mut(number) {
                let has_that_game = |stated: &Ruleset| {
                    round
                        .ruleset
                        .as_ref()
                        .is_some_and(|own| own.game_id() == stated.game_id())
                };
                if imported
                    .ruleset
                    .as_ref()
                    .is_some_and(|stated| !has_that_game(stated))
                {
                    round.ruleset = imported.ruleset;
                }
                let says_something = !imported.boards.is_empty() || !imported.byes.is_empty();
                if round.state == RoundState::Published && says_something {
                    let resting = imported.byes.iter().map(|(id, _)| *id).collect_vec();
                    left_out.extend(
                        overlay(round, imported.boards, &resting)
                            .into_iter()
                            .map(|table| (number, table)),
                    );
                    seated = round.seated();
                }
            }
            if number != UNKNOWN_ROUND {
                for index in seated.iter().filter_map(|id| indices.get(id)) {
                    self.entrants[*index].byes.remove(&number);
                }
            }
            for (id, kind) in imported.byes {
                let entrant =
                    &mut self.entrants[*indices.get(&id).ok_or(Refusal::NoSuchEntrant)?];
                // A past round with neither a board nor a bye is an absence already.
                let goes_without_saying = kind == ByeKind::Absent
                    && (1..=last).contains(&number)
                    && !entrant.byes.contains_key(&number);
                if !goes_without_saying {
                    entrant.byes.insert(number, kind);
                }
            }
        }
        Ok(left_out)
    }

    /// Removes boards, by round and table.
    pub fn remove_boards(&mut self, boards: &[(u16, u32)]) -> Result<(), Refusal> {
        self.ensure_open()?;
        let gone: HashSet<&(u16, u32)> = boards.iter().collect();
        for round in self.unnumbered.iter_mut().chain(&mut self.rounds) {
            round
                .boards
                .retain(|board| !gone.contains(&(round.number, board.number)));
        }
        Ok(())
    }

    /// Ends an import of games. `slips` are the entrants who go if all of their games have gone to others.
    /// Returns the rounds in which more than one player had the pairing's bye: the others now have one of equal value.
    pub fn complete_import(&mut self, slips: &HashSet<EntrantId>) -> Vec<u16> {
        let seated = self.ever_seated();
        self.remove_entrants(|entrant| {
            slips.contains(&entrant.id) && !seated.contains(&entrant.id)
        });
        // A file need not say who sat out the first round of a fixed draw.
        let outside = self.missed_the_draw();
        let has_room =
            self.entrants.len().saturating_sub(outside.len()) % 2 == 1 && outside.len() == 1;
        for entrant in self
            .entrants
            .iter_mut()
            .filter(|entrant| outside.contains(&entrant.id))
        {
            if seated.contains(&entrant.id) || has_room && !entrant.has_left() {
                entrant.byes.insert(1, ByeKind::Absent);
            } else {
                entrant.withdrawn = true;
            }
        }
        self.cancel_impossible_bookings();
        self.fit_draft_to_field();
        self.leave_one_bye_a_round()
    }

    /// Everyone who has a board in any round.
    pub fn ever_seated(&self) -> HashSet<EntrantId> {
        self.all_rounds()
            .flat_map(|round| &round.boards)
            .flat_map(|board| board.seats)
            .collect()
    }

    /// Takes what the file says of those already entered, and returns entrants for the others.
    fn describe(&mut self, people: &[Described]) -> Vec<Entrant> {
        let indices: HashMap<PlayerId, usize> = self
            .entrants
            .iter()
            .map(|entrant| entrant.player)
            .zip(0..)
            .collect();
        let mut newcomers = Vec::new();
        for person in people.iter().unique_by(|person| person.player) {
            let entrant = match indices.get(&person.player) {
                Some(index) => &mut self.entrants[*index],
                None => newcomers.push_mut(Entrant::new(person.player, person.name.clone())),
            };
            if person.country.is_some() && person.country != entrant.country {
                entrant.country.clone_from(&person.country);
            }
            if person.club.is_some() {
                entrant.club.clone_from(&person.club);
            }
            // An export gives the site's rating for an entrant who has no other.
            if person.rating.is_some() && person.rating != entrant.site_rating {
                entrant.rating = person.rating;
            }
            entrant.joined = person.joined.unwrap_or(entrant.joined);
            entrant.categories.extend(person.categories.iter().cloned());
        }
        newcomers
    }

    /// Adjustments and withdrawals come of play, so an event that is not being played leaves them out.
    fn take_rulings(&mut self, people: &[Described]) -> Result<(), Refusal> {
        let takes_adjustments = self.takes_adjustments();
        let takes_withdrawals = self.has_games() && !self.finished;
        let stated: HashMap<PlayerId, &Described> = people
            .iter()
            .map(|person| (person.player, person))
            .collect();
        for entrant in &mut self.entrants {
            let Some(person) = stated.get(&entrant.player) else {
                continue;
            };
            let mut rulings = person.rulings.clone();
            if !takes_adjustments {
                rulings.adjustment = None;
            }
            let size = rulings.adjustment.unwrap_or_default().hundredths().abs();
            if size > LARGEST_ADJUSTMENT.hundredths() {
                return Err(Refusal::AdjustmentTooLarge);
            }
            entrant.rulings.overlay(&rulings);
            if entrant.rulings.adjustment == Some(Points::ZERO) {
                entrant.rulings.adjustment = None;
            }
            if takes_withdrawals && person.withdrawn {
                entrant.withdrawn = true;
            }
        }
        Ok(())
    }

    fn append_all(&mut self, newcomers: Vec<Entrant>) -> Result<(), Refusal> {
        if !newcomers.is_empty() && self.entrants.len() + newcomers.len() > MOST_ENTRANTS {
            return Err(Refusal::TooManyEntrants);
        }
        for newcomer in newcomers {
            self.append(newcomer);
        }
        Ok(())
    }

    fn open_rounds(&mut self, last: u16, has_unnumbered: bool) {
        if last > self.current_round() {
            self.discard_draft();
        }
        let open = |number: u16| {
            Round::new(
                number,
                self.settings.game_in_round(number).cloned(),
                RoundState::Published,
            )
        };
        let new_rounds = (self.next_round()..=last).map(open).collect_vec();
        if has_unnumbered && self.unnumbered.is_none() {
            self.unnumbered = Some(open(UNKNOWN_ROUND));
        }
        self.rounds.extend(new_rounds);
        if let Format::Swiss(rules) = &mut self.settings.format {
            rules.rounds = rules.rounds.max(last);
        }
    }

    fn leave_one_bye_a_round(&mut self) -> Vec<u16> {
        let scoring = self.settings.scoring();
        let worth_as_much = [ByeKind::Full, ByeKind::Half, ByeKind::Absent]
            .into_iter()
            .find(|kind| scoring.unpaired(*kind) == scoring.bye);
        let Some(kind) = worth_as_much else {
            return Vec::new();
        };
        if self.settings.format.has_fixed_draw() {
            return Vec::new();
        }
        let mut given = HashSet::new();
        let mut rounds = BTreeSet::new();
        for entrant in &mut self.entrants {
            for (round, bye) in entrant.byes.range_mut(1..) {
                if *bye == ByeKind::Allocated && !given.insert(*round) {
                    *bye = kind;
                    rounds.insert(*round);
                }
            }
        }
        rounds.into_iter().collect()
    }
}

/// Puts the file's boards into a round. Returns the tables with results of which the file says nothing.
fn overlay(round: &mut Round, mut boards: Vec<Board>, resting: &[EntrantId]) -> Vec<u32> {
    let mut stored: HashMap<[EntrantId; 2], VecDeque<Board>> = HashMap::new();
    for board in round.boards.drain(..) {
        stored.entry(board.pair()).or_default().push_back(board);
    }
    for board in &mut boards {
        if let Some(earlier) = stored.get_mut(&board.pair()).and_then(VecDeque::pop_front) {
            fill_in(board, earlier);
        }
    }
    let mut kept = stored.into_values().flatten().collect_vec();
    if round.number != UNKNOWN_ROUND && !kept.is_empty() {
        let seated = boards.iter().flat_map(|board| board.seats);
        let placed: HashSet<EntrantId> = seated.chain(resting.iter().copied()).collect();
        kept.retain(|board| !board.seats.iter().any(|seat| placed.contains(seat)));
    }

    let mut taken: BTreeSet<u32> = kept.iter().map(|board| board.number).chain([0]).collect();
    let mut without_table = Vec::new();
    for board in &mut boards {
        if !taken.insert(board.number) {
            without_table.push(board);
        }
    }
    let free = (1..).filter(|number| !taken.contains(number));
    for (board, number) in without_table.into_iter().zip(free) {
        board.number = number;
    }

    let left_out = kept
        .iter()
        .filter(|board| board.has_a_result())
        .map(|board| board.number)
        .collect();
    round.boards = boards
        .into_iter()
        .chain(kept)
        .sorted_by_key(|board| board.number)
        .collect();
    left_out
}

/// Keeps what was known of a board and the file does not say.
fn fill_in(board: &mut Board, mut earlier: Board) {
    if board.seats != earlier.seats {
        // Whichever of the two does not know who moved first is turned round.
        let turned = if board.sides_known {
            &mut earlier
        } else {
            &mut *board
        };
        turned.seats.reverse();
        turned.games = turned.games.drain(..).map(Game::flipped).collect();
    }
    board.sides_known |= earlier.sides_known;
    if board.number == 0 {
        board.number = earlier.number;
    }
    let games = board
        .games
        .drain(..)
        .zip_longest(earlier.games)
        .map(|pair| match pair {
            EitherOrBoth::Both(new, old) if new.result.is_none() => old,
            EitherOrBoth::Both(new, old) if new.result == old.result => Game {
                seeds: if new.seeds == [None; 2] {
                    old.seeds
                } else {
                    new.seeds
                },
                ending: new.ending.or(old.ending),
                rated_as: old.rated_as,
                ..new
            },
            pair => pair.into_left(),
        });
    board.games = games.collect();
}
