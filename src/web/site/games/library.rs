//! Pages that need no event: each game's rules with a board to try, and the check of a pasted record.

use askama::Template;
use itertools::Itertools;

use super::bench::Bench;
use super::viewer::{Mode, Viewer};
use crate::app::event::records::LONGEST_TEXT;
use crate::app::{Error, Result};
use crate::domain::event::Game;
use crate::domain::message::Message;
use crate::domain::rules::{self, Kind, Ruleset, Variant};
use crate::formats::records::{self, Rules};
use crate::message;
use crate::web::event::settings::{chosen_rules, push_rules};
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/games", |page| page.html(&Index { page }));
    routes.get("/games/check", check).costly();
    routes.post("/games/check", check).costly();
    routes.get("/games/{game}", rules_page).costly();
    routes.post("/games/{game}", rules_page).costly();
}

#[derive(Template)]
#[template(path = "games/index.html")]
struct Index<'a> {
    page: &'a Page,
}

impl Index<'_> {
    /// Under the key of their heading.
    fn shelves(&self) -> Vec<(&'static str, Vec<&'static Variant>)> {
        let shelf = |game: &&Variant| match game.kind {
            _ if game.headline => "games-headline",
            Kind::TwoPlayer => "games-others",
            Kind::Solitaire => "games-solitaires",
            Kind::ResultsOnly => "games-results-only",
        };
        rules::variants()
            .iter()
            .chunk_by(shelf)
            .into_iter()
            .map(|(shelf, games)| (shelf, games.collect()))
            .collect()
    }
}

#[derive(Template)]
#[template(path = "games/rules.html")]
struct RulesPage<'a> {
    page: &'a Page,
    game: &'static Variant,
    values: Fields,
    viewer: Result<Viewer<'a>, Message>,
}

impl RulesPage<'_> {
    fn steps(&self) -> Vec<String> {
        self.page
            .word("play", self.game.id)
            .lines()
            .map(str::to_owned)
            .collect()
    }

    fn doubts(&self) -> Option<String> {
        self.page.language.find(&format!("doubt-{}", self.game.id))
    }

    fn other_names(&self) -> String {
        let title = self.page.say(self.game.title());
        self.game
            .names
            .iter()
            .filter(|name| **name != title && !name.contains('('))
            .join(", ")
    }
}

/// The form as it is shown again, and the record's viewer.
fn work_on<'a>(page: &'a Page, ruleset: &Ruleset) -> (Fields, Result<Viewer<'a>, Message>) {
    let Bench { text, reading } = Bench::new(
        page.fields(),
        page.fields().raw("moves"),
        ruleset,
        &Game::default(),
    );
    let mut values = Fields::default();
    values.push("moves", text);
    push_rules(&mut values, ruleset);
    (
        values,
        reading.map(|reading| Viewer::new(page, &reading, None, Mode::Edit)),
    )
}

fn rules_page(page: &Page) -> Result<Reply> {
    let game = rules::variants()
        .iter()
        .find(|game| game.id == page.raw_parameter("game"))
        .ok_or(Error::NotFound)?;
    let (values, viewer) = work_on(page, &chosen_rules(page.fields(), game)?);
    page.html(&RulesPage {
        page,
        game,
        values,
        viewer,
    })
}

#[derive(Template)]
#[template(path = "games/check.html")]
struct Check<'a> {
    page: &'a Page,
    values: Fields,
    viewer: Option<Result<Viewer<'a>, Message>>,
}

impl Check<'_> {
    fn games(&self) -> Vec<(String, String)> {
        let playable = rules::variants()
            .iter()
            .filter(|game| game.kind != Kind::ResultsOnly);
        playable
            .map(|game| (game.id.to_owned(), self.page.say(game.title())))
            .collect()
    }
}

fn check(page: &Page) -> Result<Reply> {
    let form = page.fields();
    let text = page.fields().raw("moves");
    let chosen = rules::variant(form.raw("game"))
        .map(|game| chosen_rules(form, game))
        .transpose()?;
    let ruleset = match chosen {
        _ if text.len() > LONGEST_TEXT => {
            Some(Err(message!("record-text-too-long", limit = LONGEST_TEXT)))
        }
        chosen if text.trim().is_empty() => chosen.map(Ok),
        chosen => Some(rules_of(text, chosen)),
    };
    let (values, viewer) = match ruleset {
        Some(Ok(ruleset)) => {
            let (values, viewer) = work_on(page, &ruleset);
            (values, Some(viewer))
        }
        other => (form.clone(), other.and_then(Result::err).map(Err)),
    };
    page.html(&Check {
        page,
        values,
        viewer,
    })
}

/// What the record says of its own rules counts first, then any option that was changed in the form.
fn rules_of(text: &str, chosen: Option<Ruleset>) -> Result<Ruleset, Message> {
    let changed = chosen
        .iter()
        .flat_map(Ruleset::options)
        .filter(|(option, value)| option.values().first() != Some(value));
    let options = changed
        .map(|(option, value)| (option.name.to_owned(), value.code))
        .collect_vec();
    Ok(records::read_one(
        text,
        Rules::AsWritten {
            game: chosen.as_ref(),
            options: &options,
        },
    )?
    .ruleset()
    .clone())
}
