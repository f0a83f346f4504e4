//! The difference between two states of an event. The history is made of these, so nothing can go unlogged.

use std::collections::HashMap;

use itertools::{EitherOrBoth, Itertools};

use super::{
    Board, Change, Entrant, Event, Game, Placing, Report, Round, RoundState, Topic, mention,
};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::outcome::ByeKind;
use crate::domain::setting::{Declared, Text, Values};

/// One corrected result can move hundreds of players by a place. The best-placed of them are named.
const MOST_PLACES_NAMED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub changes: Vec<Change>,
    /// Those of the changes that undo something announced or typed by hand. Someone must see and confirm them.
    pub consequences: Vec<Change>,
}

impl Difference {
    pub fn between(before: &Event, after: &Event) -> Self {
        let mut comparison = Comparison {
            before,
            after,
            players: before
                .entrants
                .iter()
                .chain(&after.entrants)
                .map(|entrant| (entrant.id, entrant.player))
                .collect(),
            found: Self::default(),
            rewrites_the_past: false,
        };
        comparison.settings();
        comparison.entrants();
        comparison.rounds();
        comparison.state();
        comparison.places();
        comparison.found
    }

    /// A draft has not been announced, so giving one up needs no reason.
    pub fn needs_reason(&self) -> bool {
        self.consequences
            .iter()
            .any(|change| change.topic != Topic::HandPairingLost)
    }

    /// Whether all that it undoes is the order of the standings.
    pub fn only_moves_places(&self) -> bool {
        self.consequences
            .iter()
            .all(|change| change.topic == Topic::Place)
    }
}

struct Comparison<'a> {
    before: &'a Event,
    after: &'a Event,
    players: HashMap<EntrantId, PlayerId>,
    found: Difference,
    /// Something has changed, other than by play going on, that the standings rest on.
    rewrites_the_past: bool,
}

impl Comparison<'_> {
    fn note(&mut self, change: Change) {
        self.found.changes.push(change);
    }

    fn note_consequence(&mut self, change: Change) {
        self.found.consequences.push(change.clone());
        self.note(change);
    }

    fn note_values(&mut self, about: &Change, before: &Values, after: &Values) {
        for (key, text) in after.differing_from(before).iter() {
            let earlier = before.get(key).unwrap_or_default();
            if earlier != text {
                self.rewrites_the_past = true;
                self.note(about.clone().of(key, earlier.to_owned(), text.to_owned()));
            }
        }
    }

    fn settings(&mut self) {
        let (before, after) = (&self.before.settings, &self.after.settings);
        if before == after {
            return;
        }
        self.note_values(
            &Change::new(Topic::Setting),
            &before.values(),
            &after.values(),
        );
        // With no rounds to show it, the medals themselves move to another game.
        if self.before.finished && !self.before.has_games() && before.games != after.games {
            let change = Change::new(Topic::Setting).of(
                "game",
                before.games.to_text(),
                after.games.to_text(),
            );
            self.found.consequences.push(change);
        }
    }

    fn entrants(&mut self) {
        if self.before.entrants == self.after.entrants {
            return;
        }
        let mut earlier: HashMap<EntrantId, &Entrant> = self
            .before
            .entrants
            .iter()
            .map(|entrant| (entrant.id, entrant))
            .collect();
        for entrant in &self.after.entrants {
            match earlier.remove(&entrant.id) {
                None => self
                    .note(Change::about(Topic::Entered, entrant.player).in_round(entrant.joined)),
                Some(old) if old == entrant => {}
                Some(old) => self.entrant(old, entrant),
            }
        }
        for gone in earlier.into_values().sorted_by_key(|entrant| entrant.id) {
            self.note(Change::about(Topic::StruckOff, gone.player));
        }
    }

    fn entrant(&mut self, old: &Entrant, new: &Entrant) {
        let about = |topic: Topic| Change::about(topic, new.player);
        self.note_values(
            &about(Topic::Entry),
            &old.particulars().values(),
            &new.particulars().values(),
        );
        self.note_values(&about(Topic::Entry), &attendance(old), &attendance(new));
        self.note_values(&about(Topic::Ruling), &rulings(old), &rulings(new));
        if self.before.has_placings() || old.rating != new.starting_rating && self.after.finished {
            let earlier = if self.before.has_placings() {
                old.starting_rating
            } else {
                old.rating
            };
            if earlier != new.starting_rating {
                self.note(about(Topic::Entry).of(
                    "starting-rating",
                    earlier.to_text(),
                    new.starting_rating.to_text(),
                ));
            }
        }

        // The bye of a draft comes and goes with that draft, which has its own entry.
        let issued = self.before.current_round().min(self.after.current_round());
        let logged = |entrant: &Entrant, round: u16| match entrant.byes.get(&round) {
            Some(ByeKind::Allocated) if round > issued => String::new(),
            kind => kind.map(ByeKind::to_string).unwrap_or_default(),
        };
        for round in old.byes.keys().merge(new.byes.keys()).dedup().copied() {
            let (earlier, now) = (logged(old, round), logged(new, round));
            if earlier != now {
                self.rewrites_the_past |= round <= issued;
                self.note(about(Topic::Bye).in_round(round).of("", earlier, now));
            }
        }
    }

    fn rounds(&mut self) {
        let rounds = self
            .before
            .all_rounds()
            .merge_join_by(self.after.all_rounds(), |old, new| {
                old.number.cmp(&new.number)
            });
        for pair in rounds {
            match pair {
                EitherOrBoth::Both(old, new) if old == new => {}
                EitherOrBoth::Both(old, new) => self.round(old, new),
                EitherOrBoth::Left(old) => self.draft_lost(old, Topic::Discarded),
                EitherOrBoth::Right(new) => {
                    let topic = match new.state {
                        RoundState::Draft => Topic::Drafted,
                        RoundState::Published => Topic::Published,
                    };
                    self.note(Change::new(topic).in_round(new.number));
                }
            }
        }
    }

    /// Pairs that were typed by hand are written into the history, so that they can be typed again.
    fn draft_lost(&mut self, old: &Round, topic: Topic) {
        self.note(Change::new(topic).in_round(old.number));
        if old.by_hand {
            let pairs = old
                .boards
                .iter()
                .map(|board| self.seats_text(board))
                .join("; ");
            self.note_consequence(Change::new(Topic::HandPairingLost).in_round(old.number).of(
                "",
                pairs,
                String::new(),
            ));
        }
    }

    fn round(&mut self, old: &Round, new: &Round) {
        let about = |topic: Topic| Change::new(topic).in_round(new.number);
        match (old.state, new.state) {
            (RoundState::Draft, RoundState::Published) => self.note(about(Topic::Published)),
            (RoundState::Published, RoundState::Draft) => self.note(about(Topic::TakenBack)),
            // The engine's own second attempt is one change, however many boards it moved.
            (RoundState::Draft, RoundState::Draft) if !new.by_hand => {
                if !new.outdated && old.boards != new.boards {
                    self.draft_lost(old, Topic::Drafted);
                }
                return;
            }
            _ => {}
        }
        let stays_published =
            old.state == RoundState::Published && new.state == RoundState::Published;
        if stays_published && old.ruleset != new.ruleset {
            let [earlier, now] = [old, new].map(|round| round.ruleset.iter().join(""));
            self.note_consequence(about(Topic::RoundGame).of("", earlier, now));
        }
        if old.started.is_some() != new.started.is_some() {
            self.note(about(Topic::Clock).of(
                "",
                old.started.is_some().to_text(),
                new.started.is_some().to_text(),
            ));
        }
        for pair in old
            .boards
            .iter()
            .merge_join_by(&new.boards, |old, new| old.number.cmp(&new.number))
        {
            let at_table = Change {
                board: Some(pair.into_left().number),
                ..about(Topic::Pairing)
            };
            match pair.left_and_right() {
                (old, new) if old == new => {}
                (Some(old), Some(new)) if old.pair() == new.pair() => {
                    self.games(&at_table, old, new, stays_published)
                }
                (old, new) => self.reseated(&at_table, old, new, stays_published),
            }
        }
    }

    /// A table that has come, gone, or changed its players.
    fn reseated(
        &mut self,
        at_table: &Change,
        old: Option<&Board>,
        new: Option<&Board>,
        stays_published: bool,
    ) {
        let [earlier, now] = [old, new].map(|board| {
            board
                .map(|board| self.seats_text(board))
                .unwrap_or_default()
        });
        let pairing = at_table.clone().of("", earlier, now);
        if stays_published && old.is_some() {
            self.rewrites_the_past = true;
            self.note_consequence(pairing);
        } else {
            self.note(pairing);
        }
        for (board, is_gone) in [(old, true), (new, false)] {
            let Some(board) = board else { continue };
            for (game, number) in board
                .games
                .iter()
                .zip(1..)
                .filter(|(game, _)| game.result.is_some())
            {
                let change = self.about_game(at_table, Topic::Result, board, game, number);
                match (is_gone, stays_published) {
                    (true, true) => {
                        self.note_consequence(change.of("", result_text(game), String::new()))
                    }
                    (true, false) => self.note(change.of("", result_text(game), String::new())),
                    (false, _) => self.note(change.of("", String::new(), result_text(game))),
                }
            }
        }
    }

    /// The same two players at the same table.
    fn games(&mut self, at_table: &Change, old: &Board, new: &Board, stays_published: bool) {
        let is_past = at_table
            .round
            .is_some_and(|round| round < self.before.current_round());
        for (pair, number) in old.games.iter().zip_longest(&new.games).zip(1..) {
            match pair {
                EitherOrBoth::Both(earlier, now) => {
                    let about =
                        |this: &Self, topic| this.about_game(at_table, topic, new, now, number);
                    let mut earlier = earlier.clone();
                    if old.seats_in(&earlier) != new.seats_in(now) {
                        self.note(about(self, Topic::SidesSwapped));
                        earlier = earlier.flipped();
                    }
                    if Report::of(&earlier) != Report::of(now) {
                        self.rewrites_the_past |=
                            is_past && earlier.result.is_some() && !earlier.provisional;
                        self.note(about(self, Topic::Result).of(
                            "",
                            result_text(&earlier),
                            result_text(now),
                        ));
                    }
                    if earlier.rated_as != now.rated_as {
                        let [earlier, now] =
                            [earlier.rated_as, now.rated_as].map(|outcome| outcome.iter().join(""));
                        self.note(about(self, Topic::RatedAs).of("", earlier, now));
                    }
                }
                EitherOrBoth::Left(gone) if gone.result.is_some() => {
                    let change = self.about_game(at_table, Topic::Result, old, gone, number);
                    let change = change.of("", result_text(gone), String::new());
                    if stays_published {
                        self.note_consequence(change)
                    } else {
                        self.note(change)
                    }
                }
                EitherOrBoth::Right(added) if added.result.is_some() => {
                    let change = self.about_game(at_table, Topic::Result, new, added, number);
                    self.note(change.of("", String::new(), result_text(added)));
                }
                EitherOrBoth::Left(_) | EitherOrBoth::Right(_) => {}
            }
        }
    }

    fn state(&mut self) {
        for stage in self
            .after
            .stages
            .iter()
            .filter(|stage| !self.before.stages.contains(stage))
        {
            let groups = stage
                .groups
                .iter()
                .map(|group| group.iter().map(|id| self.mention(*id)).join(", "))
                .join("; ");
            self.note(Change::new(Topic::Stage).in_round(stage.first_round).of(
                "",
                String::new(),
                groups,
            ));
        }
        match (self.before.finished, self.after.finished) {
            (false, true) => self.note(Change::new(Topic::Finished)),
            (true, false) => self.note_consequence(Change::new(Topic::Reopened)),
            _ => {}
        }
        match (self.before.removed, self.after.removed) {
            (false, true) => self.note(Change::new(Topic::Removed)),
            (true, false) => self.note(Change::new(Topic::Restored)),
            _ => {}
        }
    }

    fn places(&mut self) {
        if self.after.finished {
            self.placings();
        } else if self.rewrites_the_past
            && !self.before.finished
            && self.before.has_games()
            && self.before.current_round() == self.after.current_round()
        {
            let ranks = |event: &Event| -> HashMap<EntrantId, u32> {
                event
                    .standings()
                    .lines
                    .iter()
                    .map(|line| (event.entrants[line.player].id, line.rank))
                    .collect()
            };
            self.moved(&ranks(self.before), &ranks(self.after));
        }
    }

    /// The first medals are news. Any later change to what was fixed is a consequence.
    fn placings(&mut self) {
        let was_announced =
            self.before.has_placings() && (self.before.finished || self.before.has_games());
        let fixed = |event: &Event| -> HashMap<EntrantId, Placing> {
            event
                .entrants
                .iter()
                .filter_map(|entrant| Some((entrant.id, entrant.placing.clone()?)))
                .collect()
        };
        let earlier = if was_announced {
            fixed(self.before)
        } else {
            HashMap::new()
        };
        let now = fixed(self.after);
        if earlier == now {
            return;
        }
        let best_first = earlier
            .keys()
            .chain(now.keys())
            .unique()
            .sorted_by_key(|id| (now.get(id).map_or(u32::MAX, |placing| placing.rank), **id));
        for id in best_first {
            let [old, new] = [earlier.get(id), now.get(id)];
            let categories = old
                .into_iter()
                .chain(new)
                .flat_map(|placing| placing.category_medals.keys())
                .unique();
            for category in [None].into_iter().chain(categories.map(Some)) {
                let [old, new] = [old, new].map(|placing| {
                    placing
                        .and_then(|placing| placing.medal_in(category))
                        .iter()
                        .join("")
                });
                if old != new {
                    let change =
                        self.about(Topic::Medal, *id)
                            .of(&category.iter().join(""), old, new);
                    if was_announced {
                        self.note_consequence(change)
                    } else {
                        self.note(change)
                    }
                }
            }
        }
        if was_announced {
            let ranks = |placings: &HashMap<EntrantId, Placing>| {
                placings
                    .iter()
                    .map(|(id, placing)| (*id, placing.rank))
                    .collect()
            };
            self.moved(&ranks(&earlier), &ranks(&now));
        }
    }

    fn moved(&mut self, earlier: &HashMap<EntrantId, u32>, now: &HashMap<EntrantId, u32>) {
        let mut moved = earlier
            .keys()
            .chain(now.keys())
            .unique()
            .copied()
            .collect_vec();
        moved.retain(|id| earlier.get(id) != now.get(id));
        moved.sort_by_key(|id| {
            (
                now.get(id)
                    .into_iter()
                    .chain(earlier.get(id))
                    .min()
                    .copied(),
                now.get(id).copied(),
                *id,
            )
        });
        for id in moved.iter().take(MOST_PLACES_NAMED) {
            let [old, new] = [earlier, now].map(|ranks| ranks.get(id).copied().to_text());
            self.note_consequence(self.about(Topic::Place, *id).of("", old, new));
        }
        if moved.len() > MOST_PLACES_NAMED {
            let others = (moved.len() - MOST_PLACES_NAMED).to_string();
            self.note_consequence(Change::new(Topic::Place).of("others", String::new(), others));
        }
    }

    fn about(&self, topic: Topic, entrant: EntrantId) -> Change {
        Change {
            player: self.players.get(&entrant).copied(),
            ..Change::new(topic)
        }
    }

    fn about_game(
        &self,
        at_table: &Change,
        topic: Topic,
        board: &Board,
        game: &Game,
        number: u16,
    ) -> Change {
        let [player, opponent] = board
            .seats_in(game)
            .map(|seat| self.players.get(&seat).copied());
        Change {
            topic,
            game: Some(number),
            player,
            opponent,
            ..at_table.clone()
        }
    }

    fn mention(&self, entrant: EntrantId) -> String {
        self.players
            .get(&entrant)
            .copied()
            .map(mention)
            .unwrap_or_default()
    }

    fn seats_text(&self, board: &Board) -> String {
        board.seats.map(|seat| self.mention(seat)).join(" – ")
    }
}

fn attendance(entrant: &Entrant) -> Values {
    let facts = [
        ("joined", entrant.joined.to_text()),
        ("withdrawn", entrant.withdrawn.to_text()),
        ("checked-in", entrant.checked_in.to_text()),
    ];
    facts.into_iter().collect()
}

fn rulings(entrant: &Entrant) -> Values {
    let mut values = entrant.rulings.values();
    for settler in [super::TieSettler::PlayOff, super::TieSettler::Lot] {
        let order = entrant.tie_order.filter(|order| order.by == settler);
        values.set(
            &format!("by-{settler}"),
            order.map(|order| order.place).to_text(),
        );
    }
    values
}

/// The result with its details, such as `1-0 (25:20) time`.
fn result_text(game: &Game) -> String {
    let parts = [
        game.result.map(|result| result.code().to_owned()),
        Report::of(game)
            .seeds_text()
            .map(|seeds| format!("({seeds})")),
        game.ending.map(|ending| ending.to_string()),
        game.provisional.then(|| "provisional".to_owned()),
    ];
    parts.into_iter().flatten().join(" ")
}
