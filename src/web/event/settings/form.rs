//! The parts of the settings form that are more than one field: games with their rules, tie-breaks and categories.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::VariantArray;

use crate::app::Result;
use crate::domain::event::{Category, Format, MOST_ROUNDS, Settings, TieBreaks};
use crate::domain::name;
use crate::domain::rules::{Ruleset, Variant};
use crate::domain::setting::{Declaration, Declared, Section, Text, Values};
use crate::domain::standings::{Preset, TieBreak};
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::view::edits::Form;

pub const OTHER_GAME: &str = "other";
const PRESET: &str = "tiebreak-preset";

impl Form for Settings {
    fn all_declarations() -> Vec<Declaration> {
        let formats = Format::all();
        let all = Self::declarations()
            .into_iter()
            .chain(formats.iter().flat_map(Format::declarations));
        all.filter(|declared| declared.section != Section::Internal)
            .unique_by(|declared| declared.key)
            .collect()
    }

    fn write_own(&self, form: &mut Fields) {
        // So that choosing another format shows its defaults.
        let own = self.values();
        for (key, text) in Format::all()
            .iter()
            .map(Format::values)
            .collect_vec()
            .iter()
            .flat_map(Values::iter)
        {
            if own.get(key).is_none() && form.all(key).next().is_none() {
                form.push(key, text);
            }
        }
        form.push_some("festival", self.festival);
        if self.games.is_empty() {
            form.push("game", "");
        }
        for game in &self.games {
            push_rules(form, game);
        }
        push_tiebreaks(form, &self.tiebreak_order);
        push_categories(form, &self.podiums);
    }

    fn read_own(&self, form: &Fields, values: &mut Values) -> Result<()> {
        if let Some(festival) = form.all("festival").next() {
            values.set("festival", festival);
        }
        values.set("game", games(form, self)?.to_text());
        values.set(
            "tiebreaks",
            tiebreaks(form, &self.tiebreak_order)?.to_text(),
        );
        values.set("podiums", categories(form)?.to_text());
        Ok(())
    }
}

pub fn option_field(game: &Variant, option: &str) -> String {
    format!("rule.{}.{option}", game.id)
}

/// A game and each of its options.
pub fn push_rules(form: &mut Fields, game: &Ruleset) {
    let Some(variant) = game.variant() else {
        return form.push("game", game);
    };
    form.push("game", variant.id);
    for (option, value) in game.options() {
        form.push(&option_field(variant, option.name), value.code);
    }
}

/// A game with the options that the form sets for it.
pub fn chosen_rules(form: &Fields, variant: &'static Variant) -> Result<Ruleset> {
    let mut game = Ruleset::standard(variant);
    for option in variant.options {
        if let Some(value) = form.text(&option_field(variant, option.name)) {
            game = game.with(option.name, &value)?;
        }
    }
    Ok(game)
}

fn games(form: &Fields, seen: &Settings) -> Result<Vec<Ruleset>> {
    // The form has one set of options for each game, so it cannot tell an import's two kinds of Kalah apart.
    let mut shown = Fields::default();
    for game in &seen.games {
        push_rules(&mut shown, game);
    }
    let mut options = shown.pairs().filter(|(name, _)| name.starts_with("rule."));
    if game_codes(form) == game_codes(&shown)
        && options.all(|(name, _)| form.raw(name) == shown.raw(name))
    {
        return Ok(seen.games.clone());
    }
    game_codes(form)
        .into_iter()
        .map(|code| game(form, code))
        .collect()
}

/// A game a round. A round left blank before one that is filled in has the event's own game.
fn game_codes(form: &Fields) -> Vec<&str> {
    let mut codes = form.all("game").take(MOST_ROUNDS.into()).collect_vec();
    codes.truncate(
        codes
            .iter()
            .rposition(|code| !code.is_empty())
            .map_or(0, |last| last + 1),
    );
    let own = codes
        .iter()
        .copied()
        .find(|code| !code.is_empty())
        .unwrap_or_default();
    codes
        .into_iter()
        .map(|code| if code.is_empty() { own } else { code })
        .collect()
}

fn game(form: &Fields, code: &str) -> Result<Ruleset> {
    if code == OTHER_GAME {
        return Ok(Ruleset::named(&form.required::<String>("other-game")?));
    }
    let standard: Ruleset = code.parse()?;
    match standard.variant() {
        Some(variant) => chosen_rules(form, variant),
        None => Ok(standard),
    }
}

fn push_tiebreaks(form: &mut Fields, order: &TieBreaks) {
    let TieBreaks::Own(order) = order else { return };
    if order.is_empty() {
        form.push(PRESET, TieBreaks::NONE);
    } else if let Some(preset) = Preset::VARIANTS
        .iter()
        .find(|preset| preset.tiebreaks() == *order)
    {
        form.push(PRESET, preset);
    } else {
        for tiebreak in order {
            form.push("tiebreaks", tiebreak);
        }
    }
}

/// An order of one's own comes before a preset, unless it is the preset that has just been chosen.
fn tiebreaks(form: &Fields, seen: &TieBreaks) -> Result<TieBreaks> {
    let own: Vec<TieBreak> = form.list("tiebreaks")?;
    let keeps_own = form.raw(PRESET).is_empty() || TieBreaks::Own(own.clone()) != *seen;
    if !own.is_empty() && keeps_own {
        return Ok(TieBreaks::Own(own));
    }
    if form.raw(PRESET) == TieBreaks::NONE {
        return Ok(TieBreaks::Own(Vec::new()));
    }
    let preset: Option<Preset> = form.optional(PRESET)?;
    Ok(preset.map_or(TieBreaks::Usual, |preset| {
        TieBreaks::Own(preset.tiebreaks())
    }))
}

/// Checkboxes for the usual categories, and a line of the organiser's own, separated by commas.
pub fn categories(form: &Fields) -> Result<BTreeSet<Category>> {
    let own = form.text("own-categories").unwrap_or_default();
    if own.chars().count() > name::LONGEST {
        return Err(message!("refused-name", limit = name::LONGEST).into());
    }
    let names = form
        .all("category")
        .take(10)
        .chain(own.split(','))
        .map(name::tidy);
    Ok(names
        .filter(|name| !name.is_empty())
        .filter_map(|name| name.parse().ok())
        .collect())
}

pub fn push_categories(form: &mut Fields, categories: &BTreeSet<Category>) {
    let (own, usual): (Vec<&Category>, Vec<&Category>) = categories
        .iter()
        .partition(|category| matches!(category, Category::Named(_)));
    for category in usual {
        form.push("category", category);
    }
    form.push("own-categories", own.iter().join(", "));
}
