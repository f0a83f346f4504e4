//! Checking and changing an event's settings.

use super::{Event, Format, MOST_GAMES_IN_A_MATCH, MOST_ROUNDS, Settings};
use crate::domain::date;
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::pairing::round_robin;
use crate::domain::points::Points;
use crate::message;

const MOST_TIEBREAKS: usize = 12;
const MOST_POINTS: Points = Points::from_hundredths(10_000);

impl Settings {
    /// Everything that is wrong, not only the first thing.
    pub fn problems(&self) -> Vec<Message> {
        let scoring = &self.scoring;
        let ordered = scoring.loss <= scoring.draw
            && scoring.draw <= scoring.win
            && scoring.loss < scoring.win;
        let bounded = scoring.win <= MOST_POINTS
            && scoring.bye.max(scoring.absent) <= scoring.win
            && self.missed_round <= self.round_scoring().win;
        let halves = scoring.win == scoring.draw * 2 && scoring.loss == Points::ZERO;
        let short = |text: &str| (1..=name::LONGEST).contains(&text.chars().count());
        let checks = [
            (
                short(&self.name),
                message!("refused-name", limit = name::LONGEST),
            ),
            (
                (1..=MOST_ROUNDS).contains(&self.rounds),
                message!("refused-rounds", limit = MOST_ROUNDS),
            ),
            (
                (1..=MOST_GAMES_IN_A_MATCH).contains(&self.matches.games),
                message!("refused-match", limit = MOST_GAMES_IN_A_MATCH),
            ),
            (
                ordered && bounded,
                message!("refused-scoring", limit = MOST_POINTS),
            ),
            (
                halves || !self.accelerated,
                message!("refused-acceleration"),
            ),
            (
                self.series.iter().all(|title| short(title))
                    && self.games.iter().all(|game| short(game.game_id())),
                message!("refused-name", limit = name::LONGEST),
            ),
            (
                self.tiebreaks.len() <= MOST_TIEBREAKS,
                message!("refused-tiebreaks", limit = MOST_TIEBREAKS),
            ),
            (self.team_size > 0, message!("refused-team-size")),
        ];
        checks
            .into_iter()
            .filter(|(holds, _)| !holds)
            .map(|(_, problem)| problem)
            .chain(self.date.and_then(|day| date::check(day).err()))
            .collect()
    }
}

impl Event {
    /// Takes new settings, unless they would change the meaning of rounds already issued.
    pub fn configure(&mut self, settings: Settings) -> Result<(), Vec<Message>> {
        let old = &self.settings;
        let labels_only = Settings {
            name: old.name.clone(),
            date: old.date,
            festival: old.festival,
            series: old.series.clone(),
            games: old.games.clone(),
            team_size: old.team_size,
            rated: old.rated,
            public: old.public,
            ..settings.clone()
        };
        let shape = |settings: &Settings| {
            (
                settings.format,
                settings.matches.games,
                settings.matches.best_of,
                settings.accelerated,
                settings.drawn_match,
            )
        };
        let mut problems = settings.problems();
        if self.finished && labels_only != *old {
            problems.push(message!("refused-finished"));
        } else if self.has_games() && shape(&settings) != shape(old) {
            problems.push(message!("refused-format-fixed"));
        } else if settings.format == Format::Swiss && settings.rounds < self.current_round() {
            problems.push(message!(
                "refused-rounds-played",
                rounds = self.current_round()
            ));
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        if settings == *old {
            return Ok(());
        }
        if shape(&settings) != shape(old)
            || settings.rounds < self.next_round() && settings.format == Format::Swiss
        {
            self.discard_draft();
        }
        // A round played in a game of its own, as an import can have, keeps it.
        for round in self.unnumbered.iter_mut().chain(&mut self.rounds) {
            if round.ruleset.as_ref() == self.settings.game_in_round(round.number) {
                round.ruleset = settings.game_in_round(round.number).cloned();
            }
        }
        self.settings = settings;
        self.field_changed();
        Ok(())
    }

    pub fn planned_rounds(&self) -> u16 {
        let field = self.drawn_field().len();
        let rounds = match self.settings.format {
            Format::Swiss => usize::from(self.settings.rounds),
            Format::RoundRobin => round_robin::rounds(field),
            Format::DoubleRoundRobin => round_robin::rounds(field) * 2,
            Format::KnockOut => field.next_power_of_two().trailing_zeros() as usize,
        };
        u16::try_from(rounds)
            .unwrap_or(u16::MAX)
            .max(self.current_round())
    }

    /// A warning for a Swiss with so many rounds that it may run out of legal pairings.
    pub fn size_warning(&self) -> Option<Message> {
        let players = self
            .entrants
            .iter()
            .filter(|entrant| !entrant.withdrawn)
            .count();
        let rounds = usize::from(self.settings.rounds);
        if self.settings.format != Format::Swiss
            || players < 2
            || self.finished
            || self.next_round() > self.settings.rounds
        {
            None
        } else if rounds > round_robin::rounds(players) {
            Some(message!(
                "warning-too-many-rounds",
                players = players,
                rounds = rounds,
                most = round_robin::rounds(players)
            ))
        } else if rounds > players.div_ceil(2) && !self.has_games() {
            // While everyone has yet to meet half of the field, a pairing without rematches is sure to exist.
            Some(message!(
                "warning-tight-field",
                players = players,
                rounds = rounds
            ))
        } else {
            None
        }
    }
}
