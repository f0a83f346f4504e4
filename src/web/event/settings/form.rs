//! An event's settings as the fields of a form, and back.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::VariantArray;

use crate::app::Result;
use crate::domain::event::{Category, Format, KeepApart, MOST_ROUNDS, MatchFormat, Settings};
use crate::domain::id::FestivalId;
use crate::domain::name;
use crate::domain::points::{Points, Scoring};
use crate::domain::rules::{Ruleset, Variant};
use crate::domain::standings::Preset;
use crate::message;
use crate::web::http::fields::Fields;

pub const OTHER_GAME: &str = "other";
const NO_TIEBREAKS: &str = "none";

pub fn option_field(game: &Variant, option: &str) -> String {
    format!("rule.{}.{option}", game.id)
}

/// A game and each of its options.
pub fn push_rules(form: &mut Fields, game: &Ruleset) {
    form.push(
        "game",
        game.variant()
            .map_or_else(|| game.to_string(), |variant| variant.id.to_owned()),
    );
    for (variant, (option, value)) in game.variant().into_iter().cycle().zip(game.options()) {
        form.push(&option_field(variant, option.name), value.code);
    }
}

/// A game with the options that the form sets for it.
pub fn chosen_rules(form: &Fields, variant: &'static Variant) -> Result<Ruleset> {
    let mut chosen = variant
        .options
        .iter()
        .filter_map(|option| Some((option.name, form.text(&option_field(variant, option.name))?)));
    Ok(
        chosen.try_fold(Ruleset::standard(variant), |game, (option, value)| {
            game.with(option, &value)
        })?,
    )
}

pub fn write(settings: &Settings) -> Fields {
    let mut form = Fields::default();
    form.push("name", &settings.name);
    form.push_some("date", settings.date);
    form.push_some("festival", settings.festival);
    form.push_some("series", settings.series.as_ref());
    if settings.games.is_empty() {
        form.push("game", "");
    }
    for game in &settings.games {
        push_rules(&mut form, game);
    }
    form.push("format", settings.format);
    form.push("rounds", settings.rounds);
    let Scoring {
        win,
        draw,
        loss,
        bye,
        absent,
    } = settings.scoring;
    for (name, points) in [
        ("win", win),
        ("draw", draw),
        ("loss", loss),
        ("bye", bye),
        ("absent", absent),
        ("missed-round", settings.missed_round),
    ] {
        form.push(name, points);
    }
    form.push("match-games", settings.matches.games);
    form.push_flag("best-of", settings.matches.best_of);
    form.push("match-scoring", settings.matches.scored);
    match Preset::VARIANTS
        .iter()
        .find(|preset| preset.tiebreaks() == settings.tiebreaks)
    {
        Some(preset) => form.push("tiebreak-preset", preset),
        None if settings.tiebreaks.is_empty() => form.push("tiebreak-preset", NO_TIEBREAKS),
        None => settings
            .tiebreaks
            .iter()
            .for_each(|tiebreak| form.push("tiebreaks", tiebreak)),
    }
    form.push("seeding", settings.seeding);
    form.push_flag("accelerated", settings.accelerated);
    form.push_flag("apart-club", settings.keep_apart.club);
    form.push_flag("apart-country", settings.keep_apart.country);
    form.push_flag("apart-family", settings.keep_apart.family);
    form.push("drawn-match", settings.drawn_match);
    form.push("third-place", settings.third_place);
    form.push_flag("shared-cancels", settings.shared_medal_cancels_next);
    push_categories(&mut form, &settings.podiums);
    form.push("team-size", settings.team_size);
    form.push_some("round-minutes", settings.round_minutes);
    form.push_flag("rated", settings.rated);
    form.push_flag("public", settings.public);
    form
}

/// A number or a choice left blank stays as it is in `base`.
pub fn read(form: &Fields, base: Settings) -> Result<Settings> {
    let format = form.optional("format")?.unwrap_or(base.format);
    let win = form.optional("win")?.unwrap_or(base.scoring.win);
    let games = games(form, &base)?;
    let chosen = form.list("tiebreaks")?;
    let tiebreaks = match form.raw("tiebreak-preset") {
        _ if !chosen.is_empty() => chosen,
        NO_TIEBREAKS => Vec::new(),
        _ => form
            .optional("tiebreak-preset")?
            .unwrap_or_else(|| Settings::usual_tiebreaks(&games))
            .tiebreaks(),
    };
    Ok(Settings {
        name: form.text("name").unwrap_or_default(),
        date: form.optional("date")?,
        festival: form.optional("festival")?.map(FestivalId),
        series: form.text("series"),
        games,
        format,
        rounds: form.optional("rounds")?.unwrap_or(base.rounds),
        scoring: Scoring {
            win,
            draw: form.optional("draw")?.unwrap_or(base.scoring.draw),
            loss: form.optional("loss")?.unwrap_or(base.scoring.loss),
            // Where everyone sits out once, or byes go by seeding, a point for it would only mislead.
            bye: form.optional("bye")?.unwrap_or(if format == Format::Swiss {
                win
            } else {
                Points::ZERO
            }),
            absent: form.optional("absent")?.unwrap_or(base.scoring.absent),
        },
        missed_round: form.optional("missed-round")?.unwrap_or(base.missed_round),
        matches: MatchFormat {
            games: form.optional("match-games")?.unwrap_or(base.matches.games),
            best_of: form.flag("best-of"),
            scored: form
                .optional("match-scoring")?
                .unwrap_or(base.matches.scored),
        },
        tiebreaks,
        seeding: form.optional("seeding")?.unwrap_or(base.seeding),
        accelerated: form.flag("accelerated"),
        keep_apart: KeepApart {
            club: form.flag("apart-club"),
            country: form.flag("apart-country"),
            family: form.flag("apart-family"),
        },
        drawn_match: form.optional("drawn-match")?.unwrap_or(base.drawn_match),
        third_place: form.optional("third-place")?.unwrap_or(base.third_place),
        shared_medal_cancels_next: form.flag("shared-cancels"),
        podiums: categories(form)?.into_iter().collect(),
        team_size: form.optional("team-size")?.unwrap_or(base.team_size),
        round_minutes: form
            .optional("round-minutes")?
            .filter(|minutes| *minutes > 0),
        rated: form.flag("rated"),
        public: form.flag("public"),
        ..base
    })
}

fn games(form: &Fields, base: &Settings) -> Result<Vec<Ruleset>> {
    let game = |code: &str| -> Result<Ruleset> {
        if code == OTHER_GAME {
            return Ok(Ruleset::named(&form.required::<String>("other-game")?));
        }
        let standard: Ruleset = code.parse()?;
        standard
            .variant()
            .map_or(Ok(standard), |variant| chosen_rules(form, variant))
    };
    // The form has one set of options for each game, so it cannot tell an import's two kinds of Kalah apart.
    let of_games = |form: &Fields| {
        form.pairs()
            .filter(|(name, value)| *name == "game" && !value.is_empty())
            .map(|(_, value)| value.to_owned())
            .collect_vec()
    };
    let saved = write(base);
    let options_kept = saved
        .pairs()
        .filter(|(name, _)| name.starts_with("rule."))
        .all(|(name, _)| form.raw(name) == saved.raw(name));
    if of_games(form) == of_games(&saved) && options_kept {
        return Ok(base.games.clone());
    }
    of_games(form)
        .iter()
        .take(MOST_ROUNDS.into())
        .map(|code| game(code))
        .collect()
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
        .map(name::tidy)
        .filter(|name| !name.is_empty());
    Ok(names.filter_map(|name| name.parse().ok()).collect())
}

pub fn push_categories<'a>(form: &mut Fields, categories: impl IntoIterator<Item = &'a Category>) {
    let (own, usual): (Vec<&Category>, Vec<&Category>) = categories
        .into_iter()
        .partition(|category| matches!(category, Category::Named(_)));
    usual
        .iter()
        .for_each(|category| form.push("category", category));
    form.push("own-categories", own.iter().join(", "));
}
