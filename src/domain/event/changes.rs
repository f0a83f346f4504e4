//! The difference between two states of an event. The change log is made of these, so nothing can go unlogged.

use std::collections::HashMap;

use itertools::{EitherOrBoth, Itertools};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Board, Entrant, Event, Game, GameAddress, Report, Round, RoundState, Settings};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::outcome::ByeKind;

/// What a change is about. These codes are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Created,
    Setting,
    Entered,
    StruckOff,
    Entry,
    Bye,
    Drafted,
    Discarded,
    Published,
    TakenBack,
    Pairing,
    Breach,
    Clock,
    Result,
    RatedAs,
    Finished,
    Reopened,
    Removed,
    Restored,
    Record,
    Submission,
    Player,
    Festival,
    Ratings,
    Account,
    Staff,
    Site,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub topic: Topic,
    /// Which setting or detail, where the topic has several.
    pub field: String,
    pub round: Option<u16>,
    pub board: Option<u32>,
    pub game: Option<u16>,
    pub player: Option<PlayerId>,
    pub before: String,
    pub after: String,
}

impl Change {
    pub fn new(topic: Topic) -> Self {
        Self {
            topic,
            field: String::new(),
            round: None,
            board: None,
            game: None,
            player: None,
            before: String::new(),
            after: String::new(),
        }
    }

    #[must_use]
    pub fn of(self, field: &str, before: String, after: String) -> Self {
        Self {
            field: field.to_owned(),
            before,
            after,
            ..self
        }
    }

    #[must_use]
    pub fn in_round(self, round: u16) -> Self {
        Self {
            round: Some(round),
            ..self
        }
    }

    #[must_use]
    pub fn at(self, address: GameAddress) -> Self {
        Self {
            board: Some(address.board),
            game: Some(address.game),
            ..self.in_round(address.round)
        }
    }
}

/// Stands for a player in a logged value, so that erasing a name erases it from the history too.
/// It is set off by a control character, which no typed text holds.
pub fn mention(player: PlayerId) -> String {
    format!("\u{1f}{player}\u{1f}")
}

pub fn replace_mentions(text: &str, mut name: impl FnMut(PlayerId) -> String) -> String {
    let parts = text.split('\u{1f}').enumerate();
    parts
        .map(|(place, part)| {
            part.parse()
                .ok()
                .filter(|_| place % 2 == 1)
                .map_or_else(|| part.to_owned(), |id| name(PlayerId(id)))
        })
        .collect()
}

impl Event {
    pub fn changes_since(&self, before: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.settings != before.settings {
            changes.extend(differences(
                Change::new(Topic::Setting),
                before.settings.facts(),
                self.settings.facts(),
            ));
        }
        let earlier: HashMap<EntrantId, &Entrant> = before
            .entrants
            .iter()
            .map(|entrant| (entrant.id, entrant))
            .collect();
        let about = |topic: Topic, entrant: &Entrant| Change {
            player: Some(entrant.player),
            ..Change::new(topic)
        };
        for entrant in &self.entrants {
            match earlier.get(&entrant.id) {
                None => changes.push(about(Topic::Entered, entrant).in_round(entrant.joined)),
                Some(old) if *old == entrant => {}
                Some(old) => {
                    changes.extend(differences(
                        about(Topic::Entry, entrant),
                        old.facts(),
                        entrant.facts(),
                    ));
                    changes.extend(bye_changes(
                        &about(Topic::Bye, entrant),
                        old,
                        entrant,
                        before.current_round().min(self.current_round()),
                    ));
                }
            }
        }
        let indices = self.indices();
        changes.extend(
            before
                .entrants
                .iter()
                .filter(|old| !indices.contains_key(&old.id))
                .map(|old| about(Topic::StruckOff, old)),
        );
        for pair in before
            .all_rounds()
            .merge_join_by(self.all_rounds(), |old, new| old.number.cmp(&new.number))
        {
            match pair {
                EitherOrBoth::Both(old, new) if old == new => {}
                EitherOrBoth::Both(old, new) => {
                    changes.extend(self.round_changes(before, old, new))
                }
                EitherOrBoth::Left(old) => {
                    changes.push(Change::new(Topic::Discarded).in_round(old.number))
                }
                EitherOrBoth::Right(new) if new.state == RoundState::Draft => {
                    changes.push(Change::new(Topic::Drafted).in_round(new.number))
                }
                EitherOrBoth::Right(new) => {
                    changes.push(Change::new(Topic::Published).in_round(new.number))
                }
            }
        }
        let flags = [
            (
                before.finished,
                self.finished,
                Topic::Finished,
                Topic::Reopened,
            ),
            (
                before.removed,
                self.removed,
                Topic::Removed,
                Topic::Restored,
            ),
        ];
        changes.extend(
            flags
                .into_iter()
                .filter(|(old, new, ..)| old != new)
                .map(|(_, new, on, off)| Change::new(if new { on } else { off })),
        );
        changes
    }

    fn round_changes(&self, before: &Self, old: &Round, new: &Round) -> Vec<Change> {
        let about = |topic: Topic| Change::new(topic).in_round(new.number);
        let mut changes = Vec::new();
        match (old.state, new.state) {
            (RoundState::Draft, RoundState::Published) => changes.push(about(Topic::Published)),
            (RoundState::Published, RoundState::Draft) => changes.push(about(Topic::TakenBack)),
            // The engine's own second attempt is one change, however many boards it moved.
            (RoundState::Draft, RoundState::Draft) if !new.by_hand => {
                return (!new.outdated && old.boards != new.boards)
                    .then(|| about(Topic::Drafted))
                    .into_iter()
                    .collect();
            }
            _ => {}
        }
        if old.started.is_some() != new.started.is_some() {
            changes.push(about(Topic::Clock).of(
                "",
                flag(old.started.is_some()),
                flag(new.started.is_some()),
            ));
        }
        for pair in old
            .boards
            .iter()
            .merge_join_by(&new.boards, |old, new| old.number.cmp(&new.number))
        {
            let number = pair.clone().into_left().number;
            let (old, new) = pair.left_and_right();
            if old == new {
                continue;
            }
            let on_board = |topic: Topic| Change {
                board: Some(number),
                ..about(topic)
            };
            if old.map(|board| board.seats) != new.map(|board| board.seats) {
                changes.push(on_board(Topic::Pairing).of(
                    "",
                    before.mention_seats(old),
                    self.mention_seats(new),
                ));
            }
            let games = old
                .into_iter()
                .flat_map(|board| &board.games)
                .zip_longest(new.into_iter().flat_map(|board| &board.games));
            for (game, pair) in (1..=u16::MAX).zip(games) {
                let (old, new) = pair.map_any(Game::facts, Game::facts).or_default();
                let topics = [Topic::Result, Topic::RatedAs]
                    .into_iter()
                    .zip(old.into_iter().zip(new));
                changes.extend(topics.filter(|(_, (old, new))| old != new).map(
                    |(topic, (old, new))| Change {
                        game: Some(game),
                        ..on_board(topic).of("", old, new)
                    },
                ));
            }
        }
        changes
    }

    pub fn mention_seats(&self, board: Option<&Board>) -> String {
        let seats = board.into_iter().flat_map(|board| board.seats);
        seats
            .filter_map(|id| self.entrant(id))
            .map(|entrant| mention(entrant.player))
            .join(" – ")
    }
}

type Fact = (&'static str, String);

fn differences(
    template: Change,
    before: Vec<Fact>,
    after: Vec<Fact>,
) -> impl Iterator<Item = Change> {
    let changed = before
        .into_iter()
        .zip(after)
        .filter(|(old, new)| old != new);
    changed.map(move |((field, old), (_, new))| template.clone().of(field, old, new))
}

/// The bye of a draft comes and goes with that draft, which has its own entry.
fn bye_changes(template: &Change, old: &Entrant, new: &Entrant, issued: u16) -> Vec<Change> {
    let kind = |entrant: &Entrant, round: u16| {
        text(
            entrant
                .byes
                .get(&round)
                .filter(|kind| round <= issued || **kind != ByeKind::Allocated),
        )
    };
    let rounds = old.byes.keys().merge(new.byes.keys()).dedup().copied();
    let changes = rounds.map(|round| {
        template
            .clone()
            .in_round(round)
            .of("", kind(old, round), kind(new, round))
    });
    changes
        .filter(|change| change.before != change.after)
        .collect()
}

fn text(value: Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}

fn flag(set: bool) -> String {
    if set { "✓" } else { "" }.to_owned()
}

impl Game {
    /// The result with its details, such as `1-0 (25:20) time`, and any correction for ratings.
    fn facts(&self) -> [String; 2] {
        let seeds = Report::of(self)
            .seeds_text()
            .map(|seeds| format!("({seeds})"));
        let parts = [
            self.result.map(|result| result.code().to_owned()),
            seeds,
            self.ending.map(|ending| ending.to_string()),
            self.provisional.then(|| "provisional".to_owned()),
        ];
        [parts.into_iter().flatten().join(" "), text(self.rated_as)]
    }
}

impl Entrant {
    fn facts(&self) -> Vec<Fact> {
        vec![
            ("name", self.name.clone()),
            (
                "country",
                text(self.country.as_ref().map(|country| country.typed())),
            ),
            ("club", text(self.club.as_ref())),
            ("family", text(self.family.as_ref())),
            ("rating", text(self.rating)),
            ("categories", self.categories.iter().join(", ")),
            ("joined", self.joined.to_string()),
            ("withdrawn", flag(self.withdrawn)),
            ("checked-in", flag(self.checked_in)),
            ("fixed-table", text(self.fixed_table)),
            ("medal-ruling", text(self.medal_ruling)),
        ]
    }
}

impl Settings {
    fn facts(&self) -> Vec<Fact> {
        vec![
            ("name", self.name.clone()),
            ("date", text(self.date)),
            ("festival", text(self.festival)),
            ("series", text(self.series.as_ref())),
            ("game", self.games.iter().join(", ")),
            ("format", self.format.to_string()),
            ("rounds", self.rounds.to_string()),
            ("win", self.scoring.win.to_string()),
            ("draw", self.scoring.draw.to_string()),
            ("loss", self.scoring.loss.to_string()),
            ("bye", self.scoring.bye.to_string()),
            ("absent", self.scoring.absent.to_string()),
            ("missed-round", self.missed_round.to_string()),
            ("match-games", self.matches.games.to_string()),
            ("best-of", flag(self.matches.best_of)),
            ("match-scoring", self.matches.scored.to_string()),
            ("tiebreaks", self.tiebreaks.iter().join(", ")),
            ("seeding", self.seeding.to_string()),
            ("accelerated", flag(self.accelerated)),
            ("apart-club", flag(self.keep_apart.club)),
            ("apart-country", flag(self.keep_apart.country)),
            ("apart-family", flag(self.keep_apart.family)),
            ("drawn-match", self.drawn_match.to_string()),
            ("third-place", self.third_place.to_string()),
            ("shared-cancels", flag(self.shared_medal_cancels_next)),
            ("podiums", self.podiums.iter().join(", ")),
            ("team-size", self.team_size.to_string()),
            ("round-minutes", text(self.round_minutes)),
            ("rated", flag(self.rated)),
            ("public", flag(self.public)),
        ]
    }
}
