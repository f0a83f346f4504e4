//! Who takes part, and under which start number.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeSet, HashSet};

use super::stage::Group;
use super::{Category, Entrant, Event, MOST_ENTRANTS, Particulars, Refusal, Seeding, Settings};
use crate::domain::edit::Edit;
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::name;

impl Event {
    /// Why nobody can be entered, if anything. A latecomer may still be given a table in a last round that is under way.
    pub fn ready_for_entries(&self) -> Result<(), Refusal> {
        self.ensure_open()?;
        let has_groups = self.stages.iter().any(|stage| !stage.groups.is_empty());
        if self.is_draw_fixed() || self.has_games() && has_groups {
            return Err(Refusal::DrawIsFixed);
        }
        let is_under_way = self
            .published_rounds()
            .last()
            .is_none_or(|round| round.open_boards().next().is_some());
        if self.next_round() > self.planned_rounds() && !is_under_way {
            return Err(Refusal::TooLateToEnter);
        }
        Ok(())
    }

    /// Adds entrants from the next round on, giving each its id. A player who is already entered is passed over.
    /// Once play has begun they take the next start numbers, so that nobody else's changes.
    pub fn enter(&mut self, newcomers: impl IntoIterator<Item = Entrant>) -> Result<(), Refusal> {
        let mut entered: HashSet<PlayerId> =
            self.entrants.iter().map(|entrant| entrant.player).collect();
        let newcomers: Vec<Entrant> = newcomers
            .into_iter()
            .filter(|entrant| entered.insert(entrant.player))
            .collect();
        if newcomers.is_empty() {
            return Ok(());
        }
        self.ready_for_entries()?;
        if entered.len() > MOST_ENTRANTS {
            return Err(Refusal::TooManyEntrants);
        }
        let joined = self.next_round();
        let entered_late = self.has_games();
        for newcomer in newcomers {
            self.append(Entrant {
                joined,
                entered_late,
                ..newcomer
            });
        }
        self.reseed();
        self.fit_draft_to_field();
        Ok(())
    }

    /// Changes an entrant's details. A finished event allows it, as names, countries and categories get corrected late.
    pub fn edit_entrant(&mut self, id: EntrantId, edit: &Edit) -> Result<(), Refusal> {
        let saved = self.find_entrant(id)?.particulars();
        let particulars = edit.apply_to(&saved)?;
        if particulars == saved {
            return Ok(());
        }
        particulars.check()?;
        let labels_only = Particulars {
            name: saved.name.clone(),
            categories: saved.categories.clone(),
            ..particulars.clone()
        };
        let changes_categories = particulars.categories != saved.categories;
        self.entrant_mut(id)?.set_particulars(particulars);
        self.reseed();
        if labels_only != saved {
            self.outdate_draft();
        }
        if changes_categories {
            self.award_category_medals();
        }
        Ok(())
    }

    /// Deletes an entry made by mistake. Someone who has been paired can only withdraw.
    pub fn strike_off(&mut self, id: EntrantId) -> Result<(), Refusal> {
        self.ensure_open()?;
        if self.entrant(id).is_none() {
            return Ok(());
        }
        if !self.can_strike_off(id) {
            return Err(Refusal::HasPlayed);
        }
        self.remove_entrants(|entrant| entrant.id == id);
        self.fit_draft_to_field();
        Ok(())
    }

    /// Once play has begun, only the last number can go: any other would change the numbers below it.
    pub fn can_strike_off(&self, id: EntrantId) -> bool {
        if !self.has_games() {
            return true;
        }
        let Some(last) = self.entrants.last().filter(|last| last.id == id) else {
            return false;
        };
        let has_sat = self
            .issued_rounds()
            .any(|round| round.board_of(id).is_some());
        let has_had_a_bye = last.byes.range(..self.next_round()).next().is_some();
        !has_sat && !has_had_a_bye
    }

    /// Gives an entrant a start number by hand. From then on the order is the arbiter's.
    pub fn renumber(&mut self, id: EntrantId, number: usize) -> Result<(), Refusal> {
        let from = self
            .entrants
            .iter()
            .position(|entrant| entrant.id == id)
            .ok_or(Refusal::NoSuchEntrant)?;
        let to = number.clamp(1, self.entrants.len()) - 1;
        if from == to {
            return Ok(());
        }
        if self.has_games() || self.finished {
            return Err(Refusal::NumbersFixed);
        }
        let entrant = self.entrants.remove(from);
        self.entrants.insert(to, entrant);
        self.settings.seeding = Seeding::Hand;
        self.outdate_draft();
        Ok(())
    }

    /// Takes the site's own ratings, until play begins.
    pub fn set_site_ratings(&mut self, rating_of: impl Fn(PlayerId) -> Option<u16>) {
        if self.has_games() || self.finished {
            return;
        }
        for entrant in &mut self.entrants {
            entrant.site_rating = rating_of(entrant.player);
        }
        self.reseed();
    }

    /// Takes the categories that follow from a festival's age limits, until the event is finished.
    pub fn set_categories(&mut self, categories_of: impl Fn(&Entrant) -> BTreeSet<Category>) {
        if self.finished {
            return;
        }
        for entrant in &mut self.entrants {
            entrant.categories = categories_of(entrant);
        }
    }

    /// Points entries at other records in the register, as after a merge.
    pub fn reassign_players(&mut self, new_record: impl Fn(PlayerId) -> PlayerId) {
        for entrant in &mut self.entrants {
            entrant.player = new_record(entrant.player);
        }
    }

    /// Leaves nothing of a player but `name` and the country that any medal counted for.
    pub fn anonymise(&mut self, player: PlayerId, name: &str) {
        for entrant in self
            .entrants
            .iter_mut()
            .filter(|entrant| entrant.player == player)
        {
            name.clone_into(&mut entrant.name);
            entrant.club = None;
            entrant.family = None;
        }
    }

    /// Gives the entrant an id that nobody has had, and the last start number.
    pub(super) fn append(&mut self, entrant: Entrant) -> EntrantId {
        self.last_entrant_id = EntrantId(self.last_entrant_id.0.saturating_add(1));
        self.entrants.push(Entrant {
            id: self.last_entrant_id,
            ..entrant
        });
        self.last_entrant_id
    }

    pub(super) fn remove_entrants(&mut self, goes: impl Fn(&Entrant) -> bool) {
        let gone: HashSet<EntrantId> = self
            .entrants
            .extract_if(.., |entrant| goes(entrant))
            .map(|entrant| entrant.id)
            .collect();
        for group in self.stages.iter_mut().flat_map(|stage| &mut stage.groups) {
            group.retain(|id| !gone.contains(id));
        }
    }

    /// Start numbers follow the seeding until play begins.
    pub(super) fn reseed(&mut self) {
        let is_before =
            |left: &Entrant, right: &Entrant| seed_order(&self.settings, left, right).is_le();
        if self.has_games() || self.finished || self.entrants.is_sorted_by(is_before) {
            return;
        }
        self.entrants
            .sort_by(|left, right| seed_order(&self.settings, left, right));
        self.outdate_draft();
    }
}

impl Group<'_> {
    /// The members as the Dutch system ranks them: by start number, with each late entry slipped in by its seeding.
    pub fn pairing_order(&self) -> Vec<usize> {
        let entrants = &self.event.entrants;
        if *self.span.start() > 1 {
            return self.members.clone();
        }
        let (late, mut order): (Vec<usize>, Vec<usize>) = self
            .members
            .iter()
            .partition(|index| entrants[**index].entered_late);
        for index in late {
            let is_seeded_lower = |other: &usize| {
                seed_order(&self.event.settings, &entrants[index], &entrants[*other]).is_lt()
            };
            let place = order
                .iter()
                .position(is_seeded_lower)
                .unwrap_or(order.len());
            order.insert(place, index);
        }
        order
    }
}

fn seed_order(settings: &Settings, left: &Entrant, right: &Entrant) -> Ordering {
    let rating = |entrant: &Entrant| Reverse(entrant.seeding_rating(settings.seeding));
    match settings.seeding {
        Seeding::EnteredRating | Seeding::SiteRating => rating(left)
            .cmp(&rating(right))
            .then_with(|| name::order(&left.name, &right.name)),
        Seeding::Lot => left.lot(settings.lot).cmp(&right.lot(settings.lot)),
        Seeding::Hand => Ordering::Equal,
    }
}
