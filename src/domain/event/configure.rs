//! Changing an event's settings.

use super::{Event, Refusal, Settings, TieBreaks};
use crate::domain::message::Message;
use crate::domain::setting::{Declared, Section};

/// The settings that give the rounds their meaning, and so are fixed once one has been issued.
const FIXED_BY_PLAY: [&str; 5] = [
    "format",
    "match-games",
    "best-of",
    "accelerated",
    "drawn-match",
];

impl Event {
    /// Takes an organiser's settings, unless they make no sense or would change the meaning of rounds already issued.
    pub fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        let known = self.settings.absurdities();
        let mut absurdities = settings.absurdities();
        absurdities.retain(|absurdity| !known.contains(absurdity));
        if !absurdities.is_empty() && settings.problems().is_empty() {
            return Err(Refusal::Settings(absurdities));
        }
        self.adopt_settings(settings)
    }

    /// As [`Self::configure`], for an event that was played elsewhere, under whatever rules.
    pub fn adopt_settings(&mut self, mut settings: Settings) -> Result<(), Refusal> {
        let changed = settings.values().differing_from(&self.settings.values());
        let keys: Vec<&str> = changed.iter().map(|(key, _)| key).collect();
        if keys.is_empty() {
            return Ok(());
        }
        let sections: Vec<Section> = keys
            .iter()
            .filter_map(|key| Settings::section_of(key))
            .collect();
        let changes_only_labels = sections
            .iter()
            .all(|section| matches!(section, Section::General | Section::Listing));
        let changes_the_shape = keys.iter().any(|key| FIXED_BY_PLAY.contains(key));
        let changes_the_pairing = sections.iter().any(|section| {
            matches!(
                section,
                Section::Format | Section::Scoring | Section::Pairing
            )
        });

        self.ensure_workable(&settings)?;
        if self.finished && !changes_only_labels {
            return Err(Refusal::Finished);
        }
        let begun = self.stages.len() - 1;
        let keeps_begun_stages =
            settings.later_formats.get(..begun) == self.settings.later_formats.get(..begun);
        if self.has_games() && changes_the_shape || !keeps_begun_stages {
            return Err(Refusal::FormatFixed);
        }
        let played = self.rounds_played_in_first_stage();
        if keys.contains(&"rounds")
            && settings
                .format
                .set_rounds()
                .is_some_and(|rounds| rounds < played)
        {
            return Err(Refusal::FewerRoundsThanPlayed(played));
        }

        // The usual tie-breaks follow the game, but a finished event keeps those that gave its places.
        if self.finished && settings.tiebreaks() != self.settings.tiebreaks() {
            settings.tiebreak_order = TieBreaks::Own(self.settings.tiebreaks());
        }
        self.relabel_rounds(&settings);
        self.settings = settings;
        if changes_the_shape || self.next_round() > self.planned_rounds() {
            self.discard_draft();
        }
        if changes_the_pairing {
            self.cancel_impossible_bookings();
            self.reseed();
            self.outdate_draft();
        }
        if keys.contains(&"third-place") {
            self.redraw();
        }
        Ok(())
    }

    /// A warning for a Swiss with so many rounds that it may run out of legal pairings.
    pub fn size_warning(&self) -> Option<Message> {
        if self.finished || self.next_round() > self.planned_rounds() {
            return None;
        }
        self.current_groups()
            .iter()
            .find_map(|group| group.format.size_warning(group))
    }

    /// An older version may have stored a value that is now refused. That is no reason to refuse another change.
    fn ensure_workable(&self, settings: &Settings) -> Result<(), Refusal> {
        let known = self.settings.problems();
        let mut problems = settings.problems();
        problems.retain(|problem| !known.contains(problem));
        if !problems.is_empty() {
            return Err(Refusal::Settings(problems));
        }
        Ok(())
    }

    /// A round played in a game of its own, as an import can have, keeps it.
    fn relabel_rounds(&mut self, settings: &Settings) {
        for round in self.unnumbered.iter_mut().chain(&mut self.rounds) {
            if round.ruleset.as_ref() == self.settings.game_in_round(round.number) {
                round.ruleset = settings.game_in_round(round.number).cloned();
            }
        }
    }

    fn rounds_played_in_first_stage(&self) -> u16 {
        match self.stages.get(1) {
            Some(second) => second.first_round.saturating_sub(1),
            None => self.current_round(),
        }
    }
}
